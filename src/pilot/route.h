/* Keeping a pilot's route good. It is searched for once, and again only when it no longer serves or a link is taken. */
#ifndef EW_PILOT_ROUTE_H
#define EW_PILOT_ROUTE_H

#include "path/held_route.h"
#include "pilot/intent.h"

/* Searches afresh for the next few corners of the pilot's route, from where the body is, and keeps the rest. That costs
 * far less than a new route. If it cannot be done now, it drops the route. */
void ew_route_rejoin(const ew_pilot_context *context);

/* Makes the pilot's route one that leads from the body to a goal, and fills its track. It keeps the one that it has if
 * that still serves. Returns false if the nav's budget is spent, and it must be called again on the next tick. */
bool ew_route_update(const ew_pilot_context *context, ew_vec2 goal);

#endif
