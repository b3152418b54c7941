/* Every feel and every behaviour, in corridors, on belts and beside hazards, and when the level or the body changes. */
#include "pursuit/field.h"
#include "support/dungeon.h"

static const ew_vec2 ORIGIN = {0.0f, 0.0f};

static float one_of(ew_random *random, const float *choices, int count)
{
    return choices[ew_random_below(random, count)];
}

/* Any feel that can line up with a corridor 16 px wide. */
static ew_feel odd_feel(ew_random *random, float side)
{
    static const float rates[] = {20.0f, 30.0f, 60.0f, 144.0f};
    static const float starts[] = {0.0f, 0.0f, 0.1f, 0.4f, 1.2f};
    static const float stops[] = {EW_AUTO, EW_AUTO, EW_AUTO, EW_AUTO, 0.0f, 0.2f, 1.0f};
    static const float bounces[] = {0.0f, 0.0f, 0.5f, 1.0f};
    ew_feel_def def = ew_feel_def_default();
    def.rate = one_of(random, rates, COUNT_OF(rates));
    def.speed = ew_random_range(random, 50.0f, fminf(300.0f, 7.0f * def.rate));
    def.start_time = one_of(random, starts, COUNT_OF(starts));
    def.stop_time = one_of(random, stops, COUNT_OF(stops));
    def.bounce = one_of(random, bounces, COUNT_OF(bounces));
    def.ways = (ew_ways)(4 * ew_random_below(random, 3));
    def.diagonal = (ew_diagonal)(ew_random_below(random, 3) == 0);
    def.assist = ew_random_below(random, 3) == 0 ? 4.0f : 0.0f;
    def.full_speed_slide = ew_random_below(random, 5) == 0;
    if (def.start_time == 0.0f && def.ways != EW_WAYS_ANY) {
        /* Every press is at full speed, so it cannot inch. */
        def.stop_time = EW_AUTO;
        bool needs_help = (def.ways == EW_WAYS_4 || def.bounce > 0.0f) && def.speed / def.rate > 16.0f - side;
        def.assist = needs_help ? 4.0f : def.assist;
    }
    return feel_from(def);
}

static void assert_comes_to_rest_at(runner *r, ew_vec2 goal, float seconds)
{
    while (ew_pilot_status(&r->w.pilot) != EW_STATUS_ARRIVED || !is_at_rest(r) || distance_to(r, goal) > 16.0f) {
        runner_step(r, ew_pilot_goto(PILOT_OF(*r), goal, r->w.nav));
        assert_at_most(seconds_run(r), seconds);
    }
    assert_at_most(distance_to(r, goal), fmaxf(2.0f, ew_feel_top_speed(&r->w.feel) / r->w.feel.def.rate) + 0.001f);
    assert_int_equal(r->w.illegal + r->w.flickers, 0);
}

TEST(any_feel_crosses_a_dungeon)
{
    static const float sides[] = {8.0f, 12.0f, 14.0f};
    ew_random random = test_random(1);
    for (int level = 0; level < 8; level++) {
        dungeon d;
        dig_dungeon(&d, &random, 3, 2);
        field f = drawn_field(d.rows, d.row_count);
        for (int trial = 0; trial < 60; trial++) {
            float side = one_of(&random, sides, COUNT_OF(sides));
            ew_feel feel = odd_feel(&random, side);
            runner r = runner_at(dungeon_floor(&d, &random), feel, f.nav);
            r.w.body.size = (ew_vec2){side, side};
            assert_comes_to_rest_at(&r, dungeon_floor(&d, &random), 57.0f);
        }
        free_field(&f);
    }
}

TEST(a_four_way_body_as_wide_as_a_tile_walks_corridors_as_wide)
{
    ew_random random = test_random(2);
    dungeon d;
    dig_dungeon(&d, &random, 3, 2);
    field f = drawn_field(d.rows, d.row_count);
    for (int trial = 0; trial < 60; trial++) {
        ew_feel_def def = timed_def(trial % 2 ? 60.0f : 120.0f, 0.0f, EW_AUTO);
        def.ways = EW_WAYS_4;
        runner r = runner_at(dungeon_floor(&d, &random), feel_from(def), f.nav);
        r.w.body.size = (ew_vec2){16.0f, 16.0f};
        assert_comes_to_rest_at(&r, dungeon_floor(&d, &random), 30.0f);
    }
    free_field(&f);
}

