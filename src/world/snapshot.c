/* Saving, hashing and restoring a world, all from one table of its records. A snapshot is read twice,
 * first to check all of it and then to apply it, so that one that is refused leaves the world as it was. */
#include "world/snapshot.h"

#include "base/error.h"
#include "level/changes.h"
#include "path/saved.h"

/* ---- The clock ---- */

static void save_clock(const ew_world *world, ew_writer *writer)
{
    write_float(writer, world->def.rate);
    write_u64(writer, world->tick);
}

static ew_result check_saved_clock(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error)
{
    (void)saved;
    float rate = read_float(&reader);
    (void)read_u64(&reader);
    if (!is_read_whole(&reader)) {
        return ew_snapshot_fail(error, EW_ERROR_FORMAT, "its clock");
    }
    if (rate != world->def.rate) {
        return ew_fail(error, EW_ERROR_FORMAT,
                       "the snapshot was made at %g ticks per second, but this world has a rate of %g", (double)rate,
                       (double)world->def.rate);
    }
    return EW_OK;
}

static void restore_clock(ew_world *world, const ew_saved_world *saved, ew_reader reader)
{
    (void)saved;
    (void)read_float(&reader);
    ew_world_reset(world, read_u64(&reader));
}

/* ---- Units ---- */

static void save_units(const ew_world *world, ew_writer *writer)
{
    if (world->def.pixel_size != 1.0f) {
        write_float(writer, world->def.pixel_size);
    }
}

static ew_result check_saved_units(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error)
{
    (void)saved;
    float pixel_size = reader.size > 0 ? read_float(&reader) : 1.0f;
    if (!is_read_whole(&reader)) {
        return ew_snapshot_fail(error, EW_ERROR_FORMAT, "its units");
    }
    if (pixel_size != world->def.pixel_size) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot was made with a pixel_size of %g, but this world has %g",
                       (double)pixel_size, (double)world->def.pixel_size);
    }
    return EW_OK;
}

/* ---- The level and the nav ---- */

static void save_level(const ew_world *world, ew_writer *writer)
{
    if (world->def.level) {
        ew_level_save(world->def.level, writer);
    }
}

static ew_result check_saved_level(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error)
{
    if (saved->is_patched) {
        bool is_whole = ew_count_saved_changes(reader, saved->records[EW_RECORD_PLACES]) >= 0;
        return is_whole ? EW_OK : ew_snapshot_fail(error, EW_ERROR_FORMAT, "its level");
    }
    if ((reader.size > 0) != (world->def.level != NULL)) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot was made %s a level, unlike this world",
                       reader.size > 0 ? "in" : "without");
    }
    return world->def.level ? ew_level_check_saved(world->def.level, &reader, error) : EW_OK;
}

static void restore_level(ew_world *world, const ew_saved_world *saved, ew_reader reader)
{
    if (world->def.level && !saved->is_patched) {
        ew_level_restore(world->def.level, &reader);
    }
}

static void save_places(const ew_world *world, ew_writer *writer)
{
    if (world->def.level) {
        ew_level_save_places(world->def.level, writer);
    }
}

static void save_nav(const ew_world *world, ew_writer *writer)
{
    if (world->def.nav) {
        ew_nav_save(world->def.nav, writer);
    }
}

static ew_result check_saved_nav(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error)
{
    if (saved->is_patched) {
        return EW_OK;
    }
    if ((reader.size > 0) != (world->def.nav != NULL)) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot was made %s a nav, unlike this world",
                       reader.size > 0 ? "with" : "without");
    }
    return world->def.nav && saved->has_our_plans ? ew_nav_check_saved(world->def.nav, &reader, error) : EW_OK;
}

static void restore_nav(ew_world *world, const ew_saved_world *saved, ew_reader reader)
{
    if (world->def.nav && saved->has_our_plans && !saved->is_patched) {
        ew_nav_restore(world->def.nav, &reader);
    }
}

/* ---- What the next events follow from ---- */

static ew_result check_saved_told(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error)
{
    (void)world;
    (void)saved;
    return reader.size % EW_SAVED_TOLD_BYTES == 0 ? EW_OK : ew_snapshot_fail(error, EW_ERROR_FORMAT, "its events");
}

static void restore_told(ew_world *world, const ew_saved_world *saved, ew_reader reader)
{
    (void)saved;
    ew_restore_told(world, reader);
}

static ew_result check_saved_touches(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error)
{
    (void)saved;
    if (reader.size % EW_SAVED_TOUCH_BYTES != 0) {
        return ew_snapshot_fail(error, EW_ERROR_FORMAT, "its touches");
    }
    size_t count = (world->def.events & EW_EVENTS_OF_TOUCH) ? reader.size / EW_SAVED_TOUCH_BYTES : 0;
    return ew_check_capacity("max_touches", count, world->def.max_touches, error);
}

