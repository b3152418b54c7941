/* What a straight line between two points meets, off the lattice. Points are in px. */
#ifndef EW_PATH_LINES_H
#define EW_PATH_LINES_H

#include "path/graph.h"

/* The link that takes the body in a tile, or -1. The column and row count from the grid's first. */
int ew_link_in_tile(const ew_graph *graph, int column, int row);

/* Whether the body can walk it: past no wall, and against no belt that it cannot beat. Links play no part. */
bool ew_line_is_walkable(const ew_graph *graph, ew_vec2 from, ew_vec2 to);

/* The same, and its centre enters the cell of no link that would take it. */
bool ew_line_is_clear(const ew_graph *graph, ew_vec2 from, ew_vec2 to);

/* Whether it comes within the margin of such a cell. It may be let out of the one where it begins. */
bool ew_line_nears_link(const ew_graph *graph, ew_vec2 from, ew_vec2 to, bool may_leave);

/* Whether all the ground within that same margin of it is like one terrain. */
bool ew_line_keeps_to(const ew_graph *graph, ew_vec2 from, ew_vec2 to, unsigned terrain);

#endif