/* ---- Slippery feels ---- */

enum { SLIPPERY_FEELS = 4 };

/* Ice, friction 0.01, and no friction with and without a cap. */
static ew_feel slippery_feel(int number)
{
    const ew_feel_def defs[SLIPPERY_FEELS] = {def_of_kind(FEEL_ICE), article_def(0.02f, 0.01f),
                                              def_of_kind(FEEL_FRICTIONLESS_CAPPED), def_of_kind(FEEL_FRICTIONLESS)};
    return feel_from(defs[number % SLIPPERY_FEELS]);
}

/* In the open, or among rooms. */
static runner slippery_runner(int trial, ew_nav *nav)
{
    runner r = runner_at((ew_vec2){60.0f, 60.0f}, slippery_feel(trial), trial / SLIPPERY_FEELS % 2 ? nav : NULL);
    set_pilot(&r, EW_AUTO, trial / (2 * SLIPPERY_FEELS) % 2 ? 0.3f : 0.0f, (uint64_t)trial);
    return r;
}

static ew_vec2 place_in_rooms(ew_random *random, const field *rooms)
{
    for (;;) {
        ew_vec2 place = {ew_random_range(random, 0.0f, 400.0f), 0.0f};
        place.y = ew_random_range(random, 0.0f, 300.0f);
        if (!ew_level_overlaps(rooms->level, place, (ew_vec2){20.0f, 20.0f}, EW_MASK_ALL)) {
            return place;
        }
    }
}

TEST(slippery_patrols_pass_every_waypoint_in_turn)
{
    field rooms = ring_of_rooms();
    ew_random random = test_random(3);
    for (int trial = 0; trial < 48; trial++) {
        runner r = slippery_runner(trial, rooms.nav);
        ew_vec2 points[3];
        for (int i = 0; i < COUNT_OF(points); i++) {
            points[i] = place_in_rooms(&random, &rooms);
        }
        for (int passed = 0; passed < 6; passed += distance_to(&r, points[passed % 3]) <= 8.0f) {
            runner_step(&r, ew_pilot_patrol(PILOT_OF(r), points, 3, r.w.nav));
            assert_at_most(seconds_run(&r), 100.0f);
        }
    }
    free_field(&rooms);
}

TEST(slippery_chasers_and_mixes_come_to_rest_at_what_they_want)
{
    field rooms = ring_of_rooms();
    ew_random random = test_random(4);
    for (int trial = 0; trial < 96; trial++) {
        runner r = slippery_runner(trial, rooms.nav);
        ew_wish wish = {{.position = place_in_rooms(&random, &rooms)}, 1.0f, 0.0f};
        while (seconds_run(&r) < 40.0f) {
            runner_step(&r, trial < 48 ? ew_pilot_chase(PILOT_OF(r), wish.target, r.w.nav)
                                       : ew_pilot_mix(PILOT_OF(r), &wish, 1, r.w.nav));
        }
        assert_true(is_at_rest(&r));
        assert_at_most(distance_to(&r, wish.target.position), trial < 48 ? 8.0f : 16.0f);
    }
    free_field(&rooms);
}

TEST(a_mix_that_is_quicker_to_start_than_to_stop_is_braked_at_what_it_wants)
{
    ew_random random = test_random(12);
    for (int trial = 0; trial < 60; trial++) {
        ew_feel_def def = timed_def(ew_random_range(&random, 100.0f, 200.0f), 0.1f, 1.2f);
        def.ways = trial % 2 ? EW_WAYS_4 : EW_WAYS_8;
        runner r = runner_at(ORIGIN, feel_from(def), NULL);
        ew_wish wish = {{.position = random_offset(&random, 30.0f, 300.0f)}, 1.0f, 0.0f};
        while (seconds_run(&r) < 12.0f) {
            runner_step(&r, ew_pilot_mix(PILOT_OF(r), &wish, 1, NULL));
        }
        assert_true(is_at_rest(&r));
        assert_at_most(distance_to(&r, wish.target.position), 0.1f * def.speed);
    }
}

