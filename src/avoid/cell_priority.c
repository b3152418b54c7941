/* Priority inheritance with backtracking (PIBT). Steppers choose in order of age. One that wants another's cell lends
 * that one its priority, and it must move, and may push others in turn. If it cannot, the pusher tries its next choice.
 *
 * Steppers are not in step with each other. One that is in mid-step cannot answer yet, so its pushers wait for it. */
#include "avoid/cells.h"
#include "base/hash.h"
#include "pilot/ground.h"

/* A push moves at most so many, which bounds the stack. */
enum { LONGEST_PUSH = 64 };

/* A queue is followed for at most so many to find what holds it up. */
enum { LONGEST_QUEUE = 32 };

/* A far search that fails can take a millisecond. */
enum { SEARCHES_PER_TICK = 1 };

/* What a pushed stepper thinks of a cell, where chance adds less than CHANCE_COST. */
enum { CHANCE_COST = 4, CHANGE_COST = 4, DETOUR_COST = 8, PUSH_COST = 16, IN_THE_WAY_COST = 32 };

/* One push, and all that it sets off. */
typedef struct push {
    ew_cell_traffic *traffic;
    ew_cell_way way; /* of the one that began it */
    int depth;
    bool was_outranked; /* it met one whose step was decided, so a failure may pass */
} push;

bool ew_may_stray(const ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell from, ew_dir dir)
{
    ew_cell to = cell_towards(from, dir);
    return stepper_can_step(&stepper->body, traffic->level, traffic->cell_size, from, dir) &&
           !is_link_cell(traffic, stepper, to) &&
           (!ew_is_hazard_at(traffic->level, stepper->feel, middle_of_cell(traffic, to)) ||
            ew_is_hazard_at(traffic->level, stepper->feel, middle_of_cell(traffic, from)));
}

/* Steps if the gate lets it, or turns to. Until it has the cell, it claims it. */
static void press_step(ew_cell_traffic *traffic, ew_stepper *stepper, ew_dir dir)
{
    ew_cell from = stepper->cell;
    ew_input input = input_of_press(&stepper->body, stepper->feel, press_dir(dir, 1));
    stepper->was_told |= dir != stepper->wish;
    stepper->input = ew_book_move(traffic, stepper, input) == EW_DIR_NONE ? input : (ew_input){0};
    if (same_cell(from, stepper->cell)) {
        ew_hold_cell(traffic, stepper, cell_towards(from, dir), EW_HOLD_CLAIM, EW_DIR_NONE);
    }
}

/* ---- Making way ---- */

static bool make_way(push *work, ew_stepper *stepper, const ew_stepper *pusher);

/* Whether a cell is free for a stepper, or will be once those whom this pushes have moved. */
static bool clear_cell(push *work, const ew_stepper *own, ew_dir dir)
{
    ew_cell_traffic *traffic = work->traffic;
    ew_cell cell = cell_towards(own->cell, dir);
    if (ew_cell_holder(traffic, own, cell, EW_HOLD_CLAIM | EW_HOLD_EXIT | EW_HOLD_BOOKED) ||
        obstruction_in(traffic, own, cell, dir) != EW_OBSTRUCTION_NONE) {
        work->was_outranked = true;
        return false;
    }
    ew_stepper *other = ew_cell_holder(traffic, own, cell, EW_HOLD_PLACE);
    return !other || (gives_way_to(other, own) && make_way(work, other, own));
}

/* It would rather leave the way that is being cleared, unless it is going on ahead along it. */
static int cost_of_step(const push *work, const ew_stepper *stepper, ew_dir dir)
{
    const ew_cell_traffic *traffic = work->traffic;
    ew_cell cell = cell_towards(stepper->cell, dir);
    ew_cell destination = step_cell_at(traffic->cell_size, stepper->mover->destination);
    bool goes_ahead = dir == stepper->wish && index_on_way(&work->way, destination) < 0;
    uint64_t chance = hash_fold(hash_fold(traffic->tick, stepper->id), dir) * EW_GOLDEN_STEP >> 32;
    int turns = stepper->wish == EW_DIR_NONE ? 0 : dir_gap(dir, (ew_dir)stepper->wish);
    return (index_on_way(&work->way, cell) >= 0 && !goes_ahead ? IN_THE_WAY_COST : 0) +
           (ew_cell_holder(traffic, stepper, cell, EW_HOLD_PLACE) ? PUSH_COST : 0) + (turns + 1) / 2 * DETOUR_COST +
           (dir == stepper->body.facing ? 0 : CHANGE_COST) + (int)(chance % CHANCE_COST);
}

