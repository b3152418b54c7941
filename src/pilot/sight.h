/* What a pilot sees of its targets: late by its reaction time, and wary of one that turns. */
#ifndef EW_PILOT_SIGHT_H
#define EW_PILOT_SIGHT_H

#include "pilot/state.h"

/* The pilot's one target, as it believes it to be. Call it once a tick. Until the reaction time has passed, a target
 * that swerves, starts or stops seems to carry on as before. */
ew_target ew_watch_target(const ew_pilot_context *context, ew_target target);

/* Has the next look see the target as it is, if it has slowed. */
void ew_notice_slowing(const ew_pilot_context *context, ew_target target);

/* Whether that target has turned of late. */
static inline bool target_keeps_turning(const ew_pilot_context *context)
{
    return context->state->sight.wary_ticks > 0;
}

/* Whether it keeps turning back, and so stays near its mean position. */
bool ew_target_jiggles(const ew_pilot_context *context);

/* One of many, of which the pilot keeps no memory: it is seen where it was a reaction time ago. */
static inline ew_target glimpse_target(const ew_pilot_context *context, ew_target target)
{
    target.position = v2_add_scaled(target.position, target.velocity, -context->state->reaction_time);
    return target;
}

#endif
