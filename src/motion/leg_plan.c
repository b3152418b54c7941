/* Makes a plan by predicting where it ends, and solving for when to turn and when to let go.
 * docs/arriving.md explains the method. */
#include "motion/leg_plan.h"

#include "motion/predict.h"
#include "motion/ways.h"

/* Shares of `within`. A new plan leaves room for rounding on the way, a plan under way is given
 * more, and a coasting body nearly all, so that none is dropped the moment after it is made. */
#define NEW_PLAN_SHARE 0.85f
#define KEPT_PLAN_SHARE 0.92f
#define COASTING_SHARE 0.98f

/* What is fixed while the lengths of two legs are solved for. */
typedef struct leg_search {
    const ew_leg_request *request;
    ew_dir first, last;
    bool short_brakes; /* allow a brake of less than a hold */
    float tick_travel; /* px; a guess at how far a tick more of a leg moves the end */
    float extra_ticks; /* that the last leg needed beyond that guess, as it does to brake */
    int first_ticks;
    ew_motion start, at_turn;
} leg_search;

typedef struct plan_attempt {
    ew_leg_plan plan;
    int ticks;      /* of the leg that is being solved for */
    ew_vec2 offset; /* of the end from the goal, px */
    float error;    /* px, signed; it grows with that leg */
} plan_attempt;

/* Fills in an attempt, but for its ticks, which are given. */
typedef void leg_trial(leg_search *search, plan_attempt *attempt);

static bool never_stops(const ew_gait *gait) { return gait->coasting.decay == 1.0f; }

/* With no top speed, coasting is too coarse a way to stop: each tick of thrust adds to it without limit. */
static bool stops_by_braking(const ew_gait *gait) { return never_stops(gait) || gait->top_speed == 0.0f; }

static int leg_ticks(const ew_leg_plan *plan) { return plan->ticks[EW_PLAN_FIRST_LEG] + plan->ticks[EW_PLAN_LAST_LEG]; }

static void set_plan_part(ew_leg_plan *plan, int part, ew_dir dir, float ticks)
{
    plan->dirs[part] = (uint8_t)dir;
    plan->ticks[part] = clamp_i(round_to_int(ticks), 0, EW_PLAN_MAX_TICKS);
}

/* With no friction, only thrust takes speed away: the two directions on either side of straight back. */
static void plan_full_stop(const ew_leg_request *request, ew_vec2 velocity, ew_leg_plan *plan)
{
    const ew_feel *feel = request->feel;
    const ew_gait *gait = request->gait;
    if (v2_length(velocity) < gait->rest_speed) {
        return;
    }
    ew_vec2 back = v2_scale(velocity, -1.0f);
    ew_dir main = nearest_allowed_dir(feel, back);
    ew_vec2 along = dir_vector(main);
    ew_dir side = dir_turned(main, v2_cross(along, back) > 0.0f ? dir_stride(feel) : -dir_stride(feel));
    ew_vec2 side_gain = v2_scale(thrust_of_dir(feel, side), gait->gain);
    set_plan_part(plan, EW_PLAN_SECOND_BRAKE, side, v2_cross(along, back) / v2_cross(along, side_gain));

    back = v2_add_scaled(back, side_gain, -(float)plan->ticks[EW_PLAN_SECOND_BRAKE]);
    float thrust = v2_length(thrust_of_dir(feel, main));
    set_plan_part(plan, EW_PLAN_BRAKE, main, ew_predict_braking_ticks(gait, v2_dot(back, along), thrust));
}

static void plan_brake(const leg_search *search, ew_vec2 velocity, ew_leg_plan *plan)
{
    const ew_feel *feel = search->request->feel;
    const ew_gait *gait = search->request->gait;
    if (stops_by_braking(gait)) {
        plan_full_stop(search->request, velocity, plan);
        return;
    }
    float least = search->short_brakes ? 0.0f : (float)feel->internal.hold_ticks - 0.5f;
    /* A brake that takes longer than friction needs to do most of the work saves no time. */
    float most = gait->coasting.fade_ticks;
    float speed = v2_dot(velocity, dir_vector(search->last));
    /* Friction only shortens a brake, so a slow body is known to need too short a one without working it out. */
    if (most < least || speed < least * gait->gain) {
        return;
    }
    float ticks = ew_predict_braking_ticks(gait, speed, v2_length(thrust_of_dir(feel, search->last)));
    if (ticks >= least && ticks <= most) {
        set_plan_part(plan, EW_PLAN_BRAKE, dir_opposite(search->last), ticks);
    }
}

