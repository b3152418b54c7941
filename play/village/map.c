#include "village/map.h"

#include "engine/app.h"

#include <string.h>

/* A tile of the tileset. */
typedef struct map_picture {
    const char *type;
    palette inks;
    const char *pixels;
} map_picture;

/* CELLS, CELL_KINDS, OBJECTS, LAYERS and PICTURES. */
#include "village/map/baked.inc"

const map_object *map_find(const char *type, int index)
{
    for (int i = 0; i < COUNT_OF(OBJECTS); i++) {
        if (strcmp(OBJECTS[i].type, type) == 0 && index-- == 0) {
            return &OBJECTS[i];
        }
    }
    return NULL;
}

int map_count(const char *type)
{
    int count = 0;
    while (map_find(type, count)) {
        count++;
    }
    return count;
}

ew_rect map_area(const map_object *object)
{
    ew_vec2 at = object->centre, half = ew_vec2_scale(object->size, 0.5f);
    return (ew_rect){at.x - half.x, at.y - half.y, at.x + half.x, at.y + half.y};
}

int map_floor_at(ew_vec2 point) { return (int)point.y / (FLOOR_ROWS * TILE); }

static ew_link link_along(const char *type, bool both_ways, ew_mask mask)
{
    const ew_vec2 *ends = map_find(type, 0)->points;
    ew_link link = ew_link_between((ew_cell){(int)ends[0].x / TILE, (int)ends[0].y / TILE},
                                   (ew_cell){(int)ends[1].x / TILE, (int)ends[1].y / TILE});
    link.time = 0.25f;
    link.both_ways = both_ways;
    link.mask = mask;
    return link;
}

ew_result map_create_level(ew_level **level, ew_error *error)
{
    const ew_link links[LINK_COUNT] = {[LINK_HATCH] = link_along("hatch", true, 0),
                                       [LINK_STAIRS] = link_along("stairs", true, MASK_STAIRS),
                                       [LINK_LADDER] = link_along("ladder", false, 0)};
    ew_level_def def = ew_level_def_default();
    def.columns = MAP_COLUMNS;
    def.rows = MAP_ROWS;
    def.tiles = CELLS;
    def.palette = CELL_KINDS;
    def.palette_count = COUNT_OF(CELL_KINDS);
    def.links = links;
    def.link_count = LINK_COUNT;
    return ew_level_create(level, &def, error);
}

static void draw_picture(draw_list *list, const map_picture *picture, ew_pixel centre)
{
    sprite art = {TILE, TILE, {TILE / 2, TILE / 2}, picture->pixels};
    draw_sprite(list, &art, &picture->inks, centre, (sprite_style){0});
}

void draw_map_floor(draw_list *list, int floor)
{
    for (int layer = 0; layer < MAP_LAYERS; layer++) {
        for (int y = floor * FLOOR_ROWS; y < (floor + 1) * FLOOR_ROWS; y++) {
            for (int x = 0; x < MAP_COLUMNS; x++) {
                int number = LAYERS[layer][y][x];
                if (number > 0) {
                    draw_picture(list, &PICTURES[number - 1], (ew_pixel){x * TILE + TILE / 2, y * TILE + TILE / 2});
                }
            }
        }
    }
}

void draw_map_tile(draw_list *list, const char *type, ew_pixel centre)
{
    for (int i = 0; i < COUNT_OF(PICTURES); i++) {
        if (strcmp(PICTURES[i].type, type) == 0) {
            draw_picture(list, &PICTURES[i], centre);
            return;
        }
    }
}
