/* Patrolling, wandering and fleeing. */
#include "pursuit/field.h"

static const ew_vec2 ORIGIN = {0.0f, 0.0f};

/* Patrols for so many s, and returns how many waypoints it came within `reach` of, in their order. */
static int patrol_for(runner *r, const ew_vec2 *waypoints, int count, float reach, float seconds)
{
    int passed = 0;
    while (seconds_run(r) < seconds) {
        runner_step(r, ew_pilot_patrol(PILOT_OF(*r), waypoints, count, r->w.nav));
        passed += distance_to(r, waypoints[passed % count]) <= reach;
    }
    return passed;
}

TEST(a_patrol_passes_every_waypoint_without_stopping_at_up_to_ten_px_a_tick)
{
    ew_random random = test_random(1);
    for (int trial = 0; trial < 200; trial++) {
        float speed = 60.0f * (float)(1 + trial % 10);
        ew_vec2 waypoints[4];
        for (int i = 0; i < COUNT_OF(waypoints); i++) {
            ew_vec2 corner = ew_vec2_scale(ew_dir_vector((ew_dir)(2 * i)), trial % 3 == 0 ? 50.0f : 200.0f);
            waypoints[i] = ew_vec2_add(corner, random_offset(&random, 0.0f, 20.0f));
        }
        runner r = runner_at(ORIGIN, feel_from(timed_def(speed, trial < 100 ? 0.0f : 0.3f, EW_AUTO)), NULL);
        int passed = patrol_for(&r, waypoints, COUNT_OF(waypoints), fmaxf(8.0f, speed / 60.0f), 20.0f);
        assert_at_least(passed, speed / 20.0f);
        assert_int_equal(r.w.presses, r.changes + 1);
        assert_int_equal(r.short_holds, 0);
    }
}

TEST(a_rectangle_is_patrolled_in_four_plain_legs)
{
    const ew_vec2 corners[] = {{112.0f, 0.0f}, {112.0f, 48.0f}, {0.0f, 48.0f}, {0.0f, 0.0f}};
    for (int speed = 30; speed <= 240; speed += 35) {
        runner r = runner_at(ORIGIN, instant_feel((float)speed), NULL);
        int passed = patrol_for(&r, corners, COUNT_OF(corners), 8.0f, 40.0f);
        assert_between(r.changes, passed - 1, passed);
    }
}

TEST(every_feel_patrols_in_the_open_and_over_terrain)
{
    const ew_vec2 waypoints[] = {{250.0f, 240.0f}, {420.0f, 290.0f}, {330.0f, 430.0f}};
    field patchwork = patchwork_field(1);
    for (int number = 0; number < EVERY_FEEL; number++) {
        runner r = runner_at(waypoints[2], feel_number(number), NULL);
        assert_at_least(patrol_for(&r, waypoints, 3, 29.0f, 20.0f), 6);
        r = runner_at(waypoints[2], with_terrains(def_number(number)), patchwork.nav);
        assert_at_least(patrol_for(&r, waypoints, 3, 43.0f, 30.0f), 5);
    }
    free_field(&patchwork);
}

/* Its reach is 15 px on the road and 10 px on the ice, where the first waypoint is 12 px off its line. */
TEST(a_patrol_that_swings_to_and_fro_over_changing_ground_has_stalled_and_lines_up)
{
    static const char *const rows[] = {"333333", "333333", "111111", "111111", "333333", "333333", "111111", "111111",
                                       "111111", "333333", "333333", "111111", "111111", "333333", "333333"};
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_random random = test_random(8);
    ew_feel_def def = def_of_kind(FEEL_SWIFT);
    def.ways = EW_WAYS_4;
    for (int trial = 0; trial < 20; trial++) {
        const ew_vec2 waypoints[] = {{52.0f, ew_random_range(&random, 100.0f, 140.0f)}, {40.0f, 16.0f}};
        runner r = runner_at(waypoints[1], with_terrains(def), f.nav);
        while (ew_pilot_waypoint_index(&r.w.pilot) != 1) {
            runner_step(&r, ew_pilot_patrol(PILOT_OF(r), waypoints, 2, f.nav));
            assert_at_most(seconds_run(&r), 10.0f);
        }
    }
    free_field(&f);
}

TEST(a_patrol_goes_round_walls_and_past_a_waypoint_that_is_shut_off)
{
    field rooms = ring_of_rooms();
    const ew_vec2 open[] = {{300.0f, 60.0f}, {60.0f, 240.0f}};
    const ew_vec2 with_one_outside[] = {open[0], {500.0f, 240.0f}, open[1]};
    runner r = runner_at((ew_vec2){40.0f, 40.0f}, friction_feel(0.1f), rooms.nav);
    int passed = 0;
    while (seconds_run(&r) < 40.0f) {
        runner_step(&r, ew_pilot_patrol(PILOT_OF(r), with_one_outside, 3, rooms.nav));
        passed += distance_to(&r, open[passed % 2]) <= 8.0f;
    }
    assert_at_least(passed, 6);
    free_field(&rooms);
}

