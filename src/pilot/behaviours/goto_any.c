/* Coming to rest at the nearest of several points. */
#include "pilot/behaviours/places.h"

static int choose_waypoint(const ew_pilot_context *context, const ew_goal_def *goal)
{
    ew_rect places[EW_MAX_GOAL_PLACES];
    for (int i = 0; i < goal->waypoint_count; i++) {
        ew_vec2 point = goal->waypoints[i];
        places[i] = (ew_rect){point.x, point.y, point.x, point.y};
    }
    return ew_choose_nearest(context, places, goal->waypoint_count);
}

ew_intent ew_behave_goto_any(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)targets;
    ew_memory *memory = &context->state->memory;
    int count = goal->waypoints ? goal->waypoint_count : 0;
    int picked = (int)(memory->choice & EW_CHOICE_NUMBER);
    if (picked < count) {
        ew_move_place(context, goal->waypoints[picked]);
    } else {
        *memory = (ew_memory){0};
    }
    /* The list is looked at only when its ticks have run out, or for as long as the nav is asked. */
    if (count <= 0 || ((memory->ticks == 0 || (memory->choice & EW_CHOICE_PENDING)) && !ew_check_goal(goal, NULL))) {
        *memory = (ew_memory){0};
        return intent_stand(EW_STATUS_NO_PATH);
    }
    if (ew_must_choose(context, goal->waypoints, (size_t)count * sizeof *goal->waypoints)) {
        picked = choose_waypoint(context, goal);
        if (picked < 0) {
            return intent_while_choosing(context);
        }
        memory->choice |= (uint32_t)picked;
    }
    return intent_rest(memory->place, within_or(context, EW_RESTING_WITHIN));
}
