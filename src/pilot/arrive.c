/* Coming to rest: it presses a leg plan, and makes another when that no longer ends at its goal. */
#include "level/grid.h"
#include "pilot/ground.h"
#include "pilot/mover.h"
#include "pilot/steer.h"

static ew_leg_request leg_request(const ew_pilot_context *context, ew_vec2 point, float within)
{
    const ew_body *body = context->body;
    /* After a stall among walls it comes as near as it can, and lines up from there. */
    bool is_cramped = context->level && context->mover->watchdog.stalls > 0;
    return (ew_leg_request){context->feel, context->gait, motion_of(body), point, within, held_dir(body), is_cramped};
}

bool ew_is_settled(const ew_pilot_context *context, ew_vec2 point, float within)
{
    if (!(v2_distance(context->body->position, point) <= within)) {
        return false;
    }
    ew_motion next = motion_of(context->body);
    move_freely(context->feel, context->gait, v2(0.0f, 0.0f), &next);
    return v2_is_zero(next.velocity) && v2_is_zero(next.push);
}

ew_press ew_stop(const ew_pilot_context *context, int ticks)
{
    const ew_body *body = context->body;
    ew_dir braking = context->mover->press.is_tap ? held_dir(body) : EW_DIR_NONE;
    braking = ew_stopping_dir(context->feel, context->gait, body->velocity, braking);
    return braking == EW_DIR_NONE ? press_dir(EW_DIR_NONE, ticks) : tap_if(true, press_dir(braking, 1));
}

/* ---- Pressing a plan ---- */

/* Whether a leg is too short to turn the sprite for. A fast body's main leg can be short in time and still long on
 * screen, and then it must not run it backwards. */
static bool leg_is_tap(const ew_pilot_context *context, const ew_leg_plan *plan, int part)
{
    const ew_body *body = context->body;
    ew_dir dir = (ew_dir)plan->dirs[part];
    int ticks = plan->ticks[part];
    if (dir == held_dir(body) && !is_strafing(body)) {
        return false;
    }
    float travel = (float)ticks * context->gait->top_speed * context->feel->internal.tick_time;
    bool runs_backwards =
        ticks >= plan->ticks[EW_PLAN_LAST_LEG] && travel > body->size.x && dir_gap(dir, body->facing) > 1;
    return ticks < hold_ticks(context) && !runs_backwards;
}

static ew_press press_plan(const ew_pilot_context *context, const ew_leg_request *request, const ew_leg_plan *plan)
{
    int part = plan_current_part(plan);
    if (part == EW_PLAN_PARTS) {
        return press_dir(EW_DIR_NONE, 1);
    }
    /* A leg that is too long to trust is checked again at each halfway point. A plan leaves belts out. */
    int ticks = plan->ticks[part];
    if (!v2_is_zero(context->gait->belt)) {
        ticks = 1;
    } else if (ticks > 4 * hold_ticks(context) && ticks > ew_leg_plan_trusted_ticks(request)) {
        ticks /= 2;
    }
    return tap_if(part >= EW_PLAN_BRAKE || leg_is_tap(context, plan, part), press_dir((ew_dir)plan->dirs[part], ticks));
}

/* Whether a new plan should wait for the end of the present hold. Only a stop cannot. */
static bool must_finish_hold(const ew_pilot_context *context, const ew_leg_plan *plan)
{
    const ew_body *body = context->body;
    int part = plan_current_part(plan);
    bool is_urgent =
        part >= EW_PLAN_BRAKE || plan->ticks[EW_PLAN_FIRST_LEG] + plan->ticks[EW_PLAN_LAST_LEG] < hold_ticks(context);
    return !is_urgent && !hold_is_over(body, context->feel) && dir_is_allowed(context->feel, held_dir(body)) &&
           !is_strafing(body) && plan->dirs[part] != held_dir(body);
}

static ew_press press_new_plan(const ew_pilot_context *context, const ew_leg_request *request, const ew_leg_plan *plan)
{
    bool waits = must_finish_hold(context, plan);
    context->mover->plan = waits ? (ew_leg_plan){0} : *plan;
    return waits ? press_on(context->body, 1) : press_plan(context, request, plan);
}

/* Whether a body that is pressing could let go, and slide to rest well within a wide reach. A brake would be quicker,
 * but one that crosses onto other terrain throws the body back out. */
static bool can_coast_in(const ew_pilot_context *context, const ew_leg_request *request)
{
    const ew_body *body = context->body;
    return context->mover->intent.kind == EW_INTENT_KEEP && context->gait->coasting.decay < 1.0f &&
           (hold_is_over(body, context->feel) || is_strafing(body)) &&
           v2_distance(body->position, request->goal) <= request->within &&
           v2_distance(bound_for(context, body), request->goal) <= 0.6f * request->within;
}

