/* Saving and restoring a world. A snapshot is read twice, first to check all of it and then to apply
 * it, so that one that is refused leaves the world as it was. */
#include "world/snapshot.h"

#include "base/error.h"
#include "level/changes.h"
#include "path/saved.h"
#include "world/stored.h"

/* "EIGHTWAY", as a little-endian number. */
#define SNAPSHOT_MAGIC 0x5941575448474945U

/* A slot's generation, and whether it holds an actor. */
enum { SNAPSHOT_SLOT_BYTES = 5 };

/* Each step can be undone, so a change to any one word always changes the result. */
static uint64_t checksum_step(uint64_t sum, uint64_t word)
{
    sum = (sum ^ word) * EW_GOLDEN_STEP;
    return sum ^ (sum >> 32);
}

static uint64_t snapshot_checksum(const uint8_t *data, size_t size)
{
    /* Four sums side by side, so that no multiplication waits for the one before. */
    enum { SUMS = 4 };
    uint64_t sums[SUMS] = {0};
    ew_reader reader = {.data = data, .size = size};
    while (size - reader.offset >= sizeof sums) {
        for (int i = 0; i < SUMS; i++) {
            sums[i] = checksum_step(sums[i], read_u64(&reader));
        }
    }
    uint64_t total = size;
    for (int i = 0; i < SUMS; i++) {
        total = checksum_step(total, sums[i]);
    }
    while (reader.offset < size) {
        total = checksum_step(total, read_u8(&reader));
    }
    return total;
}

static void write_number_at(ew_writer writer, size_t offset, uint64_t value, size_t bytes)
{
    writer.size = offset;
    write_number(&writer, value, bytes);
}

void ew_snapshot_seal(uint8_t *snapshot, size_t size)
{
    ew_writer writer = {.capacity = size};
    writer.data = snapshot;
    size_t contents = size - EW_SNAPSHOT_CHECKSUM_BYTES;
    write_number_at(writer, EW_SNAPSHOT_SIZE_AT, size, sizeof(uint64_t));
    write_number_at(writer, contents, snapshot_checksum(snapshot, contents), EW_SNAPSHOT_CHECKSUM_BYTES);
}

/* ---- Saving ---- */

/* A section starts with its length, so that a version that does not understand it can skip it. */
static size_t begin_section(ew_writer *writer)
{
    write_u32(writer, 0);
    return writer->size;
}

static void end_section(const ew_writer *writer, size_t start)
{
    write_number_at(*writer, start - sizeof(uint32_t), writer->size - start, sizeof(uint32_t));
}

/* A feel is stored with the first actor that has it, so equal worlds give equal bytes. */
static void find_first_users(const ew_world *world)
{
    for (uint32_t index = world->slot_count; index-- > 0;) {
        if (slot_is_live(world, index)) {
            world->feels.entries[world->slots[index].feel].first_user = index;
        }
    }
}

static void save_actor(const ew_world *world, uint32_t index, ew_writer *writer)
{
    ew_actor_record record;
    ew_world_gather(world, index, &record);
    uint32_t first_user = world->feels.entries[world->slots[index].feel].first_user;
    write_u32(writer, first_user);
    if (first_user == index) {
        ew_write_feel(writer, record.feel);
    }
    ew_write_actor(writer, &record);
    size_t plan = begin_section(writer);
    ew_write_plan(writer, &record);
    end_section(writer, plan);
}

/* Leaves the size and the checksum for ew_snapshot_seal. */
static void save_world(const ew_world *world, ew_writer *writer)
{
    write_u64(writer, SNAPSHOT_MAGIC);
    write_u32(writer, EW_SNAPSHOT_FORMAT);
    write_u32(writer, EW_SNAPSHOT_PLANS);
    write_u64(writer, 0);

    write_float(writer, world->def.rate);
    write_u64(writer, world->tick);
    size_t section = begin_section(writer);
    if (world->def.level) {
        ew_level_save(world->def.level, writer);
    }
    end_section(writer, section);
    section = begin_section(writer);
    if (world->def.nav) {
        ew_nav_save(world->def.nav, writer);
    }
    end_section(writer, section);

    write_u32(writer, world->slot_count);
    for (uint32_t index = 0; index < world->slot_count; index++) {
        write_u32(writer, world->slots[index].generation);
        write_u8(writer, slot_is_live(world, index));
    }
    find_first_users(world);
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (slot_is_live(world, index)) {
            save_actor(world, index, writer);
        }
    }
    write_u64(writer, 0);
}

