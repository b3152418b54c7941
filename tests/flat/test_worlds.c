#include "flat/records.h"

static void wander(ew_flat_world *world, double actor)
{
    RECORD(goal, GOAL);
    goal[EW_FLAT_GOAL_KIND] = EW_FLAT_GOAL_KIND_WANDER;
    goal[EW_FLAT_GOAL_RADIUS] = 80;
    assert_ok(ew_flat_world_set_goal(world, actor, ALL(goal), NO_LIST, NULL));
}

static void run(ew_flat_world *world, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        ew_flat_world_step(world);
    }
}

TEST(actors_draw_the_seeds_that_a_scene_gives_them)
{
    ew_flat_world *flat = open_world();
    ew_world *core;
    ew_feel feel;
    assert_ok(ew_world_create(&core, NULL, NULL));
    assert_ok(ew_feel_init(&feel, NULL, NULL));
    ew_random seeds = ew_random_seed(1);
    for (int i = 0; i < 5; i++) {
        ew_actor_def def = ew_actor_def_default();
        def.feel = &feel;
        def.pilot.seed = ew_random_next(&seeds);
        ew_handle actor;
        assert_ok(ew_world_add(core, &def, &actor, NULL));
        assert_ok(ew_world_set_goal(core, actor, &(ew_goal_def){.kind = EW_GOAL_WANDER, .radius = 80}, NULL));
        wander(flat, add_at(flat, 0, 0, 0));
    }
    for (int i = 0; i < 200; i++) {
        ew_world_step(core);
    }
    run(flat, 200);
    assert_int_equal(hash_of(flat), ew_world_hash(core));
    ew_world_destroy(core);
    ew_flat_world_destroy(flat);
}

TEST(an_actor_that_is_added_again_after_a_rollback_does_the_same)
{
    for (int saved_at = 0; saved_at < 2; saved_at++) {
        ew_flat_world *world = open_world();
        run(world, saved_at);
        uint8_t snapshot[4096];
        int32_t size;
        assert_ok(ew_flat_world_save(world, ALL(snapshot), &size, NULL));
        uint64_t hashes[2];
        for (int i = 0; i < 2; i++) {
            wander(world, add_at(world, 0, 0, 0));
            wander(world, add_at(world, 0, 0, 0));
            run(world, 200);
            float positions[4];
            ew_flat_world_read(world, positions, NULL, NULL, NULL, NULL, 2);
            assert_memory_not_equal(positions, positions + 2, 2 * sizeof(float));
            hashes[i] = hash_of(world);
            assert_ok(ew_flat_world_restore(world, snapshot, size, NULL));
        }
        assert_int_equal(hashes[0], hashes[1]);
        ew_flat_world_destroy(world);
    }
}

TEST(a_removed_or_made_up_actor_is_stale)
{
    ew_flat_world *world = open_world();
    double removed = add_at(world, 0, 0, 0);
    assert_ok(ew_flat_world_remove(world, removed, NULL));
    double next = add_at(world, 0, 0, 0);
    assert_int_equal(ew_flat_actor_index(next), ew_flat_actor_index(removed));
    const double strangers[] = {removed, 0, next + 0.5, next + 1, -next, 1e300, (double)NAN};
    for (int i = 0; i < COUNT_OF(strangers); i++) {
        char error[EW_FLAT_ERROR_BYTES];
        assert_false(ew_flat_world_has(world, strangers[i]));
        assert_int_equal(ew_flat_world_push(world, strangers[i], 1, 1, error), EW_FLAT_ERROR_STALE);
        assert_contains(error, "has been removed");
    }
    ew_flat_world_destroy(world);
}

