/* The events that concern one actor. It has at most one of each kind in a step, so none can overflow. */
#include "world/store.h"

static bool follows_changes(const ew_world *world) { return (world->def.events & EW_EVENTS_OF_CHANGE) != 0; }

static unsigned change_bit(ew_event_kind kind) { return 1U << (kind - EW_EVENT_STATUS); }

static ew_actor_changes *note_change(ew_world *world, uint32_t index, ew_event_kind kind)
{
    ew_actor_changes *changes = &world->events.changes[index];
    changes->kinds |= (uint8_t)change_bit(kind);
    set_lane_flag(world->events.changed, index, true);
    return changes;
}

void ew_note_link(ew_world *world, uint32_t index, int link)
{
    if (follows_changes(world)) {
        note_change(world, index, EW_EVENT_LINK)->link = (uint32_t)link;
    }
}

void ew_note_waypoint(ew_world *world, uint32_t index, int waypoint)
{
    if (follows_changes(world)) {
        note_change(world, index, EW_EVENT_WAYPOINT)->waypoint = (uint16_t)waypoint;
    }
}

/* ---- Walls ---- */

/* A wall is known by the way that it faces, so that sliding from one of its cells to the next begins nothing. */
void ew_note_walls(ew_world *world, uint32_t index, const ew_step *step)
{
    if (!follows_changes(world)) {
        return;
    }
    ew_actor_changes *changes = &world->events.changes[index];
    for (const ew_hit *hit = step->hits; hit < step->hits + step->hit_count; hit++) {
        ew_angle normal = ew_angle_of(hit->normal);
        uint8_t side = (uint8_t)(1U << angle_dir(normal));
        changes->walls_met |= side;
        if (!(changes->told.walls & side) && !(changes->kinds & change_bit(EW_EVENT_WALL_BEGAN))) {
            note_change(world, index, EW_EVENT_WALL_BEGAN);
            changes->told.walls |= side;
            changes->wall_kind = (uint8_t)hit->kind;
            changes->wall_normal = normal;
            changes->wall_place = hit->kind == EW_HIT_CELL ? hit->cell : (ew_cell){hit->shape, 0};
        }
    }
}

/* Whether it steers into a wall within a pixel of it, as it does between the last small bounces. */
static bool leans_on_wall(const ew_world *world, uint32_t index, ew_dir side)
{
    const ew_slot *slot = &world->slots[index];
    ew_vec2 into = dir_vector(dir_opposite(side));
    ew_vec2 from = slot_position(world, index);
    return v2_dot(ew_input_vector(slot->input), into) > 0.0f &&
           ew_level_cast_box(world->def.level, from, v2_add_scaled(from, into, world->def.pixel_size), slot->size,
                             slot->mask, NULL);
}

static void forget_walls_left(ew_world *world, uint32_t index)
{
    ew_actor_changes *changes = &world->events.changes[index];
    for (unsigned sides = changes->told.walls & ~(unsigned)changes->walls_met; sides != 0; sides &= sides - 1) {
        int side = lowest_flag(sides);
        if (!leans_on_wall(world, index, (ew_dir)side)) {
            changes->told.walls &= (uint8_t) ~(1U << side);
        }
    }
    changes->walls_met = 0;
}

/* ---- Status and terrain ---- */

static ew_told told_as_it_is(const ew_world *world, uint32_t index)
{
    int terrain = world->def.level ? ew_level_terrain_at(world->def.level, slot_position(world, index)) : 0;
    return (ew_told){.status = world->slots[index].status, .terrain = (uint8_t)terrain};
}

static void compare_due_actors(ew_world *world)
{
    for (uint32_t index = 0; (index = next_flagged(world, world->due, index)) < world->slot_count; index++) {
        ew_told *told = &world->events.changes[index].told;
        ew_told now = told_as_it_is(world, index);
        if (now.status != told->status) {
            note_change(world, index, EW_EVENT_STATUS)->told.status = now.status;
        }
        if (now.terrain != told->terrain) {
            note_change(world, index, EW_EVENT_TERRAIN)->told.terrain = now.terrain;
        }
    }
}

