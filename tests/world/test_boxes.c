/* Boxes and platforms, and how steppers, dashes and links meet other actors. */
#include "worlds.h"

#include <math.h>

static const char HALL[] = "................|................|................|................|................|";

/* px: how deep a body of 12 px may be in a box, and in another circle. */
static const double BOX_DEPTH = 0.4, CIRCLE_DEPTH = 1.55;

static test_world hall(void) { return create_test_world(def_for_actors(16), level_of(HALL)); }

static ew_actor_def box_at(ew_vec2 position, ew_vec2 size, const ew_feel *feel)
{
    ew_actor_def def = actor_at(position, feel, 6.0f);
    def.shape = EW_ACTOR_BOX;
    def.body.size = size;
    return def;
}

static ew_handle add_crate(ew_world *world, float x, float y, const ew_feel *feel)
{
    ew_actor_def def = box_at((ew_vec2){x, y}, (ew_vec2){16.0f, 16.0f}, feel);
    def.weight = 1.0f;
    return add_actor(world, def);
}

static ew_handle add_immovable(ew_world *world, ew_actor_def def)
{
    def.immovable = true;
    return add_actor(world, def);
}

/* A body of 12 px that the game drives. */
static ew_handle add_player(ew_world *world, float x, float y, const ew_feel *feel, ew_actor_shape shape)
{
    ew_actor_def def = actor_at((ew_vec2){x, y}, feel, 6.0f);
    def.shape = shape;
    return add_actor(world, def);
}

static void hold(ew_world *world, ew_handle actor, ew_dir dir)
{
    assert_ok(ew_world_set_input(world, actor, ew_input_from_dir(dir), NULL));
}

static ew_feel feel_at_rate(ew_preset preset, float rate)
{
    ew_feel_def def = ew_feel_def_preset(preset);
    def.rate = rate;
    return feel_from(def);
}

static ew_feel stepper_feel(void)
{
    ew_feel_def def = timed_def(70.0f, 0.0f, EW_AUTO);
    def.grid = true;
    return feel_from(def);
}

/* px between the edges of two actors. */
static double gap_between(const ew_world *world, ew_handle first, ew_handle second)
{
    ew_actor_def defs[2];
    assert_ok(ew_world_get_def(world, first, &defs[0], NULL));
    assert_ok(ew_world_get_def(world, second, &defs[1], NULL));
    float x = fabsf(defs[0].body.position.x - defs[1].body.position.x);
    float y = fabsf(defs[0].body.position.y - defs[1].body.position.y);
    float radii = 0.0f;
    for (int i = 0; i < 2; i++) {
        bool is_box = defs[i].shape == EW_ACTOR_BOX;
        x -= is_box ? 0.5f * defs[i].body.size.x : 0.0f;
        y -= is_box ? 0.5f * defs[i].body.size.y : 0.0f;
        radii += is_box ? 0.0f : defs[i].radius;
    }
    return (double)((x > 0.0f && y > 0.0f ? sqrtf(x * x + y * y) : fmaxf(x, y)) - radii);
}

static ew_event first_contact(const ew_world *world)
{
    ew_event event = {0};
    for (int cursor = 0; ew_world_next_event(world, &cursor, &event) && event.kind != EW_EVENT_CONTACT;) {
    }
    assert_int_equal(event.kind, EW_EVENT_CONTACT);
    return event;
}

/* ---- Boxes ---- */

TEST(crates_pushed_off_centre_slide_straight_to_the_wall_and_stop_the_pusher)
{
    for (int trial = 0; trial < 24; trial++) {
        ew_world_def def = def_for_actors(8);
        def.rate = trial & 1 ? 20.0f : 60.0f;
        test_world room = create_test_world(def, level_of(HALL));
        ew_feel feel = feel_at_rate((ew_preset)(trial / 8), def.rate);
        int crates = trial & 2 ? 3 : 1;
        for (int i = 0; i < crates; i++) {
            add_crate(room.world, 60.0f + 20.0f * (float)i, 40.0f - 3.0f * (float)i, &feel);
        }
        ew_handle player = add_player(room.world, 20.0f, 47.0f, &feel, trial & 4 ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE);
        hold(room.world, player, EW_DIR_E);
        run_ticks(room.world, (int)(6.0f * def.rate));
        for (int i = 0; i < crates; i++) {
            ew_vec2 at = position_of(room.world, nth(i));
            assert_near(at.x, 248 - 16 * (crates - 1 - i), 0.5 * (crates - 1 - i) + 0.01);
            assert_true(at.y == 40.0f - 3.0f * (float)i);
        }
        assert_between(gap_between(room.world, player, nth(0)), -BOX_DEPTH, 0.05);
        assert_true(position_of(room.world, player).y == 47.0f);
        assert_true(fabsf(first_contact(room.world).normal.x) == 1.0f);
        destroy_test_world(room);
    }
}

