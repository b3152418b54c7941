/* Small levels drawn as text, and bodies to walk in them. */
#ifndef TESTS_LEVEL_LEVELS_H
#define TESTS_LEVEL_LEVELS_H

#include "support/check.h"

enum { MASK_WATER = 1 << 1 };
enum { TERRAIN_ICE = 1, TERRAIN_MUD, TERRAIN_BELT };

#define V(x, y) ((ew_vec2){x, y})

static inline ew_level *create_level(const ew_level_def *def)
{
    ew_level *level = NULL;
    ew_error error;
    if (ew_level_create(&level, def, &error) != EW_OK) {
        fail_msg("%s", error.message);
    }
    return level;
}

/* Rows of 16 px tiles, each ending in '|'. An arrow is a cell that may not be entered against it. */
static inline ew_level *level_with_shapes(const char *rows, const ew_shape *shapes, int shape_count)
{
    static const ew_tile palette[128] = {
        ['#'] = {.mask = EW_MASK_WALL},
        ['~'] = {.mask = MASK_WATER},
        ['>'] = {.mask = EW_MASK_WALL, .edges = EW_EDGE_RIGHT},
        ['v'] = {.mask = EW_MASK_WALL, .edges = EW_EDGE_BOTTOM},
        ['<'] = {.mask = EW_MASK_WALL, .edges = EW_EDGE_LEFT},
        ['^'] = {.mask = EW_MASK_WALL, .edges = EW_EDGE_TOP},
        ['i'] = {.terrain = TERRAIN_ICE},
        ['m'] = {.terrain = TERRAIN_MUD},
        ['b'] = {.terrain = TERRAIN_BELT},
    };
    char tiles[1024];
    int count = 0;
    ew_level_def def = ew_level_def_default();
    for (; *rows && count < COUNT_OF(tiles); rows++) {
        if (*rows == '|') {
            def.columns = count / ++def.rows;
        } else {
            tiles[count++] = *rows;
        }
    }
    def.tiles = count > 0 ? tiles : NULL;
    def.palette = palette;
    def.palette_count = COUNT_OF(palette);
    def.shapes = shapes;
    def.shape_count = shape_count;
    return create_level(&def);
}

static inline ew_level *level_of(const char *rows) { return level_with_shapes(rows, NULL, 0); }

static inline ew_level *level_of_shapes(const ew_shape *shapes, int count)
{
    return level_with_shapes("", shapes, count);
}

static inline ew_shape triangle(ew_vec2 a, ew_vec2 b, ew_vec2 c)
{
    return (ew_shape){.points = {a, b, c}, .point_count = 3, .mask = EW_MASK_WALL};
}

static inline ew_feel feel_of(ew_feel_def def)
{
    ew_feel feel;
    assert_ok(ew_feel_init(&feel, &def, NULL));
    return feel;
}

static inline ew_feel_def at_speed(float speed)
{
    ew_feel_def def = ew_feel_def_default();
    def.speed = speed;
    return def;
}

static inline ew_body box_at(float x, float y, float size)
{
    ew_body body = ew_body_at(V(x, y));
    body.size = V(size, size);
    return body;
}

/* Holds a direction for so many ticks, and returns the last step. */
static inline ew_step hold(ew_body *body, const ew_feel *feel, ew_dir dir, const ew_level *level, int ticks)
{
    ew_step step = {0};
    for (int i = 0; i < ticks; i++) {
        step = ew_body_step(body, feel, ew_input_from_dir(dir), level);
    }
    return step;
}

#endif
