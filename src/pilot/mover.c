/* The mover decides only when its last press has run out or something has changed. On the ticks between, it checks
 * that the body is where it was expected, and presses on. */
#include "pilot/mover.h"

#include "base/hash.h"
#include "level/changes.h"
#include "pilot/goal.h"
#include "pilot/ground.h"
#include "pilot/sleep.h"
#include "pilot/steer.h"
#include "pilot/stepper.h"
#include "pilot/turns.h"

/* On a belt it holds its place to within this share of a hold's travel, and as much again for each s of
 * inertia. That takes a few presses a second. */
#define BELT_HOLDS 0.8f

static uint32_t revision_of(const ew_level *level) { return level ? (uint32_t)ew_level_revision(level) : 0; }

static uint32_t build_of(const ew_body *body, const ew_feel *feel)
{
    uint64_t size = (uint64_t)float_bits(body->size.x) << 32 | float_bits(body->size.y);
    return (uint32_t)(((feel->internal.key + body->mask) ^ size) * EW_GOLDEN_STEP >> 32);
}

static uint16_t scale_key_of(const ew_body *body)
{
    return (uint16_t)(body->internal.scale_bits * EW_GOLDEN_STEP >> 48);
}

ew_pilot_context ew_pilot_context_of(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_nav *nav)
{
    ew_pilot_state *state = state_of(pilot);
    ew_mover *mover = &state->mover;
    const ew_expectation *expected = &mover->expected;
    const ew_level *level = ew_nav_level(nav);
    int terrain = terrain_under(body, level);
    bool is_rescaled = mover->scale_key != scale_key_of(body);
    if (expected->build != build_of(body, feel) || body->internal.action == EW_ACTION_LINK) {
        ew_pilot_replan(pilot);
    }
    if (is_rescaled) {
        /* Its presses are wrong now, but its route is as good as it was. */
        mover->scale_key = scale_key_of(body);
        mover_drop_plan(mover);
    }
    ew_gait scratch;
    return (ew_pilot_context){
        .state = state,
        .mover = mover,
        .body = body,
        .feel = feel,
        .gait = {*scaled_gait_on(feel, terrain, &body->internal, &scratch)},
        .nav = nav,
        .level = level,
        .terrain = (uint8_t)terrain,
        .disturbed = is_rescaled || !v2_equal(body->position, expected->position) ||
                     held_dir(body) != mover->press.dir ||
                     !v2_equal(v2_add(body->velocity, body->push), expected->velocity),
        .level_changed = revision_of(level) != expected->revision,
    };
}

/* ---- What the intent comes to ---- */

static bool is_on_belt(const ew_pilot_context *context, ew_vec2 point)
{
    return context->level && !v2_is_zero(gait_on(context->feel, ew_level_terrain_at(context->level, point))->belt);
}

/* Keeping to something that stands still is resting, and resting on a belt is keeping. */
static ew_intent resolve_intent(const ew_pilot_context *context, const ew_intent *given)
{
    const ew_body *body = context->body;
    bool is_still = given->kind == EW_INTENT_KEEP && v2_is_zero(given->target.velocity);
    bool is_carried = !v2_is_zero(context->gait->belt);
    if (is_still ? is_carried && given->nearest > 0.0f : given->kind != EW_INTENT_REST) {
        return *given;
    }
    float play = BELT_HOLDS * hold_travel(context) * (1.0f + inertia_now(context));
    /* One that has been carried just off it goes on keeping, or it would stop and start at the edge on every tick. */
    bool has_got_on = is_carried || context->state->status == EW_STATUS_ARRIVED;
    if (has_got_on && is_on_belt(context, given->target.position) &&
        (intent_miss(given, body->position) <= 2.0f * play ||
         ew_terrain_is_even(context->level, body->position, given->target.position))) {
        ew_intent keep = *given;
        keep.kind = EW_INTENT_KEEP;
        keep.within = max_f(given->within, given->nearest + play);
        return keep;
    }
    ew_intent rest = is_still ? ew_keep_at_rest(context, given) : *given;
    bool must_step_off = (is_hazard_at(context, body->position) && !is_hazard_at(context, rest.target.position)) ||
                         (is_carried && !is_on_belt(context, rest.target.position));
    rest.within = max_f(must_step_off ? 0.0f : rest.within, least_within(context));
    return rest;
}

