/* Where a group goes next. Its middle follows a route, and has a stage at each corner of that, at the last place where
 * the formation fits before a gap, and at the first where it does again. */
#include "motion/ways.h"
#include "path/line_cost.h"
#include "world/groups.h"

/* A stage is looked for through so many links, and so many corners after each. With none, the goal is next. */
enum { STAGE_LINKS = 4, STAGE_ROUTE_POINTS = 64 };

/* A formation fits where no more than one in so many of its places is cut off, as by a pillar. */
enum { MISFIT_ODDS = 8 };

static bool formation_fits(const ew_group_shape *shape, ew_vec2 middle)
{
    int allowed = ew_is_free_place(&shape->ground, middle) ? shape->count / MISFIT_ODDS : -1;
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

/* Whether the way with no walls, through three points, is as good as any. */
static bool is_open_way(const ew_group_ground *ground, const ew_vec2 *points)
{
    float length = 0.0f;
    for (int end = 1; end < 3; end++) {
        if (ew_walkable_share(ground, points[end - 1], points[end]) < 1.0f ||
            !ew_terrain_is_even(ground->level, points[end - 1], points[end])) {
            return false;
        }
        length += v2_distance(points[end - 1], points[end]);
    }
    return length < ew_least_way_by_links(ground->level, ground->mask, points[0], points[2]);
}

/* Finds the middle's way as far as its first link, and writes its corners. */
static ew_route find_middles_way(const ew_group_ground *ground, ew_nav *nav, ew_vec2 from, ew_vec2 to, ew_vec2 *points)
{
    ew_route route = {.status = EW_ROUTE_FOUND, .point_count = 3, .link = -1};
    points[0] = from;
    points[1] = open_corner(ground->feel, from, to);
    points[2] = to;
    if (nav && !is_open_way(ground, points)) {
        ew_body body = {.position = from, .size = ground->size, .mask = ground->mask};
        ew_route_def def = ew_route_def_for(&body, ground->feel, to);
        ew_nav_find(nav, &def, points, STAGE_ROUTE_POINTS, &route, NULL);
    }
    return route;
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
static bool try_stage(stage_search *search, ew_vec2 on_route, ew_vec2 along, bool is_corner)
{
    const ew_group_shape *shape = search->shape;
    ew_vec2 shift = v2(stand_off(shape, on_route, v2(1.0f, 0.0f)), stand_off(shape, on_route, v2(0.0f, 1.0f)));
    ew_vec2 point = v2_add(on_route, shift);
    if (ew_walkable_share(&shape->ground, on_route, point) < 1.0f || !formation_fits(shape, point)) {
        return meet_gap(search);
    }
    /* A stage must be progress, even after the way back to the route. */
    if (search->way < max_f(shape->least_way + fabsf(shift.x) + fabsf(shift.y), shape->disorder)) {
        return false;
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
        int samples = floor_to_int(2.0f * v2_length(leg) / search->shape->least_way) + 1;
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
    stage_search search = {.shape = shape, .gap_way = -1.0f};
    ew_vec2 from = *stage;
    bool is_found = false;
    for (int links = 0; links <= STAGE_LINKS && !is_found; links++) {
        ew_vec2 points[STAGE_ROUTE_POINTS];
        ew_route route = find_middles_way(&shape->ground, nav, from, goal, points);
        if (route.status == EW_ROUTE_PENDING && links == 0) {
            return false;
        }
        bool is_answered = route.status != EW_ROUTE_PENDING;
        is_found = is_answered && search_way(&search, points, min_i(route.point_count, STAGE_ROUTE_POINTS));
        if (!is_answered || route.link < 0) {
            break;
        }
        is_found = is_found || meet_gap(&search);
        from = route.link_exit;
    }
    *stage = is_found && v2_distance(search.stage, goal) > 0.5f * shape->least_way ? search.stage : goal;
    return true;
}
