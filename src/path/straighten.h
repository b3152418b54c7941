/* Pulling a route taut, for a body that moves at any angle. It takes the legs one by one, and writes the corners. */
#ifndef EW_PATH_STRAIGHTEN_H
#define EW_PATH_STRAIGHTEN_H

#include "path/output.h"

/* The part of the route that may still move: from the last point written, round `corner`, to `end`. */
typedef struct ew_string {
    const ew_graph *graph;
    ew_output *out;
    ew_vec2 corner, end; /* px; `corner` is the last point written if there is none */
    ew_vec2 before;      /* px: the point before the last written, or that one itself */
    unsigned terrain;    /* all of it is on this one */
} ew_string;

/* It begins at the last point written. */
static inline ew_string string_from(const ew_graph *graph, ew_output *out)
{
    return (ew_string){graph, out, out->route.end, out->route.end, out->route.end, 0};
}

void ew_string_add_leg(ew_string *string, ew_leg leg);

/* Writes the rest. Legs that are added later are pulled from there. */
void ew_string_finish(ew_string *string);

#endif
