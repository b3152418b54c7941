/* The scratch sheet on which one block of a layer is worked out, with the places round it that it depends on. */
#ifndef EW_PATH_STENCIL_H
#define EW_PATH_STENCIL_H

#include "path/kind.h"

enum {
    EW_STENCIL_MARGIN = 2, /* places on each side of the block */
    EW_STENCIL_SIDE = EW_BLOCK_SIDE + 2 * EW_STENCIL_MARGIN,
    EW_STENCIL_ROW_WORDS = 3,                                           /* the block's own, and one each side */
    EW_STENCIL_WORDS = (EW_STENCIL_SIDE + 2) * EW_STENCIL_ROW_WORDS + 2 /* with a rim that may be read */
};

typedef struct ew_stencil {
    const ew_lattice *lattice;
    const ew_kind *kind;
    int left, top;  /* the block's first column and row */
    ew_patch patch; /* the block and its margin */

    /* Planes. */
    uint64_t fits[EW_STENCIL_WORDS];
    uint64_t steps[4][EW_STENCIL_WORDS]; /* by half of a straight ew_dir: that step from here is clear */
    uint64_t squares[EW_STENCIL_WORDS];  /* no wall hides in the square of four places that has this one at top left */
    uint64_t odd[EW_STENCIL_WORDS];      /* the ground here and next to here is rough */
    uint64_t hazards[EW_STENCIL_WORDS];

    uint8_t terrains[EW_STENCIL_SIDE][EW_STENCIL_SIDE]; /* of the patch */
} ew_stencil;

/* The index of the word that holds a column and row of the lattice. */
static inline int stencil_word(const ew_stencil *stencil, int x, int y)
{
    return 1 + (y - stencil->patch.top + 1) * EW_STENCIL_ROW_WORDS + (x - stencil->left + EW_WORD_BITS) / EW_WORD_BITS;
}

/* Sets `fits`, `steps` and `squares` to what the walls and links allow, each taken alone. */
void ew_stamp_walls(ew_stencil *stencil);

/* Then sets `terrains`, `hazards` and `odd` from the ground, and clears the steps that belts bar. */
void ew_stamp_ground(ew_stencil *stencil);

#endif