/* ---- Starting afresh ---- */

static void end_line_up(ew_mover *mover)
{
    if (mover->is_lining_up) {
        mover_drop_plan(mover);
        mover->press.ticks = 0;
    }
}

static void start_afresh(ew_mover *mover)
{
    mover->watchdog = (ew_watchdog){0};
    end_line_up(mover);
    mover->look_ticks = 0;
    if (mover->state == EW_MOVER_BLOCKED || mover_has_settled(mover)) {
        mover->state = EW_MOVER_DIRECT;
    }
}

/* A body with a new errand has no place to go back to. */
static void forget_seniority(ew_traffic_turn *turn)
{
    turn->seniority = 0;
    turn->stage = turn->stage == EW_STAGE_ASIDE ? EW_STAGE_NONE : turn->stage;
}

void ew_mover_restart(ew_mover *mover)
{
    start_afresh(mover);
    mover->state = mover->state == EW_MOVER_ARRIVED ? EW_MOVER_DIRECT : mover->state;
    mover->intent = intent_stand(EW_STATUS_MOVING);
    forget_seniority(&mover->turn);
    mover->press.ticks = 0;
}

/* Whether what it has tried so far says nothing of what it is asked now. */
static bool is_new_request(const ew_pilot_context *context, const ew_intent *given)
{
    const ew_mover *mover = context->mover;
    const ew_body *body = context->body;
    float moved = v2_distance(given->target.position, mover->intent.target.position);
    float thrown = v2_distance(body->position, mover->expected.position);
    float little = mover_has_settled(mover) ? 0.25f * body->size.x : body->size.x + hold_travel(context);
    return given->has_target != mover->intent.has_target || moved > little || !v2_is_zero(body->push) ||
           (!mover->was_hindered && thrown > body->size.x + hold_travel(context)) ||
           (context->level_changed && mover->watchdog.stalls > 0);
}

/* ---- Deciding ---- */

static ew_press stand(const ew_pilot_context *context)
{
    const ew_body *body = context->body;
    ew_mover *mover = context->mover;
    int hold = hold_ticks(context);
    ew_press press = is_mid_hold(context) ? press_on(body, hold - body->input_ticks) : ew_stop(context, hold);
    mover_change_course(mover, press.dir == EW_DIR_NONE ? EW_MOVER_ARRIVED : EW_MOVER_DIRECT);
    mover->waypoint = mover->destination = body->position;
    return press;
}

/* Whatever picks its own places keeps off hazards, and nobody stays on one that it has been shoved onto. But one that
 * is sent onto a hazard goes. */
static bool must_walk_out(const ew_pilot_context *context, const ew_intent *intent, ew_press *press)
{
    ew_mover *mover = context->mover;
    bool is_there = mover_has_stopped(mover) || intent_miss(intent, context->body->position) <= 0.0f;
    bool off_hazard = intent->has_target ? (intent->kind == EW_INTENT_RUN || is_there) &&
                                               !is_hazard_at(context, intent->target.position)
                                         : intent->kind == EW_INTENT_RUN || intent->status != EW_STATUS_IDLE;
    ew_dir dir = ew_way_out(context, off_hazard);
    if (dir == EW_DIR_NONE) {
        return false;
    }
    mover_change_course(mover, EW_MOVER_DIRECT);
    route_drop(&mover->route);
    mover->waypoint = waypoint_along(context, dir_vector(dir));
    *press = press_dir(dir, 1);
    return true;
}

