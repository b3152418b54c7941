/* Crowds: everyone arrives, soon, with legal inputs, no flicker and little overlap. */
#include "world/trial.h"

static const ew_preset brisk_presets[] = {EW_PRESET_INSTANT, EW_PRESET_SMOOTH};

static void add_open_field(trial *run, const ew_feel *feel, ew_vec2 corner, int count, uint64_t seed)
{
    ew_random random = test_random(seed);
    ew_vec2 starts[TRIAL_WALKERS];
    ew_vec2 goals[TRIAL_WALKERS];
    /* Bodies cover a tenth of the ground. */
    float side = sqrtf((float)count * 1131.0f);
    ew_rect area = {corner.x, corner.y, corner.x + side, corner.y + side};
    scatter(&random, area, starts, count);
    scatter(&random, area, goals, count);
    for (int i = 0; i < count; i++) {
        add_walker(run, starts[i], goals[i], feel, RADIUS);
    }
}

static void assert_clean_crossing(const trial *run, float most_time, float most_overlap)
{
    assert_int_equal(run->arrivals, run->count);
    assert_at_most(median_time(run), most_time);
    assert_at_most(run->worst_overlap, most_overlap);
    assert_int_equal(run->flickers, 0);
    assert_int_equal(run->illegal_inputs, 0);
    assert_int_equal(run->ticks_in_walls, 0);
}

TEST(an_open_field_is_crossed_nearly_as_soon_as_if_it_were_empty)
{
    const float most_times[] = {1.30f, 1.48f};
    for (int i = 0; i < 4; i++) {
        ew_feel feel = preset_feel(brisk_presets[i % 2]);
        trial *run = begin_trial(NULL, 60.0f);
        add_open_field(run, &feel, (ew_vec2){0.0f, 0.0f}, 300, (uint64_t)i);
        run_trial(run, 25.0f);
        assert_clean_crossing(run, most_times[i % 2], 0.35f);
        assert_at_most(changes_per_second(run), 3.8f);
        end_trial(run);
    }
}

TEST(a_crowd_does_as_well_at_the_far_corner_and_at_any_tick_rate)
{
    const float rates[] = {20.0f, 60.0f, 240.0f};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        ew_feel_def def = ew_feel_def_preset(EW_PRESET_SMOOTH);
        def.rate = rates[i];
        ew_feel feel = feel_from(def);
        trial *run = begin_trial(NULL, rates[i]);
        add_open_field(run, &feel, (ew_vec2){-131000.0f, 130600.0f}, 100, 7);
        run_trial(run, 25.0f);
        assert_clean_crossing(run, 1.55f, 0.35f);
        assert_true(run->is_still);
        end_trial(run);
    }
}

TEST(crowds_with_four_ways_on_ice_and_with_no_friction_all_arrive)
{
    ew_feel_def defs[] = {ew_feel_def_default(), ew_feel_def_preset(EW_PRESET_ICE), ew_feel_def_default()};
    defs[0].ways = EW_WAYS_4;
    defs[2].accel = 0.15f;
    defs[2].friction = 0.0f;
    defs[2].cap = 120.0f;
    const float most_times[] = {1.8f, 3.8f, 3.0f};
    for (int i = 0; i < COUNT_OF(defs); i++) {
        ew_feel feel = feel_from(defs[i]);
        trial *run = begin_trial(NULL, 60.0f);
        add_open_field(run, &feel, (ew_vec2){0.0f, 0.0f}, 100, 3);
        run_trial(run, 40.0f);
        assert_clean_crossing(run, most_times[i], 0.35f);
        end_trial(run);
    }
}

TEST(two_hundred_and_fifty_swap_across_a_circle)
{
    for (int i = 0; i < 2; i++) {
        ew_feel feel = preset_feel(brisk_presets[i]);
        trial *run = begin_trial(NULL, 60.0f);
        for (int j = 0; j < 250; j++) {
            ew_vec2 start = ew_vec2_scale(ew_angle_vector((ew_angle)(j * 65536 / 250)), 800.0f);
            add_walker(run, start, ew_vec2_scale(start, -1.0f), &feel, RADIUS);
        }
        run_trial(run, 33.0f);
        assert_clean_crossing(run, 1.28f, 0.5f);
        end_trial(run);
    }
}

TEST(two_who_meet_exactly_head_on_pass_without_touching)
{
    for (int i = 0; i < 3 * 8; i++) {
        ew_feel feel = preset_feel((ew_preset)(i / 8));
        ew_vec2 far_end = ew_vec2_scale(ew_dir_vector((ew_dir)(i % 8)), 100.0f);
        trial *run = begin_trial(NULL, 60.0f);
        add_walker(run, (ew_vec2){0.0f, 0.0f}, far_end, &feel, RADIUS);
        add_walker(run, far_end, (ew_vec2){0.0f, 0.0f}, &feel, RADIUS);
        run_trial(run, i / 8 == EW_PRESET_ICE ? 5.0f : 2.0f);
        assert_clean_crossing(run, 5.0f, 0.01f);
        end_trial(run);
    }
}

