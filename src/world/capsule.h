/* How avoidance and traffic see an actor: as a circle, which for a long box is drawn out along its longer axis. */
#ifndef EW_WORLD_CAPSULE_H
#define EW_WORLD_CAPSULE_H

#include "world/collider.h"

/* A box counts as this much wider than it is, for the sake of its corners. */
#define EW_BOX_SPREAD 1.2f

typedef struct ew_capsule {
    ew_vec2 spine; /* px from its centre to that of one end; neither part is negative */
    float radius;  /* px */
} ew_capsule;

static inline ew_capsule actor_capsule(const ew_world *world, uint32_t index)
{
    ew_collider collider = actor_collider(world, index);
    float narrower = min_f(collider.half.x, collider.half.y);
    if (narrower == 0.0f) {
        return (ew_capsule){collider.half, world->presences[index].radius};
    }
    return (ew_capsule){v2_sub(collider.half, v2(narrower, narrower)), EW_BOX_SPREAD * narrower};
}

#endif
