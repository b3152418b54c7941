/* Handles, capacities, errors, goals, queries and memory. */
#include "world/mixed_scene.h"

#include <stdlib.h>

static const ew_vec2 origin = {0.0f, 0.0f};

TEST(a_handle_goes_stale_for_good_when_its_actor_is_removed)
{
    test_world field = open_field(1);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_handle first = add_actor(field.world, actor_at(origin, &feel, 0.0f));
    assert_ok(ew_world_remove(field.world, first, NULL));
    ew_handle second = add_actor(field.world, actor_at(origin, &feel, 0.0f));
    assert_int_equal(second.index, first.index);

    const ew_handle stale[] = {first, {0, 0}, {7, 1}, {UINT32_MAX, 1}};
    for (int i = 0; i < COUNT_OF(stale); i++) {
        ew_actor actor = get_actor(field.world, second);
        ew_error error;
        assert_false(ew_world_has(field.world, stale[i]));
        assert_int_equal(ew_world_get(field.world, stale[i], &actor, NULL), EW_ERROR_STALE);
        assert_int_equal(ew_world_set_body(field.world, stale[i], &actor.body, NULL), EW_ERROR_STALE);
        assert_int_equal(ew_world_set_feel(field.world, stale[i], &feel, NULL), EW_ERROR_STALE);
        assert_int_equal(ew_world_set_input(field.world, stale[i], actor.body.input, NULL), EW_ERROR_STALE);
        assert_int_equal(ew_world_push(field.world, stale[i], origin, NULL), EW_ERROR_STALE);
        assert_int_equal(ew_world_goto(field.world, stale[i], origin, NULL), EW_ERROR_STALE);
        assert_int_equal(ew_world_remove(field.world, stale[i], NULL), EW_ERROR_STALE);
        assert_int_equal(ew_world_chase(field.world, second, stale[i], &error), EW_ERROR_STALE);
        assert_contains(error.message, "target");
    }
    assert_int_equal(ew_world_count(field.world), 1);
    destroy_test_world(field);
}

