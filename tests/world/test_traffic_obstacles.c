/* Avoidance and traffic among links, hazards, boxes and stunned bodies. */
#include "world/busy_scene.h"

static const char TWO_FLOORS[] = ".......#.......|.......#.......|.......#.......|.......#.......|.......#.......|"
                                 ".......#.......|.......#.......|";

static ew_vec2 cell(int x, int y) { return (ew_vec2){TILE * ((float)x + 0.5f), TILE * ((float)y + 0.5f)}; }

static test_world two_floors(float time, bool both_ways)
{
    const ew_link stairs = {{3, 3}, {11, 3}, time, both_ways, EW_MASK_ALL};
    return create_test_world(def_for_actors(16), with_links(level_of(TWO_FLOORS), &stairs, 1));
}

static ew_handle send(ew_world *world, ew_vec2 from, ew_vec2 to, ew_preset preset)
{
    ew_feel feel = preset_feel(preset);
    ew_handle actor = add_actor(world, actor_at(from, &feel, 6.0f));
    assert_ok(ew_world_goto(world, actor, to, NULL));
    return actor;
}

static void run_for(ew_world *world, float seconds)
{
    for (int tick = (int)(60.0f * seconds); tick > 0; tick--) {
        ew_world_step(world);
    }
}

static void assert_arrived_at(const ew_world *world, ew_handle actor, ew_vec2 point)
{
    assert_vec2_near(get_actor(world, actor).body.position, point.x, point.y, 9.0f);
    assert_int_equal(get_actor(world, actor).status, EW_STATUS_ARRIVED);
}

TEST(crowds_cross_both_ways_on_one_stair)
{
    for (int run = 0; run < 4; run++) {
        test_world place = two_floors(run % 2 ? 0.5f : 0.0f, true);
        for (int i = 0; i < 12; i++) {
            send(place.world, cell(i / 2 + i % 2 * 9, 0), cell(i / 2 + (1 - i % 2) * 9, 6),
                 run < 2 ? EW_PRESET_INSTANT : EW_PRESET_SMOOTH);
        }
        run_for(place.world, 12.0f);
        for (int i = 0; i < 12; i++) {
            assert_arrived_at(place.world, nth(i), cell(i / 2 + (1 - i % 2) * 9, 6));
        }
        destroy_test_world(place);
    }
}

TEST(one_at_rest_on_an_exit_makes_room_for_the_player_and_goes_back)
{
    test_world place = two_floors(0.0f, false);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_handle sentry = send(place.world, cell(11, 3), cell(11, 3), EW_PRESET_SMOOTH);
    ew_handle player = add_actor(place.world, actor_at(cell(1, 3), &feel, 6.0f));
    assert_ok(ew_world_set_input(place.world, player, ew_input_from_dir(EW_DIR_E), NULL));
    run_for(place.world, 3.0f);
    assert_at_least(get_actor(place.world, player).body.position.x, cell(14, 3).x);
    assert_arrived_at(place.world, sentry, cell(11, 3));
    destroy_test_world(place);
}

TEST(nobody_is_steered_into_a_link_to_get_round_another)
{
    for (int offset = -3; offset <= 3; offset++) {
        test_world place = two_floors(0.0f, false);
        ew_feel feel = preset_feel(EW_PRESET_INSTANT);
        add_actor(place.world,
                  actor_at((ew_vec2){cell(3, 4).x + 4.0f * (float)offset, cell(3, 4).y + 3.0f}, &feel, 6.0f));
        ew_handle walker = send(place.world, cell(0, 4), cell(6, 4), EW_PRESET_INSTANT);
        run_for(place.world, 3.0f);
        assert_arrived_at(place.world, walker, cell(6, 4));
        destroy_test_world(place);
    }
}

TEST(bodies_take_turns_on_a_bridge_over_a_hazard)
{
    enum { LAVA = 1, WALKERS = 4 };
    for (int run = 0; run < 6; run++) {
        ew_feel_def def = timed_def(120.0f, (float[]){0.0f, 0.12f, 0.47f}[run / 2], EW_AUTO);
        def.ways = run % 2 ? EW_WAYS_4 : EW_WAYS_8;
        def.terrains[LAVA].cost = 1000.0f;
        ew_feel feel = feel_from(def);
        test_world place = create_test_world(
            def_for_actors(WALKERS),
            level_of(
                ".....11111111.....|.....11111111.....|..................|.....11111111.....|.....11111111.....|"));
        for (int i = 0; i < WALKERS; i++) {
            ew_handle actor = add_actor(place.world, actor_at(cell(1 + i % 2 * 15, i / 2 * 4), &feel, 6.0f));
            assert_ok(ew_world_goto(place.world, actor, cell(17 - i % 2 * 17, 1 + i / 2 * 2), NULL));
        }
        for (int tick = 0; tick < 15 * 60; tick++) {
            ew_world_step(place.world);
            for (int i = 0; i < WALKERS; i++) {
                assert_int_not_equal(ew_level_terrain_at(place.level, position_of(place.world, nth(i))), LAVA);
            }
        }
        for (int i = 0; i < WALKERS; i++) {
            assert_arrived_at(place.world, nth(i), cell(17 - i % 2 * 17, 1 + i / 2 * 2));
        }
        destroy_test_world(place);
    }
}

