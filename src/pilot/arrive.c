/* Presses a trip, and plans another when it no longer ends at its goal. */
#include "pilot/errand.h"
#include "pilot/hand.h"
#include "pilot/sleep.h"

/* Far from the origin, floats are about this many px apart. */
#define FINEST_WITHIN 0.02f

/* Bounds the work of trying a trip against the walls. */
enum { MAX_REHEARSED_TICKS = 240 };

float ew_least_within(const ew_feel *feel, const ew_gait *gait)
{
    float speed = max_f(gait_on(feel, 0)->top_speed, gait->top_speed);
    /* With no top speed, the shortest move is a tick of thrust and a tick of braking. */
    return max_f((speed > 0.0f ? speed : gait->gain) * feel->internal.tick_time, FINEST_WITHIN);
}

static ew_trip_request trip_request(const ew_errand *errand, ew_vec2 point, float within)
{
    return (ew_trip_request){errand->feel, errand->gait, motion_of(errand->body),
                             point,        within,       held_dir(errand->body)};
}

/* Whether the body is near enough, and is still or will be after this tick. */
static bool is_settled(const ew_trip_request *request)
{
    if (!(v2_distance(request->start.position, request->goal) <= request->within)) {
        return false;
    }
    ew_motion next = request->start;
    move_freely(request->feel, request->gait, v2(0.0f, 0.0f), &next);
    return v2_is_zero(next.velocity) && v2_is_zero(next.push);
}

/* Whether a leg is too short to turn the sprite for. A fast body's main leg can be short in time
 * and still long on screen, and then it must not run it backwards. */
static bool leg_is_tap(const ew_errand *errand, const ew_trip *trip, int part)
{
    const ew_body *body = errand->body;
    ew_dir dir = (ew_dir)trip->dirs[part];
    int ticks = trip->ticks[part];
    if (dir == held_dir(body) && !(body->input.buttons & EW_BUTTON_STRAFE)) {
        return false;
    }
    float travel = (float)ticks * errand->gait->top_speed * errand->feel->internal.tick_time;
    bool runs_backwards =
        ticks >= trip->ticks[EW_TRIP_LAST_LEG] && travel > body->size.x && dir_gap(dir, body->facing) > 1;
    return ticks < errand->feel->internal.hold_ticks && !runs_backwards;
}

static ew_press press_trip(const ew_errand *errand, const ew_trip *trip)
{
    int hold = errand->feel->internal.hold_ticks;
    int part = trip_current_part(trip);
    if (part == EW_TRIP_PARTS) {
        return press_nothing();
    }
    int32_t ticks = trip->ticks[part];
    return (ew_press){
        .dir = (ew_dir)trip->dirs[part],
        .strafe = part >= EW_TRIP_BRAKE || leg_is_tap(errand, trip, part),
        /* Rounding adds up over a long leg, so the plan is checked again at each halfway point. */
        .ticks = !v2_is_zero(errand->gait->belt) ? 1
                 : ticks > 4 * hold              ? ticks / 2
                                                 : ticks,
    };
}

/* Whether a new trip should wait for the hand to finish its hold. Only a stop cannot. */
static bool must_finish_hold(const ew_errand *errand, const ew_trip *trip)
{
    const ew_body *body = errand->body;
    int part = trip_current_part(trip);
    return !hand_is_free(body, errand->feel) && dir_is_allowed(errand->feel, held_dir(body)) &&
           !(body->input.buttons & EW_BUTTON_STRAFE) && part < EW_TRIP_BRAKE && trip->dirs[part] != held_dir(body) &&
           trip->ticks[EW_TRIP_FIRST_LEG] + trip->ticks[EW_TRIP_LAST_LEG] >= errand->feel->internal.hold_ticks;
}

static ew_press press_new_trip(const ew_errand *errand, const ew_trip *trip)
{
    if (must_finish_hold(errand, trip)) {
        errand->state->trip = (ew_trip){0};
        return (ew_press){.dir = held_dir(errand->body), .ticks = 1};
    }
    errand->state->trip = *trip;
    return press_trip(errand, trip);
}

ew_press ew_errand_stop_at(const ew_errand *errand, ew_vec2 point, float within)
{
    ew_pilot_state *state = errand->state;
    ew_trip_request request = trip_request(errand, point, within);
    state->waypoint = point;
    state->status = EW_STATUS_MOVING;
    bool good = trip_current_part(&state->trip) < EW_TRIP_PARTS && ew_trip_is_good(&request, &state->trip);
    if (good) {
        return press_trip(errand, &state->trip);
    }
    state->trip = (ew_trip){0};
    if (is_settled(&request)) {
        state->status = EW_STATUS_ARRIVED;
        return (ew_press){.dir = EW_DIR_NONE, .ticks = v2_is_zero(errand->gait->belt) ? EW_QUIET_FOR_EVER : 1};
    }
    if (ew_trip_is_good(&request, &state->trip)) {
        return press_nothing();
    }
    ew_trip trip = errand->gait->gain > 0.0f ? ew_trip_plan(&request) : (ew_trip){0};
    if (trip_current_part(&trip) == EW_TRIP_PARTS) {
        /* No press gets it nearer. A moving body may have better luck once it has slowed. */
        state->status = v2_is_zero(ew_body_total_velocity(errand->body)) ? EW_STATUS_BLOCKED : EW_STATUS_MOVING;
        return (ew_press){.dir = EW_DIR_NONE, .ticks = errand->feel->internal.hold_ticks};
    }
    /* Something that no nav knows of has stopped one order of the legs, so try the other. */
    if (state->stall.count % 2 == 1 && !errand->level && trip.dirs[EW_TRIP_FIRST_LEG] == state->stall.dir) {
        ew_trip_swap_legs(&request, &trip);
    }
    return press_new_trip(errand, &trip);
}

