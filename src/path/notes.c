#include "path/notes.h"

void ew_notes_init(ew_notes *notes, const ew_lattice *lattice, int rows, ew_arena *arena)
{
    notes->width = (uint32_t)lattice->width;
    notes->count = notes->width * (uint32_t)rows;
    notes->seen = ew_arena_take_guarded(arena, notes->count / EW_WORD_BITS, sizeof(uint64_t), 1);
    notes->settled = ew_arena_take_guarded(arena, notes->count / EW_WORD_BITS, sizeof(uint64_t), 1);
    notes->values = ew_arena_take(arena, notes->count, sizeof(uint32_t));
    notes->dirs = ew_arena_take(arena, notes->count, sizeof(uint8_t));
    notes->low = UINT32_MAX;
}

void ew_notes_clear_plane(const ew_notes *notes, uint64_t *plane)
{
    if (notes->low <= notes->high) {
        int beside = (int)notes->width + 1;
        int first = max_i((int)notes->low - beside, 0) / EW_WORD_BITS;
        int last = min_i((int)notes->high + beside, (int)notes->count - 1) / EW_WORD_BITS;
        memset(plane + first, 0, (size_t)(last - first + 1) * sizeof *plane);
    }
}

void ew_notes_clear(ew_notes *notes)
{
    ew_notes_clear_plane(notes, notes->seen);
    ew_notes_clear_plane(notes, notes->settled);
    notes->low = UINT32_MAX;
    notes->high = 0;
}

void ew_notes_forget_turns(ew_notes *notes, const ew_graph *graph, ew_place from)
{
    unsigned dir = EW_DIR_NONE;
    for (ew_place place = from; !notes_end_at(notes, place); place += graph->lattice->offsets[dir]) {
        uint8_t cheapest = (uint8_t)notes->values[place - notes->first];
        notes->dirs[place - notes->first] = cheapest;
        dir = cheapest >> dir & 1U ? dir : lowest_set_bit(cheapest);
    }
}

ew_leg ew_notes_leg(const ew_notes *notes, const ew_graph *graph, ew_place from)
{
    ew_leg leg = {from, 1, lowest_set_bit(notes->dirs[from - notes->first])};
    uint32_t offset = graph->lattice->offsets[leg.dir];
    for (ew_place place = from; !step_takes_link(graph, place, leg.dir); leg.count++) {
        place += offset;
        if (!(notes->dirs[place - notes->first] >> leg.dir & 1U) || notes_end_at(notes, place)) {
            break;
        }
    }
    return leg;
}
