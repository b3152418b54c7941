/* Piloted steppers, alone and in each other's way. */
#include "world/stepper_town.h"

/* ---- One stepper ---- */

TEST(it_walks_to_the_cell_of_its_goal_with_no_pause_and_one_turn)
{
    const float speeds[] = {30.0f, 64.0f, 100.0f, 333.0f};
    for (int i = 0; i < 2 * COUNT_OF(speeds); i++) {
        ew_ways ways = i % 2 ? EW_WAYS_8 : EW_WAYS_4;
        town *t = begin_town(NULL, 60.0f);
        add_with_goal(t, cell(0, 0), stepper_feel(speeds[i / 2], ways, 0.0f, 60.0f), go_to((ew_vec2){113.0f, -63.0f}));
        float length = TILE * (ways == EW_WAYS_4 ? 11.0f : 3.0f + 4.0f * sqrtf(2.0f));
        assert_near(run_until_arrived(t, 10.0f), length / speeds[i / 2], 3.0f / 60.0f);
        run_town(t, 1.0f);
        assert_on_cell(t, 0, cell(7, -4), EW_STATUS_ARRIVED);
        assert_int_equal(t->turns[0], 1);
        destroy_test_world(t->place);
    }
}

TEST(a_single_body_steps_as_an_actor_does)
{
    town *t = begin_town(level_of("..#....|..#.##.|....#..|"), 60.0f);
    ew_feel feel = stepper_feel(70.0f, EW_WAYS_8, 0.1f, 60.0f);
    add_with_goal(t, cell(0, 0), feel, go_to(cell(5, 2)));
    ew_body body = ew_body_at(cell(0, 0));
    ew_pilot pilot;
    assert_ok(ew_pilot_init(&pilot, NULL, NULL));
    for (int tick = 0; tick < 240; tick++) {
        ew_body_step(&body, &feel, ew_pilot_goto(&pilot, &body, &feel, cell(5, 2), t->place.nav), t->place.level);
        step_town(t);
        assert_on_cell(t, 0, body.position, ew_pilot_status(&pilot));
    }
    assert_on_cell(t, 0, cell(5, 2), EW_STATUS_ARRIVED);
    destroy_test_world(t->place);
}

TEST(one_that_is_cut_off_stands_as_near_as_it_can_until_the_wall_goes)
{
    town *t = begin_town(level_of("...#..|...#..|"), 60.0f);
    send(t, cell(0, 1), cell(5, 0));
    run_town(t, 3.0f);
    assert_on_cell(t, 0, cell(2, 0), EW_STATUS_NO_PATH);
    assert_int_equal(t->walking_ticks[0], 45);
    assert_ok(ew_level_set_tile(t->place.level, (ew_cell){3, 1}, (ew_tile){0}, NULL));
    run_town(t, 3.0f);
    assert_on_cell(t, 0, cell(5, 0), EW_STATUS_ARRIVED);
    destroy_test_world(t->place);
}

TEST(it_takes_stairs_even_from_the_cell_where_they_begin)
{
    for (int start = 0; start < 3; start += 2) {
        town *t = begin_town(level_with_stairs("...#...|", (ew_cell){2, 0}, (ew_cell){4, 0}), 60.0f);
        send(t, cell(start, 0), cell(6, 0));
        assert_at_most(run_until_arrived(t, 5.0f), 1.35f);
        assert_on_cell(t, 0, cell(6, 0), EW_STATUS_ARRIVED);
        destroy_test_world(t->place);
    }
}

TEST(a_patrol_turns_at_its_waypoints_with_no_pause)
{
    const ew_vec2 points[] = {{49.0f, 1.0f}, {63.0f, 47.0f}, {1.0f, 33.0f}, {15.0f, 15.0f}};
    town *t = begin_town(NULL, 60.0f);
    add_with_goal(t, cell(0, 0), plain_stepper(),
                  (ew_goal_def){.kind = EW_GOAL_PATROL, .waypoints = points, .waypoint_count = 4});
    run_town(t, 5.0f);
    assert_on_cell(t, 0, cell(0, 0), EW_STATUS_MOVING);
    assert_int_equal(t->walking_ticks[0], 300);
    assert_int_equal(t->turns[0], 7);
    destroy_test_world(t->place);
}

