/* A flow field: for each place, the cost of the way to one goal and the directions that take the fewest turns.
 * It grows outwards from the goal only as far as it is asked to, and what it has settled never changes. */
#ifndef EW_PATH_FIELD_H
#define EW_PATH_FIELD_H

#include "path/graph.h"

/* What a search knows about a place that it has seen. Jump point search borrows the same memory. */
typedef struct ew_note {
    uint32_t cost; /* the low bits: costs that are compared are never far apart */
    union {
        ew_place next;   /* until it is settled: the next place in the same ring */
        uint32_t ring;   /* once it is */
        ew_place parent; /* of a jump point */
    };
    union {
        uint16_t turns;     /* the fewest on any cheapest way to the goal; the low bits */
        uint16_t cost_high; /* of a jump point */
    };
    uint8_t dirs; /* the ways to leave with so few turns; for a jump point, the ways to go on */
    bool settled;
} ew_note;

/* More than half of the most that one terrain may cost over another. */
enum { EW_RING_COUNT = 512 };

typedef struct ew_field {
    ew_marks seen;
    ew_note *notes; /* by place */
    ew_place goal;
    uint64_t steps; /* of work done */

    /* Places wait in rings, each as wide as the cheapest step, so the order within a ring cannot matter. */
    uint64_t ring;
    ew_place rings[EW_RING_COUNT];

    /* Places that cannot be on a route from `start` of this cost or less are passed over. */
    uint64_t most_cost;
    ew_cell start;
} ew_field;

void ew_field_init(ew_field *field, const ew_lattice *lattice, ew_arena *arena);

/* Begins again, for all places. */
void ew_field_start(ew_field *field, ew_place goal);

/* Narrows a new field to the routes from one place whose cost is known. */
void ew_field_narrow(ew_field *field, ew_cell start, uint64_t cost);

/* Grows it until a place that leads to the goal is settled, or until `steps` reaches `limit`. True for the first. */
bool ew_field_grow(ew_field *field, const ew_graph *graph, ew_place place, uint64_t limit);

/* The cost from a settled place. */
uint64_t ew_field_cost(const ew_field *field, const ew_graph *graph, ew_place place);

/* The first leg from a settled place other than the goal. */
ew_leg ew_field_leg(const ew_field *field, const ew_graph *graph, ew_place from);

#endif
