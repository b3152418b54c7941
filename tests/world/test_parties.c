/* Trails, flocks and group orders. */
#include "world/busy_scene.h"

enum { MOST_MEMBERS = 100, PARTY = 3 };

static ew_vec2 middle_of_cell(int column, int row)
{
    return (ew_vec2){((float)column + 0.5f) * TILE, ((float)row + 0.5f) * TILE};
}

/* A field of 40 by 14 cells, parted in column 16 by a wall that has a door in that row, or none for -1. */
static ew_level *two_halls(int door)
{
    char rows[14 * 41 + 1] = {0};
    for (int i = 0; i < 14 * 41; i++) {
        rows[i] = (char)(i % 41 == 40 ? '|' : i % 41 == 16 && i / 41 != door ? '#' : '.');
    }
    return level_of(rows);
}

static ew_level *halls_with_stairs(void)
{
    ew_link stairs = {{12, 3}, {19, 10}, 0.1f, true, EW_MASK_ALL};
    return with_links(two_halls(-1), &stairs, 1);
}

static test_world world_on(ew_level *level) { return create_test_world(def_for_actors(MOST_MEMBERS), level); }

static ew_feel stepping_feel(void)
{
    ew_feel_def def = timed_def(96.0f, 0.0f, EW_AUTO);
    def.grid = true;
    def.ways = EW_WAYS_4;
    return feel_from(def);
}

static void assert_all_arrived(const ew_world *world, int first, int end)
{
    for (int i = first; i < end; i++) {
        assert_int_equal(get_actor(world, nth(i)).status, EW_STATUS_ARRIVED);
    }
}

/* Runs on, beside a world that is restored from this one, and requires the two to end alike. */
static void assert_restores(const test_world *s, ew_level *same_level, int ticks)
{
    test_world other = world_on(same_level);
    copy_world(s->world, other.world);
    run_ticks(s->world, ticks);
    run_ticks(other.world, ticks);
    assert_true(ew_world_hash(s->world) == ew_world_hash(other.world));
    destroy_test_world(other);
}

/* ---- Trails ---- */

/* A leader, and its followers in the cells to its left. */
static void add_party(ew_world *world, ew_cell cell, const ew_feel *feel, float radius, float gap)
{
    add_actor(world, actor_at(middle_of_cell(cell.x, cell.y), feel, radius));
    for (int i = 1; i <= PARTY; i++) {
        add_actor(world, actor_at(middle_of_cell(cell.x - i, cell.y), feel, radius));
        ew_goal_def goal = {.kind = EW_GOAL_TRAIL, .target = nth(i - 1), .gap = gap};
        assert_ok(ew_world_set_goal(world, nth(i), &goal, NULL));
    }
}

static void assert_party_has_gathered(const ew_world *world, float gap)
{
    assert_all_arrived(world, 1, PARTY + 1);
    for (int i = 1; i <= PARTY; i++) {
        assert_at_most(ew_vec2_distance(position_of(world, nth(i)), position_of(world, nth(i - 1))), gap + 0.5f * TILE);
    }
}

TEST(a_follower_walks_where_its_leader_walked_at_any_gap)
{
    enum { TICKS = 400 };
    ew_random random = test_random(1);
    for (int trial = 0; trial < 6; trial++) {
        ew_feel feel = trial % 2 ? preset_feel(EW_PRESET_SMOOTH) : instant_feel(120.0f);
        float gap = trial < 2 ? 20.0f : 250.0f;
        ew_body leader = ew_body_at((ew_vec2){0.0f, 0.0f});
        ew_body follower = leader;
        ew_pilot pilot;
        assert_ok(ew_pilot_init(&pilot, NULL, NULL));
        ew_vec2 steps[TICKS + 1] = {{0.0f, 0.0f}};
        float behind = 0.0f;
        int dir = 0;
        for (int tick = 1; tick <= TICKS; tick++) {
            dir = tick % 25 == 0 ? (dir + 6 + ew_random_below(&random, 5)) % 8 : dir;
            ew_input input = ew_pilot_trail(&pilot, &follower, &feel, &leader, &feel, gap, NULL);
            behind -= ew_vec2_length(ew_body_step(&follower, &feel, input, NULL).moved);
            behind += ew_vec2_length(ew_body_step(&leader, &feel, ew_input_from_dir((ew_dir)dir), NULL).moved);
            steps[tick] = leader.position;
            float off = INFINITY;
            for (int i = 0; i <= tick; i++) {
                off = fminf(off, ew_vec2_distance(steps[i], follower.position));
            }
            assert_at_most(off, 6.0f);
        }
        /* Under inertia the gap is along the legs that were steered, whose corners the bodies cut. */
        assert_between(behind, (trial % 2 ? 0.75f : 1.0f) * gap - 6.0f, gap + 6.0f);
    }
}

