/* Traffic, one case at a time, on small maps. */
#include "world/worlds.h"

#include <stdlib.h>

enum { SECOND = 60, MOST_WALKERS = 32 };

#define RADIUS 6.0f

static const ew_preset presets[] = {EW_PRESET_INSTANT, EW_PRESET_SMOOTH};

static const char bend[] = "....#######|"
                           ".........##|"
                           "....####.##|"
                           "########.##|"
                           "########.##|"
                           "#######....|"
                           "#######....|"
                           "#######....|";

static const char one_door[] = "......#......|"
                               "......#......|"
                               "......#......|"
                               ".............|"
                               "......#......|"
                               "......#......|"
                               "......#......|";

static ew_vec2 cell(int column, int row)
{
    return (ew_vec2){TILE * ((float)column + 0.5f), TILE * ((float)row + 0.5f)};
}

static test_world world_of(const char *rows) { return create_test_world(def_for_actors(MOST_WALKERS), level_of(rows)); }

static ew_handle add_walker(ew_world *world, ew_preset preset, ew_vec2 from, ew_vec2 to)
{
    ew_feel feel = preset_feel(preset);
    ew_handle walker = add_actor(world, actor_at(from, &feel, RADIUS));
    assert_ok(ew_world_goto(world, walker, to, NULL));
    return walker;
}

/* It has no goal, so it gives way to nobody. */
static ew_handle add_sleeper(ew_world *world, ew_vec2 at)
{
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_actor_def def = actor_at(at, &feel, RADIUS);
    def.immovable = true;
    return add_actor(world, def);
}

static void assert_arrived(const ew_world *world, ew_handle walker)
{
    ew_goal_def goal;
    assert_ok(ew_world_get_goal(world, walker, &goal, NULL));
    assert_int_equal(get_actor(world, walker).status, EW_STATUS_ARRIVED);
    assert_at_most(ew_vec2_distance(position_of(world, walker), goal.point), RADIUS);
}

/* Runs a second, in which nobody may move. */
static void assert_all_still(ew_world *world)
{
    ew_vec2 before[MOST_WALKERS];
    int count = ew_world_read(world, before, NULL, NULL, MOST_WALKERS);
    for (int tick = 0; tick < SECOND; tick++) {
        ew_world_step(world);
        for (int i = 0; i < count; i++) {
            assert_at_most(ew_vec2_distance(position_of(world, nth(i)), before[i]), 0.1f);
        }
    }
}

/* ---- Taking turns ---- */

static void assert_change_places(const char *rows, ew_vec2 a, ew_vec2 b)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = world_of(rows);
        add_walker(place.world, presets[i], a, b);
        add_walker(place.world, presets[i], b, a);
        run_ticks(place.world, 15 * SECOND);
        assert_arrived(place.world, nth(0));
        assert_arrived(place.world, nth(1));
        destroy_test_world(place);
    }
}

TEST(two_change_places_round_a_bend) { assert_change_places(bend, cell(5, 1), cell(8, 4)); }

TEST(two_change_places_by_an_alcove)
{
    assert_change_places("####.########|"
                         ".............|",
                         cell(0, 1), cell(12, 1));
}

TEST(two_change_places_in_a_dead_end)
{
    assert_change_places("....######|"
                         "..........|"
                         "....######|",
                         cell(6, 1), cell(9, 1));
}

TEST(one_waits_outside_a_corridor_that_is_in_use)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = world_of(".....##########.....|"
                                    ".....##########.....|"
                                    "....................|"
                                    ".....##########.....|"
                                    ".....##########.....|");
        float mouth = 15 * TILE;
        ew_handle inside = add_walker(place.world, presets[i], cell(6, 2), cell(19, 0));
        ew_handle waiter = add_walker(place.world, presets[i], cell(19, 2), cell(0, 2));
        for (int tick = 0; tick < 10 * SECOND; tick++) {
            ew_world_step(place.world);
            if (position_of(place.world, inside).x < mouth) {
                assert_at_least(position_of(place.world, waiter).x, mouth);
                assert_int_equal(get_actor(place.world, waiter).status, EW_STATUS_MOVING);
            }
        }
        assert_arrived(place.world, inside);
        assert_arrived(place.world, waiter);
        destroy_test_world(place);
    }
}

