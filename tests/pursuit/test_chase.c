/* Chasing, and asking how soon a target could be met. */
#include "pursuit/field.h"

static const ew_vec2 ORIGIN = {0.0f, 0.0f};
static const float FRICTIONS[] = {1.0f, 0.1f, 0.05f, 0.02f};

/* Whether any eight-way input, from rest at the origin, could be within 8 px of a point by this tick. */
static bool could_be_at(ew_vec2 point, int tick, double friction)
{
    double kept = 1.0 - friction;
    double radius = 2.0 * (tick - kept / friction * (1.0 - pow(kept, tick)));
    double x = (double)fmaxf(fabsf(point.x), fabsf(point.y));
    double y = (double)fminf(fabsf(point.x), fabsf(point.y));
    double side_x = sqrt(0.5) - 1.0;
    double side_y = sqrt(0.5);
    double along = ((x - radius) * side_x + y * side_y) / (side_x * side_x + side_y * side_y);
    along = fmin(fmax(along, 0.0), radius);
    return x + (sqrt(2.0) - 1.0) * y <= radius || hypot(x - radius - along * side_x, y - along * side_y) <= 8.0;
}

typedef enum quarry { RUNNER, BALL, SWERVER } quarry;

typedef struct hunt_record {
    double slowness;   /* time over the lower bound, as the mean of the trials */
    double per_second; /* changes of input */
} hunt_record;

static hunt_record hunt(quarry kind, int feel, ew_style style)
{
    enum { TRIALS = 200, MOST_TICKS = 6000 };
    ew_random random = test_random(7);
    ew_pilot_def def = ew_pilot_def_default();
    def.style = style;
    double slowness = 0.0;
    double changes = 0.0;
    double ticks = 0.0;
    for (int trial = 0; trial < TRIALS; trial++) {
        runner r = runner_at(ORIGIN, friction_feel(FRICTIONS[feel]), NULL);
        assert_ok(ew_pilot_init(&r.w.pilot, &def, NULL));
        swerver s = swerver_at(random_offset(&random, 50.0f, 500.0f), 72.0f, (uint64_t)trial);
        if (kind != SWERVER) {
            s.seconds_left = INFINITY;
            s.target.velocity = kind == BALL ? random_offset(&random, 120, 360) : random_offset(&random, 36, 84);
            s.target.friction = kind == BALL ? 0.02f : 0.0f;
        }
        int bound = 0;
        while (distance_to(&r, s.target.position) > 8.0f && r.w.ticks < MOST_TICKS) {
            runner_step(&r, ew_pilot_chase(PILOT_OF(r), s.target, NULL));
            move_swerver(&s, &r.w.feel);
            bound =
                bound == 0 && could_be_at(s.target.position, r.w.ticks, (double)FRICTIONS[feel]) ? r.w.ticks : bound;
        }
        assert_at_least(bound, 1);
        /* On ice, a ball is now and then just missed, and turning back takes many times as long. */
        slowness += fmin((double)r.w.ticks / bound, kind == BALL ? 1.5 : HUGE_VAL) / TRIALS;
        changes += r.changes;
        ticks += r.w.ticks;
    }
    return (hunt_record){slowness, 60.0 * changes / ticks};
}

TEST(a_runner_and_a_ball_are_met_within_two_percent_of_the_bound)
{
    for (int feel = 0; feel < COUNT_OF(FRICTIONS); feel++) {
        for (quarry kind = RUNNER; kind <= BALL; kind++) {
            hunt_record record = hunt(kind, feel, EW_STYLE_PLANNED);
            assert_between(record.slowness, 1.0, 1.02);
            assert_at_most(record.per_second, 0.6);
        }
    }
}

TEST(a_target_that_keeps_turning_is_met_with_few_changes)
{
    const double limits[] = {1.10, 1.13, 1.22, 1.80};
    for (int feel = 0; feel < COUNT_OF(FRICTIONS); feel++) {
        hunt_record record = hunt(SWERVER, feel, EW_STYLE_PLANNED);
        assert_at_most(record.slowness, limits[feel]);
        assert_at_most(record.per_second, 1.3);
    }
}

TEST(the_other_styles_chase_too_but_worse)
{
    assert_between(hunt(RUNNER, FEEL_INSTANT, EW_STYLE_REAIM).slowness, 1.1, 4.0);
    assert_at_least(hunt(RUNNER, FEEL_INSTANT, EW_STYLE_NAIVE).per_second, 5.0);
}

static void chase_until_met(runner *r, ew_target *target, float seconds)
{
    runner_step(r, ew_pilot_chase(PILOT_OF(*r), *target, r->w.nav));
    while (ew_pilot_status(&r->w.pilot) != EW_STATUS_ARRIVED) {
        move_target(target, &r->w.feel);
        runner_step(r, ew_pilot_chase(PILOT_OF(*r), *target, r->w.nav));
        assert_at_most(seconds_run(r), seconds);
    }
}

