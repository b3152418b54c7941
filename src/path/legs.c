#include "path/legs.h"

/* The most legs that are replaced at once. Longer staircases come down a part at a time. */
enum { LONGEST_STRETCH = 8 };

static unsigned dir_towards(int dx, int dy)
{
    static const uint8_t dirs[3][3] = {
        {EW_DIR_NW, EW_DIR_N, EW_DIR_NE}, {EW_DIR_W, EW_DIR_E, EW_DIR_E}, {EW_DIR_SW, EW_DIR_S, EW_DIR_SE}};
    return dirs[1 + (dy > 0) - (dy < 0)][1 + (dx > 0) - (dx < 0)];
}

int ew_legs_between(const ew_graph *graph, ew_place from, ew_place to, bool slant_first, ew_leg pair[2])
{
    ew_cell start = place_cell(graph->lattice, from);
    ew_cell end = place_cell(graph->lattice, to);
    int dx = end.x - start.x;
    int dy = end.y - start.y;
    ew_leg slant = {from, (uint32_t)abs(dy), dir_towards(0, dy)};
    if (graph->dirs == EW_ALL_DIRS) {
        slant = (ew_leg){from, (uint32_t)min_i(abs(dx), abs(dy)), dir_towards(dx, dy)};
    }
    dx -= (int)slant.count * dir_step_x(slant.dir);
    dy -= (int)slant.count * dir_step_y(slant.dir);
    ew_leg straight = {from, (uint32_t)abs(dx + dy), dir_towards(dx, dy)};

    ew_leg first = slant_first ? slant : straight;
    ew_leg second = slant_first ? straight : slant;
    second.from = leg_end(graph, first);
    pair[0] = first.count > 0 ? first : second;
    pair[1] = second;
    return (first.count > 0) + (second.count > 0);
}

static bool leg_is_clear(const ew_graph *graph, ew_leg leg)
{
    uint32_t offset = graph->lattice->offsets[leg.dir];
    for (ew_place place = leg.from, end = leg_end(graph, leg); place != end; place += offset) {
        if (!(graph->layer->moves[place] >> leg.dir & 1U)) {
            return false;
        }
    }
    return true;
}

static uint64_t leg_cost(const ew_graph *graph, ew_leg leg)
{
    if (!graph->terrains) {
        return (uint64_t)leg.count * graph->lengths[leg.dir & 1U];
    }
    uint32_t offset = graph->lattice->offsets[leg.dir];
    uint64_t cost = 0;
    for (ew_place place = leg.from, end = leg_end(graph, leg); place != end; place += offset) {
        cost += step_cost(graph, place, place + offset, leg.dir);
    }
    return cost;
}

static bool can_walk(const ew_graph *graph, const ew_leg *legs, int count, uint64_t most_cost)
{
    uint64_t cost = 0;
    for (int i = 0; i < count; i++) {
        if (!leg_is_clear(graph, legs[i])) {
            return false;
        }
        cost += leg_cost(graph, legs[i]);
    }
    return cost <= most_cost;
}

int ew_legs_shortcut(const ew_graph *graph, ew_place from, ew_place to, uint64_t cost, bool slant_first, ew_leg pair[2])
{
    int count = ew_legs_between(graph, from, to, slant_first, pair);
    if (can_walk(graph, pair, count, cost)) {
        return count;
    }
    count = ew_legs_between(graph, from, to, !slant_first, pair);
    return count == 2 && can_walk(graph, pair, count, cost) ? count : -1;
}

static int append_leg(ew_leg *legs, int count, ew_leg leg)
{
    if (count > 0 && legs[count - 1].dir == leg.dir) {
        legs[count - 1].count += leg.count;
        return count;
    }
    legs[count] = leg;
    return count + 1;
}

/* Replaces the longest staircase at the end of a route that it can by two legs. Returns the new count. */
static int flatten_staircase(const ew_graph *graph, ew_leg *legs, int count)
{
    int first = count - 2;
    while (first > 0 && count - first < LONGEST_STRETCH && legs[first - 1].dir == legs[first + 1].dir) {
        first--;
    }
    if (count - first < 3) {
        return count;
    }
    uint64_t cost = 0;
    for (int i = first; i < count; i++) {
        cost += leg_cost(graph, legs[i]);
    }
    for (ew_place end = leg_end(graph, legs[count - 1]); count - first >= 3; first++) {
        ew_leg pair[2];
        int pair_count = ew_legs_shortcut(graph, legs[first].from, end, cost, false, pair);
        if (pair_count >= 0) {
            for (int i = 0; i < pair_count; i++) {
                first = append_leg(legs, first, pair[i]);
            }
            return first;
        }
        cost -= leg_cost(graph, legs[first]);
    }
    return count;
}

int ew_legs_tidy(const ew_graph *graph, ew_leg *legs, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        kept = append_leg(legs, kept, legs[i]);
        if (i + 1 < count && legs[i + 1].dir == legs[i].dir) {
            continue;
        }
        for (int before = 0; kept != before;) {
            before = kept;
            kept = flatten_staircase(graph, legs, kept);
        }
    }
    return kept;
}