TEST(a_bulk_read_puts_each_actor_at_its_index_and_stays_inside_the_arrays)
{
    ew_flat_world *world = open_world();
    double added[4];
    for (int i = 0; i < 4; i++) {
        added[i] = add_at(world, 10 + i, 20, 0);
    }
    assert_ok(ew_flat_world_remove(world, added[1], NULL));
    assert_ok(ew_flat_world_write_pushes(world, &added[2], 1, (float[]){5, 6}, NULL));
    float positions[8] = {-1, -1, -1, -1, -1, -1, -1, -1}, velocities[6];
    uint8_t facings[3], statuses[3];
    double actors[3];
    assert_int_equal(ew_flat_world_read(world, positions, velocities, facings, statuses, actors, 3), 4);
    assert_memory_equal(positions, ((float[]){10, 20, 0, 0, 12, 20, -1, -1}), sizeof positions);
    assert_memory_equal(velocities, ((float[]){0, 0, 0, 0, 5, 6}), sizeof velocities);
    assert_memory_equal(actors, ((double[]){added[0], 0, added[2]}), sizeof actors);
    assert_int_equal(facings[2], EW_FLAT_DIR_S);
    assert_int_equal(statuses[2], EW_FLAT_STATUS_IDLE);
    ew_flat_world_destroy(world);
}

TEST(a_read_with_no_actors_agrees_with_a_full_one_as_gaps_come_and_go)
{
    enum { MOST = 4 };
    ew_flat_world *world = open_world();
    ew_random random = test_random(1);
    uint8_t snapshot[8192];
    int32_t size;
    assert_ok(ew_flat_world_save(world, ALL(snapshot), &size, NULL));
    double actors[MOST] = {0};
    for (int round = 0; round < 300; round++) {
        int choice = ew_random_below(&random, 6);
        if (choice == 0) {
            assert_ok(ew_flat_world_save(world, ALL(snapshot), &size, NULL));
        } else if (choice == 1) {
            assert_ok(ew_flat_world_restore(world, snapshot, size, NULL));
        } else if (choice == 2) {
            ew_flat_world_remove(world, actors[ew_random_below(&random, MOST)], NULL);
        } else if (ew_flat_world_count(world) < MOST) {
            double added = add_at(world, round, 1, 0);
            assert_ok(ew_flat_world_write_pushes(world, &added, 1, (float[]){(float)round, 1}, NULL));
            assert_ok(ew_flat_world_write_gotos(world, &added, round % 2, (float[]){0, 0}, NULL));
        }
        float alone[2 * MOST] = {0}, full[2 * MOST] = {0};
        float velocities[2][2 * MOST] = {{0}};
        uint8_t facings[2][MOST] = {{0}}, statuses[2][MOST] = {{0}};
        int32_t extent = ew_flat_world_read(world, alone, velocities[0], facings[0], statuses[0], NULL, MOST);
        assert_int_equal(ew_flat_world_read(world, full, velocities[1], facings[1], statuses[1], actors, MOST), extent);
        assert_memory_equal(alone, full, sizeof full);
        assert_memory_equal(velocities[0], velocities[1], sizeof velocities[0]);
        assert_memory_equal(facings[0], facings[1], MOST);
        assert_memory_equal(statuses[0], statuses[1], MOST);
    }
    ew_flat_world_destroy(world);
}

TEST(a_bulk_write_changes_every_actor_or_none)
{
    ew_flat_world *world = open_world();
    double actors[] = {add_at(world, 0, 0, 0), add_at(world, 0, 0, 0)};
    uint64_t before = hash_of(world);
    char error[EW_FLAT_ERROR_BYTES];
    assert_int_equal(ew_flat_world_write_gotos(world, ALL(actors), (float[]){1, 2, 3, NAN}, error),
                     EW_FLAT_ERROR_INVALID);
    assert_int_equal(ew_flat_world_write_positions(world, (double[]){actors[0], 0}, 2, (float[]){1, 2, 3, 4}, error),
                     EW_FLAT_ERROR_STALE);
    assert_contains(error, "actors[1]");
    assert_int_equal(hash_of(world), before);

    float positions[4];
    assert_ok(ew_flat_world_write_positions(world, ALL(actors), (float[]){1, 2, 3, 4}, NULL));
    assert_ok(ew_flat_world_write_inputs(world, ALL(actors), (float[]){1, 0, 0, -1}, NULL));
    run(world, 60);
    ew_flat_world_read(world, positions, NULL, NULL, NULL, NULL, 2);
    assert_near(positions[0], 121, 0.01);
    assert_near(positions[3], -116, 0.01);
    ew_flat_world_destroy(world);
}

