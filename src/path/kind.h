/* What tells one layer from another. */
#ifndef EW_PATH_KIND_H
#define EW_PATH_KIND_H

#include "path/ground.h"
#include "path/lattice.h"

/* The body's centre keeps one part in this many of a tile away from the cell of a link that it is not to take. */
enum { EW_LINK_MARGIN_PARTS = 4 };

/* Sizes are rounded up, so that bodies of about one size share a layer. */
typedef struct ew_kind {
    double half_width, half_height; /* px */
    double left, top;               /* px: where column 0 and row 0 are for this body */
    bool on_sides, on_tops;         /* whether the first place in each tile is on its left edge, and on its top */
    bool by_cells;                  /* it keeps to the rows and columns through the centres of cells */
    ew_mask mask;
    ew_ground ground;
    uint64_t key; /* a hash of all these, which is never 0 */
} ew_kind;

/* The kind of a box of that size in px. */
ew_kind ew_kind_of(const ew_lattice *lattice, ew_vec2 size, bool by_cells, ew_mask mask, ew_ground ground);

/* The places in the cell of a link or within its margin. The column and row count from the grid's first. */
ew_patch ew_link_zone(const ew_lattice *lattice, const ew_kind *kind, ew_cell tile);

/* The places in the cell alone. */
ew_patch ew_places_in_tile(const ew_lattice *lattice, const ew_kind *kind, ew_cell tile);

#endif
