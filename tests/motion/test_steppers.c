/* Bodies that move from cell to cell. */
#include "motion/stepper.h"
#include "support/feels.h"
#include "support/levels.h"

/* A stepper in a level, which may be null. At 64 px/s a step takes 15 ticks. */
typedef struct walker {
    ew_feel feel;
    ew_body body;
    ew_level *level;
    ew_step step; /* the last */
} walker;

static ew_feel_def stepper_def(float speed, ew_ways ways)
{
    ew_feel_def def = ew_feel_def_default();
    def.grid = true;
    def.speed = speed;
    def.ways = ways;
    def.terrains[TERRAIN_MUD].speed_scale = 0.5f;
    def.terrains[TERRAIN_ICE].start_time = 2.0f;
    def.terrains[TERRAIN_BELT].belt = (ew_vec2){128.0f, 0.0f};
    return def;
}

/* It starts in cell (0,0). */
static walker walker_in(const char *rows, ew_feel_def def)
{
    return (walker){.feel = feel_from(def), .body = ew_body_at((ew_vec2){8, 8}), .level = rows ? level_of(rows) : NULL};
}

static void hold(walker *w, ew_dir dir, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        w->step = ew_body_step(&w->body, &w->feel, ew_input_from_dir(dir), w->level);
    }
}

static void assert_rests_in(walker *w, int column, int row)
{
    hold(w, EW_DIR_NONE, 120);
    assert_vec2_near(w->body.position, (float)(16 * column + 8), (float)(16 * row + 8), 0.0f);
    assert_vec2_near(ew_body_total_velocity(&w->body), 0.0f, 0.0f, 0.0f);
    assert_true(body_state_is_plain(&w->body.internal));
    ew_level_destroy(w->level);
}

TEST(a_press_of_up_to_one_step_is_one_step)
{
    for (int ticks = 1; ticks <= 16; ticks++) {
        walker w = walker_in(NULL, stepper_def(64.0f, EW_WAYS_4));
        hold(&w, EW_DIR_E, ticks);
        assert_rests_in(&w, ticks <= 15 ? 1 : 2, 0);
    }
}

TEST(a_held_direction_keeps_its_speed_at_any_rate_and_on_diagonals)
{
    ew_random random = test_random(1);
    for (int trial = 0; trial < 200; trial++) {
        ew_feel_def def = stepper_def(ew_random_range(&random, 20.0f, 1500.0f), EW_WAYS_8);
        def.rate = trial % 3 == 0 ? 20.0f : 144.0f;
        def.diagonal = trial % 5 == 0 ? EW_DIAGONAL_FAST : EW_DIAGONAL_EVEN;
        def.start_time = 1.0f;
        ew_dir dir = (ew_dir)(trial % 8);
        float speed = def.speed * (def.diagonal == EW_DIAGONAL_FAST && dir_is_diagonal(dir) ? EW_SQRT2 : 1.0f);
        walker w = walker_in(NULL, def);
        for (int tick = 0; tick < (int)def.rate; tick++) {
            hold(&w, dir, 1);
            assert_near(v2_dot(w.step.moved, dir_vector(dir)), speed / def.rate, 0.01f);
            assert_near(v2_dot(w.body.velocity, dir_vector(dir)), speed, 0.01f);
        }
    }
}

TEST(a_tap_during_a_step_is_the_next_step_and_turns_the_facing_only_then)
{
    const ew_dir afterwards[] = {EW_DIR_NONE, EW_DIR_E};
    for (int i = 0; i < COUNT_OF(afterwards); i++) {
        walker w = walker_in(NULL, stepper_def(64.0f, EW_WAYS_4));
        hold(&w, EW_DIR_E, 5);
        hold(&w, EW_DIR_S, 3);
        hold(&w, afterwards[i], 7);
        assert_int_equal(w.body.facing, EW_DIR_E);
        hold(&w, afterwards[i], 1);
        assert_int_equal(w.body.facing, EW_DIR_S);
        assert_rests_in(&w, 1, 1);
    }
}

TEST(a_double_tap_is_two_steps_but_an_uneven_release_is_no_press)
{
    walker w = walker_in(NULL, stepper_def(64.0f, EW_WAYS_8));
    hold(&w, EW_DIR_E, 3);
    hold(&w, EW_DIR_NONE, 3);
    hold(&w, EW_DIR_E, 3);
    assert_rests_in(&w, 2, 0);
    hold(&w, EW_DIR_SE, 5);
    hold(&w, EW_DIR_E, 2);
    assert_rests_in(&w, 3, 1);
}

