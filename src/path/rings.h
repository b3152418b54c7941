/* Dial's queue: places wait in rings of equal ranges of cost, and the order within a ring cannot matter.
 *
 * It is small, and keeps only a few rings ahead. A place that finds no room is left out, and when its ring comes up
 * the search empties the queue and offers it every waiting place again. */
#ifndef EW_PATH_RINGS_H
#define EW_PATH_RINGS_H

#include "path/bits.h"

enum { EW_RINGS_PER_WORD = 32 };

/* Each ring is a list of slots. They are numbered from 1, and 0 ends a list. */
typedef struct ew_ring_slot {
    uint32_t place, next;
} ew_ring_slot;

typedef struct ew_rings {
    ew_ring_slot *slots;
    uint32_t slot_count;
    uint32_t spare;  /* a list of those that have been used, and so are likely to be in the cache */
    uint32_t unused; /* the first that has not */

    uint32_t *in_use;    /* a bit for each ring that holds a place */
    uint32_t *firsts;    /* by ring; set only for those */
    uint32_t ring_count; /* a power of two, and a word at least */
    uint32_t total;

    uint64_t now;            /* the ring that is being taken from */
    uint64_t first_left_out; /* the first that is missing a place; UINT64_MAX for none */
} ew_rings;

static inline void rings_empty(ew_rings *rings)
{
    memset(rings->in_use, 0, rings->ring_count / EW_RINGS_PER_WORD * sizeof *rings->in_use);
    rings->spare = 0;
    rings->unused = 1;
    rings->total = 0;
    rings->first_left_out = UINT64_MAX;
}

static inline void rings_start(ew_rings *rings, uint32_t ring_count, uint64_t now)
{
    rings->ring_count = ring_count;
    rings->now = now;
    rings_empty(rings);
}

static inline void rings_put(ew_rings *rings, uint32_t place, uint32_t ahead)
{
    uint64_t due = rings->now + ahead;
    uint32_t slot = rings->spare != 0 ? rings->spare : rings->unused;
    if (ahead < rings->ring_count && slot < rings->slot_count) {
        uint32_t ring = (uint32_t)due & (rings->ring_count - 1);
        uint32_t *in_use = &rings->in_use[ring / EW_RINGS_PER_WORD];
        uint32_t next = rings->firsts[ring] & (0U - (*in_use >> ring % EW_RINGS_PER_WORD & 1U));
        rings->unused += rings->spare == 0;
        rings->spare = rings->spare != 0 ? rings->slots[slot].next : 0;
        rings->slots[slot] = (ew_ring_slot){place, next};
        rings->firsts[ring] = slot;
        *in_use |= 1U << ring % EW_RINGS_PER_WORD;
        rings->total++;
    } else if (due < rings->first_left_out) {
        rings->first_left_out = due;
    }
}

/* The first ring from now on that holds a place. There must be one. */
static inline uint64_t rings_next(const ew_rings *rings)
{
    for (uint64_t now = rings->now;; now = (now | (EW_RINGS_PER_WORD - 1)) + 1) {
        uint32_t ring = (uint32_t)now & (rings->ring_count - 1);
        uint32_t ahead = rings->in_use[ring / EW_RINGS_PER_WORD] >> ring % EW_RINGS_PER_WORD;
        if (ahead != 0) {
            return now + lowest_set_bit(ahead);
        }
    }
}

/* Takes the next place. False if there is none before `first_left_out`, and then that is the ring now. */
static inline bool rings_take(ew_rings *rings, uint32_t *place)
{
    uint64_t next = rings->total > 0 ? rings_next(rings) : UINT64_MAX;
    if (next >= rings->first_left_out) {
        rings->now = rings->first_left_out;
        return false;
    }
    uint32_t ring = (uint32_t)next & (rings->ring_count - 1);
    uint32_t slot = rings->firsts[ring];
    ew_ring_slot taken = rings->slots[slot];
    *place = taken.place;
    rings->firsts[ring] = taken.next;
    rings->in_use[ring / EW_RINGS_PER_WORD] ^= (uint32_t)(taken.next == 0) << ring % EW_RINGS_PER_WORD;
    rings->slots[slot].next = rings->spare;
    rings->spare = slot;
    rings->total--;
    rings->now = next;
    return true;
}

#endif
