/* A level's def and the shapes in it: defaults and checks. */
#include "base/error.h"
#include "base/memory.h"
#include "level/parts.h"

#include <stdio.h>

/* px. A smaller tile could vanish in the rounding of far positions. */
static const float SMALLEST_TILE = 0.25f;

/* px. Rounding may dent a convex polygon by this much at the edge of the supported range. */
static const double ALLOWED_DENT = 1.0 / 32.0;

ew_level_def ew_level_def_default(void)
{
    return (ew_level_def){
        .tile_size = {16.0f, 16.0f},
        .tile_bytes = 1,
        .bounds = {-EW_MAX_COORDINATE, -EW_MAX_COORDINATE, EW_MAX_COORDINATE, EW_MAX_COORDINATE},
        .pixel_size = 1.0f,
    };
}

ew_shape ew_shape_rect(ew_rect rect)
{
    return (ew_shape){
        .points = {{rect.left, rect.top}, {rect.right, rect.top}, {rect.right, rect.bottom}, {rect.left, rect.bottom}},
        .point_count = 4,
        .mask = EW_MASK_WALL,
    };
}

ew_shape ew_shape_segment(ew_vec2 from, ew_vec2 to)
{
    return (ew_shape){.points = {from, to}, .point_count = 2, .mask = EW_MASK_WALL};
}

/* Positive if `c` is clockwise of `b` on screen, seen from `a`. */
static double corner_turn(ew_vec2 a, ew_vec2 b, ew_vec2 c)
{
    return ((double)b.x - (double)a.x) * ((double)c.y - (double)a.y) -
           ((double)b.y - (double)a.y) * ((double)c.x - (double)a.x);
}

double ew_shape_winding(const ew_shape *shape)
{
    double sum = 0.0;
    for (int i = 2; i < shape->point_count; i++) {
        sum += corner_turn(shape->points[0], shape->points[i - 1], shape->points[i]);
    }
    return sum;
}

static bool shape_is_convex(const ew_shape *shape, float pixel_size)
{
    double inwards = ew_shape_winding(shape) < 0.0 ? -1.0 : 1.0;
    for (int i = 0; i < shape->point_count; i++) {
        ew_vec2 a = shape->points[i];
        ew_vec2 b = shape->points[(i + 1) % shape->point_count];
        for (int j = 0; j < shape->point_count; j++) {
            ew_vec2 c = shape->points[j];
            double turn = inwards * corner_turn(a, b, c);
            if (turn < 0.0 &&
                turn < -ALLOWED_DENT * (double)pixel_size * (double)(v2_distance(a, b) + v2_distance(a, c))) {
                return false;
            }
        }
    }
    return true;
}

static bool check_level_shape(ew_error *error, const ew_shape *shape, int index, float pixel_size)
{
    if (shape->point_count < 2 || shape->point_count > EW_MAX_SHAPE_POINTS) {
        ew_fail(error, EW_ERROR_INVALID, "shapes[%d].point_count must be from 2 to %d, not %d", index,
                EW_MAX_SHAPE_POINTS, shape->point_count);
        return false;
    }
    for (int i = 0; i < shape->point_count; i++) {
        ew_vec2 point = shape->points[i];
        if (!(fabsf(point.x) <= EW_MAX_COORDINATE && fabsf(point.y) <= EW_MAX_COORDINATE)) {
            char field[48];
            (void)snprintf(field, sizeof field, "shapes[%d].points[%d]", index, i);
            return ew_check_vector(error, field, point, EW_MAX_COORDINATE);
        }
    }
    if (shape->one_way && (shape->point_count != 2 || v2_equal(shape->points[0], shape->points[1]))) {
        ew_fail(error, EW_ERROR_INVALID, "shapes[%d].one_way is only for a segment between two different points",
                index);
        return false;
    }
    if (!shape_is_convex(shape, pixel_size)) {
        ew_fail(error, EW_ERROR_INVALID, "shapes[%d] is not convex: split it into convex parts", index);
        return false;
    }
    return true;
}

bool ew_check_level_array(ew_error *error, const char *field, const void *array, int count)
{
    if (!array && count > 0) {
        ew_fail(error, EW_ERROR_INVALID, "%s is null, but its count is %d", field, count);
        return false;
    }
    return true;
}

static bool check_level_shapes(ew_error *error, const ew_level_def *def)
{
    if (!ew_check_int(error, "shape_count", def->shape_count, 0, EW_MAX_SHAPES) ||
        !ew_check_level_array(error, "shapes", def->shapes, def->shape_count)) {
        return false;
    }
    for (int i = 0; i < def->shape_count; i++) {
        if (!check_level_shape(error, &def->shapes[i], i, pixel_size_or_one(def->pixel_size))) {
            return false;
        }
    }
    return true;
}

