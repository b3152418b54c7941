#include "path/held_route.h"

int ew_route_corners(const ew_held_route *route, ew_vec2 *points, int capacity)
{
    ew_packed_legs legs = route->legs;
    int count = 0;
    for (; count < min_i(route->track.count, capacity); count++) {
        points[count] = route->track.points[count];
    }
    for (; count > 0 && count < capacity && legs_are_left(&legs); count++) {
        points[count] = v2_add(points[count - 1], ew_unpack_leg(&legs, route->pitch));
    }
    return count;
}

bool ew_route_append(ew_held_route *route, const ew_vec2 *points, int count, float way)
{
    int next = 0;
    while (next < count && ew_track_add(&route->track, points[next])) {
        next++;
    }
    route->way_beyond = max_f(way - ew_way_through(points, next), 0.0f);
    int left = count - next + 1;
    return next > 0 && ew_pack_legs(&route->legs, &points[next - 1], left, route->pitch) == left;
}

void ew_route_unpack(ew_held_route *route)
{
    while (legs_are_left(&route->legs) && route->track.count < EW_TRACK_POINTS) {
        ew_vec2 leg = ew_unpack_leg(&route->legs, route->pitch);
        ew_track_add(&route->track, v2_add(track_end(&route->track), leg));
        route->way_beyond = max_f(route->way_beyond - v2_length(leg), 0.0f);
    }
}

void ew_route_set_detour(ew_held_route *route, ew_vec2 goal, const ew_vec2 *points, int count, ew_vec2 pitch)
{
    *route = (ew_held_route){.goal = goal, .pitch = pitch, .end = EW_ROUTE_DETOUR};
    ew_route_append(route, points, count, ew_way_through(points, count));
}

void ew_transfer_track(ew_transfer *transfer, ew_track *track)
{
    transfer_u8(transfer, &track->count, EW_TRACK_POINTS);
    for (int i = 0; i < track->count; i++) {
        transfer_vec2(transfer, &track->points[i]);
    }
}

void ew_transfer_route(ew_transfer *transfer, ew_held_route *route)
{
    ew_transfer_track(transfer, &route->track);
    if (!route_exists(route)) {
        return;
    }
    transfer_vec2(transfer, &route->goal);
    transfer_vec2(transfer, &route->pitch);
    transfer_float(transfer, &route->way_beyond);
    transfer_float(transfer, &route->renew_at);
    transfer_u8(transfer, &route->end, EW_ROUTE_DETOUR);
    transfer_truth(transfer, &route->is_tight);
    transfer_truth(transfer, &route->is_whole);
    ew_transfer_legs(transfer, &route->legs);
}
