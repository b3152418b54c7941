/* The finder: every actor in a list by cell, made by the first query after a step. It affects no result. The few that
 * are larger than a cell have one list of their own, which every query reads. */
#ifndef EW_WORLD_FINDER_H
#define EW_WORLD_FINDER_H

#include "world/collider.h"

/* px, before pixel_size; about the radius of a typical query. */
#define EW_FINDER_LEAST_CELL_SIZE 32.0f

/* It may be called more than once with an actor, and with some that are not near. */
typedef void ew_actor_visitor(ew_world *world, uint32_t index, void *context);

static inline ew_rect rect_round(ew_vec2 centre, ew_vec2 half)
{
    return (ew_rect){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

/* Whether cells are a quicker way to an area's actors than trying them all. */
bool ew_finder_suits(const ew_world *world, ew_rect area);

/* Visits the actors whose centres are in an area or, if `touching`, whose colliders reach into it. */
void ew_finder_visit(ew_world *world, ew_rect area, bool touching, ew_actor_visitor *visit, void *context);

/* Visits the actors that come within `radius` px of a line, roughly in order. The visitor may shorten `length`, in px,
 * and what lies beyond is then left out. */
void ew_finder_visit_along(ew_world *world, ew_vec2 from, ew_vec2 direction, const float *length, float radius,
                           ew_actor_visitor *visit, void *context);

#endif
