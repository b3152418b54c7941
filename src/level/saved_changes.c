/* Saving and restoring a level's edits.
 *
 * Stored form: the level's hash (u64), a count (u32), then for each slot that differs, in rising order,
 * its number (u32), mask, terrain and edges (u8 each). */
#include "base/error.h"
#include "level/changes.h"
#include "level/parts.h"
#include "level/slots.h"

enum { SAVED_CHANGES_HEAD_BYTES = 12, SAVED_CHANGE_BYTES = 7, SAVED_LAYOUT_BYTES = 20, SAVED_FINGERPRINT_BYTES = 4 };

typedef struct level_change {
    uint32_t slot;
    ew_tile tile;
} level_change;

/* ---- On the same level ---- */

void ew_level_save(const ew_level *level, ew_writer *writer)
{
    const ew_changes *changes = &level->changes;
    write_u64(writer, changes->base_hash);
    write_u32(writer, changes->count);
    for (uint32_t slot = ew_next_changed_slot(changes, 0); slot != EW_NO_SLOT;
         slot = ew_next_changed_slot(changes, slot + 1)) {
        ew_tile tile = ew_tile_in_slot(level, slot);
        write_u32(writer, slot);
        write_u8(writer, tile.mask);
        write_u8(writer, tile.terrain);
        write_u8(writer, tile.edges);
    }
}

static level_change read_level_change(ew_reader *reader)
{
    level_change change;
    change.slot = read_u32(reader);
    change.tile.mask = read_u8(reader);
    change.tile.terrain = read_u8(reader);
    change.tile.edges = read_u8(reader);
    return change;
}

static bool level_can_take(const ew_level *level, level_change change)
{
    if (change.slot < level_cell_count(level)) {
        return tile_is_valid(change.tile);
    }
    return change.slot < level_slot_count(level) && change.tile.terrain == 0 && change.tile.edges == 0;
}

ew_result ew_level_check_saved(const ew_level *level, ew_reader *reader, ew_error *error)
{
    uint64_t base_hash = read_u64(reader);
    uint32_t count = read_u32(reader);
    if (!reader->failed && base_hash != level->changes.base_hash) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot was made in a different level");
    }
    if (reader->failed || count > (reader->size - reader->offset) / SAVED_CHANGE_BYTES) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot ends in the middle of the level's changes");
    }
    uint32_t first_allowed = 0;
    for (uint32_t i = 0; i < count; i++) {
        level_change change = read_level_change(reader);
        if (change.slot < first_allowed || !level_can_take(level, change)) {
            return ew_fail(error, EW_ERROR_FORMAT, "the snapshot's change %lu to the level is damaged",
                           (unsigned long)i);
        }
        first_allowed = change.slot + 1;
    }
    return EW_OK;
}

/* Undoes the changes from slot `first` to just before `end`. */
static void revert_slots(ew_level *level, uint32_t first, uint32_t end)
{
    const ew_changes *changes = &level->changes;
    for (uint32_t slot = ew_next_changed_slot(changes, first); slot < end;
         slot = ew_next_changed_slot(changes, slot + 1)) {
        ew_edit_slot(level, slot, changes->originals[slot]);
    }
}

/* Only slots that differ from the snapshot are edited, so the caches above keep all else that they know. */
void ew_level_restore(ew_level *level, ew_reader *reader)
{
    (void)read_u64(reader);
    uint32_t done = 0;
    for (uint32_t left = read_u32(reader); left > 0; left--) {
        level_change change = read_level_change(reader);
        revert_slots(level, done, change.slot);
        ew_edit_slot(level, change.slot, change.tile);
        done = change.slot + 1;
    }
    revert_slots(level, done, EW_NO_SLOT);
}

/* ---- On a patched level ---- */

static uint64_t fold_point(uint64_t hash, float x, float y)
{
    return hash_add(hash, (uint64_t)float_bits(x) << 32 | float_bits(y));
}

/* A hash of what a slot was when the level was created, by which it is known again in a patched level. */
static uint32_t slot_fingerprint(const ew_level *level, uint32_t slot)
{
    const ew_changes *changes = &level->changes;
    uint64_t hash = packed_tile(slot_differs(changes, slot) ? changes->originals[slot] : ew_tile_in_slot(level, slot));
    if (slot >= first_link_slot(level)) {
        const ew_link *link = &level->links[slot - first_link_slot(level)];
        hash = fold_point(fold_point(hash, (float)link->from.x, (float)link->from.y), (float)link->to.x,
                          (float)link->to.y);
    } else if (slot >= level_cell_count(level)) {
        const ew_shape *shape = &level->shapes[slot - level_cell_count(level)];
        for (int i = 0; i < shape->point_count; i++) {
            hash = fold_point(hash, shape->points[i].x, shape->points[i].y);
        }
    } else {
        hash = fold_point(hash, level->info.tile_size.x, level->info.tile_size.y);
    }
    return (uint32_t)hash_scramble(hash);
}

