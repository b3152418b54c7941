/* What a nav keeps, flow fields and landmarks, comes into use by itself and changes no route. */
#include "routes.h"

#include "path/nav.h"

static const ew_ledger *ledger_of(const ew_nav *nav, ew_kept kept) { return &nav->budget.ledgers[kept]; }

/* Asks the same again until its goal's field has reached it, which the lack of any further search shows. */
static answer ask_until_shared(ew_nav *nav, const ew_route_def *def)
{
    for (int i = 0; i < 2000; i++) {
        nav->search.steps = 0;
        nav->search_key = 0;
        answer got = ask(nav, def);
        if (nav->search.steps == 0) {
            return got;
        }
    }
    fail_msg("no field ever serves the route");
    return ask(nav, def);
}

/* Returns how many of the routes had three turns or more. */
static int compare_own_and_shared(ew_random *random, ew_level *level, ew_route_def def, int count)
{
    ew_nav *alone = nav_keeping(level, 1, 0);
    ew_nav *together = nav_keeping(level, 1, 2);
    def.routing = EW_ROUTING_SHARED;
    int winding = 0;
    for (int i = 0; i < count; i++) {
        def.from = random_point(random, ew_level_get_info(level).bounds);
        answer own = ask(alone, &def);
        answer shared = ask_until_shared(together, &def);
        assert_same_answer(&own, &shared);
        winding += own.route.turns >= 3;
    }
    ew_nav_destroy(alone);
    ew_nav_destroy(together);
    return winding;
}

TEST(a_search_of_its_own_gives_the_very_route_that_a_field_does)
{
    static const recipe mixes[] = {{.walls = 3}, {.walls = 12}, {.walls = 30}, {8, 2, 0}, {8, 0, 1}, {8, 2, 30}};
    int winding = 0;
    for (int seed = 0; seed < 120; seed++) {
        ew_random random = test_random((uint64_t)seed);
        int columns = 20 + ew_random_below(&random, 130);
        ew_level *level = open_grid(columns, 20 + ew_random_below(&random, 100));
        scatter_tiles(level, &random, mixes[seed % COUNT_OF(mixes)], 1 + seed % 11);
        winding += compare_own_and_shared(&random, level, random_trip(&random, ew_level_get_info(level).bounds), 15);
        ew_level_destroy(level);
    }
    assert_at_least(winding, 300);
}

/* Each cell of lava waits longer than the queue looks ahead. */
TEST(a_level_that_overflows_the_queue_of_a_field_gets_the_same_routes)
{
    ew_random random = test_random(1);
    ew_level *level = open_grid(150, 150);
    scatter_tiles(level, &random, (recipe){.terrain = 60}, 1);
    ew_route_def def = trip(V(0, 0), centre_of(75, 75), 12);
    def.terrain_costs[1] = 40;
    def.terrain_costs[2] = 1000;
    assert_at_least(compare_own_and_shared(&random, level, def, 12), 6);
    ew_level_destroy(level);
}

TEST(landmarks_shorten_searches_over_terrain_and_change_no_route)
{
    for (int seed = 0; seed < 4; seed++) {
        ew_random random = test_random((uint64_t)seed);
        ew_level *level = open_grid(90, 90);
        scatter_tiles(level, &random, (recipe){.walls = 10, .terrain = 50}, 5);
        ew_nav *nav = nav_of(level);
        uint64_t guided = 0;
        uint64_t unguided = 0;
        for (int i = 0; i < 240; i++) {
            ew_vec2 from = random_point(&random, ew_level_get_info(level).bounds);
            ew_route_def def = trip(from, random_point(&random, ew_level_get_info(level).bounds), 12);
            def.ways = seed % 2 ? EW_WAYS_4 : EW_WAYS_8;
            def.terrain_costs[1] = 0.5f;
            def.terrain_costs[2] = seed < 2 ? 2.5f : 500.0f;
            answer used = ask(nav, &def);
            if (i >= 200) {
                ew_nav *fresh_nav = nav_keeping(level, 1, 0);
                answer fresh = ask(fresh_nav, &def);
                assert_same_answer(&used, &fresh);
                guided += nav->search.steps;
                unguided += fresh_nav->search.steps;
                ew_nav_destroy(fresh_nav);
            }
        }
        assert_at_most((double)guided, 0.9 * (double)unguided);
        ew_nav_destroy(nav);
        ew_level_destroy(level);
    }
}

