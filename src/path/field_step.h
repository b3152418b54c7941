/* The inner loop of a field: settling one place. It is compiled for each use.
 *
 * Every step leads to a later ring, so when a place is taken it has heard from all its neighbours on cheapest routes.
 * To keep that true of A*, the estimate falls short by a ring's width for each step. */
#ifndef EW_PATH_FIELD_STEP_H
#define EW_PATH_FIELD_STEP_H

#include "path/field.h"

/* Rings are narrower for one start, since all that they are wide is lost to the estimate. */
enum { NARROWING = 9 }; /* halvings */

/* What the inner loop reads, copied to where its writes cannot be taken to change it. Places count from the first
 * of the notes. */
typedef struct field_sweep {
    ew_field *field;
    const ew_graph *graph;
    ew_field_use use;
    uint64_t *seen, *settled;
    uint32_t *values;
    uint8_t *dirs;
    const uint8_t *moves, *terrains;
    const uint64_t *rough;
    const uint32_t *offsets;
    uint32_t width, ring_shift;
} field_sweep;

static EW_SPECIALISED field_sweep sweep_of(ew_field *field, const ew_graph *graph, ew_field_use use)
{
    const ew_notes *notes = &field->notes;
    return (field_sweep){
        .field = field,
        .graph = graph,
        .use = use,
        .seen = notes->seen,
        .settled = notes->settled,
        .values = notes->values,
        .dirs = notes->dirs,
        .moves = graph->layer->moves + notes->first,
        .terrains = graph->terrains ? graph->terrains + notes->first / 2 : NULL,
        .rough = graph->layer->rough + notes->first / EW_WORD_BITS,
        .offsets = graph->lattice->offsets,
        .width = notes->width,
        .ring_shift = field->ring_shift,
    };
}

static EW_SPECIALISED bool has_estimate(const field_sweep *s) { return s->use == EW_FIELD_TO_CHOOSE; }

/* What the way from the start to a place costs at least. */
static EW_SPECIALISED uint64_t estimate_to(const field_sweep *s, ew_cell cell)
{
    if (!has_estimate(s)) {
        return 0;
    }
    uint64_t least = least_cost_from_origins(&s->field->origins, s->graph, cell);
    return least - (least >> NARROWING);
}

static EW_SPECIALISED ew_cell cell_if_needed(const field_sweep *s, uint32_t at)
{
    return has_estimate(s) ? (ew_cell){(int32_t)(at % s->width), (int32_t)(at / s->width)} : (ew_cell){0, 0};
}

/* How many rings from now a place of that cost is due. */
static EW_SPECIALISED uint32_t rings_ahead(const field_sweep *s, ew_cell cell, uint32_t cost)
{
    return (cost + (uint32_t)estimate_to(s, cell) - (uint32_t)(s->field->rings.now << s->ring_shift)) >> s->ring_shift;
}

/* The directions of the steps into a place from those of its neighbours whose bits are set. */
static inline unsigned dirs_from_set(const uint64_t *plane, uint32_t at, uint32_t width)
{
    static const uint8_t from_below[8] = {0x00, 0x80, 0x40, 0xc0, 0x20, 0xa0, 0x60, 0xe0};
    unsigned beside = three_bits(plane, at - 1);
    return three_bits(plane, at - 1 - width) << 1 | (beside & 1U) | (beside & 4U) << 2 |
           from_below[three_bits(plane, at - 1 + width)];
}

/* The directions of the steps that lead into a place on rough ground. */
static inline unsigned dirs_into(const field_sweep *s, uint32_t at)
{
    if (s->graph->layer->one_way_blocks == 0) {
        return dirs_turned(s->moves[at], 4);
    }
    unsigned dirs = 0;
    for (unsigned dir = 0; dir < 8; dir++) {
        dirs |= s->moves[at - s->offsets[dir]] & 1U << dir;
    }
    return dirs;
}

/* Those that a cheapest route can take into a place. On smooth ground it turns by an eighth at most, or by a right
 * angle between straight steps where a wall keeps it from cutting the corner. */
static EW_SPECIALISED unsigned dirs_before(const field_sweep *s, uint32_t at)
{
    unsigned dirs = s->dirs[at];
    if (bit_is_set(s->rough, at) || dirs == EW_ALL_DIRS) {
        return dirs_into(s, at) & s->graph->dirs;
    }
    unsigned moves = s->moves[at] & s->graph->dirs;
    unsigned leaving = dirs & (0U - dirs);
    unsigned straight = leaving & EW_STRAIGHT_DIRS;
    return dirs_turned(moves, 4) &
           (leaving | dirs_turned(leaving, 1) | dirs_turned(leaving, 7) |
            (dirs_turned(straight, 2) & ~dirs_turned(moves, 3)) | (dirs_turned(straight, 6) & ~dirs_turned(moves, 5)));
}

