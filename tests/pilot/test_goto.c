/* Going to a point across open ground. */
#include "pilot/walker.h"

#include "pilot/sleep.h"

static const ew_vec2 ORIGIN = {0.0f, 0.0f};
static const float FRICTIONS[] = {1.0f, 0.1f, 0.05f, 0.02f};

static walker walk_in_style(ew_style style, ew_ways ways)
{
    ew_feel_def feel = timed_def(60.0f, 0.0f, EW_AUTO);
    feel.ways = ways;
    walker w = walker_at(ORIGIN, feel_from(feel), NULL);
    ew_pilot_def def = ew_pilot_def_default();
    def.style = style;
    assert_ok(ew_pilot_init(&w.pilot, &def, NULL));
    assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_IDLE);
    assert_true(walk_to(&w, (ew_vec2){100.0f, 30.0f}, 10.0f));
    return w;
}

TEST(rounding_the_heading_every_tick_zig_zags)
{
    assert_between(walk_in_style(EW_STYLE_NAIVE, EW_WAYS_8).presses, 70, 90);
}

TEST(re_aiming_runs_past_and_turns_once)
{
    walker w = walk_in_style(EW_STYLE_REAIM, EW_WAYS_8);
    assert_int_equal(w.presses, 2);
    assert_between(w.walked, 129.0, 134.0);
}

TEST(the_cheat_walks_straight_but_only_where_the_feel_allows)
{
    assert_at_most(walk_in_style(EW_STYLE_FREE, EW_WAYS_ANY).walked, 104.5);
    assert_at_least(walk_in_style(EW_STYLE_FREE, EW_WAYS_8).walked, 110.0);
}

TEST(the_planned_pilot_turns_once_on_a_shortest_line)
{
    walker w = walk_in_style(EW_STYLE_PLANNED, EW_WAYS_8);
    assert_int_equal(w.presses, 2);
    assert_near(w.walked, 112.4, 1.0);
}

TEST(arrival_settles_and_the_sprite_does_not_spin)
{
    ew_vec2 goal = {100.0f, 0.0f};
    walker w = walker_at(ORIGIN, friction_feel(0.1f), NULL);
    assert_true(walk_to(&w, goal, 10.0f));
    int rest_tick = w.rest_tick;
    walk_for(&w, goal, 600);
    assert_int_equal(w.rest_tick, rest_tick);
    assert_int_equal(w.body.facing, EW_DIR_E);
    assert_at_least(w.body.facing_ticks, w.ticks);
}

TEST(trips_from_rest_take_one_turn_and_a_brake)
{
    ew_random random = test_random(1);
    for (int i = 0; i < COUNT_OF(FRICTIONS); i++) {
        float stretch = 0.0f;
        for (int trial = 0; trial < 200; trial++) {
            ew_vec2 goal = random_offset(&random, 50.0f, 500.0f);
            walker w = walker_at(ORIGIN, friction_feel(FRICTIONS[i]), NULL);
            while (w.ticks < 600 && ew_pilot_status(&w.pilot) != EW_STATUS_ARRIVED) {
                walk_for(&w, goal, 1);
                assert_at_most(ew_vec2_dot(ew_vec2_sub(w.body.position, goal), ew_vec2_unit(goal)), 2.2);
            }
            assert_true(walk_to(&w, goal, 2.0f));
            assert_at_most(w.presses, i == 0 ? 2 : 3);
            assert_int_equal(w.flickers + w.illegal, 0);
            assert_true(ew_vec2_dot(ew_dir_vector(w.body.facing), goal) > 0.0f);
            stretch += w.walked / ew_vec2_length(goal) / 200.0f;
        }
        assert_at_most(stretch, 1.06);
    }
}

TEST(short_trips_make_no_detour)
{
    ew_random random = test_random(2);
    for (int trial = 0; trial < 400; trial++) {
        ew_vec2 goal = random_offset(&random, 0.0f, 25.0f);
        walker w = walker_at(ORIGIN, friction_feel(FRICTIONS[trial % 4]), NULL);
        assert_true(walk_to(&w, goal, 10.0f));
        assert_at_most(w.walked, 1.2f * ew_vec2_length(goal) + 3.0f);
    }
}

