/* Meeting a target, and then staying with it. */
#include "pilot/intercept.h"
#include "pilot/sight.h"
#include "pilot/station.h"
#include "pilot/styles.h"

/* A chaser's `within` if the user gives none, in px. */
#define CHASE_WITHIN 8.0f

/* The course of a target that keeps turning says less and less about where it will be, so it is led
 * as if it had this much friction: by 1.4 s of its velocity at most. */
#define TURNING_TARGET_FRICTION 0.012f

/* It stays with such a target within at least so many holds' travel: to keep any closer, it would dither. */
#define LEAST_STAY_HOLDS 1.25f

/* One that turns about at under this share of the chaser's speed is going nowhere. */
#define FIDGET_SPEED 0.5f

/* Whether a chaser that has met its target has only slid past it, by `beyond` px, or is coming to rest on it. */
static bool is_still_with_target(const ew_cockpit *cockpit, ew_vec2 position, float beyond)
{
    if (!has_flag(cockpit, EW_PURSUIT_HAS_MET)) {
        return false;
    }
    float inertia = ew_inertia_time(cockpit->feel, cockpit->gait, cockpit->body->velocity);
    return beyond <= hold_travel(cockpit) + 2.0f * inertia * ew_running_speed(cockpit->feel, cockpit->gait) ||
           (has_flag(cockpit, EW_PURSUIT_TRAVELLING) && v2_equal(cockpit->memory->resting_place, position));
}

static ew_input stay_with_target(const ew_cockpit *cockpit, ew_target target, float within)
{
    bool is_within = v2_distance(cockpit->body->position, target.position) <= within;
    bool swerves = target_keeps_turning(cockpit) && !v2_is_zero(target.velocity);
    ew_input input;
    if (swerves && is_within &&
        v2_length(target.velocity) < FIDGET_SPEED * ew_running_speed(cockpit->feel, cockpit->gait)) {
        /* If each answered the other's every move, two that chase each other would never settle. */
        cockpit->memory->sure_ticks = 0;
        input = ew_is_committed(cockpit) ? ew_press_on(cockpit) : ew_press_or_stop(cockpit, EW_DIR_NONE, 1);
    } else {
        float reach = swerves ? max_f(within, LEAST_STAY_HOLDS * hold_travel(cockpit)) : within;
        input = ew_keep_station(cockpit, &(ew_station){target, 0.0f, reach});
    }
    if (is_within || cockpit->state->status == EW_STATUS_ARRIVED) {
        cockpit->state->status = is_within ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    }
    return input;
}

ew_input ew_pilot_chase(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_CHASE, body, feel, nav);
    ew_pilot_state *state = cockpit.state;
    float within = within_or(state, CHASE_WITHIN);
    target = ew_watch_target(&cockpit, target);
    float distance = v2_distance(body->position, target.position);
    ew_input input;
    if (state->style != EW_STYLE_PLANNED) {
        return ew_press_round_walls(&cockpit, target.position, &input)
                   ? input
                   : ew_style_steer(state, body, feel, target.position, within);
    }

    within = max_f(within, passing_reach(&cockpit));
    bool has_met = distance <= within || is_still_with_target(&cockpit, target.position, distance - within);
    set_flag(&cockpit, EW_PURSUIT_HAS_MET, has_met);
    if (has_met || !v2_is_zero(target.velocity)) {
        cockpit.memory->late_turns = 0;
    }
    if (has_met || keeps_missing(&cockpit)) {
        return stay_with_target(&cockpit, target, within);
    }
    if (ew_press_round_walls(&cockpit, target.position, &input)) {
        return input;
    }
    state->status = ew_running_speed(feel, cockpit.gait) > 0.0f ? EW_STATUS_MOVING : EW_STATUS_BLOCKED;
    if (ew_is_committed(&cockpit)) {
        return ew_press_on(&cockpit);
    }
    if (target_keeps_turning(&cockpit)) {
        target.friction = max_f(target.friction, TURNING_TARGET_FRICTION);
    }
    return ew_intercept(&cockpit, target, within);
}
