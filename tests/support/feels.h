/* Feels for tests, made in one line. */
#ifndef TESTS_SUPPORT_FEELS_H
#define TESTS_SUPPORT_FEELS_H

#include "support/check.h"

static inline ew_feel feel_from(ew_feel_def def)
{
    ew_feel feel;
    assert_ok(ew_feel_init(&feel, &def, NULL));
    return feel;
}

static inline ew_feel_def article_def(float accel, float friction)
{
    ew_feel_def def = ew_feel_def_default();
    def.accel = accel;
    def.friction = friction;
    return def;
}

static inline ew_feel_def timed_def(float speed, float start_time, float stop_time)
{
    ew_feel_def def = ew_feel_def_default();
    def.speed = speed;
    def.start_time = start_time;
    def.stop_time = stop_time;
    return def;
}

/* 120 px/s under this friction. */
static inline ew_feel friction_feel(float friction) { return feel_from(article_def(2.0f * friction, friction)); }

static inline ew_feel instant_feel(float speed) { return feel_from(timed_def(speed, 0.0f, EW_AUTO)); }

#endif