static ew_feel random_feel(ew_random *random)
{
    const float times[] = {0.0f, 0.1f, 0.5f, 2.0f};
    const float rates[] = {20.0f, 30.0f, 60.0f, 144.0f};
    ew_feel_def def = timed_def(ew_random_range(random, 40.0f, 700.0f), 0.0f, EW_AUTO);
    def.start_time = times[ew_random_below(random, 4)];
    def.stop_time = ew_random_below(random, 2) ? times[ew_random_below(random, 4)] : EW_AUTO;
    if (ew_random_below(random, 3) == 0) {
        def.accel = ew_random_range(random, 0.03f, 0.4f);
        def.friction = ew_random_below(random, 4) ? 0.0f : 0.03f;
        def.cap = ew_random_below(random, 3) ? ew_random_range(random, 80.0f, 300.0f) : EW_AUTO;
    }
    def.rate = rates[ew_random_below(random, 4)];
    def.ways = (ew_ways)(4 * ew_random_below(random, 3));
    def.diagonal = (ew_diagonal)ew_random_below(random, 2);
    return feel_from(def);
}

TEST(any_feel_arrives_from_a_running_start_and_after_a_knock_back)
{
    ew_random random = test_random(3);
    for (int trial = 0; trial < 1500; trial++) {
        ew_vec2 start = trial % 5 ? ORIGIN : (ew_vec2){128000.0f, -128000.0f};
        walker w = walker_at(start, random_feel(&random), NULL);
        ew_vec2 goal = ew_vec2_add(start, random_offset(&random, 0.0f, trial % 2 ? 30.0f : 400.0f));
        if (trial % 3) {
            w.body.velocity = random_offset(&random, 0.0f, 80.0f);
            walk_for(&w, goal, ew_random_below(&random, 100));
            ew_body_push(&w.body, random_offset(&random, 0.0f, 300.0f));
        }
        if (!walk_to(&w, goal, 60.0f)) {
            fail_msg("trial %d ends %g px from its goal", trial, (double)ew_vec2_distance(w.body.position, goal));
        }
        assert_int_equal(w.flickers + w.illegal, 0);
    }
}

TEST(a_goal_that_moves_every_tick_is_followed_without_zig_zag)
{
    for (int i = 0; i < COUNT_OF(FRICTIONS); i++) {
        walker w = walker_at(ORIGIN, friction_feel(FRICTIONS[i]), NULL);
        ew_random random = test_random(4);
        for (int tick = 0; tick < 200; tick++) {
            walk_for(&w, ew_vec2_add((ew_vec2){700.0f, 200.0f}, random_offset(&random, 0.0f, 4.0f)), 1);
        }
        assert_at_most(w.presses, 2);
        assert_true(walk_to(&w, (ew_vec2){700.0f, 200.0f}, 20.0f));
        assert_int_equal(w.flickers, 0);
    }
}

TEST(the_feel_may_change_on_the_way)
{
    ew_random random = test_random(5);
    for (int trial = 0; trial < 200; trial++) {
        ew_vec2 goal = random_offset(&random, 100.0f, 400.0f);
        walker w = walker_at(ORIGIN, friction_feel(0.1f), NULL);
        walk_for(&w, goal, 1 + trial % 40);
        ew_feel_def def = article_def(0.1f, 0.05f);
        def.ways = trial % 2 ? EW_WAYS_4 : EW_WAYS_8;
        w.feel = feel_from(def);
        assert_true(walk_to(&w, goal, 20.0f));
        assert_int_equal(w.illegal, 0);
    }
}

/* A game's own collision: a wall that the library knows nothing of, at x = 100 and above `wall_end`. */
static void walk_beside_own_wall(walker *w, ew_vec2 goal, float wall_end, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        float before = w->body.position.x;
        walk_for(w, goal, 1);
        if (before <= 100.0f && w->body.position.x > 100.0f && w->body.position.y < wall_end) {
            w->body.position.x = 100.0f;
            w->body.velocity.x = 0.0f;
        }
    }
}

TEST(a_game_may_correct_the_position_itself)
{
    for (int i = 0; i < COUNT_OF(FRICTIONS); i++) {
        ew_vec2 goal = {300.0f, 260.0f};
        walker w = walker_at((ew_vec2){90.0f, 120.0f}, friction_feel(FRICTIONS[i]), NULL);
        walk_beside_own_wall(&w, goal, 200.0f, 900);
        assert_true(walk_to(&w, goal, 2.0f));
        assert_int_equal(w.flickers, 0);
    }
}

TEST(a_pilot_that_cannot_get_on_says_so_and_lets_go)
{
    ew_vec2 goal = {300.0f, 0.0f};
    walker w = walker_at(ORIGIN, friction_feel(0.1f), NULL);
    walk_beside_own_wall(&w, goal, INFINITY, 240);
    int pressed = 0;
    for (int tick = 0; tick < 1200; tick++) {
        walk_beside_own_wall(&w, goal, INFINITY, 1);
        assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_BLOCKED);
        pressed += w.body.input.strength > 0;
    }
    assert_between(pressed, 1, 240);
    walk_for(&w, goal, 150);
    assert_true(walk_to(&w, goal, 10.0f));
}

