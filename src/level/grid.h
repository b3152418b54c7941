/* The inside of a level, for the layers above that read it in their inner loops. Only src/level writes to it. */
#ifndef EW_LEVEL_GRID_H
#define EW_LEVEL_GRID_H

#include "base/maths.h"
#include "eightway/level.h"

/* How far round an area a wall may still matter, in skins: more than the smallest box and any rounding. */
#define EW_NEAR_SKINS 8.0f

/* Columns and rows counted from 0, both ends included. It is empty if an end comes before its start. */
typedef struct ew_span {
    int left, top, right, bottom;
} ew_span;

/* Turns the left, top, right and bottom of an area into those of a span, all four at once. */
typedef struct ew_span_scale {
    float origin[4], tiles_per_px[4], most[4];
} ew_span_scale;

/* Square buckets over the shapes. Each lists, in order, the shapes whose bounding boxes reach it. */
typedef struct ew_shape_index {
    ew_rect extent;    /* px: of all the shapes */
    float bucket_size; /* a power of two pixels */
    float buckets_per_px;
    int columns, rows;
    ew_rect *boxes;    /* by shape */
    uint32_t *starts;  /* by bucket and one more: where its list begins in `entries` */
    uint32_t *entries; /* shape numbers */
} ew_shape_index;

/* Finds the links that start in a cell. Link n has two mouths: 2n at `from`, and 2n + 1 at `to` if it goes both ways.
 */
typedef struct ew_link_index {
    uint64_t *cells; /* a bit for each tile that has a mouth, on or off, laid out as the level's `walled` */
    int32_t *heads;  /* by the tile's number modulo the count of links: 1 + the first mouth, or 0 */
    int32_t *nexts;  /* by mouth: the same for the next */
} ew_link_index;

enum {
    EW_CHANGE_TIERS = 5,       /* 64^5 bits cover every cell and shape of the largest level */
    EW_REMEMBERED_EDITS = 1024 /* a cache that falls further behind than this starts afresh */
};

/* How a level differs from when it was created. A slot is a cell, a shape or a link, in that order. */
typedef struct ew_changes {
    uint64_t *tiers[EW_CHANGE_TIERS]; /* a bit for each slot that differs, then for each word of those, and so on */
    ew_tile *originals;               /* by slot; set only for those that differ */
    uint32_t count;
    uint64_t revision, base_hash, edit_count;
    ew_rect edit_areas[EW_REMEMBERED_EDITS];
} ew_changes;

struct ew_level {
    ew_level_info info;
    float skin; /* px: an overlap no deeper than this is only a touch. It covers the rounding of positions */
    ew_vec2 tiles_per_px;
    ew_span_scale span_scale;
    bool has_terrain; /* false if every cell has always been terrain 0 */
    ew_tile *tiles;   /* row by row */
    uint64_t *walled; /* a bit for each tile that has a mask, lowest bit first; each row starts a new word */
    size_t words_per_row;
    ew_shape *shapes;
    ew_shape_index index;
    ew_link *links;
    ew_link_index link_index; /* all null if there are no links */
    ew_allocator allocator;
    ew_changes changes;
};

/* Whether nothing is in the way but the bounds. */
static inline bool level_is_only_bounds(const ew_level *level)
{
    return level->info.columns == 0 && level->info.shape_count == 0;
}

/* So many pixels in the level's units. */
static inline float level_px(const ew_level *level, float pixels) { return pixels * level->info.pixel_size; }

/* ---- Tiles ---- */

static inline size_t level_cell_count(const ew_level *level)
{
    return (size_t)level->info.columns * (size_t)level->info.rows;
}

/* The column and row of a point, counted from the grid's first. They may be outside the grid. */
static inline int level_column_at(const ew_level *level, float x)
{
    return floor_to_int(x / level->info.tile_size.x) - level->info.first_cell.x;
}

static inline int level_row_at(const ew_level *level, float y)
{
    return floor_to_int(y / level->info.tile_size.y) - level->info.first_cell.y;
}

