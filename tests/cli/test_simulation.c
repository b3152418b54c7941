/* Scripts, changes and seeds act when and as the scene says. */
#include "cli/harness.h"
#include "sim/simulation.h"

typedef struct running {
    scene scene;
    simulation sim;
} running;

static void start(running *r, const char *json)
{
    ew_error error;
    r->scene = good_scene(json);
    if (!simulation_start(&r->sim, &r->scene, (ew_task_hook){0}, false, &error)) {
        fail_msg("%s", error.message);
    }
}

static ew_body body_at_tick(running *r, int tick, int actor)
{
    while (r->sim.tick < tick) {
        simulation_step(&r->sim);
    }
    return simulation_actor(&r->sim, actor).body;
}

static void stop(running *r)
{
    simulation_free(&r->sim);
    scene_free(&r->scene);
}

TEST(an_entry_acts_in_the_step_of_its_tick)
{
    running r;
    start(&r, "{'ticks': 9, 'actors': [{'at': [0, 0], 'feel': {'speed': 60}, 'keys': [[2, 'right'], [4, '']]},"
              "{'at': [0, 0], 'feel': {'speed': 60}, 'stick': [[2, 0, 1], [4, 0.1, 0]]}]}");
    const float expected[] = {0, 0, 0, 1, 2, 2, 2};
    for (int tick = 0; tick < COUNT_OF(expected); tick++) {
        assert_vec2_near(body_at_tick(&r, tick, 0).position, expected[tick], 0, 1e-6);
        assert_vec2_near(body_at_tick(&r, tick, 1).position, 0, expected[tick], 1e-6);
    }
    stop(&r);
}

TEST(entries_act_in_order_of_tick_and_the_last_of_a_tick_wins)
{
    running r;
    start(&r, "{'ticks': 9, 'actors': ["
              "{'at': [0, 0], 'feel': {'speed': 60}, 'keys': [[4, ''], [1, 'up'], [1, 'right']]},"
              "{'at': [0, 0], 'feel': {'speed': 60}, 'stick': [[4, 0, 0], [1, 1, 0], [1, 0, 2]]}]}");
    assert_vec2_near(body_at_tick(&r, 9, 0).position, 3, 0, 1e-6);
    assert_vec2_near(body_at_tick(&r, 9, 1).position, 0, 3, 1e-6);
    stop(&r);
}

TEST(held_keys_outrank_the_stick)
{
    running r;
    start(&r, "{'ticks': 9, 'actors': [{'at': [0, 0], 'feel': {'speed': 60},"
              "'keys': [[2, 'down'], [5, '']], 'stick': [[0, 1, 0]]}]}");
    assert_vec2_near(body_at_tick(&r, 9, 0).position, 6, 3, 1e-6);
    stop(&r);
}

TEST(a_scripted_pilot_moves_as_the_single_body_calls_do)
{
    running r;
    start(&r, "{'ticks': 200, 'actors': [{'at': [0, 0], 'goto': [90, 40], 'pushes': [[20, 0, 300], [20, -50, 0]]}]}");
    ew_body body = ew_body_at((ew_vec2){0, 0});
    ew_pilot pilot;
    assert_ok(ew_pilot_init(&pilot, NULL, NULL));
    const ew_feel *feel = r.scene.actors[0].def.feel;
    for (int tick = 0; tick < 200; tick++) {
        if (tick == 20) {
            ew_body_push(&body, (ew_vec2){-50, 300});
        }
        ew_body_step(&body, feel, ew_pilot_goto(&pilot, &body, feel, (ew_vec2){90, 40}, NULL), NULL);
        assert_vec2_near(body_at_tick(&r, tick + 1, 0).position, body.position.x, body.position.y, 0);
    }
    stop(&r);
}

TEST(doors_open_at_their_ticks)
{
    running r;
    start(&r, "{'ticks': 99, 'map': {'rows': ['.#....']}, 'shapes': [{'points': [[48, 0], [48, 16]]}],"
              "'changes': [{'tick': 10, 'cell': [1, 0], 'wall': false}, {'tick': 60, 'shape': 0, 'wall': false}],"
              "'actors': [{'at': [8, 8], 'feel': {'speed': 60}, 'keys': [[0, 'right']]}]}");
    assert_near(body_at_tick(&r, 10, 0).position.x, 10, 0.02);
    assert_near(body_at_tick(&r, 11, 0).position.x, 11, 0.02);
    assert_near(body_at_tick(&r, 60, 0).position.x, 42, 0.02);
    assert_near(body_at_tick(&r, 61, 0).position.x, 43, 0.02);
    stop(&r);
}

#define TWO_WANDERERS                                                                                                  \
    "'ticks': 600, 'actors': [{'at': [0, 0], 'wander': {'radius': 90}}, {'at': [0, 0], 'wander': {'radius': 90}}]}"

static ew_vec2 end_of(const char *json, int actor)
{
    running r;
    start(&r, json);
    ew_vec2 end = body_at_tick(&r, r.scene.ticks, actor).position;
    stop(&r);
    return end;
}

TEST(chance_differs_by_seed_and_by_actor)
{
    ew_vec2 first = end_of("{" TWO_WANDERERS, 0);
    assert_near(ew_vec2_distance(first, end_of("{'seed': 1, " TWO_WANDERERS, 0)), 0, 0);
    assert_at_least(ew_vec2_distance(first, end_of("{'seed': 2, " TWO_WANDERERS, 0)), 0.01);
    assert_at_least(ew_vec2_distance(first, end_of("{" TWO_WANDERERS, 1)), 0.01);
}

