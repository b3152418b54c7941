/* What the behaviours other than goto remember from tick to tick. */
#ifndef EW_PILOT_PURSUIT_H
#define EW_PILOT_PURSUIT_H

#include "base/bytes.h"

/* Bits of ew_pursuit.flags. */
enum {
    EW_PURSUIT_HAS_SEEN = 1 << 0,   /* seen_position and seen_velocity are set */
    EW_PURSUIT_HAS_MET = 1 << 1,    /* a chaser has reached its target, and now stays with it */
    EW_PURSUIT_TRAVELLING = 1 << 2, /* ew_travel_to has the pad */
    EW_PURSUIT_BRAKING = 1 << 3,    /* it is stopping a body that has no friction */
    EW_PURSUIT_SEEKING = 1 << 4     /* a circle or a mix has left the pad to a route */
};

/* Zeroed whenever the pilot changes behaviour. Any finite values are safe to run on. */
typedef struct ew_pursuit {
    ew_vec2 seen_position, seen_velocity; /* px and px/s: what it believes of its target */
    ew_vec2 seen_course;                  /* px/s: the target's velocity when it last turned */
    ew_vec2 resting_place;                /* px: where it is travelling to */
    uint32_t next_waypoint;               /* of a patrol */
    uint16_t late_ticks;                  /* since the target did something that it has not yet seen */
    uint16_t wary_ticks;                  /* for which it still expects the target to turn again */
    uint16_t sure_ticks;                  /* for which `pressed` stands without another thought */
    uint16_t whim_ticks; /* for which a passing choice lasts: a stroll, an error, a refuge, a lap backwards */
    uint16_t error;      /* a drifter's, from the most to the left at 0 to the most to the right */
    uint8_t late_turns;  /* and other signs that a run at a point is not getting there */
    uint8_t pressed;     /* the ew_dir that it asked for last */
    uint8_t flags;
} ew_pursuit;

void ew_pursuit_save(const ew_pursuit *pursuit, ew_writer *writer);
void ew_pursuit_read(ew_pursuit *pursuit, ew_reader *reader);

#endif
