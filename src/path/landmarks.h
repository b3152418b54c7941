/* Landmarks (Goldberg and Harrelson): the costs from every place to a few far apart, from which A* estimates well
 * over terrain. They hold for one graph, whose every step must cost the same both ways. */
#ifndef EW_PATH_LANDMARKS_H
#define EW_PATH_LANDMARKS_H

#include "path/crawl.h"

enum { EW_LANDMARK_COUNT = 16 };

typedef struct ew_landmarks {
    uint16_t *costs[EW_LANDMARK_COUNT]; /* coarse, by place; never above the true one, and UINT16_MAX if shut off */
    ew_place origin;                    /* where the work began, which decides them all */
    uint64_t steps;                     /* of work done */
    int surveyed;                       /* how many are done; -1 while the first is looked for */

    ew_notes notes;
    ew_crawl crawl; /* from the one that is being surveyed */

    /* Once that has ended, its costs are copied and the next is looked for. */
    uint32_t next_word;
    ew_place furthest;
    double furthest_product;
} ew_landmarks;

void ew_landmarks_init(ew_landmarks *landmarks, const ew_lattice *lattice, uint32_t queue_size, ew_arena *arena);

/* Begins again, for the places that are joined to one. */
void ew_landmarks_start(ew_landmarks *landmarks, const ew_graph *graph, ew_place place);

/* Goes on until they are ready, or `steps` reaches `limit`. */
void ew_landmarks_advance(ew_landmarks *landmarks, const ew_graph *graph, uint64_t limit);

static inline bool landmarks_are_ready(const ew_landmarks *landmarks)
{
    return landmarks->surveyed == EW_LANDMARK_COUNT;
}

/* Those that say most about the way between two places, or none if too few are surveyed or they do not cover both. */
ew_guides ew_landmarks_choose(const ew_landmarks *landmarks, ew_place start, ew_place goal);

#endif
