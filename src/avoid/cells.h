/* Cell traffic: which solid stepper may enter which cell. docs/traffic.md explains the method.
 *
 * It runs on every tick, after the pilots and before the move. All that lasts is in the bodies and the movers, and all
 * here is scratch. Each part has a file:
 *
 *   cell_table     who holds each cell, and the gate that keeps two out of one
 *   cell_priority  the longest under way chooses first
 *   cell_push      the chain of those who must move for it
 *   single_file    waiting at the mouth of a corridor, and changing places with one inside
 *   cell_detours   going round standing bodies, or settling beside them */
#ifndef EW_AVOID_CELLS_H
#define EW_AVOID_CELLS_H

#include "avoid/scout.h"
#include "pilot/stepper.h"
#include "pilot/turns.h"

/* A solid stepper, for one tick. */
typedef struct ew_stepper {
    /* The caller sets these. */
    ew_body body;
    const ew_feel *feel;
    ew_mover *mover;     /* null if it gives way to nobody */
    uint32_t id, quarry; /* its own, and that of the one it means to meet, or UINT32_MAX */
    uint32_t leader;     /* the target of its goal, of any kind, or UINT32_MAX */
    uint32_t groups, blocks;
    bool is_strolling; /* it asks nobody to move */
    ew_input input;    /* that it wants, and afterwards that it is given */

    bool was_told;   /* to do something that its pilot did not expect */
    bool is_ready;   /* this tick's input counts */
    bool is_planned; /* what it does in this tick is decided */
    uint8_t wish;    /* the direction of its next step */
    ew_cell cell;    /* from which that starts */
} ew_stepper;

/* How a stepper has a cell. */
typedef enum ew_hold_kind {
    EW_HOLD_PLACE = 1,   /* it stands there, or is on its way there */
    EW_HOLD_LEAVING = 2, /* it is stepping out of it */
    EW_HOLD_EXIT = 4,    /* a link is about to put it there */
    EW_HOLD_CLAIM = 8,   /* it will step there as soon as it can, so those who choose later keep off */
    EW_HOLD_BOOKED = 16, /* the gate lets it in, in this tick */
    EW_HOLDS_AHEAD = EW_HOLD_EXIT | EW_HOLD_CLAIM | EW_HOLD_BOOKED /* no push can free these */
} ew_hold_kind;

typedef struct ew_hold {
    ew_cell cell;
    uint32_t stepper;
    uint32_t next; /* in its bucket, plus 1 */
    uint8_t kind;
    uint8_t dir; /* in which it leaves */
} ew_hold;

/* A stepper has a cell, and leaves one, enters one and comes out of a link in one. A fast dash enters several. */
enum { EW_HOLDS_PER_STEPPER = 4, EW_SPARE_HOLDS = 64 };

/* What a body that is no stepper makes of a cell. */
typedef enum ew_obstruction {
    EW_OBSTRUCTION_NONE,
    EW_OBSTRUCTION_PASSING, /* it is on the move, or will make way if it is asked */
    EW_OBSTRUCTION_FIXED
} ew_obstruction;

typedef struct ew_cell_traffic {
    const ew_level *level; /* may be null */
    ew_scout *scout;       /* null if nobody takes turns, and there is only the gate */
    uint32_t tick;
    int count;
    ew_stepper *steppers; /* in order of id */

    /* Null if there are none but steppers. `dir` is that of the step, or EW_DIR_NONE. */
    ew_obstruction (*obstruction_at)(void *context, const ew_stepper *stepper, ew_vec2 point, ew_dir dir);
    void *context;

    ew_vec2 cell_size;
    uint32_t *order;   /* one for each stepper */
    uint32_t *buckets; /* two for each: the first hold, plus 1 */
    ew_hold *holds;
    uint32_t hold_count;
    int searches_left; /* far ones, in this tick */
} ew_cell_traffic;

/* Gives each stepper its input, and books the cells that it will enter. */
void ew_plan_steps(ew_cell_traffic *traffic);

/* The gate for the move that follows. It changes nothing, so any thread may ask. */
bool ew_cell_is_booked(const ew_cell_traffic *traffic, uint32_t id, ew_cell cell);

/* Whether another has followed a stepper into the cell that it is leaving, so that it cannot turn back. */
bool ew_cell_is_taken_from(const ew_cell_traffic *traffic, uint32_t id, ew_cell cell);

/* ---- cell_table.c ---- */

/* Empties the table, and enters the cells that each stepper has. */
void ew_fill_cell_table(ew_cell_traffic *traffic);

/* Returns false if the table is full. */
bool ew_hold_cell(ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell cell, ew_hold_kind kind, ew_dir dir);

/* One that has a cell in any of some ways, and that a stepper cannot overlap. Null if there is none. */
ew_stepper *ew_cell_holder(const ew_cell_traffic *traffic, const ew_stepper *own, ew_cell cell, unsigned kinds);

