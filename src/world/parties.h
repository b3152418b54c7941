/* What the world does for trails, flocks and group orders. */
#ifndef EW_WORLD_PARTIES_H
#define EW_WORLD_PARTIES_H

#include "eightway/world.h"

/* None of it is state. */
typedef struct ew_parties {
    bool may_exist; /* some actor may be in a flock or a group */

    /* While actors think, those that flock are in lists by cell. */
    uint32_t cells; /* a power of two */
    float cells_per_px;
} ew_parties;

static inline void parties_note_goal(ew_parties *parties, ew_goal_kind kind)
{
    parties->may_exist |= kind == EW_GOAL_FLOCK || kind == EW_GOAL_FORMATION;
}

/* Before actors think: leads each group on, and lists those that flock. */
void ew_world_lead_parties(ew_world *world);

/* Calls the pilot of an actor that trails or flocks, with its leader or its mates. */
ew_input ew_world_call_party_pilot(ew_world *world, uint32_t index, const ew_body *body, const ew_goal_def *goal);

/* Takes out of a list of circles those of an actor's group or party that go in step with it, and returns how many are
 * left. They have the same way to go, so steering round them would only break the ranks. */
int ew_drop_those_in_step(const ew_world *world, uint32_t index, uint32_t *circles, int count);

#endif
