/* Escorting, keeping a distance and circling. */
#include "pursuit/field.h"

static const ew_vec2 ORIGIN = {0.0f, 0.0f};

/* Turns a velocity by so many degrees a second. */
static void curve(ew_target *target, const ew_feel *feel, float degrees)
{
    ew_angle angle = (ew_angle)(ew_angle_of(target->velocity) + ew_angle_from_degrees(degrees / feel->def.rate));
    target->velocity = ew_vec2_scale(ew_angle_vector(angle), ew_vec2_length(target->velocity));
}

TEST(an_escort_keeps_within_reach_at_two_changes_a_second)
{
    enum { TRIALS = 24 };
    ew_random random = test_random(1);
    for (int kind = 0; kind < FEEL_SWIFT; kind++) {
        float changes = 0.0f;
        for (int trial = 0; trial < TRIALS; trial++) {
            runner r = runner_at(ORIGIN, feel_number(kind), NULL);
            ew_target leader = {.velocity = random_offset(&random, 60.0f, 60.0f)};
            float turning = trial % 2 ? ew_random_range(&random, -55.0f, 55.0f) : 0.0f;
            while (seconds_run(&r) < 10.0f) {
                runner_step(&r, ew_pilot_escort(PILOT_OF(r), leader, ORIGIN, NULL));
                curve(&leader, &r.w.feel, turning);
                move_target(&leader, &r.w.feel);
                assert_at_most(distance_to(&r, leader.position), 24.0f);
            }
            changes += changes_per_second(&r) / TRIALS;
        }
        /* A body that is slow to start and stops dead loses all its speed each time that it lets go. */
        assert_at_most(changes, kind == FEEL_SLOW_TO_START ? 2.6f : 2.2f);
    }
}

TEST(an_escort_finds_its_slot_and_stands_still_when_the_leader_does)
{
    const ew_vec2 offset = {-40.0f, 30.0f};
    for (int number = 0; number < EVERY_FEEL; number++) {
        runner r = runner_at((ew_vec2){200.0f, -150.0f}, feel_number(number), NULL);
        ew_target leader = {.velocity = {40.0f, 15.0f}};
        while (seconds_run(&r) < 16.0f) {
            leader.velocity = seconds_run(&r) < 8.0f ? leader.velocity : ORIGIN;
            runner_step(&r, ew_pilot_escort(PILOT_OF(r), leader, offset, NULL));
            move_target(&leader, &r.w.feel);
        }
        assert_true(is_at_rest(&r));
        assert_at_most(distance_to(&r, ew_vec2_add(leader.position, offset)), 29.0f);
        assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_ARRIVED);
    }
}

TEST(an_escort_beside_a_still_leader_presses_nothing)
{
    runner r = runner_at((ew_vec2){15.0f, 10.0f}, friction_feel(0.1f), NULL);
    while (seconds_run(&r) < 3.0f) {
        runner_step(&r, ew_pilot_escort(PILOT_OF(r), (ew_target){0}, ORIGIN, NULL));
    }
    assert_int_equal(r.w.presses, 0);
}

TEST(an_escort_on_ice_comes_to_rest_at_the_edge_of_mud)
{
    static const char *const rows[] = {"........", "........", "........", "2222....", "2222....", "2222...."};
    field bank = drawn_field(rows, COUNT_OF(rows));
    ew_feel_def def = def_of_kind(FEEL_ICE);
    def.terrains[TERRAIN_MUD] = (ew_terrain){0.35f, 0.05f, EW_AUTO, {0.0f, 0.0f}, EW_AUTO};
    const ew_target leader = {.position = {56.0f, 56.0f}};
    for (int start = 0; start < 40; start++) {
        runner r = runner_at((ew_vec2){76.0f + (float)start, 8.0f + 0.7f * (float)start}, feel_from(def), bank.nav);
        while (seconds_run(&r) < 10.0f) {
            runner_step(&r, ew_pilot_escort(PILOT_OF(r), leader, ORIGIN, bank.nav));
        }
        assert_true(is_at_rest(&r));
        assert_at_most(distance_to(&r, leader.position), 24.0f);
    }
    free_field(&bank);
}

