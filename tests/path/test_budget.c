/* Searches sliced by a budget: the same routes, a turn for everybody, and the same ticks after a restore. */
#include "routes.h"

#include "level/changes.h"
#include "path/nav.h"
#include "path/queue.h"
#include "path/saved.h"

enum { SIDE = 48, CALLERS = 24, SAVED_BYTES = 1 << 15 };

static const ew_rect AREA = {0, 0, SIDE * 16, SIDE * 16};
static const recipe CLUTTER = {.walls = 20, .edges = 2, .terrain = 10};

static ew_level *cluttered_level(ew_random *random)
{
    ew_level *level = open_grid(SIDE, SIDE);
    scatter_tiles(level, random, CLUTTER, 2);
    return level;
}

/* A trip from corner to corner, which takes some hundreds of steps. */
static ew_route_def long_trip(ew_random *random, const ew_level *level, ew_routing routing)
{
    for (;;) {
        ew_vec2 from = random_point(random, (ew_rect){0, 0, 160, 160});
        ew_route_def def = trip(from, random_point(random, (ew_rect){600, 600, 760, 760}), 12);
        def.routing = routing;
        if (ask_afresh(level, def).route.turns > 4) {
            return def;
        }
    }
}

static bool is_answered(ew_nav *nav, const ew_route_def *def) { return ask(nav, def).route.status != EW_ROUTE_PENDING; }

/* Asks once a tick until it is answered, and returns how many ticks that took. */
static int ticks_to_answer(ew_nav *nav, const ew_route_def *def, int steps, answer *got)
{
    for (int ticks = 1; ticks < 100000; ticks++) {
        ew_nav_set_budget(nav, steps);
        *got = ask(nav, def);
        if (got->route.status != EW_ROUTE_PENDING) {
            return ticks;
        }
        assert_int_equal(got->route.point_count, 0);
    }
    fail_msg("the search never ends");
    return 0;
}

