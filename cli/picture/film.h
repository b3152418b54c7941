/* A canvas of pixels, whose frames go into a GIF. */
#ifndef CLI_PICTURE_FILM_H
#define CLI_PICTURE_FILM_H

#include <stdio.h>

#include "common/gif.h"
#include "picture/raster.h"

enum { FILM_FRAME_RATE = 25 };

typedef struct film {
    canvas canvas;
    raster raster;
    gif *encoder;
    colour backdrop[]; /* followed by the raster's pixels */
} film;

/* Starts a frame of COLOUR_PAGE. Returns null if memory runs out. */
film *film_begin(FILE *file, page layout);

/* Keeps what has been drawn, as the start of this frame and of each that follows. */
void film_keep_backdrop(film *f);

/* Shows the frame for so many seconds, and starts the next. */
void film_shoot(film *f, float seconds);

/* Finishes and frees it, and returns an exit status. */
int film_end(film *f);

#endif
