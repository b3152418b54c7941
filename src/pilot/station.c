/* Nine inputs cannot match a leader's velocity, so an escort drifts across its station and back. It
 * keeps an input until it is about to leave, then takes the one that will stay inside longest.
 *
 * What it keeps inside is the steered point, an inertia time ahead of the body. That moves in straight
 * lines, and the body follows on the inside of its path. */
#include "pilot/station.h"

#include "pilot/travel.h"

/* The share of a station's width that is left for a leader's turns. */
#define STATION_MARGIN 0.04f

/* Staying inside for longer than this many s is no better. */
#define LONG_STAY 4.0f

/* Further outside than this many holds' travel, it runs for the station in long legs. */
#define FAR_OUTSIDE 1.0f

/* A station and a body, from which the nine inputs are judged. */
typedef struct station_view {
    const ew_cockpit *cockpit;
    ew_target centre;
    float nearest, furthest; /* px, with the margin */
    float inertia;           /* s */
} station_view;

/* The steered point, from the centre, after so many s. */
static ew_vec2 steered_offset(const station_view *view, const ew_motion *motion, float seconds)
{
    ew_vec2 ahead = v2_add_scaled(motion->position, v2_add(motion->velocity, view->cockpit->gait->belt), view->inertia);
    ahead = v2_add_scaled(ahead, motion->push, view->cockpit->feel->internal.push.reach);
    return v2_sub(ahead, ew_target_after(&view->centre, seconds + view->inertia));
}

/* By how many px an offset is outside the station; negative inside. */
static float outside_by(const station_view *view, ew_vec2 offset)
{
    float distance = v2_length(offset);
    return view->nearest > 0.0f ? max_f(distance - view->furthest, view->nearest - distance)
                                : distance - view->furthest;
}

/* For how many s an offset that is inside stays so, at a steady velocity. */
static float time_inside(const station_view *view, ew_vec2 offset, ew_vec2 velocity)
{
    float speed = v2_length(velocity);
    if (speed == 0.0f) {
        return LONG_STAY;
    }
    float to_closest = -v2_dot(offset, velocity) / speed;
    float closest_squared = v2_length_squared(offset) - to_closest * to_closest;
    float inner_squared = view->nearest * view->nearest - closest_squared;
    float way = to_closest > 0.0f && view->nearest > 0.0f && inner_squared > 0.0f
                    ? to_closest - sqrtf(inner_squared)
                    : to_closest + sqrtf(max_f(view->furthest * view->furthest - closest_squared, 0.0f));
    return clamp_f(way / speed, 0.0f, LONG_STAY);
}

/* The s for which a direction can be held before the body would slide into a wall. */
static float time_before_wall(const station_view *view, ew_dir dir, float most)
{
    const ew_cockpit *cockpit = view->cockpit;
    float speed = ew_running_speed(cockpit->feel, cockpit->gait);
    if (!cockpit->level || dir == EW_DIR_NONE || speed == 0.0f) {
        return most;
    }
    float slide = max_f(v2_dot(cockpit->body->velocity, dir_vector(dir)), 0.0f) * view->inertia;
    float look = slide + speed * most;
    float room = ew_room_from(cockpit, cockpit->body->position, dir_vector(dir), look);
    return room < look ? (room - slide) / speed : most;
}

/* The s for which an input would keep station or, if a hold of it ends outside, minus the px by which. */
static float judge_station_input(const station_view *view, const ew_stride *hold, ew_dir dir)
{
    ew_motion first = ew_after_stride(hold, motion_of(view->cockpit->body), dir);
    ew_vec2 offset = steered_offset(view, &first, hold->time);
    float outside = outside_by(view, offset);
    float stay = hold->time;
    if (outside <= 0.0f) {
        ew_motion second = ew_after_stride(hold, first, dir);
        ew_vec2 moved = v2_sub(steered_offset(view, &second, 2.0f * hold->time), offset);
        stay += time_inside(view, offset, v2_scale(moved, 1.0f / hold->time));
    }
    stay = time_before_wall(view, dir, stay);
    if (stay < hold->time) {
        return -FLT_MAX;
    }
    return outside > 0.0f ? -outside : stay;
}

static ew_dir best_station_input(const station_view *view)
{
    const ew_cockpit *cockpit = view->cockpit;
    ew_stride hold = ew_stride_of(cockpit->feel, cockpit->gait, cockpit->feel->internal.hold_ticks);
    ew_dir best = EW_DIR_NONE;
    float best_score = judge_station_input(view, &hold, best);
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(cockpit->feel)) {
        float score = judge_station_input(view, &hold, (ew_dir)dir);
        if (score > best_score) {
            best = (ew_dir)dir;
            best_score = score;
        }
    }
    return best;
}

