/* Going round a target. */
#include "pilot/sight.h"
#include "pilot/station.h"

/* It makes up an error in its distance over about this share of the radius, or of a hold's travel if that is more. */
#define CIRCLE_EASING 0.5f

/* It answers an error in its velocity over about this many s. */
#define CIRCLE_RESPONSE_TIME 0.25f

/* From further than so many radii it finds its way round walls to the target. */
#define SEEKING_RADII 1.5f

/* It waits this many s at a wall before it goes back. */
#define TURN_BACK_TIME 0.3f
#define LAP_RADII 6.28f

/* A direction is kept a little past the border of its sector, so that a lap takes eight. */
enum { CIRCLE_SLACK = EW_EIGHTH_TURN / 16 };

/* The velocity that goes round the target and eases onto the circle. */
static ew_vec2 circling_velocity(const ew_cockpit *cockpit, const ew_target *target, ew_vec2 way, float radius,
                                 float inertia)
{
    /* Part of the thrust holds the body on the circle, and only the rest keeps up its speed:
     * s^2 + (s^2 * tightness)^2 = 1, for the share s of running speed. */
    float running = ew_running_speed(cockpit->feel, cockpit->gait);
    float tightness = running * inertia / radius;
    float share = sqrtf(2.0f / (1.0f + sqrtf(1.0f + 4.0f * tightness * tightness)));
    ew_vec2 carried = v2_scale(target->velocity, share);
    return v2_add_scaled(ew_velocity_relative_to(carried, way, share * running), target->velocity, 1.0f - share);
}

/* The thrust that brings the body's velocity to the one that circles, against friction and its own swing. */
static ew_vec2 circling_heading(const ew_cockpit *cockpit, const ew_target *target, float radius, bool clockwise)
{
    const ew_body *body = cockpit->body;
    ew_vec2 offset = v2_sub(body->position, target->position);
    float distance = v2_length(offset);
    ew_vec2 out = distance > 0.0f ? v2_unit(offset) : dir_vector(EW_DIR_E);
    ew_vec2 round = clockwise ? v2(-out.y, out.x) : v2(out.y, -out.x);
    ew_vec2 relative = v2_sub(body->velocity, target->velocity);
    float inertia = ew_inertia_time(cockpit->feel, cockpit->gait, v2(0.0f, 0.0f));
    float easing = max_f(CIRCLE_EASING * radius, hold_travel(cockpit) + v2_length(relative) * inertia);
    ew_vec2 way = v2_unit(v2_add_scaled(round, out, (radius - distance) / easing));
    ew_vec2 wanted = v2_sub(circling_velocity(cockpit, target, way, radius, inertia), cockpit->gait->belt);

    bool has_top_speed = cockpit->gait->top_speed > 0.0f;
    float round_speed = v2_dot(relative, round);
    ew_vec2 inward = v2_scale(out, -inertia * round_speed * round_speed / max_f(distance, radius));
    float response = max_f(inertia / CIRCLE_RESPONSE_TIME - 1.0f, has_top_speed ? 0.0f : 1.0f);
    return v2_add_scaled(has_top_speed ? v2_add(wanted, inward) : inward, v2_sub(wanted, body->velocity), response);
}

/* Where a wall cuts the circle, the pilot waits a moment and goes back, for a lap at most. If the wall
 * also hides the target, it goes to look for it. */
static ew_input turn_back(const ew_cockpit *cockpit, const ew_target *target, float radius)
{
    const ew_body *body = cockpit->body;
    float lap_time = LAP_RADII * radius / ew_running_speed(cockpit->feel, cockpit->gait);
    cockpit->memory->whim_ticks =
        cockpit->memory->whim_ticks > 0 ? 0 : ticks_in(cockpit->feel, lap_time + TURN_BACK_TIME);
    set_flag(cockpit, EW_PURSUIT_SEEKING,
             ew_level_cast_ray(cockpit->level, body->position, target->position, body->mask, NULL));
    return ew_press_or_stop(cockpit, EW_DIR_NONE, ticks_in(cockpit->feel, TURN_BACK_TIME));
}

ew_input ew_pilot_circle(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, float radius,
                         bool clockwise, ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_CIRCLE, body, feel, nav);
    target = ew_watch_target(&cockpit, target);
    radius = clamp_f(radius, 1.0f, EW_MAX_COORDINATE);
    count_down(&cockpit.memory->whim_ticks);
    ew_input input;
    bool seeks =
        has_flag(&cockpit, EW_PURSUIT_SEEKING) || v2_distance(body->position, target.position) > SEEKING_RADII * radius;
    seeks = seeks && ew_press_round_walls(&cockpit, target.position, &input);
    set_flag(&cockpit, EW_PURSUIT_SEEKING, seeks);
    if (seeks) {
        return input;
    }
    if (ew_is_committed(&cockpit)) {
        return ew_press_on(&cockpit);
    }
    ew_vec2 heading = circling_heading(&cockpit, &target, radius, clockwise != (cockpit.memory->whim_ticks > 0));
    cockpit.state->waypoint = waypoint_along(&cockpit, v2_unit(heading));
    input = ew_press_along(&cockpit, heading, CIRCLE_SLACK, hold_travel(&cockpit));
    return cockpit.state->status == EW_STATUS_BLOCKED ? turn_back(&cockpit, &target, radius) : input;
}
