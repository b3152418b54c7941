/* Setting up a pilot, and reading how it is doing. */
#include "base/error.h"
#include "pilot/goal.h"
#include "pilot/mover.h"
#include "pilot/sleep.h"
#include "pilot/steer.h"

#include <string.h>

const char *ew_status_name(ew_status status)
{
    static const char *const names[] = {"idle", "moving", "arrived", "blocked", "no_path"};
    return (unsigned)status <= EW_STATUS_NO_PATH ? names[status] : "";
}

ew_pilot_def ew_pilot_def_default(void) { return (ew_pilot_def){.within = EW_AUTO, .seed = 1}; }

ew_result ew_pilot_init(ew_pilot *pilot, const ew_pilot_def *def, ew_error *error)
{
    ew_pilot_def chosen = def ? *def : ew_pilot_def_default();
    if (!ew_check_int(error, "style", (int)chosen.style, EW_STYLE_PLANNED, EW_STYLE_FREE) ||
        !ew_check_optional(error, "within", chosen.within, 0.0f, EW_MAX_COORDINATE) ||
        !ew_check_range(error, "reaction_time", chosen.reaction_time, 0.0f, 5.0f) ||
        !ew_check_int(error, "routing", (int)chosen.routing, EW_ROUTING_QUICK, EW_ROUTING_SHARED)) {
        return EW_ERROR_INVALID;
    }
    memset(pilot, 0, sizeof *pilot);
    state_of(pilot)->mover.press.dir = EW_DIR_NONE;
    state_of(pilot)->random = ew_random_seed(chosen.seed);
    ew_pilot_set_options(pilot, &chosen);
    return EW_OK;
}

ew_pilot_def ew_pilot_options(const ew_pilot *pilot)
{
    const ew_pilot_state *state = const_state_of(pilot);
    ew_pilot_def def = ew_pilot_def_default();
    def.style = (ew_style)state->style;
    def.within = state->within;
    def.reaction_time = state->reaction_time;
    def.routing = (ew_routing)state->routing;
    return def;
}

void ew_pilot_set_options(ew_pilot *pilot, const ew_pilot_def *def)
{
    ew_pilot_state *state = state_of(pilot);
    if (state->style != def->style || state->within != def->within || state->routing != def->routing) {
        ew_pilot_replan(pilot);
    }
    state->style = (uint8_t)def->style;
    state->within = def->within;
    state->reaction_time = def->reaction_time;
    state->routing = (uint8_t)def->routing;
}

void ew_pilot_restart(ew_pilot *pilot)
{
    ew_pilot_state *state = state_of(pilot);
    state->memory = (ew_memory){0};
    _Static_assert(sizeof state->sight >= sizeof state->trail && sizeof state->sight >= sizeof state->march,
                   "clearing the sight must clear what shares its storage");
    memset(&state->sight, 0, sizeof state->sight);
    ew_mover_restart(&state->mover);
}

void ew_pilot_replan(ew_pilot *pilot)
{
    ew_mover *mover = &state_of(pilot)->mover;
    *mover = (ew_mover){
        .press = {.dir = mover->press.dir},
        .state = mover->state == EW_MOVER_ARRIVED ? EW_MOVER_ARRIVED : EW_MOVER_DIRECT,
        .scale_key = mover->scale_key,
        .waypoint = mover->waypoint,
        .intent = intent_stand(EW_STATUS_MOVING),
    };
}

void ew_pilot_let_go(ew_pilot *pilot)
{
    if (pilot_is_stopping(pilot)) {
        ew_pilot_replan(pilot);
        state_of(pilot)->mover.state = EW_MOVER_ARRIVED;
    }
}

int32_t ew_pilot_quiet_ticks(const ew_pilot *pilot)
{
    const ew_pilot_state *state = const_state_of(pilot);
    return goal_has_trait((ew_goal_kind)state->goal_kind, EW_TRAIT_FIXED) ? state->mover.press.ticks : 0;
}

void ew_pilot_skip(ew_pilot *pilot, int32_t ticks, const ew_motion *expected)
{
    ew_mover *mover = &state_of(pilot)->mover;
    ew_mover_spend(mover, ticks);
    mover->expected.position = expected->position;
    mover->expected.velocity = v2_add(expected->velocity, expected->push);
}

void ew_pilot_hinder(ew_pilot *pilot, int32_t ticks)
{
    ew_mover *mover = &state_of(pilot)->mover;
    ew_mover_hinder(mover);
    ew_mover_spend(mover, ticks);
}

ew_status ew_pilot_status(const ew_pilot *pilot) { return (ew_status)const_state_of(pilot)->status; }

ew_vec2 ew_pilot_waypoint(const ew_pilot *pilot) { return const_state_of(pilot)->mover.waypoint; }

int ew_pilot_plan(const ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 *points, int capacity)
{
    const ew_mover *mover = &const_state_of(pilot)->mover;
    ew_track track = mover->state == EW_MOVER_TAKING_TURNS ? mover->turn.track : mover->route.track;
    track.count = mover->state == EW_MOVER_TAKING_TURNS || mover->state == EW_MOVER_ON_ROUTE ? track.count : 0;
    ew_track_catch_up(&track, body->position);
    ew_vec2 plan[EW_TRACK_POINTS];
    int count = 0;
    for (int i = 1; i < track.count; i++) {
        plan[count++] = track.points[i];
    }
    if (count == 0 && ew_pilot_status(pilot) != EW_STATUS_IDLE) {
        if (!mover->is_lining_up && mover->plan.ticks[EW_PLAN_FIRST_LEG] > 0) {
            ew_gait scratch;
            const ew_gait *gait = scaled_gait_on(feel, mover->terrain, &body->internal, &scratch);
            ew_leg_request request = {.feel = feel, .gait = gait, .start = motion_of(body)};
            ew_motion at_turn = ew_leg_plan_motion_after(&request, &mover->plan, EW_PLAN_LAST_LEG);
            plan[count++] = ew_resting_point(feel, request.gait, &at_turn);
        } else if (mover->intent.kind == EW_INTENT_MEET || mover->intent.kind == EW_INTENT_PASS) {
            count += ew_intercept_corner(body, feel, mover->waypoint, &plan[count]);
        }
        plan[count++] = mover->waypoint;
    }
    count = clamp_i(capacity, 0, count);
    for (int i = 0; i < count; i++) {
        points[i] = plan[i];
    }
    return count;
}
