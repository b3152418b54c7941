/* A route as a body keeps it: the next corners as a track, and the rest packed. It goes no further than its first link.
 */
#ifndef EW_PATH_HELD_ROUTE_H
#define EW_PATH_HELD_ROUTE_H

#include "path/packed_legs.h"
#include "path/track.h"

/* A longer route is searched for again from its last corner. */
enum { EW_ROUTE_LEGS = EW_LEG_CODES, EW_ROUTE_POINTS = EW_TRACK_POINTS + EW_ROUTE_LEGS };

/* Where the legs lead. */
typedef enum ew_route_end {
    EW_ROUTE_UNFINISHED, /* part of the way: the nav has more, or has yet to answer */
    EW_ROUTE_TO_GOAL,
    EW_ROUTE_TO_NEAREST, /* the goal cannot be reached */
    EW_ROUTE_TO_LINK,    /* into the cell of one that is on the way */
    EW_ROUTE_DETOUR      /* round other bodies, to a place from which to find a new route */
} ew_route_end;

/* All zeros is no route. */
typedef struct ew_held_route {
    ew_track track;
    ew_vec2 goal;        /* px, as it was when the route was asked for */
    ew_vec2 pitch;       /* px in a step of the packed legs */
    float way_beyond;    /* px from the end of the track to the end of the whole trip */
    float renew_at;      /* with fewer px than this to go, it is searched for again: the level has changed */
    ew_packed_legs legs; /* from the end of the track on */
    uint8_t end;         /* an ew_route_end */
    bool is_tight;       /* it takes gaps that leave no room to line up, since there is no other way */
    bool is_whole;       /* the track runs to the end */
} ew_held_route;

static inline bool route_exists(const ew_held_route *route) { return route->track.count > 0; }

static inline void route_drop(ew_held_route *route)
{
    route->track.count = route->legs.next = route->legs.count = 0;
    route->end = EW_ROUTE_UNFINISHED;
}

/* The px from a position to the end of the trip. */
static inline float route_way_left(const ew_held_route *route, ew_vec2 position)
{
    return ew_track_way_left(&route->track, position) + route->way_beyond;
}

/* Writes as many as fit of the points of the track and the corners after them, and returns how many it wrote. */
int ew_route_corners(const ew_held_route *route, ew_vec2 *points, int capacity);

/* Replaces the route to a goal by a detour through some points of a lattice. */
void ew_route_set_detour(ew_held_route *route, ew_vec2 goal, const ew_vec2 *points, int count, ew_vec2 pitch);

/* Appends points to a route that has no packed legs, and returns whether all fit. `way` is the px from the first of
 * them to the end of the trip. */
bool ew_route_append(ew_held_route *route, const ew_vec2 *points, int count, float way);

/* Moves corners from the packed legs to the track, until that is full. */
void ew_route_unpack(ew_held_route *route);

/* Store or read them. */
void ew_transfer_track(ew_transfer *transfer, ew_track *track);
void ew_transfer_route(ew_transfer *transfer, ew_held_route *route);

#endif