TEST(a_long_file_of_crates_moves_at_the_speed_of_its_pusher)
{
    test_world field = open_field(16);
    ew_feel feel = instant_feel(120.0f);
    for (int i = 0; i < 12; i++) {
        add_crate(field.world, 16.0f * (float)i, 0.0f, &feel);
    }
    hold(field.world, add_player(field.world, 190.0f, 3.0f, &feel, EW_ACTOR_CIRCLE), EW_DIR_W);
    run_ticks(field.world, 30);
    assert_vec2_near(position_of(field.world, nth(0)), -60.0f, 0.0f, 0.01);
    destroy_test_world(field);
}

TEST(a_body_slides_along_a_row_of_boxes_without_catching_and_round_its_end)
{
    for (int trial = 0; trial < 8; trial++) {
        test_world room = hall();
        ew_feel feel = instant_feel(120.0f);
        for (int i = 0; i < 6; i++) {
            ew_actor_def def = box_at((ew_vec2){88.0f + 16.0f * (float)i, 72.0f}, (ew_vec2){16.0f, 16.0f}, &feel);
            def.weight = 1.0f;
            def.immovable = trial & 1;
            add_actor(room.world, def);
        }
        bool goes_east = trial & 2;
        ew_handle player = add_player(room.world, goes_east ? 84.0f : 172.0f, 58.0f, &feel,
                                      trial & 4 ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE);
        hold(room.world, player, goes_east ? EW_DIR_SE : EW_DIR_SW);
        run_ticks(room.world, 60);
        assert_vec2_near(position_of(room.world, player), goes_east ? 168.85f : 87.15f, 58.0f, 0.01);
        assert_vec2_near(position_of(room.world, nth(3)), 136.0f, 72.0f, 0.0);
        run_ticks(room.world, 40);
        assert_near(position_of(room.world, player).y, 74.0, 0.01);
        destroy_test_world(room);
    }
}

TEST(a_circle_slips_round_the_corner_of_a_long_box_and_is_stopped_by_its_side)
{
    test_world field = open_field(4);
    ew_feel feel = instant_feel(120.0f);
    ew_handle wall = add_immovable(field.world, box_at((ew_vec2){50.0f, 0.0f}, (ew_vec2){4.0f, 200.0f}, &feel));
    ew_handle at_side = add_player(field.world, 0.0f, 97.0f, &feel, EW_ACTOR_CIRCLE);
    ew_handle at_corner = add_player(field.world, 0.0f, -103.0f, &feel, EW_ACTOR_CIRCLE);
    hold(field.world, at_side, EW_DIR_E);
    hold(field.world, at_corner, EW_DIR_E);
    run_ticks(field.world, 60);
    assert_vec2_near(position_of(field.world, at_side), 42.0f, 97.0f, 0.05);
    assert_at_least(position_of(field.world, at_corner).x, 100.0);
    assert_int_equal(count_events(field.world, EW_EVENT_CONTACT), 1);
    assert_int_equal(first_contact(field.world).actor.index, wall.index);
    assert_vec2_near(first_contact(field.world).normal, 1.0f, 0.0f, 0.0);
    destroy_test_world(field);
}

TEST(a_fast_body_stops_at_a_thin_box_and_a_bullet_makes_a_contact_with_its_side)
{
    for (int trial = 0; trial < 3; trial++) {
        test_world field = open_field(4);
        ew_feel feel = instant_feel(6000.0f);
        ew_actor_def def = actor_at((ew_vec2){0.0f, 0.0f}, &feel, 2.0f);
        def.shape = trial == 1 ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE;
        def.blocks = trial == 2 ? 0 : UINT32_MAX;
        ew_handle fast = add_actor(field.world, def);
        add_immovable(field.world, box_at((ew_vec2){40.0f, 0.0f}, (ew_vec2){2.0f, 100.0f}, &feel));
        hold(field.world, fast, EW_DIR_SE);
        ew_world_step(field.world);
        assert_vec2_near(first_contact(field.world).normal, -1.0f, 0.0f, 0.0);
        assert_true((position_of(field.world, fast).x < 39.0f) == (trial != 2));
        destroy_test_world(field);
    }
}

