/* Moving a body that may be busy with an action: a grid step, a dash or a link.
 *
 * What the members of ew_internal_body hold:
 *
 *   action           vector                        amount
 *   TURN             0                             ticks left
 *   STEP, CARRIED    the middle that it goes to    its speed, px/s
 *   DASH             the velocity before it        ticks left, the last of which may be a part
 *   LINK             the middle of the entry       ticks left; 0 while it waits for room
 *
 * A dash's own velocity is the body's. The three directions are a stepper's, and are stored plus 1, with 0 for none. */
#ifndef EW_MOTION_ACTION_H
#define EW_MOTION_ACTION_H

#include "base/transfer.h"
#include "motion/physics.h"

typedef enum ew_entry {
    EW_ENTRY_NEXT_CELL, /* a stepper is about to step or dash into one of the eight cells round its own */
    EW_ENTRY_LINK_EXIT  /* any body is about to come out of a link */
} ew_entry;

/* Says whether a body may go from one cell to another, after the walls have allowed it. On true it does go, so the
 * gate may book the cell. On false a step or a link waits and asks again next tick, and a dash ends. */
typedef struct ew_gate {
    bool (*admits)(void *context, ew_entry entry, ew_cell from, ew_cell to);
    void *context;
} ew_gate;

static inline bool gate_admits(const ew_gate *gate, ew_entry entry, ew_cell from, ew_cell to)
{
    return !gate || gate->admits(gate->context, entry, from, to);
}

/* The rest of ew_body_step after ew_body_take_input, for any body. `step` must start as zeros, and a null gate admits
 * all. It changes the position, the velocity, the push, `internal` and, for a stepper, the facing and its count. */
void ew_body_move(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate, ew_step *step);

/* Whether a tick within a room of the level is `accelerate` with the body's scaled gait, and no more. The move of such
 * a body never asks the gate, though it may end with a link taking it. */
static inline bool moves_freely(const ew_internal_body *state, const ew_feel *feel)
{
    return state->action == EW_ACTION_NONE && !feel->def.grid;
}

/* A push waits for a step or a dash to end. */
static inline ew_vec2 total_velocity(ew_vec2 velocity, ew_vec2 push, const ew_internal_body *state)
{
    return state->action == EW_ACTION_NONE ? v2_add(velocity, push) : velocity;
}

/* Whether it is all zeros, and so need not be stored. */
static inline bool body_state_is_plain(const ew_internal_body *state)
{
    return (state->scale_bits | state->action | state->step_dir | state->next_dir | state->held_dir) == 0;
}

/* Whether it could have come from the calls of the API. */
bool ew_body_state_is_valid(const ew_internal_body *state);

/* Stores or reads it. One that is not valid fails the reader. */
void ew_transfer_body_state(ew_transfer *transfer, ew_internal_body *state);

/* Ends any action where the body is, as when it is put somewhere else. The speed scale stays. */
void ew_body_end_action(ew_body *body);

/* How many ticks will pass before the one whose input counts again: 0 if the next does. A tick in which a step ends
 * with time to spare counts, since it begins the next step. A link that waits for room gives 1. */
int ew_body_busy_ticks(const ew_body *body, const ew_feel *feel, const ew_level *level);

/* The s that are left of its action, and its motion at the end of a step or a dash, if nothing stops it. */
float ew_body_action_time(const ew_body *body, const ew_feel *feel);
ew_motion ew_motion_after_action(const ew_body *body, const ew_feel *feel);

/* For a body that something else has moved from `from`, as a crowd or a platform does: lets a link take it if it has
 * entered one, and returns whether one did. */
bool ew_body_cross_links(ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 from);

/* The index of the link that holds a body, or -1. If there is one, `exit` is the cell that it leads to. */
int ew_body_held_by_link(const ew_body *body, const ew_level *level, ew_cell *exit);

/* Whether a link holds it, and will ask the gate in the next move. */
static inline bool link_is_due(const ew_internal_body *state)
{
    return state->action == EW_ACTION_LINK && state->amount <= 1.0f;
}

/* ---- The parts of ew_body_move ---- */

/* Replaces whatever the body is busy with. */
void ew_body_begin_timed_action(ew_body *body, const ew_feel *feel, ew_action action, ew_vec2 vector, float seconds);

void ew_move_dasher(ew_body *body, const ew_feel *feel, const ew_level *level, const ew_gate *gate, ew_step *step);

/* Lets a link in the body's cell take it, and returns whether one did. */
bool ew_board_link(ew_body *body, const ew_feel *feel, const ew_level *level);

/* One tick of a ride. Returns false, with the ride ended, if the link no longer holds the body. */
bool ew_ride_link(ew_body *body, const ew_level *level, const ew_gate *gate, ew_step *step);

#endif
