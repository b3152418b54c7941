/* Adding, removing, reading and changing actors. */
#include "base/error.h"
#include "pilot/state.h"
#include "world/record.h"

/* In an open field a body may drift past the supported range, and must still be readable and settable. */
#define ACTOR_FURTHEST FLT_MAX

ew_actor_def ew_actor_def_default(void)
{
    return (ew_actor_def){
        .body = ew_body_at(v2(0.0f, 0.0f)),
        .pilot = ew_pilot_def_default(),
        .weight = EW_AUTO,
        .groups = EW_PLAIN_GROUPS,
        .avoids = UINT32_MAX,
        .blocks = UINT32_MAX,
    };
}

void ew_actor_def_set_size(ew_actor_def *def, float size)
{
    def->body.size = v2(size, size);
    def->radius = 0.5f * size;
}

bool ew_world_has(const ew_world *world, ew_handle actor)
{
    return actor.index < world->slot_count && slot_is_live(world, actor.index) &&
           world->slots[actor.index].generation == actor.generation;
}

bool ew_check_handle(const ew_world *world, const char *field, ew_handle actor, ew_error *error)
{
    if (ew_world_has(world, actor)) {
        return true;
    }
    ew_fail(error, EW_ERROR_STALE, "%s (index %lu, generation %lu) has been removed, or was never in this world", field,
            (unsigned long)actor.index, (unsigned long)actor.generation);
    return false;
}

static bool check_actor_body(const ew_body *body, ew_error *error)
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

static bool check_actor_feel(const ew_world *world, const ew_feel *feel, ew_error *error)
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

static bool check_room_for_feel(const ew_world *world, const ew_feel *feel, ew_error *error)
{
    if (feel_table_is_full(&world->feels) && ew_feel_table_find(&world->feels, feel) < 0) {
        ew_fail(error, EW_ERROR_FULL, "the world is full: max_feels is %d, and this feel differs from all of them",
                world->def.max_feels);
        return false;
    }
    return true;
}

bool ew_world_check_record(const ew_world *world, const ew_actor_record *record, ew_error *error)
{
    return check_actor_feel(world, record->feel, error) && check_actor_body(&record->body, error) &&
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

/* The actor must be out of the finder. */
static void set_slot_body(ew_world *world, uint32_t index, const ew_body *body)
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

static void set_slot_feel(ew_world *world, uint32_t index, const ew_feel *feel)
{
    world->slots[index].feel = ew_feel_table_retain(&world->feels, feel);
    set_counted_flag(world->steppers, &world->stepper_count, index, feel->def.grid);
}

/* How the actor meets others, and who it is to the game. */
static void set_slot_presence(ew_world *world, uint32_t index, const ew_actor_record *record)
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
    set_slot_feel(world, index, record->feel);
    set_slot_presence(world, index, record);
    world->pilots[index] = record->pilot;
    ew_world_put_generation(world, index, actor.generation);
    set_slot_body(world, index, &record->body);
    ew_world_store_goal(world, index, &record->goal);
    set_lane_flag(world->lanes.live, index, true);
    world->lanes.alarms[index] = short_tick(world);
    world->count++;
}

static void empty_slot(ew_world *world, uint32_t index)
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
            empty_slot(world, index);
        }
        world->slots[index].generation = 0;
    }
    world->slot_count = 0;
    world->events.given = 0;
    world->tick = tick;
}

/* The lowest, so that handles follow from which slots are in use and from nothing else. */
static uint32_t find_empty_slot(ew_world *world)
{
    uint32_t block = world->first_free / EW_LANES;
    while (world->lanes.live[block] == UINT8_MAX) {
        block++;
    }
    world->first_free = block * EW_LANES + (uint32_t)lowest_flag(~(unsigned)world->lanes.live[block]);
    return world->first_free;
}

/* Returns whether the def is valid. */
static bool record_from_def(const ew_world *world, const ew_actor_def *given, ew_actor_record *record, ew_error *error)
{
    ew_actor_def def = given ? *given : ew_actor_def_default();
    *record = (ew_actor_record){
        .body = def.body,
        .feel = def.feel,
        .radius = def.radius,
        .weight = def.weight,
        .groups = def.groups,
        .avoids = def.avoids,
        .blocks = def.blocks,
        .user = def.user,
        .immovable = def.immovable,
        .shape = def.shape,
        .platform = def.platform,
    };
    return ew_world_check_record(world, record, error) && ew_pilot_init(&record->pilot, &def.pilot, error) == EW_OK;
}

