/* Legs on a lattice, packed for a body to carry with it. Most take half a byte: a turn of an eighth, and a few steps.
 */
#ifndef EW_PATH_PACKED_LEGS_H
#define EW_PATH_PACKED_LEGS_H

#include "base/transfer.h"

enum { EW_LEG_CODES = 58 };

/* A queue of legs. All zeros is empty. */
typedef struct ew_packed_legs {
    uint8_t codes[EW_LEG_CODES / 2];
    uint8_t next, count; /* the codes from `next` up to `count` are still to be read */
    uint8_t dir;         /* of the leg before those */
} ew_packed_legs;

static inline bool legs_are_left(const ew_packed_legs *legs) { return legs->next < legs->count; }

/* Packs the legs between points that are whole steps of `pitch` px apart, in the eight directions. Returns how many of
 * the points that covers: it stops at a leg that is not such, or for which there is no room. */
int ew_pack_legs(ew_packed_legs *legs, const ew_vec2 *points, int count, ew_vec2 pitch);

/* Takes the first leg off, and returns the px that it covers. */
ew_vec2 ew_unpack_leg(ew_packed_legs *legs, ew_vec2 pitch);

/* Stores or reads those that are left. */
void ew_transfer_legs(ew_transfer *transfer, ew_packed_legs *legs);

#endif
