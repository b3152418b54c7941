/* Where a route joins the lattice and where it leaves it. */
#ifndef EW_PATH_ENDS_H
#define EW_PATH_ENDS_H

#include "eightway/path.h"
#include "path/reach.h"

typedef struct ew_ends {
    ew_place start, goal; /* a route leads from one to the other; EW_NO_PLACE if the body is to stay where it is */
    bool found;           /* whether the def's goal is in sight from there */
} ew_ends;

ew_ends ew_find_ends(ew_reach *reach, const ew_graph *graph, const ew_route_def *def);

#endif