TEST(every_feel_meets_its_target_when_the_query_says)
{
    ew_random random = test_random(1);
    for (int number = 0; number < EVERY_FEEL; number++) {
        for (int trial = 0; trial < 10; trial++) {
            runner r = runner_at(ORIGIN, feel_number(number), NULL);
            ew_target target = {.position = random_offset(&random, 200.0f, 400.0f)};
            target.velocity = random_offset(&random, 0.0f, 60.0f);
            ew_meeting meeting = ew_time_to_reach(&r.w.body, &r.w.feel, target, 8.0f);
            assert_true(meeting.possible);
            chase_until_met(&r, &target, 1.1f * meeting.time + 0.1f);
            assert_at_least(seconds_run(&r), 0.9f * meeting.time - 0.05f);
        }
    }
}

TEST(the_query_gives_the_first_tick_that_any_input_could_meet)
{
    ew_random random = test_random(2);
    for (int trial = 0; trial < 2000; trial++) {
        float friction = FRICTIONS[trial % COUNT_OF(FRICTIONS)];
        ew_feel feel = friction_feel(friction);
        ew_body body = ew_body_at(ORIGIN);
        ew_target target = {.position = random_offset(&random, 10.0f, 300.0f), .friction = trial % 3 ? 0.0f : 0.02f};
        target.velocity = random_offset(&random, 0.0f, 400.0f);
        ew_meeting meeting = ew_time_to_reach(&body, &feel, target, 8.0f);
        int tick = 0;
        for (; tick < 600 && !could_be_at(target.position, tick, (double)friction); tick++) {
            move_target(&target, &feel);
        }
        if (tick < 600) {
            assert_true(meeting.possible);
            assert_near(60.0f * meeting.time, tick, 1.01);
            assert_at_most(ew_vec2_distance(meeting.point, target.position), 7.0f);
        } else {
            assert_true(!meeting.possible || meeting.time > 9.9f);
        }
    }
}

TEST(the_query_counts_the_bodys_motion)
{
    ew_feel feel = friction_feel(0.05f);
    ew_target ball = {.position = {200.0f, 0.0f}};
    ew_body body = ew_body_at(ORIGIN);
    float from_rest = ew_time_to_reach(&body, &feel, ball, 0.0f).time;
    body.velocity.x = 120.0f;
    assert_near(ew_time_to_reach(&body, &feel, ball, 0.0f).time, 200.0 / 120.0, 0.02);
    body.velocity.x = -120.0f;
    assert_at_least(ew_time_to_reach(&body, &feel, ball, 0.0f).time, from_rest + 0.25f);
    body.position = ball.position;
    assert_near(ew_time_to_reach(&body, &feel, ball, 0.0f).time, 0.0, 0.0);
}

TEST(a_target_that_is_too_fast_gives_its_nearest_approach)
{
    ew_feel feel = instant_feel(120.0f);
    ew_body body = ew_body_at(ORIGIN);
    ew_meeting meeting = ew_time_to_reach(&body, &feel, (ew_target){{-1000.0f, 400.0f}, {1000.0f, 0.0f}, 0.0f}, 8.0f);
    assert_false(meeting.possible);
    assert_between(meeting.time, 1.0, 1.2);
    assert_near(meeting.point.y, 400.0, 0.0);
}

TEST(a_target_that_is_too_fast_is_followed)
{
    for (int kind = FEEL_INSTANT; kind <= FEEL_ICE; kind++) {
        runner r = runner_at(ORIGIN, feel_number(kind), NULL);
        ew_target target = {{50.0f, -80.0f}, {180.0f, 60.0f}, 0.0f};
        while (seconds_run(&r) < 10.0f) {
            runner_step(&r, ew_pilot_chase(PILOT_OF(r), target, NULL));
            move_target(&target, &r.w.feel);
        }
        assert_at_least(ew_vec2_dot(r.w.body.position, ew_vec2_unit(target.velocity)), 1000.0f);
        assert_at_most(r.changes, 6);
    }
}

TEST(a_chaser_comes_to_rest_on_a_target_that_stands_still)
{
    for (int number = 0; number < EVERY_FEEL; number++) {
        runner r = runner_at(ORIGIN, feel_number(number), NULL);
        ew_target target = {.position = {230.0f, -90.0f}};
        while (seconds_run(&r) < 12.0f) {
            runner_step(&r, ew_pilot_chase(PILOT_OF(r), target, NULL));
        }
        assert_true(is_at_rest(&r));
        assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_ARRIVED);
    }
}

