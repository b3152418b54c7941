/* What holds of every feature, and of all of them together. */
#include "golden/town.h"
#include "support/check.h"

enum { SEEDS = 2, TICKS = 600 };

/* Each actor of `other` is as in `t`, with its lengths times `scale`, bit for bit. */
static void assert_same_town(town *t, town *other, float scale)
{
    for (int i = 0; i < TOWN_ACTORS; i++) {
        ew_actor a = town_actor(t, i);
        ew_actor b = town_actor(other, i);
        if (a.body.position.x * scale != b.body.position.x || a.body.position.y * scale != b.body.position.y ||
            a.body.facing != b.body.facing || a.status != b.status) {
            fail_msg("seed %d, tick %d: actor %d, whose goal is %s, is at (%.9g, %.9g) and %s, not (%.9g, %.9g) and %s",
                     (int)t->seed, (int)ew_world_tick(t->world), i, ew_goal_name(a.goal),
                     (double)(b.body.position.x / scale), (double)(b.body.position.y / scale), ew_status_name(b.status),
                     (double)a.body.position.x, (double)a.body.position.y, ew_status_name(a.status));
        }
    }
}

static void assert_plays_the_same(uint64_t first_seed, float pixel, ew_world_def def)
{
    static town plain;
    static town other;
    for (uint64_t seed = first_seed; seed < first_seed + SEEDS; seed++) {
        town_open(&plain, shifted_seed(seed), 1, ew_world_def_default());
        town_open(&other, shifted_seed(seed), pixel, def);
        for (int tick = 0; tick < TICKS; tick++) {
            town_step(&plain);
            town_step(&other);
            assert_same_town(&plain, &other, pixel);
        }
        town_close(&other);
        town_close(&plain);
    }
}

TEST(a_game_in_tiles_plays_as_one_in_pixels_does) { assert_plays_the_same(1, 1.0f / 16, ew_world_def_default()); }

static void run_backwards(void *user, ew_task *task, void *context, int count)
{
    (void)user;
    while (count-- > 0) {
        task(context, count);
    }
}

TEST(events_kernels_and_the_order_of_tasks_change_no_motion)
{
    ew_world_def def = ew_world_def_default();
    def.events = EW_EVENTS_ALL;
    def.scalar = true;
    def.tasks.run = run_backwards;
    assert_plays_the_same(3, 1, def);
}

static int count_events(const town *t) { return ew_world_read_events(t->world, EW_EVENTS_ALL, NULL, 0); }

/* The second town is never stepped far by itself, so it has only what the snapshots bring. */
TEST(a_town_that_is_restored_plays_on_as_the_first_does)
{
    static town first;
    static town second;
    static uint8_t snapshot[1 << 17];
    ew_world_def def = ew_world_def_default();
    def.events = EW_EVENTS_ALL;
    for (uint64_t seed = 5; seed < 5 + SEEDS; seed++) {
        town_open(&first, shifted_seed(seed), 1, def);
        town_open(&second, shifted_seed(seed), 1, def);
        for (int tick = 0; tick < TICKS; tick++) {
            size_t size = 0;
            if (tick % 37 == 9) {
                assert_ok(ew_world_save(first.world, snapshot, sizeof snapshot, &size, NULL));
                town_require(&second, ew_world_restore(second.world, snapshot, size, &second.error));
            }
            town_step(&first);
            if (tick % 37 >= 9) {
                town_step(&second);
                assert_same_town(&first, &second, 1);
                assert_int_equal(count_events(&first), count_events(&second));
                assert_true(tick % 37 != 36 || ew_world_hash(first.world) == ew_world_hash(second.world));
            }
        }
        town_close(&second);
        town_close(&first);
    }
}

TEST(nobody_ends_up_in_a_wall_that_was_always_there)
{
    static town t;
    for (uint64_t seed = 7; seed < 7 + SEEDS; seed++) {
        town_open(&t, shifted_seed(seed), 1, ew_world_def_default());
        for (int tick = 0; tick < 2 * TICKS; tick++) {
            town_step(&t);
            for (int i = 0; i < TOWN_ACTORS; i++) {
                ew_cell cell = ew_level_cell_at(t.level, town_actor(&t, i).body.position);
                assert_between(cell.x, 0, TOWN_COLUMNS - 1);
                assert_between(cell.y, 0, TOWN_ROWS - 1);
                assert_int_not_equal(TOWN_PLAN[cell.y][cell.x], '#');
            }
        }
        town_close(&t);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_in_tiles_plays_as_one_in_pixels_does),
        cmocka_unit_test(events_kernels_and_the_order_of_tasks_change_no_motion),
        cmocka_unit_test(a_town_that_is_restored_plays_on_as_the_first_does),
        cmocka_unit_test(nobody_ends_up_in_a_wall_that_was_always_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
