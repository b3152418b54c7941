/* A trip: the presses that bring a body to rest at a point across open ground. */
#ifndef EW_PILOT_TRIP_H
#define EW_PILOT_TRIP_H

#include "motion/physics.h"

/* Two legs and then the brake, which needs a second direction only with no friction. */
enum { EW_TRIP_FIRST_LEG, EW_TRIP_LAST_LEG, EW_TRIP_BRAKE, EW_TRIP_SECOND_BRAKE, EW_TRIP_PARTS };

/* A longer leg is cut here, and planned on from there. */
enum { EW_TRIP_MAX_TICKS = 1 << 22 };

/* After its parts, the body coasts. All zeros only coasts. */
typedef struct ew_trip {
    int32_t ticks[EW_TRIP_PARTS];
    uint8_t dirs[EW_TRIP_PARTS];
    float miss; /* px from the goal at which it was planned to end */
} ew_trip;

typedef struct ew_trip_request {
    const ew_feel *feel;
    const ew_gait *gait;
    ew_motion start;
    ew_vec2 goal;
    float within; /* px */
    ew_dir held;  /* taken first if it is one of the legs, to save a turn */
} ew_trip_request;

/* Plans a trip. Where no presses end within reach of the goal, it ends where another can,
 * or failing that only coasts. */
ew_trip ew_trip_plan(const ew_trip_request *request);

/* The same two legs in the other order. Returns false if that does not end within reach. */
bool ew_trip_swap_legs(const ew_trip_request *request, ew_trip *trip);

/* Whether what is left of a trip still ends where it should. */
bool ew_trip_is_good(const ew_trip_request *request, const ew_trip *trip);

/* The body's motion after the first `parts` parts, with the rest of any push already travelled. */
ew_motion ew_trip_motion_after(const ew_trip_request *request, const ew_trip *trip, int parts);

/* Takes off the ticks that have been pressed. */
void ew_trip_advance(ew_trip *trip, int32_t ticks);

/* The part to press now, or EW_TRIP_PARTS if only coasting is left. */
static inline int trip_current_part(const ew_trip *trip)
{
    int part = 0;
    while (part < EW_TRIP_PARTS && trip->ticks[part] == 0) {
        part++;
    }
    return part;
}

#endif
