/* Asking for events, and reading those of the last step. They come kind by kind, and each is put together only when
 * it is read. */
#include "base/error.h"
#include "world/contacts.h"

/* ---- Asking ---- */

/* Each returns whether the memory is there. */
static bool take_change_memory(ew_world *world)
{
    ew_event_state *events = &world->events;
    size_t actors = (size_t)world->def.max_actors;
    if (!events->changes) {
        events->changed = ew_arena_take(&world->arena, actors / EW_LANES + sizeof(uint64_t), 1);
        events->changes = events->changed ? ew_arena_take(&world->arena, actors, sizeof *events->changes) : NULL;
    }
    return events->changes != NULL;
}

static bool take_touch_memory(ew_world *world)
{
    ew_event_state *events = &world->events;
    size_t most = (size_t)world->def.max_touches;
    if (!events->touches) {
        events->buckets = ew_arena_take(&world->arena, most + 1, sizeof *events->buckets);
        events->touches = events->buckets ? ew_arena_take(&world->arena, most, sizeof *events->touches) : NULL;
    }
    return events->touches != NULL;
}

ew_result ew_world_set_events(ew_world *world, uint32_t kinds, ew_error *error)
{
    if (((kinds & EW_EVENTS_OF_CHANGE) && !take_change_memory(world)) ||
        ((kinds & EW_EVENTS_OF_TOUCH) && !take_touch_memory(world))) {
        return ew_fail(error, EW_ERROR_MEMORY, "no memory for the events of %d actors and %d touches",
                       world->def.max_actors, world->def.max_touches);
    }
    if ((kinds & EW_EVENTS_OF_CHANGE) && !(world->def.events & EW_EVENTS_OF_CHANGE)) {
        ew_reset_all_changes(world);
    }
    world->def.events = kinds;
    return EW_OK;
}

void ew_begin_events(ew_world *world)
{
    memset(world->arrived, 0, (size_t)block_count(world));
    memset(world->met_wall, 0, (size_t)block_count(world));
    ew_clear_changes(world);
}

void ew_finish_events(ew_world *world)
{
    ew_find_changes(world);
    ew_follow_touches(world);
    world->events.given = world->def.events;
}

/* ---- Contacts ---- */

/* The contact that an entry of the list of pairs stands for, if it is one and both are still here. */
static bool contact_of_entry(const ew_world *world, const uint32_t *entry, ew_event *event)
{
    const ew_crowd *crowd = &world->crowd;
    if (!(*entry & EW_PAIR_TOUCHED)) {
        return false;
    }
    uint32_t second = *entry & EW_PAIR_CIRCLE;
    while (!(*entry & EW_PAIR_OWNER)) {
        entry--;
    }
    uint32_t first = *entry & EW_PAIR_CIRCLE;
    bool in_order = circle_actor(crowd, first) < circle_actor(crowd, second);
    uint32_t own = in_order ? first : second;
    uint32_t other = in_order ? second : first;
    if (!lane_flag(crowd->paired, circle_actor(crowd, own)) || !lane_flag(crowd->paired, circle_actor(crowd, other))) {
        return false;
    }
    event->actor = slot_handle(world, circle_actor(crowd, own));
    event->other = slot_handle(world, circle_actor(crowd, other));
    event->normal = ew_contact_normal(world, other, own);
    return true;
}

bool ew_next_contact(const ew_world *world, int *place, ew_event *event)
{
    const ew_crowd *crowd = &world->crowd;
    for (int number = 0; number <= crowd->grid.bands; number++) {
        const ew_band *band = &crowd->bands[number];
        int end = (int)(band->first_entry + band->entry_count);
        for (int entry = max_i(*place, (int)band->first_entry); entry < end; entry++) {
            if (contact_of_entry(world, &crowd->pairs[entry], event)) {
                *place = entry + 1;
                return true;
            }
        }
    }
    return false;
}

/* ---- Reading ---- */

/* A cursor is a kind, above so many bits for a place among the slots, pairs or touches. */
enum { CURSOR_PLACE_BITS = 27 };

static bool next_flagged_actor(const ew_world *world, const uint8_t *flags, int *place, ew_event *event)
{
    uint32_t index = next_flagged(world, flags, (uint32_t)*place);
    if (index >= world->slot_count) {
        return false;
    }
    event->actor = slot_handle(world, index);
    if (event->kind == EW_EVENT_WALL) {
        event->normal = ew_angle_vector(world->slots[index].wall_normal);
    }
    *place = (int)index + 1;
    return true;
}

/* Completes an event that has only its kind. */
static bool next_of_kind(const ew_world *world, int *place, ew_event *event)
{
    uint32_t bit = EW_EVENT_BIT(event->kind);
    switch (event->kind) {
    case EW_EVENT_ARRIVED:
        return next_flagged_actor(world, world->arrived, place, event);
    case EW_EVENT_CONTACT:
        return ew_next_contact(world, place, event);
    case EW_EVENT_WALL:
        return next_flagged_actor(world, world->met_wall, place, event);
    case EW_EVENT_TOUCHES_FULL:
        event->number = world->events.touches_refused;
        return (world->events.given & EW_EVENTS_OF_TOUCH) && world->events.may_lack_touches && (*place)++ == 0;
    default:
        return (world->events.given & bit) &&
               ((bit & EW_EVENTS_OF_TOUCH) ? ew_next_touch(world, place, event) : ew_next_change(world, place, event));
    }
}

static bool next_of_kinds(const ew_world *world, uint32_t kinds, int *cursor, ew_event *event)
{
    int place = *cursor % (1 << CURSOR_PLACE_BITS);
    for (int kind = *cursor >> CURSOR_PLACE_BITS; kind <= EW_EVENT_TOUCHES_FULL; kind++, place = 0) {
        ew_event found = {.kind = (ew_event_kind)kind};
        if ((kinds & EW_EVENT_BIT(kind)) && next_of_kind(world, &place, &found)) {
            *cursor = kind << CURSOR_PLACE_BITS | place;
            *event = found;
            return true;
        }
    }
    return false;
}

bool ew_world_next_event(const ew_world *world, int *cursor, ew_event *event)
{
    return *cursor >= 0 && next_of_kinds(world, EW_EVENTS_ALL, cursor, event);
}

int ew_world_read_events(const ew_world *world, uint32_t kinds, ew_event *events, int capacity)
{
    /* Whoever reads touches must learn that some are missing. */
    kinds |= (kinds & EW_EVENTS_OF_TOUCH) ? EW_EVENT_BIT(EW_EVENT_TOUCHES_FULL) : 0;
    int count = 0;
    ew_event unwritten;
    for (int cursor = 0; next_of_kinds(world, kinds, &cursor, count < capacity ? &events[count] : &unwritten);) {
        count++;
    }
    return count;
}
