/* Walking routes: round walls, through doors and over terrain. */
#include "pilot/random_levels.h"

#include "pilot/saved.h"

static const ew_vec2 TILE = {16.0f, 16.0f};

static const char *const TWO_DOORS[] = {
    "....................", //
    "....................", //
    "....................", //
    "###.##########..####", //
    "....................", //
    "....................", //
    "....................",
};
static const ew_cell NEAR_DOOR = {3, 3};
static const ew_vec2 ABOVE = {56.0f, 24.0f};
static const ew_vec2 BELOW = {56.0f, 88.0f};

static void set_door(const field *f, ew_cell cell, bool shut)
{
    assert_ok(ew_level_set_tile(f->level, cell, (ew_tile){.mask = shut ? EW_MASK_WALL : 0}, NULL));
}

/* Walks every route that is found on a few random levels. Returns the presses per turn of a route. */
static float walk_random_routes(ew_feel_def def, field_recipe recipe, float side, uint64_t seed)
{
    ew_random random = test_random(seed);
    ew_feel feel = feel_from(with_terrains(def));
    ew_vec2 size = {side, side};
    int presses = 0;
    int legs = 0;
    for (int level = 0; level < 8; level++) {
        field f = field_at_random(&random, recipe);
        for (int trip = 0; trip < 8; trip++) {
            walker w = walker_at(random_free_place(&random, f.level, size), feel, f.nav);
            w.body.size = size;
            ew_vec2 goal = random_free_place(&random, f.level, size);
            ew_route route = route_for(&w, goal);
            if (route.status != EW_ROUTE_FOUND) {
                continue;
            }
            if (!walk_to(&w, goal, 60.0f)) {
                fail_msg("level %d, trip %d ends %s", level, trip, ew_status_name(ew_pilot_status(&w.pilot)));
            }
            assert_int_equal(w.flickers + w.illegal, 0);
            presses += w.presses;
            legs += route.turns + 1;
        }
        free_field(&f);
    }
    assert_at_least(legs, 100);
    return (float)presses / (float)legs;
}

TEST(every_route_among_shapes_is_walked_to_its_end_with_few_presses)
{
    field_recipe recipe = {.wall_percent = 10, .shape_count = 60, .tile = TILE};
    assert_at_most(walk_random_routes(article_def(2.0f, 1.0f), recipe, 10.0f, 1), 1.2);
    assert_at_most(walk_random_routes(article_def(0.2f, 0.1f), recipe, 10.0f, 2), 1.4);
    assert_at_most(walk_random_routes(article_def(0.04f, 0.02f), recipe, 10.0f, 3), 2.5);
    assert_at_most(walk_random_routes(timed_def(600.0f, 0.1f, 0.3f), recipe, 10.0f, 4), 1.6);
}

TEST(routes_are_walked_on_four_ways_at_other_rates_and_with_no_friction)
{
    field_recipe recipe = {.wall_percent = 20, .shape_count = 10, .tile = TILE};
    ew_feel_def def = article_def(0.2f, 0.1f);
    def.ways = EW_WAYS_4;
    walk_random_routes(def, recipe, 12.0f, 5);
    def.ways = EW_WAYS_8;
    def.rate = 144.0f;
    def.bounce = 0.5f;
    walk_random_routes(def, recipe, 12.0f, 6);
    def = article_def(0.2f, 0.0f);
    walk_random_routes(def, recipe, 12.0f, 7);
    def.cap = 150.0f;
    walk_random_routes(def, recipe, 12.0f, 8);
}

TEST(routes_are_walked_by_bodies_that_fill_their_gaps_and_on_oblong_tiles)
{
    for (int i = 0; i < 2; i++) {
        ew_feel_def def = i == 0 ? article_def(2.0f, 1.0f) : article_def(0.2f, 0.1f);
        walk_random_routes(def, (field_recipe){.wall_percent = 20, .tile = TILE}, 16.0f, 9);
        walk_random_routes(def, (field_recipe){.wall_percent = 5, .shape_count = 10, .tile = TILE}, 24.0f, 10);
        walk_random_routes(def, (field_recipe){.wall_percent = 15, .shape_count = 20, .tile = {32.0f, 16.0f}}, 12.0f,
                           11);
    }
}

