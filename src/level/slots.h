/* What can change in a level, numbered as slots: its cells, then its shapes, then its links. A shape or a link stands
 * as a tile that has only a mask. */
#ifndef EW_LEVEL_SLOTS_H
#define EW_LEVEL_SLOTS_H

#include "level/grid.h"

#define EW_NO_SLOT UINT32_MAX

static inline uint32_t packed_tile(ew_tile tile)
{
    return tile.mask | (uint32_t)tile.terrain << 8 | (uint32_t)tile.edges << 16;
}

static inline size_t first_link_slot(const ew_level *level)
{
    return level_cell_count(level) + (size_t)level->info.shape_count;
}

static inline size_t level_slot_count(const ew_level *level)
{
    return first_link_slot(level) + (size_t)level->info.link_count;
}

/* From when the level was created. */
static inline bool slot_differs(const ew_changes *changes, uint32_t slot)
{
    return (changes->tiers[0][slot >> 6] >> (slot & 63)) & 1U;
}

/* The first slot that differs, from `slot` on; EW_NO_SLOT if there is none. */
uint32_t ew_next_changed_slot(const ew_changes *changes, uint32_t slot);

ew_tile ew_tile_in_slot(const ew_level *level, uint32_t slot);
void ew_edit_slot(ew_level *level, uint32_t slot, ew_tile tile);

#endif