static ew_status status_after(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_mover *mover = context->mover;
    if (mover->state == EW_MOVER_TAKING_TURNS) {
        if (mover_has_settled(mover)) {
            bool is_there = mover_is_at_its_place(mover) && v2_is_zero(context->body->velocity);
            return is_there ? (ew_status)mover->turn.status : EW_STATUS_MOVING;
        }
        return mover->turn.stage >= EW_STAGE_BARRED ? EW_STATUS_BLOCKED : EW_STATUS_MOVING;
    }
    if (intent->kind == EW_INTENT_STAND) {
        return (ew_status)intent->status;
    }
    float miss = intent_miss(intent, context->body->position);
    bool holds_on_belt = intent->kind == EW_INTENT_KEEP && mover->intent.kind == EW_INTENT_REST;
    if ((mover->state == EW_MOVER_ARRIVED && miss <= 0.0f) || (holds_on_belt && miss <= 0.5f * intent->within)) {
        return EW_STATUS_ARRIVED;
    }
    if (mover->state == EW_MOVER_BLOCKED || mover->watchdog.stalls >= EW_STALLS_UNTIL_BLOCKED) {
        return EW_STATUS_BLOCKED;
    }
    bool is_cut_off = intent->has_target && mover_is_cut_off(mover);
    return is_cut_off || mover->state == EW_MOVER_ARRIVED ? EW_STATUS_NO_PATH : EW_STATUS_MOVING;
}

/* Whether it is stunned, dashing or riding a link: the pad does nothing now, and will again later. */
static bool is_out_of_control(const ew_body *body)
{
    return body->internal.action == EW_ACTION_DASH || body->internal.action == EW_ACTION_LINK ||
           speed_scale_of(&body->internal) == 0.0f;
}

/* For a body that can only be carried. One that will get its control back has not stalled. */
static ew_press wait_for_control(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_body *body = context->body;
    ew_mover *mover = context->mover;
    bool is_there = body->internal.action == EW_ACTION_NONE && intent_miss(intent, body->position) <= 0.0f &&
                    ew_is_settled(context, intent->target.position, intent->within);
    bool has_hope = is_out_of_control(body) || !v2_is_zero(ew_body_total_velocity(body));
    if (mover->state != EW_MOVER_TAKING_TURNS) {
        mover->state = is_there ? EW_MOVER_ARRIVED : has_hope ? EW_MOVER_DIRECT : EW_MOVER_BLOCKED;
    }
    if (is_out_of_control(body)) {
        mover_change_course(mover, (ew_mover_state)mover->state);
    }
    return is_mid_hold(context) ? press_on(body, 1) : press_dir(EW_DIR_NONE, 1);
}

static ew_press press_for_intent(const ew_pilot_context *context, const ew_intent *intent)
{
    ew_mover *mover = context->mover;
    if (mover->is_lining_up && !is_out_of_control(context->body)) {
        return ew_press_line_up(context);
    }
    if (mover->state == EW_MOVER_TAKING_TURNS && !is_out_of_control(context->body)) {
        return ew_take_turn(context, intent);
    }
    if (intent->kind == EW_INTENT_STAND && mover->state != EW_MOVER_TAKING_TURNS) {
        return stand(context);
    }
    if (context->gait->gain == 0.0f || is_out_of_control(context->body)) {
        return wait_for_control(context, intent);
    }
    ew_press press = ew_travel(context, intent);
    if (intent->kind == EW_INTENT_KEEP && intent_miss(intent, context->body->position) <= 0.0f) {
        mover->watchdog = (ew_watchdog){0};
    }
    if (mover->state == EW_MOVER_ARRIVED && intent->kind == EW_INTENT_REST) {
        mover->watchdog = (ew_watchdog){0};
        press.ticks = v2_is_zero(context->gait->belt) ? EW_QUIET_FOR_EVER : 1;
    }
    return press;
}