TEST(every_feel_arrives_over_patches_of_ice_and_mud)
{
    const ew_feel_def defs[] = {article_def(2.0f, 1.0f), article_def(0.2f, 0.1f), article_def(0.04f, 0.02f),
                                timed_def(120.0f, 0.1f, 0.5f), article_def(0.2f, 0.0f)};
    for (int i = 0; i < COUNT_OF(defs); i++) {
        walk_random_routes(defs[i], (field_recipe){.wall_percent = 12, .patch_count = 14, .tile = TILE}, 12.0f,
                           12U + (unsigned)i);
    }
}

TEST(a_goal_at_the_edge_of_ice_is_reached_by_an_instant_body)
{
    const char *const rows[] = {"........", "..iii...", "..iii...", "..iii...", "........", "........"};
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_random random = test_random(1);
    for (int trial = 0; trial < 200; trial++) {
        walker w = walker_at(random_free_place(&random, f.level, TILE),
                             feel_from(with_terrains(article_def(2.0f, 1.0f))), f.nav);
        ew_vec2 goal = {ew_random_range(&random, 33.0f, 79.0f), 19.0f};
        while (!walk_to(&w, goal, 30.0f)) {
            /* It may have paused as blocked, and will try again. */
            assert_at_most(w.ticks, 30 * 60);
        }
    }
    free_field(&f);
}

TEST(a_pilot_goes_round_mud_and_across_a_belt)
{
    const char *const rows[] = {"............", "...mmmmmm...", "...mmmmmm...",
                                "............", "bbbbbbbbbbbb", "............"};
    field f = drawn_field(rows, COUNT_OF(rows));
    walker w = walker_at((ew_vec2){8.0f, 24.0f}, feel_from(with_terrains(article_def(2.0f, 1.0f))), f.nav);
    assert_true(walk_to(&w, (ew_vec2){184.0f, 24.0f}, 10.0f));
    assert_at_most(w.rest_tick, 105);
    assert_true(walk_to(&w, (ew_vec2){100.0f, 88.0f}, 10.0f));
    free_field(&f);
}

TEST(a_belt_as_fast_as_the_body_is_no_way)
{
    const char *const rows[] = {"..bbbbbb.."};
    field f = drawn_field(rows, COUNT_OF(rows));
    walker w = walker_at((ew_vec2){100.0f, 8.0f}, feel_from(with_terrains(timed_def(50.0f, 0.0f, EW_AUTO))), f.nav);
    walk_for(&w, (ew_vec2){8.0f, 8.0f}, 5);
    assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_NO_PATH);
    assert_false(walk_to(&w, (ew_vec2){8.0f, 8.0f}, 10.0f));
    assert_int_not_equal(ew_pilot_status(&w.pilot), EW_STATUS_MOVING);
    free_field(&f);
}

TEST(under_inertia_it_turns_in_time_for_a_one_tile_door)
{
    field f = drawn_field(TWO_DOORS, COUNT_OF(TWO_DOORS));
    walker w = walker_at((ew_vec2){150.0f, 40.0f}, friction_feel(0.1f), f.nav);
    assert_true(walk_to(&w, BELOW, 10.0f));
    assert_at_most(w.presses, 4);
    assert_at_most(w.rest_tick, 140);
    free_field(&f);
}

TEST(the_plan_drops_a_corner_once_the_body_is_round_it)
{
    field f = drawn_field(TWO_DOORS, COUNT_OF(TWO_DOORS));
    set_door(&f, NEAR_DOOR, true);
    walker w = walker_at((ew_vec2){24.0f, 8.0f}, friction_feel(0.1f), f.nav);
    while (w.body.position.x < 200.0f) {
        walk_for(&w, BELOW, 1);
        ew_vec2 next;
        assert_int_equal(ew_pilot_plan(&w.pilot, &w.body, &w.feel, &next, 1), 1);
        assert_at_least(next.x, w.body.position.x - 4.0f);
    }
    free_field(&f);
}

