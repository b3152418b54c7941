/* One body's own search, which can be stopped after any step and resumed. */
#ifndef EW_PATH_SEARCH_H
#define EW_PATH_SEARCH_H

#include "eightway/path.h"
#include "path/jump.h"

typedef enum ew_search_stage {
    EW_SEARCH_JUMPING,
    EW_SEARCH_SWEEPING, /* with a field, for the fewest turns or because jumping overflowed */
    EW_SEARCH_HAS_LEGS,
    EW_SEARCH_HAS_FIELD
} ew_search_stage;

typedef struct ew_search {
    ew_search_stage stage;
    ew_place start, goal;
    ew_routing routing;
    uint64_t steps; /* of work done */
    ew_jump jump;
    ew_field field;

    ew_leg *legs;
    int leg_count, leg_capacity;
    uint64_t cost; /* of the legs */
} ew_search;

void ew_search_init(ew_search *search, const ew_lattice *lattice, ew_arena *arena);

/* A route must lead from `start` to `goal`. With EW_ROUTING_SHARED it is the very one that a whole field gives. */
void ew_search_start(ew_search *search, const ew_graph *graph, ew_place start, ew_place goal, ew_routing routing);

/* Goes on until it has the route, or until `steps` reaches `limit`. True for the first. */
bool ew_search_advance(ew_search *search, const ew_graph *graph, uint64_t limit);

#endif