TEST(a_tap_at_a_wall_does_not_break_a_run)
{
    walker w = walker_in("....|####|", stepper_def(64.0f, EW_WAYS_4));
    hold(&w, EW_DIR_E, 5);
    hold(&w, EW_DIR_S, 3);
    hold(&w, EW_DIR_E, 22);
    assert_vec2_near(w.body.position, 40.0f, 8.0f, 0.0f);
    assert_rests_in(&w, 2, 0);
}

TEST(only_a_standing_body_waits_out_its_turn_time)
{
    ew_feel_def def = stepper_def(64.0f, EW_WAYS_4);
    def.turn_time = 0.1f;
    walker w = walker_in(NULL, def);
    hold(&w, EW_DIR_W, 6);
    assert_int_equal(ew_body_action(&w.body), EW_ACTION_TURN);
    assert_int_equal(w.body.facing, EW_DIR_W);
    assert_rests_in(&w, 0, 0);
    hold(&w, EW_DIR_W, 1);
    assert_rests_in(&w, -1, 0);
    hold(&w, EW_DIR_E, 6 + 15);
    hold(&w, EW_DIR_N, 15);
    assert_vec2_near(w.body.position, 8.0f, -8.0f, 0.0f);
}

TEST(it_stops_before_a_wall_and_reports_it)
{
    walker w = walker_in("..#|", stepper_def(64.0f, EW_WAYS_4));
    hold(&w, EW_DIR_E, 15);
    assert_int_equal(w.step.hit_count, 0);
    hold(&w, EW_DIR_E, 1);
    assert_int_equal(w.step.hit_count, 1);
    assert_int_equal(w.step.hits[0].cell.x, 2);
    assert_vec2_near(w.step.hits[0].normal, -1.0f, 0.0f, 0.0f);
    assert_rests_in(&w, 1, 0);
}

TEST(a_diagonal_cuts_no_corner_but_goes_along_a_wall)
{
    const struct {
        const char *rows;
        int column, row;
    } cases[] = {{"..|..|", 1, 1}, {".#|..|", 0, 1}, {"..|#.|", 1, 0}, {".#|#.|", 0, 0}, {"..|.#|", 0, 0}};
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        walker w = walker_in(cases[i / 2].rows, stepper_def(64.0f, EW_WAYS_8));
        w.body.size = i % 2 ? (ew_vec2){16, 16} : (ew_vec2){0.5f, 0.5f};
        hold(&w, EW_DIR_SE, 1);
        assert_rests_in(&w, cases[i / 2].column, cases[i / 2].row);
    }
}

TEST(half_way_along_a_diagonal_it_is_in_one_of_its_own_two_cells)
{
    ew_feel_def def = stepper_def(512.0f, EW_WAYS_8);
    def.rate = 64.0f;
    def.diagonal = EW_DIAGONAL_FAST;
    for (int dir = EW_DIR_SE; dir < EW_DIR_NONE; dir += 2) {
        walker w = walker_in(NULL, def);
        hold(&w, (ew_dir)dir, 1);
        ew_cell at = step_cell_at((ew_vec2){16, 16}, w.body.position);
        assert_int_equal(abs(at.x), abs(at.y));
    }
}

TEST(a_body_that_is_put_off_centre_walks_to_the_middle)
{
    walker w = walker_in(NULL, stepper_def(64.0f, EW_WAYS_4));
    w.body.position = (ew_vec2){1, 13};
    hold(&w, EW_DIR_E, 1);
    assert_near(ew_vec2_length(w.step.moved), 64.0f / 60.0f, 0.001f);
    assert_rests_in(&w, 1, 0);
    hold(&w, EW_DIR_E, 5);
    w.body.position = (ew_vec2){100, 100};
    assert_int_equal(ew_body_busy_ticks(&w.body, &w.feel, NULL), 0);
    assert_rests_in(&w, 6, 6);
}

TEST(mud_slows_it_and_ice_does_not_make_it_slide)
{
    walker w = walker_in("mmii.|", stepper_def(64.0f, EW_WAYS_4));
    hold(&w, EW_DIR_E, 30);
    assert_vec2_near(w.body.position, 24.0f, 8.0f, 0.0f);
    hold(&w, EW_DIR_E, 5);
    assert_rests_in(&w, 2, 0);
}