/* Returns whether it steps out of its cell, or may yet. */
static bool make_way(push *work, ew_stepper *stepper, const ew_stepper *pusher)
{
    ew_cell_traffic *traffic = work->traffic;
    if (!stepper->is_ready || stepper->is_planned || work->depth == LONGEST_PUSH) {
        work->was_outranked |= stepper->input.strength > 0;
        return !stepper->is_ready;
    }
    stepper->is_planned = true;
    int costs[EW_DIR_NONE];
    for (ew_dir dir = EW_DIR_E; dir < EW_DIR_NONE; dir++) {
        bool is_choice = dir == stepper->wish
                             ? !ew_waits_at_mouth(traffic, stepper)
                             : !dir_is_diagonal(dir) && ew_may_stray(traffic, stepper, stepper->cell, dir);
        is_choice &= !same_cell(cell_towards(stepper->cell, dir), pusher->cell);
        costs[dir] = is_choice ? cost_of_step(work, stepper, dir) : INT32_MAX;
    }
    work->depth++;
    bool has_cell = false;
    while (!has_cell) {
        ew_dir best = EW_DIR_E;
        for (ew_dir dir = EW_DIR_SE; dir < EW_DIR_NONE; dir++) {
            best = costs[dir] < costs[best] ? dir : best;
        }
        if (costs[best] == INT32_MAX) {
            break;
        }
        costs[best] = INT32_MAX;
        has_cell = clear_cell(work, stepper, best);
        if (has_cell) {
            press_step(traffic, stepper, best);
        }
    }
    work->depth--;
    return has_cell;
}

/* ---- A stepper's own turn ---- */

/* Whether it is in a queue behind one that waits at the mouth of a corridor, or is that one. */
static bool is_queueing(const ew_cell_traffic *traffic, const ew_stepper *stepper)
{
    for (int place = 0; place < LONGEST_QUEUE && !ew_waits_at_mouth(traffic, stepper); place++) {
        const ew_stepper *ahead = ew_cell_holder(traffic, stepper, wished_cell(stepper), EW_HOLD_PLACE);
        if (!ahead || !ahead->mover || ahead->wish == EW_DIR_NONE || place + 1 == LONGEST_QUEUE ||
            dir_gap((ew_dir)ahead->wish, (ew_dir)stepper->wish) > 2) {
            return false;
        }
        stepper = ahead;
    }
    return true;
}

static void take_turn(ew_cell_traffic *traffic, ew_stepper *own);

/* Returns whether `other` has left the cell that `own` wants, or will. */
static bool get_past(ew_cell_traffic *traffic, ew_stepper *own, ew_stepper *other)
{
    ew_mover *mover = own->mover;
    push work = {.traffic = traffic};
    ew_find_cell_way(mover, traffic->cell_size, own->cell, &work.way);
    bool is_clearing = mover->turn.cell_stage == EW_CELL_CLEARING;
    bool may_swap = other->is_ready && !other->is_planned && mover->intent.has_target && !is_clearing;
    bool must_swap = may_swap && ew_must_swap(traffic, own, &work.way, other);
    if (must_swap && ew_begin_swap(traffic, own, other)) {
        own->is_planned = false;
        take_turn(traffic, other);
        return false;
    }
    bool is_worth_pushing = !must_swap || ew_has_junction_beyond(traffic, own, other);
    if (is_worth_pushing && make_way(&work, other, own)) {
        return true;
    }
    if (is_clearing && !work.was_outranked) {
        /* There is no room out there after all. */
        route_drop(&mover->route);
    } else if (may_swap && !work.was_outranked && !ew_begin_swap(traffic, own, other)) {
        mover->turn.cell_stage = EW_CELL_BARRED;
    }
    return false;
}

static void take_turn(ew_cell_traffic *traffic, ew_stepper *own)
{
    ew_mover *mover = own->mover;
    if (!stepper_can_step(&own->body, traffic->level, traffic->cell_size, own->cell, (ew_dir)own->wish)) {
        /* A pilot with no nav must find out for itself that it is blocked. */
        return;
    }
    ew_step_round_standers(traffic, own);
    if (own->wish == EW_DIR_NONE) {
        return;
    }
    ew_cell cell = wished_cell(own);
    ew_cell from = own->cell;
    ew_stepper *other = ew_cell_holder(traffic, own, cell, EW_HOLD_PLACE);
    bool may_push = other && gives_way_to(other, own) && !own->is_strolling && !is_barred(own);
    bool must_wait = ew_cell_holder(traffic, own, cell, EW_HOLD_CLAIM | EW_HOLD_EXIT | EW_HOLD_BOOKED) ||
                     (other && !may_push) || is_queueing(traffic, own);
    own->is_planned = !must_wait;
    if (!must_wait && (!other || get_past(traffic, own, other))) {
        press_step(traffic, own, (ew_dir)own->wish);
    }
    mover->was_hindered |= same_cell(from, own->cell);
}

