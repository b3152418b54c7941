/* Where a route joins the lattice and where it leaves it. */
#ifndef EW_PATH_ENDS_H
#define EW_PATH_ENDS_H

#include "path/goals.h"
#include "path/reach.h"

typedef struct ew_ends {
    ew_place start, goal; /* EW_NO_PLACE if the body is to stay where it is */
    bool found;           /* whether the def's goal is in sight from there */
    ew_aim aim;           /* unless the route reaches one of the def's `goals` from a place */
} ew_ends;

/* The best ends that are not known to be cut off from each other. If a route joins them, then they are the best of
 * all. If none does, ask again once the start is explored. `ruled_out` begins as 0 and carries over from one such
 * call to the next what has been learnt, which `reach` may have no room for. */
ew_ends ew_find_ends(ew_reach *reach, const ew_graph *graph, uint8_t *ruled_out);

#endif
