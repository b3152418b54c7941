/* A push: one whose cell is wanted takes on the pusher's priority and moves, and so in turn does whoever has the cell
 * that it chooses. If that leads nowhere, it tries its next choice.
 *
 * Beyond the first, the chain is the shortest that ends in a free cell. Steppers are not in step with each other, so a
 * chain can take many ticks to move, and the shortest is the same on each of them. */
#include "avoid/cells.h"
#include "base/hash.h"
#include "pilot/ground.h"

/* A push looks at no more than so many. */
enum { MOST_PUSHED = 256 };

/* What the first thinks of a cell. Chance adds less than CHANCE_COST, and shakes loose what would repeat for ever. */
enum { CHANCE_COST = 4, TURN_COST = 4, DETOUR_COST = 8, PUSH_COST = 16, IN_THE_WAY_COST = 32 };

/* One who may have to move, since the one `before` it would step into its cell. */
typedef struct pushed_stepper {
    ew_stepper *stepper;
    uint8_t before;
    uint8_t dir; /* of that step */
} pushed_stepper;

typedef struct push_search {
    ew_cell_traffic *traffic;
    int age;            /* of the pusher */
    bool was_outranked; /* it met one with more right to a cell, so a failure may pass */
    int count;
    pushed_stepper pushed[MOST_PUSHED]; /* all are marked as planned */
} push_search;

bool ew_may_stray(const ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell from, ew_dir dir)
{
    ew_cell to = cell_towards(from, dir);
    return stepper_can_step(&stepper->body, traffic->level, traffic->cell_size, from, dir) &&
           !is_link_cell(traffic, stepper, to) &&
           (!ew_is_hazard_at(traffic->level, stepper->feel, middle_of_cell(traffic, to)) ||
            ew_is_hazard_at(traffic->level, stepper->feel, middle_of_cell(traffic, from)));
}

void ew_press_step(ew_cell_traffic *traffic, ew_stepper *stepper, ew_dir dir)
{
    ew_cell from = stepper->cell;
    if (stepper->is_ready) {
        ew_input input = input_of_press(&stepper->body, stepper->feel, press_dir(dir, 1));
        stepper->was_told |= dir != stepper->wish;
        bool was_refused = ew_book_move(traffic, stepper, input) != EW_DIR_NONE && same_cell(from, stepper->cell);
        stepper->input = was_refused ? (ew_input){0} : input;
    }
    stepper->is_planned = true;
    if (same_cell(from, stepper->cell)) {
        ew_hold_cell(traffic, stepper, cell_towards(from, dir), EW_HOLD_CLAIM, EW_DIR_NONE);
    }
}

/* Whether one is on its way to a cell, and will not be told where to go from there. */
static bool has_right_to_cell(const push_search *search, const ew_stepper *stepper)
{
    return !stepper->is_ready &&
           (!stepper->mover || stepper->mover->turn.age > search->age || !is_mid_step(&stepper->body.internal) ||
            is_link_cell(search->traffic, stepper, stepper->cell));
}

/* Returns whether the cell that one of the pushed would step to is free. If its holder can be pushed, that is noted. */
static bool try_cell(push_search *search, int number, ew_dir dir)
{
    const ew_cell_traffic *traffic = search->traffic;
    const ew_stepper *own = search->pushed[number].stepper;
    ew_cell cell = cell_towards(own->cell, dir);
    ew_stepper *other = ew_cell_holder(traffic, own, cell, EW_HOLD_PLACE);
    if (ew_cell_holder(traffic, own, cell, EW_HOLDS_AHEAD) || search->count == MOST_PUSHED ||
        (other ? has_right_to_cell(search, other) : obstruction_in(traffic, own, cell, dir) != EW_OBSTRUCTION_NONE)) {
        search->was_outranked = true;
        return false;
    }
    if (other && !other->is_planned && gives_way_to(other, own)) {
        other->is_planned = true;
        search->pushed[search->count++] = (pushed_stepper){other, (uint8_t)number, (uint8_t)dir};
    }
    return !other;
}

