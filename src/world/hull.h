/* A ray against a rounded convex shape, which is what a moving circle is to an actor or a wall. */
#ifndef EW_WORLD_HULL_H
#define EW_WORLD_HULL_H

#include "world/collider.h"

/* A point, a segment or a convex polygon in either winding, grown by a radius. The ray starts at (0,0). All in px. */
typedef struct ew_hull {
    ew_vec2 points[EW_MAX_SHAPE_POINTS];
    int count;
    float radius;
} ew_hull;

/* Where a point is from a hull's edge, or how far a ray goes to it. */
typedef struct ew_hull_touch {
    float distance; /* px */
    ew_vec2 normal; /* out of the hull */
} ew_hull_touch;

ew_hull ew_hull_of_rect(ew_rect rect, float radius);

/* From the polygon, without its radius, to the ray's start. Returns false if that is inside it. */
bool ew_hull_nearest(const ew_hull *hull, ew_hull_touch *touch);

/* Where a ray that starts outside meets it, with a distance of INFINITY if it does not. `direction` has length 1. */
ew_hull_touch ew_hull_cast(const ew_hull *hull, ew_vec2 direction);

/* The same for a collider whose centre is at an offset from the ray's start. One that it starts in is met at once. */
ew_hull_touch ew_collider_cast(ew_collider collider, ew_vec2 offset, ew_vec2 direction);

#endif
