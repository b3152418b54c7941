/* Of equally short routes, the search follows only the one that takes its slants first. From every place along a slant,
 * straight jumps branch off. That symmetry fails on rough ground, so there every direction is tried. */
#include "path/jump.h"

enum {
    /* An entry of the heap is the estimated cost of the whole route; then, to break ties, the steps that are left;
     * and then the number of its point. */
    NUMBER_BITS = 17,
    TIE_BITS = 12,
    ESTIMATE_SHIFT = TIE_BITS + NUMBER_BITS,
    PLACES_PER_POINT = 2, /* which only a contrived level exceeds */

    /* A slant waits on the heap once it has strayed so many steps, so that a short search stays local. */
    SLANT_PATIENCE = 24
};

/* A place that the search has got to, and at what cost. */
typedef struct jump_spot {
    ew_cell cell;
    ew_place place;
    uint64_t cost;
} jump_spot;

static inline void sift_up(uint64_t *heap, uint32_t hole, uint64_t entry)
{
    for (; hole > 0 && entry < heap[(hole - 1) / 2]; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = entry;
}

/* The hole sinks all the way before the last entry fills it, which needs no branch that is hard to predict. */
static inline uint32_t take_best(ew_jump *jump)
{
    uint64_t *heap = jump->heap;
    uint64_t best = heap[0];
    uint32_t count = --jump->heap_count;
    uint32_t hole = 0;
    for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
        child += heap[child + 1] < heap[child];
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, heap[count]);
    return (uint32_t)best & ((1U << NUMBER_BITS) - 1);
}

static inline unsigned dir_bit(unsigned dir) { return 1U << (dir & 7U); }

/* The directions worth trying from a place that was reached going `dir`. */
static EW_SPECIALISED unsigned onward_dirs(const ew_graph *graph, ew_place place, unsigned dir)
{
    const ew_layer *layer = graph->layer;
    unsigned moves = layer->moves[place] & graph->dirs;
    if (bit_is_set(layer->rough, place)) {
        return moves & ~dir_bit(dir + 4);
    }
    if (dir & 1U) {
        return moves & (dir_bit(dir + 7) | dir_bit(dir) | dir_bit(dir + 1));
    }
    if (graph->dirs == EW_STRAIGHT_DIRS && dir & 2U) {
        return moves & ~dir_bit(dir + 4);
    }
    /* A side is worth a look only if the diagonal behind it is shut, which means that a wall has just ended. */
    unsigned shut = ~(unsigned)layer->moves[place];
    unsigned dirs = dir_bit(dir);
    dirs |= shut & dir_bit(dir + 3) ? dir_bit(dir + 1) | dir_bit(dir + 2) : 0;
    dirs |= shut & dir_bit(dir + 5) ? dir_bit(dir + 7) | dir_bit(dir + 6) : 0;
    return moves & dirs;
}

static void add_jump_point(ew_jump *jump, const ew_graph *graph, ew_jump_point point)
{
    uint64_t estimate = point.cost + least_cost(graph, point.cell, jump->goal);
    if (jump->point_count == jump->capacity || estimate > UINT64_MAX >> ESTIMATE_SHIFT) {
        jump->state = EW_OVERFLOWED;
        return;
    }
    uint32_t number = jump->point_count++;
    jump->points[number] = point;
    notes_reach(jump->notes, point.place);
    set_bit(jump->notes->seen, point.place);
    jump->notes->values[point.place] = number;
    int left = min_i(abs(point.cell.x - jump->goal.x) + abs(point.cell.y - jump->goal.y), (1 << TIE_BITS) - 1);
    if (point.dirs != 0 || left == 0) {
        sift_up(jump->heap, jump->heap_count++, estimate << ESTIMATE_SHIFT | (uint64_t)left << NUMBER_BITS | number);
    }
}

static inline void reach_spot(ew_jump *jump, const ew_graph *graph, jump_spot spot, uint32_t parent, unsigned dirs)
{
    uint32_t twin = 0;
    unsigned tried = 0;
    if (bit_is_set(jump->notes->seen, spot.place)) {
        uint32_t rival = jump->notes->values[spot.place];
        if (jump->points[rival].cost < spot.cost + !jump->wants_all) {
            return;
        }
        twin = jump->points[rival].cost == spot.cost ? rival : 0;
        tried = twin != 0 ? jump->points[twin].tried : 0;
        for (; twin == 0 && rival != 0; rival = jump->points[rival].twin) {
            jump->points[rival].dirs = 0;
        }
    }
    add_jump_point(jump, graph,
                   (ew_jump_point){spot.cost, spot.cell, spot.place, parent, twin, (uint8_t)(dirs & ~tried),
                                   (uint8_t)(dirs | tried), false});
}

