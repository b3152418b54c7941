/* Where objects and the shapes of tiles lie, as Tiled draws them. */
#ifndef EW_MAPS_OUTLINE_H
#define EW_MAPS_OUTLINE_H

#include "maps/model.h"
#include "maps/plan.h"

/* Takes a tile's own points to the map, for a tile in a cell of a layer. */
map_transform ew_outline_cell_frame(const model_stamp *stamp, map_box cell);

/* Takes a tile's own points to those of the layer, for a tile object. */
map_transform ew_outline_tile_frame(const model_object *object);

/* The upright box round an object, on a layer with that frame. */
map_box ew_outline_box(const model_object *object, const map_transform *frame);

/* Paints an object on a layer or tile with that frame. A tile object is its whole rectangle. */
bool ew_outline_paint(map_plan *plan, const map_rule *rule, const model_object *object, const map_transform *frame);

#endif