/* Moves a chain, from the one that has a free cell back to the first. Those who are not in it are let go. */
static void move_chain(push_search *search, int number, ew_dir dir)
{
    for (int i = 0; i < search->count; i++) {
        search->pushed[i].stepper->is_planned = false;
    }
    for (; number > 0; dir = (ew_dir)search->pushed[number].dir, number = search->pushed[number].before) {
        ew_press_step(search->traffic, search->pushed[number].stepper, dir);
    }
    ew_press_step(search->traffic, search->pushed[0].stepper, dir);
}

/* Has the first step one way, if a breadth-first search finds room for that. */
static bool push_towards(push_search *search, ew_dir first_dir)
{
    int number = search->count;
    if (try_cell(search, 0, first_dir)) {
        move_chain(search, 0, first_dir);
        return true;
    }
    for (; number < search->count; number++) {
        const ew_stepper *stepper = search->pushed[number].stepper;
        unsigned liked = stepper->wish == EW_DIR_NONE ? search->pushed[number].dir : stepper->wish;
        static const int turns[] = {0, 2, -2, 4};
        for (int i = 0; i < 4; i++) {
            ew_dir dir = dir_turned((ew_dir)(liked & ~1U), turns[i]);
            if (ew_may_stray(search->traffic, stepper, stepper->cell, dir) && try_cell(search, number, dir)) {
                move_chain(search, number, dir);
                return true;
            }
        }
    }
    return false;
}

/* It would rather leave the way that is being cleared, unless it is going on ahead along it. */
static int cost_of_step(const ew_cell_traffic *traffic, const ew_stepper *stepper, const ew_cell_way *way, ew_dir dir)
{
    ew_cell cell = cell_towards(stepper->cell, dir);
    ew_cell destination = step_cell_at(traffic->cell_size, stepper->mover->destination);
    bool goes_ahead = dir == stepper->wish && index_on_way(way, destination) < 0;
    uint32_t second = traffic->tick / (uint32_t)max_i(ticks_in(stepper->feel, 1.0f), 1);
    uint64_t chance = hash_fold(hash_fold(second, stepper->id), dir) * EW_GOLDEN_STEP >> 32;
    int turns = stepper->wish == EW_DIR_NONE ? 0 : dir_gap(dir, (ew_dir)stepper->wish);
    return (index_on_way(way, cell) >= 0 && !goes_ahead ? IN_THE_WAY_COST : 0) +
           (ew_cell_holder(traffic, stepper, cell, EW_HOLD_PLACE) ? PUSH_COST : 0) + (turns + 1) / 2 * DETOUR_COST +
           (dir == stepper->body.facing ? 0 : TURN_COST) + (int)(chance % CHANCE_COST);
}

ew_push_result ew_push_stepper(ew_cell_traffic *traffic, const ew_stepper *pusher, const ew_cell_way *way,
                               ew_stepper *stepper)
{
    if (!stepper->is_ready || stepper->is_planned) {
        return stepper->is_ready ? EW_PUSH_OUTRANKED : EW_PUSH_MOVES;
    }
    int costs[EW_DIR_NONE];
    for (ew_dir dir = EW_DIR_E; dir < EW_DIR_NONE; dir++) {
        bool is_choice = dir == stepper->wish
                             ? !ew_waits_at_mouth(traffic, stepper)
                             : !dir_is_diagonal(dir) && ew_may_stray(traffic, stepper, stepper->cell, dir);
        costs[dir] = is_choice ? cost_of_step(traffic, stepper, way, dir) : INT32_MAX;
    }
    push_search search;
    search.traffic = traffic;
    search.age = pusher->mover && pusher->is_ready ? pusher->mover->turn.age : UINT16_MAX;
    search.was_outranked = false;
    search.count = 1;
    search.pushed[0].stepper = stepper;
    stepper->is_planned = true;
    for (;;) {
        ew_dir best = EW_DIR_E;
        for (ew_dir dir = EW_DIR_SE; dir < EW_DIR_NONE; dir++) {
            best = costs[dir] < costs[best] ? dir : best;
        }
        if (costs[best] == INT32_MAX) {
            return search.was_outranked ? EW_PUSH_OUTRANKED : EW_PUSH_NO_ROOM;
        }
        if (push_towards(&search, best)) {
            return EW_PUSH_MOVES;
        }
        costs[best] = INT32_MAX;
    }
}
