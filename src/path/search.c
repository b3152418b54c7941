/* Most routes need no search, or only jumps. For the fewest turns, the jumps go on to find every cheapest route, and
 * turns are counted along those. Where the ground is too rough or too cluttered to jump, a crawl finds them. A field
 * does all at once if a link may help, there are several goals, or the others run out of room. */
#include "path/search.h"

#include "path/legs.h"
#include "path/trace.h"

enum {
    MOST_LEGS = 1 << 14, /* a route with more is read from the notes */
    PLACES_PER_LEG = 16,
    PLACES_CHECKED_PER_STEP = 4, /* along a shortcut, or a route that is tidied */

    /* Jumps take rough ground a place at a time and halt at every corner, and then cost a few times what a crawl does.
     */
    PLACES_PER_ROUGH_PLACE = 24,
    PLACES_PER_CORNER = 6,

    FORKS_PER_SIDE = 2, /* for a route that crosses the level twice, and forks at every place */
    MOST_CRAWL_SLOTS = 1 << 18
};

void ew_search_init(ew_search *search, const ew_lattice *lattice, uint32_t queue_size, ew_arena *arena)
{
    ew_field_init(&search->field, lattice, lattice->height, queue_size, true, arena);
    ew_jump_init(&search->jump, lattice, &search->field.notes, arena);
    ew_crawl_init(&search->crawl, &search->field.notes, (uint32_t)least_u64(queue_size, MOST_CRAWL_SLOTS), arena);
    ew_reversal_init(&search->reversal, FORKS_PER_SIDE * (uint32_t)(lattice->width + lattice->height), arena);
    search->leg_capacity = min_i((int)(lattice_places(lattice) / PLACES_PER_LEG), MOST_LEGS);
    search->legs = ew_arena_take(arena, (size_t)search->leg_capacity, sizeof(ew_leg));
    search->exit_costs = ew_arena_take(arena, 2 * (size_t)lattice->info.link_count, sizeof(uint64_t));
}

bool ew_search_crawls(const ew_graph *graph)
{
    const ew_layer *layer = graph->layer;
    return (graph->terrains && layer->rough_count > layer->fit_count / PLACES_PER_ROUGH_PLACE) ||
           (!graph->entrances && layer->corner_count > layer->fit_count / PLACES_PER_CORNER);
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

static void begin_choosing(ew_search *search, const ew_graph *graph)
{
    search->stage = EW_SEARCH_CHOOSING;
    ew_field_start_to_choose(&search->field, graph, search->def.goal, &search->origins);
    search->field.steps += search->steps;
}

/* Among scattered walls a route has few turns to spare, and counting them would be much of the work. */
static bool takes_any_route(const ew_search *search, const ew_graph *graph)
{
    return search->def.routing == EW_ROUTING_QUICK && search->def.goal != EW_ANY_GOAL && !graph->terrains &&
           ew_graph_is_symmetric(graph) && ew_search_crawls(graph);
}

/* From the goal, its notes lead the right way. From the start, they must be turned round. */
static void begin_crawling(ew_search *search, const ew_graph *graph)
{
    ew_search_def def = search->def;
    bool from_start = !ew_graph_is_symmetric(graph) || def.guides.from_start;
    search->stage = EW_SEARCH_CRAWLING;
    ew_crawl_start(&search->crawl, graph, from_start ? def.start : def.goal, from_start ? def.goal : def.start,
                   def.guides);
    search->crawl.steps = search->steps;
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

/* Once the notes lead from the start along every cheapest route. */
static void choose_among_cheapest(ew_search *search, const ew_graph *graph)
{
    if (takes_any_route(search, graph)) {
        search->stage = EW_SEARCH_HAS_NOTES;
    } else {
        begin_counting(search);
    }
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
        begin_choosing(search, graph);
        return;
    }
    search->steps += steps_to_check(search, graph);
    bool slant_first = def.routing == EW_ROUTING_SHARED && field_slants_first(graph, def.start, def.goal);
    search->leg_count =
        ew_legs_shortcut(graph, def.start, def.goal, least_cost_of(search, graph), slant_first, search->legs);
    if (search->leg_count >= 0) {
        search->stage = EW_SEARCH_HAS_LEGS;
    } else if (ew_search_crawls(graph) && graph->entrances) {
        begin_choosing(search, graph);
    } else if (ew_search_crawls(graph)) {
        begin_crawling(search, graph);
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
    if (jump->state == EW_GOING) {
        return;
    }
    bool is_best = jump->state == EW_ARRIVED && jump->points[jump->arrival].cost < search->by_link;
    if (jump->state == EW_FAILED && !graph->entrances) {
        search->stage = EW_SEARCH_FAILED;
    } else if (is_best && legs_will_do(search, graph)) {
        search->stage = EW_SEARCH_HAS_LEGS;
    } else if (is_best && jump->wants_all) {
        search->stage = EW_SEARCH_TRACING;
        ew_trace_all_start(jump);
        jump->steps = search->steps;
    } else {
        begin_choosing(search, graph);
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

static void go_on_crawling(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    ew_crawl *crawl = &search->crawl;
    ew_crawl_advance(crawl, graph, limit);
    search->steps = crawl->steps;
    if (crawl->state == EW_GOING) {
        return;
    }
    if (crawl->state == EW_FAILED) {
        search->stage = EW_SEARCH_FAILED;
    } else if (crawl->state == EW_OVERFLOWED) {
        begin_choosing(search, graph);
    } else if (crawl->from == search->def.start) {
        search->stage = EW_SEARCH_REVERSING;
        ew_reversal_start(&search->reversal, &search->field.notes, search->def.start, search->def.goal);
        search->reversal.steps = search->steps;
    } else {
        choose_among_cheapest(search, graph);
    }
}

static void go_on_choosing(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    if (ew_field_grow(&search->field, graph, search->def.start, limit)) {
        search->stage = EW_SEARCH_HAS_NOTES;
        /* Whether a crawl overflows depends on its guides, which must change no route. */
        if (takes_any_route(search, graph)) {
            ew_notes_forget_turns(&search->field.notes, graph, search->def.start);
        }
    } else if (search->field.is_spent) {
        search->stage = EW_SEARCH_FAILED;
    }
    search->steps = search->field.steps;
}

static void go_on_reversing(ew_search *search, const ew_graph *graph, uint64_t limit)
{
    ew_progress state = ew_reversal_advance(&search->reversal, &search->field.notes, graph->lattice, limit);
    search->steps = search->reversal.steps;
    if (state == EW_ARRIVED) {
        choose_among_cheapest(search, graph);
    } else if (state == EW_OVERFLOWED) {
        begin_choosing(search, graph);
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
    if (search->stage == EW_SEARCH_CRAWLING) {
        go_on_crawling(search, graph, limit);
    }
    if (search->stage == EW_SEARCH_REVERSING) {
        go_on_reversing(search, graph, limit);
    }
    if (search->stage == EW_SEARCH_CHOOSING) {
        go_on_choosing(search, graph, limit);
    }
    if (search->stage == EW_SEARCH_COUNTING) {
        go_on_counting(search, graph, limit);
    }
}
