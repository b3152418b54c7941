/* The goals that a single body is given as values: the nearest place, areas, patrols that pause, and the game's own. */
#include "pursuit/field.h"

#include "path/nav.h"
#include "pilot/goal.h"

static const ew_vec2 ORIGIN = {0.0f, 0.0f};

static void pursue_for(runner *r, const ew_goal_def *goal, float seconds)
{
    for (float until = seconds_run(r) + seconds; seconds_run(r) < until;) {
        runner_step(r, ew_pilot_pursue(PILOT_OF(*r), goal, NULL, r->w.nav));
    }
}

static ew_status status_of(const runner *r) { return ew_pilot_status(&r->w.pilot); }

static ew_vec2 middle_of(int column, int row)
{
    return (ew_vec2){16.0f * (float)column + 8.0f, 16.0f * (float)row + 8.0f};
}

static ew_goal_def any_of(const ew_vec2 *places, int count)
{
    return (ew_goal_def){.kind = EW_GOAL_GOTO_ANY, .waypoints = places, .waypoint_count = count};
}

static float route_length(const runner *r, ew_vec2 to)
{
    ew_route_def def = ew_route_def_for(&r->w.body, &r->w.feel, to);
    ew_route route;
    assert_ok(ew_nav_find(r->w.nav, &def, NULL, 0, &route, NULL));
    return route.length;
}

static ew_vec2 random_floor(const field *f, ew_random *random)
{
    for (;;) {
        ew_vec2 place = middle_of(ew_random_below(random, 25), ew_random_below(random, 19));
        if (!ew_level_overlaps(f->level, place, (ew_vec2){12.0f, 12.0f}, EW_MASK_ALL)) {
            return place;
        }
    }
}

/* ---- The nearest of several ---- */

TEST(it_rests_at_the_place_that_is_nearest_by_route_with_or_without_a_budget)
{
    field f = ring_of_rooms();
    ew_random random = test_random(1);
    for (int trial = 0; trial < 24; trial++) {
        runner r = runner_at(random_floor(&f, &random), feel_number(trial % 2 + FEEL_KINDS * (trial % 3)), f.nav);
        ew_vec2 places[4];
        float lengths[4];
        float least = INFINITY;
        for (int i = 0; i < COUNT_OF(places); i++) {
            places[i] = random_floor(&f, &random);
            least = fminf(lengths[i] = route_length(&r, places[i]), least);
        }
        ew_goal_def goal = any_of(places, COUNT_OF(places));
        while (seconds_run(&r) < 9.0f) {
            ew_nav_set_budget(f.nav, trial < 12 ? EW_NO_BUDGET : 40);
            pursue_for(&r, &goal, 0.001f);
        }
        ew_nav_set_budget(f.nav, EW_NO_BUDGET);
        int picked = ew_pilot_waypoint_index(&r.w.pilot);
        assert_between(picked, 0, COUNT_OF(places) - 1);
        assert_near(lengths[picked], least, 0.01);
        assert_at_most(distance_to(&r, places[picked]), 2.01f);
        assert_true(status_of(&r) == EW_STATUS_ARRIVED && r.w.flickers == 0);
    }
    free_field(&f);
}

TEST(it_picks_again_when_a_door_shuts_or_it_is_thrown_or_the_list_changes)
{
    for (int cause = 0; cause < 4; cause++) {
        field f = field_of(level_of("..............................|"));
        ew_vec2 places[] = {middle_of(3, 0), middle_of(29, 0), middle_of(17, 0)};
        runner r = runner_at(middle_of(15, 0), instant_feel(60.0f), f.nav);
        ew_goal_def goal = any_of(places, 2);
        pursue_for(&r, &goal, 0.2f);
        assert_int_equal(ew_pilot_waypoint_index(&r.w.pilot), 0);
        if (cause == 0) {
            assert_ok(ew_level_set_tile(f.level, (ew_cell){6, 0}, (ew_tile){.mask = EW_MASK_WALL}, NULL));
        } else if (cause == 1) {
            ew_body_push(&r.w.body, (ew_vec2){3000.0f, 0.0f});
        } else if (cause == 2) {
            r.w.body.position = middle_of(24, 0);
        } else {
            goal.waypoint_count = 3;
        }
        pursue_for(&r, &goal, 6.0f);
        assert_at_most(distance_to(&r, places[cause == 3 ? 2 : 1]), 2.0f);
        free_field(&f);
    }
}

TEST(with_no_nav_the_nearest_is_by_distance_and_with_no_place_there_is_no_path)
{
    ew_vec2 places[] = {{90.0f, 0.0f}, {-30.0f, 50.0f}, {0.0f, -70.0f}};
    runner r = runner_at(ORIGIN, friction_feel(0.1f), NULL);
    ew_goal_def goal = any_of(places, COUNT_OF(places));
    pursue_for(&r, &goal, 3.0f);
    assert_at_most(distance_to(&r, places[1]), 2.0f);
    goal.waypoint_count = 0;
    pursue_for(&r, &goal, 0.5f);
    assert_true(status_of(&r) == EW_STATUS_NO_PATH && ew_pilot_waypoint_index(&r.w.pilot) == -1);
}

