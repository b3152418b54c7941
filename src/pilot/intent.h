/* An intent: where a behaviour wants the body to be. The mover works out how to get there. */
#ifndef EW_PILOT_INTENT_H
#define EW_PILOT_INTENT_H

#include "base/maths.h"
#include "eightway/pilot.h"

/* What one call of a pilot has to hand: see state.h. */
typedef struct ew_pilot_context ew_pilot_context;

typedef struct ew_intent {
    ew_target target; /* the point */
    float within;     /* px from it that count as there. To run with no point: px that it means to go, or 0 */
    float nearest;    /* to keep: px inside which it is too near; 0 for a disc */
    ew_vec2 heading;  /* to run: of any length. To stand or rest: the way to face there, or zero */
    float look;       /* to run: px that must be free in the direction that it takes */
    uint8_t kind;     /* an ew_intent_kind */
    uint8_t status;   /* to stand: the ew_status to report. To meet, keep or run: whether to report EW_STATUS_ARRIVED */
    uint8_t style;    /* to rest or meet: an ew_style */
    bool has_target;  /* to run: it takes a route to the point while walls are in the way */
} ew_intent;

static inline ew_intent intent_stand(ew_status status)
{
    return (ew_intent){.kind = EW_INTENT_STAND, .status = (uint8_t)status};
}

static inline ew_intent intent_about(ew_intent_kind kind, ew_target target, float within)
{
    return (ew_intent){.kind = (uint8_t)kind, .target = target, .within = within, .has_target = true};
}

static inline ew_intent intent_rest(ew_vec2 point, float within)
{
    return intent_about(EW_INTENT_REST, (ew_target){.position = point}, within);
}

static inline ew_intent intent_pass(ew_vec2 point, float within)
{
    return intent_about(EW_INTENT_PASS, (ew_target){.position = point}, within);
}

static inline ew_intent intent_run(ew_vec2 heading, float look)
{
    return (ew_intent){.kind = EW_INTENT_RUN, .heading = heading, .look = look};
}

/* Runs in a direction that the behaviour knows to be open, or rests if that is EW_DIR_NONE. */
static inline ew_intent intent_run_or_rest(ew_dir dir)
{
    return dir == EW_DIR_NONE ? intent_stand(EW_STATUS_ARRIVED) : intent_run(dir_vector(dir), 0.0f);
}

/* Whether it is to get to its point, and not to keep near it or to run. */
static inline bool intent_has_end(const ew_intent *intent)
{
    return intent->kind == EW_INTENT_REST || intent->kind == EW_INTENT_PASS || intent->kind == EW_INTENT_MEET;
}

/* By how many px a point is outside the disc or the ring that counts as there; negative inside. */
static inline float intent_miss(const ew_intent *intent, ew_vec2 point)
{
    float distance = v2_distance(point, intent->target.position);
    return max_f(distance - intent->within, intent->nearest > 0.0f ? intent->nearest - distance : -FLT_MAX);
}

#endif
