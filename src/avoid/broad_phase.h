/* Finds which of many numbered boxes may meet an area, without looking at each.
 *
 * Each axis is cut into strips. For each strip there is a bit for every box that starts by its end, and one for every
 * box that ends after its start, so four words answer for 64 boxes. */
#ifndef EW_AVOID_BROAD_PHASE_H
#define EW_AVOID_BROAD_PHASE_H

#include "level/grid.h"

enum { EW_BROAD_STRIPS = 32, EW_BROAD_BOXES = 64 };

/* The bits of EW_BROAD_BOXES boxes, by strip. */
typedef struct ew_broad_block {
    uint64_t left[EW_BROAD_STRIPS], top[EW_BROAD_STRIPS];     /* that side is in this strip or an earlier one */
    uint64_t right[EW_BROAD_STRIPS], bottom[EW_BROAD_STRIPS]; /* in this one or a later one */
} ew_broad_block;

typedef struct ew_broad_phase {
    ew_broad_block *blocks; /* the caller's */
    int block_count;
    ew_vec2 origin, strips_per_px;
} ew_broad_phase;

static inline int broad_blocks_for(int boxes) { return (boxes + EW_BROAD_BOXES - 1) / EW_BROAD_BOXES; }

/* To fill it: begin, add each box, and finish. Boxes may reach beyond `extent`, which only places the strips. */
void ew_broad_phase_begin(ew_broad_phase *phase, int count, ew_rect extent);
void ew_broad_phase_add(ew_broad_phase *phase, int number, ew_rect box);
void ew_broad_phase_finish(ew_broad_phase *phase);

/* A walk over the boxes that touch an area, and some that are only near it, in order of number:
 *     ew_broad_search search = ew_broad_phase_search(phase, area);
 *     for (int number; (number = broad_search_next(&search)) >= 0;) { ... } */
typedef struct ew_broad_search {
    const ew_broad_phase *phase;
    ew_span strips;
    int block;
    uint64_t found; /* in that block, and yet to be given */
} ew_broad_search;

ew_broad_search ew_broad_phase_search(const ew_broad_phase *phase, ew_rect area);

static inline int broad_search_next(ew_broad_search *search)
{
    while (search->found == 0) {
        if (++search->block >= search->phase->block_count) {
            return -1;
        }
        const ew_broad_block *block = &search->phase->blocks[search->block];
        ew_span strips = search->strips;
        search->found = block->left[strips.right] & block->top[strips.bottom] & block->right[strips.left] &
                        block->bottom[strips.top];
    }
    int number = search->block * EW_BROAD_BOXES + level_lowest_bit(search->found);
    search->found &= search->found - 1;
    return number;
}

#endif
