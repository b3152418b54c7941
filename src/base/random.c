/* Seeded random numbers: a counter, scrambled. */
#include "base/hash.h"
#include "base/maths.h"

ew_random ew_random_seed(uint64_t seed) { return (ew_random){hash_scramble(seed)}; }

uint32_t ew_random_next(ew_random *random)
{
    random->state += EW_GOLDEN_STEP;
    return (uint32_t)(hash_scramble(random->state) >> 32);
}

int ew_random_below(ew_random *random, int count)
{
    return (int)(((uint64_t)ew_random_next(random) * (uint64_t)max_i(count, 0)) >> 32);
}

float ew_random_range(ew_random *random, float low, float high)
{
    /* A float holds 24 bits exactly. */
    float share = (float)(ew_random_next(random) >> 8) / 16777216.0f;
    return low + (high - low) * share;
}
