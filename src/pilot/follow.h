/* Following a route's corners at full speed. */
#ifndef EW_PILOT_FOLLOW_H
#define EW_PILOT_FOLLOW_H

#include "motion/physics.h"

/* How many points of its route a pilot holds at a time. */
enum { EW_TRACK_POINTS = 6 };

/* The next stretch of a route. The body is on the leg from the first point to the second. */
typedef struct ew_track {
    ew_vec2 points[EW_TRACK_POINTS];
    uint8_t count;
} ew_track;

/* What to press next. */
typedef struct ew_press {
    ew_dir dir;
    bool strafe;
    int32_t ticks; /* for which it stands if nothing disturbs the body; at least 1 */
} ew_press;

static inline float shorter_tile_side(const ew_level *level)
{
    ew_vec2 tile = ew_level_get_info(level).tile_size;
    return min_f(tile.x, tile.y);
}

static inline float longer_tile_side(const ew_level *level)
{
    ew_vec2 tile = ew_level_get_info(level).tile_size;
    return max_f(tile.x, tile.y);
}

/* Drops the corners that the body has rounded, but keeps the last leg. */
void ew_track_catch_up(ew_track *track, ew_vec2 position);

/* Drops the first point. */
void ew_track_drop_first(ew_track *track);

/* For how many s of its velocity a body carries on sideways after a turn. */
float ew_turn_time(const ew_feel *feel, const ew_gait *gait);

/* Whether the body turns so slowly that it must stop at each corner instead. */
bool ew_follow_needs_stops(const ew_feel *feel, const ew_gait *gait);

/* The point of the track that the body is steering for. Under inertia that can be a corner or two
 * further on than the end of the leg that it is on. `passed` says that it has to let go or brake:
 * it will coast to that point, and may steer for no later one yet. */
int ew_follow_target(const ew_track *track, const ew_body *body, const ew_feel *feel, const ew_gait *gait,
                     bool *passed);

/* What to press to run along the leg that ends at `target`. `bumped` says that something has got in the way. */
ew_press ew_follow_press(const ew_track *track, int target, const ew_body *body, const ew_feel *feel,
                         const ew_level *level, bool bumped);

/* If a wall is right ahead in `dir`, the direction that slides the body back to the line from
 * `from` to `to`, which is clear. Otherwise `dir`. */
ew_dir ew_follow_lean(ew_vec2 from, ew_vec2 to, ew_dir dir, const ew_body *body, const ew_feel *feel,
                      const ew_level *level);

#endif
