/* Every release opens the snapshots of every earlier one. A file in fixtures/ is never changed: a new
 * format gets a new file, which `test_snapshot_formats FILE` writes from the scene below. */
#include "world/stage.h"

#include "world/record.h"
#include "world/snapshot.h"

#include <stdio.h>

enum { WALKER, REMOVED, PLAYER, GUARD, MIXER, COWARD, ACTORS, SAVED_TICK = 20, MOST_BYTES = 4096 };

static const ew_cell DOOR = {5, 1};
static const ew_vec2 GOAL = {152.0f, 24.0f};
static const ew_vec2 ROUND[] = {{104.0f, 56.0f}, {152.0f, 56.0f}};

static stage empty_yard(void)
{
    static const char *const rows[] = {".....#....", "..........", ".1...#....", ".....#....", ".........."};
    return stage_with(def_for_actors(ACTORS), level_of_rows(rows, COUNT_OF(rows)));
}

static stage yard_at_saved_tick(void)
{
    stage s = empty_yard();
    ew_feel_def def = ew_feel_def_default();
    ew_feel instant = feel_from(def);
    def.start_time = 0.25f;
    def.terrains[1].speed_scale = 0.5f;
    ew_feel heavy = feel_from(def);
    for (int i = 0; i < ACTORS; i++) {
        ew_actor_def actor = actor_at((ew_vec2){8.0f + 24.0f * (float)i, 24.0f}, i == PLAYER ? &instant : &heavy, 0.0f);
        actor.radius = i == GUARD ? 5.0f : 0.0f;
        actor.user = 1000U + (uint64_t)i;
        add_actor(s.world, actor);
    }
    ew_handle player = nth(PLAYER);
    ew_actor_wish wish = {player, 2.0f, 300.0f};
    assert_ok(ew_world_remove(s.world, nth(REMOVED), NULL));
    assert_ok(ew_world_goto(s.world, nth(WALKER), GOAL, NULL));
    assert_ok(ew_world_set_input(s.world, player, ew_input_from_dir(EW_DIR_S), NULL));
    assert_ok(ew_world_set_goal(s.world, nth(GUARD),
                                &(ew_goal_def){.kind = EW_GOAL_PATROL, .waypoints = ROUND, .waypoint_count = 2}, NULL));
    assert_ok(ew_world_set_goal(s.world, nth(MIXER),
                                &(ew_goal_def){.kind = EW_GOAL_MIX, .wishes = &wish, .wish_count = 1}, NULL));
    assert_ok(ew_world_set_goal(s.world, nth(COWARD),
                                &(ew_goal_def){.kind = EW_GOAL_FLEE, .threats = &player, .threat_count = 1}, NULL));
    run_ticks(s.world, SAVED_TICK - 1);
    assert_ok(ew_level_set_tile(s.level, DOOR, (ew_tile){.mask = EW_MASK_WALL}, NULL));
    ew_nav_set_budget(s.nav, 1);
    run_ticks(s.world, 1);
    return s;
}

static int write_fixture(const char *path)
{
    stage s = yard_at_saved_tick();
    uint8_t bytes[MOST_BYTES];
    size_t size = 0;
    assert_ok(ew_world_save(s.world, bytes, sizeof bytes, &size, NULL));
    end_stage(s);
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && written ? 0 : 1;
}

static size_t read_fixture(const char *path, uint8_t *bytes)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, MOST_BYTES, file);
    fclose(file);
    return size;
}

static ew_actor_record record_of(const stage *s, uint32_t index)
{
    ew_actor_record record;
    ew_world_gather(s->world, index, &record);
    return record;
}

static void assert_opens_whole(const uint8_t *bytes, size_t size)
{
    stage s = empty_yard();
    assert_ok(ew_world_restore(s.world, bytes, size, NULL));
    assert_int_equal(ew_world_tick(s.world), SAVED_TICK);
    assert_int_equal(ew_world_count(s.world), ACTORS - 1);
    assert_false(ew_world_has(s.world, nth(REMOVED)));
    assert_int_equal(ew_level_tile(s.level, DOOR).mask, EW_MASK_WALL);

    ew_actor player = get_actor(s.world, nth(PLAYER));
    assert_vec2_near(player.body.position, 56.0f, 64.0f, 0.001);
    assert_vec2_near(player.body.velocity, 0.0f, 120.0f, 0.001);
    assert_int_equal(player.user, 1000 + PLAYER);
    ew_actor_record guard = record_of(&s, GUARD);
    assert_near(guard.radius, 5.0, 0.0);
    assert_near(guard.feel->def.start_time, 0.25, 0.0);
    assert_near(guard.feel->def.terrains[1].speed_scale, 0.5, 0.0);
    assert_int_equal(guard.goal.waypoint_count, COUNT_OF(ROUND));
    assert_memory_equal(guard.goal.waypoints, ROUND, sizeof ROUND);
    assert_near(record_of(&s, MIXER).goal.wishes[0].range, 300.0, 0.0);
    assert_int_equal(record_of(&s, COWARD).goal.threats[0].index, PLAYER);

    ew_nav_set_budget(s.nav, EW_NO_BUDGET);
    run_ticks(s.world, 300);
    assert_vec2_near(position_of(s.world, nth(PLAYER)), 56.0f, 74.0f, 0.01);
    assert_vec2_near(position_of(s.world, nth(WALKER)), GOAL.x, GOAL.y, 2.0);
    assert_int_equal(get_actor(s.world, nth(WALKER)).status, EW_STATUS_ARRIVED);
    end_stage(s);
}

TEST(format_1_opens_whole)
{
    uint8_t bytes[MOST_BYTES];
    size_t size = read_fixture("fixtures/format-1.snapshot", bytes);
    assert_opens_whole(bytes, size);
}

TEST(with_plans_of_another_version_it_keeps_bodies_and_goals_and_plans_afresh)
{
    uint8_t bytes[MOST_BYTES];
    size_t size = read_fixture("fixtures/format-1.snapshot", bytes);
    bytes[EW_SNAPSHOT_PLANS_AT] = 0;
    ew_snapshot_seal(bytes, size);
    assert_opens_whole(bytes, size);
}

int main(int argc, char **argv)
{
    if (argc == 2) {
        return write_fixture(argv[1]);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_1_opens_whole),
        cmocka_unit_test(with_plans_of_another_version_it_keeps_bodies_and_goals_and_plans_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
