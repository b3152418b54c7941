/* Most routes need no search, or only jumps. For the fewest turns, the jumps go on to find every cheapest route, and
 * turns are counted along those. Where the ground is too rough to jump, a field finds them. So it does if a link may
 * help, or there are several goals. */
#include "path/search.h"

#include "path/legs.h"
#include "path/trace.h"

enum {
    MOST_LEGS = 1 << 14, /* a route with more is read from the notes */
    PLACES_PER_LEG = 16,
    PLACES_CHECKED_PER_STEP = 4, /* along a shortcut, or a route that is tidied */

    /* Jumps take rough ground a place at a time, and then cost a few times what a field does. */
    PLACES_PER_ROUGH_PLACE = 24
};

void ew_search_init(ew_search *search, const ew_lattice *lattice, uint32_t queue_size, ew_arena *arena)
{
    ew_field_init(&search->field, lattice, lattice->height, queue_size, true, arena);
    ew_jump_init(&search->jump, lattice, &search->field.notes, arena);
    search->leg_capacity = min_i((int)(lattice_places(lattice) / PLACES_PER_LEG), MOST_LEGS);
    search->legs = ew_arena_take(arena, (size_t)search->leg_capacity, sizeof(ew_leg));
    search->exit_costs = ew_arena_take(arena, 2 * (size_t)lattice->info.link_count, sizeof(uint64_t));
}

bool ew_search_sweeps(const ew_graph *graph)
{
    return graph->terrains && graph->layer->rough_count > graph->layer->fit_count / PLACES_PER_ROUGH_PLACE;
}

static uint64_t least_cost_of(const ew_search *search, const ew_graph *graph)
{
    return least_cost(graph, place_cell(graph->lattice, search->def.start),
                      place_cell(graph->lattice, search->def.goal));
}

static uint64_t steps_to_check(const ew_search *search, const ew_graph *graph)
{
    return 1 + least_cost_of(search, graph) / ((uint64_t)graph->lengths[0] * graph->lightest) / PLACES_CHECKED_PER_STEP;
}

static void begin_sweeping(ew_search *search, const ew_graph *graph)
{
    search->stage = EW_SEARCH_SWEEPING;
    if (field_must_choose(graph, search->def.goal)) {
        ew_field_start_to_choose(&search->field, graph, search->def.goal, &search->origins);
    } else if (search->def.guides.from_start) {
        ew_field_start_for_one(&search->field, graph, search->def.start, search->def.goal, search->def.guides);
    } else {
        ew_field_start_for_one(&search->field, graph, search->def.goal, search->def.start, search->def.guides);
    }
    search->field.steps += search->steps;
}

static void begin_jumping(ew_search *search, const ew_graph *graph, bool wants_all)
{
    search->stage = EW_SEARCH_JUMPING;
    ew_jump_start(&search->jump, graph, search->def.start, search->def.goal, wants_all);
    search->jump.steps = search->steps;
}

static void begin_counting(ew_search *search)
{
    search->stage = EW_SEARCH_COUNTING;
    ew_turns_start(&search->turns, &search->field.notes, search->def.start, search->def.goal);
    search->turns.steps = search->steps;
}

/* Of two ways to leave a place, a flow field takes the first clockwise from east. */
static bool field_slants_first(const ew_graph *graph, ew_place start, ew_place goal)
{
    ew_leg pair[2];
    return ew_legs_between(graph, start, goal, true, pair) == 2 && pair[0].dir < pair[1].dir;
}

void ew_search_start(ew_search *search, const ew_graph *graph, ew_search_def def)
{
    search->def = def;
    search->by_link = ew_find_origins(&search->origins, graph, def.start, def.goal, search->exit_costs);
    search->steps = graph->entrances ? (uint64_t)graph->entrances->count * (uint64_t)search->origins.count : 0;
    if (def.goal == EW_ANY_GOAL || search->by_link <= least_cost_of(search, graph)) {
        begin_sweeping(search, graph);
        return;
    }
    search->steps += steps_to_check(search, graph);
    bool slant_first = def.routing == EW_ROUTING_SHARED && field_slants_first(graph, def.start, def.goal);
    search->leg_count =
        ew_legs_shortcut(graph, def.start, def.goal, least_cost_of(search, graph), slant_first, search->legs);
    if (search->leg_count >= 0) {
        search->stage = EW_SEARCH_HAS_LEGS;
    } else if (ew_search_sweeps(graph)) {
        begin_sweeping(search, graph);
    } else {
        begin_jumping(search, graph, def.routing != EW_ROUTING_QUICK);
    }
}

