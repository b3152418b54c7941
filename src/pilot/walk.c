/* Walks a route: at full speed round its corners where it can, and from stop to stop where it must. */
#include "pilot/errand.h"
#include "pilot/hand.h"

/* A body that is pushed this many tiles off its leg, beyond its own swing, needs a new route. */
#define LOST_TILES 1.5f

/* A body cuts inside a right angle by about this share of the way that it would coast. */
#define SWING_SHARE 0.4f

/* A body with no top speed could line up far more finely than a corner needs; this many px will do. */
#define CORNER_WITHIN 1.0f

/* A goal that moves by up to this many tiles may be about to move back. */
#define WOBBLE_TILES 3.0f

/* How many corners are taken from a standstill after the body has stuck or lost its way. */
enum { STOPS_AFTER_MISHAP = 2 };

static bool is_lost(const ew_errand *errand)
{
    const ew_track *track = &errand->state->route.track;
    const ew_body *body = errand->body;
    if (!errand->disturbed || track->count < 2) {
        return false;
    }
    ew_vec2 leg = v2_sub(track->points[1], track->points[0]);
    float share = clamp_f(v2_dot(v2_sub(body->position, track->points[0]), leg) / v2_length_squared(leg), 0.0f, 1.0f);
    ew_vec2 nearest = v2_add_scaled(track->points[0], leg, share);
    float off = v2_distance(body->position, nearest);
    float swing = SWING_SHARE * errand->gait->top_speed * errand->gait->driven.reach;
    if (off > LOST_TILES * longer_tile_side(errand->level) + swing) {
        return true;
    }
    bool in_another_cell = off > 0.5f * shorter_tile_side(errand->level);
    return in_another_cell && ew_level_cast_ray(errand->level, body->position, nearest, body->mask, NULL);
}

/* Comes to rest at the end of a leg, and leans off any wall that is in the way. */
static ew_press stop_at_corner(const ew_errand *errand, int corner, float within)
{
    const ew_track *track = &errand->state->route.track;
    ew_press press = ew_errand_stop_at(errand, track->points[corner], within);
    if (errand->disturbed && corner > 0) {
        ew_vec2 from = track->points[corner - 1];
        ew_vec2 to = track->points[corner];
        ew_dir dir = nearest_allowed_dir(errand->feel, v2_sub(to, from));
        ew_dir lean = ew_follow_lean(from, to, dir, errand->body, errand->feel, errand->level);
        if (lean != dir && v2_dot(v2_sub(to, errand->body->position), dir_vector(dir)) > within) {
            errand->state->trip = (ew_trip){0};
            return (ew_press){.dir = lean, .strafe = true, .ticks = 1};
        }
    }
    return press;
}

static ew_press stop_at_end(const ew_errand *errand)
{
    ew_pilot_state *state = errand->state;
    int last = state->route.track.count - 1;
    float short_by = v2_distance(state->route.track.points[last], errand->goal);
    float least = ew_least_within(errand->feel, errand->gait);
    ew_press press = stop_at_corner(errand, last, max_f(errand->within - short_by, least));
    if (state->status != EW_STATUS_ARRIVED || v2_distance(errand->body->position, errand->goal) <= errand->within) {
        return press;
    }
    state->status = EW_STATUS_NO_PATH;
    if (!v2_equal(errand->goal, state->route.goal) && !state->route.unreachable) {
        /* The goal has crept round a corner since the route was found. */
        state->route = (ew_held_route){0};
        state->status = EW_STATUS_MOVING;
        press.ticks = 1;
    }
    return press;
}

/* Goes from stop to stop, as a body does that cannot turn at speed or has got stuck trying. */
static ew_press walk_with_stops(const ew_errand *errand, bool to_rest)
{
    ew_pilot_state *state = errand->state;
    ew_track *track = &state->route.track;
    float within = ew_least_within(errand->feel, errand->gait);
    if (errand->gait->top_speed == 0.0f) {
        within = max_f(within, CORNER_WITHIN);
    }
    int corner = state->stall.to_first_point ? 0 : 1;
    if (to_rest && corner == track->count - 1 && !state->route.unfinished) {
        return stop_at_end(errand);
    }
    ew_press press = stop_at_corner(errand, corner, within);
    /* On a belt, or in a crowd, near is as good as it gets. */
    bool carried_there =
        v2_distance(errand->body->position, track->points[corner]) <= within &&
        v2_distance(ew_body_resting_point(errand->body, errand->feel), track->points[corner]) <= 2.0f * within &&
        errand->gait->coasting.decay < 1.0f;
    if (state->status == EW_STATUS_ARRIVED || carried_there) {
        if (corner == 1) {
            ew_track_drop_first(track);
            state->stall.stops_left = (uint8_t)max_i(state->stall.stops_left - 1, 0);
        }
        state->stall.to_first_point = false;
        state->status = EW_STATUS_MOVING;
        state->trip = (ew_trip){0};
        press = press_nothing();
    }
    return press;
}

