/* A line replaces a stretch of the route only if both lie on one terrain, so it never costs more. Each line reaches as
 * far along the route as it can. Its end is then drawn back until the next line only just clears the wall. */
#include "path/straighten.h"

#include "path/lines.h"

/* A corner is placed to within this share of a step. */
static const double CORNER_PRECISION = 0.25;

/* A turn of less than this many radians is only rounding. */
static const float LEAST_TURN = 1.0e-5f;

/* The box is that of the body's kind, so a line leaves as much room as the lattice does. */
static bool string_may_span(const ew_string *string, ew_vec2 from, ew_vec2 to)
{
    const ew_graph *graph = string->graph;
    const ew_kind *kind = &graph->layer->kind;
    ew_vec2 size = v2((float)(2 * kind->half_width), (float)(2 * kind->half_height));
    return !(kind->ground.belts >> string->terrain & 1U) &&
           !ew_level_cast_box(graph->lattice->level, from, to, size, kind->mask, NULL) &&
           ew_line_is_walkable(graph, from, to) && !ew_line_nears_link(graph, from, to, true) &&
           (!ground_matters(&kind->ground) || ew_line_keeps_to(graph, from, to, string->terrain));
}

/* Slides one end of a line from `good` towards `bad` for as long as it stays clear. The other end is `pivot`. */
static ew_vec2 slide_end(const ew_string *string, ew_vec2 pivot, bool pivot_is_first, ew_vec2 good, ew_vec2 bad)
{
    while ((double)v2_distance(good, bad) > CORNER_PRECISION * string->graph->lattice->pitch_x) {
        ew_vec2 middle = v2_scale(v2_add(good, bad), 0.5f);
        if (v2_equal(middle, good) || v2_equal(middle, bad)) {
            break;
        }
        bool is_clear = string_may_span(string, pivot_is_first ? pivot : middle, pivot_is_first ? middle : pivot);
        *(is_clear ? &good : &bad) = middle;
    }
    return good;
}

/* A point that carries the last line straight on replaces its end. */
static void write_corner(ew_string *string, ew_vec2 point)
{
    ew_output *out = string->out;
    ew_vec2 line = v2_sub(out->route.end, string->before);
    ew_vec2 next = v2_sub(point, out->route.end);
    if (fabsf(v2_cross(line, next)) < LEAST_TURN * v2_dot(line, next)) {
        out->route.point_count--;
    } else {
        string->before = out->route.end;
    }
    output_point(out, point);
}

/* Writes the corner, and makes one of the end. */
static void fix_corner(ew_string *string)
{
    ew_vec2 last = string->out->route.end;
    if (!v2_equal(string->corner, last) && !string_may_span(string, last, string->end)) {
        write_corner(string, slide_end(string, string->end, false, string->corner, last));
    }
    string->corner = string->end;
}

void ew_string_finish(ew_string *string)
{
    fix_corner(string);
    if (!v2_equal(string->end, string->out->route.end)) {
        write_corner(string, string->end);
    }
}

/* Lengthens the string along a straight part of the route. */
static void pull_string_to(ew_string *string, ew_vec2 point)
{
    if (!v2_equal(string->corner, string->end) && !string_may_span(string, string->corner, point)) {
        string->end = slide_end(string, string->corner, true, string->end, point);
        fix_corner(string);
    }
    string->end = point;
}

static unsigned like_of_place(const ew_graph *graph, ew_place place)
{
    return ground_matters(&graph->layer->kind.ground) ? terrain_of_place(graph->layer->terrains, place) : 0;
}

void ew_string_add_leg(ew_string *string, ew_leg leg)
{
    const ew_graph *graph = string->graph;
    uint32_t offset = graph->lattice->offsets[leg.dir];
    ew_place end = leg_end(graph, leg);
    ew_place first_change = leg.from;
    string->terrain = like_of_place(graph, leg.from);
    while (first_change != end && like_of_place(graph, first_change + offset) == string->terrain) {
        first_change += offset;
    }
    if (first_change != leg.from) {
        pull_string_to(string, place_position(graph, first_change));
    }
    if (first_change == end) {
        return;
    }
    /* The leg stays as it is from its first change of terrain to its last. */
    ew_string_finish(string);
    string->terrain = like_of_place(graph, end);
    ew_place last_change = end;
    while (like_of_place(graph, last_change - offset) == string->terrain) {
        last_change -= offset;
    }
    string->end = place_position(graph, last_change);
    ew_string_finish(string);
    string->end = place_position(graph, end);
}