/* ---- Those who give way to nobody ---- */

/* Whoever stands where a link is to put a stepper must move. */
static void clear_link_exit(ew_cell_traffic *traffic, const ew_stepper *own)
{
    const ew_link *link = &traffic->level->links[ew_level_link_from(traffic->level, own->cell, own->body.mask)];
    ew_stepper *other = ew_cell_holder(traffic, own, link_exit(link, own->cell), EW_HOLD_PLACE);
    if (other && other->mover) {
        make_way(&(push){.traffic = traffic}, other, own);
    }
}

/* The game's steppers go first, and push those that are piloted. */
static void drive_step(ew_cell_traffic *traffic, ew_stepper *own)
{
    ew_dir dir = ew_book_move(traffic, own, own->input);
    ew_cell cell = cell_towards(own->cell, dir);
    ew_stepper *other = dir == EW_DIR_NONE ? NULL : ew_cell_holder(traffic, own, cell, EW_HOLD_PLACE);
    push work = {.traffic = traffic, .way = {.count = 2, .cells = {cell, cell_towards(cell, dir)}}};
    if (other && gives_way_to(other, own) && own->is_ready && make_way(&work, other, own)) {
        dir = ew_book_move(traffic, own, own->input);
    }
    if (dir != EW_DIR_NONE) {
        ew_hold_cell(traffic, own, cell, EW_HOLD_CLAIM, EW_DIR_NONE);
    }
}

/* ---- A tick ---- */

static bool is_older(const ew_stepper *a, const ew_stepper *b)
{
    return a->mover->turn.age != b->mover->turn.age ? a->mover->turn.age > b->mover->turn.age : a->id < b->id;
}

/* Shell's sort: the C library's may allocate. */
static void sort_by_age(const ew_cell_traffic *traffic, int count)
{
    uint32_t *order = traffic->order;
    for (int gap = count; gap > 1;) {
        gap = (gap + 1) / 3;
        for (int i = gap; i < count; i++) {
            uint32_t next = order[i];
            int slot = i;
            for (; slot >= gap && is_older(&traffic->steppers[next], &traffic->steppers[order[slot - gap]]);
                 slot -= gap) {
                order[slot] = order[slot - gap];
            }
            order[slot] = next;
        }
    }
}

/* Lists those who want to step now. Until they are planned, they press nothing. */
static int list_choosers(const ew_cell_traffic *traffic)
{
    int count = 0;
    for (ew_stepper *stepper = traffic->steppers; stepper < traffic->steppers + traffic->count; stepper++) {
        const ew_body *body = &stepper->body;
        stepper->is_ready = !is_bound_for_link(body, traffic->level, stepper->cell) &&
                            stepper_is_ready(body, stepper->feel, traffic->level);
        stepper->is_planned = stepper->was_told = false;
        stepper->mover = traffic->scout && speed_scale_of(&body->internal) > 0.0f ? stepper->mover : NULL;
        stepper->wish = stepper->mover ? stepper->mover->press.dir : (uint8_t)EW_DIR_NONE;
        if (stepper->is_ready && stepper->wish != EW_DIR_NONE) {
            traffic->order[count++] = (uint32_t)(stepper - traffic->steppers);
            stepper->input = (ew_input){0};
        }
    }
    return count;
}

void ew_plan_steps(ew_cell_traffic *traffic)
{
    ew_stepper *end = traffic->steppers + traffic->count;
    traffic->cell_size = step_cell_size(traffic->steppers[0].feel, traffic->level);
    traffic->searches_left = SEARCHES_PER_TICK;
    ew_fill_cell_table(traffic);
    int count = list_choosers(traffic);
    for (ew_stepper *stepper = traffic->steppers; stepper < end; stepper++) {
        bool is_busy = stepper->body.internal.action > EW_ACTION_TURN;
        if (is_busy && is_link_cell(traffic, stepper, stepper->cell)) {
            clear_link_exit(traffic, stepper);
        }
        if (!stepper->mover || stepper->body.internal.action >= EW_ACTION_DASH) {
            stepper->is_planned = true;
            drive_step(traffic, stepper);
        }
    }
    sort_by_age(traffic, count);
    for (int i = 0; i < count; i++) {
        if (!traffic->steppers[traffic->order[i]].is_planned) {
            take_turn(traffic, &traffic->steppers[traffic->order[i]]);
        }
    }
    for (ew_stepper *stepper = traffic->steppers; stepper < end; stepper++) {
        if (stepper->mover && mover_has_settled(stepper->mover)) {
            ew_review_settled_stepper(traffic, stepper);
        }
        if (stepper->mover && stepper->is_ready && stepper->input.strength == 0) {
            /* A push or a belt may move it all the same. */
            ew_book_move(traffic, stepper, stepper->input);
        }
    }
}
