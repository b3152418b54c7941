/* Tiled's maps, in TMX or JSON. */
#ifndef EW_MAPS_TILED_H
#define EW_MAPS_TILED_H

#include "maps/model.h"
#include "maps/node.h"

bool ew_tiled_read(map_loader *loader, const map_node *root, map_model *model);

#endif
