#include "path/output.h"

#include "path/route_def.h"
#include "path/straighten.h"

/* Writes the points from a place to a goal, or into a link's zone. Returns that link's entrance or null, and leaves
 * `place` at the last point. */
static const ew_entrance *output_part(ew_output *out, const ew_answer *answer, ew_place *place, bool straightens)
{
    const ew_graph *graph = &answer->graph;
    const ew_notes *notes = answer->notes;
    const ew_entrance *entrance = NULL;
    output_point(out, place_position(graph, *place));
    ew_string string = string_from(graph, out);
    for (int i = 0; !entrance && (notes ? !notes_end_at(notes, *place) : *place != answer->ends.goal); i++) {
        ew_leg leg = notes ? ew_notes_leg(notes, graph, *place) : answer->legs[i];
        *place = leg_end(graph, leg);
        ew_place last_but_one = *place - graph->lattice->offsets[leg.dir];
        if (step_takes_link(graph, last_but_one, leg.dir)) {
            entrance = ew_entrance_through(graph->entrances, last_but_one, leg.dir);
        }
        if (!straightens) {
            output_point(out, place_position(graph, *place));
        } else if (entrance) {
            ew_string_add_leg(&string, (ew_leg){leg.from, leg.count - 1, leg.dir});
            ew_string_finish(&string);
            ew_string_add_leg(&string, (ew_leg){last_but_one, 1, leg.dir});
        } else {
            ew_string_add_leg(&string, leg);
        }
    }
    if (straightens) {
        ew_string_finish(&string);
    }
    return entrance;
}

/* Follows a route on from its first link, and returns the px of that. Leaves `place` at the very end. */
static float length_beyond(const ew_answer *answer, const ew_entrance *entrance, ew_place *place)
{
    ew_output rest = {0};
    while (entrance) {
        rest.length += (double)(entrance->time * answer->graph.def->speed);
        rest.route = (ew_route){.point_count = 1, .end = entrance->to};
        *place = entrance->exit;
        entrance = output_part(&rest, answer, place, false);
        if (entrance) {
            output_point(&rest, entrance->from);
        }
    }
    return (float)rest.length;
}

void ew_output_answer(ew_output *out, const ew_answer *answer)
{
    const ew_graph *graph = &answer->graph;
    ew_route *route = &out->route;
    ew_place place = answer->ends.start;
    const ew_entrance *entrance = NULL;
    if (place == EW_NO_PLACE) {
        output_point(out, graph->def->from);
    } else {
        entrance = output_part(out, answer, &place, is_straightened(graph->def));
    }
    if (entrance) {
        route->link = entrance->link;
        route->link_exit = entrance->to;
        route->target = ew_entrance_target(graph, entrance, place);
        route->length_beyond = length_beyond(answer, entrance, &place);
    }
    bool has_chosen = graph->def->goal_count > 0 && answer->ends.found && place != EW_NO_PLACE;
    ew_aim aim = has_chosen ? ew_aim_from_place(graph, place) : answer->ends.aim;
    route->goal = aim.goal;
    route->target = entrance ? route->target : aim.target;
    route->status = answer->ends.found ? EW_ROUTE_FOUND : EW_ROUTE_NO_PATH;
}
