/* Finding the shapes near an area, through a grid of buckets. */
#include "base/memory.h"
#include "level/parts.h"

/* Buckets grow until there are no more buckets, and no more entries, than these allow. Memory is then in
 * proportion to the number of shapes, however large they are or far apart. */
enum { SPARE_BUCKETS = 1 << 16, BUCKETS_PER_SHAPE = 2, SPARE_ENTRIES = 1 << 18, ENTRIES_PER_SHAPE = 8 };

static ew_rect box_round_shape(const ew_shape *shape)
{
    ew_rect box = {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
    for (int i = 0; i < shape->point_count; i++) {
        ew_vec2 point = shape->points[i];
        box = areas_joined(box, (ew_rect){point.x, point.y, point.x, point.y});
    }
    return box;
}

static int bucket_column(const ew_shape_index *index, float x)
{
    return (int)clamp_f((x - index->extent.left) * index->buckets_per_px, 0.0f, (float)(index->columns - 1));
}

static int bucket_row(const ew_shape_index *index, float y)
{
    return (int)clamp_f((y - index->extent.top) * index->buckets_per_px, 0.0f, (float)(index->rows - 1));
}

static ew_span buckets_under(const ew_shape_index *index, ew_rect area)
{
    return (ew_span){bucket_column(index, area.left), bucket_row(index, area.top), bucket_column(index, area.right),
                     bucket_row(index, area.bottom)};
}

static size_t bucket_number(const ew_shape_index *index, int column, int row)
{
    return (size_t)row * (size_t)index->columns + (size_t)column;
}

/* Takes a size of bucket. Returns how many entries it needs, or 0 if it is too small. */
static size_t try_bucket_size(ew_shape_index *index, int shape_count, float size)
{
    index->bucket_size = size;
    index->buckets_per_px = 1.0f / size;
    index->columns = (int)((index->extent.right - index->extent.left) / size) + 1;
    index->rows = (int)((index->extent.bottom - index->extent.top) / size) + 1;
    if ((int64_t)index->columns * index->rows > SPARE_BUCKETS + (int64_t)BUCKETS_PER_SHAPE * shape_count) {
        return 0;
    }
    int64_t entries = 0;
    for (int i = 0; i < shape_count; i++) {
        ew_span span = buckets_under(index, index->boxes[i]);
        entries += (int64_t)(span.right - span.left + 1) * (span.bottom - span.top + 1);
    }
    return entries > SPARE_ENTRIES + (int64_t)ENTRIES_PER_SHAPE * shape_count ? 0 : (size_t)entries;
}

/* A counting sort: count, turn the counts into the lists' ends, then fill each list from its end. */
static void fill_buckets(ew_shape_index *index, int shape_count)
{
    for (int i = 0; i < shape_count; i++) {
        ew_span span = buckets_under(index, index->boxes[i]);
        for (int row = span.top; row <= span.bottom; row++) {
            for (int column = span.left; column <= span.right; column++) {
                index->starts[bucket_number(index, column, row)]++;
            }
        }
    }
    for (size_t bucket = 0; bucket < bucket_number(index, 0, index->rows); bucket++) {
        index->starts[bucket + 1] += index->starts[bucket];
    }
    for (int i = shape_count - 1; i >= 0; i--) {
        ew_span span = buckets_under(index, index->boxes[i]);
        for (int row = span.top; row <= span.bottom; row++) {
            for (int column = span.left; column <= span.right; column++) {
                index->entries[--index->starts[bucket_number(index, column, row)]] = (uint32_t)i;
            }
        }
    }
}

bool ew_level_index_shapes(ew_level *level)
{
    ew_shape_index *index = &level->index;
    int count = level->info.shape_count;
    if (count == 0) {
        return true;
    }
    index->boxes = ew_allocate(&level->allocator, (size_t)count, sizeof *index->boxes);
    if (!index->boxes) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        index->boxes[i] = box_round_shape(&level->shapes[i]);
        index->extent = i == 0 ? index->boxes[0] : areas_joined(index->extent, index->boxes[i]);
    }
    /* Bodies are about a tile across, so smaller buckets would only be more to visit. */
    float tile = min_f(level->info.tile_size.x, level->info.tile_size.y);
    size_t entries = 0;
    float size = level_px(level, 1.0f);
    while (entries == 0) {
        entries = size < tile ? 0 : try_bucket_size(index, count, size);
        size *= 2.0f;
    }
    index->starts = ew_allocate(&level->allocator, bucket_number(index, 0, index->rows) + 1, sizeof *index->starts);
    index->entries = ew_allocate(&level->allocator, entries, sizeof *index->entries);
    if (!index->starts || !index->entries) {
        return false;
    }
    fill_buckets(index, count);
    return true;
}

ew_shape_search ew_level_search_shapes(const ew_level *level, ew_rect area)
{
    const ew_shape_index *index = &level->index;
    ew_shape_search search = {.index = index, .area = area, .buckets = {0, 0, -1, -1}};
    if (level->info.shape_count > 0 && areas_meet(area, index->extent) && area.left <= area.right) {
        search.buckets = buckets_under(index, area);
        search.column = search.buckets.left - 1;
        search.row = search.buckets.top;
    }
    return search;
}

static bool open_next_bucket(ew_shape_search *search)
{
    if (++search->column > search->buckets.right) {
        search->column = search->buckets.left;
        search->row++;
    }
    if (search->row > search->buckets.bottom) {
        return false;
    }
    size_t bucket = bucket_number(search->index, search->column, search->row);
    search->entry = search->index->starts[bucket];
    search->end = search->index->starts[bucket + 1];
    return true;
}

int ew_level_next_shape(ew_shape_search *search)
{
    const ew_shape_index *index = search->index;
    do {
        while (search->entry < search->end) {
            uint32_t shape = index->entries[search->entry++];
            ew_rect box = index->boxes[shape];
            /* A shape in several buckets counts in the first of them that the search opens. */
            if (areas_meet(box, search->area) &&
                (search->column == search->buckets.left || search->column == bucket_column(index, box.left)) &&
                (search->row == search->buckets.top || search->row == bucket_row(index, box.top))) {
                return (int)shape;
            }
        }
    } while (open_next_bucket(search));
    return -1;
}

bool ew_level_has_shapes_in(const ew_level *level, ew_rect area)
{
    const ew_shape_index *index = &level->index;
    if (level->info.shape_count == 0 || !areas_meet(area, index->extent)) {
        return false;
    }
    ew_span span = buckets_under(index, area);
    for (int row = span.top; row <= span.bottom; row++) {
        /* The lists of a row's buckets follow one another. */
        uint32_t end = index->starts[bucket_number(index, span.right, row) + 1];
        for (uint32_t entry = index->starts[bucket_number(index, span.left, row)]; entry < end; entry++) {
            uint32_t shape = index->entries[entry];
            if (areas_meet(index->boxes[shape], area) && level->shapes[shape].mask != 0) {
                return true;
            }
        }
    }
    return false;
}
