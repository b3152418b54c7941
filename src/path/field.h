/* A search outwards from a goal, place by place. It grows only as far as it is asked to, and what it has settled
 * never changes. */
#ifndef EW_PATH_FIELD_H
#define EW_PATH_FIELD_H

#include "path/notes.h"
#include "path/origins.h"
#include "path/rings.h"

typedef enum ew_field_use {
    EW_FIELD_FOR_ALL,  /* a flow field: it counts the turns from each place that it settles */
    EW_FIELD_TO_CHOOSE /* among links or goals: it counts turns as a flow field does, for all or towards one start */
} ew_field_use;

typedef struct ew_field {
    ew_notes notes; /* a place's value is the low bits of its cost: those that are compared are never far apart */
    ew_field_use use;
    uint64_t steps; /* of work done */
    bool is_spent;  /* it has settled all that it can */

    ew_rings rings;
    uint32_t ring_shift;            /* a ring's range of cost is 2 to this power */
    uint32_t refill_at, refill_end; /* the places that have yet to be offered to the rings again */

    ew_origins origins; /* to choose; none for a flow field */
} ew_field;

/* It can cover so many rows, and its queue has room for so many places. Only one that is made `for_one` may be
 * started towards a start. */
void ew_field_init(ew_field *field, const ew_lattice *lattice, int rows, uint32_t queue_size, bool for_one,
                   ew_arena *arena);

/* Whether a search must follow links, or has several goals. */
static inline bool field_must_choose(const ew_graph *graph, ew_place goal)
{
    return graph->entrances || goal == EW_ANY_GOAL;
}

/* Each begins again. The second needs a field that covers every row. */
void ew_field_start_for_all(ew_field *field, const ew_graph *graph, ew_place goal);
void ew_field_start_to_choose(ew_field *field, const ew_graph *graph, ew_place goal, const ew_origins *origins);

/* Grows it until a place is settled, or it is spent, or `steps` reaches `limit`. True for the first. */
bool ew_field_grow(ew_field *field, const ew_graph *graph, ew_place place, uint64_t limit);

#endif
