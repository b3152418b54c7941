/* The village as an app: its screens, its sounds, and the person's controls. */
#include "village/village.h"

#include <stdio.h>
#include <stdlib.h>

enum { ITEM_PLAY, ITEM_WATCH };
enum { ITEM_RESUME, ITEM_RESTART };

/* Each tone is its wave, from Hz, to Hz, seconds, volume, delay and attack. */
static const sound_cue SOUNDS[] = {
    {CUE_DASH, {WAVE_NOISE, 900, 3000, 0.14f, 0.14f, 0, 0.03f}},
    {CUE_SPEECH, {WAVE_TRIANGLE, 520, 660, 0.08f, 0.2f, 0, 0}},
    {CUE_STAIRS, {WAVE_TRIANGLE, 330, 160, 0.25f, 0.25f, 0, 0}},
    {CUE_SPLASH, {WAVE_NOISE, 2600, 900, 0.2f, 0.1f, 0, 0.02f}},
    {CUE_SEEN, {WAVE_SQUARE, 600, 1200, 0.12f, 0.12f, 0, 0}},
    {CUE_KNOCK, {WAVE_TRIANGLE, 240, 70, 0.16f, 0.35f, 0, 0}},
    {CUE_CAUGHT, {WAVE_SQUARE, 330, 55, 0.6f, 0.18f, 0, 0}},
    {CUE_PROGRESS, {WAVE_TRIANGLE, 523, 523, 0.12f, 0.25f, 0.1f, 0}},
    {CUE_PROGRESS, {WAVE_TRIANGLE, 784, 784, 0.35f, 0.25f, 0.22f, 0}},
    {CUE_BELL, {WAVE_SINE, 660, 660, 1.6f, 0.25f, 0, 0}},
    {CUE_BELL, {WAVE_SINE, 1580, 1580, 0.9f, 0.1f, 0, 0}},
};

static void show(village *game, village_screen screen)
{
    static const char *const title[] = {"Play", "Watch the computer"};
    static const char *const paused[] = {"Play on", "Restart", "Back to the title"};
    static const char *const won[] = {"Play again", "Back to the title"};
    game->screen = screen;
    if (screen == VILLAGE_TITLE) {
        game->menu = menu_of(title, COUNT_OF(title), (ew_pixel){VILLAGE_WIDTH / 2, 168});
    } else if (screen == VILLAGE_PAUSED) {
        game->menu = menu_of(paused, COUNT_OF(paused), (ew_pixel){VILLAGE_WIDTH / 2, 130});
    } else if (screen == VILLAGE_WON) {
        game->menu = menu_after_game(won, COUNT_OF(won), (ew_pixel){VILLAGE_WIDTH / 2, 226});
    }
}

/* If it fails, for lack of memory, the game stays as it was. */
static bool start(village *game, uint64_t seed, village_screen screen, ew_error *error)
{
    quest fresh;
    if (quest_start(&fresh, seed, error) != EW_OK) {
        return false;
    }
    quest_end(&game->quest);
    game->quest = fresh;
    game->seed = seed;
    ew_pad_init(&game->pad, NULL, NULL);
    show(game, screen);
    return true;
}

static void *create(const app_options *options, ew_error *error)
{
    village *game = calloc(1, sizeof *game);
    if (!game || !start(game, options->seed, options->cpu ? VILLAGE_PLAYING : VILLAGE_TITLE, error)) {
        free(game);
        return NULL;
    }
    game->cpu = options->cpu;
    return game;
}

static void destroy(void *app)
{
    village *game = app;
    quest_end(&game->quest);
    free(game);
}

static void play_by_hand(village *game, const controls *input)
{
    ew_input pad = controls_steer(input, STEER_ANY, &game->pad);
    quest_steer(&game->quest, pad);
    if (input->keys[KEY_SPACE].pressed || controls_pad_pressed(input, PAD_A)) {
        ew_dir way = pad.strength > 0 ? ew_input_dir(pad) : game->quest.figures->state.body.facing;
        quest_dash(&game->quest, ew_dir_vector(way));
    }
}

