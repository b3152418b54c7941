/* Meeting a target, and then staying with it. */
#include "pilot/behaviours/behaviours.h"

/* The course of a target that keeps turning says less and less about where it will be, so it is led by at most this
 * many s of its velocity. */
#define LONGEST_LEAD 1.4f

/* It stays with a swerving target within at least so many holds' travel: to keep any closer, it would dither. */
#define LEAST_STAY_HOLDS 1.25f

/* A target that keeps near and never leaves, for this many s and twice the time that the chaser takes to stop, is
 * taken to be chasing it in turn. */
#define MUTUAL_TIME 1.0f

/* One that has left while the chaser waited for it is not waited for again for this many s more. */
#define TRUST_TIME 8.0f

/* Two that run through each other are this many holds' travel apart before either can turn. */
#define OVERRUN_HOLDS 3.0f

/* The px by which a chaser may slide past its target. */
static float overrun_of(const ew_pilot_context *context)
{
    float slide = ew_settling_time(context->feel, context->gait) * running_speed(context);
    return OVERRUN_HOLDS * hold_travel(context) + slide;
}

/* Whether a chaser that has met its target has only slid past it, by `beyond` px, or is coming to rest on it.
 * One with no top speed can slide any distance, and would gain speed on each pass if it charged again. */
static bool is_still_with_target(const ew_pilot_context *context, ew_vec2 position, float beyond)
{
    return context->state->memory.choice && (beyond <= overrun_of(context) || context->gait->top_speed == 0.0f ||
                                             v2_equal(context->mover->intent.target.position, position));
}

/* If each answered the other's every move, two that chase each other would never settle. So a chaser lets such a target
 * come to rest first. If both have stopped out of reach, the one to the south-east waits the longer. */
static bool waits_for_target(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_feel *feel = context->feel;
    const ew_sight *sight = &context->state->sight;
    ew_memory *memory = &context->state->memory;
    float settling = ew_settling_time(feel, context->gait);
    ew_vec2 way = v2_sub(context->body->position, sight->position);
    bool may_be_mutual = (memory->choice || sight->last_run_ticks > 0) && !v2_is_zero(sight->course) &&
                         sight->still_ticks <= ticks_in(feel, 2.0f * (MUTUAL_TIME + settling)) &&
                         v2_length(way) <= intent->within + overrun_of(context);
    /* Nothing slows a body that has no friction, so it could cruise for ever beside a follower that runs ahead at
     * times. */
    bool may_cruise = context->gait->coasting.decay == 1.0f && v2_length(way) <= context->mover->intent.within;
    bool is_leaving =
        sight->leaving_ticks > 2 * feel->internal.hold_ticks + (may_cruise ? ticks_in(feel, settling) : 0);
    if (!may_be_mutual || is_leaving) {
        float trust = is_leaving && memory->ticks == 0 && memory->choice ? TRUST_TIME : 0.0f;
        memory->ticks = (uint16_t)max_i(memory->ticks, ticks_in(feel, MUTUAL_TIME + 2.0f * settling + trust));
    }
    bool waits_longer = way.x + way.y > 0.0f && v2_is_zero(context->body->velocity);
    return memory->ticks == 0 && sight->still_ticks <= (waits_longer ? ticks_in(feel, MUTUAL_TIME + settling) : 0);
}

/* The intent to stay with a target, in place of one to meet it. */
static ew_intent stay_with_target(const ew_pilot_context *context, ew_intent intent)
{
    intent.kind = EW_INTENT_KEEP;
    if (!v2_is_zero(intent.target.velocity) && target_keeps_turning(context)) {
        intent.within = max_f(intent.within, LEAST_STAY_HOLDS * hold_travel(context));
    }
    return intent;
}

/* A target as it is to be led. One that jiggles is met where it keeps coming back to. */
static ew_target led_target(const ew_pilot_context *context, ew_target target, float within)
{
    if (ew_target_jiggles(context) &&
        v2_distance(context->body->position, context->state->sight.mean_position) > within) {
        target.position = context->state->sight.mean_position;
        target.velocity = context->state->sight.mean_velocity;
    }
    if (target_keeps_turning(context)) {
        target.friction = max_f(target.friction, ew_friction_for_reach(LONGEST_LEAD));
    }
    return target;
}

/* The memory's choice says that it has met its target, and its ticks are those until it waits for it. */
ew_intent ew_behave_chase(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)goal;
    ew_vec2 position = context->body->position;
    if (context->state->status == EW_STATUS_ARRIVED) {
        /* Running on with a target that has in truth stopped would draw after it one that chases it in turn. */
        ew_notice_slowing(context, targets->target);
    }
    ew_target target = ew_watch_target(context, targets->target);
    ew_intent intent = intent_about(EW_INTENT_MEET, target, within_or(context, EW_MEETING_WITHIN));
    intent.style = context->state->style;
    if (intent.style != EW_STYLE_PLANNED) {
        return with_arrival(context, intent);
    }
    intent.within = meeting_reach(context);
    intent = with_arrival(context, intent);
    bool has_met = intent.status == EW_STATUS_ARRIVED ||
                   is_still_with_target(context, target.position, intent_miss(&intent, position));
    context->state->memory.choice = has_met;
    if (waits_for_target(context, &intent)) {
        return intent_stand((ew_status)intent.status);
    }
    if (has_met) {
        return stay_with_target(context, intent);
    }
    intent.target = led_target(context, target, intent.within);
    return intent;
}
