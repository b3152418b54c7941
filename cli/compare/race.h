/* One pilot on one trip, for `eightway compare`. It starts from rest at the origin, at 60 ticks/s. */
#ifndef CLI_COMPARE_RACE_H
#define CLI_COMPARE_RACE_H

#include <eightway/eightway.h>

enum { RACE_RATE = 60, RACE_SECONDS = 30, RACE_TICKS = RACE_SECONDS * RACE_RATE, RACE_STYLES = 4, RACE_FEELS = 3 };

/* The styles, from the plainest to the best. */
extern const ew_style race_styles[RACE_STYLES];

const char *race_style_name(ew_style style);
const char *race_feel_name(ew_preset feel);

typedef enum quarry { QUARRY_POINT, QUARRY_RUNNER, QUARRY_BALL, QUARRY_DODGER, QUARRY_COUNT } quarry;

typedef struct trip {
    quarry quarry;
    ew_vec2 position, velocity; /* of the goal or the target, at the start */
    ew_random turns;            /* when and where a dodger turns */
} trip;

trip trip_random(quarry kind, ew_random *random);

typedef struct outcome {
    bool arrived; /* at rest at the point, or within reach of the target, in RACE_TICKS */
    int ticks;
    int turns;      /* changes from one of the eight directions to another */
    float length;   /* px walked */
    float straight; /* px from the start to the end */
} outcome;

/* Each tick from 0 to the outcome's `ticks`. */
typedef struct race_log {
    outcome outcome;
    ew_vec2 positions[RACE_TICKS + 1], targets[RACE_TICKS + 1];
    struct race_moment {
        ew_input input;
        ew_dir facing, target_facing;
        int turns;
    } moments[RACE_TICKS + 1];
} race_log;

/* `log` may be null. */
outcome race_run(const trip *t, ew_style style, ew_preset feel, race_log *log);

#endif
