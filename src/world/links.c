/* Links in a world. A solid actor comes out of one only where there is room, so riders leave at the end of the step,
 * once all others are in their places, and in order of index. */
#include "motion/stepper.h"
#include "world/contacts.h"
#include "world/step.h"

/* An actor that is due to leave a link. */
typedef struct link_rider {
    uint32_t index;
    int link;         /* -1 if it has been switched off */
    ew_vec2 position; /* px */
    ew_vec2 exit;     /* px: where it is to come out */
} link_rider;

static link_rider rider_of(const ew_world *world, uint32_t index)
{
    ew_body body = slot_body(world, index);
    ew_cell exit = {0};
    int link = ew_body_held_by_link(&body, world->def.level, &exit);
    return (link_rider){index, link, body.position,
                        link < 0 ? body.position : ew_level_cell_centre(world->def.level, exit)};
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

static bool exit_has_room(const ew_world *world, const link_rider *rider, uint32_t except)
{
    const uint8_t *solid = world->crowd.solid;
    for (uint32_t other = 0; (other = next_flagged(world, solid, other)) < world->slot_count; other++) {
        if (other != except && stands_in_way(world, rider->index, other, rider->exit)) {
            return false;
        }
    }
    return true;
}

static bool is_clear_of_walls(const ew_world *world, const link_rider *rider, ew_vec2 point)
{
    const ew_slot *slot = &world->slots[rider->index];
    return !ew_level_overlaps(world->def.level, point, slot->size, slot->mask);
}

static void finish_ride(ew_world *world, uint32_t index, bool may_leave)
{
    set_lane_flag(world->leaving, index, false);
    ew_move_busy_actor(world, index, may_leave);
}

/* Where a rider comes out as another goes in. The queue behind that one may cover the middle of the cell, and then
 * the only room is where that one stood. Returns false if walls forbid it. */
static bool take_place_of(const ew_world *world, link_rider *rider, const link_rider *other)
{
    bool is_open = is_clear_of_walls(world, rider, rider->exit);
    rider->exit = exit_has_room(world, rider, other->index) ? rider->exit : other->position;
    return is_open && is_clear_of_walls(world, rider, rider->exit);
}

/* Two that wait at the two ends of a link change places, or each would wait for ever. Returns whether they did. */
static bool change_places(ew_world *world, link_rider first, link_rider second)
{
    if (second.link != first.link || v2_equal(second.exit, first.exit) ||
        !lane_flag(world->crowd.solid, second.index) || !actors_block(world, first.index, second.index) ||
        !take_place_of(world, &first, &second) || !take_place_of(world, &second, &first)) {
        return false;
    }
    finish_ride(world, first.index, true);
    finish_ride(world, second.index, true);
    set_slot_lane(world, first.index, first.exit, v2(0.0f, 0.0f));
    set_slot_lane(world, second.index, second.exit, v2(0.0f, 0.0f));
    return true;
}

static void try_to_leave(ew_world *world, uint32_t index)
{
    link_rider rider = rider_of(world, index);
    bool has_room = rider.link < 0 || !lane_flag(world->crowd.solid, index) || exit_has_room(world, &rider, index);
    for (uint32_t other = index + 1;
         !has_room && (other = next_flagged(world, world->leaving, other)) < world->slot_count; other++) {
        if (change_places(world, rider, rider_of(world, other))) {
            return;
        }
    }
    finish_ride(world, index, has_room);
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
