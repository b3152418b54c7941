/* Mixing bits, for random numbers and for hashes of state. */
#ifndef EW_BASE_HASH_H
#define EW_BASE_HASH_H

#include <stdint.h>
#include <string.h>

/* Makes every bit of the result depend on every bit of `bits`. The constants are SplitMix64's. */
static inline uint64_t hash_scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* 2^64 divided by the golden ratio: adding it again and again visits every 64-bit number. */
#define EW_GOLDEN_STEP 0x9e3779b97f4a7c15U

static inline uint64_t hash_add(uint64_t hash, uint64_t value) { return hash_scramble(hash + EW_GOLDEN_STEP) ^ value; }

/* Quicker than hash_add, for long runs. It can be undone, so a change to any one word always changes the
 * result. Snapshots store sums of it, so it must never change. */
static inline uint64_t hash_fold(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * EW_GOLDEN_STEP;
    return hash ^ (hash >> 32);
}

static inline uint32_t float_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_of_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

#endif
