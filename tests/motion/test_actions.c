/* Speed scales, dashes, links, and games in other units than pixels. */
#include "level/changes.h"
#include "level/links.h"
#include "motion/action.h"
#include "motion/walls.h"
#include "support/feels.h"
#include "support/levels.h"

static ew_step run(ew_body *body, const ew_feel *feel, const ew_level *level, ew_dir dir, int ticks)
{
    ew_step step = {0};
    for (int i = 0; i < ticks; i++) {
        step = ew_body_step(body, feel, ew_input_from_dir(dir), level);
    }
    return step;
}

static ew_vec2 random_vec2(ew_random *random, float most)
{
    float x = ew_random_range(random, -most, most);
    return v2(x, ew_random_range(random, -most, most));
}

enum { ODD_FEELS = 7 };

/* Instant, smooth, ice, capped with no friction, bouncing, easing round corners, and stepping. */
static ew_feel_def odd_def(int number)
{
    ew_feel_def def = number == 3 ? article_def(0.2f, 0.0f) : ew_feel_def_preset((ew_preset)(number % 3));
    def.cap = number == 3 ? 150.0f : EW_AUTO;
    def.bounce = number == 4 ? 0.8f : 0.0f;
    def.assist = number == 5 ? 6.0f : 0.0f;
    def.full_speed_slide = number == 5;
    def.grid = number == 6;
    def.terrains[TERRAIN_MUD].speed_scale = 0.5f;
    def.terrains[TERRAIN_BELT].belt = v2(30.0f, 10.0f);
    return def;
}

/* ---- Speed scales ---- */

TEST(a_scaled_body_moves_as_a_feel_of_that_speed_would)
{
    for (int i = 0; i < ODD_FEELS; i++) {
        ew_feel_def def = odd_def(i);
        ew_feel feel = feel_from(def);
        def.terrains[0].speed_scale = 0.25f;
        ew_feel slow_feel = feel_from(def);
        ew_body slow = ew_body_at(v2(8, 8));
        ew_body_push(&slow, v2(0, 300));
        ew_body scaled = slow;
        assert_ok(ew_body_set_speed_scale(&scaled, 0.25f, NULL));
        for (int tick = 0; tick < 200; tick++) {
            run(&slow, &slow_feel, NULL, tick < 100 ? EW_DIR_SE : EW_DIR_NONE, 1);
            run(&scaled, &feel, NULL, tick < 100 ? EW_DIR_SE : EW_DIR_NONE, 1);
            assert_memory_equal(&scaled.position, &slow.position, sizeof slow.position);
        }
        ew_target target = {.position = {300, 40}};
        assert_near(ew_time_to_reach(&scaled, &feel, target, 2).time,
                    ew_time_to_reach(&slow, &slow_feel, target, 2).time, 0);
    }
}

TEST(a_stunned_body_stops_where_it_is_foreseen_to_and_belts_still_carry_it)
{
    ew_level *belt = level_of("bbbb|bbbb|");
    for (int i = 0; i < ODD_FEELS - 1; i++) {
        ew_feel feel = feel_from(odd_def(i));
        ew_body body = ew_body_at(v2(0, 0));
        run(&body, &feel, NULL, EW_DIR_E, 100);
        assert_ok(ew_body_set_speed_scale(&body, 0.0f, NULL));
        ew_vec2 rest = ew_body_resting_point(&body, &feel);
        assert_true(ew_target_of(&body, &feel).friction > 0.0f);
        run(&body, &feel, NULL, EW_DIR_E, 400);
        assert_vec2_near(body.velocity, 0, 0, 0);
        assert_vec2_near(body.position, rest.x, rest.y, 0.1f);
        assert_false(ew_time_to_reach(&body, &feel, (ew_target){.position = {0, 50}}, 2).possible);
        body.position = v2(8, 8);
        run(&body, &feel, belt, EW_DIR_W, 60);
        assert_vec2_near(body.position, 38, 18, 0.001f);
    }
    ew_level_destroy(belt);
}

/* ---- Dashes ---- */

