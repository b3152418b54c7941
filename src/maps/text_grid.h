/* Maps with a character for each cell: Moving AI's format, and plain text. */
#ifndef EW_MAPS_TEXT_GRID_H
#define EW_MAPS_TEXT_GRID_H

#include "maps/files.h"
#include "maps/rules.h"

bool ew_text_grid_load(map_loader *loader, const map_file *file, const map_rules *rules);

#endif
