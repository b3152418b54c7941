/* A member of a group goes by its own way to its place at the group's next stage. A pad has one speed, so one that is
 * faster than the group's pace pauses now and then. It waits for nobody on the way, and so cannot jam a gap. */
#include "pilot/behaviours/behaviours.h"
#include "pilot/steer.h"

/* It may be this many holds' travel ahead of the pace, or behind it. */
#define PACE_SLACK_HOLDS 0.55f

static bool pauses_for_pace(const ew_pilot_context *context, ew_march *march)
{
    float slack = PACE_SLACK_HOLDS * hold_travel(context);
    float speed = context->body->input.strength > 0 ? ew_running_speed(context->feel, context->gait) : 0.0f;
    speed = context->mover->was_hindered ? min_f(speed, v2_length(context->body->velocity)) : speed;
    march->lead = max_f(march->lead + (speed - march->pace) * context->feel->internal.tick_time, -slack);
    march->is_pausing = march->lead > (march->is_pausing ? -slack : slack);
    return march->is_pausing;
}

/* The memory holds its place at the stage. */
ew_intent ew_behave_formation(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    ew_march *march = &context->state->march;
    if (!march_leads_to(march, goal->point)) {
        *march = (ew_march){0};
        return ew_behave_goto(context, goal, targets);
    }
    ew_vec2 place = context->state->memory.place;
    float within = max_f(within_or(context, EW_RESTING_WITHIN), ew_least_within(context->feel, context->gait));
    /* It has not arrived until the group has. */
    bool waits = pauses_for_pace(context, march) || ew_is_settled(context, place, within);
    return waits ? intent_stand(EW_STATUS_MOVING) : intent_rest(place, within);
}
