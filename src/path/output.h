/* Writing a route out as points. */
#ifndef EW_PATH_OUTPUT_H
#define EW_PATH_OUTPUT_H

#include "path/query.h"

/* A route as it is written. */
typedef struct ew_output {
    ew_vec2 *points;
    int capacity;
    ew_route route;
    double length; /* px */
} ew_output;

static inline void output_point(ew_output *out, ew_vec2 point)
{
    if (out->route.point_count > 0) {
        out->length += (double)v2_distance(out->route.end, point);
    }
    if (out->route.point_count < out->capacity) {
        out->points[out->route.point_count] = point;
    }
    out->route.point_count++;
    out->route.end = point;
}

/* Writes the points of an answer as far as its first link, and what the route says of its end. */
void ew_output_answer(ew_output *out, const ew_answer *answer);

#endif
