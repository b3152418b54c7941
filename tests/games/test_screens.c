/* The games as apps: titles, pausing, restarting, and each way of controlling them. */
#include "arena/arena.h"
#include "engine/session.h"
#include "football/football.h"
#include "support/check.h"
#include "village/village.h"

static int close_app(void **state)
{
    session_destroy(*state);
    *state = NULL;
    return 0;
}

static session *open_app(void **state, const app_type *type, bool cpu)
{
    ew_error error;
    close_app(state);
    *state = session_create(type, &(app_options){.cpu = cpu, .seed = 1}, &error);
    assert_non_null(*state);
    return *state;
}

static void run_ticks(session *run, int count)
{
    for (int i = 0; i < count; i++) {
        run->sounds.count = 0;
        session_tick(run);
    }
}

static void tap(session *run, int key)
{
    run_ticks(run, 1);
    input_buffer_key(&run->events, key, true);
    input_buffer_key(&run->events, key, false);
    run_ticks(run, 1);
}

static void tap_pad(session *run, int pad_button)
{
    run_ticks(run, 1);
    input_buffer_pad_button(&run->events, 0, pad_button, true);
    input_buffer_pad_button(&run->events, 0, pad_button, false);
    run_ticks(run, 1);
}

/* From a menu that has just opened. */
static void choose(session *run, int item)
{
    for (int i = 0; i < item; i++) {
        tap(run, KEY_DOWN);
    }
    tap(run, KEY_ENTER);
}

static uint64_t picture_hash(session *run)
{
    const rgb *pixels = session_paint(run, 0.5f);
    uint64_t hash = 0;
    for (int i = 0; i < run->type->width * run->type->height; i++) {
        hash = hash * 31 + pixels[i];
    }
    return hash;
}

static ew_vec2 first_actors_place(const session *run)
{
    app_actor actors[APP_MAX_ACTORS];
    run->type->actors(run->app, actors);
    return actors[0].body.position;
}

static const app_type *const GAMES[] = {&football_app, &arena_app, &village_app};

static void a_paused_game_stands_still_and_then_plays_on_as_if_it_had_not(void **state)
{
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        session *run = open_app(state, GAMES[i], true);
        run_ticks(run, 602);
        ew_vec2 unpaused = first_actors_place(run);

        run = open_app(state, GAMES[i], true);
        run_ticks(run, 400);
        tap(run, 'P');
        uint64_t picture = picture_hash(run);
        run_ticks(run, 100);
        assert_int_equal(picture_hash(run), picture);
        tap(run, KEY_ESCAPE);
        run_ticks(run, 201);
        assert_vec2_near(first_actors_place(run), unpaused.x, unpaused.y, 0);
    }
}

static void the_title_offers_one_player_two_or_none(void **state)
{
    static const int humans[] = {1, 1, 2, 0};
    for (int item = 0; item < COUNT_OF(humans); item++) {
        session *run = open_app(state, &football_app, false);
        const football *game = run->app;
        assert_int_equal(game->screen, FOOTBALL_TITLE);
        choose(run, item);
        assert_int_equal(game->screen, FOOTBALL_PLAYING);
        assert_int_equal(game->match.teams[HOME].human + game->match.teams[AWAY].human, humans[item]);
    }
}

static void a_menu_follows_the_mouse(void **state)
{
    session *run = open_app(state, &football_app, false);
    const football *game = run->app;
    input_buffer_mouse_button(&run->events, MOUSE_LEFT, true);
    input_buffer_mouse_button(&run->events, MOUSE_LEFT, false);
    run_ticks(run, 2);
    assert_int_equal(game->screen, FOOTBALL_TITLE);
    input_buffer_mouse_position(&run->events,
                                (ew_vec2){(float)game->menu.top.x, (float)(game->menu.top.y + MENU_LINE_HEIGHT + 4)});
    input_buffer_mouse_button(&run->events, MOUSE_LEFT, true);
    run_ticks(run, 1);
    assert_int_equal(game->mode, MODE_HARD);
}

