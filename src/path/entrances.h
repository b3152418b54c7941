/* How one body gets into each link, and where it comes out.
 *
 * A link's zone is the places in its cell or close to it. A layer has no step into a zone, so no route passes through
 * one, and a body that is set down in one must leave it before it can go back. A link is taken from a door: a place
 * just outside the zone that faces the middle of the cell. */
#ifndef EW_PATH_ENTRANCES_H
#define EW_PATH_ENTRANCES_H

#include "base/arena.h"
#include "path/lattice.h"

struct ew_graph;

/* Two on each side, since the middle of a cell may lie between two rows of places. */
enum { EW_DOOR_COUNT = 8 };

/* One way through a link. */
typedef struct ew_entrance {
    ew_place doors[EW_DOOR_COUNT]; /* EW_NO_PLACE where there is none */
    ew_patch door_area;            /* it holds them all */
    ew_place exit;                 /* where a route from `to` joins the lattice */
    ew_vec2 from, to;              /* px: the middles of its cells */
    float time;                    /* s */
    float toll;                    /* px that it costs besides, after the step from a door */
    int link;
} ew_entrance;

typedef struct ew_entrances {
    uint64_t key; /* a hash of the body and the level that they are for */
    ew_entrance *all;
    int count;
    uint64_t *exits; /* a plane */
} ew_entrances;

/* The way that a door faces. */
static inline unsigned door_dir(int door) { return (unsigned)door & 6U; }

void ew_entrances_init(ew_entrances *entrances, const ew_lattice *lattice, ew_arena *arena);

/* Makes them those of a graph's body on the level as it now is, and says whether there are any. */
bool ew_entrances_update(ew_entrances *entrances, const struct ew_graph *graph);

/* The one that a step from a door leads into. */
const ew_entrance *ew_entrance_through(const ew_entrances *entrances, ew_place door, unsigned dir);

/* How near the body gets to the middle of its cell, in px, from the place after a door. */
ew_vec2 ew_entrance_target(const struct ew_graph *graph, const ew_entrance *entrance, ew_place inside);

#endif
