/* Each end is the nearest place that has a clear line. Others are tried only if no route joins those two,
 * as when a body stands between a pocket and the open. */
#include "path/ends.h"

#include "path/nearby.h"

/* Goals that turn out to be out of sight are struck off. */
static ew_place goal_reached_from(ew_reach *reach, const ew_end *to, ew_nearby *goals, ew_place start)
{
    const ew_flood *known = ew_reach_known(reach, to->graph, start);
    if (to->graph->def->goal_count > 0) {
        if (ew_goal_holds(to->graph, start)) {
            return start;
        }
        return ew_goals_are_among(to->graph, known) ? EW_ANY_GOAL : EW_NO_PLACE;
    }
    for (int i = 0; i < goals->count; i++) {
        if (goals->places[i] != EW_NO_PLACE && flood_may_hold(known, goals->places[i])) {
            if (ew_end_sees(to, goals->places[i])) {
                return goals->places[i];
            }
            goals->places[i] = EW_NO_PLACE;
        }
    }
    return EW_NO_PLACE;
}

/* Tries the other places in sight of each end, when no route joins the nearest two. True if it has changed `ends`. */
static bool find_other_ends(ew_reach *reach, const ew_end *from, const ew_end *to, ew_ends *ends, uint8_t *ruled_out)
{
    ew_nearby goals;
    ew_find_nearby(to, &goals);
    ew_nearby starts;
    ew_find_nearby(from, &starts);
    for (; *ruled_out <= starts.count; ++*ruled_out) {
        ew_place start = *ruled_out == 0 ? ends->start : starts.places[*ruled_out - 1];
        ew_place goal = goal_reached_from(reach, to, &goals, start);
        if (goal != EW_NO_PLACE && ew_end_sees(from, start)) {
            ends->start = start;
            ends->goal = goal;
            return true;
        }
    }
    return false;
}

static ew_ends ends_of_standing(ew_aim aim, bool found) { return (ew_ends){EW_NO_PLACE, EW_NO_PLACE, found, aim}; }

ew_ends ew_find_ends(ew_reach *reach, const ew_graph *graph, uint8_t *ruled_out)
{
    const ew_route_def *def = graph->def;
    bool has_goals = def->goal_count > 0;
    ew_end from = {graph, false, def->from};
    ew_end to = {graph, true, has_goals ? def->from : def->to};
    ew_ends ends = {ew_nearest_in_sight(&from), EW_NO_PLACE, true, {0, def->to}};
    if (has_goals) {
        ends.aim = ew_aim_from_point(graph, def->from, false);
        if (v2_equal(ends.aim.target, def->from)) {
            return ends_of_standing(ends.aim, true);
        }
        ends.goal = ew_goals_are_among(graph, NULL) ? EW_ANY_GOAL : EW_NO_PLACE;
    } else {
        ends.goal = ew_nearest_in_sight(&to);
    }
    if (ends.start == EW_NO_PLACE || ends.goal == EW_NO_PLACE) {
        /* An end may be in a nook that holds no place, and yet be in sight of the other. */
        ew_aim seen = ew_aim_from_point(graph, def->from, true);
        if (seen.goal >= 0 || ends.start == EW_NO_PLACE) {
            return ends_of_standing(seen.goal >= 0 ? seen : ends.aim, seen.goal >= 0);
        }
    } else if ((!has_goals && *ruled_out == 0 && flood_may_hold(ew_reach_known(reach, graph, ends.start), ends.goal)) ||
               find_other_ends(reach, &from, &to, &ends, ruled_out)) {
        return ends;
    }
    ew_place nearest = ew_place_nearest_goals(graph, ew_reach_known(reach, graph, ends.start));
    return (ew_ends){ends.start, nearest, false, ew_aim_from_point(graph, place_position(graph, nearest), false)};
}
