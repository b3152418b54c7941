/* A def's `goals`: the places from which the body steps into each rectangle. */
#ifndef EW_PATH_GOALS_H
#define EW_PATH_GOALS_H

#include "path/flood.h"

#define EW_OUT_OF_SIGHT UINT32_MAX

/* Where a route leads once it leaves the lattice. */
typedef struct ew_aim {
    int goal;       /* which of the def's */
    ew_vec2 target; /* px */
} ew_aim;

/* The places in a goal and next to it or, for a point, the one that a route to it would end at. */
ew_patch ew_goal_places(const ew_graph *graph, int goal);

/* What the line from one of those to the nearest point of the goal costs, or EW_OUT_OF_SIGHT. */
uint32_t ew_goal_cost(const ew_graph *graph, int goal, ew_place place);

/* Whether a place is in any goal. */
bool ew_goal_holds(const ew_graph *graph, ew_place place);

/* Whether any goal is in sight from a place that a flood has wet or, with null, from any place. */
bool ew_goals_are_among(const ew_graph *graph, const ew_flood *among);

/* The aim of a route that a search has ended at a place. */
ew_aim ew_aim_from_place(const ew_graph *graph, ew_place place);

/* The nearest goal to a point in a straight line; if `in_sight`, among those to which that line is clear. Its number is
 * -1 if there is none. */
ew_aim ew_aim_from_point(const ew_graph *graph, ew_vec2 point, bool in_sight);

/* The place, among those of a flood, that comes nearest to any goal. */
ew_place ew_place_nearest_goals(const ew_graph *graph, const ew_flood *among);

#endif
