/* Which places can be reached from which, found by flooding 64 places at a time and remembered. */
#ifndef EW_PATH_REACH_H
#define EW_PATH_REACH_H

#include "path/graph.h"

/* A flood that goes only as far as it is asked to, and can go on later. */
typedef struct ew_flood {
    ew_marks wet;
    uint32_t *queue; /* a ring of the words that have yet to spread */
    bool *queued;    /* by word */
    uint32_t head, count;
} ew_flood;

/* What is known about one place. */
typedef struct ew_region {
    uint64_t key; /* of the kind of body and the level's content */
    uint64_t last_used;
    ew_flood outward, inward; /* where it leads, and what leads to it */
} ew_region;

/* Enough for a few kinds of body in a few sealed parts of a level. */
enum { EW_REGION_COUNT = 12 };

typedef struct ew_reach {
    ew_region regions[EW_REGION_COUNT];
    uint64_t uses;
} ew_reach;

void ew_reach_init(ew_reach *reach, const ew_lattice *lattice, ew_arena *arena);

/* Whether a route leads from one place to another. The body fits at both. */
bool ew_reach_connects(ew_reach *reach, const ew_graph *graph, ew_place from, ew_place to);

/* Of the places that can be reached from one, the nearest to a point in px. */
ew_place ew_reach_nearest(ew_reach *reach, const ew_graph *graph, ew_place from, ew_vec2 point);

#endif
