/* Times routes against plain A* on the same queries, and then what a game asks for besides.
 * Arguments are maps of whole square tiles to time as well. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <eightway/eightway.h>
#include <eightway/maps.h>

#include "routes_astar.h"
#include "routes_levels.h"

enum {
    SIDE = 512,
    HUGE_SIDE = 4096,
    QUERIES = 200,
    ROUNDS = 3, /* the quickest counts */
    MOST_TRIES = 100000,
    FOLLOWERS = 5000,
    BUDGET = 1000,
    POINTS_AHEAD = 6, /* as a pilot asks for */
    MOST_POINTS = 4096,
    NEARBY = 24 /* cells */
};

/* Cells by which a length may differ from A*'s, being a float. */
static const double LENGTH_TOLERANCE = 0.01;

typedef struct query {
    ew_cell from, to; /* counted from the level's first */
    double length;    /* cells, as A* finds it */
} query;

typedef struct score {
    double microseconds, turns; /* for each query */
} score;

static void require(bool holds, const char *failure)
{
    if (!holds) {
        fprintf(stderr, "bench-routes: %s\n", failure);
        exit(1);
    }
}

static double cpu_microseconds(void) { return 1.0e6 * (double)clock() / CLOCKS_PER_SEC; }

static ew_nav *nav_for(const ew_level *level)
{
    require(level != NULL, "no memory for a level");
    ew_nav_def def = ew_nav_def_default();
    def.level = level;
    def.spacing = ew_level_get_info(level).tile_size.x;
    ew_nav *nav = NULL;
    ew_error error;
    require(ew_nav_create(&nav, &def, &error) == EW_OK, error.message);
    return nav;
}

static ew_vec2 centre_of(const ew_level *level, ew_cell cell)
{
    ew_cell first = ew_level_get_info(level).first_cell;
    return ew_level_cell_centre(level, (ew_cell){first.x + cell.x, first.y + cell.y});
}

static ew_route_def def_of(const ew_level *level, query q, ew_routing routing)
{
    ew_route_def def = ew_route_def_default();
    def.from = centre_of(level, q.from);
    def.to = centre_of(level, q.to);
    def.size = ew_vec2_scale(ew_level_get_info(level).tile_size, 0.75f);
    def.routing = routing;
    return def;
}

static ew_route find(ew_nav *nav, ew_route_def def, int capacity)
{
    static ew_vec2 points[MOST_POINTS];
    ew_route route;
    ew_error error;
    require(ew_nav_find(nav, &def, points, capacity, &route, &error) == EW_OK, error.message);
    return route;
}

static ew_cell random_cell(ew_random *random, ew_cell centre, int reach)
{
    int x = centre.x - reach + ew_random_below(random, 2 * reach + 1);
    return (ew_cell){x, centre.y - reach + ew_random_below(random, 2 * reach + 1)};
}

/* Two free cells that a route joins, no more than `reach` apart each way. */
static query random_query(ew_random *random, ew_nav *nav, int reach)
{
    const ew_level *level = ew_nav_level(nav);
    ew_level_info info = ew_level_get_info(level);
    int half = (info.columns > info.rows ? info.columns : info.rows) / 2;
    for (int i = 0; i < MOST_TRIES; i++) {
        query q = {.from = random_cell(random, (ew_cell){half, half}, half)};
        q.to = random_cell(random, q.from, reach);
        ew_route_def def = def_of(level, q, EW_ROUTING_QUICK);
        if (!ew_level_overlaps(level, def.from, def.size, def.mask) &&
            !ew_level_overlaps(level, def.to, def.size, def.mask) && find(nav, def, 0).status == EW_ROUTE_FOUND) {
            return q;
        }
    }
    require(false, "the map has no routes");
    return (query){0};
}

static score time_astar(astar *peer, query *queries)
{
    score sum = {-cpu_microseconds(), 0.0};
    for (int i = 0; i < QUERIES; i++) {
        astar_route route = astar_find(peer, queries[i].from, queries[i].to);
        queries[i].length = route.length;
        sum.turns += route.turns;
    }
    return (score){(sum.microseconds + cpu_microseconds()) / QUERIES, sum.turns / QUERIES};
}

static score time_nav(ew_nav *nav, const query *queries, ew_routing routing)
{
    double tile = (double)ew_level_get_info(ew_nav_level(nav)).tile_size.x;
    score sum = {-cpu_microseconds(), 0.0};
    for (int i = 0; i < QUERIES; i++) {
        ew_route route = find(nav, def_of(ew_nav_level(nav), queries[i], routing), MOST_POINTS);
        require(fabs((double)route.length / tile - queries[i].length) < LENGTH_TOLERANCE, "a length differs from A*'s");
        sum.turns += route.turns;
    }
    return (score){(sum.microseconds + cpu_microseconds()) / QUERIES, sum.turns / QUERIES};
}

static score quicker(score a, score b) { return a.microseconds < b.microseconds ? a : b; }

static void compare_with_astar(const char *name, const ew_level *level)
{
    ew_nav *nav = nav_for(level);
    astar *peer = astar_create(level);
    require(peer != NULL, "no memory for A*");
    ew_random random = ew_random_seed(1);
    query queries[QUERIES];
    for (int i = 0; i < QUERIES; i++) {
        queries[i] = random_query(&random, nav, SIDE);
    }
    score plain = {HUGE_VAL, 0.0};
    score quick = plain;
    score fewest = plain;
    for (int round = 0; round < ROUNDS; round++) {
        plain = quicker(plain, time_astar(peer, queries));
        quick = quicker(quick, time_nav(nav, queries, EW_ROUTING_QUICK));
        fewest = quicker(fewest, time_nav(nav, queries, EW_ROUTING_FEWEST_TURNS));
    }
    printf("%-20.20s %7.0f %6.1f   %7.1f %6.1f %6.1f   %7.0f %6.1f %6.1f\n", name, plain.microseconds, plain.turns,
           quick.microseconds, plain.microseconds / quick.microseconds, quick.turns, fewest.microseconds,
           plain.microseconds / fewest.microseconds, fewest.turns);
    fflush(stdout);
    astar_destroy(peer);
    ew_nav_destroy(nav);
}

