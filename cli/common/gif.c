#include "common/gif.h"

#include <limits.h>
#include <stdlib.h>

#include <cgif.h>

enum { CACHE_BITS = 14, RGB_MASK = 0xffffff, INDEX_SHIFT = 24 };

struct gif {
    CGIF *encoder;
    uint8_t palette[GIF_MAX_COLOURS][3];
    int colour_count;
    uint32_t cache[1 << CACHE_BITS]; /* by hash: a colour, with its index plus one in the top byte */
    size_t pixel_count;
    uint8_t indexes[];
};

static int write_bytes(void *file, const uint8_t *data, size_t size)
{
    fwrite(data, 1, size, file);
    return 0;
}

static uint8_t channel_of(uint32_t rgb, int channel) { return (uint8_t)(rgb >> (16 - 8 * channel)); }

gif *gif_begin(FILE *file, int width, int height, const uint32_t *palette, int colour_count)
{
    size_t pixel_count = (size_t)width * (size_t)height;
    gif *g = calloc(1, sizeof *g + pixel_count);
    if (!g) {
        return NULL;
    }
    g->pixel_count = pixel_count;
    g->colour_count = colour_count;
    for (int i = 0; i < colour_count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            g->palette[i][channel] = channel_of(palette[i], channel);
        }
    }
    CGIF_Config config = {.pGlobalPalette = g->palette[0],
                          .numGlobalPaletteEntries = (uint16_t)colour_count,
                          .attrFlags = CGIF_ATTR_IS_ANIMATED,
                          .width = (uint16_t)width,
                          .height = (uint16_t)height,
                          .pWriteFn = write_bytes,
                          .pContext = file};
    g->encoder = cgif_newgif(&config);
    if (!g->encoder) {
        free(g);
        return NULL;
    }
    return g;
}

static uint32_t nearest_index(const gif *g, uint32_t rgb)
{
    uint32_t nearest = 0;
    int least = INT_MAX;
    for (int i = 0; i < g->colour_count; i++) {
        int distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            int difference = g->palette[i][channel] - channel_of(rgb, channel);
            distance += difference * difference;
        }
        if (distance < least) {
            least = distance;
            nearest = (uint32_t)i;
        }
    }
    return nearest;
}

static uint8_t index_of(gif *g, uint32_t rgb)
{
    uint32_t *entry = &g->cache[rgb * 0x9e3779b1U >> (32 - CACHE_BITS)];
    if (!*entry || (*entry & RGB_MASK) != rgb) {
        *entry = (nearest_index(g, rgb) + 1) << INDEX_SHIFT | rgb;
    }
    return (uint8_t)((*entry >> INDEX_SHIFT) - 1);
}

void gif_add_frame(gif *g, const uint32_t *pixels, int hundredths)
{
    for (size_t i = 0; i < g->pixel_count; i++) {
        g->indexes[i] = index_of(g, pixels[i] & RGB_MASK);
    }
    CGIF_FrameConfig frame = {.pImageData = g->indexes,
                              .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                              .delay = (uint16_t)hundredths};
    /* The encoder remembers a failure, and returns it again when it is closed. */
    cgif_addframe(g->encoder, &frame);
}

bool gif_end(gif *g)
{
    bool encoded = cgif_close(g->encoder) == CGIF_OK;
    free(g);
    return encoded;
}