TEST(an_escort_keeps_up_through_doors)
{
    static const ew_vec2 corners[] = {{360.0f, 40.0f}, {230.0f, 270.0f}, {30.0f, 170.0f}, {170.0f, 30.0f}};
    field rooms = ring_of_rooms();
    runner leader = runner_at((ew_vec2){40.0f, 40.0f}, instant_feel(70.0f), rooms.nav);
    runner r = runner_at(leader.w.body.position, friction_feel(0.1f), rooms.nav);
    int ticks_outside = 0;
    for (int tick = 0; tick < 7200; tick++) {
        ew_target seen = ew_target_of(&leader.w.body, &leader.w.feel);
        runner_step(&r, ew_pilot_escort(PILOT_OF(r), seen, ORIGIN, rooms.nav));
        walk_for(&leader.w, corners[tick / 240 % COUNT_OF(corners)], 1);
        ticks_outside += distance_to(&r, leader.w.body.position) > 24.0f;
    }
    assert_at_most(ticks_outside, 400);
    free_field(&rooms);
}

TEST(a_formation_follows_its_leader_through_doors)
{
    field rooms = ring_of_rooms();
    const ew_vec2 goal = {300.0f, 230.0f};
    const ew_vec2 offset = {0.0f, 40.0f};
    runner leader = runner_at((ew_vec2){40.0f, 40.0f}, instant_feel(60.0f), rooms.nav);
    runner r = runner_at((ew_vec2){40.0f, 80.0f}, friction_feel(0.1f), rooms.nav);
    while (seconds_run(&r) < 14.0f) {
        runner_step(&r, ew_pilot_escort(PILOT_OF(r), ew_target_of(&leader.w.body, &leader.w.feel), offset, rooms.nav));
        walk_for(&leader.w, goal, 1);
        assert_at_most(distance_to(&r, leader.w.body.position), 100.0f);
    }
    assert_true(is_at_rest(&r));
    assert_at_most(distance_to(&r, ew_vec2_add(goal, offset)), 26.0f);
    free_field(&rooms);
}

TEST(a_band_is_kept_round_a_walking_target_and_at_rest_round_a_still_one)
{
    ew_random random = test_random(2);
    float changes = 0.0f;
    for (int number = 0; number < EVERY_FEEL; number++) {
        int kind = number % FEEL_KINDS;
        runner r = runner_at(ORIGIN, feel_number(number), NULL);
        ew_target target = {.position = random_offset(&random, 0.0f, 200.0f)};
        target.velocity = random_offset(&random, 10.0f, 50.0f);
        while (seconds_run(&r) < 24.0f) {
            target.velocity = seconds_run(&r) < 16.0f ? target.velocity : ORIGIN;
            runner_step(&r, ew_pilot_keep_distance(PILOT_OF(r), target, 80.0f, 130.0f, NULL));
            move_target(&target, &r.w.feel);
            if (seconds_run(&r) > 8.0f && kind < FEEL_FRICTIONLESS) {
                assert_between(distance_to(&r, target.position), 74.0f, 136.0f);
            }
        }
        assert_true(is_at_rest(&r));
        assert_between(distance_to(&r, target.position), 78.0f, 132.0f);
        changes += changes_per_second(&r) / EVERY_FEEL;
    }
    assert_at_most(changes, 1.0f);
}

TEST(a_body_with_its_back_to_a_wall_finds_the_band_elsewhere)
{
    field pitch = bounded_field(400.0f, 400.0f);
    runner r = runner_at((ew_vec2){190.0f, 190.0f}, friction_feel(0.1f), pitch.nav);
    ew_target target = {.position = {170.0f, 165.0f}};
    while (seconds_run(&r) < 6.0f) {
        runner_step(&r, ew_pilot_keep_distance(PILOT_OF(r), target, 80.0f, 130.0f, pitch.nav));
    }
    assert_true(is_at_rest(&r));
    assert_between(distance_to(&r, target.position), 80.0f, 130.0f);
    free_field(&pitch);
}

/* Circles for so many s, and returns the laps made clockwise. `stray` is how far it was ever off the circle. */
static float circle_for(runner *r, ew_target *target, bool clockwise, float seconds, float *stray)
{
    float laps = 0.0f;
    *stray = 0.0f;
    for (float end = seconds_run(r) + seconds; seconds_run(r) < end;) {
        ew_angle before = ew_angle_of(ew_vec2_sub(r->w.body.position, target->position));
        runner_step(r, ew_pilot_circle(PILOT_OF(*r), *target, 100.0f, clockwise, r->w.nav));
        move_target(target, &r->w.feel);
        ew_angle after = ew_angle_of(ew_vec2_sub(r->w.body.position, target->position));
        laps += (float)(((after - before + 32768) & 65535) - 32768) / 65536.0f;
        *stray = fmaxf(*stray, fabsf(distance_to(r, target->position) - 100.0f));
    }
    return laps;
}

