/* Going on when it is hard: gaps with no room to spare, belts with no friction, stuns, dashes and odd angles. */
#include "pursuit/field.h"
#include "support/dungeon.h"

#include "path/packed_legs.h"
#include "pilot/turns.h"

static const ew_vec2 ORIGIN = {0.0f, 0.0f};
static const ew_vec2 TILE = {16.0f, 16.0f};

/* ---- Gaps ---- */

TEST(a_bouncing_body_as_wide_as_a_tile_walks_corridors_as_wide)
{
    static const feel_kind kinds[] = {FEEL_INSTANT, FEEL_SMOOTH, FEEL_LOOSE, FEEL_FRICTIONLESS_CAPPED,
                                      FEEL_FRICTIONLESS};
    ew_random random = test_random(1);
    for (int trial = 0; trial < 2 * COUNT_OF(kinds); trial++) {
        dungeon d;
        dig_dungeon(&d, &random, 2, 1);
        field f = drawn_field(d.rows, d.row_count);
        ew_feel_def def = def_of_kind((int)kinds[trial / 2]);
        def.bounce = 1.0f;
        walker w = walker_at(dungeon_floor(&d, &random), feel_from(def), f.nav);
        w.body.size = TILE;
        ew_vec2 goal = dungeon_floor(&d, &random);
        while (!walk_to(&w, goal, 90.0f)) {
            /* It may have paused as blocked, and will try again. */
            assert_at_most(w.ticks, 90 * 60);
        }
        assert_int_equal(w.flickers + w.illegal, 0);
        free_field(&f);
    }
}

/* Each tick takes it 15 px, or flush with a wall. So its x is 8, 7 or 73, plus or minus a multiple of 15, and none of
 * those is from 40 - 1 to 40 + 1, where it would fit the door. */
TEST(a_body_whose_steps_cannot_meet_a_door_is_blocked_and_stays_so)
{
    static const char *const rows[] = {".....", ".....", "##.##", "....."};
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_feel_def def = timed_def(300.0f, 0.0f, EW_AUTO);
    def.rate = 20.0f;
    def.ways = EW_WAYS_4;
    walker w = walker_at((ew_vec2){8.0f, 8.0f}, feel_from(def), f.nav);
    w.body.size = (ew_vec2){14.0f, 14.0f};
    walk_for(&w, (ew_vec2){8.0f, 56.0f}, 40);
    w.presses = 0;
    for (int tick = 0; tick < 100; tick++) {
        walk_for(&w, (ew_vec2){8.0f, 56.0f}, 1);
        assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_BLOCKED);
    }
    assert_at_most(w.presses, 12);
    free_field(&f);
}

/* No whole number of its steps from its start, or from the walls of the room, meets the door. Nine from the end of the
 * side passage do. */
TEST(a_body_that_cannot_inch_lines_up_with_a_door_from_a_wall_further_off)
{
    static const char *const rows[] = {"...####", "...####", "...####", "...####", "...####", ".......", "...####",
                                       "##.####", "##.####", "##.####", "##.####", "##.####", "##.####"};
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_feel_def def = timed_def(267.2f, 0.0f, EW_AUTO);
    def.rate = 20.0f;
    def.ways = EW_WAYS_4;
    for (int seed = 1; seed <= 4; seed++) {
        runner r = runner_at((ew_vec2){8.0f, 72.0f}, feel_from(def), f.nav);
        set_pilot(&r, EW_AUTO, 0.0f, (uint64_t)seed);
        r.w.body.size = (ew_vec2){12.0f, 12.0f};
        while (r.w.body.position.x < 56.0f) {
            walk_for(&r.w, (ew_vec2){104.0f, 88.0f}, 1);
            assert_at_most(seconds_run(&r), 5.0f);
        }
    }
    free_field(&f);
}

/* Its route keeps clear of the walls, and so may lead away from a goal that it is all but on. */
TEST(a_four_way_body_that_barely_fits_a_corner_comes_to_rest_in_it)
{
    field f = field_of(level_of("....|....|....|"));
    ew_random random = test_random(10);
    for (int trial = 0; trial < 300; trial++) {
        ew_feel_def def = timed_def(ew_random_range(&random, 50.0f, 60.0f), 0.12f, EW_AUTO);
        def.rate = 20.0f;
        def.ways = EW_WAYS_4;
        walker w = walker_at((ew_vec2){ew_random_range(&random, 8.0f, 52.0f), 41.2f}, feel_from(def), f.nav);
        w.body.size = (ew_vec2){13.6f, 13.6f};
        assert_true(walk_to(&w, (ew_vec2){56.0f, 40.0f}, 15.0f));
    }
    free_field(&f);
}

