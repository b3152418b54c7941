/* What the rest of this layer asks about a route's def. */
#ifndef EW_PATH_ROUTE_DEF_H
#define EW_PATH_ROUTE_DEF_H

#include "base/maths.h"
#include "eightway/path.h"

/* Whether every field is in range. If one is not, `error` names it. */
bool ew_check_route_def(const ew_route_def *def, ew_error *error);

/* A hash of what the def says of the body, but for its speed. */
uint64_t ew_route_body_hash(const ew_route_def *def);

/* Adds its `goals` to a hash. */
uint64_t ew_hash_goals(const ew_route_def *def, uint64_t hash);

/* A hash of every field, which is never 0. */
uint64_t ew_route_def_hash(const ew_route_def *def);

static inline bool is_straightened(const ew_route_def *def)
{
    return def->straighten && def->ways == EW_WAYS_ANY && !def->by_cells;
}

static inline ew_vec2 size_with_clearance(const ew_route_def *def)
{
    return v2(def->size.x + 2.0f * def->clearance, def->size.y + 2.0f * def->clearance);
}

#endif
