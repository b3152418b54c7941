/* What a pilot asks of the level. Here a hazard counts as wall, unless the body is on one already, and so does the
 * cell of a link that would take it. */
#ifndef EW_PILOT_GROUND_H
#define EW_PILOT_GROUND_H

#include "path/line_cost.h"
#include "pilot/state.h"

/* The shorter and the longer side of a tile, in px. With no tiles, those of a grid step. */
static inline ew_vec2 tile_sides(const ew_pilot_context *context)
{
    ew_vec2 tile = step_cell_size(context->feel, context->level);
    return v2(min_f(tile.x, tile.y), max_f(tile.x, tile.y));
}

/* The px within which a trouble is local: three tiles. A line-up, the way back to a route and a wobble reach so far. */
static inline float nearby_distance(const ew_pilot_context *context) { return 3.0f * tile_sides(context).y; }

/* Whether a wall stops the body's box on its way. Hazards do not count. */
static inline bool meets_wall(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to, ew_hit *hit)
{
    return ew_level_cast_box(context->level, from, to, context->body->size, context->body->mask, hit);
}

static inline bool meets_link(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to)
{
    return ew_share_before_link(context->level, context->body->mask, from, to) < 1.0f;
}

static inline bool is_hazard_at(const ew_pilot_context *context, ew_vec2 point)
{
    return ew_is_hazard_at(context->level, context->feel, point);
}

/* Whether a link would take the body as it entered the cell at a point. */
bool ew_is_link_at(const ew_pilot_context *context, ew_vec2 point);

/* Whether that is the link that its route leads to. */
bool ew_wants_link_at(const ew_pilot_context *context, ew_vec2 point);

/* The share of a line, from 0 to 1, that comes before any hazard or link. */
float ew_share_before_hazard(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to);

/* How far the body can go from a point along a unit vector, up to `most` px. */
float ew_room_from(const ew_pilot_context *context, ew_vec2 from, ew_vec2 along, float most);

bool ew_is_clear_between(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to);

/* Whether the body can run so many px along a unit vector, and hold that for long enough without meeting a hazard.
 * With no look, nothing is asked. */
bool ew_has_room(const ew_pilot_context *context, ew_vec2 along, float look);

/* Whether a box of this size could go from the body to a place by either order of its two legs. */
bool ew_way_is_open(const ew_pilot_context *context, ew_vec2 size, ew_vec2 place);

/* Whether going straight to a place, by either order of its two legs, costs no more than a track does or, if that is
 * null, than any route could. */
bool ew_way_is_cheapest(const ew_pilot_context *context, ew_vec2 place, const ew_track *track);

/* The direction of the shortest way out of the wall that the body is in or, with `off_hazard`, off the hazard that it
 * is on. EW_DIR_NONE if it is in neither, or there is no way. */
ew_dir ew_way_out(const ew_pilot_context *context, bool off_hazard);

#endif
