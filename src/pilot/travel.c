/* The mover's two ways of going somewhere: direct, and on a route. */
#include "pilot/ground.h"
#include "pilot/mover.h"
#include "pilot/steer.h"

/* A runner keeps its direction a little past the border of its sector, so that it does not dither there. */
enum { RUN_SLACK = EW_EIGHTH_TURN / 12 };

/* One that has no room to run pauses for so many times as long as it would between two looks. */
enum { BLOCKED_RUN_PAUSE = 4 };

/* ---- Direct ---- */

static ew_press run_direct(const ew_pilot_context *context, const ew_intent *intent)
{
    ew_mover *mover = context->mover;
    ew_press press;
    mover->destination = context->body->position;
    if (!ew_run_along(context, intent->heading, RUN_SLACK, intent->look, &press)) {
        mover->state = EW_MOVER_BLOCKED;
        press.ticks *= press.dir == EW_DIR_NONE ? BLOCKED_RUN_PAUSE : 1;
    }
    return press;
}

/* Returns false if a rest cannot be made that way. */
static bool go_direct(const ew_pilot_context *context, const ew_intent *intent, ew_press *press)
{
    ew_mover *mover = context->mover;
    ew_vec2 point = intent->target.position;
    bool rests = intent->kind == EW_INTENT_REST;
    mover->state = EW_MOVER_DIRECT;
    if (intent->has_target) {
        route_drop(&mover->route);
    }
    if (intent->kind == EW_INTENT_RUN || intent->kind == EW_INTENT_KEEP) {
        mover->plan = (ew_leg_plan){0};
        *press = intent->kind == EW_INTENT_RUN ? run_direct(context, intent) : ew_keep_position(context, intent);
        return true;
    }
    if (rests && ew_is_settled(context, point, intent->within)) {
        mover->state = EW_MOVER_ARRIVED;
        mover->waypoint = point;
        mover->plan = (ew_leg_plan){0};
        *press = press_dir(EW_DIR_NONE, 1);
        return true;
    }
    if (rests) {
        return ew_arrive_if_clear(context, point, intent->within, press);
    }
    mover->plan = (ew_leg_plan){0};
    bool is_passing = intent->kind == EW_INTENT_PASS && intent_miss(intent, context->body->position) <= 0.0f;
    *press = is_passing ? press_on(context->body, 1) : ew_intercept(context, intent->target, intent->within);
    return true;
}

/* Whether a body that has no route can do without one. */
static bool may_stay_direct(const ew_pilot_context *context, const ew_intent *intent, ew_vec2 place)
{
    ew_mover *mover = context->mover;
    if (intent->kind == EW_INTENT_REST) {
        /* Its plan is tried against the walls. One that is under way has been weighed already. */
        bool has_plan = mover_has_plan(mover) || mover->press.dir == EW_DIR_NONE;
        bool is_under_way = has_plan && !context->disturbed && v2_equal(mover->waypoint, place);
        return is_under_way || ew_is_settled(context, place, intent->within) ||
               ew_way_is_cheapest(context, place, NULL);
    }
    /* Walls are looked for once a hold, since it could not answer sooner. */
    if (mover->look_ticks > 0) {
        return true;
    }
    mover->look_ticks = (uint16_t)hold_ticks(context);
    return ew_way_is_open(context, context->body->size, place) && ew_way_is_cheapest(context, place, NULL);
}

/* ---- On a route ---- */

/* A chaser strays from the shortest way as it holds and leads, so it needs room on both sides. That also keeps the way
 * from looking open and shut by turns at a corner. */
static bool may_leave_route(const ew_pilot_context *context, const ew_intent *intent, ew_vec2 place)
{
    const ew_body *body = context->body;
    const ew_mover *mover = context->mover;
    if (intent->kind == EW_INTENT_REST || mover->route.end >= EW_ROUTE_TO_LINK || !hold_is_over(body, context->feel) ||
        is_strafing(body)) {
        return false;
    }
    float room = tile_sides(context).x;
    ew_vec2 wide = v2_add(body->size, v2(room, room));
    return !ew_level_overlaps(context->level, body->position, wide, body->mask) &&
           ew_way_is_open(context, wide, place) &&
           ew_way_is_cheapest(context, place, mover->route.is_whole ? &mover->route.track : NULL);
}

ew_track_finish ew_finish_of_route(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_held_route *route = &context->mover->route;
    float short_by = v2_distance(track_end(&route->track), intent->target.position);
    float least = least_within(context);
    if (route->end == EW_ROUTE_TO_LINK) {
        /* It makes to stop well inside the link's cell, and is taken on the way. If it is there, it must leave first.
         */
        bool is_near = route->is_whole && !ew_wants_link_at(context, context->body->position);
        return (ew_track_finish){is_near, true, min_f(least, 0.25f * tile_sides(context).x)};
    }
    bool rests = intent->kind == EW_INTENT_REST && (route->end != EW_ROUTE_DETOUR || short_by <= intent->within);
    return (ew_track_finish){
        .is_near = route->is_whole,
        .stops = rests || route->end == EW_ROUTE_TO_NEAREST,
        .within = max_f(intent->within - short_by, least),
    };
}