TEST(a_dash_covers_its_distance_at_one_speed_with_any_feel_and_rate)
{
    ew_random random = test_random(1);
    for (int trial = 0; trial < 300; trial++) {
        ew_feel_def def = odd_def(trial % ODD_FEELS);
        def.rate = ew_random_range(&random, 10.0f, 240.0f);
        ew_feel feel = feel_from(def);
        ew_body body = ew_body_at(v2(8, 8));
        run(&body, &feel, NULL, EW_DIR_S, 5);
        assert_ok(ew_body_set_speed_scale(&body, (float)(trial % 2), NULL));
        ew_body before = body;
        ew_vec2 way = random_vec2(&random, 200.0f);
        float seconds = ew_random_range(&random, 0.01f, 0.5f);
        assert_ok(ew_body_dash(&body, &feel, way, seconds, NULL));
        int ticks = ew_body_busy_ticks(&body, &feel, NULL);
        assert_between(ticks, seconds * def.rate - 0.001f, seconds * def.rate + 1.0f);
        for (int tick = 1; tick <= ticks; tick++) {
            assert_int_equal(ew_body_action(&body), EW_ACTION_DASH);
            run(&body, &feel, NULL, EW_DIR_W, 1);
            ew_vec2 expected = v2_add_scaled(before.position, way, min_f((float)tick / def.rate / seconds, 1.0f));
            assert_vec2_near(body.position, expected.x, expected.y, 0.005f);
        }
        assert_int_equal(ew_body_action(&body), EW_ACTION_NONE);
        assert_memory_equal(&body.velocity, &before.velocity, sizeof body.velocity);
    }
}

TEST(a_second_dash_replaces_the_first_and_its_end_is_foreseen)
{
    ew_feel feel = instant_feel(120.0f);
    ew_body body = ew_body_at(v2(0, 0));
    assert_ok(ew_body_dash(&body, &feel, v2(60, 0), 0.2f, NULL));
    run(&body, &feel, NULL, EW_DIR_NONE, 6);
    assert_ok(ew_body_dash(&body, &feel, v2(0, 40), 0.2f, NULL));
    assert_vec2_near(ew_body_resting_point(&body, &feel), 30, 40, 0.001f);
    run(&body, &feel, NULL, EW_DIR_NONE, 12);
    assert_vec2_near(body.position, 30, 40, 0.001f);
    assert_vec2_near(body.velocity, 0, 0, 0);
}

TEST(a_fence_ends_the_fastest_dash_and_a_slanting_one_slides_without_bouncing)
{
    ew_shape fence = ew_shape_segment(v2(40, 0), v2(40, 64));
    ew_level *level = level_with_shapes("....|....|....|....|", &fence, 1);
    ew_feel feel = feel_from(odd_def(4));
    ew_body body = ew_body_at(v2(8, 8));
    assert_ok(ew_body_dash(&body, &feel, v2(50000, 0), 1.0f, NULL));
    assert_int_equal(run(&body, &feel, level, EW_DIR_NONE, 1).hits[0].kind, EW_HIT_SHAPE);
    assert_int_equal(ew_body_action(&body), EW_ACTION_NONE);
    assert_ok(ew_body_dash(&body, &feel, v2(30, 30), 0.2f, NULL));
    run(&body, &feel, level, EW_DIR_NONE, 60);
    assert_vec2_near(body.position, 34, 38, 0.001f);
    ew_level_destroy(level);
}

TEST(a_bad_scale_or_dash_is_named_and_changes_nothing)
{
    ew_feel feel = instant_feel(120.0f);
    ew_body body = ew_body_at(v2(0, 0));
    ew_error error;
    const float bad[] = {-1.0f, NAN, INFINITY};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(ew_body_set_speed_scale(&body, bad[i], &error), EW_ERROR_INVALID);
        assert_contains(error.message, "scale");
        assert_int_equal(ew_body_dash(&body, &feel, v2(1, 0), bad[i], &error), EW_ERROR_INVALID);
        assert_contains(error.message, "seconds");
        assert_int_equal(ew_body_dash(&body, &feel, v2(0, bad[i] * 1.0e7f), 1.0f, &error), EW_ERROR_INVALID);
        assert_contains(error.message, "distance");
    }
    assert_true(body_state_is_plain(&body.internal) && v2_is_zero(body.velocity));
    assert_near(ew_body_speed_scale(&body), 1, 0);
}

