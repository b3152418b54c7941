/* Lucky Shot's enemies: full thrust all the time, and a rule for its angle. */
#include "pilot/behaviours/behaviours.h"

/* The most error of each, and the most that a dodger turns from a bullet, in degrees. */
#define DRIFT_ERROR 90.0f
#define DODGE_ERROR 65.0f
#define DODGE_TURN 90.0f

/* An error lasts from so many s to so many: long enough to show as a curve under inertia. */
#define SHORTEST_ERROR 0.3f
#define LONGEST_ERROR 0.8f

/* A bullet is near within this many px or, if it is fast, this many s of its flight. */
#define BULLET_RANGE 96.0f
#define BULLET_WARNING_TIME 0.6f

/* The present error, as a share of the most, from -1 to 1. */
static float random_error(const ew_pilot_context *context)
{
    ew_memory *memory = &context->state->memory;
    if (memory->ticks == 0) {
        memory->choice = (uint16_t)ew_random_next(&context->state->random);
        float seconds = ew_random_range(&context->state->random, SHORTEST_ERROR, LONGEST_ERROR);
        memory->ticks = (uint16_t)max_i(ticks_in(context->feel, seconds), 1);
    }
    return 2.0f * (float)memory->choice / UINT16_MAX - 1.0f;
}

/* How near the most pressing bullet is, from 0 to 1; negative if the way out of its path is
 * anticlockwise of `way`. One that has passed does not count. */
static float bullet_alarm(const ew_pilot_context *context, ew_vec2 way, const ew_target *bullets, int count)
{
    float alarm = 0.0f;
    for (int i = 0; bullets && i < count; i++) {
        ew_target bullet = glimpse_target(context, bullets[i]);
        ew_vec2 away = v2_sub(context->body->position, bullet.position);
        float range = max_f(feel_px(context->feel, BULLET_RANGE), BULLET_WARNING_TIME * v2_length(bullet.velocity));
        float nearness = 1.0f - v2_length(away) / range;
        if (nearness > fabsf(alarm) && v2_dot(away, bullet.velocity) >= 0.0f) {
            ew_vec2 flight = v2_unit(bullet.velocity);
            ew_vec2 off_its_path = v2_add_scaled(away, flight, -v2_dot(away, flight));
            alarm = v2_cross(way, off_its_path) >= 0.0f ? nearness : -nearness;
        }
    }
    return alarm;
}

static ew_intent stray_towards(const ew_pilot_context *context, const ew_targets *targets, float most_error,
                               int bullets)
{
    ew_target target = ew_watch_target(context, targets->target);
    float error = most_error * random_error(context);
    ew_intent intent =
        with_arrival(context, intent_about(EW_INTENT_RUN, target, within_or(context, EW_MEETING_WITHIN)));
    ew_vec2 way = v2_sub(target.position, context->body->position);
    const ew_intent *last = &context->mover->intent;
    if (last->kind == EW_INTENT_RUN && mover_is_holding(context)) {
        intent.heading = last->heading;
        intent.look = last->look;
        return intent;
    }
    /* The turn takes the error's place, and wholly by halfway, or the error could undo it. */
    float alarm = bullet_alarm(context, way, targets->threats, bullets);
    float urgency = min_f(2.0f * fabsf(alarm), 1.0f);
    ew_angle turn = ew_angle_from_degrees(error * (1.0f - urgency) + DODGE_TURN * alarm);
    intent.heading = ew_angle_vector((ew_angle)(ew_angle_of(way) + turn));
    intent.look = min_f(hold_travel(context), 0.5f * v2_length(way));
    if (!ew_has_room(context, intent.heading, intent.look)) {
        intent.heading = v2_unit(way);
        intent.look = 0.0f;
    }
    if (context->gait->top_speed == 0.0f) {
        /* With nothing to limit its speed, it would swing ever wider of the target. */
        float running = running_speed(context);
        intent.heading = v2_sub(v2_scale(intent.heading, running), context->body->velocity);
    }
    return intent;
}

ew_intent ew_behave_drift(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)goal;
    return stray_towards(context, targets, DRIFT_ERROR, 0);
}

ew_intent ew_behave_dodge(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)goal;
    return stray_towards(context, targets, DODGE_ERROR, targets->threat_count);
}
