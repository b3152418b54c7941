#include "pilot/ground.h"

#include "motion/walls.h"

/* A straight line may cost this share more than a route, which starts and ends on the middles of cells. */
#define COST_TOLERANCE 0.03f

/* The way out is tried in steps of this share of a tile, which grow by this share each, so many times. */
#define WAY_OUT_STEP 0.125f
enum { WAY_OUT_STEPS = 48 };

/* ---- Links and hazards ---- */

bool ew_is_link_at(const ew_pilot_context *context, ew_vec2 point)
{
    const ew_level *level = context->level;
    return level_has_links(level) &&
           ew_level_link_from(level, ew_level_cell_at(level, point), context->body->mask) >= 0;
}

bool ew_wants_link_at(const ew_pilot_context *context, ew_vec2 point)
{
    const ew_held_route *route = &context->mover->route;
    const ew_level *level = context->level;
    return route->end == EW_ROUTE_TO_LINK && level_has_links(level) &&
           same_cell(ew_level_cell_at(level, point), ew_level_cell_at(level, track_end(&route->track)));
}

static bool minds_hazards(const ew_pilot_context *context)
{
    return context->feel->internal.hazards != 0 && !terrain_is_hazard(context->feel, context->terrain);
}

float ew_share_before_hazard(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to)
{
    return min_f(minds_hazards(context) ? ew_safe_share(context->level, context->feel, from, to) : 1.0f,
                 ew_share_before_link(context->level, context->body->mask, from, to));
}

/* ---- Room ---- */

float ew_room_from(const ew_pilot_context *context, ew_vec2 from, ew_vec2 along, float most)
{
    if (!context->level || !(most > 0.0f)) {
        return most;
    }
    ew_vec2 to = v2_add_scaled(from, along, most);
    ew_hit hit;
    meets_wall(context, from, to, &hit);
    return most * min_f(hit.fraction, ew_share_before_hazard(context, from, to));
}

bool ew_is_clear_between(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to)
{
    return !meets_wall(context, from, to, NULL) && ew_share_before_hazard(context, from, to) == 1.0f;
}

bool ew_has_room(const ew_pilot_context *context, ew_vec2 along, float look)
{
    const ew_body *body = context->body;
    if (!context->level || look <= 0.0f) {
        return true;
    }
    if (meets_wall(context, body->position, v2_add_scaled(body->position, along, look), NULL)) {
        return false;
    }
    if (!minds_hazards(context) && !level_has_links(context->level)) {
        return true;
    }
    /* The body swings inside the corner that its steered point makes. */
    ew_vec2 steered = v2_add_scaled(body->position, body->velocity, inertia_now(context));
    ew_vec2 end = v2_add_scaled(steered, along,
                                max_f(look, hold_travel(context) * v2_length(thrust_of_dir(context->feel, EW_DIR_SE))));
    end = ew_slide_among_walls(body, context->level, v2_sub(end, body->position));
    return ew_share_before_hazard(context, body->position, end) == 1.0f &&
           ew_share_before_hazard(context, steered, end) == 1.0f;
}

/* ---- Going straight ---- */

/* Where the body turns on its way to a place, for each order of the two legs. */
static void find_corners(const ew_pilot_context *context, ew_vec2 place, ew_vec2 corners[2])
{
    ew_vec2 from = context->body->position;
    ew_vec2 way = v2_sub(place, from);
    float shorter = context->feel->def.ways == EW_WAYS_4 ? 0.0f : min_f(fabsf(way.x), fabsf(way.y));
    ew_vec2 straight = fabsf(way.x) >= fabsf(way.y) ? v2(way.x - copysignf(shorter, way.x), 0.0f)
                                                    : v2(0.0f, way.y - copysignf(shorter, way.y));
    corners[0] = v2_add(from, straight);
    corners[1] = v2_sub(place, straight);
}

/* A place beside a wall may be nearer to it than this box can come, so a hit right there is no obstacle. */
static bool leg_is_open(const ew_pilot_context *context, ew_vec2 size, ew_vec2 from, ew_vec2 to, ew_vec2 place)
{
    ew_mask mask = context->body->mask;
    ew_hit hit;
    return !ew_level_cast_box(context->level, from, to, size, mask, &hit) ||
           (v2_distance(hit.position, place) <= max_f(size.x, size.y) &&
            !ew_level_cast_ray(context->level, hit.position, place, mask, NULL));
}