/* ---- Links ---- */

static ew_level_def linked_def(const ew_link *links, int count)
{
    ew_level_def def = ew_level_def_default();
    def.columns = 80;
    def.rows = 8;
    def.links = links;
    def.link_count = count;
    return def;
}

static ew_level *level_with_links(const ew_link *links, int count)
{
    ew_level_def def = linked_def(links, count);
    return create_level(&def);
}

static const ew_link STAIRS = {.from = {1, 0}, .to = {70, 5}, .time = 0.5f, .both_ways = true, .mask = EW_MASK_ALL};

/* A body that the stairs have just taken. */
static ew_body rider_of_stairs(const ew_feel *feel, const ew_level *level)
{
    ew_body body = ew_body_at(v2(15, 8));
    run(&body, feel, level, EW_DIR_E, 1);
    assert_int_equal(ew_body_action(&body), EW_ACTION_LINK);
    return body;
}

TEST(a_body_stands_for_the_links_time_and_must_leave_before_it_is_taken_back)
{
    ew_level *level = level_with_links(&STAIRS, 1);
    ew_feel feel = instant_feel(120.0f);
    ew_body body = rider_of_stairs(&feel, level);
    ew_body_push(&body, v2(500, 0));
    assert_ok(ew_body_dash(&body, &feel, v2(60, 0), 0.2f, NULL));
    assert_false(run(&body, &feel, level, EW_DIR_E, 29).took_link);
    assert_vec2_near(body.position, 17, 8, 0.001f);
    assert_true(run(&body, &feel, level, EW_DIR_E, 1).took_link);
    run(&body, &feel, level, EW_DIR_NONE, 100);
    assert_vec2_near(body.position, 1128, 88, 0);
    run(&body, &feel, level, EW_DIR_E, 5);
    run(&body, &feel, level, EW_DIR_W, 2);
    run(&body, &feel, level, EW_DIR_NONE, 100);
    assert_vec2_near(body.position, 24, 8, 0);
    ew_level_destroy(level);
}

TEST(the_first_link_that_shares_a_bit_takes_a_body_and_only_from_its_start)
{
    const ew_link links[] = {{{1, 0}, {5, 5}, .mask = 2}, {{1, 0}, {6, 6}, .mask = 6}};
    ew_level *level = level_with_links(links, 2);
    ew_feel feel = instant_feel(120.0f);
    for (ew_mask mask = 1; mask < 8; mask++) {
        ew_body body = ew_body_at(v2(15, 8));
        body.mask = mask;
        ew_step step = run(&body, &feel, level, EW_DIR_E, 2);
        assert_int_equal(step.took_link ? step.link : -1, (mask & 2) ? 0 : (mask & 4) ? 1 : -1);
    }
    assert_int_equal(ew_level_link_from(level, links[0].to, EW_MASK_ALL), -1);
    ew_level_destroy(level);
}

static bool admits_nobody(void *context, ew_entry entry, ew_cell from, ew_cell to)
{
    *(bool *)context = entry == EW_ENTRY_LINK_EXIT && same_cell(from, STAIRS.from) && same_cell(to, STAIRS.to);
    return false;
}

TEST(a_rider_waits_for_room_at_the_exit)
{
    ew_level *level = level_with_links(&STAIRS, 1);
    ew_feel feel = instant_feel(120.0f);
    ew_body body = rider_of_stairs(&feel, level);
    assert_ok(ew_level_set_tile(level, STAIRS.to, (ew_tile){.mask = EW_MASK_WALL}, NULL));
    run(&body, &feel, level, EW_DIR_NONE, 100);
    assert_ok(ew_level_set_tile(level, STAIRS.to, (ew_tile){0}, NULL));
    bool was_asked = false;
    ew_step step = {0};
    ew_body_move(&body, &feel, level, &(ew_gate){admits_nobody, &was_asked}, &step);
    assert_true(was_asked && !step.took_link);
    assert_true(run(&body, &feel, level, EW_DIR_NONE, 1).took_link);
    ew_level_destroy(level);
}