TEST(two_in_a_closed_corridor_stand_still_and_are_blocked)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = world_of("..........|");
        add_walker(place.world, presets[i], cell(1, 0), cell(9, 0));
        add_walker(place.world, presets[i], cell(8, 0), cell(0, 0));
        run_ticks(place.world, 10 * SECOND);
        for (int second = 0; second < 30; second++) {
            assert_all_still(place.world);
            assert_int_equal(get_actor(place.world, nth(0)).status, EW_STATUS_BLOCKED);
            assert_int_equal(get_actor(place.world, nth(1)).status, EW_STATUS_BLOCKED);
        }
        destroy_test_world(place);
    }
}

/* ---- Those who will not move ---- */

TEST(a_row_of_sleepers_is_walked_round)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = open_field(MOST_WALKERS);
        ew_handle walker = add_walker(place.world, presets[i], (ew_vec2){-80, 0}, (ew_vec2){80, 0});
        for (int row = -6; row <= 6; row++) {
            add_sleeper(place.world, (ew_vec2){0, 2.0f * RADIUS * (float)row});
        }
        run_ticks(place.world, 10 * SECOND);
        assert_arrived(place.world, walker);
        destroy_test_world(place);
    }
}

TEST(the_other_door_is_taken_when_a_guard_holds_the_near_one)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = world_of("....#....|"
                                    ".........|"
                                    "....#....|"
                                    "....#....|"
                                    "....#....|"
                                    "....#....|"
                                    "....#....|"
                                    ".........|");
        ew_handle walker = add_walker(place.world, presets[i], cell(0, 1), cell(8, 1));
        add_sleeper(place.world, cell(4, 1));
        run_ticks(place.world, 10 * SECOND);
        assert_arrived(place.world, walker);
        destroy_test_world(place);
    }
}

TEST(a_walker_is_blocked_only_while_the_one_door_is_held)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = world_of(one_door);
        ew_handle walker = add_walker(place.world, presets[i], cell(1, 3), cell(11, 3));
        ew_handle guard = add_sleeper(place.world, cell(6, 3));
        run_ticks(place.world, 5 * SECOND);
        assert_all_still(place.world);
        assert_int_equal(get_actor(place.world, walker).status, EW_STATUS_BLOCKED);

        assert_ok(ew_world_remove(place.world, guard, NULL));
        run_ticks(place.world, SECOND / 2);
        assert_int_equal(get_actor(place.world, walker).status, EW_STATUS_MOVING);
        run_ticks(place.world, 4 * SECOND);
        assert_arrived(place.world, walker);
        destroy_test_world(place);
    }
}

TEST(one_too_big_for_a_door_does_not_plug_it)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = world_of(one_door);
        ew_feel feel = preset_feel(presets[i]);
        ew_actor_def def = actor_at(cell(4, 3), &feel, 12.0f);
        def.body.size = (ew_vec2){24, 24};
        ew_handle ogre = add_actor(place.world, def);
        assert_ok(ew_world_goto(place.world, ogre, cell(9, 3), NULL));
        run_ticks(place.world, 3 * SECOND);

        ew_handle follower = add_walker(place.world, presets[i], cell(0, 3), cell(12, 1));
        ew_handle oncomer = add_walker(place.world, presets[i], cell(12, 3), cell(0, 5));
        run_ticks(place.world, 15 * SECOND);
        assert_arrived(place.world, follower);
        assert_arrived(place.world, oncomer);
        assert_int_equal(get_actor(place.world, ogre).status, EW_STATUS_NO_PATH);
        destroy_test_world(place);
    }
}

/* ---- Coming to rest ---- */

/* A sleeper, and a block of actors to its left that all have it as their target. */
static test_world crowd_with_goal(ew_preset preset, ew_goal_def goal, int count)
{
    test_world place = open_field(MOST_WALKERS);
    ew_feel feel = preset_feel(preset);
    goal.target = add_sleeper(place.world, (ew_vec2){0, 0});
    for (int i = 0; i < count; i++) {
        ew_handle actor = add_actor(place.world, actor_at(cell(-12 - i / 6, i % 6 - 3), &feel, RADIUS));
        assert_ok(ew_world_set_goal(place.world, actor, &goal, NULL));
    }
    return place;
}

