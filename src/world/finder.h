/* The finder: every actor in a list by cell, made by the first query after a step. It affects no result. The few that
 * are larger than a cell have one list of their own, which every query reads. */
#ifndef EW_WORLD_FINDER_H
#define EW_WORLD_FINDER_H

#include "world/collider.h"

/* px, before pixel_size; about the radius of a typical query. */
#define EW_FINDER_LEAST_CELL_SIZE 32.0f

/* px. A query may reach well beyond the supported range, but its squares must not overflow. */
#define EW_QUERY_FURTHEST 1.0e9f

/* It may be called more than once with an actor, and with some that are not near. */
typedef void ew_actor_visitor(ew_world *world, uint32_t index, void *context);

/* The bounds of all within `radius` of a line, from `start` to `end` along it. All in px. */
static inline ew_rect rect_along(ew_vec2 from, ew_vec2 direction, float start, float end, float radius)
{
    float half = 0.5f * (end - start);
    return rect_round(v2_add_scaled(from, direction, start + half),
                      v2(fabsf(direction.x) * half + radius, fabsf(direction.y) * half + radius));
}

/* UINT32_MAX for a handle that names no actor. */
static inline uint32_t index_or_none(const ew_world *world, ew_handle actor)
{
    return ew_world_has(world, actor) ? actor.index : UINT32_MAX;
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