static void two_players_have_half_the_keyboard_and_a_gamepad_each(void **state)
{
    session *run = open_app(state, &football_app, false);
    football *game = run->app;
    const football_team *teams = game->match.teams;
    choose(run, MODE_TWO_PLAYERS);
    game->match.phase = PHASE_PLAY;
    input_buffer_key(&run->events, 'A', true);
    input_buffer_key(&run->events, KEY_RIGHT, true);
    run_ticks(run, 1);
    assert_int_equal(ew_input_dir(teams[HOME].active->body.input), EW_DIR_W);
    assert_int_equal(ew_input_dir(teams[AWAY].active->body.input), EW_DIR_E);

    input_buffer_key(&run->events, 'A', false);
    input_buffer_key(&run->events, KEY_RIGHT, false);
    for (int pad = 0; pad < GAMEPAD_COUNT; pad++) {
        input_buffer_pad_connected(&run->events, pad, true);
        input_buffer_pad_sticks(&run->events, pad, (ew_vec2){0.5f, pad == HOME ? 0.6f : -0.6f}, (ew_vec2){0});
    }
    run_ticks(run, 2);
    assert_int_equal(ew_input_dir(teams[HOME].active->body.input), EW_DIR_SE);
    assert_int_equal(ew_input_dir(teams[AWAY].active->body.input), EW_DIR_NE);
}

static void the_press_that_leaves_a_menu_kicks_nothing(void **state)
{
    session *run = open_app(state, &football_app, false);
    football *game = run->app;
    choose(run, 0);
    game->match.phase = PHASE_PLAY;
    tap(run, 'P');
    input_buffer_key(&run->events, KEY_SPACE, true);
    run_ticks(run, 3);
    assert_int_equal(game->screen, FOOTBALL_PLAYING);
    assert_false(game->match.teams[HOME].active->body.input.buttons & BUTTON_KICK);
}

static void keys_switch_the_cheat_and_the_plans(void **state)
{
    session *run = open_app(state, &football_app, true);
    const football *game = run->app;
    run_ticks(run, 300);
    tap(run, 'P');
    uint64_t plain = picture_hash(run);
    tap(run, 'V');
    assert_int_not_equal(picture_hash(run), plain);
    tap(run, 'C');
    assert_true(game->match.cheat);
    assert_string_equal(game->menu.items[ITEM_PLANS], "Plans: shown");
    assert_string_equal(game->menu.items[ITEM_CHEAT], "Any-angle cheat: on");
    choose(run, ITEM_CHEAT);
    assert_false(game->match.cheat);
    assert_string_equal(game->menu.items[ITEM_CHEAT], "Any-angle cheat: off");
}

static void a_finished_match_shows_its_result_and_can_be_played_again(void **state)
{
    session *run = open_app(state, &football_app, true);
    football *game = run->app;
    run_ticks(run, 200);
    game->match.half = 2;
    game->match.clock_ticks = HALF_TICKS;
    game->match.teams[AWAY].score = 4;
    run_ticks(run, 10 * TICK_RATE);
    assert_int_equal(game->screen, FOOTBALL_RESULT);
    assert_true(football_app.is_over(game));
    char report[APP_REPORT_SIZE];
    football_app.report(game, report, sizeof report);
    assert_contains(report, "restarts 1\nscore 0 4\n");

    choose(run, 0);
    assert_int_equal(game->screen, FOOTBALL_PLAYING);
    assert_int_equal(game->match.teams[AWAY].score, 0);
    assert_int_equal(game->match.half, 1);
}

static void the_arena_is_aimed_by_whatever_was_used_last(void **state)
{
    session *run = open_app(state, &arena_app, false);
    const arena_battle *battle = &((const arena *)run->app)->battle;
    choose(run, 0);
    input_buffer_mouse_position(&run->events,
                                ew_vec2_add(battle->hero.body.position, (ew_vec2){ROOM_LEFT - 30, ROOM_TOP + 40}));
    run_ticks(run, 1);
    assert_vec2_near(battle->hero.aim, -0.6f, 0.8f, 0.001);
    assert_false(battle->bolts[0].flying);

    input_buffer_pad_connected(&run->events, 0, true);
    input_buffer_pad_sticks(&run->events, 0, (ew_vec2){-1, 0}, (ew_vec2){0.8f, -0.6f});
    run_ticks(run, 1);
    assert_vec2_near(battle->hero.aim, 0.8f, -0.6f, 0.001);
    assert_int_equal(ew_input_dir(battle->hero.body.input), EW_DIR_W);
    assert_true(battle->bolts[0].flying);
    assert_at_least(run->sounds.count, 1);
}

