#include "level_copy.h"

#include <stdlib.h>

/* A tile's number is its three fields side by side, so that the palette holds every tile there can be. */
enum { TERRAIN_SHIFT = 8, EDGES_SHIFT = 12, TILE_NUMBERS = 1 << 16 };
_Static_assert(EW_MAX_TERRAINS <= 1 << (EDGES_SHIFT - TERRAIN_SHIFT), "a terrain fits its bits");

static void number_tiles(const ew_level *level, const ew_level_info *info, uint16_t *numbers, ew_tile *palette)
{
    for (int row = 0; row < info->rows; row++) {
        for (int column = 0; column < info->columns; column++) {
            ew_tile tile = ew_level_tile(level, (ew_cell){info->first_cell.x + column, info->first_cell.y + row});
            *numbers = (uint16_t)(tile.mask | tile.terrain << TERRAIN_SHIFT | tile.edges << EDGES_SHIFT);
            palette[*numbers++] = tile;
        }
    }
}

ew_result level_copy(ew_level **copy, const ew_level *level, const ew_shape *more, int more_count, ew_error *error)
{
    ew_level_info info = ew_level_get_info(level);
    ew_level_def def = ew_level_def_default();
    def.shape_count = info.shape_count + more_count;
    /* One spare of each, since calloc may return null for none. */
    uint16_t *numbers = calloc((size_t)info.columns * (size_t)info.rows + 1, sizeof *numbers);
    ew_shape *shapes = calloc((size_t)def.shape_count + 1, sizeof *shapes);
    ew_tile *palette = calloc(TILE_NUMBERS, sizeof *palette);
    *error = (ew_error){EW_ERROR_MEMORY, "out of memory"};
    ew_result result = EW_ERROR_MEMORY;
    if (numbers && shapes && palette) {
        for (int i = 0; i < def.shape_count; i++) {
            shapes[i] = i < info.shape_count ? *ew_level_shape(level, i) : more[i - info.shape_count];
        }
        def.shapes = shapes;
        if (info.columns > 0) {
            number_tiles(level, &info, numbers, palette);
            def.columns = info.columns;
            def.rows = info.rows;
            def.first_cell = info.first_cell;
            def.tile_size = info.tile_size;
            def.tiles = numbers;
            def.tile_bytes = sizeof *numbers;
            def.palette = palette;
            def.palette_count = TILE_NUMBERS;
        } else {
            def.bounds = info.bounds;
        }
        result = ew_level_create(copy, &def, error);
    }
    free(palette);
    free(shapes);
    free(numbers);
    return result;
}
