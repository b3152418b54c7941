/* From a feel's def to the coefficients of one tick. docs/feel.md derives them. */
#include "base/error.h"
#include "base/hash.h"
#include "motion/physics.h"

/* The article's recurrence counts in sixtieths of a second. */
#define ARTICLE_RATE 60.0

/* A start or a stop is over when 5% of the change is left: this is the logarithm of that share. */
#define LOG_SETTLED_SHARE (-2.995732273553991)

/* The longest start, stop or push, in s. */
#define LONGEST_TIME 1000.0f

/* Less friction than this is lost in a float's rounding, and counts as none. */
#define LEAST_FRICTION_PER_TICK 1.0e-7

/* Less than this is rounded by enough to show. */
#define SLIGHT_FRICTION_PER_TICK 1.0e-3

/* A push lasts at least this many s by default, so that it shows on an instant feel. */
#define LEAST_PUSH_TIME 0.2f

/* A pilot holds a direction for this many s: about the quickest that a hand changes its mind. */
#define HOLD_TIME 0.1f

/* A difference in speed that nobody can see, in px/s. */
#define UNSEEN_SPEED 0.001f

/* A feel in the article's terms: px, and sixtieths of a second. */
typedef struct article_feel {
    double accel, friction, stop_friction;
} article_feel;

static double friction_for_time(float seconds)
{
    return seconds > 0.0f ? 1.0 - ew_exp(LOG_SETTLED_SHARE / (ARTICLE_RATE * (double)seconds)) : 1.0;
}

ew_feel_def ew_feel_def_default(void)
{
    ew_feel_def def = {
        .rate = 60.0f,
        .speed = 120.0f,
        .stop_time = EW_AUTO,
        .accel = EW_AUTO,
        .friction = EW_AUTO,
        .cap = EW_AUTO,
        .push_time = EW_AUTO,
        .ways = EW_WAYS_8,
        .facings = EW_WAYS_8,
        .pixel_size = 1.0f,
    };
    for (int i = 0; i < EW_MAX_TERRAINS; i++) {
        def.terrains[i] =
            (ew_terrain){.speed_scale = 1.0f, .start_time = EW_AUTO, .stop_time = EW_AUTO, .cost = EW_AUTO};
    }
    return def;
}

ew_feel_def ew_feel_def_preset(ew_preset preset)
{
    ew_feel_def def = ew_feel_def_default();
    if (preset != EW_PRESET_INSTANT) {
        double friction = preset == EW_PRESET_ICE ? 0.02 : 0.1;
        def.start_time = (float)(LOG_SETTLED_SHARE / (ARTICLE_RATE * ew_log(1.0 - friction)));
    }
    return def;
}

static bool check_terrain(const ew_terrain *terrain, int number, ew_error *error)
{
    ew_error cause;
    if (ew_check_range(&cause, "speed_scale", terrain->speed_scale, 0.001f, 100.0f) &&
        ew_check_optional(&cause, "start_time", terrain->start_time, 0.0f, LONGEST_TIME) &&
        ew_check_optional(&cause, "stop_time", terrain->stop_time, 0.0f, LONGEST_TIME) &&
        ew_check_vector(&cause, "belt", terrain->belt, EW_MAX_SPEED) &&
        ew_check_optional(&cause, "cost", terrain->cost, 0.01f, 1000.0f)) {
        return true;
    }
    ew_fail(error, EW_ERROR_INVALID, "terrains[%d].%s", number, cause.message);
    return false;
}

