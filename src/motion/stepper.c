/* Grid steps. A tick is a budget of time: the body walks to the middle of a cell, chooses its next step there, and
 * spends what is left on that. */
#include "motion/stepper.h"

#include "motion/ways.h"

/* The share of a cell within which a step counts as ending just as its tick does. Without it, rounding would decide
 * whether a key that is held for exactly one step begins another. */
static const float STEP_SLACK = 1.0f / 2048.0f;

typedef struct stepper_move {
    ew_body *body;
    const ew_feel *feel;
    const ew_level *level;
    const ew_gate *gate;
    ew_step *step;
    ew_vec2 cell_size;
} stepper_move;

/* ---- Measuring steps ---- */

/* From the middle of a cell to that of its neighbour, in px. */
static ew_vec2 way_of_step(ew_vec2 cell_size, ew_dir dir)
{
    ew_cell offset = cell_towards((ew_cell){0, 0}, dir);
    return v2((float)offset.x * cell_size.x, (float)offset.y * cell_size.y);
}

/* The px/s at which a body walks along a heading from where it is, with any belt. At 0 or less it cannot. */
static float walking_speed(const ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 heading)
{
    const ew_gait *gait = gait_on(feel, terrain_under(body, level));
    float speed = gait->top_speed * speed_scale_of(&body->internal);
    if (feel->def.diagonal == EW_DIAGONAL_FAST && !v2_is_zero(heading)) {
        speed /= max_f(fabsf(heading.x), fabsf(heading.y));
    }
    return speed > 0.0f ? speed + v2_dot(gait->belt, heading) : 0.0f;
}

/* The rest of the step under way. */
typedef struct step_rest {
    ew_vec2 heading; /* of length 1 */
    float distance;  /* px */
    float slack;     /* px */
    float speed;     /* px/s, above 0 */
} step_rest;

static step_rest rest_of_step(const ew_body *body, const ew_feel *feel, const ew_level *level)
{
    const ew_internal_body *state = &body->internal;
    ew_vec2 cell_size = step_cell_size(feel, level);
    ew_vec2 way = v2_sub(state->vector, body->position);
    step_rest rest = {
        .heading = v2_unit(state->step_dir != 0 ? way_of_step(cell_size, unpacked_dir(state->step_dir)) : way),
        .distance = v2_length(way),
        .slack = STEP_SLACK * min_f(cell_size.x, cell_size.y),
    };
    /* A step that a stun or a belt would halt is finished at the speed that it last had. */
    float speed = state->action == EW_ACTION_STEP ? walking_speed(body, feel, level, rest.heading) : 0.0f;
    rest.speed = speed > 0.0f ? speed : state->amount;
    return rest;
}

/* Whether the body is in the area of its step's two cells. If not, the game has put it elsewhere. */
static bool is_on_its_step(const ew_body *body, ew_vec2 cell_size)
{
    ew_cell at = step_cell_at(cell_size, body->position);
    ew_cell from = stepper_origin(body, cell_size);
    ew_cell to = stepper_destination(body, cell_size);
    return (at.x == from.x || at.x == to.x) && (at.y == from.y || at.y == to.y);
}

int ew_stepper_busy_ticks(const ew_body *body, const ew_feel *feel, const ew_level *level)
{
    if (!is_on_its_step(body, step_cell_size(feel, level))) {
        return 0;
    }
    step_rest rest = rest_of_step(body, feel, level);
    float travel = rest.speed * feel->internal.tick_time;
    return travel - rest.distance > rest.slack ? 0 : max_i(floor_to_int((rest.distance + rest.slack) / travel), 1);
}

/* ---- Beginning a step ---- */

/* Whether a wall is in the way to the middle of the next cell. The first such wall is reported. */
static bool step_bumps(const stepper_move *move, ew_dir dir)
{
    const ew_body *body = move->body;
    ew_cell to = cell_towards(step_cell_at(move->cell_size, body->position), dir);
    bool reports = move->step->hit_count == 0 && dir != EW_DIR_NONE;
    ew_hit hit;
    if (!ew_level_cast_box(move->level, body->position, step_cell_middle(move->cell_size, to), body->size, body->mask,
                           reports ? &hit : NULL)) {
        return false;
    }
    if (reports) {
        move->step->hits[move->step->hit_count++] = hit;
    }
    return true;
}