static void a_gamepad_alone_starts_loses_and_restarts_the_arena(void **state)
{
    session *run = open_app(state, &arena_app, false);
    arena *game = run->app;
    input_buffer_pad_connected(&run->events, 0, true);
    tap_pad(run, PAD_A);
    game->battle.score = 120;
    run_ticks(run, 60 * TICK_RATE);
    assert_int_equal(game->screen, ARENA_GAME_OVER);

    tap_pad(run, PAD_A);
    assert_int_equal(game->screen, ARENA_PLAYING);
    assert_int_equal(game->battle.hero.lives, STARTING_LIVES);
    assert_int_equal(game->battle.score, 0);
    assert_int_equal(game->best_score, 120);

    tap_pad(run, PAD_START);
    tap_pad(run, PAD_UP);
    tap_pad(run, PAD_A);
    assert_int_equal(game->screen, ARENA_TITLE);
}

static void a_headless_arena_ends_after_five_minutes(void **state)
{
    session *run = open_app(state, &arena_app, true);
    arena *game = run->app;
    game->ticks = 5 * 60 * TICK_RATE - 1;
    assert_false(arena_app.is_over(game));
    run_ticks(run, 1);
    assert_true(arena_app.is_over(game));
}

static void a_game_pauses_when_its_window_is_left_and_stays_paused(void **state)
{
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        session *run = open_app(state, GAMES[i], false);
        choose(run, 0);
        for (int leaving = 0; leaving < 2; leaving++) {
            input_buffer_lose_focus(&run->events);
            run_ticks(run, 1);
            uint64_t picture = picture_hash(run);
            run_ticks(run, 200);
            assert_int_equal(picture_hash(run), picture);
        }
    }
}

static void hammering_the_button_as_a_game_ends_leaves_its_result_up(void **state)
{
    for (int i = 0; i < COUNT_OF(GAMES); i++) {
        session *run = open_app(state, GAMES[i], false);
        choose(run, 0);
        if (GAMES[i] == &football_app) {
            ((football *)run->app)->match.phase = PHASE_FULL_TIME;
        } else if (GAMES[i] == &village_app) {
            ((village *)run->app)->quest.stage = STAGE_WON;
        } else {
            ((arena *)run->app)->battle.hero.lives = 0;
        }
        for (int press = 0; press < 20; press++) {
            tap(run, KEY_SPACE);
            run_ticks(run, TICK_RATE / 2);
            assert_true(GAMES[i]->is_over(run->app));
        }
        run_ticks(run, TICK_RATE);
        tap(run, KEY_SPACE);
        assert_false(GAMES[i]->is_over(run->app));
    }
}

/* How many pixels of the home side's colour there are in some rows, clear of the scoreboard and the radar. */
static int home_colour_in_rows(session *run, int top, int bottom)
{
    const rgb *pixels = session_paint(run, 1.0f);
    int count = 0;
    for (int i = top * FOOTBALL_WIDTH; i < bottom * FOOTBALL_WIDTH; i++) {
        count += pixels[i] == CLUBS[HOME].colour && i % FOOTBALL_WIDTH < 400;
    }
    return count;
}

static void each_half_opens_with_your_side_named_at_the_end_that_it_attacks(void **state)
{
    session *run = open_app(state, &football_app, false);
    football *game = run->app;
    choose(run, MODE_EASY);
    assert_at_least(home_colour_in_rows(run, 40, 70), 300);
    assert_int_equal(home_colour_in_rows(run, 210, 240), 0);
    game->match.teams[HOME].attack = 1.0f;
    assert_at_least(home_colour_in_rows(run, 210, 240), 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_paused_game_stands_still_and_then_plays_on_as_if_it_had_not, close_app),
        cmocka_unit_test_teardown(the_title_offers_one_player_two_or_none, close_app),
        cmocka_unit_test_teardown(a_menu_follows_the_mouse, close_app),
        cmocka_unit_test_teardown(two_players_have_half_the_keyboard_and_a_gamepad_each, close_app),
        cmocka_unit_test_teardown(the_press_that_leaves_a_menu_kicks_nothing, close_app),
        cmocka_unit_test_teardown(keys_switch_the_cheat_and_the_plans, close_app),
        cmocka_unit_test_teardown(a_finished_match_shows_its_result_and_can_be_played_again, close_app),
        cmocka_unit_test_teardown(the_arena_is_aimed_by_whatever_was_used_last, close_app),
        cmocka_unit_test_teardown(a_gamepad_alone_starts_loses_and_restarts_the_arena, close_app),
        cmocka_unit_test_teardown(a_headless_arena_ends_after_five_minutes, close_app),
        cmocka_unit_test_teardown(a_game_pauses_when_its_window_is_left_and_stays_paused, close_app),
        cmocka_unit_test_teardown(hammering_the_button_as_a_game_ends_leaves_its_result_up, close_app),
        cmocka_unit_test_teardown(each_half_opens_with_your_side_named_at_the_end_that_it_attacks, close_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