/* How far it is from a bit to the next that is set. The lattice's border ensures that there is one. */
static EW_SPECIALISED int distance_to_halt(const uint64_t *halts, uint32_t from, bool forwards)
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

static EW_SPECIALISED void jump_straight(ew_jump *jump, const ew_graph *graph, const jump_spot *from, uint32_t parent,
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
    /* A halt in a wall has no moves, and a halt that leads nowhere new is as useless. */
    if (graph->layer->moves[place] == 0 && !at_goal) {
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
static EW_SPECIALISED void jump_slanting(ew_jump *jump, const ew_graph *graph, jump_spot spot, uint32_t parent,
                                         unsigned dir, unsigned left, unsigned right)
{
    const ew_layer *layer = graph->layer;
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
        unsigned moves = layer->moves[next];
        if (moves & dir_bit(left)) {
            jump_straight(jump, graph, &spot, parent, left);
        }
        if (moves & dir_bit(right)) {
            jump_straight(jump, graph, &spot, parent, right);
        }
        if (!(moves & dir_bit(dir))) {
            return;
        }
    }
}

/* Jumps one way from a point, if it is one of its ways. */
static EW_SPECIALISED void jump_way(ew_jump *jump, const ew_graph *graph, jump_spot spot, uint32_t number,
                                    unsigned dirs, unsigned dir)
{
    if (!(dirs & dir_bit(dir))) {
        return;
    }
    if (dir & 1U) {
        jump_slanting(jump, graph, spot, number, dir, dir - 1, (dir + 1) & 7U);
    } else if (graph->dirs == EW_STRAIGHT_DIRS && dir & 2U) {
        jump_slanting(jump, graph, spot, number, dir, EW_DIR_E, EW_DIR_W);
    } else {
        jump_straight(jump, graph, &spot, number, dir);
    }
}

static void expand_point(ew_jump *jump, const ew_graph *graph, uint32_t number)
{
    const ew_jump_point *point = &jump->points[number];
    jump_spot spot = {point->cell, point->place, point->cost};
    unsigned dirs = point->dirs;
    jump_way(jump, graph, spot, number, dirs, EW_DIR_E);
    jump_way(jump, graph, spot, number, dirs, EW_DIR_SE);
    jump_way(jump, graph, spot, number, dirs, EW_DIR_S);
    jump_way(jump, graph, spot, number, dirs, EW_DIR_SW);
    jump_way(jump, graph, spot, number, dirs, EW_DIR_W);
    jump_way(jump, graph, spot, number, dirs, EW_DIR_NW);
    jump_way(jump, graph, spot, number, dirs, EW_DIR_N);
    jump_way(jump, graph, spot, number, dirs, EW_DIR_NE);
}

void ew_jump_init(ew_jump *jump, const ew_lattice *lattice, ew_notes *notes, ew_arena *arena)
{
    jump->notes = notes;
    jump->capacity = (uint32_t)min_i((int)(lattice_places(lattice) / PLACES_PER_POINT), 1 << NUMBER_BITS);
    jump->points = ew_arena_take(arena, jump->capacity, sizeof *jump->points);
    jump->heap = ew_arena_take(arena, jump->capacity, sizeof *jump->heap);
}

void ew_jump_start(ew_jump *jump, const ew_graph *graph, ew_place start, ew_place goal, bool wants_all)
{
    ew_notes_clear(jump->notes);
    jump->point_count = 1;
    jump->heap_count = 0;
    jump->goal = place_cell(graph->lattice, goal);
    jump->wants_all = wants_all;
    jump->arrival = 0;
    jump->state = EW_GOING;
    jump->steps = 0;
    jump_spot spot = {place_cell(graph->lattice, start), start, 0};
    reach_spot(jump, graph, spot, 0, graph->layer->moves[start] & graph->dirs);
}

/* Whether a route that is as cheap as the one found may still be on the heap. */
static bool may_tie(const ew_jump *jump)
{
    return jump->wants_all && jump->heap_count > 0 &&
           jump->heap[0] >> ESTIMATE_SHIFT <= jump->points[jump->arrival].cost;
}

void ew_jump_advance(ew_jump *jump, const ew_graph *graph, uint64_t limit)
{
    ew_place goal = place_at(graph->lattice, jump->goal.x, jump->goal.y);
    for (; jump->state == EW_GOING && jump->steps < limit; jump->steps++) {
        if (jump->arrival != 0 && !may_tie(jump)) {
            jump->state = EW_ARRIVED;
        } else if (jump->heap_count == 0) {
            jump->state = EW_FAILED;
        } else {
            uint32_t number = take_best(jump);
            if (jump->points[number].place == goal) {
                jump->arrival = jump->notes->values[goal];
            } else {
                expand_point(jump, graph, number);
            }
        }
    }
}
