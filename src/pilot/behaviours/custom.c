/* An intent that the game has worked out for itself. */
#include "pilot/behaviours/behaviours.h"

ew_intent ew_behave_custom(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)targets;
    if (!ew_check_goal(goal, NULL)) {
        return intent_stand(EW_STATUS_NO_PATH);
    }
    ew_target point = {.position = goal->point, .velocity = goal->velocity};
    ew_intent intent = intent_stand(EW_STATUS_IDLE);
    switch (goal->intent) {
    case EW_INTENT_STAND:
        break;
    case EW_INTENT_REST:
        intent = intent_rest(goal->point, within_or(context, EW_RESTING_WITHIN));
        break;
    case EW_INTENT_PASS:
        return intent_pass(goal->point, meeting_reach(context));
    case EW_INTENT_MEET:
        return with_arrival(context, intent_about(EW_INTENT_MEET, point, meeting_reach(context)));
    case EW_INTENT_KEEP:
        intent = intent_about(EW_INTENT_KEEP, point, goal->furthest);
        intent.nearest = goal->nearest;
        return with_arrival(context, intent);
    case EW_INTENT_RUN:
        return v2_is_zero(goal->velocity) ? intent : intent_run(goal->velocity, hold_travel(context));
    }
    intent.heading = goal->velocity;
    return intent;
}