TEST(slippery_circles_go_round_the_right_way_at_their_radius)
{
    for (int trial = 0; trial < 3 * SLIPPERY_FEELS; trial++) {
        const float radii[] = {30.0f, 60.0f, 120.0f};
        float radius = radii[trial / SLIPPERY_FEELS];
        runner r = runner_at((ew_vec2){200.0f, 60.0f}, slippery_feel(trial), NULL);
        while (seconds_run(&r) < 40.0f) {
            runner_step(&r, ew_pilot_circle(PILOT_OF(r), (ew_target){0}, radius, true, NULL));
            const ew_body *body = &r.w.body;
            if (seconds_run(&r) > 15.0f) {
                assert_near(distance_to(&r, ORIGIN), radius, 0.3f * radius);
                assert_at_least(body->position.x * body->velocity.y - body->position.y * body->velocity.x, 0.0f);
            }
        }
    }
}

/* ---- Terrain ---- */

enum { LAVA = 1, BELT = 2 };

static ew_feel with_lava_and_belt(ew_feel_def def, ew_vec2 belt)
{
    def.terrains[LAVA].cost = 100.0f;
    def.terrains[BELT].belt = belt;
    return feel_from(def);
}

/* Each turn of the patrol would swing a body that took it at speed across the pool beyond. */
TEST(a_slippery_body_slows_for_a_bend_beside_a_hazard)
{
    static const char *const rows[] = {
        "111111111111111111111111", "1......................1", "1......................1", "1......................1",
        "1...1111111111111111...1", "1...1111111111111111...1", "1...1111111111111111...1", "1...1111111111111111...1",
        "1...1111111111111111...1", "1......................1", "1......................1", "1......................1",
        "111111111111111111111111",
    };
    field f = drawn_field(rows, COUNT_OF(rows));
    const ew_vec2 points[] = {{344.0f, 40.0f}, {344.0f, 168.0f}, {40.0f, 168.0f}, {40.0f, 40.0f}};
    for (int trial = 0; trial < 3 * SLIPPERY_FEELS; trial++) {
        ew_feel_def def = slippery_feel(trial).def;
        def.ways = (ew_ways[]){EW_WAYS_8, EW_WAYS_4, EW_WAYS_ANY}[trial / SLIPPERY_FEELS];
        runner r = runner_at(points[3], with_lava_and_belt(def, ORIGIN), f.nav);
        for (int passed = 0; passed < 8; passed += distance_to(&r, points[passed % 4]) <= 8.0f) {
            runner_step(&r, ew_pilot_patrol(PILOT_OF(r), points, COUNT_OF(points), f.nav));
            assert_int_not_equal(ew_level_terrain_at(f.level, r.w.body.position), LAVA);
            assert_at_most(seconds_run(&r), 80.0f);
        }
        assert_int_equal(r.w.flickers, 0);
    }
    free_field(&f);
}

TEST(a_slippery_body_crosses_a_hazard_when_there_is_no_other_way)
{
    field f = field_of(level_of("......11......111...|......11......111...|......11......111...|"));
    for (int trial = 0; trial < SLIPPERY_FEELS; trial++) {
        runner r = runner_at((ew_vec2){24.0f, 24.0f}, with_lava_and_belt(slippery_feel(trial).def, ORIGIN), f.nav);
        assert_comes_to_rest_at(&r, (ew_vec2){296.0f, 24.0f}, 12.0f);
        assert_comes_to_rest_at(&r, (ew_vec2){104.0f, 40.0f}, 24.0f);
    }
    free_field(&f);
}

TEST(a_mix_holds_its_place_on_a_belt)
{
    char cells[21] = {0};
    memset(cells, '0' + BELT, 20);
    const char *rows[20];
    for (int i = 0; i < COUNT_OF(rows); i++) {
        rows[i] = cells;
    }
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_random random = test_random(13);
    for (int kind = FEEL_INSTANT; kind <= FEEL_ICE; kind++) {
        ew_feel feel = with_lava_and_belt(def_of_kind(kind), random_offset(&random, 25.0f, 50.0f));
        runner r = runner_at((ew_vec2){100.0f, 120.0f}, feel, f.nav);
        ew_wish wish = {{.position = {160.0f, 160.0f}}, 1.0f, 0.0f};
        while (seconds_run(&r) < 30.0f) {
            runner_step(&r, ew_pilot_mix(PILOT_OF(r), &wish, 1, f.nav));
            assert_true(seconds_run(&r) < 10.0f || distance_to(&r, wish.target.position) <= 30.0f);
        }
        assert_at_most(changes_per_second(&r), 6.0f);
    }
    free_field(&f);
}

