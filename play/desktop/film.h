/* Keeps frames until the last is in, since a GIF's palette must suit them all. */
#ifndef PLAY_DESKTOP_FILM_H
#define PLAY_DESKTOP_FILM_H

#include "engine/draw.h"

#include <stdio.h>

/* Set the size, and leave the rest zero. */
typedef struct film {
    int width, height;
    int frame_count;
    uint32_t *runs; /* of one colour: its top byte is the length less 1 */
    size_t run_count, run_capacity;
} film;

/* Each returns false if memory runs out. */
bool film_add_frame(film *reel, const rgb *pixels);
bool film_write_gif(const film *reel, FILE *file, int frame_hundredths);

void film_release(film *reel);

#endif