TEST(a_ride_ends_if_the_body_is_put_elsewhere_or_the_link_is_switched_off)
{
    ew_level *level = level_with_links(&STAIRS, 1);
    ew_feel feel = instant_feel(120.0f);
    ew_body body = rider_of_stairs(&feel, level);
    body.position = v2(100, 100);
    run(&body, &feel, level, EW_DIR_NONE, 60);
    assert_vec2_near(body.position, 100, 100, 0);
    body = rider_of_stairs(&feel, level);
    assert_ok(ew_level_set_link_mask(level, 0, 0, NULL));
    run(&body, &feel, level, EW_DIR_E, 60);
    assert_vec2_near(body.position, 137, 8, 0.01f);
    ew_level_destroy(level);
}

TEST(no_body_is_so_fast_that_it_skips_a_link_even_as_it_slides)
{
    ew_random random = test_random(2);
    const ew_link link = ew_link_between((ew_cell){40, 0}, (ew_cell){3, 6});
    ew_level *level = level_with_links(&link, 1);
    for (int trial = 0; trial < 300; trial++) {
        ew_feel_def def = timed_def(ew_random_range(&random, 1000.0f, 100000.0f), 0.0f, EW_AUTO);
        def.grid = trial % 3 == 0;
        ew_feel feel = feel_from(def);
        bool slides = trial % 2 == 0;
        ew_body body = ew_body_at(v2(ew_random_range(&random, 8.0f, 400.0f), slides ? 100.0f : 8.0f));
        if (trial % 5 == 0) {
            assert_ok(ew_body_dash(&body, &feel, v2(2000.0f, slides ? -2000.0f : 0.0f), 0.03f, NULL));
        }
        for (int tick = 0; !run(&body, &feel, level, slides ? EW_DIR_NE : EW_DIR_E, 1).took_link; tick++) {
            assert_at_most(body.position.x, 41 * 16);
            assert_at_most(tick, 100);
            assert_false(ew_level_overlaps(level, body.position, body.size, body.mask));
        }
    }
    ew_level_destroy(level);
}

TEST(a_room_reaches_no_links_cell)
{
    ew_random random = test_random(3);
    const ew_link link = ew_link_between((ew_cell){64, 4}, (ew_cell){3, 6});
    ew_level *level = level_with_links(&link, 1);
    for (int trial = 0; trial < 2000; trial++) {
        ew_vec2 at = v2_add(ew_level_cell_centre(level, link.from), random_vec2(&random, 40.0f));
        ew_rect room = ew_level_room(level, at, v2(12, 12));
        ew_rect cell = level_cell_area(level, link.from);
        assert_false(areas_meet(room, area_grown(cell, -0.0001f)));
        assert_true(room.left <= room.right || areas_meet(cell, (ew_rect){at.x, at.y, at.x, at.y}));
    }
    ew_level_destroy(level);
}

TEST(a_switch_is_an_edit_at_both_ends_and_is_saved)
{
    ew_level *level = level_with_links(&STAIRS, 1);
    ew_level *same = level_with_links(&STAIRS, 1);
    ew_level *unlinked = level_with_links(NULL, 0);
    assert_ok(ew_level_set_link_mask(level, 0, 4, NULL));
    ew_rect from;
    ew_rect to;
    assert_true(ew_level_edit_area(level, 0, &from) && from.left == 16.0f);
    assert_true(ew_level_edit_area(level, 1, &to) && to.left == 1120.0f);

    uint8_t bytes[64];
    ew_writer writer = {.data = bytes, .capacity = sizeof bytes};
    ew_level_save(level, &writer);
    const ew_reader saved = {.data = bytes, .size = writer.size};
    ew_reader readers[] = {saved, saved, saved};
    assert_int_equal(ew_level_check_saved(unlinked, &readers[0], NULL), EW_ERROR_FORMAT);
    assert_ok(ew_level_check_saved(same, &readers[1], NULL));
    ew_level_restore(same, &readers[2]);
    assert_int_equal(ew_level_link(same, 0)->mask, 4);
    assert_true(ew_level_revision(same) == ew_level_revision(level) && ew_level_revision(level) != 0);
    ew_level_destroy(level);
    ew_level_destroy(same);
    ew_level_destroy(unlinked);
}

