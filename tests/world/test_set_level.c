/* Another level under a running world. */
#include "world/busy_scene.h"

/* Takes over `level`, which may be null. */
static void swap_level(test_world *place, ew_level *level)
{
    ew_nav *nav = nav_for(level);
    assert_ok(ew_world_set_level(place->world, level, nav, NULL));
    ew_nav_destroy(place->nav);
    ew_level_destroy(place->level);
    place->level = level;
    place->nav = nav;
}

static const char *const gap_above = "............|.....#......|.....#......|.....#......|.....#......|";
static const char *const gap_below = ".....#......|.....#......|.....#......|.....#......|............|";

TEST(a_walker_finds_its_way_through_each_new_level)
{
    const ew_vec2 goal = {168.0f, 40.0f};
    for (int round = 0; round < 12; round++) {
        test_world place = create_test_world(def_for_actors(1), round % 2 ? level_of(gap_above) : NULL);
        ew_feel feel = preset_feel((ew_preset)(round % 3));
        ew_handle walker = add_actor(place.world, actor_at((ew_vec2){8.0f, 40.0f}, &feel, round < 6 ? 0.0f : 6.0f));
        assert_ok(ew_world_goto(place.world, walker, goal, NULL));
        run_ticks(place.world, 15);
        swap_level(&place, level_of(gap_below));
        for (int tick = 0; tick < 900; tick++) {
            ew_world_step(place.world);
            ew_body body = get_actor(place.world, walker).body;
            assert_false(ew_level_overlaps(place.level, body.position, body.size, body.mask));
        }
        assert_vec2_near(position_of(place.world, walker), goal.x, goal.y, 2.0);

        swap_level(&place, NULL);
        assert_ok(ew_world_goto(place.world, walker, (ew_vec2){-100.0f, 40.0f}, NULL));
        run_ticks(place.world, 900);
        assert_vec2_near(position_of(place.world, walker), -100.0f, 40.0f, 2.0);
        destroy_test_world(place);
    }
}

TEST(a_patrol_keeps_its_place_however_often_the_level_is_swapped)
{
    const ew_vec2 waypoints[] = {{8.0f, 40.0f}, {168.0f, 40.0f}, {168.0f, 72.0f}};
    test_world place = create_test_world(def_for_actors(1), level_of(gap_above));
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_handle guard = add_actor(place.world, actor_at(waypoints[0], &feel, 0.0f));
    ew_goal_def patrol = {.kind = EW_GOAL_PATROL, .waypoints = waypoints, .waypoint_count = COUNT_OF(waypoints)};
    assert_ok(ew_world_set_goal(place.world, guard, &patrol, NULL));
    int passed = 0;
    for (int round = 0; round < 600; round++) {
        if (round % 20 == 0) {
            swap_level(&place, level_of(gap_above));
        }
        ew_world_step(place.world);
        passed += ew_vec2_distance(position_of(place.world, guard), waypoints[passed % COUNT_OF(waypoints)]) < 10.0f;
    }
    assert_at_least(passed, 2 * COUNT_OF(waypoints));
    destroy_test_world(place);
}

