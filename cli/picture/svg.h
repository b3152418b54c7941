/* A canvas that writes SVG. */
#ifndef CLI_PICTURE_SVG_H
#define CLI_PICTURE_SVG_H

#include <stdio.h>

#include "picture/canvas.h"

/* A good `longest_side` for page_showing. */
enum { SVG_LONGEST_SIDE = 1024 };

/* Starts a picture, filled with COLOUR_PAGE. The title may be anything that a user gave. */
canvas svg_begin(FILE *file, page layout, const char *title);
void svg_end(canvas *c);

#endif