TEST(a_bad_link_is_named)
{
    const struct {
        ew_link link;
        const char *field;
    } cases[] = {
        {{.from = {-1, 0}}, "links[1].from"},
        {{.to = {0, 8}}, "links[1].to"},
        {{.from = {2, 2}, .to = {2, 2}}, "links[1].to"},
        {{.to = {1, 0}, .time = NAN}, "links[1].time"},
    };
    ew_level *level = NULL;
    ew_error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const ew_link links[] = {STAIRS, cases[i].link};
        ew_level_def def = linked_def(links, 2);
        assert_int_equal(ew_level_create(&level, &def, &error), EW_ERROR_INVALID);
        assert_contains(error.message, cases[i].field);
    }
    level = level_with_links(&STAIRS, 1);
    assert_int_equal(ew_level_set_link_mask(level, 1, 0, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "index");
    assert_null(ew_level_link(level, 1));
    ew_level_destroy(level);
}

/* ---- All together ---- */

/* A body in a room with a pillar, a slope, a fence, terrain and a link, with every length times `unit`. */
typedef struct game {
    float unit;
    ew_feel feel;
    ew_level *level;
    ew_body body;
} game;

static game game_in_units(int feel_number, float unit)
{
    static const uint8_t tiles[6][6] = {{0}, {0, 1, 0, 2, 2}, {0}, {3, 3, 0, 1}};
    static const ew_tile palette[] = {{0}, {.mask = EW_MASK_WALL}, {.terrain = TERRAIN_MUD}, {.terrain = TERRAIN_BELT}};
    static const ew_link link = {{4, 0}, {2, 4}, 0.1f, true, EW_MASK_ALL};
    const ew_shape shapes[] = {ew_shape_segment(v2(0, 70 * unit), v2(23 * unit, 96 * unit)),
                               ew_shape_segment(v2(80 * unit, 40 * unit), v2(80 * unit, 70 * unit))};
    ew_level_def room = linked_def(&link, 1);
    room.columns = room.rows = 6;
    room.tiles = tiles;
    room.palette = palette;
    room.palette_count = COUNT_OF(palette);
    room.shapes = shapes;
    room.shape_count = COUNT_OF(shapes);
    room.tile_size = v2(16 * unit, 16 * unit);

    ew_feel_def def = odd_def(feel_number);
    float *const lengths[] = {&def.speed,
                              &def.accel,
                              &def.cap,
                              &def.assist,
                              &def.terrains[TERRAIN_BELT].belt.x,
                              &def.terrains[TERRAIN_BELT].belt.y};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        *lengths[i] *= *lengths[i] == EW_AUTO ? 1.0f : unit;
    }
    def.pixel_size = room.pixel_size = unit;
    game made = {unit, feel_from(def), create_level(&room), ew_body_at(v2(8 * unit, 8 * unit))};
    made.body.size = v2(12 * unit, 12 * unit);
    return made;
}

/* Now and then dashes, pushes, slows or stuns the body. */
static void disturb(game *g, ew_random *random)
{
    ew_vec2 way = v2_scale(random_vec2(random, 50.0f), g->unit);
    int chance = ew_random_below(random, 12);
    if (chance == 0) {
        assert_ok(ew_body_dash(&g->body, &g->feel, way, 0.15f, NULL));
    } else if (chance == 1) {
        ew_body_push(&g->body, v2_scale(way, 10.0f));
    } else if (chance < 5) {
        assert_ok(ew_body_set_speed_scale(&g->body, 0.5f * (float)ew_random_below(random, 5), NULL));
    }
}