/* Whether the held input is good for another tick: it stays inside, or is coming back briskly. */
static bool held_input_serves(const station_view *view, float outside_now)
{
    const ew_cockpit *cockpit = view->cockpit;
    const ew_feel *feel = cockpit->feel;
    float tick_time = feel->internal.tick_time;
    ew_dir held = held_dir(cockpit->body);
    ew_motion motion = motion_of(cockpit->body);
    move_freely(feel, cockpit->gait, thrust_of_dir(feel, held), &motion);
    float outside = outside_by(view, steered_offset(view, &motion, tick_time));
    float spare_speed = ew_running_speed(feel, cockpit->gait) - v2_length(view->centre.velocity);
    return (outside <= 0.0f || outside < outside_now - 0.6f * fabsf(spare_speed) * tick_time) &&
           time_before_wall(view, held, tick_time) >= tick_time;
}

ew_vec2 ew_velocity_relative_to(ew_vec2 carried, ew_vec2 way, float speed)
{
    float across = v2_cross(way, carried);
    float along = sqrtf(max_f(speed * speed - across * across, 0.0f)) - v2_dot(way, carried);
    /* If that is too fast to gain on, it still leans the right way. */
    return v2_add_scaled(carried, way, max_f(along, 0.25f * speed));
}

/* The point of the station to make for: the centre of a disc, or the nearest on the middle of a ring. */
static ew_vec2 station_middle(const ew_station *station, const ew_body *body)
{
    ew_vec2 out = v2_unit(v2_sub(body->position, station->centre.position));
    float radius = station->nearest > 0.0f ? 0.5f * (station->nearest + station->furthest) : 0.0f;
    return v2_add_scaled(station->centre.position, v2_is_zero(out) ? dir_vector(EW_DIR_E) : out, radius);
}

static ew_input follow_station(const ew_cockpit *cockpit, const ew_station *station)
{
    const ew_body *body = cockpit->body;
    float margin = STATION_MARGIN * (station->furthest - station->nearest);
    station_view view = {
        .cockpit = cockpit,
        .centre = station->centre,
        .nearest = station->nearest > 0.0f ? station->nearest + margin : 0.0f,
        .furthest = station->furthest - margin,
        .inertia = ew_inertia_time(cockpit->feel, cockpit->gait, v2_sub(body->velocity, station->centre.velocity)),
    };
    ew_motion motion = motion_of(body);
    ew_vec2 offset = steered_offset(&view, &motion, 0.0f);
    float outside = outside_by(&view, offset);
    if (outside > FAR_OUTSIDE * hold_travel(cockpit) && v2_length(offset) > view.furthest) {
        ew_vec2 heading = ew_velocity_relative_to(station->centre.velocity, v2_unit(v2_scale(offset, -1.0f)),
                                                  ew_running_speed(cockpit->feel, cockpit->gait));
        return ew_press_along(cockpit, heading, EW_EIGHTH_TURN * 3 / 4, hold_travel(cockpit));
    }
    ew_dir dir = held_input_serves(&view, outside) ? held_dir(body) : best_station_input(&view);
    int ticks = dir == held_dir(body) ? 1 : cockpit->feel->internal.hold_ticks;
    return v2_is_zero(station->centre.velocity) ? ew_press_or_stop(cockpit, dir, ticks)
                                                : ew_press_for(cockpit, dir, ticks);
}

ew_input ew_keep_station(const ew_cockpit *cockpit, const ew_station *station)
{
    const ew_body *body = cockpit->body;
    ew_pilot_state *state = cockpit->state;
    float distance = v2_distance(body->position, station->centre.position);
    bool is_there = distance >= station->nearest && distance <= station->furthest;
    bool is_committed = ew_is_committed(cockpit);
    if (station->nearest == 0.0f && v2_is_zero(station->centre.velocity) &&
        (!is_committed || has_flag(cockpit, EW_PURSUIT_TRAVELLING))) {
        set_flag(cockpit, EW_PURSUIT_TRAVELLING, true);
        return ew_travel_to(state, body, cockpit->feel, station->centre.position, station->furthest, cockpit->nav);
    }
    set_flag(cockpit, EW_PURSUIT_TRAVELLING, false);
    ew_input input;
    if (distance > station->furthest && ew_press_round_walls(cockpit, station->centre.position, &input)) {
        return input;
    }
    state->status = is_there ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    if (is_committed) {
        return ew_press_on(cockpit);
    }
    input = follow_station(cockpit, station);
    state->waypoint = v2_add_scaled(station_middle(station, body), station->centre.velocity, 0.5f);
    return input;
}