/* Begins a step that no wall is in the way of, if the body has the speed and the gate allows. */
static bool begin_step(const stepper_move *move, ew_action action, ew_dir dir, float speed)
{
    ew_body *body = move->body;
    ew_cell from = step_cell_at(move->cell_size, body->position);
    ew_cell to = cell_towards(from, dir);
    if (!(speed > 0.0f) || (dir != EW_DIR_NONE && !gate_admits(move->gate, EW_ENTRY_NEXT_CELL, from, to))) {
        return false;
    }
    body->internal = (ew_internal_body){
        .scale_bits = body->internal.scale_bits,
        .vector = step_cell_middle(move->cell_size, to),
        .amount = speed,
        .action = (uint8_t)action,
        .step_dir = packed_dir(dir),
        .held_dir = packed_dir(held_dir(body)),
    };
    return true;
}

static bool begin_carried_step(const stepper_move *move, ew_vec2 velocity)
{
    ew_dir dir = nearest_allowed_dir(move->feel, velocity);
    return dir != EW_DIR_NONE && !step_bumps(move, dir) &&
           begin_step(move, EW_ACTION_CARRIED, dir, v2_length(velocity));
}

/* A push takes a stepper as far as it would take another body, to the nearest whole cell. */
static bool begin_pushed_step(const stepper_move *move)
{
    ew_body *body = move->body;
    if (v2_is_zero(body->push)) {
        return false;
    }
    ew_vec2 way = way_of_step(move->cell_size, nearest_allowed_dir(move->feel, body->push));
    float cells = v2_length(body->push) * move->feel->internal.push.reach / v2_length(way);
    bool began = cells >= 0.5f && begin_carried_step(move, body->push);
    body->push = began && cells > 1.0f ? v2_scale(body->push, 1.0f - 1.0f / cells) : v2(0.0f, 0.0f);
    return began;
}

/* A body that is not in the middle of its cell goes there before all else, even if it is stunned: from anywhere else, a
 * diagonal would pass through a third cell. What is held meanwhile is its next step. */
static bool begin_centring(const stepper_move *move)
{
    ew_body *body = move->body;
    if (v2_equal(body->position, step_cell_middle(move->cell_size, step_cell_at(move->cell_size, body->position))) ||
        step_bumps(move, EW_DIR_NONE)) {
        return false;
    }
    const ew_gait *gait = gait_on(move->feel, terrain_under(body, move->level));
    float speed = max_f(gait->top_speed, max_f(v2_length(body->push), v2_length(gait->belt)));
    if (!begin_step(move, EW_ACTION_STEP, EW_DIR_NONE, speed)) {
        return false;
    }
    body->internal.next_dir = body->internal.held_dir;
    return true;
}

/* Faces a direction, and returns whether a standing body must still wait before it steps that way. */
static bool waits_to_turn(const stepper_move *move, ew_dir dir)
{
    ew_body *body = move->body;
    ew_internal_body *state = &body->internal;
    if (ew_body_face(body, move->feel, dir) && v2_is_zero(body->velocity) && move->feel->def.turn_time > 0.0f) {
        ew_body_begin_timed_action(body, move->feel, EW_ACTION_TURN, v2(0.0f, 0.0f), move->feel->def.turn_time);
    } else if (state->action == EW_ACTION_TURN && state->amount > 1.0f) {
        state->amount -= 1.0f;
    } else {
        state->action = EW_ACTION_NONE;
        state->amount = 0.0f;
    }
    return state->action == EW_ACTION_TURN;
}

/* A diagonal that is walled on one side only becomes a step along that wall. */
static ew_dir dir_past_walls(const stepper_move *move, ew_dir dir)
{
    if (!step_bumps(move, dir)) {
        return dir;
    }
    if (!dir_is_diagonal(dir)) {
        return EW_DIR_NONE;
    }
    bool left_is_free = !step_bumps(move, dir_turned(dir, -1));
    bool right_is_free = !step_bumps(move, dir_turned(dir, 1));
    return left_is_free == right_is_free ? EW_DIR_NONE : dir_turned(dir, left_is_free ? -1 : 1);
}

static bool begin_walked_step(const stepper_move *move, ew_dir wanted)
{
    ew_dir dir = wanted == EW_DIR_NONE ? EW_DIR_NONE : dir_past_walls(move, wanted);
    return dir != EW_DIR_NONE &&
           begin_step(move, EW_ACTION_STEP, dir,
                      walking_speed(move->body, move->feel, move->level, v2_unit(way_of_step(move->cell_size, dir))));
}