TEST(nobody_in_a_crowd_comes_to_rest_on_a_hazard)
{
    enum { LAVA = 1, CROWD = 7 };
    const ew_goal_kind kinds[] = {EW_GOAL_CHASE, EW_GOAL_ESCORT, EW_GOAL_GOTO_AREA};
    for (int run = 0; run < 3 * COUNT_OF(kinds); run++) {
        int lag = run / COUNT_OF(kinds);
        ew_feel_def def = timed_def(100.0f, 0.2f * (float)lag, EW_AUTO);
        def.terrains[LAVA].cost = 1000.0f;
        ew_feel feel = feel_from(def);
        test_world place = create_test_world(def_for_actors(CROWD),
                                             level_of("..........1111|..........1111|..........1111|............11|"
                                                      "............11|..........1111|..........1111|"));
        ew_goal_def goal = {.kind = kinds[run % COUNT_OF(kinds)], .area = {130.0f, 30.0f, 200.0f, 100.0f}};
        goal.target = add_actor(place.world, actor_at(cell(10, 3), &feel, 6.0f));
        assert_ok(ew_world_goto(place.world, goal.target, cell(10, 3), NULL));
        for (int i = 1; i < CROWD; i++) {
            goal.offset = (ew_vec2){8.0f * (float)(i - 3), i % 2 ? -24.0f : 40.0f};
            assert_ok(
                ew_world_set_goal(place.world, add_actor(place.world, actor_at(cell(1, i), &feel, 6.0f)), &goal, NULL));
        }
        run_for(place.world, 20.0f);
        for (int i = 0; i < CROWD; i++) {
            assert_int_not_equal(ew_level_terrain_at(place.level, position_of(place.world, nth(i))), LAVA);
        }
        destroy_test_world(place);
    }
}

TEST(a_stunned_body_gives_no_way_until_it_comes_round)
{
    test_world place = create_test_world(def_for_actors(2), level_of("...#####...|...........|...#####...|"));
    ew_handle stunned = send(place.world, cell(6, 1), cell(6, 1), EW_PRESET_SMOOTH);
    ew_handle walker = send(place.world, cell(0, 1), cell(10, 1), EW_PRESET_SMOOTH);
    ew_actor_def def;
    assert_ok(ew_world_get_def(place.world, stunned, &def, NULL));
    def.weight = 1000.0f;
    assert_ok(ew_world_set_def(place.world, stunned, &def, NULL));
    assert_ok(ew_world_set_speed_scale(place.world, stunned, 0.0f, NULL));
    run_for(place.world, 4.0f);
    assert_int_equal(get_actor(place.world, walker).status, EW_STATUS_BLOCKED);
    assert_ok(ew_world_set_speed_scale(place.world, stunned, 0.5f, NULL));
    run_for(place.world, 10.0f);
    assert_arrived_at(place.world, walker, cell(10, 1));
    assert_arrived_at(place.world, stunned, cell(6, 1));
    destroy_test_world(place);
}

TEST(a_pilot_goes_round_a_box_of_any_shape)
{
    ew_random random = test_random(1);
    for (int run = 0; run < 12; run++) {
        test_world place = open_field(2);
        ew_feel feel = preset_feel(EW_PRESET_INSTANT);
        ew_actor_def box = actor_at((ew_vec2){0.0f, ew_random_range(&random, -15.0f, 15.0f)}, &feel, 4.0f);
        box.body.size = random_point(&random, (ew_rect){6.0f, 6.0f, run % 2 ? 8.0f : 70.0f, 160.0f});
        box.shape = EW_ACTOR_BOX;
        box.immovable = true;
        add_actor(place.world, box);
        ew_handle walker = send(place.world, (ew_vec2){-110.0f, 0.0f}, (ew_vec2){110.0f, 0.0f}, (ew_preset)(run % 3));
        run_for(place.world, 16.0f);
        assert_arrived_at(place.world, walker, (ew_vec2){110.0f, 0.0f});
        destroy_test_world(place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crowds_cross_both_ways_on_one_stair),
        cmocka_unit_test(one_at_rest_on_an_exit_makes_room_for_the_player_and_goes_back),
        cmocka_unit_test(nobody_is_steered_into_a_link_to_get_round_another),
        cmocka_unit_test(bodies_take_turns_on_a_bridge_over_a_hazard),
        cmocka_unit_test(nobody_in_a_crowd_comes_to_rest_on_a_hazard),
        cmocka_unit_test(a_stunned_body_gives_no_way_until_it_comes_round),
        cmocka_unit_test(a_pilot_goes_round_a_box_of_any_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
