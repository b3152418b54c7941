/* Looking ahead many ticks at a time, with the coefficients of the feel. */
#ifndef EW_MOTION_FORECAST_H
#define EW_MOTION_FORECAST_H

#include "motion/physics.h"

/* In this many inertia times, 95% of a change of velocity is over. */
#define EW_SETTLING_INERTIAS 3.0f

/* Bounds the work of trying any one press or turn with the real step. */
enum { EW_MOST_REHEARSED_TICKS = 600 };

static inline bool runs_at_cap(const ew_gait *gait) { return gait->cap > 0.0f && gait->top_speed == gait->cap; }

/* Whether a body that is let go slides on beyond the point that is steered: see ew_inertia_time. */
static inline bool slides_past_steered_point(const ew_gait *gait)
{
    return gait->coasting.decay == 1.0f || gait->coasting.decay > gait->driven.decay || runs_at_cap(gait);
}

/* The coefficients of several ticks taken as one. */
typedef struct ew_stride {
    const ew_feel *feel;
    const ew_gait *gait;
    float time; /* s */
    float gain; /* px/s added by thrust */
    ew_drag driven, coasting, push;
} ew_stride;

ew_stride ew_stride_of(const ew_feel *feel, const ew_gait *gait, int ticks);

/* The motion after a stride in an open field with this direction held, or EW_DIR_NONE. */
ew_motion ew_after_stride(const ew_stride *stride, ew_motion motion, ew_dir dir);

/* Where a body can be at some time to come. */
typedef struct ew_spread {
    ew_vec2 centre; /* px: where its present motion carries it */
    float radius;   /* px: how far from there a thrust of 1, held all the while, takes it */
} ew_spread;

ew_spread ew_spread_after(const ew_feel *feel, const ew_gait *gait, const ew_motion *motion, int ticks);

/* The top speed in px/s or, if there is none, the speed that a pilot takes for running. */
float ew_running_speed(const ew_feel *feel, const ew_gait *gait);

/* The s by which a body's velocity trails its input. The point that is this far ahead of the body,
 * by its velocity, answers the pad at once: it is the one to steer. */
float ew_inertia_time(const ew_feel *feel, const ew_gait *gait, ew_vec2 velocity);

/* The s that a body needs to reach its running speed, or to lose it, whichever is longer. */
float ew_settling_time(const ew_feel *feel, const ew_gait *gait);

/* The least distance, in px, that a body can be sure to stop within: it cannot stop between two ticks. */
float ew_least_within(const ew_feel *feel, const ew_gait *gait);

/* The direction that stops a velocity, given the one that has been braking it. It is EW_DIR_NONE unless there is no
 * friction. */
ew_dir ew_stopping_dir(const ew_feel *feel, const ew_gait *gait, ew_vec2 velocity, ew_dir braking);

/* The friction of a target that coasts for so many s of its velocity. */
float ew_friction_for_reach(float seconds);

/* Where a target will be in so many s, in px. */
ew_vec2 ew_target_after(const ew_target *target, float seconds);

/* The velocity of so many px/s that moves a body along the unit vector `way`, as seen from something that itself
 * moves at `carried`. */
ew_vec2 ew_velocity_relative_to(ew_vec2 carried, ew_vec2 way, float speed);

#endif
