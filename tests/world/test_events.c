/* The events that a world gives when asked. */
#include "world/busy_scene.h"

enum { MOST_EVENTS = 256 };

#define TOUCHES (EW_EVENT_BIT(EW_EVENT_TOUCH_BEGAN) | EW_EVENT_BIT(EW_EVENT_TOUCH_ENDED))

typedef struct event_log {
    ew_event events[MOST_EVENTS];
    int count;
} event_log;

static test_world listening_world(uint32_t events, ew_level *level)
{
    ew_world_def def = def_for_actors(8);
    def.events = events;
    return create_test_world(def, level);
}

/* The events of those kinds in so many steps. */
static event_log listen(ew_world *world, uint32_t kinds, int ticks)
{
    event_log log = {0};
    for (int tick = 0; tick < ticks; tick++) {
        ew_world_step(world);
        log.count += ew_world_read_events(world, kinds, log.events + log.count, MOST_EVENTS - log.count);
        assert_at_most(log.count, MOST_EVENTS);
    }
    return log;
}

static void assert_numbers(event_log log, const int *numbers, int count)
{
    assert_int_equal(log.count, count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(log.events[i].number, numbers[i]);
    }
}

static ew_handle add_runner(ew_world *world, ew_vec2 at, const ew_feel *feel, float radius, ew_dir dir)
{
    ew_handle runner = add_actor(world, actor_at(at, feel, radius));
    assert_ok(ew_world_set_input(world, runner, ew_input_from_dir(dir), NULL));
    return runner;
}

TEST(two_that_lean_or_rest_on_each_other_touch_once)
{
    for (int trial = 0; trial < 2 * MIXED_FEELS; trial++) {
        test_world s = listening_world(TOUCHES, level_of("............|"));
        ew_feel feel = mixed_feel(trial / 2, 60.0f);
        ew_feel plain = preset_feel(EW_PRESET_SMOOTH);
        ew_handle pusher = add_runner(s.world, (ew_vec2){8.0f, 8.0f}, &feel, 6.0f, EW_DIR_E);
        ew_actor_def crate = actor_at((ew_vec2){40.0f, 8.0f}, &plain, 6.0f);
        crate.shape = EW_ACTOR_BOX;
        crate.weight = trial % 2 ? 1.0f : EW_AUTO;
        add_actor(s.world, crate);
        event_log log = listen(s.world, TOUCHES, 400);
        assert_int_equal(log.count, 1);
        assert_int_equal(log.events[0].kind, EW_EVENT_TOUCH_BEGAN);
        assert_vec2_near(log.events[0].normal, -1.0f, 0.0f, 0.0);

        assert_ok(ew_world_set_input(s.world, pusher, (ew_input){0}, NULL));
        assert_int_equal(listen(s.world, TOUCHES, 100).count, 0);
        assert_ok(ew_world_set_input(s.world, pusher, ew_input_from_dir(EW_DIR_W), NULL));
        log = listen(s.world, TOUCHES, 100);
        assert_int_equal(log.count, 1);
        assert_int_equal(log.events[0].kind, EW_EVENT_TOUCH_ENDED);
        destroy_test_world(s);
    }
}

static void add_ghosts(ew_world *world, int count)
{
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_actor_def ghost = actor_at((ew_vec2){0.0f, 0.0f}, &feel, 6.0f);
    ghost.blocks = 0;
    while (count-- > 0) {
        add_actor(world, ghost);
    }
}

TEST(a_touch_ends_when_one_is_removed_even_if_another_takes_its_slot)
{
    test_world s = listening_world(TOUCHES, NULL);
    add_ghosts(s.world, 2);
    assert_int_equal(listen(s.world, TOUCHES, 5).count, 1);
    assert_ok(ew_world_remove(s.world, nth(1), NULL));
    add_ghosts(s.world, 1);
    event_log log = listen(s.world, TOUCHES, 5);
    assert_int_equal(log.count, 2);
    assert_int_equal(log.events[0].kind, EW_EVENT_TOUCH_BEGAN);
    assert_true(ew_world_has(s.world, log.events[0].other));
    assert_int_equal(log.events[1].kind, EW_EVENT_TOUCH_ENDED);
    assert_true(ew_handle_equal(log.events[1].other, nth(1)));
    destroy_test_world(s);
}

TEST(touches_that_find_no_room_are_counted_and_begin_once_there_is_some)
{
    ew_world_def def = def_for_actors(4);
    def.events = EW_EVENT_BIT(EW_EVENT_TOUCH_BEGAN);
    def.max_touches = 3;
    test_world small = create_test_world(def, NULL);
    add_ghosts(small.world, 4);
    event_log log = listen(small.world, TOUCHES, 1);
    assert_int_equal(log.count, 4);
    assert_int_equal(log.events[3].kind, EW_EVENT_TOUCHES_FULL);
    assert_int_equal(log.events[3].number, 3);
    assert_ok(ew_world_remove(small.world, nth(0), NULL));
    ew_world_step(small.world);
    log = listen(small.world, TOUCHES, 5);
    assert_int_equal(log.count, 3);
    assert_int_equal(log.events[2].kind, EW_EVENT_TOUCH_BEGAN);

    test_world large = listening_world(TOUCHES, NULL);
    add_ghosts(large.world, 4);
    ew_world_step(large.world);
    static uint8_t bytes[BUSY_BYTES];
    ew_error error;
    assert_ok(ew_world_save(large.world, bytes, sizeof bytes, NULL, NULL));
    assert_int_equal(ew_world_restore(small.world, bytes, sizeof bytes, &error), EW_ERROR_FULL);
    assert_contains(error.message, "max_touches");
    destroy_test_world(small);
    destroy_test_world(large);
}

