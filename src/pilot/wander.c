/* Strolling near home. A direction is pressed only if the body could still stop inside afterwards. */
#include "pilot/cockpit.h"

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
    const ew_cockpit *cockpit;
    ew_vec2 home;
    float radius;               /* px, with the margin */
    const ew_gait *slipperiest; /* of the terrains that it could meet */
    bool is_uniform;            /* it coasts alike on them all */
} home_range;

static home_range range_round(const ew_cockpit *cockpit, ew_vec2 home, float radius)
{
    home_range range = {cockpit, home, radius * (1.0f - WANDER_MARGIN), cockpit->gait, true};
    for (int terrain = 0; cockpit->level && terrain < EW_MAX_TERRAINS; terrain++) {
        const ew_gait *gait = gait_on(cockpit->feel, terrain);
        range.is_uniform = range.is_uniform && gait->coasting.decay == cockpit->gait->coasting.decay;
        range.slipperiest = gait->coasting.decay > range.slipperiest->coasting.decay ? gait : range.slipperiest;
    }
    return range;
}

static bool is_in_range(const home_range *range, ew_vec2 point)
{
    return v2_length_squared(v2_sub(point, range->home)) <= range->radius * range->radius;
}

static const ew_gait *gait_at(const ew_cockpit *cockpit, ew_vec2 point)
{
    return cockpit->level ? gait_on(cockpit->feel, ew_level_terrain_at(cockpit->level, point)) : cockpit->gait;
}

/* Whether a body that is let go, or braked, stops in range and short of any wall. It slides in a straight
 * line, so under friction the end is all that matters, and it is followed only while terrain leaves that in doubt. */
static bool stops_in_range(const home_range *range, ew_motion motion)
{
    const ew_cockpit *cockpit = range->cockpit;
    const ew_feel *feel = cockpit->feel;
    ew_dir braking = EW_DIR_NONE;
    for (int ticks = ticks_in(feel, LONGEST_SLIDE); ticks > 0 && !v2_is_zero(motion.velocity); ticks--) {
        ew_vec2 from = motion.position;
        const ew_gait *gait = gait_at(cockpit, from);
        if (range->slipperiest->coasting.decay < 1.0f) {
            ew_vec2 furthest = ew_resting_point(feel, range->slipperiest, &motion);
            bool is_safe = is_in_range(range, furthest) && ew_is_clear_between(cockpit, from, furthest);
            if (is_safe || range->is_uniform) {
                return is_safe;
            }
        }
        braking = ew_stopping_dir(feel, gait, motion.velocity, braking);
        move_freely(feel, gait, thrust_of_dir(feel, braking), &motion);
        if (!is_in_range(range, motion.position) || !ew_is_clear_between(cockpit, from, motion.position)) {
            return false;
        }
    }
    return true;
}

static bool may_hold(const home_range *range, ew_dir dir)
{
    const ew_cockpit *cockpit = range->cockpit;
    ew_motion motion = motion_of(cockpit->body);
    for (int tick = 0; tick < cockpit->feel->internal.hold_ticks; tick++) {
        move_freely(cockpit->feel, gait_at(cockpit, motion.position), thrust_of_dir(cockpit->feel, dir), &motion);
        if (!is_in_range(range, motion.position)) {
            return false;
        }
    }
    return ew_is_clear_between(cockpit, cockpit->body->position, motion.position) && stops_in_range(range, motion);
}

/* A random direction that may be held, with room for a real stroll if there is one. */
static ew_dir choose_stroll(const home_range *range)
{
    const ew_cockpit *cockpit = range->cockpit;
    int stride = dir_stride(cockpit->feel);
    int first = stride * ew_random_below(&cockpit->state->random, 8 / stride);
    float length = min_f(0.5f * range->radius, REAL_STROLL_HOLDS * hold_travel(cockpit));
    ew_vec2 position = cockpit->body->position;
    ew_dir cramped = EW_DIR_NONE;
    for (int turn = 0; turn < 8; turn += stride) {
        /* Three strides at a time visits every direction, without a lean to the next one clockwise. */
        ew_dir dir = dir_turned((ew_dir)first, 3 * turn);
        ew_vec2 end = v2_add_scaled(position, dir_vector(dir), length);
        bool is_roomy = is_in_range(range, end) && ew_is_clear_between(cockpit, position, end);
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
    const ew_cockpit *cockpit = range->cockpit;
    ew_pursuit *memory = cockpit->memory;
    ew_dir held = has_flag(cockpit, EW_PURSUIT_BRAKING) ? EW_DIR_NONE : held_dir(cockpit->body);
    if (memory->whim_ticks > 0) {
        return held != EW_DIR_NONE && may_hold(range, held) ? held : EW_DIR_NONE;
    }

    ew_random *random = &cockpit->state->random;
    memory->whim_ticks = ticks_in(cockpit->feel, ew_random_range(random, SHORTEST_STROLL, LONGEST_STROLL));
    bool pauses = ew_random_range(random, 0.0f, 1.0f) < PAUSE_SHARE;
    return pauses && held != EW_DIR_NONE ? EW_DIR_NONE : choose_stroll(range);
}

/* Whether it is out of range, or a belt is about to take it there. */
static bool has_strayed(const ew_cockpit *cockpit, ew_vec2 home, float radius)
{
    const ew_body *body = cockpit->body;
    float warning = BELT_WARNING_TIME + ew_inertia_time(cockpit->feel, cockpit->gait, body->velocity);
    ew_vec2 carried = v2_add_scaled(body->position, cockpit->gait->belt, warning);
    return v2_distance(body->position, home) > radius || v2_distance(carried, home) > radius;
}

ew_input ew_pilot_wander(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 home, float radius,
                         ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_WANDER, body, feel, nav);
    ew_pilot_state *state = cockpit.state;
    radius = clamp_f(radius, 0.0f, 4.0f * EW_MAX_COORDINATE);
    if (has_flag(&cockpit, EW_PURSUIT_TRAVELLING) || has_strayed(&cockpit, home, radius)) {
        ew_input input = ew_press_to_rest(&cockpit, home, 0.5f * radius);
        bool is_over = state->status != EW_STATUS_MOVING && input.strength == 0;
        set_flag(&cockpit, EW_PURSUIT_TRAVELLING, !is_over);
        return input;
    }
    count_down(&cockpit.memory->whim_ticks);
    if (ew_is_committed(&cockpit)) {
        return ew_press_on(&cockpit);
    }
    home_range range = range_round(&cockpit, home, radius);
    ew_dir dir = next_stroll(&range);
    state->status = dir == EW_DIR_NONE ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    state->waypoint = waypoint_along(&cockpit, dir_vector(dir));
    return ew_press_or_stop(&cockpit, dir, dir == EW_DIR_NONE ? 1 : feel->internal.hold_ticks);
}