TEST(the_nav_of_another_level_is_refused_and_changes_nothing)
{
    test_world place = create_test_world(def_for_actors(1), level_of(gap_above));
    uint64_t hash = ew_world_hash(place.world);
    ew_error error;
    assert_int_equal(ew_world_set_level(place.world, NULL, place.nav, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "nav");
    assert_int_equal(ew_world_hash(place.world), hash);
    destroy_test_world(place);
}

/* ---- Restoring on a patched level ---- */

static const ew_cell OPENED = {4, 1}, REBUILT = {4, 0}, CUT_OFF = {9, 2};
static const ew_vec2 FAR_END = {120.0f, 8.0f};
static const ew_rect GATE = {2.0f, 40.0f, 6.0f, 44.0f}, STATUE = {10.0f, 40.0f, 14.0f, 44.0f};
static const ew_link LADDER = {{0, 2}, {7, 2}, 0.0f, false, EW_MASK_ALL};

/* A walker on its way through an opened door, and three who stand. Five things in the level have changed. */
static size_t save_before_patch(uint8_t *bytes)
{
    const ew_shape gate = ew_shape_rect(GATE);
    ew_level *level = with_links(level_with_shapes("....#.....|....#.....|....#.....|", &gate, 1), &LADDER, 1);
    test_world s = create_test_world(def_for_actors(4), level);
    assert_ok(ew_level_set_tile(level, OPENED, (ew_tile){0}, NULL));
    assert_ok(ew_level_set_tile(level, REBUILT, (ew_tile){.mask = MASK_WATER}, NULL));
    assert_ok(ew_level_set_tile(level, CUT_OFF, (ew_tile){.terrain = 1}, NULL));
    assert_ok(ew_level_set_shape_mask(level, 0, 0, NULL));
    assert_ok(ew_level_set_link_mask(level, 0, 0, NULL));
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    const ew_vec2 places[] = {{8.0f, 8.0f}, {40.0f, 40.0f}, {152.0f, 8.0f}, {104.0f, 40.0f}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        add_actor(s.world, actor_at(places[i], &feel, 6.0f));
    }
    assert_ok(ew_world_goto(s.world, nth(0), FAR_END, NULL));
    run_ticks(s.world, 10);
    size_t size = 0;
    int dropped = -1;
    uint64_t hash = ew_world_hash(s.world);
    assert_ok(ew_world_save(s.world, bytes, BUSY_BYTES, &size, NULL));
    assert_ok(ew_world_restore_patched(s.world, bytes, size, &dropped, NULL));
    assert_int_equal(dropped, 0);
    assert_int_equal(ew_world_hash(s.world), hash);
    destroy_test_world(s);
    return size;
}

TEST(a_save_opens_on_a_patched_level_of_another_size)
{
    static uint8_t bytes[BUSY_BYTES];
    size_t size = save_before_patch(bytes);
    const ew_shape shapes[] = {ew_shape_rect(STATUE), ew_shape_rect(GATE)};
    const ew_link links[] = {ew_link_between((ew_cell){0, 3}, (ew_cell){1, 3}), LADDER};
    ew_level *level = with_links(level_with_shapes("....~.#.|....#...|..#.#...|....#...|", shapes, 2), links, 2);
    test_world s = create_test_world(def_for_actors(4), level);
    assert_ok(ew_level_set_tile(level, (ew_cell){3, 1}, (ew_tile){.mask = EW_MASK_WALL}, NULL));
    uint64_t hash = ew_world_hash(s.world);
    assert_int_equal(ew_world_restore(s.world, bytes, size, NULL), EW_ERROR_FORMAT);
    assert_int_equal(ew_world_restore_patched(s.world, bytes, size - 1, NULL, NULL), EW_ERROR_FORMAT);
    assert_int_equal(ew_world_hash(s.world), hash);

    int dropped = 0;
    assert_ok(ew_world_restore_patched(s.world, bytes, size, &dropped, NULL));
    assert_int_equal(dropped, 2);
    assert_int_equal(ew_level_tile(level, OPENED).mask, 0);
    assert_int_equal(ew_level_tile(level, (ew_cell){3, 1}).mask, 0);
    assert_int_equal(ew_level_shape(level, 0)->mask, EW_MASK_WALL);
    assert_int_equal(ew_level_shape(level, 1)->mask, 0);
    assert_int_equal(ew_level_link(level, 0)->mask, EW_MASK_ALL);
    assert_int_equal(ew_level_link(level, 1)->mask, 0);

    ew_handle walled[2];
    assert_int_equal(ew_world_in_walls(s.world, NULL, 0), 2);
    assert_int_equal(ew_world_in_walls(s.world, walled, 2), 2);
    assert_true(ew_handle_equal(walled[0], nth(1)) && ew_handle_equal(walled[1], nth(2)));
    run_ticks(s.world, 200);
    assert_vec2_near(position_of(s.world, nth(0)), FAR_END.x, FAR_END.y, 2.01);
    destroy_test_world(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_finds_its_way_through_each_new_level),
        cmocka_unit_test(a_patrol_keeps_its_place_however_often_the_level_is_swapped),
        cmocka_unit_test(the_nav_of_another_level_is_refused_and_changes_nothing),
        cmocka_unit_test(a_save_opens_on_a_patched_level_of_another_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