static inline bool level_has_tile(const ew_level *level, int column, int row)
{
    return (unsigned)column < (unsigned)level->info.columns && (unsigned)row < (unsigned)level->info.rows;
}

static inline bool level_has_cell(const ew_level *level, ew_cell cell)
{
    ew_cell first = level->info.first_cell;
    return cell.x >= first.x && cell.x < first.x + level->info.columns && cell.y >= first.y &&
           cell.y < first.y + level->info.rows;
}

/* Where a cell of the grid is in `tiles`. */
static inline uint32_t level_cell_number(const ew_level *level, ew_cell cell)
{
    const ew_level_info *info = &level->info;
    return (uint32_t)((cell.y - info->first_cell.y) * info->columns + (cell.x - info->first_cell.x));
}

static inline ew_rect level_cell_area(const ew_level *level, ew_cell cell)
{
    ew_vec2 size = level->info.tile_size;
    float x = (float)cell.x;
    float y = (float)cell.y;
    return (ew_rect){x * size.x, y * size.y, (x + 1.0f) * size.x, (y + 1.0f) * size.y};
}

/* The column and row must be in the grid. */
static inline ew_tile level_tile(const ew_level *level, int column, int row)
{
    return level->tiles[(size_t)row * (size_t)level->info.columns + (size_t)column];
}

/* Whether the whole of a tile is wall to that mask. */
static inline bool tile_is_solid(ew_tile tile, ew_mask mask) { return (tile.mask & mask) != 0 && tile.edges == 0; }

static inline int level_terrain_at(const ew_level *level, ew_vec2 point)
{
    if (!level->has_terrain) {
        return 0;
    }
    int column = level_column_at(level, point.x);
    int row = level_row_at(level, point.y);
    return level_has_tile(level, column, row) ? level_tile(level, column, row).terrain : 0;
}

/* The tiles that an area reaches. */
static inline ew_span level_tiles_under(const ew_level *level, ew_rect area)
{
    return (ew_span){max_i(level_column_at(level, area.left), 0), max_i(level_row_at(level, area.top), 0),
                     min_i(level_column_at(level, area.right), level->info.columns - 1),
                     min_i(level_row_at(level, area.bottom), level->info.rows - 1)};
}

/* The same but quicker, for an area that has been grown by EW_NEAR_SKINS: that covers its rougher rounding. */
static inline ew_span level_tiles_near(const ew_level *level, ew_rect area)
{
    const ew_span_scale *scale = &level->span_scale;
    const float sides[4] = {area.left, area.top, area.right, area.bottom};
    int lines[4];
    for (int i = 0; i < 4; i++) {
        lines[i] = (int)clamp_f((sides[i] - scale->origin[i]) * scale->tiles_per_px[i], 0.0f, scale->most[i]);
    }
    return (ew_span){lines[0], lines[1], lines[2], lines[3]};
}

/* A map is laid out as `walled`. These are the bits of one word of its rows that are within a span's columns. */
static inline uint64_t span_word_mask(ew_span span, int word)
{
    uint64_t from_left = word == span.left >> 6 ? UINT64_MAX << (span.left & 63) : UINT64_MAX;
    return word == span.right >> 6 ? from_left & UINT64_MAX >> (63 - (span.right & 63)) : from_left;
}

static inline uint64_t level_walled_bits(const ew_level *level, ew_span span, int row, int word)
{
    return level->walled[(size_t)row * level->words_per_row + (size_t)word] & span_word_mask(span, word);
}

static inline bool level_span_has_bits(const ew_level *level, const uint64_t *map, ew_span span)
{
    if (span.left > span.right || span.top > span.bottom) {
        return false;
    }
    size_t stride = level->words_per_row;
    size_t last_row = (size_t)span.bottom * stride;
    uint64_t mask = UINT64_MAX << (span.left & 63);
    for (const uint64_t *words = map + (span.left >> 6), *last = map + (span.right >> 6);; words++) {
        mask &= words == last ? UINT64_MAX >> (63 - (span.right & 63)) : UINT64_MAX;
        uint64_t bits = 0;
        for (size_t row = (size_t)span.top * stride; row <= last_row; row += stride) {
            bits |= words[row];
        }
        if (words == last || (bits & mask) != 0) {
            return (bits & mask) != 0;
        }
        mask = UINT64_MAX;
    }
}

