#include "path/ground.h"

#include "base/hash.h"
#include "path/bits.h"
#include "path/cost.h"

/* A step that is dearer than the cheapest by more counts as this much dearer. */
static const double MOST_COST_RATIO = 1000.0;

static bool are_alike(const ew_route_def *def, unsigned a, unsigned b)
{
    return def->terrain_costs[a] == def->terrain_costs[b] && v2_equal(def->terrain_belts[a], def->terrain_belts[b]);
}

static float slowdown_going(const ew_route_def *def, unsigned terrain, unsigned dir)
{
    ew_vec2 belt = def->terrain_belts[terrain];
    return v2_is_zero(belt) ? 1.0f : ew_belt_slowdown(belt, def->ways, dir_vector((ew_dir)dir));
}

static void note_terrain(ew_ground *ground, const ew_route_def *def, unsigned terrain)
{
    uint16_t bit = (uint16_t)(1U << terrain);
    ground->hazards |= def->terrain_costs[terrain] >= EW_HAZARD_COST ? bit : 0;
    if (!v2_is_zero(def->terrain_belts[terrain])) {
        ground->belts |= bit;
        for (unsigned dir = 0; dir < 8; dir += 2) {
            ground->barred[dir / 2] |= slowdown_going(def, terrain, dir) == EW_BARRED_COST ? bit : 0;
        }
    }
}

ew_ground ew_ground_of(const ew_route_def *def)
{
    ew_ground ground = {0};
    for (unsigned terrain = 0; terrain < EW_MAX_TERRAINS; terrain++) {
        unsigned like = 0;
        while (!are_alike(def, like, terrain)) {
            like++;
        }
        ground.likes |= (uint64_t)like << 4 * terrain;
        if (like == terrain) {
            note_terrain(&ground, def, terrain);
        }
    }
    return ground_matters(&ground) ? ground : (ew_ground){0};
}

uint64_t ew_ground_hash(const ew_ground *ground, uint64_t hash)
{
    uint64_t barred = 0;
    for (int i = 0; i < 4; i++) {
        barred = barred << 16 | ground->barred[i];
    }
    return hash_add(hash_add(hash_add(hash, ground->likes), barred), (uint64_t)ground->hazards << 16 | ground->belts);
}

bool ew_ground_weigh(const ew_route_def *def, unsigned terrains, ew_weights *weights, double *least, uint64_t *hash)
{
    double costs[8][EW_MAX_TERRAINS];
    double cheapest = HUGE_VAL;
    unsigned stride = def->ways == EW_WAYS_4 ? 2 : 1;
    for (unsigned left = terrains; left != 0; left &= left - 1) {
        unsigned terrain = lowest_set_bit(left);
        for (unsigned dir = 0; dir < 8; dir += stride) {
            costs[dir][terrain] = (double)def->terrain_costs[terrain] * (double)slowdown_going(def, terrain, dir);
            cheapest = costs[dir][terrain] < cheapest ? costs[dir][terrain] : cheapest;
        }
    }
    *least = cheapest;
    bool differ = false;
    for (unsigned left = terrains; left != 0; left &= left - 1) {
        unsigned terrain = lowest_set_bit(left);
        for (unsigned dir = 0; dir < 8; dir += stride) {
            double ratio = costs[dir][terrain] / cheapest;
            uint32_t weight =
                (uint32_t)((ratio < MOST_COST_RATIO ? ratio : MOST_COST_RATIO) * EW_LIGHTEST_WEIGHT + 0.5);
            weights->by_dir[dir][terrain] = weight;
            differ |= weight != EW_LIGHTEST_WEIGHT;
            *hash = hash_add(*hash, weight);
        }
    }
    return differ;
}