static bool trip_line_is_clear(const ew_errand *errand, ew_vec2 from, ew_vec2 to)
{
    ew_hit hit;
    /* Stopping a little early against a wall is still arriving. */
    return !ew_level_cast_box(errand->level, from, to, errand->body->size, errand->body->mask, &hit) ||
           v2_distance(hit.position, errand->goal) <= 0.5f * errand->within;
}

/* The body runs inside the corner that its resting point makes, so both ways are checked. */
static bool legs_are_clear(const ew_errand *errand, const ew_trip_request *request, const ew_trip *trip)
{
    ew_motion at_turn = ew_trip_motion_after(request, trip, EW_TRIP_LAST_LEG);
    ew_vec2 corner = ew_resting_point(errand->feel, errand->gait, &at_turn);
    if (!trip_line_is_clear(errand, request->start.position, corner) ||
        !trip_line_is_clear(errand, corner, errand->goal)) {
        return false;
    }
    float swing = v2_distance(corner, at_turn.position);
    ew_vec2 way = v2_sub(errand->goal, corner);
    ew_vec2 swung = v2_add_scaled(corner, v2_unit(way), min_f(swing, v2_length(way)));
    return swing == 0.0f || trip_line_is_clear(errand, at_turn.position, swung);
}

/* Whether a trip ends at the goal in spite of the walls. A moving body curves onto its first leg,
 * so that part is stepped through, and the rest is cast. */
static bool trip_is_clear(const ew_errand *errand, ew_trip_request request, ew_trip trip)
{
    const ew_feel *feel = errand->feel;
    ew_body body = *errand->body;
    float turn_ticks = v2_is_zero(body.velocity) ? 0.0f : ew_turn_time(feel, errand->gait) * feel->def.rate;
    int ticks = min_i(round_to_int(3.0f * turn_ticks), MAX_REHEARSED_TICKS);
    bool bumped = false;
    for (int part = trip_current_part(&trip); ticks > 0 && part < EW_TRIP_PARTS;
         part = trip_current_part(&trip), ticks--) {
        bumped |= ew_body_step(&body, feel, ew_input_from_dir((ew_dir)trip.dirs[part]), errand->level).hit_count > 0;
        ew_trip_advance(&trip, 1);
    }
    request.start = motion_of(&body);
    return (!bumped || ew_trip_is_good(&request, &trip)) && legs_are_clear(errand, &request, &trip);
}

static bool has_terrain_costs(const ew_feel *feel)
{
    for (int i = 1; i < EW_MAX_TERRAINS; i++) {
        const ew_terrain *terrain = &feel->def.terrains[i];
        if (terrain->speed_scale != feel->def.terrains[0].speed_scale || terrain->cost != feel->def.terrains[0].cost) {
            return true;
        }
    }
    return false;
}

bool ew_errand_go_direct(const ew_errand *errand, ew_vec2 heading_for, ew_press *press)
{
    ew_pilot_state *state = errand->state;
    ew_trip_request request = trip_request(errand, errand->goal, errand->within);
    bool unchanged = !errand->disturbed && !errand->level_changed && state->route.track.count == 0 &&
                     v2_equal(state->waypoint, errand->goal);
    if (is_settled(&request) || errand->gait->gain == 0.0f ||
        (ew_trip_is_good(&request, &state->trip) && (unchanged || trip_is_clear(errand, request, state->trip)))) {
        *press = ew_errand_stop_at(errand, errand->goal, errand->within);
        return true;
    }
    bool nearly_there = v2_distance(heading_for, errand->goal) <= longer_tile_side(errand->level) + errand->within;
    if ((!nearly_there && has_terrain_costs(errand->feel)) ||
        !trip_line_is_clear(errand, errand->body->position, errand->goal)) {
        return false;
    }
    ew_trip trip = ew_trip_plan(&request);
    if (!trip_is_clear(errand, request, trip) &&
        !(ew_trip_swap_legs(&request, &trip) && trip_is_clear(errand, request, trip))) {
        return false;
    }
    state->waypoint = errand->goal;
    state->status = EW_STATUS_MOVING;
    *press = press_new_trip(errand, &trip);
    return true;
}
