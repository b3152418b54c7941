/* Turns a draw list into pixels, so that every front end shows the very same frame. */
#include "engine/commands.h"
#include "engine/font.h"
#include "engine/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DOT_SPACING = 3 }; /* px */

typedef struct canvas {
    rgb *pixels;
    int width;
    draw_area clip;
} canvas;

/* Red and blue are blended in one multiplication, since neither can spill into the other. */
static rgb over(rgb below, rgb colour)
{
    uint32_t clear = colour >> 24U;
    clear += clear >> 7U;
    uint32_t solid = 256 - clear;
    uint32_t red_blue = ((colour & 0xff00ffU) * solid + (below & 0xff00ffU) * clear) & 0xff00ff00U;
    uint32_t green = ((colour & 0xff00U) * solid + (below & 0xff00U) * clear) & 0xff0000U;
    return (red_blue | green) >> 8U;
}

static void paint_rect(const canvas *target, int x, int y, int width, int height, rgb colour)
{
    int left = int_max(x, target->clip.left);
    int right = int_min(x + width, target->clip.right);
    int bottom = int_min(y + height, target->clip.bottom);
    bool opaque = colour >> 24U == 0;
    for (int row = int_max(y, target->clip.top); row < bottom; row++) {
        rgb *line = target->pixels + (ptrdiff_t)row * target->width;
        for (int column = left; column < right; column++) {
            line[column] = opaque ? colour : over(line[column], colour);
        }
    }
}

static void paint_line(const canvas *target, const draw_command *item)
{
    int64_t dx = (int64_t)item->line.to.x - item->at.x;
    int64_t dy = (int64_t)item->line.to.y - item->at.y;
    bool steep = llabs(dy) > llabs(dx);
    int steps = (int)llabs(steep ? dy : dx);

    /* Only the steps that cross the clip are taken, however long the line is. */
    int start = steep ? item->at.y : item->at.x;
    int low = (steep ? target->clip.top : target->clip.left) - start;
    int high = (steep ? target->clip.bottom : target->clip.right) - start;
    bool forward = (steep ? dy : dx) >= 0;
    int last = int_min(steps, forward ? high : -low);
    for (int i = int_max(0, forward ? low : -high); i <= last; i++) {
        if (!item->line.dotted || i % DOT_SPACING == 0) {
            double share = steps ? (double)i / steps : 0.0;
            int x = item->at.x + (int)floor((double)dx * share + 0.5);
            int y = item->at.y + (int)floor((double)dy * share + 0.5);
            paint_rect(target, x, y, 1, 1, item->colour);
        }
    }
}

/* How far an ellipse reaches to each side on the row `dy` from its centre; -1 if it misses the row.
 * The extra half pixel keeps a lone pixel from sticking out at the four poles. */
static int half_width(ew_pixel radii, int dy)
{
    if (abs(dy) > radii.y) {
        return -1;
    }
    float height = (float)dy / ((float)radii.y + 0.5f);
    return (int)(((float)radii.x + 0.45f) * sqrtf(1.0f - height * height));
}

static void paint_ellipse(const canvas *target, const draw_command *item)
{
    int last = int_min(item->size.y, target->clip.bottom - item->at.y);
    for (int dy = int_max(-item->size.y, target->clip.top - item->at.y); dy <= last; dy++) {
        int outer = half_width(item->size, dy);
        int hole = item->kind == COMMAND_RING ? int_min(half_width(item->size, abs(dy) + 1), outer - 1) : -1;
        int y = item->at.y + dy;
        if (hole < 0) {
            paint_rect(target, item->at.x - outer, y, 2 * outer + 1, 1, item->colour);
        } else {
            paint_rect(target, item->at.x - outer, y, outer - hole, 1, item->colour);
            paint_rect(target, item->at.x + hole + 1, y, outer - hole, 1, item->colour);
        }
    }
}

