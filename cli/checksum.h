/* A 64-bit checksum against accidents, the same on every platform. Snapshots store it, so it must never change. */
#ifndef CLI_CHECKSUM_H
#define CLI_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* Each step is reversible, so a change to any one word always changes the result. */
static inline uint64_t checksum_word(uint64_t sum, uint64_t word)
{
    static const uint64_t golden_ratio = 0x9e3779b97f4a7c15U;
    sum = ((sum + 1) * golden_ratio ^ word) * golden_ratio;
    sum = (sum ^ sum >> 32) * golden_ratio;
    return sum ^ sum >> 29;
}

static inline uint64_t checksum_bytes(uint64_t sum, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        sum = checksum_word(sum, ((const unsigned char *)bytes)[i]);
    }
    return checksum_word(sum, size);
}

#endif
