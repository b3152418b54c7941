/* Speed scales, dashes and links among solid actors, and a world's units. */
#include "world/busy_scene.h"
#include "world/store.h"

static const ew_vec2 STAIRS = {56.0f, 24.0f}, LANDING = {136.0f, 24.0f};

static test_world two_floors(float time)
{
    const ew_link stairs = {{3, 1}, {8, 1}, time, true, EW_MASK_ALL};
    ew_world_def def = def_for_actors(16);
    def.events = EW_EVENT_BIT(EW_EVENT_LINK);
    return create_test_world(def, with_links(level_of("......#.......|......#.......|......#.......|"), &stairs, 1));
}

static ew_handle add_runner(ew_world *world, ew_vec2 at, const ew_feel *feel, ew_dir dir)
{
    ew_handle runner = add_actor(world, actor_at(at, feel, 6.0f));
    assert_ok(ew_world_set_input(world, runner, ew_input_from_dir(dir), NULL));
    return runner;
}

static bool is_riding(const ew_world *world, ew_handle actor)
{
    ew_body body = get_actor(world, actor).body;
    return ew_body_action(&body) == EW_ACTION_LINK;
}

TEST(a_scale_keeps_the_goal_takes_no_feel_and_stays_in_the_kernels)
{
    enum { COUNT = 40 };
    ew_world_def def = def_for_actors(COUNT);
    def.max_feels = 1;
    test_world s = create_test_world(def, NULL);
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    for (int i = 0; i < COUNT; i++) {
        add_actor(s.world, actor_at((ew_vec2){0.0f, 40.0f * (float)i}, &feel, 6.0f));
        assert_ok(ew_world_goto(s.world, nth(i), (ew_vec2){600.0f, 40.0f * (float)i}, NULL));
        assert_ok(ew_world_set_speed_scale(s.world, nth(i), 0.05f * (float)i, NULL));
    }
    run_ticks(s.world, 100);
    for (int i = 0; i < COUNT; i++) {
        assert_vec2_near(get_actor(s.world, nth(i)).body.velocity, 6.0f * (float)i, 0.0f, 0.1);
        assert_false(lane_flag(s.world->lanes.irregular, (uint32_t)i));
        assert_ok(ew_world_set_speed_scale(s.world, nth(i), 1.0f, NULL));
    }
    run_ticks(s.world, 400);
    for (int i = 0; i < COUNT; i++) {
        assert_vec2_near(position_of(s.world, nth(i)), 600.0f, 40.0f * (float)i, 2.01);
    }
    destroy_test_world(s);
}

TEST(a_rider_waits_for_room_and_is_not_shoved_meanwhile)
{
    test_world s = two_floors(0.1f);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_handle blocker = add_actor(s.world, actor_at(LANDING, &feel, 6.0f));
    ew_handle rider = add_runner(s.world, (ew_vec2){30.0f, 24.0f}, &feel, EW_DIR_E);
    run_ticks(s.world, 15);
    ew_vec2 waiting = position_of(s.world, rider);
    ew_actor_def bully = actor_at((ew_vec2){8.0f, 24.0f}, &feel, 6.0f);
    bully.weight = 1.0e4f;
    assert_ok(ew_world_set_input(s.world, add_actor(s.world, bully), ew_input_from_dir(EW_DIR_E), NULL));
    run_ticks(s.world, 60);
    assert_true(is_riding(s.world, rider));
    assert_vec2_near(position_of(s.world, rider), waiting.x, waiting.y, 0.0);
    ew_actor_def def;
    assert_ok(ew_world_get_def(s.world, rider, &def, NULL));
    assert_false(def.immovable);

    assert_ok(ew_world_remove(s.world, blocker, NULL));
    ew_world_step(s.world);
    assert_vec2_near(position_of(s.world, rider), LANDING.x, LANDING.y, 0.0);
    assert_int_equal(count_events(s.world, EW_EVENT_LINK), 1);
    destroy_test_world(s);
}

TEST(two_that_stand_on_each_others_exits_change_places)
{
    test_world s = two_floors(0.3f);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_handle up = add_runner(s.world, (ew_vec2){STAIRS.x - TILE, 24.0f}, &feel, EW_DIR_E);
    ew_handle down = add_runner(s.world, (ew_vec2){LANDING.x + 2 * TILE, 24.0f}, &feel, EW_DIR_W);
    for (int tick = 0; tick < 60 && count_events(s.world, EW_EVENT_LINK) == 0; tick++) {
        ew_world_step(s.world);
    }
    assert_vec2_near(position_of(s.world, up), LANDING.x, LANDING.y, 0.0);
    assert_vec2_near(position_of(s.world, down), STAIRS.x, STAIRS.y, 0.0);
    destroy_test_world(s);
}

