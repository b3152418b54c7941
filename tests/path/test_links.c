/* Routes through links, to the nearest of several goals, straightened, and by whole cells. */
#include "path/routes.h"

enum { COLUMNS = 22, ROWS = 14, CELLS = COLUMNS * ROWS, MOST_LINKS = 24, MOST_GOALS = 4, MOST_PARTS = 40 };

static const float SPEED = 64.0f; /* px/s */

static ew_link stairs(int from_x, int from_y, int to_x, int to_y, float time, bool both_ways)
{
    ew_link link = ew_link_between((ew_cell){from_x, from_y}, (ew_cell){to_x, to_y});
    link.time = time;
    link.both_ways = both_ways;
    return link;
}

static ew_level *grid_with(const ew_link *links, int count)
{
    ew_level_def def = ew_level_def_default();
    def.columns = COLUMNS;
    def.rows = ROWS;
    def.links = links;
    def.link_count = count;
    return create_level(&def);
}

/* Two floors side by side, with a wall down column 10. */
static ew_level *two_floors(ew_link link)
{
    ew_level *level = grid_with(&link, 1);
    for (int y = 0; y < ROWS; y++) {
        assert_ok(ew_level_set_tile(level, (ew_cell){10, y}, (ew_tile){.mask = EW_MASK_WALL}, NULL));
    }
    return level;
}

static ew_level *random_level(ew_random *random, recipe mix)
{
    ew_link links[MOST_LINKS];
    int count = ew_random_below(random, 5) ? ew_random_below(random, 7) : MOST_LINKS;
    for (int i = 0; i < count; i++) {
        /* Some lie side by side, as on wide stairs. */
        int from = i % 3 == 2 ? (links[i - 1].from.y * COLUMNS + links[i - 1].from.x + 1) % CELLS
                              : ew_random_below(random, CELLS);
        int to = (from + 1 + ew_random_below(random, CELLS - 1)) % CELLS;
        float time = (float)ew_random_below(random, 4) * (i == 0 ? 4.0f : 0.25f);
        links[i] = stairs(from % COLUMNS, from / COLUMNS, to % COLUMNS, to / COLUMNS, time, ew_random_below(random, 2));
        links[i].mask = ew_random_below(random, 5) ? EW_MASK_ALL : MASK_WATER;
    }
    ew_level *level = grid_with(links, count);
    scatter_tiles(level, random, mix, 2);
    return level;
}

/* Replaces a level by one that has up to four shapes as well. */
static ew_level *with_shapes(ew_level *level, ew_random *random, int count)
{
    ew_shape shapes[4];
    for (int i = 0; i < count; i++) {
        shapes[i] = random_shape(random, (ew_rect){0, 0, 300, 180});
    }
    ew_level_copy_def def = ew_level_copy_def_default();
    def.shapes = shapes;
    def.shape_count = count;
    ew_level *copy = NULL;
    assert_ok(ew_level_copy(&copy, level, &def, NULL));
    ew_level_destroy(level);
    return copy;
}

static ew_nav *nav_spaced(const ew_level *level, float spacing, int flow_fields)
{
    ew_nav_def def = ew_nav_def_default();
    def.level = level;
    def.spacing = spacing;
    def.body_kinds = 2;
    def.flow_fields = flow_fields;
    ew_nav *nav = NULL;
    assert_ok(ew_nav_create(&nav, &def, NULL));
    return nav;
}

static ew_rect point_goal(ew_vec2 at) { return (ew_rect){at.x, at.y, at.x, at.y}; }
static bool cells_match(ew_cell a, ew_cell b) { return a.x == b.x && a.y == b.y; }

/* The link that takes a body in a cell, or -1, and where it leads. */
static int link_in(const ew_level *level, ew_cell cell, ew_mask mask, ew_cell *exit)
{
    const ew_link *link = NULL;
    for (int i = 0; (link = ew_level_link(level, i)) != NULL; i++) {
        if (link->mask & mask && (cells_match(cell, link->from) || (link->both_ways && cells_match(cell, link->to)))) {
            *exit = cells_match(cell, link->from) ? link->to : link->from;
            return i;
        }
    }
    return -1;
}

