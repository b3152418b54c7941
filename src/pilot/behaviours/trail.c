#include "pilot/behaviours/behaviours.h"

ew_intent ew_behave_trail(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    return ew_behave_goto(context, goal, targets);
}