TEST(among_scattered_walls_neither_landmarks_nor_a_crawl_that_overflows_change_a_route)
{
    int guided = 0;
    int overflowed = 0;
    int forked_too_often = 0;
    for (int seed = 0; seed < 6; seed++) {
        ew_random random = test_random((uint64_t)seed);
        ew_level *level = open_grid(70, 60);
        scatter_tiles(level, &random, (recipe){.walls = 18 + 3 * seed}, 1);
        ew_nav *used = nav_of(level);
        ew_nav *cramped = nav_of(level);
        cramped->budget.ledgers[EW_KEPT_LANDMARKS].capacity = 0;
        ew_nav *shallow = nav_of(level);
        shallow->search.reversal.capacity = 7;
        cramped->search.crawl.slot_count = seed < 4 ? 80 : cramped->search.crawl.slot_count;
        for (int i = 0; i < 400; i++) {
            ew_vec2 from = random_point(&random, ew_level_get_info(level).bounds);
            ew_route_def def = trip(from, random_point(&random, ew_level_get_info(level).bounds), 12);
            def.ways = seed % 2 ? EW_WAYS_4 : EW_WAYS_8;
            def.routing = i % 4 ? EW_ROUTING_QUICK : EW_ROUTING_FEWEST_TURNS;
            answer first = ask(used, &def);
            answer second = ask(cramped, &def);
            assert_same_answer(&first, &second);
            answer third = ask(shallow, &def);
            assert_same_answer(&first, &third);
            forked_too_often += shallow->search.reversal.count > 0;
            shallow->search.reversal.count = 0;
            guided += used->search.def.guides.costs[0] != NULL;
            overflowed += cramped->search.crawl.state == EW_OVERFLOWED;
        }
        ew_nav_destroy(used);
        ew_nav_destroy(cramped);
        ew_nav_destroy(shallow);
        ew_level_destroy(level);
    }
    assert_at_least(guided, 500);
    assert_at_least(overflowed, 500);
    assert_at_least(forked_too_often, 50);
}

/* Its one route is longer than a crawl's buckets reach, or than a landmark's costs can count. */
TEST(a_level_that_is_one_long_winding_corridor_gets_the_same_route_every_time)
{
    enum { SIDE = 201 };
    ew_level *level = open_grid(SIDE, SIDE);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool is_wall = y % 3 == 2 ? x != (y % 6 == 2 ? SIDE - 1 : 0) : y % 3 == 1 && x % 3 == 1;
            assert_ok(ew_level_set_tile(level, (ew_cell){x, y}, (ew_tile){.mask = is_wall ? EW_MASK_WALL : 0}, NULL));
        }
    }
    ew_nav *nav = nav_of(level);
    ew_route_def def = trip(centre_of(0, 0), centre_of(0, SIDE - 3), 12);
    answer first = ask(nav, &def);
    assert_int_equal(nav->search.crawl.state, EW_OVERFLOWED);
    assert_int_equal(first.route.status, EW_ROUTE_FOUND);
    assert_near(first.route.length, 16.0 * (SIDE - 3) / 3 * (SIDE + 2), 1.0);
    for (int i = 0; i < 200 && !nav->search.def.guides.costs[0]; i++) {
        ew_route_def nearer = trip(centre_of(0, 0), centre_of(0, 12 + i % 2), 12);
        ask(nav, i % 2 ? &def : &nearer);
    }
    assert_non_null(nav->search.def.guides.costs[0]);
    answer later = ask(nav, &def);
    assert_same_answer(&first, &later);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