static void print_time(const char *what, double started, int count)
{
    printf("  %-58s %10.2f us\n", what, (cpu_microseconds() - started) / count);
}

static void time_followers(ew_nav *nav, ew_random *random, int side)
{
    static ew_route_def followers[FOLLOWERS];
    query q = random_query(random, nav, side);
    for (int i = 0; i < FOLLOWERS; i++) {
        do {
            q.from = random_cell(random, (ew_cell){side / 2, side / 2}, side / 2 - 1);
            followers[i] = def_of(ew_nav_level(nav), q, EW_ROUTING_SHARED);
            followers[i].from.x += 1.0f; /* a body is seldom right on a centre */
        } while (ew_level_overlaps(ew_nav_level(nav), followers[i].from, followers[i].size, followers[i].mask));
    }
    int joined = 0;
    double started = cpu_microseconds();
    for (int i = 0; i < FOLLOWERS; i++) {
        if (find(nav, followers[i], POINTS_AHEAD).status == EW_ROUTE_FOUND) {
            followers[joined++] = followers[i];
        }
    }
    print_time("5,000 shared routes to a new goal, from all over the level", started, 1);
    started = cpu_microseconds();
    for (int i = 0; i < joined; i++) {
        find(nav, followers[i], POINTS_AHEAD);
    }
    print_time("the next 6 points of one shared route", started, joined);
}

/* Only a tick that ends pending is known to have used its whole budget. */
static void time_budget(ew_nav *nav, ew_random *random, int side)
{
    double spent = 0.0;
    int ticks = 0;
    while (ticks < QUERIES) {
        ew_route_def def = def_of(ew_nav_level(nav), random_query(random, nav, side), EW_ROUTING_FEWEST_TURNS);
        for (bool pending = true; pending;) {
            ew_nav_set_budget(nav, BUDGET);
            double started = cpu_microseconds();
            pending = find(nav, def, POINTS_AHEAD).status == EW_ROUTE_PENDING;
            spent += pending ? cpu_microseconds() - started : 0.0;
            ticks += pending;
        }
        ew_nav_set_budget(nav, EW_NO_BUDGET);
    }
    print_time("a budget of 1,000 steps, spent on the fewest turns", cpu_microseconds() - spent, ticks);
}

/* Walls in the goal of a short query, so that it cannot be reached. */
static void time_unreachable(ew_nav *nav, ew_level *level, ew_random *random)
{
    query q = random_query(random, nav, NEARBY);
    for (int i = 0; i < 9; i++) {
        ew_cell cell = {q.to.x + i % 3 - 1, q.to.y + i / 3 - 1};
        ew_level_set_tile(level, cell, (ew_tile){.mask = i == 4 ? 0 : EW_MASK_WALL}, NULL);
    }
    ew_route_def def = def_of(level, q, EW_ROUTING_QUICK);
    double started = cpu_microseconds();
    ew_route route = find(nav, def, POINTS_AHEAD);
    print_time("a goal that has just been walled in", started, 1);
    require(route.status == EW_ROUTE_NO_PATH, "a goal that is walled in was reached");
    def.from = route.end;
    started = cpu_microseconds();
    for (int i = 0; i < QUERIES; i++) {
        find(nav, def, POINTS_AHEAD);
    }
    print_time("the same goal again, from beside it", started, QUERIES);
}

static void time_play(int side)
{
    printf("\nCaverns, %d by %d cells\n", side, side);
    ew_level *level = level_of_kind(CAVERNS, side);
    ew_random random = ew_random_seed(2);
    double started = cpu_microseconds();
    ew_nav *nav = nav_for(level);
    ew_route_def def = def_of(level, random_query(&random, nav, NEARBY), EW_ROUTING_QUICK);
    print_time("a new nav and its first route", started, 1);

    started = cpu_microseconds();
    for (int i = 0; i < QUERIES; i++) {
        ew_level_set_tile(level, (ew_cell){side / 3, side / 3}, (ew_tile){.mask = (ew_mask)i}, NULL);
        find(nav, def, POINTS_AHEAD);
    }
    print_time("a changed cell and a short route", started, QUERIES);

    time_followers(nav, &random, side);
    time_budget(nav, &random, side);
    time_unreachable(nav, level, &random);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

int main(int argc, char **argv)
{
    printf("Routes between %d random pairs of cells: processor time, speed against A*, and turns\n\n", QUERIES);
    printf("%-20s %14s   %21s   %21s\n", "", "plain A*", "quick", "fewest turns");
    printf("%-20s %7s %6s   %7s %6s %6s   %7s %6s %6s\n", "", "us", "turns", "us", "times", "turns", "us", "times",
           "turns");
    for (int kind = 0; kind < LEVEL_KIND_COUNT; kind++) {
        ew_level *level = level_of_kind((level_kind)kind, SIDE);
        compare_with_astar(level_kind_name((level_kind)kind), level);
        ew_level_destroy(level);
    }
    for (int i = 1; i < argc; i++) {
        ew_map *map = NULL;
        ew_error error;
        require(ew_map_load(&map, argv[i], NULL, &error) == EW_OK, error.message);
        compare_with_astar(argv[i], ew_map_level(map));
        ew_map_destroy(map);
    }
    time_play(SIDE);
    time_play(HUGE_SIDE);
    return 0;
}