static bool legs_will_do(ew_search *search, const ew_graph *graph)
{
    /* If nothing makes the route longer than the shortcuts, then they are the only ones with two legs, and they have
     * been tried. */
    bool is_direct = search->jump.points[search->jump.arrival].cost == least_cost_of(search, graph);
    if (search->def.routing != EW_ROUTING_QUICK && !(search->def.routing == EW_ROUTING_FEWEST_TURNS && is_direct)) {
        return false;
    }
    int count = ew_trace_one(&search->jump, graph, search->legs, search->leg_capacity);
    if (count < 0) {
        return false;
    }
    search->steps += (uint64_t)count + steps_to_check(search, graph);
    search->leg_count = ew_legs_tidy(graph, search->legs, count);
    return search->def.routing == EW_ROUTING_QUICK || search->leg_count <= 3;
}

static void go_on_jumping(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    ew_jump *jump = &search->jump;
    ew_jump_advance(jump, graph, limit);
    search->steps = jump->steps;
    if (jump->state == EW_JUMP_GOING) {
        return;
    }
    bool is_best = jump->state == EW_JUMP_ARRIVED && jump->points[jump->arrival].cost < search->by_link;
    if (jump->state == EW_JUMP_FAILED && !graph->entrances) {
        search->stage = EW_SEARCH_FAILED;
    } else if (is_best && legs_will_do(search, graph)) {
        search->stage = EW_SEARCH_HAS_LEGS;
    } else if (is_best && jump->wants_all) {
        search->stage = EW_SEARCH_TRACING;
        ew_trace_all_start(jump);
        jump->steps = search->steps;
    } else {
        begin_sweeping(search, graph);
    }
}

static void go_on_tracing(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    bool is_done = ew_trace_all_advance(&search->jump, graph, limit);
    search->steps = search->jump.steps;
    if (is_done) {
        begin_counting(search);
    }
}

static void go_on_sweeping(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    bool from_start = search->def.guides.from_start;
    bool is_done = ew_field_grow(&search->field, graph, from_start ? search->def.goal : search->def.start, limit);
    search->steps = search->field.steps;
    if (is_done && search->field.use == EW_FIELD_TO_CHOOSE) {
        search->stage = EW_SEARCH_HAS_NOTES;
    } else if (is_done && from_start) {
        search->stage = EW_SEARCH_REVERSING;
        ew_reversal_start(&search->reversal, &search->field.notes, search->def.start, search->def.goal);
        search->reversal.steps = search->steps;
    } else if (is_done) {
        begin_counting(search);
    } else if (search->field.is_spent) {
        search->stage = EW_SEARCH_FAILED;
    }
}

static void go_on_reversing(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    bool is_done = ew_reversal_advance(&search->reversal, &search->field.notes, graph->lattice, limit);
    search->steps = search->reversal.steps;
    if (is_done) {
        begin_counting(search);
    }
}

static void go_on_counting(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    if (ew_turns_advance(&search->turns, &search->field.notes, graph, limit)) {
        search->stage = EW_SEARCH_HAS_NOTES;
    }
    search->steps = search->turns.steps;
}

void ew_search_advance(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    if (search->stage == EW_SEARCH_JUMPING) {
        go_on_jumping(search, graph, limit);
    }
    if (search->stage == EW_SEARCH_TRACING) {
        go_on_tracing(search, graph, limit);
    }
    if (search->stage == EW_SEARCH_SWEEPING) {
        go_on_sweeping(search, graph, limit);
    }
    if (search->stage == EW_SEARCH_REVERSING) {
        go_on_reversing(search, graph, limit);
    }
    if (search->stage == EW_SEARCH_COUNTING) {
        go_on_counting(search, graph, limit);
    }
}
