#include "path/route_def.h"

#include "base/error.h"
#include "base/hash.h"
#include "path/cost.h"

ew_route_def ew_route_def_default(void)
{
    ew_route_def def = {.size = {12.0f, 12.0f}, .mask = EW_MASK_ALL, .ways = EW_WAYS_8, .routing = EW_ROUTING_QUICK};
    for (int i = 0; i < EW_MAX_TERRAINS; i++) {
        def.terrain_costs[i] = 1.0f;
    }
    return def;
}

ew_route_def ew_route_def_for(const ew_body *body, const ew_feel *feel, ew_vec2 goal)
{
    ew_route_def def = {.from = body->position, .to = goal, .size = body->size, .mask = body->mask};
    def.ways = feel->def.ways;
    for (int i = 0; i < EW_MAX_TERRAINS; i++) {
        bool is_as_first = i > 0 && feel->internal.costs_are_even;
        def.terrain_costs[i] = is_as_first ? def.terrain_costs[0] : terrain_cost(feel, i);
        def.terrain_belts[i] = is_as_first ? def.terrain_belts[0] : ew_belt_share(feel, i);
    }
    def.by_cells = feel->def.grid;
    /* Leaning on a wall lines a body up with any gap in it, but a four-way body cannot lean. It can only stop
     * within half a tick's travel of the middle. */
    float top_speed = ew_feel_top_speed(feel);
    def.speed = min_f(top_speed, EW_MAX_SPEED);
    if (def.ways == EW_WAYS_4 && !def.by_cells && top_speed <= EW_MAX_SPEED) {
        def.clearance = clamp_f(top_speed / feel->def.rate / 2 - feel->def.assist, 0.0f, EW_MAX_COORDINATE);
    }
    return def;
}

static bool check_terrains(const ew_route_def *def, ew_error *error)
{
    for (int i = 0; i < EW_MAX_TERRAINS; i++) {
        float cost = def->terrain_costs[i];
        if (!(cost > 0.0f && cost <= FLT_MAX)) {
            ew_fail(error, EW_ERROR_INVALID, "terrain_costs[%d] must be above 0 and finite, not %g", i, (double)cost);
            return false;
        }
        ew_vec2 belt = def->terrain_belts[i];
        if (!(fabsf(belt.x) <= EW_MAX_SPEED && fabsf(belt.y) <= EW_MAX_SPEED)) {
            ew_fail(error, EW_ERROR_INVALID, "terrain_belts[%d] must be within %g each way, not (%g, %g)", i,
                    (double)EW_MAX_SPEED, (double)belt.x, (double)belt.y);
            return false;
        }
    }
    return true;
}

static bool check_route_goals(const ew_route_def *def, ew_error *error)
{
    if (def->goal_count < 0 || (def->goal_count > 0 && !def->goals)) {
        ew_fail(error, EW_ERROR_INVALID, "goal_count is %d, but must be 0 or more, and 0 if goals is null",
                def->goal_count);
        return false;
    }
    for (int i = 0; i < def->goal_count; i++) {
        ew_rect goal = def->goals[i];
        if (!(-EW_MAX_COORDINATE <= goal.left && goal.left <= goal.right && goal.right <= EW_MAX_COORDINATE &&
              -EW_MAX_COORDINATE <= goal.top && goal.top <= goal.bottom && goal.bottom <= EW_MAX_COORDINATE)) {
            ew_fail(error, EW_ERROR_INVALID, "goals[%d] must have left <= right and top <= bottom, all within %g", i,
                    (double)EW_MAX_COORDINATE);
            return false;
        }
    }
    return def->goal_count > 0 || ew_check_vector(error, "to", def->to, EW_MAX_COORDINATE);
}

bool ew_check_route_def(const ew_route_def *def, ew_error *error)
{
    if (def->ways != EW_WAYS_4 && def->ways != EW_WAYS_8 && def->ways != EW_WAYS_ANY) {
        ew_fail(error, EW_ERROR_INVALID, "ways must be EW_WAYS_4, EW_WAYS_8 or EW_WAYS_ANY, not %d", (int)def->ways);
        return false;
    }
    return ew_check_vector(error, "from", def->from, EW_MAX_COORDINATE) && check_route_goals(def, error) &&
           ew_check_range(error, "speed", def->speed, 0.0f, EW_MAX_SPEED) &&
           ew_check_range(error, "size.x", def->size.x, 0.0f, 2 * EW_MAX_COORDINATE) &&
           ew_check_range(error, "size.y", def->size.y, 0.0f, 2 * EW_MAX_COORDINATE) &&
           ew_check_range(error, "clearance", def->clearance, 0.0f, EW_MAX_COORDINATE) &&
           ew_check_int(error, "routing", (int)def->routing, EW_ROUTING_QUICK, EW_ROUTING_SHARED) &&
           check_terrains(def, error);
}

static uint64_t hash_two_floats(uint64_t hash, float a, float b)
{
    return hash_fold(hash, (uint64_t)float_bits(a) << 32 | float_bits(b));
}

uint64_t ew_route_body_hash(const ew_route_def *def)
{
    uint64_t rules = (uint64_t)float_bits(def->clearance) << 32 | (uint64_t)def->mask << 16 | (uint64_t)def->ways << 8 |
                     (uint64_t)def->by_cells;
    uint64_t hash = hash_two_floats(hash_scramble(rules), def->size.x, def->size.y);
    for (int i = 0; i < EW_MAX_TERRAINS; i += 2) {
        hash = hash_two_floats(hash, def->terrain_costs[i], def->terrain_costs[i + 1]);
    }
    for (int i = 0; i < EW_MAX_TERRAINS; i++) {
        ew_vec2 belt = def->terrain_belts[i];
        hash = v2_is_zero(belt) ? hash : hash_two_floats(hash + (uint64_t)i, belt.x, belt.y);
    }
    return hash;
}

uint64_t ew_hash_goals(const ew_route_def *def, uint64_t hash)
{
    for (int i = 0; i < def->goal_count; i++) {
        ew_rect goal = def->goals[i];
        hash = hash_two_floats(hash_two_floats(hash, goal.left, goal.top), goal.right, goal.bottom);
    }
    return hash;
}

uint64_t ew_route_def_hash(const ew_route_def *def)
{
    uint64_t options = (uint64_t)float_bits(def->speed) << 32 | (uint64_t)def->straighten << 8 | (uint64_t)def->routing;
    uint64_t hash = hash_two_floats(hash_fold(ew_route_body_hash(def), options), def->from.x, def->from.y);
    hash = def->goal_count > 0 ? ew_hash_goals(def, hash) : hash_two_floats(hash, def->to.x, def->to.y);
    return hash_scramble(hash) | 1U;
}