TEST(two_groups_get_through_one_door)
{
    const char *rows = "......#......|"
                       "......#......|"
                       "......#......|"
                       "......#......|"
                       ".............|"
                       "......#......|"
                       "......#......|"
                       "......#......|"
                       "......#......|";
    ew_random random = test_random(1);
    for (int i = 0; i < 20; i++) {
        ew_feel feel = preset_feel(brisk_presets[i % 2]);
        trial *run = begin_trial(level_of(rows), 60.0f);
        for (int j = 0; j < 8; j++) {
            ew_vec2 place = {j < 4 ? 24.0f : 184.0f, 24.0f + 32.0f * (float)(j % 4)};
            ew_vec2 start = ew_vec2_add(place, random_point(&random, (ew_rect){-1.0f, -1.0f, 1.0f, 1.0f}));
            add_walker(run, start, (ew_vec2){208.0f - place.x, place.y}, &feel, RADIUS);
        }
        run_trial(run, 15.0f);
        assert_clean_crossing(run, 8.0f, 0.5f);
        end_trial(run);
    }
}

TEST(one_at_rest_in_a_corridor_makes_way_and_goes_back)
{
    const char *rows = ".....##########.....|"
                       ".....##########.....|"
                       "....................|"
                       ".....##########.....|"
                       ".....##########.....|";
    for (int i = 0; i < 2; i++) {
        ew_feel feel = preset_feel(brisk_presets[i]);
        trial *run = begin_trial(level_of(rows), 60.0f);
        add_walker(run, (ew_vec2){150.0f, 40.0f}, (ew_vec2){150.0f, 40.0f}, &feel, RADIUS);
        add_walker(run, (ew_vec2){20.0f, 20.0f}, (ew_vec2){300.0f, 20.0f}, &feel, RADIUS);
        run_trial(run, 15.0f);
        assert_true(run->is_still);
        assert_at_most(furthest_from_goal(run), WITHIN);
        assert_int_equal(run->ticks_in_walls, 0);
        end_trial(run);
    }
}

TEST(mixed_sizes_and_speeds_get_through_a_map_with_doors)
{
    const char *rows = "..........#...........|"
                       "..........#...........|"
                       "......................|"
                       "......................|"
                       "..........#...........|"
                       "..........#...........|"
                       "####..##########..####|"
                       "..........#...........|"
                       "..........#...........|"
                       "......................|"
                       "......................|"
                       "..........#...........|";
    for (uint64_t seed = 0; seed < 20; seed++) {
        ew_random random = test_random(seed);
        trial *run = begin_trial(level_of(rows), 60.0f);
        for (int i = 0; i < 30; i++) {
            ew_feel_def def = ew_feel_def_preset(brisk_presets[i % 2]);
            def.speed = ew_random_range(&random, 50.0f, 200.0f);
            ew_feel feel = feel_from(def);
            float radius = ew_random_range(&random, 3.0f, 11.0f);
            ew_vec2 start = place_apart(run, &random, radius, false);
            add_walker(run, start, place_apart(run, &random, radius, true), &feel, radius);
        }
        run_trial(run, 40.0f);
        assert_clean_crossing(run, 4.0f, 0.6f);
        assert_true(run->is_still);
        end_trial(run);
    }
}

TEST(a_group_sent_to_one_point_comes_to_rest_near_it_and_stays_so)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        ew_random random = test_random(seed);
        ew_feel feel = preset_feel(brisk_presets[seed % 2]);
        ew_vec2 starts[20];
        scatter(&random, (ew_rect){0.0f, 0.0f, 280.0f, 280.0f}, starts, COUNT_OF(starts));
        trial *run = begin_trial(NULL, 60.0f);
        for (int i = 0; i < COUNT_OF(starts); i++) {
            add_walker(run, starts[i], (ew_vec2){140.0f, 140.0f}, &feel, RADIUS);
        }
        run_trial(run, 10.0f);
        int last_motion = run->last_motion;
        run->is_still = false;
        run_trial(run, 10.0f);
        assert_int_equal(run->last_motion, last_motion);
        assert_at_most(furthest_from_goal(run), 9.0f * RADIUS);
        assert_at_most(run->worst_overlap, 0.35f);
        for (int i = 0; i < run->count; i++) {
            assert_int_equal(get_actor(run->place.world, nth(i)).status, EW_STATUS_ARRIVED);
        }
        end_trial(run);
    }
}

TEST(one_that_settled_beside_a_mate_takes_the_goal_when_the_mate_leaves)
{
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    trial *run = begin_trial(NULL, 60.0f);
    add_walker(run, (ew_vec2){0.0f, 0.0f}, (ew_vec2){0.0f, 0.0f}, &feel, RADIUS);
    add_walker(run, (ew_vec2){90.0f, 0.0f}, (ew_vec2){0.0f, 0.0f}, &feel, RADIUS);
    run_trial(run, 5.0f);
    assert_true(run->is_still);
    assert_ok(ew_world_remove(run->place.world, nth(0), NULL));
    run_ticks(run->place.world, 180);
    assert_vec2_near(position_of(run->place.world, nth(1)), 0.0f, 0.0f, WITHIN);
    end_trial(run);
}

