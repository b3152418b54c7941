#include "path/lines.h"

#include "level/links.h"
#include "path/cost.h"

/* In tiles. It is a little more than the layers keep, so that rounding cannot make it less. */
static const float LINE_MARGIN = 1.04f / EW_LINK_MARGIN_PARTS;

/* What is asked of each tile along a line. */
typedef struct tile_test {
    bool (*holds)(const struct tile_test *test, int column, int row);
    const ew_graph *graph;
    ew_cell spared;
    unsigned terrain;
} tile_test;

/* Whether a test holds for any tile that a line comes within the margin of. */
static bool holds_along(const tile_test *test, ew_vec2 from, ew_vec2 to)
{
    const ew_level *level = test->graph->lattice->level;
    ew_vec2 tile = level->info.tile_size;
    ew_vec2 reach = v2_scale(tile, LINE_MARGIN);
    ew_span span = level_tiles_under(level, area_swept(from, to, v2_scale(reach, 2.0f)));
    ew_vec2 way = v2_sub(to, from);
    for (int row = span.top; row <= span.bottom; row++) {
        int left = span.left;
        int right = span.right;
        if (way.y != 0.0f) {
            float top = (float)(row + level->info.first_cell.y) * tile.y - from.y;
            float a = from.x + way.x * clamp_f((top - reach.y) / way.y, 0.0f, 1.0f);
            float b = from.x + way.x * clamp_f((top + tile.y + reach.y) / way.y, 0.0f, 1.0f);
            left = max_i(left, level_column_at(level, min_f(a, b) - reach.x));
            right = min_i(right, level_column_at(level, max_f(a, b) + reach.x));
        }
        for (int column = left; column <= right; column++) {
            if (test->holds(test, column, row)) {
                return true;
            }
        }
    }
    return false;
}

int ew_link_in_tile(const ew_graph *graph, int column, int row)
{
    const ew_level *level = graph->lattice->level;
    ew_cell first = level->info.first_cell;
    return ew_level_link_from(level, (ew_cell){first.x + column, first.y + row}, graph->def->mask);
}

static bool tile_has_link(const tile_test *test, int column, int row)
{
    return (column != test->spared.x || row != test->spared.y) && ew_link_in_tile(test->graph, column, row) >= 0;
}

bool ew_line_nears_link(const ew_graph *graph, ew_vec2 from, ew_vec2 to, bool may_leave)
{
    const ew_level *level = graph->lattice->level;
    if (!level_has_links(level)) {
        return false;
    }
    tile_test test = {tile_has_link, graph, {-1, -1}, 0};
    if (may_leave) {
        test.spared = (ew_cell){level_column_at(level, from.x), level_row_at(level, from.y)};
    }
    return holds_along(&test, from, to);
}

static bool tile_is_unlike(const tile_test *test, int column, int row)
{
    unsigned terrain = level_tile(test->graph->lattice->level, column, row).terrain;
    return ground_like(&test->graph->layer->kind.ground, terrain) != test->terrain;
}

bool ew_line_keeps_to(const ew_graph *graph, ew_vec2 from, ew_vec2 to, unsigned terrain)
{
    tile_test test = {tile_is_unlike, graph, {0, 0}, terrain};
    return !holds_along(&test, from, to);
}

/* Whether a line runs against a belt that the body cannot beat. It is looked at twice in each tile. */
static bool climbs_a_belt(const ew_graph *graph, ew_vec2 from, ew_vec2 to)
{
    const ew_level *level = graph->lattice->level;
    ew_vec2 way = v2_sub(to, from);
    float tiles = fabsf(way.x) * level->tiles_per_px.x + fabsf(way.y) * level->tiles_per_px.y;
    int looks = 1 + (int)min_f(2 * tiles, (float)(2 * (level->info.columns + level->info.rows)));
    for (int i = 0; i <= looks; i++) {
        ew_vec2 belt =
            graph->def->terrain_belts[level_terrain_at(level, v2_add_scaled(from, way, (float)i / (float)looks))];
        if (ew_belt_slowdown(belt, graph->def->ways, v2_unit(way)) == EW_BARRED_COST) {
            return true;
        }
    }
    return false;
}

bool ew_line_is_walkable(const ew_graph *graph, ew_vec2 from, ew_vec2 to)
{
    if (v2_equal(from, to)) {
        return true;
    }
    const ew_level *level = graph->lattice->level;
    const ew_route_def *def = graph->def;
    return (level_area_is_free(level, area_swept(from, to, def->size)) ||
            !ew_level_cast_box(level, from, to, def->size, def->mask, NULL)) &&
           !(graph->layer->kind.ground.belts != 0 && climbs_a_belt(graph, from, to));
}

bool ew_line_is_clear(const ew_graph *graph, ew_vec2 from, ew_vec2 to)
{
    const ew_level *level = graph->lattice->level;
    ew_vec2 inside;
    return ew_line_is_walkable(graph, from, to) &&
           !(level_has_links(level) && ew_level_enters_link(level, from, to, graph->def->mask, &inside));
}