TEST(only_the_kinds_of_event_that_are_asked_for_are_given)
{
    ew_flat_world *world = open_world();
    double first = add_at(world, 0, 0, 6), second = add_at(world, 10, 0, 6), walker = add_at(world, 99, 0, 0);
    assert_ok(ew_flat_world_write_gotos(world, &walker, 1, (float[]){99, 0}, NULL));
    ew_flat_world_step(world);
    RECORD(event, EVENT);
    assert_int_equal(ew_flat_world_events(world, 1U << EW_FLAT_EVENT_KIND_ARRIVED, NO_LIST), 1);
    assert_int_equal(ew_flat_world_events(world, 1U << EW_FLAT_EVENT_KIND_CONTACT, ALL(event), 1), 1);
    assert_exactly(event[EW_FLAT_EVENT_ACTOR], first);
    assert_exactly(event[EW_FLAT_EVENT_OTHER], second);

    double near[1];
    assert_int_equal(ew_flat_world_within(world, 0, 0, 50, UINT32_MAX, ALL(near)), 2);
    assert_exactly(near[0], first);
    assert_exactly(ew_flat_world_nearest(world, 0, 0, 50, UINT32_MAX, first), second);
    ew_flat_world_destroy(world);
}

TEST(a_patrol_may_be_longer_than_a_list_of_threats)
{
    enum { COUNT = EW_FLAT_MAX_GOAL_TARGETS + 1 };
    ew_flat_world *world = open_world();
    double actor = add_at(world, 0, 0, 0), points[2 * COUNT] = {0};
    assert_ok(ew_flat_world_set_goal(world, actor, &(double){EW_FLAT_GOAL_KIND_PATROL}, 1, points, 2, COUNT, NULL));
    char error[EW_FLAT_ERROR_BYTES];
    assert_int_equal(
        ew_flat_world_set_goal(world, actor, &(double){EW_FLAT_GOAL_KIND_FLEE}, 1, points, 2, COUNT, error),
        EW_FLAT_ERROR_INVALID);
    assert_contains(error, "from 0 to 64");
    ew_flat_world_destroy(world);
}

TEST(a_level_is_cast_at_routed_through_and_changed)
{
    const uint8_t tiles[] = {0, 1, 0, 0, 0, 0};
    const double def[] = {3, 2};
    ew_flat_level *level = NULL;
    char error[EW_FLAT_ERROR_BYTES];
    assert_int_equal(ew_flat_level_create(ALL(def), tiles, 5, NO_LIST, NO_LIST, &level, error), EW_FLAT_ERROR_INVALID);
    assert_contains(error, "tiles has 5 bytes, but 3 columns by 2 rows need 6");
    assert_ok(ew_flat_level_create(ALL(def), ALL(tiles), NO_LIST, NO_LIST, &level, NULL));
    RECORD(hit, HIT);
    assert_ok(ew_flat_level_cast_ray(level, 8, 8, 40, 8, EW_FLAT_MASK_ALL, ALL(hit), NULL));
    assert_exactly(hit[EW_FLAT_HIT_CELL], 1);
    assert_int_equal(ew_flat_level_cast_ray(level, NAN, 8, 40, 8, 1, ALL(hit), NULL), EW_FLAT_ERROR_INVALID);

    ew_flat_nav *nav = NULL;
    assert_ok(ew_flat_nav_create(level, NO_RECORD, &nav, NULL));
    const double trip[] = {8, 8, 40, 8};
    RECORD(route, ROUTE);
    float points[4];
    assert_ok(ew_flat_nav_find(nav, ALL(trip), points, 2, ALL(route), NULL));
    assert_exactly(route[EW_FLAT_ROUTE_LENGTH], 64);
    assert_memory_equal(points, ((float[]){8, 8, 8, 24}), sizeof points);
    assert_ok(ew_flat_level_set_tile(level, 1, 0, NO_RECORD, NULL));
    RECORD(flow, FLOW);
    assert_ok(ew_flat_nav_flow(nav, ALL(trip), ALL(flow), NULL));
    assert_exactly(flow[EW_FLAT_FLOW_DISTANCE], 32);
    ew_flat_level_destroy(level);
    ew_flat_nav_destroy(nav);
}