TEST(chasers_surround_their_target_and_the_rest_are_blocked)
{
    town *t = begin_town(NULL, 60.0f);
    ew_handle player = add_to_town(t, cell(0, 0), plain_stepper());
    for (int i = 0; i < 6; i++) {
        add_with_goal(t, cell(6 + i, 3), plain_stepper(), (ew_goal_def){.kind = EW_GOAL_CHASE, .target = player});
    }
    run_town(t, 8.0f);
    int beside = 0;
    for (int i = 1; i < t->count; i++) {
        bool is_beside = ew_vec2_distance(t->actors[i].body.position, cell(0, 0)) == TILE;
        assert_int_equal(t->actors[i].status, is_beside ? EW_STATUS_ARRIVED : EW_STATUS_BLOCKED);
        beside += is_beside;
    }
    assert_int_equal(beside, 4);
    destroy_test_world(t->place);
}

TEST(a_chaser_with_no_radius_goes_on_to_its_targets_cell)
{
    ew_feel feel = plain_stepper();
    test_world field = open_field(2);
    ew_handle target = add_actor(field.world, actor_at(cell(4, 2), &feel, 6.0f));
    ew_handle chaser = add_actor(field.world, actor_at(cell(0, 0), &feel, 0.0f));
    assert_ok(ew_world_chase(field.world, chaser, target, NULL));
    run_ticks(field.world, 100);
    assert_true(ew_vec2_distance(position_of(field.world, chaser), cell(4, 2)) == 0.0f);
    assert_int_equal(get_actor(field.world, chaser).status, EW_STATUS_ARRIVED);
    destroy_test_world(field);
}

TEST(one_that_is_thrown_does_not_run_through_one_that_is_leaving_the_next_cell)
{
    ew_feel feel = plain_stepper();
    test_world field = open_field(2);
    ew_handle ahead = add_actor(field.world, actor_at(cell(1, 0), &feel, 6.0f));
    ew_handle thrown = add_actor(field.world, actor_at(cell(0, 0), &feel, 6.0f));
    assert_ok(ew_world_set_input(field.world, ahead, ew_input_from_dir(EW_DIR_E), NULL));
    run_ticks(field.world, 2);
    assert_ok(ew_world_push(field.world, thrown, (ew_vec2){600.0f, 0.0f}, NULL));
    for (int tick = 0; tick < 30; tick++) {
        ew_world_step(field.world);
        assert_at_least(position_of(field.world, ahead).x - position_of(field.world, thrown).x, LEAST_GAP);
    }
    destroy_test_world(field);
}

