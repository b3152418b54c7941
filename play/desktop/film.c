#include "desktop/film.h"

#include "common/gif.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_RUN = 256, BIN_COUNT = 1 << 18 };

/* The pixels whose colours agree in the top six bits of each channel. */
typedef struct bin {
    rgb colour;
    float weight;
    int distance; /* squared, to the nearest colour of the palette so far */
} bin;

static rgb run_colour(uint32_t run) { return run & 0xffffffU; }
static size_t run_length(uint32_t run) { return (run >> 24U) + 1; }
static size_t frame_size(const film *reel) { return (size_t)reel->width * (size_t)reel->height; }

bool film_add_frame(film *reel, const rgb *pixels)
{
    size_t size = frame_size(reel);
    if (reel->run_count + size > reel->run_capacity) {
        size_t capacity = 2 * reel->run_count + size;
        uint32_t *runs = realloc(reel->runs, capacity * sizeof *runs);
        if (!runs) {
            return false;
        }
        reel->runs = runs;
        reel->run_capacity = capacity;
    }
    for (size_t start = 0, end = 0; start < size; start = end) {
        while (end < size && end - start < LONGEST_RUN && pixels[end] == pixels[start]) {
            end++;
        }
        reel->runs[reel->run_count++] = (uint32_t)(end - start - 1) << 24U | run_colour(pixels[start]);
    }
    reel->frame_count++;
    return true;
}

/* Fills the front of `bins` with those that hold pixels, and returns how many there are. */
static int count_colours(const film *reel, bin *bins)
{
    for (size_t i = 0; i < reel->run_count; i++) {
        rgb colour = run_colour(reel->runs[i]);
        bin *home = &bins[(colour >> 6U & 0x3f000U) | (colour >> 4U & 0xfc0U) | (colour >> 2U & 0x3fU)];
        home->colour = colour;
        home->weight += (float)run_length(reel->runs[i]);
    }
    int used = 0;
    for (int i = 0; i < BIN_COUNT; i++) {
        if (bins[i].weight > 0.0f) {
            /* The root keeps a wide pitch from outvoting a small ball. */
            bins[used++] = (bin){bins[i].colour, sqrtf(bins[i].weight), 3 * 256 * 256};
        }
    }
    return used;
}

static int squared_distance(rgb a, rgb b)
{
    int sum = 0;
    for (unsigned shift = 0; shift < 24; shift += 8) {
        int difference = (int)(a >> shift & 0xffU) - (int)(b >> shift & 0xffU);
        sum += difference * difference;
    }
    return sum;
}

/* Takes the colour that is missed most, again and again. Returns how many it took. */
static int choose_palette(bin *bins, int bin_count, rgb *colours)
{
    int count = 0;
    for (; count < GIF_MAX_COLOURS && count < bin_count; count++) {
        const bin *worst = bins;
        for (const bin *other = bins; other < bins + bin_count; other++) {
            if (other->weight * (float)other->distance > worst->weight * (float)worst->distance) {
                worst = other;
            }
        }
        colours[count] = worst->colour;
        for (int i = 0; i < bin_count; i++) {
            int distance = squared_distance(bins[i].colour, colours[count]);
            bins[i].distance = distance < bins[i].distance ? distance : bins[i].distance;
        }
    }
    return count;
}

static void add_frames(const film *reel, gif *out, rgb *pixels, int frame_hundredths)
{
    size_t filled = 0;
    for (size_t i = 0; i < reel->run_count; i++) {
        for (size_t left = run_length(reel->runs[i]); left > 0; left--) {
            pixels[filled++] = run_colour(reel->runs[i]);
        }
        if (filled == frame_size(reel)) {
            gif_add_frame(out, pixels, frame_hundredths);
            filled = 0;
        }
    }
}

bool film_write_gif(const film *reel, FILE *file, int frame_hundredths)
{
    bin *bins = calloc(BIN_COUNT, sizeof *bins);
    rgb *pixels = calloc(frame_size(reel), sizeof *pixels);
    gif *out = NULL;
    if (bins && pixels) {
        rgb colours[GIF_MAX_COLOURS];
        int colour_count = choose_palette(bins, count_colours(reel, bins), colours);
        out = gif_begin(file, reel->width, reel->height, colours, colour_count);
    }
    if (out) {
        add_frames(reel, out, pixels, frame_hundredths);
    }
    free(bins);
    free(pixels);
    return out && gif_end(out);
}

void film_release(film *reel)
{
    free(reel->runs);
    *reel = (film){0};
}
