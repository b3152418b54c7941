#include "maps/outline.h"

#include "base/memory.h"

#include <math.h>

/* px. How far a straight side may fall inside the curve that it stands for. */
static const double curve_tolerance = 0.25;

enum { MAX_SIDES_PER_QUARTER = CONVEX_MAX_CORNERS / 4 - 1 };

static map_transform object_frame(const model_object *object)
{
    map_point east = ew_point_at_degrees(object->rotation);
    return (map_transform){east, {-east.y, east.x}, object->position};
}

/* For a tile drawn at `size` with its bottom left at `corner`. Flips turn it about its middle, the
 * diagonal one first, and a tile turned on its side keeps its bottom left where it was. */
static map_transform stamp_frame(const model_stamp *stamp, map_point corner, map_point size)
{
    map_point natural = ew_model_stamp_size(stamp, size);
    map_point scale = {size.x / natural.x, size.y / natural.y};
    if (stamp->tileset && stamp->tileset->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    map_point offset = stamp->tileset ? stamp->tileset->offset : (map_point){0, 0};
    map_point flip = {stamp->gid & FLIP_HORIZONTAL ? -1 : 1, stamp->gid & FLIP_VERTICAL ? -1 : 1};
    map_transform frame = {.x_axis = {flip.x * scale.x, 0}, .y_axis = {0, flip.y * scale.y}};
    if (stamp->gid & FLIP_DIAGONAL) {
        frame = (map_transform){.x_axis = {0, flip.y * scale.x}, .y_axis = {flip.x * scale.y, 0}};
        size = (map_point){size.y, size.x};
    }
    frame.origin = (map_point){corner.x + size.x / 2 + offset.x * scale.x, corner.y - size.y / 2 + offset.y * scale.y};
    frame.origin = transform_point(&frame, (map_point){-natural.x / 2, -natural.y / 2});
    return frame;
}

map_transform ew_outline_cell_frame(const model_stamp *stamp, map_box cell)
{
    map_point size = {cell.right - cell.left, cell.bottom - cell.top};
    bool fills_cell = stamp->tileset && stamp->tileset->fills_cell;
    return stamp_frame(stamp, (map_point){cell.left, cell.bottom},
                       fills_cell ? size : ew_model_stamp_size(stamp, size));
}

map_transform ew_outline_tile_frame(const model_object *object)
{
    map_point anchor = object->stamp.tileset ? object->stamp.tileset->anchor : (map_point){0, 1};
    map_point corner = {-anchor.x * object->size.x, (1 - anchor.y) * object->size.y};
    map_transform placed = object_frame(object);
    map_transform drawn = stamp_frame(&object->stamp, corner, object->size);
    return ew_transform_compose(&placed, &drawn);
}

/* A box whose corners are quarters of an ellipse: an ellipse itself, or a capsule. */
static void trace_rounded_box(map_box box, map_point radius, double scale, map_convex *outline)
{
    /* Over an angle a, a side falls r a^2 / 8 inside its arc, and a quarter turn is 1.571. */
    double sides = ceil(1.571 * sqrt(fmax(radius.x, radius.y) * scale / (8 * curve_tolerance)));
    int count = (int)fmin(fmax(sides, 2), MAX_SIDES_PER_QUARTER);
    outline->count = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        map_point centre = {quarter == 0 || quarter == 3 ? box.right - radius.x : box.left + radius.x,
                            quarter < 2 ? box.bottom - radius.y : box.top + radius.y};
        for (int i = 0; i <= count; i++) {
            map_point along = ew_point_at_degrees(90.0 * quarter + 90.0 * i / count);
            outline->points[outline->count++] =
                (map_point){centre.x + along.x * radius.x, centre.y + along.y * radius.y};
        }
    }
}

