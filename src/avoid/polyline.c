#include "avoid/polyline.h"

/* A leg that is under this share of the distance between the two ends has no heading worth the name. */
#define SHORTEST_LEG_SHARE 0.0002f

/* A straight piece of a polyline. */
typedef struct segment {
    ew_station start;
    float length; /* px; negative if there is none */
} segment;

static void measure_box(ew_polyline *line)
{
    ew_rect box = box_of_point(line->points[0]);
    for (int i = 1; i < line->count; i++) {
        ew_vec2 point = line->points[i];
        box = (ew_rect){min_f(box.left, point.x), min_f(box.top, point.y), max_f(box.right, point.x),
                        max_f(box.bottom, point.y)};
    }
    line->box = box;
}

void ew_polyline_set(ew_polyline *line, const ew_vec2 *points, int count)
{
    line->points[0] = points[0];
    line->alongs[0] = 0.0f;
    line->count = 1;
    float shortest = SHORTEST_LEG_SHARE * v2_distance(points[0], points[count - 1]);
    for (int i = 1; i < count && line->count < EW_POLYLINE_POINTS; i++) {
        float length = v2_distance(polyline_end(line), points[i]);
        float along = polyline_length(line) + length;
        if (length > shortest && along > polyline_length(line) && along <= FLT_MAX) {
            line->alongs[line->count] = along;
            line->points[line->count++] = points[i];
        }
    }
    measure_box(line);
}

/* What a part has of the leg that ends at a point. */
static segment segment_of(const ew_polyline *line, int end, ew_part part)
{
    float start = line->alongs[end - 1];
    float from = max_f(start, part.from);
    ew_vec2 heading = v2_scale(v2_sub(line->points[end], line->points[end - 1]), 1.0f / (line->alongs[end] - start));
    return (segment){{v2_add_scaled(line->points[end - 1], heading, from - start), heading, from},
                     min_f(line->alongs[end], part.to) - from};
}

static ew_station station_on(const segment *piece, float offset)
{
    const ew_station *start = &piece->start;
    return (ew_station){v2_add_scaled(start->point, start->heading, offset), start->heading, start->along + offset};
}

static ew_station station_nearest(const segment *piece, ew_vec2 point)
{
    float offset = v2_dot(v2_sub(point, piece->start.point), piece->start.heading);
    return station_on(piece, clamp_f(offset, 0.0f, piece->length));
}

ew_station ew_polyline_at(const ew_polyline *line, float along)
{
    if (line->count == 1) {
        return (ew_station){.point = line->points[0]};
    }
    int end = 1;
    while (end < line->count - 1 && line->alongs[end] <= along) {
        end++;
    }
    return segment_of(line, end, (ew_part){min_f(along, line->alongs[end]), along}).start;
}

void ew_polyline_cut(ew_polyline *line, float length)
{
    if (length >= polyline_length(line)) {
        return;
    }
    ew_vec2 end = ew_polyline_at(line, length).point;
    while (line->count > 1 && line->alongs[line->count - 1] >= length) {
        line->count--;
    }
    if (length > polyline_length(line)) {
        line->alongs[line->count] = length;
        line->points[line->count++] = end;
    }
    measure_box(line);
}

bool ew_polyline_passes(const ew_polyline *line, ew_part part, ew_vec2 point, float reach, ew_station *nearest)
{
    if (!boxes_are_near(line->box, box_of_point(point), reach) || part_is_empty(part)) {
        return false;
    }
    ew_station best = {.point = line->points[0]};
    float least = line->count == 1 ? v2_length_squared(v2_sub(point, best.point)) : FLT_MAX;
    for (int end = 1; end < line->count; end++) {
        segment piece = segment_of(line, end, part);
        ew_station station = station_nearest(&piece, point);
        float squared = v2_length_squared(v2_sub(point, station.point));
        if (piece.length >= 0.0f && squared < least) {
            least = squared;
            best = station;
        }
    }
    if (nearest) {
        *nearest = best;
    }
    return least < reach * reach;
}

/* Where two segments run side by side, an end of one or the other is at each end of what they share. */
static void oppose_segments(const segment *a, const segment *b, float reach, float pace_a, float pace_b,
                            ew_lateness *lateness)
{
    for (int i = 0; i < 4; i++) {
        const segment *own = i < 2 ? a : b;
        ew_station end = station_on(own, i % 2 ? own->length : 0.0f);
        ew_station on_a = own == a ? end : station_nearest(a, end.point);
        ew_station on_b = own == a ? station_nearest(b, end.point) : end;
        if (v2_length_squared(v2_sub(on_a.point, on_b.point)) < reach * reach) {
            float late = on_a.along * pace_a - on_b.along * pace_b;
            *lateness = (ew_lateness){min_f(lateness->least, late), max_f(lateness->most, late)};
        }
    }
}

void ew_polylines_oppose(const ew_polyline *a, ew_part part, const ew_polyline *b, float reach, float pace_a,
                         float pace_b, ew_lateness *lateness)
{
    for (int i = 1; i < a->count; i++) {
        segment of_a = segment_of(a, i, part);
        for (int j = 1; j < b->count && of_a.length > 0.0f; j++) {
            segment of_b = segment_of(b, j, whole_of(b));
            if (v2_dot(of_a.start.heading, of_b.start.heading) < EW_OPPOSING) {
                oppose_segments(&of_a, &of_b, reach, pace_a, pace_b, lateness);
            }
        }
    }
}