/* Fills the pixels whose centres are inside, so polygons that share an edge neither gap nor overlap. */
static void paint_polygon(const canvas *target, const draw_command *item)
{
    const ew_pixel *points = item->polygon.points;
    int count = item->polygon.count;
    int top = target->clip.bottom;
    int bottom = target->clip.top;
    for (int i = 0; i < count; i++) {
        top = int_min(top, points[i].y);
        bottom = int_max(bottom, points[i].y);
    }
    for (int y = int_max(top, target->clip.top); y < int_min(bottom, target->clip.bottom); y++) {
        int left = target->clip.right;
        int right = target->clip.left;
        for (int i = 0; i < count; i++) {
            ew_pixel a = points[i];
            ew_pixel b = points[(i + 1) % count];
            if ((a.y <= y) != (b.y <= y)) {
                int x = (int)floor(a.x + (y + 0.5 - a.y) * (b.x - a.x) / (b.y - a.y) + 0.5);
                left = int_min(left, x);
                right = int_max(right, x);
            }
        }
        paint_rect(target, left, y, right - left, 1, item->colour);
    }
}

static void paint_glyph(const canvas *target, const draw_command *item)
{
    int scale = item->glyph.scale;
    ew_pixel pen = item->at;
    for (const char *mark = font_glyph(item->glyph.letter); *mark; mark++) {
        if (*mark == '#') {
            paint_rect(target, pen.x, pen.y, scale, scale, item->colour);
        }
        pen = *mark == ' ' ? (ew_pixel){item->at.x, pen.y + scale} : (ew_pixel){pen.x + scale, pen.y};
    }
}

/* Paints every ink of a sprite, moved by `shift` of its own pixels, in `colour` if that is not 0. */
static void paint_inks(const canvas *target, const draw_command *item, const palette *inks, ew_pixel shift, rgb colour)
{
    static const ew_pixel turned_east[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const sprite *art = &item->sprite.art;
    sprite_style style = item->sprite.style;
    ew_pixel east = turned_east[int_wrap(style.quarter_turns, 4)];
    const char *letter = art->pixels;
    for (int row = 0; row < art->height; row++) {
        for (int column = 0; column < art->width; column++, letter++) {
            if (*letter >= 'a' && *letter <= 'z') {
                int across = style.flip ? art->origin.x - column : column - art->origin.x;
                int down = row - art->origin.y;
                int x = item->at.x + (across * east.x - down * east.y + shift.x) * style.scale;
                int y = item->at.y + (across * east.y + down * east.x + shift.y) * style.scale;
                paint_rect(target, x, y, style.scale, style.scale, colour ? colour : inks->inks[*letter - 'a']);
            }
        }
    }
}

static void paint_sprite(const canvas *target, const draw_command *item, const palette *inks)
{
    static const ew_pixel sides[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < 4 && item->sprite.style.outline; i++) {
        paint_inks(target, item, inks, sides[i], item->sprite.style.outline);
    }
    paint_inks(target, item, inks, (ew_pixel){0, 0}, item->sprite.style.flash);
}

void raster_paint(const draw_list *list, rgb *pixels)
{
    memset(pixels, 0, (size_t)list->width * (size_t)list->height * sizeof *pixels);
    for (int i = 0; i < list->count; i++) {
        const draw_command *item = &list->commands[i];
        canvas target = {pixels, list->width, item->clip};
        switch (item->kind) {
        case COMMAND_RECT:
            paint_rect(&target, item->at.x, item->at.y, item->size.x, item->size.y, item->colour);
            break;
        case COMMAND_LINE:
            paint_line(&target, item);
            break;
        case COMMAND_ELLIPSE:
        case COMMAND_RING:
            paint_ellipse(&target, item);
            break;
        case COMMAND_POLYGON:
            paint_polygon(&target, item);
            break;
        case COMMAND_GLYPH:
            paint_glyph(&target, item);
            break;
        case COMMAND_SPRITE:
            paint_sprite(&target, item, &list->palettes[item->sprite.palette_index]);
            break;
        }
    }
}
