/* The events of the last step, worked out only when they are read. A cursor runs through the slots
 * for arrivals, through them again for walls, and then through the crowd's pairs. */
#include "world/contacts.h"

/* Moves `cursor` on past the next flagged slot, where slot 0 is at `origin`. Returns false if there is none. */
static bool next_flagged_event(const ew_world *world, const uint8_t *flags, int origin, int *cursor, uint32_t *index)
{
    *index = next_flagged(world, flags, (uint32_t)max_i(*cursor - origin, 0));
    if (*index >= world->slot_count) {
        return false;
    }
    *cursor = origin + (int)*index + 1;
    return true;
}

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
    *event = (ew_event){
        .kind = EW_EVENT_CONTACT,
        .actor = slot_handle(world, circle_actor(crowd, own)),
        .other = slot_handle(world, circle_actor(crowd, other)),
        .normal = ew_contact_normal(world, other, own),
    };
    return true;
}

static bool next_contact(const ew_world *world, int origin, int *cursor, ew_event *event)
{
    const ew_crowd *crowd = &world->crowd;
    for (int number = 0; number <= crowd->grid.bands; number++) {
        const ew_band *band = &crowd->bands[number];
        int end = (int)(band->first_entry + band->entry_count);
        for (int entry = max_i(*cursor - origin, (int)band->first_entry); entry < end; entry++) {
            if (contact_of_entry(world, &crowd->pairs[entry], event)) {
                *cursor = origin + entry + 1;
                return true;
            }
        }
    }
    return false;
}

bool ew_world_next_event(const ew_world *world, int *cursor, ew_event *event)
{
    int span = world->def.max_actors;
    uint32_t index;
    if (*cursor < 0) {
        return false;
    }
    if (next_flagged_event(world, world->arrived, 0, cursor, &index)) {
        *event = (ew_event){.kind = EW_EVENT_ARRIVED, .actor = slot_handle(world, index)};
        return true;
    }
    if (next_flagged_event(world, world->met_wall, span, cursor, &index)) {
        *event = (ew_event){.kind = EW_EVENT_WALL,
                            .actor = slot_handle(world, index),
                            .normal = ew_angle_vector(world->slots[index].wall_normal)};
        return true;
    }
    return next_contact(world, 2 * span, cursor, event);
}