TEST(a_pile_tells_of_every_touch_or_else_that_some_are_missing)
{
    for (int count = 2; count <= 40; count += 2) {
        ew_world_def def = def_for_actors(count);
        def.events = TOUCHES;
        test_world s = create_test_world(def, NULL);
        add_ghosts(s.world, count);
        ew_world_step(s.world);
        int warnings = count_events(s.world, EW_EVENT_TOUCHES_FULL);
        assert_true(count_events(s.world, EW_EVENT_TOUCH_BEGAN) == count * (count - 1) / 2 || warnings == 1);
        assert_true(count > 6 || warnings == 0);
        destroy_test_world(s);
    }
}

TEST(status_terrain_and_links_are_told_once_each)
{
    const ew_link links[] = {ew_link_between((ew_cell){11, 0}, (ew_cell){0, 0}),
                             ew_link_between((ew_cell){5, 0}, (ew_cell){7, 0})};
    const ew_event_kind kinds[] = {EW_EVENT_STATUS, EW_EVENT_TERRAIN, EW_EVENT_LINK};
    const int numbers[][4] = {{EW_STATUS_MOVING, EW_STATUS_ARRIVED}, {1, 0, 2, 0}, {1}};
    const int counts[] = {2, 4, 1};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        test_world s = listening_world(EW_EVENT_BIT(kinds[i]), with_links(level_of("..11..#2....|"), links, 2));
        ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
        ew_handle walker = add_actor(s.world, actor_at((ew_vec2){8.0f, 8.0f}, &feel, 0.0f));
        assert_ok(ew_world_goto(s.world, walker, (ew_vec2){152.0f, 8.0f}, NULL));
        assert_numbers(listen(s.world, EW_EVENTS_ALL << EW_EVENT_TOUCH_BEGAN, 300), numbers[i], counts[i]);
        destroy_test_world(s);
    }
}

TEST(a_patrol_tells_each_waypoint)
{
    const ew_vec2 points[] = {{60.0f, 0.0f}, {60.0f, 60.0f}, {0.0f, 60.0f}};
    test_world s = listening_world(EW_EVENTS_ALL, NULL);
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    ew_handle guard = add_actor(s.world, actor_at((ew_vec2){0.0f, 0.0f}, &feel, 6.0f));
    ew_goal_def patrol = {.kind = EW_GOAL_PATROL, .waypoints = points, .waypoint_count = 3, .then = EW_PATROL_STOP};
    assert_ok(ew_world_set_goal(s.world, guard, &patrol, NULL));
    assert_numbers(listen(s.world, EW_EVENT_BIT(EW_EVENT_WAYPOINT), 400), (const int[]){0, 1, 2}, 3);
    assert_int_equal(get_actor(s.world, guard).waypoint_index, 2);
    destroy_test_world(s);
}

TEST(a_wall_begins_once_however_far_one_slides_along_it)
{
    const ew_shape post = ew_shape_rect((ew_rect){100.0f, 16.0f, 110.0f, 48.0f});
    const uint32_t kinds = EW_EVENT_BIT(EW_EVENT_WALL_BEGAN);
    test_world s = listening_world(kinds, level_with_shapes("########|........|........|", &post, 1));
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    ew_handle runner = add_runner(s.world, (ew_vec2){20.0f, 26.0f}, &feel, 0.0f, EW_DIR_NE);
    event_log log = listen(s.world, kinds, 200);
    assert_int_equal(log.count, 2);
    assert_int_equal(log.events[0].wall, EW_HIT_CELL);
    assert_memory_equal(&log.events[0].cell, &((ew_cell){1, 0}), sizeof(ew_cell));
    assert_vec2_near(log.events[0].normal, 0.0f, 1.0f, 0.0);
    assert_int_equal(log.events[1].wall, EW_HIT_SHAPE);
    assert_vec2_near(log.events[1].normal, -1.0f, 0.0f, 0.0);

    assert_ok(ew_world_set_input(s.world, runner, ew_input_from_dir(EW_DIR_S), NULL));
    log = listen(s.world, kinds, 100);
    assert_int_equal(log.count, 1);
    assert_int_equal(log.events[0].wall, EW_HIT_BOUNDS);
    destroy_test_world(s);
}

