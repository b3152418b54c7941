/* Steppers: bodies whose feel has `grid`. */
#ifndef EW_MOTION_STEPPER_H
#define EW_MOTION_STEPPER_H

#include "level/links.h"
#include "motion/action.h"

/* A tick drops the rest of its time after so many. */
enum { EW_MOST_CELLS_IN_A_TICK = 1 << 14 };

/* The size of a stepper's cells, in px. `level` may be null. */
static inline ew_vec2 step_cell_size(const ew_feel *feel, const ew_level *level)
{
    return level && level->info.columns > 0 ? level->info.tile_size : v2(feel_px(feel, 16.0f), feel_px(feel, 16.0f));
}

static inline ew_cell step_cell_at(ew_vec2 cell_size, ew_vec2 point)
{
    return (ew_cell){floor_to_int(point.x / cell_size.x), floor_to_int(point.y / cell_size.y)};
}

static inline ew_vec2 step_cell_middle(ew_vec2 cell_size, ew_cell cell)
{
    return v2(((float)cell.x + 0.5f) * cell_size.x, ((float)cell.y + 0.5f) * cell_size.y);
}

/* The neighbour in a direction; the cell itself for EW_DIR_NONE. */
static inline ew_cell cell_towards(ew_cell cell, ew_dir dir)
{
    ew_vec2 way = dir_vector(dir);
    return (ew_cell){cell.x + (way.x > 0.0f) - (way.x < 0.0f), cell.y + (way.y > 0.0f) - (way.y < 0.0f)};
}

static inline bool is_mid_step(const ew_internal_body *state)
{
    return state->action == EW_ACTION_STEP || state->action == EW_ACTION_CARRIED;
}

/* A direction of ew_internal_body, and the reverse. */
static inline ew_dir unpacked_dir(uint8_t packed) { return packed == 0 ? EW_DIR_NONE : (ew_dir)(packed - 1); }
static inline uint8_t packed_dir(ew_dir dir) { return dir == EW_DIR_NONE ? 0 : (uint8_t)(dir + 1); }

/* The cell from which its next step will start: the one that it is stepping to, or else the one that it is in. */
static inline ew_cell stepper_destination(const ew_body *body, ew_vec2 cell_size)
{
    return step_cell_at(cell_size, is_mid_step(&body->internal) ? body->internal.vector : body->position);
}

/* The cell that its present step began in, or else the one that it is in. It holds this and its destination. */
static inline ew_cell stepper_origin(const ew_body *body, ew_vec2 cell_size)
{
    ew_cell cell = stepper_destination(body, cell_size);
    ew_dir dir = is_mid_step(&body->internal) ? unpacked_dir(body->internal.step_dir) : EW_DIR_NONE;
    return dir == EW_DIR_NONE ? cell : cell_towards(cell, dir_opposite(dir));
}

/* Whether walls let a body step from the middle of a cell to that of its neighbour. */
static inline bool stepper_can_step(const ew_body *body, const ew_level *level, ew_vec2 cell_size, ew_cell from,
                                    ew_dir dir)
{
    return !ew_level_cast_box(level, step_cell_middle(cell_size, from),
                              step_cell_middle(cell_size, cell_towards(from, dir)), body->size, body->mask, NULL);
}

/* The stepper's parts of ew_body_move and, during a step, of ew_body_busy_ticks. */
void ew_move_stepper(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate, ew_step *step);
int ew_stepper_busy_ticks(const ew_body *body, const ew_feel *feel, const ew_level *level);

#endif
