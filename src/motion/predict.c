#include "motion/predict.h"

/* Under a cap, a velocity has settled once a tick changes it by less than this share of the thrust. */
#define SETTLED_SHARE_OF_GAIN 1.0e-4f

/* The sum of a geometric series loses too much in floats when there is little friction. */
static double power_in_doubles(double base, int exponent)
{
    double result = 1.0;
    for (; exponent > 0; exponent >>= 1) {
        if (base < 1.0e-9) {
            return 0.0;
        }
        /* Exactly `base` or 1, with no branch to mispredict. */
        double bit = exponent & 1;
        result *= bit * base + (1.0 - bit);
        base *= base;
    }
    return result;
}

/* The step's recurrence in closed form. Without a cap it is linear in the velocity and the thrust. */
static ew_motion hold_uncapped(const ew_feel *feel, const ew_gait *gait, ew_vec2 thrust, int ticks, ew_motion motion)
{
    double decay = (double)gait->driven.decay;
    double kept = 1.0;                            /* share of the first velocity that is left */
    double kept_sum = ticks;                      /* its sum over the ticks */
    double gained = (double)gait->gain * ticks;   /* px/s from the thrust */
    double gained_sum = gained * (ticks + 1) / 2; /* its sum over the ticks */
    if (decay < 1.0) {
        kept = power_in_doubles(decay, ticks);
        kept_sum = decay * (1.0 - kept) / (1.0 - decay);
        gained = (double)gait->terminal * (1.0 - kept);
        gained_sum = (double)gait->terminal * (ticks - kept_sum);
    }
    double tick_time = (double)feel->internal.tick_time;
    double lag = (double)gait->driven.lag;
    ew_vec2 carried = v2_scale(motion.velocity, (float)(kept_sum * tick_time + (kept - 1.0) * lag));
    motion.position =
        v2_add(motion.position, v2_add_scaled(carried, thrust, (float)(gained_sum * tick_time + gained * lag)));
    motion.velocity = v2_add_scaled(v2_scale(motion.velocity, (float)kept), thrust, (float)gained);
    return motion;
}

/* A cap has no closed form, so this steps until the velocity settles and then jumps. */
static void hold_capped(const ew_feel *feel, const ew_gait *gait, ew_vec2 thrust, int ticks, ew_motion *motion)
{
    float settled = SETTLED_SHARE_OF_GAIN * gait->gain;
    ew_vec2 travel = v2(0.0f, 0.0f);
    while (ticks > 0) {
        ew_vec2 before = motion->velocity;
        travel = v2_add(travel, drive_velocity(feel, gait, thrust, &motion->velocity));
        ticks--;
        if (v2_length_squared(v2_sub(motion->velocity, before)) <= settled * settled) {
            break;
        }
    }
    travel = v2_add_scaled(travel, motion->velocity, (float)ticks * feel->internal.tick_time);
    motion->position = v2_add(motion->position, travel);
}

static bool is_under_cap(const ew_feel *feel, const ew_gait *gait, ew_vec2 velocity)
{
    return gait->cap == 0.0f || v2_equal(cap_velocity(feel, gait->cap, velocity), velocity);
}

void ew_predict_hold(const ew_feel *feel, const ew_gait *gait, ew_dir dir, int ticks, ew_motion *motion)
{
    if (ticks <= 0) {
        return;
    }
    ew_vec2 thrust = thrust_of_dir(feel, dir);
    ew_motion uncapped = hold_uncapped(feel, gait, thrust, ticks, *motion);
    /* The velocity moves in a straight line, so if both ends are under the cap, all of it is. */
    if (is_under_cap(feel, gait, motion->velocity) && is_under_cap(feel, gait, uncapped.velocity)) {
        *motion = uncapped;
    } else {
        hold_capped(feel, gait, thrust, ticks, motion);
    }
}

float ew_predict_braking_ticks(const ew_gait *gait, float speed, float thrust)
{
    if (speed <= 0.0f || gait->gain == 0.0f) {
        return 0.0f;
    }
    if (gait->driven.decay == 1.0f) {
        return speed / (gait->gain * thrust);
    }
    return gait->driven.fade_ticks * (float)ew_log(1.0 + (double)(speed / (gait->terminal * thrust)));
}
