/* Every kind of goal as a world keeps it, and crowds that share an area or a building. */
#include "world/worlds.h"

#include "pilot/goal.h"

enum { COLUMNS = 24, ROWS = 14 };

/* A hall with a hut in it. Lengths are in units of which a pixel is `px`. */
static test_world hall(int max_actors, float px)
{
    uint8_t tiles[ROWS][COLUMNS] = {{0}};
    for (int cell = 0; cell < 16; cell++) {
        tiles[5 + cell / 4][10 + cell % 4] = 1;
    }
    ew_level_def level = ew_level_def_default();
    level.columns = COLUMNS;
    level.rows = ROWS;
    level.tiles = tiles;
    level.tile_size = (ew_vec2){TILE * px, TILE * px};
    level.pixel_size = px;
    ew_world_def def = def_for_actors(max_actors);
    def.pixel_size = px;
    return create_test_world(def, create_level(&level));
}

static const ew_rect hut = {160.0f, 80.0f, 224.0f, 144.0f};

/* Adds them in ranks at the west end. */
static void muster(ew_world *world, int count, ew_feel feel, float radius)
{
    ew_random random = test_random(1);
    for (int i = 0; i < count; i++) {
        ew_actor_def def =
            actor_at((ew_vec2){(float)(24 + TILE * (i % 4)), (float)(56 + TILE * (i >> 2))}, &feel, radius);
        def.pilot.seed = ew_random_next(&random);
        add_actor(world, def);
    }
}

static float distance_to_rect(ew_vec2 point, ew_rect rect)
{
    return hypotf(fmaxf(fmaxf(rect.left - point.x, point.x - rect.right), 0.0f),
                  fmaxf(fmaxf(rect.top - point.y, point.y - rect.bottom), 0.0f));
}

static test_world crowd_sent_to(ew_goal_kind kind, ew_rect area, int count, ew_feel feel)
{
    test_world place = hall(count, 1.0f);
    muster(place.world, count, feel, 6.0f);
    for (int i = 0; i < count; i++) {
        assert_ok(ew_world_set_goal(place.world, nth(i), &(ew_goal_def){.kind = kind, .area = area}, NULL));
    }
    run_ticks(place.world, 40 * 60);
    return place;
}

TEST(all_who_are_sent_to_an_area_get_in_and_if_it_is_full_the_rest_do_not_claim_to_have)
{
    enum { COUNT = 20 };
    for (int side = 24; side <= 72; side += 48) {
        ew_rect area = {272.0f, 80.0f, 272.0f + (float)side, 80.0f + (float)side};
        test_world place = crowd_sent_to(EW_GOAL_GOTO_AREA, area, COUNT, instant_feel(120.0f));
        int inside = 0;
        for (int i = 0; i < COUNT; i++) {
            ew_actor actor = get_actor(place.world, nth(i));
            bool is_inside = distance_to_rect(actor.body.position, area) == 0.0f;
            assert_true(is_inside || actor.status != EW_STATUS_ARRIVED);
            inside += actor.status == EW_STATUS_ARRIVED;
        }
        assert_at_least(inside, side == 72 ? COUNT : 3);
        destroy_test_world(place);
    }
}

TEST(many_spread_round_a_building_and_face_it)
{
    enum { COUNT = 12 };
    test_world place = crowd_sent_to(EW_GOAL_GOTO_BESIDE, hut, COUNT, preset_feel(EW_PRESET_SMOOTH));
    for (int i = 0; i < COUNT; i++) {
        ew_actor actor = get_actor(place.world, nth(i));
        ew_vec2 ahead = ew_vec2_add(actor.body.position, ew_vec2_scale(ew_dir_vector(actor.body.facing), 11.0f));
        assert_int_equal(actor.status, EW_STATUS_ARRIVED);
        assert_at_most(distance_to_rect(ahead, hut), 2.0f);
    }
    destroy_test_world(place);
}

