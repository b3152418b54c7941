/* The resources EightwayFeel and EightwayTerrain. */
#ifndef EIGHTWAY_GODOT_FEEL_H
#define EIGHTWAY_GODOT_FEEL_H

#include "library.h"

extern const gd_class FEEL_CLASS, TERRAIN_CLASS;

/* The record for a feel, which may be null, on top of its world's terrains. Only a null one is scaled to the pixel
 * size. */
void feel_record(double record[EW_FLAT_SIZE_OF_FEEL], gd_value feel, gd_value world_terrains, float pixel_size);

/* Edits to all feels and terrains are numbered, so that a world can tell at a glance that none has changed. */
uint64_t feel_edit_count(void);

/* The number of the last edit to anything that feel_record would read. */
uint64_t feel_last_edit(gd_value feel, gd_value world_terrains);

#endif