/* ---- A plain Dijkstra over cells, for a body no larger than one ---- */

static bool is_floor(const ew_level *level, const ew_route_def *def, int x, int y)
{
    return x >= 0 && x < COLUMNS && y >= 0 && y < ROWS &&
           !ew_level_overlaps(level, centre_of(x, y), def->size, def->mask);
}

static bool is_plain_floor(const ew_level *level, const ew_route_def *def, int x, int y)
{
    ew_cell exit;
    return is_floor(level, def, x, y) && link_in(level, (ew_cell){x, y}, def->mask, &exit) < 0;
}

static float cost_at(const ew_level *level, const ew_route_def *def, ew_vec2 point)
{
    return def->terrain_costs[ew_level_terrain_at(level, point)];
}

static void relax_steps(const ew_level *level, const ew_route_def *def, int at, float *costs)
{
    int x = at % COLUMNS;
    int y = at / COLUMNS;
    for (int i = 0; i < 9; i++) {
        ew_cell next = {x + i % 3 - 1, y + i / 3 - 1};
        bool is_diagonal = next.x != x && next.y != y;
        if (i == 4 || !is_floor(level, def, next.x, next.y) ||
            (is_diagonal && (def->ways == EW_WAYS_4 || !is_plain_floor(level, def, next.x, next.y) ||
                             !is_plain_floor(level, def, next.x, y) || !is_plain_floor(level, def, x, next.y)))) {
            continue;
        }
        float weight = (cost_at(level, def, centre_of(x, y)) + cost_at(level, def, centre_of(next.x, next.y))) / 2;
        float cost = costs[at] + weight * (is_diagonal ? 16 * sqrtf(2) : 16);
        int link = link_in(level, next, def->mask, &next);
        cost += link < 0 ? 0 : 16 + ew_level_link(level, link)->time * def->speed;
        if (is_floor(level, def, next.x, next.y)) {
            costs[next.y * COLUMNS + next.x] = fminf(costs[next.y * COLUMNS + next.x], cost);
        }
    }
}

static void find_costs(const ew_level *level, const ew_route_def *def, float *costs)
{
    bool is_done[CELLS] = {false};
    for (int i = 0; i < CELLS; i++) {
        costs[i] = HUGE_VALF;
    }
    ew_cell start = ew_level_cell_at(level, def->from);
    for (int at = start.y * COLUMNS + start.x, count = 0; at >= 0; count++) {
        costs[at] = count == 0 ? 0 : costs[at];
        is_done[at] = true;
        relax_steps(level, def, at, costs);
        at = -1;
        for (int i = 0; i < CELLS; i++) {
            at = !is_done[i] && costs[i] < (at < 0 ? HUGE_VALF : costs[at]) ? i : at;
        }
    }
}

/* ---- Walking a route ---- */

/* Checks that the box can walk a line and that it enters no link but the one wanted, and returns its cost. */
static float walk_line(const ew_level *level, const ew_route_def *def, ew_vec2 from, ew_vec2 to, int wanted)
{
    assert_false(ew_level_cast_box(level, from, to, def->size, def->mask, NULL));
    ew_vec2 way = ew_vec2_sub(to, from);
    int pieces = 2 * (int)ceilf(fmaxf(fabsf(way.x), fabsf(way.y)) / 2);
    ew_cell last = ew_level_cell_at(level, from);
    float cost = 0;
    for (int i = 0; i < pieces; i++) {
        ew_vec2 point = ew_vec2_add(from, ew_vec2_scale(way, ((float)i + 0.5f) / (float)pieces));
        ew_cell cell = ew_level_cell_at(level, point);
        ew_cell exit;
        int link = cells_match(cell, last) ? -1 : link_in(level, cell, def->mask, &exit);
        assert_true(link < 0 || link == wanted);
        last = cell;
        cost += cost_at(level, def, point) * ew_vec2_length(way) / (float)pieces;
    }
    return cost;
}

