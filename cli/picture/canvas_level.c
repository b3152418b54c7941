/* Draws a level on a canvas. */
#include "picture/canvas.h"

static const float fence_width = 2.0f;   /* pixels */
static const float terrain_tint = 0.25f; /* faint enough for trails to stand out on it */
static const float link_tint = 0.375f;

/* A wall that stops only some bodies, as water does, is fainter. */
static rgb wall_colour(ew_mask mask, rgb full)
{
    return mask & EW_MASK_WALL ? full : rgb_mix(COLOUR_FLOOR, full, 0.5f);
}

static rgb cell_colour(const ew_level *level, ew_cell cell)
{
    ew_tile tile = ew_level_tile(level, cell);
    if (tile.mask && !tile.edges) {
        return wall_colour(tile.mask, COLOUR_WALL);
    }
    /* The series is entered at blue, since terrain 1 is so often ice or water. */
    return tile.terrain ? rgb_mix(COLOUR_FLOOR, colour_of_series(tile.terrain + 2), terrain_tint) : COLOUR_FLOOR;
}

static ew_rect span_rect(const ew_level_info *info, ew_cell first, int length)
{
    ew_vec2 size = info->tile_size;
    return (ew_rect){(float)first.x * size.x, (float)first.y * size.y, (float)(first.x + length) * size.x,
                     (float)(first.y + 1) * size.y};
}

/* Neighbours of one colour are drawn as one, which keeps an SVG of a large map small. */
static void draw_row(canvas *c, const ew_level *level, const ew_level_info *info, int y)
{
    int end = info->first_cell.x + info->columns;
    for (int x = info->first_cell.x, length = 0; x < end; x += length) {
        rgb fill = cell_colour(level, (ew_cell){x, y});
        length = 1;
        while (x + length < end && cell_colour(level, (ew_cell){x + length, y}) == fill) {
            length++;
        }
        if (fill != COLOUR_FLOOR) {
            canvas_rect(c, span_rect(info, (ew_cell){x, y}, length), fill);
        }
    }
}

static void draw_edges(canvas *c, ew_tile tile, ew_rect cell)
{
    /* Clockwise from the top right, in the order of the EW_EDGE_ bits. */
    const ew_vec2 corners[] = {{cell.right, cell.top},
                               {cell.right, cell.bottom},
                               {cell.left, cell.bottom},
                               {cell.left, cell.top},
                               {cell.right, cell.top}};
    for (int edge = 0; edge < 4; edge++) {
        if (tile.edges & 1 << edge) {
            canvas_line(c, corners + edge, 2, fence_width, wall_colour(tile.mask, COLOUR_FENCE));
        }
    }
}

static void draw_shape(canvas *c, const ew_shape *shape)
{
    if (!shape->mask) {
        return;
    }
    if (shape->point_count == 2) {
        canvas_line(c, shape->points, 2, fence_width, wall_colour(shape->mask, COLOUR_FENCE));
    } else {
        canvas_polygon(c, shape->points, shape->point_count, wall_colour(shape->mask, COLOUR_WALL));
    }
}

/* A diamond in each of its cells, of one colour. That of an end which takes nobody is hollow. */
static void draw_link(canvas *c, const ew_level *level, int index)
{
    const ew_link *link = ew_level_link(level, index);
    ew_vec2 half = ew_vec2_scale(ew_level_get_info(level).tile_size, 0.45f);
    rgb ink = rgb_mix(COLOUR_FLOOR, colour_of_series(index), link_tint);
    for (int end = 0; end < 2; end++) {
        ew_vec2 at = ew_level_cell_centre(level, end == 0 ? link->from : link->to);
        const ew_vec2 corners[] = {{at.x - half.x, at.y},
                                   {at.x, at.y - half.y},
                                   {at.x + half.x, at.y},
                                   {at.x, at.y + half.y},
                                   {at.x - half.x, at.y}};
        if (link->mask && (end == 0 || link->both_ways)) {
            canvas_polygon(c, corners, 4, ink);
        } else {
            canvas_line(c, corners, 5, fence_width, ink);
        }
    }
}

void canvas_level(canvas *c, const ew_level *level)
{
    ew_level_info info = ew_level_get_info(level);
    canvas_rect(c, info.bounds, COLOUR_FLOOR);
    for (int row = 0; row < info.rows; row++) {
        draw_row(c, level, &info, info.first_cell.y + row);
    }
    for (int row = 0; row < info.rows; row++) {
        for (int column = 0; column < info.columns; column++) {
            ew_cell cell = {info.first_cell.x + column, info.first_cell.y + row};
            ew_tile tile = ew_level_tile(level, cell);
            if (tile.mask && tile.edges) {
                draw_edges(c, tile, span_rect(&info, cell, 1));
            }
        }
    }
    for (int i = 0; i < info.shape_count; i++) {
        draw_shape(c, ew_level_shape(level, i));
    }
    for (int i = 0; i < info.link_count; i++) {
        draw_link(c, level, i);
    }
}