TEST(a_follower_that_is_a_little_faster_pauses_for_whole_holds)
{
    ew_feel slow = instant_feel(76.0f);
    ew_feel fast = instant_feel(84.0f);
    ew_body leader = ew_body_at((ew_vec2){14.0f, 0.0f});
    ew_body follower = ew_body_at((ew_vec2){0.0f, 0.0f});
    ew_pilot pilot;
    assert_ok(ew_pilot_init(&pilot, NULL, NULL));
    for (int tick = 0; tick < 400; tick++) {
        ew_input input = ew_pilot_trail(&pilot, &follower, &fast, &leader, &slow, 14.0f, NULL);
        if (tick > 20 && input.strength != follower.input.strength) {
            assert_at_least(follower.input_ticks, 6);
        }
        ew_body_step(&follower, &fast, input, NULL);
        ew_body_step(&leader, &slow, ew_input_from_dir(EW_DIR_E), NULL);
        assert_between(leader.position.x - follower.position.x, 11.0f, 25.0f);
    }
}

TEST(steppers_follow_cell_by_cell)
{
    ew_feel feel = stepping_feel();
    test_world s = world_on(two_halls(9));
    add_party(s.world, (ew_cell){5, 2}, &feel, 6.0f, TILE);
    assert_ok(ew_world_goto(s.world, nth(0), middle_of_cell(24, 3), NULL));
    ew_vec2 steps[400];
    for (int tick = 0; tick < COUNT_OF(steps); tick++) {
        ew_world_step(s.world);
        steps[tick] = position_of(s.world, nth(0));
        /* A step takes ten ticks, and each follower starts a tick after the one before. */
        if (tick >= 11 * PARTY && get_actor(s.world, nth(0)).status == EW_STATUS_MOVING) {
            assert_at_most(ew_vec2_distance(position_of(s.world, nth(PARTY)), steps[tick - 11 * PARTY]), 0.01f);
        }
    }
    assert_party_has_gathered(s.world, TILE);
    destroy_test_world(s);
}

TEST(a_party_follows_through_doors_and_links)
{
    const ew_feel feels[] = {instant_feel(120.0f), preset_feel(EW_PRESET_SMOOTH), stepping_feel()};
    ew_random random = test_random(2);
    for (int trial = 0; trial < 4 * COUNT_OF(feels); trial++) {
        int door = ew_random_below(&random, 14);
        test_world s = world_on(trial % 2 ? halls_with_stairs() : two_halls(door));
        add_party(s.world, (ew_cell){5, ew_random_below(&random, 14)}, &feels[trial / 4], trial & 2 ? 6.0f : 0.0f,
                  TILE);
        assert_ok(ew_world_goto(s.world, nth(0), middle_of_cell(28, 6), NULL));
        run_ticks(s.world, 90);
        assert_restores(&s, trial % 2 ? halls_with_stairs() : two_halls(door), 30);
        run_ticks(s.world, 600);
        assert_party_has_gathered(s.world, TILE);
        destroy_test_world(s);
    }
}

TEST(a_party_finds_a_leader_that_is_put_behind_a_wall)
{
    ew_feel feel = instant_feel(120.0f);
    test_world s = world_on(two_halls(12));
    add_party(s.world, (ew_cell){15, 2}, &feel, 0.0f, 40.0f);
    run_ticks(s.world, 10);
    ew_body body = ew_body_at(middle_of_cell(17, 2));
    assert_ok(ew_world_set_body(s.world, nth(0), &body, NULL));
    run_ticks(s.world, 240);
    assert_at_least(position_of(s.world, nth(1)).x, 17 * TILE);
    assert_party_has_gathered(s.world, 40.0f);
    destroy_test_world(s);
}

