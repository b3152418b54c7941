/* A run of presses that is found by trying them with the real step, and so allows for walls, bounces and terrain. */
#ifndef EW_MOTION_PRESS_RUN_H
#define EW_MOTION_PRESS_RUN_H

#include "motion/ways.h"

enum { EW_RUN_PRESSES = 12 };

/* A press is packed in 16 bits: from the lowest, its ticks, its direction and how gentle it is. */
enum { EW_RUN_MOST_TICKS = 0x3ff, EW_RUN_DIR_SHIFT = 10, EW_RUN_GENTLENESS_SHIFT = 14 };

/* It ends at the first press of no ticks. */
typedef struct ew_press_run {
    uint16_t presses[EW_RUN_PRESSES];
} ew_press_run;

static inline int packed_press_ticks(uint16_t press) { return press & EW_RUN_MOST_TICKS; }

static inline ew_dir packed_press_dir(uint16_t press)
{
    return (ew_dir)min_i(press >> EW_RUN_DIR_SHIFT & 0xf, EW_DIR_NONE);
}

/* Each degree of gentleness quarters it. */
static inline uint8_t packed_press_strength(uint16_t press)
{
    return (uint8_t)(UINT8_MAX >> 2 * (press >> EW_RUN_GENTLENESS_SHIFT));
}

static inline bool run_is_over(const ew_press_run *run) { return packed_press_ticks(run->presses[0]) == 0; }

/* What the asker makes of where a run has left the body. */
typedef struct ew_prospect {
    float way;    /* px by which it seems to fall short, to guide the search; FLT_MAX if it must not be there */
    bool will_do; /* the run may end here */
    int ticks;    /* that the asker rehearsed to tell */
} ew_prospect;

typedef struct ew_run_request {
    const ew_body *body; /* with no push */
    const ew_feel *feel;
    const ew_level *level;
    /* `stopped` is the body where it would slide to, past walls and into links. */
    ew_prospect (*judge)(const void *asker, const ew_body *body, const ew_body *stopped);
    const void *asker;
    bool stops;   /* the run is to end at rest */
    int failures; /* at this place so far. The more there are, the longer and the more finely it may search */
    ew_random *random;
} ew_run_request;

/* A short run after which the body will do, or the first presses of it. It is empty if none is found. */
ew_press_run ew_find_press_run(const ew_run_request *request);

/* Takes off the ticks that have been pressed. */
void ew_press_run_advance(ew_press_run *run, int32_t ticks);

#endif
