/* eightway-play: reads the command line, and runs an app in a window or without one. */
#include "apps.h"
#include "common/options.h"
#include "common/report.h"
#include "common/spelling.h"
#include "desktop/preferences.h"
#include "desktop/recorder.h"
#include "desktop/user_map.h"
#include "desktop/window.h"

#include <SDL_main.h>
#include <limits.h>
#include <string.h>
#include <time.h>

enum { NO_TICK_LIMIT = -1, NO_SEED = -1 };

typedef struct request {
    const char *app_name, *page;
    bool cpu, headless, mute, version;
    int seed, ticks;
    recorder_def record;
    map_choice map;
} request;

static bool parse(request *asked, int argc, char **argv, int *status)
{
    const option options[] = {
        {"--cpu", NULL, "let pilots play every side", .flag = &asked->cpu},
        {"--seed", "N", "fix the game's chances (default: a new one each run, or 1 with --headless)",
         .integer = &asked->seed, .min = 0, .max = INT_MAX},
        {"--mute", NULL, "start with the sound off", .flag = &asked->mute},
        {"--page", "NAME", "open the playground at this page", .text = &asked->page},
        {"--map", "FILE", "walk round this map in the playground", .text = &asked->map.path},
        map_solid_option(&asked->map),
        map_terrain_option(&asked->map),
        map_level_option(&asked->map),
        {"--headless", NULL, "play one whole game with no window, by pilots alone", .flag = &asked->headless},
        {"--ticks", "N", "stop after N ticks, at 60 a second", .integer = &asked->ticks, .min = 0, .max = INT_MAX},
        {"--trace", "FILE", "write the trace; - is standard output", .text = &asked->record.trace},
        {"--png", "FILE", "write the last frame", .text = &asked->record.png},
        {"--gif", "FILE", "write the run as an animation", .text = &asked->record.gif},
        {"--record-from", "TICK", "start the animation here (default 0)", .integer = &asked->record.gif_from, .min = 0,
         .max = INT_MAX},
        {"--version", NULL, "print the version", .flag = &asked->version},
        {0},
    };
    const usage syntax = {
        .command = "eightway-play",
        .synopsis = "[playground|football|arena|village] [options]",
        .description = "Opens the playground, where each part of Eightway has a page to try, or one of three games.\n"
                       "The controls are shown on screen. F11 fills the screen.\n",
        .operand_name = "APP",
        .operand = &asked->app_name,
        .options = options,
    };
    return options_parse(&syntax, argc - 1, argv + 1, status);
}

static int report_unknown_app(const char *name)
{
    spelling guess = spelling_of(name);
    for (int i = 0; app_at(i); i++) {
        spelling_consider(&guess, app_at(i)->name);
    }
    if (guess.is_close) {
        return report_bad_input("unknown app \"%s\"; did you mean \"%s\"?", name, guess.nearest);
    }
    return report_bad_input("unknown app \"%s\"; there are playground, football, arena and village", name);
}

static int check_files(const request *asked)
{
    const struct {
        const char *option, *path;
    } files[] = {{"--map", asked->map.path},
                 {"--trace", asked->record.trace},
                 {"--gif", asked->record.gif},
                 {"--png", asked->record.png}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        for (int j = i + 1; j < COUNT_OF(files); j++) {
            if (output_same_file(files[i].path, files[j].path)) {
                return report_bad_input("%s and %s both name %s", files[i].option, files[j].option, files[j].path);
            }
        }
    }
    return STATUS_DONE;
}

static int check(const request *asked, const app_type *type)
{
    if (type != &playground_app && (asked->map.path || asked->page)) {
        return report_bad_input("%s is for the playground, not %s", asked->page ? "--page" : "--map", type->name);
    }
    if (!asked->map.path && (asked->map.solid.count || asked->map.terrain.count || asked->map.level)) {
        return report_bad_input("--solid, --terrain and --level need --map FILE");
    }
    if (asked->record.gif_from && !asked->record.gif) {
        return report_bad_input("--record-from needs --gif FILE");
    }
    if (asked->headless && !type->is_over && asked->ticks == NO_TICK_LIMIT) {
        return report_bad_input("the %s never ends, so --headless needs --ticks N", type->name);
    }
    return check_files(asked);
}

static bool has_ticks_left(const request *asked, const session *run) { return run->ticks != asked->ticks; }

