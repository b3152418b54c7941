/* Checking an actor's record, and moving it into and out of a slot. */
#include "world/record.h"

#include "base/error.h"

/* In an open field a body may drift past the supported range, and must still be readable and settable. */
#define ACTOR_FURTHEST FLT_MAX

bool ew_check_actor_body(const ew_body *body, ew_error *error)
{
    if (!ew_body_state_is_valid(&body->internal)) {
        ew_fail(error, EW_ERROR_INVALID, "body.internal is not valid: start a body from ew_body_at");
        return false;
    }
    return ew_check_vector(error, "body.position", body->position, ACTOR_FURTHEST) &&
           ew_check_vector(error, "body.velocity", body->velocity, ACTOR_FURTHEST) &&
           ew_check_vector(error, "body.push", body->push, ACTOR_FURTHEST) &&
           ew_check_range(error, "body.size.x", body->size.x, 0.0f, EW_MAX_COORDINATE) &&
           ew_check_range(error, "body.size.y", body->size.y, 0.0f, EW_MAX_COORDINATE) &&
           ew_check_int(error, "body.facing", (int)body->facing, EW_DIR_E, EW_DIR_NE);
}

bool ew_check_actor_feel(const ew_world *world, const ew_feel *feel, ew_error *error)
{
    if (!feel) {
        ew_fail(error, EW_ERROR_INVALID, "feel is required");
        return false;
    }
    if (feel->def.rate != world->def.rate) {
        ew_fail(error, EW_ERROR_INVALID, "feel has a rate of %g ticks per second, but the world has %g",
                (double)feel->def.rate, (double)world->def.rate);
        return false;
    }
    if (feel->def.pixel_size != world->def.pixel_size) {
        ew_fail(error, EW_ERROR_INVALID, "feel has a pixel_size of %g, but the world has %g",
                (double)feel->def.pixel_size, (double)world->def.pixel_size);
        return false;
    }
    return true;
}

bool ew_world_check_record(const ew_world *world, const ew_actor_record *record, ew_error *error)
{
    return ew_check_actor_feel(world, record->feel, error) && ew_check_actor_body(&record->body, error) &&
           ew_check_range(error, "radius", record->radius, 0.0f, EW_MAX_COORDINATE) &&
           ew_check_optional(error, "weight", record->weight, 1.0f / EW_WEIGHT_SPAN, EW_WEIGHT_SPAN) &&
           ew_check_int(error, "shape", (int)record->shape, EW_ACTOR_CIRCLE, EW_ACTOR_BOX) &&
           ew_check_int(error, "status", (int)record->status, EW_STATUS_IDLE, EW_STATUS_NO_PATH) &&
           ew_check_steering(&record->steering, error) && ew_check_goal(&record->goal, error);
}

void ew_world_wake(ew_world *world, uint32_t index, const ew_motion *expected)
{
    ew_slot *slot = &world->slots[index];
    catch_pilot_up(&world->pilots[index], slot, short_tick(world), expected);
    slot->asleep = false;
    slot->asleep_from = short_tick(world);
    slot->disturbed = true;
    world->lanes.alarms[index] = short_tick(world);
}

void ew_set_slot_body(ew_world *world, uint32_t index, const ew_body *body)
{
    ew_slot *slot = &world->slots[index];
    /* The crowd's cells must fit a box. */
    world->crowd.measured &= !lane_flag(world->boxes, index) || v2_equal(slot->size, body->size);
    slot->size = body->size;
    slot->mask = body->mask;
    set_slot_motion(world, index, body);
    set_slot_action(world, index, &body->internal);
    set_slot_hand(slot, body, short_tick(world));
    forget_slot_room(world, index);
    ew_finder_add(world, index);
}

static void set_counted_flag(uint8_t *flags, uint32_t *count, uint32_t index, bool on)
{
    *count += (uint32_t)on - lane_flag(flags, index);
    set_lane_flag(flags, index, on);
}

void ew_set_slot_feel(ew_world *world, uint32_t index, const ew_feel *feel)
{
    world->slots[index].feel = ew_feel_table_retain(&world->feels, feel);
    set_counted_flag(world->steppers, &world->stepper_count, index, feel->def.grid);
}