bool ew_way_is_open(const ew_pilot_context *context, ew_vec2 size, ew_vec2 place)
{
    ew_vec2 from = context->body->position;
    ew_vec2 corners[2];
    find_corners(context, place, corners);
    bool is_open = leg_is_open(context, size, from, place, place);
    for (int i = 0; i < 2 && is_open; i++) {
        is_open =
            leg_is_open(context, size, from, corners[i], place) && leg_is_open(context, size, corners[i], place, place);
    }
    return is_open;
}

/* What it costs to go from the body along the rest of a track, and on to a place. */
static float track_cost(const ew_pilot_context *context, const ew_track *track, ew_vec2 place)
{
    ew_vec2 points[EW_TRACK_POINTS + 1];
    memcpy(points, track->points, sizeof track->points);
    points[0] = context->body->position;
    points[track->count] = place;
    return ew_cost_through(context->level, context->feel, points, track->count + 1);
}

bool ew_way_is_cheapest(const ew_pilot_context *context, ew_vec2 place, const ew_track *track)
{
    const ew_level *level = context->level;
    bool costs_differ = level_has_terrain(level) && !context->feel->internal.costs_are_even;
    if (!costs_differ && !level_has_links(level)) {
        return true;
    }
    ew_vec2 from = context->body->position;
    ew_vec2 corners[2];
    find_corners(context, place, corners);
    const ew_vec2 ways[2][3] = {{from, corners[0], place}, {from, corners[1], place}};
    if (!track && ew_least_way_by_links(level, context->body->mask, from, place) < ew_way_through(ways[0], 3)) {
        return false;
    }
    float allowed = track ? track_cost(context, track, place) : ew_least_cost_through(context->feel, ways[0], 3);
    /* A route knows nothing finer than a tile. */
    bool is_near = v2_distance(from, place) <= tile_sides(context).y;
    /* A body cuts inside the corner of its two legs. */
    bool is_line_safe = !minds_hazards(context) || ew_safe_share(level, context->feel, from, place) == 1.0f;
    for (int i = 0; i < 2; i++) {
        bool is_dear =
            costs_differ && !(ew_cost_through(level, context->feel, ways[i], 3) <= (1.0f + COST_TOLERANCE) * allowed);
        bool is_safe = is_line_safe && ew_share_before_hazard(context, from, corners[i]) == 1.0f &&
                       ew_share_before_hazard(context, corners[i], place) == 1.0f;
        if ((is_safe ? is_dear && !is_near : is_dear || !is_hazard_at(context, place)) ||
            meets_link(context, from, corners[i]) || meets_link(context, corners[i], place)) {
            return false;
        }
    }
    return true;
}

/* ---- The way out ---- */

static bool is_trapped_at(const ew_pilot_context *context, ew_vec2 position, bool off_hazard)
{
    return ew_level_overlaps(context->level, position, context->body->size, context->body->mask) ||
           (off_hazard && is_hazard_at(context, position));
}

/* The px to press along a direction to be free, up to `most`. The walls decide what a body inside one may pass. */
static float way_out_along(const ew_pilot_context *context, ew_dir dir, bool off_hazard, float most)
{
    ew_body body = *context->body;
    float tile = tile_sides(context).x;
    float way = 0.0f;
    for (int i = 0; i < WAY_OUT_STEPS && way < most; i++) {
        float step = WAY_OUT_STEP * max_f(tile, way);
        ew_vec2 from = body.position;
        body.position = ew_slide_among_walls(&body, context->level, v2_scale(dir_vector(dir), step));
        way += step;
        if (!is_trapped_at(context, body.position, off_hazard)) {
            return way;
        }
        if (v2_equal(body.position, from)) {
            break;
        }
    }
    return FLT_MAX;
}

ew_dir ew_way_out(const ew_pilot_context *context, bool off_hazard)
{
    if (!context->level || !is_trapped_at(context, context->body->position, off_hazard)) {
        return EW_DIR_NONE;
    }
    /* Of equal ways it takes the one that it holds, or else that nearest to where it is bound. */
    ew_dir first = held_dir(context->body);
    if (first == EW_DIR_NONE || !dir_is_allowed(context->feel, first)) {
        first = nearest_allowed_dir(context->feel, v2_sub(context->mover->destination, context->body->position));
    }
    ew_dir best = EW_DIR_NONE;
    float shortest = FLT_MAX;
    for (int turn = 0; turn < 8; turn += dir_stride(context->feel)) {
        ew_dir dir = dir_turned(first, turn);
        float way = way_out_along(context, dir, off_hazard, shortest);
        best = way < shortest ? dir : best;
        shortest = min_f(way, shortest);
    }
    return best;
}
