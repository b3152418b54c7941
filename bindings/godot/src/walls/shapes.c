#include "walls/shapes.h"

#include <string.h>

/* px by which a curve's polygon may fall short of it. */
static const float CURVE_TOLERANCE = 0.5f;

enum { MOST_CURVE_CORNERS = 64 };

static void add_fence(const shape_writer *writer, gd_vec2 from, gd_vec2 to)
{
    /* The library's one-way fence stops what comes from its left. */
    bool turn_round = writer->one_way && vec2_cross(vec2_sub(to, from), writer->transform.y) < 0;
    if (!vec2_equal(from, to)) {
        list_add(*writer->shapes,
                 (shape){{turn_round ? to : from, turn_round ? from : to}, 2, writer->one_way, writer->mask});
    }
}

static float twice_area(const gd_vec2 *points, int count)
{
    float sum = 0;
    for (int i = 2; i < count; i++) {
        sum += vec2_cross(vec2_sub(points[i - 1], points[0]), vec2_sub(points[i], points[0]));
    }
    return sum;
}

/* A one-way polygon is the sides that face what it stops. */
static void add_facing_sides(const shape_writer *writer, const gd_vec2 *points, int count)
{
    float winding = twice_area(points, count);
    for (int i = 0; i < count; i++) {
        gd_vec2 from = points[i], to = points[(i + 1) % count];
        if (vec2_cross(vec2_sub(to, from), writer->transform.y) * winding > 0) {
            add_fence(writer, from, to);
        }
    }
}

static void add_fan(const shape_writer *writer, const gd_vec2 *points, int count)
{
    for (int next = 1; next < count - 1;) {
        shape piece = {{points[0]}, 1, false, writer->mask};
        for (; next < count && piece.point_count < EW_FLAT_MAX_SHAPE_POINTS; next++) {
            piece.points[piece.point_count++] = points[next];
        }
        next--;
        if (twice_area(piece.points, piece.point_count) != 0) {
            list_add(*writer->shapes, piece);
        }
    }
}

void write_convex(const shape_writer *writer, const gd_vec2 *points, int count)
{
    gd_vec2 *placed = allocate((size_t)count, sizeof *placed);
    int kept = 0;
    for (int i = 0; i < count; i++) {
        placed[kept] = transform_point(&writer->transform, points[i]);
        kept += kept == 0 || !(vec2_equal(placed[kept], placed[kept - 1]) || vec2_equal(placed[kept], placed[0]));
    }
    if (kept == 2) {
        add_fence(writer, placed[0], placed[1]);
    } else if (writer->one_way) {
        add_facing_sides(writer, placed, kept);
    } else {
        add_fan(writer, placed, kept);
    }
    free(placed);
}

static bool is_convex(const gd_vec2 *points, int count)
{
    bool turns_left = false, turns_right = false;
    for (int i = 0; i < count; i++) {
        gd_vec2 a = points[i], b = points[(i + 1) % count], c = points[(i + 2) % count];
        float turn = vec2_cross(vec2_sub(b, a), vec2_sub(c, b));
        turns_left |= turn < 0;
        turns_right |= turn > 0;
    }
    return !(turns_left && turns_right);
}

void write_polygon(const shape_writer *writer, gd_value points)
{
    if (is_convex(gd_read_items(points), gd_size(points))) {
        write_convex(writer, gd_read_items(points), gd_size(points));
        return;
    }
    gd_value parts = gd_call(gd_singleton("Geometry2D"), "decompose_polygon_in_convex", points);
    for (int i = 0, count = gd_size(parts); i < count; i++) {
        gd_value part = gd_item(parts, i);
        write_convex(writer, gd_read_items(part), gd_size(part));
    }
}

/* An upright capsule, whose caps' centres are `reach` above and below its own. A circle has no reach. Directions are
 * halved with square roots, since sines differ between platforms. */
static void write_capsule(const shape_writer *writer, float radius, float reach)
{
    gd_vec2 ways[MOST_CURVE_CORNERS + 1] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    float size = radius * fmaxf(vec2_length(writer->transform.x), vec2_length(writer->transform.y));
    float tolerance = CURVE_TOLERANCE * writer->pixel_size;
    int count = 4;
    do {
        for (int i = count; i > 0; i--) {
            gd_vec2 between = vec2_add(ways[i - 1], ways[i]);
            ways[i + i] = ways[i];
            ways[i + i - 1] = vec2_scale(between, 1 / vec2_length(between));
        }
        count *= 2;
    } while (count < MOST_CURVE_CORNERS && size * (1 - vec2_length(vec2_add(ways[0], ways[1])) / 2) > tolerance);

    gd_vec2 points[MOST_CURVE_CORNERS + 2];
    int half = count / 2;
    for (int i = 0; i <= half; i++) {
        points[i] = vec2_add(vec2_scale(ways[i], radius), (gd_vec2){0, reach});
        points[half + 1 + i] = vec2_sub(vec2_scale(ways[half + i], radius), (gd_vec2){0, reach});
    }
    write_convex(writer, points, count + 2);
}

bool write_shape(const shape_writer *writer, gd_value shape_2d)
{
    const char *kind = gd_as_text(gd_ask(shape_2d, "get_class"));
    if (strcmp(kind, "RectangleShape2D") == 0) {
        gd_vec2 corners[4];
        rect_corners(gd_as_rect(gd_ask(shape_2d, "get_rect")), corners);
        write_convex(writer, corners, 4);
    } else if (strcmp(kind, "CircleShape2D") == 0 || strcmp(kind, "CapsuleShape2D") == 0) {
        gd_vec2 size = gd_as_rect(gd_ask(shape_2d, "get_rect")).size;
        write_capsule(writer, size.x / 2, (size.y - size.x) / 2);
    } else if (strcmp(kind, "ConvexPolygonShape2D") == 0) {
        write_polygon(writer, gd_ask(shape_2d, "get_points"));
    } else if (strcmp(kind, "SegmentShape2D") == 0) {
        write_convex(writer, (gd_vec2[]){gd_as_vector(gd_get(shape_2d, "a")), gd_as_vector(gd_get(shape_2d, "b"))}, 2);
    } else if (strcmp(kind, "ConcavePolygonShape2D") == 0) {
        gd_value segments = gd_ask(shape_2d, "get_segments");
        const gd_vec2 *ends = gd_read_items(segments);
        for (int i = 0, count = gd_size(segments); i + 1 < count; i += 2) {
            write_convex(writer, ends + i, 2);
        }
    } else {
        return false;
    }
    return true;
}

int compare_outlines(const shape *a, const shape *b)
{
    if (a->point_count != b->point_count || a->one_way != b->one_way) {
        return 2 * (a->point_count - b->point_count) + (a->one_way - b->one_way);
    }
    return memcmp((const void *)a->points, (const void *)b->points, sizeof a->points);
}
