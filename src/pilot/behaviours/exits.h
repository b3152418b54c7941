/* Keeping out of dead ends, by racing the threats over the ground nearby. */
#ifndef EW_PILOT_EXITS_H
#define EW_PILOT_EXITS_H

#include "pilot/behaviours/danger.h"

/* The next stretch of the way to an exit. */
typedef struct ew_exit {
    ew_vec2 waypoint; /* px */
    float seconds;    /* that it takes to run there, or less */
} ew_exit;

/* An exit is a place that the body reaches well before any threat, and that has another way out. Returns false if there
 * is none, or no call for one: no walls, or no threat near. */
bool ew_find_exit(const ew_flight *flight, ew_exit *found);

#endif