TEST(each_body_takes_the_nearest_gap_that_it_fits)
{
    field f = drawn_field(TWO_DOORS, COUNT_OF(TWO_DOORS));
    walker small = walker_at(ABOVE, friction_feel(1.0f), f.nav);
    walker large = small;
    walker huge = small;
    large.body.size = (ew_vec2){24.0f, 24.0f};
    huge.body.size = (ew_vec2){40.0f, 40.0f};
    assert_true(walk_to(&small, BELOW, 10.0f));
    assert_at_most(small.walked, 66.0);
    assert_true(walk_to(&large, BELOW, 10.0f));
    assert_at_least(large.walked, 350.0);
    assert_false(walk_to(&huge, BELOW, 10.0f));
    assert_int_equal(ew_pilot_status(&huge.pilot), EW_STATUS_NO_PATH);
    assert_at_most(huge.rest_tick, 30);
    free_field(&f);
}

TEST(it_goes_round_when_a_door_shuts_and_waits_when_all_do)
{
    field f = drawn_field(TWO_DOORS, COUNT_OF(TWO_DOORS));
    walker w = walker_at(ABOVE, friction_feel(0.1f), f.nav);
    walk_for(&w, BELOW, 5);
    set_door(&f, NEAR_DOOR, true);
    assert_true(walk_to(&w, BELOW, 10.0f));
    assert_at_least(w.walked, 350.0);

    set_door(&f, (ew_cell){14, 3}, true);
    set_door(&f, (ew_cell){15, 3}, true);
    assert_false(walk_to(&w, ABOVE, 10.0f));
    assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_NO_PATH);
    assert_vec2_near(w.body.position, 56.0f, 70.0f, 2.0);
    set_door(&f, NEAR_DOOR, false);
    assert_true(walk_to(&w, ABOVE, 5.0f));
    free_field(&f);
}

TEST(it_finds_its_way_again_after_any_knock_back)
{
    ew_random random = test_random(2);
    field f = field_at_random(&random, (field_recipe){.wall_percent = 15, .tile = TILE});
    for (int trial = 0; trial < 150; trial++) {
        walker w = walker_at(random_free_place(&random, f.level, TILE), friction_feel(trial % 2 ? 1.0f : 0.1f), f.nav);
        ew_vec2 goal = random_free_place(&random, f.level, TILE);
        for (int knock = 0; knock < 3; knock++) {
            walk_for(&w, goal, ew_random_below(&random, 50));
            ew_body_push(&w.body, random_offset(&random, 200.0f, 1500.0f));
        }
        assert_int_equal(walk_to(&w, goal, 30.0f), route_for(&w, goal).status == EW_ROUTE_FOUND);
        assert_int_equal(w.flickers, 0);
    }
    free_field(&f);
}

TEST(a_wobbling_goal_does_not_make_it_dither_between_equal_routes)
{
    const char *const rows[] = {"...........", "...........", "...#####...",
                                "...#####...", "...........", "..........."};
    field f = drawn_field(rows, COUNT_OF(rows));
    for (int period = 1; period < 30; period++) {
        walker w = walker_at((ew_vec2){88.0f, 24.0f}, friction_feel(period % 2 ? 1.0f : 0.1f), f.nav);
        while (w.body.position.y < 70.0f && w.ticks < 200) {
            walk_for(&w, (ew_vec2){w.ticks / period % 2 ? 76.0f : 100.0f, 72.0f}, 1);
        }
        assert_at_most(w.ticks, 90);
    }
    free_field(&f);
}

TEST(a_chaser_reaches_a_target_on_any_side_of_its_cell)
{
    ew_random random = test_random(5);
    for (int level = 0; level < 40; level++) {
        field f = field_at_random(&random, (field_recipe){.wall_percent = 20, .tile = TILE});
        for (int trial = 0; trial < 12; trial++) {
            walker w =
                walker_at(random_free_place(&random, f.level, TILE), friction_feel(trial % 3 ? 1.0f : 0.1f), f.nav);
            w.body.size = TILE;
            ew_target target = {.position = random_free_place(&random, f.level, TILE)};
            bool reachable = route_for(&w, target.position).status == EW_ROUTE_FOUND;
            while (reachable && ew_pilot_status(&w.pilot) != EW_STATUS_ARRIVED) {
                walker_step(&w, ew_pilot_chase(&w.pilot, &w.body, &w.feel, target, f.nav));
                assert_at_most(w.ticks, 900);
            }
        }
        free_field(&f);
    }
}