TEST(steppers_take_the_cells_whose_middles_are_in_an_area_or_next_to_a_building)
{
    enum { COUNT = 7 };
    ew_feel_def def = timed_def(120.0f, 0.0f, EW_AUTO);
    def.grid = true;
    def.ways = EW_WAYS_4;
    ew_rect area = {282.0f, 90.0f, 340.0f, 150.0f};
    test_world in = crowd_sent_to(EW_GOAL_GOTO_AREA, area, COUNT, feel_from(def));
    test_world by = crowd_sent_to(EW_GOAL_GOTO_BESIDE, hut, COUNT, feel_from(def));
    for (int i = 0; i < COUNT; i++) {
        ew_body body = get_actor(by.world, nth(i)).body;
        ew_vec2 ahead = ew_vec2_add(body.position, ew_vec2_scale(ew_dir_vector(body.facing), TILE));
        assert_true(distance_to_rect(ahead, hut) == 0.0f &&
                    distance_to_rect(position_of(in.world, nth(i)), area) == 0.0f);
        assert_true(get_actor(in.world, nth(i)).status == EW_STATUS_ARRIVED &&
                    get_actor(by.world, nth(i)).status == EW_STATUS_ARRIVED);
    }
    destroy_test_world(in);
    destroy_test_world(by);
}

TEST(steppers_that_outnumber_the_cells_of_an_area_come_to_rest)
{
    enum { COUNT = 12 };
    ew_feel_def def = timed_def(120.0f, 0.0f, EW_AUTO);
    def.grid = true;
    def.ways = EW_WAYS_4;
    ew_rect area = {288.0f, 96.0f, 336.0f, 144.0f};
    test_world place = crowd_sent_to(EW_GOAL_GOTO_AREA, area, COUNT, feel_from(def));
    int inside = 0;
    for (int i = 0; i < COUNT; i++) {
        ew_actor actor = get_actor(place.world, nth(i));
        bool is_inside = distance_to_rect(actor.body.position, area) == 0.0f;
        assert_int_equal(actor.status, is_inside ? EW_STATUS_ARRIVED : EW_STATUS_BLOCKED);
        inside += is_inside;
    }
    assert_at_least(inside, 7);
    destroy_test_world(place);
}

/* A goal with every field set, and the lists that it points to. */
typedef struct full_goal {
    ew_goal_def def;
    ew_vec2 waypoints[3];
    ew_pause pauses[2];
    ew_actor_wish wish;
} full_goal;

static void fill_goal(full_goal *goal, int kind, ew_handle other, float px)
{
    *goal = (full_goal){
        .waypoints = {{300.0f * px, 40.0f * px}, {250.0f * px, 120.0f * px}, {40.0f * px, 200.0f * px}},
        .pauses = {{0.5f, {1.0f, 0.0f}}, {1.0f, {0.0f, 1.0f}}},
        .wish = {other, 1.0f, 300.0f * px},
    };
    goal->def = (ew_goal_def){
        .kind = (ew_goal_kind)kind,
        .point = goal->waypoints[0],
        .target = other,
        .offset = {-20.0f * px, 10.0f * px},
        .radius = 45.0f * px,
        .nearest = 30.0f * px,
        .furthest = 70.0f * px,
        .waypoints = goal->waypoints,
        .threats = &goal->wish.target,
        .wishes = &goal->wish,
        .waypoint_count = 3,
        .threat_count = 1,
        .wish_count = 1,
        .clockwise = true,
        .area = {hut.left * px, hut.top * px, (hut.right + 20.0f) * px, hut.bottom * px},
        .pauses = goal->pauses,
        .pause_count = 2,
        .then = EW_PATROL_REVERSE,
        .first_waypoint = 1,
        .intent = EW_INTENT_KEEP,
        .velocity = {3.0f * px, 4.0f * px},
        .gap = 20.0f * px,
    };
}

TEST(every_kind_of_goal_is_the_same_after_packing)
{
    for (int kind = 0; ew_goal_name((ew_goal_kind)kind); kind++) {
        full_goal goal;
        fill_goal(&goal, kind, nth(7), 1.0f);
        ew_goal_item items[8];
        ew_packed_goal packed = ew_goal_pack(&goal.def, items);
        ew_goal_def unpacked;
        ew_goal_unpack(&packed, items, &unpacked);
        assert_true(ew_goals_equal(&unpacked, &goal.def));
    }
}

