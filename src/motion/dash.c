/* Dashes: a fixed distance in a fixed time. */
#include "base/error.h"
#include "motion/stepper.h"
#include "motion/walls.h"

/* s */
static const float SHORTEST_DASH = 0.0001f;
static const float LONGEST_DASH = 1000.0f;

ew_result ew_body_dash(ew_body *body, const ew_feel *feel, ew_vec2 distance, float seconds, ew_error *error)
{
    if (!ew_check_range(error, "seconds", seconds, SHORTEST_DASH, LONGEST_DASH) ||
        !ew_check_vector(error, "distance", distance, min_f(EW_MAX_SPEED * seconds, 2.0f * EW_MAX_COORDINATE))) {
        return EW_ERROR_INVALID;
    }
    if (body->internal.action != EW_ACTION_LINK) {
        ew_body_end_action(body);
        ew_body_begin_timed_action(body, feel, EW_ACTION_DASH, body->velocity, seconds);
        body->velocity = v2(distance.x / seconds, distance.y / seconds);
    }
    return EW_OK;
}

/* Moves a dashing body, and returns whether it can go on. A slide leaves its velocity alone, so that it takes up its
 * own direction again where the wall ends. */
static bool dash_by(ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 travel, ew_step *step)
{
    ew_motion before = motion_of(body);
    ew_step piece = {0};
    ew_move_among_walls(body, feel, level, travel, &piece);
    if (step->hit_count == 0) {
        piece.inside_wall |= step->inside_wall;
        *step = piece;
    }
    if (body->internal.action != EW_ACTION_DASH) {
        return false;
    }
    bool met_head_on = piece.hit_count > 0 && v2_length(body->velocity) < drift_speed(feel);
    body->velocity = before.velocity;
    body->push = before.push;
    return !met_head_on;
}

/* The same for a stepper, in pieces of under a cell, so that the gate hears of each cell in turn. */
static bool dash_through_cells(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate,
                               ew_vec2 travel, ew_step *step)
{
    ew_vec2 cell_size = step_cell_size(feel, level);
    float cells = max_f(fabsf(travel.x) / cell_size.x, fabsf(travel.y) / cell_size.y);
    int pieces = min_i(floor_to_int(2.0f * cells) + 1, EW_MOST_CELLS_IN_A_TICK);
    bool goes_on = true;
    for (int i = 0; i < pieces && goes_on; i++) {
        ew_body moved = *body;
        goes_on = dash_by(&moved, feel, level, v2_scale(travel, 1.0f / (float)pieces), step);
        ew_cell from = step_cell_at(cell_size, body->position);
        ew_cell to = step_cell_at(cell_size, moved.position);
        if (!same_cell(from, to) && !gate_admits(gate, EW_ENTRY_NEXT_CELL, from, to)) {
            return false;
        }
        *body = moved;
    }
    return goes_on;
}

void ew_move_dasher(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate, ew_step *step)
{
    ew_internal_body *state = &body->internal;
    float ticks = min_f(state->amount, 1.0f);
    ew_vec2 travel = v2_scale(body->velocity, ticks * feel->internal.tick_time);
    state->amount -= ticks;
    bool goes_on = feel->def.grid ? dash_through_cells(body, feel, level, gate, travel, step)
                                  : dash_by(body, feel, level, travel, step);
    if (state->action == EW_ACTION_DASH && (!goes_on || state->amount == 0.0f)) {
        ew_body_end_action(body);
    }
}
