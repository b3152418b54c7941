/* Who holds each cell: a hash table, filled afresh on each tick. A step is booked by rehearsing the move with a gate
 * that writes to the table, so the table cannot disagree with the physics. */
#include "avoid/cells.h"
#include "base/hash.h"

#include <string.h>

/* Two that walk in step differ by rounding, and by less than this share of a tick. */
#define STEP_LEEWAY 0.002f

static uint32_t *bucket_of(const ew_cell_traffic *traffic, ew_cell cell)
{
    uint64_t hash = ((uint64_t)(uint32_t)cell.y << 20 ^ (uint32_t)cell.x) * EW_GOLDEN_STEP >> 32;
    return &traffic->buckets[hash * 2U * (uint32_t)traffic->count >> 32];
}

bool ew_hold_cell(ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell cell, ew_hold_kind kind, ew_dir dir)
{
    if (traffic->hold_count == (uint32_t)traffic->count * EW_HOLDS_PER_STEPPER + EW_SPARE_HOLDS) {
        return false;
    }
    uint32_t *bucket = bucket_of(traffic, cell);
    traffic->holds[traffic->hold_count] =
        (ew_hold){cell, (uint32_t)(stepper - traffic->steppers), *bucket, (uint8_t)kind, (uint8_t)dir};
    *bucket = ++traffic->hold_count;
    return true;
}

/* The next hold on a cell after `last`, or the first if that is null. */
static ew_hold *next_hold(const ew_cell_traffic *traffic, ew_cell cell, const ew_hold *last)
{
    uint32_t next = last ? last->next : *bucket_of(traffic, cell);
    while (next != 0 && !same_cell(traffic->holds[next - 1].cell, cell)) {
        next = traffic->holds[next - 1].next;
    }
    return next == 0 ? NULL : &traffic->holds[next - 1];
}

/* Whether a cell has a link that would take a stepper to another's cell. */
static bool leads_to(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell, const ew_stepper *other)
{
    int link = ew_level_link_from(traffic->level, cell, own->body.mask);
    return link >= 0 && same_cell(link_exit(&traffic->level->links[link], cell), other->cell);
}

/* The same, among the holds of some kinds that keep a stepper out. Two may enter the two ends of a link, which then
 * swaps them. */
static const ew_hold *next_rival_hold(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell,
                                      unsigned kinds, const ew_hold *hold)
{
    while ((hold = next_hold(traffic, cell, hold))) {
        const ew_stepper *other = &traffic->steppers[hold->stepper];
        if ((hold->kind & kinds) && other != own &&
            !(hold->kind == EW_HOLD_EXIT && leads_to(traffic, own, cell, other)) && (own->blocks & other->groups) &&
            (other->blocks & own->groups)) {
            break;
        }
    }
    return hold;
}

ew_stepper *ew_cell_holder(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell, unsigned kinds)
{
    const ew_hold *hold = next_rival_hold(traffic, own, cell, kinds, NULL);
    return hold ? &traffic->steppers[hold->stepper] : NULL;
}

bool ew_cell_is_booked(const ew_cell_traffic *traffic, uint32_t id, ew_cell cell)
{
    for (const ew_hold *hold = NULL; traffic->count > 0 && (hold = next_hold(traffic, cell, hold));) {
        if ((hold->kind & EW_HOLD_BOOKED) && traffic->steppers[hold->stepper].id == id) {
            return true;
        }
    }
    return false;
}

bool ew_cell_is_taken_from(const ew_cell_traffic *traffic, uint32_t id, ew_cell cell)
{
    for (const ew_hold *hold = NULL; traffic->count > 0 && (hold = next_hold(traffic, cell, hold));) {
        if ((hold->kind & EW_HOLD_PLACE) && traffic->steppers[hold->stepper].id != id) {
            return true;
        }
    }
    return false;
}

/* One that enters a link has the other end too, so that nobody comes to stand there. */
static void hold_link_exit(ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell entry)
{
    if (is_link_cell(traffic, stepper, entry)) {
        const ew_link *link = &traffic->level->links[ew_level_link_from(traffic->level, entry, stepper->body.mask)];
        ew_hold_cell(traffic, stepper, link_exit(link, entry), EW_HOLD_EXIT, EW_DIR_NONE);
    }
}

void ew_fill_cell_table(ew_cell_traffic *traffic)
{
    memset(traffic->buckets, 0, 2 * (size_t)traffic->count * sizeof *traffic->buckets);
    traffic->hold_count = 0;
    for (ew_stepper *stepper = traffic->steppers; stepper < traffic->steppers + traffic->count; stepper++) {
        const ew_body *body = &stepper->body;
        ew_cell origin = stepper_origin(body, traffic->cell_size);
        stepper->cell = stepper_destination(body, traffic->cell_size);
        ew_hold_cell(traffic, stepper, stepper->cell, EW_HOLD_PLACE, EW_DIR_NONE);
        if (!same_cell(origin, stepper->cell)) {
            ew_hold_cell(traffic, stepper, origin, EW_HOLD_LEAVING, dir_between_cells(origin, stepper->cell));
        }
        if (!same_cell(origin, stepper->cell) || body->internal.action == EW_ACTION_LINK) {
            hold_link_exit(traffic, stepper, stepper->cell);
        }
    }
}

/* ---- The gate ---- */

typedef struct booking {
    ew_cell_traffic *traffic;
    ew_stepper *stepper;
    ew_dir refused;
} booking;

