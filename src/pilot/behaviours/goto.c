/* Coming to rest at a point. */
#include "pilot/behaviours/behaviours.h"

ew_intent ew_behave_goto(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)targets;
    if (!v2_is_finite(goal->point)) {
        return intent_stand(EW_STATUS_NO_PATH);
    }
    ew_intent intent = intent_rest(goal->point, within_or(context, EW_RESTING_WITHIN));
    intent.style = context->state->style;
    return intent;
}