TEST(a_goal_in_a_wall_or_out_of_bounds_is_approached)
{
    field walled = drawn_field(TWO_DOORS, COUNT_OF(TWO_DOORS));
    walker w = walker_at(ABOVE, friction_feel(0.1f), walled.nav);
    assert_false(walk_to(&w, (ew_vec2){136.0f, 50.0f}, 10.0f));
    assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_NO_PATH);
    assert_vec2_near(w.body.position, 136.0f, 42.0f, 2.0);
    assert_true(walk_to(&w, (ew_vec2){141.0f, 38.0f}, 10.0f));
    free_field(&walled);

    ew_level_def def = ew_level_def_default();
    def.bounds = (ew_rect){0.0f, 0.0f, 200.0f, 100.0f};
    field bounded = field_of(create_level(&def));
    w = walker_at(ABOVE, friction_feel(0.1f), bounded.nav);
    assert_false(walk_to(&w, (ew_vec2){900.0f, 60.0f}, 10.0f));
    assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_NO_PATH);
    assert_vec2_near(w.body.position, 194.0f, 60.0f, 2.0);
    assert_true(walk_to(&w, (ew_vec2){6.0f, 6.0f}, 10.0f));
    free_field(&bounded);
}

TEST(a_body_comes_to_rest_wherever_its_goal_is)
{
    const ew_feel_def defs[] = {article_def(2.0f, 1.0f), article_def(0.2f, 0.1f), timed_def(220.0f, 0.2f, EW_AUTO),
                                timed_def(120.0f, 0.1f, 0.5f)};
    ew_random random = test_random(6);
    for (int level = 0; level < 200; level++) {
        field f =
            field_at_random(&random, (field_recipe){.wall_percent = 45, .shape_count = level % 2 * 30, .tile = TILE});
        for (int trial = 0; trial < 24; trial++) {
            ew_vec2 size = trial % 3 ? (ew_vec2){12.0f, 12.0f} : TILE;
            walker w =
                walker_at(random_free_place(&random, f.level, size), feel_from(defs[trial % COUNT_OF(defs)]), f.nav);
            w.body.size = size;
            ew_vec2 goal = ew_vec2_add(w.body.position, random_offset(&random, 0.0f, 200.0f));
            walk_to(&w, goal, 20.0f);
            if (w.rest_tick > 900) {
                fail_msg("level %d, trial %d never rests", level, trial);
            }
            assert_int_not_equal(ew_pilot_status(&w.pilot), EW_STATUS_MOVING);
        }
        free_field(&f);
    }
}

/* It gets too few steps of search for the whole way again, and then no more. */
TEST(a_body_that_is_put_off_its_route_searches_only_for_the_way_back)
{
    static const char *const rows[] = {
        "...#.......#.......#.......#.......#.......#.......#.......#....",
        "...#.......#.......#.......#.......#.......#.......#.......#....",
        "...#...#...#...#...#...#...#...#...#...#...#...#...#...#...#....",
        "...#...#...#...#...#...#...#...#...#...#...#...#...#...#...#....",
        ".......#.......#.......#.......#.......#.......#.......#........",
    };
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_vec2 goal = {1000.0f, 8.0f};
    walker w = walker_at((ew_vec2){40.0f, 8.0f}, friction_feel(1.0f), f.nav);
    ew_nav_set_budget(f.nav, 10000);
    walk_for(&w, goal, 5);
    w.body.position.x = 8.0f;
    ew_nav_set_budget(f.nav, 60);
    walk_for(&w, goal, 1);
    ew_nav_set_budget(f.nav, 0);
    assert_true(walk_to(&w, goal, 30.0f));
    free_field(&f);
}

