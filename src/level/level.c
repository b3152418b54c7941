/* Creating a level, and reading what it holds. */
#include "base/error.h"
#include "base/memory.h"
#include "level/parts.h"

#include <string.h>

/* px. Near the origin floats are far finer than this, but positions gather error over many steps. */
static const float THINNEST_SKIN = 1.0f / 1024.0f;

static ew_level_info info_of_level_def(const ew_level_def *def)
{
    ew_level_info info = {
        .tile_size = def->tile_size,
        .bounds = def->bounds,
        .shape_count = def->shape_count,
        .link_count = def->link_count,
        .pixel_size = pixel_size_or_one(def->pixel_size),
    };
    if (def->columns > 0) {
        ew_cell first = def->first_cell;
        info.columns = def->columns;
        info.rows = def->rows;
        info.first_cell = first;
        info.bounds = (ew_rect){(float)first.x * def->tile_size.x, (float)first.y * def->tile_size.y,
                                (float)(first.x + def->columns) * def->tile_size.x,
                                (float)(first.y + def->rows) * def->tile_size.y};
    }
    return info;
}

static ew_span_scale span_scale_of(const ew_level *level)
{
    ew_rect bounds = level->info.bounds;
    ew_vec2 scale = level->tiles_per_px;
    float columns = (float)level->info.columns;
    float rows = (float)level->info.rows;
    return (ew_span_scale){{bounds.left, bounds.top, bounds.left, bounds.top},
                           {scale.x, scale.y, scale.x, scale.y},
                           {columns, rows, columns - 1.0f, rows - 1.0f}};
}

static float furthest_coordinate(ew_rect area)
{
    return max_f(max_f(fabsf(area.left), fabsf(area.right)), max_f(fabsf(area.top), fabsf(area.bottom)));
}

/* At least one step of a float at the furthest cell or shape. */
static float skin_of_level(const ew_level *level)
{
    float furthest = max_f(level->info.columns > 0 ? furthest_coordinate(level->info.bounds) : 0.0f,
                           furthest_coordinate(level->index.extent));
    return max_f(level_px(level, THINNEST_SKIN), furthest * FLT_EPSILON);
}

static inline uint32_t tile_number_at(const uint8_t *bytes, size_t width)
{
    if (width == 1) {
        return *bytes;
    }
    if (width == 2) {
        uint16_t number;
        memcpy(&number, bytes, sizeof number);
        return number;
    }
    uint32_t number;
    memcpy(&number, bytes, sizeof number);
    return number;
}

/* Copies the tiles of one word of `walled`, up to the first that is not in the palette, and returns how many. */
static inline int copy_word_of_tiles(ew_level *level, const ew_level_def *def, size_t width, int row, int column,
                                     int count)
{
    static const ew_tile plain[] = {{0}, {.mask = EW_MASK_WALL}};
    const ew_tile *palette = def->palette ? def->palette : plain;
    const uint32_t last = def->palette ? (uint32_t)def->palette_count - 1 : 1;
    const size_t first = (size_t)row * (size_t)def->columns + (size_t)column;
    const uint8_t *numbers = (const uint8_t *)def->tiles + first * width;
    ew_tile *tiles = level->tiles + first;
    uint64_t walled = 0;
    unsigned terrains = 0;
    for (int i = 0; i < count; i++) {
        uint32_t number = tile_number_at(numbers + (size_t)i * width, width);
        if (number > last && palette != plain) {
            return i;
        }
        ew_tile tile = palette[number > last ? last : number];
        tiles[i] = tile;
        walled |= (uint64_t)(tile.mask != 0) << i;
        terrains |= tile.terrain;
    }
    level->walled[(size_t)row * level->words_per_row + (size_t)column / 64] = walled;
    level->has_terrain |= terrains != 0;
    return count;
}

static ew_result copy_level_tiles(ew_level *level, const ew_level_def *def, ew_error *error)
{
    size_t width = (size_t)def->tile_bytes;
    for (int row = 0; def->tiles && row < def->rows; row++) {
        for (int column = 0; column < def->columns; column += 64) {
            int count = min_i(64, def->columns - column);
            int copied = copy_word_of_tiles(level, def, width, row, column, count);
            if (copied < count) {
                size_t index = (size_t)row * (size_t)def->columns + (size_t)(column + copied);
                unsigned long number = tile_number_at((const uint8_t *)def->tiles + index * width, width);
                return ew_fail(error, EW_ERROR_INVALID, "tiles has %lu at column %d, row %d, but palette_count is %d",
                               number, column + copied, row, def->palette_count);
            }
        }
    }
    return EW_OK;
}

