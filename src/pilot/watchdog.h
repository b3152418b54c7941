/* The mover's one measure of progress, the way still to go, and the watch that it keeps on it. */
#ifndef EW_PILOT_WATCHDOG_H
#define EW_PILOT_WATCHDOG_H

#include "motion/physics.h"

/* All zeros has seen nothing yet. */
typedef struct ew_watchdog {
    float record;        /* px: the least way that there has been */
    float mark;          /* px: the least since the last stall */
    uint16_t idle_ticks; /* since `mark` last fell */
    uint8_t stalls;      /* since `record` last fell */
    bool is_watching;
} ew_watchdog;

/* The ticks for which a body may get nowhere before it has stalled. */
int ew_patience_ticks(const ew_feel *feel, const ew_gait *gait);

/* Takes note of the px still to go. Returns whether that is a new record. */
bool ew_watchdog_note(ew_watchdog *watchdog, float way, const ew_feel *feel, const ew_gait *gait);

/* Whether it has stalled and made no progress since, or would find that it has if it took note of this way. */
bool ew_watchdog_has_stalled(ew_watchdog watchdog, float way, const ew_feel *feel, const ew_gait *gait);

/* Counts a stall, and judges the next try from where the body is now. */
static inline void watchdog_count_stall(ew_watchdog *watchdog, float way)
{
    watchdog->stalls = (uint8_t)min_i(watchdog->stalls + 1, UINT8_MAX);
    watchdog->mark = way;
    watchdog->idle_ticks = 0;
}

/* Allows for so many px more to go that are not the body's doing, as when its goal has moved. */
static inline void watchdog_shift(ew_watchdog *watchdog, float by)
{
    if (watchdog->is_watching) {
        watchdog->record += by;
        watchdog->mark += by;
    }
}

#endif