static void tick_playing(village *game, const controls *input, sound_list *sounds)
{
    game->quest.cues = 0;
    if (game->cpu) {
        quest_autopilot(&game->quest);
    } else {
        play_by_hand(game, input);
    }
    quest_step(&game->quest);
    sound_play_cues(sounds, SOUNDS, COUNT_OF(SOUNDS), game->quest.cues);
    if (game->quest.stage == STAGE_WON) {
        quest_steer(&game->quest, (ew_input){0});
        show(game, VILLAGE_WON);
    }
}

static void choose(village *game, int item)
{
    if (game->screen == VILLAGE_TITLE) {
        game->cpu = item == ITEM_WATCH;
        start(game, game->seed, VILLAGE_PLAYING, NULL);
    } else if (game->screen == VILLAGE_PAUSED && item == ITEM_RESUME) {
        show(game, VILLAGE_PLAYING);
    } else {
        start(game, game->seed + 1, item == game->menu.count - 1 ? VILLAGE_TITLE : VILLAGE_PLAYING, NULL);
    }
}

/* The village goes about its day behind the title and the result. */
static void tick_menu(village *game, const controls *input, sound_list *sounds)
{
    bool is_paused = game->screen == VILLAGE_PAUSED;
    if (!is_paused) {
        quest_step(&game->quest);
    }
    int item = is_paused && pause_pressed(input) ? ITEM_RESUME : menu_tick(&game->menu, input, sounds);
    if (item != MENU_NO_CHOICE) {
        choose(game, item);
    }
}

static void tick(void *app, const controls *input, sound_list *sounds)
{
    village *game = app;
    game->names = input->names;
    if (game->screen != VILLAGE_PLAYING) {
        tick_menu(game, input, sounds);
    } else if (should_pause(input)) {
        show(game, VILLAGE_PAUSED);
    } else {
        tick_playing(game, input, sounds);
    }
}

static void draw(void *app, draw_list *list, float blend)
{
    village *game = app;
    draw_quest(list, &game->quest, game->screen == VILLAGE_PAUSED ? 1.0f : blend);
    draw_village_screen(list, game);
}

static bool is_over(const void *app)
{
    const quest *game = &((const village *)app)->quest;
    return game->stage == STAGE_WON || game->ticks >= VILLAGE_HEADLESS_TICKS;
}

static int actors(const void *app, app_actor *actors)
{
    const quest *game = &((const village *)app)->quest;
    for (int i = 0; i < game->figure_count; i++) {
        actors[i] = (app_actor){game->figures[i].state.body, game->figures[i].state.status};
    }
    return game->figure_count;
}

static void report(const void *app, char *text, size_t size)
{
    const quest *game = &((const village *)app)->quest;
    snprintf(text, size, "%s seconds %d caught %d errands %d\n", game->stage == STAGE_WON ? "won" : "unfinished",
             game->ticks / TICK_RATE, game->catches, game->errands_done);
}

static touch_button describe_touch_button(const void *app, int pad_button)
{
    village_screen screen = ((const village *)app)->screen;
    if (pad_button == PAD_START) {
        return (touch_button){.label = screen == VILLAGE_PLAYING  ? "Pause"
                                       : screen == VILLAGE_PAUSED ? "Play on"
                                                                  : NULL};
    }
    return (touch_button){.label = pad_button != PAD_A ? NULL : screen == VILLAGE_PLAYING ? "Dash" : "Choose"};
}

const app_type village_app = {
    .name = "village",
    .title = "Eightway Village",
    .width = VILLAGE_WIDTH,
    .height = VILLAGE_HEIGHT,
    .create = create,
    .destroy = destroy,
    .tick = tick,
    .draw = draw,
    .is_over = is_over,
    .actors = actors,
    .report = report,
    .touch_button = describe_touch_button,
};