TEST(a_solid_party_lets_its_leader_turn_back_in_a_corridor)
{
    const ew_feel feels[] = {instant_feel(120.0f), preset_feel(EW_PRESET_SMOOTH), stepping_feel()};
    for (int i = 0; i < COUNT_OF(feels); i++) {
        test_world s = world_on(level_of(".......###############|"
                                         ".......###############|"
                                         "......................|"
                                         ".......###############|"
                                         ".......###############|"));
        add_party(s.world, (ew_cell){8, 2}, &feels[i], 6.0f, TILE);
        assert_ok(ew_world_goto(s.world, nth(0), middle_of_cell(16, 2), NULL));
        run_ticks(s.world, 200);
        assert_vec2_near(position_of(s.world, nth(0)), 16.5f * TILE, 2.5f * TILE, 4.0f);
        assert_ok(ew_world_goto(s.world, nth(0), middle_of_cell(1, 2), NULL));
        run_ticks(s.world, 600);
        assert_vec2_near(position_of(s.world, nth(0)), 1.5f * TILE, 2.5f * TILE, 4.0f);
        assert_party_has_gathered(s.world, TILE);
        destroy_test_world(s);
    }
}

/* The leader stops on each tick in turn after a corner, so that some follower has only just turned it. */
TEST(followers_stop_on_the_trail_and_at_their_gap_whenever_the_leader_stops)
{
    ew_feel_def def = timed_def(120.0f, 0.0f, EW_AUTO);
    def.diagonal = EW_DIAGONAL_FAST;
    ew_feel feel = feel_from(def);
    for (int ticks = 20; ticks < 36; ticks++) {
        test_world s = open_field(PARTY + 1);
        add_party(s.world, (ew_cell){5, 0}, &feel, ticks % 2 ? 6.0f : 0.0f, 32.0f);
        const ew_dir dirs[] = {EW_DIR_E, EW_DIR_SE, EW_DIR_NONE};
        for (int i = 0; i < COUNT_OF(dirs); i++) {
            assert_ok(ew_world_set_input(s.world, nth(0), ew_input_from_dir(dirs[i]), NULL));
            run_ticks(s.world, i == 1 ? ticks : 60);
        }
        ew_vec2 corner = {5.5f * TILE + 120.0f, 0.5f * TILE};
        float ahead = ew_vec2_distance(position_of(s.world, nth(0)), corner);
        for (int i = 1; i <= PARTY; i++) {
            ew_vec2 at = ew_vec2_sub(position_of(s.world, nth(i)), corner);
            float along = copysignf(ew_vec2_length(at), at.x);
            assert_near(at.y, fmaxf(at.x, 0.0f), 2.0f);
            assert_near(ahead - along, 32.0f, 6.0f);
            ahead = along;
        }
        destroy_test_world(s);
    }
}

TEST(followers_brake_when_their_leader_does)
{
    ew_feel feel = preset_feel(EW_PRESET_SMOOTH);
    for (int radius = 0; radius <= 6; radius += 6) {
        test_world s = open_field(PARTY + 1);
        add_party(s.world, (ew_cell){5, 0}, &feel, (float)radius, 20.0f);
        assert_ok(ew_world_goto(s.world, nth(0), middle_of_cell(20, 0), NULL));
        run_ticks(s.world, 240);
        assert_all_arrived(s.world, 0, PARTY + 1);
        for (int i = 1; i <= PARTY; i++) {
            assert_near(position_of(s.world, nth(i - 1)).x - position_of(s.world, nth(i)).x, 20.0f, 6.0f);
        }
        destroy_test_world(s);
    }
}

/* The only cells beside the second are the leader's and the first's. */
TEST(a_follower_does_not_fight_the_head_of_its_party_for_a_cell)
{
    ew_feel feel = stepping_feel();
    test_world s = world_on(level_of("#.##|"
                                     "#..#|"
                                     "#.##|"
                                     "#.##|"));
    const ew_cell cells[] = {{1, 1}, {2, 1}, {1, 0}, {1, 3}};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        ew_vec2 at = middle_of_cell(cells[i].x, cells[i].y);
        ew_goal_def goal = {.kind = i ? EW_GOAL_TRAIL : EW_GOAL_GOTO, .point = at, .target = nth(i - 1), .gap = TILE};
        assert_ok(ew_world_set_goal(s.world, add_actor(s.world, actor_at(at, &feel, 6.0f)), &goal, NULL));
    }
    run_ticks(s.world, 120);
    for (int tick = 0; tick < 120; tick++) {
        ew_world_step(s.world);
        assert_all_arrived(s.world, 0, COUNT_OF(cells));
    }
    destroy_test_world(s);
}