/* Lines up, or else goes on with the press that its usual rules gave, or else gives up for a while. */
static ew_press answer_stall(const ew_pilot_context *context, const ew_intent *intent, ew_press press)
{
    ew_mover *mover = context->mover;
    if (mover->state == EW_MOVER_ARRIVED) {
        return press;
    }
    /* Rehearsals know nothing of walls that are not in a level. */
    if (context->level && ew_line_up(context, intent)) {
        return ew_press_line_up(context);
    }
    if (mover->watchdog.stalls < EW_STALLS_UNTIL_BLOCKED || mover->state == EW_MOVER_TAKING_TURNS) {
        return press;
    }
    mover_drop_plan(mover);
    mover->state = EW_MOVER_BLOCKED;
    mover->watchdog.idle_ticks = 0;
    return ew_stop(context, hold_ticks(context));
}

static ew_press decide(const ew_pilot_context *context, const ew_intent *given)
{
    ew_mover *mover = context->mover;
    ew_vec2 position = context->body->position;
    if (held_dir(context->body) != mover->press.dir && mover->watchdog.is_watching) {
        ew_mover_hinder(mover);
    }
    if (run_is_over(&mover->run)) {
        end_line_up(mover);
    }
    if (is_new_request(context, given)) {
        forget_seniority(&mover->turn);
        start_afresh(mover);
    }
    if (context->terrain != mover->terrain) {
        /* A reach depends on the ground. Its change is no longer way, or a body that orbits would set records. */
        mover->intent.within = given->within;
    }
    float way = ew_way_left(mover, position);
    bool was_all_but_there = mover->watchdog.is_watching && way < context->body->size.x;
    bool has_stalled = ew_watch_progress(context, way);
    ew_intent intent = resolve_intent(context, given);
    bool is_blocked = mover->state == EW_MOVER_BLOCKED && given->kind != EW_INTENT_STAND;
    int wait = is_blocked ? ew_wait_to_try_again(context, given->heading) : 0;
    if (wait > 0) {
        context->state->status = EW_STATUS_BLOCKED;
        return ew_stop(context, min_i(wait, hold_ticks(context)));
    }
    /* Its usual rules have failed here, so if it can line up, that is its whole try. */
    has_stalled |=
        is_blocked && mover->watchdog.stalls >= EW_STALLS_UNTIL_BLOCKED && context->level && intent_has_end(given);
    /* A longer way is the body's own doing only if it was getting nowhere or was all but there, and its goal and the
     * level are as they were. */
    bool is_excused = context->level_changed || given->kind == EW_INTENT_RUN || mover->was_hindered ||
                      !v2_equal(given->target.position, mover->intent.target.position) ||
                      (mover->watchdog.stalls == 0 && mover->watchdog.idle_ticks == 0 && !was_all_but_there);
    if (!mover_has_settled(mover)) {
        mover->intent = *given;
        mover->destination = intent.has_target ? intent.target.position : mover->destination;
    }
    ew_press press;
    if (!is_out_of_control(context->body) && must_walk_out(context, &intent, &press)) {
        context->state->status = EW_STATUS_MOVING;
        return press;
    }
    press = press_for_intent(context, &intent);
    has_stalled |= ew_watch_new_way(context, way, is_excused);
    press = has_stalled ? answer_stall(context, &intent, press) : press;
    context->state->status = (uint8_t)status_after(context, &intent);
    return press;
}

/* ---- A tick ---- */

/* Whether its last press was for much the same intent. */
static bool press_serves(const ew_mover *mover, const ew_intent *intent)
{
    const ew_intent *last = &mover->intent;
    /* Whatever steers for a moving point has allowed for its moving. */
    bool is_same_point =
        !v2_is_zero(last->target.velocity) ||
        (v2_equal(intent->target.position, last->target.position) && v2_is_zero(intent->target.velocity));
    return intent->kind == last->kind && is_same_point && v2_equal(intent->heading, last->heading) &&
           (intent->kind != EW_INTENT_STAND || intent->status == last->status) &&
           (mover->press.ticks != EW_QUIET_FOR_EVER ||
            (intent->within == last->within && intent->nearest == last->nearest));
}

static bool last_press_stands(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_mover *mover = context->mover;
    return mover->press.ticks > 0 && !context->disturbed && !context->level_changed &&
           context->terrain == mover->terrain && press_serves(mover, intent);
}