TEST(a_sliced_search_finds_the_same_route)
{
    ew_random random = test_random(1);
    ew_level *level = cluttered_level(&random);
    ew_nav *nav = nav_of(level);
    int sliced = 0;
    for (int i = 0; i < 150; i++) {
        ew_route_def def = random_trip(&random, AREA);
        answer got;
        sliced += ticks_to_answer(nav, &def, 1 + i % 40, &got) > 1;
        answer whole = ask_afresh(level, def);
        assert_same_answer(&got, &whole);
    }
    assert_at_least(sliced, 60);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

TEST(what_is_cached_does_not_hasten_an_answer)
{
    ew_random random = test_random(2);
    ew_level *level = cluttered_level(&random);
    for (int routing = 0; routing < ROUTING_COUNT; routing++) {
        ew_route_def def = long_trip(&random, level, (ew_routing)routing);
        ew_nav *nav = nav_of(level);
        answer got;
        int cold = ticks_to_answer(nav, &def, 20, &got);
        assert_at_least(cold, 3);
        ew_nav_set_budget(nav, EW_NO_BUDGET);
        assert_true(is_answered(nav, &def));
        assert_int_equal(ticks_to_answer(nav, &def, 20, &got), cold);
        ew_nav_destroy(nav);
    }
    ew_level_destroy(level);
}

TEST(a_field_that_is_paid_for_is_free_to_read)
{
    ew_random random = test_random(3);
    ew_level *level = cluttered_level(&random);
    ew_nav *nav = nav_of(level);
    ew_route_def def = long_trip(&random, level, EW_ROUTING_SHARED);
    answer got;
    do {
        ticks_to_answer(nav, &def, 100, &got);
        ew_nav_set_budget(nav, 0);
    } while (!is_answered(nav, &def) && nav->budget.ledgers[EW_KEPT_FIELDS].accounts[0].searches < 100);
    ew_nav_set_budget(nav, 0);
    for (int i = 0; i < got.route.point_count; i++) {
        def.from = got.points[i];
        assert_true(is_answered(nav, &def));
    }
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

TEST(callers_who_always_want_more_get_equal_turns)
{
    ew_random random = test_random(4);
    ew_level *level = cluttered_level(&random);
    ew_nav *nav = nav_of(level);
    ew_route_def defs[CALLERS];
    int answers[CALLERS] = {0};
    for (int i = 0; i < CALLERS; i++) {
        defs[i] = long_trip(&random, level, (ew_routing)(i % 2));
    }
    for (int tick = 0; tick < 600; tick++) {
        ew_nav_set_budget(nav, 300);
        for (int i = 0; i < CALLERS; i++) {
            answers[i] += is_answered(nav, &defs[i]);
        }
    }
    assert_at_least(answers[0], 5);
    for (int i = 1; i < CALLERS; i++) {
        assert_between(answers[i], answers[0] - 1, answers[0]);
    }
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

/* The first caller never waits long enough: it changes its mind every few ticks, with or without a pause. */
TEST(a_caller_that_keeps_giving_up_starves_nobody)
{
    ew_random random = test_random(5);
    ew_level *level = cluttered_level(&random);
    for (int pattern = 0; pattern < 12; pattern++) {
        int patience = 1 + pattern % 4;
        int period = patience + pattern / 4;
        ew_nav *nav = nav_of(level);
        ew_route_def fickle = long_trip(&random, level, EW_ROUTING_FEWEST_TURNS);
        ew_route_def steady = long_trip(&random, level, EW_ROUTING_QUICK);
        int answers = 0;
        for (int tick = 0; tick < 400; tick++) {
            ew_nav_set_budget(nav, 30);
            fickle.from.x += tick % period == 0 ? 0.001f : 0.0f;
            if (tick % period < patience) {
                assert_false(is_answered(nav, &fickle));
            }
            answers += is_answered(nav, &steady);
        }
        assert_at_least(answers, 5);
        ew_nav_destroy(nav);
    }
    ew_level_destroy(level);
}

TEST(a_level_that_changes_every_tick_still_gets_answers)
{
    ew_random random = test_random(6);
    ew_level *level = cluttered_level(&random);
    ew_nav *nav = nav_of(level);
    for (int routing = 0; routing < ROUTING_COUNT; routing++) {
        ew_route_def def = long_trip(&random, level, (ew_routing)routing);
        int tick = 0;
        do {
            ew_nav_set_budget(nav, 10);
            assert_ok(ew_level_set_tile(level, (ew_cell){SIDE - 1, 0}, (ew_tile){.mask = (ew_mask)++tick}, NULL));
        } while (tick < 100 && !is_answered(nav, &def));
        assert_between(tick, 2, 14);
    }
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

/* Far more than the last block of a layer or of a flood, or a search's last jump, can take a tick over. */
enum { MOST_OVERRUN = 2000 };

static uint64_t work_done(const ew_nav *nav)
{
    return 400 * (uint64_t)(nav->layers[0].made + nav->layers[1].made) + nav->reach.floods[0].steps +
           nav->reach.floods[1].steps;
}

TEST(a_budget_spreads_preparing_a_new_size_and_finding_that_a_goal_is_shut_off)
{
    enum { STEPS = 1000 };
    ew_level *level = open_grid(1000, 1000);
    for (int i = 0; i < 25; i++) {
        ew_tile tile = {.mask = i % 5 % 4 == 0 || i / 5 % 4 == 0 ? EW_MASK_WALL : 0};
        assert_ok(ew_level_set_tile(level, (ew_cell){500 + i % 5, 500 + i / 5}, tile, NULL));
    }
    ew_nav *nav = nav_of(level);
    for (int size = 12; size <= 24; size += 12) {
        ew_route_def def = trip(centre_of(9, 9), centre_of(502, 502), (float)size);
        int ticks = 0;
        for (bool answered = false; !answered; ticks++) {
            uint64_t before = work_done(nav);
            ew_nav_set_budget(nav, STEPS);
            answered = is_answered(nav, &def);
            assert_at_most((double)(work_done(nav) - before), STEPS + MOST_OVERRUN);
            assert_at_most(ticks, 1000);
        }
        assert_at_least(ticks, 80);
        int kind = size / 24;
        assert_at_least((double)nav->reach.floods[kind].steps, 1.0e6 / 64);
        ew_nav_set_budget(nav, INT32_MAX);
        assert_int_equal(ask(nav, &def).route.status, EW_ROUTE_NO_PATH);
    }
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

TEST(even_straight_routes_count_against_a_budget)
{
    ew_level *level = open_grid(SIDE, SIDE);
    ew_nav *nav = nav_of(level);
    ew_nav_set_budget(nav, 2000);
    int answers = 0;
    for (int i = 0; i < 1000; i++) {
        ew_route_def def = trip(centre_of(i % SIDE, i / SIDE), centre_of(SIDE - 1, SIDE - 1), 12);
        answers += is_answered(nav, &def);
    }
    assert_between(answers, 20, 200);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

/* Callers that ask, wait and sometimes give up, in a level with doors. Copying it copies them. */
typedef struct game {
    ew_random random;
    ew_route_def defs[CALLERS];
    bool waiting[CALLERS];
    int answers;
    int change_ticks; /* between changes to the level, on average */
    bool minds_terrain;
    bool has_links; /* and some callers have two goals */
} game;

/* Returns a hash of who was told what. */
static uint64_t play_tick(game *g, ew_level *level, ew_nav *nav)
{
    static const ew_rect goals[] = {{40, 40, 40, 40}, {300, 20, 360, 60}};
    uint64_t hash = 0;
    ew_nav_set_budget(nav, 600);
    if (ew_random_below(&g->random, g->change_ticks) == 0) {
        ew_cell cell = random_cell(&g->random, level);
        assert_ok(ew_level_set_tile(level, cell, random_tile(&g->random, CLUTTER), NULL));
        if (g->has_links) {
            assert_ok(ew_level_set_link_mask(level, 0, (ew_mask)ew_random_below(&g->random, 2), NULL));
        }
    }
    for (int i = 0; i < CALLERS; i++) {
        if (ew_random_below(&g->random, g->waiting[i] ? 200 : 30) == 0) {
            g->waiting[i] = !g->waiting[i];
            g->defs[i] = trip(random_point(&g->random, AREA), centre_of(12 * (i % 4), 24), i % 11 ? 12 : 24);
            g->defs[i].terrain_costs[1] = g->minds_terrain ? 3.0f : 1.0f;
            g->defs[i].routing = i % 5 < ROUTING_COUNT ? (ew_routing)(i % 5) : EW_ROUTING_SHARED;
            g->defs[i].goals = goals;
            g->defs[i].goal_count = g->has_links && i % 2 ? COUNT_OF(goals) : 0;
        }
        if (g->waiting[i]) {
            bool is_taken = ew_nav_is_taken(nav, g->defs[i].routing);
            ew_route route = ask(nav, &g->defs[i]).route;
            assert_true(!is_taken || route.status == EW_ROUTE_PENDING);
            g->waiting[i] = route.status == EW_ROUTE_PENDING;
            g->answers += !g->waiting[i];
            hash = hash_add(hash_add(hash, (uint64_t)i << 8 | route.status), float_bits(route.length));
        }
    }
    return hash;
}

static size_t save(const ew_level *level, const ew_nav *nav, uint8_t bytes[SAVED_BYTES])
{
    ew_writer writer = {.capacity = SAVED_BYTES};
    writer.data = bytes;
    ew_nav_save(nav, &writer);
    ew_level_save(level, &writer);
    assert_at_most(writer.size, writer.capacity);
    return writer.size;
}

static void restore(ew_level *level, ew_nav *nav, const uint8_t *bytes, size_t size)
{
    assert_ok(ew_nav_check_saved(nav, &(ew_reader){.data = bytes, .size = size}, NULL));
    ew_reader reader = {.data = bytes, .size = size};
    ew_nav_restore(nav, &reader);
    ew_level_restore(level, &reader);
}

/* Returns the most landmarks that were ever surveyed. */
static int check_replays(game live, recipe mix)
{
    enum { TICKS = 12 };
    const ew_link links[] = {{{SIDE - 4, SIDE - 4}, {6, 20}, 0.5f, true, 1}, {{SIDE - 4, 4}, {20, 8}, 0.0f, false, 1}};
    ew_level_def def = ew_level_def_default();
    def.columns = def.rows = SIDE;
    def.links = links;
    def.link_count = live.has_links ? COUNT_OF(links) : 0;
    ew_level *level = create_level(&def);
    scatter_tiles(level, &live.random, mix, 2);
    ew_nav *nav = nav_keeping(level, 2, 3);
    int surveyed = 0;
    for (int round = 0; round < 60; round++) {
        static uint8_t bytes[SAVED_BYTES];
        size_t size = save(level, nav, bytes);
        game saved = live;
        uint64_t hashes[TICKS];
        for (int tick = 0; tick < TICKS; tick++) {
            hashes[tick] = play_tick(&live, level, nav);
        }
        /* A nav that has run on past the snapshot, and one that has never run. */
        ew_nav *navs[] = {nav, nav_keeping(level, 2, 3)};
        for (int i = 0; i < COUNT_OF(navs); i++) {
            game again = saved;
            restore(level, navs[i], bytes, size);
            for (int tick = 0; tick < TICKS; tick++) {
                assert_int_equal(play_tick(&again, level, navs[i]), hashes[tick]);
            }
        }
        ew_nav_destroy(navs[1]);
        surveyed = max_i(surveyed, nav->landmarks[0].landmarks.surveyed);
        surveyed = max_i(surveyed, nav->landmarks[1].landmarks.surveyed);
    }
    assert_at_least(live.answers, 100);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
    return surveyed;
}

TEST(after_a_restore_every_answer_comes_on_the_same_tick)
{
    check_replays((game){.random = test_random(7), .change_ticks = 12}, CLUTTER);
    check_replays((game){.random = test_random(9), .change_ticks = 30, .has_links = true}, (recipe){.walls = 8});
    game over_terrain = {.random = test_random(8), .change_ticks = 100000, .minds_terrain = true};
    assert_at_least(check_replays(over_terrain, (recipe){.walls = 8, .terrain = 40}), EW_LANDMARK_COUNT);
}

static uint32_t answers_in_ticks(ew_nav *nav, const ew_route_def *def, int ticks)
{
    uint32_t answers = 0;
    for (int tick = 0; tick < ticks; tick++) {
        ew_nav_set_budget(nav, 100);
        answers = answers << 1 | is_answered(nav, def);
    }
    return answers;
}

/* The search that the nav was last making may have been guided by landmarks that the restore takes back. */
TEST(a_rollback_while_landmarks_are_being_made_hastens_no_answer)
{
    enum { SAVES = 150, TICKS = 10 };
    static uint8_t bytes[SAVES][SAVED_BYTES];
    for (uint64_t seed = 0; seed < 8; seed++) {
        ew_random random = test_random(seed);
        ew_level *level = open_grid(64, 64);
        scatter_tiles(level, &random, (recipe){.walls = 28}, 1);
        ew_nav *nav = nav_of(level);
        ew_vec2 from = random_point(&random, (ew_rect){0, 0, 400, 1024});
        ew_route_def def = trip(from, random_point(&random, (ew_rect){600, 0, 1024, 1024}), 12);
        size_t sizes[SAVES];
        uint32_t answers[SAVES];
        for (int i = 0; i < SAVES; i++) {
            sizes[i] = save(level, nav, bytes[i]);
            answers[i] = answers_in_ticks(nav, &def, TICKS);
        }
        for (int i = SAVES - 2; i >= 0; i--) {
            int later = i + 1 + ew_random_below(&random, SAVES - 1 - i);
            restore(level, nav, bytes[later], sizes[later]);
            answers_in_ticks(nav, &def, 1);
            restore(level, nav, bytes[i], sizes[i]);
            assert_int_equal(answers_in_ticks(nav, &def, TICKS), answers[i]);
            uint8_t after[SAVED_BYTES];
            assert_int_equal(save(level, nav, after), sizes[i + 1]);
            assert_memory_equal(after, bytes[i + 1], sizes[i + 1]);
        }
        ew_nav_destroy(nav);
        ew_level_destroy(level);
    }
}

TEST(with_no_budget_one_byte_is_saved)
{
    ew_level *level = level_of("...|.#.|...|");
    ew_nav *nav = nav_of(level);
    ew_route_def def = trip(centre_of(0, 0), centre_of(2, 2), 12);
    def.routing = EW_ROUTING_SHARED;
    assert_true(is_answered(nav, &def));
    ew_writer writer = {0};
    ew_nav_save(nav, &writer);
    assert_int_equal(writer.size, 1);
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

TEST(saved_searches_that_are_cut_or_damaged_do_no_harm)
{
    game g = {.random = test_random(8)};
    ew_level *level = cluttered_level(&g.random);
    ew_nav *nav = nav_keeping(level, 1, 3);
    for (int i = 0; i < 3; i++) {
        ew_route_def def = long_trip(&g.random, level, EW_ROUTING_SHARED);
        ew_nav_set_budget(nav, i < 2 ? 100000 : 50);
        assert_int_equal(is_answered(nav, &def), i < 2);
    }
    uint8_t bytes[SAVED_BYTES];
    ew_writer writer = {.data = bytes, .capacity = sizeof bytes};
    ew_nav_save(nav, &writer);

    ew_error error;
    ew_nav *smaller = nav_keeping(level, 1, 1);
    assert_int_equal(ew_nav_check_saved(smaller, &(ew_reader){.data = bytes, .size = writer.size}, &error),
                     EW_ERROR_FORMAT);
    assert_contains(error.message, "flow_fields");
    ew_nav_destroy(smaller);

    ew_route_def def = long_trip(&g.random, level, EW_ROUTING_SHARED);
    answer right = ask_afresh(level, def);
    for (size_t i = 0; i < writer.size; i++) {
        assert_int_equal(ew_nav_check_saved(nav, &(ew_reader){.data = bytes, .size = i}, NULL), EW_ERROR_FORMAT);
        bytes[i] ^= 0x5a;
        if (ew_nav_check_saved(nav, &(ew_reader){.data = bytes, .size = writer.size}, NULL) == EW_OK) {
            ew_nav_restore(nav, &(ew_reader){.data = bytes, .size = writer.size});
            answer got;
            assert_at_most(ticks_to_answer(nav, &def, 1000, &got), 10);
            assert_same_answer(&got, &right);
        }
        bytes[i] ^= 0x5a;
    }
    ew_nav_destroy(nav);
    ew_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sliced_search_finds_the_same_route),
        cmocka_unit_test(what_is_cached_does_not_hasten_an_answer),
        cmocka_unit_test(a_field_that_is_paid_for_is_free_to_read),
        cmocka_unit_test(callers_who_always_want_more_get_equal_turns),
        cmocka_unit_test(a_caller_that_keeps_giving_up_starves_nobody),
        cmocka_unit_test(a_level_that_changes_every_tick_still_gets_answers),
        cmocka_unit_test(a_budget_spreads_preparing_a_new_size_and_finding_that_a_goal_is_shut_off),
        cmocka_unit_test(even_straight_routes_count_against_a_budget),
        cmocka_unit_test(after_a_restore_every_answer_comes_on_the_same_tick),
        cmocka_unit_test(a_rollback_while_landmarks_are_being_made_hastens_no_answer),
        cmocka_unit_test(with_no_budget_one_byte_is_saved),
        cmocka_unit_test(saved_searches_that_are_cut_or_damaged_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