TEST(a_belt_carries_it_by_whole_cells_even_against_its_will)
{
    walker w = walker_in("bbb..|", stepper_def(64.0f, EW_WAYS_4));
    hold(&w, EW_DIR_NONE, 15);
    assert_vec2_near(w.body.position, 40.0f, 8.0f, 0.0f);
    assert_int_equal(w.body.facing, EW_DIR_S);
    for (int tick = 0; tick < 100; tick++) {
        hold(&w, EW_DIR_W, 1);
        assert_at_least(w.body.position.x, 40.0f);
    }
    assert_rests_in(&w, 3, 0);
}

TEST(a_push_takes_it_to_the_cell_nearest_to_where_a_free_body_would_stop)
{
    for (int i = 0; i < 20; i++) {
        walker w = walker_in(NULL, stepper_def(64.0f, EW_WAYS_4));
        ew_body_push(&w.body, (ew_vec2){60.0f * (float)i, 0.0f});
        assert_rests_in(&w, (int)(ew_body_resting_point(&w.body, &w.feel).x / 16.0f), 0);
    }
    walker walled = walker_in("..#.|", stepper_def(64.0f, EW_WAYS_4));
    ew_body_push(&walled.body, (ew_vec2){5000.0f, 100.0f});
    assert_rests_in(&walled, 1, 0);
}

TEST(a_stun_lets_it_finish_its_step_and_begin_no_other)
{
    walker w = walker_in(NULL, stepper_def(64.0f, EW_WAYS_4));
    hold(&w, EW_DIR_E, 5);
    assert_ok(ew_body_set_speed_scale(&w.body, 0.0f, NULL));
    hold(&w, EW_DIR_E, 60);
    assert_ok(ew_body_set_speed_scale(&w.body, 1.0f, NULL));
    assert_rests_in(&w, 1, 0);
}

TEST(after_a_dash_it_is_back_on_the_grid)
{
    walker w = walker_in(NULL, stepper_def(64.0f, EW_WAYS_4));
    assert_ok(ew_body_dash(&w.body, &w.feel, (ew_vec2){50, -36}, 0.2f, NULL));
    hold(&w, EW_DIR_NONE, 12);
    assert_vec2_near(w.body.position, 58.0f, -28.0f, 0.001f);
    assert_rests_in(&w, 3, -2);
}

TEST(a_link_takes_it_at_the_end_of_a_step_and_not_as_it_passes_a_corner)
{
    const ew_link links[] = {ew_link_between((ew_cell){1, 0}, (ew_cell){5, 5}),
                             ew_link_between((ew_cell){2, 1}, (ew_cell){7, 7})};
    ew_level_def def = ew_level_def_default();
    def.columns = def.rows = 8;
    def.links = links;
    def.link_count = COUNT_OF(links);
    walker w = walker_in(NULL, stepper_def(64.0f, EW_WAYS_8));
    w.level = create_level(&def);
    hold(&w, EW_DIR_SE, 1);
    hold(&w, EW_DIR_NONE, 30);
    hold(&w, EW_DIR_E, 15);
    assert_vec2_near(w.body.position, 40.0f, 24.0f, 0.0f);
    assert_int_equal(ew_body_action(&w.body), EW_ACTION_LINK);
    assert_rests_in(&w, 7, 7);
}

TEST(a_pilot_that_turns_when_the_body_is_not_busy_walks_the_cells_that_it_chose)
{
    ew_random random = test_random(2);
    for (int trial = 0; trial < 50; trial++) {
        walker w =
            walker_in(NULL, stepper_def(trial == 0 ? 64.0f : ew_random_range(&random, 30.0f, 900.0f), EW_WAYS_8));
        ew_cell cell = {0, 0};
        for (int i = 0; i < 40; i++) {
            ew_dir dir = (ew_dir)ew_random_below(&random, 8);
            cell = cell_towards(cell, dir);
            do {
                hold(&w, dir, 1);
            } while (ew_body_busy_ticks(&w.body, &w.feel, NULL) > 0);
        }
        assert_rests_in(&w, cell.x, cell.y);
    }
}

enum { CROWD = 10 };

typedef struct crowd {
    ew_body bodies[CROWD];
    int mover;
} crowd;

static bool holds_cell(const ew_body *body, ew_cell cell)
{
    const ew_vec2 size = {16, 16};
    return same_cell(stepper_origin(body, size), cell) || same_cell(stepper_destination(body, size), cell);
}

static bool admits_to_empty_cells(void *context, ew_entry entry, ew_cell from, ew_cell to)
{
    const crowd *all = context;
    assert_int_equal(entry, EW_ENTRY_NEXT_CELL);
    assert_at_most(max_i(abs(to.x - from.x), abs(to.y - from.y)), 1);
    for (int i = 0; i < CROWD; i++) {
        const ew_body *other = &all->bodies[i];
        if (i != all->mover && (holds_cell(other, to) || holds_cell(other, (ew_cell){from.x, to.y}) ||
                                holds_cell(other, (ew_cell){to.x, from.y}))) {
            return false;
        }
    }
    return true;
}