TEST(every_behaviour_keeps_off_a_hazard)
{
    static const char *const rows[] = {
        ".......111.........", ".......111.........", ".......111.........", ".......111....11...",
        ".......111....11...", ".......111.........", "...................", "...................",
    };
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_random random = test_random(5);
    for (int trial = 0; trial < 33 * 3; trial++) {
        int third = trial / 33;
        ew_feel feel = with_lava_and_belt(timed_def(120.0f, 0.12f * (float)third, EW_AUTO), ORIGIN);
        ew_vec2 start = {40.0f, ew_random_range(&random, 10.0f, 80.0f)};
        runner r = runner_at(start, feel, f.nav);
        set_pilot(&r, EW_AUTO, 0.0f, ew_random_next(&random));
        ew_vec2 points[] = {{ew_random_range(&random, 180.0f, 290.0f), 20.0f}, start};
        ew_wish wish = {{.position = points[0]}, 1.0f, 0.0f};
        ew_targets targets = {
            .target = wish.target, .threats = &wish.target, .wishes = &wish, .threat_count = 1, .wish_count = 1};
        ew_goal_def goal = {.kind = (ew_goal_kind)(EW_GOAL_GOTO + trial % 11),
                            .point = points[0],
                            .radius = 60.0f,
                            .nearest = 20.0f,
                            .furthest = 50.0f,
                            .waypoints = points,
                            .waypoint_count = 2};
        float nearest = INFINITY;
        while (seconds_run(&r) < 15.0f) {
            runner_step(&r, ew_pilot_pursue(PILOT_OF(r), &goal, &targets, f.nav));
            assert_int_not_equal(ew_level_terrain_at(f.level, r.w.body.position), LAVA);
            nearest = fminf(nearest, distance_to(&r, points[0]));
        }
        assert_true(goal.kind == EW_GOAL_FLEE || nearest < 70.0f);
    }
    free_field(&f);
}

TEST(one_that_picks_its_own_places_steps_off_a_hazard)
{
    static const char *const rows[] = {"........", ".11111..", ".11111..", ".11111..", "........"};
    field f = drawn_field(rows, COUNT_OF(rows));
    for (int flees = 0; flees < 2; flees++) {
        ew_vec2 start = {56.0f, 40.0f};
        runner r = runner_at(start, with_lava_and_belt(def_of_kind(FEEL_SMOOTH), ORIGIN), f.nav);
        while (seconds_run(&r) < 10.0f) {
            runner_step(&r, flees ? ew_pilot_flee(PILOT_OF(r), &(ew_target){.position = ORIGIN}, 1, f.nav)
                                  : ew_pilot_wander(PILOT_OF(r), start, 90.0f, f.nav));
            assert_true(seconds_run(&r) < 0.6f || ew_level_terrain_at(f.level, r.w.body.position) != LAVA);
        }
    }
    free_field(&f);
}

TEST(a_place_on_a_belt_is_held_with_few_presses)
{
    static const char *const rows[] = {".22222222222", ".22222222222", ".22222222222", ".22222222222", ".22222222222"};
    field f = drawn_field(rows, COUNT_OF(rows));
    ew_random random = test_random(6);
    const ew_vec2 goal = {100.0f, 40.0f};
    for (int trial = 0; trial < 40; trial++) {
        ew_feel feel = with_lava_and_belt(def_of_kind(trial % (FEEL_ICE + 1)), random_offset(&random, 10.0f, 60.0f));
        runner r = runner_at((ew_vec2){8.0f, 8.0f}, feel, f.nav);
        while (seconds_run(&r) < 20.0f) {
            runner_step(&r, ew_pilot_goto(PILOT_OF(r), goal, f.nav));
            r.changes = seconds_run(&r) < 10.0f ? 0 : r.changes;
            assert_at_most(distance_to(&r, goal), seconds_run(&r) < 10.0f ? INFINITY : 16.0f);
        }
        assert_at_most(r.changes, 60);
        assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_ARRIVED);
    }
    free_field(&f);
}

/* ---- Changes ---- */

static void build_wall(const field *f, int left, int top, int right, int bottom, ew_mask mask)
{
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            assert_ok(ew_level_set_tile(f->level, (ew_cell){x, y}, (ew_tile){.mask = mask}, NULL));
        }
    }
}