static void predict_parts(const ew_leg_request *request, const ew_leg_plan *plan, int first, int end, ew_motion *motion)
{
    for (int part = first; part < end; part++) {
        if (plan->ticks[part] > 0) {
            ew_predict_hold(request->feel, request->gait, (ew_dir)plan->dirs[part], plan->ticks[part], motion);
        }
    }
}

ew_motion ew_leg_plan_motion_after(const ew_leg_request *request, const ew_leg_plan *plan, int parts)
{
    /* A push goes the same way whatever is pressed, so only where it ends matters. */
    ew_motion push_alone = {.position = request->start.position, .push = request->start.push};
    ew_motion motion = {.position = request->start.position, .velocity = request->start.velocity};
    if (!v2_is_zero(push_alone.push)) {
        motion.position = ew_resting_point(request->feel, request->gait, &push_alone);
    }
    predict_parts(request, plan, 0, parts, &motion);
    return motion;
}

static ew_vec2 offset_at_rest(const ew_leg_request *request, const ew_motion *released)
{
    ew_vec2 end =
        never_stops(request->gait) ? released->position : ew_resting_point(request->feel, request->gait, released);
    return v2_sub(end, request->goal);
}

static void try_last_leg(leg_search *search, plan_attempt *attempt)
{
    const ew_leg_request *request = search->request;
    attempt->plan = (ew_leg_plan){.ticks = {search->first_ticks, attempt->ticks},
                                  .dirs = {(uint8_t)search->first, (uint8_t)search->last}};
    ew_motion motion = search->at_turn;
    ew_predict_hold(request->feel, request->gait, search->last, attempt->ticks, &motion);
    plan_brake(search, motion.velocity, &attempt->plan);
    predict_parts(request, &attempt->plan, EW_PLAN_BRAKE, EW_PLAN_PARTS, &motion);
    attempt->offset = offset_at_rest(request, &motion);
    attempt->plan.miss = v2_length(attempt->offset);
    attempt->error = v2_dot(attempt->offset, dir_vector(search->last));
}

/* The next length to try, between the longest that is known to fall short and the shortest that is known not to. */
static int next_length(const plan_attempt *under, const plan_attempt *over, float tick_travel, int round)
{
    int low = under->ticks;
    int high = over->ticks;
    /* Doubling bounds the rounds where the guess is poor. */
    float least_step = (float)(1 << min_i(round, 24)) / 8.0f;
    if (high == EW_PLAN_MAX_TICKS) {
        return low + 1 + floor_to_int(max_f(-under->error / tick_travel, least_step));
    }
    if (low < 0) {
        return high - 1 - floor_to_int(max_f(over->error / tick_travel, least_step));
    }
    float share = round % 3 == 2 ? 0.5f : under->error / (under->error - over->error);
    return low + 1 + floor_to_int(share * (float)(high - low));
}

/* Finds the two lengths of a leg between which the error changes sign, and returns the better. */
static plan_attempt solve_leg(leg_search *search, leg_trial *trial, float tick_travel, int guess)
{
    plan_attempt attempts[3] = {{.ticks = -1}, {.ticks = EW_PLAN_MAX_TICKS, .plan.miss = HUGE_VALF}};
    plan_attempt *under = &attempts[0];
    plan_attempt *over = &attempts[1];
    plan_attempt *next = &attempts[2];
    for (int round = 0; over->ticks - under->ticks > 1; round++) {
        int ticks = round == 0 ? guess : next_length(under, over, tick_travel, round - 1);
        next->ticks = clamp_i(ticks, under->ticks + 1, over->ticks - 1);
        trial(search, next);
        plan_attempt **replaced = next->error < 0.0f ? &under : &over;
        plan_attempt *spare = *replaced;
        *replaced = next;
        next = spare;
    }
    /* Where neither reaches the goal, stopping short spares a second plan from turning back. */
    bool over_is_better = under->ticks < 0 || (over->plan.miss < under->plan.miss &&
                                               (over->plan.miss <= search->request->within || under->ticks == 0));
    return over_is_better ? *over : *under;
}

/* The px from where a body would coast to, to the goal. */
static ew_vec2 way_after_coasting(const ew_leg_request *request, const ew_motion *motion)
{
    return v2_scale(offset_at_rest(request, motion), -1.0f);
}

/* Where to begin solving for a leg. A body that stops more slowly than it starts may reach its goal both by coasting
 * and, having run past it, by braking. The shorter is found by beginning from nothing. */
static int first_guess(const leg_search *search, float ticks)
{
    const ew_gait *gait = search->request->gait;
    return gait->coasting.decay > gait->driven.decay ? 0 : round_to_int(ticks);
}

