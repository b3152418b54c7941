/* Nine inputs cannot match a leader's velocity, so an escort drifts across its station and back. It
 * keeps an input until it is about to leave, then takes the one that will stay inside longest.
 *
 * What it keeps inside is the steered point, an inertia time ahead of the body. That moves in straight
 * lines, and the body follows on the inside of its path. */
#include "pilot/station.h"

/* The share of a station's width that is left for a leader's turns. */
#define STATION_MARGIN 0.04f

/* An input is followed for up to so many holds: staying inside for longer is no better. */
enum { LONGEST_STAY = 24 };

/* A body that coasts well lets go as soon as that would keep station for this many s. */
#define GOOD_COAST_TIME 0.9f

/* The share of a station's reach that is well inside it. */
#define WELL_WITHIN 0.6f

/* From outside, the held input is kept while it comes back at this share of the speed that it has to spare. */
#define BRISK_RETURN 0.6f

/* After something too fast to gain on, it still leans the right way, by this share of its speed. */
#define LEAST_LEAN 0.25f

/* On the way to a far station, a direction is kept well past the border of its sector. */
enum { RETURN_SLACK = EW_EIGHTH_TURN / 4 };

/* A body that slides needs warning of a door, so its route is to where the centre will be in so many inertia times. */
#define ROUTE_LEAD 2.0f

/* It stays on a route until it is within this share of the station's reach. */
#define ROUTE_END 0.5f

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
    ew_motion motion = ew_after_stride(hold, motion_of(view->cockpit->body), dir);
    float outside = outside_by(view, steered_offset(view, &motion, hold->time));
    if (outside > 0.0f) {
        return time_before_wall(view, dir, hold->time) < hold->time ? -FLT_MAX : -outside;
    }
    float holds = 1.0f;
    for (int next = 2; next <= LONGEST_STAY && outside <= 0.0f; next++) {
        float before = outside;
        motion = ew_after_stride(hold, motion, dir);
        outside = outside_by(view, steered_offset(view, &motion, hold->time * (float)next));
        holds += outside > 0.0f ? before / (before - outside) : 1.0f;
    }
    float stay = time_before_wall(view, dir, holds * hold->time);
    return stay < hold->time ? -FLT_MAX : stay;
}

/* Where coasting outlasts the inertia, it can match the leader's velocity for a while, as no direction can. */
static bool can_coast_along(const station_view *view)
{
    const ew_cockpit *cockpit = view->cockpit;
    if (cockpit->body->input.strength == 0 || !slides_past_steered_point(cockpit->gait)) {
        return false;
    }
    ew_stride hold = ew_stride_of(cockpit->feel, cockpit->gait, cockpit->feel->internal.hold_ticks);
    return judge_station_input(view, &hold, EW_DIR_NONE) >= GOOD_COAST_TIME;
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
    return (outside <= 0.0f || outside < outside_now - BRISK_RETURN * fabsf(spare_speed) * tick_time) &&
           time_before_wall(view, held, tick_time) >= tick_time;
}

ew_vec2 ew_velocity_relative_to(ew_vec2 carried, ew_vec2 way, float speed)
{
    float across = v2_cross(way, carried);
    float along = sqrtf(max_f(speed * speed - across * across, 0.0f)) - v2_dot(way, carried);
    return v2_add_scaled(carried, way, max_f(along, LEAST_LEAN * speed));
}

/* The point of the station to make for: the centre of a disc or, on the middle of a ring, the nearest
 * point that the centre can see. */
static ew_vec2 station_middle(const ew_cockpit *cockpit, const ew_station *station)
{
    ew_vec2 centre = station->centre.position;
    if (station->nearest == 0.0f) {
        return centre;
    }
    ew_angle bearing = ew_angle_of(v2_sub(cockpit->body->position, centre));
    float radius = 0.5f * (station->nearest + station->furthest);
    ew_vec2 roomiest = centre;
    float most_room = 0.0f;
    for (int i = 0; i < 16 && most_room < radius; i++) {
        int sixteenths = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
        ew_vec2 out = ew_angle_vector((ew_angle)(bearing + sixteenths * EW_EIGHTH_TURN / 2));
        float room = ew_room_from(cockpit, centre, out, radius);
        if (room > most_room) {
            most_room = room;
            roomiest = v2_add_scaled(centre, out, room);
        }
    }
    return roomiest;
}