TEST(a_detour_that_ends_just_inside_the_reach_of_the_goal_still_arrives)
{
    field f = field_of(level_of("........|........|........|"));
    ew_random random = test_random(11);
    const ew_vec2 goal = {100.0f, 24.0f};
    for (int trial = 0; trial < 40; trial++) {
        runner r = runner_at((ew_vec2){ew_random_range(&random, 20.0f, 40.0f), 24.0f}, feel_number(trial % 2), f.nav);
        set_pilot(&r, 5.0f, 0.0f, 1);
        walk_for(&r.w, goal, 1);
        const ew_vec2 detour[] = {r.w.body.position, {95.1f, 24.0f}};
        ew_mover_detour(&state_of(&r.w.pilot)->mover, detour, COUNT_OF(detour), TILE);
        walk_for(&r.w, goal, 300);
        assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_ARRIVED);
    }
    free_field(&f);
}

/* ---- Belts ---- */

TEST(with_no_friction_a_place_on_a_belt_is_held_with_a_tap_now_and_then)
{
    static const char *const rows[] = {".bbbbbbbbbbb", ".bbbbbbbbbbb", ".bbbbbbbbbbb", ".bbbbbbbbbbb", ".bbbbbbbbbbb"};
    const ew_vec2 goal = {100.0f, 40.0f};
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_random random = test_random(2);
    for (int trial = 0; trial < 8; trial++) {
        ew_feel_def def = article_def(0.2f, 0.0f);
        def.cap = 150.0f;
        def.terrains[TERRAIN_BELT].belt = random_offset(&random, 20.0f, 60.0f);
        walker w = walker_at((ew_vec2){8.0f, 8.0f}, feel_from(def), f.nav);
        walk_for(&w, goal, 600);
        w.presses = 0;
        for (int tick = 0; tick < 600; tick++) {
            walk_for(&w, goal, 1);
            assert_at_most(ew_vec2_distance(w.body.position, goal), 16.0);
        }
        assert_at_most(w.presses, 20);
    }
    free_field(&f);
}

/* The belt is from x = 32 to 160. */
static field belt_across_a_field(void)
{
    static const char *const rows[] = {"..bbbbbbbb..........", "..bbbbbbbb..........", "..bbbbbbbb..........",
                                       "..bbbbbbbb..........", "..bbbbbbbb..........", "..bbbbbbbb.........."};
    return drawn_field(rows, COUNT_OF(rows));
}

static runner slow_starter_against_a_belt(ew_random *random, int trial, ew_nav *nav)
{
    float speed = ew_random_range(random, 120.0f, 240.0f);
    ew_feel_def def = timed_def(speed, ew_random_range(random, 0.4f, 1.4f), EW_AUTO);
    def.ways = (ew_ways[]){EW_WAYS_8, EW_WAYS_4, EW_WAYS_ANY}[trial % 3];
    def.terrains[TERRAIN_BELT].belt.x = -speed * ew_random_range(random, 0.3f, 0.55f);
    return runner_at((ew_vec2){100.0f, 48.0f}, feel_from(def), nav);
}

/* The speed that gets it off the belt would slide it past its goal, if there were no belt. */
TEST(a_goal_just_beyond_a_belt_that_runs_against_it_is_reached_with_few_presses)
{
    field f = belt_across_a_field();
    ew_random random = test_random(7);
    for (int trial = 0; trial < 30; trial++) {
        runner r = slow_starter_against_a_belt(&random, trial, f.nav);
        assert_true(walk_to(&r.w, (ew_vec2){ew_random_range(&random, 166.0f, 176.0f), 48.0f}, 20.0f));
        assert_at_most(r.w.presses, 20);
    }
    free_field(&f);
}

TEST(a_place_at_the_end_of_a_belt_is_held_calmly)
{
    field f = belt_across_a_field();
    ew_random random = test_random(8);
    for (int trial = 0; trial < 30; trial++) {
        runner r = slow_starter_against_a_belt(&random, trial, f.nav);
        ew_vec2 goal = {ew_random_range(&random, 36.0f, 46.0f), 48.0f};
        walk_for(&r.w, goal, 600);
        for (r.changes = 0; r.w.ticks < 1200;) {
            runner_step(&r, ew_pilot_goto(PILOT_OF(r), goal, f.nav));
            assert_at_most(distance_to(&r, goal), 0.2f * r.w.feel.def.speed);
        }
        assert_at_most(r.changes, 80);
    }
    free_field(&f);
}

