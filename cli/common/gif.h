/* Writes a looping GIF from frames of 0xRRGGBB pixels. */
#ifndef CLI_COMMON_GIF_H
#define CLI_COMMON_GIF_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* One index is kept back to mean "as in the frame before". */
enum { GIF_MAX_COLOURS = 255 };

typedef struct gif gif;

/* Each pixel takes the nearest colour of the palette. Returns null if memory runs out. */
gif *gif_begin(FILE *file, int width, int height, const uint32_t *palette, int colour_count);

/* Shows a frame for so many hundredths of a second. Browsers slow down any under 2. */
void gif_add_frame(gif *g, const uint32_t *pixels, int hundredths);

/* Finishes and frees it. Returns false if memory ran out; a failed write is left for the file to report. */
bool gif_end(gif *g);

#endif
