/* A leg plan: the presses that bring a body to rest at a point across open ground. */
#ifndef EW_MOTION_LEG_PLAN_H
#define EW_MOTION_LEG_PLAN_H

#include "motion/physics.h"

/* Two legs and then the brake, which needs a second direction only with no friction. */
enum { EW_PLAN_FIRST_LEG, EW_PLAN_LAST_LEG, EW_PLAN_BRAKE, EW_PLAN_SECOND_BRAKE, EW_PLAN_PARTS };

/* A longer leg is cut here, and planned on from there. */
enum { EW_PLAN_MAX_TICKS = 1 << 22 };

/* After its parts, the body coasts. All zeros only coasts. */
typedef struct ew_leg_plan {
    int32_t ticks[EW_PLAN_PARTS];
    uint8_t dirs[EW_PLAN_PARTS];
    float miss; /* px from the goal at which it was planned to end */
} ew_leg_plan;

typedef struct ew_leg_request {
    const ew_feel *feel;
    const ew_gait *gait;
    ew_motion start;
    ew_vec2 goal;
    float within;    /* px */
    ew_dir held;     /* taken first if it is one of the legs, to save a turn */
    bool is_cramped; /* there is no room to step back for a run-up */
} ew_leg_request;

/* Makes a plan. Where no presses end within reach of the goal, it ends where another can,
 * or failing that only coasts. */
ew_leg_plan ew_plan_legs(const ew_leg_request *request);

/* The same two legs in the other order. Returns false if that does not end within reach. */
bool ew_swap_legs(const ew_leg_request *request, ew_leg_plan *plan);

/* Whether what is left of a plan still ends where it should. */
bool ew_leg_plan_is_good(const ew_leg_request *request, const ew_leg_plan *plan);

/* Whether it does so for this body in spite of the walls. */
bool ew_leg_plan_is_clear(ew_leg_request request, ew_leg_plan plan, ew_body body, const ew_level *level);

/* For how many ticks rounding cannot take an undisturbed body off a good plan. */
int32_t ew_leg_plan_trusted_ticks(const ew_leg_request *request);

/* The body's motion after the first `parts` parts, with the rest of any push already travelled. */
ew_motion ew_leg_plan_motion_after(const ew_leg_request *request, const ew_leg_plan *plan, int parts);

/* Takes off the ticks that have been pressed. */
void ew_leg_plan_advance(ew_leg_plan *plan, int32_t ticks);

/* The part to press now, or EW_PLAN_PARTS if only coasting is left. */
static inline int plan_current_part(const ew_leg_plan *plan)
{
    int part = 0;
    while (part < EW_PLAN_PARTS && plan->ticks[part] == 0) {
        part++;
    }
    return part;
}

#endif