TEST(a_follower_that_is_pushed_ahead_does_not_go_back_to_where_its_trail_began)
{
    ew_feel feel = stepping_feel();
    test_world s = world_on(level_of("##########.......|"
                                     "##########.######|"
                                     "##########.######|"
                                     "#########...#####|"
                                     "............#####|"
                                     "#########...#####|"));
    const int columns[] = {2, 1, 3, 0};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        ew_goal_def goal = {.kind = i ? EW_GOAL_TRAIL : EW_GOAL_GOTO, .target = nth(i - 1), .gap = TILE};
        goal.point = middle_of_cell(16, 0);
        ew_handle actor = add_actor(s.world, actor_at(middle_of_cell(columns[i], 4), &feel, 6.0f));
        assert_ok(ew_world_set_goal(s.world, actor, &goal, NULL));
    }
    float furthest = 0.0f;
    for (int tick = 0; tick < 400; tick++) {
        ew_world_step(s.world);
        furthest = fmaxf(furthest, position_of(s.world, nth(2)).x);
        assert_at_least(position_of(s.world, nth(2)).x, furthest - 1.5f * TILE);
    }
    assert_all_arrived(s.world, 0, COUNT_OF(columns));
    destroy_test_world(s);
}

/* ---- Flocks ---- */

static ew_actor_def bird(int number, const ew_feel *feel, uint64_t seed)
{
    ew_actor_def def = actor_at(middle_of_cell(2 + number % 4, 2 + number / 4), feel, 0.0f);
    def.pilot.seed = shifted_seed(seed) * MOST_MEMBERS + (uint64_t)number;
    return def;
}

static const ew_goal_def flocking = {.kind = EW_GOAL_FLOCK, .radius = 70.0f};

TEST(a_flock_keeps_together_and_off_walls_and_hazards)
{
    enum { BIRDS = 12, TICKS = 900, SIDE = 24 };
    char rows[SIDE * (SIDE + 1) + 1] = {0};
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        rows[i] = (char)(i % (SIDE + 1) == SIDE ? '|' : i % (SIDE + 1) >= 18 ? '1' : '.');
    }
    ew_feel_def def = timed_def(120.0f, 0.12f, EW_AUTO);
    def.terrains[1].cost = 20.0f;
    ew_feel feel = feel_from(def);
    test_world s = world_on(level_of(rows));
    for (int i = 0; i < BIRDS; i++) {
        assert_ok(ew_world_set_goal(s.world, add_actor(s.world, bird(i, &feel, 3)), &flocking, NULL));
    }
    float speed = 0.0f;
    float spread = 0.0f;
    int bumps = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        ew_world_step(s.world);
        bumps += count_events(s.world, EW_EVENT_WALL);
        ew_vec2 velocity = {0.0f, 0.0f};
        for (int i = 0; i < BIRDS; i++) {
            ew_body body = get_actor(s.world, nth(i)).body;
            assert_int_equal(ew_level_terrain_at(s.level, body.position), 0);
            velocity = (ew_vec2){velocity.x + body.velocity.x, velocity.y + body.velocity.y};
            spread += ew_vec2_distance(body.position, position_of(s.world, nth((i + 1) % BIRDS))) / (BIRDS * TICKS);
        }
        speed += ew_vec2_length(velocity) / (BIRDS * TICKS);
    }
    assert_at_least(speed, 70.0f);
    assert_at_most(spread, 70.0f);
    assert_at_most(bumps, 0.005f * BIRDS * TICKS);
    assert_restores(&s, level_of(rows), 60);
    destroy_test_world(s);
}

/* Bodies that share no group are no mates, so a lone one moves as a single body with none. */
TEST(mates_are_those_that_share_a_group)
{
    ew_feel feel = instant_feel(120.0f);
    test_world s = world_on(two_halls(5));
    ew_actor_def lone = bird(0, &feel, 4);
    lone.groups = 2;
    for (int i = 0; i < 8; i++) {
        assert_ok(ew_world_set_goal(s.world, add_actor(s.world, i ? bird(i, &feel, 4) : lone), &flocking, NULL));
    }
    ew_pilot pilot;
    assert_ok(ew_pilot_init(&pilot, &lone.pilot, NULL));
    for (int tick = 0; tick < 200; tick++) {
        ew_body_step(&lone.body, &feel, ew_pilot_flock(&pilot, &lone.body, &feel, NULL, 0, 70.0f, s.nav), s.level);
        ew_world_step(s.world);
        assert_vec2_near(position_of(s.world, nth(0)), lone.body.position.x, lone.body.position.y, 0.0f);
    }
    destroy_test_world(s);
}

