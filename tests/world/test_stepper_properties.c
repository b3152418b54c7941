/* What holds for steppers in any dungeon. */
#include "support/dungeon.h"
#include "world/stepper_town.h"

#include <stdio.h>

static ew_feel random_stepper(ew_random *random, float rate)
{
    return stepper_feel(ew_random_range(random, 45.0f, 140.0f), ew_random_below(random, 2) ? EW_WAYS_4 : EW_WAYS_8,
                        ew_random_below(random, 3) == 0 ? 0.1f : 0.0f, rate);
}

static ew_level *level_of_dungeon(const dungeon *d)
{
    char rows[MOST_DRAWN_CELLS] = "";
    for (int y = 0, used = 0; y < d->row_count; y++) {
        used += snprintf(rows + used, sizeof rows - (size_t)used, "%s|", d->rows[y]);
    }
    return level_of(rows);
}

/* A floor cell that is not among some others, to which it is added. */
static ew_vec2 new_place(const dungeon *d, ew_random *random, ew_vec2 *places, int count)
{
    for (bool is_new = false; !is_new;) {
        places[count] = dungeon_floor(d, random);
        is_new = true;
        for (int i = 0; i < count; i++) {
            is_new &= ew_vec2_distance(places[i], places[count]) > 0.0f;
        }
    }
    return places[count];
}

static int floor_cells(const dungeon *d)
{
    int count = 0;
    for (int i = 0; i < d->columns * d->row_count; i++) {
        count += d->cells[i / d->columns][i % d->columns] == '.';
    }
    return count;
}

/* Up to a quarter of the floor is taken. */
static town *random_town(dungeon *d, ew_random *random)
{
    dig_dungeon(d, random, 2 + ew_random_below(random, 2), 1 + ew_random_below(random, 2));
    town *t = begin_town(level_of_dungeon(d), ew_random_below(random, 2) ? 20.0f : 30.0f);
    ew_vec2 starts[MOST_STEPPERS];
    for (int count = 2 + ew_random_below(random, floor_cells(d) / 4); t->count < count;) {
        add_to_town(t, new_place(d, random, starts, t->count), random_stepper(random, t->rate));
    }
    return t;
}

TEST(in_any_dungeon_all_come_to_rest_on_their_cells)
{
    for (int seed = 0; seed < 6; seed++) {
        ew_random random = test_random(100 + (uint64_t)seed);
        dungeon d = {0};
        town *t = random_town(&d, &random);
        ew_vec2 goals[MOST_STEPPERS] = {0};
        for (int i = 0; i < t->count; i++) {
            assert_ok(ew_world_goto(t->place.world, nth(i), new_place(&d, &random, goals, i), NULL));
        }
        assert_at_most(run_until_arrived(t, 240.0f), 240.0f);
        for (int i = 0; i < t->count; i++) {
            assert_on_cell(t, i, goals[i], EW_STATUS_ARRIVED);
        }
        destroy_test_world(t->place);
    }
}

/* Nobody hunts those on errands, since a hunter may corner its quarry. */
static ew_goal_def random_pastime(const dungeon *d, ew_random *random, const ew_handle *other, ew_vec2 points[3])
{
    for (int i = 0; i < 3; i++) {
        points[i] = dungeon_floor(d, random);
    }
    const ew_goal_def goals[] = {
        {.kind = EW_GOAL_PATROL, .waypoints = points, .waypoint_count = 3},
        {.kind = EW_GOAL_WANDER, .point = points[0], .radius = 48.0f},
        {.kind = EW_GOAL_ESCORT, .target = *other},
        {.kind = EW_GOAL_TRAIL, .target = *other, .gap = 16.0f},
        {.kind = EW_GOAL_KEEP_DISTANCE, .target = *other, .nearest = 40.0f, .furthest = 70.0f},
        {.kind = EW_GOAL_CIRCLE, .target = *other, .radius = 32.0f},
        {.kind = EW_GOAL_FLEE, .threats = other, .threat_count = 1},
        go_to(points[0]),
    };
    return goals[ew_random_below(random, COUNT_OF(goals))];
}