TEST(behaviours_keep_their_distances)
{
    for (int ways = 0; ways < 2; ways++) {
        ew_feel feel = stepper_feel(64.0f, ways ? EW_WAYS_8 : EW_WAYS_4, 0.0f, 60.0f);
        town *t = begin_town(NULL, 60.0f);
        ew_handle it = add_to_town(t, cell(0, 0), feel);
        add_with_goal(t, cell(1, 0), feel, (ew_goal_def){.kind = EW_GOAL_FLEE, .threats = &it, .threat_count = 1});
        add_with_goal(t, cell(0, 1), feel,
                      (ew_goal_def){.kind = EW_GOAL_KEEP_DISTANCE, .target = it, .nearest = 40.0f, .furthest = 56.0f});
        add_with_goal(t, cell(-9, 4), feel, (ew_goal_def){.kind = EW_GOAL_ESCORT, .target = it});
        add_with_goal(t, cell(0, -7), feel, (ew_goal_def){.kind = EW_GOAL_CIRCLE, .target = it, .radius = 112.0f});
        add_with_goal(t, cell(40, 0), feel,
                      (ew_goal_def){.kind = EW_GOAL_WANDER, .point = cell(40, 0), .radius = 40.0f});
        for (int tick = 0; tick < 1200; tick++) {
            step_town(t);
            assert_between(ew_vec2_distance(t->actors[4].body.position, cell(0, 0)), 80.0f, 144.0f);
            assert_at_most(ew_vec2_distance(t->actors[5].body.position, cell(40, 0)), 40.0f);
            assert_int_not_equal(t->actors[5].status, EW_STATUS_BLOCKED);
        }
        assert_at_least(ew_vec2_distance(t->actors[1].body.position, cell(0, 0)), 100.0f);
        assert_between(ew_vec2_distance(t->actors[2].body.position, cell(0, 0)), 40.0f, 56.0f);
        assert_at_most(ew_vec2_distance(t->actors[3].body.position, cell(0, 0)), 24.0f);
        assert_int_equal(t->walking_ticks[4], 1200);
        assert_at_most(t->turns[4], 40);
        assert_at_least(t->walking_ticks[5], 200);
        destroy_test_world(t->place);
    }
}

/* ---- Several ---- */

TEST(the_games_steppers_never_share_a_cell)
{
    ew_random random = test_random(1);
    town *t = begin_town(level_of("....|....|....|"), 60.0f);
    for (int i = 0; i < 7; i++) {
        add_to_town(t, cell(i % 4, i / 4), stepper_feel(40.0f + 30.0f * (float)i, EW_WAYS_8, 0.0f, 60.0f));
    }
    for (int tick = 0; tick < 1500; tick++) {
        ew_input input = ew_input_from_dir((ew_dir)ew_random_below(&random, 9));
        assert_ok(ew_world_set_input(t->place.world, nth(ew_random_below(&random, 7)), input, NULL));
        step_town(t);
    }
    assert_at_least(t->walking_ticks[0], 300);
    destroy_test_world(t->place);
}

TEST(a_file_walks_in_step_round_a_corner)
{
    town *t = begin_town(level_of(".....|####.|####.|####.|####.|"), 60.0f);
    for (int i = 0; i < 3; i++) {
        send(t, cell(i, 0), cell(4, 2 + i));
    }
    assert_at_most(run_until_arrived(t, 5.0f), 1.55f);
    destroy_test_world(t->place);
}

TEST(one_waits_at_the_mouth_of_a_corridor_that_is_in_use)
{
    town *t = begin_town(level_of("...######...|............|...######...|"), 60.0f);
    send(t, cell(3, 1), cell(11, 2));
    send(t, cell(11, 1), cell(0, 1));
    for (int tick = 0; tick < 75; tick++) {
        step_town(t);
        assert_at_least(t->actors[1].body.position.x, cell(9, 0).x);
    }
    assert_at_most(run_until_arrived(t, 10.0f), 4.0f);
    destroy_test_world(t->place);
}

TEST(a_dead_end_is_filled_in_the_right_order_from_the_wrong_one)
{
    for (int slow = 0; slow < 4; slow++) {
        town *t = begin_town(level_of("...####|.......|...####|"), 60.0f);
        for (int i = 0; i < 4; i++) {
            add_with_goal(t, cell(3 + i, 1), stepper_feel(i == slow ? 30.0f : 120.0f, EW_WAYS_4, 0.1f, 60.0f),
                          go_to(cell(6 - i, 1)));
        }
        assert_at_most(run_until_arrived(t, 60.0f), 60.0f);
        for (int i = 0; i < 4; i++) {
            assert_on_cell(t, i, cell(6 - i, 1), EW_STATUS_ARRIVED);
        }
        destroy_test_world(t->place);
    }
}