TEST(a_game_in_other_units_moves_with_the_same_bits)
{
    int rides = 0;
    for (int trial = 0; trial < 2 * ODD_FEELS; trial++) {
        game pixels = game_in_units(trial / 2, 1.0f);
        game other = game_in_units(trial / 2, trial % 2 ? 1.0f / 16.0f : 4.0f);
        ew_random random = test_random(10 + (uint64_t)trial);
        for (int press = 0; press < 200; press++) {
            ew_random same = random;
            disturb(&pixels, &random);
            disturb(&other, &same);
            ew_dir dir = (ew_dir)ew_random_below(&random, 9);
            for (int tick = dir == EW_DIR_NONE ? 60 : 20; tick > 0; tick--) {
                rides += run(&pixels.body, &pixels.feel, pixels.level, dir, 1).took_link;
                run(&other.body, &other.feel, other.level, dir, 1);
                assert_true(v2_equal(other.body.position, v2_scale(pixels.body.position, other.unit)));
                assert_true(v2_equal(ew_body_resting_point(&other.body, &other.feel),
                                     v2_scale(ew_body_resting_point(&pixels.body, &pixels.feel), other.unit)));
            }
        }
        ew_level_destroy(pixels.level);
        ew_level_destroy(other.level);
    }
    assert_at_least(rides, 20);
}

TEST(a_rehearsal_is_the_real_step_whatever_the_body_is_busy_with)
{
    for (int trial = 0; trial < ODD_FEELS; trial++) {
        game g = game_in_units(trial, 1.0f);
        ew_random random = test_random(30 + (uint64_t)trial);
        for (int press = 0; press < 300; press++) {
            disturb(&g, &random);
            ew_dir dir = (ew_dir)ew_random_below(&random, 9);
            int ticks = 1 + (int)ew_random_below(&random, 20);
            ew_body rehearsed = g.body;
            (void)ew_rehearse_hold(&rehearsed, &g.feel, g.level, dir, ticks);
            run(&g.body, &g.feel, g.level, dir, ticks);
            assert_true(v2_equal(rehearsed.position, g.body.position));
            assert_memory_equal(&rehearsed.internal, &g.body.internal, sizeof rehearsed.internal);
            assert_true(ew_body_state_is_valid(&g.body.internal));
        }
        ew_level_destroy(g.level);
    }
}

TEST(a_bad_pixel_size_is_named_and_zero_is_one)
{
    ew_error error;
    ew_feel_def def = ew_feel_def_default();
    def.pixel_size = 0.0f;
    ew_feel feel = feel_from(def);
    assert_true(feel.internal.key == feel_from(ew_feel_def_default()).internal.key);
    def.pixel_size = -1.0f;
    assert_int_equal(ew_feel_init(&feel, &def, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "pixel_size");
    ew_level *level = NULL;
    ew_level_def room = ew_level_def_default();
    room.pixel_size = NAN;
    assert_int_equal(ew_level_create(&level, &room, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "pixel_size");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scaled_body_moves_as_a_feel_of_that_speed_would),
        cmocka_unit_test(a_stunned_body_stops_where_it_is_foreseen_to_and_belts_still_carry_it),
        cmocka_unit_test(a_dash_covers_its_distance_at_one_speed_with_any_feel_and_rate),
        cmocka_unit_test(a_second_dash_replaces_the_first_and_its_end_is_foreseen),
        cmocka_unit_test(a_fence_ends_the_fastest_dash_and_a_slanting_one_slides_without_bouncing),
        cmocka_unit_test(a_bad_scale_or_dash_is_named_and_changes_nothing),
        cmocka_unit_test(a_body_stands_for_the_links_time_and_must_leave_before_it_is_taken_back),
        cmocka_unit_test(the_first_link_that_shares_a_bit_takes_a_body_and_only_from_its_start),
        cmocka_unit_test(a_rider_waits_for_room_at_the_exit),
        cmocka_unit_test(a_ride_ends_if_the_body_is_put_elsewhere_or_the_link_is_switched_off),
        cmocka_unit_test(no_body_is_so_fast_that_it_skips_a_link_even_as_it_slides),
        cmocka_unit_test(a_room_reaches_no_links_cell),
        cmocka_unit_test(a_switch_is_an_edit_at_both_ends_and_is_saved),
        cmocka_unit_test(a_bad_link_is_named),
        cmocka_unit_test(a_game_in_other_units_moves_with_the_same_bits),
        cmocka_unit_test(a_rehearsal_is_the_real_step_whatever_the_body_is_busy_with),
        cmocka_unit_test(a_bad_pixel_size_is_named_and_zero_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