/* ---- Groups ---- */

/* A square of members, 20 px apart about a point, of whom one in three runs at 80 px/s and the rest at 120. */
static void add_group(ew_world *world, int side, ew_vec2 middle, ew_handle *members, ew_vec2 *offsets)
{
    for (int i = 0; i < side * side; i++) {
        ew_feel feel = feel_from(timed_def(i % 3 ? 120.0f : 80.0f, 0.12f, EW_AUTO));
        int row = i / side;
        offsets[i] = (ew_vec2){10.0f * (float)(2 * (i % side) - side + 1), 10.0f * (float)(2 * row - side + 1)};
        members[i] =
            add_actor(world, actor_at((ew_vec2){middle.x + offsets[i].x, middle.y + offsets[i].y}, &feel, 6.0f));
    }
}

static void order(ew_world *world, const ew_handle *members, int count, ew_vec2 point, ew_formation formation)
{
    assert_ok(ew_world_order_group(world, members, count, &(ew_group_def){point, formation, 20.0f}, NULL));
}

static ew_vec2 goal_point_of(const ew_world *world, ew_handle actor)
{
    ew_goal_def goal;
    assert_ok(ew_world_get_goal(world, actor, &goal, NULL));
    return goal.point;
}

/* The px by which the member that is furthest from it is out of the shape, as seen from the first. */
static float out_of_shape(const ew_world *world, const ew_handle *members, const ew_vec2 *offsets, int count)
{
    ew_vec2 first = position_of(world, members[0]);
    float most = 0.0f;
    for (int i = 1; i < count; i++) {
        ew_vec2 place = {first.x + offsets[i].x - offsets[0].x, first.y + offsets[i].y - offsets[0].y};
        most = fmaxf(most, ew_vec2_distance(position_of(world, members[i]), place));
    }
    return most;
}

TEST(a_group_keeps_its_shape_at_the_pace_of_a_slowed_member_and_leaves_its_scale_alone)
{
    ew_random random = test_random(5);
    ew_handle members[9];
    ew_vec2 offsets[9];
    test_world s = open_field(9);
    add_group(s.world, 3, (ew_vec2){0.0f, 0.0f}, members, offsets);
    assert_ok(ew_world_set_speed_scale(s.world, members[4], 0.5f, NULL));
    ew_vec2 goal = {ew_random_range(&random, -300.0f, 300.0f), 300.0f};
    order(s.world, members, 9, goal, EW_FORMATION_KEEP);
    for (int tick = 0; tick < 600; tick++) {
        ew_world_step(s.world);
        assert_at_most(out_of_shape(s.world, members, offsets, 9), 25.0f);
    }
    assert_all_arrived(s.world, 0, 9);
    for (int i = 0; i < 9; i++) {
        ew_body body = get_actor(s.world, members[i]).body;
        assert_vec2_near(body.position, goal.x + offsets[i].x, goal.y + offsets[i].y, 4.0f);
        assert_near(ew_body_speed_scale(&body), i == 4 ? 0.5f : 1.0f, 0.0f);
    }
    destroy_test_world(s);
}

TEST(fast_members_that_brush_slow_ones_still_keep_the_pace)
{
    const char *is_slow = "..s..s.ss...s.s.";
    ew_handle members[16];
    ew_vec2 offsets[16];
    test_world s = open_field(16);
    for (int i = 0; i < 16; i++) {
        ew_feel feel = instant_feel(is_slow[i] == 's' ? 80.0f : 120.0f);
        offsets[i] = (ew_vec2){20.0f * (float)(i >> 2), 20.0f * (float)(i % 4)};
        members[i] = add_actor(s.world, actor_at(offsets[i], &feel, 6.0f));
    }
    order(s.world, members, 16, (ew_vec2){14.25f, -370.0f}, EW_FORMATION_KEEP);
    for (int tick = 0; tick < 300; tick++) {
        ew_world_step(s.world);
        assert_at_most(out_of_shape(s.world, members, offsets, 16), 25.0f);
    }
    destroy_test_world(s);
}

