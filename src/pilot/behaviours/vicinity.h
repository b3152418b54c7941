/* A vicinity: the places of the route lattice that are nearest to a body by walking, and the steps between them. */
#ifndef EW_PILOT_VICINITY_H
#define EW_PILOT_VICINITY_H

#include "pilot/state.h"

/* These bound its work, and its size on the stack. */
enum {
    EW_VICINITY_PLACES = 800,
    EW_VICINITY_SIDE = 66 /* places across the square that holds them */
};

enum { EW_NOWHERE = UINT16_MAX };

typedef struct ew_vicinity_place {
    uint8_t column, row;
    uint8_t steps;   /* a bit for each ew_dir in which the body can step to another place */
    bool is_horizon; /* the ground goes on from here, beyond the vicinity */
} ew_vicinity_place;

typedef struct ew_vicinity {
    ew_vec2 corner, pitch; /* px */
    int count;
    ew_vicinity_place places[EW_VICINITY_PLACES];         /* nearest first */
    uint16_t numbers[EW_VICINITY_SIDE][EW_VICINITY_SIDE]; /* of the places, by row and column */
} ew_vicinity;

/* When each place is reached, and from where. */
typedef struct ew_arrivals {
    float times[EW_VICINITY_PLACES];   /* s, or FLT_MAX for never */
    uint16_t from[EW_VICINITY_PLACES]; /* EW_NOWHERE at a start */
} ew_arrivals;

/* Somebody who runs over a vicinity. */
typedef struct ew_racer {
    float speed;              /* px/s */
    int stride;               /* see dir_stride */
    const ew_arrivals *rival; /* or null. It enters only the places that it reaches `lead` s before the rival */
    float lead;
} ew_racer;

/* Explores the ground round a point, for the body of a context that has a nav. Hazards count as walls. */
void ew_vicinity_explore(ew_vicinity *vicinity, const ew_pilot_context *context, ew_vec2 from);

ew_vec2 ew_vicinity_point(const ew_vicinity *vicinity, int place);

/* The place one step away, or EW_NOWHERE if there is no such step. */
int ew_vicinity_step(const ew_vicinity *vicinity, int place, ew_dir dir);

/* The share of a square, so many steps each way from a place, that is part of the vicinity. */
float ew_vicinity_openness(const ew_vicinity *vicinity, int place, int steps);

/* Runs from each of some points, by the quickest ways. */
void ew_vicinity_race(const ew_vicinity *vicinity, const ew_racer *racer, const ew_vec2 *starts, int count,
                      ew_arrivals *arrivals);

#endif