/* The error is across the last leg, which takes care of the error along it. */
static void try_first_leg(leg_search *search, plan_attempt *attempt)
{
    search->first_ticks = attempt->ticks;
    search->at_turn = search->start;
    ew_predict_hold(search->request->feel, search->request->gait, search->first, attempt->ticks, &search->at_turn);
    ew_vec2 last = dir_vector(search->last);
    float run = v2_dot(way_after_coasting(search->request, &search->at_turn), last) / search->tick_travel;
    int guess = run > 0.0f ? first_guess(search, run + search->extra_ticks) : 0;
    plan_attempt whole = solve_leg(search, try_last_leg, search->tick_travel, guess);
    search->extra_ticks = run > 0.0f ? (float)whole.ticks - run : search->extra_ticks;
    float across = v2_cross(last, whole.offset);
    attempt->plan = whole.plan;
    attempt->offset = whole.offset;
    attempt->error = v2_cross(last, dir_vector(search->first)) > 0.0f ? across : -across;
}

static plan_attempt solve_one_leg(leg_search *search, ew_dir dir)
{
    search->first = dir;
    search->last = dir;
    plan_attempt attempt = {0};
    try_first_leg(search, &attempt);
    return attempt;
}

static ew_leg_plan solve_two_legs(leg_search *search, ew_dir first, ew_dir last)
{
    search->first = first;
    search->last = last;
    float sideways = search->tick_travel * v2_cross(dir_vector(first), dir_vector(last));
    float run = v2_cross(way_after_coasting(search->request, &search->start), dir_vector(last)) / sideways;
    return solve_leg(search, try_first_leg, fabsf(sideways), first_guess(search, run)).plan;
}

static leg_search begin_leg_search(const ew_leg_request *request)
{
    const ew_leg_plan nothing = {0};
    leg_search search = {.request = request, .start = ew_leg_plan_motion_after(request, &nothing, 0)};
    float tick_time = request->feel->internal.tick_time;
    float distance = v2_distance(search.start.position, request->goal);
    /* With no top speed, this is the speed at half way. */
    float reached = sqrtf(request->gait->gain * tick_time * distance);
    search.tick_travel = request->gait->top_speed > 0.0f ? request->gait->top_speed * tick_time : reached;
    return search;
}

static bool ends_in_reach(const ew_leg_request *request, const ew_leg_plan *plan)
{
    return plan->miss <= NEW_PLAN_SHARE * request->within;
}

/* One straight and one diagonal leg. The shorter goes first, so that its sideways drift has the
 * whole of the longer one in which to fade. */
static ew_leg_plan plan_natural_legs(leg_search *search)
{
    const ew_leg_request *request = search->request;
    const ew_feel *feel = request->feel;
    ew_vec2 way = v2_sub(request->goal, ew_resting_point(feel, request->gait, &search->start));
    ew_dir main = v2_is_zero(way) ? EW_DIR_E : nearest_allowed_dir(feel, way);
    plan_attempt straight = solve_one_leg(search, main);
    if (ends_in_reach(request, &straight.plan)) {
        return straight.plan;
    }
    ew_dir side =
        dir_turned(main, v2_cross(dir_vector(main), straight.offset) < 0.0f ? dir_stride(feel) : -dir_stride(feel));
    ew_leg_plan plan = request->held == main ? solve_two_legs(search, main, side) : solve_two_legs(search, side, main);
    /* Under way, a mere tap can wait for the end: by then the goal may have moved again. */
    bool tap_can_wait = request->held != EW_DIR_NONE && request->held != search->first &&
                        plan.ticks[EW_PLAN_FIRST_LEG] < feel->internal.hold_ticks;
    if (tap_can_wait || !ends_in_reach(request, &plan)) {
        ew_leg_plan other = solve_two_legs(search, search->last, search->first);
        plan = ends_in_reach(request, &other) || other.miss < plan.miss ? other : plan;
    }
    return plan;
}

/* A body that starts quickly and stops slowly goes a long way on one tap. Near its goal, only some
 * odd pair of taps may end there. Returns false if none does. */
static bool plan_any_legs(leg_search *search, ew_leg_plan *best)
{
    const ew_leg_request *request = search->request;
    int stride = dir_stride(request->feel);
    bool found = false;
    for (int pass = 0; pass < 2; pass++) {
        search->short_brakes = pass == 1;
        for (int last = 0; last < 8; last += stride) {
            for (int turn = stride; turn < 8; turn += stride) {
                if (turn == 4) {
                    continue;
                }
                ew_leg_plan plan = solve_two_legs(search, dir_turned((ew_dir)last, turn), (ew_dir)last);
                if (ends_in_reach(request, &plan) && (!found || leg_ticks(&plan) < leg_ticks(best))) {
                    *best = plan;
                    found = true;
                }
            }
        }
    }
    return found;
}