static inline uint32_t cost_of_step_into(const field_sweep *s, uint32_t at, unsigned dir)
{
    return step_cost_over(s->graph, s->terrains, at - s->offsets[dir], at, dir);
}

static EW_SPECIALISED void note_way(const field_sweep *s, uint32_t at, ew_cell cell, unsigned dir, uint32_t cost)
{
    uint32_t from = at - s->offsets[dir];
    s->values[from] = cost;
    s->dirs[from] = (uint8_t)(1U << dir);
    ew_cell from_cell = {cell.x - dir_step_x(dir), cell.y - dir_step_y(dir)};
    rings_put(&s->field->rings, from, rings_ahead(s, from_cell, cost));
}

/* Offers a place's neighbours the way through it. */
static EW_SPECIALISED void offer_ways(const field_sweep *s, uint32_t at)
{
    uint32_t cost = s->values[at];
    ew_cell cell = cell_if_needed(s, at);
    unsigned dirs = dirs_before(s, at) & ~dirs_from_set(s->settled, at, s->width);
    unsigned seen = dirs_from_set(s->seen, at, s->width);
    for (; dirs != 0; dirs &= dirs - 1) {
        unsigned dir = lowest_set_bit(dirs);
        uint32_t from = at - s->offsets[dir];
        uint32_t offered = cost + cost_of_step_into(s, at, dir);
        uint32_t excess = seen >> dir & 1U ? offered - s->values[from] : UINT32_MAX;
        if (excess > INT32_MAX) {
            set_bit(s->seen, from);
            note_way(s, at, cell, dir, offered);
        } else {
            s->dirs[from] |= (uint8_t)((unsigned)(excess == 0) << dir);
        }
    }
}

/* Offers a place a way that is no step of the layer: into a link or, with no `dirs`, straight to a goal. */
static inline void offer_way_out(const field_sweep *s, ew_place place, unsigned dirs, uint32_t cost)
{
    ew_notes *notes = &s->field->notes;
    uint32_t at = place - notes->first;
    if (at >= notes->count) {
        s->field->is_spent = true;
    } else if (!bit_is_set(s->seen, at) || (!bit_is_set(s->settled, at) && cost - s->values[at] > INT32_MAX)) {
        notes_reach(notes, at);
        set_bit(s->seen, at);
        s->values[at] = cost;
        s->dirs[at] = (uint8_t)dirs;
        rings_put(&s->field->rings, at, rings_ahead(s, cell_if_needed(s, at), cost));
    } else if (!bit_is_set(s->settled, at) && cost == s->values[at]) {
        s->dirs[at] |= (uint8_t)dirs;
    }
}

static inline void offer_links(const field_sweep *s, uint32_t at)
{
    const ew_entrances *entrances = s->graph->entrances;
    ew_place place = at + s->field->notes.first;
    if (!entrances || !bit_is_set(entrances->exits, place)) {
        return;
    }
    for (const ew_entrance *entrance = entrances->all; entrance < entrances->all + entrances->count; entrance++) {
        for (int door = 0; door < EW_DOOR_COUNT && entrance->exit == place; door++) {
            if (entrance->doors[door] != EW_NO_PLACE) {
                uint32_t cost = s->values[at] + link_cost(s->graph, entrance, door);
                offer_way_out(s, entrance->doors[door], 1U << door_dir(door), cost);
            }
        }
    }
}

/* A link is taken only if walking costs more. The route ends at its door, so that no turns lie ahead. */
static EW_SPECIALISED void choose_way_on(const field_sweep *s, uint32_t at, unsigned dirs)
{
    if (dirs & s->moves[at]) {
        s->dirs[at] &= s->moves[at];
        count_turns_from(s->values, s->dirs, s->offsets, at);
    } else {
        s->values[at] = dirs;
    }
}

static EW_SPECIALISED void settle_place(const field_sweep *s, uint32_t at)
{
    ew_field *field = s->field;
    if (at < s->width || at >= field->notes.count - s->width) {
        field->is_spent = true; /* its neighbours are beyond the notes */
        return;
    }
    notes_reach(&field->notes, at);
    set_bit(s->settled, at);
    unsigned dirs = s->dirs[at];
    if (dirs == 0) {
        s->dirs[at] = EW_ALL_DIRS; /* routes end here */
    }
    offer_ways(s, at);
    if (s->use == EW_FIELD_TO_CHOOSE) {
        offer_links(s, at);
        choose_way_on(s, at, dirs);
    } else if (dirs != 0) {
        count_turns_from(s->values, s->dirs, s->offsets, at);
    }
}

#endif
