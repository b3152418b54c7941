/* A surface to draw on, so that one piece of code draws both an SVG and the frames of a GIF.
 *
 * Places are in the scene's px, and go through the canvas's view. Line widths, radii and text heights are in the
 * picture's own pixels, so that they read the same at any zoom.
 */
#ifndef CLI_PICTURE_CANVAS_H
#define CLI_PICTURE_CANVAS_H

#include <eightway/level.h>

#include "graphics/colour.h"

enum {
    COLOUR_PAGE = 0x12151c,
    COLOUR_FLOOR = 0x1d222d,
    COLOUR_WALL = 0x4c566b,
    COLOUR_FENCE = 0x9aa5bd, /* walls of no thickness */
    COLOUR_TEXT = 0xe8ecf4,
    COLOUR_DIM_TEXT = 0x8f99ad
};

enum { SERIES_COLOURS = 6 };

/* One of a few bright colours that are easy to tell apart; they repeat. */
rgb colour_of_series(int index);

/* The smallest rectangle that holds the points, of which there is at least one. */
ew_rect rect_round(const ew_vec2 *points, int count);
ew_rect rect_union(ew_rect a, ew_rect b);
ew_rect rect_grown(ew_rect rect, ew_vec2 margin);

typedef enum text_anchor { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } text_anchor;

typedef struct canvas canvas;

/* What a kind of picture supplies. Everything here is in the picture's pixels. */
typedef struct canvas_backend {
    void (*rect)(canvas *c, ew_rect rect, rgb fill);
    void (*polygon)(canvas *c, const ew_vec2 *points, int count, rgb fill);
    void (*line)(canvas *c, const ew_vec2 *points, int count, float width, rgb stroke);
    void (*disc)(canvas *c, ew_vec2 centre, float radius, rgb fill);
    void (*text)(canvas *c, ew_vec2 at, float height, text_anchor anchor, const char *text, rgb fill);
} canvas_backend;

/* A place in the scene appears at `place * scale + offset`. */
typedef struct view {
    float scale;
    ew_vec2 offset;
} view;

struct canvas {
    const canvas_backend *backend;
    void *surface; /* the backend's own */
    view view;
};

/* The view in which places are the picture's pixels. */
#define VIEW_OF_PICTURE ((view){1.0f, {0.0f, 0.0f}})

/* The view that shows `area` as large as fits, in the middle of `frame`. */
view view_fitting(ew_rect area, ew_rect frame);
ew_vec2 view_apply(view v, ew_vec2 place);

/* A picture's width and height in whole pixels, and its view. */
typedef struct page {
    int width, height;
    view view;
} page;

/* A page that shows `area` with a margin, and is at most `longest_side` pixels each way. */
page page_showing(ew_rect area, int longest_side);

void canvas_rect(canvas *c, ew_rect rect, rgb fill);
void canvas_polygon(canvas *c, const ew_vec2 *points, int count, rgb fill); /* convex, up to EW_MAX_SHAPE_POINTS */
void canvas_line(canvas *c, const ew_vec2 *points, int count, float width, rgb stroke);
void canvas_disc(canvas *c, ew_vec2 centre, float radius, rgb fill);

/* `at` is on the text's baseline. The text may be anything that a user gave. */
void canvas_text(canvas *c, ew_vec2 at, float height, text_anchor anchor, const char *text, rgb fill);

/* The floor, terrain, walls, one-way edges, shapes and links. */
void canvas_level(canvas *c, const ew_level *level);

#endif
