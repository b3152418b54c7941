/* The ways in which the mover steers. Each gives the next press, and sets the waypoint. */
#ifndef EW_PILOT_STEER_H
#define EW_PILOT_STEER_H

#include "motion/meeting.h"
#include "pilot/state.h"

/* ---- travel.c ---- */

/* Chooses between going direct and by route, and gives the next press. It sets the mover's state, which is
 * EW_MOVER_ARRIVED once the body has come to rest as near as it can. */
ew_press ew_travel(const ew_pilot_context *context, const ew_intent *intent);

/* ---- arrive.c ---- */

/* Whether the body is within so many px of a point, and is still or will be after this tick. */
bool ew_is_settled(const ew_pilot_context *context, ew_vec2 point, float within);

/* Comes to rest there, taking no notice of walls. */
ew_press ew_arrive(const ew_pilot_context *context, ew_vec2 point, float within);

/* The same, if that keeps clear of the walls. Otherwise returns false. */
bool ew_arrive_if_clear(const ew_pilot_context *context, ew_vec2 point, float within, ew_press *press);

/* Lets go or, with no friction, brakes. */
ew_press ew_stop(const ew_pilot_context *context, int ticks);

/* ---- intercept.c ---- */

/* Comes within so many px of a target soonest, with few turns. The straight line to it is taken to be open. */
ew_press ew_intercept(const ew_pilot_context *context, ew_target target, float within);

/* ---- keep_position.c ---- */

/* Stays in an intent's disc or ring with the fewest changes of input. */
ew_press ew_keep_position(const ew_pilot_context *context, const ew_intent *intent);

/* Whether walls can matter to that, and the place to take a route to if they do. */
bool ew_keep_may_need_route(const ew_pilot_context *context, const ew_intent *intent, ew_vec2 *place);

/* The intent to come to rest in a disc or a ring that stands still. */
ew_intent ew_keep_at_rest(const ew_pilot_context *context, const ew_intent *intent);

/* ---- run.c ---- */

/* Goes along a heading, keeping the held direction until the heading is `slack` past the border of its sector. One
 * that has no room for `look` px is passed over. Returns false if all that lead that way are. */
bool ew_run_along(const ew_pilot_context *context, ew_vec2 heading, int slack, float look, ew_press *press);

/* The waypoint of a body that has a heading and no one point to make for: half a second's run ahead. */
static inline ew_vec2 waypoint_along(const ew_pilot_context *context, ew_vec2 heading)
{
    float way = 0.5f * running_speed(context);
    return v2_add_scaled(context->body->position, v2_unit(heading), way);
}

/* ---- route_follower.c ---- */

/* Whether the body turns too slowly to take corners at speed, and so stops at each. */
bool ew_needs_stops(const ew_pilot_context *context);

static inline bool is_compass_heading(ew_vec2 heading)
{
    return fabsf(v2_cross(heading, dir_vector(ew_dir_of(heading)))) <= 0.001f;
}

/* Whether a feel runs exactly along a heading that is none of the eight. */
static inline bool runs_at_any_angle(const ew_feel *feel, ew_vec2 heading)
{
    return feel->def.ways == EW_WAYS_ANY && !is_compass_heading(heading);
}

/* The point of a track that the body is steering for. Under inertia that can be a corner or two further on than the
 * end of the leg that it is on. `passed` says that it will coast to that point, and may steer for no later one yet. */
int ew_follow_target(const ew_pilot_context *context, const ew_track *track, bool *passed);

/* Runs along the leg that ends at `target`. */
ew_press ew_follow_leg(const ew_pilot_context *context, const ew_track *track, int target);

/* ---- walk_track.c ---- */

/* What a body does at the end of a track. */
typedef struct ew_track_finish {
    bool is_near; /* the track is all of the way that is left */
    bool stops;   /* there, and does not run on */
    float within; /* px */
} ew_track_finish;

/* That of the mover's route, and of its turn. */
ew_track_finish ew_finish_of_route(const ew_pilot_context *context, const ew_intent *intent);
ew_track_finish ew_finish_of_turn(const ew_pilot_context *context);

/* Drops the corners that are behind the body. */
void ew_walk_catch_up(const ew_pilot_context *context, ew_track *track);

/* Returns false once the body has stopped at the end of the track, or run past it. */
bool ew_walk_track(const ew_pilot_context *context, ew_track *track, ew_track_finish finish, ew_press *press);

/* ---- line_up.c ---- */

/* Searches for presses that take the body on along its way. Returns whether the mover is now lining up. */
bool ew_line_up(const ew_pilot_context *context, const ew_intent *intent);

/* The next of them. */
ew_press ew_press_line_up(const ew_pilot_context *context);

/* ---- keep_off.c ---- */

/* Whether a rehearsed body could still stop short of any link that is not on its way, and of hazards if it minds them.
 * Sets the ticks that it took to tell. */
bool ew_can_keep_off(const ew_pilot_context *context, const ew_body *body, bool minds_hazards, int *ticks);

/* As much of a press as leaves the body able to stop short of any link or hazard that is not on its way; if none, a
 * stop. */
ew_press ew_keep_off(const ew_pilot_context *context, ew_press press);

/* ---- styles.c ---- */

/* Heads for an intent's point in its style, which is not EW_STYLE_PLANNED, and lets go within reach. */
ew_input ew_steer_in_style(const ew_pilot_context *context, const ew_intent *intent);

#endif
