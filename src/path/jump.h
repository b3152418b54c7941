/* Jump point search (Harabor and Grastien): A* that puts only the places where a route may have to turn on its
 * heap, and finds them 64 places at a time. */
#ifndef EW_PATH_JUMP_H
#define EW_PATH_JUMP_H

#include "path/notes.h"

/* One way of reaching a place. In the notes, the place's value is the number of the last of its cheapest. */
typedef struct ew_jump_point {
    uint64_t cost;
    ew_cell cell;
    ew_place place;
    uint32_t parent; /* the number of the point that it was reached from */
    uint32_t twin;   /* that of an earlier one at the same place and cost */
    uint8_t dirs;    /* the ways to go on from it; none once it has a cheaper rival */
    uint8_t tried;   /* those, with its twins' */
    bool is_traced;
} ew_jump_point;

typedef struct ew_jump {
    ew_notes *notes;       /* lent to it; they cover every row */
    ew_jump_point *points; /* numbered from 1 */
    uint64_t *heap;
    uint32_t point_count, heap_count, capacity;
    ew_cell goal;
    bool wants_all;   /* every cheapest route, and not just one */
    uint32_t arrival; /* the number of the last point at the goal, once its cost is known */
    ew_progress state;
    uint64_t steps; /* of work done */
} ew_jump;

void ew_jump_init(ew_jump *jump, const ew_lattice *lattice, ew_notes *notes, ew_arena *arena);
void ew_jump_start(ew_jump *jump, const ew_graph *graph, ew_place start, ew_place goal, bool wants_all);

/* Goes on until it ends or `steps` reaches `limit`. */
void ew_jump_advance(ew_jump *jump, const ew_graph *graph, uint64_t limit);

#endif
