/* Having nothing to do. */
#include "pilot/behaviours/behaviours.h"

ew_intent ew_behave_none(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)context;
    (void)goal;
    (void)targets;
    return intent_stand(EW_STATUS_IDLE);
}
