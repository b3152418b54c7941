/* Sums of the physics over many ticks. They are exact under friction alone, and close under a cap. */
#include "motion/forecast.h"

#include "motion/action.h"
#include "motion/ways.h"

/* A target's friction is a share per step, and there are this many steps in a second. */
#define FRICTION_STEPS_PER_SECOND 60.0f

/* Under this loss of speed, the sums for friction drown in rounding, and those for none are nearer. */
#define SLIGHT_LOSS 0.002f

/* With no top speed, running is the speed that this many s of thrust give. */
#define RUN_UP_TIME 0.5f

/* After something too fast to gain on, a body still leans the right way, by this share of its speed. */
#define LEAST_LEAN 0.25f

/* Far from the origin, floats are about this many px apart. */
#define FINEST_WITHIN 0.02f

static ew_drag drag_over(const ew_drag *drag, float tick_time, int ticks)
{
    float decay = power_of(drag->decay, ticks);
    float lag = 1.0f - decay < SLIGHT_LOSS ? drag->lag - 0.5f * tick_time * (float)(ticks - 1)
                                           : tick_time * (float)ticks * decay / (1.0f - decay) - drag->reach;
    return (ew_drag){.decay = decay, .lag = lag};
}

ew_stride ew_stride_of(const ew_feel *feel, const ew_gait *gait, int ticks)
{
    float tick_time = feel->internal.tick_time;
    ew_stride stride = {
        .feel = feel,
        .gait = gait,
        .time = tick_time * (float)ticks,
        .driven = drag_over(&gait->driven, tick_time, ticks),
        .coasting = drag_over(&gait->coasting, tick_time, ticks),
        .push = drag_over(&feel->internal.push, tick_time, ticks),
    };
    float loss = 1.0f - stride.driven.decay;
    stride.gain = loss < SLIGHT_LOSS ? gait->gain * (float)ticks : gait->terminal * loss;
    return stride;
}

static ew_vec2 stride_travel(const ew_stride *stride, const ew_drag *drag, ew_vec2 before, ew_vec2 after)
{
    return v2_add_scaled(v2_scale(after, stride->time), v2_sub(after, before), drag->lag);
}

ew_motion ew_after_stride(const ew_stride *stride, ew_motion motion, ew_dir dir)
{
    const ew_drag *drag = dir == EW_DIR_NONE ? &stride->coasting : &stride->driven;
    ew_vec2 velocity =
        v2_add_scaled(v2_scale(motion.velocity, drag->decay), thrust_of_dir(stride->feel, dir), stride->gain);
    if (stride->gait->cap > 0.0f) {
        velocity = cap_velocity(stride->feel, stride->gait->cap, velocity);
    }
    ew_vec2 push = v2_scale(motion.push, stride->push.decay);
    ew_vec2 travel = v2_add(stride_travel(stride, drag, motion.velocity, velocity),
                            stride_travel(stride, &stride->push, motion.push, push));
    return (ew_motion){v2_add(motion.position, v2_add_scaled(travel, stride->gait->belt, stride->time)), velocity,
                       push};
}

/* The s that thrust takes to change the velocity by so many px/s, beyond the first tick. */
static float thrust_time(const ew_feel *feel, const ew_gait *gait, float change)
{
    return gait->gain > 0.0f ? feel->internal.tick_time * max_f(change / gait->gain - 1.0f, 0.0f) : 0.0f;
}

ew_spread ew_spread_after(const ew_feel *feel, const ew_gait *gait, const ew_motion *motion, int ticks)
{
    float time = feel->internal.tick_time * (float)ticks;
    float carried_time = time;
    float radius;
    float loss = 1.0f - power_of(gait->driven.decay, ticks);
    if (runs_at_cap(gait)) {
        /* The old velocity gives way evenly to the new one: exact from rest, straight on and straight back. */
        float ramp = thrust_time(feel, gait, gait->cap + v2_length(motion->velocity));
        carried_time = time < ramp ? time - 0.5f * time * time / ramp : 0.5f * ramp;
        radius = gait->cap * (time - carried_time);
    } else if (loss < SLIGHT_LOSS) {
        radius = gait->gain * (float)ticks * (0.5f * (time + feel->internal.tick_time) + gait->driven.lag);
    } else {
        carried_time = gait->driven.reach * loss;
        radius = gait->terminal * max_f(time - carried_time, 0.0f);
    }
    ew_vec2 centre = v2_add_scaled(v2_add_scaled(motion->position, motion->velocity, carried_time), gait->belt, time);
    if (!v2_is_zero(motion->push)) {
        const ew_drag *push = &feel->internal.push;
        centre = v2_add_scaled(centre, motion->push, push->reach * (1.0f - power_of(push->decay, ticks)));
    }
    return (ew_spread){centre, radius};
}

