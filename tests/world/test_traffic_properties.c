/* Whatever the dungeon, the sizes and the feels, every body that has a way gets there. */
#include "avoid/traffic.h"
#include "support/dungeon.h"
#include "world/worlds.h"

#include <stdio.h>

enum { MOST_TOWNSFOLK = 14, TRIALS = 24, PLOTS_ACROSS = 3, PLOTS_DOWN = 2 };

/* s. The slowest body needs about 20 to cross a dungeon alone, and may have to wait for all the others. */
#define LONGEST_TRIP 240.0f

typedef struct town {
    dungeon map;
    test_world place;
    ew_random random;
    float rate;
    int count;
    ew_vec2 goals[MOST_TOWNSFOLK];
} town;

static ew_feel any_feel(town *t, float side)
{
    static const float start_times[] = {0.0f, 0.0f, 0.12f, 0.12f, 0.3f, 0.5f, 1.2f};
    float speed = ew_random_range(&t->random, 50.0f, fminf(200.0f, 3.5f * t->rate));
    ew_feel_def def = timed_def(speed, start_times[ew_random_below(&t->random, COUNT_OF(start_times))], EW_AUTO);
    def.ways = ew_random_below(&t->random, 4) == 0 ? EW_WAYS_4 : EW_WAYS_8;
    def.rate = t->rate;
    /* With no start time, no step might land in the mouth of a corridor that the body barely fits. */
    def.assist = def.ways == EW_WAYS_4 && def.start_time == 0.0f && speed / t->rate > 16.0f - side ? 2.0f : 0.0f;
    return feel_from(def);
}

/* The same walls, but as one box for each run of cells. */
static ew_level *level_of_boxes(const dungeon *map)
{
    static ew_shape boxes[DUNGEON_SIDE * DUNGEON_SIDE];
    int count = 0;
    for (int y = 0; y < map->row_count; y++) {
        for (int x = 0; x < map->columns; x++) {
            int run = (int)strspn(map->rows[y] + x, "#");
            if (run > 0) {
                ew_vec2 corner = {16.0f * (float)x, 16.0f * (float)y};
                boxes[count++] =
                    ew_shape_rect((ew_rect){corner.x, corner.y, corner.x + 16.0f * (float)run, corner.y + 16.0f});
            }
            x += run;
        }
    }
    ew_level_def def = ew_level_def_default();
    def.bounds = (ew_rect){0.0f, 0.0f, 16.0f * (float)map->columns, 16.0f * (float)map->row_count};
    def.shapes = boxes;
    def.shape_count = count;
    return create_level(&def);
}

static ew_level *level_of_tiles(const dungeon *map)
{
    static char text[DUNGEON_SIDE * (DUNGEON_SIDE + 1) + 1];
    size_t width = (size_t)map->columns + 1;
    for (int y = 0; y < map->row_count; y++) {
        (void)snprintf(text + (size_t)y * width, width + 1, "%s|", map->rows[y]);
    }
    return level_of(text);
}

/* A cell that is none of the first `count` of some. */
static ew_vec2 fresh_cell(town *t, const ew_vec2 *taken, int count)
{
    ew_vec2 cell = dungeon_floor(&t->map, &t->random);
    for (int i = 0; i < count; i++) {
        if (ew_vec2_distance(cell, taken[i]) < 1.0f) {
            cell = dungeon_floor(&t->map, &t->random);
            i = -1;
        }
    }
    return cell;
}

static town *found_town(uint64_t seed)
{
    static const float rates[] = {60.0f, 60.0f, 30.0f, 20.0f, 144.0f};
    static town t;
    t = (town){.random = test_random(seed)};
    t.rate = rates[ew_random_below(&t.random, COUNT_OF(rates))];
    t.count = 2 + ew_random_below(&t.random, MOST_TOWNSFOLK - 1);
    dig_dungeon(&t.map, &t.random, PLOTS_ACROSS, PLOTS_DOWN);
    ew_world_def def = def_for_actors(t.count);
    def.rate = t.rate;
    t.place = create_test_world(def, seed % 4 == 3 ? level_of_boxes(&t.map) : level_of_tiles(&t.map));
    ew_vec2 starts[MOST_TOWNSFOLK];
    for (int i = 0; i < t.count; i++) {
        float side = ew_random_range(&t.random, 7.0f, 14.0f);
        ew_feel feel = any_feel(&t, side);
        starts[i] = fresh_cell(&t, starts, i);
        t.goals[i] = fresh_cell(&t, t.goals, i);
        ew_actor_def actor = actor_at(starts[i], &feel, 0.5f * side);
        actor.body.size = (ew_vec2){side, side};
        add_actor(t.place.world, actor);
    }
    return &t;
}

