/* A level's links: their checks, and the index that finds them by cell. */
#include "level/links.h"

#include "base/error.h"
#include "base/memory.h"
#include "level/parts.h"
#include "level/wall.h"

/* s */
static const float LONGEST_LINK_TIME = 1000.0f;

ew_link ew_link_between(ew_cell from, ew_cell to) { return (ew_link){.from = from, .to = to, .mask = EW_MASK_ALL}; }

const ew_link *ew_level_link(const ew_level *level, int index)
{
    return index >= 0 && index < level->info.link_count ? &level->links[index] : NULL;
}

/* ---- Setting up ---- */

static bool check_link_cell(ew_error *error, const char *field, ew_cell cell, const ew_level_def *def)
{
    ew_cell first = def->first_cell;
    if (cell.x < first.x || cell.x >= first.x + def->columns || cell.y < first.y || cell.y >= first.y + def->rows) {
        ew_fail(error, EW_ERROR_INVALID, "%s is (%ld,%ld), outside the grid of %d by %d cells", field, (long)cell.x,
                (long)cell.y, def->columns, def->rows);
        return false;
    }
    return true;
}

static bool check_link(ew_error *error, const ew_link *link, const ew_level_def *def)
{
    if (same_cell(link->from, link->to)) {
        ew_fail(error, EW_ERROR_INVALID, "to is the same cell as from");
        return false;
    }
    return check_link_cell(error, "from", link->from, def) && check_link_cell(error, "to", link->to, def) &&
           ew_check_range(error, "time", link->time, 0.0f, LONGEST_LINK_TIME);
}

bool ew_check_links(ew_error *error, const ew_level_def *def)
{
    if (!ew_check_int(error, "link_count", def->link_count, 0, EW_MAX_LINKS) ||
        !ew_check_level_array(error, "links", def->links, def->link_count)) {
        return false;
    }
    for (int i = 0; i < def->link_count; i++) {
        ew_error cause;
        if (!check_link(&cause, &def->links[i], def)) {
            ew_fail(error, EW_ERROR_INVALID, "links[%d].%s", i, cause.message);
            return false;
        }
    }
    return true;
}

static ew_cell mouth_cell(const ew_level *level, int mouth)
{
    return mouth % 2 == 0 ? level->links[mouth / 2].from : level->links[mouth / 2].to;
}

static int32_t *mouths_head(const ew_level *level, ew_cell cell)
{
    return &level->link_index.heads[level_cell_number(level, cell) % (uint32_t)level->info.link_count];
}

static void index_mouth(ew_level *level, int mouth)
{
    ew_cell cell = mouth_cell(level, mouth);
    size_t column = (size_t)(cell.x - level->info.first_cell.x);
    size_t row = (size_t)(cell.y - level->info.first_cell.y);
    level->link_index.cells[row * level->words_per_row + column / 64] |= (uint64_t)1 << column % 64;
    level->link_index.nexts[mouth] = *mouths_head(level, cell);
    *mouths_head(level, cell) = mouth + 1;
}

bool ew_level_index_links(ew_level *level, const ew_link *links)
{
    int count = level->info.link_count;
    if (count == 0) {
        return true;
    }
    ew_link_index *index = &level->link_index;
    level->links = ew_allocate(&level->allocator, (size_t)count, sizeof *links);
    index->cells = ew_allocate(&level->allocator, level->words_per_row * (size_t)level->info.rows, sizeof(uint64_t));
    index->heads = ew_allocate(&level->allocator, 3 * (size_t)count, sizeof(int32_t));
    if (!level->links || !index->cells || !index->heads) {
        return false;
    }
    index->nexts = index->heads + count;
    /* Backwards, so that each list is in the order of the def. */
    for (int i = count - 1; i >= 0; i--) {
        level->links[i] = links[i];
        index_mouth(level, 2 * i);
        if (links[i].both_ways) {
            index_mouth(level, 2 * i + 1);
        }
    }
    return true;
}

/* ---- Finding ---- */

bool ew_level_has_links_in(const ew_level *level, ew_rect area)
{
    return level_has_links(level) &&
           level_span_has_bits(level, level->link_index.cells, level_tiles_under(level, area));
}

int ew_level_link_from(const ew_level *level, ew_cell cell, ew_mask mask)
{
    if (!level_has_links(level) || !level_has_cell(level, cell)) {
        return -1;
    }
    for (int mouth = *mouths_head(level, cell) - 1; mouth >= 0; mouth = level->link_index.nexts[mouth] - 1) {
        if (same_cell(mouth_cell(level, mouth), cell) && (level->links[mouth / 2].mask & mask) != 0) {
            return mouth / 2;
        }
    }
    return -1;
}

/* The share of a way at which it leaves a column or a row, on its way to the last. */
static double share_to_leave(float from, float to, int cell, int last, float tile_size)
{
    double border = (double)(cell + (last > cell)) * (double)tile_size;
    return cell == last ? DBL_MAX : (border - (double)from) / ((double)to - (double)from);
}

/* An end of a way, drawn along it towards the other until it is in an area. */
static ew_vec2 drawn_into(ew_rect area, ew_vec2 end, ew_vec2 other)
{
    ew_vec2 nearest = nearest_in_area(area, end);
    if (v2_equal(nearest, end)) {
        return end;
    }
    ew_dvec way = dv_sub(dv_of(other), dv_of(end));
    double share = max_d(way.x != 0.0 ? ((double)nearest.x - (double)end.x) / way.x : 0.0,
                         way.y != 0.0 ? ((double)nearest.y - (double)end.y) / way.y : 0.0);
    end = dv_rounded(dv_along(dv_of(end), way, min_d(share, 1.0)));
    return nearest_in_area(area, end);
}

bool ew_level_enters_link(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_mask mask, ew_vec2 *inside)
{
    if (!ew_level_has_links_in(level, area_swept(from, to, v2(0.0f, 0.0f)))) {
        return false;
    }
    /* However long the way, only the cells of the grid and those just round it are walked. */
    ew_rect grid = area_grown(level->info.bounds, max_f(level->info.tile_size.x, level->info.tile_size.y));
    from = drawn_into(grid, from, to);
    to = drawn_into(grid, to, from);
    ew_cell first = ew_level_cell_at(level, from);
    ew_cell last = ew_level_cell_at(level, to);
    double entered = 0.0;
    for (ew_cell cell = first; !same_cell(cell, last);) {
        double across = share_to_leave(from.x, to.x, cell.x, last.x, level->info.tile_size.x);
        double down = share_to_leave(from.y, to.y, cell.y, last.y, level->info.tile_size.y);
        double left = min_d(across, down);
        *inside = dv_rounded(dv_along(dv_of(from), dv_sub(dv_of(to), dv_of(from)), 0.5 * (entered + left)));
        /* A way that only clips a corner may have no float inside the cell. */
        if (!same_cell(cell, first) && ew_level_link_from(level, cell, mask) >= 0 &&
            same_cell(ew_level_cell_at(level, *inside), cell)) {
            return true;
        }
        cell.x += across == left ? (last.x > cell.x ? 1 : -1) : 0;
        cell.y += down == left ? (last.y > cell.y ? 1 : -1) : 0;
        entered = left;
    }
    *inside = to;
    return !same_cell(first, last) && ew_level_link_from(level, last, mask) >= 0;
}
