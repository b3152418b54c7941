/* The move of any body, and the actions that any body may be busy with: dashes and links. */
#include "motion/action.h"

#include "base/error.h"
#include "motion/stepper.h"
#include "motion/walls.h"

/* s */
static const float SHORTEST_DASH = 0.0001f, LONGEST_DASH = 1000.0f;

ew_action ew_body_action(const ew_body *body) { return (ew_action)body->internal.action; }

void ew_body_end_action(ew_body *body)
{
    ew_internal_body *state = &body->internal;
    if (state->action == EW_ACTION_DASH) {
        body->velocity = state->vector;
    }
    *state = (ew_internal_body){.scale_bits = state->scale_bits, .held_dir = state->held_dir};
}

/* Rounding must not make 0.2 s at 60 ticks/s a little over 12 ticks. */
static float action_ticks(const ew_feel *feel, float seconds)
{
    float ticks = seconds * feel->def.rate;
    float whole = (float)round_to_int(ticks);
    return fabsf(ticks - whole) <= 4.0f * FLT_EPSILON * ticks ? whole : ticks;
}

static void begin_action(ew_body *body, ew_action action, ew_vec2 vector, float amount)
{
    ew_body_end_action(body);
    body->internal.action = (uint8_t)action;
    body->internal.vector = vector;
    body->internal.amount = amount;
}

ew_result ew_body_dash(ew_body *body, const ew_feel *feel, ew_vec2 distance, float seconds, ew_error *error)
{
    if (!ew_check_range(error, "seconds", seconds, SHORTEST_DASH, LONGEST_DASH) ||
        !ew_check_vector(error, "distance", distance, min_f(EW_MAX_SPEED * seconds, 2.0f * EW_MAX_COORDINATE))) {
        return EW_ERROR_INVALID;
    }
    if (body->internal.action != EW_ACTION_LINK) {
        ew_body_end_action(body);
        begin_action(body, EW_ACTION_DASH, body->velocity, action_ticks(feel, seconds));
        body->velocity = v2(distance.x / seconds, distance.y / seconds);
    }
    return EW_OK;
}

bool ew_body_cross_links(ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 from)
{
    ew_vec2 inside;
    if (body->internal.action == EW_ACTION_LINK ||
        !ew_level_enters_link(level, from, body->position, body->mask, &inside)) {
        return false;
    }
    ew_cell entry = ew_level_cell_at(level, inside);
    float time = level->links[ew_level_link_from(level, entry, body->mask)].time;
    begin_action(body, EW_ACTION_LINK, ew_level_cell_centre(level, entry), action_ticks(feel, time));
    body->position = inside;
    body->velocity = body->push = v2(0.0f, 0.0f);
    return true;
}

int ew_body_held_by_link(const ew_body *body, const ew_level *level, ew_cell *exit)
{
    if (body->internal.action != EW_ACTION_LINK || !level) {
        return -1;
    }
    ew_cell entry = ew_level_cell_at(level, body->internal.vector);
    int link = ew_level_link_from(level, entry, body->mask);
    if (link >= 0) {
        *exit = link_exit(&level->links[link], entry);
    }
    return link;
}

int ew_body_busy_ticks(const ew_body *body, const ew_feel *feel, const ew_level *level)
{
    (void)feel, (void)level;
    return body->internal.action >= EW_ACTION_DASH ? max_i(-floor_to_int(-body->internal.amount), 1) : 0;
}

void ew_body_move(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate, ew_step *step)
{
    (void)gate;
    ew_vec2 start = body->position;
    ew_gait scratch;
    const ew_gait *gait = scaled_gait_on(feel, terrain_under(body, level), &body->internal, &scratch);
    ew_vec2 travel = accelerate(feel, gait, thrust_of(feel, body->input), &body->velocity, &body->push);
    if (level) {
        ew_move_among_walls(body, feel, level, travel, step);
    } else {
        body->position = v2_add(start, travel);
    }
    step->moved = v2_sub(body->position, start);
}

/* ---- Storing ---- */

bool ew_body_state_is_valid(const ew_internal_body *state)
{
    float scale = speed_scale_of(state);
    bool is_idle = v2_is_zero(state->vector) && state->amount == 0.0f;
    return scale >= 0.0f && scale <= EW_MAX_SPEED_SCALE && state->action <= EW_ACTION_LINK &&
           (state->action != EW_ACTION_NONE || is_idle) && v2_is_finite(state->vector) && state->amount >= 0.0f &&
           state->amount <= FLT_MAX && max_i(state->step_dir, max_i(state->next_dir, state->held_dir)) <= 8;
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
