#include "pilot/route.h"

#include "pilot/hand.h"

/* A goal may move by this share of its distance before the route to it is dropped. */
#define GOAL_DRIFT_SHARE 0.2f

/* Points that are nearer than this many px are one. */
#define SAME_POINT_DISTANCE 0.01f

/* The leg that the body is on, and the corners that it may already be steering round. */
enum { LEAST_TRACK_POINTS = 4 };

void ew_route_begin(ew_held_route *route, const ew_body *body, ew_vec2 goal)
{
    *route = (ew_held_route){.track = {.points = {body->position}, .count = 1}, .goal = goal, .unfinished = true};
}

/* Returns false if the track is full. A point that carries the last leg straight on lengthens it. */
static bool add_track_point(ew_track *track, ew_vec2 point)
{
    if (track->count > 0 && v2_distance(track->points[track->count - 1], point) < SAME_POINT_DISTANCE) {
        return true;
    }
    if (track->count > 1) {
        ew_vec2 *last = &track->points[track->count - 1];
        if (v2_distance(v2_unit(v2_sub(*last, last[-1])), v2_unit(v2_sub(point, *last))) < 0.001f) {
            *last = point;
            return true;
        }
    }
    if (track->count == EW_TRACK_POINTS) {
        return false;
    }
    track->points[track->count++] = point;
    return true;
}

/* Adds a point that is at any angle from the last. A four-way body needs a corner on the way. */
static void add_free_point(ew_track *track, ew_vec2 point, const ew_body *body, const ew_feel *feel,
                           const ew_level *level)
{
    ew_vec2 from = track->points[track->count - 1];
    float shorter = min_f(fabsf(point.x - from.x), fabsf(point.y - from.y));
    if (feel->def.ways == EW_WAYS_4 && shorter > gait_on(feel, 0)->top_speed * feel->internal.tick_time) {
        ew_vec2 corner = v2(point.x, from.y);
        bool blocked = ew_level_cast_box(level, from, corner, body->size, body->mask, NULL) ||
                       ew_level_cast_box(level, corner, point, body->size, body->mask, NULL);
        add_track_point(track, blocked ? v2(from.x, point.y) : corner);
    }
    add_track_point(track, point);
}

/* Where a route's last leg runs past its goal, ends the leg abreast of the goal instead, or drops it. */
static void trim_last_leg(ew_track *track, ew_vec2 end, const ew_body *body, const ew_level *level)
{
    if (track->count < 2) {
        return;
    }
    ew_vec2 *last = &track->points[track->count - 1];
    ew_vec2 heading = v2_unit(v2_sub(*last, last[-1]));
    float past = v2_dot(v2_sub(*last, end), heading);
    if (past <= 0.0f) {
        return;
    }
    bool needs_leg = past < v2_distance(*last, last[-1]) - SAME_POINT_DISTANCE;
    ew_vec2 abreast = needs_leg ? v2_add_scaled(*last, heading, -past) : last[-1];
    if (!ew_level_cast_box(level, abreast, end, body->size, body->mask, NULL)) {
        *last = abreast;
        track->count = (uint8_t)(needs_leg ? track->count : track->count - 1);
    }
}

/* As near to a place as the box gets in a straight line. */
static ew_vec2 nearest_in_line(ew_vec2 from, ew_vec2 place, const ew_body *body, const ew_level *level)
{
    ew_hit hit;
    return ew_level_cast_box(level, from, place, body->size, body->mask, &hit) ? hit.position : place;
}

bool ew_route_top_up(ew_held_route *route, const ew_body *body, const ew_feel *feel, ew_routing routing, ew_nav *nav)
{
    ew_track *track = &route->track;
    if (!route->unfinished || track->count > LEAST_TRACK_POINTS) {
        return true;
    }
    /* Asking from the last point, and not from the body, keeps to the corners already chosen. */
    ew_route_def def = ew_route_def_for(body, feel, route->goal);
    def.from = track->points[track->count - 1];
    def.routing = routing;
    ew_vec2 points[EW_TRACK_POINTS];
    ew_route found = {.status = EW_ROUTE_NO_PATH};
    if (ew_nav_find(nav, &def, points, EW_TRACK_POINTS, &found, NULL) != EW_OK) {
        found = (ew_route){.status = EW_ROUTE_NO_PATH};
    }
    if (found.status == EW_ROUTE_PENDING) {
        return false;
    }
    const ew_level *level = ew_nav_level(nav);
    if (track->count == 1 && found.point_count > 1 &&
        v2_distance(def.from, points[0]) <= 0.75f * longer_tile_side(level)) {
        /* A body that is beside the first leg joins it where it can, with no detour to its start. */
        track->count = 0;
    } else if (found.point_count > 0) {
        add_free_point(track, points[0], body, feel, level);
    }
    int added = 0;
    while (added < min_i(found.point_count, EW_TRACK_POINTS) && add_track_point(track, points[added])) {
        added++;
    }
    route->unreachable = found.status == EW_ROUTE_NO_PATH;
    /* The way from the route's end to the goal can take two more points. */
    route->unfinished = added < found.point_count || track->count > EW_TRACK_POINTS - 2;
    if (!route->unfinished) {
        ew_vec2 end = nearest_in_line(track->points[track->count - 1], route->goal, body, level);
        trim_last_leg(track, end, body, level);
        add_free_point(track, end, body, feel, level);
    }
    return true;
}

bool ew_route_is_outdated(const ew_held_route *route, const ew_body *body, ew_vec2 goal, const ew_level *level)
{
    if (v2_equal(goal, route->goal)) {
        return false;
    }
    float allowed = max_f(longer_tile_side(level), GOAL_DRIFT_SHARE * v2_distance(body->position, goal));
    return !(v2_distance(goal, route->goal) <= allowed);
}

/* A place beside a wall may be nearer to it than this box can come, so a hit right there is no obstacle. */
static bool leg_is_open(ew_vec2 from, ew_vec2 to, ew_vec2 place, const ew_body *body, const ew_level *level)
{
    ew_hit hit;
    return !ew_level_cast_box(level, from, to, body->size, body->mask, &hit) ||
           (v2_distance(hit.position, place) <= max_f(body->size.x, body->size.y) &&
            !ew_level_cast_ray(level, hit.position, place, body->mask, NULL));
}

bool ew_way_is_open(const ew_body *body, const ew_feel *feel, ew_vec2 place, const ew_level *level)
{
    ew_vec2 from = body->position;
    if (!leg_is_open(from, place, place, body, level)) {
        return false;
    }
    ew_vec2 way = v2_sub(place, from);
    float shorter = feel->def.ways == EW_WAYS_4 ? 0.0f : min_f(fabsf(way.x), fabsf(way.y));
    ew_vec2 straight = fabsf(way.x) >= fabsf(way.y) ? v2(way.x - copysignf(shorter, way.x), 0.0f)
                                                    : v2(0.0f, way.y - copysignf(shorter, way.y));
    ew_vec2 corners[] = {v2_add(from, straight), v2_sub(place, straight)};
    for (int i = 0; i < 2; i++) {
        if (!leg_is_open(from, corners[i], place, body, level) || !leg_is_open(corners[i], place, place, body, level)) {
            return false;
        }
    }
    return true;
}
