/* Steppers in corridors one cell wide. Pushing alone goes back and forth for ever in a dead end, so there two change
 * places instead: the inner one comes out to a junction, as in the swap of LaCAM*. */
#include "avoid/cells.h"
#include "base/hash.h"

/* A corridor is followed for at most so many cells. */
enum { LONGEST_CORRIDOR = 256 };

/* It waits for a corridor that begins within so many cells, which keeps the mouth itself clear. */
enum { MOUTH_CELLS = 2 };

/* ---- The shape of the ground ---- */

/* The straight directions, as bits, in which a stepper can leave a cell. One who will not move is as a wall. */
static unsigned exits_of(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell)
{
    unsigned exits = 0;
    for (ew_dir dir = EW_DIR_E; dir < EW_DIR_NONE; dir += 2) {
        const ew_stepper *other = ew_cell_holder(traffic, own, cell_towards(cell, dir), EW_HOLD_PLACE);
        exits |= (unsigned)((!other || other->mover) && ew_may_stray(traffic, own, cell, dir)) << dir;
    }
    return exits;
}

static bool has_several(unsigned exits) { return (exits & (exits - 1)) != 0; }
static ew_dir first_exit(unsigned exits) { return (ew_dir)level_lowest_bit(exits); }
static unsigned exit_bit(ew_dir dir) { return 1U << dir; }

/* Whether a cell is one of an open square of four, where two can pass. */
static bool is_wide(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell)
{
    for (ew_dir dir = EW_DIR_SE; dir < EW_DIR_NONE; dir += 2) {
        if (stepper_can_step(&own->body, traffic->level, traffic->cell_size, cell, dir)) {
            return true;
        }
    }
    return false;
}

/* Follows a corridor from a cell. Returns whether it comes to a junction or, if that will do, to a free cell. */
static bool leads_on(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell, ew_dir dir, bool to_free_cell)
{
    for (int step = 0; step < LONGEST_CORRIDOR; step++) {
        cell = cell_towards(cell, dir);
        if (to_free_cell && !ew_cell_holder(traffic, own, cell, EW_HOLD_PLACE)) {
            return true;
        }
        unsigned exits = exits_of(traffic, own, cell) & ~exit_bit(dir_opposite(dir));
        if (exits == 0 || has_several(exits)) {
            return exits != 0;
        }
        dir = first_exit(exits);
    }
    return true;
}

/* A cell's exits, but for some, and for dead ends that are full. */
static unsigned roomy_exits(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell, unsigned but)
{
    unsigned exits = exits_of(traffic, own, cell) & ~but;
    for (ew_dir dir = EW_DIR_E; dir < EW_DIR_NONE; dir += 2) {
        if ((exits & exit_bit(dir)) && !leads_on(traffic, own, cell, dir, true)) {
            exits &= ~exit_bit(dir);
        }
    }
    return exits;
}

/* ---- Waiting at the mouth ---- */

static bool is_getting_on(const ew_stepper *stepper)
{
    return stepper && stepper->mover && stepper->wish != EW_DIR_NONE && !stepper_has_stalled(stepper->mover);
}

/* Whether another has a cell of its way, and is bound for the cell before. */
static bool comes_against(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_cell_way *way, int index)
{
    const ew_stepper *other = ew_cell_holder(traffic, own, way->cells[index], EW_HOLD_PLACE);
    return is_getting_on(other) && gives_way_to(other, own) &&
           same_cell(wished_cell(other), index > 0 ? way->cells[index - 1] : own->cell);
}

/* Whether an older neighbour has to get past the place where it means to stop. */
static bool would_shut_out(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell stop)
{
    for (ew_dir dir = EW_DIR_E; dir < EW_DIR_NONE; dir++) {
        const ew_stepper *other = ew_cell_holder(traffic, own, cell_towards(own->cell, dir), EW_HOLD_PLACE);
        if (is_getting_on(other) && other->mover->turn.age > own->mover->turn.age && !other->is_ready &&
            same_cell(wished_cell(other), own->cell)) {
            ew_cell_way way;
            ew_find_cell_way(other->mover, traffic->cell_size, other->cell, &way);
            int index = index_on_way(&way, stop);
            if (index >= 0 && index < way.count - 1) {
                return true;
            }
        }
    }
    return false;
}