TEST(a_body_with_no_thrust_is_blocked_and_a_goal_of_nan_has_no_path)
{
    walker w = walker_at(ORIGIN, feel_from(article_def(0.0f, 0.1f)), NULL);
    walk_for(&w, (ew_vec2){50.0f, 0.0f}, 5);
    assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_BLOCKED);
    w = walker_at(ORIGIN, friction_feel(0.1f), NULL);
    walk_for(&w, (ew_vec2){NAN, 0.0f}, 5);
    assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_NO_PATH);
    assert_int_equal(w.presses, 0);
}

TEST(the_plan_shows_the_corner_and_the_goal)
{
    walker w = walker_at(ORIGIN, instant_feel(60.0f), NULL);
    ew_vec2 points[4];
    assert_int_equal(ew_pilot_plan(&w.pilot, &w.body, &w.feel, points, 4), 0);
    walk_for(&w, (ew_vec2){100.0f, 30.0f}, 10);
    assert_int_equal(ew_pilot_plan(&w.pilot, &w.body, &w.feel, points, 4), 2);
    assert_vec2_near(points[0], 30.0f, 30.0f, 1.0);
    assert_vec2_near(points[1], 100.0f, 30.0f, 0.0);
    assert_int_equal(ew_pilot_plan(&w.pilot, &w.body, &w.feel, points, 1), 1);
}

TEST(a_long_trip_takes_few_decisions)
{
    ew_vec2 goal = {20000.0f, 7000.0f};
    walker w = walker_at(ORIGIN, friction_feel(0.1f), NULL);
    int decisions = 0;
    while (w.ticks < 12000) {
        decisions += ew_pilot_quiet_ticks(&w.pilot) == 0;
        walk_for(&w, goal, 1);
    }
    assert_true(walk_to(&w, goal, 2.0f));
    assert_at_most(decisions, 100);
    assert_at_most(w.presses, 4);
}

/* How often a pilot decides in the first 600 ticks of a straight trip of 1,000. */
static int decisions_on_a_leg_from(ew_vec2 start)
{
    walker w = walker_at(start, friction_feel(0.1f), NULL);
    ew_vec2 goal = {start.x + 2000.0f, start.y};
    int decisions = 0;
    while (w.ticks < 600) {
        decisions += ew_pilot_quiet_ticks(&w.pilot) == 0;
        walk_for(&w, goal, 1);
    }
    assert_true(walk_to(&w, goal, 20.0f));
    return decisions;
}

TEST(a_leg_is_checked_halfway_only_where_rounding_could_spoil_it)
{
    assert_int_equal(decisions_on_a_leg_from((ew_vec2){-1000.0f, 0.0f}), 1);
    assert_at_least(decisions_on_a_leg_from((ew_vec2){100000.0f, 0.0f}), 2);
}

TEST(a_body_that_can_coast_to_its_goal_does_not_run_past_it_and_brake)
{
    ew_feel_def def = timed_def(500.3f, 0.376f, 1.448f);
    def.rate = 30.0f;
    def.diagonal = EW_DIAGONAL_FAST;
    walker w = walker_at(ORIGIN, feel_from(def), NULL);
    assert_true(walk_to(&w, (ew_vec2){-243.1f, -243.9f}, 20.0f));
    assert_int_equal(w.presses, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_the_heading_every_tick_zig_zags),
        cmocka_unit_test(re_aiming_runs_past_and_turns_once),
        cmocka_unit_test(the_cheat_walks_straight_but_only_where_the_feel_allows),
        cmocka_unit_test(the_planned_pilot_turns_once_on_a_shortest_line),
        cmocka_unit_test(arrival_settles_and_the_sprite_does_not_spin),
        cmocka_unit_test(trips_from_rest_take_one_turn_and_a_brake),
        cmocka_unit_test(short_trips_make_no_detour),
        cmocka_unit_test(any_feel_arrives_from_a_running_start_and_after_a_knock_back),
        cmocka_unit_test(a_goal_that_moves_every_tick_is_followed_without_zig_zag),
        cmocka_unit_test(the_feel_may_change_on_the_way),
        cmocka_unit_test(a_game_may_correct_the_position_itself),
        cmocka_unit_test(a_pilot_that_cannot_get_on_says_so_and_lets_go),
        cmocka_unit_test(a_body_with_no_thrust_is_blocked_and_a_goal_of_nan_has_no_path),
        cmocka_unit_test(the_plan_shows_the_corner_and_the_goal),
        cmocka_unit_test(a_long_trip_takes_few_decisions),
        cmocka_unit_test(a_leg_is_checked_halfway_only_where_rounding_could_spoil_it),
        cmocka_unit_test(a_body_that_can_coast_to_its_goal_does_not_run_past_it_and_brake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
