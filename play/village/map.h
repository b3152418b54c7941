/* The Tiled map in map/, as tables: an app reads no files, and the browser has no maps library. map/bake.c makes them.
 */
#ifndef PLAY_VILLAGE_MAP_H
#define PLAY_VILLAGE_MAP_H

#include "engine/draw.h"

/* The floors lie one under another in the map, and each fills the screen. */
enum { TILE = 16, MAP_COLUMNS = 30, FLOOR_ROWS = 16, MAP_ROWS = 3 * FLOOR_ROWS, MAP_LAYERS = 2 };

/* Bits of a mask, after EW_MASK_WALL. */
enum {
    MASK_POND = 1 << 1,  /* stops feet, but not sight */
    MASK_KERB = 1 << 2,  /* stops only crates, so that none can be pushed into a corner */
    MASK_STAIRS = 1 << 3 /* no wall has it: links take the bodies that do */
};

enum { TERRAIN_PUDDLE = 1, TERRAIN_ROAD };

typedef struct map_object {
    const char *type;
    ew_vec2 centre, size;  /* px */
    const ew_vec2 *points; /* of a line or a polygon, px */
    int point_count;
} map_object;

/* The object at that index among those of a type, or null past the last. */
const map_object *map_find(const char *type, int index);
int map_count(const char *type);

/* The box round an object. */
ew_rect map_area(const map_object *object);

/* 0 for the village, and more below it. */
int map_floor_at(ew_vec2 point);

/* The level's links. Each is a line of that type in the map. */
enum { LINK_HATCH, LINK_STAIRS, LINK_LADDER, LINK_COUNT };

/* The hatch and the ladder are off at first. */
ew_result map_create_level(ew_level **level, ew_error *error);

void draw_map_floor(draw_list *list, int floor);

/* Draws the tileset's first tile of that type, centred on a point. */
void draw_map_tile(draw_list *list, const char *type, ew_pixel centre);

#endif