static bool check_feel_choices(const ew_feel_def *def, ew_error *error)
{
    const char *fault = NULL;
    if (def->accel != EW_AUTO && def->friction == EW_AUTO) {
        fault = "friction must be set when accel is";
    } else if (def->accel == EW_AUTO && def->friction != EW_AUTO) {
        fault = "accel must be set when friction is";
    } else if (def->ways != EW_WAYS_4 && def->ways != EW_WAYS_8 && def->ways != EW_WAYS_ANY) {
        fault = "ways must be 4, 8 or any";
    } else if (def->facings != EW_WAYS_4 && def->facings != EW_WAYS_8) {
        fault = "facings must be 4 or 8";
    } else if (def->diagonal != EW_DIAGONAL_EVEN && def->diagonal != EW_DIAGONAL_FAST) {
        fault = "diagonal must be even or fast";
    } else if (def->grid && def->ways == EW_WAYS_ANY) {
        fault = "ways must be 4 or 8 with grid";
    } else if (def->grid && def->friction == 0.0f && def->cap == EW_AUTO) {
        fault = "grid needs a top speed: set friction above 0, or a cap";
    }
    if (fault) {
        ew_fail(error, EW_ERROR_INVALID, "%s", fault);
    }
    return !fault;
}

static bool check_feel(const ew_feel_def *def, ew_error *error)
{
    bool valid = ew_check_rate(error, def->rate) && ew_check_pixel_size(error, def->pixel_size) &&
                 ew_check_range(error, "speed", def->speed, 0.0f, EW_MAX_SPEED) &&
                 ew_check_range(error, "start_time", def->start_time, 0.0f, LONGEST_TIME) &&
                 ew_check_optional(error, "stop_time", def->stop_time, 0.0f, LONGEST_TIME) &&
                 ew_check_optional(error, "accel", def->accel, 0.0f, 10000.0f) &&
                 ew_check_optional(error, "friction", def->friction, 0.0f, 1.0f) &&
                 ew_check_optional(error, "cap", def->cap, 0.001f * def->pixel_size, EW_MAX_SPEED) &&
                 ew_check_optional(error, "push_time", def->push_time, 0.001f, LONGEST_TIME) &&
                 ew_check_range(error, "bounce", def->bounce, 0.0f, 1.0f) &&
                 ew_check_range(error, "assist", def->assist, 0.0f, 1024.0f * def->pixel_size) &&
                 ew_check_range(error, "turn_time", def->turn_time, 0.0f, LONGEST_TIME) &&
                 check_feel_choices(def, error);
    for (int i = 0; valid && i < EW_MAX_TERRAINS; i++) {
        valid = check_terrain(&def->terrains[i], i, error);
    }
    return valid;
}

/* The article's recurrence, continued exactly to a tick of any length. */
static ew_drag make_drag(double friction, float rate)
{
    double steps = ARTICLE_RATE / (double)rate;
    double tick_time = 1.0 / (double)rate;
    double kept = 1.0 - friction;
    if (kept <= 0.0) {
        return (ew_drag){0};
    }
    if (friction * steps < LEAST_FRICTION_PER_TICK) {
        return (ew_drag){.decay = 1.0f, .lag = (float)(tick_time * (1.0 - steps) / (2.0 * steps))};
    }
    double reach = kept / (friction * ARTICLE_RATE);
    double log_decay = steps * ew_log(kept);
    ew_drag drag = {.decay = (float)kept, .reach = (float)reach, .fade_ticks = (float)(-1.0 / log_decay)};
    if (steps != 1.0) {
        double decay = ew_exp(log_decay);
        /* A decay that is all but zero would only make denormals. */
        drag.decay = decay > 1.0e-12 ? (float)decay : 0.0f;
        drag.lag = (float)(tick_time * decay / (1.0 - decay) - reach);
    }
    return drag;
}

static article_feel in_article_terms(const ew_feel_def *def)
{
    article_feel feel = {.accel = (double)def->accel, .friction = (double)def->friction};
    if (def->accel == EW_AUTO) {
        feel.friction = friction_for_time(def->start_time);
        feel.accel = (double)def->speed / ARTICLE_RATE * feel.friction;
    }
    feel.stop_friction = def->stop_time == EW_AUTO ? feel.friction : friction_for_time(def->stop_time);
    return feel;
}