TEST(a_group_files_through_a_door_or_a_link_and_forms_up_before_its_goal)
{
    ew_random random = test_random(6);
    for (int trial = 0; trial < 2; trial++) {
        ew_handle members[9];
        ew_vec2 offsets[9];
        int door = 3 + ew_random_below(&random, 8);
        test_world s = world_on(trial ? halls_with_stairs() : two_halls(door));
        add_group(s.world, 3, middle_of_cell(5, 7), members, offsets);
        ew_vec2 goal = middle_of_cell(37, 7);
        order(s.world, members, 9, goal, EW_FORMATION_KEEP);
        run_ticks(s.world, 120);
        assert_restores(&s, trial ? halls_with_stairs() : two_halls(door), 40);
        float least = INFINITY;
        for (int tick = 0; tick < 900; tick++) {
            ew_world_step(s.world);
            float x = position_of(s.world, members[4]).x;
            least = x > 17 * TILE && x < 33 * TILE ? fminf(least, out_of_shape(s.world, members, offsets, 9)) : least;
        }
        assert_at_most(least, 30.0f);
        assert_all_arrived(s.world, 0, 9);
        assert_at_most(out_of_shape(s.world, members, offsets, 9), 6.0f);
        assert_vec2_near(position_of(s.world, members[4]), goal.x, goal.y, 4.0f);
        destroy_test_world(s);
    }
}

TEST(a_group_goes_on_without_those_that_are_removed_stunned_or_sent_elsewhere)
{
    ew_handle members[16];
    ew_vec2 offsets[16];
    test_world s = open_field(16);
    add_group(s.world, 4, (ew_vec2){0.0f, 0.0f}, members, offsets);
    order(s.world, members, 16, (ew_vec2){400.0f, 100.0f}, EW_FORMATION_BOX);
    run_ticks(s.world, 40);
    assert_ok(ew_world_remove(s.world, members[0], NULL));
    assert_ok(ew_world_goto(s.world, members[1], (ew_vec2){0.0f, -200.0f}, NULL));
    order(s.world, members + 2, 2, (ew_vec2){-200.0f, 0.0f}, EW_FORMATION_LINE);
    assert_ok(ew_world_set_speed_scale(s.world, members[4], 0.0f, NULL));
    run_ticks(s.world, 600);
    assert_all_arrived(s.world, 5, 16);
    assert_ok(ew_world_set_speed_scale(s.world, members[4], 1.0f, NULL));
    run_ticks(s.world, 500);
    assert_all_arrived(s.world, 1, 16);
    for (int i = 1; i < 16; i++) {
        ew_vec2 goal = i == 1 ? (ew_vec2){0.0f, -200.0f} : i < 4 ? (ew_vec2){-200.0f, 0.0f} : (ew_vec2){400.0f, 100.0f};
        assert_int_equal(get_actor(s.world, members[i]).goal, EW_GOAL_GOTO);
        assert_vec2_near(position_of(s.world, members[i]), goal.x, goal.y, 46.0f);
    }
    destroy_test_world(s);
}

TEST(places_are_free_apart_on_the_goals_side_and_given_so_that_none_must_pass_another)
{
    ew_random random = test_random(7);
    ew_level *level = two_halls(-1);
    ew_feel feel = instant_feel(120.0f);
    ew_body body = ew_body_at((ew_vec2){0.0f, 0.0f});
    for (int trial = 0; trial < 20; trial++) {
        ew_vec2 positions[MOST_MEMBERS];
        ew_vec2 places[MOST_MEMBERS];
        int count = 1 + ew_random_below(&random, MOST_MEMBERS);
        for (int i = 0; i < count; i++) {
            positions[i] = random_point(&random, (ew_rect){0.0f, 0.0f, 200.0f, 200.0f});
        }
        ew_group_def def = ew_group_def_default();
        def.formation = trial % 2 ? EW_FORMATION_BOX : EW_FORMATION_LINE;
        def.point = random_point(&random, (ew_rect){17 * TILE, 0.0f, 40 * TILE, 14 * TILE});
        assert_ok(ew_group_places(&def, positions, count, &body, &feel, level, places, NULL));
        for (int a = 0; a < count; a++) {
            assert_false(ew_level_overlaps(level, places[a], body.size, body.mask));
            assert_at_least(places[a].x, 17 * TILE);
            for (int b = 0; b < a; b++) {
                assert_at_least(ew_vec2_distance(places[a], places[b]), 15.0f);
                assert_at_least((positions[a].x - positions[b].x) * (places[a].x - places[b].x) +
                                    (positions[a].y - positions[b].y) * (places[a].y - places[b].y),
                                0.0f);
            }
        }
    }
    ew_level_destroy(level);
}

