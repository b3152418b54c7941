/* Getting to a place: what goto does, for the other behaviours to use. Call one of these a tick. */
#ifndef EW_PILOT_TRAVEL_H
#define EW_PILOT_TRAVEL_H

#include "pilot/state.h"

/* Comes to rest within so many px of a goal, by a route if need be. Sets the status and the waypoint. */
ew_input ew_travel_to(ew_pilot_state *state, const ew_body *body, const ew_feel *feel, ew_vec2 goal, float within,
                      ew_nav *nav);

/* If walls are between the body and a place, which may move from tick to tick, follows a route
 * there at full speed: sets `input`, the status and the waypoint, and returns true. If the way is
 * open or `nav` is null, returns false and leaves the steering to the caller. */
bool ew_travel_round_walls(ew_pilot_state *state, const ew_body *body, const ew_feel *feel, ew_vec2 place, ew_nav *nav,
                           ew_input *input);

#endif