static float walk_part(const ew_level *level, const ew_route_def *def, const answer *got)
{
    const ew_route *route = &got->route;
    float cost = walk_line(level, def, def->from, got->points[0], -1);
    for (int i = 1; i < route->point_count; i++) {
        cost +=
            walk_line(level, def, got->points[i - 1], got->points[i], i + 1 == route->point_count ? route->link : -1);
    }
    if (route->link >= 0) {
        ew_cell exit = {-1, -1};
        assert_int_equal(link_in(level, ew_level_cell_at(level, route->target), def->mask, &exit), route->link);
        assert_true(cells_match(exit, ew_level_cell_at(level, route->link_exit)));
        cost += 16 + ew_level_link(level, route->link)->time * def->speed;
    }
    bool leads_on = route->link >= 0 || route->status == EW_ROUTE_FOUND;
    return cost + (leads_on ? walk_line(level, def, route->end, route->target, route->link) : 0);
}

/* Walks part after part, and returns the cost of them all; HUGE_VALF if there is no path. */
static float walk_all(ew_nav *nav, ew_route_def def)
{
    float cost = 0;
    ew_route_status status = ask(nav, &def).route.status;
    for (int part = 0; part < MOST_PARTS; part++) {
        answer got = ask(nav, &def);
        /* A goal that no place can see may yet be in sight from a link's exit. */
        assert_true(got.route.status == EW_ROUTE_FOUND || status == EW_ROUTE_NO_PATH);
        cost += walk_part(ew_nav_level(nav), &def, &got);
        if (got.route.link < 0) {
            ew_rect goal = def.goal_count > 0 ? def.goals[got.route.goal] : point_goal(def.to);
            ew_vec2 end = got.route.target;
            assert_true(end.x >= goal.left && end.x <= goal.right && end.y >= goal.top && end.y <= goal.bottom);
            return status == EW_ROUTE_FOUND ? cost : HUGE_VALF;
        }
        def.from = got.route.link_exit;
    }
    fail_msg("the route takes links for ever");
    return 0;
}

static ew_vec2 random_floor(ew_random *random, const ew_level *level, const ew_route_def *def)
{
    for (int tries = 0;; tries++) {
        ew_cell cell = random_cell(random, level);
        if (is_floor(level, def, cell.x, cell.y) || tries == CELLS) {
            return centre_of(cell.x, cell.y);
        }
    }
}

/* Any trip, with up to MOST_GOALS goals that it writes to `goals`. */
static ew_route_def any_trip(ew_random *random, const ew_level *level, ew_rect *goals)
{
    ew_rect bounds = ew_level_get_info(level).bounds;
    ew_route_def def = random_trip(random, bounds);
    for (int tries = 0; tries < CELLS && ew_level_overlaps(level, def.from, def.size, def.mask); tries++) {
        def.from = random_point(random, bounds);
    }
    def.speed = SPEED;
    def.goals = goals;
    def.goal_count = ew_random_below(random, 2) ? 0 : 1 + ew_random_below(random, MOST_GOALS);
    for (int i = 0; i < def.goal_count; i++) {
        goals[i] = point_goal(random_point(random, bounds));
        goals[i].right += (float)(ew_random_below(random, 3) * (i == 0 ? 57 : 5));
        goals[i].bottom += (float)(ew_random_below(random, 3) * (i == 0 ? 57 : 5));
    }
    return def;
}

/* ---- Tests ---- */

