#include "pilot/turns.h"

#include "pilot/sleep.h"
#include "pilot/steer.h"

/* A run that gives no `within` has no end, so its way is taken to be this many body widths long. */
#define RUN_WAY_WIDTHS 4.0f

/* It stops within this share of its width of the place that traffic gave it. */
#define TURN_WITHIN 0.15f

static int way_by_route(ew_held_route route, const ew_body *body, ew_vec2 *points, int capacity, bool *is_whole)
{
    ew_track_catch_up(&route.track, body->position);
    ew_vec2 nearest = ew_track_nearest(&route.track, body->position);
    int first = route.track.count == 1 || v2_distance(nearest, body->position) > 0.5f * body->size.x;
    int count = first + ew_route_corners(&route, &points[first], capacity - first);
    points[first] = first ? nearest : body->position;
    *is_whole = count < capacity && (route.end == EW_ROUTE_TO_GOAL || route.end == EW_ROUTE_TO_NEAREST);
    return count;
}

int ew_mover_way(const ew_mover *mover, const ew_body *body, const ew_feel *feel, ew_vec2 *points, int capacity,
                 bool *is_whole)
{
    const ew_intent *intent = &mover->intent;
    points[0] = body->position;
    *is_whole = intent->kind != EW_INTENT_RUN;
    if (intent->kind == EW_INTENT_STAND) {
        return 1;
    }
    if (intent->has_target && route_exists(&mover->route)) {
        return way_by_route(mover->route, body, points, capacity, is_whole);
    }
    if (intent->kind == EW_INTENT_RUN) {
        float way = intent->within > 0.0f && !intent->has_target ? intent->within : RUN_WAY_WIDTHS * body->size.x;
        points[1] = v2_add_scaled(body->position, v2_unit(intent->heading), way);
        return 2;
    }
    int count = 1 + ew_intercept_corner(body, feel, mover->destination, &points[1]);
    points[count] = mover->destination;
    return count + 1;
}

void ew_mover_begin_turn(ew_mover *mover, const ew_vec2 *points, int count, ew_status status)
{
    mover_change_course(mover, EW_MOVER_TAKING_TURNS);
    mover->turn.track.count = 0;
    for (int i = 0; i < count && ew_track_add(&mover->turn.track, points[i]); i++) {
    }
    mover->turn.status = (uint8_t)status;
    if (status != EW_STATUS_MOVING) {
        route_drop(&mover->route);
    }
}

void ew_mover_end_turn(ew_mover *mover) { mover_change_course(mover, EW_MOVER_DIRECT); }

void ew_mover_detour(ew_mover *mover, const ew_vec2 *points, int count, ew_vec2 pitch)
{
    mover_change_course(mover, EW_MOVER_DIRECT);
    ew_route_set_detour(&mover->route, mover->destination, points, count, pitch);
}

ew_track_finish ew_finish_of_turn(const ew_pilot_context *context)
{
    return (ew_track_finish){true, true, max_f(least_within(context), TURN_WITHIN * context->body->size.x)};
}

ew_press ew_take_turn(const ew_pilot_context *context, const ew_intent *intent)
{
    ew_mover *mover = context->mover;
    ew_track *track = &mover->turn.track;
    int hold = hold_ticks(context);
    if (mover_is_waiting(mover) && context->nav && intent->has_target) {
        /* Traffic judges by its route when it may go on. */
        ew_track_catch_up(&mover->route.track, context->body->position);
        ew_route_update(context, intent->target.position);
    }
    if (mover_is_waiting(mover) && is_mid_hold(context) && dir_is_allowed(context->feel, held_dir(context->body))) {
        return press_on(context->body, hold - context->body->input_ticks);
    }
    ew_press press;
    ew_walk_catch_up(context, track);
    if (track->count > 1 && ew_walk_track(context, track, ew_finish_of_turn(context), &press)) {
        press.ticks = min_i(press.ticks, hold);
        return press;
    }
    /* From now on its place is wherever it comes to rest, so that a nudge does not set it off again. */
    *track = (ew_track){.points = {context->body->position}, .count = 1};
    mover->waypoint = context->body->position;
    mover->plan = (ew_leg_plan){0};
    bool is_for_good =
        mover_has_settled(mover) && v2_is_zero(context->body->velocity) && v2_is_zero(context->gait->belt);
    return is_for_good ? press_dir(EW_DIR_NONE, EW_QUIET_FOR_EVER) : ew_stop(context, hold);
}
