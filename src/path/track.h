/* A track: the next few corners that a body is to walk. */
#ifndef EW_PATH_TRACK_H
#define EW_PATH_TRACK_H

#include "base/maths.h"

enum { EW_TRACK_POINTS = 6 };

/* The body is on the leg from the first point to the second. */
typedef struct ew_track {
    ew_vec2 points[EW_TRACK_POINTS];
    uint8_t count;
} ew_track;

/* The unit vector of the leg that ends at a point. */
static inline ew_vec2 leg_heading(const ew_track *track, int end)
{
    return v2_unit(v2_sub(track->points[end], track->points[end - 1]));
}

static inline ew_vec2 track_end(const ew_track *track) { return track->points[track->count - 1]; }

/* Routes turn by a right angle at most, but the way to or from one may double back. Then being on the next leg says
 * nothing about having been to the corner. */
static inline bool track_doubles_back(const ew_track *track, int corner)
{
    return v2_dot(leg_heading(track, corner), leg_heading(track, corner + 1)) < -0.1f;
}

/* Returns false if the track is full. A point that carries the last leg straight on lengthens it. */
bool ew_track_add(ew_track *track, ew_vec2 point);

void ew_track_drop_first(ew_track *track);

/* Drops the corners that the body has rounded, but keeps the last leg. */
void ew_track_catch_up(ew_track *track, ew_vec2 position);

/* The point of the first leg that is nearest a position. */
ew_vec2 ew_track_nearest(const ew_track *track, ew_vec2 position);

/* The px through so many points. */
float ew_way_through(const ew_vec2 *points, int count);

/* The px from a position to the end of the track. */
float ew_track_way_left(const ew_track *track, ew_vec2 position);

#endif
