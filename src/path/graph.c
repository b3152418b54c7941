#include "path/graph.h"

#include "base/hash.h"
#include "level/changes.h"
#include "path/route_def.h"

/* The lengths of steps. Each pair is a best approximation to the square root of 2: the first to one part in 10^8, and
 * the second, which leaves room for weights in 32 bits, to about one in 10^6. */
enum { PLAIN_STRAIGHT = 5741, PLAIN_DIAGONAL = 8119, WEIGHTED_STRAIGHT = 408, WEIGHTED_DIAGONAL = 577 };

void ew_graph_init(ew_graph *graph, const ew_lattice *lattice, ew_layer *layer, const ew_route_def *def)
{
    graph->lattice = lattice;
    graph->layer = layer;
    graph->def = def;
    graph->entrances = NULL;
    graph->dirs = def->ways == EW_WAYS_4 ? EW_STRAIGHT_DIRS : EW_ALL_DIRS;
    graph->key = hash_add(hash_add(ew_level_revision(lattice->level), graph->dirs), layer->kind.key);
    double cheapest = (double)def->terrain_costs[0];
    bool weighted = ground_matters(&layer->kind.ground) &&
                    ew_ground_weigh(def, ew_layer_terrains(layer), &graph->weights, &cheapest, &graph->key);
    graph->lengths[0] = weighted ? WEIGHTED_STRAIGHT : PLAIN_STRAIGHT;
    graph->lengths[1] = weighted ? WEIGHTED_DIAGONAL : PLAIN_DIAGONAL;
    graph->lightest = weighted ? 2 * EW_LIGHTEST_WEIGHT : 1;
    graph->terrains = weighted ? layer->terrains : NULL;
    if (def->goal_count > 0) {
        graph->key = ew_hash_goals(def, hash_scramble(hash_add(graph->key, ew_route_body_hash(def))));
    }
    if (lattice->info.link_count > 0 && ew_entrances_update(&layer->entrances, graph)) {
        graph->entrances = &layer->entrances;
        graph->link_rate = least_cost_per_px(graph) / cheapest;
        graph->key = hash_add(hash_add(graph->key, layer->entrances.key), float_bits(def->speed));
    }
}

bool ew_graph_is_symmetric(const ew_graph *graph)
{
    const ew_layer *layer = graph->layer;
    unsigned belts = layer->kind.ground.belts;
    return !graph->entrances && layer->one_way_blocks == 0 && (belts == 0 || (ew_layer_terrains(layer) & belts) == 0);
}
