#include "path/line_cost.h"

#include "path/cost.h"

/* A line is cut this share of a tile short of a link, so that its end is a place to stand. */
#define LINK_MARGIN 0.125f

/* A walk through the cells under a line, in order. */
typedef struct cell_walk {
    const ew_level *level;
    int column, row, step_x, step_y;
    ew_vec2 next, stride; /* shares of the line: to the next border on each axis, and between borders */
    float start, end;     /* shares of the line between which it is in the present cell */
    ew_cell cell;
    int terrain; /* of that cell */
} cell_walk;

static cell_walk walk_cells(const ew_level *level, ew_vec2 from, ew_vec2 to)
{
    ew_vec2 way = v2_sub(to, from);
    ew_vec2 tile = level->info.tile_size;
    cell_walk walk = {.level = level, .column = level_column_at(level, from.x), .row = level_row_at(level, from.y)};
    walk.step_x = way.x > 0.0f ? 1 : -1;
    walk.step_y = way.y > 0.0f ? 1 : -1;
    float border_x = (float)(walk.column + level->info.first_cell.x + (way.x > 0.0f)) * tile.x;
    float border_y = (float)(walk.row + level->info.first_cell.y + (way.y > 0.0f)) * tile.y;
    walk.next = v2(way.x != 0.0f ? (border_x - from.x) / way.x : FLT_MAX,
                   way.y != 0.0f ? (border_y - from.y) / way.y : FLT_MAX);
    walk.stride = v2(way.x != 0.0f ? tile.x / fabsf(way.x) : 0.0f, way.y != 0.0f ? tile.y / fabsf(way.y) : 0.0f);
    return walk;
}

/* Returns false at the end of the line, or of the grid. */
static bool next_cell(cell_walk *walk)
{
    if (!(walk->end < 1.0f) || !level_has_tile(walk->level, walk->column, walk->row)) {
        return false;
    }
    walk->terrain = level_tile(walk->level, walk->column, walk->row).terrain;
    walk->cell = (ew_cell){walk->column + walk->level->info.first_cell.x, walk->row + walk->level->info.first_cell.y};
    walk->start = walk->end;
    walk->end = min_f(min_f(walk->next.x, walk->next.y), 1.0f);
    if (walk->next.x < walk->next.y) {
        walk->column += walk->step_x;
        walk->next.x += walk->stride.x;
    } else {
        walk->row += walk->step_y;
        walk->next.y += walk->stride.y;
    }
    return true;
}

bool ew_is_hazard_at(const ew_level *level, const ew_feel *feel, ew_vec2 point)
{
    return level_has_terrain(level) && terrain_is_hazard(feel, level_terrain_at(level, point));
}

bool ew_has_hazard_in(const ew_level *level, const ew_feel *feel, ew_rect area)
{
    if (!level_has_hazards(level, feel)) {
        return false;
    }
    int right = min_i(level_column_at(level, area.right), level->info.columns - 1);
    int bottom = min_i(level_row_at(level, area.bottom), level->info.rows - 1);
    for (int row = max_i(level_row_at(level, area.top), 0); row <= bottom; row++) {
        for (int column = max_i(level_column_at(level, area.left), 0); column <= right; column++) {
            if (terrain_is_hazard(feel, level_tile(level, column, row).terrain)) {
                return true;
            }
        }
    }
    return false;
}

float ew_safe_share(const ew_level *level, const ew_feel *feel, ew_vec2 from, ew_vec2 to)
{
    if (!level_has_hazards(level, feel)) {
        return 1.0f;
    }
    for (cell_walk walk = walk_cells(level, from, to); next_cell(&walk);) {
        if (terrain_is_hazard(feel, walk.terrain)) {
            return walk.start;
        }
    }
    return 1.0f;
}

float ew_share_before_link(const ew_level *level, ew_mask mask, ew_vec2 from, ew_vec2 to)
{
    ew_vec2 inside;
    if (!level_has_links(level) || !ew_level_enters_link(level, from, to, mask, &inside)) {
        return 1.0f;
    }
    float share = 1.0f;
    for (cell_walk walk = walk_cells(level, from, to); next_cell(&walk);) {
        share = same_cell(walk.cell, ew_level_cell_at(level, inside)) ? walk.start : share;
    }
    return max_f(share - LINK_MARGIN * level->info.tile_size.x / v2_distance(from, to), 0.0f);
}

bool ew_terrain_is_even(const ew_level *level, ew_vec2 from, ew_vec2 to)
{
    if (!level_has_terrain(level)) {
        return true;
    }
    int terrain = level_terrain_at(level, from);
    for (cell_walk walk = walk_cells(level, from, to); next_cell(&walk);) {
        if (walk.terrain != terrain) {
            return false;
        }
    }
    return true;
}

float ew_cost_through(const ew_level *level, const ew_feel *feel, const ew_vec2 *points, int count)
{
    float total = 0.0f;
    for (int i = 1; i < count; i++) {
        ew_vec2 line = v2_sub(points[i], points[i - 1]);
        ew_vec2 along = v2_unit(line);
        float cost = 0.0f;
        for (cell_walk walk = walk_cells(level, points[i - 1], points[i]); next_cell(&walk);) {
            cost += (walk.end - walk.start) * ew_cost_along(feel, walk.terrain, along);
        }
        total += cost * v2_length(line);
    }
    return total;
}

float ew_least_cost_through(const ew_feel *feel, const ew_vec2 *points, int count)
{
    float total = 0.0f;
    for (int i = 1; i < count; i++) {
        ew_vec2 line = v2_sub(points[i], points[i - 1]);
        float least = FLT_MAX;
        for (int terrain = 0; terrain < EW_MAX_TERRAINS; terrain++) {
            least = min_f(least, ew_cost_along(feel, terrain, v2_unit(line)));
        }
        total += least * v2_length(line);
    }
    return total;
}

float ew_least_way_by_links(const ew_level *level, ew_mask mask, ew_vec2 from, ew_vec2 to)
{
    float in = HUGE_VALF;
    float out = HUGE_VALF;
    for (int i = 0; i < level->info.link_count; i++) {
        const ew_link *link = &level->links[i];
        ew_vec2 ends[] = {ew_level_cell_centre(level, link->from), ew_level_cell_centre(level, link->to)};
        for (int end = 0; (link->mask & mask) && end <= (int)link->both_ways; end++) {
            in = min_f(in, v2_distance(from, ends[end]));
            out = min_f(out, v2_distance(ends[1 - end], to));
        }
    }
    return in + out;
}
