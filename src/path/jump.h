/* Jump point search (Harabor and Grastien): A* that puts only the places where a route may have to turn on its
 * heap, and finds them 64 places at a time. */
#ifndef EW_PATH_JUMP_H
#define EW_PATH_JUMP_H

#include "path/field.h"

typedef struct ew_jump_entry {
    uint64_t rank;
    ew_cell cell;
} ew_jump_entry;

typedef enum ew_jump_state {
    EW_JUMP_GOING,
    EW_JUMP_ARRIVED,
    EW_JUMP_OVERFLOWED /* the heap is too small or the cost too great, so a field must find this route */
} ew_jump_state;

typedef struct ew_jump {
    ew_field *scratch; /* lends its marks and notes */
    ew_jump_entry *heap;
    uint32_t count, capacity;
    ew_cell goal;
    ew_jump_state state;
    uint64_t steps; /* of work done */
} ew_jump;

void ew_jump_start(ew_jump *jump, const ew_graph *graph, ew_place start, ew_place goal);

/* Goes on until it ends or `steps` reaches `limit`. A route must exist. */
void ew_jump_advance(ew_jump *jump, const ew_graph *graph, uint64_t limit);

/* Once it has arrived: the route's cost, and its legs. Returns how many there are, or -1 if they do not fit. */
uint64_t ew_jump_cost(const ew_jump *jump, const ew_graph *graph);
int ew_jump_legs(const ew_jump *jump, const ew_graph *graph, ew_leg *legs, int capacity);

#endif