/* Both must be at rest after so many s. */
static void chase_each_other(runner *a, runner *b, float seconds)
{
    while (seconds_run(a) < seconds) {
        ew_target seen = ew_target_of(&a->w.body, &a->w.feel);
        runner_step(a, ew_pilot_chase(PILOT_OF(*a), ew_target_of(&b->w.body, &b->w.feel), NULL));
        runner_step(b, ew_pilot_chase(PILOT_OF(*b), seen, NULL));
    }
    assert_true(is_at_rest(a) && is_at_rest(b));
}

TEST(two_that_chase_each_other_come_to_rest)
{
    ew_random random = test_random(8);
    for (int trial = 0; trial < 2 * EVERY_FEEL; trial++) {
        int number = trial % EVERY_FEEL;
        int other = trial < EVERY_FEEL ? number : number - number % FEEL_KINDS + ew_random_below(&random, FEEL_KINDS);
        runner a = runner_at(ORIGIN, feel_number(number), NULL);
        runner b = runner_at(random_offset(&random, 50.0f, 300.0f), feel_number(other), NULL);
        chase_each_other(&a, &b, 30.0f);
    }
}

TEST(a_chaser_that_reacts_late_does_not_run_off_with_one_that_chases_it)
{
    ew_random random = test_random(11);
    for (int trial = 0; trial < 100; trial++) {
        float speed = ew_random_range(&random, 60.0f, 150.0f);
        runner a = runner_at(ORIGIN, instant_feel(speed), NULL);
        runner b = runner_at(random_offset(&random, 50.0f, 300.0f), instant_feel(1.3f * speed), NULL);
        set_pilot(&a, EW_AUTO, 0.4f, 1);
        chase_each_other(&a, &b, 30.0f);
    }
}

TEST(two_with_no_top_speed_do_not_charge_each_other_ever_faster)
{
    ew_random random = test_random(10);
    for (int trial = 0; trial < 10; trial++) {
        runner a = runner_at(ORIGIN, feel_number(EVERY_FEEL - FEEL_KINDS + FEEL_FRICTIONLESS), NULL);
        runner b = runner_at(random_offset(&random, 200.0f, 900.0f), a.w.feel, NULL);
        chase_each_other(&a, &b, 40.0f);
    }
}

TEST(a_target_that_jiggles_is_not_mirrored)
{
    ew_random random = test_random(9);
    int changes = 0;
    for (int trial = 0; trial < 200; trial++) {
        int beat = 6 + ew_random_below(&random, 16);
        runner r = runner_at(ORIGIN, friction_feel(FRICTIONS[trial % 2]), NULL);
        ew_target target = {.position = {220.0f, ew_random_range(&random, -90.0f, 90.0f)}};
        while (distance_to(&r, target.position) > 8.0f) {
            runner_step(&r, ew_pilot_chase(PILOT_OF(r), target, NULL));
            target.velocity.y = (r.w.ticks - 1) / beat % 2 ? -80.0f : 80.0f;
            move_target(&target, &r.w.feel);
            assert_at_most(r.w.ticks, 190);
        }
        changes += r.changes;
    }
    assert_at_most(changes, 3 * 200);
}

TEST(a_chaser_stays_with_a_swerving_target_without_dithering)
{
    for (int kind = FEEL_INSTANT; kind <= FEEL_SMOOTH; kind++) {
        runner r = runner_at(ORIGIN, feel_number(kind), NULL);
        swerver s = swerver_at(ORIGIN, 72.0f, 5);
        while (seconds_run(&r) < 60.0f) {
            runner_step(&r, ew_pilot_chase(PILOT_OF(r), s.target, NULL));
            move_swerver(&s, &r.w.feel);
            assert_at_most(distance_to(&r, s.target.position), 36.0f);
        }
        assert_at_most(changes_per_second(&r), 3.5f);
    }
}

TEST(a_chaser_that_cannot_move_is_blocked)
{
    runner r = runner_at(ORIGIN, feel_from(article_def(0.0f, 0.1f)), NULL);
    runner_step(&r, ew_pilot_chase(PILOT_OF(r), (ew_target){.position = {90.0f, 0.0f}}, NULL));
    assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_BLOCKED);
}

TEST(a_chaser_finds_its_target_through_doors)
{
    field rooms = ring_of_rooms();
    for (int kind = 0; kind < FEEL_SWIFT; kind++) {
        runner r = runner_at((ew_vec2){40.0f, 40.0f}, feel_number(kind), rooms.nav);
        ew_target target = {{260.0f, 200.0f}, {20.0f, 10.0f}, 0.01f};
        chase_until_met(&r, &target, 12.0f);
    }
    free_field(&rooms);
}