TEST(an_escort_steps_off_a_belt_and_a_distance_is_kept_calmly_on_one)
{
    field f = belt_across_a_field();
    ew_random random = test_random(9);
    for (int trial = 0; trial < 30; trial++) {
        runner r = slow_starter_against_a_belt(&random, trial / 2, f.nav);
        ew_targets targets = {.target.position = {ew_random_range(&random, 166.0f, 174.0f), 48.0f}};
        ew_goal_def goal = {.kind = trial % 2 ? EW_GOAL_ESCORT : EW_GOAL_KEEP_DISTANCE, .nearest = 20, .furthest = 60};
        while (r.w.ticks < 1200) {
            r.changes = r.w.ticks == 600 ? 0 : r.changes;
            runner_step(&r, ew_pilot_pursue(PILOT_OF(r), &goal, &targets, f.nav));
        }
        assert_at_most(r.changes, trial % 2 ? 0 : 80);
        assert_at_most(distance_to(&r, targets.target.position), trial % 2 ? 24.0f : 64.0f);
    }
    free_field(&f);
}

/* ---- Stuns, slows and dashes ---- */

static void set_scale(walker *w, float scale) { assert_ok(ew_body_set_speed_scale(&w->body, scale, NULL)); }

TEST(a_scaled_body_stops_as_neatly_as_a_plain_one)
{
    ew_random random = test_random(3);
    for (int trial = 0; trial < 60; trial++) {
        walker w = walker_at(ORIGIN, feel_number(trial % (FEEL_ICE + 1)), NULL);
        ew_vec2 goal = random_offset(&random, 300.0f, 400.0f);
        walk_for(&w, goal, 10 + ew_random_below(&random, 20));
        set_scale(&w, ew_random_range(&random, 0.3f, 1.0f));
        assert_true(walk_to(&w, goal, 30.0f));
        assert_at_most(w.presses, 4);
        assert_at_most(w.walked, 1.15f * ew_vec2_length(goal));
    }
}

TEST(a_long_stun_is_no_stall_and_costs_a_patrol_no_point)
{
    const ew_vec2 points[] = {{360.0f, 260.0f}, {40.0f, 40.0f}};
    field f = ring_of_rooms();
    walker w = walker_at(points[1], friction_feel(0.1f), f.nav);
    float nearest = INFINITY;
    for (int tick = 0; tick < 900; tick++) {
        set_scale(&w, tick >= 30 && tick < 500 ? 0.0f : 1.0f);
        walker_step(&w, ew_pilot_patrol(&w.pilot, &w.body, &w.feel, points, 2, f.nav));
        nearest = fminf(nearest, ew_vec2_distance(w.body.position, points[0]));
        assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_MOVING);
        assert_true(tick < 40 || tick >= 500 || w.body.input.strength == 0);
    }
    assert_at_most(nearest, 8.0);
    free_field(&f);
}

TEST(one_that_is_stunned_at_its_goal_has_still_arrived)
{
    const ew_vec2 goal = {50.0f, 20.0f};
    walker w = walker_at(ORIGIN, friction_feel(0.1f), NULL);
    assert_true(walk_to(&w, goal, 5.0f));
    set_scale(&w, 0.0f);
    assert_true(walk_to(&w, goal, 5.0f));
    walk_for(&w, ORIGIN, 1);
    assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_MOVING);
    set_scale(&w, 1.0f);
    assert_true(walk_to(&w, ORIGIN, 5.0f));
}

TEST(a_scale_that_changes_on_every_tick_needs_no_new_route)
{
    const ew_vec2 goal = {360.0f, 260.0f};
    field f = ring_of_rooms();
    walker w = walker_at((ew_vec2){40.0f, 40.0f}, friction_feel(0.2f), f.nav);
    walk_for(&w, goal, 1);
    ew_nav_set_budget(f.nav, 0);
    for (int tick = 0; tick < 300; tick++) {
        set_scale(&w, 1.0f - 0.002f * (float)tick);
        walk_for(&w, goal, 1);
    }
    assert_true(walk_to(&w, goal, 10.0f));
    free_field(&f);
}

TEST(a_dash_the_wrong_way_keeps_the_goal_and_is_no_stall)
{
    const ew_vec2 goal = {360.0f, 260.0f};
    field f = ring_of_rooms();
    ew_random random = test_random(4);
    for (int trial = 0; trial < 12; trial++) {
        walker w = walker_at((ew_vec2){100.0f, 80.0f}, feel_number(trial % 3), f.nav);
        walk_for(&w, goal, 20);
        assert_ok(ew_body_dash(&w.body, &w.feel, random_offset(&random, 10.0f, 40.0f), 5.0f, NULL));
        while (ew_body_action(&w.body) == EW_ACTION_DASH) {
            walk_for(&w, goal, 1);
            assert_int_equal(ew_pilot_status(&w.pilot), EW_STATUS_MOVING);
        }
        assert_true(walk_to(&w, goal, 8.0f));
        assert_int_equal(w.flickers, 0);
    }
    free_field(&f);
}

