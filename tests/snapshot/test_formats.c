/* Every release opens the snapshots of every earlier one. A file in fixtures/ is never changed: a new
 * format gets a new file, which `test_snapshot_formats FILE` writes from the scene below. */
#include "world/worlds.h"

#include "world/record.h"
#include "world/snapshot.h"

#include <stdio.h>

enum { WALKER, REMOVED, PLAYER, GUARD, MIXER, COWARD, ACTORS, SAVED_TICK = 20, MOST_BYTES = 8192 };

static const ew_cell DOOR = {5, 1};
static const ew_vec2 GOAL = {152.0f, 24.0f};
static const ew_vec2 ROUND[] = {{104.0f, 56.0f}, {152.0f, 56.0f}};

static test_world empty_yard(void)
{
    const char *rows = ".....#....|"
                       "..........|"
                       ".1...#....|"
                       ".....#....|"
                       "..........|";
    return create_test_world(def_for_actors(ACTORS), level_of(rows));
}

static test_world yard_at_saved_tick(void)
{
    test_world s = empty_yard();
    ew_feel_def def = ew_feel_def_default();
    ew_feel instant = feel_from(def);
    def.start_time = 0.25f;
    def.terrains[1].speed_scale = 0.5f;
    ew_feel heavy = feel_from(def);
    for (int i = 0; i < ACTORS; i++) {
        ew_actor_def actor = actor_at((ew_vec2){8.0f + 24.0f * (float)i, 24.0f}, i == PLAYER ? &instant : &heavy, 0.0f);
        actor.radius = i == GUARD ? 5.0f : 0.0f;
        actor.immovable = i == PLAYER;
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
    test_world s = yard_at_saved_tick();
    uint8_t bytes[MOST_BYTES];
    size_t size = 0;
    assert_ok(ew_world_save(s.world, bytes, sizeof bytes, &size, NULL));
    destroy_test_world(s);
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

static ew_actor_record record_of(const test_world *s, uint32_t index)
{
    ew_actor_record record;
    ew_world_gather(s->world, index, &record);
    return record;
}

static void assert_opens_whole(const uint8_t *bytes, size_t size)
{
    test_world s = empty_yard();
    assert_ok(ew_world_restore(s.world, bytes, size, NULL));
    assert_int_equal(ew_world_tick(s.world), SAVED_TICK);
    assert_int_equal(ew_world_count(s.world), ACTORS - 1);
    assert_false(ew_world_has(s.world, nth(REMOVED)));
    assert_int_equal(ew_level_tile(s.level, DOOR).mask, EW_MASK_WALL);

    ew_actor player = get_actor(s.world, nth(PLAYER));
    assert_vec2_near(player.body.position, 56.0f, 64.0f, 0.001);
    assert_vec2_near(player.body.velocity, 0.0f, 120.0f, 0.001);
    assert_int_equal(record_of(&s, PLAYER).immovable, bytes[EW_SNAPSHOT_FORMAT_AT] >= 2);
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
    destroy_test_world(s);
}

TEST(every_format_opens_whole)
{
    for (int format = 1; format <= EW_SNAPSHOT_FORMAT; format++) {
        char path[64];
        snprintf(path, sizeof path, "fixtures/format-%d.snapshot", format);
        uint8_t bytes[MOST_BYTES];
        size_t size = read_fixture(path, bytes);
        assert_int_equal(bytes[EW_SNAPSHOT_FORMAT_AT], format);
        assert_opens_whole(bytes, size);
    }
}

TEST(the_last_release_of_format_2_opens_whole_and_on_a_patched_level)
{
    uint8_t bytes[MOST_BYTES];
    size_t size = read_fixture("fixtures/format-2-plans-6.snapshot", bytes);
    assert_opens_whole(bytes, size);

    /* It does not say where its door was, and so that change is dropped. */
    test_world s =
        create_test_world(def_for_actors(ACTORS), level_of("...........|...........|...........|...#.......|"));
    int dropped = 0;
    ew_handle walled;
    assert_ok(ew_world_restore_patched(s.world, bytes, size, &dropped, NULL));
    assert_int_equal(dropped, 1);
    assert_int_equal(ew_world_in_walls(s.world, &walled, 1), 1);
    assert_int_equal(walled.index, PLAYER);
    run_ticks(s.world, 300);
    assert_vec2_near(position_of(s.world, nth(WALKER)), GOAL.x, GOAL.y, 2.0);
    destroy_test_world(s);
}

/* Earlier releases know five records of a world and eight of an actor, and refuse any other that they may not skip. */
TEST(a_world_that_uses_nothing_newer_needs_no_newer_record)
{
    enum { WORLD_RECORDS = 5, ACTOR_RECORDS = 8 };
    test_world s = yard_at_saved_tick();
    assert_ok(ew_world_set_events(s.world, EW_EVENTS_ALL, NULL));
    run_ticks(s.world, 30);
    for (int is_slowed = 0; is_slowed < 2; is_slowed++) {
        uint8_t bytes[MOST_BYTES];
        size_t size = 0;
        assert_ok(ew_world_set_speed_scale(s.world, nth(WALKER), is_slowed ? 0.5f : 1.0f, NULL));
        assert_ok(ew_world_save(s.world, bytes, sizeof bytes, &size, NULL));
        ew_reader contents = {bytes, size - EW_SNAPSHOT_CHECKSUM_BYTES, EW_SNAPSHOT_HEADER_BYTES, false};
        ew_reader records[ACTOR_RECORDS];
        assert_ok(find_records(contents, records, WORLD_RECORDS));
        assert_int_equal(find_records(take_section(&records[EW_RECORD_ACTORS]), records, ACTOR_RECORDS),
                         is_slowed ? EW_ERROR_VERSION : EW_OK);
    }
    destroy_test_world(s);
}

TEST(with_plans_of_another_version_it_keeps_bodies_and_goals_and_plans_afresh)
{
    uint8_t bytes[MOST_BYTES];
    size_t size = read_fixture("fixtures/format-2.snapshot", bytes);
    bytes[EW_SNAPSHOT_PLANS_AT] = 0;
    ew_snapshot_seal(bytes, size);
    assert_opens_whole(bytes, size);
}

static void lengthen_section(uint8_t *bytes, const ew_reader *section, size_t extra)
{
    ew_writer writer = {.data = bytes, .capacity = MOST_BYTES};
    write_number_at(writer, (size_t)(section->data - bytes) - sizeof(uint32_t), section->size + extra,
                    sizeof(uint32_t));
}

/* The fixture with one more record, at the start of the world's or of its first actor's. Returns the size. */
static size_t with_record(uint8_t *bytes, uint8_t tag, bool in_actor)
{
    const uint8_t record[] = {tag, 2, 0, 0, 0, 'h', 'i'};
    size_t size = read_fixture("fixtures/format-2.snapshot", bytes);
    size_t at = EW_SNAPSHOT_HEADER_BYTES;
    if (in_actor) {
        ew_saved_world saved;
        assert_ok(ew_snapshot_open(bytes, size, &saved, NULL));
        ew_reader *actors = &saved.records[EW_RECORD_ACTORS];
        ew_reader first = take_section(actors);
        lengthen_section(bytes, actors, sizeof record);
        lengthen_section(bytes, &first, sizeof record);
        at = (size_t)(first.data - bytes);
    }
    memmove(bytes + at + sizeof record, bytes + at, size - at);
    memcpy(bytes + at, record, sizeof record);
    ew_snapshot_seal(bytes, size + sizeof record);
    return size + sizeof record;
}

TEST(an_unknown_record_is_skipped_if_it_is_optional_and_otherwise_refused_as_newer)
{
    enum { UNKNOWN = 100 };
    test_world s = empty_yard();
    for (int in_actor = 0; in_actor < 2; in_actor++) {
        uint8_t bytes[MOST_BYTES];
        ew_error error;
        assert_opens_whole(bytes, with_record(bytes, UNKNOWN | EW_TAG_OPTIONAL, in_actor));
        assert_int_equal(ew_world_restore(s.world, bytes, with_record(bytes, UNKNOWN, in_actor), &error),
                         EW_ERROR_VERSION);
        assert_contains(error.message, "newer");
        assert_int_equal(ew_world_restore(s.world, bytes, with_record(bytes, 0, in_actor), NULL), EW_ERROR_FORMAT);
    }
    destroy_test_world(s);
}

int main(int argc, char **argv)
{
    if (argc == 2) {
        return write_fixture(argv[1]);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_opens_whole),
        cmocka_unit_test(the_last_release_of_format_2_opens_whole_and_on_a_patched_level),
        cmocka_unit_test(a_world_that_uses_nothing_newer_needs_no_newer_record),
        cmocka_unit_test(with_plans_of_another_version_it_keeps_bodies_and_goals_and_plans_afresh),
        cmocka_unit_test(an_unknown_record_is_skipped_if_it_is_optional_and_otherwise_refused_as_newer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
