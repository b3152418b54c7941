/* Passing waypoints in turn. */
#include "pilot/intercept.h"

/* A patrol's `within` if the user gives none, in px. */
#define PATROL_WITHIN 8.0f

/* Within reach, it runs on to its nearest point, or the next leg would start off its line and need a
 * turn to mend that. A waypoint that is no place at all is passed over. */
static bool is_done_with(const ew_cockpit *cockpit, ew_vec2 waypoint, float within)
{
    const ew_body *body = cockpit->body;
    if (!v2_is_finite(waypoint) || v2_distance(body->position, waypoint) > within) {
        return !v2_is_finite(waypoint);
    }
    float ahead =
        ew_inertia_time(cockpit->feel, cockpit->gait, body->velocity) + 0.5f * cockpit->feel->internal.tick_time;
    ew_vec2 left = v2_sub(waypoint, v2_add_scaled(body->position, body->velocity, ahead));
    return v2_dot(left, body->velocity) <= 0.0f || v2_dot(left, dir_vector(held_dir(body))) <= 0.0f;
}

/* Whether it has come as near as it can to a waypoint that is shut off. */
static bool has_given_up(const ew_cockpit *cockpit)
{
    uint8_t status = cockpit->state->status;
    return status == EW_STATUS_BLOCKED || (status == EW_STATUS_NO_PATH && cockpit->body->input.strength == 0);
}

ew_input ew_pilot_patrol(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_vec2 *waypoints, int count,
                         ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_PATROL, body, feel, nav);
    ew_pilot_state *state = cockpit.state;
    if (!waypoints || count <= 0) {
        return ew_stand_by(&cockpit);
    }
    float within = max_f(within_or(state, PATROL_WITHIN), passing_reach(&cockpit));
    int next = (int)(cockpit.memory->next_waypoint % (uint32_t)count);
    int passed = 0;
    for (; passed < count && is_done_with(&cockpit, waypoints[next], within); passed++) {
        next = (next + 1) % count;
        cockpit.memory->sure_ticks = 0;
        cockpit.memory->late_turns = 0;
    }
    cockpit.memory->next_waypoint = (uint32_t)next;
    /* With nowhere else to go, running on would only orbit. */
    ew_input input;
    if (count == 1 || passed == count || keeps_missing(&cockpit)) {
        input = ew_press_to_rest(&cockpit, waypoints[next], within);
    } else if (v2_distance(body->position, waypoints[next]) <= within) {
        return ew_press_on(&cockpit);
    } else if (!ew_press_round_walls(&cockpit, waypoints[next], &input)) {
        state->status = EW_STATUS_MOVING;
        return ew_is_committed(&cockpit) ? ew_press_on(&cockpit)
                                         : ew_intercept(&cockpit, (ew_target){.position = waypoints[next]}, within);
    }
    if (has_given_up(&cockpit)) {
        cockpit.memory->next_waypoint++;
        cockpit.memory->late_turns = 0;
    }
    return input;
}