TEST(a_patrol_reads_back_with_its_pauses)
{
    ew_flat_world *world = open_world();
    double guard = add_at(world, 0, 0, 0);
    RECORD(goal, GOAL);
    goal[EW_FLAT_GOAL_KIND] = EW_FLAT_GOAL_KIND_PATROL;
    enum { POINTS = EW_MAX_GOAL_TARGETS + 6 };
    double items[POINTS][EW_FLAT_SIZE_OF_GOAL_ITEM];
    double read[POINTS][EW_FLAT_SIZE_OF_GOAL_ITEM];
    for (int i = 0; i < POINTS; i++) {
        assert_ok(ew_flat_defaults(EW_FLAT_ID_OF_GOAL_ITEM, ALL(items[i]), NULL));
        items[i][EW_FLAT_GOAL_ITEM_POINT] = 20 * i;
        items[i][EW_FLAT_GOAL_ITEM_WAIT] = i % 9 == 3;
    }
    int32_t count = 0;
    assert_ok(ew_flat_world_set_goal(world, guard, ALL(goal), ALL(items[0]), POINTS, NULL));
    assert_ok(ew_flat_world_get_goal(world, guard, ALL(goal), ALL(read[0]), POINTS, &count, NULL));
    assert_int_equal(count, POINTS);
    assert_memory_equal(items, read, sizeof items);
    ew_flat_world_destroy(world);
}

TEST(a_cast_and_a_query_find_an_actor_where_its_dash_ended)
{
    ew_flat_world *world = open_world();
    double rogue = add_at(world, 0, 0, 5);
    assert_ok(ew_flat_world_dash(world, rogue, 60, 0, 0.1f, NULL));
    run(world, 6);
    RECORD(cast, CAST_DEF);
    RECORD(hit, CAST_HIT);
    cast[EW_FLAT_CAST_DEF_TO] = 100;
    assert_ok(ew_flat_world_cast(world, ALL(cast), ALL(hit), NULL));
    assert_exactly(hit[EW_FLAT_CAST_HIT_ACTOR], rogue);
    assert_near(hit[EW_FLAT_CAST_HIT_POINT], 55, 0.01);

    RECORD(query, QUERY_DEF);
    query[EW_FLAT_QUERY_DEF_RADIUS] = 56;
    query[EW_FLAT_QUERY_DEF_TOUCHING] = 1;
    double found[2] = {0};
    int32_t count = 0;
    assert_ok(ew_flat_world_query(world, ALL(query), ALL(found), &count, NULL));
    assert_int_equal(count, 1);
    assert_exactly(found[0], rogue);
    ew_flat_world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actors_draw_the_seeds_that_a_scene_gives_them),
        cmocka_unit_test(an_actor_that_is_added_again_after_a_rollback_does_the_same),
        cmocka_unit_test(a_removed_or_made_up_actor_is_stale),
        cmocka_unit_test(a_bulk_read_puts_each_actor_at_its_index_and_stays_inside_the_arrays),
        cmocka_unit_test(a_read_with_no_actors_agrees_with_a_full_one_as_gaps_come_and_go),
        cmocka_unit_test(a_bulk_write_changes_every_actor_or_none),
        cmocka_unit_test(only_the_kinds_of_event_that_are_asked_for_are_given),
        cmocka_unit_test(a_patrol_may_be_longer_than_a_list_of_threats),
        cmocka_unit_test(a_level_is_cast_at_routed_through_and_changed),
        cmocka_unit_test(a_patrol_reads_back_with_its_pauses),
        cmocka_unit_test(a_cast_and_a_query_find_an_actor_where_its_dash_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
