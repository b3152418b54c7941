/* The earliest tick at which a body can be where a target is. */
#ifndef EW_MOTION_MEETING_H
#define EW_MOTION_MEETING_H

#include "motion/forecast.h"
#include "motion/ways.h"

/* A body after a target, in an open field. */
typedef struct ew_pursuit {
    const ew_feel *feel;
    const ew_gait *gait;
    ew_motion motion;
    ew_target target;
    float within; /* px */
} ew_pursuit;

/* The best that the body can do by some tick. */
typedef struct ew_attempt {
    int ticks;
    float miss;    /* px by which it is still not within reach; 0 or less is a meeting */
    ew_vec2 point; /* px: where the target then is */
    ew_vec2 drift; /* px: where the body's present motion carries it by then */
    ew_vec2 way;   /* px that thrust must add to that */
} ew_attempt;

ew_attempt ew_attempt_at(const ew_pursuit *pursuit, int ticks);

/* The first attempt that meets or, if none does, the one that misses by least. */
ew_attempt ew_first_meeting(const ew_pursuit *pursuit);

/* The px that thrust from now, for so many ticks, adds by the time of an attempt. */
float ew_thrust_worth(const ew_pursuit *pursuit, const ew_attempt *attempt, int ticks);

/* The direction on the other side of `way` from `dir`. */
ew_dir ew_other_leg(const ew_feel *feel, ew_vec2 way, ew_dir dir);

/* How many px of `way` fall to a thrust along `dir`; negative if it is neither of its legs. */
float ew_leg_length(const ew_feel *feel, ew_vec2 way, ew_dir dir);

/* For drawing: where the held direction gives way to the other leg to a point, inertia aside. False if it does not. */
bool ew_intercept_corner(const ew_body *body, const ew_feel *feel, ew_vec2 point, ew_vec2 *corner);

#endif
