/* The ways of pressing the pad that the behaviours share. */
#include "pilot/cockpit.h"

#include "pilot/travel.h"

/* A gap in a wall is worth turning into if it is this many times as deep as the pilot looks. */
#define OPENING_LOOKS 2.0f

ew_cockpit ew_cockpit_enter(ew_pilot *pilot, ew_behaviour behaviour, const ew_body *body, const ew_feel *feel,
                            ew_nav *nav)
{
    bool is_new = state_of(pilot)->behaviour != behaviour;
    ew_pilot_state *state = ew_pilot_begin(pilot, behaviour);
    if (is_new) {
        /* It may have another behaviour's hold to finish before it first thinks. */
        state->status = EW_STATUS_MOVING;
    }
    const ew_level *level = nav ? ew_nav_level(nav) : NULL;
    return (ew_cockpit){state, &state->pursuit, body, feel, gait_on(feel, terrain_under(body, level)), nav, level};
}

bool ew_is_committed(const ew_cockpit *cockpit)
{
    ew_pursuit *memory = cockpit->memory;
    if (memory->sure_ticks > 0 && memory->pressed == held_dir(cockpit->body)) {
        memory->sure_ticks--;
        return true;
    }
    memory->sure_ticks = 0;
    /* A brake, or a route's tap to line up, ends when it has done its work: held any longer, it would undo it. */
    const ew_body *body = cockpit->body;
    bool is_tap = (body->input.buttons & EW_BUTTON_STRAFE) && memory->pressed == EW_DIR_NONE;
    return !hand_is_free(body, cockpit->feel) && !is_tap;
}

ew_input ew_press_on(const ew_cockpit *cockpit)
{
    ew_input input = hand_press(cockpit->body, cockpit->feel, held_dir(cockpit->body), false);
    input.angle = cockpit->body->input.angle;
    return input;
}

ew_input ew_press_for(const ew_cockpit *cockpit, ew_dir dir, int ticks)
{
    cockpit->memory->pressed = (uint8_t)dir;
    cockpit->memory->sure_ticks = (uint16_t)clamp_i(ticks - 1, 0, UINT16_MAX);
    set_flag(cockpit, EW_PURSUIT_BRAKING | EW_PURSUIT_TRAVELLING, false);
    cockpit->state->trip = (ew_trip){0};
    return hand_press(cockpit->body, cockpit->feel, dir, false);
}

ew_input ew_press_towards(const ew_cockpit *cockpit, ew_vec2 heading, int ticks)
{
    ew_angle angle = ew_angle_of(heading);
    ew_input input = ew_press_for(cockpit, angle_dir(angle), ticks);
    input.angle = angle;
    return input;
}

ew_dir ew_stopping_dir(const ew_feel *feel, const ew_gait *gait, ew_vec2 velocity, ew_dir braking)
{
    if (gait->coasting.decay < 1.0f || gait->gain == 0.0f || v2_length(velocity) < gait->rest_speed) {
        return EW_DIR_NONE;
    }
    bool still_slows =
        v2_dot(velocity, dir_vector(braking)) < -0.5f * gait->gain * v2_length(thrust_of_dir(feel, braking));
    return still_slows ? braking : nearest_allowed_dir(feel, v2_scale(velocity, -1.0f));
}

ew_input ew_press_or_stop(const ew_cockpit *cockpit, ew_dir dir, int ticks)
{
    const ew_body *body = cockpit->body;
    ew_dir braking = has_flag(cockpit, EW_PURSUIT_BRAKING) ? held_dir(body) : EW_DIR_NONE;
    braking = dir == EW_DIR_NONE ? ew_stopping_dir(cockpit->feel, cockpit->gait, body->velocity, braking) : EW_DIR_NONE;
    if (braking == EW_DIR_NONE) {
        return ew_press_for(cockpit, dir, ticks);
    }
    ew_press_for(cockpit, EW_DIR_NONE, 1);
    set_flag(cockpit, EW_PURSUIT_BRAKING, true);
    return hand_press(body, cockpit->feel, braking, true);
}

ew_input ew_stand_by(const ew_cockpit *cockpit)
{
    cockpit->state->status = EW_STATUS_IDLE;
    cockpit->state->waypoint = cockpit->body->position;
    cockpit->memory->sure_ticks = 0;
    return ew_is_committed(cockpit) ? ew_press_on(cockpit) : ew_press_or_stop(cockpit, EW_DIR_NONE, 1);
}