static ew_press walk_at_speed(const ew_errand *errand, bool to_rest)
{
    ew_pilot_state *state = errand->state;
    const ew_track *track = &state->route.track;
    bool passed = false;
    int target = ew_follow_target(track, errand->body, errand->feel, errand->gait, &passed);
    int corners_left = state->route.unfinished ? EW_TRACK_POINTS : track->count - 1 - target;
    ew_press press;
    if (to_rest && corners_left <= 1 && !state->route.unreachable &&
        ew_errand_go_direct(errand, track->points[target], &press)) {
        state->route = (ew_held_route){0};
        return press;
    }
    /* While it is still behind a corner, a body that can coast goes on by the track. */
    bool coasts = errand->gait->coasting.decay < 1.0f;
    bool round_last_corner = track->count == 2 || v2_is_zero(errand->body->velocity) || (passed && !coasts);
    if (to_rest && corners_left == 0 && round_last_corner) {
        return stop_at_end(errand);
    }
    if (!to_rest && passed && corners_left == 0) {
        state->route = (ew_held_route){0};
        return (ew_press){.dir = held_dir(errand->body), .ticks = 1};
    }
    state->status = EW_STATUS_MOVING;
    state->waypoint = track->points[target];
    state->trip = (ew_trip){0};
    if (passed && track->count > 2 && v2_is_zero(errand->body->velocity)) {
        /* Corners that are less than a tick apart can all be passed without one being rounded. */
        ew_track_drop_first(&state->route.track);
    }
    if (passed) {
        /* It may not yet steer past this corner, so it coasts up to it, or brakes if it has no friction. */
        ew_dir brake = nearest_allowed_dir(errand->feel, v2_scale(errand->body->velocity, -1.0f));
        return (ew_press){.dir = coasts ? EW_DIR_NONE : brake, .strafe = true, .ticks = 1};
    }
    press = ew_follow_press(track, target, errand->body, errand->feel, errand->level, errand->disturbed);
    if (to_rest && corners_left <= 1) {
        press.ticks = min_i(press.ticks, errand->feel->internal.hold_ticks);
    }
    return press;
}

static ew_held_route route_from_here(const ew_errand *errand)
{
    ew_held_route route;
    ew_route_begin(&route, errand->body, errand->goal);
    ew_route_top_up(&route, errand->body, errand->feel, (ew_routing)errand->state->routing, errand->nav);
    return route;
}

/* Whether a route sets off at a right angle or more to where the body is heading. */
static bool turns_aside(const ew_held_route *route, const ew_body *body)
{
    const ew_track *track = &route->track;
    return track->count > 1 && held_dir(body) != EW_DIR_NONE &&
           dir_gap(ew_dir_of(v2_sub(track->points[1], track->points[0])), held_dir(body)) >= 2;
}

void ew_errand_review_route(const ew_errand *errand)
{
    ew_held_route *route = &errand->state->route;
    /* A search under way is let finish, or a moving goal would never get its route. */
    bool searching = route->track.count == 1 && route->unfinished;
    if (route->track.count == 0 || searching) {
        return;
    }
    /* The least move can bring a goal out of a wall. A chaser's moves all the time, and would search on every tick. */
    bool may_be_in_reach =
        route->unreachable && errand->state->behaviour == EW_BEHAVIOUR_GOTO && !v2_equal(errand->goal, route->goal);
    if (!errand->level_changed && !may_be_in_reach &&
        !ew_route_is_outdated(route, errand->body, errand->goal, errand->level)) {
        return;
    }
    bool may_wobble = !errand->level_changed && !route->unreachable &&
                      v2_distance(errand->goal, route->goal) <= WOBBLE_TILES * longer_tile_side(errand->level) &&
                      !ew_level_cast_ray(errand->level, route->goal, errand->goal, errand->body->mask, NULL);
    /* A goal that wobbles between two equal ways round a wall is not worth turning back for. */
    ew_held_route renewed = may_wobble ? route_from_here(errand) : (ew_held_route){0};
    if (!turns_aside(&renewed, errand->body)) {
        *route = renewed;
    }
}

/* A body in a nook that is too small to route from keeps its old route, and tries to get back to it. */
static void recover_route(const ew_errand *errand)
{
    ew_pilot_state *state = errand->state;
    ew_held_route route = route_from_here(errand);
    bool in_nook = route.unreachable && !state->route.unreachable && state->stall.count < 2;
    if (!in_nook) {
        state->route = route;
    }
    state->stall.to_first_point = state->stall.stops_left > 0;
}

ew_press ew_errand_follow_route(const ew_errand *errand, bool to_rest)
{
    ew_pilot_state *state = errand->state;
    ew_held_route *route = &state->route;
    bool needs_stops = ew_follow_needs_stops(errand->feel, errand->gait);
    bool own_doing = held_dir(errand->body) == state->memo.dir && v2_is_zero(errand->body->push);
    /* Stops are for a body that cannot make its turns, and would only clog a crowd. */
    if (!own_doing && !needs_stops) {
        state->stall.stops_left = 0;
    }
    if (state->stall.stops_left == 0 && !needs_stops) {
        ew_track_catch_up(&route->track, errand->body->position);
    }
    if (route->track.count == 0) {
        ew_route_begin(route, errand->body, errand->goal);
        state->stall.to_first_point = false;
    } else if (errand->stalled || is_lost(errand)) {
        state->stall.stops_left = own_doing ? STOPS_AFTER_MISHAP : 0;
        recover_route(errand);
    }
    bool answered = ew_route_top_up(route, errand->body, errand->feel, (ew_routing)state->routing, errand->nav);
    bool with_stops = needs_stops || state->stall.stops_left > 0;
    if (!with_stops) {
        /* A new route starts at the nearest place where the body fits, which it may have passed. */
        ew_track_catch_up(&route->track, errand->body->position);
    }

    /* Where the goal cannot be reached, there is nothing to run on for. */
    to_rest = to_rest || route->unreachable;
    ew_press press = press_nothing();
    if (route->track.count > 1) {
        press = with_stops ? walk_with_stops(errand, to_rest) : walk_at_speed(errand, to_rest);
    } else if (route->unfinished) {
        state->status = EW_STATUS_MOVING;
    } else if (to_rest) {
        press = stop_at_end(errand);
    } else {
        *route = (ew_held_route){0};
    }
    if (route->unreachable && state->status == EW_STATUS_MOVING) {
        state->status = EW_STATUS_NO_PATH;
    }
    if (!answered) {
        press.ticks = 1;
    }
    return press;
}
