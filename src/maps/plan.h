/* The level that a map is becoming: cells and convex shapes, painted by rules. */
#ifndef EW_MAPS_PLAN_H
#define EW_MAPS_PLAN_H

#include "maps/geometry.h"
#include "maps/rules.h"

/* px. An edge this near a grid line is on it: editors round what they save. */
#define PLAN_TOLERANCE 0.002

typedef struct map_plan {
    map_loader *loader;
    int columns, rows;
    ew_cell first_cell;
    map_point cell_size;
    map_box bounds;   /* px */
    uint16_t *cells;  /* a mask in the low byte, a terrain number in the high one */
    ew_shape *shapes; /* polygons are clockwise on screen, and all lie within the bounds */
    size_t shape_count;
} map_plan;

/* A free grid that takes in `bounds`, whose top left is on a grid line. */
bool ew_plan_start(map_loader *loader, map_box bounds, map_point cell_size, map_plan *plan);

/* A wall rule makes these wall. A terrain rule gives its number to the cells whose centres they cover. */
bool ew_plan_paint_box(map_plan *plan, const map_rule *rule, map_box box);
bool ew_plan_paint_convex(map_plan *plan, const map_rule *rule, const map_point *points, size_t count);
bool ew_plan_paint_segment(map_plan *plan, const map_rule *rule, map_point from, map_point to);

/* Any polygon, filled as Tiled draws it: where its outline crosses itself, every other region is in. */
bool ew_plan_paint_polygon(map_plan *plan, const map_rule *rule, const map_point *points, size_t count);

/* Makes a wall cell of each cell that shapes cover between them, and drops the shapes that then add nothing. */
bool ew_plan_absorb_shapes(map_plan *plan);

bool ew_plan_has_walls(const map_plan *plan);
bool ew_plan_create_level(const map_plan *plan);

/* The columns or rows from `first` up to but not including `end`, counted from the plan's top left. */
typedef struct plan_span {
    int first, end;
} plan_span;

/* The columns whose left edges, or the rows whose top edges, lie from `low` up to but not at `high`, in px. */
plan_span ew_plan_columns(const map_plan *plan, double low, double high);
plan_span ew_plan_rows(const map_plan *plan, double low, double high);

#endif