TEST(a_gate_keeps_steppers_out_of_each_others_cells_whatever_moves_them)
{
    ew_random random = test_random(3);
    ew_level *level = level_of("..........|.bbb..#...|..mm......|....#.....|");
    ew_feel feel = feel_from(stepper_def(100.0f, EW_WAYS_8));
    crowd all;
    const ew_gate gate = {admits_to_empty_cells, &all};
    for (int i = 0; i < CROWD; i++) {
        all.bodies[i] = ew_body_at(ew_level_cell_centre(level, (ew_cell){i, 0}));
    }
    float walked = 0.0f;
    for (int turn = 0; turn < 3000 * CROWD; turn++) {
        all.mover = turn % CROWD;
        ew_body *body = &all.bodies[all.mover];
        ew_vec2 way = {ew_random_range(&random, -60, 60), ew_random_range(&random, -60, 60)};
        int chance = ew_random_below(&random, 100);
        if (chance == 0) {
            assert_ok(ew_body_dash(body, &feel, way, 0.03f, NULL));
        } else if (chance == 1) {
            ew_body_push(body, v2_scale(way, 20.0f));
        }
        ew_step step = {0};
        ew_body_take_input(body, &feel, chance < 20 ? ew_input_from_dir((ew_dir)(chance % 9)) : body->input);
        ew_body_move(body, &feel, level, &gate, &step);
        walked += v2_length(step.moved);
        assert_true(ew_body_state_is_valid(&body->internal));
        assert_false(ew_level_overlaps(level, body->position, body->size, body->mask));
        for (int i = 0; i < CROWD; i++) {
            assert_true(i == all.mover || !holds_cell(&all.bodies[i], ew_level_cell_at(level, body->position)));
        }
    }
    assert_at_least(walked, 10000.0f);
    ew_level_destroy(level);
}

TEST(a_feel_that_cannot_step_is_refused)
{
    ew_feel feel;
    ew_error error;
    ew_feel_def def = stepper_def(64.0f, EW_WAYS_ANY);
    assert_int_equal(ew_feel_init(&feel, &def, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "ways");
    def.ways = EW_WAYS_4;
    def.turn_time = -1.0f;
    assert_int_equal(ew_feel_init(&feel, &def, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "turn_time");
    def = article_def(1.0f, 0.0f);
    def.grid = true;
    assert_int_equal(ew_feel_init(&feel, &def, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "top speed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_of_up_to_one_step_is_one_step),
        cmocka_unit_test(a_held_direction_keeps_its_speed_at_any_rate_and_on_diagonals),
        cmocka_unit_test(a_tap_during_a_step_is_the_next_step_and_turns_the_facing_only_then),
        cmocka_unit_test(a_double_tap_is_two_steps_but_an_uneven_release_is_no_press),
        cmocka_unit_test(a_tap_at_a_wall_does_not_break_a_run),
        cmocka_unit_test(only_a_standing_body_waits_out_its_turn_time),
        cmocka_unit_test(it_stops_before_a_wall_and_reports_it),
        cmocka_unit_test(a_diagonal_cuts_no_corner_but_goes_along_a_wall),
        cmocka_unit_test(half_way_along_a_diagonal_it_is_in_one_of_its_own_two_cells),
        cmocka_unit_test(a_body_that_is_put_off_centre_walks_to_the_middle),
        cmocka_unit_test(mud_slows_it_and_ice_does_not_make_it_slide),
        cmocka_unit_test(a_belt_carries_it_by_whole_cells_even_against_its_will),
        cmocka_unit_test(a_push_takes_it_to_the_cell_nearest_to_where_a_free_body_would_stop),
        cmocka_unit_test(a_stun_lets_it_finish_its_step_and_begin_no_other),
        cmocka_unit_test(after_a_dash_it_is_back_on_the_grid),
        cmocka_unit_test(a_link_takes_it_at_the_end_of_a_step_and_not_as_it_passes_a_corner),
        cmocka_unit_test(a_pilot_that_turns_when_the_body_is_not_busy_walks_the_cells_that_it_chose),
        cmocka_unit_test(a_gate_keeps_steppers_out_of_each_others_cells_whatever_moves_them),
        cmocka_unit_test(a_feel_that_cannot_step_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
