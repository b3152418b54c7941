/* The move of any body, whatever it is busy with, and the storing of that. */
#include "motion/action.h"

#include "motion/stepper.h"
#include "motion/walls.h"

ew_action ew_body_action(const ew_body *body) { return (ew_action)body->internal.action; }

void ew_body_end_action(ew_body *body)
{
    ew_internal_body *state = &body->internal;
    if (state->action == EW_ACTION_DASH) {
        body->velocity = state->vector;
    }
    *state = (ew_internal_body){.scale_bits = state->scale_bits};
}

void ew_body_begin_timed_action(ew_body *body, const ew_feel *feel, ew_action action, ew_vec2 vector, float seconds)
{
    /* Rounding must not make 0.2 s at 60 ticks/s a little over 12 ticks. */
    float ticks = seconds * feel->def.rate;
    float whole = (float)round_to_int(ticks);
    body->internal = (ew_internal_body){
        .scale_bits = body->internal.scale_bits,
        .vector = vector,
        .amount = fabsf(ticks - whole) <= 4.0f * FLT_EPSILON * ticks ? whole : ticks,
        .action = (uint8_t)action,
    };
}

int ew_body_busy_ticks(const ew_body *body, const ew_feel *feel, const ew_level *level)
{
    const ew_internal_body *state = &body->internal;
    if (state->action == EW_ACTION_DASH || state->action == EW_ACTION_LINK) {
        return max_i(-floor_to_int(-state->amount), 1);
    }
    return is_mid_step(state) ? ew_stepper_busy_ticks(body, feel, level) : 0;
}

float ew_body_action_time(const ew_body *body, const ew_feel *feel)
{
    const ew_internal_body *state = &body->internal;
    return is_mid_step(state) ? v2_distance(body->position, state->vector) / state->amount
                              : state->amount * feel->internal.tick_time;
}

ew_motion ew_motion_after_action(const ew_body *body, const ew_feel *feel)
{
    const ew_internal_body *state = &body->internal;
    ew_motion motion = motion_of(body);
    if (is_mid_step(state)) {
        motion.position = state->vector;
    } else if (state->action == EW_ACTION_DASH) {
        motion.position = v2_add_scaled(body->position, body->velocity, ew_body_action_time(body, feel));
        motion.velocity = state->vector;
    }
    return motion;
}

static void move_by_thrust(ew_body *body, const ew_feel *feel, const ew_level *level, ew_step *step)
{
    ew_gait scratch;
    const ew_gait *gait = scaled_gait_on(feel, terrain_under(body, level), &body->internal, &scratch);
    ew_vec2 travel = accelerate(feel, gait, thrust_of(feel, body->input), &body->velocity, &body->push);
    if (level) {
        ew_move_among_walls(body, feel, level, travel, step);
    } else {
        body->position = v2_add(body->position, travel);
    }
}

/* Returns false, with the action ended, if the body is free to move by thrust after all. */
static bool move_by_action(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate,
                           ew_step *step)
{
    if (body->internal.action == EW_ACTION_LINK && ew_ride_link(body, level, gate, step)) {
        return true;
    }
    if (body->internal.action == EW_ACTION_DASH) {
        ew_move_dasher(body, feel, level, gate, step);
    } else if (feel->def.grid) {
        ew_move_stepper(body, feel, level, gate, step);
    } else {
        ew_body_end_action(body);
        return false;
    }
    return true;
}

void ew_body_move(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate, ew_step *step)
{
    ew_vec2 start = body->position;
    if (moves_freely(&body->internal, feel) || !move_by_action(body, feel, level, gate, step)) {
        move_by_thrust(body, feel, level, step);
    }
    step->moved = v2_sub(body->position, start);
}

/* ---- Storing ---- */

bool ew_body_state_is_valid(const ew_internal_body *state)
{
    float scale = speed_scale_of(state);
    bool amount_fits = is_mid_step(state) ? state->amount > 0.0f : state->amount >= 0.0f;
    bool is_blank = v2_is_zero(state->vector) && state->amount == 0.0f;
    return scale >= 0.0f && scale <= EW_MAX_SPEED_SCALE && state->action <= EW_ACTION_LINK &&
           (state->action != EW_ACTION_NONE || is_blank) && v2_is_finite(state->vector) && amount_fits &&
           state->amount <= FLT_MAX && max_i(state->step_dir, max_i(state->next_dir, state->held_dir)) <= EW_DIR_NONE;
}

void ew_transfer_body_state(ew_transfer *transfer, ew_internal_body *state)
{
    transfer_u32(transfer, &state->scale_bits);
    transfer_vec2(transfer, &state->vector);
    transfer_float(transfer, &state->amount);
    uint8_t *const bytes[] = {&state->action, &state->step_dir, &state->next_dir, &state->held_dir};
    for (size_t i = 0; i < sizeof bytes / sizeof *bytes; i++) {
        transfer_u8(transfer, bytes[i], UINT8_MAX);
    }
    transfer_require(transfer, ew_body_state_is_valid(state));
}
