/* The places near a point that have a clear line to it, or from it. */
#ifndef EW_PATH_NEARBY_H
#define EW_PATH_NEARBY_H

#include "path/graph.h"

enum { EW_MOST_NEARBY = 24 }; /* the most places that are tried for one end */

/* A point where a route begins or ends. */
typedef struct ew_end {
    const ew_graph *graph;
    bool is_goal;
    ew_vec2 point; /* px */
} ew_end;

/* Places where the body fits, the nearest first. */
typedef struct ew_nearby {
    ew_place places[EW_MOST_NEARBY];
    float distances[EW_MOST_NEARBY]; /* px, squared */
    int count;
} ew_nearby;

void ew_find_nearby(const ew_end *end, ew_nearby *nearby);

/* Whether a route can join the lattice at a place, or leave it there. */
bool ew_end_sees(const ew_end *end, ew_place place);

/* The nearest place that it sees, or EW_NO_PLACE. */
ew_place ew_nearest_in_sight(const ew_end *end);

#endif