TEST(a_body_that_is_built_over_walks_out_by_the_shortest_way_and_never_rests_inside)
{
    for (int number = 0; number < EVERY_FEEL; number++) {
        field f = patchwork_field(1);
        const ew_vec2 post = {328.0f, 328.0f};
        runner r = runner_at(post, feel_number(number), f.nav);
        walk_for(&r.w, post, 5);
        build_wall(&f, 14, 14, 26, 22, EW_MASK_WALL);
        while (ew_level_overlaps(f.level, r.w.body.position, r.w.body.size, EW_MASK_ALL)) {
            walk_for(&r.w, post, 1);
            assert_at_most(seconds_run(&r), 2.0f);
        }
        assert_at_most(r.w.walked, 72.0f);
        assert_false(walk_to(&r.w, post, 20.0f));
        assert_false(ew_level_overlaps(f.level, r.w.body.position, r.w.body.size, EW_MASK_ALL));
        assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_NO_PATH);
        free_field(&f);
    }
}

TEST(a_key_a_smaller_box_or_a_feel_that_beats_the_belt_opens_the_way)
{
    static const char *const rows[] = {"....#....", "....#....", "....2....", "....#....", "....#...."};
    const ew_mask locked = 2;
    for (int change = 0; change < 3; change++) {
        field f = drawn_field(rows, COUNT_OF(rows));
        const ew_vec2 belt = {change == 2 ? -100.0f : 0.0f, 0.0f};
        const ew_vec2 goal = {120.0f, 40.0f};
        runner r = runner_at((ew_vec2){24.0f, 24.0f}, with_lava_and_belt(timed_def(80.0f, 0.0f, 0.0f), belt), f.nav);
        if (change == 0) {
            build_wall(&f, 4, 2, 4, 2, locked);
        }
        r.w.body.size.y = change == 1 ? 20.0f : 12.0f;
        assert_false(walk_to(&r.w, goal, 10.0f));
        r.w.body.mask = change == 0 ? EW_MASK_WALL : EW_MASK_ALL;
        r.w.body.size.y = 12.0f;
        r.w.feel = change == 2 ? with_lava_and_belt(timed_def(200.0f, 0.0f, 0.0f), belt) : r.w.feel;
        assert_true(walk_to(&r.w, goal, 3.0f));
        free_field(&f);
    }
}

TEST(a_new_list_of_waypoints_is_patrolled_from_its_first)
{
    const ew_vec2 first[] = {{100.0f, 0.0f}, {100.0f, 100.0f}, {0.0f, 100.0f}};
    const ew_vec2 second[] = {{-60.0f, 0.0f}, {-60.0f, -90.0f}, {-150.0f, -90.0f}};
    runner r = runner_at(ORIGIN, instant_feel(120.0f), NULL);
    while (r.w.ticks < 120) {
        runner_step(&r, ew_pilot_patrol(PILOT_OF(r), first, 3, NULL));
    }
    while (distance_to(&r, second[0]) > 8.0f) {
        runner_step(&r, ew_pilot_patrol(PILOT_OF(r), second, 3, NULL));
        assert_at_least(r.w.body.position.y, -8.0f);
        assert_at_most(seconds_run(&r), 4.0f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_feel_crosses_a_dungeon),
        cmocka_unit_test(a_four_way_body_as_wide_as_a_tile_walks_corridors_as_wide),
        cmocka_unit_test(slippery_patrols_pass_every_waypoint_in_turn),
        cmocka_unit_test(slippery_chasers_and_mixes_come_to_rest_at_what_they_want),
        cmocka_unit_test(a_mix_that_is_quicker_to_start_than_to_stop_is_braked_at_what_it_wants),
        cmocka_unit_test(slippery_circles_go_round_the_right_way_at_their_radius),
        cmocka_unit_test(a_slippery_body_slows_for_a_bend_beside_a_hazard),
        cmocka_unit_test(a_slippery_body_crosses_a_hazard_when_there_is_no_other_way),
        cmocka_unit_test(a_mix_holds_its_place_on_a_belt),
        cmocka_unit_test(every_behaviour_keeps_off_a_hazard),
        cmocka_unit_test(one_that_picks_its_own_places_steps_off_a_hazard),
        cmocka_unit_test(a_place_on_a_belt_is_held_with_few_presses),
        cmocka_unit_test(a_body_that_is_built_over_walks_out_by_the_shortest_way_and_never_rests_inside),
        cmocka_unit_test(a_key_a_smaller_box_or_a_feel_that_beats_the_belt_opens_the_way),
        cmocka_unit_test(a_new_list_of_waypoints_is_patrolled_from_its_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
