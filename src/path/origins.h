/* What the way from a start to any place costs at least, when links may shorten it. It is the cheapest by distance
 * alone from the start, or from the exit of a link. */
#ifndef EW_PATH_ORIGINS_H
#define EW_PATH_ORIGINS_H

#include "path/graph.h"

enum { EW_MOST_ORIGINS = 12 };

/* All zeros says that nothing is known. */
typedef struct ew_origins {
    int count;
    ew_cell cells[EW_MOST_ORIGINS];  /* the start, and then the exits that can be reached soonest */
    uint64_t costs[EW_MOST_ORIGINS]; /* of reaching each, at least */
    uint64_t ceiling;                /* the same for the other exits, which may be anywhere */
} ew_origins;

/* Finds them, and returns what a route to the goal costs at least if it takes a link. `scratch` has room for a number
 * for each entrance. */
uint64_t ew_find_origins(ew_origins *origins, const ew_graph *graph, ew_place start, ew_place goal, uint64_t *scratch);

static inline uint64_t least_cost_from_origins(const ew_origins *origins, const ew_graph *graph, ew_cell cell)
{
    uint64_t least = origins->ceiling;
    for (int i = 0; i < origins->count; i++) {
        least = least_u64(least, origins->costs[i] + least_cost(graph, origins->cells[i], cell));
    }
    return least;
}

#endif
