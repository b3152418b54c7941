/* Pilots among links: they take those that are on their way, and no others. */
#include "pursuit/field.h"

#include "level/links.h"

/* Two floors side by side, each 10 by 7 cells. */
enum { FLOOR_COLUMNS = 10, FLOOR_ROWS = 7, COLUMNS = 2 * FLOOR_COLUMNS + 1 };

static const ew_cell STAIRS_DOWN = {4, 3};
static const ew_cell STAIRS_UP = {15, 2};

static field floors_with(const ew_link *links, int count)
{
    static const ew_tile palette[] = {{0}, {.mask = EW_MASK_WALL}};
    uint8_t tiles[FLOOR_ROWS][COLUMNS] = {{0}};
    for (int row = 0; row < FLOOR_ROWS; row++) {
        tiles[row][FLOOR_COLUMNS] = 1;
    }
    ew_level_def def = ew_level_def_default();
    def.columns = COLUMNS;
    def.rows = FLOOR_ROWS;
    def.tiles = &tiles[0][0];
    def.palette = palette;
    def.palette_count = COUNT_OF(palette);
    def.links = links;
    def.link_count = count;
    return field_of(create_level(&def));
}

static field floors_with_stairs(float time)
{
    ew_link stairs = ew_link_between(STAIRS_DOWN, STAIRS_UP);
    stairs.both_ways = true;
    stairs.time = time;
    return floors_with(&stairs, 1);
}

static ew_vec2 middle_of(ew_cell cell) { return (ew_vec2){16.0f * (float)cell.x + 8.0f, 16.0f * (float)cell.y + 8.0f}; }

/* Anywhere on a floor but in the cell of its stairs. */
static ew_vec2 place_on_floor(ew_random *random, int floor)
{
    for (;;) {
        ew_vec2 place = {ew_random_range(random, 7.0f, 153.0f) + 176.0f * (float)floor, 0.0f};
        place.y = ew_random_range(random, 7.0f, 105.0f);
        ew_vec2 off = ew_vec2_sub(place, middle_of(floor ? STAIRS_UP : STAIRS_DOWN));
        if (fmaxf(fabsf(off.x), fabsf(off.y)) > 10.0f) {
            return place;
        }
    }
}

/* Pursues a goal for so many s, or with `until_arrived` no longer than that takes. Returns the links taken. */
static int pursue_for(runner *r, const ew_goal_def *goal, const ew_targets *targets, float seconds, bool until_arrived)
{
    int rides = 0;
    for (int tick = 0; tick < (int)(seconds * r->w.feel.def.rate); tick++) {
        bool was_riding = ew_body_action(&r->w.body) == EW_ACTION_LINK;
        runner_step(r, ew_pilot_pursue(PILOT_OF(*r), goal, targets, r->w.nav));
        rides += !was_riding && ew_body_action(&r->w.body) == EW_ACTION_LINK;
        assert_false(was_riding && ew_pilot_status(&r->w.pilot) == EW_STATUS_BLOCKED);
        if (until_arrived && ew_pilot_status(&r->w.pilot) == EW_STATUS_ARRIVED) {
            break;
        }
    }
    assert_int_equal(r->w.flickers + r->w.illegal, 0);
    return rides;
}

/* Returns the links that it took. */
static int arrive_at(runner *r, ew_vec2 point)
{
    int rides = pursue_for(r, &(ew_goal_def){.kind = EW_GOAL_GOTO, .point = point}, NULL, 40.0f, true);
    const ew_feel_def *def = &r->w.feel.def;
    if (def->cap > 0.0f && def->friction > 0.0f && def->diagonal == EW_DIAGONAL_FAST &&
        ew_pilot_status(&r->w.pilot) == EW_STATUS_BLOCKED) {
        /* Its taps leave it only on a grid of 4.8 px, which may have no point in reach. */
        assert_at_most(distance_to(r, point), 4.8f);
        return rides;
    }
    assert_int_equal(ew_pilot_status(&r->w.pilot), EW_STATUS_ARRIVED);
    assert_at_most(distance_to(r, point),
                   fmaxf(2.0f, fminf(ew_feel_top_speed(&r->w.feel), 600.0f) / r->w.feel.def.rate));
    return rides;
}

TEST(every_feel_takes_the_stairs_only_to_change_floors)
{
    ew_random random = test_random(1);
    for (int number = 0; number < EVERY_FEEL; number++) {
        field f = floors_with_stairs(number % 2 ? 2.0f : 0.2f);
        runner r = runner_at(place_on_floor(&random, 0), feel_number(number), f.nav);
        assert_int_equal(arrive_at(&r, place_on_floor(&random, 0)), 0);
        assert_int_equal(arrive_at(&r, place_on_floor(&random, 1)), 1);
        assert_int_equal(arrive_at(&r, place_on_floor(&random, 1)), 0);
        free_field(&f);
    }
}