TEST(a_patrol_of_one_waypoint_rests_there_and_of_none_is_idle)
{
    const ew_vec2 post = {100.0f, 30.0f};
    runner r = runner_at(ORIGIN, friction_feel(0.05f), NULL);
    patrol_for(&r, &post, 1, 8.0f, 6.0f);
    assert_true(is_at_rest(&r));
    assert_at_most(distance_to(&r, post), 8.0f);
    assert_int_equal(ew_pilot_patrol(PILOT_OF(r), NULL, 0, NULL).strength, 0);
    assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_IDLE);
}

static void wander_inside(runner *r, ew_vec2 home, float radius, float seconds)
{
    for (float end = seconds_run(r) + seconds; seconds_run(r) < end;) {
        runner_step(r, ew_pilot_wander(PILOT_OF(*r), home, radius, r->w.nav));
        assert_at_most(distance_to(r, home), radius);
    }
}

TEST(a_wanderer_never_leaves_its_radius_and_seldom_changes_its_input)
{
    for (int number = 0; number < EVERY_FEEL; number++) {
        const float radii[] = {5.0f, 40.0f, 200.0f};
        for (int i = 0; i < COUNT_OF(radii); i++) {
            runner r = runner_at(ORIGIN, feel_number(number), NULL);
            set_pilot(&r, EW_AUTO, 0.0f, (uint64_t)number);
            wander_inside(&r, ORIGIN, radii[i], 60.0f);
            assert_at_most(changes_per_second(&r), 2.2f);
            assert_at_least(r.w.walked, radii[i] == 200.0f ? 1000.0f : 0.0f);
        }
    }
}

TEST(a_wanderer_allows_for_ice_ahead)
{
    const ew_vec2 home = {320.0f, 320.0f};
    for (int number = 0; number < EVERY_FEEL; number++) {
        field patchwork = patchwork_field((uint64_t)number);
        runner r = runner_at(home, with_terrains(def_number(number)), patchwork.nav);
        wander_inside(&r, home, 150.0f, 30.0f);
        assert_at_least(r.w.walked, 100.0f);
        free_field(&patchwork);
    }
}

TEST(a_wanderer_keeps_off_the_walls)
{
    field rooms = ring_of_rooms();
    const ew_vec2 home = {150.0f, 100.0f};
    for (int kind = 0; kind < FEEL_KINDS; kind++) {
        runner r = runner_at(home, feel_number(kind), rooms.nav);
        wander_inside(&r, home, 150.0f, 40.0f);
        assert_int_equal(r.w.bumps, 0);
        assert_at_least(r.w.walked, 400.0f);
    }
    free_field(&rooms);
}

TEST(a_wanderer_that_is_knocked_out_comes_home_and_wanders_on)
{
    runner r = runner_at(ORIGIN, friction_feel(0.05f), NULL);
    ew_body_push(&r.w.body, (ew_vec2){900.0f, 300.0f});
    while (seconds_run(&r) < 8.0f) {
        runner_step(&r, ew_pilot_wander(PILOT_OF(r), ORIGIN, 60.0f, NULL));
    }
    float walked = r.w.walked;
    wander_inside(&r, ORIGIN, 60.0f, 20.0f);
    assert_at_least(r.w.walked, walked + 200.0f);
}

TEST(a_belt_does_not_carry_a_wanderer_off)
{
    const ew_vec2 home = {320.0f, 320.0f};
    field patchwork = patchwork_field(3);
    for (int kind = FEEL_INSTANT; kind <= FEEL_ICE; kind++) {
        ew_feel_def def = def_of_kind(kind);
        def.terrains[1].belt = def.terrains[2].belt = (ew_vec2){30.0f, 10.0f};
        runner r = runner_at(home, feel_from(def), patchwork.nav);
        while (seconds_run(&r) < 60.0f) {
            runner_step(&r, ew_pilot_wander(PILOT_OF(r), home, 100.0f, patchwork.nav));
            assert_at_most(distance_to(&r, home), 110.0f);
        }
        assert_at_least(r.w.walked, 1000.0f);
    }
    free_field(&patchwork);
}

