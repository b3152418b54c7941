/* What one who flees weighs: the danger of a plan, in danger.c, and the exits from the ground nearby, in exits.c. */
#ifndef EW_PILOT_FLIGHT_H
#define EW_PILOT_FLIGHT_H

#include "pilot/behaviours/behaviours.h"

/* Only so many threats count: the nearest. */
enum { EW_MOST_THREATS = 8 };

typedef struct ew_threat {
    ew_vec2 position; /* px */
    float speed;      /* px/s */
    float distance;   /* px from the body */
} ew_threat;

typedef struct ew_flight {
    const ew_pilot_context *context;
    ew_stride step;
    float speed;        /* px/s */
    float inertia;      /* s */
    float threat_speed; /* px/s: that of the fastest */
    int threat_count;
    ew_threat threats[EW_MOST_THREATS]; /* nearest first */
} ew_flight;

ew_flight ew_flight_from(const ew_pilot_context *context, const ew_target *threats, int count);

/* The steered point, or as near to it as walls and links allow. */
ew_vec2 ew_flight_foothold(const ew_flight *flight);

/* The s for which a direction can be held as a plan's first leg, before it must turn or meet a wall. */
float ew_flight_room(const ew_flight *flight, ew_dir dir);

/* The danger of the safest plan that starts with this leg, or with a stop; or `least`, if none is safer than that. It
 * falls towards 0 with distance from the threats. */
float ew_danger_of_leg(const ew_flight *flight, ew_dir first, float seconds, float least);

/* An exit is a place that the body reaches well before any threat, and that has another way out. Gives a waypoint on
 * the way to one, and the s that it takes to run there, or less. Returns false if there is none, or no call for one. */
bool ew_find_exit(const ew_flight *flight, ew_vec2 *waypoint, float *seconds);

#endif
