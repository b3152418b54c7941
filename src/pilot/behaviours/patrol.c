/* Passing waypoints in turn, and pausing at some. The pilot's state has the one that is next, which outlasts the goal.
 * The memory has where that was, the ticks left of a pause, and these bits. */
#include "pilot/behaviours/behaviours.h"

enum {
    PATROL_PASSED = 0xffff, /* one more than the index of the waypoint that it has just reached; 0 if none */
    PATROL_THERE = 1 << 16, /* it has reached a waypoint at which it stays */
    PATROL_ORDERS = 1 << 17 /* the bits from this one up tell its first_waypoint from another */
};

int ew_pilot_passed_waypoint(const ew_pilot *pilot)
{
    const ew_pilot_state *state = const_state_of(pilot);
    return state->goal_kind == EW_GOAL_PATROL ? (int)(state->memory.choice & PATROL_PASSED) - 1 : -1;
}

static uint32_t patrol_orders(const ew_goal_def *goal)
{
    return ((uint32_t)goal->first_waypoint * 2 + 1) * PATROL_ORDERS;
}

static void begin_patrol(ew_pilot_state *state, const ew_goal_def *goal)
{
    int first = goal->first_waypoint == EW_RESUME ? state->patrol_point : goal->first_waypoint;
    state->patrol_point = (uint16_t)(first >= 0 && first < goal->waypoint_count ? first : 0);
    state->patrols_back &= goal->first_waypoint == EW_RESUME;
    state->memory = (ew_memory){.choice = patrol_orders(goal)};
}

static void advance_patrol(ew_pilot_state *state, const ew_goal_def *goal)
{
    int at = state->patrol_point;
    int count = goal->waypoint_count;
    state->patrols_back = goal->then == EW_PATROL_REVERSE && at > 0 && (state->patrols_back || at == count - 1);
    state->patrol_point = (uint16_t)(state->patrols_back ? at - 1 : (at + 1) % count);
    state->memory.choice &= ~(uint32_t)PATROL_THERE;
}

/* Within reach, it runs on to its nearest point, or the next leg would start off its line and need a
 * turn to mend that. */
static bool has_run_through(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_body *body = context->body;
    float ahead = inertia_now(context) + 0.5f * context->feel->internal.tick_time;
    ew_vec2 left = v2_sub(intent->target.position, v2_add_scaled(body->position, body->velocity, ahead));
    return v2_dot(left, body->velocity) <= 0.0f || v2_dot(left, dir_vector(held_dir(body))) <= 0.0f;
}

/* One that is shut off is reached where the mover has stopped, as near as it can come. */
static bool has_reached(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_mover *mover = context->mover;
    bool is_in_reach = intent_miss(intent, context->body->position) <= 0.0f;
    bool has_stopped = (mover_has_stopped(mover) || context->state->status == EW_STATUS_ARRIVED) &&
                       mover->intent.kind == intent->kind && intent_miss(intent, mover->intent.target.position) <= 0.0f;
    return has_stopped || (is_in_reach && (intent->kind == EW_INTENT_PASS ? has_run_through(context, intent)
                                                                          : held_dir(context->body) == EW_DIR_NONE));
}

/* Heads for the next waypoint, and returns whether it is done with that. One that is no place at all is passed over. */
static bool visit_waypoint(const ew_pilot_context *context, const ew_goal_def *goal, float within, ew_intent *intent)
{
    ew_memory *memory = &context->state->memory;
    int at = context->state->patrol_point;
    ew_pause pause = goal->pauses && at < goal->pause_count ? goal->pauses[at] : (ew_pause){0};
    bool is_last = at == goal->waypoint_count - 1 && (at == 0 || goal->then == EW_PATROL_STOP);
    if (!v2_is_finite(goal->waypoints[at])) {
        *intent = intent_stand(EW_STATUS_NO_PATH);
        return !is_last;
    }
    memory->place = goal->waypoints[at];
    bool stays = is_last || pause.time > 0.0f;
    *intent = stays ? intent_rest(memory->place, within) : intent_pass(memory->place, within);
    intent->heading = stays && v2_is_finite(pause.facing) ? pause.facing : intent->heading;
    if (!(memory->choice & PATROL_THERE) && has_reached(context, intent)) {
        memory->choice = patrol_orders(goal) | PATROL_THERE | (uint32_t)(at + 1);
        memory->ticks = pause.time > 0.0f ? ticks_in(context->feel, min_f(pause.time, EW_MAX_PAUSE)) : 0;
    }
    return (memory->choice & PATROL_THERE) && memory->ticks == 0 && !is_last;
}

ew_intent ew_behave_patrol(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)targets;
    ew_pilot_state *state = context->state;
    ew_memory *memory = &state->memory;
    int count = goal->waypoints ? goal->waypoint_count : 0;
    memory->choice &= ~(uint32_t)PATROL_PASSED;
    if (count <= 0) {
        return intent_stand(EW_STATUS_IDLE);
    }
    float within = meeting_reach(context);
    /* Waypoints may move with the ground that they are on, but one that has jumped belongs to a new list. */
    if ((memory->choice ^ patrol_orders(goal)) >= PATROL_ORDERS || state->patrol_point >= count ||
        !(v2_distance(goal->waypoints[state->patrol_point], memory->place) <= within + hold_travel(context))) {
        begin_patrol(state, goal);
    }
    ew_intent intent;
    for (int passed = 0; visit_waypoint(context, goal, within, &intent); passed++) {
        if (passed == count) {
            /* With nowhere else to go, running on would only orbit. */
            memory->choice = patrol_orders(goal);
            return intent.has_target ? intent_rest(memory->place, within) : intent;
        }
        advance_patrol(state, goal);
    }
    return intent;
}