bool ew_check_tile(ew_error *error, const char *name, ew_tile tile)
{
    if (tile.terrain >= EW_MAX_TERRAINS) {
        ew_fail(error, EW_ERROR_INVALID, "%s.terrain must be from 0 to %d, not %d", name, EW_MAX_TERRAINS - 1,
                tile.terrain);
    } else if (tile.edges > EW_ALL_EDGES) {
        ew_fail(error, EW_ERROR_INVALID, "%s.edges must be made of EW_EDGE_ bits, not %d", name, tile.edges);
    }
    return tile_is_valid(tile);
}

static bool check_level_palette(ew_error *error, const ew_level_def *def)
{
    if (!ew_check_int(error, "palette_count", def->palette_count, def->palette ? 1 : 0, INT32_MAX) ||
        !ew_check_level_array(error, "palette", def->palette, def->palette_count)) {
        return false;
    }
    for (int i = 0; i < def->palette_count; i++) {
        if (!tile_is_valid(def->palette[i])) {
            char name[32];
            (void)snprintf(name, sizeof name, "palette[%d]", i);
            return ew_check_tile(error, name, def->palette[i]);
        }
    }
    return true;
}

static bool check_grid_axis(ew_error *error, const char *fields, int first, int count, float tile_size)
{
    double low = (double)first * (double)tile_size;
    double high = ((double)first + count) * (double)tile_size;
    if (low < -(double)EW_MAX_COORDINATE || high > (double)EW_MAX_COORDINATE) {
        ew_fail(error, EW_ERROR_INVALID, "%s put the grid from %.9g to %.9g px, beyond the limit of %.0f either way",
                fields, low, high, (double)EW_MAX_COORDINATE);
        return false;
    }
    return true;
}

static bool check_level_grid(ew_error *error, const ew_level_def *def)
{
    if (!ew_check_int(error, "columns", def->columns, 1, EW_MAX_CELLS) ||
        !ew_check_int(error, "rows", def->rows, 1, EW_MAX_CELLS)) {
        return false;
    }
    if ((int64_t)def->columns * def->rows > EW_MAX_CELLS) {
        ew_fail(error, EW_ERROR_INVALID, "columns times rows must be at most %d, not %d by %d", EW_MAX_CELLS,
                def->columns, def->rows);
        return false;
    }
    if (def->tile_bytes != 1 && def->tile_bytes != 2 && def->tile_bytes != 4) {
        ew_fail(error, EW_ERROR_INVALID, "tile_bytes must be 1, 2 or 4, not %d", def->tile_bytes);
        return false;
    }
    return check_grid_axis(error, "first_cell.x, columns and tile_size.x", def->first_cell.x, def->columns,
                           def->tile_size.x) &&
           check_grid_axis(error, "first_cell.y, rows and tile_size.y", def->first_cell.y, def->rows,
                           def->tile_size.y) &&
           check_level_palette(error, def);
}

static bool check_level_bounds(ew_error *error, const ew_level_def *def)
{
    ew_rect bounds = def->bounds;
    if (def->tiles) {
        ew_fail(error, EW_ERROR_INVALID, "tiles is set, but columns and rows are 0");
        return false;
    }
    if (!ew_check_vector(error, "bounds", v2(bounds.left, bounds.top), EW_MAX_COORDINATE) ||
        !ew_check_vector(error, "bounds", v2(bounds.right, bounds.bottom), EW_MAX_COORDINATE)) {
        return false;
    }
    if (bounds.left >= bounds.right || bounds.top >= bounds.bottom) {
        ew_fail(error, EW_ERROR_INVALID, "bounds must have left less than right, and top less than bottom");
        return false;
    }
    return true;
}

bool ew_check_level_def(ew_error *error, const ew_level_def *def)
{
    bool has_grid = def->columns != 0 || def->rows != 0;
    float smallest_tile = SMALLEST_TILE * pixel_size_or_one(def->pixel_size);
    return ew_check_allocator(error, &def->allocator) && ew_check_pixel_size(error, def->pixel_size) &&
           ew_check_range(error, "tile_size.x", def->tile_size.x, smallest_tile, EW_MAX_COORDINATE) &&
           ew_check_range(error, "tile_size.y", def->tile_size.y, smallest_tile, EW_MAX_COORDINATE) &&
           (has_grid ? check_level_grid(error, def) : check_level_bounds(error, def)) &&
           check_level_shapes(error, def) && ew_check_links(error, def);
}
