/* Levels and casts. */
#include <float.h>
#include <stdlib.h>

#include "records.h"

/* The core trusts the length of the tiles, which here is known. */
static bool check_tile_bytes(const ew_level_def *def, int32_t bytes, char *error)
{
    double needed = (double)def->columns * def->rows * def->tile_bytes;
    if (bytes == 0 || bytes == needed) {
        return true;
    }
    ew_flat_fail(error, EW_ERROR_INVALID, "tiles has %d bytes, but %d columns by %d rows need %.0f", (int)bytes,
                 def->columns, def->rows, needed);
    return false;
}

static bool read_palette(ew_tile *tiles, const double *list, int32_t size, int32_t count, char *error)
{
    for (int32_t i = 0; i < count; i++) {
        tiles[i] = ew_flat_default_tile();
        if (!ew_flat_read_tile(&tiles[i], flat_record_at(list, size, i), size, error)) {
            return false;
        }
    }
    return true;
}

static bool read_shapes(ew_shape *shapes, const double *list, int32_t size, int32_t count, char *error)
{
    for (int32_t i = 0; i < count; i++) {
        shapes[i] = ew_flat_default_shape();
        if (!ew_flat_read_shape(&shapes[i], flat_record_at(list, size, i), size, error)) {
            return false;
        }
    }
    return true;
}

static bool read_links(ew_link *links, const double *list, int32_t size, int32_t count, char *error)
{
    for (int32_t i = 0; i < count; i++) {
        links[i] = ew_flat_default_link();
        if (!ew_flat_read_link(&links[i], flat_record_at(list, size, i), size, error)) {
            return false;
        }
    }
    return true;
}

int32_t ew_flat_level_create(const double *def, int32_t def_size, const uint8_t *tiles, int32_t tiles_count,
                             const double *palette, int32_t palette_size, int32_t palette_count, const double *shapes,
                             int32_t shapes_size, int32_t shapes_count, ew_flat_level **level, char *error)
{
    ew_level_def options = ew_flat_default_level_def();
    if (!ew_flat_read_level_def(&options, def, def_size, error) ||
        !ew_flat_check_list(error, "tiles", tiles, 1, tiles_count) || !check_tile_bytes(&options, tiles_count, error) ||
        !ew_flat_check_list(error, "palette", palette, palette_size, palette_count) ||
        !ew_flat_check_list(error, "shapes", shapes, shapes_size, shapes_count)) {
        return EW_ERROR_INVALID;
    }
    ew_tile *own_palette = calloc((size_t)palette_count + 1, sizeof *own_palette);
    ew_shape *own_shapes = calloc((size_t)shapes_count + 1, sizeof *own_shapes);
    int32_t result = EW_ERROR_INVALID;
    if (!own_palette || !own_shapes) {
        result = ew_flat_fail(error, EW_ERROR_MEMORY, "no memory for the level's palette and shapes");
    } else if (read_palette(own_palette, palette, palette_size, palette_count, error) &&
               read_shapes(own_shapes, shapes, shapes_size, shapes_count, error)) {
        options.tiles = tiles_count > 0 ? tiles : NULL;
        options.palette = palette_count > 0 ? own_palette : NULL;
        options.palette_count = palette_count;
        options.shapes = own_shapes;
        options.shape_count = shapes_count;
        ew_level *made;
        ew_error cause;
        result = ew_flat_report(ew_level_create(&made, &options, &cause), &cause, error);
        if (result == EW_OK) {
            *level = (ew_flat_level *)made;
        }
    }
    free(own_shapes);
    free(own_palette);
    return result;
}

int32_t ew_flat_level_copy(const ew_flat_level *level, const double *shapes, int32_t shapes_size, int32_t shapes_count,
                           const double *links, int32_t links_size, int32_t links_count, float pixel_size,
                           ew_flat_level **copy, char *error)
{
    if (!ew_flat_check_list(error, "shapes", shapes, shapes_size, shapes_count) ||
        !ew_flat_check_list(error, "links", links, links_size, links_count)) {
        return EW_ERROR_INVALID;
    }
    ew_shape *own_shapes = calloc((size_t)shapes_count + 1, sizeof *own_shapes);
    ew_link *own_links = calloc((size_t)links_count + 1, sizeof *own_links);
    int32_t result = EW_ERROR_INVALID;
    if (!own_shapes || !own_links) {
        result = ew_flat_fail(error, EW_ERROR_MEMORY, "no memory for the level's shapes and links");
    } else if (read_shapes(own_shapes, shapes, shapes_size, shapes_count, error) &&
               read_links(own_links, links, links_size, links_count, error)) {
        ew_level_copy_def more = ew_level_copy_def_default();
        more.shapes = own_shapes;
        more.shape_count = shapes_count;
        more.links = own_links;
        more.link_count = links_count;
        more.pixel_size = pixel_size;
        ew_level *made;
        ew_error cause;
        result = ew_flat_report(ew_level_copy(&made, flat_level(level), &more, &cause), &cause, error);
        if (result == EW_OK) {
            *copy = (ew_flat_level *)made;
        }
    }
    free(own_links);
    free(own_shapes);
    return result;
}

void ew_flat_level_destroy(ew_flat_level *level) { ew_level_destroy(flat_changing_level(level)); }

void ew_flat_level_get_info(const ew_flat_level *level, double *info, int32_t info_size)
{
    ew_level_info measured = ew_level_get_info(flat_level(level));
    ew_flat_write_level_info(&measured, info, info_size);
}

static bool check_point(char *error, const char *name, ew_vec2 point)
{
    return ew_flat_check_vector(error, name, point, -FLT_MAX, FLT_MAX);
}

