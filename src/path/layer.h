/* A level as one kind of body finds it: where on the lattice it fits, and which steps it can take. */
#ifndef EW_PATH_LAYER_H
#define EW_PATH_LAYER_H

#include "path/ground.h"

/* What tells one layer from another. Sizes are rounded up, so that bodies of about one size share a layer. */
typedef struct ew_kind {
    double half_width, half_height; /* px */
    double left, top;               /* px: where column 0 and row 0 are for this body */
    ew_mask mask;
    bool weighted; /* whether terrain matters to it */
    uint64_t key;  /* a hash of all these */
} ew_kind;

/* Arrays of four are indexed by half of a straight ew_dir: east, south, west, north. */
typedef struct ew_layer {
    ew_kind kind;
    ew_watch watch;
    uint64_t last_used;
    bool has_one_way; /* false only if every step can be taken back. It outlasts the cause, so no result may use it */

    /* Planes. */
    uint64_t *fits;
    uint64_t *steps[4]; /* the straight step from here is clear */
    uint64_t *squares;  /* no wall hides in the square of four places that has this one at its top left */
    uint64_t *odd;      /* a step from here is not what `fits` alone implies, or changes terrain */
    uint64_t *rough;    /* an odd place is this one or next to it, so no symmetry can be assumed */
    uint64_t *halts[4]; /* a jump that way must stop here; south and north run column by column */

    uint8_t *links; /* by place: a bit for each ew_dir in which a step can be taken */
} ew_layer;

/* The kind of a box of that size in px. */
ew_kind ew_kind_of(const ew_lattice *lattice, ew_vec2 size, ew_mask mask, bool weighted);

void ew_layer_init(ew_layer *layer, const ew_lattice *lattice, ew_arena *arena);

/* Brings it up to date with the level. For a weighted kind, `ground` must be up to date already. */
void ew_layer_update(ew_layer *layer, const ew_lattice *lattice, const ew_ground *ground);

/* Sets `fits`, `steps` and `squares` in a patch of whole words to what the walls there allow, each taken alone. */
void ew_layer_stamp(ew_layer *layer, const ew_lattice *lattice, ew_patch patch);

#endif
