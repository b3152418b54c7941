#include "pilot/behaviours/places.h"

#include "base/hash.h"
#include "level/changes.h"
#include "motion/stepper.h"

/* However often things change, it chooses at most once in so many s. */
#define CHOOSING_TIME 0.5f

enum {
    MOST_TRIES = 20,    /* for a free place in a region; each looks twice as far as the last */
    EVICTION_TRIES = 3, /* that a stepper spends by being pushed out of one */
    PLACE_DRAWS = 8     /* of a random place, to find one that is on no wall, link or hazard */
};

/* ---- The nearest ---- */

static uint32_t grounds_of_choice(const ew_pilot_context *context, const void *places, size_t size)
{
    uint64_t hash = hash_fold(context->mover->expected.build, context->level ? ew_level_revision(context->level) : 0);
    for (size_t at = 0; at < size; at += sizeof(ew_vec2)) {
        ew_vec2 point;
        memcpy(&point, (const char *)places + at, sizeof point);
        hash = hash_fold(hash, (uint64_t)float_bits(point.x) << 32 | float_bits(point.y));
    }
    return (uint32_t)(hash | EW_CHOICE_GROUNDS) & ~(uint32_t)(EW_CHOICE_GROUNDS - 1);
}

static bool is_a_jump(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to)
{
    return !(v2_distance(from, to) <= context->body->size.x + hold_travel(context));
}

void ew_move_place(const ew_pilot_context *context, ew_vec2 point)
{
    ew_memory *memory = &context->state->memory;
    if (memory->choice & EW_CHOICE_PENDING) {
        return;
    }
    if (is_a_jump(context, memory->place, point)) {
        *memory = (ew_memory){0};
    } else {
        memory->place = point;
    }
}

static bool is_thrown(const ew_pilot_context *context)
{
    const ew_body *body = context->body;
    return context->disturbed &&
           (!v2_is_zero(body->push) || is_a_jump(context, context->mover->expected.position, body->position));
}

bool ew_must_choose(const ew_pilot_context *context, const void *places, size_t size)
{
    ew_memory *memory = &context->state->memory;
    uint32_t rest = memory->choice % EW_CHOICE_GROUNDS;
    if (memory->ticks > 0 || (rest & EW_CHOICE_PENDING)) {
        memory->choice = is_thrown(context) ? rest : memory->choice;
        return (rest & EW_CHOICE_PENDING) != 0;
    }
    uint32_t before = memory->choice;
    memory->choice = rest | grounds_of_choice(context, places, size);
    memory->ticks = ticks_in(context->feel, CHOOSING_TIME);
    return memory->choice != before || is_thrown(context);
}

static int nearest_in_a_line(const ew_rect *places, int count, ew_vec2 from)
{
    int nearest = 0;
    float least = FLT_MAX;
    for (int i = 0; i < count; i++) {
        float distance = v2_distance(from, nearest_in_area(places[i], from));
        nearest = distance < least ? i : nearest;
        least = min_f(distance, least);
    }
    return nearest;
}

int ew_choose_nearest(const ew_pilot_context *context, const ew_rect *places, int count)
{
    ew_memory *memory = &context->state->memory;
    ew_vec2 from = (memory->choice & EW_CHOICE_PENDING) ? memory->place : context->body->position;
    ew_route_def def = ew_route_def_for(context->body, context->feel, from);
    def.from = from;
    def.goals = places;
    def.goal_count = count;
    def.clearance = 0.0f; /* the mover takes a tight gap if it must */
    def.routing = context->state->routing == EW_ROUTING_SHARED ? EW_ROUTING_SHARED : EW_ROUTING_QUICK;
    ew_route route;
    if (!context->nav || ew_nav_find(context->nav, &def, NULL, 0, &route, NULL) != EW_OK) {
        route = (ew_route){.goal = nearest_in_a_line(places, count, from), .target = from, .link = -1};
    }
    if (route.status == EW_ROUTE_PENDING) {
        memory->choice |= EW_CHOICE_PENDING;
        memory->place = from;
        return -1;
    }
    memory->choice = memory->choice / EW_CHOICE_GROUNDS * EW_CHOICE_GROUNDS | EW_CHOICE_MADE;
    memory->place = nearest_in_area(places[route.goal], route.link < 0 ? route.target : route.link_exit);
    return route.goal;
}

/* ---- Regions ---- */

static ew_vec2 nearest_in_region(const ew_rect *parts, int count, ew_vec2 point)
{
    return nearest_in_area(parts[nearest_in_a_line(parts, count, point)], point);
}