/* ---- Areas ---- */

TEST(every_feel_stops_just_inside_an_area_however_wide_its_within)
{
    field f = ring_of_rooms();
    ew_goal_def goal = {.kind = EW_GOAL_GOTO_AREA, .area = {256.0f, 0.0f, 400.0f, 128.0f}};
    for (int number = 0; number < EVERY_FEEL; number += 3) {
        runner r = runner_at(middle_of(3, 4), feel_number(number), f.nav);
        set_pilot(&r, 40.0f, 0.0f, 1);
        pursue_for(&r, &goal, 14.0f);
        assert_between(r.w.body.position.x, 256.0f, 290.0f);
        assert_true(status_of(&r) == EW_STATUS_ARRIVED && is_at_rest(&r));
    }
    runner inside = runner_at(middle_of(20, 4), instant_feel(120.0f), f.nav);
    pursue_for(&inside, &goal, 1.0f);
    assert_true(status_of(&inside) == EW_STATUS_ARRIVED && inside.w.presses == 0);
    goal.area.right = 290.0f;
    pursue_for(&inside, &goal, 0.001f);
    assert_int_equal(status_of(&inside), EW_STATUS_MOVING);
    free_field(&f);
}

TEST(beside_a_building_it_takes_the_side_that_it_can_reach_and_faces_it)
{
    field f = field_of(level_of("..........|....###...|....####..|....####..|.....##...|..........|"));
    ew_goal_def goal = {.kind = EW_GOAL_GOTO_BESIDE, .area = {80.0f, 32.0f, 112.0f, 64.0f}};
    assert_ok(ew_level_set_tile(f.level, (ew_cell){7, 2}, (ew_tile){0}, NULL));
    for (int kind = FEEL_INSTANT; kind <= FEEL_ICE; kind++) {
        runner r = runner_at(middle_of(1, 2), feel_number(kind), f.nav);
        pursue_for(&r, &goal, 12.0f);
        assert_between(r.w.body.position.x, 118.0f, 122.0f);
        assert_true(status_of(&r) == EW_STATUS_ARRIVED && r.w.body.facing == EW_DIR_W && r.w.flickers == 0);
    }
    free_field(&f);
}

/* ---- Patrols ---- */

static const ew_vec2 beat[] = {{0.0f, 0.0f}, {100.0f, 0.0f}, {100.0f, 100.0f}};

static ew_goal_def patrol_of_beat(ew_patrol_end then, int first)
{
    return (ew_goal_def){
        .kind = EW_GOAL_PATROL, .waypoints = beat, .waypoint_count = 3, .then = then, .first_waypoint = first};
}

/* The waypoints that it reaches, up to `most`, as the digits of a number that count them from 1. */
static int waypoints_passed(runner *r, const ew_goal_def *goal, int most)
{
    int digits = 0;
    for (float until = seconds_run(r) + 30.0f; most > 0 && seconds_run(r) < until;) {
        pursue_for(r, goal, 0.001f);
        int passed = ew_pilot_passed_waypoint(&r->w.pilot);
        digits = passed < 0 ? digits : 10 * digits + passed + 1;
        most -= passed >= 0;
    }
    return digits;
}

TEST(a_patrol_loops_reverses_or_stops_and_may_start_anywhere)
{
    const int expected[] = {[EW_PATROL_LOOP] = 231231, [EW_PATROL_REVERSE] = 232123, [EW_PATROL_STOP] = 23};
    for (int trial = 0; trial < 3 * FEEL_KINDS; trial++) {
        runner r = runner_at(ORIGIN, feel_number(trial / 3), NULL);
        ew_goal_def goal = patrol_of_beat((ew_patrol_end)(trial % 3), 1);
        assert_int_equal(waypoints_passed(&r, &goal, 6), expected[goal.then]);
        assert_int_equal(is_at_rest(&r) && status_of(&r) == EW_STATUS_ARRIVED, goal.then == EW_PATROL_STOP);
    }
}

TEST(a_patrol_pauses_for_its_time_and_faces_the_way_that_it_is_told)
{
    const ew_pause pauses[] = {{0}, {1.5f, {0.0f, -1.0f}}};
    ew_goal_def goal = patrol_of_beat(EW_PATROL_LOOP, 1);
    goal.pauses = pauses;
    goal.pause_count = COUNT_OF(pauses);
    for (int number = 0; number < EVERY_FEEL; number++) {
        runner r = runner_at(ORIGIN, feel_number(number), NULL);
        assert_int_equal(waypoints_passed(&r, &goal, 1), 2);
        pursue_for(&r, &goal, 1.4f);
        assert_true(r.w.body.facing == EW_DIR_N && ew_pilot_waypoint_index(&r.w.pilot) == 1);
        assert_at_most(distance_to(&r, beat[1]), 10.01f);
        pursue_for(&r, &goal, 0.2f);
        assert_int_equal(ew_pilot_waypoint_index(&r.w.pilot), 2);
        pursue_for(&r, &goal, 0.5f);
        assert_int_equal(r.w.flickers, 0);
    }
}

