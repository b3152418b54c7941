/* A walk, depth first, from the goal. A place that it has met is settled, and its directions are the new ones. */
#include "path/reverse.h"

enum { MOVES_PER_STEP = 4 };

void ew_reversal_init(ew_reversal *reversal, uint32_t capacity, ew_arena *arena)
{
    reversal->forks = ew_arena_take(arena, capacity, sizeof *reversal->forks);
    reversal->capacity = capacity;
}

void ew_reversal_start(ew_reversal *reversal, ew_notes *notes, ew_place start, ew_place goal)
{
    reversal->forks[0] = (ew_fork){goal, notes->dirs[goal]};
    reversal->count = 1;
    reversal->steps = 0;
    ew_notes_clear_plane(notes, notes->settled);
    set_bit(notes->settled, start);
    notes->dirs[start] = 0;

    /* Routes end where the value is 0. */
    notes->values[start] = notes->values[goal];
    notes->values[goal] = 0;
    notes->dirs[goal] = EW_ALL_DIRS;
}

ew_progress ew_reversal_advance(ew_reversal *reversal, ew_notes *notes, const ew_lattice *lattice, uint64_t limit)
{
    ew_fork *forks = reversal->forks;
    uint64_t *settled = notes->settled;
    uint8_t *dirs = notes->dirs;
    uint32_t count = reversal->count;
    for (; count > 0 && count + MOVES_PER_STEP < reversal->capacity && reversal->steps < limit; reversal->steps++) {
        for (int i = 0; i < MOVES_PER_STEP && count > 0; i++) {
            ew_fork *fork = &forks[count - 1];
            unsigned dir = lowest_set_bit(fork->dirs);
            ew_place next = fork->place + lattice->offsets[dir];
            fork->dirs &= fork->dirs - 1;
            count -= fork->dirs == 0;

            unsigned was_met = bit_is_set(settled, next);
            set_bit(settled, next);
            forks[count] = (ew_fork){next, dirs[next]};
            count += !was_met;
            dirs[next] = (uint8_t)((dirs[next] & (0U - was_met)) | 1U << dir_opposite((ew_dir)dir));
        }
    }
    reversal->count = count;
    return count == 0 ? EW_ARRIVED : count + MOVES_PER_STEP < reversal->capacity ? EW_GOING : EW_OVERFLOWED;
}
