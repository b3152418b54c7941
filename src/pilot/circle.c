/* Going round a target. */
#include "pilot/sight.h"
#include "pilot/station.h"

/* It makes up an error in its distance over about this share of the radius, or of a hold's travel if that is more. */
#define CIRCLE_EASING 0.5f

/* It answers an error in its velocity over about this many s. */
#define CIRCLE_RESPONSE_TIME 0.25f

/* A direction is kept a little past the border of its sector, so that a lap takes eight. */
enum { CIRCLE_SLACK = EW_EIGHTH_TURN / 16 };

/* The body turns as it reaches the circle that it steers by, so its laps are polygons inside that one.
 * This is the circle whose polygon is as far out at the corners as it is in at the sides. */
static float corner_radius(const ew_feel *feel, float radius)
{
    ew_angle half_sector = (ew_angle)(feel->def.ways == EW_WAYS_ANY ? 0 : dir_stride(feel) * EW_EIGHTH_TURN / 2);
    return 2.0f * radius / (1.0f + ew_angle_vector(half_sector).x);
}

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

ew_input ew_pilot_circle(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, float radius,
                         bool clockwise, ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_CIRCLE, body, feel, nav);
    target = ew_watch_target(&cockpit, target);
    radius = corner_radius(feel, clamp_f(radius, 1.0f, EW_MAX_COORDINATE));
    ew_vec2 offset = v2_sub(body->position, target.position);
    float distance = v2_length(offset);
    ew_input input;
    if (distance > 1.5f * radius && ew_press_round_walls(&cockpit, target.position, &input)) {
        return input;
    }
    if (ew_is_committed(&cockpit)) {
        return ew_press_on(&cockpit);
    }

    ew_vec2 out = distance > 0.0f ? v2_unit(offset) : dir_vector(EW_DIR_E);
    ew_vec2 round = clockwise ? v2(-out.y, out.x) : v2(out.y, -out.x);
    ew_vec2 relative = v2_sub(body->velocity, target.velocity);
    float inertia = ew_inertia_time(feel, cockpit.gait, v2(0.0f, 0.0f));
    float easing = max_f(CIRCLE_EASING * radius, hold_travel(&cockpit) + v2_length(relative) * inertia);
    ew_vec2 way = v2_unit(v2_add_scaled(round, out, (radius - distance) / easing));
    ew_vec2 wanted = circling_velocity(&cockpit, &target, way, radius, inertia);

    float round_speed = v2_dot(relative, round);
    ew_vec2 against_friction = cockpit.gait->top_speed > 0.0f ? wanted : v2(0.0f, 0.0f);
    ew_vec2 heading =
        v2_add_scaled(against_friction, out, -inertia * round_speed * round_speed / max_f(distance, radius));
    heading = v2_add_scaled(heading, v2_sub(wanted, body->velocity),
                            max_f(inertia / CIRCLE_RESPONSE_TIME - 1.0f, cockpit.gait->top_speed > 0.0f ? 0.0f : 1.0f));
    cockpit.state->waypoint = v2_add_scaled(body->position, v2_unit(wanted), WAYPOINT_HOLDS * hold_travel(&cockpit));
    return ew_press_along(&cockpit, v2_sub(heading, cockpit.gait->belt), CIRCLE_SLACK, hold_travel(&cockpit));
}