ew_result ew_world_add(ew_world *world, const ew_actor_def *def, ew_handle *actor, ew_error *error)
{
    ew_actor_record record;
    if (!record_from_def(world, def, &record, error) ||
        !ew_check_vector(error, "body.position", record.body.position, EW_MAX_COORDINATE) ||
        !ew_check_vector(error, "body.velocity", record.body.velocity, EW_MAX_SPEED)) {
        return EW_ERROR_INVALID;
    }
    if (world->count == world->def.max_actors) {
        return ew_fail(error, EW_ERROR_FULL, "the world is full: max_actors is %d", world->def.max_actors);
    }
    if (!check_room_for_feel(world, record.feel, error)) {
        return EW_ERROR_FULL;
    }
    if (!ew_world_make_room_for_steps(world, record.feel, error)) {
        return EW_ERROR_MEMORY;
    }
    ew_handle added = slot_handle(world, find_empty_slot(world));
    added.generation = added.generation % UINT32_MAX + 1;
    record.steering = steering_at_start(added.index);
    ew_world_put(world, added, &record);
    if (actor) {
        *actor = added;
    }
    return EW_OK;
}

ew_result ew_world_remove(ew_world *world, ew_handle actor, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    empty_slot(world, actor.index);
    return EW_OK;
}

ew_result ew_world_get(const ew_world *world, ew_handle actor, ew_actor *state, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    const ew_slot *slot = &world->slots[actor.index];
    const ew_pilot *pilot = &world->pilots[actor.index];
    ew_goal_kind kind = (ew_goal_kind)slot->goal.kind;
    *state = (ew_actor){
        .body = slot_body(world, actor.index),
        .status = (ew_status)slot->status,
        .waypoint = slot->goal.kind == EW_GOAL_NONE ? slot_position(world, actor.index) : ew_pilot_waypoint(pilot),
        .radius = world->presences[actor.index].radius,
        .user = world->users[actor.index],
        .goal = kind,
        .target = (ew_goal_fields(kind) & EW_FIELD_TARGET) ? slot->goal.target : (ew_handle){0},
        .waypoint_index = const_state_of(pilot)->goal_kind == kind ? ew_pilot_waypoint_index(pilot) : -1,
    };
    return EW_OK;
}

ew_result ew_world_set_body(ew_world *world, ew_handle actor, const ew_body *body, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    if (!check_actor_body(body, error)) {
        return EW_ERROR_INVALID;
    }
    disturb_slot(world, actor.index);
    ew_finder_remove(world, actor.index);
    set_slot_body(world, actor.index, body);
    return EW_OK;
}

ew_result ew_world_set_feel(ew_world *world, ew_handle actor, const ew_feel *feel, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    if (!check_actor_feel(world, feel, error)) {
        return EW_ERROR_INVALID;
    }
    ew_slot *slot = &world->slots[actor.index];
    if (ew_feel_table_find(&world->feels, feel) == (int)slot->feel) {
        return EW_OK;
    }
    bool frees_an_entry = world->feels.entries[slot->feel].users == 1;
    if (!frees_an_entry && !check_room_for_feel(world, feel, error)) {
        return EW_ERROR_FULL;
    }
    if (!ew_world_make_room_for_steps(world, feel, error)) {
        return EW_ERROR_MEMORY;
    }
    disturb_slot(world, actor.index);
    ew_feel_table_release(&world->feels, slot->feel);
    set_slot_feel(world, actor.index, feel);
    world->crowd.measured = false;
    return EW_OK;
}

ew_result ew_world_get_def(const ew_world *world, ew_handle actor, ew_actor_def *def, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    ew_actor_record record;
    ew_world_gather(world, actor.index, &record);
    *def = (ew_actor_def){
        .feel = record.feel,
        .user = record.user,
        .pilot = ew_pilot_options(&record.pilot),
        .body = record.body,
        .radius = record.radius,
        .weight = record.weight,
        .groups = record.groups,
        .avoids = record.avoids,
        .blocks = record.blocks,
        .immovable = record.immovable,
        .shape = record.shape,
        .platform = record.platform,
    };
    return EW_OK;
}

ew_result ew_world_set_def(ew_world *world, ew_handle actor, const ew_actor_def *def, ew_error *error)
{
    ew_actor_record record;
    if (!record_from_def(world, def, &record, error)) {
        return EW_ERROR_INVALID;
    }
    /* Nothing after this can fail. */
    ew_result result = ew_world_set_feel(world, actor, record.feel, error);
    if (result != EW_OK) {
        return result;
    }
    ew_slot *slot = &world->slots[actor.index];
    ew_pilot_def options = ew_pilot_options(&record.pilot);
    disturb_slot(world, actor.index);
    ew_finder_remove(world, actor.index);
    set_slot_presence(world, actor.index, &record);
    set_slot_body(world, actor.index, &record.body);
    ew_pilot_set_options(&world->pilots[actor.index], &options);
    if (!slot_steers(world, actor.index)) {
        ew_steering_restart(&slot->steering, false);
    }
    return EW_OK;
}
