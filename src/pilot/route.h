/* The part of a route that a pilot holds, and asking the nav for more. */
#ifndef EW_PILOT_ROUTE_H
#define EW_PILOT_ROUTE_H

#include "eightway/path.h"
#include "pilot/follow.h"

/* All zeros is no route. */
typedef struct ew_held_route {
    ew_track track;
    ew_vec2 goal;     /* px, as it was when the route was asked for */
    bool unfinished;  /* the nav has more points, from the last of the track on */
    bool unreachable; /* it ends at the nearest place instead of the goal */
} ew_held_route;

/* Begins a route from where the body is. */
void ew_route_begin(ew_held_route *route, const ew_body *body, ew_vec2 goal);

/* Asks for more points if the track is running short. Returns false if the nav's budget is spent, and
 * it must be called again on the next tick. */
bool ew_route_top_up(ew_held_route *route, const ew_body *body, const ew_feel *feel, ew_routing routing, ew_nav *nav);

/* Whether a goal has moved far enough to be worth a new route. */
bool ew_route_is_outdated(const ew_held_route *route, const ew_body *body, ew_vec2 goal, const ew_level *level);

/* Whether a body could go to a place by either order of its two legs, and so needs no route. */
bool ew_way_is_open(const ew_body *body, const ew_feel *feel, ew_vec2 place, const ew_level *level);

#endif