/* Whether any tile of a span has a mask. */
static inline bool level_span_is_walled(const ew_level *level, ew_span span)
{
    return level_span_has_bits(level, level->walled, span);
}

/* The number of the lowest bit that is set. There must be one. */
static inline int level_lowest_bit(uint64_t bits)
{
#if defined(__GNUC__)
    return __builtin_ctzll(bits);
#else
    int bit = 0;
    for (; (bits & 1U) == 0; bits >>= 1) {
        bit++;
    }
    return bit;
#endif
}

/* ---- Areas ---- */

/* Touching counts. */
static inline bool areas_meet(ew_rect a, ew_rect b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline ew_rect area_grown(ew_rect area, float by)
{
    return (ew_rect){area.left - by, area.top - by, area.right + by, area.bottom + by};
}

static inline ew_vec2 nearest_in_area(ew_rect area, ew_vec2 point)
{
    return v2(clamp_f(point.x, area.left, area.right), clamp_f(point.y, area.top, area.bottom));
}

static inline ew_rect areas_joined(ew_rect a, ew_rect b)
{
    return (ew_rect){min_f(a.left, b.left), min_f(a.top, b.top), max_f(a.right, b.right), max_f(a.bottom, b.bottom)};
}

/* Whether an area is inside the level's bounds, and touches none. */
static inline bool level_encloses(const ew_level *level, ew_rect area)
{
    ew_rect bounds = level->info.bounds;
    return area.left > bounds.left && area.right < bounds.right && area.top > bounds.top && area.bottom < bounds.bottom;
}

/* The area that a box of that size covers on its way. */
static inline ew_rect area_swept(ew_vec2 from, ew_vec2 to, ew_vec2 size)
{
    ew_vec2 half = v2_scale(size, 0.5f);
    return (ew_rect){min_f(from.x, to.x) - half.x, min_f(from.y, to.y) - half.y, max_f(from.x, to.x) + half.x,
                     max_f(from.y, to.y) + half.y};
}

/* ---- Shapes ---- */

/* A walk over the shapes whose bounding boxes meet an area. Each comes once, whatever its mask:
 *     ew_shape_search search = ew_level_search_shapes(level, area);
 *     for (int shape; (shape = ew_level_next_shape(&search)) >= 0;) { ... level->shapes[shape] ... } */
typedef struct ew_shape_search {
    const ew_shape_index *index;
    ew_rect area;
    ew_span buckets;
    int column, row;
    uint32_t entry, end;
} ew_shape_search;

ew_shape_search ew_level_search_shapes(const ew_level *level, ew_rect area);

/* The number of the next shape, or -1 after the last. */
int ew_level_next_shape(ew_shape_search *search);

/* Whether a search would find a shape that has a mask. */
bool ew_level_has_shapes_in(const ew_level *level, ew_rect area);

/* ---- Open space ---- */

/* True only if no wall of any mask, one-way edge or bound touches the area, so that any move within it is free.
 * False means that one may: ask with a cast. */
static inline bool level_area_is_free(const ew_level *level, ew_rect area)
{
    ew_rect near_area = area_grown(area, EW_NEAR_SKINS * level->skin);
    return level_encloses(level, near_area) && !level_span_is_walled(level, level_tiles_near(level, near_area)) &&
           (level->info.shape_count == 0 || !ew_level_has_shapes_in(level, near_area));
}

/* The `fraction` of a box cast, without the work of finding the rest of its hit. A box of no size stops a hair short of
 * where a ray would. The level may be null. */
float ew_level_free_share(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_vec2 size, ew_mask mask);

/* An area of centres round `centre`, edges included, in which a box of that size is free as above, the terrain is
 * the same and no link starts. If even `centre` is not such a place, its left is more than its right. */
ew_rect ew_level_room(const ew_level *level, ew_vec2 centre, ew_vec2 size);

#endif