#define ROUND_A_WALL                                                                                                   \
    "'map': {'rows': ['....#....', '.##.#.##.', '....#....', '.........']},"                                           \
    "'actors': [{'at': [8, 8], 'feel': 'instant', 'goto': [136, 8], 'routing': 'fewest_turns'}]}"

TEST(a_search_budget_delays_a_route_and_still_finds_it)
{
    assert_vec2_near(end_of("{'ticks': 110, " ROUND_A_WALL, 0), 136, 8, 2);
    assert_at_least(ew_vec2_distance(end_of("{'ticks': 110, 'search_budget': 1, " ROUND_A_WALL, 0), (ew_vec2){136, 8}),
                    2);
    assert_vec2_near(end_of("{'ticks': 2000, 'search_budget': 1, " ROUND_A_WALL, 0), 136, 8, 2);
}

TEST(orders_change_the_behaviour_in_the_step_of_their_tick)
{
    running r;
    start(&r, "{'ticks': 999, 'actors': [{'at': [0, 0], 'feel': {'speed': 60}, 'keys': [[0, 'right']], 'orders': ["
              "[320, {}], [100, {'goto': [100, 200]}], [330, {'wander': {'radius': 20}}]]}]}");
    assert_vec2_near(body_at_tick(&r, 100, 0).position, 100, 0, 1e-4);
    assert_vec2_near(body_at_tick(&r, 101, 0).position, 100, 1, 1e-4);
    assert_vec2_near(body_at_tick(&r, 321, 0).position, 100, 200, 2);
    assert_int_equal(simulation_actor(&r.sim, 0).status, EW_STATUS_IDLE);
    assert_vec2_near(body_at_tick(&r, 999, 0).position, 100, 200, 23);
    assert_int_equal(simulation_actor(&r.sim, 0).goal, EW_GOAL_WANDER);
    stop(&r);
}

TEST(dashes_and_speed_scales_act_in_the_step_of_their_tick)
{
    running r;
    start(&r, "{'ticks': 99, 'actors': [{'at': [0, 0], 'feel': {'speed': 60}, 'keys': [[0, 'right']],"
              "'speed_scales': [[10, 0.5], [30, 0]], 'dashes': [[40, 0, 60, 0.1]]}]}");
    assert_vec2_near(body_at_tick(&r, 12, 0).position, 11, 0, 1e-4);
    assert_vec2_near(body_at_tick(&r, 40, 0).position, 20, 0, 1e-4);
    assert_vec2_near(body_at_tick(&r, 41, 0).position, 20, 10, 1e-4);
    assert_vec2_near(body_at_tick(&r, 99, 0).position, 20, 60, 1e-4);
    stop(&r);
}

TEST(a_link_that_is_switched_on_opens_another_floor_in_any_units)
{
    running r;
    start(&r, "{'ticks': 200, 'pixel_size': 0.0625, 'map': {'rows': ['...#...']},"
              "'links': [{'from': [2, 0], 'to': [4, 0], 'takes': false}],"
              "'changes': [{'tick': 100, 'link': 0, 'takes': [3]}],"
              "'actors': [{'at': [0.5, 0.5], 'feel': 'instant', 'goto': [6.5, 0.5]}]}");
    assert_at_most(body_at_tick(&r, 100, 0).position.x, 3);
    assert_int_equal(simulation_actor(&r.sim, 0).status, EW_STATUS_NO_PATH);
    assert_vec2_near(body_at_tick(&r, 200, 0).position, 6.5f, 0.5f, 0.125);
    assert_vec2_near(body_at_tick(&r, 200, 0).size, 0.75f, 0.75f, 0);
    stop(&r);
}

TEST(a_group_order_takes_an_actor_from_its_keys)
{
    running r;
    start(&r, "{'ticks': 400, 'actors': [{'at': [0, 0], 'feel': {'speed': 60}, 'keys': [[0, 'right'], [90, 'up']]},"
              "{'at': [20, 40]}], 'group_orders': [{'tick': 20, 'actors': [0, 1], 'goto': [200, 20]}]}");
    assert_vec2_near(body_at_tick(&r, 400, 0).position, 200, 0, 2);
    assert_vec2_near(body_at_tick(&r, 400, 1).position, 200, 40, 2);
    stop(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entry_acts_in_the_step_of_its_tick),
        cmocka_unit_test(entries_act_in_order_of_tick_and_the_last_of_a_tick_wins),
        cmocka_unit_test(held_keys_outrank_the_stick),
        cmocka_unit_test(a_scripted_pilot_moves_as_the_single_body_calls_do),
        cmocka_unit_test(doors_open_at_their_ticks),
        cmocka_unit_test(chance_differs_by_seed_and_by_actor),
        cmocka_unit_test(a_search_budget_delays_a_route_and_still_finds_it),
        cmocka_unit_test(orders_change_the_behaviour_in_the_step_of_their_tick),
        cmocka_unit_test(dashes_and_speed_scales_act_in_the_step_of_their_tick),
        cmocka_unit_test(a_link_that_is_switched_on_opens_another_floor_in_any_units),
        cmocka_unit_test(a_group_order_takes_an_actor_from_its_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
