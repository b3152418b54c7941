/* Where a group goes next. Its middle follows a route, and has a stage at each corner of that, at the last place where
 * the formation fits before a gap, and at the first where it does again. */
#include "motion/stepper.h"
#include "path/line_cost.h"
#include "world/groups.h"

/* A longer route is searched for again from a later stage. */
enum { STAGE_ROUTE_POINTS = 64 };

/* A formation fits where no more than one in so many of its places is cut off, as by a pillar. */
enum { MISFIT_ODDS = 8 };

static bool formation_fits(const ew_group_shape *shape, ew_vec2 middle)
{
    int allowed = shape->count / MISFIT_ODDS;
    for (int i = 0; i < shape->count && allowed >= 0; i++) {
        ew_vec2 place = v2_add(middle, shape->offsets[i]);
        allowed -= ew_walkable_share(&shape->ground, middle, place) < 1.0f || !ew_is_free_place(&shape->ground, place);
    }
    return allowed >= 0;
}

/* The px that the formation reaches from its middle along a unit vector. */
static float extent_along(const ew_group_shape *shape, ew_vec2 along)
{
    float extent = 0.0f;
    for (int i = 0; i < shape->count; i++) {
        extent = max_f(extent, v2_dot(shape->offsets[i], along));
    }
    return extent;
}

/* A route hugs the walls. This is by how many px the middle must stand off them, along an axis. */
static float stand_off(const ew_group_shape *shape, ew_vec2 middle, ew_vec2 axis)
{
    float shift = 0.0f;
    for (int side = 0; side < 2; side++) {
        float extent = extent_along(shape, axis);
        float share = ew_walkable_share(&shape->ground, middle, v2_add_scaled(middle, axis, extent));
        float lack = share < 1.0f ? extent * (1.0f - share) + 0.25f * shape->ground.size.x : 0.0f;
        shift += side == 0 ? -lack : lack;
        axis = v2_scale(axis, -1.0f);
    }
    return shift;
}

/* Whether the formation fits at a point that is so many px along the route, or near enough that it is progress. */
static bool fits_near(const ew_group_shape *shape, ew_vec2 *point, float way)
{
    ew_vec2 shift = v2(stand_off(shape, *point, v2(1.0f, 0.0f)), stand_off(shape, *point, v2(0.0f, 1.0f)));
    ew_vec2 on_route = *point;
    *point = v2_add(on_route, shift);
    return way >= shape->least_way + fabsf(shift.x) + fabsf(shift.y) &&
           ew_walkable_share(&shape->ground, on_route, *point) == 1.0f && formation_fits(shape, *point);
}

/* The way with no walls: the longer of its two legs, and then the other. */
static ew_vec2 open_corner(const ew_feel *feel, ew_vec2 from, ew_vec2 to)
{
    ew_vec2 way = v2_sub(to, from);
    ew_dir first = nearest_allowed_dir(feel, way);
    if (first == EW_DIR_NONE || feel->def.ways == EW_WAYS_ANY) {
        return to;
    }
    ew_vec2 along = dir_vector(first);
    ew_vec2 other = dir_vector(dir_turned(first, v2_cross(along, way) >= 0.0f ? dir_stride(feel) : -dir_stride(feel)));
    return v2_add_scaled(from, along, v2_cross(way, other) / v2_cross(along, other));
}

/* Writes the corners of the middle's way, and returns how many; 0 if the nav has yet to answer. */
static int find_middles_way(const ew_group_ground *ground, ew_nav *nav, ew_vec2 from, ew_vec2 to, ew_vec2 *points)
{
    points[0] = from;
    points[1] = open_corner(ground->feel, from, to);
    points[2] = to;
    if (!nav ||
        (ew_least_way_by_links(ground->level, ground->mask, from, to) >
             v2_distance(from, points[1]) + v2_distance(points[1], to) &&
         ew_terrain_is_even(ground->level, from, points[1]) && ew_terrain_is_even(ground->level, points[1], to) &&
         ew_walkable_share(ground, from, points[1]) + ew_walkable_share(ground, points[1], to) == 2.0f)) {
        return 3;
    }
    ew_body body = {.position = from, .size = ground->size, .mask = ground->mask};
    ew_route_def def = ew_route_def_for(&body, ground->feel, to);
    ew_route route;
    if (ew_nav_find(nav, &def, points, STAGE_ROUTE_POINTS, &route, NULL) != EW_OK) {
        return 1;
    }
    return route.status == EW_ROUTE_PENDING ? 0 : min_i(route.point_count, STAGE_ROUTE_POINTS);
}