bool ew_waits_at_mouth(const ew_cell_traffic *traffic, const ew_stepper *own)
{
    if (!traffic->level || !own->mover->intent.has_target || own->mover->turn.cell_stage == EW_CELL_CLEARING) {
        return false;
    }
    ew_cell_way way;
    ew_find_cell_way(own->mover, traffic->cell_size, own->cell, &way);
    int mouth = 0;
    while (mouth < min_i(way.count, MOUTH_CELLS) && is_wide(traffic, own, way.cells[mouth])) {
        mouth++;
    }
    if (mouth == min_i(way.count, MOUTH_CELLS)) {
        return false;
    }
    if (mouth == 0 && has_several(exits_of(traffic, own, own->cell) & ~exit_bit((ew_dir)own->wish)) &&
        would_shut_out(traffic, own, way.cells[way.count - 1])) {
        return true;
    }
    bool may_wait = is_patient(own) && is_wide(traffic, own, own->cell);
    for (int index = mouth; may_wait && index < way.count; index++) {
        may_wait = !is_wide(traffic, own, way.cells[index]);
        if (may_wait && comes_against(traffic, own, &way, index)) {
            return true;
        }
    }
    return false;
}

/* ---- Changing places ---- */

bool ew_must_swap(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_cell_way *way,
                  const ew_stepper *other)
{
    if (!way->is_whole || way->count == 0 || !other->mover->intent.has_target) {
        return false;
    }
    unsigned onward = 0;
    for (int index = 0; index < way->count; index++) {
        ew_cell cell = way->cells[index];
        bool is_last = index == way->count - 1;
        unsigned used = exit_bit(dir_between_cells(cell, index > 0 ? way->cells[index - 1] : own->cell)) |
                        (is_last ? 0 : exit_bit(dir_between_cells(cell, way->cells[index + 1])));
        bool is_link = is_last && index > 0 && is_link_cell(traffic, other, cell);
        onward = is_link ? 0 : roomy_exits(traffic, other, cell, used);
        if (is_last ? has_several(onward) || (onward != 0 && is_wide(traffic, other, cell)) : onward != 0) {
            return false;
        }
    }
    /* It can only be pushed on ahead, which serves if it is going that way. */
    ew_cell_way its_way;
    ew_find_cell_way(other->mover, traffic->cell_size, other->cell, &its_way);
    ew_cell last = way->cells[way->count - 1];
    return same_cell(other->cell, last) ? its_way.count == 0 || same_cell(its_way.cells[0], own->cell)
                                        : index_on_way(&its_way, last) < 0;
}

bool ew_has_junction_beyond(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_stepper *other)
{
    return leads_on(traffic, other, own->cell, (ew_dir)own->wish, false);
}

/* Of several exits, the one that it would take anyway, or else any. */
static ew_dir choose_exit(const ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell cell, unsigned exits)
{
    ew_cell_way way;
    ew_find_cell_way(stepper->mover, traffic->cell_size, stepper->cell, &way);
    ew_dir first = (ew_dir)((hash_fold(traffic->tick, stepper->id) * EW_GOLDEN_STEP >> 62) * 2);
    ew_dir chosen = EW_DIR_NONE;
    for (int turn = 0; turn < 8; turn += 2) {
        ew_dir dir = dir_turned(first, turn);
        if ((exits & exit_bit(dir)) && (chosen == EW_DIR_NONE || index_on_way(&way, cell_towards(cell, dir)) >= 0)) {
            chosen = dir;
        }
    }
    return chosen;
}

bool ew_begin_swap(const ew_cell_traffic *traffic, ew_stepper *own, ew_stepper *other)
{
    ew_vec2 points[EW_WAY_CELLS] = {middle_of_cell(traffic, other->cell)};
    int count = 1;
    ew_cell cell = own->cell;
    ew_dir dir = dir_between_cells(other->cell, cell);
    if (!dir_is_allowed(other->feel, dir) ||
        !stepper_can_step(&other->body, traffic->level, traffic->cell_size, other->cell, dir)) {
        return false;
    }
    bool is_out = false;
    for (int step = 0; !is_out && step < LONGEST_CORRIDOR && count < EW_WAY_CELLS - 1; step++) {
        unsigned back = exit_bit(dir_opposite(dir));
        unsigned exits = exits_of(traffic, other, cell) & ~back;
        exits = has_several(exits) ? roomy_exits(traffic, own, cell, back) : exits;
        if (exits == 0 || same_cell(cell, other->cell)) {
            return false;
        }
        is_out = has_several(exits);
        ew_dir next = is_out ? choose_exit(traffic, other, cell, exits) : first_exit(exits);
        if (next != dir) {
            points[count++] = middle_of_cell(traffic, cell);
        }
        dir = next;
        cell = cell_towards(cell, dir);
    }
    points[count++] = middle_of_cell(traffic, cell);
    ew_mover_detour(other->mover, points, count, traffic->cell_size);
    wish_along(traffic, other, points, count);
    other->mover->turn.cell_stage = EW_CELL_CLEARING;
    own->mover->turn.age = (uint16_t)min_i(own->mover->turn.age, UINT16_MAX / 2);
    other->mover->turn.age = (uint16_t)(own->mover->turn.age + 1);
    return true;
}
