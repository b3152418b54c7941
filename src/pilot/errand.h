/* One decision of a pilot that is on its way somewhere. */
#ifndef EW_PILOT_ERRAND_H
#define EW_PILOT_ERRAND_H

#include "pilot/state.h"

typedef struct ew_errand {
    ew_pilot_state *state;
    const ew_body *body;
    const ew_feel *feel;
    const ew_gait *gait;
    ew_nav *nav;           /* null in an open field */
    const ew_level *level; /* likewise */
    ew_vec2 goal;          /* px */
    float within;          /* px */
    bool disturbed;        /* the body has not moved as it would across open ground */
    bool stalled;          /* it has just been found to be getting nowhere */
    bool level_changed;
} ew_errand;

/* Nothing, for one tick. */
static inline ew_press press_nothing(void) { return (ew_press){.dir = EW_DIR_NONE, .ticks = 1}; }

/* The least that can count as there, in px: the body cannot stop between two ticks. */
float ew_least_within(const ew_feel *feel, const ew_gait *gait);

/* Comes to rest at a point, taking no notice of walls. The status is EW_STATUS_ARRIVED once it has. */
ew_press ew_errand_stop_at(const ew_errand *errand, ew_vec2 point, float within);

/* The same, for the goal, if a trip there keeps clear of the walls. Otherwise returns false.
 * Where terrains differ in cost only a route knows the quickest way, so it also returns false
 * unless the place that the body is `heading_for` is beside the goal. */
bool ew_errand_go_direct(const ew_errand *errand, ew_vec2 heading_for, ew_press *press);

/* Whether the body keeps sliding past its goal, and had better make for `place` first. */
bool ew_errand_needs_room(const ew_errand *errand, ew_vec2 *place);

/* Drops or renews the pilot's route if the level has changed or the goal has moved. */
void ew_errand_review_route(const ew_errand *errand);

/* Follows the pilot's route. With `to_rest` it stops at the end; otherwise it drops the route there. */
ew_press ew_errand_follow_route(const ew_errand *errand, bool to_rest);

#endif
