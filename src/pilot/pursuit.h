/* What the behaviours other than goto remember from tick to tick. */
#ifndef EW_PILOT_PURSUIT_H
#define EW_PILOT_PURSUIT_H

#include "eightway/base.h"

/* Zeroed whenever the pilot changes behaviour. */
typedef struct ew_pursuit {
    ew_vec2 seen_velocity; /* px/s */
} ew_pursuit;

#endif
