/* Running at full speed for the first meeting with a target. */
#ifndef EW_PILOT_INTERCEPT_H
#define EW_PILOT_INTERCEPT_H

#include "pilot/cockpit.h"

/* A clean run at a point has two legs, and three if it starts too near. */
enum { EW_MOST_LATE_TURNS = 6 };

/* The least `within`, in px, that a body cannot step over at full speed. */
static inline float passing_reach(const ew_cockpit *cockpit)
{
    float travel = ew_running_speed(cockpit->feel, cockpit->gait) * cockpit->feel->internal.tick_time;
    return travel * v2_length(thrust_of_dir(cockpit->feel, EW_DIR_SE));
}

/* Whether it keeps missing a point that stands still, as terrain or walls can make it, and had better
 * slow down for it. The caller sets `late_turns` to 0 when the point moves or is reached. */
static inline bool keeps_missing(const ew_cockpit *cockpit) { return cockpit->memory->late_turns > EW_MOST_LATE_TURNS; }

/* The input that brings the body within so many px soonest, with few turns. The straight line to the
 * target is taken to be open, and `within` to be no less than passing_reach. Sets the waypoint. */
ew_input ew_intercept(const ew_cockpit *cockpit, ew_target target, float within);

/* For drawing: where the held direction gives way to the other leg to a point, inertia aside. False if it does not. */
bool ew_intercept_corner(const ew_body *body, const ew_feel *feel, ew_vec2 point, ew_vec2 *corner);

#endif