TEST(chasers_come_to_rest_round_their_quarry)
{
    enum { CHASERS = 30 };
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = crowd_with_goal(presets[i], (ew_goal_def){.kind = EW_GOAL_CHASE}, CHASERS);
        run_ticks(place.world, 20 * SECOND);
        assert_all_still(place.world);
        for (int chaser = 1; chaser <= CHASERS; chaser++) {
            assert_vec2_near(position_of(place.world, nth(chaser)), 0, 0, 12.0f * RADIUS);
        }
        destroy_test_world(place);
    }
}

TEST(archers_come_to_rest_in_their_band)
{
    enum { ARCHERS = 24 };
    ew_goal_def band = {.kind = EW_GOAL_KEEP_DISTANCE, .nearest = 70.0f, .furthest = 90.0f};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        test_world place = crowd_with_goal(presets[i], band, ARCHERS);
        run_ticks(place.world, 20 * SECOND);
        assert_all_still(place.world);
        for (int archer = 1; archer <= ARCHERS; archer++) {
            float distance = ew_vec2_distance(position_of(place.world, nth(archer)), (ew_vec2){0, 0});
            assert_between(distance, band.nearest - 1.0f, band.furthest + 1.0f);
        }
        destroy_test_world(place);
    }
}

/* ---- Capacity and snapshots ---- */

TEST(all_arrive_in_roomy_halls_when_traffic_is_full)
{
    enum { WALKERS = 20 };
    for (int i = 0; i < COUNT_OF(presets); i++) {
        ew_world_def def = def_for_actors(WALKERS);
        def.max_traffic = 4;
        test_world place = create_test_world(def, level_of("..........#..........|"
                                                           "..........#..........|"
                                                           "..........#..........|"
                                                           ".....................|"
                                                           ".....................|"
                                                           ".....................|"
                                                           "..........#..........|"
                                                           "..........#..........|"
                                                           "..........#..........|"));
        for (int pair = 0; pair < WALKERS / 2; pair++) {
            ew_vec2 left = cell(1 + 2 * (pair / 5), 2 * (pair % 5));
            ew_vec2 right = cell(19 - 2 * (pair / 5), 2 * (pair % 5));
            add_walker(place.world, presets[i], left, right);
            add_walker(place.world, presets[i], right, left);
        }
        run_ticks(place.world, 40 * SECOND);
        for (int walker = 0; walker < WALKERS; walker++) {
            assert_arrived(place.world, nth(walker));
        }
        destroy_test_world(place);
    }
}

TEST(a_snapshot_taken_in_a_jam_replays_to_the_same_hash)
{
    test_world place = world_of(one_door);
    test_world copy = world_of(one_door);
    for (int row = 0; row < 7; row += 2) {
        add_walker(place.world, EW_PRESET_SMOOTH, cell(3, row), cell(11, row));
        add_walker(place.world, EW_PRESET_SMOOTH, cell(9, row), cell(1, row));
    }
    run_ticks(place.world, SECOND);
    int waiting = 0;
    for (int i = 0; i < ew_world_count(place.world); i++) {
        ew_actor actor = get_actor(place.world, nth(i));
        waiting += actor.status == EW_STATUS_MOVING && actor.body.input.strength == 0;
    }
    assert_at_least(waiting, 1);

    size_t size = ew_world_snapshot_size(place.world);
    void *snapshot = malloc(size);
    assert_ok(ew_world_save(place.world, snapshot, size, &size, NULL));
    assert_ok(ew_world_restore(copy.world, snapshot, size, NULL));
    free(snapshot);
    for (int tick = 0; tick < 10 * SECOND; tick++) {
        ew_world_step(place.world);
        ew_world_step(copy.world);
        assert_int_equal(ew_world_hash(copy.world), ew_world_hash(place.world));
    }
    destroy_test_world(copy);
    destroy_test_world(place);
}

TEST(max_traffic_out_of_range_is_refused_by_name)
{
    static const int wrong[] = {-1, 4194305};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        ew_world_def def = ew_world_def_default();
        def.max_traffic = wrong[i];
        ew_world *world = NULL;
        ew_error error;
        assert_int_equal(ew_world_create(&world, &def, &error), EW_ERROR_INVALID);
        assert_contains(error.message, "max_traffic");
        assert_null(world);
    }
}