TEST(a_pilot_gets_round_an_immovable_box_of_any_shape)
{
    static const ew_vec2 sizes[] = {{16.0f, 16.0f}, {64.0f, 8.0f}, {48.0f, 48.0f}, {8.0f, 160.0f}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        test_world field = open_field(2);
        ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
        ew_handle box = add_immovable(field.world, box_at((ew_vec2){110.0f, 0.0f}, sizes[i], &feel));
        ew_handle walker = add_player(field.world, 0.0f, 0.0f, &feel, EW_ACTOR_CIRCLE);
        assert_ok(ew_world_goto(field.world, walker, (ew_vec2){220.0f, 0.0f}, NULL));
        run_ticks(field.world, 400);
        assert_vec2_near(position_of(field.world, walker), 220.0f, 0.0f, 2.0);
        assert_vec2_near(position_of(field.world, box), 110.0f, 0.0f, 0.0);
        destroy_test_world(field);
    }
}

/* Boxes and circles of all sizes, on a lattice in a room of 160 px, with a platform under some. */
static test_world scramble(ew_random *random, int count, float scale)
{
    ew_level_def level = ew_level_def_default();
    level.bounds = (ew_rect){0.0f, 0.0f, 160.0f * scale, 160.0f * scale};
    level.pixel_size = scale;
    ew_world_def def = def_for_actors(count + 1);
    def.pixel_size = scale;
    test_world made = create_test_world(def, create_level(&level));
    for (int i = 0; i <= count; i++) {
        ew_feel_def feel_def = timed_def(scale * (i % 7 == 0 ? 600.0f : 120.0f), 0.2f * (float)(i % 3), EW_AUTO);
        feel_def.pixel_size = scale;
        ew_feel feel = feel_from(feel_def);
        ew_vec2 size = random_point(random, (ew_rect){6.0f * scale, 6.0f * scale, 30.0f * scale, 30.0f * scale});
        int row = i % count / 5;
        ew_actor_def actor =
            box_at((ew_vec2){scale * (float)(16 + i % 5 * 32), scale * (float)(16 + row * 32)}, size, &feel);
        actor.shape = i % 3 == 0 ? EW_ACTOR_CIRCLE : EW_ACTOR_BOX;
        actor.radius = 0.5f * size.x;
        actor.weight = i % 2 ? 1.0f : EW_AUTO;
        actor.platform = i == count;
        add_actor(made.world, actor);
    }
    return made;
}

static void press_at_random(ew_world *world, ew_random *random)
{
    int index = (int)ew_random_range(random, 0.0f, (float)ew_world_count(world) - 0.01f);
    hold(world, nth(index), (ew_dir)ew_random_range(random, 0.0f, 8.99f));
}

TEST(in_a_scramble_nobody_sinks_into_a_box)
{
    enum { COUNT = 25 };
    ew_random random = test_random(1);
    test_world room = scramble(&random, COUNT, 1.0f);
    for (int tick = 0; tick < 600; tick++) {
        press_at_random(room.world, &random);
        ew_world_step(room.world);
        for (int pair = 0; pair < COUNT * COUNT && tick % 5 == 0; pair++) {
            int first = pair / COUNT;
            int second = pair % COUNT;
            if (first < second && (first % 3 != 0 || second % 3 != 0)) {
                assert_at_least(gap_between(room.world, nth(first), nth(second)), -15.0 / 16.0 - 0.05);
            }
        }
    }
    destroy_test_world(room);
}

TEST(a_scramble_is_the_same_in_other_units_and_after_a_restore)
{
    enum { COUNT = 25 };
    static char snapshot[1 << 15];
    ew_random randoms[2] = {test_random(2), test_random(2)};
    test_world pixels = scramble(&randoms[0], COUNT, 1.0f);
    test_world tiles = scramble(&randoms[1], COUNT, 1.0f / 16.0f);
    for (int tick = 0; tick < 300; tick++) {
        size_t size;
        if (tick % 20 == 0) {
            assert_ok(ew_world_save(tiles.world, snapshot, sizeof snapshot, &size, NULL));
            assert_ok(ew_world_restore(tiles.world, snapshot, size, NULL));
        }
        press_at_random(pixels.world, &randoms[0]);
        press_at_random(tiles.world, &randoms[1]);
        ew_world_step(pixels.world);
        ew_world_step(tiles.world);
    }
    for (int i = 0; i <= COUNT; i++) {
        ew_vec2 at = position_of(tiles.world, nth(i));
        assert_vec2_near(position_of(pixels.world, nth(i)), 16.0f * at.x, 16.0f * at.y, 0.0);
    }
    destroy_test_world(pixels);
    destroy_test_world(tiles);
}