static ew_press follow_route(const ew_pilot_context *context, const ew_intent *intent, ew_vec2 place)
{
    ew_mover *mover = context->mover;
    ew_held_route *route = &mover->route;
    ew_press press = press_dir(EW_DIR_NONE, 1);
    ew_walk_catch_up(context, &route->track);
    bool is_answered = ew_route_update(context, place);
    /* A new route starts at the nearest place where the body fits, which it may have passed. */
    ew_walk_catch_up(context, &route->track);
    if (may_leave_route(context, intent, place)) {
        mover->look_ticks = (uint16_t)hold_ticks(context);
        go_direct(context, intent, &press);
        return press;
    }
    mover->state = EW_MOVER_ON_ROUTE;
    ew_track_finish finish = ew_finish_of_route(context, intent);
    if (!ew_walk_track(context, &route->track, finish, &press) && finish.is_near) {
        /* A detour may end a little short of the goal, and then the rest is still to be gone. */
        bool is_short = intent_miss(intent, context->body->position) > 0.0f;
        bool rests = finish.stops && !(is_short && route->end == EW_ROUTE_DETOUR);
        mover->state = rests ? EW_MOVER_ARRIVED : EW_MOVER_DIRECT;
        if (route->end != EW_ROUTE_TO_NEAREST && !(rests && is_short)) {
            mover->look_ticks = route->end == EW_ROUTE_DETOUR ? 0 : (uint16_t)hold_ticks(context);
            route_drop(route);
        }
    }
    if (route->end == EW_ROUTE_TO_GOAL && finish.stops && route->track.count == 2 &&
        v2_equal(route->track.points[0], context->body->position) && v2_equal(mover->waypoint, place) &&
        ew_share_before_hazard(context, context->body->position, place) == 1.0f) {
        /* It has found a plan that goes straight there. */
        mover->state = EW_MOVER_DIRECT;
        route_drop(route);
    }
    if (!is_answered) {
        /* Waiting for the nav is no stall. */
        mover->watchdog.idle_ticks = route->track.count > 2 ? mover->watchdog.idle_ticks : 0;
        press.ticks = 1;
    } else if (intent->kind != EW_INTENT_REST && intent->kind != EW_INTENT_PASS) {
        press.ticks = min_i(press.ticks, 2 * hold_ticks(context));
    }
    return press;
}

/* Only riding a link there and back puts a body on its cell. One that can see the place, and is after someone there or
 * would be near enough, stops at the edge instead. */
static ew_vec2 place_short_of_link(const ew_pilot_context *context, const ew_intent *intent, ew_vec2 place)
{
    ew_vec2 from = context->body->position;
    if (!ew_is_link_at(context, place) || meets_wall(context, from, place, NULL)) {
        return place;
    }
    float share = ew_share_before_link(context->level, context->body->mask, from, place);
    ew_vec2 edge = v2_add_scaled(from, v2_sub(place, from), share);
    bool is_fixed = intent->kind == EW_INTENT_REST || intent->kind == EW_INTENT_PASS;
    if (is_fixed && intent_miss(intent, edge) > 0.0f) {
        return place;
    }
    if (ew_wants_link_at(context, place)) {
        route_drop(&context->mover->route);
    }
    return edge;
}

/* Whether walls can matter to an intent, and the place to take a route to if they do. */
static bool may_need_route(const ew_pilot_context *context, const ew_intent *intent, ew_vec2 *place)
{
    *place = intent->target.position;
    return context->nav && intent->has_target &&
           (intent->kind != EW_INTENT_KEEP || ew_keep_may_need_route(context, intent, place));
}

ew_press ew_travel(const ew_pilot_context *context, const ew_intent *intent)
{
    ew_mover *mover = context->mover;
    bool is_on_route = intent->has_target && route_exists(&mover->route);
    if (intent->kind != EW_INTENT_REST && !is_on_route && is_mid_hold(context) &&
        dir_is_allowed(context->feel, held_dir(context->body))) {
        mover->state = EW_MOVER_DIRECT;
        mover->destination = intent->kind == EW_INTENT_RUN ? context->body->position : mover->destination;
        return press_on(context->body, hold_ticks(context) - context->body->input_ticks);
    }
    ew_vec2 place;
    ew_press press;
    bool needs_route = may_need_route(context, intent, &place);
    place = needs_route ? place_short_of_link(context, intent, place) : place;
    is_on_route = is_on_route && route_exists(&mover->route);
    bool is_direct = needs_route ? !is_on_route && may_stay_direct(context, intent, place)
                                 : !is_on_route || mover->route.end != EW_ROUTE_DETOUR;
    return is_direct && go_direct(context, intent, &press) ? press : follow_route(context, intent, place);
}
