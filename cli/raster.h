/* A canvas that draws into an array of pixels. */
#ifndef CLI_RASTER_H
#define CLI_RASTER_H

#include "canvas.h"

typedef struct raster {
    int width, height;
    colour *pixels; /* row by row */
} raster;

/* Whatever falls outside the raster is cut off. */
canvas raster_canvas(raster *r, view v);

#endif
