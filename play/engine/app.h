/* What the playground and each game give to a front end. An app is plain C: it does no I/O, reads no
 * clock, and has no globals, so the same controls and seed always give the same game. */
#ifndef PLAY_ENGINE_APP_H
#define PLAY_ENGINE_APP_H

#include <eightway/eightway.h>

#include "engine/controls.h"
#include "engine/draw.h"
#include "engine/sound.h"

enum {
    TICK_RATE = 60,       /* ticks per second */
    APP_MAX_ACTORS = 256, /* in a trace */
    APP_REPORT_SIZE = 1024,
    APP_RANDOM_SEEDS = 1000000 /* a seed that a front end picks is below this, so that it is easy to type again */
};

#ifndef COUNT_OF
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#endif

typedef struct app_options {
    bool cpu; /* pilots play every side, starting at once with no title screen */
    uint64_t seed;
    int best_score; /* from earlier runs, for a game that keeps one */

    /* For the playground. */
    const char *page;     /* the page to open at, or null */
    ew_level *level;      /* the user's own, or null; it outlives the app */
    const ew_vec2 *spawn; /* px: where the map says to start, or null */
} app_options;

/* One actor of the trace. */
typedef struct app_actor {
    ew_body body;
    ew_status status;
} app_actor;

/* A button on a touch screen. */
typedef struct touch_button {
    const char *label; /* what it does now; null hides it */
    bool is_toggle, is_on;
} touch_button;

typedef struct app_type {
    const char *name;  /* on the command line */
    const char *title; /* of the window */
    int width, height; /* of the canvas, px. 480 by 270 and 640 by 360 both fill common screens */

    /* Returns null, with a message in `error`, if it fails. */
    void *(*create)(const app_options *options, ew_error *error);
    void (*destroy)(void *app);

    /* Advances by 1 / TICK_RATE s. */
    void (*tick)(void *app, const controls *input, sound_list *sounds);

    /* Draws the moment that lies `blend` (0 to 1) of the way from the tick before last to the last.
     * It must change nothing that `tick` reads: a headless run never calls it. */
    void (*draw)(void *app, draw_list *list, float blend);

    /* Whether a headless run ends here. Null for an app that never ends. */
    bool (*is_over)(const void *app);

    /* Writes up to APP_MAX_ACTORS actors in the trace's order, and returns how many. */
    int (*actors)(const void *app, app_actor *actors);

    /* Writes the lines that are printed when the run ends, each with its newline. May be null. */
    void (*report)(const void *app, char *text, size_t size);

    /* Text that the user has asked to copy since the last call, or null. Null for an app with none. */
    const char *(*take_copied_text)(void *app);

    /* Tells it whether that text reached the clipboard. */
    void (*copy_finished)(void *app, bool succeeded);

    /* The button on a touch screen that stands for this PAD_ button. */
    touch_button (*touch_button)(const void *app, int pad_button);

    /* A person's best score, for the front end to keep between runs. May be null. */
    int (*best_score)(const void *app);
} app_type;

extern const app_type playground_app, football_app, arena_app, village_app;

#endif
