/* Routes over a level that a body can really walk, and flow fields that many bodies share. */
#ifndef EIGHTWAY_PATH_H
#define EIGHTWAY_PATH_H

#include "eightway/base.h"
#include "eightway/level.h"
#include "eightway/motion.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What route finding needs for one level: scratch memory, a budget and flow fields. One thread may
 * use it at a time. */
typedef struct ew_nav ew_nav;

/* In a count of ew_nav_def, asks for one that suits the level. */
#define EW_NAV_AUTO (-1)

typedef struct ew_nav_def {
    const ew_level *level; /* required; it must outlive the nav */

    /* px between the places that routes run through, rounded so that a whole number fit a tile. EW_AUTO is a
     * tile, or about 4 px if shapes cover parts of tiles, so that the gaps between them are found. */
    float spacing;

    /* How many are kept ready, up to 64; EW_NAV_AUTO is up to 16, and fewer for a large level. */
    int body_kinds;  /* sizes and masks of body */
    int flow_fields; /* goals of EW_ROUTING_SHARED; with 0, each such route is a search of its own */

    ew_allocator allocator;
} ew_nav_def;

EW_API ew_nav_def ew_nav_def_default(void);
EW_API ew_result ew_nav_create(ew_nav **nav, const ew_nav_def *def, ew_error *error);
EW_API void ew_nav_destroy(ew_nav *nav);

/* The level that it was made for, or null for a null nav. */
EW_API const ew_level *ew_nav_level(const ew_nav *nav);

/* How a route is found. Each way gives a shortest one. */
typedef enum ew_routing {
    EW_ROUTING_QUICK,        /* tidied of needless turns */
    EW_ROUTING_FEWEST_TURNS, /* no other shortest route has fewer */
    EW_ROUTING_SHARED        /* fewest turns too; once many share the goal, it is read from one flow field */
} ew_routing;

typedef struct ew_route_def {
    ew_vec2 from, to;                     /* px */
    ew_vec2 size;                         /* px: the box that must fit; 12 by 12 */
    ew_mask mask;                         /* the walls that stop it; EW_MASK_ALL */
    ew_ways ways;                         /* EW_WAYS_4 takes no diagonals; EW_WAYS_8 */
    float clearance;                      /* px to spare on each side of the box; 0 */
    float terrain_costs[EW_MAX_TERRAINS]; /* per px, above 0; 1 */
    ew_routing routing;                   /* EW_ROUTING_QUICK */

    /* The velocity at which each terrain carries the body, as a share of its own top speed there; none. A step's cost
     * is scaled by the time that it then takes, and none is taken against a belt that the body cannot beat. */
    ew_vec2 terrain_belts[EW_MAX_TERRAINS];

    /* If there are any, `to` is ignored, and the route brings the body's centre to whichever of these is nearest by
     * route; none. A point is a rectangle with no extent. They are read during the call only. */
    const ew_rect *goals;
    int goal_count;

    float speed;     /* px/s: a link costs as much as the px that this covers in its time; 0 */
    bool straighten; /* with EW_WAYS_ANY, corners are cut and legs run at any angle; false */
    bool by_cells;   /* for grid steps: it turns only at the centres of cells, whatever the size and spacing; false */
} ew_route_def;

EW_API ew_route_def ew_route_def_default(void);

/* The def for this body to walk to a goal: its place, box and mask, and its feel's ways, speed, costs and belts. */
EW_API ew_route_def ew_route_def_for(const ew_body *body, const ew_feel *feel, ew_vec2 goal);

typedef enum ew_route_status {
    EW_ROUTE_FOUND,
    EW_ROUTE_NO_PATH, /* the goal cannot be reached, and the route leads to the nearest place that can */
    EW_ROUTE_PENDING  /* the budget ran out: ask again with the same def */
} ew_route_status;

typedef struct ew_route {
    ew_route_status status;
    int point_count; /* of the whole route, which may be more than were written */
    int turns;
    float length; /* px, from the first point to the last */
    ew_vec2 end;  /* px: the last point, written or not */

    /* px: where to walk from the last point. It is in the link's cell if there is a link, and otherwise `to`, or the
     * nearest point of the chosen goal. */
    ew_vec2 target;
    int goal; /* which of the def's `goals` it leads to in the end, or comes nearest; 0 if there are none */

    /* A route stops at the first link that it takes. Ask again from `link_exit` for the next part. */
    int link;            /* its index in the level, or -1 */
    ew_vec2 link_exit;   /* px: where it sets the body down */
    float length_beyond; /* px from `target` to the end of the last part, with each link's time at the def's speed */
} ew_route;

/* Finds a route, and writes as many of its points as fit: where it starts, each corner, and where
 * it ends. It runs in the eight directions between places where the body fits, which on whole square
 * tiles, for a body no larger than one, are the centres of cells. The box has a clear line from `from`
 * to the first point, from each point to the next, and, if the route is found, from the last to its
 * `target`. The centre enters no link's cell on the way. A route that is not pending has at least one point. */
EW_API ew_result ew_nav_find(ew_nav *nav, const ew_route_def *def, ew_vec2 *points, int capacity, ew_route *route,
                             ew_error *error);

/* A flow field at one point. */
typedef struct ew_flow {
    ew_route_status status;
    ew_vec2 place;  /* px: where the body joins the field, near `from` */
    ew_dir dir;     /* the way on from there; EW_DIR_NONE at the end, and while pending */
    float distance; /* px still to walk from there, through any links */
} ew_flow;

/* Reads the flow field that leads to `to`, or to `goals`, at `from`, whatever the def's routing. */
EW_API ew_result ew_nav_flow(ew_nav *nav, const ew_route_def *def, ew_flow *flow, ew_error *error);

/* For ew_nav_set_budget: searches always finish. It is the budget of a new nav. */
#define EW_NO_BUDGET (-1)

/* Allows searches so many steps in all, until this is called again; call it every tick, or give a
 * world a search_budget. A pilot that waits for its route walks on along what it has, or else stands still, as
 * EW_STATUS_MOVING. Callers take turns, and one that stops asking while it is pending loses its turn. */
EW_API void ew_nav_set_budget(ew_nav *nav, int steps);

#ifdef __cplusplus
}
#endif

#endif