void ew_mover_spend(ew_mover *mover, int32_t ticks)
{
    if (mover->press.ticks != EW_QUIET_FOR_EVER) {
        mover->press.ticks = max_i(mover->press.ticks - ticks, 0);
        mover->look_ticks = (uint16_t)max_i(mover->look_ticks - ticks, 0);
        mover->watchdog.idle_ticks = (uint16_t)min_i(mover->watchdog.idle_ticks + min_i(ticks, UINT16_MAX), UINT16_MAX);
        if (!mover->is_lining_up) {
            ew_leg_plan_advance(&mover->plan, ticks);
        } else {
            ew_press_run_advance(&mover->run, ticks);
        }
    }
}

void ew_mover_hinder(ew_mover *mover)
{
    mover->was_hindered = true;
    end_line_up(mover);
}

static void commit_press(const ew_pilot_context *context, const ew_intent *intent, ew_press press)
{
    const ew_body *body = context->body;
    ew_mover *mover = context->mover;
    if (!press.is_tap && (input_of_press(body, context->feel, press).buttons & EW_BUTTON_STRAFE)) {
        press.ticks = min_i(press.ticks, hold_ticks(context) - body->facing_ticks);
    }
    mover->press = press;
    /* One that is blocked or has settled keeps its old intent, and decides on every call with another: it cannot sleep.
     */
    if (goal_has_trait((ew_goal_kind)context->state->goal_kind, EW_TRAIT_FIXED) && !press_serves(mover, intent)) {
        mover->press.ticks = 1;
    }
    mover->expected.revision = revision_of(context->level);
    mover->terrain = context->terrain;
}

/* Whether a body that meets, keeps or runs has arrived is for its behaviour to say, on every tick. */
static void report_reach(const ew_pilot_context *context, const ew_intent *intent)
{
    uint8_t *status = &context->state->status;
    if (intent->kind == EW_INTENT_STAND || intent->kind == EW_INTENT_REST || intent->kind == EW_INTENT_PASS) {
        return;
    }
    if (intent->status == EW_STATUS_ARRIVED) {
        *status = EW_STATUS_ARRIVED;
    } else if (*status == EW_STATUS_ARRIVED && !mover_has_settled(context->mover)) {
        *status = EW_STATUS_MOVING;
    }
}

/* The styles that are there to compare with take a route only to chase round walls. */
static bool steers_in_style(const ew_pilot_context *context, const ew_intent *intent)
{
    return intent->style != EW_STYLE_PLANNED &&
           (intent->kind == EW_INTENT_REST || !context->nav ||
            (!route_exists(&context->mover->route) &&
             ew_way_is_open(context, context->body->size, intent->target.position)));
}

ew_input ew_move(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_body *body = context->body;
    ew_mover *mover = context->mover;
    ew_input input;
    mover->expected.build = build_of(body, context->feel);
    if (context->feel->def.grid) {
        mover->expected.revision = revision_of(context->level);
        return ew_drive_stepper(context, intent);
    }
    if (steers_in_style(context, intent)) {
        input = ew_steer_in_style(context, intent);
    } else {
        if (!last_press_stands(context, intent)) {
            ew_press press = decide(context, intent);
            commit_press(context, intent, is_out_of_control(body) ? press : ew_keep_off(context, press));
        }
        input = input_of_press(body, context->feel, mover->press);
        ew_mover_spend(mover, 1);
    }
    bool is_on_compass = input.angle % EW_EIGHTH_TURN == 0 && mover->press.ease == 0;
    ew_motion next = motion_of(body);
    move_freely(context->feel, context->gait,
                is_on_compass ? thrust_of_dir(context->feel, (ew_dir)mover->press.dir)
                              : thrust_of(context->feel, input),
                &next);
    mover->expected.position = next.position;
    mover->expected.velocity = v2_add(next.velocity, next.push);
    report_reach(context, intent);
    return input;
}
