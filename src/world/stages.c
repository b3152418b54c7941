/* Where a group goes next. Its middle follows a route, and has a stage at each corner of that, at the last place where
 * the formation fits before a gap, and at the first where it does again. */
#include "motion/stepper.h"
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

/* A route hugs the walls. This is by how many px the middle must stand off them, along an axis. */
static float stand_off(const ew_group_shape *shape, ew_vec2 middle, ew_vec2 axis)
{
    float shift = 0.0f;
    for (int side = 0; side < 2; side++) {
        float extent = 0.0f;
        for (int i = 0; i < shape->count; i++) {
            extent = max_f(extent, v2_dot(shape->offsets[i], axis));
        }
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
    if (!nav || (!level_has_links(ground->level) && !ground->level->has_terrain &&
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

/* Walks the middle's way. If it returns true, `stage` is the first place at which to form up. */
static bool find_stage_on_way(const ew_group_shape *shape, const ew_vec2 *points, int count, ew_vec2 *stage)
{
    bool has_stage = false;
    bool is_formed = shape->disorder < shape->least_way;
    float way = 0.0f;
    float least_way = max_f(shape->least_way, shape->disorder);
    for (int end = 1; end < count; end++) {
        if (starts_link(&shape->ground, points[end - 1], points[end])) {
            if (has_stage) {
                return true;
            }
            /* Its rear rank must leave the exit clear. */
            least_way = way + shape->reach + shape->least_way;
            is_formed = false;
            continue;
        }
        ew_vec2 leg = v2_sub(points[end], points[end - 1]);
        int samples = floor_to_int(2.0f * v2_length(leg) / shape->least_way) + 1;
        for (int i = 1; i <= samples; i++) {
            ew_vec2 point = v2_add_scaled(points[end - 1], leg, (float)i / (float)samples);
            way += v2_length(leg) / (float)samples;
            if (way < least_way) {
                continue;
            }
            if (fits_near(shape, &point, way)) {
                *stage = point;
                has_stage = true;
                if (!is_formed || i == samples) {
                    return true;
                }
            } else if (has_stage) {
                return true;
            } else {
                is_formed = false;
            }
        }
    }
    return false;
}

bool ew_find_next_stage(const ew_group_shape *shape, ew_nav *nav, ew_vec2 goal, ew_vec2 *stage)
{
    ew_vec2 points[STAGE_ROUTE_POINTS];
    int count = find_middles_way(&shape->ground, nav, *stage, goal, points);
    if (count > 0 &&
        (!find_stage_on_way(shape, points, count, stage) || v2_distance(*stage, goal) < 0.5f * shape->least_way)) {
        *stage = goal;
    }
    return count > 0;
}
