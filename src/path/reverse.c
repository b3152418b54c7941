/* A walk, depth first, from the goal. A place that it has met is settled, and its value holds the old directions that
 * are yet to be followed, above the way back. */
#include "path/reverse.h"

enum { WAY_BACK_BITS = 4, MOVES_PER_STEP = 8 };

static void meet_place(ew_notes *notes, ew_place place, unsigned way_back)
{
    set_bit(notes->settled, place);
    notes->values[place] = (uint32_t)notes->dirs[place] << WAY_BACK_BITS | way_back;
    notes->dirs[place] = 0;
}

void ew_reversal_start(ew_reversal *reversal, ew_notes *notes, ew_place start, ew_place goal)
{
    *reversal = (ew_reversal){.at = goal};
    ew_notes_clear_plane(notes, notes->settled);
    notes->dirs[start] = 0;
    meet_place(notes, goal, EW_DIR_NONE);
}

/* Turns one step from a place round or, if none is left, goes back. Returns where the walk then is. */
static ew_place reverse_a_step(ew_notes *notes, const ew_lattice *lattice, ew_place at)
{
    uint32_t value = notes->values[at];
    if (value >> WAY_BACK_BITS == 0) {
        return value == EW_DIR_NONE ? EW_NO_PLACE : at + lattice->offsets[value];
    }
    unsigned dir = lowest_set_bit(value >> WAY_BACK_BITS);
    unsigned back = dir_opposite((ew_dir)dir);
    ew_place next = at + lattice->offsets[dir];
    bool is_new = !bit_is_set(notes->settled, next);
    notes->values[at] ^= 1U << (dir + WAY_BACK_BITS);
    if (is_new) {
        meet_place(notes, next, back);
    }
    notes->dirs[next] |= (uint8_t)(1U << back);
    return is_new ? next : at;
}

bool ew_reversal_advance(ew_reversal *reversal, ew_notes *notes, const ew_lattice *lattice, uint64_t limit)
{
    for (; reversal->at != EW_NO_PLACE && reversal->steps < limit; reversal->steps++) {
        for (int i = 0; i < MOVES_PER_STEP && reversal->at != EW_NO_PLACE; i++) {
            reversal->at = reverse_a_step(notes, lattice, reversal->at);
        }
    }
    return reversal->at == EW_NO_PLACE;
}