/* ---- Any angle ---- */

TEST(with_any_angle_a_route_is_walked_straighter)
{
    field f = ring_of_rooms();
    ew_random random = test_random(5);
    float walked[2] = {0.0f, 0.0f};
    int presses[2] = {0, 0};
    for (int trial = 0; trial < 30; trial++) {
        ew_vec2 start = {ew_random_range(&random, 24.0f, 180.0f), ew_random_range(&random, 24.0f, 130.0f)};
        ew_vec2 goal = {ew_random_range(&random, 220.0f, 370.0f), ew_random_range(&random, 170.0f, 280.0f)};
        for (int any = 0; any < 2; any++) {
            ew_feel_def def = def_of_kind(trial % 2 ? FEEL_SMOOTH : FEEL_INSTANT);
            def.ways = any ? EW_WAYS_ANY : EW_WAYS_8;
            walker w = walker_at(start, feel_from(def), f.nav);
            assert_true(walk_to(&w, goal, 10.0f));
            assert_int_equal(w.flickers, 0);
            walked[any] += w.walked;
            presses[any] += w.presses;
        }
    }
    assert_at_most(walked[1], 0.98f * walked[0]);
    assert_at_most(presses[1], presses[0]);
    free_field(&f);
}

TEST(packed_legs_lead_through_the_same_corners)
{
    ew_random random = test_random(6);
    const ew_vec2 pitch = {16.0f, 5.5f};
    for (int trial = 0; trial < 200; trial++) {
        ew_vec2 points[40] = {{100.0f, 50.0f}};
        for (int i = 1; i < COUNT_OF(points); i++) {
            ew_vec2 way = ew_dir_vector((ew_dir)ew_random_below(&random, 8));
            float steps = (float)(1 + ew_random_below(&random, trial % 4 ? 8 : 90));
            ew_vec2 leg = {roundf(way.x) * steps * pitch.x, roundf(way.y) * steps * pitch.y};
            points[i] = ew_vec2_add(points[i - 1], trial % 3 ? leg : random_offset(&random, 1.0f, 500.0f));
        }
        ew_packed_legs legs;
        int count = ew_pack_legs(&legs, points, COUNT_OF(points), pitch);
        assert_at_least(count, 8);
        ew_vec2 at = points[0];
        for (int i = 1; i < count; i++) {
            at = ew_vec2_add(at, ew_unpack_leg(&legs, pitch));
            assert_vec2_near(at, points[i].x, points[i].y, 0.04);
        }
        assert_false(legs_are_left(&legs));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bouncing_body_as_wide_as_a_tile_walks_corridors_as_wide),
        cmocka_unit_test(a_body_whose_steps_cannot_meet_a_door_is_blocked_and_stays_so),
        cmocka_unit_test(a_body_that_cannot_inch_lines_up_with_a_door_from_a_wall_further_off),
        cmocka_unit_test(a_four_way_body_that_barely_fits_a_corner_comes_to_rest_in_it),
        cmocka_unit_test(a_detour_that_ends_just_inside_the_reach_of_the_goal_still_arrives),
        cmocka_unit_test(with_no_friction_a_place_on_a_belt_is_held_with_a_tap_now_and_then),
        cmocka_unit_test(a_goal_just_beyond_a_belt_that_runs_against_it_is_reached_with_few_presses),
        cmocka_unit_test(a_place_at_the_end_of_a_belt_is_held_calmly),
        cmocka_unit_test(an_escort_steps_off_a_belt_and_a_distance_is_kept_calmly_on_one),
        cmocka_unit_test(a_scaled_body_stops_as_neatly_as_a_plain_one),
        cmocka_unit_test(a_long_stun_is_no_stall_and_costs_a_patrol_no_point),
        cmocka_unit_test(one_that_is_stunned_at_its_goal_has_still_arrived),
        cmocka_unit_test(a_scale_that_changes_on_every_tick_needs_no_new_route),
        cmocka_unit_test(a_dash_the_wrong_way_keeps_the_goal_and_is_no_stall),
        cmocka_unit_test(with_any_angle_a_route_is_walked_straighter),
        cmocka_unit_test(packed_legs_lead_through_the_same_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