static ew_handle add_sized_walker(ew_world *world, ew_feel_def def, float side, ew_vec2 from, ew_vec2 to)
{
    ew_feel feel = feel_from(def);
    ew_actor_def actor = actor_at(from, &feel, 0.5f * side);
    actor.body.size = (ew_vec2){side, side};
    ew_handle walker = add_actor(world, actor);
    assert_ok(ew_world_goto(world, walker, to, NULL));
    return walker;
}

/* One is caught on the inner corner, and the other has its back to the outer. */
TEST(two_that_are_wedged_in_a_bend_come_loose)
{
    static const float start_times[] = {0.0f, 0.12f, 0.5f};
    ew_random random = test_random(1);
    for (int trial = 0; trial < 27; trial++) {
        test_world place = world_of("####.|####.|####.|.....|...##|...##|");
        float outer_side = ew_random_range(&random, 7.0f, 12.0f);
        float inner_side = ew_random_range(&random, 10.0f, 14.0f);
        ew_vec2 outer_at = {80.0f - 0.5f * outer_side, 64.0f - 0.5f * outer_side};
        float radii = 0.5f * (outer_side + inner_side);
        float across = TILE - radii;
        ew_vec2 inner_at = {outer_at.x - across, outer_at.y - sqrtf(radii * radii - across * across)};
        ew_handle outer = add_sized_walker(place.world, timed_def(93.0f, start_times[trial % 3], EW_AUTO), outer_side,
                                           outer_at, cell(0, 5));
        ew_handle inner = add_sized_walker(place.world, timed_def(170.0f, start_times[trial / 3 % 3], EW_AUTO),
                                           inner_side, inner_at, cell(2, 5));
        run_ticks(place.world, 15 * SECOND);
        assert_arrived(place.world, outer);
        assert_arrived(place.world, inner);
        destroy_test_world(place);
    }
}

/* The outer one must leave by the very cell that the inner one is bound for, and come back through it. */
TEST(one_at_rest_in_a_dead_end_lets_another_out_to_its_mouth)
{
    test_world place = world_of(".....|.....|.....|.####|.####|.####|");
    ew_vec2 post = {8.0f, 69.5f};
    ew_handle outer = add_sized_walker(place.world, timed_def(84.0f, 0.0f, EW_AUTO), 13.8f, post, post);
    run_ticks(place.world, SECOND);
    ew_handle inner = add_sized_walker(place.world, timed_def(143.0f, 0.0f, EW_AUTO), 12.3f, cell(0, 5), cell(0, 3));
    run_ticks(place.world, 20 * SECOND);
    assert_arrived(place.world, outer);
    assert_arrived(place.world, inner);
    destroy_test_world(place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_change_places_round_a_bend),
        cmocka_unit_test(two_change_places_by_an_alcove),
        cmocka_unit_test(two_change_places_in_a_dead_end),
        cmocka_unit_test(one_waits_outside_a_corridor_that_is_in_use),
        cmocka_unit_test(two_in_a_closed_corridor_stand_still_and_are_blocked),
        cmocka_unit_test(a_row_of_sleepers_is_walked_round),
        cmocka_unit_test(the_other_door_is_taken_when_a_guard_holds_the_near_one),
        cmocka_unit_test(a_walker_is_blocked_only_while_the_one_door_is_held),
        cmocka_unit_test(one_too_big_for_a_door_does_not_plug_it),
        cmocka_unit_test(chasers_come_to_rest_round_their_quarry),
        cmocka_unit_test(archers_come_to_rest_in_their_band),
        cmocka_unit_test(all_arrive_in_roomy_halls_when_traffic_is_full),
        cmocka_unit_test(a_snapshot_taken_in_a_jam_replays_to_the_same_hash),
        cmocka_unit_test(max_traffic_out_of_range_is_refused_by_name),
        cmocka_unit_test(two_that_are_wedged_in_a_bend_come_loose),
        cmocka_unit_test(one_at_rest_in_a_dead_end_lets_another_out_to_its_mouth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