/* Actor 0 patrols, and each of the others has the kind of goal of its own number, about actor 0. */
static test_world one_of_each_kind(float px, int *count)
{
    for (*count = 0; ew_goal_name((ew_goal_kind)*count); ++*count) {
    }
    test_world place = hall(*count, px);
    ew_feel_def feel_def = timed_def(120.0f * px, 0.2f, EW_AUTO);
    feel_def.pixel_size = px;
    ew_feel feel = feel_from(feel_def);
    for (int kind = 0; kind < *count; kind++) {
        ew_actor_def def = actor_at((ew_vec2){(float)(24 + 5 * kind) * px, (float)(20 + 9 * kind) * px}, &feel, 0.0f);
        def.body.size = (ew_vec2){12.0f * px, 12.0f * px};
        full_goal goal;
        fill_goal(&goal, kind == 0 ? EW_GOAL_PATROL : kind, nth(0), px);
        assert_ok(ew_world_set_goal(place.world, add_actor(place.world, def), &goal.def, NULL));
    }
    return place;
}

TEST(every_kind_of_goal_runs_on_from_a_snapshot_and_through_a_stun)
{
    static unsigned char snapshot[1 << 15];
    int count = 0;
    test_world first = one_of_each_kind(1.0f, &count);
    test_world second = one_of_each_kind(1.0f, &count);
    for (int round = 0; round < 24; round++) {
        size_t size = 0;
        assert_ok(ew_world_set_speed_scale(first.world, nth(round % count), 0.0f, NULL));
        assert_ok(ew_world_set_speed_scale(first.world, nth((round + count - 2) % count), 1.0f, NULL));
        assert_ok(ew_world_save(first.world, snapshot, sizeof snapshot, &size, NULL));
        assert_ok(ew_world_restore(second.world, snapshot, size, NULL));
        run_ticks(first.world, 23);
        run_ticks(second.world, 23);
        assert_true(ew_world_hash(first.world) == ew_world_hash(second.world));
    }
    destroy_test_world(first);
    destroy_test_world(second);
}

TEST(every_kind_of_goal_moves_alike_in_tiles_and_in_pixels)
{
    int count = 0;
    test_world pixels = one_of_each_kind(1.0f, &count);
    test_world tiles = one_of_each_kind(1.0f / TILE, &count);
    run_ticks(pixels.world, 600);
    run_ticks(tiles.world, 600);
    for (int i = 0; i < count; i++) {
        ew_vec2 expected = position_of(pixels.world, nth(i));
        assert_vec2_near(position_of(tiles.world, nth(i)), expected.x / TILE, expected.y / TILE, 0.0);
    }
    destroy_test_world(pixels);
    destroy_test_world(tiles);
}

static void assert_refused(ew_world *world, ew_goal_def goal, const char *field)
{
    uint64_t hash = ew_world_hash(world);
    ew_error error;
    assert_int_equal(ew_world_set_goal(world, nth(0), &goal, &error), EW_ERROR_INVALID);
    assert_contains(error.message, field);
    assert_true(ew_world_hash(world) == hash);
}

