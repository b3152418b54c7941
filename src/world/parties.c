#include "world/parties.h"

#include "world/store.h"

void ew_world_lead_parties(ew_world *world) { (void)world; }

ew_input ew_world_call_party_pilot(ew_world *world, uint32_t index, const ew_body *body, const ew_goal_def *goal)
{
    return ew_pilot_pursue(&world->pilots[index], body, slot_feel(world, &world->slots[index]), goal, NULL,
                           world->def.nav);
}
