/* A line with corners, along which places are known by their distance from its start. */
#ifndef EW_AVOID_POLYLINE_H
#define EW_AVOID_POLYLINE_H

#include "base/maths.h"

enum { EW_POLYLINE_POINTS = 16 };

typedef struct ew_polyline {
    ew_rect box;
    int count; /* at least 1 */
    ew_vec2 points[EW_POLYLINE_POINTS];
    float alongs[EW_POLYLINE_POINTS]; /* px from the start */
} ew_polyline;

/* A place on a polyline. */
typedef struct ew_station {
    ew_vec2 point;
    ew_vec2 heading; /* of length 1, or 0 on a polyline that is one point */
    float along;     /* px */
} ew_station;

/* The part of a polyline between two distances, in px. It is empty if they are the wrong way round. */
typedef struct ew_part {
    float from, to;
} ew_part;

#define EW_NO_PART ((ew_part){FLT_MAX, -FLT_MAX})

static inline bool part_is_empty(ew_part part) { return part.to < part.from; }

/* Takes as many of the points as fit. */
void ew_polyline_set(ew_polyline *line, const ew_vec2 *points, int count);

/* Makes it at most so many px long. */
void ew_polyline_cut(ew_polyline *line, float length);

ew_station ew_polyline_at(const ew_polyline *line, float along);

/* Whether a part comes within `reach` px of a point, and the place that is nearest if so. `nearest` may be null. */
bool ew_polyline_passes(const ew_polyline *line, ew_part part, ew_vec2 point, float reach, ew_station *nearest);

/* The least and the most by which one that walks a polyline is later than another at the places that they share, in s.
 */
typedef struct ew_lateness {
    float least, most;
} ew_lateness;

/* Widens `lateness` by the places where a part of `a` runs against `b` within `reach` px. Paces are in s per px. */
void ew_polylines_oppose(const ew_polyline *a, ew_part part, const ew_polyline *b, float reach, float pace_a,
                         float pace_b, ew_lateness *lateness);

/* Headings oppose if their dot product is under this: when they are well over a right angle apart. */
#define EW_OPPOSING (-0.3f)

static inline float polyline_length(const ew_polyline *line) { return line->alongs[line->count - 1]; }
static inline ew_vec2 polyline_end(const ew_polyline *line) { return line->points[line->count - 1]; }
static inline ew_part whole_of(const ew_polyline *line) { return (ew_part){0.0f, polyline_length(line)}; }

static inline bool boxes_are_near(ew_rect a, ew_rect b, float reach)
{
    return a.left - reach < b.right && b.left - reach < a.right && a.top - reach < b.bottom && b.top - reach < a.bottom;
}

static inline ew_rect box_of_point(ew_vec2 point) { return (ew_rect){point.x, point.y, point.x, point.y}; }

#endif
