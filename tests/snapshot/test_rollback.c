#include "snapshot/snapshot_scene.h"

#include "world/snapshot.h"

#include <stdlib.h>

static void assert_same_snapshot(const test_world *s, const snapshot *expected)
{
    snapshot saved;
    take_snapshot(s, &saved);
    assert_int_equal(saved.size, expected->size);
    assert_memory_equal(saved.bytes, expected->bytes, saved.size);
}

TEST(rolling_back_and_running_again_gives_the_same_bits)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        test_world steady = begin_scene(seed);
        test_world rolling = begin_scene(seed);
        for (int round = 0; round < 80; round++) {
            snapshot saved;
            take_snapshot(&rolling, &saved);
            run_scene(&rolling, seed + 100, 1 + round % 12);
            assert_ok(ew_world_restore(rolling.world, saved.bytes, saved.size, NULL));
            assert_same_snapshot(&rolling, &saved);
            run_scene(&rolling, seed, 7);
            run_scene(&steady, seed, 7);
            assert_int_equal(ew_world_hash(rolling.world), ew_world_hash(steady.world));
        }
        destroy_test_world(steady);
        destroy_test_world(rolling);
    }
}

TEST(a_new_world_carries_on_from_a_snapshot_with_its_doors_and_searches)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        test_world first = begin_scene(seed);
        test_world second = empty_scene();
        snapshot saved;
        toggle_mixed_door(first.level);
        run_scene(&first, seed, 3 * (int)seed);
        take_snapshot(&first, &saved);
        assert_int_equal(saved.size, ew_world_snapshot_size(first.world));
        assert_ok(ew_world_restore(second.world, saved.bytes, sizeof saved.bytes, NULL));
        assert_int_equal(ew_level_tile(second.level, mixed_door).mask, ew_level_tile(first.level, mixed_door).mask);
        run_scene(&first, seed, 120);
        run_scene(&second, seed, 120);
        take_snapshot(&first, &saved);
        assert_same_snapshot(&second, &saved);
        destroy_test_world(first);
        destroy_test_world(second);
    }
}

TEST(handles_mean_after_a_restore_what_they_meant_at_the_save)
{
    test_world s = begin_scene(1);
    ew_random random = test_random(1);
    snapshot saved;
    assert_ok(ew_world_remove(s.world, nth(3), NULL));
    take_snapshot(&s, &saved);
    ew_handle later = add_scene_actor(&s, &random);
    assert_ok(ew_world_remove(s.world, nth(5), NULL));
    assert_ok(ew_world_restore(s.world, saved.bytes, saved.size, NULL));
    assert_true(ew_world_has(s.world, nth(5)));
    assert_false(ew_world_has(s.world, nth(3)) || ew_world_has(s.world, later));
    ew_handle again = add_scene_actor(&s, &random);
    assert_memory_equal(&again, &later, sizeof later);
    destroy_test_world(s);
}

static void assert_refused(const test_world *s, const uint8_t *bytes, size_t size, ew_result expected,
                           const char *cause)
{
    snapshot before;
    take_snapshot(s, &before);
    ew_error error;
    assert_int_equal(ew_world_restore(s->world, bytes, size, &error), expected);
    assert_contains(error.message, cause);
    assert_same_snapshot(s, &before);
}

TEST(a_cut_damaged_or_newer_snapshot_is_refused_and_changes_nothing)
{
    test_world s = begin_scene(1);
    snapshot saved;
    run_scene(&s, 1, 20);
    take_snapshot(&s, &saved);
    toggle_mixed_door(s.level);
    run_scene(&s, 1, 20);
    for (size_t place = 0; place < saved.size; place += place < 64 ? 1 : 13) {
        assert_refused(&s, saved.bytes, place, EW_ERROR_FORMAT, place < 8 ? "not a snapshot" : "cut short");
        bool in_format = place >= EW_SNAPSHOT_FORMAT_AT && place < EW_SNAPSHOT_PLANS_AT;
        saved.bytes[place] ^= 4;
        assert_refused(&s, saved.bytes, saved.size, in_format ? EW_ERROR_VERSION : EW_ERROR_FORMAT,
                       in_format ? "newer" : "snapshot");
        saved.bytes[place] ^= 4;
    }
    assert_refused(&s, NULL, 100, EW_ERROR_FORMAT, "not a snapshot");
    destroy_test_world(s);
}

TEST(a_snapshot_that_does_not_fit_the_world_names_what_differs)
{
    test_world s = begin_scene(2);
    const ew_vec2 points[] = {{8.0f, 8.0f}, {40.0f, 8.0f}};
    ew_goal_def patrol = {.kind = EW_GOAL_PATROL, .waypoints = points, .waypoint_count = COUNT_OF(points)};
    assert_ok(ew_world_set_goal(s.world, nth(0), &patrol, NULL));
    snapshot saved;
    take_snapshot(&s, &saved);
    ew_world_def roomy = def_for_actors(SCENE_ACTORS);
    ew_world_def defs[] = {def_for_actors(SCENE_ACTORS - 1), roomy, roomy, roomy};
    defs[1].max_feels = 2;
    defs[2].max_goal_items = 1;
    defs[3].rate = 30.0f;
    const char *const causes[] = {"max_actors", "max_feels", "max_goal_items", "rate"};
    for (int i = 0; i < COUNT_OF(defs); i++) {
        test_world other = create_test_world(defs[i], mixed_level());
        assert_refused(&other, saved.bytes, saved.size, i < 3 ? EW_ERROR_FULL : EW_ERROR_FORMAT, causes[i]);
        destroy_test_world(other);
    }
    const char *rows = "..#.|"
                       "....|";
    test_world others[] = {open_field(SCENE_ACTORS), create_test_world(roomy, level_of(rows))};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_refused(&others[i], saved.bytes, saved.size, EW_ERROR_FORMAT, "level");
        destroy_test_world(others[i]);
    }
    destroy_test_world(s);
}

