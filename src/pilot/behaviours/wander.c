/* Strolling near home. A direction is pressed only if the body could still stop inside afterwards. */
#include "pilot/behaviours/behaviours.h"

/* A stroll or a pause lasts from so many s to so many. A stroll that is cut short ends in a pause, so
 * this alone bounds how often the input changes. */
#define SHORTEST_STROLL 1.0f
#define LONGEST_STROLL 2.4f

/* The share of its choices that are to pause. */
#define PAUSE_SHARE 0.25f

/* A real stroll has room for this many holds, or else for half the radius. */
#define REAL_STROLL_HOLDS 4.0f

/* A belt is heeded this many s before it would take the body out, and sooner under inertia. */
#define BELT_WARNING_TIME 0.5f

/* It follows a slide for this many s at most, and one that is still inside by then counts as stopped. */
#define LONGEST_SLIDE 8.0f

/* The share of the radius that is left for rounding. */
#define WANDER_MARGIN 0.01f

typedef struct home_range {
    const ew_pilot_context *context;
    ew_vec2 home;
    float radius;               /* px, with the margin */
    const ew_gait *slipperiest; /* of the terrains that it could meet */
    bool is_uniform;            /* it coasts alike on them all */
} home_range;

static home_range range_round(const ew_pilot_context *context, ew_vec2 home, float radius)
{
    home_range range = {context, home, radius * (1.0f - WANDER_MARGIN), context->gait, true};
    for (int terrain = 0; context->level && terrain < EW_MAX_TERRAINS; terrain++) {
        const ew_gait *gait = gait_on(context->feel, terrain);
        range.is_uniform = range.is_uniform && gait->coasting.decay == context->gait->coasting.decay;
        range.slipperiest = gait->coasting.decay > range.slipperiest->coasting.decay ? gait : range.slipperiest;
    }
    return range;
}

static bool is_in_range(const home_range *range, ew_vec2 point)
{
    return v2_length_squared(v2_sub(point, range->home)) <= range->radius * range->radius;
}

/* Whether a body that is let go, or braked, stops in range and short of any wall. It slides in a straight
 * line, so under friction the end is all that matters, and it is followed only while terrain leaves that in doubt. */
static bool stops_in_range(const home_range *range, ew_motion motion)
{
    const ew_pilot_context *context = range->context;
    const ew_feel *feel = context->feel;
    ew_dir braking = EW_DIR_NONE;
    for (int ticks = ticks_in(feel, LONGEST_SLIDE); ticks > 0 && !v2_is_zero(motion.velocity); ticks--) {
        ew_vec2 from = motion.position;
        ew_gait gait = body_gait_at(context, from);
        if (range->slipperiest->coasting.decay < 1.0f) {
            ew_vec2 furthest = ew_resting_point(feel, range->slipperiest, &motion);
            bool is_safe = is_in_range(range, furthest) && ew_is_clear_between(context, from, furthest);
            if (is_safe || range->is_uniform) {
                return is_safe;
            }
        }
        braking = ew_stopping_dir(feel, &gait, motion.velocity, braking);
        move_freely(feel, &gait, thrust_of_dir(feel, braking), &motion);
        if (!is_in_range(range, motion.position) || !ew_is_clear_between(context, from, motion.position)) {
            return false;
        }
    }
    return true;
}

static bool may_hold(const home_range *range, ew_dir dir)
{
    const ew_pilot_context *context = range->context;
    if (context->feel->def.grid) {
        ew_vec2 size = step_cell_size(context->feel, context->level);
        ew_cell cell = stepper_destination(context->body, size);
        ew_vec2 next = step_cell_middle(size, cell_towards(cell, dir));
        return is_in_range(range, next) && ew_is_clear_between(context, step_cell_middle(size, cell), next);
    }
    ew_motion motion = motion_of(context->body);
    for (int tick = 0; tick < hold_ticks(context); tick++) {
        ew_gait gait = body_gait_at(context, motion.position);
        move_freely(context->feel, &gait, thrust_of_dir(context->feel, dir), &motion);
        if (!is_in_range(range, motion.position)) {
            return false;
        }
    }
    return ew_is_clear_between(context, context->body->position, motion.position) && stops_in_range(range, motion);
}

/* A random direction that may be held, with room for a real stroll if there is one. */
static ew_dir choose_stroll(const home_range *range)
{
    const ew_pilot_context *context = range->context;
    int stride = dir_stride(context->feel);
    int first = stride * ew_random_below(&context->state->random, 8 / stride);
    float length = min_f(0.5f * range->radius, REAL_STROLL_HOLDS * hold_travel(context));
    ew_vec2 position = context->body->position;
    ew_dir cramped = EW_DIR_NONE;
    for (int turn = 0; turn < 8; turn += stride) {
        /* Three strides at a time visits every direction, without a lean to the next one clockwise. */
        ew_dir dir = dir_turned((ew_dir)first, 3 * turn);
        ew_vec2 end = v2_add_scaled(position, dir_vector(dir), length);
        bool is_roomy = is_in_range(range, end) && ew_is_clear_between(context, position, end);
        if ((is_roomy || cramped == EW_DIR_NONE) && may_hold(range, dir)) {
            if (is_roomy) {
                return dir;
            }
            cramped = dir;
        }
    }
    return cramped;
}

static ew_dir next_stroll(const home_range *range)
{
    const ew_pilot_context *context = range->context;
    ew_memory *memory = &context->state->memory;
    ew_dir held = ew_dir_of(context->mover->intent.heading);
    if (memory->ticks > 0) {
        return held != EW_DIR_NONE && may_hold(range, held) ? held : EW_DIR_NONE;
    }

    ew_random *random = &context->state->random;
    memory->ticks = ticks_in(context->feel, ew_random_range(random, SHORTEST_STROLL, LONGEST_STROLL));
    bool pauses = ew_random_range(random, 0.0f, 1.0f) < PAUSE_SHARE;
    return pauses && held != EW_DIR_NONE ? EW_DIR_NONE : choose_stroll(range);
}

/* Whether it is out of range, or a belt is about to take it there. */
static bool has_strayed(const ew_pilot_context *context, ew_vec2 home, float radius)
{
    const ew_body *body = context->body;
    float warning = BELT_WARNING_TIME + inertia_now(context);
    ew_vec2 carried = v2_add_scaled(body->position, context->gait->belt, warning);
    return v2_distance(body->position, home) > radius || v2_distance(carried, home) > radius;
}

ew_intent ew_behave_wander(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)targets;
    const ew_mover *mover = context->mover;
    float radius = clamp_f(goal->radius, 0.0f, 4.0f * EW_MAX_COORDINATE);
    if (!v2_is_finite(goal->point)) {
        return intent_stand(EW_STATUS_NO_PATH);
    }
    bool is_going_home = mover->intent.kind == EW_INTENT_REST && context->state->status == EW_STATUS_MOVING;
    if (is_going_home || has_strayed(context, goal->point, radius)) {
        return intent_rest(goal->point, 0.5f * radius);
    }
    bool is_committed = context->feel->def.grid ? ew_body_busy_ticks(context->body, context->feel, context->level) > 0
                                                : context->body->input_ticks % hold_ticks(context) != 0;
    if (mover->intent.kind == EW_INTENT_RUN && is_committed) {
        return mover->intent;
    }
    home_range range = range_round(context, goal->point, radius);
    return intent_run_or_rest(next_stroll(&range));
}