TEST(one_that_stands_on_the_stairs_steps_off_and_on_to_take_them)
{
    field f = floors_with_stairs(0.1f);
    ew_random random = test_random(2);
    for (int number = 0; number < EVERY_FEEL; number++) {
        runner r = runner_at(middle_of(STAIRS_DOWN), feel_number(number), f.nav);
        assert_int_equal(arrive_at(&r, place_on_floor(&random, 1)), 1);
    }
    free_field(&f);
}

TEST(one_that_is_moved_off_the_far_side_of_the_stairs_plans_round_them_at_once)
{
    field f = floors_with_stairs(0.1f);
    ew_vec2 stairs = middle_of(STAIRS_DOWN);
    ew_goal_def goal = {.kind = EW_GOAL_GOTO, .point = {8.0f, stairs.y - 16.0f}};
    assert_ok(ew_level_set_tile(f.level, (ew_cell){1, 2}, (ew_tile){.mask = EW_MASK_WALL}, NULL));
    assert_ok(ew_level_set_tile(f.level, (ew_cell){3, 2}, (ew_tile){.mask = EW_MASK_WALL}, NULL));
    runner r = runner_at(stairs, feel_number(0), f.nav);
    ew_pilot_pursue(PILOT_OF(r), &goal, NULL, f.nav);
    r.w.body.position.x += 15.0f;
    ew_pilot_pursue(PILOT_OF(r), &goal, NULL, f.nav);
    assert_at_least(fabsf(ew_pilot_waypoint(&r.w.pilot).y - stairs.y), 8.0f);
    free_field(&f);
}

TEST(every_goal_with_a_place_reaches_the_other_floor)
{
    static const ew_goal_kind kinds[] = {EW_GOAL_CHASE,  EW_GOAL_ESCORT, EW_GOAL_KEEP_DISTANCE, EW_GOAL_CIRCLE,
                                         EW_GOAL_PATROL, EW_GOAL_MIX,    EW_GOAL_WANDER,        EW_GOAL_DRIFT};
    field f = floors_with_stairs(0.3f);
    ew_random random = test_random(3);
    for (int trial = 0; trial < 3 * COUNT_OF(kinds); trial++) {
        runner r = runner_at(place_on_floor(&random, 0), feel_number(trial % 3), f.nav);
        const ew_vec2 points[] = {{290.0f, 70.0f}, {200.0f, 20.0f}};
        ew_wish wish = {{.position = points[0]}, 1.0f, 0.0f};
        ew_goal_def goal = {.kind = kinds[trial / 3],
                            .point = points[0],
                            .radius = 30.0f,
                            .nearest = 10.0f,
                            .furthest = 30.0f,
                            .waypoints = points,
                            .waypoint_count = COUNT_OF(points)};
        ew_targets targets = {.target = wish.target, .wishes = &wish, .wish_count = 1};
        assert_int_equal(pursue_for(&r, &goal, &targets, 12.0f, false), 1);
    }
    free_field(&f);
}

TEST(no_goal_runs_or_coasts_into_a_link_that_it_does_not_want)
{
    field f = floors_with_stairs(0.5f);
    ew_random random = test_random(4);
    for (int number = 0; number < EVERY_FEEL; number++) {
        runner r = runner_at(place_on_floor(&random, 0), feel_number(number), f.nav);
        for (int order = 0; order < 6; order++) {
            const ew_vec2 points[] = {place_on_floor(&random, 0), place_on_floor(&random, 0)};
            ew_wish wish = {{.position = points[0]}, 1.0f, 0.0f};
            ew_goal_def goal = {.kind = (ew_goal_kind)ew_random_below(&random, EW_GOAL_MIX + 1),
                                .point = points[0],
                                .radius = 50.0f,
                                .nearest = 20.0f,
                                .furthest = 40.0f,
                                .waypoints = points,
                                .waypoint_count = COUNT_OF(points)};
            ew_targets targets = {
                .target = wish.target, .threats = &wish.target, .threat_count = 1, .wishes = &wish, .wish_count = 1};
            if (pursue_for(&r, &goal, &targets, ew_random_range(&random, 0.2f, 2.0f), false) > 0) {
                fail_msg("feel %d took the stairs for %s", number, ew_goal_name(goal.kind));
            }
        }
    }
    free_field(&f);
}

