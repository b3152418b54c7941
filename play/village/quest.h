/* One game: gather the party, go down past the guards, and bring the village's bell home. */
#ifndef PLAY_VILLAGE_QUEST_H
#define PLAY_VILLAGE_QUEST_H

#include "engine/app.h"
#include "engine/character.h"
#include "village/map.h"

enum { MAX_FIGURES = 48 };
enum { DASH_TICKS = 12, DASH_REST_TICKS = 90, CAUGHT_TICKS = 60, SPEECH_TICKS = 120 };

/* A figure's role is also its group in the world. */
typedef enum role { ROLE_HERO, ROLE_FRIEND, ROLE_VILLAGER, ROLE_GUARD, ROLE_CRATE, ROLE_COUNT } role;
#define GROUP(role) (1U << (role))

typedef enum errand { ERRAND_WELL, ERRAND_HOUSE, ERRAND_WORK, ERRAND_WELCOME } errand;
typedef enum mood { MOOD_CALM, MOOD_STARTLED, MOOD_CHASING, MOOD_SEARCHING, MOOD_DAZED } mood;

/* An actor of the world. Its `user` value is its index in the quest. */
typedef struct figure {
    role role;
    const map_object *origin;
    ew_handle actor;
    ew_actor state; /* after the last step */
    body_view view;
    int ticks;     /* left of a villager's rest, or of a guard's mood */
    errand errand; /* a villager's */
    mood mood;     /* a guard's */
    ew_angle gaze; /* a guard's: it swings round after his facing */
} figure;

typedef enum stage { STAGE_GATHER, STAGE_OPEN_GATE, STAGE_TAKE_BELL, STAGE_GO_HOME, STAGE_WON } stage;

/* Bits of quest.cues: what can be heard of a tick. */
enum {
    CUE_DASH = 1 << 0,
    CUE_SPEECH = 1 << 1,
    CUE_STAIRS = 1 << 2,
    CUE_SPLASH = 1 << 3,
    CUE_SEEN = 1 << 4,
    CUE_KNOCK = 1 << 5,
    CUE_CAUGHT = 1 << 6,
    CUE_PROGRESS = 1 << 7,
    CUE_BELL = 1 << 8
};

typedef struct quest {
    ew_level *level;
    ew_nav *nav;
    ew_world *world;
    ew_random random;
    figure figures[MAX_FIGURES]; /* the hero first */
    int figure_count;

    stage stage;
    int last_in_party;    /* the figure that the next friend will trail */
    int ticks_since_dash; /* began */
    int caught_ticks;     /* left before the party is thrown back to the stairs */
    int speaker, speech_ticks;
    unsigned cues;

    int ticks, catches, errands_done; /* `ticks` stops when it is won */
} quest;

/* If it fails, there is nothing to end. */
ew_result quest_start(quest *game, uint64_t seed, ew_error *error);
void quest_end(quest *game);

/* Drives the hero by a pad, in place of any goal. */
void quest_steer(quest *game, ew_input pad);

/* Does nothing until the hero has rested from the last one. */
void quest_dash(quest *game, ew_vec2 way);

void quest_step(quest *game);

/* Where the hero is wanted next, in px, on any floor. */
ew_vec2 quest_objective(const quest *game);

bool quest_plate_is_down(const quest *game, const map_object *plate);

/* ---- villagers.c ---- */

void villager_think(quest *game, figure *villager);
void villager_arrive(quest *game, figure *villager);

/* ---- guards.c ---- */

enum { SIGHT_RANGE = 76, SIGHT_SPREAD = 0x1800 }; /* px, and the ew_angle to each side */

/* Puts him somewhere on his beat, calm. */
void guard_post(quest *game, figure *guard);
void guard_set_mood(quest *game, figure *guard, mood next);
void guard_think(quest *game, figure *guard);

/* What first hides a point from him: a wall or a crate. */
ew_cast_hit guard_look_at(const quest *game, const figure *guard, ew_vec2 point);

/* ---- autopilot.c ---- */

/* Plays the hero for one tick. */
void quest_autopilot(quest *game);

/* ---- draw_quest.c ---- */

enum { VILLAGE_WIDTH = 480, VILLAGE_HEIGHT = 270, VILLAGE_BAR_HEIGHT = 14 }; /* px */

void draw_quest(draw_list *list, quest *game, float blend);

#endif
