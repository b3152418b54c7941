/* A level as one kind of body finds it: where on the lattice it fits, which steps it can take, and over what. */
#ifndef EW_PATH_LAYER_H
#define EW_PATH_LAYER_H

#include "path/entrances.h"
#include "path/stencil.h"

/* What a layer knows about one of its blocks. */
typedef struct ew_block {
    uint16_t terrains;               /* a bit for each that it holds */
    uint16_t fit_count, rough_count; /* places where the body fits, and those of them that are rough */
    uint16_t corner_count;           /* those at which a jump to the east halts */
    bool has_one_way;                /* a step that cannot be taken back */
    bool is_stale;
} ew_block;

typedef struct ew_layer {
    ew_kind kind;

    /* It is made block by block, row by row. Those from `made` on have yet to be, and hold anything. */
    ew_block *blocks;
    uint32_t made;
    uint64_t edits_seen;

    /* Sums over the blocks that are made. */
    uint32_t terrain_blocks[EW_MAX_TERRAINS];
    uint32_t fit_count, rough_count, corner_count, one_way_blocks;

    /* Planes. Ground is rough, so that no symmetry can be assumed, on a belt and beside a change of terrain or a
     * step that is not what `fits` alone implies. */
    uint64_t *fits, *rough;
    uint64_t *halts[4]; /* by half of a straight ew_dir: a jump must stop here. South and north run column by column */

    uint8_t *moves;    /* by place: a bit for each ew_dir in which a step can be taken */
    uint8_t *terrains; /* four bits by place; set only if the kind's ground matters */

    ew_entrances entrances; /* for the body that last used it */
} ew_layer;

void ew_layer_init(ew_layer *layer, const ew_lattice *lattice, ew_arena *arena);

/* Forgets all that it holds, to serve another kind. */
void ew_layer_reset(ew_layer *layer, const ew_kind *kind);

/* Mends the blocks that edits of the level have touched, and makes more until it has so many. */
void ew_layer_update(ew_layer *layer, const ew_lattice *lattice, ew_stencil *stencil, uint32_t blocks);

/* The set of terrains that a whole layer holds. */
unsigned ew_layer_terrains(const ew_layer *layer);

static inline unsigned terrain_of_place(const uint8_t *terrains, ew_place place)
{
    return (unsigned)terrains[place / 2] >> 4 * (place % 2) & 15U;
}

#endif