static void restore_touches(ew_world *world, const ew_saved_world *saved, ew_reader reader)
{
    (void)saved;
    ew_restore_touches(world, reader);
}

/* ---- The whole ---- */

/* They are written, checked and restored in this order. One that a snapshot lacks is given as an empty reader. Only
 * `save` is required. */
typedef struct world_record {
    ew_record_saver *save;
    ew_record_checker *check;
    ew_record_restorer *restore;
    int number;
    bool optional; /* it moves nobody: a version that does not know it may skip it, and the hash does */
} world_record;

static const world_record world_records[EW_WORLD_RECORDS] = {
    {save_clock, check_saved_clock, restore_clock, EW_RECORD_CLOCK, false},
    {save_units, check_saved_units, NULL, EW_RECORD_UNITS, false},
    {save_level, check_saved_level, restore_level, EW_RECORD_LEVEL, false},
    {save_places, NULL, NULL, EW_RECORD_PLACES, true},
    {save_nav, check_saved_nav, restore_nav, EW_RECORD_NAV, false},
    {ew_save_slots, ew_check_saved_slots, ew_restore_slots, EW_RECORD_SLOTS, false},
    {ew_save_actors, ew_check_saved_actors, ew_restore_actors, EW_RECORD_ACTORS, false},
    {ew_save_told, check_saved_told, restore_told, EW_RECORD_TOLD, true},
    {ew_save_touches, check_saved_touches, restore_touches, EW_RECORD_TOUCHES, true},
};

/* Those that came after the actors' are left out when empty, so that earlier versions open what does not use them. */
static bool record_is_needed(const ew_world *world, const world_record *record)
{
    ew_writer measure = {0};
    if (record->number > EW_RECORD_ACTORS) {
        record->save(world, &measure);
    }
    return record->number <= EW_RECORD_ACTORS || measure.size > 0;
}

static void save_records(const ew_world *world, ew_writer *writer)
{
    for (const world_record *record = world_records; record < world_records + EW_WORLD_RECORDS; record++) {
        if (!(record->optional && writer->hashes) && record_is_needed(world, record)) {
            size_t start = begin_record(writer, record->number, record->optional);
            record->save(world, writer);
            end_section(writer, start);
        }
    }
}

uint64_t ew_world_hash(const ew_world *world)
{
    ew_writer writer = {.hashes = true};
    save_records(world, &writer);
    return hash_scramble(hash_add(writer.hash, writer.size));
}

/* Leaves the size and the checksum for ew_snapshot_seal. */
static void save_world(const ew_world *world, ew_writer *writer)
{
    ew_snapshot_begin(writer);
    save_records(world, writer);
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

static ew_result restore_records(ew_world *world, const ew_saved_world *saved, ew_error *error)
{
    const world_record *end = world_records + EW_WORLD_RECORDS;
    for (const world_record *record = world_records; record < end; record++) {
        ew_result result = record->check ? record->check(world, saved, saved->records[record->number], error) : EW_OK;
        if (result != EW_OK) {
            return result;
        }
    }
    for (const world_record *record = world_records; record < end; record++) {
        if (record->restore) {
            record->restore(world, saved, saved->records[record->number]);
        }
    }
    return EW_OK;
}

ew_result ew_world_restore(ew_world *world, const void *snapshot, size_t size, ew_error *error)
{
    ew_saved_world saved = {0};
    ew_result result = ew_snapshot_open(snapshot, size, &saved, error);
    return result == EW_OK ? restore_records(world, &saved, error) : result;
}

/* Brings the level and the plans into line with actors from another level. Returns how many changes it drops. */
static int adopt_patched_level(ew_world *world, const ew_saved_world *saved)
{
    ew_reader changes = saved->records[EW_RECORD_LEVEL];
    ew_reader places = saved->records[EW_RECORD_PLACES];
    int made = world->def.level ? ew_level_restore_patched(world->def.level, changes, places) : 0;
    ew_world_set_level(world, world->def.level, world->def.nav, NULL);
    return ew_count_saved_changes(changes, places) - made;
}

ew_result ew_world_restore_patched(ew_world *world, const void *snapshot, size_t size, int *dropped, ew_error *error)
{
    ew_saved_world saved = {0};
    ew_result result = ew_snapshot_open(snapshot, size, &saved, error);
    if (result != EW_OK) {
        return result;
    }
    saved.is_patched = !ew_level_was_saved_here(world->def.level, saved.records[EW_RECORD_LEVEL]);
    result = restore_records(world, &saved, error);
    if (result == EW_OK) {
        int count = saved.is_patched ? adopt_patched_level(world, &saved) : 0;
        if (dropped) {
            *dropped = count;
        }
    }
    return result;
}
