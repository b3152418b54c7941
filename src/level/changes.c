/* Editing a level, and saving and restoring the edits.
 *
 * Stored form: the level's hash (u64), a count (u32), then for each slot that differs, in rising order,
 * its number (u32), mask, terrain and edges (u8 each). A shape or a link has only a mask, so the other two are 0. */
#include "level/changes.h"

#include "base/error.h"
#include "base/memory.h"
#include "level/parts.h"

#define NO_CHANGED_SLOT UINT32_MAX

enum { SAVED_CHANGE_BYTES = 7 };

typedef struct level_change {
    uint32_t slot;
    ew_tile tile;
} level_change;

static uint32_t packed_tile(ew_tile tile)
{
    return tile.mask | (uint32_t)tile.terrain << 8 | (uint32_t)tile.edges << 16;
}

static size_t first_link_slot(const ew_level *level)
{
    return level_cell_count(level) + (size_t)level->info.shape_count;
}

static size_t level_slot_count(const ew_level *level)
{
    return first_link_slot(level) + (size_t)level->info.link_count;
}

static ew_tile tile_in_slot(const ew_level *level, uint32_t slot)
{
    size_t cells = level_cell_count(level);
    if (slot >= first_link_slot(level)) {
        return (ew_tile){.mask = level->links[slot - first_link_slot(level)].mask};
    }
    return slot < cells ? level->tiles[slot] : (ew_tile){.mask = level->shapes[slot - cells].mask};
}

/* ---- The set of slots that differ ---- */

static bool slot_differs(const ew_changes *changes, uint32_t slot)
{
    return (changes->tiers[0][slot >> 6] >> (slot & 63)) & 1U;
}

static void flip_changed_slot(ew_changes *changes, uint32_t slot)
{
    for (int tier = 0; tier < EW_CHANGE_TIERS; tier++, slot >>= 6) {
        uint64_t *word = &changes->tiers[tier][slot >> 6];
        bool was_empty = *word == 0;
        *word ^= (uint64_t)1 << (slot & 63);
        if (!was_empty && *word != 0) {
            return;
        }
    }
}

/* The first slot that differs, from `slot` on. It climbs until a word has a later bit, then follows that down. */
static uint32_t next_changed_slot(const ew_changes *changes, uint32_t slot)
{
    for (int tier = 0; tier < EW_CHANGE_TIERS; tier++) {
        uint64_t later = changes->tiers[tier][slot >> 6] >> (slot & 63);
        if (later != 0) {
            slot += (uint32_t)level_lowest_bit(later);
            while (tier-- > 0) {
                slot = (slot << 6) + (uint32_t)level_lowest_bit(changes->tiers[tier][slot]);
            }
            return slot;
        }
        slot = (slot >> 6) + 1;
    }
    return NO_CHANGED_SLOT;
}

/* ---- Setting up ---- */

static uint64_t hash_level_point(uint64_t hash, ew_vec2 point)
{
    return hash_add(hash, (uint64_t)float_bits(point.x) << 32 | float_bits(point.y));
}

static uint64_t hash_whole_level(const ew_level *level)
{
    const ew_level_info *info = &level->info;
    uint64_t hash = hash_add(0, (uint64_t)info->columns << 32 | (uint64_t)info->rows);
    hash = hash_level_point(hash, info->tile_size);
    hash = hash_level_point(hash, v2(info->bounds.left, info->bounds.top));
    hash = hash_level_point(hash, v2(info->bounds.right, info->bounds.bottom));
    /* A sum, so that the processor can hash many tiles at once. */
    uint64_t sum = 0;
    for (size_t i = 0; i < level_cell_count(level); i++) {
        uint32_t packed = packed_tile(level->tiles[i]);
        sum += packed != 0 ? hash_scramble((uint64_t)i << 32 | packed) : 0;
    }
    hash = hash_add(hash, sum);
    for (int i = 0; i < info->shape_count; i++) {
        const ew_shape *shape = &level->shapes[i];
        hash = hash_add(hash, (uint64_t)shape->point_count << 16 | (uint64_t)shape->one_way << 8 | shape->mask);
        for (int point = 0; point < shape->point_count; point++) {
            hash = hash_level_point(hash, shape->points[point]);
        }
    }
    for (int i = 0; i < info->link_count; i++) {
        const ew_link *link = &level->links[i];
        hash =
            hash_add(hash, (uint64_t)level_cell_number(level, link->from) << 32 | level_cell_number(level, link->to));
        hash = hash_add(hash, (uint64_t)float_bits(link->time) << 32 | (uint64_t)link->both_ways << 8 | link->mask);
    }
    return hash_scramble(info->pixel_size == 1.0f ? hash : hash_add(hash, float_bits(info->pixel_size)));
}

bool ew_level_track_changes(ew_level *level)
{
    ew_changes *changes = &level->changes;
    size_t starts[EW_CHANGE_TIERS + 1] = {0};
    size_t bits = level_slot_count(level);
    for (int tier = 0; tier < EW_CHANGE_TIERS; tier++) {
        /* With room for the bit after the last, where a search may begin. */
        bits = bits / 64 + 1;
        starts[tier + 1] = starts[tier] + bits;
    }
    changes->tiers[0] = ew_allocate(&level->allocator, starts[EW_CHANGE_TIERS], sizeof(uint64_t));
    changes->originals = ew_allocate(&level->allocator, level_slot_count(level), sizeof *changes->originals);
    if (!changes->tiers[0] || !changes->originals) {
        return false;
    }
    for (int tier = 1; tier < EW_CHANGE_TIERS; tier++) {
        changes->tiers[tier] = changes->tiers[0] + starts[tier];
    }
    changes->base_hash = hash_whole_level(level);
    return true;
}