/* The corners, on the map, of any object but a polygon or a polyline. */
static void trace(const model_object *object, const map_transform *frame, map_convex *outline)
{
    bool is_tile = object->kind == OBJECT_TILE;
    map_transform own = is_tile ? ew_outline_tile_frame(object) : object_frame(object);
    map_transform whole = ew_transform_compose(frame, &own);
    map_point ends[] = {{0, 0}, is_tile ? ew_model_stamp_size(&object->stamp, object->size) : object->size};
    map_box box = ew_box_round(ends, object->kind == OBJECT_POINT ? 1 : 2);
    if (object->kind == OBJECT_ELLIPSE || object->kind == OBJECT_CAPSULE) {
        map_point radius = {(box.right - box.left) / 2, (box.bottom - box.top) / 2};
        if (object->kind == OBJECT_CAPSULE) {
            radius.x = radius.y = fmin(radius.x, radius.y);
        }
        double scale =
            fmax(fabs(frame->x_axis.x) + fabs(frame->x_axis.y), fabs(frame->y_axis.x) + fabs(frame->y_axis.y));
        trace_rounded_box(box, radius, scale, outline);
    } else {
        outline->count = 4;
        ew_box_corners(box, outline->points);
    }
    for (int i = 0; i < outline->count; i++) {
        outline->points[i] = transform_point(&whole, outline->points[i]);
    }
}

static bool has_points(const model_object *object)
{
    return (object->kind == OBJECT_POLYGON || object->kind == OBJECT_POLYLINE) && object->point_count > 0;
}

map_box ew_outline_box(const model_object *object, const map_transform *frame)
{
    if (!has_points(object)) {
        map_convex outline;
        trace(object, frame, &outline);
        return ew_box_round(outline.points, (size_t)outline.count);
    }
    map_transform own = object_frame(object);
    map_transform whole = ew_transform_compose(frame, &own);
    map_box box = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (size_t i = 0; i < object->point_count; i++) {
        map_point point = transform_point(&whole, object->points[i]);
        box = ew_box_union(box, (map_box){point.x, point.y, point.x, point.y});
    }
    return box;
}

static bool is_flat(const map_point *points, size_t count)
{
    map_point far = points[0];
    double reach = 0;
    for (size_t i = 1; i < count; i++) {
        double distance = fabs(points[i].x - points[0].x) + fabs(points[i].y - points[0].y);
        if (distance > reach) {
            reach = distance;
            far = points[i];
        }
    }
    for (size_t i = 1; i < count; i++) {
        if (fabs(side_of(points[0], far, points[i])) > 2 * PLAN_TOLERANCE * reach) {
            return false;
        }
    }
    return true;
}

/* A shape that is drawn with no thickness, such as a rectangle of no height, is a fence. */
static bool paint_points(map_plan *plan, const map_rule *rule, const map_point *points, size_t count, bool is_closed)
{
    if (!ew_loader_spend(plan->loader, EFFORT_OF_A_SHAPE + count * EFFORT_OF_A_CORNER)) {
        return false;
    }
    if (is_closed && !is_flat(points, count)) {
        return ew_plan_paint_polygon(plan, rule, points, count);
    }
    for (size_t i = 1; i < count; i++) {
        if (!ew_plan_paint_segment(plan, rule, points[i - 1], points[i])) {
            return false;
        }
    }
    return true;
}

bool ew_outline_paint(map_plan *plan, const map_rule *rule, const model_object *object, const map_transform *frame)
{
    map_loader *loader = plan->loader;
    if (!has_points(object)) {
        map_convex outline;
        trace(object, frame, &outline);
        return paint_points(plan, rule, outline.points, (size_t)outline.count, true);
    }
    map_point *points = ew_allocate(&loader->def->allocator, object->point_count, sizeof *points);
    if (!points) {
        return FAIL(loader, EW_ERROR_MEMORY, whole_map(loader), "out of memory");
    }
    map_transform own = object_frame(object);
    map_transform whole = ew_transform_compose(frame, &own);
    for (size_t i = 0; i < object->point_count; i++) {
        points[i] = transform_point(&whole, object->points[i]);
    }
    bool painted = paint_points(plan, rule, points, object->point_count, object->kind == OBJECT_POLYGON);
    ew_release(&loader->def->allocator, points);
    return painted;
}
