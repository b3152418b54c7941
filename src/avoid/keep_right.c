/* Keeping right: in a passage with room to pass, and on the way into it, the left half is for those who come against.
 */
#include "avoid/mover_lines.h"
#include "avoid/steering.h"
#include "level/grid.h"

/* In a passage the body can move sideways by at least this many of its radii, and under this many of its widths. */
#define LEAST_PASSAGE_RADII 1.5f
#define PASSAGE_WIDTHS 7.0f

/* It is looked for at so many places along the way, this many widths apart. The first is this share of that ahead. */
enum { PASSAGE_LOOKS = 6 };
#define PASSAGE_LOOK_WIDTHS 2.5f
#define FIRST_LOOK_SHARE 0.3f

/* px that the body's box can go from a point along a unit vector, up to `most`. */
static float room_aside(const ew_outlook *outlook, ew_vec2 from, ew_vec2 along, float most)
{
    const ew_body *body = outlook->body;
    return most * ew_level_free_share(outlook->level, from, v2_add_scaled(from, along, most), body->size, body->mask);
}

/* Whether a point is in a passage that runs along an axis. */
static bool lane_at(const ew_outlook *outlook, ew_vec2 point, ew_vec2 axis, ew_lane *lane)
{
    float most = PASSAGE_WIDTHS * 2.0f * outlook->radius;
    ew_vec2 right = v2(-axis.y, axis.x);
    /* Of the two sides of a passage, one is within half of that. */
    ew_vec2 half = v2_scale(right, 0.5f * most);
    if (level_area_is_free(outlook->level, area_swept(v2_sub(point, half), v2_add(point, half), outlook->body->size))) {
        return false;
    }
    float to_left = room_aside(outlook, point, v2_scale(right, -1.0f), most);
    float to_right = to_left < most ? room_aside(outlook, point, right, most - to_left) : most;
    float room = to_left + to_right;
    if (to_right >= most - to_left || room < LEAST_PASSAGE_RADII * outlook->radius) {
        return false;
    }
    float edge = 0.5f * (to_right - to_left) + min_f(outlook->radius, 0.5f * room);
    *lane = (ew_lane){right, edge + v2_dot(v2_sub(point, turning_point(outlook)), right)};
    return true;
}

ew_lane ew_lane_of(const ew_outlook *outlook)
{
    ew_lane lane = {0};
    ew_polyline way;
    ew_trace_way(&way, outlook->mover, outlook->body, outlook->feel);
    float step = PASSAGE_LOOK_WIDTHS * 2.0f * outlook->radius;
    for (int look = 0; look < PASSAGE_LOOKS && (float)(look + 1) * step < polyline_length(&way); look++) {
        ew_station station = ew_polyline_at(&way, ((float)look + FIRST_LOOK_SHARE) * step);
        ew_vec2 across = v2(station.heading.x > 0.0f ? 1.0f : -1.0f, 0.0f);
        ew_vec2 down = v2(0.0f, station.heading.y > 0.0f ? 1.0f : -1.0f);
        if ((fabsf(station.heading.x) > 0.5f && lane_at(outlook, station.point, across, &lane)) ||
            (fabsf(station.heading.y) > 0.5f && lane_at(outlook, station.point, down, &lane))) {
            break;
        }
    }
    return lane;
}
