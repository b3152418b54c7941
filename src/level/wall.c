/* Turning bounds, tiles and shapes into walls. */
#include "level/wall.h"

#include "level/parts.h"

/* In the order of the EW_EDGE_ bits. */
static const ew_dvec EDGE_NORMALS[4] = {{1.0, 0.0}, {0.0, 1.0}, {-1.0, 0.0}, {0.0, -1.0}};

/* Every wall but a bound begins with the four faces of its bounding box. */
static void start_wall(ew_wall *wall, const ew_probe *probe, ew_dvec low, ew_dvec high)
{
    wall->one_way = false;
    wall->face_count = 4;
    wall->faces[0] = (ew_face){{1.0, 0.0}, high.x + probe->half.x};
    wall->faces[1] = (ew_face){{-1.0, 0.0}, probe->half.x - low.x};
    wall->faces[2] = (ew_face){{0.0, 1.0}, high.y + probe->half.y};
    wall->faces[3] = (ew_face){{0.0, -1.0}, probe->half.y - low.y};
}

static void visit_tile(const ew_probe *probe, int column, int row, ew_wall_visitor *visit, void *context)
{
    const ew_level_info *info = &probe->level->info;
    ew_tile tile = level_tile(probe->level, column, row);
    if ((tile.mask & probe->mask) == 0) {
        return;
    }
    ew_cell cell = {info->first_cell.x + column, info->first_cell.y + row};
    ew_dvec size = dv_of(info->tile_size);
    ew_dvec low = dv(cell.x * size.x, cell.y * size.y);
    ew_dvec high = dv(low.x + size.x, low.y + size.y);
    ew_wall wall;
    wall.name = (ew_wall_name){.kind = EW_HIT_CELL, .cell = cell};
    if (tile.edges == 0) {
        start_wall(&wall, probe, low, high);
        visit(context, &wall);
        return;
    }
    for (int edge = 0; edge < 4; edge++) {
        if (tile.edges & (1U << edge)) {
            ew_dvec front = EDGE_NORMALS[edge];
            start_wall(&wall, probe, dv(front.x > 0.0 ? high.x : low.x, front.y > 0.0 ? high.y : low.y),
                       dv(front.x < 0.0 ? low.x : high.x, front.y < 0.0 ? low.y : high.y));
            wall.one_way = true;
            wall.front = front;
            visit(context, &wall);
        }
    }
}

static ew_dvec left_of_edge(ew_vec2 from, ew_vec2 to)
{
    ew_dvec edge = dv_sub(dv_of(to), dv_of(from));
    double length = dv_length(edge);
    return dv_left(dv(edge.x / length, edge.y / length));
}

static void add_sloping_faces(ew_wall *wall, const ew_probe *probe, const ew_shape *shape)
{
    double outwards = ew_shape_winding(shape) < 0.0 ? -1.0 : 1.0;
    ew_vec2 from = shape->points[shape->point_count - 1];
    for (int i = 0; i < shape->point_count; from = shape->points[i++]) {
        ew_vec2 to = shape->points[i];
        if (from.x == to.x || from.y == to.y) {
            continue;
        }
        /* The face goes through the furthest point, which covers any dent that rounding has made. */
        ew_dvec normal = dv_scale(left_of_edge(from, to), outwards);
        double furthest = -DBL_MAX;
        for (int j = 0; j < shape->point_count; j++) {
            furthest = max_d(furthest, dv_dot(normal, dv_of(shape->points[j])));
        }
        wall->faces[wall->face_count++] = (ew_face){normal, furthest + probe_reach(probe, normal)};
    }
}

static void visit_shape(const ew_probe *probe, int index, ew_wall_visitor *visit, void *context)
{
    const ew_shape *shape = &probe->level->shapes[index];
    if ((shape->mask & probe->mask) == 0) {
        return;
    }
    ew_rect box = probe->level->index.boxes[index];
    ew_wall wall;
    wall.name = (ew_wall_name){.kind = EW_HIT_SHAPE, .shape = index};
    start_wall(&wall, probe, dv_of(v2(box.left, box.top)), dv_of(v2(box.right, box.bottom)));
    add_sloping_faces(&wall, probe, shape);
    if (shape->one_way) {
        wall.one_way = true;
        wall.front = left_of_edge(shape->points[0], shape->points[1]);
    }
    visit(context, &wall);
}

void ew_visit_tiles(const ew_probe *probe, ew_span span, ew_wall_visitor *visit, void *context)
{
    for (int row = span.top; row <= span.bottom && span.left <= span.right; row++) {
        for (int word = span.left >> 6; word <= span.right >> 6; word++) {
            for (uint64_t bits = level_walled_bits(probe->level, span, row, word); bits != 0; bits &= bits - 1) {
                visit_tile(probe, word * 64 + level_lowest_bit(bits), row, visit, context);
            }
        }
    }
}

void ew_visit_shapes(const ew_probe *probe, ew_rect area, ew_wall_visitor *visit, void *context)
{
    ew_shape_search search = ew_level_search_shapes(probe->level, area);
    for (int shape = ew_level_next_shape(&search); shape >= 0; shape = ew_level_next_shape(&search)) {
        visit_shape(probe, shape, visit, context);
    }
}

void ew_visit_walls(const ew_probe *probe, ew_rect area, ew_wall_visitor *visit, void *context)
{
    ew_visit_tiles(probe, level_tiles_near(probe->level, area), visit, context);
    if (probe->level->info.shape_count > 0) {
        ew_visit_shapes(probe, area, visit, context);
    }
}

void ew_visit_bounds(const ew_probe *probe, ew_rect area, ew_wall_visitor *visit, void *context)
{
    ew_rect bounds = probe->level->info.bounds;
    const bool reached[4] = {area.left <= bounds.left, area.top <= bounds.top, area.right >= bounds.right,
                             area.bottom >= bounds.bottom};
    const float offsets[4] = {bounds.left, bounds.top, -bounds.right, -bounds.bottom};
    for (int side = 0; side < 4; side++) {
        if (reached[side]) {
            ew_wall wall;
            ew_dvec normal = EDGE_NORMALS[side];
            wall.name = (ew_wall_name){.kind = EW_HIT_BOUNDS};
            wall.one_way = false;
            wall.face_count = 1;
            wall.faces[0] = (ew_face){normal, (double)offsets[side] + probe_reach(probe, normal)};
            visit(context, &wall);
        }
    }
}
