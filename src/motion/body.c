/* The body and its step. */
#include "base/error.h"
#include "base/hash.h"
#include "input/snap.h"
#include "motion/action.h"

/* How far past the border of its sector a stick must go to turn the facing: 7.5 degrees, more than a thumb shakes. */
enum { FACING_STICKINESS = EW_EIGHTH_TURN / 6 };

/* A smaller scale is a stun. One that fades towards 0 would otherwise end in denormals. */
static const float LEAST_SPEED_SCALE = 1.0e-6f;

ew_body ew_body_at(ew_vec2 position)
{
    return (ew_body){
        .position = position,
        .size = {12.0f, 12.0f},
        .facing = EW_DIR_S,
        .input_ticks = UINT16_MAX,
        .facing_ticks = UINT16_MAX,
        .mask = EW_MASK_ALL,
    };
}

static ew_dir next_facing(ew_dir facing, const ew_feel *feel, ew_input input, ew_input snapped)
{
    if (input.flags & EW_INPUT_AIMED) {
        input.angle = input.aim;
        input.strength = UINT8_MAX;
    } else if (input.strength == 0 || (input.buttons & EW_BUTTON_STRAFE)) {
        return facing;
    } else if (input.angle % EW_EIGHTH_TURN == 0) {
        /* Keys do not wobble, so on four ways the facing goes with the key that won. */
        input.angle = snapped.angle;
    }
    bool four = feel->def.facings == EW_WAYS_4 || feel->def.ways == EW_WAYS_4;
    int half_sector = four ? EW_EIGHTH_TURN : EW_EIGHTH_TURN / 2;
    bool has_sprite = !four || !dir_is_diagonal(facing);
    if (has_sprite && angle_gap(input.angle, dir_angle(facing)) <= half_sector + FACING_STICKINESS) {
        return facing;
    }
    return angle_dir(snap_input(input, four ? EW_WAYS_4 : EW_WAYS_8).angle);
}

bool ew_input_turns_facing(const ew_body *body, const ew_feel *feel, ew_input input)
{
    return next_facing(body->facing, feel, input, snap_input(input, feel->def.ways)) != body->facing;
}

static uint16_t count_tick(uint16_t ticks, bool same) { return same ? (uint16_t)min_i(ticks + 1, UINT16_MAX) : 1; }

void ew_body_take_input(ew_body *body, const ew_feel *feel, ew_input input)
{
    ew_input snapped = snap_input(input, feel->def.ways);
    bool turns_now = !feel->def.grid || (input.flags & EW_INPUT_AIMED);
    ew_dir facing = turns_now ? next_facing(body->facing, feel, input, snapped) : body->facing;
    bool is_unchanged = snapped.angle == body->input.angle && snapped.strength == body->input.strength;
    body->input_ticks =
        count_tick(body->input_ticks, is_unchanged || ew_input_dir(snapped) == ew_input_dir(body->input));
    body->facing_ticks = count_tick(body->facing_ticks, facing == body->facing);
    body->input = snapped;
    body->facing = facing;
}

bool ew_body_face(ew_body *body, const ew_feel *feel, ew_dir dir)
{
    ew_input input = body->input;
    input.angle = dir_angle(dir);
    input.strength = UINT8_MAX;
    ew_dir facing = next_facing(body->facing, feel, input, input);
    if (facing == body->facing) {
        return false;
    }
    body->facing = facing;
    body->facing_ticks = 1;
    return true;
}

ew_step ew_body_step(ew_body *body, const ew_feel *feel, ew_input input, const ew_level *level)
{
    ew_body_take_input(body, feel, input);
    ew_step step = {0};
    ew_body_move(body, feel, level, NULL, &step);
    return step;
}

ew_input ew_body_look(const ew_body *body, const ew_feel *feel, ew_input input, ew_vec2 way)
{
    bool may_turn = body->facing_ticks >= feel->internal.hold_ticks && !v2_is_zero(way);
    return ew_input_aimed(input, may_turn ? way : dir_vector(body->facing));
}

void ew_body_push(ew_body *body, ew_vec2 velocity)
{
    /* Scaling a zero vector to a length, as for a hit from dead centre, is an easy way to get NaN. */
    if (v2_is_finite(velocity)) {
        body->push = v2_add(body->push, velocity);
    }
}

ew_result ew_body_set_speed_scale(ew_body *body, float scale, ew_error *error)
{
    if (!ew_check_range(error, "scale", scale, 0.0f, EW_MAX_SPEED_SCALE)) {
        return EW_ERROR_INVALID;
    }
    body->internal.scale_bits = float_bits(scale < LEAST_SPEED_SCALE ? 0.0f : scale) ^ EW_BITS_OF_ONE;
    return EW_OK;
}

float ew_body_speed_scale(const ew_body *body) { return speed_scale_of(&body->internal); }

ew_vec2 ew_body_total_velocity(const ew_body *body)
{
    return total_velocity(body->velocity, body->push, &body->internal);
}

/* How far a velocity carries a body. The cut-off takes away the last of it. */
static ew_vec2 fading_travel(const ew_feel *feel, const ew_drag *drag, ew_vec2 velocity)
{
    if (drag->reach == 0.0f || v2_is_zero(velocity)) {
        return v2(0.0f, 0.0f);
    }
    float speed = v2_length(velocity);
    float drift = drift_speed(feel);
    return speed > drift ? v2_scale(velocity, drag->reach * (1.0f - drift / speed)) : v2(0.0f, 0.0f);
}

ew_vec2 ew_resting_point(const ew_feel *feel, const ew_gait *gait, const ew_motion *motion)
{
    ew_vec2 point = v2_add(motion->position, fading_travel(feel, &feel->internal.push, motion->push));
    if (gait->coasting.decay < 1.0f) {
        return v2_add(point, fading_travel(feel, &gait->coasting, motion->velocity));
    }
    /* Braking evenly covers half the way that the same time at full speed would. */
    float braking_ticks = gait->gain > 0.0f ? v2_length(motion->velocity) / gait->gain : 0.0f;
    float seconds = 0.5f * feel->internal.tick_time * (braking_ticks - 1.0f) - gait->driven.lag;
    return v2_add_scaled(point, motion->velocity, max_f(seconds, 0.0f));
}

ew_vec2 ew_body_resting_point(const ew_body *body, const ew_feel *feel)
{
    ew_gait scratch;
    ew_motion motion = ew_motion_after_action(body, feel);
    return ew_resting_point(feel, scaled_gait_on(feel, 0, &body->internal, &scratch), &motion);
}
