/* What lies along a straight line, for weighing it against a route: its cost, its hazards and its links. A level may be
 * null, unless a cost is asked of it. */
#ifndef EW_PATH_LINE_COST_H
#define EW_PATH_LINE_COST_H

#include "level/links.h"
#include "motion/physics.h"

static inline bool level_has_terrain(const ew_level *level) { return level && level->has_terrain; }

/* Whether there may be ground that is a hazard to a feel. */
static inline bool level_has_hazards(const ew_level *level, const ew_feel *feel)
{
    return level_has_terrain(level) && feel->internal.hazards != 0;
}

bool ew_is_hazard_at(const ew_level *level, const ew_feel *feel, ew_vec2 point);

bool ew_has_hazard_in(const ew_level *level, const ew_feel *feel, ew_rect area);

/* The share of a line, from 0 to 1, that comes before any hazard. */
float ew_safe_share(const ew_level *level, const ew_feel *feel, ew_vec2 from, ew_vec2 to);

/* Likewise, before it enters a cell where a link takes that mask. The one that it starts in does not count. */
float ew_share_before_link(const ew_level *level, ew_mask mask, ew_vec2 from, ew_vec2 to);

/* Whether a line has one terrain all the way. */
bool ew_terrain_is_even(const ew_level *level, ew_vec2 from, ew_vec2 to);

/* What it costs a feel to go through so many points, and the least that any ground could make that cost. */
float ew_cost_through(const ew_level *level, const ew_feel *feel, const ew_vec2 *points, int count);
float ew_least_cost_through(const ew_feel *feel, const ew_vec2 *points, int count);

/* The fewest px that a trip could walk if it took a link. It is infinite if none takes that mask. */
float ew_least_way_by_links(const ew_level *level, ew_mask mask, ew_vec2 from, ew_vec2 to);

#endif