/* ---- Platforms ---- */

static ew_handle add_platform(ew_world *world, float x, float y, const ew_feel *feel)
{
    ew_actor_def def = box_at((ew_vec2){x, y}, (ew_vec2){48.0f, 48.0f}, feel);
    def.platform = true;
    def.blocks = 1;
    def.body.mask = 0;
    return add_actor(world, def);
}

TEST(a_piloted_platform_carries_those_of_its_groups_whose_centres_are_on_it)
{
    test_world field = open_field(8);
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    ew_handle raft = add_platform(field.world, 0.0f, 0.0f, &feel);
    ew_handle idler = add_player(field.world, 23.0f, 0.0f, &feel, EW_ACTOR_CIRCLE);
    ew_handle ghost = add_actor(field.world, actor_at((ew_vec2){0.0f, 10.0f}, &feel, 0.0f));
    ew_handle beside = add_player(field.world, -25.0f, 0.0f, &feel, EW_ACTOR_CIRCLE);
    ew_actor_def def = actor_at((ew_vec2){0.0f, -15.0f}, &feel, 0.0f);
    def.groups = 2;
    ew_handle flyer = add_actor(field.world, def);
    assert_ok(ew_world_goto(field.world, idler, position_of(field.world, idler), NULL));
    assert_ok(ew_world_set_goal(field.world, idler, NULL, NULL));
    assert_ok(ew_world_goto(field.world, raft, (ew_vec2){200.0f, 90.0f}, NULL));
    run_ticks(field.world, 240);
    ew_vec2 at = position_of(field.world, raft);
    assert_vec2_near(at, 200.0f, 90.0f, 2.0);
    assert_vec2_near(position_of(field.world, idler), at.x + 23.0f, at.y, 0.01);
    assert_vec2_near(position_of(field.world, ghost), at.x, at.y + 10.0f, 0.01);
    assert_vec2_near(position_of(field.world, beside), -25.0f, 0.0f, 0.0);
    assert_vec2_near(position_of(field.world, flyer), 0.0f, -15.0f, 0.0);
    destroy_test_world(field);
}

TEST(a_rider_of_two_platforms_is_carried_once_walks_about_and_is_scraped_off_by_a_wall)
{
    test_world room =
        create_test_world(def_for_actors(4), level_of("..........|..........|......#...|..........|..........|"));
    ew_feel feel = instant_feel(60.0f);
    hold(room.world, add_platform(room.world, 30.0f, 40.0f, &feel), EW_DIR_E);
    hold(room.world, add_platform(room.world, 32.0f, 40.0f, &feel), EW_DIR_E);
    ew_handle rider = add_player(room.world, 30.0f, 25.0f, &feel, EW_ACTOR_CIRCLE);
    hold(room.world, rider, EW_DIR_S);
    run_ticks(room.world, 15);
    assert_vec2_near(position_of(room.world, rider), 45.0f, 40.0f, 0.001);
    hold(room.world, rider, EW_DIR_NONE);
    run_ticks(room.world, 120);
    assert_vec2_near(position_of(room.world, rider), 90.0f, 40.0f, 0.001);
    assert_at_least(position_of(room.world, nth(0)).x, 130.0);
    destroy_test_world(room);
}

