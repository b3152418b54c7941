/* The events of the last step, worked out only when they are read. A cursor runs through the slots
 * for arrivals, through them again for walls, and then through the crowd's pairs. */
#include "world/store.h"

/* Moves `cursor` on past the next flagged slot, where slot 0 is at `origin`. Returns false if there is none. */
static bool next_flagged(const ew_world *world, const uint8_t *flags, int origin, int *cursor, uint32_t *found)
{
    uint32_t index = (uint32_t)max_i(*cursor - origin, 0);
    for (; index < world->slot_count; index = (index / EW_LANES + 1) * EW_LANES) {
        unsigned rest = (unsigned)flags[index / EW_LANES] >> (index % EW_LANES);
        if (rest != 0) {
            *found = index + (uint32_t)lowest_flag(rest);
            *cursor = origin + (int)*found + 1;
            return true;
        }
    }
    return false;
}

static bool contact_of_pair(const ew_world *world, ew_pair pair, ew_event *event)
{
    const ew_crowd *crowd = &world->crowd;
    uint32_t second = pair.second & ~EW_PAIR_TOUCHED;
    bool in_order = crowd->members[pair.first] < crowd->members[second];
    uint32_t own = in_order ? pair.first : second;
    uint32_t other = in_order ? second : pair.first;
    if (!(pair.second & EW_PAIR_TOUCHED) || !flag_of(crowd->paired, crowd->members[own]) ||
        !flag_of(crowd->paired, crowd->members[other])) {
        return false;
    }
    ew_vec2 normal = v2_unit(v2_sub(circle_centre(crowd, own), circle_centre(crowd, other)));
    *event = (ew_event){
        .kind = EW_EVENT_CONTACT,
        .actor = slot_handle(world, crowd->members[own]),
        .other = slot_handle(world, crowd->members[other]),
        .normal = v2_is_zero(normal) ? dir_vector(EW_DIR_E) : normal,
    };
    return true;
}

static bool next_contact(const ew_world *world, int origin, int *cursor, ew_event *event)
{
    const ew_crowd *crowd = &world->crowd;
    for (int number = 0; number <= crowd->grid.bands; number++) {
        const ew_band *band = &crowd->bands[number];
        int end = (int)(band->first_pair + band->pair_count);
        for (int pair = max_i(*cursor - origin, (int)band->first_pair); pair < end; pair++) {
            if (contact_of_pair(world, crowd->pairs[pair], event)) {
                *cursor = origin + pair + 1;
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
    if (next_flagged(world, world->arrived, 0, cursor, &index)) {
        *event = (ew_event){.kind = EW_EVENT_ARRIVED, .actor = slot_handle(world, index)};
        return true;
    }
    if (next_flagged(world, world->met_wall, span, cursor, &index)) {
        *event = (ew_event){.kind = EW_EVENT_WALL,
                            .actor = slot_handle(world, index),
                            .normal = ew_angle_vector(world->slots[index].wall_normal)};
        return true;
    }
    return next_contact(world, 2 * span, cursor, event);
}