TEST(crowds_that_queue_at_both_ends_of_a_link_all_get_through)
{
    enum { COUNT = 12 };
    const ew_link stairs = {{3, 2}, {10, 2}, 0.5f, true, EW_MASK_ALL};
    for (int kind = 0; kind < 4; kind++) {
        const char *rows =
            ".......#.......|.......#.......|.......#.......|.......#.......|.......#.......|.......#.......|";
        test_world s = create_test_world(def_for_actors(COUNT), with_links(level_of(rows), &stairs, 1));
        ew_feel_def def = ew_feel_def_preset((ew_preset)(kind % 3));
        def.grid = kind == 3;
        ew_feel feel = feel_from(def);
        for (int i = 0; i < COUNT; i++) {
            int column = i / 2;
            add_actor(s.world, actor_at(ew_level_cell_centre(s.level, (ew_cell){column + i % 2 * 8, 0}), &feel, 6.0f));
            assert_ok(ew_world_goto(s.world, nth(i),
                                    ew_level_cell_centre(s.level, (ew_cell){column + 8 - i % 2 * 8, 5}), NULL));
        }
        run_ticks(s.world, 2000);
        for (int i = 0; i < COUNT; i++) {
            assert_int_equal(position_of(s.world, nth(i)).x > 7 * TILE, i % 2 == 0);
        }
        destroy_test_world(s);
    }
}

TEST(a_crate_that_is_pushed_onto_a_link_takes_it)
{
    test_world s = two_floors(0.0f);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_actor_def def = actor_at((ew_vec2){30.0f, 24.0f}, &feel, 6.0f);
    def.weight = 1.0f;
    def.shape = EW_ACTOR_BOX;
    ew_handle crate = add_actor(s.world, def);
    add_runner(s.world, (ew_vec2){8.0f, 24.0f}, &feel, EW_DIR_E);
    run_ticks(s.world, 60);
    assert_vec2_near(position_of(s.world, crate), LANDING.x, LANDING.y, 0.0);
    destroy_test_world(s);
}

TEST(bad_values_name_their_field_and_change_nothing)
{
    test_world s = open_field(2);
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    ew_actor_def def = actor_at((ew_vec2){0.0f, 0.0f}, &feel, 6.0f);
    ew_handle actor = add_actor(s.world, def);
    uint64_t hash = ew_world_hash(s.world);
    ew_error error;
    assert_int_equal(ew_world_set_speed_scale(s.world, actor, NAN, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "scale");
    assert_int_equal(ew_world_dash(s.world, actor, (ew_vec2){1.0f, 0.0f}, 0.0f, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "seconds");
    assert_int_equal(ew_world_dash(s.world, nth(1), (ew_vec2){1.0f, 0.0f}, 1.0f, NULL), EW_ERROR_STALE);
    assert_int_equal(ew_world_set_speed_scale(s.world, nth(1), 1.0f, NULL), EW_ERROR_STALE);
    def.shape = (ew_actor_shape)2;
    assert_int_equal(ew_world_set_def(s.world, actor, &def, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "shape");
    def.body.internal.action = UINT8_MAX;
    assert_int_equal(ew_world_set_body(s.world, actor, &def.body, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "body.internal");
    assert_int_equal(ew_world_hash(s.world), hash);
    destroy_test_world(s);
}

TEST(a_feel_a_level_or_a_snapshot_in_other_units_is_refused)
{
    ew_world_def def = def_for_actors(1);
    def.pixel_size = 1.0f / TILE;
    test_world tiles = create_test_world(def, NULL);
    test_world pixels = create_test_world(def_for_actors(1), level_of("..|"));
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    ew_actor_def actor = actor_at((ew_vec2){0.0f, 0.0f}, &feel, 0.0f);
    ew_error errors[3];
    uint8_t bytes[1024];
    assert_int_equal(ew_world_add(tiles.world, &actor, NULL, &errors[0]), EW_ERROR_INVALID);
    assert_int_equal(ew_world_set_level(tiles.world, pixels.level, NULL, &errors[1]), EW_ERROR_INVALID);
    assert_ok(ew_world_save(tiles.world, bytes, sizeof bytes, NULL, NULL));
    assert_int_equal(ew_world_restore(pixels.world, bytes, sizeof bytes, &errors[2]), EW_ERROR_FORMAT);
    for (int i = 0; i < COUNT_OF(errors); i++) {
        assert_contains(errors[i].message, "pixel_size");
    }

    ew_feel_def small = ew_feel_def_default();
    small.pixel_size = def.pixel_size;
    small.speed = 7.5f;
    feel = feel_from(small);
    ew_actor_def_set_size(&actor, 0.75f);
    add_actor(tiles.world, actor);
    uint64_t hash = ew_world_hash(tiles.world);
    copy_world(tiles.world, tiles.world);
    assert_int_equal(ew_world_hash(tiles.world), hash);
    assert_near(get_actor(tiles.world, nth(0)).radius, 0.375, 0.0);
    assert_vec2_near(get_actor(tiles.world, nth(0)).body.size, 0.75f, 0.75f, 0.0);
    destroy_test_world(tiles);
    destroy_test_world(pixels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scale_keeps_the_goal_takes_no_feel_and_stays_in_the_kernels),
        cmocka_unit_test(a_rider_waits_for_room_and_is_not_shoved_meanwhile),
        cmocka_unit_test(two_that_stand_on_each_others_exits_change_places),
        cmocka_unit_test(crowds_that_queue_at_both_ends_of_a_link_all_get_through),
        cmocka_unit_test(a_crate_that_is_pushed_onto_a_link_takes_it),
        cmocka_unit_test(bad_values_name_their_field_and_change_nothing),
        cmocka_unit_test(a_feel_a_level_or_a_snapshot_in_other_units_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