TEST(a_route_stops_at_its_first_link_and_says_what_lies_beyond)
{
    ew_level *level = two_floors(stairs(4, 2, 13, 2, 0.5f, false));
    ew_nav *nav = nav_of(level);
    ew_route_def def = trip(centre_of(0, 2), centre_of(18, 2), 12);
    def.speed = SPEED;
    ew_route route = ask(nav, &def).route;
    assert_int_equal(route.status, EW_ROUTE_FOUND);
    assert_int_equal(route.link, 0);
    assert_int_equal(route.point_count, 2);
    assert_true(route.length == 64 && route.length_beyond == 32 + 80);
    assert_true(route.target.x == centre_of(4, 2).x && route.link_exit.x == centre_of(13, 2).x);
    ew_flow flow;
    assert_ok(ew_nav_flow(nav, &def, &flow, NULL));
    assert_true(flow.dir == EW_DIR_E && flow.distance == 64 + 32 + 80);

    ew_route_def back = trip(def.to, def.from, 12);
    assert_int_equal(ask(nav, &back).route.status, EW_ROUTE_NO_PATH);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

TEST(a_body_that_has_just_arrived_steps_off_before_it_goes_back)
{
    ew_level *level = two_floors(stairs(4, 2, 13, 2, 0, true));
    ew_route_def def = trip(centre_of(13, 2), centre_of(0, 2), 12);
    def.ways = EW_WAYS_ANY;
    for (int straighten = 0; straighten < 2; straighten++) {
        def.straighten = straighten;
        ew_route route = ask_afresh(level, def).route;
        assert_true(route.link == 0 && route.point_count == 3 && route.length == 32);
    }
    ew_level_destroy(level);
}

TEST(a_large_body_takes_a_link_only_if_it_fits_at_the_exit)
{
    for (int exit = 11; exit <= 12; exit++) {
        ew_level *level = two_floors(stairs(9, 2, exit, 2, 0, false));
        assert_int_equal(ask_afresh(level, trip(V(32, 32), V(300, 100), 24)).route.status,
                         exit == 12 ? EW_ROUTE_FOUND : EW_ROUTE_NO_PATH);
        ew_level_destroy(level);
    }
}

TEST(routes_cost_what_a_plain_search_of_cells_says)
{
    ew_random random = test_random(1401);
    int through_links = 0;
    for (int round = 0; round < 40; round++) {
        ew_level *level = random_level(&random, (recipe){round % 4 * 15, 0, round % 3 * 20});
        ew_nav *nav = nav_spaced(level, EW_AUTO, 2);
        ew_route_def def = trip(V(0, 0), V(0, 0), 12);
        def.ways = round % 5 ? EW_WAYS_8 : EW_WAYS_4;
        def.mask = round % 7 ? EW_MASK_ALL : EW_MASK_WALL;
        def.speed = SPEED;
        def.terrain_costs[1] = 0.5f;
        def.terrain_costs[2] = 3.0f;
        def.from = random_floor(&random, level, &def);
        float costs[CELLS];
        find_costs(level, &def, costs);
        for (int i = 0; i < 18; i++) {
            ew_rect goals[MOST_GOALS];
            def.routing = (ew_routing)(i % ROUTING_COUNT);
            def.goals = goals;
            def.goal_count = i % 2 ? 0 : 1 + ew_random_below(&random, MOST_GOALS);
            float least = HUGE_VALF;
            for (int goal = 0; goal < def.goal_count || goal == 0; goal++) {
                def.to = random_floor(&random, level, &def);
                goals[goal] = point_goal(def.to);
                least = fminf(least, costs[(int)def.to.y / 16 * COLUMNS + (int)def.to.x / 16]);
            }
            float cost = walk_all(nav, def);
            /* Where cells lead nowhere, a line to or from them may still pass between two links. */
            assert_true(least == HUGE_VALF || fabsf(cost - least) < 0.05f);
            through_links += ask(nav, &def).route.link >= 0;
        }
        ew_nav_destroy(nav);
        ew_level_destroy(level);
    }
    assert_true(through_links > 30);
}

TEST(any_body_at_any_spacing_enters_only_the_links_that_it_takes)
{
    static const float spacings[] = {16, 8, 5, 4};
    ew_random random = test_random(1402);
    for (int round = 0; round < 40; round++) {
        ew_level *level = with_shapes(random_level(&random, (recipe){round % 3 * 10, 3, 15}), &random, round % 5);
        ew_nav *nav = nav_spaced(level, spacings[round % 4], 0);
        for (int i = 0; i < 8; i++) {
            ew_rect goals[MOST_GOALS];
            ew_route_def def = any_trip(&random, level, goals);
            def.ways = i % 2 ? def.ways : EW_WAYS_ANY;
            def.straighten = true;
            walk_all(nav, def);
        }
        ew_nav_destroy(nav);
        ew_level_destroy(level);
    }
}

/* Asks tick by tick under a small budget. */
static answer ask_patiently(ew_nav *nav, const ew_route_def *def)
{
    answer got = {.route.status = EW_ROUTE_PENDING};
    for (int tick = 0; tick < 10000 && got.route.status == EW_ROUTE_PENDING; tick++) {
        ew_nav_set_budget(nav, 60);
        got = ask(nav, def);
    }
    return got;
}

TEST(fields_budgets_and_switches_change_no_answer)
{
    ew_random random = test_random(1403);
    for (int round = 0; round < 12; round++) {
        ew_level *level = random_level(&random, (recipe){20, 3, round % 2 * 20});
        float spacing = round % 3 ? 16 : 8;
        ew_nav *used = nav_spaced(level, spacing, 2);
        ew_rect goals[MOST_GOALS];
        ew_route_def def = any_trip(&random, level, goals);
        def.routing = EW_ROUTING_SHARED;
        for (int i = 0; i < 24; i++) {
            int link_count = ew_level_get_info(level).link_count;
            if (i % 12 == 11 && link_count > 0) {
                int link = ew_random_below(&random, link_count);
                assert_ok(ew_level_set_link_mask(level, link, ew_level_link(level, link)->mask ? 0 : 1, NULL));
            }
            def.from = random_floor(&random, level, &def);
            ew_nav *fresh = nav_spaced(level, spacing, 0);
            answer expected = ask(fresh, &def);
            answer got = round % 4 ? ask(used, &def) : ask_patiently(used, &def);
            assert_same_answer(&got, &expected);
            ew_nav_destroy(fresh);
        }
        ew_nav_destroy(used);
        ew_level_destroy(level);
    }
}

TEST(a_route_ends_at_the_nearest_point_of_an_area)
{
    ew_level_def bounds_only = ew_level_def_default();
    ew_level *levels[] = {open_grid(COLUMNS, ROWS), create_level(&bounds_only)};
    const ew_rect goals[] = {{300, 0, 340, 200}, {101, 10, 150, 90}};
    for (int i = 0; i < 2; i++) {
        ew_route_def def = trip(centre_of(1, 2), V(0, 0), 12);
        def.goals = goals;
        def.goal_count = 2;
        ew_route route = ask_afresh(levels[i], def).route;
        assert_true(route.status == EW_ROUTE_FOUND && route.goal == 1 && route.target.x == 101 && route.target.y == 40);
        def.from = V(310, 33);
        route = ask_afresh(levels[i], def).route;
        assert_true(route.goal == 0 && route.point_count == 1 && route.target.x == 310 && route.target.y == 33);
        ew_level_destroy(levels[i]);
    }
}

TEST(a_straightened_route_never_costs_more)
{
    ew_random random = test_random(1404);
    float sums[2] = {0, 0};
    for (int round = 0; round < 100; round++) {
        ew_level *level = random_level(&random, (recipe){8, 0, round % 2 * 15});
        ew_nav *nav = nav_spaced(level, EW_AUTO, 0);
        ew_route_def def = trip(V(0, 0), V(0, 0), 12);
        def.ways = EW_WAYS_ANY;
        def.terrain_costs[1] = 0.5f;
        def.terrain_costs[2] = 30.0f;
        def.from = random_floor(&random, level, &def);
        def.to = random_floor(&random, level, &def);
        float plain = walk_all(nav, def);
        def.straighten = true;
        float straight = walk_all(nav, def);
        assert_true(straight <= plain * 1.001f);
        sums[0] += plain < HUGE_VALF && round % 2 == 0 ? plain : 0;
        sums[1] += plain < HUGE_VALF && round % 2 == 0 ? straight : 0;
        ew_nav_destroy(nav);
        ew_level_destroy(level);
    }
    assert_true(sums[1] < 0.985f * sums[0]);
}

TEST(a_route_by_cells_turns_only_at_their_centres)
{
    static const float spacings[] = {16, 8, 5, 4};
    ew_random random = test_random(1405);
    for (int round = 0; round < 40; round++) {
        ew_level *level = random_level(&random, (recipe){6, round % 3 ? 2 : 0, 0});
        ew_nav *navs[] = {nav_spaced(level, spacings[round % 4], 0), nav_spaced(level, 16, 0)};
        ew_route_def def = trip(V(0, 0), V(0, 0), round % 3 ? 12 : 24);
        def.ways = EW_WAYS_4;
        def.by_cells = true;
        def.from = random_floor(&random, level, &def);
        def.to = random_floor(&random, level, &def);
        answer got = ask(navs[0], &def);
        for (int i = 0; i < got.route.point_count - 1; i++) {
            assert_true(fabsf(fmodf(got.points[i].x, 16) - 8) + fabsf(fmodf(got.points[i].y, 16) - 8) < 0.001f);
        }
        assert_int_equal(got.route.status, ask(navs[1], &def).route.status);
        ew_nav_destroy(navs[0]);
        ew_nav_destroy(navs[1]);
        ew_level_destroy(level);
    }
}

TEST(routes_in_other_units_are_the_same_to_the_bit)
{
    const float unit = 1.0f / 16;
    ew_random random = test_random(1406);
    for (int round = 0; round < 24; round++) {
        ew_level *levels[2] = {with_shapes(random_level(&random, (recipe){12, 3, 15}), &random, round % 2), NULL};
        ew_level_copy_def copy = ew_level_copy_def_default();
        copy.pixel_size = unit;
        assert_ok(ew_level_copy(&levels[1], levels[0], &copy, NULL));
        ew_rect goals[MOST_GOALS];
        ew_route_def def = any_trip(&random, levels[0], goals);
        def.ways = round % 3 ? def.ways : EW_WAYS_ANY;
        def.straighten = true;
        answer in_px = ask_afresh(levels[0], def);
        def.from = ew_vec2_scale(def.from, unit);
        def.to = ew_vec2_scale(def.to, unit);
        def.size = ew_vec2_scale(def.size, unit);
        def.clearance *= unit;
        def.speed *= unit;
        for (ew_rect *goal = goals; goal < goals + def.goal_count; goal++) {
            *goal = (ew_rect){goal->left * unit, goal->top * unit, goal->right * unit, goal->bottom * unit};
        }
        answer in_tiles = ask_afresh(levels[1], def);
        assert_int_equal(in_tiles.route.point_count, in_px.route.point_count);
        for (int i = 0; i < in_px.route.point_count; i++) {
            assert_true(in_tiles.points[i].x == in_px.points[i].x * unit &&
                        in_tiles.points[i].y == in_px.points[i].y * unit);
        }
        ew_level_destroy(levels[0]);
        ew_level_destroy(levels[1]);
    }
}

static void assert_refused_for(ew_nav *nav, ew_route_def def, const char *field)
{
    ew_route route;
    ew_error error;
    assert_int_equal(ew_nav_find(nav, &def, NULL, 0, &route, &error), EW_ERROR_INVALID);
    assert_non_null(strstr(error.message, field));
}

TEST(bad_goals_and_speeds_are_refused_by_name)
{
    ew_level *level = open_grid(4, 4);
    ew_nav *nav = nav_of(level);
    ew_route_def def = ew_route_def_default();
    def.goal_count = 2;
    assert_refused_for(nav, def, "goal_count");
    def.goals = (ew_rect[]){{0, 0, 1, 1}, {5, 0, 4, 1}};
    assert_refused_for(nav, def, "goals[1]");
    def.goal_count = 1;
    def.speed = NAN;
    assert_refused_for(nav, def, "speed");
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_stops_at_its_first_link_and_says_what_lies_beyond),
        cmocka_unit_test(a_body_that_has_just_arrived_steps_off_before_it_goes_back),
        cmocka_unit_test(a_large_body_takes_a_link_only_if_it_fits_at_the_exit),
        cmocka_unit_test(routes_cost_what_a_plain_search_of_cells_says),
        cmocka_unit_test(any_body_at_any_spacing_enters_only_the_links_that_it_takes),
        cmocka_unit_test(fields_budgets_and_switches_change_no_answer),
        cmocka_unit_test(a_route_ends_at_the_nearest_point_of_an_area),
        cmocka_unit_test(a_straightened_route_never_costs_more),
        cmocka_unit_test(a_route_by_cells_turns_only_at_their_centres),
        cmocka_unit_test(routes_in_other_units_are_the_same_to_the_bit),
        cmocka_unit_test(bad_goals_and_speeds_are_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
