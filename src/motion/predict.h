/* Many ticks of the physics at once, for pilots to plan with. */
#ifndef EW_MOTION_PREDICT_H
#define EW_MOTION_PREDICT_H

#include "motion/physics.h"

/* Holds a direction for so many ticks in an open field. Pushes and belts are left out. */
void ew_predict_hold(const ew_feel *feel, const ew_gait *gait, ew_dir dir, int ticks, ew_motion *motion);

/* How many ticks of thrust against it bring a speed to zero, in px/s. `thrust` is as thrust_of gives it. */
float ew_predict_braking_ticks(const ew_gait *gait, float speed, float thrust);

#endif
