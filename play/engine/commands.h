/* The inside of a draw list, which draw.c and text.c fill and raster.c turns into pixels. */
#ifndef PLAY_ENGINE_COMMANDS_H
#define PLAY_ENGINE_COMMANDS_H

#include "engine/draw.h"

/* Pixels of the canvas, from `left` and `top` up to but not including `right` and `bottom`. */
typedef struct draw_area {
    int left, top, right, bottom;
} draw_area;

typedef enum command_kind {
    COMMAND_RECT,
    COMMAND_LINE,
    COMMAND_ELLIPSE,
    COMMAND_RING,
    COMMAND_POLYGON,
    COMMAND_GLYPH,
    COMMAND_SPRITE
} command_kind;

/* Places are on the canvas: the camera has been applied. */
typedef struct draw_command {
    command_kind kind;
    int depth, order;
    draw_area clip;
    rgb colour;
    ew_pixel at;
    union {
        ew_pixel size; /* of a rectangle; the radii of an ellipse or a ring */
        struct {
            ew_pixel to;
            bool dotted;
        } line;
        struct {
            int count;
            ew_pixel points[DRAW_MAX_POLYGON_POINTS];
        } polygon;
        struct {
            char letter;
            int scale;
        } glyph;
        struct {
            sprite art;
            sprite_style style;
            int palette_index;
        } sprite;
    };
} draw_command;

struct draw_list {
    int width, height; /* of the canvas */
    draw_command *commands;
    int count, capacity;
    palette *palettes;
    int palette_count, palette_capacity;

    ew_pixel camera;
    draw_area clip;
    int depth;
    int first_unsorted; /* the first command since draw_depth began a group, or -1 */
};

/* Empties a list, keeping its memory. The list may be all zeros. */
void draw_list_begin(draw_list *list, int width, int height);
void draw_list_release(draw_list *list);

/* Appends a command whose `at` is still in the camera's space. Short of memory, it is left out. */
void draw_list_add(draw_list *list, draw_command item);

/* Paints the list on `width` times `height` pixels, row by row. */
void raster_paint(const draw_list *list, rgb *pixels);

#endif