TEST(one_at_rest_steps_into_an_alcove_and_goes_back)
{
    town *t = begin_town(level_of("####.##|.......|"), 60.0f);
    send(t, cell(3, 1), cell(3, 1));
    send(t, cell(0, 1), cell(6, 1));
    assert_at_most(run_until_arrived(t, 10.0f), 2.0f);
    assert_on_cell(t, 0, cell(3, 1), EW_STATUS_ARRIVED);
    assert_int_equal(t->walking_ticks[0], 60);
    destroy_test_world(t->place);
}

TEST(one_at_rest_in_the_open_is_walked_round)
{
    town *t = begin_town(NULL, 60.0f);
    send(t, cell(3, 0), cell(3, 0));
    send(t, cell(0, 0), cell(6, 0));
    assert_at_most(run_until_arrived(t, 10.0f), 2.05f);
    assert_int_equal(t->walking_ticks[0], 0);
    destroy_test_world(t->place);
}

TEST(two_in_a_closed_corridor_stand_and_say_that_they_are_blocked)
{
    town *t = begin_town(level_of("......|"), 60.0f);
    send(t, cell(0, 0), cell(4, 0));
    send(t, cell(5, 0), cell(1, 0));
    run_town(t, 3.0f);
    for (int tick = 0; tick < 120; tick++) {
        step_town(t);
        assert_true(t->actors[0].status == EW_STATUS_BLOCKED && t->actors[1].status == EW_STATUS_BLOCKED);
    }
    assert_at_most(t->walking_ticks[0] + t->walking_ticks[1], 60);
    destroy_test_world(t->place);
}

TEST(a_player_in_a_door_is_walked_round_or_waited_for)
{
    town *t = begin_town(level_of(".......|...#...|...#...|...#...|...#...|.......|"), 60.0f);
    add_to_town(t, cell(3, 0), plain_stepper());
    send(t, cell(0, 0), cell(6, 0));
    assert_at_most(run_until_arrived(t, 10.0f), 5.5f);
    ew_handle second = add_to_town(t, cell(3, 5), plain_stepper());
    assert_ok(ew_world_goto(t->place.world, nth(1), cell(0, 0), NULL));
    run_town(t, 3.0f);
    assert_on_cell(t, 1, cell(4, 0), EW_STATUS_BLOCKED);
    assert_ok(ew_world_set_input(t->place.world, second, ew_input_from_dir(EW_DIR_W), NULL));
    assert_at_most(run_until_arrived(t, 10.0f), 5.0f);
    destroy_test_world(t->place);
}

TEST(one_that_a_player_stops_on_anothers_cell_still_finds_the_far_way)
{
    town *t = begin_town(level_of(".......|..####.|.......|##.####|"), 60.0f);
    add_to_town(t, cell(3, 2), plain_stepper());
    send(t, cell(2, 3), cell(4, 2));
    send(t, cell(2, 2), cell(2, 2));
    assert_at_most(run_until_arrived(t, 20.0f), 10.0f);
    assert_on_cell(t, 1, cell(4, 2), EW_STATUS_ARRIVED);
    destroy_test_world(t->place);
}

TEST(a_player_pushes_a_piloted_stepper_out_of_its_way)
{
    town *t = begin_town(level_of("###.##|......|"), 60.0f);
    ew_handle player = add_to_town(t, cell(0, 1), plain_stepper());
    send(t, cell(2, 1), cell(2, 1));
    assert_ok(ew_world_set_input(t->place.world, player, ew_input_from_dir(EW_DIR_E), NULL));
    run_town(t, 3.0f);
    assert_on_cell(t, 0, cell(5, 1), EW_STATUS_IDLE);
    assert_on_cell(t, 1, cell(2, 1), EW_STATUS_ARRIVED);
    destroy_test_world(t->place);
}

