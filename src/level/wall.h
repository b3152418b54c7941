/* One wall as a box of some size meets it: grown by the box, so that only the box's centre need be followed.
 *
 * The arithmetic is in doubles, which every platform also rounds alike. A float position is then exact, and only
 * the last rounding of a move has to be allowed for. The level's skin does that: the outermost layer of a wall,
 * which a box may graze. What lies deeper is the wall's core, and a box is inside a wall if it is in the core. */
#ifndef EW_LEVEL_WALL_H
#define EW_LEVEL_WALL_H

#include "level/grid.h"

typedef struct ew_dvec {
    double x, y;
} ew_dvec;

static inline double min_d(double a, double b) { return a < b ? a : b; }
static inline double max_d(double a, double b) { return a > b ? a : b; }
static inline ew_dvec dv(double x, double y) { return (ew_dvec){x, y}; }
static inline ew_dvec dv_of(ew_vec2 v) { return dv((double)v.x, (double)v.y); }
static inline ew_vec2 dv_rounded(ew_dvec v) { return v2((float)v.x, (float)v.y); }
static inline ew_dvec dv_sub(ew_dvec a, ew_dvec b) { return dv(a.x - b.x, a.y - b.y); }
static inline ew_dvec dv_scale(ew_dvec v, double factor) { return dv(v.x * factor, v.y * factor); }
static inline ew_dvec dv_along(ew_dvec a, ew_dvec b, double factor)
{
    return dv(a.x + b.x * factor, a.y + b.y * factor);
}
static inline double dv_dot(ew_dvec a, ew_dvec b) { return a.x * b.x + a.y * b.y; }
static inline double dv_length(ew_dvec v) { return sqrt(dv_dot(v, v)); }

/* A quarter turn to the left on screen. */
static inline ew_dvec dv_left(ew_dvec v) { return dv(v.y, -v.x); }

/* A share or a distance in px that is this small is the rounding error of doubles. */
#define EW_NEGLIGIBLE 1.0e-9

/* A box in a level. */
typedef struct ew_probe {
    const ew_level *level;
    ew_dvec half; /* px: half its size */
    ew_mask mask;
    double lookahead;   /* px: it stops at a wall's skin if it would reach the core within this much more travel */
    bool ignores_tiles; /* for a body buried among them */
} ew_probe;

/* A box is never so thin that it could slip through the skins at a seam, or lose its side of a fence. */
static inline ew_probe probe_of(const ew_level *level, ew_vec2 size, ew_mask mask)
{
    float least = 2.0f * level->skin;
    ew_vec2 half = v2(max_f(0.5f * size.x, least), max_f(0.5f * size.y, least));
    return (ew_probe){.level = level, .half = dv_of(half), .mask = mask};
}

static inline double negligible_distance(const ew_probe *probe)
{
    return EW_NEGLIGIBLE * (double)probe->level->info.pixel_size;
}

/* How far the box reaches from its centre in a direction. */
static inline double probe_reach(const ew_probe *probe, ew_dvec direction)
{
    return fabs(direction.x) * probe->half.x + fabs(direction.y) * probe->half.y;
}

typedef struct ew_face {
    ew_dvec normal; /* of length 1, out of the wall */
    double offset;
} ew_face;

/* px; negative behind the face. */
static inline double face_distance(ew_face face, ew_dvec point) { return dv_dot(face.normal, point) - face.offset; }

static inline bool same_normal(ew_dvec a, ew_dvec b) { return dv_dot(a, b) > 1.0 - EW_NEGLIGIBLE; }

/* Which wall, as ew_hit tells it. */
typedef struct ew_wall_name {
    ew_hit_kind kind;
    ew_cell cell;
    int shape;
} ew_wall_name;

typedef struct ew_wall {
    ew_wall_name name;
    bool one_way;
    ew_dvec front; /* of a one-way wall: towards the side from which it stops a box */
    int face_count;
    ew_face faces[4 + EW_MAX_SHAPE_POINTS];
} ew_wall;

typedef void ew_wall_visitor(void *context, const ew_wall *wall);

/* Calls `visit` with each tile, one-way edge and shape that stops the probe and may reach into the area. */
void ew_visit_walls(const ew_probe *probe, ew_rect area, ew_wall_visitor *visit, void *context);

/* The same for the tiles and edges of a span, for the shapes alone, and for the four bounds. */
void ew_visit_tiles(const ew_probe *probe, ew_span span, ew_wall_visitor *visit, void *context);
void ew_visit_shapes(const ew_probe *probe, ew_rect area, ew_wall_visitor *visit, void *context);
void ew_visit_bounds(const ew_probe *probe, ew_rect area, ew_wall_visitor *visit, void *context);

#endif