TEST(a_box_with_a_short_last_row_has_its_middle_on_the_point)
{
    ew_handle members[9];
    ew_vec2 offsets[9];
    test_world s = open_field(9);
    add_group(s.world, 3, (ew_vec2){0.0f, 0.0f}, members, offsets);
    order(s.world, members, 7, (ew_vec2){500.0f, 0.0f}, EW_FORMATION_BOX);
    ew_vec2 mean = {0.0f, 0.0f};
    for (int i = 0; i < 7; i++) {
        ew_vec2 place = goal_point_of(s.world, members[i]);
        mean = (ew_vec2){mean.x + place.x / 7.0f, mean.y + place.y / 7.0f};
    }
    assert_vec2_near(mean, 500.0f, 0.0f, 0.01f);
    destroy_test_world(s);
}

TEST(a_bad_order_names_its_field_and_changes_nothing)
{
    ew_handle members[4];
    ew_vec2 offsets[4];
    test_world s = open_field(4);
    add_group(s.world, 2, (ew_vec2){0.0f, 0.0f}, members, offsets);
    order(s.world, members, 4, (ew_vec2){90.0f, 0.0f}, EW_FORMATION_KEEP);
    uint64_t hash = ew_world_hash(s.world);
    const struct {
        ew_group_def def;
        ew_handle second;
        int count;
        const char *field;
    } orders[] = {
        {{.point = {NAN, 0.0f}}, members[1], 2, "point"}, {{.formation = (ew_formation)3}, members[1], 2, "formation"},
        {{.spacing = -2.0f}, members[1], 2, "spacing"},   {{.spacing = 1.0f}, members[1], -1, "count"},
        {{.spacing = 1.0f}, members[0], 2, "actors"},     {{.spacing = 1.0f}, {1, 7}, 2, "actors"},
    };
    for (int i = 0; i < COUNT_OF(orders); i++) {
        ew_error error;
        ew_handle pair[] = {members[0], orders[i].second};
        assert_int_not_equal(ew_world_order_group(s.world, pair, orders[i].count, &orders[i].def, &error), EW_OK);
        assert_contains(error.message, orders[i].field);
        assert_true(ew_world_hash(s.world) == hash);
    }
    destroy_test_world(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_follower_walks_where_its_leader_walked_at_any_gap),
        cmocka_unit_test(a_follower_that_is_a_little_faster_pauses_for_whole_holds),
        cmocka_unit_test(steppers_follow_cell_by_cell),
        cmocka_unit_test(a_party_follows_through_doors_and_links),
        cmocka_unit_test(a_party_finds_a_leader_that_is_put_behind_a_wall),
        cmocka_unit_test(a_solid_party_lets_its_leader_turn_back_in_a_corridor),
        cmocka_unit_test(followers_stop_on_the_trail_and_at_their_gap_whenever_the_leader_stops),
        cmocka_unit_test(followers_brake_when_their_leader_does),
        cmocka_unit_test(a_follower_does_not_fight_the_head_of_its_party_for_a_cell),
        cmocka_unit_test(a_follower_that_is_pushed_ahead_does_not_go_back_to_where_its_trail_began),
        cmocka_unit_test(a_flock_keeps_together_and_off_walls_and_hazards),
        cmocka_unit_test(mates_are_those_that_share_a_group),
        cmocka_unit_test(a_group_keeps_its_shape_at_the_pace_of_a_slowed_member_and_leaves_its_scale_alone),
        cmocka_unit_test(fast_members_that_brush_slow_ones_still_keep_the_pace),
        cmocka_unit_test(a_group_files_through_a_door_or_a_link_and_forms_up_before_its_goal),
        cmocka_unit_test(a_group_goes_on_without_those_that_are_removed_stunned_or_sent_elsewhere),
        cmocka_unit_test(places_are_free_apart_on_the_goals_side_and_given_so_that_none_must_pass_another),
        cmocka_unit_test(a_box_with_a_short_last_row_has_its_middle_on_the_point),
        cmocka_unit_test(a_bad_order_names_its_field_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