void ew_level_save_places(const ew_level *level, ew_writer *writer)
{
    const ew_changes *changes = &level->changes;
    if (changes->count == 0) {
        return;
    }
    write_u32(writer, (uint32_t)level->info.columns);
    write_u32(writer, (uint32_t)level->info.first_cell.x);
    write_u32(writer, (uint32_t)level->info.first_cell.y);
    write_u32(writer, (uint32_t)level_cell_count(level));
    write_u32(writer, (uint32_t)first_link_slot(level));
    for (uint32_t slot = ew_next_changed_slot(changes, 0); slot != EW_NO_SLOT;
         slot = ew_next_changed_slot(changes, slot + 1)) {
        write_u32(writer, slot_fingerprint(level, slot));
    }
}

bool ew_level_was_saved_here(const ew_level *level, ew_reader saved)
{
    return level ? read_u64(&saved) == level->changes.base_hash && !saved.failed : saved.size == 0;
}

int ew_count_saved_changes(ew_reader saved, ew_reader places)
{
    if (saved.size == 0) {
        return 0;
    }
    (void)read_u64(&saved);
    uint64_t count = read_u32(&saved);
    bool is_whole = saved.size == SAVED_CHANGES_HEAD_BYTES + count * SAVED_CHANGE_BYTES &&
                    (places.size == 0 || places.size == SAVED_LAYOUT_BYTES + count * SAVED_FINGERPRINT_BYTES);
    return is_whole ? (int)count : -1;
}

/* How the slots were numbered in the level that was saved. */
typedef struct saved_layout {
    uint32_t columns, first_column, first_row, first_shape, first_link;
} saved_layout;

/* The slot from `first` to before `end` that has a fingerprint: the one at the same place, if that has. */
static uint32_t find_fingerprint(const ew_level *level, size_t first, size_t end, uint32_t place, uint32_t fingerprint)
{
    for (size_t i = 0; i < end - first; i++) {
        uint32_t slot = (uint32_t)(first + (place + i) % (end - first));
        if (slot_fingerprint(level, slot) == fingerprint) {
            return slot;
        }
    }
    return EW_NO_SLOT;
}

/* A cell keeps its column and row, while a shape or a link may have another index. */
static uint32_t find_saved_slot(const ew_level *level, const saved_layout *saved, uint32_t slot, uint32_t fingerprint)
{
    if (slot >= saved->first_link) {
        return find_fingerprint(level, first_link_slot(level), level_slot_count(level), slot - saved->first_link,
                                fingerprint);
    }
    if (slot >= saved->first_shape) {
        return find_fingerprint(level, level_cell_count(level), first_link_slot(level), slot - saved->first_shape,
                                fingerprint);
    }
    if (saved->columns == 0) {
        return EW_NO_SLOT;
    }
    ew_cell cell = {(int32_t)(saved->first_column + slot % saved->columns),
                    (int32_t)(saved->first_row + slot / saved->columns)};
    uint32_t here = level_has_cell(level, cell) ? level_cell_number(level, cell) : EW_NO_SLOT;
    return here != EW_NO_SLOT && slot_fingerprint(level, here) == fingerprint ? here : EW_NO_SLOT;
}

int ew_level_restore_patched(ew_level *level, ew_reader saved, ew_reader places)
{
    int count = places.size > 0 ? ew_count_saved_changes(saved, places) : 0;
    saved_layout layout;
    layout.columns = read_u32(&places);
    layout.first_column = read_u32(&places);
    layout.first_row = read_u32(&places);
    layout.first_shape = read_u32(&places);
    layout.first_link = read_u32(&places);
    saved.offset = SAVED_CHANGES_HEAD_BYTES;
    revert_slots(level, 0, EW_NO_SLOT);
    int made = 0;
    for (int i = 0; i < count; i++) {
        level_change change = read_level_change(&saved);
        change.slot = find_saved_slot(level, &layout, change.slot, read_u32(&places));
        if (level_can_take(level, change)) {
            ew_edit_slot(level, change.slot, change.tile);
            made++;
        }
    }
    return made;
}