TEST(a_file_of_steppers_rides_a_platform_by_whole_steps_until_a_wall_stops_it)
{
    const ew_feel rafts[] = {stepper_feel(), instant_feel(50.0f), preset_feel(EW_PRESET_SMOOTH)};
    ew_feel feel = stepper_feel();
    for (int i = 0; i < COUNT_OF(rafts); i++) {
        test_world room = hall();
        ew_handle raft = add_platform(room.world, 40.0f, 40.0f, &rafts[i]);
        ew_handle rear = add_player(room.world, 24.0f, 40.0f, &feel, EW_ACTOR_CIRCLE);
        ew_handle front = add_player(room.world, 40.0f, 40.0f, &feel, EW_ACTOR_CIRCLE);
        assert_ok(ew_world_goto(room.world, raft, (ew_vec2){199.0f, 40.0f}, NULL));
        for (int tick = 0; tick < 300; tick++) {
            ew_world_step(room.world);
            assert_near(position_of(room.world, front).x, position_of(room.world, raft).x, i == 0 ? 0.01 : 4.0);
            assert_near(position_of(room.world, front).x - position_of(room.world, rear).x, TILE, 0.01);
        }
        assert_vec2_near(position_of(room.world, front), 200.0f, 40.0f, 0.0);
        assert_ok(ew_level_set_tile(room.level, (ew_cell){8, 2}, (ew_tile){.mask = 2}, NULL));
        ew_body body = get_actor(room.world, raft).body;
        body.mask = EW_MASK_WALL;
        assert_ok(ew_world_set_body(room.world, raft, &body, NULL));
        hold(room.world, raft, EW_DIR_W);
        run_ticks(room.world, 200);
        assert_vec2_near(position_of(room.world, rear), 152.0f, 40.0f, 0.0);
        assert_vec2_near(position_of(room.world, front), 168.0f, 40.0f, 0.0);
        destroy_test_world(room);
    }
}

/* ---- Steppers, dashes and links ---- */

static bool is_on_a_grid_line(ew_vec2 at)
{
    float across = fabsf(fmodf(at.x, TILE) - 8.0f);
    float down = fabsf(fmodf(at.y, TILE) - 8.0f);
    return fminf(fminf(across, down), fabsf(across - down)) < 0.05f;
}

TEST(a_stepper_among_free_bodies_keeps_to_its_lines_and_is_solid)
{
    ew_random random = test_random(3);
    test_world room = create_test_world(def_for_actors(8), level_of(".....|.....|.....|.....|"));
    ew_feel steps = stepper_feel();
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    ew_actor_def def = actor_at((ew_vec2){40.0f, 40.0f}, &steps, 6.0f);
    def.weight = 1.0f;
    ew_handle stepper = add_actor(room.world, def);
    for (int i = 0; i < 5; i++) {
        def = actor_at((ew_vec2){8.0f + 16.0f * (float)i, 8.0f}, &feel, 6.0f);
        def.weight = i % 2 ? 1.0f : EW_AUTO;
        add_actor(room.world, def);
    }
    for (int tick = 0; tick < 3000; tick++) {
        if (tick % 3 == 0) {
            press_at_random(room.world, &random);
        }
        ew_world_step(room.world);
        assert_true(is_on_a_grid_line(position_of(room.world, stepper)));
        for (int i = 1; i <= 5; i++) {
            /* It is not held back from the middle of a cell that it reaches in a tick. */
            assert_at_least(gap_between(room.world, stepper, nth(i)), -CIRCLE_DEPTH - 2.0 * 70.0 / 60.0);
        }
    }
    destroy_test_world(room);
}

TEST(a_stepper_pushes_crates_to_the_wall_and_steps_back_once_it_lets_go)
{
    test_world room = create_test_world(def_for_actors(3), level_of("......|"));
    ew_feel steps = stepper_feel();
    ew_feel feel = instant_feel(60.0f);
    ew_handle player = add_player(room.world, 8.0f, 8.0f, &steps, EW_ACTOR_CIRCLE);
    ew_handle crate = add_crate(room.world, 24.0f, 8.0f, &feel);
    ew_handle beyond = add_crate(room.world, 40.0f, 8.0f, &feel);
    hold(room.world, player, EW_DIR_E);
    run_ticks(room.world, 90);
    assert_vec2_near(position_of(room.world, beyond), 88.0f, 8.0f, 0.01);
    assert_at_least(position_of(room.world, player).x, 57.0);
    assert_at_least(gap_between(room.world, player, crate), -BOX_DEPTH);
    hold(room.world, player, EW_DIR_NONE);
    run_ticks(room.world, 10);
    ew_body body = get_actor(room.world, player).body;
    assert_vec2_near(body.position, 56.0f, 8.0f, 0.0);
    assert_int_equal(ew_body_action(&body), EW_ACTION_NONE);
    destroy_test_world(room);
}

