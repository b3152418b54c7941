/* A canvas that draws into an array of pixels. */
#ifndef CLI_PICTURE_RASTER_H
#define CLI_PICTURE_RASTER_H

#include "picture/canvas.h"

typedef struct typeface typeface;

typedef struct raster {
    int width, height;
    colour *pixels;     /* row by row */
    typeface *typeface; /* null for the built-in one */
} raster;

/* Whatever falls outside the raster is cut off. */
canvas raster_canvas(raster *r, view v);

void raster_fill(const raster *r, ew_rect rect, colour fill);

/* Lays `ink` on one pixel, of which it covers a share. */
void raster_blend(const raster *r, int x, int y, colour ink, float cover);

#endif