/* Whether a body gets away for so many s from chasers that start at these places. */
static bool escapes(runner *r, const ew_vec2 *starts, int count, float chasers_speed, float seconds)
{
    enum { MOST_CHASERS = 2 };
    runner chasers[MOST_CHASERS];
    ew_feel_def def = timed_def(chasers_speed, 0.3f, EW_AUTO);
    def.rate = r->w.feel.def.rate;
    for (int i = 0; i < count; i++) {
        chasers[i] = runner_at(starts[i], feel_from(def), r->w.nav);
    }
    while (seconds_run(r) < seconds) {
        ew_target threats[MOST_CHASERS];
        for (int i = 0; i < count; i++) {
            threats[i] = ew_target_of(&chasers[i].w.body, &chasers[i].w.feel);
            runner_step(&chasers[i],
                        ew_pilot_chase(PILOT_OF(chasers[i]), ew_target_of(&r->w.body, &r->w.feel), r->w.nav));
            if (distance_to(r, threats[i].position) <= 8.0f) {
                return false;
            }
        }
        runner_step(r, ew_pilot_flee(PILOT_OF(*r), threats, count, r->w.nav));
    }
    return true;
}

TEST(every_feel_outruns_a_slower_chaser_in_the_open)
{
    ew_random random = test_random(2);
    for (int number = 0; number < EVERY_FEEL; number++) {
        runner r = runner_at(ORIGIN, feel_number(number), NULL);
        ew_vec2 start = random_offset(&random, 60.0f, 60.0f);
        assert_true(escapes(&r, &start, 1, 70.0f, 10.0f));
        assert_at_most(r.changes, 5);
    }
}

TEST(in_a_bounded_field_it_nearly_always_gets_away_from_two_and_touches_no_wall)
{
    field pitch = bounded_field(480.0f, 360.0f);
    ew_random random = test_random(3);
    int caught = 0;
    for (int trial = 0; trial < 40; trial++) {
        runner r = runner_at(ORIGIN, feel_number(trial % (FEEL_ICE + 1)), pitch.nav);
        ew_vec2 starts[2];
        starts[0] = random_offset(&random, 100.0f, 160.0f);
        starts[1] = random_offset(&random, 100.0f, 160.0f);
        caught += !escapes(&r, starts, 2, 60.0f, 20.0f);
        assert_int_equal(r.w.bumps, 0);
        assert_at_most(changes_per_second(&r), 1.5f);
    }
    assert_at_most(caught, 2);
    free_field(&pitch);
}

TEST(it_flees_round_the_bends_of_a_corridor_one_tile_wide)
{
    static const char *const rows[] = {
        "#################", "#.......#.......#", "#.#####.#.#####.#", "#.#####...#####.#", "#.#############.#",
        "#.#############.#", "#.#############.#", "#.#############.#", "#...............#", "#################",
    };
    field loop = drawn_field(rows, COUNT_OF(rows));
    for (int kind = FEEL_INSTANT; kind <= FEEL_SMOOTH; kind++) {
        runner r = runner_at((ew_vec2){90.0f, 24.0f}, feel_number(kind), loop.nav);
        assert_true(escapes(&r, &(ew_vec2){24.0f, 60.0f}, 1, 60.0f, 30.0f));
    }
    free_field(&loop);
}

TEST(it_keeps_to_a_loop_and_out_of_the_dead_ends_that_lead_off_it)
{
    static const char *const rows[] = {
        "#######################################", "#...#####################.#############",
        "#...#####################.#############", "#.............................#########",
        "##########...............##...........#", "##########..###########..###########..#",
        "##########..###########..###########..#", "##########..###########..##############",
        "#..#######..###########..##############", "#..#######...............##############",
        "#...................................###", "###########..####################...###",
        "###########..####################...###", "###########..........############...###",
        "#######################################",
    };
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_random random = test_random(5);
    for (int trial = 0; trial < 12; trial++) {
        ew_vec2 start = {ew_random_range(&random, 170.0f, 390.0f), trial % 4 < 2 ? 64.0f : 160.0f};
        ew_vec2 chaser = {ew_random_below(&random, 2) ? 176.0f : 384.0f, 112.0f};
        runner r = runner_at(start, feel_number(trial % 2), f.nav);
        assert_true(escapes(&r, &chaser, 1, 70.0f, 20.0f));
        assert_int_equal(r.w.flickers, 0);
    }
    free_field(&f);
}

TEST(it_gets_round_a_slower_chaser_instead_of_waiting_in_a_corner)
{
    field room = bounded_field(200.0f, 200.0f);
    ew_random random = test_random(4);
    int caught = 0;
    for (int trial = 0; trial < 20; trial++) {
        runner r = runner_at(ORIGIN, feel_number(trial % 2), room.nav);
        ew_vec2 start = random_offset(&random, 60.0f, 80.0f);
        caught += !escapes(&r, &start, 1, 70.0f, 20.0f);
    }
    assert_at_most(caught, 1);
    free_field(&room);
}