static bool is_near_goal(const town *t, int index, float reach)
{
    return ew_vec2_distance(position_of(t->place.world, nth(index)), t->goals[index]) <= reach;
}

static bool all_are_home(const town *t)
{
    for (int i = 0; i < t->count; i++) {
        ew_actor actor = get_actor(t->place.world, nth(i));
        if (actor.status != EW_STATUS_ARRIVED || !is_near_goal(t, i, 12.0f)) {
            return false;
        }
    }
    return true;
}

/* Some of the goals are in corridors and dead ends, so those who come first must make way for the rest. */
static bool all_get_home(town *t)
{
    for (int i = 0; i < t->count; i++) {
        assert_ok(ew_world_goto(t->place.world, nth(i), t->goals[i], NULL));
    }
    for (int tick = 0; (float)tick < LONGEST_TRIP * t->rate && !all_are_home(t); tick++) {
        ew_world_step(t->place.world);
    }
    return all_are_home(t);
}

/* Half go from errand to errand, and half patrol between two cells. Each must keep making trips. */
static bool nobody_starves(town *t, int trips_each)
{
    ew_vec2 beats[MOST_TOWNSFOLK][2];
    int trips[MOST_TOWNSFOLK] = {0};
    int since[MOST_TOWNSFOLK] = {0};
    for (int i = 0; i < t->count; i++) {
        beats[i][0] = t->goals[i];
        beats[i][1] = fresh_cell(t, &t->goals[i], 1);
        ew_goal_def patrol = {.kind = EW_GOAL_PATROL, .waypoints = beats[i], .waypoint_count = 2};
        assert_ok(i % 2 ? ew_world_set_goal(t->place.world, nth(i), &patrol, NULL)
                        : ew_world_goto(t->place.world, nth(i), t->goals[i], NULL));
    }
    for (int tick = 0, done = 0; done < t->count; tick++) {
        ew_world_step(t->place.world);
        for (int i = 0; i < t->count; i++) {
            if (is_near_goal(t, i, 16.0f)) {
                since[i] = tick;
                done += ++trips[i] == trips_each;
                t->goals[i] = i % 2 ? beats[i][trips[i] % 2] : dungeon_floor(&t->map, &t->random);
                assert_ok(i % 2 ? EW_OK : ew_world_goto(t->place.world, nth(i), t->goals[i], NULL));
            }
            if ((float)(tick - since[i]) > LONGEST_TRIP * t->rate) {
                return false;
            }
        }
    }
    return true;
}

TEST(all_come_to_rest_at_their_goals)
{
    for (uint64_t seed = 0; seed < TRIALS; seed++) {
        town *t = found_town(seed);
        assert_true(all_get_home(t));
        destroy_test_world(t->place);
    }
}

TEST(nobody_starves_among_errands_and_patrols)
{
    for (uint64_t seed = 0; seed < TRIALS / 2; seed++) {
        town *t = found_town(seed);
        assert_true(nobody_starves(t, 4));
        destroy_test_world(t->place);
    }
}

TEST(one_that_traffic_takes_to_be_in_the_open_would_have_found_no_narrow)
{
    ew_level *level =
        level_of("................#.....|................#.....|................#.....|................#.....|"
                 "................#.....|......................|................#.....|................#.....|"
                 "................#.....|................#.....|................#.....|................#.....|");
    ew_random random = test_random(1);
    int in_the_open = 0;
    int at_narrows = 0;
    for (int i = 0; i < 4000; i++) {
        ew_feel feel = feel_from(
            timed_def(ew_random_range(&random, 40.0f, 160.0f), ew_random_range(&random, 0.0f, 0.3f), EW_AUTO));
        ew_pilot pilot;
        assert_ok(ew_pilot_init(&pilot, NULL, NULL));
        ew_traveller traveller = {.body = ew_body_at(random_free_point(&random, level, 12.0f)),
                                  .feel = &feel,
                                  .agility = ew_agility_of(&feel, gait_on(&feel, 0)),
                                  .mover = &state_of(&pilot)->mover,
                                  .radius = ew_random_range(&random, 3.0f, 7.0f)};
        ew_pilot_goto(&pilot, &traveller.body, &feel, (ew_vec2){264.0f, 88.0f}, NULL);
        bool is_in_the_open = ew_is_in_the_open(level, &traveller);
        bool needs_round = ew_look_ahead(&(ew_traffic){.level = level}, &traveller);
        assert_false(is_in_the_open && needs_round);
        in_the_open += is_in_the_open;
        at_narrows += needs_round;
    }
    assert_at_least(in_the_open, 400);
    assert_at_least(at_narrows, 100);
    ew_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_come_to_rest_at_their_goals),
        cmocka_unit_test(nobody_starves_among_errands_and_patrols),
        cmocka_unit_test(one_that_traffic_takes_to_be_in_the_open_would_have_found_no_narrow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
