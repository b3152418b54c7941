/* The mover's two ways of going somewhere: direct, and on a route. */
#ifndef EW_PILOT_TRAVEL_H
#define EW_PILOT_TRAVEL_H

#include "pilot/steer.h"

/* Chooses between going direct and by route, and gives the next press. It sets the mover's state, which is
 * EW_MOVER_ARRIVED once the body has come to rest as near as it can. */
ew_press ew_travel(const ew_pilot_context *context, const ew_intent *intent);

/* Walks a track or, after a stall, lines up along it. Returns false at its end. */
bool ew_walk_or_line_up(const ew_pilot_context *context, ew_track *track, ew_track_finish finish, ew_press *press);

#endif