TEST(more_goals_than_fields_cost_about_what_their_own_searches_do)
{
    ew_random random = test_random(2);
    ew_level *level = open_grid(200, 200);
    scatter_tiles(level, &random, (recipe){.walls = 10}, 10);
    ew_nav *nav = nav_keeping(level, 1, 4);
    ew_vec2 goals[40];
    for (int i = 0; i < COUNT_OF(goals); i++) {
        goals[i] = random_point(&random, ew_level_get_info(level).bounds);
    }
    for (int i = 0; i < 3 * COUNT_OF(goals); i++) {
        ew_route_def def = trip(random_point(&random, ew_level_get_info(level).bounds), goals[i % COUNT_OF(goals)], 12);
        def.routing = EW_ROUTING_SHARED;
        ask(nav, &def);
    }
    const ew_ledger *fields = ledger_of(nav, EW_KEPT_FIELDS);
    assert_int_equal(fields->count, 4);
    for (int i = 0; i < fields->count; i++) {
        assert_at_most((double)fields->accounts[i].paid, 0.1 * 200 * 200);
    }
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

static void *allocate_counted(void *user, size_t size)
{
    *(size_t *)user += size;
    return malloc(size);
}

static void release_counted(void *user, void *memory)
{
    (void)user;
    free(memory);
}

TEST(a_nav_for_4096_by_4096_cells_is_under_256_mb_and_shares_a_goal_near_and_far)
{
    ew_level *level = open_grid(4096, 4096);
    for (int y = 1900; y < 2100; y++) {
        assert_ok(ew_level_set_tile(level, (ew_cell){2000, y}, (ew_tile){.mask = EW_MASK_WALL}, NULL));
    }
    size_t bytes = 0;
    ew_nav_def nav_def = ew_nav_def_default();
    nav_def.level = level;
    nav_def.allocator = (ew_allocator){allocate_counted, release_counted, &bytes};
    ew_nav *nav = NULL;
    assert_ok(ew_nav_create(&nav, &nav_def, NULL));
    assert_at_most((double)bytes, 256.0e6);

    ew_route_def def = trip(centre_of(1990, 2010), centre_of(2020, 2000), 12);
    def.routing = EW_ROUTING_SHARED;
    answer own = ask(nav, &def);
    answer shared = ask_until_shared(nav, &def);
    assert_same_answer(&own, &shared);

    /* This is beyond the band that the field covers. */
    def.from = centre_of(1900, 1500);
    own = ask(nav, &def);
    for (int i = 0; i < 1000 && !nav->fields[0].field.is_spent; i++) {
        ask(nav, &def);
    }
    assert_true(nav->fields[0].field.is_spent);
    shared = ask(nav, &def);
    assert_same_answer(&own, &shared);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

/* The notes clear only the rows that they know to have been used, and a crawl works those out beforehand. */
TEST(a_crawl_leaves_nothing_in_its_notes_for_the_next)
{
    int crawls = 0;
    for (int seed = 0; seed < 8; seed++) {
        ew_random random = test_random((uint64_t)seed);
        ew_level *level = open_grid(40, 150);
        scatter_tiles(level, &random, (recipe){.walls = 22, .terrain = seed % 2 * 30}, 1);
        ew_nav *nav = nav_of(level);
        ew_notes *notes = &nav->search.field.notes;
        for (int i = 0; i < 200; i++) {
            ew_vec2 from = random_point(&random, ew_level_get_info(level).bounds);
            ew_route_def def = trip(from, random_point(&random, ew_level_get_info(level).bounds), 12);
            def.ways = seed % 4 < 2 ? EW_WAYS_8 : EW_WAYS_4;
            def.terrain_costs[1] = 1.5f;
            nav->search.crawl.state = EW_FAILED;
            ask(nav, &def);
            crawls += nav->search.crawl.state == EW_ARRIVED;
            nav->search_key = 0;
            ew_notes_clear(notes);
            for (uint32_t word = 0; word < notes->count / EW_WORD_BITS; word++) {
                assert_int_equal(notes->seen[word] | notes->settled[word], 0);
            }
        }
        ew_nav_destroy(nav);
        ew_level_destroy(level);
    }
    assert_at_least(crawls, 400);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_of_its_own_gives_the_very_route_that_a_field_does),
        cmocka_unit_test(a_level_that_overflows_the_queue_of_a_field_gets_the_same_routes),
        cmocka_unit_test(landmarks_shorten_searches_over_terrain_and_change_no_route),
        cmocka_unit_test(among_scattered_walls_neither_landmarks_nor_a_crawl_that_overflows_change_a_route),
        cmocka_unit_test(a_level_that_is_one_long_winding_corridor_gets_the_same_route_every_time),
        cmocka_unit_test(more_goals_than_fields_cost_about_what_their_own_searches_do),
        cmocka_unit_test(a_nav_for_4096_by_4096_cells_is_under_256_mb_and_shares_a_goal_near_and_far),
        cmocka_unit_test(a_crawl_leaves_nothing_in_its_notes_for_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