void ew_set_slot_presence(ew_world *world, uint32_t index, const ew_actor_record *record)
{
    world->slots[index].avoids = record->avoids;
    world->users[index] = record->user;
    world->slots[index].is_immovable = record->immovable;
    world->presences[index] = (ew_presence){
        .radius = record->radius, .weight = record->weight, .groups = record->groups, .blocks = record->blocks};
    set_counted_flag(world->boxes, &world->box_count, index, record->shape == EW_ACTOR_BOX);
    set_counted_flag(world->platforms, &world->platform_count, index, record->platform);
    if (lane_flag(world->crowd.solid, index)) {
        ew_crowd_leave(&world->crowd, index);
    }
    if (record->radius > 0.0f && !record->platform) {
        ew_crowd_join(&world->crowd, index);
    }
}

void ew_world_gather(const ew_world *world, uint32_t index, ew_actor_record *record)
{
    const ew_slot *slot = &world->slots[index];
    const ew_presence *presence = &world->presences[index];
    *record = (ew_actor_record){
        .body = slot_body(world, index),
        .feel = slot_feel(world, slot),
        .pilot = world->pilots[index],
        .wanted = slot->wanted,
        .status = (ew_status)slot->status,
        .steering = slot->steering,
        .radius = presence->radius,
        .weight = presence->weight,
        .groups = presence->groups,
        .avoids = slot->avoids,
        .blocks = presence->blocks,
        .user = world->users[index],
        .immovable = slot->is_immovable,
        .shape = lane_flag(world->boxes, index) ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE,
        .platform = lane_flag(world->platforms, index),
    };
    slot_goal(world, index, &record->goal);
    ew_motion motion = motion_of(&record->body);
    catch_pilot_up(&record->pilot, slot, short_tick(world), &motion);
}

void ew_world_put_generation(ew_world *world, uint32_t index, uint32_t generation)
{
    world->slots[index].generation = generation;
    if (world->slot_count <= index) {
        world->slot_count = index + 1;
    }
}

void ew_world_put(ew_world *world, ew_handle actor, const ew_actor_record *record)
{
    uint32_t index = actor.index;
    world->slots[index] = (ew_slot){
        .status = (uint8_t)record->status,
        .disturbed = true,
        .asleep_from = short_tick(world),
        .wanted = record->wanted,
        .steering = record->steering,
    };
    ew_set_slot_feel(world, index, record->feel);
    ew_set_slot_presence(world, index, record);
    world->pilots[index] = record->pilot;
    ew_world_put_generation(world, index, actor.generation);
    ew_set_slot_body(world, index, &record->body);
    ew_world_store_goal(world, index, &record->goal);
    set_lane_flag(world->lanes.live, index, true);
    world->lanes.alarms[index] = short_tick(world);
    world->count++;
}

void ew_empty_slot(ew_world *world, uint32_t index)
{
    ew_goal_def no_goal = ew_goal_def_default();
    ew_world_store_goal(world, index, &no_goal);
    ew_feel_table_release(&world->feels, world->slots[index].feel);

    ew_finder_remove(world, index);

    /* An empty lane stands still, so that it does not keep its block busy. */
    set_slot_motion(world, index, &(ew_body){0});
    ew_drive_lanes *drive = &world->lanes.drive[index / EW_LANES];
    drive->gain_x[index % EW_LANES] = drive->gain_y[index % EW_LANES] = drive->limit[index % EW_LANES] = 0.0f;

    if (lane_flag(world->crowd.solid, index)) {
        ew_crowd_leave(&world->crowd, index);
    }
    set_counted_flag(world->boxes, &world->box_count, index, false);
    set_counted_flag(world->platforms, &world->platform_count, index, false);
    set_counted_flag(world->steppers, &world->stepper_count, index, false);
    set_lane_flag(world->lanes.live, index, false);
    set_lane_flag(world->lanes.irregular, index, false);
    set_lane_flag(world->arrived, index, false);
    set_lane_flag(world->met_wall, index, false);
    ew_reset_changes(world, index, (ew_told){0});
    world->first_free = index < world->first_free ? index : world->first_free;
    world->count--;
}

void ew_world_reset(ew_world *world, uint64_t tick)
{
    world->finder.is_ready = false;
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (slot_is_live(world, index)) {
            ew_empty_slot(world, index);
        }
        world->slots[index].generation = 0;
    }
    world->slot_count = 0;
    world->events.given = 0;
    world->tick = tick;
}
