/* Dijkstra's search over the links alone, as if there were no walls. */
#include "path/origins.h"

static uint64_t least_cost_through(const ew_graph *graph, ew_cell from, const ew_entrance *entrance)
{
    ew_patch doors = entrance->door_area;
    ew_cell nearest = {clamp_i(from.x, doors.left, doors.right - 1), clamp_i(from.y, doors.top, doors.bottom - 1)};
    return least_cost(graph, from, nearest) + (uint64_t)graph->lengths[0] * graph->lightest +
           link_toll(graph, entrance);
}

/* Lowers the cost of each exit by way of the last origin. Returns the cheapest of those to which its link is a short
 * cut, or -1. */
static int next_origin(const ew_origins *origins, const ew_graph *graph, uint64_t *costs)
{
    int last = origins->count - 1;
    int next = -1;
    for (int i = 0; i < graph->entrances->count; i++) {
        const ew_entrance *entrance = &graph->entrances->all[i];
        uint64_t cost = origins->costs[last] + least_cost_through(graph, origins->cells[last], entrance);
        costs[i] = last == 0 ? cost : least_u64(costs[i], cost);
        if ((next < 0 || costs[i] < costs[next]) &&
            costs[i] < least_cost_from_origins(origins, graph, place_cell(graph->lattice, entrance->exit))) {
            next = i;
        }
    }
    return next;
}

uint64_t ew_find_origins(ew_origins *origins, const ew_graph *graph, ew_place start, ew_place goal, uint64_t *scratch)
{
    const ew_lattice *lattice = graph->lattice;
    origins->count = 1;
    origins->cells[0] = place_cell(lattice, start);
    origins->costs[0] = 0;
    origins->ceiling = EW_MOST_EXTRA_COST;
    if (!graph->entrances) {
        return UINT64_MAX;
    }
    for (int next = next_origin(origins, graph, scratch); next >= 0; next = next_origin(origins, graph, scratch)) {
        if (origins->count == EW_MOST_ORIGINS) {
            origins->ceiling = scratch[next];
            break;
        }
        origins->cells[origins->count] = place_cell(lattice, graph->entrances->all[next].exit);
        origins->costs[origins->count++] = scratch[next];
    }
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < graph->entrances->count; i++) {
        ew_cell exit = place_cell(lattice, graph->entrances->all[i].exit);
        uint64_t to_exit = least_u64(scratch[i], origins->ceiling);
        least = least_u64(least, to_exit + least_cost(graph, exit, place_cell(lattice, goal)));
    }
    return least;
}
