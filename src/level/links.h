/* Finding a level's links by their cells. The links themselves are `level->links`. */
#ifndef EW_LEVEL_LINKS_H
#define EW_LEVEL_LINKS_H

#include "level/grid.h"

static inline bool same_cell(ew_cell a, ew_cell b) { return a.x == b.x && a.y == b.y; }

static inline bool level_has_links(const ew_level *level) { return level && level->info.link_count > 0; }

/* Whether any link starts in a tile of the grid, whatever its mask. The column and row count from the grid's first. */
static inline bool level_tile_is_linked(const ew_level *level, int column, int row)
{
    const uint64_t *cells = level->link_index.cells;
    return cells && (cells[(size_t)row * level->words_per_row + (size_t)(column >> 6)] >> (column & 63) & 1U) != 0;
}

/* The same for the tiles that an area reaches. */
bool ew_level_has_links_in(const ew_level *level, ew_rect area);

/* The index of the link that takes a body with that mask as it enters a cell, or -1. Any cell may be asked. */
int ew_level_link_from(const ew_level *level, ew_cell cell, ew_mask mask);

/* Where a link leaves a body that it took in the cell `entry`. */
static inline ew_cell link_exit(const ew_link *link, ew_cell entry)
{
    return same_cell(entry, link->from) ? link->to : link->from;
}

/* Whether a point that goes straight from `from` to `to` enters a cell where a link takes that mask. The cell that it
 * starts in does not count. If so, `inside` is a point of its way in the first such cell: `to`, if that is one. */
bool ew_level_enters_link(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_mask mask, ew_vec2 *inside);

#endif
