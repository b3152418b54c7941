/* Making one level from another. */
#include "base/error.h"
#include "base/maths.h"
#include "base/memory.h"
#include "eightway/level.h"

/* A tile's number is its three fields side by side, so that one palette holds every tile there can be. */
enum { COPY_TERRAIN_SHIFT = 8, COPY_EDGES_SHIFT = 12, COPY_TILE_NUMBERS = 1 << 16 };
_Static_assert(EW_MAX_TERRAINS <= 1 << (COPY_EDGES_SHIFT - COPY_TERRAIN_SHIFT), "a terrain fits its bits");

/* The arrays of the copy's def. */
typedef struct copied_parts {
    uint16_t *tiles;
    ew_tile *palette;
    ew_shape *shapes;
    ew_link *links;
} copied_parts;

ew_level_copy_def ew_level_copy_def_default(void) { return (ew_level_copy_def){.pixel_size = EW_AUTO}; }

static bool check_added_list(ew_error *error, const char *name, const char *count_name, const void *items, int count)
{
    if (count > 0 && !items) {
        ew_fail(error, EW_ERROR_INVALID, "%s is null, but %s is %d", name, count_name, count);
        return false;
    }
    return ew_check_int(error, count_name, count, 0, EW_MAX_SHAPES);
}

static void copy_tiles(const ew_level *level, const ew_level_info *info, const copied_parts *parts)
{
    uint16_t *number = parts->tiles;
    for (int row = 0; row < info->rows; row++) {
        for (int column = 0; column < info->columns; column++) {
            ew_tile tile = ew_level_tile(level, (ew_cell){info->first_cell.x + column, info->first_cell.y + row});
            *number = (uint16_t)(tile.mask | tile.terrain << COPY_TERRAIN_SHIFT | tile.edges << COPY_EDGES_SHIFT);
            parts->palette[*number++] = tile;
        }
    }
}

static ew_shape scaled_shape(ew_shape shape, float scale)
{
    for (int i = 0; i < shape.point_count; i++) {
        shape.points[i] = v2_scale(shape.points[i], scale);
    }
    return shape;
}

static ew_level_def def_of_copy(const ew_level *level, const ew_level_copy_def *more, const copied_parts *parts)
{
    ew_level_info info = ew_level_get_info(level);
    ew_level_def def = ew_level_def_default();
    def.allocator = more->allocator;
    def.pixel_size = more->pixel_size == EW_AUTO || more->pixel_size == 0.0f ? info.pixel_size : more->pixel_size;
    float scale = def.pixel_size / info.pixel_size;
    def.tile_size = v2_scale(info.tile_size, scale);
    def.shapes = parts->shapes;
    def.shape_count = info.shape_count + more->shape_count;
    for (int i = 0; i < def.shape_count; i++) {
        parts->shapes[i] =
            i < info.shape_count ? scaled_shape(*ew_level_shape(level, i), scale) : more->shapes[i - info.shape_count];
    }
    def.links = parts->links;
    def.link_count = info.link_count + more->link_count;
    for (int i = 0; i < def.link_count; i++) {
        parts->links[i] = i < info.link_count ? *ew_level_link(level, i) : more->links[i - info.link_count];
    }
    if (info.columns == 0) {
        ew_rect bounds = info.bounds;
        def.bounds = (ew_rect){bounds.left * scale, bounds.top * scale, bounds.right * scale, bounds.bottom * scale};
        return def;
    }
    copy_tiles(level, &info, parts);
    def.columns = info.columns;
    def.rows = info.rows;
    def.first_cell = info.first_cell;
    def.tiles = parts->tiles;
    def.tile_bytes = sizeof *parts->tiles;
    def.palette = parts->palette;
    def.palette_count = COPY_TILE_NUMBERS;
    return def;
}

ew_result ew_level_copy(ew_level **copy, const ew_level *level, const ew_level_copy_def *def, ew_error *error)
{
    ew_level_copy_def more = def ? *def : ew_level_copy_def_default();
    *copy = NULL;
    if (!level) {
        return ew_fail(error, EW_ERROR_INVALID, "level is null");
    }
    if (!check_added_list(error, "shapes", "shape_count", more.shapes, more.shape_count) ||
        !check_added_list(error, "links", "link_count", more.links, more.link_count) ||
        !ew_check_allocator(error, &more.allocator)) {
        return EW_ERROR_INVALID;
    }
    ew_level_info info = ew_level_get_info(level);
    const ew_allocator *allocator = &more.allocator;
    /* One spare of each, since an allocator may return null for none. */
    copied_parts parts = {
        ew_allocate(allocator, (size_t)info.columns * (size_t)info.rows + 1, sizeof *parts.tiles),
        ew_allocate(allocator, COPY_TILE_NUMBERS, sizeof *parts.palette),
        ew_allocate(allocator, (size_t)info.shape_count + (size_t)more.shape_count + 1, sizeof *parts.shapes),
        ew_allocate(allocator, (size_t)info.link_count + (size_t)more.link_count + 1, sizeof *parts.links),
    };
    ew_result result;
    if (parts.tiles && parts.palette && parts.shapes && parts.links) {
        ew_level_def whole = def_of_copy(level, &more, &parts);
        result = ew_level_create(copy, &whole, error);
    } else {
        result = ew_fail(error, EW_ERROR_MEMORY, "out of memory for a copy of the level");
    }
    ew_release(allocator, parts.links);
    ew_release(allocator, parts.shapes);
    ew_release(allocator, parts.palette);
    ew_release(allocator, parts.tiles);
    return result;
}