float ew_running_speed(const ew_feel *feel, const ew_gait *gait)
{
    return gait->top_speed > 0.0f ? gait->top_speed : gait->gain * feel->def.rate * RUN_UP_TIME;
}

float ew_inertia_time(const ew_feel *feel, const ew_gait *gait, ew_vec2 velocity)
{
    if (gait->top_speed == 0.0f) {
        return thrust_time(feel, gait, 0.5f * (ew_running_speed(feel, gait) + v2_length(velocity)));
    }
    return runs_at_cap(gait) ? thrust_time(feel, gait, gait->cap) : gait->driven.reach;
}

float ew_settling_time(const ew_feel *feel, const ew_gait *gait)
{
    ew_vec2 running = v2(ew_running_speed(feel, gait), 0.0f);
    return EW_SETTLING_INERTIAS * max_f(ew_inertia_time(feel, gait, running), gait->coasting.reach);
}

float ew_least_within(const ew_feel *feel, const ew_gait *gait)
{
    float speed = max_f(gait_on(feel, 0)->top_speed, gait->top_speed);
    /* With no top speed, the shortest move is a tick of thrust and a tick of braking. */
    return max_f((speed > 0.0f ? speed : gait->gain) * feel->internal.tick_time, feel_px(feel, FINEST_WITHIN));
}

ew_dir ew_stopping_dir(const ew_feel *feel, const ew_gait *gait, ew_vec2 velocity, ew_dir braking)
{
    if (gait->coasting.decay < 1.0f || gait->gain == 0.0f || v2_length(velocity) < gait->rest_speed) {
        return EW_DIR_NONE;
    }
    bool still_slows =
        v2_dot(velocity, dir_vector(braking)) < -0.5f * gait->gain * v2_length(thrust_of_dir(feel, braking));
    return still_slows ? braking : nearest_allowed_dir(feel, v2_scale(velocity, -1.0f));
}

float ew_friction_for_reach(float seconds) { return 1.0f / (1.0f + FRICTION_STEPS_PER_SECOND * seconds); }

ew_target ew_target_of(const ew_body *body, const ew_feel *feel)
{
    const ew_internal_body *state = &body->internal;
    ew_gait scratch;
    const ew_drag *coasting = &scaled_gait_on(feel, 0, state, &scratch)->coasting;
    bool is_driven = body->input.strength > 0 && speed_scale_of(state) > 0.0f;
    ew_target target = {.position = body->position, .velocity = ew_body_total_velocity(body)};
    if (state->action == EW_ACTION_DASH || (state->action != EW_ACTION_NONE && !is_driven)) {
        /* The friction that would stop it where its action ends. */
        target.friction = ew_friction_for_reach(ew_body_action_time(body, feel));
    } else if (!is_driven && coasting->decay < 1.0f) {
        /* A knock-back fades at its own rate: the larger of the two speeds has the say. */
        bool pushed = v2_length_squared(body->push) > v2_length_squared(body->velocity);
        target.friction = ew_friction_for_reach(pushed ? feel->internal.push.reach : coasting->reach);
    }
    return target;
}

ew_vec2 ew_target_after(const ew_target *target, float seconds)
{
    float friction = clamp_f(target->friction, 0.0f, 1.0f);
    float steps = seconds * FRICTION_STEPS_PER_SECOND;
    if (friction * steps >= SLIGHT_LOSS) {
        int whole = floor_to_int(steps);
        float kept = power_of(1.0f - friction, whole) * (1.0f - friction * min_f(steps - (float)whole, 1.0f));
        seconds = (1.0f - kept) * (1.0f - friction) / (friction * FRICTION_STEPS_PER_SECOND);
    }
    return v2_add_scaled(target->position, target->velocity, seconds);
}

ew_vec2 ew_velocity_relative_to(ew_vec2 carried, ew_vec2 way, float speed)
{
    float across = v2_cross(way, carried);
    float along = sqrtf(max_f(speed * speed - across * across, 0.0f)) - v2_dot(way, carried);
    return v2_add_scaled(carried, way, max_f(along, LEAST_LEAN * speed));
}