size_t ew_world_snapshot_size(const ew_world *world)
{
    ew_writer measure = {0};
    save_world(world, &measure);
    return measure.size;
}

ew_result ew_world_save(const ew_world *world, void *buffer, size_t capacity, size_t *size, ew_error *error)
{
    /* Measured first, since the buffer may hold an earlier snapshot that a failed call must not spoil. */
    size_t needed = ew_world_snapshot_size(world);
    if (!buffer || capacity < needed) {
        return ew_fail(error, EW_ERROR_FULL, "the snapshot needs %llu bytes, but the buffer has %llu",
                       (unsigned long long)needed, buffer ? (unsigned long long)capacity : 0);
    }
    ew_writer writer = {.data = buffer, .capacity = capacity};
    save_world(world, &writer);
    ew_snapshot_seal(buffer, needed);
    if (size) {
        *size = needed;
    }
    return EW_OK;
}

/* ---- Restoring ---- */

typedef struct snapshot_parts {
    bool has_our_plans;
    float rate;
    uint64_t tick;
    uint32_t slot_count;
    ew_reader level, nav, slots, actors;
} snapshot_parts;

static ew_result fail_damaged(ew_error *error, const char *part)
{
    return ew_fail(error, EW_ERROR_FORMAT, "the snapshot is damaged: %s", part);
}

static ew_reader take_bytes(ew_reader *reader, uint64_t size)
{
    if (size > reader->size - reader->offset) {
        reader->failed = true;
        size = 0;
    }
    ew_reader part = {.data = reader->data + reader->offset, .size = (size_t)size};
    reader->offset += part.size;
    return part;
}

static ew_reader take_section(ew_reader *reader) { return take_bytes(reader, read_u32(reader)); }

static bool is_read_whole(const ew_reader *reader) { return !reader->failed && reader->offset == reader->size; }

static ew_result open_snapshot(const uint8_t *data, size_t size, snapshot_parts *parts, ew_error *error)
{
    ew_reader reader = {.data = data, .size = data ? size : 0};
    if (read_u64(&reader) != SNAPSHOT_MAGIC) {
        return ew_fail(error, EW_ERROR_FORMAT, "this is not a snapshot of an Eightway world");
    }
    uint32_t format = read_u32(&reader);
    if (format > EW_SNAPSHOT_FORMAT) {
        return ew_fail(error, EW_ERROR_VERSION, "the snapshot has format %lu, which is newer than this library's %d",
                       (unsigned long)format, EW_SNAPSHOT_FORMAT);
    }
    parts->has_our_plans = read_u32(&reader) == EW_SNAPSHOT_PLANS;
    uint64_t whole = read_u64(&reader);
    if (size < whole || size < EW_SNAPSHOT_HEADER_BYTES + EW_SNAPSHOT_CHECKSUM_BYTES) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot is cut short after %llu bytes", (unsigned long long)size);
    }
    if (format == 0 || whole < EW_SNAPSHOT_HEADER_BYTES + EW_SNAPSHOT_CHECKSUM_BYTES) {
        return fail_damaged(error, "its header makes no sense");
    }
    reader.size = (size_t)whole - EW_SNAPSHOT_CHECKSUM_BYTES;
    ew_reader trailer = {.data = data + reader.size, .size = EW_SNAPSHOT_CHECKSUM_BYTES};
    if (read_u64(&trailer) != snapshot_checksum(data, reader.size)) {
        return fail_damaged(error, "its checksum does not match");
    }
    parts->rate = read_float(&reader);
    parts->tick = read_u64(&reader);
    parts->level = take_section(&reader);
    parts->nav = take_section(&reader);
    parts->slot_count = read_u32(&reader);
    parts->slots = take_bytes(&reader, (uint64_t)parts->slot_count * SNAPSHOT_SLOT_BYTES);
    parts->actors = take_bytes(&reader, reader.size - reader.offset);
    return reader.failed ? fail_damaged(error, "its parts do not fit in it") : EW_OK;
}