static ew_result no_memory_for_level(ew_error *error, const ew_level_def *def)
{
    return ew_fail(error, EW_ERROR_MEMORY, "no memory for a level of %d by %d cells and %d shapes", def->columns,
                   def->rows, def->shape_count);
}

static ew_result fill_level(ew_level *level, const ew_level_def *def, ew_error *error)
{
    level->allocator = def->allocator;
    level->info = info_of_level_def(def);
    level->tiles_per_px = v2(1.0f / def->tile_size.x, 1.0f / def->tile_size.y);
    level->span_scale = span_scale_of(level);
    level->words_per_row = ((size_t)def->columns + 63) / 64;
    level->tiles = ew_allocate(&def->allocator, level_cell_count(level), sizeof *level->tiles);
    level->walled = ew_allocate(&def->allocator, level->words_per_row * (size_t)def->rows, sizeof *level->walled);
    level->shapes = ew_allocate(&def->allocator, (size_t)def->shape_count, sizeof *level->shapes);
    if (!level->tiles || !level->walled || !level->shapes) {
        return no_memory_for_level(error, def);
    }
    ew_result result = copy_level_tiles(level, def, error);
    if (result != EW_OK) {
        return result;
    }
    for (int i = 0; i < def->shape_count; i++) {
        level->shapes[i] = def->shapes[i];
    }
    if (!ew_level_index_shapes(level) || !ew_level_index_links(level, def->links) || !ew_level_track_changes(level)) {
        return no_memory_for_level(error, def);
    }
    level->skin = skin_of_level(level);
    return EW_OK;
}

ew_result ew_level_create(ew_level **level, const ew_level_def *def, ew_error *error)
{
    if (!level || !def) {
        return ew_fail(error, EW_ERROR_INVALID, "%s is null", level ? "def" : "level");
    }
    if (!ew_check_level_def(error, def)) {
        return EW_ERROR_INVALID;
    }
    ew_level *created = ew_allocate(&def->allocator, 1, sizeof *created);
    if (!created) {
        return no_memory_for_level(error, def);
    }
    ew_result result = fill_level(created, def, error);
    if (result != EW_OK) {
        ew_level_destroy(created);
        return result;
    }
    *level = created;
    return EW_OK;
}

void ew_level_destroy(ew_level *level)
{
    if (!level) {
        return;
    }
    ew_allocator allocator = level->allocator;
    ew_release(&allocator, level->changes.tiers[0]);
    ew_release(&allocator, level->changes.originals);
    ew_release(&allocator, level->link_index.heads);
    ew_release(&allocator, level->link_index.cells);
    ew_release(&allocator, level->links);
    ew_release(&allocator, level->index.entries);
    ew_release(&allocator, level->index.starts);
    ew_release(&allocator, level->index.boxes);
    ew_release(&allocator, level->shapes);
    ew_release(&allocator, level->walled);
    ew_release(&allocator, level->tiles);
    ew_release(&allocator, level);
}

ew_level_info ew_level_get_info(const ew_level *level) { return level->info; }

ew_cell ew_level_cell_at(const ew_level *level, ew_vec2 point)
{
    return (ew_cell){floor_to_int(point.x / level->info.tile_size.x), floor_to_int(point.y / level->info.tile_size.y)};
}

ew_vec2 ew_level_cell_centre(const ew_level *level, ew_cell cell)
{
    return v2(((float)cell.x + 0.5f) * level->info.tile_size.x, ((float)cell.y + 0.5f) * level->info.tile_size.y);
}

ew_tile ew_level_tile(const ew_level *level, ew_cell cell)
{
    if (!level_has_cell(level, cell)) {
        return (ew_tile){.mask = EW_MASK_ALL};
    }
    return level_tile(level, cell.x - level->info.first_cell.x, cell.y - level->info.first_cell.y);
}

int ew_level_terrain_at(const ew_level *level, ew_vec2 point) { return level ? level_terrain_at(level, point) : 0; }

const ew_shape *ew_level_shape(const ew_level *level, int index)
{
    return index >= 0 && index < level->info.shape_count ? &level->shapes[index] : NULL;
}