/* ---- Editing ---- */

static void put_level_tile(ew_level *level, int column, int row, ew_tile tile)
{
    uint64_t *word = &level->walled[(size_t)row * level->words_per_row + (size_t)(column >> 6)];
    uint64_t bit = (uint64_t)1 << (column & 63);
    *word = tile.mask != 0 ? *word | bit : *word & ~bit;
    level->tiles[(size_t)row * (size_t)level->info.columns + (size_t)column] = tile;
    level->has_terrain |= tile.terrain != 0;
}

static void record_edit(ew_level *level, ew_rect area)
{
    level->changes.edit_areas[level->changes.edit_count++ % EW_REMEMBERED_EDITS] = area;
}

static void put_in_slot(ew_level *level, uint32_t slot, ew_tile tile)
{
    const ew_level_info *info = &level->info;
    size_t cells = level_cell_count(level);
    if (slot >= first_link_slot(level)) {
        ew_link *link = &level->links[slot - first_link_slot(level)];
        link->mask = tile.mask;
        record_edit(level, level_cell_area(level, link->from));
        record_edit(level, level_cell_area(level, link->to));
    } else if (slot >= cells) {
        level->shapes[slot - cells].mask = tile.mask;
        record_edit(level, level->index.boxes[slot - cells]);
    } else {
        int column = (int)slot % info->columns;
        int row = (int)slot / info->columns;
        put_level_tile(level, column, row, tile);
        record_edit(level, level_cell_area(level, (ew_cell){info->first_cell.x + column, info->first_cell.y + row}));
    }
}

static uint64_t hash_of_slot(uint32_t slot, ew_tile tile)
{
    return hash_scramble(((uint64_t)slot << 32 | packed_tile(tile)) + EW_GOLDEN_STEP);
}

static void edit_slot(ew_level *level, uint32_t slot, ew_tile tile)
{
    ew_changes *changes = &level->changes;
    ew_tile before = tile_in_slot(level, slot);
    if (packed_tile(before) == packed_tile(tile)) {
        return;
    }
    if (!slot_differs(changes, slot)) {
        changes->originals[slot] = before;
        changes->count++;
        flip_changed_slot(changes, slot);
    } else if (packed_tile(changes->originals[slot]) == packed_tile(tile)) {
        changes->count--;
        flip_changed_slot(changes, slot);
    }
    changes->revision ^= hash_of_slot(slot, before) ^ hash_of_slot(slot, tile);
    put_in_slot(level, slot, tile);
}

ew_result ew_level_set_tile(ew_level *level, ew_cell cell, ew_tile tile, ew_error *error)
{
    const ew_level_info *info = &level->info;
    if (!level_has_cell(level, cell)) {
        return ew_fail(error, EW_ERROR_INVALID, "cell (%ld,%ld) is outside the grid of %d by %d cells from (%ld,%ld)",
                       (long)cell.x, (long)cell.y, info->columns, info->rows, (long)info->first_cell.x,
                       (long)info->first_cell.y);
    }
    if (!ew_check_tile(error, "tile", tile)) {
        return EW_ERROR_INVALID;
    }
    edit_slot(level, level_cell_number(level, cell), tile);
    return EW_OK;
}

ew_result ew_level_set_shape_mask(ew_level *level, int index, ew_mask mask, ew_error *error)
{
    if (!ew_level_shape(level, index)) {
        return ew_fail(error, EW_ERROR_INVALID, "index is %d, but the level has %d shapes", index,
                       level->info.shape_count);
    }
    edit_slot(level, (uint32_t)level_cell_count(level) + (uint32_t)index, (ew_tile){.mask = mask});
    return EW_OK;
}

ew_result ew_level_set_link_mask(ew_level *level, int index, ew_mask mask, ew_error *error)
{
    if (!ew_level_link(level, index)) {
        return ew_fail(error, EW_ERROR_INVALID, "index is %d, but the level has %d links", index,
                       level->info.link_count);
    }
    edit_slot(level, (uint32_t)first_link_slot(level) + (uint32_t)index, (ew_tile){.mask = mask});
    return EW_OK;
}

uint64_t ew_level_revision(const ew_level *level) { return level->changes.revision; }

uint64_t ew_level_edit_count(const ew_level *level) { return level->changes.edit_count; }

bool ew_level_edit_area(const ew_level *level, uint64_t edit, ew_rect *area)
{
    uint64_t count = level->changes.edit_count;
    if (edit >= count || count - edit > EW_REMEMBERED_EDITS) {
        return false;
    }
    *area = level->changes.edit_areas[edit % EW_REMEMBERED_EDITS];
    return true;
}

/* ---- Saving ---- */

void ew_level_save(const ew_level *level, ew_writer *writer)
{
    const ew_changes *changes = &level->changes;
    write_u64(writer, changes->base_hash);
    write_u32(writer, changes->count);
    for (uint32_t slot = next_changed_slot(changes, 0); slot != NO_CHANGED_SLOT;
         slot = next_changed_slot(changes, slot + 1)) {
        ew_tile tile = tile_in_slot(level, slot);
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
    for (uint32_t slot = next_changed_slot(changes, first); slot < end; slot = next_changed_slot(changes, slot + 1)) {
        edit_slot(level, slot, changes->originals[slot]);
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
        edit_slot(level, change.slot, change.tile);
        done = change.slot + 1;
    }
    revert_slots(level, done, NO_CHANGED_SLOT);
}