static bool is_on_station(const ew_station *station, ew_vec2 point)
{
    float distance = v2_distance(point, station->centre.position);
    return distance >= station->nearest && distance <= station->furthest;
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
    if (v2_length(offset) > view.furthest + hold_travel(cockpit)) {
        ew_vec2 heading = ew_velocity_relative_to(station->centre.velocity, v2_unit(v2_scale(offset, -1.0f)),
                                                  ew_running_speed(cockpit->feel, cockpit->gait));
        return ew_press_along(cockpit, heading, RETURN_SLACK, hold_travel(cockpit));
    }
    ew_dir dir = can_coast_along(&view)                                ? EW_DIR_NONE
                 : held_input_serves(&view, outside_by(&view, offset)) ? held_dir(body)
                                                                       : best_station_input(&view);
    return ew_press_for(cockpit, dir, dir == held_dir(body) ? 1 : cockpit->feel->internal.hold_ticks);
}

/* Whether a body that is pressing could let go, and slide to rest well within reach. A brake would be
 * quicker, but one that crosses onto other terrain throws the body back out. */
static bool can_coast_to_rest(const ew_cockpit *cockpit, ew_vec2 resting_point, float within)
{
    const ew_body *body = cockpit->body;
    ew_vec2 place = cockpit->memory->resting_place;
    bool may_let_go = hand_is_free(body, cockpit->feel) || (body->input.buttons & EW_BUTTON_STRAFE);
    return body->input.strength > 0 && may_let_go && cockpit->gait->coasting.decay < 1.0f &&
           v2_is_zero(cockpit->gait->belt) && v2_distance(resting_point, place) <= WELL_WITHIN * within &&
           v2_distance(body->position, place) <= within;
}

/* Comes to rest on a station that stands still. In a ring, it keeps to the place that it first chose. */
static ew_input rest_on_station(const ew_cockpit *cockpit, const ew_station *station)
{
    ew_pursuit *memory = cockpit->memory;
    ew_motion motion = motion_of(cockpit->body);
    ew_vec2 here = ew_resting_point(cockpit->feel, cockpit->gait, &motion);
    float within = station->furthest;
    if (station->nearest == 0.0f) {
        memory->resting_place = station->centre.position;
    } else if (!has_flag(cockpit, EW_PURSUIT_TRAVELLING) || !is_on_station(station, memory->resting_place)) {
        memory->resting_place = is_on_station(station, here) ? here : station_middle(cockpit, station);
    }
    if (station->nearest > 0.0f) {
        float distance = v2_distance(memory->resting_place, station->centre.position);
        within = min_f(distance - station->nearest, station->furthest - distance);
    }
    if (can_coast_to_rest(cockpit, here, within)) {
        ew_input input = ew_press_for(cockpit, EW_DIR_NONE, 1);
        set_flag(cockpit, EW_PURSUIT_TRAVELLING, true);
        cockpit->state->status = EW_STATUS_MOVING;
        return input;
    }
    return ew_press_to_rest(cockpit, memory->resting_place, within);
}

/* Whether to go by route, and where to. Round a corner a disc is soon lost, so it does not wait to be outside. */
static bool needs_route(const ew_cockpit *cockpit, const ew_station *station, ew_vec2 *place)
{
    const ew_body *body = cockpit->body;
    const ew_target *centre = &station->centre;
    float distance = v2_distance(body->position, centre->position);
    *place = centre->position;
    if (station->nearest > 0.0f || !cockpit->level) {
        return distance > station->furthest;
    }
    ew_vec2 course = v2_unit(centre->velocity);
    float lead =
        ROUTE_LEAD * ew_inertia_time(cockpit->feel, cockpit->gait, body->velocity) * v2_length(centre->velocity);
    *place = v2_add_scaled(*place, course, ew_room_from(cockpit, *place, course, lead));
    bool is_on_route = cockpit->state->route.track.count > 0;
    return distance > (is_on_route ? ROUTE_END : 1.0f) * station->furthest ||
           !ew_is_clear_between(cockpit, body->position, *place);
}

ew_input ew_keep_station(const ew_cockpit *cockpit, const ew_station *station)
{
    const ew_body *body = cockpit->body;
    ew_pilot_state *state = cockpit->state;
    bool is_committed = ew_is_committed(cockpit);
    if (v2_is_zero(station->centre.velocity) && (!is_committed || has_flag(cockpit, EW_PURSUIT_TRAVELLING))) {
        return rest_on_station(cockpit, station);
    }
    set_flag(cockpit, EW_PURSUIT_TRAVELLING, false);
    ew_input input;
    ew_vec2 place;
    if (!needs_route(cockpit, station, &place)) {
        ew_drop_route(cockpit);
    } else if (ew_press_round_walls(cockpit, place, &input)) {
        state->status = is_on_station(station, body->position) ? EW_STATUS_ARRIVED : state->status;
        return input;
    }
    input = is_committed ? ew_press_on(cockpit) : follow_station(cockpit, station);
    state->status = is_on_station(station, body->position) ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    state->waypoint = waypoint_along(cockpit, ew_input_vector(input));
    return input;
}
