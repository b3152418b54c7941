/* Editing a level, and keeping track of how it differs from when it was created. */
#include "level/changes.h"

#include "base/error.h"
#include "base/memory.h"
#include "level/parts.h"
#include "level/slots.h"

ew_tile ew_tile_in_slot(const ew_level *level, uint32_t slot)
{
    size_t cells = level_cell_count(level);
    if (slot >= first_link_slot(level)) {
        return (ew_tile){.mask = level->links[slot - first_link_slot(level)].mask};
    }
    return slot < cells ? level->tiles[slot] : (ew_tile){.mask = level->shapes[slot - cells].mask};
}

/* ---- The set of slots that differ ---- */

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

/* It climbs until a word has a later bit, then follows that down. */
uint32_t ew_next_changed_slot(const ew_changes *changes, uint32_t slot)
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
    return EW_NO_SLOT;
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

void ew_edit_slot(ew_level *level, uint32_t slot, ew_tile tile)
{
    ew_changes *changes = &level->changes;
    ew_tile before = ew_tile_in_slot(level, slot);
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
    ew_edit_slot(level, level_cell_number(level, cell), tile);
    return EW_OK;
}

ew_result ew_level_set_shape_mask(ew_level *level, int index, ew_mask mask, ew_error *error)
{
    if (!ew_level_shape(level, index)) {
        return ew_fail(error, EW_ERROR_INVALID, "index is %d, but the level has %d shapes", index,
                       level->info.shape_count);
    }
    ew_edit_slot(level, (uint32_t)level_cell_count(level) + (uint32_t)index, (ew_tile){.mask = mask});
    return EW_OK;
}

ew_result ew_level_set_link_mask(ew_level *level, int index, ew_mask mask, ew_error *error)
{
    if (!ew_level_link(level, index)) {
        return ew_fail(error, EW_ERROR_INVALID, "index is %d, but the level has %d links", index,
                       level->info.link_count);
    }
    ew_edit_slot(level, (uint32_t)first_link_slot(level) + (uint32_t)index, (ew_tile){.mask = mask});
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
