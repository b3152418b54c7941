#include "path/track.h"

/* Points are one if they differ by only this share of their coordinates, which is some steps of a float. */
#define SAME_POINT_SHARE 1.0e-6f

/* Headings are one if they differ by this. */
#define SAME_HEADING 0.01f

bool ew_track_add(ew_track *track, ew_vec2 point)
{
    if (track->count > 0 && v2_distance(track_end(track), point) <= SAME_POINT_SHARE * v2_length(point)) {
        return true;
    }
    if (track->count > 1 &&
        v2_distance(leg_heading(track, track->count - 1), v2_unit(v2_sub(point, track_end(track)))) < SAME_HEADING) {
        track->count--;
    }
    if (track->count == EW_TRACK_POINTS) {
        return false;
    }
    track->points[track->count++] = point;
    return true;
}

void ew_track_drop_first(ew_track *track)
{
    track->count--;
    for (int i = 0; i < track->count; i++) {
        track->points[i] = track->points[i + 1];
    }
}

/* A body that cuts a corner never crosses the next leg, but it does cross the line that halves the corner. */
static bool has_rounded(const ew_track *track, int corner, ew_vec2 position)
{
    ew_vec2 heading = leg_heading(track, corner);
    ew_vec2 next = leg_heading(track, corner + 1);
    ew_vec2 across = v2_dot(heading, next) < -0.1f ? heading : v2_add(heading, next);
    return v2_dot(v2_sub(position, track->points[corner]), across) >= 0.0f;
}

void ew_track_catch_up(ew_track *track, ew_vec2 position)
{
    while (track->count > 2 && has_rounded(track, 1, position)) {
        ew_track_drop_first(track);
    }
}

ew_vec2 ew_track_nearest(const ew_track *track, ew_vec2 position)
{
    if (track->count < 2) {
        return track->points[0];
    }
    ew_vec2 leg = v2_sub(track->points[1], track->points[0]);
    float share = v2_dot(v2_sub(position, track->points[0]), leg) / v2_length_squared(leg);
    return v2_add_scaled(track->points[0], leg, clamp_f(share, 0.0f, 1.0f));
}

float ew_way_through(const ew_vec2 *points, int count)
{
    float way = 0.0f;
    for (int i = 1; i < count; i++) {
        way += v2_distance(points[i - 1], points[i]);
    }
    return way;
}

float ew_track_way_left(const ew_track *track, ew_vec2 position)
{
    int next = track->count > 1;
    while (next < track->count - 1 && has_rounded(track, next, position)) {
        next++;
    }
    return v2_distance(position, track->points[next]) + ew_way_through(&track->points[next], track->count - next);
}
