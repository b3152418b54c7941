#include "picture/film.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/report.h"
#include "picture/lettering.h"

/* Shades between the floor and each ink, for smooth edges and fading trails. */
enum { SHADES = 16 };

static int add_shades(colour *palette, int count, colour ground, colour ink)
{
    for (int shade = 1; shade <= SHADES; shade++) {
        palette[count++] = colour_blend(ground, ink, (float)shade / SHADES);
    }
    return count;
}

static int make_palette(colour *palette)
{
    static const colour inks[] = {COLOUR_WALL, COLOUR_FENCE, COLOUR_TEXT, COLOUR_DIM_TEXT};
    enum { INK_COUNT = sizeof inks / sizeof inks[0] };
    _Static_assert(2 + SHADES * (INK_COUNT + SERIES_COLOURS) <= GIF_MAX_COLOURS, "the palette fits");
    int count = 0;
    palette[count++] = COLOUR_PAGE;
    palette[count++] = COLOUR_FLOOR;
    for (int i = 0; i < INK_COUNT; i++) {
        count = add_shades(palette, count, COLOUR_FLOOR, inks[i]);
    }
    for (int i = 0; i < SERIES_COLOURS; i++) {
        count = add_shades(palette, count, COLOUR_FLOOR, colour_of_series(i));
    }
    return count;
}

static size_t pixel_count(const film *f) { return (size_t)f->raster.width * (size_t)f->raster.height; }

film *film_begin(FILE *file, page layout)
{
    size_t count = (size_t)layout.width * (size_t)layout.height;
    colour palette[GIF_MAX_COLOURS];
    film *f = calloc(1, sizeof *f + 2 * count * sizeof(colour));
    gif *encoder = f ? gif_begin(file, layout.width, layout.height, palette, make_palette(palette)) : NULL;
    if (!encoder) {
        free(f);
        return NULL;
    }
    f->encoder = encoder;
    f->raster = (raster){layout.width, layout.height, f->backdrop + count, typeface_find()};
    f->canvas = raster_canvas(&f->raster, layout.view);
    for (size_t i = 0; i < 2 * count; i++) {
        f->backdrop[i] = COLOUR_PAGE;
    }
    return f;
}

void film_keep_backdrop(film *f) { memcpy(f->backdrop, f->raster.pixels, pixel_count(f) * sizeof(colour)); }

void film_shoot(film *f, float seconds)
{
    gif_add_frame(f->encoder, f->raster.pixels, (int)lrintf(seconds * 100));
    memcpy(f->raster.pixels, f->backdrop, pixel_count(f) * sizeof(colour));
}

int film_end(film *f)
{
    bool encoded = gif_end(f->encoder);
    free(f->raster.typeface);
    free(f);
    return encoded ? STATUS_DONE : report_out_of_memory();
}
