/* Football and the arena in a real window, played by key events from the X server. */
#include "arena/arena.h"
#include "football/football.h"
#include "games/bots.h"
#include "play/window_driver.h"
#include "support/check.h"

static void hold(const session *run, int key, bool down)
{
    if (run->events.keys[key].down != down) {
        driver_key(key, down);
    }
}

/* `keys` are for up, left, down and right. */
static void hold_way(const session *run, const char keys[4], ew_dir way)
{
    ew_vec2 tilt = ew_dir_vector(way);
    hold(run, keys[0], tilt.y < 0.0f);
    hold(run, keys[1], tilt.x < 0.0f);
    hold(run, keys[2], tilt.y > 0.0f);
    hold(run, keys[3], tilt.x > 0.0f);
}

static void tap(int key)
{
    driver_ticks(1);
    driver_tap(key);
    driver_ticks(1);
}

/* The second player is away from the keyboard, but the keeper and the rest of the side are not. */
TEST(real_keys_score_a_goal)
{
    const session *run = driver_open(&football_app, (app_options){.seed = 1});
    const football *game = run->app;
    const football_match *match = &game->match;
    for (int i = 0; i < game->menu.count && game->menu.selected != MODE_TWO_PLAYERS; i++) {
        tap(KEY_DOWN);
    }
    tap(KEY_SPACE);
    while (match->teams[HOME].score == 0 && match->phase != PHASE_FULL_TIME) {
        bot_move next = striker_move(match);
        hold_way(run, "WASD", next.way);
        hold(run, KEY_SPACE, next.button);
        driver_ticks(next.ticks);
    }
    assert_int_equal(game->mode, MODE_TWO_PLAYERS);
    assert_int_equal(match->teams[HOME].score, 1);
    assert_at_least(match->stats[HOME].shots, 1);
    driver_close();
}

TEST(real_keys_clear_a_wave)
{
    const session *run = driver_open(&arena_app, (app_options){.seed = 1});
    const arena *game = run->app;
    tap(KEY_ENTER);
    while (game->battle.wave == 1 && !arena_app.is_over(game)) {
        bot_move next = gunner_move(&game->battle);
        hold_way(run, "IJKL", next.way);
        driver_ticks(next.ticks);
    }
    assert_false(game->cpu);
    assert_int_equal(game->battle.wave, 2);
    driver_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_keys_score_a_goal),
        cmocka_unit_test(real_keys_clear_a_wave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
