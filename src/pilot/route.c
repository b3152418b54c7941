#include "pilot/route.h"

#include "path/queue.h"
#include "path/spacing.h"
#include "pilot/ground.h"
#include "pilot/steer.h"

/* A goal may move by this share of its distance before the route to it is searched for again. */
#define GOAL_DRIFT_SHARE 0.2f

/* A change that does not block a route may still shorten it. That is looked into after this share of the way. */
#define LEISURE_SHARE 0.25f

/* A body that is this many tiles off its leg, and this share of the way that it would coast, has lost its route. */
#define LOST_TILES 1.5f
#define LOST_SWING_SHARE 0.4f

/* The leg that the body is on, and the corners that it may already be steering round. */
enum { LEAST_TRACK_POINTS = 4 };

/* ---- The two ends ---- */

/* One that stops at each corner plans each leg in the eight directions. */
static bool takes_straight_routes(const ew_pilot_context *context)
{
    return context->feel->def.ways == EW_WAYS_ANY && !ew_needs_stops(context);
}

/* Whether it can leave out the point of the lattice at which a route starts or ends. */
static bool can_go_straight(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to)
{
    return takes_straight_routes(context) && ew_is_clear_between(context, from, to) &&
           ew_terrain_is_even(context->level, from, to);
}

/* Adds a point that is at any angle from the last. A four-way body needs a corner on the way. */
static void add_free_point(const ew_pilot_context *context, ew_track *track, ew_vec2 point)
{
    ew_vec2 from = track_end(track);
    float shorter = min_f(fabsf(point.x - from.x), fabsf(point.y - from.y));
    if (context->feel->def.ways == EW_WAYS_4 && shorter > ew_least_within(context->feel, gait_on(context->feel, 0))) {
        ew_vec2 corner = v2(point.x, from.y);
        bool is_clear = ew_is_clear_between(context, from, corner) && ew_is_clear_between(context, corner, point);
        ew_track_add(track, is_clear ? corner : v2(from.x, point.y));
    }
    ew_track_add(track, point);
}

/* Where a route's last leg runs past its goal, ends the leg abreast of the goal instead, or drops it. */
static void trim_last_leg(const ew_pilot_context *context, ew_track *track, ew_vec2 end)
{
    if (track->count < 2) {
        return;
    }
    ew_vec2 heading = leg_heading(track, track->count - 1);
    ew_vec2 last = track_end(track);
    ew_vec2 before = track->points[track->count - 2];
    float past = v2_dot(v2_sub(last, end), heading);
    ew_vec2 abreast = past < v2_distance(last, before) ? v2_add_scaled(last, heading, -past) : before;
    if (past > 0.0f && !meets_wall(context, abreast, end, NULL)) {
        track->count--;
        ew_track_add(track, abreast);
    }
}

/* Leads the track from the lattice to the goal, or as near to it as the box gets. That can take two more points. */
static void finish_track(const ew_pilot_context *context, ew_held_route *route)
{
    ew_track *track = &route->track;
    if (route->is_whole || route->end == EW_ROUTE_UNFINISHED || legs_are_left(&route->legs) ||
        track->count > EW_TRACK_POINTS - 2) {
        return;
    }
    route->is_whole = true;
    if (route->end != EW_ROUTE_TO_GOAL && route->end != EW_ROUTE_TO_NEAREST) {
        return;
    }
    ew_hit hit;
    meets_wall(context, track_end(track), route->goal, &hit);
    if (!meets_link(context, track_end(track), hit.position)) {
        if (track->count > 1 && can_go_straight(context, track->points[track->count - 2], hit.position)) {
            track->count--;
        } else {
            trim_last_leg(context, track, hit.position);
        }
        add_free_point(context, track, hit.position);
    }
}

/* ---- Searching ---- */

static ew_route ask_nav(const ew_pilot_context *context, ew_held_route *route, ew_vec2 *points)
{
    if (ew_nav_is_taken(context->nav, (ew_routing)context->state->routing)) {
        return (ew_route){.status = EW_ROUTE_PENDING, .link = -1};
    }
    ew_route_def def = ew_route_def_for(context->body, context->feel, route->goal);
    def.from = track_end(&route->track);
    def.straighten = takes_straight_routes(context);
    def.routing = (ew_routing)context->state->routing;
    for (;; route->is_tight = true) {
        def.clearance = route->is_tight ? 0.0f : def.clearance;
        ew_route found;
        if (ew_nav_find(context->nav, &def, points, EW_ROUTE_POINTS, &found, NULL) != EW_OK) {
            return (ew_route){.status = EW_ROUTE_NO_PATH, .link = -1};
        }
        if (found.status != EW_ROUTE_NO_PATH || def.clearance == 0.0f) {
            return found;
        }
    }
}