static article_feel on_terrain(article_feel feel, const ew_feel_def *def, const ew_terrain *terrain)
{
    /* A new start time keeps the top speed, so it means nothing to a feel that has none. */
    double top_speed = feel.friction > 0.0 ? feel.accel / feel.friction : HUGE_VAL;
    if (def->cap != EW_AUTO && (double)def->cap / ARTICLE_RATE < top_speed) {
        top_speed = feel.accel > 0.0 ? (double)def->cap / ARTICLE_RATE : 0.0;
    }
    if (def->grid) {
        return (article_feel){top_speed * (double)terrain->speed_scale, 1.0, 1.0};
    }
    if (terrain->start_time != EW_AUTO) {
        feel.stop_friction = friction_for_time(terrain->start_time);
        if (top_speed <= (double)EW_MAX_SPEED / ARTICLE_RATE) {
            feel.friction = feel.stop_friction;
            feel.accel = top_speed * feel.friction;
        }
    }
    if (terrain->stop_time != EW_AUTO) {
        feel.stop_friction = friction_for_time(terrain->stop_time);
    }
    feel.accel *= (double)terrain->speed_scale;
    return feel;
}

/* Sets the speeds that follow from a gait's gain, terminal speed and cap. */
static void derive_speeds(ew_gait *gait, float pixel_size)
{
    bool capped = gait->cap > 0.0f && gait->gain > 0.0f && (gait->terminal == 0.0f || gait->cap < gait->terminal);
    gait->top_speed = capped ? gait->cap : gait->terminal;
    float unseen = UNSEEN_SPEED * pixel_size;
    gait->snap_speed = gait->gain > 0.0f ? min_f(unseen, gait->gain / 1024.0f) : unseen;

    /* With no friction, thrust cannot take off less than one tick's worth, so less counts as stopped. */
    float drift = EW_DRIFT_SPEED * pixel_size;
    float least_change = capped ? min_f(gait->gain, gait->cap) : gait->gain;
    gait->rest_speed = gait->coasting.decay < 1.0f ? drift : max_f(drift, 0.99f * least_change);
}

ew_gait ew_scale_gait(const ew_feel *feel, const ew_gait *gait, float scale)
{
    ew_gait scaled = *gait;
    scaled.gain *= scale;
    scaled.terminal *= scale;
    scaled.cap *= scale;
    derive_speeds(&scaled, feel->def.pixel_size);
    if (scale == 0.0f) {
        /* It stops as if let go, whatever is held. A cap of 0 would mean none, so a capped gait loses all at once. */
        scaled.coasting = gait->cap > 0.0f ? (ew_drag){0} : gait->coasting;
        scaled.driven = scaled.coasting;
        scaled.snap_speed = scaled.rest_speed;
    }
    return scaled;
}

static ew_gait make_gait(article_feel plain, const ew_feel_def *def, const ew_terrain *terrain)
{
    article_feel feel = on_terrain(plain, def, terrain);
    ew_gait gait = {
        .driven = make_drag(feel.friction, def->rate),
        .coasting = make_drag(feel.stop_friction, def->rate),
        .cap = def->cap == EW_AUTO ? 0.0f : def->cap * terrain->speed_scale,
        .belt = terrain->belt,
    };
    if (gait.driven.decay < 1.0f) {
        /* Thrust and the rounded decay must balance at the terminal speed, so one of the two takes the
         * rounding. With very little friction that is the terminal speed, which is seldom reached. */
        double terminal = ARTICLE_RATE * feel.accel / feel.friction;
        double lost = 1.0 - (double)gait.driven.decay;
        double gain =
            terminal * (lost > SLIGHT_FRICTION_PER_TICK ? lost : 1.0 - ew_exp(-1.0 / (double)gait.driven.fade_ticks));
        gait.gain = (float)gain;
        gait.terminal = (float)(gain / lost);
    } else {
        gait.gain = (float)(ARTICLE_RATE * feel.accel * ARTICLE_RATE / (double)def->rate);
    }
    derive_speeds(&gait, def->pixel_size);
    return gait;
}

static double push_friction(const ew_feel_def *def, article_feel feel)
{
    if (def->push_time != EW_AUTO) {
        return friction_for_time(def->push_time);
    }
    double quickest = friction_for_time(LEAST_PUSH_TIME);
    bool stops = make_drag(feel.stop_friction, def->rate).decay < 1.0f;
    return stops && feel.stop_friction < quickest ? feel.stop_friction : quickest;
}