TEST(a_bad_field_of_a_goal_is_named_and_changes_nothing)
{
    static const ew_vec2 many[EW_MAX_GOAL_PLACES + 1];
    test_world place = open_field(1);
    muster(place.world, 1, instant_feel(120.0f), 0.0f);
    ew_goal_def patrol = {.kind = EW_GOAL_PATROL, .waypoints = many, .waypoint_count = 1};
    ew_goal_def bad[] = {patrol, patrol, patrol, patrol};
    bad[0].then = (ew_patrol_end)3;
    bad[1].first_waypoint = 1;
    bad[2].pauses = bad[3].pauses = (ew_pause[]){{.time = -1.0f}, {.time = 1.0f}, {.time = 1.0f}};
    bad[2].pause_count = 1;
    bad[3].pauses++;
    bad[3].pause_count = 2;
    const char *fields[] = {"then", "first_waypoint", "time of a pause", "pause_count"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_refused(place.world, bad[i], fields[i]);
    }
    assert_refused(place.world, (ew_goal_def){.kind = EW_GOAL_GOTO_AREA, .area = {.left = 1.0f}}, "area.right");
    assert_refused(place.world, (ew_goal_def){.kind = EW_GOAL_GOTO_BESIDE, .area = {.top = NAN}}, "area.top");
    assert_refused(place.world, (ew_goal_def){.kind = EW_GOAL_CUSTOM, .intent = (ew_intent_kind)6}, "intent");
    assert_refused(place.world, (ew_goal_def){.kind = EW_GOAL_CUSTOM, .velocity = {INFINITY, 0.0f}}, "velocity");
    assert_refused(place.world,
                   (ew_goal_def){.kind = EW_GOAL_GOTO_ANY, .waypoints = many, .waypoint_count = COUNT_OF(many)},
                   "waypoint_count");
    destroy_test_world(place);
}

TEST(a_crowd_whose_intents_are_set_on_every_tick_passes_head_on_without_flicker)
{
    enum { COUNT = 12 };
    test_world place = create_test_world(
        def_for_actors(COUNT),
        level_of(
            "...........##...........|...........##...........|...........##...........|...........##...........|"
            "........................|...........##...........|...........##...........|...........##...........|"));
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    ew_random random = test_random(2);
    ew_vec2 places[COUNT];
    for (int i = 0; i < COUNT; i++) {
        places[i] = (ew_vec2){i % 2 ? 344.0f : 40.0f, (float)(14 + 20 * (i >> 1))};
        add_actor(place.world, actor_at(places[i], &feel, 6.0f));
    }
    int flickers = 0;
    for (int tick = 0; tick < 30 * 60; tick++) {
        ew_body before[COUNT];
        for (int i = 0; i < COUNT; i++) {
            ew_vec2 point = ew_vec2_add(places[i ^ 1], random_point(&random, (ew_rect){-0.3f, -0.3f, 0.3f, 0.3f}));
            ew_goal_def goal = {.kind = EW_GOAL_CUSTOM, .intent = EW_INTENT_REST, .point = point};
            assert_ok(ew_world_set_goal(place.world, nth(i), &goal, NULL));
            before[i] = get_actor(place.world, nth(i)).body;
        }
        run_ticks(place.world, 1);
        for (int i = 0; i < COUNT; i++) {
            flickers += get_actor(place.world, nth(i)).body.facing != before[i].facing && before[i].facing_ticks < 6;
        }
    }
    for (int i = 0; i < COUNT; i++) {
        assert_at_most(ew_vec2_distance(position_of(place.world, nth(i)), places[i ^ 1]), 3.0f);
        assert_int_equal(get_actor(place.world, nth(i)).status, EW_STATUS_ARRIVED);
    }
    assert_int_equal(flickers, 0);
    assert_int_equal(count_events(place.world, EW_EVENT_ARRIVED), 0);
    destroy_test_world(place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_who_are_sent_to_an_area_get_in_and_if_it_is_full_the_rest_do_not_claim_to_have),
        cmocka_unit_test(many_spread_round_a_building_and_face_it),
        cmocka_unit_test(steppers_that_outnumber_the_cells_of_an_area_come_to_rest),
        cmocka_unit_test(steppers_take_the_cells_whose_middles_are_in_an_area_or_next_to_a_building),
        cmocka_unit_test(every_kind_of_goal_is_the_same_after_packing),
        cmocka_unit_test(every_kind_of_goal_runs_on_from_a_snapshot_and_through_a_stun),
        cmocka_unit_test(every_kind_of_goal_moves_alike_in_tiles_and_in_pixels),
        cmocka_unit_test(a_bad_field_of_a_goal_is_named_and_changes_nothing),
        cmocka_unit_test(a_crowd_whose_intents_are_set_on_every_tick_passes_head_on_without_flicker),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