/* Goes on from the end of the track through points that the nav gave, as ew_route_append does. */
static void join_points(const ew_pilot_context *context, ew_held_route *route, const ew_vec2 *points, int count,
                        float way, ew_route_end end)
{
    ew_track *track = &route->track;
    if (count > 1 && can_go_straight(context, track_end(track), points[1])) {
        way -= v2_distance(points[0], points[1]);
        points++;
        count--;
    } else if (track->count == 1 && count > 1 &&
               v2_distance(track->points[0], points[0]) <= 0.75f * tile_sides(context).y) {
        /* A body that is beside the first leg joins it where it can, with no detour to its start. */
        track->count = 0;
    } else if (count > 0) {
        add_free_point(context, track, points[0]);
    }
    route->pitch = ew_nav_pitch(context->nav);
    bool all_fit = count == 0 || ew_route_append(route, points, count, way);
    route->end = (uint8_t)(all_fit ? end : EW_ROUTE_UNFINISHED);
}

/* Asks the nav for the way on from the end of the track. Returns false while the answer is pending. */
static bool extend_route(const ew_pilot_context *context, ew_held_route *route)
{
    ew_vec2 points[EW_ROUTE_POINTS + 1];
    ew_route found = ask_nav(context, route, points);
    if (found.status == EW_ROUTE_PENDING) {
        return false;
    }
    int count = min_i(found.point_count, EW_ROUTE_POINTS);
    float way = found.length + (found.link >= 0 ? v2_distance(found.end, found.target) + found.length_beyond : 0.0f);
    ew_route_end end = found.status == EW_ROUTE_FOUND ? EW_ROUTE_TO_GOAL : EW_ROUTE_TO_NEAREST;
    if (count < found.point_count) {
        end = EW_ROUTE_UNFINISHED;
    } else if (found.link >= 0) {
        end = EW_ROUTE_TO_LINK;
        points[count++] = found.target;
    }
    join_points(context, route, points, count, way, end);
    return true;
}

static void begin_route(ew_held_route *route, ew_vec2 from, ew_vec2 goal)
{
    *route = (ew_held_route){.track = {.points = {from}, .count = 1}, .goal = goal};
}

/* Whether a route sets off at a right angle or more to where the body is heading. */
static bool turns_aside(const ew_held_route *route, const ew_body *body)
{
    return route->track.count > 1 && held_dir(body) != EW_DIR_NONE &&
           dir_gap(ew_dir_of(leg_heading(&route->track, 1)), held_dir(body)) >= 2;
}

/* Replaces a route that can still be walked. If the nav is busy, the body walks on along its track meanwhile. */
static void renew_route(const ew_pilot_context *context, ew_held_route *route, ew_vec2 goal)
{
    ew_held_route renewed;
    begin_route(&renewed, context->body->position, goal);
    if (!extend_route(context, &renewed)) {
        ew_track track = route->track;
        track.count = (uint8_t)min_i(track.count, LEAST_TRACK_POINTS);
        bool leads_there = v2_distance(goal, route->goal) < 0.5f * v2_distance(goal, context->body->position);
        *route = leads_there
                     ? (ew_held_route){.track = track, .goal = goal, .way_beyond = v2_distance(track_end(&track), goal)}
                     : renewed;
        return;
    }
    /* A goal that wobbles between two equal ways round a wall is not worth turning back for. */
    bool may_wobble = !v2_equal(goal, route->goal) && route->end != EW_ROUTE_TO_NEAREST &&
                      v2_distance(goal, route->goal) <= nearby_distance(context) &&
                      !ew_level_cast_ray(context->level, route->goal, goal, context->body->mask, NULL);
    if (!may_wobble || route->track.count < 3 || !turns_aside(&renewed, context->body)) {
        *route = renewed;
    }
}

void ew_route_rejoin(const ew_pilot_context *context)
{
    ew_held_route *route = &context->mover->route;
    const ew_held_route old = *route;
    ew_vec2 position = context->body->position;
    route_drop(route);
    if (!legs_are_left(&old.legs) || old.end == EW_ROUTE_DETOUR || !context->nav ||
        !(v2_distance(position, ew_track_nearest(&old.track, position)) <= nearby_distance(context))) {
        return;
    }
    ew_held_route way_back = {.track = {{position}, 1}, .goal = track_end(&old.track), .is_tight = old.is_tight};
    ew_vec2 points[2 * EW_ROUTE_POINTS];
    ew_route found = ask_nav(context, &way_back, points);
    if (found.status != EW_ROUTE_FOUND || found.link >= 0 || found.point_count > EW_ROUTE_POINTS ||
        !(v2_distance(found.end, way_back.goal) < EW_STEP_TOLERANCE * old.pitch.x)) {
        return;
    }
    int count = found.point_count;
    for (ew_packed_legs legs = old.legs; legs_are_left(&legs); count++) {
        points[count] = v2_add(points[count - 1], ew_unpack_leg(&legs, old.pitch));
    }
    join_points(context, &way_back, points, count, found.length + old.way_beyond, (ew_route_end)old.end);
    way_back.goal = old.goal;
    way_back.renew_at = old.renew_at;
    *route = way_back;
}