TEST(a_patrol_resumes_after_a_chase_only_if_asked_and_the_way_that_it_was_going)
{
    for (int first = EW_RESUME; first <= 0; first++) {
        runner r = runner_at(ORIGIN, friction_feel(0.1f), NULL);
        ew_goal_def goal = patrol_of_beat(EW_PATROL_REVERSE, first);
        assert_int_equal(waypoints_passed(&r, &goal, 3), 123);
        for (int tick = 0; tick < 90; tick++) {
            runner_step(&r, ew_pilot_chase(PILOT_OF(r), (ew_target){.position = {-200.0f, 200.0f}}, NULL));
        }
        assert_int_equal(ew_pilot_waypoint_index(&r.w.pilot), -1);
        assert_int_equal(waypoints_passed(&r, &goal, 3), first == EW_RESUME ? 212 : 123);
        goal.first_waypoint = 2;
        assert_int_equal(waypoints_passed(&r, &goal, 2), 32);
    }
}

/* ---- The game's own ---- */

/* Crosses the rooms to a point that shakes by so many px on every tick. Returns the steps of search that it took. */
static double cross_rooms(runner *r, ew_intent_kind intent, float shake)
{
    enum { AMPLE = 1 << 30 };
    ew_random random = test_random(2);
    ew_nav_set_budget(r->w.nav, AMPLE);
    ew_vec2 place = middle_of(20, 14);
    while (distance_to(r, place) > 16.0f && seconds_run(r) < 10.0f) {
        ew_vec2 point = ew_vec2_add(place, random_offset(&random, 0.0f, shake));
        pursue_for(r, &(ew_goal_def){.kind = EW_GOAL_CUSTOM, .intent = intent, .point = point, .furthest = 12.0f},
                   0.001f);
    }
    return AMPLE - (double)r->w.nav->budget.left;
}

TEST(an_intent_that_changes_a_little_on_every_tick_costs_no_time_presses_or_searches)
{
    for (int trial = 0; trial < 8; trial++) {
        ew_intent_kind intent = (ew_intent_kind)(EW_INTENT_REST + trial / 2);
        field f = ring_of_rooms();
        runner steady = runner_at(middle_of(2, 2), feel_number(trial % 2), f.nav);
        runner shaken = steady;
        double steps = cross_rooms(&steady, intent, 0.0f);
        assert_at_most(cross_rooms(&shaken, intent, 1.0f), 2.0 * steps);
        assert_at_most(seconds_run(&shaken), fminf(seconds_run(&steady) + 0.3f, 5.0f));
        assert_at_most(shaken.changes, steady.changes + 3);
        assert_int_equal(shaken.w.flickers + shaken.short_holds + shaken.w.illegal, 0);
        free_field(&f);
    }
}

TEST(a_heading_that_shakes_is_run_with_held_inputs_and_a_stand_faces_its_way)
{
    ew_random random = test_random(3);
    runner r = runner_at(ORIGIN, friction_feel(0.1f), NULL);
    ew_goal_def goal = {.kind = EW_GOAL_CUSTOM, .intent = EW_INTENT_RUN};
    while (seconds_run(&r) < 4.0f) {
        goal.velocity = ew_vec2_add((ew_vec2){100.0f, 41.4f}, random_offset(&random, 0.0f, 3.0f));
        pursue_for(&r, &goal, 0.001f);
    }
    assert_true(r.changes == 0 && r.w.walked > 450.0f);
    goal = (ew_goal_def){.kind = EW_GOAL_CUSTOM, .intent = EW_INTENT_STAND, .velocity = {-1.0f, -1.0f}};
    pursue_for(&r, &goal, 2.0f);
    assert_true(is_at_rest(&r) && r.w.body.facing == EW_DIR_NW);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_rests_at_the_place_that_is_nearest_by_route_with_or_without_a_budget),
        cmocka_unit_test(it_picks_again_when_a_door_shuts_or_it_is_thrown_or_the_list_changes),
        cmocka_unit_test(with_no_nav_the_nearest_is_by_distance_and_with_no_place_there_is_no_path),
        cmocka_unit_test(every_feel_stops_just_inside_an_area_however_wide_its_within),
        cmocka_unit_test(beside_a_building_it_takes_the_side_that_it_can_reach_and_faces_it),
        cmocka_unit_test(a_patrol_loops_reverses_or_stops_and_may_start_anywhere),
        cmocka_unit_test(a_patrol_pauses_for_its_time_and_faces_the_way_that_it_is_told),
        cmocka_unit_test(a_patrol_resumes_after_a_chase_only_if_asked_and_the_way_that_it_was_going),
        cmocka_unit_test(an_intent_that_changes_a_little_on_every_tick_costs_no_time_presses_or_searches),
        cmocka_unit_test(a_heading_that_shakes_is_run_with_held_inputs_and_a_stand_faces_its_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
