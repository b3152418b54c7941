/* Watching one target from tick to tick. */
#include "pilot/sight.h"

/* A target has done something when it is this many px, or px/s, from what the pilot expected. */
#define SURPRISE 1.0f

/* It has turned when the tangent of the angle to its last course passes this: 11 degrees. */
#define TURN_TANGENT 0.2f

/* One that has turned is expected to do so again for this many s. */
#define WARY_TIME 2.0f

/* One that turns back more often than every so many s is jiggling. Its mean follows it over about as long. */
#define JIGGLE_TIME 0.48f

/* One that moves away at under this share of the body's speed is only drifting. */
#define DRIFT_SHARE 0.06f

/* Carries the belief on by a tick, and drops it for the truth once that has differed for long enough. */
static void update_belief(const ew_pilot_context *context, ew_sight *sight, const ew_target *target)
{
    if (sight->has_seen && context->state->reaction_time > 0.0f) {
        sight->position = v2_add_scaled(sight->position, sight->velocity, context->feel->internal.tick_time);
        float surprise = feel_px(context->feel, SURPRISE);
        if (sight->late_ticks == 0 && v2_distance(sight->position, target->position) <= surprise &&
            v2_distance(sight->velocity, target->velocity) <= surprise &&
            v2_is_zero(sight->velocity) == v2_is_zero(target->velocity)) {
            return;
        }
        if (sight->late_ticks < ticks_in(context->feel, context->state->reaction_time)) {
            sight->late_ticks++;
            return;
        }
    }
    if (!sight->has_seen) {
        sight->mean_position = target->position;
    }
    sight->has_seen = true;
    sight->late_ticks = 0;
    sight->position = target->position;
    sight->velocity = target->velocity;
}

static void count_while(bool holds, uint16_t *ticks) { *ticks = (uint16_t)(holds ? min_i(*ticks + 1, UINT16_MAX) : 0); }

static void notice_leaving(const ew_pilot_context *context, ew_sight *sight, ew_vec2 velocity_before)
{
    ew_vec2 away = v2_unit(v2_sub(sight->position, context->body->position));
    float drift = DRIFT_SHARE * running_speed(context);
    count_while(v2_is_zero(sight->velocity), &sight->still_ticks);
    count_while(v2_dot(sight->velocity, away) > drift && v2_dot(v2_sub(sight->velocity, velocity_before), away) >= 0.0f,
                &sight->leaving_ticks);
}

static void notice_turns(const ew_pilot_context *context, ew_sight *sight)
{
    sight->wary_ticks = (uint16_t)max_i(sight->wary_ticks - 1, 0);
    count_while(true, &sight->run_ticks);
    if (v2_is_zero(sight->course)) {
        sight->course = sight->velocity;
    }
    float along = v2_dot(sight->course, sight->velocity);
    if (fabsf(v2_cross(sight->course, sight->velocity)) > TURN_TANGENT * along) {
        if (along < 0.0f) {
            sight->last_run_ticks = sight->run_ticks;
            sight->run_ticks = 0;
        }
        sight->course = sight->velocity;
        sight->wary_ticks = ticks_in(context->feel, WARY_TIME);
        context->mover->press.ticks = 0;
    }
}

/* A critically damped filter, which keeps up with a steady drift. */
static void follow_mean(const ew_pilot_context *context, ew_sight *sight)
{
    float tick_time = context->feel->internal.tick_time;
    float share = min_f(tick_time / JIGGLE_TIME, 0.5f);
    sight->mean_position = v2_add_scaled(sight->mean_position, sight->mean_velocity, tick_time);
    ew_vec2 error = v2_sub(sight->position, sight->mean_position);
    sight->mean_position = v2_add_scaled(sight->mean_position, error, share);
    sight->mean_velocity = v2_add_scaled(sight->mean_velocity, error, 0.25f * share * share / tick_time);
}

ew_target ew_watch_target(const ew_pilot_context *context, ew_target target)
{
    /* Kept, a NaN from the game would spoil every later tick, and every snapshot. */
    ew_sight *sight = &context->state->sight;
    if (v2_is_finite(target.position) && v2_is_finite(target.velocity)) {
        ew_vec2 velocity_before = sight->velocity;
        update_belief(context, sight, &target);
        notice_leaving(context, sight, velocity_before);
        notice_turns(context, sight);
        follow_mean(context, sight);
    } else if (!sight->has_seen) {
        return (ew_target){.position = context->body->position};
    }
    return (ew_target){sight->position, sight->velocity, clamp_f(target.friction, 0.0f, 1.0f)};
}

void ew_notice_slowing(const ew_pilot_context *context, ew_target target)
{
    ew_sight *sight = &context->state->sight;
    if (v2_length(target.velocity) < v2_length(sight->velocity)) {
        sight->late_ticks = ticks_in(context->feel, context->state->reaction_time);
    }
}

bool ew_target_jiggles(const ew_pilot_context *context)
{
    const ew_sight *sight = &context->state->sight;
    return sight->last_run_ticks > 0 &&
           max_i(sight->last_run_ticks, sight->run_ticks) < ticks_in(context->feel, JIGGLE_TIME);
}