static int play_headless(const request *asked, session *run, recorder *rec)
{
    int status = STATUS_DONE;
    while (status == STATUS_DONE && has_ticks_left(asked, run) &&
           !(run->type->is_over && run->type->is_over(run->app))) {
        session_tick(run);
        status = recorder_note(rec, run);
    }
    return status;
}

static preferences preferences_of(const session *run)
{
    return (preferences){run->muted, run->type->best_score ? run->type->best_score(run->app) : 0};
}

static int play_in_window(const request *asked, session *run, recorder *rec)
{
    preferences before = preferences_of(run);
    window *win = window_open(run);
    int status = win ? STATUS_DONE : STATUS_FAILED;
    while (status == STATUS_DONE && has_ticks_left(asked, run)) {
        int due = ew_clock_advance(&run->clock, window_pace(win));
        if (!window_poll(win)) {
            break;
        }
        for (; due > 0 && status == STATUS_DONE && has_ticks_left(asked, run); due--) {
            session_tick(run);
            status = recorder_note(rec, run);
        }
        window_show(win, ew_clock_blend(&run->clock));
    }
    preferences_save_changes(before, preferences_of(run));
    window_close(win);
    return status;
}

/* The closing lines give way to a file that is sent to standard output. */
static void print_report(const request *asked, const session *run)
{
    const char *paths[] = {asked->record.trace, asked->record.gif, asked->record.png};
    FILE *stream = stdout;
    for (int i = 0; i < COUNT_OF(paths); i++) {
        stream = paths[i] && strcmp(paths[i], "-") == 0 ? stderr : stream;
    }
    char text[APP_REPORT_SIZE] = "";
    run->type->report(run->app, text, sizeof text);
    fputs(text, stream);
}

/* A headless run is a measurement, so it is the same each time. */
static uint64_t choose_seed(const request *asked)
{
    if (asked->seed != NO_SEED) {
        return (uint64_t)asked->seed;
    }
    if (asked->headless) {
        return 1;
    }
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    ew_random random = ew_random_seed((uint64_t)now.tv_sec << 32U | (uint64_t)now.tv_nsec);
    return (uint64_t)ew_random_below(&random, APP_RANDOM_SEEDS);
}

static int play(const request *asked, const app_type *type, const user_map *map)
{
    preferences saved = asked->headless ? (preferences){0} : preferences_load();
    app_options options = {
        .cpu = asked->cpu || asked->headless,
        .seed = choose_seed(asked),
        .best_score = saved.best_score,
        .page = asked->page,
        .level = map->level,
        .spawn = map->spawn,
    };
    ew_error error;
    session *run = session_create(type, &options, &error);
    if (!run) {
        return report_error(&error);
    }
    run->muted = asked->mute || saved.muted;

    recorder rec;
    int status = recorder_open(&rec, &asked->record, type);
    if (status == STATUS_DONE) {
        status = recorder_note(&rec, run);
    }
    if (status == STATUS_DONE) {
        status = asked->headless ? play_headless(asked, run, &rec) : play_in_window(asked, run, &rec);
    }
    status = recorder_close(&rec, run, status);
    if (status == STATUS_DONE && type->report) {
        print_report(asked, run);
    }
    session_destroy(run);
    return status;
}

static int run_command(int argc, char **argv)
{
    request asked = {.app_name = app_at(0)->name, .seed = NO_SEED, .ticks = NO_TICK_LIMIT};
    int status = STATUS_DONE;
    if (!parse(&asked, argc, argv, &status)) {
        return status;
    }
    if (asked.version) {
        printf("eightway-play %s\n", ew_version());
        return STATUS_DONE;
    }
    const app_type *type = app_named(asked.app_name);
    if (!type) {
        return report_unknown_app(asked.app_name);
    }
    user_map map = {0};
    status = check(&asked, type);
    if (status == STATUS_DONE && asked.map.path) {
        status = user_map_load(&map, &asked.map);
    }
    if (status == STATUS_DONE) {
        status = play(&asked, type, &map);
    }
    user_map_release(&map);
    return status;
}

int main(int argc, char **argv)
{
    program_name = "eightway-play";
    output_handle_signals();
    int status = run_command(argc, argv);
    return status == STATUS_DONE ? output_flush_standard() : status;
}