TEST(a_buffer_that_is_too_small_keeps_what_it_held)
{
    test_world s = begin_scene(3);
    snapshot saved;
    take_snapshot(&s, &saved);
    snapshot buffer = saved;
    run_scene(&s, 3, 5);
    ew_error error;
    assert_int_equal(ew_world_save(s.world, buffer.bytes, ew_world_snapshot_size(s.world) - 1, &buffer.size, &error),
                     EW_ERROR_FULL);
    assert_contains(error.message, "buffer");
    assert_int_equal(buffer.size, saved.size);
    assert_memory_equal(buffer.bytes, saved.bytes, saved.size);
    destroy_test_world(s);
}

static void *count_allocation(void *user, size_t size)
{
    ++*(int *)user;
    return malloc(size);
}

static void release_allocation(void *user, void *memory)
{
    (void)user;
    free(memory);
}

TEST(saving_and_restoring_allocate_nothing)
{
    int allocations = 0;
    ew_world_def def = def_for_actors(SCENE_ACTORS);
    def.allocator = (ew_allocator){count_allocation, release_allocation, &allocations};
    test_world counted = create_test_world(def, mixed_level());
    int at_first = allocations;
    assert_at_least(at_first, 1);
    test_world s = begin_scene(4);
    snapshot saved;
    take_snapshot(&s, &saved);
    assert_ok(ew_world_restore(counted.world, saved.bytes, saved.size, NULL));
    assert_same_snapshot(&counted, &saved);
    assert_int_equal(allocations, at_first);
    destroy_test_world(s);
    destroy_test_world(counted);
}

/* A restore wakes every pilot, so one of these two worlds has none that sleeps. */
static void step_and_compare(test_world steady, test_world restored, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        snapshot saved;
        take_snapshot(&restored, &saved);
        assert_ok(ew_world_restore(restored.world, saved.bytes, saved.size, NULL));
        ew_world_step(steady.world);
        ew_world_step(restored.world);
        assert_int_equal(ew_world_hash(restored.world), ew_world_hash(steady.world));
    }
}

TEST(a_blocked_pilot_whose_goal_is_nudged_does_the_same_asleep_as_awake)
{
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    test_world pair[2];
    for (int i = 0; i < 2; i++) {
        pair[i] = (test_world){.level = level_of("..#..|..#..|..#..|")};
        ew_world_def def = def_for_actors(1);
        def.level = pair[i].level;
        assert_ok(ew_world_create(&pair[i].world, &def, NULL));
        add_actor(pair[i].world, actor_at((ew_vec2){8.0f, 24.0f}, &feel, 0.0f));
    }
    for (int nudge = 0; nudge < 12; nudge++) {
        for (int i = 0; i < 2; i++) {
            assert_ok(ew_world_goto(pair[i].world, nth(0), (ew_vec2){72.0f - 0.5f * (float)nudge, 24.0f}, NULL));
        }
        step_and_compare(pair[0], pair[1], 47);
    }
    assert_int_equal(get_actor(pair[0].world, nth(0)).status, EW_STATUS_BLOCKED);
    destroy_test_world(pair[0]);
    destroy_test_world(pair[1]);
}

TEST(a_stepper_that_has_been_held_up_forgets_it_before_it_sleeps)
{
    ew_feel_def def = ew_feel_def_preset(EW_PRESET_INSTANT);
    def.grid = true;
    ew_feel feel = feel_from(def);
    test_world pair[2];
    for (int i = 0; i < 2; i++) {
        pair[i] = create_test_world(def_for_actors(1), level_of(".....|"));
        add_actor(pair[i].world, actor_at((ew_vec2){8.0f, 8.0f}, &feel, 6.0f));
        assert_ok(ew_world_goto(pair[i].world, nth(0), (ew_vec2){8.0f, 8.0f}, NULL));
        run_ticks(pair[i].world, 3);
        ew_traffic_turn *turn = &state_of(&pair[i].world->pilots[0])->mover.turn;
        turn->age = 30;
        turn->seniority = 5;
        assert_ok(ew_world_goto(pair[i].world, nth(0), (ew_vec2){9.0f, 8.0f}, NULL));
    }
    step_and_compare(pair[0], pair[1], 5);
    assert_int_equal(get_actor(pair[0].world, nth(0)).status, EW_STATUS_ARRIVED);
    destroy_test_world(pair[0]);
    destroy_test_world(pair[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rolling_back_and_running_again_gives_the_same_bits),
        cmocka_unit_test(a_new_world_carries_on_from_a_snapshot_with_its_doors_and_searches),
        cmocka_unit_test(handles_mean_after_a_restore_what_they_meant_at_the_save),
        cmocka_unit_test(a_cut_damaged_or_newer_snapshot_is_refused_and_changes_nothing),
        cmocka_unit_test(a_snapshot_that_does_not_fit_the_world_names_what_differs),
        cmocka_unit_test(a_buffer_that_is_too_small_keeps_what_it_held),
        cmocka_unit_test(saving_and_restoring_allocate_nothing),
        cmocka_unit_test(a_blocked_pilot_whose_goal_is_nudged_does_the_same_asleep_as_awake),
        cmocka_unit_test(a_stepper_that_has_been_held_up_forgets_it_before_it_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
