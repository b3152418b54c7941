/* Arrays of bits, 64 to a word with the first in the lowest place. */
#ifndef EW_PATH_BITS_H
#define EW_PATH_BITS_H

#include "level/grid.h"

#include <string.h>

enum { EW_WORD_BITS = 64 };

static inline bool bit_is_set(const uint64_t *bits, uint32_t index) { return (bits[index / 64] >> (index % 64)) & 1U; }

/* The place of the lowest set bit of a word that has one. */
static inline uint32_t lowest_set_bit(uint64_t word) { return (uint32_t)level_lowest_bit(word); }

/* The place of the highest set bit of a word that has one. */
static inline uint32_t highest_set_bit(uint64_t word)
{
#if defined(__GNUC__)
    return 63U - (uint32_t)__builtin_clzll(word);
#else
    uint32_t place = 0;
    for (uint32_t width = 32; width > 0; width /= 2) {
        place += word >> (place + width) ? width : 0;
    }
    return place;
#endif
}

/* The 64 bits that start `shift` places after a word does, for a shift of -1, 0 or 1. */
static inline uint64_t shifted_word(const uint64_t *word, int shift)
{
    if (shift == 0) {
        return word[0];
    }
    return shift > 0 ? word[0] >> 1 | word[1] << 63 : word[0] << 1 | word[-1] >> 63;
}

/* Bits that remember which words have been written, so that a small search is quick to clear. */
typedef struct ew_marks {
    uint64_t *words;
    uint32_t first, end; /* words outside this range are zero */
} ew_marks;

static inline void marks_add(ew_marks *marks, uint32_t word, uint64_t bits)
{
    marks->words[word] |= bits;
    marks->first = word < marks->first ? word : marks->first;
    marks->end = word < marks->end ? marks->end : word + 1;
}

static inline void marks_set(ew_marks *marks, uint32_t index) { marks_add(marks, index / 64, 1ULL << (index % 64)); }

static inline void marks_clear(ew_marks *marks)
{
    if (marks->first < marks->end) {
        memset(marks->words + marks->first, 0, (marks->end - marks->first) * sizeof(uint64_t));
    }
    marks->first = UINT32_MAX;
    marks->end = 0;
}

#endif