TEST(those_who_share_a_goal_rest_round_it)
{
    town *t = begin_town(NULL, 60.0f);
    for (int i = 0; i < 20; i++) {
        send(t, cell(8 + i % 5, i / 5), cell(0, 0));
    }
    run_town(t, 12.0f);
    int walked = 0;
    for (int i = 0; i < t->count; i++) {
        assert_int_equal(t->actors[i].status, EW_STATUS_ARRIVED);
        assert_at_most(ew_vec2_distance(t->actors[i].body.position, cell(0, 0)), 3.7f * TILE);
        walked += t->walking_ticks[i];
    }
    run_town(t, 2.0f);
    for (int i = 0; i < t->count; i++) {
        walked -= t->walking_ticks[i];
    }
    assert_int_equal(walked, 0);
    destroy_test_world(t->place);
}

TEST(crowds_cross_both_ways_on_one_stair)
{
    const char *floors = ".....###.....|......#......|.....###.....|.....###.....|";
    town *t = begin_town(level_with_stairs(floors, (ew_cell){5, 1}, (ew_cell){7, 1}), 60.0f);
    for (int i = 0; i < 8; i++) {
        send(t, cell(i / 4, i % 4), cell(12 - i / 4, i % 4));
        send(t, cell(12 - i / 4, i % 4), cell(i / 4, i % 4));
    }
    assert_at_most(run_until_arrived(t, 60.0f), 40.0f);
    destroy_test_world(t->place);
}

TEST(a_stepper_and_a_free_body_make_way_for_each_other)
{
    for (int i = 0; i < 4; i++) {
        /* The inner one, in a dead end, rests or wants to come out. */
        ew_feel feels[] = {plain_stepper(), preset_feel(EW_PRESET_SMOOTH)};
        town *t = begin_town(level_of("...#####|........|...#####|"), 60.0f);
        add_with_goal(t, cell(5, 1), feels[i % 2], go_to(i < 2 ? cell(5, 1) : cell(0, 0)));
        add_with_goal(t, cell(3, 1), feels[1 - i % 2], go_to(cell(7, 1)));
        assert_at_most(run_until_arrived(t, 20.0f), 12.0f);
        assert_at_most(ew_vec2_distance(t->actors[1].body.position, cell(7, 1)), 3.0f);
        destroy_test_world(t->place);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_walks_to_the_cell_of_its_goal_with_no_pause_and_one_turn),
        cmocka_unit_test(a_single_body_steps_as_an_actor_does),
        cmocka_unit_test(one_that_is_cut_off_stands_as_near_as_it_can_until_the_wall_goes),
        cmocka_unit_test(it_takes_stairs_even_from_the_cell_where_they_begin),
        cmocka_unit_test(a_patrol_turns_at_its_waypoints_with_no_pause),
        cmocka_unit_test(chasers_surround_their_target_and_the_rest_are_blocked),
        cmocka_unit_test(a_chaser_with_no_radius_goes_on_to_its_targets_cell),
        cmocka_unit_test(one_that_is_thrown_does_not_run_through_one_that_is_leaving_the_next_cell),
        cmocka_unit_test(behaviours_keep_their_distances),
        cmocka_unit_test(the_games_steppers_never_share_a_cell),
        cmocka_unit_test(a_file_walks_in_step_round_a_corner),
        cmocka_unit_test(one_waits_at_the_mouth_of_a_corridor_that_is_in_use),
        cmocka_unit_test(a_dead_end_is_filled_in_the_right_order_from_the_wrong_one),
        cmocka_unit_test(one_at_rest_steps_into_an_alcove_and_goes_back),
        cmocka_unit_test(one_at_rest_in_the_open_is_walked_round),
        cmocka_unit_test(two_in_a_closed_corridor_stand_and_say_that_they_are_blocked),
        cmocka_unit_test(a_player_in_a_door_is_walked_round_or_waited_for),
        cmocka_unit_test(one_that_a_player_stops_on_anothers_cell_still_finds_the_far_way),
        cmocka_unit_test(a_player_pushes_a_piloted_stepper_out_of_its_way),
        cmocka_unit_test(those_who_share_a_goal_rest_round_it),
        cmocka_unit_test(crowds_cross_both_ways_on_one_stair),
        cmocka_unit_test(a_stepper_and_a_free_body_make_way_for_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