/* Tries a stepper's move with an input, and books the cells that it enters. Returns the direction in which the gate
 * refused it a step, or else EW_DIR_NONE. */
ew_dir ew_book_move(ew_cell_traffic *traffic, ew_stepper *stepper, ew_input input);

/* ---- cell_push.c ---- */

typedef enum ew_push_result {
    EW_PUSH_MOVES,     /* now, or once it or those ahead of it can */
    EW_PUSH_OUTRANKED, /* others have the room that it would need, for now */
    EW_PUSH_NO_ROOM
} ew_push_result;

/* Has a stepper leave its cell, and if it can the pusher's way. The pusher must be marked as planned. */
ew_push_result ew_push_stepper(ew_cell_traffic *traffic, const ew_stepper *pusher, const ew_cell_way *way,
                               ew_stepper *stepper);

/* Decides a stepper's step: it goes if it is ready and the gate lets it. Until it has the cell, it claims it. */
void ew_press_step(ew_cell_traffic *traffic, ew_stepper *stepper, ew_dir dir);

/* Whether a stepper may choose to go from a cell to its neighbour: links and hazards are as walls. */
bool ew_may_stray(const ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell from, ew_dir dir);

/* ---- single_file.c ---- */

/* Whether a stepper should stand for now, though its next cell may be free. */
bool ew_waits_at_mouth(const ew_cell_traffic *traffic, const ew_stepper *own);

/* Whether pushing `other`, who has the first cell of its way, cannot get it past. */
bool ew_must_swap(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_cell_way *way,
                  const ew_stepper *other);

/* Sends `other` out past `own` to the nearest junction, with the right of way. False if there is none. */
bool ew_begin_swap(const ew_cell_traffic *traffic, ew_stepper *own, ew_stepper *other);

/* Whether there is room to pass anywhere beyond `other`. */
bool ew_has_junction_beyond(const ew_cell_traffic *traffic, const ew_stepper *own, const ew_stepper *other);

/* ---- cell_detours.c ---- */

/* May give a stepper a detour or a place to settle in, and change its wish to match. */
void ew_step_round_standers(ew_cell_traffic *traffic, ew_stepper *own);

/* Now and then has one that is held up look for any who will not move, and gives it a way round or bars it. */
void ew_look_far(ew_cell_traffic *traffic, ew_stepper *own);

/* Has one that has settled go on, once those who kept it back have left. */
void ew_review_settled_stepper(ew_cell_traffic *traffic, ew_stepper *own);

/* ---- What they share ---- */

static inline ew_vec2 middle_of_cell(const ew_cell_traffic *traffic, ew_cell cell)
{
    return step_cell_middle(traffic->cell_size, cell);
}

static inline ew_cell wished_cell(const ew_stepper *stepper)
{
    return cell_towards(stepper->cell, (ew_dir)stepper->wish);
}

static inline bool is_link_cell(const ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell cell)
{
    return level_has_links(traffic->level) && ew_level_link_from(traffic->level, cell, stepper->body.mask) >= 0;
}

static inline ew_obstruction obstruction_in(const ew_cell_traffic *traffic, const ew_stepper *stepper, ew_cell cell,
                                            ew_dir dir)
{
    return traffic->obstruction_at
               ? traffic->obstruction_at(traffic->context, stepper, middle_of_cell(traffic, cell), dir)
               : EW_OBSTRUCTION_NONE;
}

/* Neither a hunter nor its quarry makes way for the other. */
static inline bool gives_way_to(const ew_stepper *other, const ew_stepper *own)
{
    return other->mover && other->quarry != own->id && own->quarry != other->id;
}

/* One that has been held up for this many holds since it set out no longer waits for others. So a stream does not keep
 * a door, and the oldest always gets on. */
enum { EW_PATIENT_HOLDS = 100 };

static inline bool is_patient(const ew_stepper *stepper) { return stepper->mover->turn.seniority < EW_PATIENT_HOLDS; }

static inline bool is_barred(const ew_stepper *stepper)
{
    return stepper->mover && stepper->mover->turn.cell_stage == EW_CELL_BARRED;
}

/* Has a stepper set off along some corners of cells, once its mover has been given them. */
static inline void wish_along(const ew_cell_traffic *traffic, ew_stepper *stepper, const ew_vec2 *points, int count)
{
    ew_mover *mover = stepper->mover;
    mover->waypoint = points[count > 1];
    stepper->wish = (uint8_t)dir_between_cells(stepper->cell, step_cell_at(traffic->cell_size, mover->waypoint));
    mover->press = press_dir((ew_dir)stepper->wish, 1);
    mover->state = mover->state == EW_MOVER_DIRECT ? EW_MOVER_ON_ROUTE : mover->state;
    stepper->was_told = true;
}

#endif
