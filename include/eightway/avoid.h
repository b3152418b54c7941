/* Avoidance for a game that keeps its own bodies. A world does the same for its actors, and more: it keeps
 * bodies apart, and has them take turns where they cannot pass.
 */
#ifndef EIGHTWAY_AVOID_H
#define EIGHTWAY_AVOID_H

#include "eightway/base.h"
#include "eightway/motion.h"
#include "eightway/pilot.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ew_avoider_def {
    float radius;  /* px, above 0; 6 */
    float weight;  /* the lighter of two gives way the more; 1 */
    float caution; /* more is slower and bumps less. A world has 1, since it also pushes bodies apart; 3 */
    int rank;      /* from 0 to 4,194,303, and different for each: of two that are stuck, the higher backs off; 0 */
} ew_avoider_def;

/* Not part of the API: what avoidance remembers from one decision to the next. */
typedef struct ew_internal_steering {
    ew_vec2 anchor;      /* px: where the body was bound for at its last decision */
    uint32_t decided_at; /* tick */
    uint32_t rank;       /* its own or, while it backs off, that of the one it yields to */
    uint16_t wait;       /* ticks from then until the next; 0 before the first */
    uint16_t stall;      /* ms for which it has been getting nowhere */
    uint8_t mode;
    uint8_t dir, heading; /* the direction that it holds, and the one in which it wants to go */
    bool has_arrived;     /* at this goal, at some time */
} ew_internal_steering;

/* One character's avoidance, for a game that keeps its own bodies. It holds no pointers, so it may be copied. */
typedef struct ew_avoider {
    ew_avoider_def def; /* read only */
    struct {
        ew_internal_steering steering;
        ew_vec2 goal;
        ew_input input;
        uint32_t tick;
        uint8_t terrain;
        bool resting;
    } internal; /* not part of the API */
} ew_avoider;

EW_API ew_avoider_def ew_avoider_def_default(void);

/* A null `def` means the defaults, and cannot fail. */
EW_API ew_result ew_avoider_init(ew_avoider *avoider, const ew_avoider_def *def, ew_error *error);

/* Something to steer round. Make one with ew_neighbour_of or ew_neighbour_at. */
typedef struct ew_neighbour {
    ew_vec2 position; /* px */
    ew_vec2 velocity; /* px/s that it is expected to keep */
    float radius;     /* px */
    float weight;     /* 0 is as heavy as can be */
    struct {
        uint32_t standing;
        ew_vec2 goal;
    } internal; /* not part of the API */
} ew_neighbour;

/* One that has no avoider and gives no way, such as the player or a post. */
EW_API ew_neighbour ew_neighbour_at(ew_vec2 position, ew_vec2 velocity, float radius);

/* A body as others should see it. Call it after the body's own ew_avoid, so that they see its choice. */
EW_API ew_neighbour ew_neighbour_of(const ew_avoider *avoider, const ew_body *body, const ew_feel *feel);

/* The input to step a body with, in place of `wanted`, which its pilot has just given. Call it once
 * every tick. The body itself and any that are far away may be among the neighbours. `pilot` and
 * `level` may be null. It steers, but does not push apart bodies that overlap, so give a chaser a
 * `within` of at least its radius and its target's together. A body that is a stepper, stunned, dashing
 * or in a link keeps `wanted`. */
EW_API ew_input ew_avoid(ew_avoider *avoider, const ew_pilot *pilot, const ew_body *body, const ew_feel *feel,
                         ew_input wanted, const ew_neighbour *neighbours, int count, const ew_level *level);

/* Whether its pilot has arrived at a point, or it has stopped beside another that is there already. */
EW_API bool ew_avoider_is_resting(const ew_avoider *avoider);

#ifdef __cplusplus
}
#endif

#endif
