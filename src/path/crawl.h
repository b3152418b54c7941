/* A crawl is A* place by place, for ground that is too rough or too cluttered to jump over. */
#ifndef EW_PATH_CRAWL_H
#define EW_PATH_CRAWL_H

#include "path/notes.h"

enum {
    EW_GUIDE_COUNT = 3,
    EW_ARRIVAL_KINDS = 32,
    EW_WAVE_PLACES = 256,
    EW_MOST_PUT_OFF = 128,
    EW_BUCKET_SHIFT = 1 /* a bucket's range is 2 to this power of coarse cost: about a sixth of a step */
};

/* Each holds, by place, the coarse cost of the cheapest route between there and one landmark. */
typedef struct ew_guides {
    const uint16_t *costs[EW_GUIDE_COUNT]; /* all null if there are none */
    uint64_t key;                          /* tells these from any others that are kept in the same memory */
    bool from_start;                       /* they guide a search better that begins at the start */
} ew_guides;

/* All that estimates of the way to a crawl's end are made from. */
typedef struct ew_estimator {
    ew_cell end;
    uint32_t width;            /* of the lattice */
    uint64_t per_width;        /* a factor that does the work of dividing by it */
    uint32_t straight, saving; /* for each step across or down, and for each that is both */
    uint32_t coarse_shift;
    int coarse_unit; /* 2 to that power */
    ew_guides guides;
    int guide_signs[EW_GUIDE_COUNT];   /* all bits set if its costs rise towards the end, and otherwise none */
    int guides_at_end[EW_GUIDE_COUNT]; /* with those bits flipped */
} ew_estimator;

/* A place, and above it a cost at which it has been reached. One addition takes a step from it. */
typedef uint64_t ew_visit;

/* A place in a list. Slots are numbered from 1, and 0 ends a list. */
typedef struct ew_crawl_slot {
    ew_place place;
    uint32_t cost; /* the slot is stale once the place has a lower one */
    uint32_t next;
} ew_crawl_slot;

/* Places of the current bucket, which are taken in order from `first` to before `end`. A write may go one past the
 * last. */
typedef struct ew_wave {
    ew_visit visits[EW_WAVE_PLACES + 1];
    uint8_t dirs[EW_WAVE_PLACES + sizeof(uint64_t)]; /* worth trying; they are read a word at a time */
    int first, end;
} ew_wave;

/* A place that has yet to be filed in its bucket. */
typedef struct ew_put_off {
    ew_visit visit;
    uint32_t whole_cost; /* at the least, of a route through it */
} ew_put_off;

typedef struct ew_crawl {
    ew_notes *notes; /* lent to it; they cover every row */
    ew_place from, to;
    ew_estimator estimator;
    ew_visit strides[8]; /* by direction: what a step adds, but for terrain */
    ew_progress state;
    uint64_t steps; /* of work done */

    ew_crawl_slot *slots;
    uint32_t slot_count;
    uint32_t unused; /* the first slot that has not been used */
    uint32_t spare;  /* a list of the free ones, which ends with that */

    uint32_t *buckets; /* a list for each range of estimates of the whole route, from `first` on */
    int first;
    int now, last;     /* only these buckets and those between hold places */
    uint32_t too_dear; /* the least estimate of the whole route that is beyond the current bucket */

    ew_wave wave;
    ew_put_off put_off[EW_MOST_PUT_OFF];
    int put_off_count;

    /* The directions worth trying from a place, by how it was reached and by its moves. */
    uint8_t onward[EW_ARRIVAL_KINDS][EW_ALL_DIRS + 1];
} ew_crawl;

void ew_crawl_init(ew_crawl *crawl, ew_notes *notes, uint32_t slot_count, ew_arena *arena);

/* With EW_NO_PLACE as `to` it has no estimate, and finds the cost of every place before it fails. */
void ew_crawl_start(ew_crawl *crawl, const ew_graph *graph, ew_place from, ew_place to, ew_guides guides);

/* Goes on until it ends or `steps` reaches `limit`. Once it has arrived, the notes lead back from `to` along every
 * cheapest route and no other, whatever its guides were. */
void ew_crawl_advance(ew_crawl *crawl, const ew_graph *graph, uint64_t limit);

/* Every route whose coarse cost is below this has been found. */
static inline uint32_t crawl_coarse_reach(const ew_crawl *crawl)
{
    return (uint32_t)(crawl->first + crawl->now) << EW_BUCKET_SHIFT;
}

#endif
