/* The edge of a hull is made of its sides, moved out by the radius, and of circles round its corners. */
#include "world/hull.h"

/* The most error of a distance, as a share of the lengths from which it comes. */
#define HULL_ROUNDING (4.0f * FLT_EPSILON)

ew_hull ew_hull_of_rect(ew_rect rect, float radius)
{
    return (ew_hull){
        {{rect.left, rect.top}, {rect.right, rect.top}, {rect.right, rect.bottom}, {rect.left, rect.bottom}},
        4,
        radius,
    };
}

static ew_vec2 hull_point(const ew_hull *hull, int number) { return hull->points[number % hull->count]; }

/* Of the side from a corner to the next, towards `side`. It is zero if the two are one. */
static ew_vec2 hull_side_normal(const ew_hull *hull, int corner, ew_vec2 side)
{
    ew_vec2 along = v2_unit(v2_sub(hull_point(hull, corner + 1), hull->points[corner]));
    return v2_cross(along, side) > 0.0f ? v2(-along.y, along.x) : v2(along.y, -along.x);
}

bool ew_hull_nearest(const ew_hull *hull, ew_hull_touch *touch)
{
    int winding = 0;
    touch->distance = INFINITY;
    for (int i = 0; i < hull->count; i++) {
        ew_vec2 corner = hull->points[i];
        ew_vec2 side = v2_sub(hull_point(hull, i + 1), corner);
        float turn = v2_cross(corner, side);
        winding += (turn > 0.0f) - (turn < 0.0f);
        float share = clamp_f(-v2_dot(corner, side) / max_f(v2_length_squared(side), FLT_MIN), 0.0f, 1.0f);
        ew_vec2 away = v2_scale(v2_add_scaled(corner, side, share), -1.0f);
        float distance = v2_length(away);
        if (distance < touch->distance) {
            bool is_beside = (share > 0.0f && share < 1.0f) || distance == 0.0f;
            away = distance > 0.0f ? away : v2_scale(hull_point(hull, i + 2), -1.0f);
            *touch = (ew_hull_touch){distance, is_beside ? hull_side_normal(hull, i, away) : v2_unit(away)};
        }
    }
    return winding != hull->count && winding != -hull->count;
}

static ew_hull_touch cast_at_corner(ew_vec2 corner, float radius, ew_vec2 direction)
{
    float ahead = v2_dot(direction, corner);
    float aside = v2_cross(direction, corner);
    if (!(ahead > 0.0f && fabsf(aside) <= radius && radius > 0.0f)) {
        return (ew_hull_touch){.distance = INFINITY};
    }
    float short_by = sqrtf(radius * radius - aside * aside);
    ew_vec2 outwards = v2_add_scaled(v2_scale(direction, -short_by), v2(direction.y, -direction.x), aside);
    return (ew_hull_touch){max_f(ahead - short_by, 0.0f), v2_unit(outwards)};
}

/* Two sides judge their shared corner by the same sum, so no ray slips between them. */
static ew_hull_touch cast_at_side(const ew_hull *hull, int corner, ew_vec2 direction)
{
    ew_vec2 normal = hull_side_normal(hull, corner, v2_scale(direction, -1.0f));
    ew_vec2 from = v2_add_scaled(hull->points[corner], normal, hull->radius);
    ew_vec2 to = v2_add_scaled(hull_point(hull, corner + 1), normal, hull->radius);
    float from_aside = v2_cross(direction, from);
    float to_aside = v2_cross(direction, to);
    if (min_f(from_aside, to_aside) > 0.0f || max_f(from_aside, to_aside) < 0.0f || from_aside == to_aside) {
        return (ew_hull_touch){.distance = INFINITY};
    }
    ew_vec2 crossing = v2_add_scaled(from, v2_sub(to, from), from_aside / (from_aside - to_aside));
    float distance = v2_dot(direction, crossing);
    /* Rounding may put a start that is just outside just inside. */
    bool is_ahead = distance >= -HULL_ROUNDING * (v2_length(from) + v2_length(to));
    return (ew_hull_touch){is_ahead ? max_f(distance, 0.0f) : INFINITY, normal};
}

ew_hull_touch ew_hull_cast(const ew_hull *hull, ew_vec2 direction)
{
    ew_hull_touch first = {.distance = INFINITY};
    for (int i = 0; i < 2 * hull->count; i++) {
        ew_hull_touch touch = i < hull->count ? cast_at_side(hull, i, direction)
                                              : cast_at_corner(hull_point(hull, i), hull->radius, direction);
        first = touch.distance < first.distance ? touch : first;
    }
    return first;
}

ew_hull_touch ew_collider_cast(ew_collider collider, ew_vec2 offset, ew_vec2 direction)
{
    ew_vec2 start = v2_scale(offset, -1.0f);
    if (collider_gap(collider, start) <= 0.0f) {
        return (ew_hull_touch){0.0f, collider_normal(collider, start)};
    }
    if (v2_is_zero(collider.half)) {
        return cast_at_corner(offset, collider.radius, direction);
    }
    ew_hull hull = ew_hull_of_rect(rect_round(offset, collider.half), collider.radius);
    return ew_hull_cast(&hull, direction);
}
