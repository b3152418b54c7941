/* Turning round what a crawl from the start has found, so that it is what one from the goal would have. Every step
 * must cost the same both ways. */
#ifndef EW_PATH_REVERSE_H
#define EW_PATH_REVERSE_H

#include "path/notes.h"

/* A place that the walk has met, and the old directions from it that are yet to be followed. */
typedef struct ew_fork {
    ew_place place;
    uint32_t dirs;
} ew_fork;

typedef struct ew_reversal {
    ew_fork *forks; /* a stack */
    uint32_t count, capacity;
    uint64_t steps; /* of work done */
} ew_reversal;

void ew_reversal_init(ew_reversal *reversal, uint32_t capacity, ew_arena *arena);

/* The notes cover every row, and their `dirs` hold every cheapest route from the goal to the start. */
void ew_reversal_start(ew_reversal *reversal, ew_notes *notes, ew_place start, ew_place goal);

/* Goes on until they lead from the start to the goal, it has no more room, or `steps` reaches `limit`. */
ew_progress ew_reversal_advance(ew_reversal *reversal, ew_notes *notes, const ew_lattice *lattice, uint64_t limit);

#endif