void ew_find_changes(ew_world *world)
{
    if (!follows_changes(world)) {
        return;
    }
    /* A status changes only when the actor is due, and whatever takes it to other terrain makes it due next. */
    compare_due_actors(world);
    world->kernels->find_due(&world->lanes, 0, block_count(world), short_tick(world), world->due);
    compare_due_actors(world);
    const uint8_t *changed = world->events.changed;
    for (uint32_t index = 0; (index = next_flagged(world, changed, index)) < world->slot_count; index++) {
        forget_walls_left(world, index);
    }
}

/* ---- Keeping and reading them ---- */

void ew_reset_changes(ew_world *world, uint32_t index, ew_told told)
{
    if (world->events.changes) {
        world->events.changes[index] = (ew_actor_changes){.told = told};
        set_lane_flag(world->events.changed, index, told.walls != 0);
    }
}

void ew_reset_all_changes(ew_world *world)
{
    for (uint32_t index = 0; (index = next_flagged(world, world->lanes.live, index)) < world->slot_count; index++) {
        ew_reset_changes(world, index, told_as_it_is(world, index));
    }
}

void ew_clear_changes(ew_world *world)
{
    const uint8_t *changed = world->events.changed;
    for (uint32_t index = 0; changed && (index = next_flagged(world, changed, index)) < world->slot_count; index++) {
        ew_reset_changes(world, index, world->events.changes[index].told);
    }
}

static void describe_change(const ew_actor_changes *changes, ew_event *event)
{
    switch (event->kind) {
    case EW_EVENT_STATUS:
        event->number = changes->told.status;
        break;
    case EW_EVENT_TERRAIN:
        event->number = changes->told.terrain;
        break;
    case EW_EVENT_LINK:
        event->number = (int)changes->link;
        break;
    case EW_EVENT_WAYPOINT:
        event->number = changes->waypoint;
        break;
    default:
        event->wall = (ew_hit_kind)changes->wall_kind;
        event->normal = ew_angle_vector(changes->wall_normal);
        event->cell = event->wall == EW_HIT_CELL ? changes->wall_place : (ew_cell){0};
        event->number = event->wall == EW_HIT_SHAPE ? changes->wall_place.x : 0;
        break;
    }
}

bool ew_next_change(const ew_world *world, int *place, ew_event *event)
{
    const ew_event_state *events = &world->events;
    for (uint32_t index = (uint32_t)*place; (index = next_flagged(world, events->changed, index)) < world->slot_count;
         index++) {
        if (events->changes[index].kinds & change_bit(event->kind)) {
            event->actor = slot_handle(world, index);
            describe_change(&events->changes[index], event);
            *place = (int)index + 1;
            return true;
        }
    }
    return false;
}

void ew_save_told(const ew_world *world, ew_writer *writer)
{
    for (uint32_t index = 0; follows_changes(world) && index < world->slot_count; index++) {
        ew_told told = world->events.changes[index].told;
        ew_told now = told_as_it_is(world, index);
        if (slot_is_live(world, index) && memcmp(&told, &now, sizeof told) != 0) {
            write_u32(writer, index);
            write_u8(writer, told.status);
            write_u8(writer, told.terrain);
            write_u8(writer, told.walls);
        }
    }
}

void ew_restore_told(ew_world *world, ew_reader reader)
{
    if (!follows_changes(world)) {
        return;
    }
    ew_reset_all_changes(world);
    while (reader.offset < reader.size) {
        uint32_t index = read_u32(&reader);
        ew_told told;
        told.status = read_u8(&reader);
        told.terrain = read_u8(&reader);
        told.walls = read_u8(&reader);
        if (index < world->slot_count && slot_is_live(world, index)) {
            ew_reset_changes(world, index, told);
        }
    }
}