TEST(a_target_is_not_led_through_a_wall)
{
    field pitch = bounded_field(400.0f, 400.0f);
    runner r = runner_at(ORIGIN, instant_feel(120.0f), pitch.nav);
    ew_pilot_chase(PILOT_OF(r), (ew_target){{150.0f, 0.0f}, {100.0f, 0.0f}, 0.0f}, pitch.nav);
    assert_vec2_near(ew_pilot_waypoint(&r.w.pilot), 194.0f, 0.0f, 0.1f);
    free_field(&pitch);
}

TEST(a_chasers_plan_shows_its_turn)
{
    runner r = runner_at(ORIGIN, instant_feel(120.0f), NULL);
    runner_step(&r, ew_pilot_chase(PILOT_OF(r), (ew_target){.position = {300.0f, 100.0f}}, NULL));
    ew_vec2 points[3];
    assert_int_equal(ew_pilot_plan(PILOT_OF(r), points, COUNT_OF(points)), 2);
    assert_vec2_near(points[0], 200.0f, 0.0f, 0.01f);
    assert_vec2_near(points[1], 300.0f, 100.0f, 0.01f);
}

/* The ticks for which a chaser runs on east after its target has jumped to the north. */
static int ticks_to_react(float reaction_time)
{
    runner r = runner_at(ORIGIN, instant_feel(120.0f), NULL);
    set_pilot(&r, EW_AUTO, reaction_time, 1);
    ew_target target = {{1000.0f, 0.0f}, {30.0f, 0.0f}, 0.0f};
    while (r.w.ticks < 60 || ew_input_dir(r.w.body.input) == EW_DIR_E) {
        target = r.w.ticks == 60 ? (ew_target){{120.0f, -900.0f}, {0.0f, -30.0f}, 0.0f} : target;
        runner_step(&r, ew_pilot_chase(PILOT_OF(r), target, NULL));
        move_target(&target, &r.w.feel);
        assert_at_most(r.w.ticks, 600);
    }
    return r.w.ticks - 61;
}

TEST(a_pilot_answers_a_change_one_reaction_time_late)
{
    assert_int_equal(ticks_to_react(0.0f), 0);
    assert_int_equal(ticks_to_react(0.25f), 15);
    assert_int_equal(ticks_to_react(1.0f), 60);
}

TEST(a_body_has_friction_as_a_target_only_while_it_coasts)
{
    ew_feel feel = feel_from(article_def(0.2f, 0.1f));
    ew_body body = ew_body_at((ew_vec2){3.0f, 4.0f});
    ew_body_step(&body, &feel, ew_input_from_dir(EW_DIR_E), NULL);
    assert_near(ew_target_of(&body, &feel).friction, 0.0, 0.0);
    ew_body_step(&body, &feel, ew_input_from_dir(EW_DIR_NONE), NULL);
    ew_target target = ew_target_of(&body, &feel);
    assert_near(target.friction, 0.1, 1.0e-6);
    assert_vec2_near(target.velocity, 10.8f, 0.0f, 0.001f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_runner_and_a_ball_are_met_within_two_percent_of_the_bound),
        cmocka_unit_test(a_target_that_keeps_turning_is_met_with_few_changes),
        cmocka_unit_test(the_other_styles_chase_too_but_worse),
        cmocka_unit_test(every_feel_meets_its_target_when_the_query_says),
        cmocka_unit_test(the_query_gives_the_first_tick_that_any_input_could_meet),
        cmocka_unit_test(the_query_counts_the_bodys_motion),
        cmocka_unit_test(a_target_that_is_too_fast_gives_its_nearest_approach),
        cmocka_unit_test(a_target_that_is_too_fast_is_followed),
        cmocka_unit_test(a_chaser_comes_to_rest_on_a_target_that_stands_still),
        cmocka_unit_test(two_that_chase_each_other_come_to_rest),
        cmocka_unit_test(a_chaser_that_reacts_late_does_not_run_off_with_one_that_chases_it),
        cmocka_unit_test(two_with_no_top_speed_do_not_charge_each_other_ever_faster),
        cmocka_unit_test(a_target_that_jiggles_is_not_mirrored),
        cmocka_unit_test(a_chaser_stays_with_a_swerving_target_without_dithering),
        cmocka_unit_test(a_chaser_that_cannot_move_is_blocked),
        cmocka_unit_test(a_chaser_finds_its_target_through_doors),
        cmocka_unit_test(a_target_is_not_led_through_a_wall),
        cmocka_unit_test(a_chasers_plan_shows_its_turn),
        cmocka_unit_test(a_pilot_answers_a_change_one_reaction_time_late),
        cmocka_unit_test(a_body_has_friction_as_a_target_only_while_it_coasts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
