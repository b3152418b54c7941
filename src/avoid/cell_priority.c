/* Priority inheritance with backtracking (PIBT). Steppers choose their cells in order of age, and push those who have
 * yet to choose. */
#include "avoid/cells.h"

/* A queue is followed for at most so many to find what holds it up. */
enum { LONGEST_QUEUE = 32 };

/* The s for which it waits for a free body that ought to move. */
#define BACK_OFF_PATIENCE 4.0f

/* A far search that fails can take a millisecond. */
enum { SEARCHES_PER_TICK = 1 };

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

/* Has `other` come out past `own`. Returns false if there is no junction, or no room there to push `own` into. */
static bool try_swap(ew_cell_traffic *traffic, ew_stepper *own, ew_stepper *other)
{
    if (!ew_begin_swap(traffic, own, other)) {
        return false;
    }
    own->is_planned = false;
    take_turn(traffic, other);
    other->is_planned = mover_is_on_detour(other->mover);
    return other->is_planned;
}

/* Returns whether `other` has left the cell that `own` wants, or will. */
static bool get_past(ew_cell_traffic *traffic, ew_stepper *own, ew_stepper *other)
{
    ew_mover *mover = own->mover;
    ew_cell_way way;
    ew_find_cell_way(mover, traffic->cell_size, own->cell, &way);
    bool is_clearing = mover->turn.cell_stage == EW_CELL_CLEARING;
    bool may_swap = other->is_ready && !other->is_planned && mover->intent.has_target && !is_clearing;
    bool must_swap = may_swap && ew_must_swap(traffic, own, &way, other);
    if (must_swap && try_swap(traffic, own, other)) {
        return false;
    }
    bool is_worth_pushing = !must_swap || ew_has_junction_beyond(traffic, own, other);
    ew_push_result result = is_worth_pushing ? ew_push_stepper(traffic, own, &way, other) : EW_PUSH_NO_ROOM;
    if (result == EW_PUSH_NO_ROOM && is_clearing) {
        route_drop(&mover->route);
    } else if (result == EW_PUSH_NO_ROOM && may_swap && !ew_begin_swap(traffic, own, other)) {
        mover->turn.cell_stage = EW_CELL_BARRED;
    }
    return result == EW_PUSH_MOVES;
}

/* A free body cannot shove a stepper, so one that has long stood against one steps back to let it loose. */
static bool backs_off(ew_cell_traffic *traffic, ew_stepper *own)
{
    return own->mover->watchdog.idle_ticks > ticks_in(own->feel, BACK_OFF_PATIENCE) &&
           obstruction_in(traffic, own, wished_cell(own), (ew_dir)own->wish) == EW_OBSTRUCTION_PASSING &&
           ew_push_stepper(traffic, own, &(ew_cell_way){0}, own) == EW_PUSH_MOVES;
}

static void take_turn(ew_cell_traffic *traffic, ew_stepper *own)
{
    ew_mover *mover = own->mover;
    if (!stepper_can_step(&own->body, traffic->level, traffic->cell_size, own->cell, (ew_dir)own->wish)) {
        /* A pilot with no nav must find out for itself that it is blocked. */
        return;
    }
    ew_step_round_standers(traffic, own);
    if (own->wish == EW_DIR_NONE || backs_off(traffic, own)) {
        return;
    }
    ew_cell cell = wished_cell(own);
    ew_cell from = own->cell;
    ew_stepper *other = ew_cell_holder(traffic, own, cell, EW_HOLD_PLACE);
    bool may_push = other && gives_way_to(other, own) && !own->is_strolling && !is_barred(own);
    bool must_wait = ew_cell_holder(traffic, own, cell, EW_HOLDS_AHEAD) || (other && !may_push) ||
                     (is_patient(own) ? is_queueing(traffic, own) : ew_waits_at_mouth(traffic, own));
    own->is_planned = !must_wait;
    if (!must_wait && (!other || get_past(traffic, own, other))) {
        ew_press_step(traffic, own, (ew_dir)own->wish);
    }
    if (same_cell(from, own->cell)) {
        bool begins_hold = !mover->was_hindered || traffic->tick % (uint32_t)own->feel->internal.hold_ticks == 0;
        mover->was_hindered = true;
        mover->turn.seniority = (uint16_t)min_i(mover->turn.seniority + begins_hold, UINT16_MAX);
    }
}

/* ---- Those who give way to nobody ---- */

/* Whoever stands where a link is to put a stepper must move. */
static void clear_link_exit(ew_cell_traffic *traffic, const ew_stepper *own)
{
    const ew_link *link = &traffic->level->links[ew_level_link_from(traffic->level, own->cell, own->body.mask)];
    ew_stepper *other = ew_cell_holder(traffic, own, link_exit(link, own->cell), EW_HOLD_PLACE);
    if (other && other->mover) {
        ew_push_stepper(traffic, own, &(ew_cell_way){0}, other);
    }
}

/* The game's steppers go first, and push those that are piloted. */
static void drive_step(ew_cell_traffic *traffic, ew_stepper *own)
{
    ew_dir dir = ew_book_move(traffic, own, own->input);
    ew_cell cell = cell_towards(own->cell, dir);
    ew_stepper *other = dir == EW_DIR_NONE ? NULL : ew_cell_holder(traffic, own, cell, EW_HOLD_PLACE);
    if (other && gives_way_to(other, own) && own->is_ready) {
        ew_push_stepper(traffic, own, &(ew_cell_way){.count = 2, .cells = {cell, cell_towards(cell, dir)}}, other);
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
        if (stepper->wish != EW_DIR_NONE) {
            ew_look_far(traffic, stepper);
        }
    }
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
