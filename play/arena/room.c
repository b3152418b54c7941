#include "arena/room.h"

/* Cover from the shooters, but no corner to hide in. */
static const ew_cell PILLARS[] = {{6, 3}, {7, 3}, {21, 3}, {22, 3}, {6, 11}, {7, 11}, {21, 11}, {22, 11}};

ew_result room_create(ew_level **level, ew_error *error)
{
    uint8_t tiles[ROOM_ROWS][ROOM_COLUMNS] = {{0}};
    for (size_t i = 0; i < sizeof PILLARS / sizeof *PILLARS; i++) {
        tiles[PILLARS[i].y][PILLARS[i].x] = 1;
    }
    ew_level_def def = ew_level_def_default();
    def.columns = ROOM_COLUMNS;
    def.rows = ROOM_ROWS;
    def.tile_size = (ew_vec2){ROOM_TILE, ROOM_TILE};
    def.tiles = tiles;
    return ew_level_create(level, &def, error);
}