float ew_room_from(const ew_cockpit *cockpit, ew_vec2 from, ew_vec2 along, float most)
{
    const ew_body *body = cockpit->body;
    ew_hit hit;
    bool stopped =
        cockpit->level && most > 0.0f &&
        ew_level_cast_box(cockpit->level, from, v2_add_scaled(from, along, most), body->size, body->mask, &hit);
    return stopped ? most * hit.fraction : most;
}

bool ew_is_clear_between(const ew_cockpit *cockpit, ew_vec2 from, ew_vec2 to)
{
    return !cockpit->level ||
           !ew_level_cast_box(cockpit->level, from, to, cockpit->body->size, cockpit->body->mask, NULL);
}

void ew_drop_route(const ew_cockpit *cockpit)
{
    if (cockpit->state->route.track.count > 0) {
        cockpit->state->route = (ew_held_route){0};
    }
}

static bool is_open_along(const ew_cockpit *cockpit, ew_vec2 along, float look)
{
    return ew_room_from(cockpit, cockpit->body->position, along, look) >= look;
}

ew_input ew_press_along(const ew_cockpit *cockpit, ew_vec2 heading, int slack, float look)
{
    const ew_feel *feel = cockpit->feel;
    int think_ticks = (feel->internal.hold_ticks + 1) / 2;
    cockpit->state->status = EW_STATUS_MOVING;
    if (v2_is_zero(heading)) {
        return ew_press_or_stop(cockpit, EW_DIR_NONE, think_ticks);
    }
    if (feel->def.ways == EW_WAYS_ANY && is_open_along(cockpit, v2_unit(heading), look)) {
        return ew_press_towards(cockpit, heading, think_ticks);
    }
    int stride = dir_stride(feel);
    ew_dir held = held_dir(cockpit->body);
    ew_dir nearest = nearest_allowed_dir(feel, heading);
    if (v2_dot(dir_vector(held), heading) > 0.0f && is_open_along(cockpit, dir_vector(held), look)) {
        /* Beside a wall it waits for a real opening, or it would zig-zag along it. */
        bool is_near = angle_gap(ew_angle_of(heading), dir_angle(held)) < stride * EW_EIGHTH_TURN / 2 + slack;
        if (is_near || !is_open_along(cockpit, dir_vector(nearest), OPENING_LOOKS * look)) {
            return ew_press_for(cockpit, held, think_ticks);
        }
    }
    /* The nearest direction, then those on either side of the heading, nearer side first. */
    int side = v2_cross(dir_vector(nearest), heading) >= 0.0f ? stride : -stride;
    const int turns[] = {0, side, -side, 2 * side};
    for (size_t i = 0; i < sizeof turns / sizeof turns[0]; i++) {
        ew_dir dir = dir_turned(nearest, turns[i]);
        bool turns_back = i > 0 && held != EW_DIR_NONE && dir == dir_opposite(held);
        if (!turns_back && v2_dot(dir_vector(dir), heading) > 0.0f && is_open_along(cockpit, dir_vector(dir), look)) {
            return ew_press_for(cockpit, dir, think_ticks);
        }
    }
    cockpit->state->status = EW_STATUS_BLOCKED;
    return ew_press_or_stop(cockpit, EW_DIR_NONE, think_ticks);
}

/* Notes that the pad is in the hands of travel.h. */
static void hand_over(const ew_cockpit *cockpit, bool to_rest)
{
    cockpit->memory->pressed = EW_DIR_NONE;
    cockpit->memory->sure_ticks = 0;
    set_flag(cockpit, EW_PURSUIT_BRAKING, false);
    set_flag(cockpit, EW_PURSUIT_TRAVELLING, to_rest);
}

bool ew_press_round_walls(const ew_cockpit *cockpit, ew_vec2 place, ew_input *input)
{
    bool had_route = cockpit->state->route.track.count > 0;
    if (!cockpit->nav ||
        !ew_travel_round_walls(cockpit->state, cockpit->body, cockpit->feel, place, cockpit->nav, input)) {
        return false;
    }
    /* At a corner, the way can look open and shut by turns. */
    if (!had_route && cockpit->state->route.track.count > 1) {
        count_late_turn(cockpit);
    }
    hand_over(cockpit, false);
    return true;
}

ew_input ew_press_to_rest(const ew_cockpit *cockpit, ew_vec2 place, float within)
{
    hand_over(cockpit, true);
    return ew_travel_to(cockpit->state, cockpit->body, cockpit->feel, place, within, cockpit->nav);
}
