/* Links in a world. A solid actor comes out of one only where there is room, so riders leave at the end of the step,
 * once all others are in their places, and in order of index. */
#include "motion/stepper.h"
#include "world/contacts.h"
#include "world/step.h"

/* An actor that is due to leave a link. */
typedef struct link_rider {
    uint32_t index;
    int link; /* -1 if it has been switched off */
    ew_cell exit;
} link_rider;

static link_rider rider_of(const ew_world *world, uint32_t index)
{
    ew_body body = slot_body(world, index);
    link_rider rider = {.index = index};
    rider.link = ew_body_held_by_link(&body, world->def.level, &rider.exit);
    return rider;
}

/* Whether an actor is due to leave the same link at its other end. */
static bool rides_the_other_way(const ew_world *world, const link_rider *rider, uint32_t index)
{
    if (!lane_flag(world->leaving, index)) {
        return false;
    }
    link_rider other = rider_of(world, index);
    return other.link == rider->link && !same_cell(other.exit, rider->exit);
}

/* A stepper is in the way at the end of its step too. */
static bool stands_in_way(const ew_world *world, uint32_t index, uint32_t other, ew_vec2 point)
{
    if (other == index || !actors_block(world, index, other)) {
        return false;
    }
    ew_collider both = collider_sum(actor_collider(world, index), actor_collider(world, other));
    const ew_internal_body *state = &world->slots[other].internal;
    return collider_gap(both, v2_sub(slot_position(world, other), point)) < 0.0f ||
           (is_mid_step(state) && collider_gap(both, v2_sub(state->vector, point)) < 0.0f);
}

/* Whether the exit has room, but for those who ride the other way. `oncoming` is set to the first of them that is in
 * the way, if any is. */
static bool exit_has_room(const ew_world *world, const link_rider *rider, uint32_t *oncoming)
{
    const uint8_t *solid = world->crowd.solid;
    if (rider->link < 0 || !lane_flag(solid, rider->index)) {
        return true;
    }
    ew_vec2 middle = ew_level_cell_centre(world->def.level, rider->exit);
    for (uint32_t other = 0; (other = next_flagged(world, solid, other)) < world->slot_count; other++) {
        if (stands_in_way(world, rider->index, other, middle)) {
            if (!rides_the_other_way(world, rider, other)) {
                return false;
            }
            *oncoming = other < *oncoming ? other : *oncoming;
        }
    }
    return true;
}

static bool exit_is_walled(const ew_world *world, const link_rider *rider)
{
    const ew_slot *slot = &world->slots[rider->index];
    return ew_level_overlaps(world->def.level, ew_level_cell_centre(world->def.level, rider->exit), slot->size,
                             slot->mask);
}

static void finish_ride(ew_world *world, uint32_t index, bool may_leave)
{
    set_lane_flag(world->leaving, index, false);
    ew_move_busy_actor(world, index, may_leave);
}

/* Two that stand on each other's exits change places, or each would wait for ever. */
static void try_to_leave(ew_world *world, uint32_t index)
{
    link_rider rider = rider_of(world, index);
    uint32_t oncoming = UINT32_MAX;
    bool may_leave = exit_has_room(world, &rider, &oncoming);
    if (may_leave && oncoming != UINT32_MAX) {
        link_rider other = rider_of(world, oncoming);
        uint32_t unused = UINT32_MAX;
        may_leave =
            exit_has_room(world, &other, &unused) && !exit_is_walled(world, &other) && !exit_is_walled(world, &rider);
        finish_ride(world, oncoming, may_leave);
    }
    finish_ride(world, index, may_leave);
}

void ew_world_leave_links(ew_world *world)
{
    for (uint32_t index = 0; (index = next_flagged(world, world->leaving, index)) < world->slot_count; index++) {
        try_to_leave(world, index);
    }
}

void ew_world_cross_links(ew_world *world, uint32_t index, ew_vec2 from)
{
    if (!level_has_links(world->def.level)) {
        return;
    }
    ew_body body = slot_body(world, index);
    if (ew_body_cross_links(&body, slot_feel(world, &world->slots[index]), world->def.level, from)) {
        disturb_slot(world, index);
        set_slot_motion(world, index, &body);
        set_slot_action(world, index, &body.internal);
    }
}

void ew_world_cross_links_by_shoves(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    for (int band = 0; level_has_links(world->def.level) && !crowd->is_calm && band <= crowd->grid.bands; band++) {
        ew_run run = band_run(crowd, band);
        for (uint32_t circle = run.first; circle < run.end; circle++) {
            if (crowd->members[circle] & EW_MEMBER_SHOVED) {
                ew_world_cross_links(world, circle_actor(crowd, circle), crowd->origins[circle]);
            }
        }
    }
}
