/* The fixed-step clock. */
#include "eightway/motion.h"

#include "base/error.h"
#include "base/maths.h"

/* A tick that is due but for this share of a tick runs now. Otherwise rounding would make frames of
 * exactly one tick run none and then two. */
#define TICK_ALLOWANCE 1.0e-4

ew_clock_def ew_clock_def_default(void) { return (ew_clock_def){.rate = 60.0f, .max_frame_time = 0.25f}; }

ew_result ew_clock_init(ew_clock *clock, const ew_clock_def *def, ew_error *error)
{
    ew_clock_def chosen = def ? *def : ew_clock_def_default();
    if (!ew_check_rate(error, chosen.rate) ||
        !ew_check_range(error, "max_frame_time", chosen.max_frame_time, 0.001f, 3600.0f)) {
        return EW_ERROR_INVALID;
    }
    *clock = (ew_clock){.def = chosen};
    return EW_OK;
}

int ew_clock_advance(ew_clock *clock, double seconds)
{
    /* A timer that runs backwards, or gives NaN, stops the game for a frame and no more. */
    if (seconds > 0.0) {
        double longest = (double)clock->def.max_frame_time;
        clock->internal.ticks_due += (seconds < longest ? seconds : longest) * (double)clock->def.rate;
    }
    int ticks = (int)(clock->internal.ticks_due + TICK_ALLOWANCE);
    clock->internal.ticks_due -= ticks;
    return ticks;
}

float ew_clock_blend(const ew_clock *clock) { return clamp_f((float)clock->internal.ticks_due, 0.0f, 1.0f); }
