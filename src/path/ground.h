/* Terrains as one route's def sees them. Those that it cannot tell apart count as the first of them, so that bodies
 * whose costs differ only in amount share a layer. */
#ifndef EW_PATH_GROUND_H
#define EW_PATH_GROUND_H

#include "eightway/path.h"

/* Sets of terrains have a bit for each. It is all zeros if terrain makes no difference. */
typedef struct ew_ground {
    uint64_t likes; /* four bits for each terrain: the first that is just like it */
    uint16_t hazards, belts;
    uint16_t barred[4]; /* by half of a straight ew_dir: those on which a belt keeps the body from going that way */
} ew_ground;

_Static_assert(EW_MAX_TERRAINS == 16, "a terrain must fit four bits");

ew_ground ew_ground_of(const ew_route_def *def);

/* Adds it to a hash. */
uint64_t ew_ground_hash(const ew_ground *ground, uint64_t hash);

static inline bool ground_matters(const ew_ground *ground) { return ground->likes != 0 || ground->belts != 0; }

static inline unsigned ground_like(const ew_ground *ground, unsigned terrain)
{
    return (unsigned)(ground->likes >> 4 * terrain) & 15U;
}

/* The weight of half a step that costs least, so costs count to a 256th of it. */
enum { EW_LIGHTEST_WEIGHT = 256 };

/* The weight of half a step, by direction and terrain. */
typedef struct ew_weights {
    uint32_t by_dir[8][EW_MAX_TERRAINS];
} ew_weights;

/* Weighs the set of terrains that a level holds, and leaves the others unset. Sets what a px of the cheapest
 * costs, adds what it finds to `hash`, and returns whether any weights differ. */
bool ew_ground_weigh(const ew_route_def *def, unsigned terrains, ew_weights *weights, double *least, uint64_t *hash);

#endif