/* ---- Whether a route still serves ---- */

/* A route that begins in a link's cell would lead back into it, if the body is moved out on another side. */
static bool is_behind_link(const ew_pilot_context *context, const ew_track *track)
{
    ew_vec2 position = context->body->position;
    return track->count > 1 && ew_is_link_at(context, track->points[0]) && !ew_is_link_at(context, position) &&
           meets_link(context, position, track->points[1]);
}

static bool is_lost(const ew_pilot_context *context, const ew_track *track)
{
    const ew_body *body = context->body;
    ew_vec2 nearest = ew_track_nearest(track, body->position);
    ew_vec2 tile = tile_sides(context);
    float off = v2_distance(body->position, nearest);
    float swing = LOST_SWING_SHARE * ew_running_speed(context->feel, context->gait) * inertia_now(context);
    return off > LOST_TILES * tile.y + swing || is_behind_link(context, track) ||
           (off > 0.5f * tile.x && ew_level_cast_ray(context->level, body->position, nearest, body->mask, NULL));
}

/* Whether a wall, a hazard or a link has come across a route, or its own link has gone. */
static bool is_cut(const ew_pilot_context *context, const ew_held_route *route)
{
    ew_vec2 points[EW_ROUTE_POINTS];
    int last = ew_route_corners(route, points, EW_ROUTE_POINTS) - 1;
    points[0] = ew_track_nearest(&route->track, context->body->position);
    for (int i = 1; i <= last; i++) {
        bool enters_link = i == last && route->end == EW_ROUTE_TO_LINK;
        if (enters_link ? meets_wall(context, points[i - 1], points[i], NULL) || !ew_is_link_at(context, points[i])
                        : !ew_is_clear_between(context, points[i - 1], points[i])) {
            return true;
        }
    }
    return false;
}

static bool goal_has_left(const ew_pilot_context *context, const ew_held_route *route, ew_vec2 goal)
{
    if (v2_equal(goal, route->goal)) {
        return false;
    }
    /* The least move can bring a fixed goal out of a wall, or round the corner at which its route ends. */
    const ew_intent *intent = &context->mover->intent;
    if (intent->kind == EW_INTENT_REST && (route->end == EW_ROUTE_TO_NEAREST || route->track.count <= 2)) {
        return true;
    }
    /* By a link, it may be nearer than it looks. */
    ew_vec2 position = context->body->position;
    float distance = route->end == EW_ROUTE_TO_LINK ? route_way_left(route, position) : FLT_MAX;
    float allowed = GOAL_DRIFT_SHARE * min_f(distance, v2_distance(position, goal));
    return !(v2_distance(goal, route->goal) <= max_f(tile_sides(context).y, allowed));
}

static void review_route(const ew_pilot_context *context, ew_held_route *route, ew_vec2 goal)
{
    ew_vec2 position = context->body->position;
    /* A search under way is let finish, or a moving goal would never get its route. */
    bool is_searching = route->end == EW_ROUTE_UNFINISHED && !legs_are_left(&route->legs);
    if (is_searching && route->track.count == 1) {
        return;
    }
    bool may_be_off = context->disturbed || context->mover->state != EW_MOVER_ON_ROUTE;
    if (may_be_off && is_lost(context, &route->track)) {
        ew_route_rejoin(context);
    }
    if (!route_exists(route) || (context->level_changed && is_cut(context, route))) {
        route_drop(route);
        return;
    }
    if (context->level_changed && route->renew_at == 0.0f) {
        route->renew_at =
            route->end == EW_ROUTE_TO_NEAREST ? FLT_MAX : (1.0f - LEISURE_SHARE) * route_way_left(route, position);
    }
    bool is_due = route->renew_at > 0.0f && route_way_left(route, position) < route->renew_at;
    if (route->end == EW_ROUTE_DETOUR) {
        if (goal_has_left(context, route, goal)) {
            route_drop(route);
        }
    } else if (!is_searching && (is_due || goal_has_left(context, route, goal))) {
        renew_route(context, route, goal);
    }
}

bool ew_route_update(const ew_pilot_context *context, ew_vec2 goal)
{
    ew_held_route *route = &context->mover->route;
    if (route_exists(route)) {
        review_route(context, route, goal);
    }
    if (!route_exists(route) && !context->nav) {
        /* It has lost a detour, and knows no better than to go straight. */
        ew_route_set_detour(route, goal, (ew_vec2[]){context->body->position, goal}, 2, route->pitch);
    } else if (!route_exists(route)) {
        begin_route(route, context->body->position, goal);
    }
    ew_route_unpack(route);
    bool needs_more =
        route->end == EW_ROUTE_UNFINISHED && !legs_are_left(&route->legs) && route->track.count <= LEAST_TRACK_POINTS;
    bool is_answered = !needs_more || extend_route(context, route);
    finish_track(context, route);
    return is_answered;
}
