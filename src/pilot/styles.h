/* The rules of "Quirks", which the planned pilot is there to beat. */
#ifndef EW_PILOT_STYLES_H
#define EW_PILOT_STYLES_H

#include "pilot/state.h"

/* Heads for a point in the pilot's style, which is not EW_STYLE_PLANNED, and lets go within so many
 * px of it. Sets the status and the waypoint. */
ew_input ew_style_steer(ew_pilot_state *state, const ew_body *body, const ew_feel *feel, ew_vec2 goal, float within);

#endif