TEST(pilots_that_share_a_small_budget_all_arrive)
{
    ew_random random = test_random(3);
    field f = field_at_random(&random, (field_recipe){.wall_percent = 15, .tile = TILE});
    walker walkers[9];
    ew_vec2 goals[COUNT_OF(walkers)];
    for (int i = 0; i < COUNT_OF(walkers); i++) {
        do {
            walkers[i] = walker_at(random_free_place(&random, f.level, TILE), friction_feel(0.2f), f.nav);
            goals[i] = random_free_place(&random, f.level, TILE);
        } while (route_for(&walkers[i], goals[i]).status != EW_ROUTE_FOUND);
        ew_pilot_def def = ew_pilot_def_default();
        def.routing = (ew_routing)(i % 3);
        assert_ok(ew_pilot_init(&walkers[i].pilot, &def, NULL));
    }
    for (int tick = 0; tick < 1500; tick++) {
        ew_nav_set_budget(f.nav, 10);
        for (int i = 0; i < COUNT_OF(walkers); i++) {
            walk_for(&walkers[i], goals[i], 1);
        }
    }
    for (int i = 0; i < COUNT_OF(walkers); i++) {
        assert_int_equal(ew_pilot_status(&walkers[i].pilot), EW_STATUS_ARRIVED);
    }
    free_field(&f);
}

TEST(a_pilot_that_is_saved_and_read_on_every_tick_walks_the_same)
{
    ew_random random = test_random(4);
    field f =
        field_at_random(&random, (field_recipe){.wall_percent = 15, .shape_count = 30, .patch_count = 8, .tile = TILE});
    for (int trial = 0; trial < 20; trial++) {
        walker kept = walker_at(random_free_place(&random, f.level, TILE),
                                feel_from(with_terrains(article_def(0.2f, 0.1f))), f.nav);
        walker stored = kept;
        ew_vec2 goal = random_free_place(&random, f.level, TILE);
        for (int tick = 0; tick < 400; tick++) {
            uint8_t bytes[2 * sizeof stored.pilot];
            ew_writer writer = {.data = bytes, .capacity = sizeof bytes};
            ew_pilot_save_options(&stored.pilot, &writer);
            ew_pilot_save_plan(&stored.pilot, &writer);
            ew_reader reader = {.data = bytes, .size = writer.size};
            ew_pilot_read_options(&stored.pilot, &reader);
            ew_pilot_read_plan(&stored.pilot, &reader);
            assert_true(!reader.failed && reader.offset == writer.size);
            walk_for(&kept, goal, 1);
            walk_for(&stored, goal, 1);
            assert_vec2_near(stored.body.position, kept.body.position.x, kept.body.position.y, 0.0);
        }
    }
    free_field(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_among_shapes_is_walked_to_its_end_with_few_presses),
        cmocka_unit_test(routes_are_walked_on_four_ways_at_other_rates_and_with_no_friction),
        cmocka_unit_test(routes_are_walked_by_bodies_that_fill_their_gaps_and_on_oblong_tiles),
        cmocka_unit_test(every_feel_arrives_over_patches_of_ice_and_mud),
        cmocka_unit_test(a_goal_at_the_edge_of_ice_is_reached_by_an_instant_body),
        cmocka_unit_test(a_pilot_goes_round_mud_and_across_a_belt),
        cmocka_unit_test(a_belt_as_fast_as_the_body_is_no_way),
        cmocka_unit_test(under_inertia_it_turns_in_time_for_a_one_tile_door),
        cmocka_unit_test(the_plan_drops_a_corner_once_the_body_is_round_it),
        cmocka_unit_test(each_body_takes_the_nearest_gap_that_it_fits),
        cmocka_unit_test(it_goes_round_when_a_door_shuts_and_waits_when_all_do),
        cmocka_unit_test(it_finds_its_way_again_after_any_knock_back),
        cmocka_unit_test(a_wobbling_goal_does_not_make_it_dither_between_equal_routes),
        cmocka_unit_test(a_chaser_reaches_a_target_on_any_side_of_its_cell),
        cmocka_unit_test(a_goal_in_a_wall_or_out_of_bounds_is_approached),
        cmocka_unit_test(a_body_comes_to_rest_wherever_its_goal_is),
        cmocka_unit_test(a_body_that_is_put_off_its_route_searches_only_for_the_way_back),
        cmocka_unit_test(pilots_that_share_a_small_budget_all_arrive),
        cmocka_unit_test(a_pilot_that_is_saved_and_read_on_every_tick_walks_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
