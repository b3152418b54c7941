/* Of equally short routes, the search follows only the one that takes its slanting steps first. A slant is a
 * diagonal or, for a four-way body, north or south. From every place along a slant, straight jumps branch off.
 * That symmetry fails on rough ground, so there every direction is tried. */
#include "path/jump.h"

#include "path/legs.h"

enum {
    /* A rank is the estimated cost of the whole route, and then, to break ties, the steps that are left. */
    RANK_TIE_BITS = 16,
    /* A slant waits on the heap once it has strayed so many steps, so that a short search stays local. */
    SLANT_PATIENCE = 24
};

/* The jumps are written once and compiled for each direction, which spares a fifth of their work. */
#if defined(__GNUC__)
#define EW_PER_DIRECTION inline __attribute__((always_inline))
#else
#define EW_PER_DIRECTION inline
#endif

/* The greatest cost that a note and a rank can hold. */
static const uint64_t MOST_JUMP_COST = (1ULL << 47) - 1;

/* A place that the search has got to, and at what cost. */
typedef struct jump_spot {
    ew_cell cell;
    ew_place place;
    uint64_t cost;
} jump_spot;

static uint64_t noted_cost(const ew_note *note) { return (uint64_t)note->cost_high << 32 | note->cost; }

static inline void sift_up(ew_jump_entry *heap, uint32_t hole, ew_jump_entry entry)
{
    for (; hole > 0 && entry.rank < heap[(hole - 1) / 2].rank; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = entry;
}

/* The hole sinks all the way before the last entry fills it, which needs no branch that is hard to predict. */
static inline ew_jump_entry take_best(ew_jump *jump)
{
    ew_jump_entry *heap = jump->heap;
    ew_jump_entry best = heap[0];
    uint32_t count = --jump->count;
    uint32_t hole = 0;
    for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
        child += heap[child + 1].rank < heap[child].rank;
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
    return best;
}

static inline unsigned dir_bit(unsigned dir) { return 1U << (dir & 7U); }

/* The directions worth trying from a place that was reached going `dir`. */
static EW_PER_DIRECTION unsigned onward_dirs(const ew_graph *graph, ew_place place, unsigned dir)
{
    const ew_layer *layer = graph->layer;
    unsigned links = layer->links[place] & graph->dirs;
    if (bit_is_set(layer->rough, place)) {
        return links & ~dir_bit(dir + 4);
    }
    if (dir & 1U) {
        return links & (dir_bit(dir + 7) | dir_bit(dir) | dir_bit(dir + 1));
    }
    if (graph->dirs == EW_STRAIGHT_DIRS && dir & 2U) {
        return links & ~dir_bit(dir + 4);
    }
    /* A side is worth a look only if the diagonal behind it is shut, which means that a wall has just ended. */
    unsigned shut = ~(unsigned)layer->links[place];
    unsigned dirs = dir_bit(dir);
    dirs |= shut & dir_bit(dir + 3) ? dir_bit(dir + 1) | dir_bit(dir + 2) : 0;
    dirs |= shut & dir_bit(dir + 5) ? dir_bit(dir + 7) | dir_bit(dir + 6) : 0;
    return links & dirs;
}

static void reach_spot(ew_jump *jump, const ew_graph *graph, jump_spot spot, ew_place parent, unsigned dirs)
{
    ew_field *scratch = jump->scratch;
    ew_note *note = &scratch->notes[spot.place];
    if (bit_is_set(scratch->seen.words, spot.place) && noted_cost(note) <= spot.cost) {
        return;
    }
    uint64_t estimate = spot.cost + least_cost(graph, spot.cell, jump->goal);
    if (jump->count == jump->capacity || estimate > MOST_JUMP_COST) {
        jump->state = EW_JUMP_OVERFLOWED;
        return;
    }
    marks_set(&scratch->seen, spot.place);
    *note = (ew_note){
        .cost = (uint32_t)spot.cost, .parent = parent, .cost_high = (uint16_t)(spot.cost >> 32), .dirs = (uint8_t)dirs};
    int left = min_i(abs(spot.cell.x - jump->goal.x) + abs(spot.cell.y - jump->goal.y), (1 << RANK_TIE_BITS) - 1);
    sift_up(jump->heap, jump->count++, (ew_jump_entry){estimate << RANK_TIE_BITS | (uint64_t)left, spot.cell});
}

/* How far it is from a bit to the next that is set. The lattice's border ensures that there is one. */
static EW_PER_DIRECTION int distance_to_halt(const uint64_t *halts, uint32_t from, bool forwards)
{
    uint32_t first = forwards ? from + 1 : from - 1;
    uint32_t word = first / EW_WORD_BITS;
    if (forwards) {
        uint64_t bits = halts[word] & UINT64_MAX << first % EW_WORD_BITS;
        while (bits == 0) {
            bits = halts[++word];
        }
        return (int)(word * EW_WORD_BITS + lowest_set_bit(bits) - from);
    }
    uint64_t bits = halts[word] & UINT64_MAX >> (EW_WORD_BITS - 1 - first % EW_WORD_BITS);
    while (bits == 0) {
        bits = halts[--word];
    }
    return (int)(from - word * EW_WORD_BITS - highest_set_bit(bits));
}

static EW_PER_DIRECTION void jump_straight(ew_jump *jump, const ew_graph *graph, const jump_spot *from, ew_place parent,
                                           unsigned dir)
{
    bool vertical = dir & 2U;
    bool forwards = dir < 4;
    ew_cell cell = from->cell;
    uint32_t bit = vertical ? (uint32_t)(cell.x * graph->lattice->height + cell.y) : from->place;
    int count = distance_to_halt(graph->layer->halts[dir / 2], bit, forwards);
    bool at_goal = false;
    if (vertical ? cell.x == jump->goal.x : cell.y == jump->goal.y) {
        int to_goal = (jump->goal.x - cell.x + jump->goal.y - cell.y) * (forwards ? 1 : -1);
        at_goal = to_goal > 0 && to_goal <= count;
        count = at_goal ? to_goal : count;
    }
    ew_place place = from->place + (uint32_t)count * graph->lattice->offsets[dir];
    /* A halt in a wall has no links, and a halt that leads nowhere new is as useless. */
    if (graph->layer->links[place] == 0 && !at_goal) {
        return;
    }
    unsigned dirs = onward_dirs(graph, place, dir);
    if (dirs != 0 || at_goal) {
        jump_spot spot = {{cell.x + count * dir_step_x(dir), cell.y + count * dir_step_y(dir)},
                          place,
                          from->cost + (uint64_t)count * step_cost(graph, from->place, place, dir)};
        reach_spot(jump, graph, spot, parent, dirs);
    }
}

/* Follows a slant, and jumps straight from each place on it. Those places stay off the heap. */
static EW_PER_DIRECTION void jump_slanting(ew_jump *jump, const ew_graph *graph, jump_spot spot, unsigned dir,
                                           unsigned left, unsigned right)
{
    const ew_layer *layer = graph->layer;
    ew_place parent = spot.place;
    uint64_t patience = spot.cost + least_cost(graph, spot.cell, jump->goal) +
                        (uint64_t)SLANT_PATIENCE * graph->lengths[0] * graph->lightest;
    for (;;) {
        ew_place next = spot.place + graph->lattice->offsets[dir];
        spot = (jump_spot){{spot.cell.x + dir_step_x(dir), spot.cell.y + dir_step_y(dir)},
                           next,
                           spot.cost + step_cost(graph, spot.place, next, dir)};
        jump->steps++;
        uint64_t to_go = least_cost(graph, spot.cell, jump->goal);
        if (to_go == 0 || spot.cost + to_go > patience || bit_is_set(layer->rough, next)) {
            reach_spot(jump, graph, spot, parent, onward_dirs(graph, next, dir));
            return;
        }
        unsigned links = layer->links[next];
        if (links & dir_bit(left)) {
            jump_straight(jump, graph, &spot, parent, left);
        }
        if (links & dir_bit(right)) {
            jump_straight(jump, graph, &spot, parent, right);
        }
        if (!(links & dir_bit(dir))) {
            return;
        }
    }
}

/* Jumps one way, if it is one of `dirs`. */
static EW_PER_DIRECTION void jump_way(ew_jump *jump, const ew_graph *graph, jump_spot spot, unsigned dirs, unsigned dir)
{
    if (!(dirs & dir_bit(dir))) {
        return;
    }
    if (dir & 1U) {
        jump_slanting(jump, graph, spot, dir, dir - 1, (dir + 1) & 7U);
    } else if (graph->dirs == EW_STRAIGHT_DIRS && dir & 2U) {
        jump_slanting(jump, graph, spot, dir, EW_DIR_E, EW_DIR_W);
    } else {
        jump_straight(jump, graph, &spot, spot.place, dir);
    }
}

static void expand_spot(ew_jump *jump, const ew_graph *graph, jump_spot spot, unsigned dirs)
{
    jump_way(jump, graph, spot, dirs, EW_DIR_E);
    jump_way(jump, graph, spot, dirs, EW_DIR_SE);
    jump_way(jump, graph, spot, dirs, EW_DIR_S);
    jump_way(jump, graph, spot, dirs, EW_DIR_SW);
    jump_way(jump, graph, spot, dirs, EW_DIR_W);
    jump_way(jump, graph, spot, dirs, EW_DIR_NW);
    jump_way(jump, graph, spot, dirs, EW_DIR_N);
    jump_way(jump, graph, spot, dirs, EW_DIR_NE);
}

void ew_jump_start(ew_jump *jump, const ew_graph *graph, ew_place start, ew_place goal)
{
    marks_clear(&jump->scratch->seen);
    jump->count = 0;
    jump->goal = place_cell(graph->lattice, goal);
    jump->state = EW_JUMP_GOING;
    jump->steps = 0;
    jump_spot spot = {place_cell(graph->lattice, start), start, 0};
    reach_spot(jump, graph, spot, EW_NO_PLACE, graph->layer->links[start] & graph->dirs);
}

void ew_jump_advance(ew_jump *jump, const ew_graph *graph, uint64_t limit)
{
    ew_place goal = place_at(graph->lattice, jump->goal.x, jump->goal.y);
    while (jump->state == EW_JUMP_GOING && jump->steps < limit) {
        ew_cell cell = take_best(jump).cell;
        ew_place place = place_at(graph->lattice, cell.x, cell.y);
        ew_note *note = &jump->scratch->notes[place];
        jump->steps++;
        if (place == goal) {
            jump->state = EW_JUMP_ARRIVED;
        } else if (!note->settled) {
            note->settled = true;
            expand_spot(jump, graph, (jump_spot){cell, place, noted_cost(note)}, note->dirs);
        }
    }
}

uint64_t ew_jump_cost(const ew_jump *jump, const ew_graph *graph)
{
    return noted_cost(&jump->scratch->notes[place_at(graph->lattice, jump->goal.x, jump->goal.y)]);
}

int ew_jump_legs(const ew_jump *jump, const ew_graph *graph, ew_leg *legs, int capacity)
{
    const ew_note *notes = jump->scratch->notes;
    int first = capacity;
    for (ew_place place = place_at(graph->lattice, jump->goal.x, jump->goal.y); notes[place].parent != EW_NO_PLACE;
         place = notes[place].parent) {
        ew_leg pair[2];
        int count = ew_legs_between(graph, notes[place].parent, place, true, pair);
        if (count > first) {
            return -1;
        }
        while (count > 0) {
            legs[--first] = pair[--count];
        }
    }
    memmove(legs, legs + first, (size_t)(capacity - first) * sizeof *legs);
    return capacity - first;
}
