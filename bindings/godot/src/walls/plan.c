#include "walls/plan.h"

#include <stdio.h>

/* The share of a cell by which an edge may miss a line of the grid, as polygons that are drawn by hand do. */
static const float GRID_TOLERANCE = 1.0f / 256;

static bool is_in_range(gd_vec2 point)
{
    return fabs((double)point.x) <= EW_FLAT_MAX_COORDINATE && fabs((double)point.y) <= EW_FLAT_MAX_COORDINATE;
}

bool plan_cover(plan *p, extent area, gd_vec2 cell_size)
{
    float left = floorf(area.low.x / cell_size.x + GRID_TOLERANCE);
    float top = floorf(area.low.y / cell_size.y + GRID_TOLERANCE);
    float columns = fmaxf(1, ceilf(area.high.x / cell_size.x - GRID_TOLERANCE) - left);
    float rows = fmaxf(1, ceilf(area.high.y / cell_size.y - GRID_TOLERANCE) - top);
    float least = 0.25f * p->pixel_size;
    if (!is_in_range(area.low) || !is_in_range(area.high) || !(cell_size.x >= least && cell_size.y >= least) ||
        !((double)columns * (double)rows <= EW_FLAT_MAX_CELLS)) {
        snprintf(library_error, sizeof library_error,
                 "the level would be %.0f by %.0f cells of %g by %g px, from (%g, %g). The limits are %d cells of at "
                 "least %g px, within %.0f px of the origin",
                 (double)columns, (double)rows, (double)cell_size.x, (double)cell_size.y, (double)area.low.x,
                 (double)area.low.y, EW_FLAT_MAX_CELLS, (double)least, EW_FLAT_MAX_COORDINATE);
        return false;
    }
    p->cell_size = cell_size;
    p->first_cell = (gd_cell){(int32_t)left, (int32_t)top};
    p->columns = (int)columns;
    p->rows = (int)rows;
    p->tiles = allocate((size_t)p->columns * (size_t)p->rows, sizeof *p->tiles);
    p->bounds =
        (extent){{left * cell_size.x, top * cell_size.y}, {(left + columns) * cell_size.x, (top + rows) * cell_size.y}};
    return true;
}

void plan_free(plan *p)
{
    free(p->tiles);
    list_free(p->shapes);
    list_free(p->links);
    *p = (plan){0};
}

tile *plan_tile(const plan *p, gd_cell cell)
{
    int column = cell.x - p->first_cell.x, row = cell.y - p->first_cell.y;
    return column >= 0 && column < p->columns && row >= 0 && row < p->rows ? &p->tiles[row * p->columns + column]
                                                                           : NULL;
}

/* False if the point is outside the grid. */
static bool find_cell(const plan *p, gd_vec2 point, gd_cell *cell)
{
    if (!is_in_range(point)) {
        return false;
    }
    *cell = (gd_cell){(int32_t)floorf(point.x / p->cell_size.x), (int32_t)floorf(point.y / p->cell_size.y)};
    return plan_tile(p, *cell) != NULL;
}

const char *plan_link_fault(const plan *p, link_ends ends, gd_vec2 origin)
{
    gd_cell from, to;
    if (p->columns == 0) {
        return "a link joins cells, so the world needs a TileMapLayer, or bounds and a cell_size";
    }
    if (!find_cell(p, vec2_sub(ends.from, origin), &from) || !find_cell(p, vec2_sub(ends.to, origin), &to)) {
        return "one of its ends is outside the level";
    }
    return cell_equal(from, to) ? "it needs an exit or an exit_offset in another cell" : NULL;
}

void plan_add_link(plan *p, link_ends ends, gd_vec2 origin, uint8_t mask)
{
    planned_link made = {ends.node, .time = ends.time, .both_ways = ends.both_ways, .mask = mask};
    find_cell(p, vec2_sub(ends.from, origin), &made.from);
    find_cell(p, vec2_sub(ends.to, origin), &made.to);
    list_add(p->links, made);
}

/* Walls add up, a whole one hides edges, and the last terrain wins. */
static void overlay(tile *cell, tile paint)
{
    if (paint.terrain != 0) {
        cell->terrain = paint.terrain;
    }
    bool was_whole = cell->mask != 0 && cell->edges == 0;
    if (paint.mask != 0 && paint.edges == 0) {
        *cell = (tile){was_whole ? cell->mask | paint.mask : paint.mask, cell->terrain, 0};
    } else if (paint.mask != 0 && !was_whole) {
        cell->mask |= paint.mask;
        cell->edges |= paint.edges;
    }
}

/* Counting from the grid's first, the first cell on one axis whose centre is not before a coordinate. */
static int first_centre(float coordinate, float cell_size, int first_cell, int count)
{
    float index = ceilf(coordinate / cell_size - 0.5f) - (float)first_cell;
    return index >= (float)count ? count : index > 0 ? (int)index : 0;
}

cell_range plan_cells_in(const plan *p, extent area)
{
    return (cell_range){first_centre(area.low.x, p->cell_size.x, p->first_cell.x, p->columns),
                        first_centre(area.low.y, p->cell_size.y, p->first_cell.y, p->rows),
                        first_centre(area.high.x, p->cell_size.x, p->first_cell.x, p->columns),
                        first_centre(area.high.y, p->cell_size.y, p->first_cell.y, p->rows)};
}

void plan_paint(plan *p, extent area, tile paint)
{
    cell_range cells = plan_cells_in(p, area);
    for (int row = cells.top; row < cells.bottom; row++) {
        for (int column = cells.left; column < cells.right; column++) {
            overlay(&p->tiles[row * p->columns + column], paint);
        }
    }
}

static bool is_near(float a, float b) { return fabsf(a - b) <= GRID_TOLERANCE; }

/* Whether a shape is an upright rectangle with its corners on those of cells. */
static bool is_whole_cells(const plan *p, const shape *s)
{
    if (s->point_count != 4) {
        return false;
    }
    for (int i = 0; i < 4; i++) {
        gd_vec2 here = {s->points[i].x / p->cell_size.x, s->points[i].y / p->cell_size.y};
        gd_vec2 next = {s->points[(i + 1) % 4].x / p->cell_size.x, s->points[(i + 1) % 4].y / p->cell_size.y};
        bool is_on_corner = is_near(here.x, floorf(here.x + 0.5f)) && is_near(here.y, floorf(here.y + 0.5f));
        if (!is_on_corner || is_near(here.x, next.x) == is_near(here.y, next.y)) {
            return false;
        }
    }
    return true;
}

void plan_add_shape(plan *p, const shape *local, const gd_transform *transform)
{
    /* A mirror would swap a fence's sides. */
    bool is_mirrored = vec2_cross(transform->x, transform->y) < 0;
    shape placed = *local;
    for (int i = 0; i < local->point_count; i++) {
        placed.points[i] = transform_point(transform, local->points[is_mirrored ? local->point_count - 1 - i : i]);
    }
    if (is_whole_cells(p, &placed)) {
        plan_paint(p, extent_with(NO_EXTENT, placed.points, 4), (tile){.mask = placed.mask});
    } else {
        list_add(p->shapes, placed);
    }
}