/* A queued press comes before the direction that was held anyway, and after any other. */
static bool begin_chosen_step(const stepper_move *move)
{
    ew_body *body = move->body;
    ew_dir held = held_dir(body);
    ew_dir queued = unpacked_dir(body->internal.next_dir);
    bool holds_on = held == EW_DIR_NONE || held == unpacked_dir(body->internal.step_dir);
    if (queued != EW_DIR_NONE && queued != held && holds_on) {
        bool began = begin_walked_step(move, queued);
        if (began || held == EW_DIR_NONE) {
            (void)ew_body_face(body, move->feel, queued);
            return began;
        }
    }
    if (held == EW_DIR_NONE) {
        ew_body_end_action(body);
        return false;
    }
    return !waits_to_turn(move, held) && begin_walked_step(move, held);
}

static bool begin_next_step(const stepper_move *move)
{
    return begin_centring(move) || begin_pushed_step(move) || begin_chosen_step(move) ||
           begin_carried_step(move, gait_on(move->feel, terrain_under(move->body, move->level))->belt);
}

/* ---- During a step ---- */

/* A press is a direction with a key in it that the last one lacked. So letting go of a diagonal one key at a time is
 * none; nor is coming back to the step's own direction from another, which is the end of a tap. */
static void queue_press(ew_internal_body *state, ew_dir held)
{
    ew_cell keys = cell_towards((ew_cell){0, 0}, held);
    ew_cell before = cell_towards((ew_cell){0, 0}, unpacked_dir(state->held_dir));
    bool has_new_key = (keys.x != 0 && keys.x != before.x) || (keys.y != 0 && keys.y != before.y);
    if (has_new_key && (packed_dir(held) != state->step_dir || state->held_dir == 0)) {
        state->next_dir = packed_dir(held);
    }
    state->held_dir = packed_dir(held);
}

/* The very corner that a diagonal passes may belong to a cell beside it, which another body is free to hold. */
static bool is_beside_its_step(const ew_body *body, ew_vec2 cell_size)
{
    ew_cell at = step_cell_at(cell_size, body->position);
    return !same_cell(at, stepper_origin(body, cell_size)) && !same_cell(at, stepper_destination(body, cell_size));
}

/* Walks for so many s or to the end of the step, and returns the s that are left. */
static float walk_step(const stepper_move *move, float seconds)
{
    ew_body *body = move->body;
    ew_internal_body *state = &body->internal;
    step_rest rest = rest_of_step(body, move->feel, move->level);
    float travel = rest.speed * seconds;
    body->velocity = v2_scale(rest.heading, rest.speed);
    if (rest.distance - travel > rest.slack) {
        ew_vec2 onwards = v2_unit(v2_sub(state->vector, body->position));
        body->position = v2_add_scaled(body->position, onwards, travel);
        if (is_beside_its_step(body, move->cell_size)) {
            body->position = v2_add_scaled(body->position, onwards, rest.slack);
        }
        state->amount = rest.speed;
        return 0.0f;
    }
    body->position = state->vector;
    state->action = EW_ACTION_NONE;
    state->vector = v2(0.0f, 0.0f);
    state->amount = 0.0f;
    if (state->step_dir != 0 && level_has_links(move->level) && ew_board_link(body, move->feel, move->level)) {
        return 0.0f;
    }
    return travel - rest.distance > rest.slack ? (travel - rest.distance) / rest.speed : 0.0f;
}

void ew_move_stepper(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate, ew_step *step)
{
    const stepper_move move = {body, feel, level, gate, step, step_cell_size(feel, level)};
    ew_internal_body *state = &body->internal;
    step->inside_wall = ew_level_overlaps(level, body->position, body->size, body->mask);
    if (is_mid_step(state) && is_on_its_step(body, move.cell_size)) {
        queue_press(state, held_dir(body));
    } else if (is_mid_step(state)) {
        ew_body_end_action(body);
    }
    float seconds = feel->internal.tick_time;
    for (int i = 0; i < EW_MOST_CELLS_IN_A_TICK && seconds > 0.0f; i++) {
        if (!is_mid_step(state) && !begin_next_step(&move)) {
            body->velocity = v2(0.0f, 0.0f);
            state->step_dir = state->next_dir = state->held_dir = 0;
            return;
        }
        seconds = walk_step(&move, seconds);
    }
}
