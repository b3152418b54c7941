/* What a search knows about each place, in five bytes and two bits. Every kind of search ends by leaving, at each
 * place of its route, the directions that lead on best; the route is then read from those. */
#ifndef EW_PATH_NOTES_H
#define EW_PATH_NOTES_H

#include "path/graph.h"

/* How a search between two places stands. */
typedef enum ew_progress {
    EW_GOING,
    EW_ARRIVED,
    EW_FAILED,    /* no route leads to the goal */
    EW_OVERFLOWED /* it has no more room or the cost is too great, so a field must find this route */
} ew_progress;

/* They cover whole rows, which need not be all of them. Arrays count from the place `first`. */
typedef struct ew_notes {
    ew_place first;
    uint32_t count, width;

    uint64_t *seen;    /* a plane: its value and directions mean something */
    uint64_t *settled; /* a plane: they are final */
    uint32_t *values;  /* a cost, a count of turns or a jump point's number, as the search has it */
    uint8_t *dirs;     /* a bit for each ew_dir */

    uint32_t low, high; /* no bit is set but at or beside the places from one to the other */
} ew_notes;

void ew_notes_init(ew_notes *notes, const ew_lattice *lattice, int rows, ew_arena *arena);

/* Clears one of their planes, in a time that grows with the rows that were used. */
void ew_notes_clear_plane(const ew_notes *notes, uint64_t *plane);

/* Forgets all. */
void ew_notes_clear(ew_notes *notes);

/* Whether routes end at a place that is counted. */
static inline bool notes_end_at(const ew_notes *notes, ew_place place)
{
    return notes->dirs[place - notes->first] == EW_ALL_DIRS && notes->values[place - notes->first] == 0;
}

/* Has the route from a place that is counted read as it would have before its turns were. It takes no link. */
void ew_notes_forget_turns(ew_notes *notes, const ew_graph *graph, ew_place from);

/* The first leg of the route from a place where none ends. It goes no further than the step from a door. */
ew_leg ew_notes_leg(const ew_notes *notes, const ew_graph *graph, ew_place from);

/* To be called before a bit is set at a place or beside it. */
static inline void notes_reach(ew_notes *notes, uint32_t at)
{
    notes->low = at < notes->low ? at : notes->low;
    notes->high = at > notes->high ? at : notes->high;
}

/* Adds to the directions of a place, which has none if it is not yet seen. */
static inline void add_noted_dir(uint64_t *seen, uint8_t *dirs, uint32_t at, unsigned dir)
{
    dirs[at] = (uint8_t)((bit_is_set(seen, at) ? dirs[at] : 0) | 1U << dir);
    set_bit(seen, at);
}

static inline bool notes_have_settled(const ew_notes *notes, ew_place place)
{
    return place - notes->first < notes->count && bit_is_set(notes->settled, place - notes->first);
}

/* Once its turns are counted, a place's value holds them above this many bits, and below them every direction in
 * which a cheapest route leaves it. */
enum { EW_TURNS_SHIFT = 8 };

/* The fewest turns from a place that is counted, for a body that comes to it going one way. */
static inline uint32_t turns_going(const uint32_t *values, const uint8_t *dirs, uint32_t at, unsigned dir)
{
    return (values[at] >> EW_TURNS_SHIFT) + (~(unsigned)dirs[at] >> dir & 1U);
}

/* Counts the turns from a place whose `dirs` are all those of cheapest routes, and lead to places that are counted.
 * It keeps the directions that give the fewest: leaving any other way costs a turn more, which is no better than
 * turning at the place itself. */
static inline void count_turns_from(uint32_t *values, uint8_t *dirs, const uint32_t *offsets, uint32_t at)
{
    unsigned cheapest = dirs[at];
    uint32_t fewest = UINT32_MAX;
    unsigned best = 0;
    for (unsigned left = cheapest; left != 0; left &= left - 1) {
        unsigned dir = lowest_set_bit(left);
        uint32_t turns = turns_going(values, dirs, at + offsets[dir], dir);
        best = (turns < fewest ? 0 : best) | (unsigned)(turns <= fewest) << dir;
        fewest = turns < fewest ? turns : fewest;
    }
    values[at] = fewest << EW_TURNS_SHIFT | cheapest;
    dirs[at] = (uint8_t)best;
}

#endif