static bool starts_link(const ew_group_ground *ground, ew_vec2 from, ew_vec2 to)
{
    const ew_level *level = ground->level;
    ew_cell entry = level_has_links(level) ? ew_level_cell_at(level, from) : (ew_cell){0};
    int link = level_has_links(level) ? ew_level_link_from(level, entry, ground->mask) : -1;
    return link >= 0 && same_cell(link_exit(ew_level_link(level, link), entry), ew_level_cell_at(level, to));
}

/* A walk along the middle's way, in search of the next stage. */
typedef struct stage_search {
    const ew_group_shape *shape;
    float way;      /* px so far */
    float gap_way;  /* px at which the formation last did not fit; negative if it always has */
    bool has_stage; /* `stage` is the best so far */
    ew_vec2 stage;
} stage_search;

/* Notes that the group must break ranks here. Returns whether that ends the search. */
static bool meet_gap(stage_search *search)
{
    search->has_stage &= search->gap_way < 0.0f;
    search->gap_way = search->way;
    return search->has_stage;
}

/* Returns whether the search is over. */
static bool try_stage(stage_search *search, ew_vec2 point, ew_vec2 along, bool is_corner)
{
    const ew_group_shape *shape = search->shape;
    if (search->way < max_f(shape->least_way, shape->disorder)) {
        return false;
    }
    if (!fits_near(shape, &point, search->way)) {
        return meet_gap(search);
    }
    if (search->gap_way < 0.0f) {
        search->stage = point;
        search->has_stage = true;
        return is_corner || shape->disorder > shape->least_way;
    }
    /* After a gap it forms up with its rear rank clear of that, and only if it can then march its own length. */
    float depth = extent_along(shape, v2_scale(along, -1.0f)) + shape->ground.size.x;
    float run = search->way - search->gap_way;
    if (!search->has_stage && run > depth) {
        search->stage = point;
        search->has_stage = true;
    }
    return search->has_stage && run > 3.0f * depth + shape->least_way;
}

/* Returns false if there is no stage before the end of the way. */
static bool search_way(stage_search *search, const ew_vec2 *points, int count)
{
    for (int end = 1; end < count; end++) {
        ew_vec2 leg = v2_sub(points[end], points[end - 1]);
        bool is_link = starts_link(&search->shape->ground, points[end - 1], points[end]);
        if (is_link && meet_gap(search)) {
            return true;
        }
        int samples = is_link ? 0 : floor_to_int(2.0f * v2_length(leg) / search->shape->least_way) + 1;
        for (int i = 1; i <= samples; i++) {
            search->way += v2_length(leg) / (float)samples;
            ew_vec2 point = v2_add_scaled(points[end - 1], leg, (float)i / (float)samples);
            if (try_stage(search, point, v2_unit(leg), i == samples)) {
                return true;
            }
        }
    }
    return false;
}

bool ew_find_next_stage(const ew_group_shape *shape, ew_nav *nav, ew_vec2 goal, ew_vec2 *stage)
{
    ew_vec2 points[STAGE_ROUTE_POINTS];
    int count = find_middles_way(&shape->ground, nav, *stage, goal, points);
    if (count == 0) {
        return false;
    }
    stage_search search = {.shape = shape, .gap_way = -1.0f};
    bool is_found = search_way(&search, points, count) && v2_distance(search.stage, goal) > 0.5f * shape->least_way;
    *stage = is_found ? search.stage : goal;
    return true;
}