/* The s that a stepper needs to end the step that it is on, and to go on from there to the middle of a cell. */
static float time_to_cell(const ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell cell)
{
    const ew_body *body = &stepper->body;
    bool is_stepping = is_mid_step(&body->internal);
    ew_vec2 corner = is_stepping ? body->internal.vector : body->position;
    ew_vec2 way = v2_sub(middle_of_cell(traffic, cell), corner);
    float speed = gait_on(stepper->feel, terrain_under(body, traffic->level))->top_speed *
                  speed_scale_of(&body->internal) * v2_length(thrust_of_dir(stepper->feel, ew_dir_of(way)));
    speed = body->internal.action == EW_ACTION_DASH ? v2_length(body->velocity) : speed;
    return (is_stepping ? v2_distance(body->position, corner) / body->internal.amount : 0.0f) +
           (v2_is_zero(way) ? 0.0f : v2_length(way) / max_f(speed, FLT_MIN));
}

/* Whether one that is leaving a cell starts and ends its step no later than one that would enter it. */
static bool keeps_ahead(const booking *book, const ew_stepper *other, ew_cell from, ew_cell to)
{
    const ew_cell_traffic *traffic = book->traffic;
    float leeway = STEP_LEEWAY * other->feel->internal.tick_time;
    bool has_begun = !same_cell(stepper_destination(&other->body, traffic->cell_size), to);
    return (has_begun || time_to_cell(traffic, other, to) <= time_to_cell(traffic, book->stepper, from) + leeway) &&
           time_to_cell(traffic, other, other->cell) <= time_to_cell(traffic, book->stepper, to) + leeway;
}

/* A cell may be entered as its holder leaves, unless that one doubles back or a free body is about to stop it. One
 * that is thrown or dashes might run through it. */
static bool may_follow(const booking *book, const ew_hold *leaving, ew_cell from, ew_cell to)
{
    const ew_cell_traffic *traffic = book->traffic;
    const ew_stepper *other = &traffic->steppers[leaving->stepper];
    ew_cell beyond = cell_towards(other->cell, (ew_dir)leaving->dir);
    const ew_body *body = &book->stepper->body;
    return v2_is_zero(body->push) && body->internal.action != EW_ACTION_DASH &&
           dir_gap(dir_between_cells(from, to), (ew_dir)leaving->dir) <= 2 && keeps_ahead(book, other, from, to) &&
           obstruction_in(traffic, other, other->cell, EW_DIR_NONE) == EW_OBSTRUCTION_NONE &&
           obstruction_in(traffic, other, beyond, EW_DIR_NONE) != EW_OBSTRUCTION_PASSING;
}

/* Whether another is stepping along the other diagonal. */
static bool is_crossed(const booking *book, ew_cell from, ew_dir dir)
{
    for (int side = -1; side <= 1 && dir_is_diagonal(dir); side += 2) {
        ew_cell beside = cell_towards(from, dir_turned(dir, side));
        const ew_hold *hold = next_rival_hold(book->traffic, book->stepper, beside, EW_HOLD_LEAVING, NULL);
        if (hold && hold->dir == dir_turned(dir, -2 * side)) {
            return true;
        }
    }
    return false;
}

static bool is_open_to_step(const booking *book, ew_cell from, ew_cell to)
{
    const ew_cell_traffic *traffic = book->traffic;
    const unsigned kinds = EW_HOLD_PLACE | EW_HOLD_LEAVING | EW_HOLD_EXIT;
    ew_dir dir = dir_between_cells(from, to);
    for (const ew_hold *hold = NULL; (hold = next_rival_hold(traffic, book->stepper, to, kinds, hold));) {
        if (!(hold->kind & EW_HOLD_LEAVING) || !may_follow(book, hold, from, to)) {
            return false;
        }
    }
    return !is_crossed(book, from, dir) && obstruction_in(traffic, book->stepper, to, dir) == EW_OBSTRUCTION_NONE;
}

/* Links are left to the world, which lets their riders out once all have moved. */
static bool book_cell(void *context, ew_entry entry, ew_cell from, ew_cell to)
{
    booking *book = context;
    ew_cell_traffic *traffic = book->traffic;
    ew_stepper *stepper = book->stepper;
    if (entry != EW_ENTRY_NEXT_CELL) {
        return false;
    }
    if (!is_open_to_step(book, from, to) ||
        !ew_hold_cell(traffic, stepper, to, EW_HOLD_PLACE | EW_HOLD_BOOKED, EW_DIR_NONE)) {
        book->refused = dir_between_cells(from, to);
        return false;
    }
    for (ew_hold *hold = NULL; (hold = next_hold(traffic, from, hold));) {
        if (&traffic->steppers[hold->stepper] == stepper && (hold->kind & EW_HOLD_PLACE)) {
            hold->kind ^= EW_HOLD_PLACE | EW_HOLD_LEAVING;
            hold->dir = (uint8_t)dir_between_cells(from, to);
        }
    }
    stepper->cell = to;
    hold_link_exit(traffic, stepper, to);
    return true;
}

ew_dir ew_book_move(ew_cell_traffic *traffic, ew_stepper *stepper, ew_input input)
{
    booking book = {traffic, stepper, EW_DIR_NONE};
    ew_body body = stepper->body;
    ew_step step = {0};
    ew_body_take_input(&body, stepper->feel, input);
    ew_body_move(&body, stepper->feel, traffic->level, &(ew_gate){book_cell, &book}, &step);
    return book.refused;
}
