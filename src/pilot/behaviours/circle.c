/* Going round a target. */
#include "pilot/behaviours/behaviours.h"
#include "pilot/steer.h"

/* It makes up an error in its distance over about this share of the radius, or of a hold's travel if that is more. */
#define CIRCLE_EASING 0.5f

/* It answers an error in its velocity over about this many s. */
#define CIRCLE_RESPONSE_TIME 0.25f

/* From further than so many radii it finds its way round walls to the target. */
#define SEEKING_RADII 1.5f

/* On a wider circle than this makes, a body with no top speed goes no faster. */
#define LEAST_TIGHTNESS 0.25f

/* It asks for at most so many times its full thrust along the circle. */
#define MOST_ALONG 1.7f

#define LAP_RADII 6.28f

/* How a body's thrust is shared on a circle, in shares of its running speed. */
typedef struct circling_effort {
    float speed;   /* that it can keep up */
    float forward; /* thrust for each px/s of that: what is left once it is held on the circle */
} circling_effort;

static circling_effort effort_on_circle(const ew_pilot_context *context, float radius, float inertia)
{
    float tightness = max_f(running_speed(context) * inertia / radius, LEAST_TIGHTNESS);
    if (context->gait->top_speed == 0.0f) {
        /* Nearly all its thrust holds it on the circle. */
        return (circling_effort){0.94f / sqrtf(tightness), 0.0f};
    }
    if (runs_at_cap(context->gait)) {
        /* It needs no thrust to keep its speed, and what it has to spare is lost on the cap. */
        return (circling_effort){min_f(1.0f / sqrtf(tightness), 1.0f),
                                 sqrtf(max_f(1.0f - tightness * tightness, 0.0f))};
    }
    /* Against friction, s^2 + (s^2 * tightness)^2 = 1. */
    float speed = sqrtf(2.0f / (1.0f + sqrtf(1.0f + 4.0f * tightness * tightness)));
    return (circling_effort){speed, 1.0f};
}

/* The thrust that brings the body's velocity to one that goes round the target and eases onto the circle. */
static ew_vec2 circling_heading(const ew_pilot_context *context, const ew_target *target, float radius, bool clockwise)
{
    const ew_body *body = context->body;
    ew_vec2 offset = v2_sub(body->position, target->position);
    float distance = v2_length(offset);
    ew_vec2 out = distance > 0.0f ? v2_unit(offset) : dir_vector(EW_DIR_E);
    ew_vec2 round = clockwise ? v2(-out.y, out.x) : v2(out.y, -out.x);
    ew_vec2 relative = v2_sub(body->velocity, target->velocity);
    float inertia = ew_inertia_time(context->feel, context->gait, v2(running_speed(context), 0.0f));
    float easing = max_f(CIRCLE_EASING * radius, hold_travel(context) + v2_length(relative) * inertia);
    ew_vec2 way = v2_unit(v2_add_scaled(round, out, (radius - distance) / easing));

    circling_effort effort = effort_on_circle(context, radius, inertia);
    float speed = effort.speed * running_speed(context);
    ew_vec2 wanted = ew_velocity_relative_to(v2_scale(target->velocity, effort.speed), way, speed);
    wanted = v2_sub(v2_add_scaled(wanted, target->velocity, 1.0f - effort.speed), context->gait->belt);

    float round_speed = v2_dot(relative, round);
    ew_vec2 inward = v2_scale(out, -inertia * round_speed * round_speed / max_f(distance, radius));
    float response = max_f(inertia / CIRCLE_RESPONSE_TIME - effort.forward, 1.0f - effort.forward);
    ew_vec2 thrust =
        v2_add_scaled(v2_add_scaled(inward, wanted, effort.forward), v2_sub(wanted, body->velocity), response);

    /* A start or a turn back would ask for more, and drown the part that keeps it on the circle. */
    float most = MOST_ALONG * running_speed(context);
    float along = v2_dot(thrust, round);
    return v2_add_scaled(thrust, round, clamp_f(along, -most, most) - along);
}

/* Whether a body that runs round a target must brake now, to stop short of a wall that cuts its circle. */
static bool nears_wall(const ew_pilot_context *context, const ew_target *target, bool clockwise)
{
    const ew_body *body = context->body;
    ew_vec2 out = v2_sub(body->position, target->position);
    ew_vec2 round = clockwise ? v2(-out.y, out.x) : v2(out.y, -out.x);
    float speed = v2_dot(v2_sub(body->velocity, target->velocity), v2_unit(round));
    float slide = speed * inertia_now(context);
    if (!context->level || slide <= 0.0f) {
        return false;
    }
    ew_vec2 ahead = v2_unit(v2_add_scaled(out, v2_unit(round), slide + speed * hold_time(context->feel)));
    return !ew_is_clear_between(context, body->position, v2_add_scaled(target->position, ahead, v2_length(out)));
}

/* The memory's ticks are those for which it goes backwards, and its choice says that it is looking for its target. */
static void turn_back(const ew_pilot_context *context, float radius)
{
    ew_memory *memory = &context->state->memory;
    float lap_time = LAP_RADII * radius / running_speed(context);
    memory->ticks = memory->ticks > 0 ? 0 : ticks_in(context->feel, lap_time);
    memory->choice = true;
}

/* Where a wall cuts the circle, it stops and goes back, for a lap at most. If the wall also hides the target, it goes
 * to look for it. */
ew_intent ew_behave_circle(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    const ew_body *body = context->body;
    const ew_mover *mover = context->mover;
    ew_memory *memory = &context->state->memory;
    ew_target target = ew_watch_target(context, targets->target);
    float radius = clamp_f(goal->radius, feel_px(context->feel, 1.0f), EW_MAX_COORDINATE);
    if (mover->intent.kind == EW_INTENT_RUN && mover_is_holding(context)) {
        return mover->intent;
    }
    if (mover->intent.kind == EW_INTENT_RUN &&
        (mover_has_stopped(mover) ||
         (!mover->intent.has_target && nears_wall(context, &target, goal->clockwise != (memory->ticks > 0))))) {
        turn_back(context, radius);
    }
    memory->choice =
        memory->choice && ew_level_cast_ray(context->level, body->position, target.position, body->mask, NULL);
    ew_vec2 heading = circling_heading(context, &target, radius, goal->clockwise != (memory->ticks > 0));
    ew_intent intent = intent_run(heading, hold_travel(context));
    intent.has_target = memory->choice || v2_distance(body->position, target.position) > SEEKING_RADII * radius;
    intent.target = intent.has_target ? target : intent.target;
    return intent;
}