TEST(a_circle_is_kept_either_way_round_a_still_or_walking_target)
{
    for (int number = 0; number < EVERY_FEEL; number++) {
        for (int trial = 0; trial < 2; trial++) {
            runner r = runner_at(ORIGIN, feel_number(number), NULL);
            ew_target target = {.velocity = {20.0f * (float)trial, 10.0f * (float)trial}};
            float stray = 0.0f;
            circle_for(&r, &target, trial == 0, 6.0f, &stray);
            float laps = circle_for(&r, &target, trial == 0, 16.0f, &stray);
            assert_at_least(trial == 0 ? laps : -laps, 2.0f);
            assert_at_most(stray, number < FEEL_FRICTIONLESS ? 12.0f : 50.0f);
        }
    }
}

TEST(a_lap_takes_eight_directions)
{
    runner r = runner_at((ew_vec2){100.0f, 0.0f}, friction_feel(0.1f), NULL);
    float stray = 0.0f;
    float laps = circle_for(&r, &(ew_target){0}, true, 60.0f, &stray);
    assert_near((float)r.changes / laps, 8.0, 0.2);
}

TEST(a_circle_that_a_wall_cuts_is_walked_to_and_fro)
{
    field pitch = bounded_field(400.0f, 400.0f);
    runner r = runner_at((ew_vec2){100.0f, 100.0f}, instant_feel(120.0f), pitch.nav);
    float stray = 0.0f;
    circle_for(&r, &(ew_target){.position = {185.0f, 185.0f}}, true, 30.0f, &stray);
    assert_at_most(stray, 25.0f);
    assert_at_least(r.w.walked, 2000.0f);
    assert_int_equal(r.w.bumps, 0);
    assert_at_most(changes_per_second(&r), 3.5f);
    free_field(&pitch);
}

TEST(a_circler_that_slides_turns_back_before_it_would_bounce_off_a_wall)
{
    field pitch = bounded_field(400.0f, 400.0f);
    for (int kind = FEEL_SMOOTH; kind <= FEEL_CAPPED; kind++) {
        ew_feel_def def = def_of_kind(kind);
        def.bounce = 1.0f;
        runner r = runner_at((ew_vec2){100.0f, 0.0f}, feel_from(def), pitch.nav);
        float stray = 0.0f;
        circle_for(&r, &(ew_target){.position = {170.0f, 0.0f}}, kind % 2, 20.0f, &stray);
        assert_int_equal(r.w.bumps, 0);
        assert_at_least(r.w.walked, 1000.0f);
    }
    free_field(&pitch);
}

TEST(a_circler_with_no_friction_keeps_to_its_circle_as_it_turns_back)
{
    field pitch = bounded_field(400.0f, 400.0f);
    runner r = runner_at((ew_vec2){70.0f, 0.0f}, feel_number(FEEL_FRICTIONLESS), pitch.nav);
    float stray = 0.0f;
    circle_for(&r, &(ew_target){.position = {170.0f, 0.0f}}, true, 40.0f, &stray);
    assert_at_most(stray, 18.0f);
    assert_at_least(r.w.walked, 4000.0f);
    free_field(&pitch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_escort_keeps_within_reach_at_two_changes_a_second),
        cmocka_unit_test(an_escort_finds_its_slot_and_stands_still_when_the_leader_does),
        cmocka_unit_test(an_escort_beside_a_still_leader_presses_nothing),
        cmocka_unit_test(an_escort_on_ice_comes_to_rest_at_the_edge_of_mud),
        cmocka_unit_test(an_escort_keeps_up_through_doors),
        cmocka_unit_test(a_formation_follows_its_leader_through_doors),
        cmocka_unit_test(a_band_is_kept_round_a_walking_target_and_at_rest_round_a_still_one),
        cmocka_unit_test(a_body_with_its_back_to_a_wall_finds_the_band_elsewhere),
        cmocka_unit_test(a_circle_is_kept_either_way_round_a_still_or_walking_target),
        cmocka_unit_test(a_lap_takes_eight_directions),
        cmocka_unit_test(a_circle_that_a_wall_cuts_is_walked_to_and_fro),
        cmocka_unit_test(a_circler_that_slides_turns_back_before_it_would_bounce_off_a_wall),
        cmocka_unit_test(a_circler_with_no_friction_keeps_to_its_circle_as_it_turns_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
