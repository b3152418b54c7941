/* Dijkstra's search backwards from the goal or, with an estimate of the way to one start, A*. */
#include "path/field_step.h"

#include "path/goals.h"

enum {
    WIDE_RING_COUNT = 32,
    NARROW_RING_COUNT = WIDE_RING_COUNT << NARROWING,
    GOAL_RIM = 2,       /* places: one that may be just outside, and one inside */
    WORDS_PER_STEP = 16 /* that hold no waiting place, while refilling */
};

/* Offers the rings the next waiting place again, unless it is due now. True for that. */
static EW_SPECIALISED bool refill_next(const field_sweep *s, uint32_t *at)
{
    ew_field *field = s->field;
    for (int i = 0; i < WORDS_PER_STEP && field->refill_at < field->refill_end; i++) {
        uint32_t word = field->refill_at / EW_WORD_BITS;
        uint64_t waiting = s->seen[word] & ~s->settled[word] & UINT64_MAX << field->refill_at % EW_WORD_BITS;
        if (waiting != 0) {
            *at = word * EW_WORD_BITS + lowest_set_bit(waiting);
            field->refill_at = *at + 1;
            uint32_t ahead = rings_ahead(s, cell_if_needed(s, *at), s->values[*at]);
            if (ahead > 0) {
                rings_put(&field->rings, *at, ahead);
            }
            return ahead == 0;
        }
        field->refill_at = (word + 1) * EW_WORD_BITS;
    }
    return false;
}

static void begin_refill(ew_field *field)
{
    const ew_notes *notes = &field->notes;
    field->is_spent = field->rings.first_left_out == UINT64_MAX;
    rings_empty(&field->rings);
    field->refill_at = (uint32_t)max_i((int)(notes->low - notes->width) - 1, 0);
    field->refill_end = (uint32_t)min_i((int)(notes->high + notes->width) + 2, (int)notes->count);
}

/* One step's search for the next place to settle. */
static EW_SPECIALISED bool find_next(const field_sweep *s, uint32_t *at)
{
    ew_field *field = s->field;
    if (field->refill_at < field->refill_end) {
        return refill_next(s, at);
    }
    if (rings_take(&field->rings, at)) {
        return !bit_is_set(s->settled, *at);
    }
    begin_refill(field);
    return false;
}

static EW_SPECIALISED void grow_for(ew_field *field, const ew_graph *graph, ew_place place, uint64_t limit,
                                    ew_field_use use)
{
    const field_sweep s = sweep_of(field, graph, use);
    uint32_t wanted = place - field->notes.first;
    uint64_t steps = field->steps;
    for (bool found = false; !found && !field->is_spent && steps < limit; steps++) {
        uint32_t at = 0;
        if (find_next(&s, &at)) {
            settle_place(&s, at);
            found = at == wanted;
        }
    }
    field->steps = steps;
}

bool ew_field_grow(ew_field *field, const ew_graph *graph, ew_place place, uint64_t limit)
{
    if (notes_have_settled(&field->notes, place)) {
        return true;
    }
    if (field->use == EW_FIELD_FOR_ALL) {
        grow_for(field, graph, place, limit, EW_FIELD_FOR_ALL);
    } else {
        grow_for(field, graph, place, limit, EW_FIELD_TO_CHOOSE);
    }
    return notes_have_settled(&field->notes, place);
}

void ew_field_init(ew_field *field, const ew_lattice *lattice, int rows, uint32_t queue_size, bool for_one,
                   ew_arena *arena)
{
    ew_notes_init(&field->notes, lattice, rows, arena);
    size_t ring_count = for_one ? NARROW_RING_COUNT : WIDE_RING_COUNT;
    field->rings.in_use = ew_arena_take(arena, ring_count / EW_RINGS_PER_WORD, sizeof(uint32_t));
    field->rings.firsts = ew_arena_take(arena, ring_count, sizeof(uint32_t));
    field->rings.slots = ew_arena_take(arena, queue_size, sizeof(ew_ring_slot));
    field->rings.slot_count = queue_size;
}

/* A route comes into a goal over its rim or out of a link, so the rest of it is left out. */
static void offer_goals(const field_sweep *s)
{
    const ew_graph *graph = s->graph;
    for (int goal = 0; goal < graph->def->goal_count; goal++) {
        ew_patch patch = ew_goal_places(graph, goal);
        for (int y = patch.top; y < patch.bottom; y++) {
            bool is_rim = y < patch.top + GOAL_RIM || y >= patch.bottom - GOAL_RIM;
            for (int x = patch.left; x < patch.right; x++, s->field->steps++) {
                x = !is_rim && x == patch.left + GOAL_RIM ? max_i(x, patch.right - GOAL_RIM) : x;
                uint32_t cost = ew_goal_cost(graph, goal, place_at(graph->lattice, x, y));
                if (cost != EW_OUT_OF_SIGHT) {
                    offer_way_out(s, place_at(graph->lattice, x, y), 0, cost);
                }
            }
        }
    }
    for (int i = 0; graph->entrances && i < graph->entrances->count; i++, s->field->steps++) {
        if (ew_goal_holds(graph, graph->entrances->all[i].exit)) {
            offer_way_out(s, graph->entrances->all[i].exit, 0, 0);
        }
    }
}

static void start_field(ew_field *field, const ew_graph *graph, ew_place goal, ew_field_use use, bool is_narrow)
{
    ew_notes *notes = &field->notes;
    ew_notes_clear(notes);
    int rows = (int)(notes->count / notes->width);
    ew_cell cell = place_cell(graph->lattice, goal);
    int middle = goal == EW_ANY_GOAL ? ew_goal_places(graph, 0).top : cell.y;
    notes->first = place_at(graph->lattice, 0, clamp_i(middle - rows / 2, 0, graph->lattice->height - rows));
    field->use = use;
    field->steps = 0;
    field->is_spent = false;
    field->refill_at = field->refill_end = 0;
    field->ring_shift = highest_set_bit((uint64_t)graph->lengths[0] * graph->lightest) - (is_narrow ? NARROWING : 0);
    const field_sweep s = sweep_of(field, graph, use);
    uint64_t first_cost = goal == EW_ANY_GOAL ? 0 : estimate_to(&s, cell);
    rings_start(&field->rings, is_narrow ? NARROW_RING_COUNT : WIDE_RING_COUNT, first_cost >> s.ring_shift);
    if (goal == EW_ANY_GOAL) {
        offer_goals(&s);
    } else {
        offer_way_out(&s, goal, 0, 0);
    }
}

void ew_field_start_for_all(ew_field *field, const ew_graph *graph, ew_place goal)
{
    field->origins = (ew_origins){0};
    start_field(field, graph, goal, field_must_choose(graph, goal) ? EW_FIELD_TO_CHOOSE : EW_FIELD_FOR_ALL, false);
}

void ew_field_start_to_choose(ew_field *field, const ew_graph *graph, ew_place goal, const ew_origins *origins)
{
    field->origins = *origins;
    start_field(field, graph, goal, EW_FIELD_TO_CHOOSE, true);
}
