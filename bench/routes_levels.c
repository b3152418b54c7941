#include "routes_levels.h"

#include <stdlib.h>

/* Cells. */
enum { CAVERN_SIZE = 32, ROOM_SIZE = 8, PILLAR_SPACING = 64, PILLAR_SIZE = 6 };

const char *level_kind_name(level_kind kind)
{
    static const char *const names[] = {"caverns", "rooms", "noise, 35%", "noise, 10%", "pillars"};
    return names[kind];
}

/* A number from 0 to 1 that depends on the point alone. */
static float chance_at(int x, int y)
{
    ew_random random = ew_random_seed((uint64_t)x << 32 | (uint32_t)y);
    return ew_random_range(&random, 0.0f, 1.0f);
}

/* Chances at the corners of large squares, blended between them. */
static float height_at(int x, int y)
{
    int left = x / CAVERN_SIZE;
    int top = y / CAVERN_SIZE;
    float across = (float)(x % CAVERN_SIZE) / CAVERN_SIZE;
    float down = (float)(y % CAVERN_SIZE) / CAVERN_SIZE;
    float upper = chance_at(left, top) * (1 - across) + chance_at(left + 1, top) * across;
    float lower = chance_at(left, top + 1) * (1 - across) + chance_at(left + 1, top + 1) * across;
    return upper * (1 - down) + lower * down;
}

/* Four walls in five have a door somewhere along them. */
static bool is_room_wall(int x, int y)
{
    int across = x % ROOM_SIZE;
    int down = y % ROOM_SIZE;
    if ((across == 0) == (down == 0)) {
        return across == 0;
    }
    float chance = chance_at(x - across + (down == 0), y - down);
    return across + down != 1 + (int)(chance / 0.8f * (ROOM_SIZE - 1));
}

static bool is_pillar(int x, int y)
{
    int left = x - x % PILLAR_SPACING;
    int top = y - y % PILLAR_SPACING;
    int across = x - left - (int)(chance_at(left, top) * (PILLAR_SPACING - PILLAR_SIZE));
    int down = y - top - (int)(chance_at(left + 1, top) * (PILLAR_SPACING - PILLAR_SIZE));
    return across >= 0 && across < PILLAR_SIZE && down >= 0 && down < PILLAR_SIZE;
}

static bool is_wall(level_kind kind, int x, int y)
{
    switch (kind) {
    case CAVERNS:
        return height_at(x, y) > 0.58f;
    case ROOMS:
        return is_room_wall(x, y);
    case DENSE_NOISE:
        return chance_at(x, y) < 0.35f;
    case SPARSE_NOISE:
        return chance_at(x, y) < 0.1f;
    default:
        return is_pillar(x, y);
    }
}

ew_level *level_of_kind(level_kind kind, int side)
{
    uint8_t *tiles = calloc((size_t)side, (size_t)side);
    if (!tiles) {
        return NULL;
    }
    for (int i = 0; i < side * side; i++) {
        tiles[i] = is_wall(kind, i % side, i / side);
    }
    ew_level_def def = ew_level_def_default();
    def.columns = def.rows = side;
    def.tiles = tiles;
    ew_level *level = NULL;
    ew_level_create(&level, &def, NULL);
    free(tiles);
    return level;
}
