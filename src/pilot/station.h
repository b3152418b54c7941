/* Keeping station: staying inside a disc or a ring that moves. */
#ifndef EW_PILOT_STATION_H
#define EW_PILOT_STATION_H

#include "pilot/cockpit.h"

typedef struct ew_station {
    ew_target centre;
    float nearest, furthest; /* px from it; `nearest` is 0 for a disc */
} ew_station;

/* The input that keeps the body there with the fewest changes, round walls if need be, and at rest
 * if the centre is. Sets the status and the waypoint. */
ew_input ew_keep_station(const ew_cockpit *cockpit, const ew_station *station);

/* The velocity of so many px/s that moves a body along the unit vector `way`, as seen from something
 * that itself moves at `carried`. */
ew_vec2 ew_velocity_relative_to(ew_vec2 carried, ew_vec2 way, float speed);

#endif
