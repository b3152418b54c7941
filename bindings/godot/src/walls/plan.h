/* What the scene's nodes say that the level should hold, in the level's coordinates. */
#ifndef EIGHTWAY_GODOT_PLAN_H
#define EIGHTWAY_GODOT_PLAN_H

#include "link.h"
#include "walls/shapes.h"

/* What a cell holds. */
typedef struct tile {
    uint8_t mask, terrain, edges;
} tile;

static inline bool tile_equal(tile a, tile b)
{
    return a.mask == b.mask && a.terrain == b.terrain && a.edges == b.edges;
}

typedef struct planned_link {
    GDObjectInstanceID node; /* 0 once that has left the world */
    gd_cell from, to;
    double time;
    bool both_ways;
    uint8_t mask; /* when the plan was drawn up */
} planned_link;

typedef struct plan {
    float pixel_size;
    gd_vec2 cell_size;
    gd_cell first_cell;
    int columns, rows; /* 0 with no grid */
    tile *tiles;       /* row by row */
    extent bounds;     /* empty for an open field */
    shape_list shapes;
    LIST(planned_link) links;
} plan;

/* Gives a plan a grid that covers an area. False, with `library_error` set, if that is past the library's limits. */
bool plan_cover(plan *p, extent area, gd_vec2 cell_size);

void plan_free(plan *p);

static inline gd_cell plan_cell(const plan *p, int index)
{
    return (gd_cell){p->first_cell.x + index % p->columns, p->first_cell.y + index / p->columns};
}

/* Null outside the grid. */
tile *plan_tile(const plan *p, gd_cell cell);

/* Adds a shape that has been moved by a transform. One that is exactly some cells becomes those cells. */
void plan_add_shape(plan *p, const shape *local, const gd_transform *transform);

/* Why the grid cannot have a link, or null. `origin` is the level's, in the scene. */
const char *plan_link_fault(const plan *p, link_ends ends, gd_vec2 origin);

/* Adds one that has no fault. */
void plan_add_link(plan *p, link_ends ends, gd_vec2 origin, uint8_t mask);

/* Counted from the grid's first cell, up to but without `right` and `bottom`. */
typedef struct cell_range {
    int left, top, right, bottom;
} cell_range;

/* The cells whose centres are in an area. */
cell_range plan_cells_in(const plan *p, extent area);

/* Lays a tile over those cells. */
void plan_paint(plan *p, extent area, tile paint);

#endif
