#include "picture/lettering.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include <stb_easy_font.h>
#include <stb_truetype.h>

#include "utf8.h"

enum { MAX_LETTERS = 100, MAX_LETTER_STROKES = 32, MAX_GLYPH_SIDE = 64 };

/* Of the built-in typeface, in its own pixels. */
static const float built_in_height = 9.0f;
static const float built_in_ascent = 7.0f;

struct typeface {
    stbtt_fontinfo info;
    unsigned char file[];
};

static typeface *typeface_load(const char *path)
{
    struct stat info;
    FILE *file = stat(path, &info) == 0 && info.st_size > 0 ? fopen(path, "rb") : NULL;
    if (!file) {
        return NULL;
    }
    typeface *face = malloc(sizeof *face + (size_t)info.st_size);
    if (face &&
        !(fread(face->file, (size_t)info.st_size, 1, file) == 1 && stbtt_InitFont(&face->info, face->file, 0))) {
        free(face);
        face = NULL;
    }
    fclose(file);
    return face;
}

typeface *typeface_find(void)
{
    static const char *const paths[] = {
        "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",   /* Debian, Ubuntu */
        "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf", /* Fedora */
        "/usr/share/fonts/TTF/DejaVuSans.ttf",               /* Arch */
        "/System/Library/Fonts/Supplemental/Arial.ttf",      /* macOS */
    };
    typeface *face = NULL;
    for (size_t i = 0; !face && i < sizeof paths / sizeof paths[0]; i++) {
        face = typeface_load(paths[i]);
    }
    return face;
}

/* The built-in typeface has printable ASCII only. */
static char built_in_letter(uint32_t code) { return (char)(code >= ' ' && code <= '~' ? code : '?'); }

static float built_in_zoom(float height) { return fmaxf(roundf(height / built_in_height), 1); }

static void draw_built_in(const raster *r, ew_vec2 at, float height, uint32_t code, colour fill)
{
    /* stb gives each stroke as four corners of x, y, z and a colour. */
    float strokes[MAX_LETTER_STROKES][4][4];
    int count =
        stb_easy_font_print(0, -built_in_ascent, (char[]){built_in_letter(code), '\0'}, NULL, strokes, sizeof strokes);
    view placed = {built_in_zoom(height), {roundf(at.x), roundf(at.y)}};
    for (int i = 0; i < count; i++) {
        ew_vec2 low = view_apply(placed, (ew_vec2){strokes[i][0][0], strokes[i][0][1]});
        ew_vec2 high = view_apply(placed, (ew_vec2){strokes[i][2][0], strokes[i][2][1]});
        raster_fill(r, (ew_rect){low.x, low.y, high.x, high.y}, fill);
    }
}

static void draw_glyph(const raster *r, ew_vec2 at, float height, uint32_t code, colour fill)
{
    const stbtt_fontinfo *info = &r->typeface->info;
    float scale = stbtt_ScaleForMappingEmToPixels(info, height);
    float shift = at.x - floorf(at.x);
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    stbtt_GetCodepointBitmapBoxSubpixel(info, (int)code, scale, scale, shift, 0, &left, &top, &right, &bottom);
    if (right - left > MAX_GLYPH_SIDE || bottom - top > MAX_GLYPH_SIDE) {
        return;
    }
    unsigned char cover[MAX_GLYPH_SIDE][MAX_GLYPH_SIDE] = {{0}};
    stbtt_MakeCodepointBitmapSubpixel(info, cover[0], right - left, bottom - top, MAX_GLYPH_SIDE, scale, scale, shift,
                                      0, (int)code);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            raster_blend(r, (int)floorf(at.x) + x, (int)roundf(at.y) + y, fill,
                         (float)cover[y - top][x - left] / UINT8_MAX);
        }
    }
}

static float letter_width(const typeface *face, float height, uint32_t code)
{
    if (!face) {
        return built_in_zoom(height) * (float)stb_easy_font_width((char[]){built_in_letter(code), '\0'});
    }
    int advance = 0;
    stbtt_GetCodepointHMetrics(&face->info, (int)code, &advance, NULL);
    return (float)advance * stbtt_ScaleForMappingEmToPixels(&face->info, height);
}

void letter_text(const raster *r, ew_vec2 at, float height, text_anchor anchor, const char *text, colour fill)
{
    uint32_t codes[MAX_LETTERS];
    int count = 0;
    float width = 0;
    for (; *text && count < MAX_LETTERS; count++) {
        codes[count] = utf8_next(&text);
        width += letter_width(r->typeface, height, codes[count]);
    }
    at.x -= anchor == ANCHOR_END ? width : anchor == ANCHOR_MIDDLE ? width / 2 : 0;
    if (!(at.x > -width && at.x < (float)r->width && at.y > -height && at.y < (float)r->height + height)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        (r->typeface ? draw_glyph : draw_built_in)(r, at, height, codes[i], fill);
        at.x += letter_width(r->typeface, height, codes[i]);
    }
}
