/* What the files of this layer ask of each other while a level is built and edited. */
#ifndef EW_LEVEL_PARTS_H
#define EW_LEVEL_PARTS_H

#include "level/grid.h"

enum { EW_ALL_EDGES = EW_EDGE_RIGHT | EW_EDGE_BOTTOM | EW_EDGE_LEFT | EW_EDGE_TOP };

static inline bool tile_is_valid(ew_tile tile) { return tile.terrain < EW_MAX_TERRAINS && tile.edges <= EW_ALL_EDGES; }

/* Whether a def, and each tile and shape in it, is in range. If not, `error` says why. */
bool ew_check_level_def(ew_error *error, const ew_level_def *def);

/* Whether an array is there if its count needs it. */
bool ew_check_level_array(ew_error *error, const char *field, const void *array, int count);

/* Whether a tile is in range. If not, `error` says why and calls it `name`. */
bool ew_check_tile(ew_error *error, const char *name, ew_tile tile);

/* Whether the links of a def are in range, once its grid is known to be. */
bool ew_check_links(ew_error *error, const ew_level_def *def);

/* Twice a polygon's area; positive if it winds clockwise on screen. */
double ew_shape_winding(const ew_shape *shape);

/* These allocate, and return false if they cannot. ew_level_destroy releases what they got. */
bool ew_level_index_shapes(ew_level *level);
bool ew_level_index_links(ew_level *level, const ew_link *links);
bool ew_level_track_changes(ew_level *level);

#endif
