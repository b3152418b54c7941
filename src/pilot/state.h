/* What is inside an ew_pilot. */
#ifndef EW_PILOT_STATE_H
#define EW_PILOT_STATE_H

#include "eightway/pilot.h"
#include "motion/physics.h"
#include "pilot/pursuit.h"

#if defined(__GNUC__)
#define EW_MAY_ALIAS __attribute__((may_alias))
#else
#define EW_MAY_ALIAS
#endif

typedef enum ew_behaviour {
    EW_BEHAVIOUR_NONE,
    EW_BEHAVIOUR_GOTO,
    EW_BEHAVIOUR_PATROL,
    EW_BEHAVIOUR_WANDER,
    EW_BEHAVIOUR_CHASE,
    EW_BEHAVIOUR_ESCORT,
    EW_BEHAVIOUR_KEEP_DISTANCE,
    EW_BEHAVIOUR_CIRCLE,
    EW_BEHAVIOUR_FLEE,
    EW_BEHAVIOUR_DRIFT,
    EW_BEHAVIOUR_DODGE,
    EW_BEHAVIOUR_MIX
} ew_behaviour;

typedef struct EW_MAY_ALIAS ew_pilot_state {
    ew_random random;
    float within;        /* px, or EW_AUTO */
    float reaction_time; /* s */
    uint8_t style, routing, behaviour, status;
    ew_vec2 waypoint; /* px */
    ew_pursuit pursuit;
} ew_pilot_state;

_Static_assert(sizeof(ew_pilot_state) <= sizeof(ew_pilot), "the state must fit its opaque storage");

static inline ew_pilot_state *state_of(ew_pilot *pilot) { return (ew_pilot_state *)(void *)pilot; }
static inline const ew_pilot_state *const_state_of(const ew_pilot *pilot)
{
    return (const ew_pilot_state *)(const void *)pilot;
}

/* The pilot's `within`, or the behaviour's own if the user left it to be chosen. */
static inline float within_or(const ew_pilot_state *state, float usual)
{
    return state->within == EW_AUTO ? usual : state->within;
}

/* The first thing that a behaviour does. If the pilot was doing something else, it forgets that. */
ew_pilot_state *ew_pilot_begin(ew_pilot *pilot, ew_behaviour behaviour);

#endif
