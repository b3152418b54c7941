/* Lucky Shot's enemies: full thrust all the time, and a rule for its angle. */
#include "pilot/sight.h"

/* The most error of each, and the most that a dodger turns from a bullet, in degrees. */
#define DRIFT_ERROR 90.0f
#define DODGE_ERROR 65.0f
#define DODGE_TURN 90.0f

/* An error lasts from so many s to so many: long enough to show as a curve under inertia. */
#define SHORTEST_WHIM 0.3f
#define LONGEST_WHIM 0.8f

/* A bullet is near within this many px or, if it is fast, this many s of its flight. */
#define BULLET_RANGE 96.0f
#define BULLET_WARNING_TIME 0.6f

/* Within this many px of its target it has arrived, unless the user says otherwise. */
#define DRIFT_WITHIN 8.0f

/* A direction is kept a little past the border of its sector. */
enum { DRIFT_SLACK = EW_EIGHTH_TURN / 6 };

/* The present error, as a share of the most, from -1 to 1. */
static float random_error(const ew_cockpit *cockpit)
{
    ew_pursuit *memory = cockpit->memory;
    if (memory->whim_ticks == 0) {
        memory->error = (uint16_t)ew_random_next(&cockpit->state->random);
        float seconds = ew_random_range(&cockpit->state->random, SHORTEST_WHIM, LONGEST_WHIM);
        memory->whim_ticks = (uint16_t)max_i(ticks_in(cockpit->feel, seconds), 1);
    }
    memory->whim_ticks--;
    return 2.0f * (float)memory->error / UINT16_MAX - 1.0f;
}

/* How near the most pressing bullet is, from 0 to 1; negative if the way out of its path is
 * anticlockwise of `way`. One that has passed does not count. */
static float bullet_alarm(const ew_cockpit *cockpit, ew_vec2 way, const ew_target *bullets, int count)
{
    float alarm = 0.0f;
    for (int i = 0; bullets && i < count; i++) {
        ew_target bullet = glimpse_target(cockpit, bullets[i]);
        ew_vec2 away = v2_sub(cockpit->body->position, bullet.position);
        float range = max_f(BULLET_RANGE, BULLET_WARNING_TIME * v2_length(bullet.velocity));
        float nearness = 1.0f - v2_length(away) / range;
        if (nearness > fabsf(alarm) && v2_dot(away, bullet.velocity) >= 0.0f) {
            ew_vec2 flight = v2_unit(bullet.velocity);
            ew_vec2 off_its_path = v2_add_scaled(away, flight, -v2_dot(away, flight));
            alarm = v2_cross(way, off_its_path) >= 0.0f ? nearness : -nearness;
        }
    }
    return alarm;
}

static ew_input stray_towards(const ew_cockpit *cockpit, ew_target target, float most_error, const ew_target *bullets,
                              int count)
{
    ew_pilot_state *state = cockpit->state;
    target = ew_watch_target(cockpit, target);
    float error = most_error * random_error(cockpit);
    ew_input input;
    if (ew_press_round_walls(cockpit, target.position, &input)) {
        return input;
    }
    ew_vec2 way = v2_sub(target.position, cockpit->body->position);
    float distance = v2_length(way);
    if (ew_is_committed(cockpit)) {
        input = ew_press_on(cockpit);
    } else {
        /* The turn takes the error's place, and wholly by halfway, or the error could undo it. */
        float alarm = bullet_alarm(cockpit, way, bullets, count);
        float urgency = min_f(2.0f * fabsf(alarm), 1.0f);
        ew_angle turn = ew_angle_from_degrees(error * (1.0f - urgency) + DODGE_TURN * alarm);
        ew_vec2 heading = ew_angle_vector((ew_angle)(ew_angle_of(way) + turn));
        float look = min_f(hold_travel(cockpit), 0.5f * distance);
        state->waypoint = v2_add_scaled(cockpit->body->position, heading, distance);
        if (cockpit->gait->top_speed == 0.0f) {
            /* With nothing to limit its speed, it would swing ever wider of the target. */
            float running = ew_running_speed(cockpit->feel, cockpit->gait);
            heading = v2_sub(v2_scale(heading, running), cockpit->body->velocity);
        }
        input = ew_press_along(cockpit, heading, DRIFT_SLACK, look);
        if (state->status == EW_STATUS_BLOCKED) {
            input = ew_press_along(cockpit, way, DRIFT_SLACK, 0.0f);
        }
    }
    state->status = distance <= within_or(state, DRIFT_WITHIN) ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    return input;
}

ew_input ew_pilot_drift(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_DRIFT, body, feel, nav);
    return stray_towards(&cockpit, target, DRIFT_ERROR, NULL, 0);
}

ew_input ew_pilot_dodge(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                        const ew_target *bullets, int count, ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_DODGE, body, feel, nav);
    return stray_towards(&cockpit, target, DODGE_ERROR, bullets, count);
}