TEST(a_null_def_means_the_defaults)
{
    test_world field = open_field(2);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_handle actor = add_actor(field.world, actor_at(origin, &feel, 0.0f));
    ew_error error;
    assert_int_equal(ew_world_add(field.world, NULL, NULL, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "feel is required");
    assert_ok(ew_world_goto(field.world, actor, (ew_vec2){90.0f, 0.0f}, NULL));
    assert_int_equal(get_actor(field.world, actor).goal, EW_GOAL_GOTO);
    assert_ok(ew_world_set_goal(field.world, actor, NULL, NULL));
    assert_int_equal(get_actor(field.world, actor).goal, EW_GOAL_NONE);
    destroy_test_world(field);
}

TEST(a_solid_chaser_arrives_by_touching_and_passes_through_once_it_has_no_radius)
{
    test_world field = open_field(2);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_handle quarry = add_actor(field.world, actor_at((ew_vec2){80.0f, 0.0f}, &feel, 7.0f));
    ew_handle chaser = add_actor(field.world, actor_at(origin, &feel, 7.0f));
    assert_ok(ew_world_chase(field.world, chaser, quarry, NULL));
    run_ticks(field.world, 60);
    assert_int_equal(get_actor(field.world, chaser).status, EW_STATUS_ARRIVED);
    assert_near(ew_vec2_distance(position_of(field.world, chaser), position_of(field.world, quarry)), 14.0, 0.5);

    ew_actor_def def;
    assert_ok(ew_world_get_def(field.world, chaser, &def, NULL));
    def.radius = -1.0f;
    assert_int_equal(ew_world_set_def(field.world, chaser, &def, NULL), EW_ERROR_INVALID);
    def.radius = 0.0f;
    def.pilot.within = 3.0f;
    def.user = 9;
    assert_ok(ew_world_set_def(field.world, chaser, &def, NULL));
    run_ticks(field.world, 60);
    ew_actor after = get_actor(field.world, chaser);
    assert_true(ew_handle_equal(after.target, quarry));
    assert_int_equal(after.user, 9);
    assert_at_most(ew_vec2_distance(after.body.position, position_of(field.world, quarry)), 3.0);
    destroy_test_world(field);
}

TEST(setting_the_def_that_an_actor_has_changes_nothing)
{
    test_world places[] = {open_field(30), open_field(30)};
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    for (int i = 0; i < 2; i++) {
        ew_random random = test_random(1);
        ew_rect area = {0.0f, 0.0f, 200.0f, 200.0f};
        for (int n = 0; n < 30; n++) {
            ew_handle actor =
                add_actor(places[i].world, actor_at(random_point(&random, area), &feel, n % 3 ? 6.0f : 0.0f));
            assert_ok(ew_world_goto(places[i].world, actor, random_point(&random, area), NULL));
        }
    }
    for (int tick = 0; tick < 200; tick++) {
        ew_actor_def def;
        assert_ok(ew_world_get_def(places[0].world, nth(tick % 30), &def, NULL));
        assert_ok(ew_world_set_def(places[0].world, nth(tick % 30), &def, NULL));
        run_ticks(places[0].world, 1);
        run_ticks(places[1].world, 1);
        assert_int_equal(ew_world_hash(places[0].world), ew_world_hash(places[1].world));
    }
    destroy_test_world(places[0]);
    destroy_test_world(places[1]);
}

TEST(a_full_world_names_the_capacity_that_is_reached)
{
    ew_world_def def = def_for_actors(3);
    def.max_feels = 2;
    def.max_goal_items = 4;
    test_world field = create_test_world(def, NULL);
    ew_feel feels[] = {mixed_feel(0, 60.0f), mixed_feel(1, 60.0f), mixed_feel(2, 60.0f)};
    add_actor(field.world, actor_at(origin, &feels[0], 0.0f));
    add_actor(field.world, actor_at(origin, &feels[1], 0.0f));
    ew_error error;
    ew_actor_def actor = actor_at(origin, &feels[2], 0.0f);
    assert_int_equal(ew_world_add(field.world, &actor, NULL, &error), EW_ERROR_FULL);
    assert_contains(error.message, "max_feels is 2");

    /* A feel's last user makes room by leaving it. */
    assert_ok(ew_world_set_feel(field.world, nth(1), &feels[2], NULL));
    assert_ok(ew_world_add(field.world, &actor, NULL, NULL));
    assert_int_equal(ew_world_set_feel(field.world, nth(1), &feels[1], NULL), EW_ERROR_FULL);
    assert_int_equal(ew_world_add(field.world, &actor, NULL, &error), EW_ERROR_FULL);
    assert_contains(error.message, "max_actors is 3");

    ew_vec2 waypoints[3] = {{0}};
    ew_goal_def patrol = {EW_GOAL_PATROL, .waypoints = waypoints, .waypoint_count = 3};
    assert_ok(ew_world_set_goal(field.world, nth(0), &patrol, NULL));
    assert_int_equal(ew_world_set_goal(field.world, nth(1), &patrol, &error), EW_ERROR_FULL);
    assert_contains(error.message, "max_goal_items is 4");
    assert_ok(ew_world_remove(field.world, nth(0), NULL));
    assert_ok(ew_world_set_goal(field.world, nth(1), &patrol, NULL));
    destroy_test_world(field);
}

static void assert_refused(ew_result result, const ew_error *error, const char *field)
{
    assert_int_equal(result, EW_ERROR_INVALID);
    assert_contains(error->message, field);
}

TEST(a_bad_actor_or_goal_is_refused_by_name_and_changes_nothing)
{
    test_world field = open_field(2);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_feel slow_ticks = mixed_feel(0, 30.0f);
    ew_handle actor = add_actor(field.world, actor_at(origin, &feel, 6.0f));
    uint64_t hash = ew_world_hash(field.world);
    ew_error error;

    ew_actor_def defs[] = {
        actor_at(origin, NULL, 0.0f),  actor_at(origin, &slow_ticks, 0.0f),
        actor_at(origin, &feel, NAN),  actor_at((ew_vec2){2.0e5f, 0.0f}, &feel, 0.0f),
        actor_at(origin, &feel, 0.0f), actor_at(origin, &feel, 0.0f),
    };
    defs[4].weight = 0.0f;
    defs[5].pilot.within = -1.0f;
    const char *const fields[] = {"feel", "rate", "radius", "body.position", "weight", "within"};
    for (int i = 0; i < COUNT_OF(defs); i++) {
        assert_refused(ew_world_add(field.world, &defs[i], NULL, &error), &error, fields[i]);
    }
    const ew_goal_def goals[] = {
        {.kind = (ew_goal_kind)99},
        {EW_GOAL_GOTO, .point = {NAN, 0.0f}},
        {EW_GOAL_PATROL, .waypoint_count = 2},
        {EW_GOAL_KEEP_DISTANCE, .target = actor, .nearest = 9.0f, .furthest = 8.0f},
        {EW_GOAL_FLEE, .threats = &actor, .threat_count = EW_MAX_GOAL_TARGETS + 1},
    };
    const char *const goal_fields[] = {"kind", "point", "waypoints", "furthest", "threat_count"};
    for (int i = 0; i < COUNT_OF(goals); i++) {
        assert_refused(ew_world_set_goal(field.world, actor, &goals[i], &error), &error, goal_fields[i]);
    }
    ew_body body = ew_body_at((ew_vec2){INFINITY, 0.0f});
    assert_refused(ew_world_set_body(field.world, actor, &body, &error), &error, "body.position");
    assert_refused(ew_world_push(field.world, actor, body.position, &error), &error, "velocity");
    assert_int_equal(ew_world_hash(field.world), hash);
    destroy_test_world(field);
}

TEST(a_bad_world_is_refused_by_name)
{
    ew_level *level = mixed_level();
    ew_world_def defs[] = {def_for_actors(0), def_for_actors(1), def_for_actors(1)};
    defs[1].rate = 0.0f;
    defs[2].nav = nav_for(level);
    const char *const fields[] = {"max_actors", "rate", "nav"};
    for (int i = 0; i < COUNT_OF(defs); i++) {
        ew_world *world = NULL;
        ew_error error;
        assert_refused(ew_world_create(&world, &defs[i], &error), &error, fields[i]);
        assert_null(world);
    }
    destroy_test_world((test_world){.level = level, .nav = defs[2].nav});
}

TEST(a_chaser_whose_target_is_removed_goes_idle_and_does_not_chase_its_successor)
{
    test_world field = open_field(2);
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    ew_handle chaser = add_actor(field.world, actor_at(origin, &feel, 6.0f));
    ew_handle target = add_actor(field.world, actor_at((ew_vec2){500.0f, 0.0f}, &feel, 6.0f));
    assert_ok(ew_world_chase(field.world, chaser, target, NULL));
    run_ticks(field.world, 10);
    assert_ok(ew_world_remove(field.world, target, NULL));
    add_actor(field.world, actor_at((ew_vec2){500.0f, 0.0f}, &feel, 6.0f));
    run_ticks(field.world, 20);
    assert_int_equal(get_actor(field.world, chaser).status, EW_STATUS_IDLE);
    assert_vec2_near(position_of(field.world, chaser), 20.0f, 0.0f, 0.01f);
    destroy_test_world(field);
}

TEST(setting_the_same_goal_on_every_tick_changes_nothing)
{
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    uint64_t hashes[2];
    for (int again = 0; again < 2; again++) {
        test_world field = open_field(10);
        for (int i = 0; i < 10; i++) {
            add_actor(field.world, actor_at((ew_vec2){15.0f * (float)i, 0.0f}, &feel, 6.0f));
        }
        for (int tick = 0; tick < 300; tick++) {
            for (int i = 0; i < 10 && (again || tick == 0); i++) {
                assert_ok(ew_world_goto(field.world, nth(i), (ew_vec2){60.0f, 80.0f}, NULL));
            }
            ew_world_step(field.world);
        }
        hashes[again] = ew_world_hash(field.world);
        destroy_test_world(field);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

enum { QUERIED = 900 };

static void check_queries_at(ew_world *world, ew_vec2 point, float radius, uint32_t groups)
{
    ew_vec2 positions[QUERIED];
    ew_handle all[QUERIED];
    ew_handle found[QUERIED];
    int count = ew_world_read(world, positions, NULL, all, QUERIED);
    int found_count = ew_world_within(world, point, radius, groups, found, QUERIED);
    int expected = 0;
    ew_handle nearest = {0};
    float least = INFINITY;
    for (int i = 0; i < count; i++) {
        ew_vec2 way = ew_vec2_sub(positions[i], point);
        float squared = ew_vec2_dot(way, way);
        if (squared <= radius * radius && (get_actor(world, all[i]).user & groups)) {
            assert_memory_equal(&found[expected++], &all[i], sizeof(ew_handle));
            nearest = squared < least && i > 0 ? all[i] : nearest;
            least = i > 0 ? fminf(least, squared) : least;
        }
    }
    assert_int_equal(found_count, expected);
    assert_int_equal(ew_world_within(world, point, radius, groups, NULL, 0), expected);
    ew_handle answer = ew_world_nearest(world, point, radius, groups, all[0]);
    assert_memory_equal(&answer, &nearest, sizeof answer);
}

TEST(queries_agree_with_trying_every_actor_as_they_move_come_and_go)
{
    const ew_rect area = {-500.0f, -500.0f, 500.0f, 500.0f};
    const float radii[] = {0.0f, 20.0f, 70.0f, 190.0f, INFINITY};
    ew_random random = test_random(1);
    test_world field = open_field(QUERIED);
    ew_feel feel = preset_feel(EW_PRESET_ICE);
    for (int round = 0; round < 200; round++) {
        while (ew_world_count(field.world) < QUERIED) {
            ew_actor_def def = actor_at(random_point(&random, area), &feel, 4.0f * (float)ew_random_below(&random, 2));
            def.body.velocity = random_point(&random, area);
            def.user = def.groups = 1U << ew_random_below(&random, 3);
            add_actor(field.world, def);
        }
        ew_vec2 point = random_point(&random, area);
        check_queries_at(field.world, point, radii[round % COUNT_OF(radii)], 1 + (uint32_t)round % 7);
        assert_ok(
            ew_world_remove(field.world, ew_world_nearest(field.world, point, INFINITY, 7, (ew_handle){0}), NULL));
        check_queries_at(field.world, point, 70.0f, 7);
        ew_body moved = ew_body_at(ew_vec2_add(point, (ew_vec2){3.0f, 3.0f}));
        ew_handle far = ew_world_nearest(field.world, random_point(&random, area), INFINITY, 7, (ew_handle){0});
        assert_ok(ew_world_set_body(field.world, far, &moved, NULL));
        check_queries_at(field.world, point, 70.0f, 7);
        run_ticks(field.world, round % 2);
    }
    destroy_test_world(field);
}

typedef struct ledger {
    size_t bytes;
    int allocations, releases;
    bool refuses;
} ledger;

static void *allocate_counted(void *user, size_t size)
{
    ledger *counts = user;
    counts->bytes += size;
    counts->allocations += !counts->refuses;
    return counts->refuses ? NULL : malloc(size);
}

static void release_counted(void *user, void *memory)
{
    ((ledger *)user)->releases++;
    free(memory);
}

TEST(an_actor_takes_at_most_768_bytes_and_a_step_allocates_nothing)
{
    /* The grid has the most cells to an actor just after it has doubled. */
    const int capacities[] = {1, 32769, 100000};
    size_t for_one = 0;
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    for (int i = 0; i < COUNT_OF(capacities); i++) {
        ledger counts = {0};
        ew_world_def def = def_for_actors(capacities[i]);
        def.allocator = (ew_allocator){allocate_counted, release_counted, &counts};
        test_world room = create_test_world(def, mixed_level());
        for_one = i == 0 ? counts.bytes : for_one;
        assert_at_most(counts.bytes - for_one, 768 * capacities[i]);
        for (int j = 0; j < 50 && j < capacities[i]; j++) {
            ew_handle actor = add_actor(room.world, actor_at((ew_vec2){20.0f, 20.0f}, &feel, 6.0f));
            assert_ok(ew_world_goto(room.world, actor, (ew_vec2){300.0f, 200.0f}, NULL));
        }
        run_ticks(room.world, 30);
        destroy_test_world(room);
        assert_int_equal(counts.allocations, 1);
        assert_int_equal(counts.releases, 1);
    }
}

TEST(a_lack_of_memory_is_an_error)
{
    ledger counts = {.refuses = true};
    ew_world_def def = ew_world_def_default();
    def.allocator = (ew_allocator){allocate_counted, release_counted, &counts};
    ew_world *world = NULL;
    assert_int_equal(ew_world_create(&world, &def, NULL), EW_ERROR_MEMORY);
    assert_null(world);
}

TEST(positions_alone_are_read_in_order_whatever_the_count_and_the_gaps)
{
    enum { MOST = 19 };
    ew_feel feel = preset_feel(EW_PRESET_INSTANT);
    test_world field = open_field(MOST);
    ew_vec2 positions[MOST];
    for (int count = 1; count <= MOST; count++) {
        add_actor(field.world, actor_at((ew_vec2){(float)count, -(float)count}, &feel, 0.0f));
        assert_int_equal(ew_world_read(field.world, positions, NULL, NULL, count - 1), count - 1);
        assert_int_equal(ew_world_read(field.world, positions, NULL, NULL, MOST), count);
        for (int i = 0; i < count; i++) {
            assert_vec2_near(positions[i], (float)(i + 1), -(float)(i + 1), 0.0f);
        }
    }
    assert_ok(ew_world_remove(field.world, nth(2), NULL));
    assert_int_equal(ew_world_read(field.world, positions, NULL, NULL, MOST), MOST - 1);
    assert_vec2_near(positions[2], 4.0f, -4.0f, 0.0f);
    destroy_test_world(field);
}

TEST(states_are_read_in_the_same_order_as_positions)
{
    enum { MOST = 12 };
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    test_world field = open_field(MOST);
    for (int i = 0; i < MOST; i++) {
        ew_actor_def def = actor_at((ew_vec2){0.0f, 20.0f * (float)i}, &feel, 0.0f);
        def.body.push = (ew_vec2){0.0f, 9.0f * (float)i};
        add_actor(field.world, def);
        if (i % 3 != 0) {
            assert_ok(ew_world_goto(field.world, nth(i), (ew_vec2){100.0f * (float)i, 0.0f}, NULL));
        }
    }
    assert_ok(ew_world_remove(field.world, nth(4), NULL));
    run_ticks(field.world, 3);
    ew_handle actors[MOST];
    ew_vec2 velocities[MOST];
    ew_status statuses[MOST];
    assert_int_equal(ew_world_read(field.world, NULL, NULL, actors, MOST), MOST - 1);
    assert_int_equal(ew_world_read_states(field.world, NULL, statuses, MOST), MOST - 1);
    assert_int_equal(ew_world_read_states(field.world, velocities, NULL, MOST), MOST - 1);
    assert_int_equal(ew_world_read_states(field.world, velocities, statuses, 2), 2);
    for (int i = 0; i < MOST - 1; i++) {
        ew_actor actor = get_actor(field.world, actors[i]);
        ew_vec2 velocity = ew_body_total_velocity(&actor.body);
        assert_vec2_near(velocities[i], velocity.x, velocity.y, 0.0f);
        assert_int_equal(statuses[i], actors[i].index % 3 != 0 ? EW_STATUS_MOVING : EW_STATUS_IDLE);
    }
    destroy_test_world(field);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handle_goes_stale_for_good_when_its_actor_is_removed),
        cmocka_unit_test(a_null_def_means_the_defaults),
        cmocka_unit_test(a_solid_chaser_arrives_by_touching_and_passes_through_once_it_has_no_radius),
        cmocka_unit_test(setting_the_def_that_an_actor_has_changes_nothing),
        cmocka_unit_test(a_full_world_names_the_capacity_that_is_reached),
        cmocka_unit_test(a_bad_actor_or_goal_is_refused_by_name_and_changes_nothing),
        cmocka_unit_test(a_bad_world_is_refused_by_name),
        cmocka_unit_test(a_chaser_whose_target_is_removed_goes_idle_and_does_not_chase_its_successor),
        cmocka_unit_test(setting_the_same_goal_on_every_tick_changes_nothing),
        cmocka_unit_test(queries_agree_with_trying_every_actor_as_they_move_come_and_go),
        cmocka_unit_test(an_actor_takes_at_most_768_bytes_and_a_step_allocates_nothing),
        cmocka_unit_test(a_lack_of_memory_is_an_error),
        cmocka_unit_test(positions_alone_are_read_in_order_whatever_the_count_and_the_gaps),
        cmocka_unit_test(states_are_read_in_the_same_order_as_positions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
