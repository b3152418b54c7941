/* One call of a pilot: the goal's behaviour gives an intent, and the mover an input. Each behaviour's own call only
 * makes the goal value. */
#include "pilot/behaviours/places.h"

/* Aims the input the way that the intent would have the body face, once it has let go where it is to stay. */
static ew_input with_facing(const ew_pilot_context *context, const ew_intent *intent, ew_input input)
{
    const ew_body *body = context->body;
    if (intent->kind == EW_INTENT_RUN || v2_is_zero(intent->heading)) {
        return input;
    }
    bool is_there = intent->kind == EW_INTENT_STAND || context->state->status == EW_STATUS_ARRIVED ||
                    mover_has_stopped(context->mover) || intent_miss(intent, body->position) <= 0.0f;
    bool may_turn = input.strength == 0 && body->facing_ticks >= hold_ticks(context);
    return is_there && (may_turn || body->facing == ew_dir_of(intent->heading)) ? ew_input_aimed(input, intent->heading)
                                                                                : input;
}

ew_input ew_pilot_pursue(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_goal_def *goal,
                         const ew_targets *targets, ew_nav *nav)
{
    static const ew_targets none = {0};
    ew_pilot_state *state = state_of(pilot);
    ew_goal_kind kind = ew_goal_name(goal->kind) ? goal->kind : EW_GOAL_NONE;
    const ew_goal_row *row = ew_goal_row_of(kind);
    ew_handle target = (row->fields & EW_FIELD_TARGET) ? goal->target : (ew_handle){0};
    if (state->goal_kind != kind || !ew_handle_equal(state->goal_target, target)) {
        ew_pilot_restart(pilot);
        state->goal_kind = (uint8_t)kind;
        state->goal_target = target;
    }
    ew_pilot_context context = ew_pilot_context_of(pilot, body, feel, nav);
    state->memory.ticks = (uint16_t)max_i(state->memory.ticks - 1, 0);
    ew_intent intent = row->behave(&context, goal, targets ? targets : &none);
    return with_facing(&context, &intent, ew_move(&context, &intent));
}

int ew_pilot_waypoint_index(const ew_pilot *pilot)
{
    const ew_pilot_state *state = const_state_of(pilot);
    if (state->goal_kind == EW_GOAL_GOTO_ANY && (state->memory.choice & EW_CHOICE_MADE)) {
        return (int)(state->memory.choice & EW_CHOICE_NUMBER);
    }
    return state->goal_kind == EW_GOAL_PATROL ? state->patrol_point : -1;
}

ew_input ew_pilot_goto(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 goal, ew_nav *nav)
{
    return ew_pilot_pursue(pilot, body, feel, &(ew_goal_def){.kind = EW_GOAL_GOTO, .point = goal}, NULL, nav);
}

ew_input ew_pilot_patrol(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_vec2 *waypoints, int count,
                         ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_PATROL, .waypoints = waypoints, .waypoint_count = count};
    return ew_pilot_pursue(pilot, body, feel, &goal, NULL, nav);
}

ew_input ew_pilot_wander(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 home, float radius,
                         ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_WANDER, .point = home, .radius = radius};
    return ew_pilot_pursue(pilot, body, feel, &goal, NULL, nav);
}

ew_input ew_pilot_chase(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_CHASE};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.target = target}, nav);
}

ew_input ew_pilot_escort(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target leader, ew_vec2 offset,
                         ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_ESCORT, .offset = offset};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.target = leader}, nav);
}

ew_input ew_pilot_keep_distance(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                                float nearest, float furthest, ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_KEEP_DISTANCE, .nearest = nearest, .furthest = furthest};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.target = target}, nav);
}

ew_input ew_pilot_circle(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, float radius,
                         bool clockwise, ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_CIRCLE, .radius = radius, .clockwise = clockwise};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.target = target}, nav);
}

ew_input ew_pilot_flee(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_target *threats, int count,
                       ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_FLEE};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.threats = threats, .threat_count = count}, nav);
}

ew_input ew_pilot_drift(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_DRIFT};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.target = target}, nav);
}

ew_input ew_pilot_dodge(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                        const ew_target *bullets, int count, ew_nav *nav)
{
    ew_targets targets = {.target = target, .threats = bullets, .threat_count = count};
    return ew_pilot_pursue(pilot, body, feel, &(ew_goal_def){.kind = EW_GOAL_DODGE}, &targets, nav);
}

ew_input ew_pilot_mix(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_wish *wishes, int count,
                      ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_MIX};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.wishes = wishes, .wish_count = count}, nav);
}
