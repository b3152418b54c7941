/* The little arithmetic that it takes to move between the engine's spaces. */
#ifndef EIGHTWAY_GODOT_GEOMETRY_H
#define EIGHTWAY_GODOT_GEOMETRY_H

#include "engine/variant.h"

#include <math.h>

static inline gd_vec2 vec2_add(gd_vec2 a, gd_vec2 b) { return (gd_vec2){a.x + b.x, a.y + b.y}; }

static inline gd_vec2 vec2_sub(gd_vec2 a, gd_vec2 b) { return (gd_vec2){a.x - b.x, a.y - b.y}; }

static inline gd_vec2 vec2_scale(gd_vec2 v, float factor) { return (gd_vec2){v.x * factor, v.y * factor}; }

static inline bool vec2_equal(gd_vec2 a, gd_vec2 b) { return a.x == b.x && a.y == b.y; }

static inline bool cell_equal(gd_cell a, gd_cell b) { return a.x == b.x && a.y == b.y; }

static inline float vec2_cross(gd_vec2 a, gd_vec2 b) { return a.x * b.y - a.y * b.x; }

static inline float vec2_length(gd_vec2 v) { return sqrtf(v.x * v.x + v.y * v.y); }

static inline gd_vec2 transform_point(const gd_transform *t, gd_vec2 p)
{
    return (gd_vec2){t->x.x * p.x + t->y.x * p.y + t->origin.x, t->x.y * p.x + t->y.y * p.y + t->origin.y};
}

static inline gd_vec2 rect_end(gd_rect rect) { return vec2_add(rect.position, rect.size); }

static inline gd_rect rect_moved(gd_rect rect, gd_vec2 by) { return (gd_rect){vec2_add(rect.position, by), rect.size}; }

static inline bool rect_has_area(gd_rect rect) { return rect.size.x > 0 && rect.size.y > 0; }

static inline gd_rect rect_around(gd_vec2 centre, gd_vec2 size)
{
    return (gd_rect){vec2_sub(centre, vec2_scale(size, 0.5f)), size};
}

/* Clockwise on screen from the top left. */
static inline void rect_corners(gd_rect rect, gd_vec2 corners[4])
{
    corners[0] = rect.position;
    corners[2] = rect_end(rect);
    corners[1] = (gd_vec2){corners[2].x, corners[0].y};
    corners[3] = (gd_vec2){corners[0].x, corners[2].y};
}

/* The box round some points. Start from NO_EXTENT. */
typedef struct extent {
    gd_vec2 low, high;
} extent;

#define NO_EXTENT ((extent){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline extent extent_with(extent e, const gd_vec2 *points, int count)
{
    for (const gd_vec2 *p = points; p < points + count; p++) {
        e.low = (gd_vec2){p->x < e.low.x ? p->x : e.low.x, p->y < e.low.y ? p->y : e.low.y};
        e.high = (gd_vec2){p->x > e.high.x ? p->x : e.high.x, p->y > e.high.y ? p->y : e.high.y};
    }
    return e;
}

static inline extent extent_with_rect(extent e, gd_rect rect, const gd_transform *transform)
{
    gd_vec2 corners[4];
    rect_corners(rect, corners);
    for (int i = 0; i < 4; i++) {
        corners[i] = transform_point(transform, corners[i]);
    }
    return extent_with(e, corners, 4);
}

static inline bool extent_is_empty(extent e) { return !(e.low.x <= e.high.x && e.low.y <= e.high.y); }

#endif
