/* One tick of a behaviour: what it has before it, and the ways in which it can press the pad. */
#ifndef EW_PILOT_COCKPIT_H
#define EW_PILOT_COCKPIT_H

#include "pilot/forecast.h"
#include "pilot/hand.h"
#include "pilot/state.h"

typedef struct ew_cockpit {
    ew_pilot_state *state;
    ew_pursuit *memory;
    const ew_body *body;
    const ew_feel *feel;
    const ew_gait *gait; /* for the terrain under the body */
    ew_nav *nav;
    const ew_level *level; /* null in an open field */
} ew_cockpit;

ew_cockpit ew_cockpit_enter(ew_pilot *pilot, ew_behaviour behaviour, const ew_body *body, const ew_feel *feel,
                            ew_nav *nav);

static inline bool has_flag(const ew_cockpit *cockpit, unsigned flag) { return (cockpit->memory->flags & flag) != 0; }

static inline void set_flag(const ew_cockpit *cockpit, unsigned flag, bool on)
{
    cockpit->memory->flags = (uint8_t)(on ? cockpit->memory->flags | flag : cockpit->memory->flags & ~flag);
}

static inline uint16_t ticks_in(const ew_feel *feel, float seconds)
{
    return (uint16_t)clamp_i(round_to_int(seconds * feel->def.rate), 0, UINT16_MAX);
}

static inline void count_down(uint16_t *ticks) { *ticks = (uint16_t)max_i(*ticks - 1, 0); }

/* The px that a running body covers in the shortest hold. */
static inline float hold_travel(const ew_cockpit *cockpit)
{
    const ew_feel *feel = cockpit->feel;
    return ew_running_speed(feel, cockpit->gait) * feel->internal.tick_time * (float)feel->internal.hold_ticks;
}

/* A behaviour that has no one point to make for puts its waypoint this many holds' travel ahead. */
#define WAYPOINT_HOLDS 5.0f

/* ---- Pressing ---- */

/* Whether the input of the last tick stands: it is in mid-hold, or was chosen for longer. Call it
 * once a tick, before any costly thought. */
bool ew_is_committed(const ew_cockpit *cockpit);

/* The input of the last tick, again. */
ew_input ew_press_on(const ew_cockpit *cockpit);

/* A direction or EW_DIR_NONE, which stands for so many ticks unless something else takes the pad. */
ew_input ew_press_for(const ew_cockpit *cockpit, ew_dir dir, int ticks);

/* As ew_press_for, at the very angle of `heading`, for a feel with any ways. */
ew_input ew_press_towards(const ew_cockpit *cockpit, ew_vec2 heading, int ticks);

/* As ew_press_for, but EW_DIR_NONE means to stop: with no friction, it brakes. */
ew_input ew_press_or_stop(const ew_cockpit *cockpit, ew_dir dir, int ticks);

/* Stops, idle, for a behaviour that has been given nothing to do. */
ew_input ew_stand_by(const ew_cockpit *cockpit);

/* Goes along a heading. The held direction is kept until the heading is `slack` past the border of its
 * sector. One that meets a wall within `look` px is passed over; if all that lead that way do, it stops, blocked. */
ew_input ew_press_along(const ew_cockpit *cockpit, ew_vec2 heading, int slack, float look);

/* ---- Walls ---- */

/* How far the body's box can go from a point along a unit vector, up to `most` px. */
float ew_room_from(const ew_cockpit *cockpit, ew_vec2 from, ew_vec2 along, float most);

/* Follows a route if walls are between the body and a place; see ew_travel_round_walls. */
bool ew_press_round_walls(const ew_cockpit *cockpit, ew_vec2 place, ew_input *input);

#endif
