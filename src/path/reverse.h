/* Turning round what a search from the start has found, so that it is what one from the goal would have. Every step
 * must cost the same both ways. */
#ifndef EW_PATH_REVERSE_H
#define EW_PATH_REVERSE_H

#include "path/notes.h"

typedef struct ew_reversal {
    ew_place at;    /* where the walk has got to; EW_NO_PLACE once it is done */
    uint64_t steps; /* of work done */
} ew_reversal;

/* The notes cover every row, and their `dirs` hold every cheapest route from the goal to the start. */
void ew_reversal_start(ew_reversal *reversal, ew_notes *notes, ew_place start, ew_place goal);

/* Goes on until they lead from the start to the goal, or `steps` reaches `limit`. True for the first. */
bool ew_reversal_advance(ew_reversal *reversal, ew_notes *notes, const ew_lattice *lattice, uint64_t limit);

#endif