/* Whether the legs are so long that the body is at full speed, where a tick more or less counts least. */
static bool reaches_full_speed(const ew_leg_request *request, const ew_leg_plan *plan)
{
    float ticks_to_start = request->gait->top_speed / request->gait->gain;
    return (float)leg_ticks(plan) > 8.0f * ticks_to_start + (float)request->feel->internal.hold_ticks;
}

ew_leg_plan ew_plan_legs(const ew_leg_request *request)
{
    const ew_gait *gait = request->gait;
    leg_search search = begin_leg_search(request);
    ew_leg_plan plan = plan_natural_legs(&search);
    /* With no friction a plan that misses is followed by a slower and so finer one. */
    if (plan.miss <= KEPT_PLAN_SHARE * request->within || stops_by_braking(gait)) {
        return plan;
    }
    float coasting_miss = v2_length(offset_at_rest(request, &search.start));
    bool helps = plan.miss < 0.5f * coasting_miss;
    if ((helps && reaches_full_speed(request, &plan)) || plan_any_legs(&search, &plan)) {
        return plan;
    }
    ew_vec2 away = v2_sub(search.start.position, request->goal);
    if (request->is_cramped ||
        v2_length(away) > 2.0f * gait->top_speed * (gait->coasting.reach + request->feel->internal.tick_time)) {
        return helps ? plan : (ew_leg_plan){0};
    }
    /* Too near for any tap: step back for a run-up. */
    return (ew_leg_plan){.ticks = {1},
                         .dirs = {(uint8_t)(v2_is_zero(away) ? EW_DIR_W : nearest_allowed_dir(request->feel, away))}};
}

bool ew_swap_legs(const ew_leg_request *request, ew_leg_plan *plan)
{
    if (plan->ticks[EW_PLAN_FIRST_LEG] == 0 || plan->ticks[EW_PLAN_LAST_LEG] == 0) {
        return false;
    }
    leg_search search = begin_leg_search(request);
    ew_leg_plan swapped =
        solve_two_legs(&search, (ew_dir)plan->dirs[EW_PLAN_LAST_LEG], (ew_dir)plan->dirs[EW_PLAN_FIRST_LEG]);
    if (swapped.miss > max_f(plan->miss, KEPT_PLAN_SHARE * request->within)) {
        return false;
    }
    *plan = swapped;
    return true;
}

/* In px. */
static float rounding_slack(const ew_leg_request *request)
{
    return (KEPT_PLAN_SHARE - NEW_PLAN_SHARE) * request->within;
}

int32_t ew_leg_plan_trusted_ticks(const ew_leg_request *request)
{
    /* Only friction keeps errors in the velocity from adding up, and under a cap it is predicted roughly. */
    if (request->gait->top_speed == 0.0f || request->gait->cap > 0.0f) {
        return 0;
    }
    float furthest_squared = max_f(v2_length_squared(request->start.position), v2_length_squared(request->goal));
    return floor_to_int(rounding_slack(request) / max_f(0.5f * FLT_EPSILON * sqrtf(furthest_squared), FLT_MIN));
}

bool ew_leg_plan_is_good(const ew_leg_request *request, const ew_leg_plan *plan)
{
    for (int part = 0; part < EW_PLAN_PARTS; part++) {
        if (plan->ticks[part] > 0 && !dir_is_allowed(request->feel, (ew_dir)plan->dirs[part])) {
            return false;
        }
    }
    ew_motion released = ew_leg_plan_motion_after(request, plan, EW_PLAN_PARTS);
    if (never_stops(request->gait) && v2_length(released.velocity) >= request->gait->rest_speed) {
        return false;
    }
    float allowed = COASTING_SHARE * request->within;
    if (plan_current_part(plan) < EW_PLAN_PARTS) {
        allowed = max_f(KEPT_PLAN_SHARE * request->within, plan->miss + rounding_slack(request));
    }
    return v2_length(offset_at_rest(request, &released)) <= allowed;
}

void ew_leg_plan_advance(ew_leg_plan *plan, int32_t ticks)
{
    for (int part = 0; part < EW_PLAN_PARTS; part++) {
        int32_t spent = min_i(ticks, plan->ticks[part]);
        plan->ticks[part] -= spent;
        ticks -= spent;
    }
}
