/* What traffic may ask of a mover, and tell it. */
#ifndef EW_PILOT_TURNS_H
#define EW_PILOT_TURNS_H

#include "pilot/mover.h"
#include "pilot/watchdog.h"

/* Writes the corners of the way that it means to go, from where the body is, and returns how many. One that takes turns
 * gives the way that it would go if it were free to. `is_whole` says that they reach its destination. */
int ew_mover_way(const ew_mover *mover, const ew_body *body, const ew_feel *feel, ew_vec2 *points, int capacity,
                 bool *is_whole);

/* Has it walk through some points, and stop at the last. With EW_STATUS_MOVING it waits there for its turn to
 * end. With any other status it settles: it reports that, and stays until its goal moves. */
void ew_mover_begin_turn(ew_mover *mover, const ew_vec2 *points, int count, ew_status status);

void ew_mover_end_turn(ew_mover *mover);

/* Has it go on by way of some points of a lattice. */
void ew_mover_detour(ew_mover *mover, const ew_vec2 *points, int count, ew_vec2 pitch);

/* The next press of a mover that takes turns. */
ew_press ew_take_turn(const ew_pilot_context *context, const ew_intent *intent);

/* Whether it has made way for others, and will go on afterwards. */
static inline bool mover_is_waiting(const ew_mover *mover)
{
    return mover->state == EW_MOVER_TAKING_TURNS && mover->turn.status == EW_STATUS_MOVING;
}

static inline bool mover_is_on_detour(const ew_mover *mover)
{
    return route_exists(&mover->route) && mover->route.end == EW_ROUTE_DETOUR;
}

/* Whether traffic has sent it some other way than its goal would. */
static inline bool mover_is_diverted(const ew_mover *mover)
{
    return mover->state == EW_MOVER_TAKING_TURNS || mover_is_on_detour(mover);
}

#endif
