/* Walking a track to its end: at full speed round its corners, or from stop to stop if the feel cannot. */
#include "pilot/ground.h"
#include "pilot/steer.h"

/* A body with no top speed could stop far more finely than a corner needs; this many px will do. */
#define CORNER_WITHIN 1.0f

void ew_walk_catch_up(const ew_pilot_context *context, ew_track *track)
{
    /* One that steps off a link to take it need only leave its cell. */
    if (track->count == 3 && ew_wants_link_at(context, track->points[0]) &&
        !ew_wants_link_at(context, context->body->position)) {
        ew_track_drop_first(track);
    }
    /* One that stops at each corner may slide past it first, and drops it only once it has stopped. */
    if (!ew_needs_stops(context)) {
        ew_track_catch_up(track, context->body->position);
    }
}

static ew_press walk_with_stops(const ew_pilot_context *context, ew_track *track)
{
    const ew_body *body = context->body;
    float within = max_f(least_within(context), feel_px(context->feel, CORNER_WITHIN));
    ew_vec2 corner = track->points[1];
    /* Under friction the last of a stop is slow, and near is good enough. */
    bool is_nearly_still = context->gait->coasting.decay < 1.0f && v2_distance(body->position, corner) <= within &&
                           v2_distance(ew_body_resting_point(body, context->feel), corner) <= 2.0f * within;
    if (is_nearly_still || ew_is_settled(context, corner, within)) {
        ew_track_drop_first(track);
        context->mover->plan = (ew_leg_plan){0};
        return press_dir(EW_DIR_NONE, 1);
    }
    return ew_arrive(context, corner, within);
}

/* It may not yet steer past the corner that it has passed, so it coasts up to it, or brakes if it has no friction. */
static ew_press wait_for_corner(const ew_pilot_context *context, ew_track *track)
{
    ew_vec2 velocity = context->body->velocity;
    if (track->count > 2 && v2_is_zero(velocity)) {
        /* Corners that are less than a tick apart can all be passed without one being rounded. */
        ew_track_drop_first(track);
    }
    bool coasts = context->gait->coasting.decay < 1.0f;
    ew_dir brake = nearest_allowed_dir(context->feel, v2_scale(velocity, -1.0f));
    return tap_if(true, press_dir(coasts ? EW_DIR_NONE : brake, 1));
}

/* A planned stop goes by the eight directions, so one that is running at some other angle leaves it as late as it can.
 */
static bool may_plan_stop(const ew_pilot_context *context, const ew_track *track)
{
    const ew_body *body = context->body;
    float slide = v2_distance(body->position, bound_for(context, body));
    return !runs_at_any_angle(context->feel, leg_heading(track, track->count - 1)) ||
           v2_distance(body->position, track_end(track)) <= slide + 2.0f * hold_travel(context);
}

bool ew_walk_track(const ew_pilot_context *context, ew_track *track, ew_track_finish finish, ew_press *press)
{
    ew_vec2 end = track_end(track);
    bool stops = finish.is_near && finish.stops;
    *press = press_dir(EW_DIR_NONE, 1);
    if (stops ? ew_is_settled(context, end, finish.within) : track->count < 2) {
        return false;
    }
    if (track->count < 2 || ew_needs_stops(context)) {
        *press = stops && track->count <= 2 ? ew_arrive(context, end, finish.within) : walk_with_stops(context, track);
        return true;
    }
    bool passed = false;
    int target = ew_follow_target(context, track, &passed);
    int corners_left = finish.is_near ? track->count - 1 - target : EW_TRACK_POINTS;
    if (stops && corners_left <= 1 && may_plan_stop(context, track) && ew_way_is_cheapest(context, end, track) &&
        ew_arrive_if_clear(context, end, finish.within, press)) {
        *track = (ew_track){.points = {context->body->position, end}, .count = 2};
        return true;
    }
    /* While it is still behind a corner, a body that can coast goes on by the track. */
    bool is_round_last_corner =
        track->count == 2 || v2_is_zero(context->body->velocity) || (passed && context->gait->coasting.decay == 1.0f);
    if (stops && corners_left == 0 && passed && is_round_last_corner) {
        *press = ew_arrive(context, end, finish.within);
        return true;
    }
    if (!stops && passed && target == track->count - 1) {
        *press = finish.is_near ? press_on(context->body, 1) : ew_stop(context, 1);
        return !finish.is_near;
    }
    context->mover->waypoint = track->points[target];
    context->mover->plan = (ew_leg_plan){0};
    *press = passed ? wait_for_corner(context, track) : ew_follow_leg(context, track, target);
    if (stops && corners_left <= 1) {
        /* It tries again to plan its stop: after each hold on the last leg, and at each halfway point of the one
         * before. */
        press->ticks = min_i(press->ticks, max_i(corners_left * press->ticks / 2, hold_ticks(context)));
    }
    return true;
}