TEST(kinds_can_be_asked_for_and_dropped_in_play)
{
    test_world s = listening_world(0, NULL);
    add_ghosts(s.world, 2);
    const uint32_t asked = EW_EVENTS_ALL << EW_EVENT_TOUCH_BEGAN;
    for (int round = 0; round < 2; round++) {
        assert_int_equal(listen(s.world, asked, 3).count, 0);
        assert_ok(ew_world_set_events(s.world, EW_EVENTS_ALL, NULL));
        assert_int_equal(ew_world_read_events(s.world, asked, NULL, 0), 0);
        assert_int_equal(listen(s.world, asked, 3).count, 1);
        assert_ok(ew_world_set_events(s.world, 0, NULL));
    }
    destroy_test_world(s);
}

/* Also checks that the array holds just what the cursor gives. */
static event_log last_events(const ew_world *world)
{
    event_log log = {0};
    log.count = ew_world_read_events(world, EW_EVENTS_ALL, log.events, MOST_EVENTS);
    int count = 0;
    ew_event event;
    for (int cursor = 0; ew_world_next_event(world, &cursor, &event); count++) {
        assert_memory_equal(&event, &log.events[count], sizeof event);
    }
    assert_int_equal(count, log.count);
    return log;
}

TEST(asking_changes_no_motion_and_a_restore_changes_no_event)
{
    uint32_t seen = 0;
    for (uint64_t seed = 0; seed < 2; seed++) {
        test_world deaf = empty_busy_scene(0, true);
        test_world running = empty_busy_scene(EW_EVENTS_ALL, false);
        test_world restored = empty_busy_scene(EW_EVENTS_ALL, false);
        for (int tick = 0; tick < 500; tick++) {
            if (tick % 7 == 0) {
                copy_world(running.world, restored.world);
                assert_int_equal(last_events(restored.world).count, 0);
            }
            step_busy_scene(&deaf, seed);
            step_busy_scene(&running, seed);
            step_busy_scene(&restored, seed);
            uint64_t hash = ew_world_hash(running.world);
            assert_int_equal(ew_world_hash(deaf.world), hash);
            assert_int_equal(ew_world_hash(restored.world), hash);
            event_log log = last_events(running.world);
            event_log again = last_events(restored.world);
            assert_int_equal(again.count, log.count);
            assert_memory_equal(again.events, log.events, sizeof log.events);
            assert_int_equal(ew_world_read_events(deaf.world, EW_EVENTS_ALL << EW_EVENT_TOUCH_BEGAN, NULL, 0), 0);
            for (int i = 0; i < log.count; i++) {
                seen |= EW_EVENT_BIT(log.events[i].kind);
            }
        }
        destroy_test_world(deaf);
        destroy_test_world(running);
        destroy_test_world(restored);
    }
    assert_int_equal(seen | EW_EVENT_BIT(EW_EVENT_WAYPOINT), EW_EVENT_BIT(EW_EVENT_TOUCHES_FULL) - 1);
}

TEST(the_events_alone_tell_every_status_and_terrain)
{
    test_world s = empty_busy_scene(EW_EVENTS_ALL, false);
    int told[BUSY_ACTORS][2] = {{0}};
    for (int tick = 0; tick < 600; tick++) {
        /* The second step shows what the game did after the first. */
        step_busy_scene(&s, 1);
        for (int step = 0; step < 2; step++) {
            event_log log = last_events(s.world);
            for (const ew_event *event = log.events; event < log.events + log.count; event++) {
                if (event->kind == EW_EVENT_STATUS || event->kind == EW_EVENT_TERRAIN) {
                    int *last = &told[event->actor.index][event->kind - EW_EVENT_STATUS];
                    assert_int_not_equal(*last, event->number);
                    *last = event->number;
                }
            }
            run_ticks(s.world, step == 0);
        }
        ew_handle actors[BUSY_ACTORS];
        int now[BUSY_ACTORS][2] = {{0}};
        for (int i = ew_world_read(s.world, NULL, NULL, actors, BUSY_ACTORS); i-- > 0;) {
            ew_actor actor = get_actor(s.world, actors[i]);
            now[actors[i].index][0] = (int)actor.status;
            now[actors[i].index][1] = ew_level_terrain_at(s.level, actor.body.position);
            assert_memory_equal(now[actors[i].index], told[actors[i].index], sizeof *now);
        }
        memcpy(told, now, sizeof told);
    }
    destroy_test_world(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_that_lean_or_rest_on_each_other_touch_once),
        cmocka_unit_test(a_touch_ends_when_one_is_removed_even_if_another_takes_its_slot),
        cmocka_unit_test(touches_that_find_no_room_are_counted_and_begin_once_there_is_some),
        cmocka_unit_test(a_pile_tells_of_every_touch_or_else_that_some_are_missing),
        cmocka_unit_test(status_terrain_and_links_are_told_once_each),
        cmocka_unit_test(a_patrol_tells_each_waypoint),
        cmocka_unit_test(a_wall_begins_once_however_far_one_slides_along_it),
        cmocka_unit_test(kinds_can_be_asked_for_and_dropped_in_play),
        cmocka_unit_test(asking_changes_no_motion_and_a_restore_changes_no_event),
        cmocka_unit_test(the_events_alone_tell_every_status_and_terrain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
