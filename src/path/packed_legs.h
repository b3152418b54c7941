/* A route's legs, packed for a body to carry with it. On the lattice most take half a byte: a turn of an eighth, and a
 * few steps. Those of a straightened route take four bytes.
 */
#ifndef EW_PATH_PACKED_LEGS_H
#define EW_PATH_PACKED_LEGS_H

#include "base/transfer.h"

enum { EW_LEG_CODES = 58 };

/* The share of a step by which rounding may put a point off the lattice. */
#define EW_STEP_TOLERANCE 0.05f

/* A queue of legs. All zeros is empty. */
typedef struct ew_packed_legs {
    uint8_t codes[EW_LEG_CODES / 2];
    uint8_t next, count; /* the codes from `next` up to `count` are still to be read */
    uint8_t dir;         /* of the leg before those; EW_DIR_NONE if they are at any angle */
} ew_packed_legs;

static inline bool legs_are_left(const ew_packed_legs *legs) { return legs->next < legs->count; }

/* Packs the legs between points, for a lattice of steps of `pitch` px. Returns how many of the points that covers. */
int ew_pack_legs(ew_packed_legs *legs, const ew_vec2 *points, int count, ew_vec2 pitch);

/* Takes the first leg off, and returns the px that it covers. */
ew_vec2 ew_unpack_leg(ew_packed_legs *legs, ew_vec2 pitch);

/* Stores or reads those that are left. */
void ew_transfer_legs(ew_transfer *transfer, ew_packed_legs *legs);

#endif
