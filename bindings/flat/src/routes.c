/* Navs, routes and flow fields. */
#include "records.h"

int32_t ew_flat_nav_create(const ew_flat_level *level, const double *def, int32_t def_size, ew_flat_nav **nav,
                           char *error)
{
    ew_nav_def options = ew_flat_default_nav_def();
    options.level = flat_level(level);
    if (!ew_flat_read_nav_def(&options, def, def_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_nav *made;
    ew_error cause;
    ew_result result = ew_nav_create(&made, &options, &cause);
    if (result == EW_OK) {
        *nav = (ew_flat_nav *)made;
    }
    return ew_flat_report(result, &cause, error);
}

void ew_flat_nav_destroy(ew_flat_nav *nav) { ew_nav_destroy(flat_nav(nav)); }

_Static_assert(sizeof(ew_rect) == 2 * sizeof(ew_vec2), "the core reads rectangles straight from the caller's corners");

int32_t ew_flat_nav_find(ew_flat_nav *nav, const double *def, int32_t def_size, float *points, int32_t points_count,
                         double *route, int32_t route_size, char *error)
{
    return ew_flat_nav_find_nearest(nav, def, def_size, NULL, 0, points, points_count, route, route_size, error);
}

int32_t ew_flat_nav_find_nearest(ew_flat_nav *nav, const double *def, int32_t def_size, const float *corners,
                                 int32_t corners_count, float *points, int32_t points_count, double *route,
                                 int32_t route_size, char *error)
{
    ew_route_def wanted = ew_flat_default_route_def();
    if (!ew_flat_read_route_def(&wanted, def, def_size, error) ||
        !ew_flat_check_list(error, "corners", corners, 2, corners_count) ||
        !ew_flat_check_list(error, "points", points, 2, points_count)) {
        return EW_ERROR_INVALID;
    }
    if (corners_count % 2 != 0) {
        return ew_flat_fail(error, EW_ERROR_INVALID, "corners has %d points, but each rectangle needs two",
                            (int)corners_count);
    }
    wanted.goals = (const ew_rect *)corners;
    wanted.goal_count = corners_count / 2;
    ew_route found;
    ew_error cause;
    ew_result result = ew_nav_find(flat_nav(nav), &wanted, (ew_vec2 *)points, points_count, &found, &cause);
    if (result == EW_OK) {
        ew_flat_write_route(&found, route, route_size);
    }
    return ew_flat_report(result, &cause, error);
}

int32_t ew_flat_nav_flow(ew_flat_nav *nav, const double *def, int32_t def_size, double *flow, int32_t flow_size,
                         char *error)
{
    ew_route_def wanted = ew_flat_default_route_def();
    if (!ew_flat_read_route_def(&wanted, def, def_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_flow found;
    ew_error cause;
    ew_result result = ew_nav_flow(flat_nav(nav), &wanted, &found, &cause);
    if (result == EW_OK) {
        ew_flat_write_flow(&found, flow, flow_size);
    }
    return ew_flat_report(result, &cause, error);
}

void ew_flat_nav_set_budget(ew_flat_nav *nav, int32_t steps) { ew_nav_set_budget(flat_nav(nav), steps); }
