/* What a search runs on: a layer, the directions that the body may take, and what each step costs.
 * Costs are whole numbers, so that equally short routes compare as equal. */
#ifndef EW_PATH_GRAPH_H
#define EW_PATH_GRAPH_H

#include "path/layer.h"

#include <stdlib.h>

enum { EW_ALL_DIRS = 0xff, EW_STRAIGHT_DIRS = 0x55 };

/* For an inner loop that is written once and compiled for each of its cases, unless the build asks for small code. */
#if defined(__GNUC__) && !defined(__OPTIMIZE_SIZE__)
#define EW_SPECIALISED inline __attribute__((always_inline))
#else
#define EW_SPECIALISED inline
#endif

typedef struct ew_graph {
    const ew_lattice *lattice;
    const ew_layer *layer;
    const ew_route_def *def;
    const ew_entrances *entrances; /* null if the body can take no link */
    uint64_t key;                  /* a hash of all that a search's result depends on, but for the places at its ends */
    unsigned dirs;                 /* EW_ALL_DIRS or EW_STRAIGHT_DIRS */

    /* A step costs its length times its weight. */
    uint32_t lengths[2];     /* straight and diagonal */
    uint32_t lightest;       /* the least weight of any step */
    const uint8_t *terrains; /* the layer's; null if every step weighs 1 */
    ew_weights weights;
    double link_rate; /* what a px of a link's toll costs */
} ew_graph;

/* So many steps in one direction. */
typedef struct ew_leg {
    ew_place from;
    uint32_t count;
    unsigned dir;
} ew_leg;

/* The graph of a def on its whole layer, whose entrances it brings up to date. It lasts until either changes. */
void ew_graph_init(ew_graph *graph, const ew_lattice *lattice, ew_layer *layer, const ew_route_def *def);

/* Whether every step can be taken back at the same cost. */
bool ew_graph_is_symmetric(const ew_graph *graph);

static inline uint64_t least_u64(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* No link, last stretch to a goal or estimate counts as more, so that costs can be compared by their low 32 bits. It is
 * over 2,500 steps. */
enum { EW_MOST_EXTRA_COST = 1 << 29 };

static inline uint32_t extra_cost(double cost)
{
    return cost < EW_MOST_EXTRA_COST ? (uint32_t)(cost + 0.5) : EW_MOST_EXTRA_COST;
}

/* What a px costs on the cheapest ground. */
static inline double least_cost_per_px(const ew_graph *graph)
{
    return (double)graph->lengths[0] * graph->lightest / graph->lattice->pitch_x;
}

/* Landmarks keep costs in 16 bits, in units of 2 to this power: about a twelfth of the cheapest step. */
static inline uint32_t coarse_cost_shift(const ew_graph *graph)
{
    return highest_set_bit((uint64_t)graph->lengths[0] * graph->lightest) - 3;
}

static inline unsigned dirs_turned(unsigned dirs, unsigned eighths)
{
    return (dirs << eighths | dirs >> (8 - eighths)) & 0xffU;
}

/* Slants are diagonals or, for a four-way body, north and south. */
static inline unsigned graph_slants(const ew_graph *graph) { return graph->dirs == EW_ALL_DIRS ? 0xaaU : 0x44U; }

/* The directions of the straight steps that a shortest route may mix with a slant. */
static inline unsigned straights_beside(const ew_graph *graph, unsigned slant)
{
    return graph->dirs == EW_ALL_DIRS ? 1U << (slant - 1) | 1U << ((slant + 1) & 7U) : 0x11U;
}

/* `terrains` is the graph's, from wherever the places are counted from. */
static inline uint32_t step_cost_over(const ew_graph *graph, const uint8_t *terrains, uint32_t from, uint32_t to,
                                      unsigned dir)
{
    if (!terrains) {
        return graph->lengths[dir & 1U];
    }
    const uint32_t *weights = graph->weights.by_dir[dir];
    return graph->lengths[dir & 1U] *
           (weights[terrain_of_place(terrains, from)] + weights[terrain_of_place(terrains, to)]);
}

static inline uint32_t step_cost(const ew_graph *graph, ew_place from, ew_place to, unsigned dir)
{
    return step_cost_over(graph, graph->terrains, from, to, dir);
}

/* By how much one diagonal is shorter than a step across and a step down; 0 for a four-way body. */
static inline uint32_t diagonal_saving(const ew_graph *graph)
{
    return graph->dirs == EW_ALL_DIRS ? 2 * graph->lengths[0] - graph->lengths[1] : 0;
}

/* What a route between two places costs at the very least. */
static inline uint64_t least_cost(const ew_graph *graph, ew_cell from, ew_cell to)
{
    int across = abs(from.x - to.x);
    int down = abs(from.y - to.y);
    uint64_t saving = diagonal_saving(graph);
    return ((uint64_t)(across + down) * graph->lengths[0] - (uint64_t)min_i(across, down) * saving) * graph->lightest;
}

/* What a link costs after the step from a door. */
static inline uint32_t link_toll(const ew_graph *graph, const ew_entrance *entrance)
{
    return extra_cost((double)(entrance->time * graph->def->speed + entrance->toll) * graph->link_rate);
}

/* From a door of an entrance to its exit. */
static inline uint32_t link_cost(const ew_graph *graph, const ew_entrance *entrance, int door)
{
    ew_place from = entrance->doors[door];
    unsigned dir = door_dir(door);
    return step_cost(graph, from, from + graph->lattice->offsets[dir], dir) + link_toll(graph, entrance);
}

/* Whether a step is one from a door, and so is the end of a route. */
static inline bool step_takes_link(const ew_graph *graph, ew_place from, unsigned dir)
{
    return graph->entrances && !(graph->layer->moves[from] >> dir & 1U);
}

static inline ew_place leg_end(const ew_graph *graph, ew_leg leg)
{
    return leg.from + leg.count * graph->lattice->offsets[leg.dir];
}

/* Where the body's centre is at a place, in px. */
static inline ew_vec2 place_position(const ew_graph *graph, ew_place place)
{
    ew_cell cell = place_cell(graph->lattice, place);
    const ew_kind *kind = &graph->layer->kind;
    return v2((float)(kind->left + cell.x * graph->lattice->pitch_x),
              (float)(kind->top + cell.y * graph->lattice->pitch_y));
}

#endif