/* Adding zero turns -0 into 0, so that equal feels have equal numbers and move with the same bits. */
static uint64_t settle_feel_numbers(uint64_t key, float *const *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        *numbers[i] += 0.0f;
        key = hash_fold(key, float_bits(*numbers[i]));
    }
    return key;
}

/* Gives the def the one form that all equal defs share, and returns its hash. */
static uint64_t settle_feel_def(ew_feel_def *def)
{
    uint64_t key = (uint64_t)def->ways << 24 | (uint64_t)def->diagonal << 16 | (uint64_t)def->facings << 8 |
                   (uint64_t)def->full_speed_slide;
    float *numbers[] = {&def->rate,     &def->speed, &def->start_time, &def->stop_time, &def->accel,
                        &def->friction, &def->cap,   &def->push_time,  &def->bounce,    &def->assist};
    key = settle_feel_numbers(hash_scramble(key), numbers, sizeof numbers / sizeof *numbers);
    for (ew_terrain *terrain = def->terrains; terrain < def->terrains + EW_MAX_TERRAINS; terrain++) {
        float *effects[] = {&terrain->speed_scale, &terrain->start_time, &terrain->stop_time,
                            &terrain->belt.x,      &terrain->belt.y,     &terrain->cost};
        key = settle_feel_numbers(key, effects, sizeof effects / sizeof *effects);
    }
    /* The defaults of these add nothing, so that a key that is stored without them still holds. */
    def->turn_time += 0.0f;
    if (def->grid || def->turn_time > 0.0f || def->pixel_size != 1.0f) {
        key = hash_fold(hash_fold(key, def->grid),
                        (uint64_t)float_bits(def->turn_time) << 32 | float_bits(def->pixel_size));
    }
    return hash_scramble(key);
}

static void survey_terrains(ew_feel *feel)
{
    feel->internal.hazards = 0;
    feel->internal.costs_are_even = true;
    for (int i = 0; i < EW_MAX_TERRAINS; i++) {
        feel->internal.hazards |= (uint16_t)((terrain_cost(feel, i) >= EW_HAZARD_COST) << i);
        feel->internal.costs_are_even &=
            terrain_cost(feel, i) == terrain_cost(feel, 0) && v2_is_zero(feel->def.terrains[i].belt);
    }
}

int ew_hold_ticks_at(float rate) { return (int)ceilf(HOLD_TIME * rate - 0.001f); }

ew_result ew_feel_init(ew_feel *feel, const ew_feel_def *def, ew_error *error)
{
    ew_feel_def chosen = def ? *def : ew_feel_def_default();
    if (chosen.cap > FLT_MAX) {
        chosen.cap = EW_AUTO;
    }
    chosen.pixel_size = pixel_size_or_one(chosen.pixel_size);
    if (!check_feel(&chosen, error)) {
        return EW_ERROR_INVALID;
    }
    feel->internal.key = settle_feel_def(&chosen);
    article_feel plain = in_article_terms(&chosen);
    feel->def = chosen;
    survey_terrains(feel);
    feel->internal.tick_time = 1.0f / chosen.rate;
    /* The allowance keeps rounding from making 0.1 s at 60 ticks/s seven ticks. */
    feel->internal.hold_ticks = ew_hold_ticks_at(chosen.rate);
    feel->internal.push = make_drag(push_friction(&chosen, plain), chosen.rate);
    for (int i = 0; i < EW_MAX_TERRAINS; i++) {
        /* Most terrains are plain, and a rollback makes every feel again. */
        bool repeats = i > 0 && terrains_match(&chosen.terrains[i], &chosen.terrains[i - 1]);
        feel->internal.gaits[i] =
            repeats ? feel->internal.gaits[i - 1] : make_gait(plain, &chosen, &chosen.terrains[i]);
    }
    return EW_OK;
}

float ew_feel_top_speed(const ew_feel *feel)
{
    const ew_gait *gait = gait_on(feel, 0);
    return gait->top_speed == 0.0f && gait->gain > 0.0f ? INFINITY : gait->top_speed;
}