static bool check_size(char *error, ew_vec2 size)
{
    return ew_flat_check_vector(error, "size", size, 0.0f, EW_MAX_COORDINATE);
}

static bool check_mask(char *error, uint32_t mask) { return ew_flat_check_whole(error, "mask", mask, 0, EW_MASK_ALL); }

int32_t ew_flat_level_cell_at(const ew_flat_level *level, float x, float y, int32_t *cell, char *error)
{
    if (!check_point(error, "point", (ew_vec2){x, y})) {
        return EW_ERROR_INVALID;
    }
    ew_cell found = ew_level_cell_at(flat_level(level), (ew_vec2){x, y});
    cell[0] = found.x;
    cell[1] = found.y;
    return EW_OK;
}

void ew_flat_level_cell_centre(const ew_flat_level *level, int32_t column, int32_t row, float *centre)
{
    flat_put_vector(centre, 0, ew_level_cell_centre(flat_level(level), (ew_cell){column, row}));
}

void ew_flat_level_get_tile(const ew_flat_level *level, int32_t column, int32_t row, double *tile, int32_t tile_size)
{
    ew_tile held = ew_level_tile(flat_level(level), (ew_cell){column, row});
    ew_flat_write_tile(&held, tile, tile_size);
}

int32_t ew_flat_level_set_tile(ew_flat_level *level, int32_t column, int32_t row, const double *tile, int32_t tile_size,
                               char *error)
{
    ew_tile given = ew_flat_default_tile();
    if (!ew_flat_read_tile(&given, tile, tile_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_error cause;
    return ew_flat_report(ew_level_set_tile(flat_changing_level(level), (ew_cell){column, row}, given, &cause), &cause,
                          error);
}

int32_t ew_flat_level_terrain_at(const ew_flat_level *level, float x, float y)
{
    return ew_level_terrain_at(flat_level(level), (ew_vec2){x, y});
}

int32_t ew_flat_level_get_shape(const ew_flat_level *level, int32_t index, double *shape, int32_t shape_size,
                                char *error)
{
    const ew_shape *held = ew_level_shape(flat_level(level), index);
    if (!held) {
        return ew_flat_fail(error, EW_ERROR_INVALID, "index is %d, but the level has %d shapes", (int)index,
                            ew_level_get_info(flat_level(level)).shape_count);
    }
    ew_flat_write_shape(held, shape, shape_size);
    return EW_OK;
}

int32_t ew_flat_level_set_shape_mask(ew_flat_level *level, int32_t index, uint32_t mask, char *error)
{
    if (!check_mask(error, mask)) {
        return EW_ERROR_INVALID;
    }
    ew_error cause;
    return ew_flat_report(ew_level_set_shape_mask(flat_changing_level(level), index, (ew_mask)mask, &cause), &cause,
                          error);
}

int32_t ew_flat_level_get_link(const ew_flat_level *level, int32_t index, double *link, int32_t link_size, char *error)
{
    const ew_link *held = ew_level_link(flat_level(level), index);
    if (!held) {
        return ew_flat_fail(error, EW_ERROR_INVALID, "index is %d, but the level has %d links", (int)index,
                            ew_level_get_info(flat_level(level)).link_count);
    }
    ew_flat_write_link(held, link, link_size);
    return EW_OK;
}

int32_t ew_flat_level_set_link_mask(ew_flat_level *level, int32_t index, uint32_t mask, char *error)
{
    if (!check_mask(error, mask)) {
        return EW_ERROR_INVALID;
    }
    ew_error cause;
    return ew_flat_report(ew_level_set_link_mask(flat_changing_level(level), index, (ew_mask)mask, &cause), &cause,
                          error);
}

int32_t ew_flat_level_cast_ray(const ew_flat_level *level, float from_x, float from_y, float to_x, float to_y,
                               uint32_t mask, double *hit, int32_t hit_size, char *error)
{
    ew_vec2 from = {from_x, from_y}, to = {to_x, to_y};
    if (!check_point(error, "from", from) || !check_point(error, "to", to) || !check_mask(error, mask)) {
        return EW_ERROR_INVALID;
    }
    ew_hit met;
    ew_level_cast_ray(flat_level(level), from, to, (ew_mask)mask, &met);
    ew_flat_write_hit(&met, hit, hit_size);
    return EW_OK;
}

int32_t ew_flat_level_cast_box(const ew_flat_level *level, float from_x, float from_y, float to_x, float to_y,
                               float width, float height, uint32_t mask, double *hit, int32_t hit_size, char *error)
{
    ew_vec2 from = {from_x, from_y}, to = {to_x, to_y}, size = {width, height};
    if (!check_point(error, "from", from) || !check_point(error, "to", to) || !check_size(error, size) ||
        !check_mask(error, mask)) {
        return EW_ERROR_INVALID;
    }
    ew_hit met;
    ew_level_cast_box(flat_level(level), from, to, size, (ew_mask)mask, &met);
    ew_flat_write_hit(&met, hit, hit_size);
    return EW_OK;
}

int32_t ew_flat_level_overlaps(const ew_flat_level *level, float x, float y, float width, float height, uint32_t mask,
                               int32_t *overlaps, char *error)
{
    ew_vec2 centre = {x, y}, size = {width, height};
    if (!check_point(error, "centre", centre) || !check_size(error, size) || !check_mask(error, mask)) {
        return EW_ERROR_INVALID;
    }
    *overlaps = ew_level_overlaps(flat_level(level), centre, size, (ew_mask)mask);
    return EW_OK;
}
