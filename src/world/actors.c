/* Adding, removing, reading and changing actors. */
#include "base/error.h"
#include "pilot/state.h"
#include "world/record.h"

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

static bool check_room_for_feel(const ew_world *world, const ew_feel *feel, ew_error *error)
{
    if (feel_table_is_full(&world->feels) && ew_feel_table_find(&world->feels, feel) < 0) {
        ew_fail(error, EW_ERROR_FULL, "the world is full: max_feels is %d, and this feel differs from all of them",
                world->def.max_feels);
        return false;
    }
    return true;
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
    ew_empty_slot(world, actor.index);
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
    if (!ew_check_actor_body(body, error)) {
        return EW_ERROR_INVALID;
    }
    disturb_slot(world, actor.index);
    ew_finder_remove(world, actor.index);
    ew_set_slot_body(world, actor.index, body);
    return EW_OK;
}

ew_result ew_world_set_feel(ew_world *world, ew_handle actor, const ew_feel *feel, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    if (!ew_check_actor_feel(world, feel, error)) {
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
    ew_set_slot_feel(world, actor.index, feel);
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
    ew_set_slot_presence(world, actor.index, &record);
    ew_set_slot_body(world, actor.index, &record.body);
    ew_pilot_set_options(&world->pilots[actor.index], &options);
    if (!slot_steers(world, actor.index)) {
        ew_steering_restart(&slot->steering, false);
    }
    return EW_OK;
}