TEST(a_group_sent_to_where_the_player_stands_waits_round_it_until_it_leaves)
{
    for (int i = 0; i < 2; i++) {
        ew_feel feel = preset_feel(brisk_presets[i]);
        ew_random random = test_random(1);
        ew_vec2 starts[12];
        scatter(&random, (ew_rect){20.0f, -100.0f, 220.0f, 100.0f}, starts, COUNT_OF(starts));
        trial *run = begin_trial(NULL, 60.0f);
        ew_world *world = run->place.world;
        for (int j = 0; j < COUNT_OF(starts); j++) {
            add_walker(run, starts[j], (ew_vec2){0.0f, 0.0f}, &feel, RADIUS);
        }
        ew_actor_def def = actor_at((ew_vec2){0.0f, 0.0f}, &feel, RADIUS);
        def.groups = 2; /* the trial watches the first group only */
        ew_handle player = add_actor(world, def);
        run_trial(run, 10.0f);
        assert_true(run->is_still);
        assert_vec2_near(position_of(world, player), 0.0f, 0.0f, 0.0f);

        assert_ok(ew_world_remove(world, player, NULL));
        run_ticks(world, 300);
        assert_true(ew_world_within(world, (ew_vec2){0.0f, 0.0f}, RADIUS, 1, NULL, 0) > 0);
        end_trial(run);
    }
}

TEST(a_group_sent_into_a_corner_comes_to_rest)
{
    const char *rows = "...............|"
                       "...............|"
                       "...............|"
                       "...............|"
                       "...............|"
                       "...............|"
                       "...............|"
                       "...............|";
    for (uint64_t seed = 0; seed < 6; seed++) {
        ew_random random = test_random(seed);
        ew_feel feel = preset_feel(brisk_presets[seed % 2]);
        trial *run = begin_trial(level_of(rows), 60.0f);
        for (int i = 0; i < 50; i++) {
            add_walker(run, place_apart(run, &random, RADIUS, false), (ew_vec2){10.0f, 10.0f}, &feel, RADIUS);
        }
        run_trial(run, 10.0f);
        assert_true(run->is_still);
        end_trial(run);
    }
}

TEST(a_close_formation_that_turns_about_comes_to_rest_on_its_places)
{
    for (int i = 0; i < 2; i++) {
        ew_feel feel = preset_feel(brisk_presets[i]);
        trial *run = begin_trial(NULL, 60.0f);
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < 10; column++) {
                ew_vec2 start = {13.0f * (float)column, 13.0f * (float)row};
                add_walker(run, start, (ew_vec2){500.0f - start.x, start.y}, &feel, RADIUS);
            }
        }
        run_trial(run, 60.0f);
        assert_true(run->is_still);
        assert_at_most(furthest_from_goal(run), 1.5f * RADIUS);
        end_trial(run);
    }
}

TEST(a_swarm_goes_round_a_giant)
{
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    trial *run = begin_trial(NULL, 60.0f);
    add_walker(run, (ew_vec2){0.0f, 0.0f}, (ew_vec2){600.0f, 0.0f}, &feel, 80.0f);
    for (int i = 0; i < 100; i++) {
        int column = i / 10;
        ew_vec2 place = {300.0f + 20.0f * (float)column, 20.0f * (float)(i % 10) - 90.0f};
        add_walker(run, place, (ew_vec2){place.x - 700.0f, place.y}, &feel, 4.0f);
    }
    run_trial(run, 20.0f);
    assert_clean_crossing(run, 1.5f, 0.5f);
    end_trial(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_open_field_is_crossed_nearly_as_soon_as_if_it_were_empty),
        cmocka_unit_test(a_crowd_does_as_well_at_the_far_corner_and_at_any_tick_rate),
        cmocka_unit_test(crowds_with_four_ways_on_ice_and_with_no_friction_all_arrive),
        cmocka_unit_test(two_hundred_and_fifty_swap_across_a_circle),
        cmocka_unit_test(two_who_meet_exactly_head_on_pass_without_touching),
        cmocka_unit_test(two_groups_get_through_one_door),
        cmocka_unit_test(one_at_rest_in_a_corridor_makes_way_and_goes_back),
        cmocka_unit_test(mixed_sizes_and_speeds_get_through_a_map_with_doors),
        cmocka_unit_test(a_group_sent_to_one_point_comes_to_rest_near_it_and_stays_so),
        cmocka_unit_test(one_that_settled_beside_a_mate_takes_the_goal_when_the_mate_leaves),
        cmocka_unit_test(a_group_sent_to_where_the_player_stands_waits_round_it_until_it_leaves),
        cmocka_unit_test(a_group_sent_into_a_corner_comes_to_rest),
        cmocka_unit_test(a_close_formation_that_turns_about_comes_to_rest_on_its_places),
        cmocka_unit_test(a_swarm_goes_round_a_giant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
