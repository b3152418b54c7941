/* What the behaviours share. Each is called on every tick, and says only where the body is to be. One that picks its
 * own places may ask the ground for room, but none walks a route, holds a direction or brakes. */
#ifndef EW_PILOT_BEHAVIOURS_H
#define EW_PILOT_BEHAVIOURS_H

#include "pilot/goal.h"
#include "pilot/ground.h"
#include "pilot/mover.h"
#include "pilot/sight.h"

/* px that count as there unless the user says: from a place to rest at, and from a target or a waypoint. */
#define EW_RESTING_WITHIN 2.0f
#define EW_MEETING_WITHIN 8.0f

/* The pilot's `within`, or the behaviour's own, in px, if the user left it to be chosen. */
static inline float within_or(const ew_pilot_context *context, float usual)
{
    return context->state->within == EW_AUTO ? feel_px(context->feel, usual) : context->state->within;
}

/* How near a body must come to what it meets or passes at full speed. */
static inline float meeting_reach(const ew_pilot_context *context)
{
    return max_f(within_or(context, EW_MEETING_WITHIN), passing_reach(context));
}

/* The direction in which a behaviour last had the body run, or EW_DIR_NONE. What is held may be the mover's brake. */
static inline ew_dir running_dir(const ew_pilot_context *context)
{
    return context->mover->intent.kind == EW_INTENT_REST || context->mover->intent.kind == EW_INTENT_STAND
               ? EW_DIR_NONE
               : held_dir(context->body);
}

/* Whether a body that let go would slide on beyond its steered point, or be carried off. */
static inline bool must_be_halted(const ew_pilot_context *context)
{
    return (slides_past_steered_point(context->gait) && !v2_is_zero(context->body->velocity)) ||
           !v2_is_zero(context->gait->belt);
}

/* Whether it is still being kept to the place of an intent_halt. */
static inline bool is_halting(const ew_pilot_context *context)
{
    const ew_intent *last = &context->mover->intent;
    float slide =
        running_speed(context) * (2.0f * hold_time(context->feel) + ew_settling_time(context->feel, context->gait));
    return last->kind == EW_INTENT_REST && must_be_halted(context) &&
           v2_distance(last->target.position, context->body->position) < slide;
}

/* Comes to rest within so many px of its steered point. */
static inline ew_intent intent_halt(const ew_pilot_context *context, ew_vec2 steered, float within)
{
    if (!must_be_halted(context)) {
        return intent_stand(EW_STATUS_ARRIVED);
    }
    ew_vec2 place = is_hazard_at(context, steered) ? context->body->position : steered;
    return is_halting(context) ? context->mover->intent : intent_rest(place, within);
}

/* The intent, saying that it has arrived if the body is within its reach, or as near as a body can stop. */
static inline ew_intent with_arrival(const ew_pilot_context *context, ew_intent intent)
{
    float finest = max_f(least_within(context) - (intent.within - intent.nearest), 0.0f);
    intent.status = intent_miss(&intent, context->body->position) <= finest ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    return intent;
}

#endif
