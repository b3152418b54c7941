#include "compare/race.h"

static const float nearest_start = 50.0f;   /* px */
static const float furthest_start = 500.0f; /* px */
static const float chase_within = 8.0f;     /* px */
static const float ball_friction = 0.02f;

/* In px/s; the pilots run at 120. */
static const struct {
    float slowest, fastest;
} quarry_speeds[QUARRY_COUNT] = {[QUARRY_RUNNER] = {36, 84}, [QUARRY_BALL] = {120, 360}, [QUARRY_DODGER] = {72, 72}};

enum { SHORTEST_DODGE = RACE_RATE / 2, DODGE_SPREAD = RACE_RATE };

const ew_style race_styles[RACE_STYLES] = {EW_STYLE_NAIVE, EW_STYLE_REAIM, EW_STYLE_FREE, EW_STYLE_PLANNED};

const char *race_style_name(ew_style style)
{
    static const char *const names[] = {[EW_STYLE_PLANNED] = "planned",
                                        [EW_STYLE_REAIM] = "reaim",
                                        [EW_STYLE_NAIVE] = "naive",
                                        [EW_STYLE_FREE] = "free"};
    return names[style];
}

const char *race_feel_name(ew_preset feel)
{
    static const char *const names[] = {
        [EW_PRESET_INSTANT] = "instant", [EW_PRESET_SMOOTH] = "friction", [EW_PRESET_ICE] = "ice"};
    return names[feel];
}

static ew_vec2 random_vector(ew_random *random, float shortest, float longest)
{
    ew_vec2 heading = ew_angle_vector((ew_angle)ew_random_next(random));
    return ew_vec2_scale(heading, ew_random_range(random, shortest, longest));
}

trip trip_random(quarry kind, ew_random *random)
{
    trip t = {.quarry = kind};
    t.position = random_vector(random, nearest_start, furthest_start);
    t.velocity = random_vector(random, quarry_speeds[kind].slowest, quarry_speeds[kind].fastest);
    t.turns = ew_random_seed(ew_random_next(random));
    return t;
}

/* The goal or the target. A point is a runner with no speed. */
typedef struct hare {
    ew_body body;
    ew_feel feel;
    ew_input input;
    ew_random turns;
    int next_turn; /* a tick; negative for never */
} hare;

static hare hare_for(const trip *t)
{
    hare h = {.body = ew_body_at(t->position), .turns = t->turns, .next_turn = -1};
    h.body.velocity = t->velocity;
    ew_feel_def def = ew_feel_def_default();
    def.ways = EW_WAYS_ANY;
    if (t->quarry == QUARRY_BALL) {
        def.accel = 0;
        def.friction = ball_friction;
    } else {
        def.speed = ew_vec2_length(t->velocity);
        h.input = ew_input_from_vector(t->velocity);
    }
    ew_feel_init(&h.feel, &def, NULL);
    if (t->quarry == QUARRY_DODGER) {
        h.next_turn = SHORTEST_DODGE + ew_random_below(&h.turns, DODGE_SPREAD);
    }
    return h;
}

static void hare_step(hare *h, int tick)
{
    if (tick == h->next_turn) {
        h->input.angle = (ew_angle)ew_random_next(&h->turns);
        h->next_turn += SHORTEST_DODGE + ew_random_below(&h->turns, DODGE_SPREAD);
    }
    ew_body_step(&h->body, &h->feel, h->input, NULL);
}

typedef struct hound {
    ew_body body;
    ew_feel feel;
    ew_pilot pilot;
    ew_dir last_held;
} hound;

static hound hound_for(ew_style style, ew_preset preset)
{
    hound h = {.body = ew_body_at((ew_vec2){0, 0}), .last_held = EW_DIR_NONE};
    ew_feel_def feel = ew_feel_def_preset(preset);
    feel.ways = style == EW_STYLE_FREE ? EW_WAYS_ANY : EW_WAYS_8;
    ew_feel_init(&h.feel, &feel, NULL);
    ew_pilot_def pilot = ew_pilot_def_default();
    pilot.style = style;
    ew_pilot_init(&h.pilot, &pilot, NULL);
    return h;
}

static void hound_step(hound *h, ew_input input, outcome *result)
{
    result->length += ew_vec2_length(ew_body_step(&h->body, &h->feel, input, NULL).moved);
    ew_dir held = ew_input_dir(input);
    if (held != EW_DIR_NONE) {
        result->turns += h->last_held != EW_DIR_NONE && held != h->last_held;
        h->last_held = held;
    }
}

outcome race_run(const trip *t, ew_style style, ew_preset feel, race_log *log)
{
    hare target = hare_for(t);
    hound racer = hound_for(style, feel);
    outcome result = {0};
    for (;; result.ticks++) {
        if (log) {
            log->positions[result.ticks] = racer.body.position;
            log->targets[result.ticks] = target.body.position;
            log->moments[result.ticks] =
                (struct race_moment){racer.body.input, racer.body.facing, target.body.facing, result.turns};
        }
        ew_input input;
        if (t->quarry == QUARRY_POINT) {
            input = ew_pilot_goto(&racer.pilot, &racer.body, &racer.feel, t->position, NULL);
            result.arrived = ew_pilot_status(&racer.pilot) == EW_STATUS_ARRIVED;
        } else {
            input =
                ew_pilot_chase(&racer.pilot, &racer.body, &racer.feel, ew_target_of(&target.body, &target.feel), NULL);
            result.arrived = ew_vec2_distance(racer.body.position, target.body.position) <= chase_within;
        }
        if (result.arrived || result.ticks == RACE_TICKS) {
            break;
        }
        hound_step(&racer, input, &result);
        hare_step(&target, result.ticks);
    }
    result.straight = ew_vec2_length(racer.body.position);
    if (log) {
        log->outcome = result;
    }
    return result;
}
