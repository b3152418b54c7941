/* Lines and discs have smooth edges. Rectangles and polygons take the pixels whose centres they cover, so that walls
 * meet without a seam.
 */
#include "picture/raster.h"

#include <math.h>
#include <stddef.h>

#include "picture/lettering.h"

/* The pixels from `first` up to but not including `end`. */
typedef struct span {
    int first, end;
} span;

/* Those of `count` pixels whose centres lie from `low` to `high`. */
static span span_between(float low, float high, int count)
{
    return (span){(int)fminf(fmaxf(ceilf(low - 0.5f), 0), (float)count),
                  (int)fminf(fmaxf(ceilf(high - 0.5f), 0), (float)count)};
}

static colour *row_of(const raster *r, int y) { return r->pixels + (ptrdiff_t)y * r->width; }

static void fill_row(const raster *r, int y, float left, float right, colour fill)
{
    span columns = span_between(left, right, r->width);
    for (int x = columns.first; x < columns.end; x++) {
        row_of(r, y)[x] = fill;
    }
}

void raster_blend(const raster *r, int x, int y, colour ink, float cover)
{
    if (cover > 0 && x >= 0 && x < r->width && y >= 0 && y < r->height) {
        row_of(r, y)[x] = cover >= 1 ? ink : colour_blend(row_of(r, y)[x], ink, cover);
    }
}

void raster_fill(const raster *r, ew_rect rect, colour fill)
{
    span rows = span_between(rect.top, rect.bottom, r->height);
    for (int y = rows.first; y < rows.end; y++) {
        fill_row(r, y, rect.left, rect.right, fill);
    }
}

static void fill_rect(canvas *c, ew_rect rect, colour fill) { raster_fill(c->surface, rect, fill); }

static void fill_polygon(canvas *c, const ew_vec2 *points, int count, colour fill)
{
    const raster *r = c->surface;
    ew_rect box = rect_round(points, count);
    span rows = span_between(box.top, box.bottom, r->height);
    for (int y = rows.first; y < rows.end; y++) {
        float middle = (float)y + 0.5f;
        float left = INFINITY;
        float right = -INFINITY;
        for (int i = 0; i < count; i++) {
            ew_vec2 a = points[i];
            ew_vec2 b = points[(i + 1) % count];
            if ((a.y <= middle) != (b.y <= middle)) {
                float x = a.x + (b.x - a.x) * (middle - a.y) / (b.y - a.y);
                left = fminf(left, x);
                right = fmaxf(right, x);
            }
        }
        fill_row(r, y, left, right, fill);
    }
}

/* Fills all that is within `radius` of a segment. */
static void fill_capsule(const raster *r, ew_vec2 from, ew_vec2 to, float radius, colour fill)
{
    float reach = radius + 0.5f;
    ew_vec2 way = {to.x - from.x, to.y - from.y};
    float length_squared = way.x * way.x + way.y * way.y;
    span rows = span_between(fminf(from.y, to.y) - reach, fmaxf(from.y, to.y) + reach, r->height);
    span columns = span_between(fminf(from.x, to.x) - reach, fmaxf(from.x, to.x) + reach, r->width);
    for (int y = rows.first; y < rows.end; y++) {
        for (int x = columns.first; x < columns.end; x++) {
            ew_vec2 off = {(float)x + 0.5f - from.x, (float)y + 0.5f - from.y};
            float along = length_squared > 0 ? (off.x * way.x + off.y * way.y) / length_squared : 0;
            along = along < 0 ? 0 : along > 1 ? 1 : along;
            off = (ew_vec2){off.x - way.x * along, off.y - way.y * along};
            raster_blend(r, x, y, fill, reach - sqrtf(off.x * off.x + off.y * off.y));
        }
    }
}

static void draw_line(canvas *c, const ew_vec2 *points, int count, float width, colour stroke)
{
    for (int i = 1; i < count; i++) {
        fill_capsule(c->surface, points[i - 1], points[i], width / 2, stroke);
    }
}

static void fill_disc(canvas *c, ew_vec2 centre, float radius, colour fill)
{
    fill_capsule(c->surface, centre, centre, radius, fill);
}

static void draw_text(canvas *c, ew_vec2 at, float height, text_anchor anchor, const char *text, colour fill)
{
    letter_text(c->surface, at, height, anchor, text, fill);
}

canvas raster_canvas(raster *r, view v)
{
    static const canvas_backend backend = {fill_rect, fill_polygon, draw_line, fill_disc, draw_text};
    return (canvas){&backend, r, v};
}
