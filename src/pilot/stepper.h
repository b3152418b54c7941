/* Piloting a stepper: a body that moves by whole cells. */
#ifndef EW_PILOT_STEPPER_H
#define EW_PILOT_STEPPER_H

#include "motion/stepper.h"
#include "pilot/mover.h"

/* ew_move, for a stepper. */
ew_input ew_drive_stepper(const ew_pilot_context *context, const ew_intent *intent);

/* Whether it has stood for too long where it wants to go on. */
static inline bool stepper_has_stalled(const ew_mover *mover) { return mover->watchdog.stalls > 0; }

static inline bool stepper_stands(const ew_body *body)
{
    return body->internal.action <= EW_ACTION_TURN && v2_is_zero(body->velocity);
}

/* Whether a link holds it, or will at the end of its step. */
static inline bool is_bound_for_link(const ew_body *body, const ew_level *level, ew_cell destination)
{
    return body->internal.action > EW_ACTION_TURN && level_has_links(level) &&
           (body->internal.action == EW_ACTION_LINK || ew_level_link_from(level, destination, body->mask) >= 0);
}

/* Whether this tick's input chooses its next step. */
static inline bool stepper_is_ready(const ew_body *body, const ew_feel *feel, const ew_level *level)
{
    return body->internal.action <= EW_ACTION_TURN ||
           (is_mid_step(&body->internal) && ew_body_busy_ticks(body, feel, level) == 0);
}

/* ---- cell_way.c ---- */

/* The first step from the middle of one cell, where the context's body stands, towards that of another, by at most two
 * legs that are clear. It sets the waypoint to where they meet. EW_DIR_NONE if there are none. */
ew_dir ew_step_straight(const ew_pilot_context *context, ew_vec2 to);

/* The next step along a track, or back to it. EW_DIR_NONE at its end, or if walls are in the way. */
ew_dir ew_step_along(const ew_pilot_context *context, ew_track *track);

enum { EW_WAY_CELLS = 64 };

/* The cells that a stepper means to enter, in order. */
typedef struct ew_cell_way {
    int count;
    bool is_whole; /* it stops in the last, or takes a link there */
    ew_cell cells[EW_WAY_CELLS];
} ew_cell_way;

/* Sets its way on from a cell. */
void ew_find_cell_way(const ew_mover *mover, ew_vec2 cell_size, ew_cell from, ew_cell_way *way);

/* Where a cell comes on a way; -1 if it does not. */
static inline int index_on_way(const ew_cell_way *way, ew_cell cell)
{
    int index = way->count - 1;
    while (index >= 0 && !same_cell(way->cells[index], cell)) {
        index--;
    }
    return index;
}

/* The direction of a step that closes both axes; EW_DIR_NONE from a cell to itself. */
static inline ew_dir dir_between_cells(ew_cell from, ew_cell to)
{
    return ew_dir_of(v2((float)clamp_i(to.x - from.x, -1, 1), (float)clamp_i(to.y - from.y, -1, 1)));
}

#endif
