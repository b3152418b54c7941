/* The calls that ask for a route. */
#include "path/output.h"

#include "base/error.h"
#include "level/grid.h"
#include "path/route_def.h"

/* The nearest point at which the box is inside the bounds. */
static ew_vec2 within_bounds(ew_vec2 point, ew_vec2 size, ew_rect bounds)
{
    return v2(clamp_f(point.x, bounds.left + size.x / 2, bounds.right - size.x / 2),
              clamp_f(point.y, bounds.top + size.y / 2, bounds.bottom - size.y / 2));
}

/* The part of a way that is covered by its diagonal leg or, for a four-way body, by its vertical one. */
static ew_vec2 slant_of(ew_vec2 way, ew_ways ways)
{
    float shorter = min_f(fabsf(way.x), fabsf(way.y));
    return ways == EW_WAYS_4 ? v2(0.0f, way.y)
                             : v2(way.x < 0.0f ? -shorter : shorter, way.y < 0.0f ? -shorter : shorter);
}

static bool is_stopped(const ew_level *level, const ew_route_def *def, ew_vec2 from, ew_vec2 to)
{
    return ew_level_cast_box(level, from, to, def->size, def->mask, NULL);
}

/* Clearance is for lining up with gaps, and bounds alone have none. */
static bool is_open_leg(const ew_level *level, const ew_route_def *def, ew_vec2 from, ew_vec2 to)
{
    bool needs_room = def->clearance > 0.0f && level->info.shape_count > 0;
    return !is_stopped(level, def, from, to) &&
           !(needs_room && ew_level_cast_box(level, from, to, size_with_clearance(def), def->mask, NULL));
}

static void output_if_new(ew_output *out, ew_vec2 point)
{
    if (!v2_equal(point, out->route.end)) {
        output_point(out, point);
    }
}

/* How far it is from one point to another with nothing in the way. */
static float open_distance(ew_vec2 from, ew_vec2 to, ew_ways ways)
{
    ew_vec2 way = v2_sub(to, from);
    ew_vec2 slant = ways == EW_WAYS_ANY ? way : slant_of(way, ways);
    return v2_length(slant) + v2_distance(way, slant);
}

/* The nearest goal that is within the bounds or, failing that, the one that they come nearest to. */
static ew_aim aim_in_the_open(const ew_level *level, const ew_route_def *def, ew_vec2 from)
{
    ew_aim aim = {0, def->to};
    float least_shortfall = HUGE_VALF;
    float least_distance = HUGE_VALF;
    for (int goal = 0; goal < def->goal_count; goal++) {
        ew_vec2 target = nearest_in_area(def->goals[goal], from);
        float shortfall = v2_distance(target, within_bounds(target, def->size, level->info.bounds));
        float distance = open_distance(from, target, def->ways);
        if (shortfall < least_shortfall || (shortfall == least_shortfall && distance < least_distance)) {
            aim = (ew_aim){goal, target};
            least_shortfall = shortfall;
            least_distance = distance;
        }
    }
    return aim;
}

/* A level with no grid has places only round its shapes. Most routes on it need none, having one turn at most. */
static bool find_in_the_open(const ew_level *level, const ew_route_def *def, ew_output *out)
{
    ew_vec2 from = within_bounds(def->from, def->size, level->info.bounds);
    ew_aim aim = aim_in_the_open(level, def, from);
    ew_vec2 to = within_bounds(aim.target, def->size, level->info.bounds);
    if (ew_level_overlaps(level, from, def->size, def->mask) || ew_level_overlaps(level, to, def->size, def->mask) ||
        is_stopped(level, def, def->from, from)) {
        return false;
    }
    ew_vec2 way = v2_sub(to, from);
    ew_vec2 slant = slant_of(way, def->ways);
    const ew_vec2 corners[] = {to, v2_equal(slant, way) ? to : v2_add(from, slant), v2_sub(to, slant)};
    for (int i = is_straightened(def) ? 0 : 1; i < 3; i++) {
        if (is_open_leg(level, def, from, corners[i]) && is_open_leg(level, def, corners[i], to)) {
            output_point(out, from);
            output_if_new(out, corners[i]);
            output_if_new(out, to);
            out->route.status = is_stopped(level, def, to, aim.target) ? EW_ROUTE_NO_PATH : EW_ROUTE_FOUND;
            out->route.goal = aim.goal;
            out->route.target = aim.target;
            return true;
        }
    }
    return false;
}

ew_result ew_nav_find(ew_nav *nav, const ew_route_def *def, ew_vec2 *points, int capacity, ew_route *route,
                      ew_error *error)
{
    if (!nav || !def || !route) {
        return ew_fail(error, EW_ERROR_INVALID, "nav, def and route must not be null");
    }
    if (capacity < 0 || (capacity > 0 && !points)) {
        return ew_fail(error, EW_ERROR_INVALID, "capacity is %d, but must be 0 or more, and 0 if points is null",
                       capacity);
    }
    if (!ew_check_route_def(def, error)) {
        return EW_ERROR_INVALID;
    }
    ew_output out = {.capacity = capacity,
                     .route = {.status = EW_ROUTE_PENDING, .end = def->from, .target = def->from, .link = -1}};
    out.points = points;
    if (nav->lattice.info.columns > 0 || !find_in_the_open(nav->lattice.level, def, &out)) {
        ew_answer answer;
        if (ew_query(nav, def, &answer)) {
            ew_output_answer(&out, &answer);
        }
    }
    /* However the answer came, its caller needs the turn no longer. */
    if (out.route.status != EW_ROUTE_PENDING && nav->budget.turn.holder != 0 &&
        nav->budget.turn.holder == ew_route_def_hash(def)) {
        ew_budget_end_turn(&nav->budget);
    }
    out.route.turns = max_i(out.route.point_count - 2, 0);
    out.route.length = (float)out.length;
    *route = out.route;
    return EW_OK;
}

ew_result ew_nav_flow(ew_nav *nav, const ew_route_def *def, ew_flow *flow, ew_error *error)
{
    if (!nav || !def || !flow) {
        return ew_fail(error, EW_ERROR_INVALID, "nav, def and flow must not be null");
    }
    ew_route_def shared = *def;
    shared.routing = EW_ROUTING_SHARED;
    shared.straighten = false;
    ew_vec2 points[2] = {def->from, def->from};
    ew_route route = {0};
    ew_result result = ew_nav_find(nav, &shared, points, 2, &route, error);
    if (result == EW_OK) {
        /* By signs, since a diagonal of the lattice need not be at 45 degrees. */
        ew_vec2 leg = route.point_count > 1 ? v2_sub(points[1], points[0]) : v2(0.0f, 0.0f);
        ew_vec2 signs = v2((float)((leg.x > 0.0f) - (leg.x < 0.0f)), (float)((leg.y > 0.0f) - (leg.y < 0.0f)));
        *flow = (ew_flow){route.status, points[0], ew_dir_of(signs), route.length + route.length_beyond};
    }
    return result;
}