/* Sets the generation of a slot under slot_count, and returns whether it holds an actor. */
static bool read_slot(const snapshot_parts *parts, uint32_t index, uint32_t *generation)
{
    ew_reader reader = parts->slots;
    reader.offset = (size_t)index * SNAPSHOT_SLOT_BYTES;
    *generation = read_u32(&reader);
    return read_u8(&reader) != 0;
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

static ew_result check_capacity(const char *field, uint64_t needed, int capacity, ew_error *error)
{
    if (needed <= (uint64_t)capacity) {
        return EW_OK;
    }
    return ew_fail(error, EW_ERROR_FULL, "the snapshot needs a %s of %llu, but this world has %d", field,
                   (unsigned long long)needed, capacity);
}

static ew_result check_saved_actors(const ew_world *world, const snapshot_parts *parts, ew_error *error)
{
    ew_reader reader = parts->actors;
    uint64_t feel_count = 0;
    uint64_t item_count = 0;
    ew_feel feel;
    ew_actor_record record = {.feel = &feel};
    for (uint32_t index = 0; index < parts->slot_count; index++) {
        uint32_t generation = 0;
        if (!read_slot(parts, index, &generation)) {
            continue;
        }
        reader.failed |= generation == 0;
        uint32_t first_user = (uint32_t)read_up_to(&reader, sizeof first_user, index);
        if (first_user == index) {
            ew_read_feel(&reader, parts->rate, &feel);
            feel_count++;
        }
        reader.failed |= !read_slot(parts, first_user, &generation);
        item_count += ew_read_actor(&reader, index, NULL, &record);
        (void)take_section(&reader);
        if (reader.failed || !ew_world_check_record(world, &record, NULL)) {
            return ew_fail(error, EW_ERROR_FORMAT, "the snapshot is damaged: actor %lu cannot be read",
                           (unsigned long)index);
        }
    }
    if (!is_read_whole(&reader)) {
        return fail_damaged(error, "something follows its last actor");
    }
    ew_result result = check_capacity("max_feels", feel_count, world->def.max_feels, error);
    return result != EW_OK ? result : check_capacity("max_goal_items", item_count, world->def.max_goal_items, error);
}

static bool has_searches_for(const ew_world *world, const snapshot_parts *parts)
{
    return world->def.nav && parts->has_our_plans;
}

static ew_result check_saved_world(const ew_world *world, snapshot_parts parts, ew_error *error)
{
    if (parts.rate != world->def.rate) {
        return ew_fail(error, EW_ERROR_FORMAT,
                       "the snapshot was made at %g ticks per second, but this world has a rate of %g",
                       (double)parts.rate, (double)world->def.rate);
    }
    if ((parts.level.size > 0) != (world->def.level != NULL)) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot was made %s a level, unlike this world",
                       parts.level.size > 0 ? "in" : "without");
    }
    if ((parts.nav.size > 0) != (world->def.nav != NULL)) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot was made %s a nav, unlike this world",
                       parts.nav.size > 0 ? "with" : "without");
    }
    ew_result result = check_capacity("max_actors", parts.slot_count, world->def.max_actors, error);
    if (result == EW_OK && world->def.level) {
        result = ew_level_check_saved(world->def.level, &parts.level, error);
    }
    if (result == EW_OK && has_searches_for(world, &parts)) {
        result = ew_nav_check_saved(world->def.nav, &parts.nav, error);
    }
    return result != EW_OK ? result : check_saved_actors(world, &parts, error);
}

static void restore_actors(ew_world *world, const snapshot_parts *parts)
{
    ew_reader reader = parts->actors;
    ew_feel feel;
    ew_actor_record record;
    ew_world_reset(world, parts->tick);
    world->items.end = 0;
    for (uint32_t index = 0; index < parts->slot_count; index++) {
        ew_handle actor = {.index = index};
        if (!read_slot(parts, index, &actor.generation)) {
            ew_world_put_generation(world, index, actor.generation);
            continue;
        }
        uint32_t first_user = read_u32(&reader);
        if (first_user == index) {
            ew_read_feel(&reader, parts->rate, &feel);
        }
        record.feel = first_user == index ? &feel : slot_feel(world, &world->slots[first_user]);
        /* The goal's list is read straight into the place where the world will keep it. */
        ew_read_actor(&reader, index, world->items.storage + world->items.end, &record);
        ew_reader plan = take_section(&reader);
        if (parts->has_our_plans) {
            restore_plan(plan, &record);
        }
        ew_world_put(world, actor, &record);
    }
}

ew_result ew_world_restore(ew_world *world, const void *snapshot, size_t size, ew_error *error)
{
    snapshot_parts parts = {0};
    ew_result result = open_snapshot(snapshot, size, &parts, error);
    if (result == EW_OK) {
        result = check_saved_world(world, parts, error);
    }
    if (result != EW_OK) {
        return result;
    }
    if (world->def.level) {
        ew_level_restore(world->def.level, &parts.level);
    }
    if (has_searches_for(world, &parts)) {
        ew_nav_restore(world->def.nav, &parts.nav);
    }
    restore_actors(world, &parts);
    return EW_OK;
}
