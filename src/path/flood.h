/* Finding all the places that one leads to, 64 at a time. */
#ifndef EW_PATH_FLOOD_H
#define EW_PATH_FLOOD_H

#include "path/graph.h"

typedef struct ew_flood {
    uint64_t *wet;       /* a plane */
    uint32_t first, end; /* its words outside this range are zero */
    uint64_t *fresh;     /* by block: a bit for each of its rows that has yet to spread */
    uint32_t *queue;     /* a ring of the blocks that have such rows */
    uint32_t head, count, capacity;
    uint64_t steps; /* of work done */
} ew_flood;

/* Whether a finished flood holds a place, or there is none to say that it does not. */
static inline bool flood_may_hold(const ew_flood *flood, ew_place place)
{
    return !flood || bit_is_set(flood->wet, place);
}

void ew_flood_init(ew_flood *flood, const ew_lattice *lattice, ew_arena *arena);

/* The body must fit at `origin`. */
void ew_flood_start(ew_flood *flood, const ew_lattice *lattice, ew_place origin);

/* Goes on until nothing more can be wet, or `steps` reaches `limit`. True for the first. */
bool ew_flood_advance(ew_flood *flood, const ew_graph *graph, uint64_t limit);

#endif