/* Draws a place near the body. Bodies that are turned away from one place so spread over the region. */
static void try_another_place(const ew_pilot_context *context, const ew_rect *parts, int count)
{
    const ew_body *body = context->body;
    ew_memory *memory = &context->state->memory;
    ew_random *random = &context->state->random;
    float reach = body->size.x * (float)(4 << (memory->choice++ & EW_CHOICE_NUMBER));
    for (int draw = 0; draw < PLACE_DRAWS; draw++) {
        ew_rect part = parts[ew_random_below(random, count)];
        ew_vec2 low = nearest_in_area(part, v2_sub(body->position, v2(reach, reach)));
        ew_vec2 high = nearest_in_area(part, v2_add(body->position, v2(reach, reach)));
        ew_vec2 place;
        place.x = ew_random_range(random, low.x, high.x);
        place.y = ew_random_range(random, low.y, high.y);
        if (!context->level ||
            !(ew_level_overlaps(context->level, place, body->size, body->mask) || ew_is_link_at(context, place) ||
              ew_is_hazard_at(context->level, context->feel, place))) {
            memory->place = place;
            break;
        }
    }
    route_drop(&context->mover->route);
    ew_mover_restart(context->mover);
}

/* Whether other bodies keep it from its place, when it is so many px outside the region. */
static bool is_crowded_out(const ew_pilot_context *context, float outside)
{
    const ew_mover *mover = context->mover;
    /* Traffic is slow to lift a bar, so that counts only once between two looks. */
    bool is_barred = context->state->status == EW_STATUS_BLOCKED && context->state->memory.ticks == 1;
    bool has_stalled = !context->feel->def.grid && mover->was_hindered && mover->watchdog.stalls > 0;
    return mover_has_settled(mover) || is_barred || (has_stalled && outside < 2.0f * context->body->size.x);
}

/* Steppers push each other on, to fill a region. Those that keep being pushed out have found it full: they make for the
 * nearest cell, and so wait beside whoever has that. */
static void note_eviction(const ew_pilot_context *context, const ew_rect *parts, int count, ew_vec2 here)
{
    ew_memory *memory = &context->state->memory;
    ew_vec2 before = context->mover->expected.position;
    uint32_t tries = memory->choice & EW_CHOICE_NUMBER;
    if (tries < MOST_TRIES && v2_equal(nearest_in_region(parts, count, before), before)) {
        memory->choice += EVICTION_TRIES;
    }
    memory->place = tries < MOST_TRIES ? memory->place : nearest_in_region(parts, count, here);
}

/* Makes the body's own place the one picked, if that will do, or else another if it is crowded out. Returns whether
 * the body is in the region. */
static bool review_place(const ew_pilot_context *context, const ew_rect *parts, int count, float within)
{
    const ew_body *body = context->body;
    const ew_mover *mover = context->mover;
    ew_memory *memory = &context->state->memory;
    uint32_t tries = memory->choice & EW_CHOICE_NUMBER;
    ew_vec2 here = body->position;
    bool may_stay = v2_is_zero(body->velocity) && (mover->state == EW_MOVER_ARRIVED || is_crowded_out(context, 0.0f));
    if (context->feel->def.grid) {
        /* A stepper that is pushed off its cell takes the next, and does not push back. */
        ew_vec2 cell = step_cell_size(context->feel, context->level);
        here = step_cell_middle(cell, stepper_destination(body, cell));
        may_stay |= tries == 0 || v2_distance(here, memory->place) <= v2_length(cell);
    }
    ew_vec2 nearest = nearest_in_region(parts, count, here);
    float outside = v2_distance(here, nearest) - within;
    if (outside > 0.0f && context->feel->def.grid) {
        note_eviction(context, parts, count, here);
    }
    if (outside <= 0.0f) {
        memory->place = may_stay && !is_hazard_at(context, nearest) ? nearest : memory->place;
    } else if (tries < MOST_TRIES && (mover_is_cut_off(mover) ? tries > 0 : is_crowded_out(context, outside))) {
        try_another_place(context, parts, count);
    } else if (mover_has_settled(mover) && mover->turn.status == EW_STATUS_ARRIVED) {
        /* It has been nudged out of the place where it settled. */
        ew_mover_restart(context->mover);
    }
    return outside <= 0.0f;
}

ew_intent ew_rest_in_region(const ew_pilot_context *context, const ew_rect *parts, int count, float within)
{
    const ew_memory *memory = &context->state->memory;
    ew_move_place(context, nearest_in_region(parts, count, memory->place));
    if (ew_must_choose(context, parts, (size_t)count * sizeof *parts) && ew_choose_nearest(context, parts, count) < 0) {
        return intent_while_choosing(context);
    }
    bool is_inside = review_place(context, parts, count, within);
    ew_intent intent = intent_rest(memory->place, within);
    if ((memory->choice & EW_CHOICE_NUMBER) >= MOST_TRIES) {
        /* One that must settle short of a place to keep is blocked, and goes on when there is room. */
        intent.kind = EW_INTENT_KEEP;
        intent.status = is_inside && v2_is_zero(context->body->velocity) ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    }
    return intent;
}
