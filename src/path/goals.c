#include "path/goals.h"

#include "path/lines.h"
#include "path/nearby.h"
#include "path/nearest.h"

/* The last column or row at or before a coordinate, and the first at or after it. */
static int last_up_to(float x, double first, double pitch, int count)
{
    return floor_within(((double)x - first) / pitch, 1, count);
}

static int first_from_on(float x, double first, double pitch, int count)
{
    return -floor_within((first - (double)x) / pitch, -count, -1);
}

ew_patch ew_goal_places(const ew_graph *graph, int goal)
{
    const ew_lattice *lattice = graph->lattice;
    const ew_kind *kind = &graph->layer->kind;
    ew_rect rect = graph->def->goals[goal];
    if (rect.left == rect.right && rect.top == rect.bottom) {
        ew_place place = ew_nearest_in_sight(&(ew_end){graph, true, v2(rect.left, rect.top)});
        ew_cell cell = place_cell(lattice, place);
        return (ew_patch){cell.x, cell.y, cell.x + 1, cell.y + (place != EW_NO_PLACE)};
    }
    return (ew_patch){last_up_to(rect.left, kind->left, lattice->pitch_x, lattice->columns),
                      last_up_to(rect.top, kind->top, lattice->pitch_y, lattice->rows),
                      first_from_on(rect.right, kind->left, lattice->pitch_x, lattice->columns) + 1,
                      first_from_on(rect.bottom, kind->top, lattice->pitch_y, lattice->rows) + 1};
}

uint32_t ew_goal_cost(const ew_graph *graph, int goal, ew_place place)
{
    ew_vec2 position = place_position(graph, place);
    ew_end end = {graph, true, nearest_in_area(graph->def->goals[goal], position)};
    if (!bit_is_set(graph->layer->fits, place) || !(v2_equal(position, end.point) || ew_end_sees(&end, place))) {
        return EW_OUT_OF_SIGHT;
    }
    /* On dear ground the line is as dear as a step, or it would draw routes off the lattice early. */
    double weight = (double)step_cost(graph, place, place, EW_DIR_E) / graph->lengths[0] / graph->lightest;
    return extra_cost((double)v2_distance(position, end.point) * least_cost_per_px(graph) * weight);
}

bool ew_goal_holds(const ew_graph *graph, ew_place place)
{
    ew_vec2 position = place_position(graph, place);
    return v2_equal(ew_aim_from_point(graph, position, false).target, position);
}

bool ew_goals_are_among(const ew_graph *graph, const ew_flood *among)
{
    for (int goal = 0; goal < graph->def->goal_count; goal++) {
        ew_patch patch = ew_goal_places(graph, goal);
        for (int y = patch.top; y < patch.bottom; y++) {
            for (int x = patch.left; x < patch.right; x++) {
                ew_place place = place_at(graph->lattice, x, y);
                if (flood_may_hold(among, place) && ew_goal_cost(graph, goal, place) != EW_OUT_OF_SIGHT) {
                    return true;
                }
            }
        }
    }
    return false;
}

ew_aim ew_aim_from_place(const ew_graph *graph, ew_place place)
{
    if (ew_goal_holds(graph, place)) {
        return ew_aim_from_point(graph, place_position(graph, place), false);
    }
    ew_cell cell = place_cell(graph->lattice, place);
    int best = 0;
    uint32_t least = EW_OUT_OF_SIGHT;
    for (int goal = 0; goal < graph->def->goal_count; goal++) {
        ew_patch patch = ew_goal_places(graph, goal);
        if (cell.x >= patch.left && cell.x < patch.right && cell.y >= patch.top && cell.y < patch.bottom) {
            uint32_t cost = ew_goal_cost(graph, goal, place);
            best = cost < least ? goal : best;
            least = cost < least ? cost : least;
        }
    }
    return (ew_aim){best, nearest_in_area(graph->def->goals[best], place_position(graph, place))};
}

ew_aim ew_aim_from_point(const ew_graph *graph, ew_vec2 point, bool in_sight)
{
    const ew_route_def *def = graph->def;
    ew_aim aim = {-1, point};
    float least = HUGE_VALF;
    for (int goal = 0; goal < max_i(def->goal_count, 1); goal++) {
        ew_vec2 target = def->goal_count > 0 ? nearest_in_area(def->goals[goal], point) : def->to;
        float distance = v2_distance(point, target);
        if (distance < least &&
            (!in_sight || (!ew_level_overlaps(graph->lattice->level, target, def->size, def->mask) &&
                           ew_line_is_clear(graph, point, target)))) {
            aim = (ew_aim){goal, target};
            least = distance;
        }
    }
    return aim;
}

ew_place ew_place_nearest_goals(const ew_graph *graph, const ew_flood *among)
{
    const ew_route_def *def = graph->def;
    if (def->goal_count == 0) {
        return ew_nearest_place(graph, among, def->to);
    }
    ew_place best = EW_NO_PLACE;
    float least = HUGE_VALF;
    for (int goal = 0; goal < def->goal_count; goal++) {
        ew_rect rect = def->goals[goal];
        ew_place place = ew_nearest_place(graph, among, v2((rect.left + rect.right) / 2, (rect.top + rect.bottom) / 2));
        ew_vec2 position = place_position(graph, place);
        float distance = v2_distance(position, nearest_in_area(rect, position));
        best = distance < least ? place : best;
        least = min_f(distance, least);
    }
    return best;
}