TEST(a_dash_ends_at_a_solid_actor_however_light)
{
    for (int trial = 0; trial < 8; trial++) {
        test_world field = open_field(2);
        ew_feel feel = trial & 4 ? stepper_feel() : preset_feel(EW_PRESET_ICE);
        ew_feel still = instant_feel(60.0f);
        ew_handle dasher = add_player(field.world, 8.0f, 8.0f, &feel, EW_ACTOR_CIRCLE);
        ew_actor_def def = box_at((ew_vec2){56.0f, 8.0f}, (ew_vec2){12.0f, 12.0f}, &still);
        def.shape = trial & 1 ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE;
        def.weight = 1.0f;
        ew_handle other = add_actor(field.world, def);
        assert_ok(ew_world_dash(field.world, dasher, (ew_vec2){160.0f, 0.0f}, trial & 2 ? 0.01f : 0.5f, NULL));
        run_ticks(field.world, 15);
        ew_body body = get_actor(field.world, dasher).body;
        assert_int_not_equal(ew_body_action(&body), EW_ACTION_DASH);
        run_ticks(field.world, 30);
        assert_vec2_near(position_of(field.world, dasher), trial & 4 ? 40.0f : 44.0f, 8.0f, 0.1);
        assert_vec2_near(position_of(field.world, other), 56.0f, 8.0f, trial & 4 ? CIRCLE_DEPTH : 0.0);
        destroy_test_world(field);
    }
}

TEST(one_that_a_platform_carries_into_a_link_is_not_shoved_and_jumps_over_those_between)
{
    ew_link link = ew_link_between((ew_cell){2, 0}, (ew_cell){12, 0});
    link.time = 1.0f;
    ew_level_def level = ew_level_def_default();
    level.columns = 16;
    level.rows = 3;
    level.links = &link;
    level.link_count = 1;
    test_world room = create_test_world(def_for_actors(4), create_level(&level));
    ew_feel feel = instant_feel(60.0f);
    ew_actor_def def = actor_at((ew_vec2){24.0f, 8.0f}, &feel, 6.0f);
    def.weight = 1.0f;
    ew_handle rider = add_actor(room.world, def);
    ew_handle between = add_crate(room.world, 150.0f, 8.0f, &feel);
    ew_handle pusher = add_player(room.world, 8.0f, 8.0f, &feel, EW_ACTOR_CIRCLE);
    hold(room.world, add_platform(room.world, 24.0f, 24.0f, &feel), EW_DIR_E);
    run_ticks(room.world, 10);
    ew_vec2 held = position_of(room.world, rider);
    run_ticks(room.world, 50);
    assert_vec2_near(position_of(room.world, rider), held.x, held.y, 0.0);
    assert_at_least(gap_between(room.world, rider, pusher), -CIRCLE_DEPTH);
    run_ticks(room.world, 20);
    assert_vec2_near(position_of(room.world, rider), 200.0f, 8.0f, 0.0);
    assert_vec2_near(position_of(room.world, between), 150.0f, 8.0f, 0.0);
    destroy_test_world(room);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crates_pushed_off_centre_slide_straight_to_the_wall_and_stop_the_pusher),
        cmocka_unit_test(a_long_file_of_crates_moves_at_the_speed_of_its_pusher),
        cmocka_unit_test(a_body_slides_along_a_row_of_boxes_without_catching_and_round_its_end),
        cmocka_unit_test(a_circle_slips_round_the_corner_of_a_long_box_and_is_stopped_by_its_side),
        cmocka_unit_test(a_fast_body_stops_at_a_thin_box_and_a_bullet_makes_a_contact_with_its_side),
        cmocka_unit_test(a_pilot_gets_round_an_immovable_box_of_any_shape),
        cmocka_unit_test(in_a_scramble_nobody_sinks_into_a_box),
        cmocka_unit_test(a_scramble_is_the_same_in_other_units_and_after_a_restore),
        cmocka_unit_test(a_piloted_platform_carries_those_of_its_groups_whose_centres_are_on_it),
        cmocka_unit_test(a_file_of_steppers_rides_a_platform_by_whole_steps_until_a_wall_stops_it),
        cmocka_unit_test(a_rider_of_two_platforms_is_carried_once_walks_about_and_is_scraped_off_by_a_wall),
        cmocka_unit_test(a_stepper_among_free_bodies_keeps_to_its_lines_and_is_solid),
        cmocka_unit_test(a_stepper_pushes_crates_to_the_wall_and_steps_back_once_it_lets_go),
        cmocka_unit_test(a_dash_ends_at_a_solid_actor_however_light),
        cmocka_unit_test(one_that_a_platform_carries_into_a_link_is_not_shoved_and_jumps_over_those_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
