/* The records of a snapshot that hold its slots and its actors. */
#include "world/snapshot.h"

/* ---- Slots ---- */

void ew_save_slots(const ew_world *world, ew_writer *writer)
{
    for (uint32_t index = 0; index < world->slot_count; index++) {
        write_u32(writer, world->slots[index].generation);
        write_u8(writer, slot_is_live(world, index));
    }
}

static uint32_t saved_slot_count(const ew_saved_world *saved)
{
    return (uint32_t)(saved->records[EW_RECORD_SLOTS].size / EW_SAVED_SLOT_BYTES);
}

/* Sets the generation of a slot under that count, and returns whether it holds an actor. */
static bool read_saved_slot(const ew_saved_world *saved, uint32_t index, uint32_t *generation)
{
    ew_reader reader = saved->records[EW_RECORD_SLOTS];
    reader.offset = (size_t)index * EW_SAVED_SLOT_BYTES;
    *generation = read_u32(&reader);
    return read_u8(&reader) != 0;
}

ew_result ew_check_saved_slots(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error)
{
    if (!reader.data || reader.size % EW_SAVED_SLOT_BYTES != 0) {
        return ew_snapshot_fail(error, EW_ERROR_FORMAT, "its slots");
    }
    return ew_check_capacity("max_actors", saved_slot_count(saved), world->def.max_actors, error);
}

void ew_restore_slots(ew_world *world, const ew_saved_world *saved, ew_reader reader)
{
    for (uint32_t index = 0; index < saved_slot_count(saved); index++) {
        ew_world_put_generation(world, index, read_u32(&reader));
        (void)read_u8(&reader);
    }
}

/* ---- Actors ---- */

void ew_save_actors(const ew_world *world, ew_writer *writer)
{
    /* A feel is stored with the first actor that has it, so equal worlds give equal bytes. */
    for (uint32_t index = world->slot_count; !writer->hashes && index-- > 0;) {
        if (slot_is_live(world, index)) {
            world->feels.entries[world->slots[index].feel].first_user = index;
        }
    }
    ew_saved_actor actor;
    for (actor.index = 0; actor.index < world->slot_count; actor.index++) {
        if (slot_is_live(world, actor.index)) {
            ew_world_gather(world, actor.index, &actor.record);
            actor.feel_owner =
                writer->hashes ? UINT32_MAX : world->feels.entries[world->slots[actor.index].feel].first_user;
            ew_write_actor(writer, &actor);
        }
    }
}

static ew_saved_actor unread_actor(const ew_world *world, uint32_t index, ew_feel *feel)
{
    return (ew_saved_actor){.record = {.feel = feel, .steering = steering_at_start(index)},
                            .index = index,
                            .world_def = &world->def,
                            .feel = feel};
}

ew_result ew_check_saved_actors(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error)
{
    uint64_t feel_count = 0;
    uint64_t item_count = 0;
    ew_feel feel;
    for (uint32_t index = 0; index < saved_slot_count(saved); index++) {
        uint32_t generation = 0;
        if (!read_saved_slot(saved, index, &generation)) {
            continue;
        }
        ew_saved_actor actor = unread_actor(world, index, &feel);
        ew_result result = generation == 0 ? EW_ERROR_FORMAT : saved->read_actor(&reader, &actor);
        if (result != EW_OK || !read_saved_slot(saved, actor.feel_owner, &generation) ||
            !ew_world_check_record(world, &actor.record, NULL)) {
            return ew_snapshot_fail(error, result == EW_OK ? EW_ERROR_FORMAT : result, "an actor");
        }
        if (!ew_world_make_room_for_steps(world, &feel, error)) {
            return EW_ERROR_MEMORY;
        }
        feel_count += actor.feel_owner == index;
        item_count += actor.item_count;
    }
    if (!is_read_whole(&reader)) {
        return ew_snapshot_fail(error, EW_ERROR_FORMAT, "what follows its last actor");
    }
    ew_result result = ew_check_capacity("max_feels", feel_count, world->def.max_feels, error);
    return result != EW_OK ? result : ew_check_capacity("max_goal_items", item_count, world->def.max_goal_items, error);
}

/* An actor can do without its plan, so this needs no check beforehand: one that makes no sense is dropped. */
static void restore_plan(ew_reader plan, ew_actor_record *record)
{
    ew_pilot pilot = record->pilot;
    ew_steering steering = record->steering;
    ew_read_plan(&plan, record);
    if (!is_read_whole(&plan) || !ew_check_steering(&record->steering, NULL)) {
        record->pilot = pilot;
        record->steering = steering;
    }
}

void ew_restore_actors(ew_world *world, const ew_saved_world *saved, ew_reader reader)
{
    ew_feel feel;
    world->items.end = 0;
    for (uint32_t index = 0; index < saved_slot_count(saved); index++) {
        ew_handle handle = {.index = index};
        if (!read_saved_slot(saved, index, &handle.generation)) {
            continue;
        }
        ew_saved_actor actor = unread_actor(world, index, &feel);
        /* The goal's lists are read straight into the place where the world will keep them. */
        actor.items = world->items.storage + world->items.end;
        saved->read_actor(&reader, &actor);
        if (actor.feel_owner != index) {
            actor.record.feel = slot_feel(world, &world->slots[actor.feel_owner]);
        }
        if (saved->has_our_plans) {
            restore_plan(actor.plan, &actor.record);
        }
        ew_world_put(world, handle, &actor.record);
    }
}