/* Lets go until the tick on which the body settles, but for at most a hold, since rounding adds up. One that stops at
 * each corner must see at once that it is nearly still. */
static ew_press coast_in(const ew_pilot_context *context)
{
    ew_motion motion = motion_of(context->body);
    bool is_plain = v2_is_zero(context->gait->belt) && v2_is_zero(motion.push) && !ew_needs_stops(context);
    int most = is_plain ? hold_ticks(context) : 1;
    int ticks = 0;
    do {
        move_freely(context->feel, context->gait, v2(0.0f, 0.0f), &motion);
    } while (!v2_is_zero(motion.velocity) && ++ticks < most);
    return press_dir(EW_DIR_NONE, max_i(ticks, 1));
}

/* A plan would have it slide in, but a belt that runs against it takes the slide away. Keeping allows for belts. */
static bool is_held_back(const ew_pilot_context *context, ew_vec2 point, float within)
{
    ew_vec2 way = v2_sub(point, context->body->position);
    return v2_dot(way, context->gait->belt) < 0.0f && v2_length(way) > within;
}

ew_press ew_arrive(const ew_pilot_context *context, ew_vec2 point, float within)
{
    ew_mover *mover = context->mover;
    if (is_held_back(context, point, within)) {
        mover->plan = (ew_leg_plan){0};
        ew_intent keep = intent_about(EW_INTENT_KEEP, (ew_target){.position = point}, within);
        return is_mid_hold(context) ? press_on(context->body, 1) : ew_keep_position(context, &keep);
    }
    ew_leg_request request = leg_request(context, point, within);
    mover->waypoint = point;
    if (mover_has_plan(mover) && !can_coast_in(context, &request) && ew_leg_plan_is_good(&request, &mover->plan)) {
        return press_plan(context, &request, &mover->plan);
    }
    mover->plan = (ew_leg_plan){0};
    if (ew_is_settled(context, point, within) || ew_leg_plan_is_good(&request, &mover->plan)) {
        return coast_in(context);
    }
    ew_leg_plan plan = ew_plan_legs(&request);
    if (plan_current_part(&plan) == EW_PLAN_PARTS) {
        /* No press gets it nearer. It may have better luck once it has slowed. */
        return press_dir(EW_DIR_NONE, hold_ticks(context));
    }
    /* With no level to ask, something unknown has stopped one order of the legs, so try the other. */
    if (!context->level && mover->watchdog.stalls % 2 == 1 && plan.ticks[EW_PLAN_FIRST_LEG] > 0 &&
        plan.dirs[EW_PLAN_FIRST_LEG] == mover->press.dir) {
        ew_swap_legs(&request, &plan);
    }
    return press_new_plan(context, &request, &plan);
}

/* ---- Trying a plan against the walls ---- */

/* Whether no wall is anywhere near the way, however the body swings. */
static bool way_is_wide_open(const ew_pilot_context *context, ew_vec2 point)
{
    const ew_body *body = context->body;
    float swing = v2_length(ew_body_total_velocity(body)) * ew_settling_time(context->feel, context->gait);
    return level_is_only_bounds(context->level) &&
           level_area_is_free(context->level, area_grown(area_swept(body->position, point, body->size), swing));
}

bool ew_arrive_if_clear(const ew_pilot_context *context, ew_vec2 point, float within, ew_press *press)
{
    const ew_body *body = context->body;
    const ew_level *level = context->level;
    ew_mover *mover = context->mover;
    ew_leg_request request = leg_request(context, point, within);
    bool was_tried =
        mover_has_plan(mover) && !context->disturbed && !context->level_changed && v2_equal(mover->waypoint, point);
    if (!level || ew_is_settled(context, point, within) || way_is_wide_open(context, point) ||
        (ew_leg_plan_is_good(&request, &mover->plan) &&
         (was_tried || ew_leg_plan_is_clear(request, mover->plan, *body, level)))) {
        *press = ew_arrive(context, point, within);
        return true;
    }
    float free_share = ew_level_free_share(level, body->position, point, body->size, body->mask);
    if ((1.0f - free_share) * v2_distance(body->position, point) > 0.5f * within) {
        return false;
    }
    if (is_held_back(context, point, within)) {
        *press = ew_arrive(context, point, within);
        return true;
    }
    ew_leg_plan plan = ew_plan_legs(&request);
    if (!ew_leg_plan_is_clear(request, plan, *body, level) &&
        !(ew_swap_legs(&request, &plan) && ew_leg_plan_is_clear(request, plan, *body, level))) {
        return false;
    }
    mover->waypoint = point;
    *press = press_new_plan(context, &request, &plan);
    return true;
}
