/* Staying in a slot beside a leader. */
#include "pilot/behaviours/behaviours.h"

/* An escort's `within` if the user gives none, in px. */
#define ESCORT_WITHIN 24.0f

ew_intent ew_behave_escort(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    ew_target slot = ew_watch_target(context, targets->target);
    /* A slot that is in or behind a wall moves in towards the leader, so a formation squeezes through a door. */
    float length = v2_length(goal->offset);
    if (length > 0.0f && length <= FLT_MAX) {
        ew_vec2 along = v2_unit(goal->offset);
        /* Its centre could stand at the very edge of a hazard, where a nudge would put it in. */
        float half = 0.5f * context->body->size.x;
        ew_vec2 rim = v2_add_scaled(slot.position, along, length + half);
        float share = ew_safe_share(context->level, context->feel, slot.position, rim);
        float safe = share < 1.0f ? share * (length + half) - half : length;
        slot.position =
            v2_add_scaled(slot.position, along, ew_room_from(context, slot.position, along, max_f(safe, 0.0f)));
    }
    return with_arrival(context, intent_about(EW_INTENT_KEEP, slot, within_or(context, ESCORT_WITHIN)));
}
