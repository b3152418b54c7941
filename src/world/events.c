/* The events of the last step, worked out only when they are read. */
#include "world/store.h"

/* The first actor from `index` on whose flag is set, or max_actors. */
static uint32_t next_flagged(const ew_world *world, const uint8_t *flags, uint32_t index)
{
    for (; index < world->slot_count; index = (index / EW_LANES + 1) * EW_LANES) {
        unsigned rest = (unsigned)flags[index / EW_LANES] >> (index % EW_LANES);
        if (rest != 0) {
            return index + (uint32_t)lowest_flag(rest);
        }
    }
    return (uint32_t)world->def.max_actors;
}

/* The cursor runs through the slots for arrivals, and again for walls. */
bool ew_world_next_event(const ew_world *world, int *cursor, ew_event *event)
{
    uint32_t span = (uint32_t)world->def.max_actors;
    for (uint32_t pass = (uint32_t)*cursor / span; pass < 2; pass++) {
        uint32_t index =
            next_flagged(world, pass == 0 ? world->arrived : world->met_wall, (uint32_t)*cursor - pass * span);
        *cursor = (int)(pass * span + index);
        if (index < span) {
            ++*cursor;
            *event = (ew_event){.kind = pass == 0 ? EW_EVENT_ARRIVED : EW_EVENT_WALL,
                                .actor = slot_handle(world, index),
                                .normal = pass == 0 ? v2(0.0f, 0.0f) : world->slots[index].wall_normal};
            return true;
        }
    }
    return false;
}
