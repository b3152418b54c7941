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

/* Counts a sign that a run is not getting there: see keeps_missing. */
static inline void count_late_turn(const ew_cockpit *cockpit)
{
    cockpit->memory->late_turns = (uint8_t)min_i(cockpit->memory->late_turns + 1, UINT8_MAX);
}

/* The shortest hold, in s. */
static inline float hold_time(const ew_feel *feel)
{
    return feel->internal.tick_time * (float)feel->internal.hold_ticks;
}

/* The px that a running body covers in it. */
static inline float hold_travel(const ew_cockpit *cockpit)
{
    return ew_running_speed(cockpit->feel, cockpit->gait) * hold_time(cockpit->feel);
}

/* The waypoint of a behaviour that has a heading and no one point to make for: half a second's run ahead. */
static inline ew_vec2 waypoint_along(const ew_cockpit *cockpit, ew_vec2 heading)
{
    return v2_add_scaled(cockpit->body->position, heading, 0.5f * ew_running_speed(cockpit->feel, cockpit->gait));
}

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

/* The direction that stops a velocity, given the one that has been braking it: EW_DIR_NONE unless there is no friction.
 */
ew_dir ew_stopping_dir(const ew_feel *feel, const ew_gait *gait, ew_vec2 velocity, ew_dir braking);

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

bool ew_is_clear_between(const ew_cockpit *cockpit, ew_vec2 from, ew_vec2 to);

/* Forgets any route, for a behaviour that has stopped asking for one. */
void ew_drop_route(const ew_cockpit *cockpit);

/* Follows a route if walls are between the body and a place; see ew_travel_round_walls. */
bool ew_press_round_walls(const ew_cockpit *cockpit, ew_vec2 place, ew_input *input);

/* Comes to rest at a place, as ew_travel_to does, and sets EW_PURSUIT_TRAVELLING until another press. */
ew_input ew_press_to_rest(const ew_cockpit *cockpit, ew_vec2 place, float within);

#endif