/* The first half run errands, and the rest get in their way. */
static int occupy_town(town *t, const dungeon *d, ew_random *random)
{
    int runners = (t->count + 1) / 2;
    for (int i = 0; i < t->count; i++) {
        ew_vec2 points[3];
        ew_handle other = nth(ew_random_below(random, runners));
        ew_goal_def goal = i < runners ? go_to(dungeon_floor(d, random)) : random_pastime(d, random, &other, points);
        assert_ok(ew_world_set_goal(t->place.world, nth(i), &goal, NULL));
    }
    return runners;
}

TEST(in_any_town_errands_go_on_for_minutes)
{
    for (int seed = 0; seed < 2; seed++) {
        ew_random random = test_random(200 + (uint64_t)seed);
        dungeon d = {0};
        town *t = random_town(&d, &random);
        int runners = occupy_town(t, &d, &random);
        int set_out[MOST_STEPPERS] = {0};
        for (int tick = 0; tick < (int)(180.0f * t->rate); tick++) {
            step_town(t);
            for (int i = 0; i < runners; i++) {
                assert_at_most((float)(tick - set_out[i]) / t->rate, 150.0f);
                if (t->actors[i].status == EW_STATUS_ARRIVED) {
                    assert_ok(ew_world_goto(t->place.world, nth(i), dungeon_floor(&d, &random), NULL));
                    set_out[i] = tick;
                }
            }
        }
        destroy_test_world(t->place);
    }
}

TEST(in_any_dungeon_steppers_and_free_bodies_all_arrive)
{
    for (int seed = 0; seed < 4; seed++) {
        ew_random random = test_random(400 + (uint64_t)seed);
        dungeon d = {0};
        dig_dungeon(&d, &random, 3, 2);
        town *t = begin_town(level_of_dungeon(&d), 60.0f);
        ew_vec2 places[20];
        for (int i = 0; i < COUNT_OF(places); i += 2) {
            ew_feel feel = i % 4 ? random_stepper(&random, t->rate) : preset_feel(EW_PRESET_SMOOTH);
            ew_vec2 start = new_place(&d, &random, places, i);
            add_with_goal(t, start, feel, go_to(new_place(&d, &random, places, i + 1)));
        }
        assert_at_most(run_until_arrived(t, 240.0f), 240.0f);
        destroy_test_world(t->place);
    }
}

TEST(a_restored_town_runs_on_with_the_same_bits)
{
    static char snapshot[1 << 16];
    ew_random random = test_random(300);
    dungeon d = {0};
    town *t = random_town(&d, &random);
    occupy_town(t, &d, &random);
    ew_world_def def = def_for_actors(2 * MOST_STEPPERS);
    def.rate = t->rate;
    def.max_feels = MOST_STEPPERS;
    test_world copy = create_test_world(def, level_of_dungeon(&d));
    for (int round = 0; round < 40; round++) {
        size_t size = 0;
        assert_ok(ew_world_save(t->place.world, snapshot, sizeof snapshot, &size, NULL));
        assert_ok(ew_world_restore(copy.world, snapshot, size, NULL));
        for (int tick = 0; tick < 17; tick++) {
            step_town(t);
            ew_world_step(copy.world);
        }
        assert_int_equal(ew_world_hash(copy.world), ew_world_hash(t->place.world));
    }
    destroy_test_world(copy);
    destroy_test_world(t->place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_dungeon_all_come_to_rest_on_their_cells),
        cmocka_unit_test(in_any_town_errands_go_on_for_minutes),
        cmocka_unit_test(in_any_dungeon_steppers_and_free_bodies_all_arrive),
        cmocka_unit_test(a_restored_town_runs_on_with_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
