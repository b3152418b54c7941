/* Platforms carry those who stand on them as a tick begins. A platform is not in the crowd, so it meets nobody.
 *
 * Until the actors are separated, the crowd's stack lists the riders, and its `put_aside` holds the platform of each,
 * and where that was. */
#include "world/contacts.h"
#include "world/finder.h"
#include "world/step.h"

/* Of two that overlap, the one with the lower index has the rider. */
static void board_platform(ew_world *world, uint32_t index, void *context)
{
    ew_crowd *crowd = &world->crowd;
    uint32_t platform = *(const uint32_t *)context;
    ew_vec2 origin = slot_position(world, platform);
    if (collider_gap(actor_collider(world, platform), v2_sub(slot_position(world, index), origin)) <= 0.0f &&
        (world->presences[platform].blocks & world->presences[index].groups) && !lane_flag(world->platforms, index) &&
        !lane_flag(world->finder.marks, index)) {
        set_lane_flag(world->finder.marks, index, true);
        crowd->put_aside[index] = (ew_put_aside){.origin = origin, .platform = platform};
        crowd->stack[crowd->rider_count++] = index;
    }
}

void ew_board_platforms(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    crowd->rider_count = 0;
    if (world->platform_count == 0) {
        return;
    }
    for (uint32_t index = 0; (index = next_flagged(world, world->platforms, index)) < world->slot_count; index++) {
        ew_rect deck = rect_round(slot_position(world, index), actor_collider(world, index).half);
        ew_finder_visit(world, deck, false, board_platform, &index);
    }
    for (uint32_t i = 0; i < crowd->rider_count; i++) {
        set_lane_flag(world->finder.marks, crowd->stack[i], false);
    }
    /* The crowd is about to use the finder's memory, and a rider may be carried into another actor. */
    world->finder.is_ready = false;
    crowd->is_calm &= crowd->rider_count == 0;
}

/* A stepper keeps to its cells, and one that a link has taken to that. */
static bool can_be_carried(const ew_world *world, const ew_slot *slot)
{
    return !slot_feel(world, slot)->def.grid && slot->internal.action != EW_ACTION_LINK;
}

void ew_carry_riders(ew_world *world)
{
    const ew_crowd *crowd = &world->crowd;
    for (uint32_t i = 0; i < crowd->rider_count; i++) {
        uint32_t index = crowd->stack[i];
        ew_put_aside ride = crowd->put_aside[index];
        ew_vec2 travel = v2_sub(slot_position(world, ride.platform), ride.origin);
        if (!v2_is_zero(travel) && can_be_carried(world, &world->slots[index])) {
            ew_vec2 from = slot_position(world, index);
            disturb_slot(world, index);
            set_slot_lane(world, index, slide_actor(world, index, from, travel), slot_velocity(world, index));
            ew_world_cross_links(world, index, from);
        }
    }
}