TEST(a_teleporter_is_taken_across_open_ground_if_it_is_on_and_saves_time)
{
    const ew_link teleporter = ew_link_between((ew_cell){1, 1}, (ew_cell){8, 5});
    field f = floors_with(&teleporter, 1);
    const ew_vec2 start = {8.0f, 40.0f};
    const ew_vec2 goal = {150.0f, 100.0f};
    runner r = runner_at(start, friction_feel(0.1f), f.nav);
    assert_int_equal(arrive_at(&r, goal), 1);
    assert_int_equal(arrive_at(&r, start), 0);

    walk_for(&r.w, goal, 2);
    assert_ok(ew_level_set_link_mask(f.level, 0, 0, NULL));
    r.w.rest_tick = r.w.ticks = 0;
    assert_int_equal(arrive_at(&r, goal), 0);
    assert_at_most(seconds_run(&r), 2.5);
    free_field(&f);
}

TEST(a_goal_on_a_link_is_reached_only_by_coming_out_there)
{
    field both_ways = floors_with_stairs(0.1f);
    runner r = runner_at((ew_vec2){300.0f, 90.0f}, friction_feel(0.1f), both_ways.nav);
    assert_int_equal(arrive_at(&r, middle_of(STAIRS_DOWN)), 1);
    r = runner_at((ew_vec2){20.0f, 90.0f}, friction_feel(0.1f), both_ways.nav);
    assert_int_equal(arrive_at(&r, middle_of(STAIRS_DOWN)), 2);
    free_field(&both_ways);

    const ew_link chute = ew_link_between(STAIRS_DOWN, STAIRS_UP);
    field one_way = floors_with(&chute, 1);
    r = runner_at((ew_vec2){20.0f, 90.0f}, friction_feel(0.1f), one_way.nav);
    assert_false(walk_to(&r.w, middle_of(STAIRS_DOWN), 10.0f));
    assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_NO_PATH);
    assert_at_most(distance_to(&r, middle_of(STAIRS_DOWN)), 18.0);
    assert_true(is_at_rest(&r));
    free_field(&one_way);
}

TEST(one_who_stands_on_the_stairs_is_approached_without_a_ride)
{
    field f = floors_with_stairs(0.1f);
    ew_random random = test_random(5);
    for (int trial = 0; trial < 24; trial++) {
        runner r = runner_at(place_on_floor(&random, 0), feel_number(trial % 4), f.nav);
        ew_goal_def goal = {.kind = trial < 12 ? EW_GOAL_CHASE : EW_GOAL_ESCORT};
        ew_targets targets = {.target.position = middle_of(STAIRS_DOWN)};
        set_pilot(&r, 16.0f, 0.0f, 1);
        assert_int_equal(pursue_for(&r, &goal, &targets, 8.0f, true), 0);
        assert_int_equal(ew_pilot_status(&r.w.pilot), EW_STATUS_ARRIVED);
    }
    free_field(&f);
}

TEST(a_way_from_far_outside_the_level_finds_the_link_that_it_crosses)
{
    field f = floors_with_stairs(0.5f);
    ew_vec2 middle = middle_of(STAIRS_DOWN);
    ew_vec2 inside;
    assert_true(ew_level_enters_link(f.level, (ew_vec2){-1.0e10f, middle.y}, (ew_vec2){1.0e10f, middle.y}, EW_MASK_ALL,
                                     &inside));
    assert_vec2_near(inside, middle.x, middle.y, 0.01);
    assert_false(
        ew_level_enters_link(f.level, (ew_vec2){0.0f, 100.0f}, (ew_vec2){1.0e10f, -1.0e5f}, EW_MASK_ALL, &inside));
    free_field(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_feel_takes_the_stairs_only_to_change_floors),
        cmocka_unit_test(one_that_stands_on_the_stairs_steps_off_and_on_to_take_them),
        cmocka_unit_test(one_that_is_moved_off_the_far_side_of_the_stairs_plans_round_them_at_once),
        cmocka_unit_test(every_goal_with_a_place_reaches_the_other_floor),
        cmocka_unit_test(no_goal_runs_or_coasts_into_a_link_that_it_does_not_want),
        cmocka_unit_test(a_teleporter_is_taken_across_open_ground_if_it_is_on_and_saves_time),
        cmocka_unit_test(a_goal_on_a_link_is_reached_only_by_coming_out_there),
        cmocka_unit_test(one_who_stands_on_the_stairs_is_approached_without_a_ride),
        cmocka_unit_test(a_way_from_far_outside_the_level_finds_the_link_that_it_crosses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