TEST(it_slips_past_a_slower_chaser_in_a_dead_end_five_tiles_wide)
{
    field f = field_of(level_of("..............|..............|..............|..............|..............|"));
    ew_random random = test_random(6);
    int caught = 0;
    for (int trial = 0; trial < 12; trial++) {
        runner r = runner_at((ew_vec2){24.0f, ew_random_range(&random, 8.0f, 72.0f)}, feel_number(trial % 2), f.nav);
        caught += !escapes(&r, &(ew_vec2){130.0f, ew_random_range(&random, 8.0f, 72.0f)}, 1, 70.0f, 3.0f);
    }
    assert_at_most(caught, 2);
    free_field(&f);
}

TEST(far_from_a_still_threat_it_rests_instead_of_dithering_in_the_corner)
{
    field pitch = bounded_field(400.0f, 300.0f);
    ew_target threat = {.position = {-60.0f, -30.0f}};
    for (int number = 0; number < EVERY_FEEL; number++) {
        runner r = runner_at(ORIGIN, feel_number(number), pitch.nav);
        while (seconds_run(&r) < 12.0f) {
            runner_step(&r, ew_pilot_flee(PILOT_OF(r), &threat, 1, pitch.nav));
        }
        assert_true(is_at_rest(&r));
        assert_at_least(distance_to(&r, threat.position), 170.0f);
    }
    free_field(&pitch);
}

TEST(among_walls_it_leaves_a_still_threat_instead_of_going_round_it)
{
    field rooms = ring_of_rooms();
    ew_random random = test_random(7);
    for (int trial = 0; trial < 12; trial++) {
        ew_target threat = {.position = {100.0f, 80.0f}};
        ew_vec2 start = ew_vec2_add(threat.position, random_offset(&random, 20.0f, 40.0f));
        runner r = runner_at(start, feel_number(trial % 2), rooms.nav);
        while (seconds_run(&r) < 12.0f) {
            runner_step(&r, ew_pilot_flee(PILOT_OF(r), &threat, 1, rooms.nav));
        }
        assert_true(is_at_rest(&r));
        assert_at_least(distance_to(&r, threat.position), 70.0f);
    }
    free_field(&rooms);
}

TEST(the_nearest_of_many_threats_count_wherever_they_are_in_the_list)
{
    ew_target threats[40];
    for (int i = 0; i < COUNT_OF(threats); i++) {
        threats[i] = (ew_target){.position = {-3000.0f - (float)i, 0.0f}};
    }
    threats[COUNT_OF(threats) - 1].position.x = 30.0f;
    runner r = runner_at(ORIGIN, instant_feel(120.0f), NULL);
    assert_int_equal(ew_input_dir(ew_pilot_flee(PILOT_OF(r), threats, COUNT_OF(threats), NULL)), EW_DIR_W);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patrol_passes_every_waypoint_without_stopping_at_up_to_ten_px_a_tick),
        cmocka_unit_test(a_rectangle_is_patrolled_in_four_plain_legs),
        cmocka_unit_test(every_feel_patrols_in_the_open_and_over_terrain),
        cmocka_unit_test(a_patrol_that_swings_to_and_fro_over_changing_ground_has_stalled_and_lines_up),
        cmocka_unit_test(a_patrol_goes_round_walls_and_past_a_waypoint_that_is_shut_off),
        cmocka_unit_test(a_patrol_of_one_waypoint_rests_there_and_of_none_is_idle),
        cmocka_unit_test(a_wanderer_never_leaves_its_radius_and_seldom_changes_its_input),
        cmocka_unit_test(a_wanderer_allows_for_ice_ahead),
        cmocka_unit_test(a_wanderer_keeps_off_the_walls),
        cmocka_unit_test(a_wanderer_that_is_knocked_out_comes_home_and_wanders_on),
        cmocka_unit_test(a_belt_does_not_carry_a_wanderer_off),
        cmocka_unit_test(every_feel_outruns_a_slower_chaser_in_the_open),
        cmocka_unit_test(in_a_bounded_field_it_nearly_always_gets_away_from_two_and_touches_no_wall),
        cmocka_unit_test(it_flees_round_the_bends_of_a_corridor_one_tile_wide),
        cmocka_unit_test(it_keeps_to_a_loop_and_out_of_the_dead_ends_that_lead_off_it),
        cmocka_unit_test(it_gets_round_a_slower_chaser_instead_of_waiting_in_a_corner),
        cmocka_unit_test(it_slips_past_a_slower_chaser_in_a_dead_end_five_tiles_wide),
        cmocka_unit_test(far_from_a_still_threat_it_rests_instead_of_dithering_in_the_corner),
        cmocka_unit_test(among_walls_it_leaves_a_still_threat_instead_of_going_round_it),
        cmocka_unit_test(the_nearest_of_many_threats_count_wherever_they_are_in_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
