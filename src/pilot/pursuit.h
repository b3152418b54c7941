/* What the behaviours other than goto remember from tick to tick. */
#ifndef EW_PILOT_PURSUIT_H
#define EW_PILOT_PURSUIT_H

#include "base/bytes.h"

/* Zeroed whenever the pilot changes behaviour. */
typedef struct ew_pursuit {
    ew_vec2 point;  /* px */
    uint32_t index; /* of a patrol's next waypoint */
    uint32_t ticks; /* until the next random choice */
} ew_pursuit;

void ew_pursuit_save(const ew_pursuit *pursuit, ew_writer *writer);
void ew_pursuit_read(ew_pursuit *pursuit, ew_reader *reader);

#endif
