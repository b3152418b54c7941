/* A body that runs onto ice at full speed can slide past a goal near the edge, off the ice, and
 * back again for ever. After a few such passes it first slows down where there is more room. */
#include "pilot/errand.h"

/* Below this share of its top speed, a body on ice is under control. */
#define CREEPING_SHARE 0.1f

enum {
    SLIPS_UNTIL_DETOUR = 2,
    MAX_PATCH_STEPS = 6 /* of half a tile: room enough to stop in */
};

/* The far end of the longest straight run of the goal's terrain from the goal. `turn` varies which of equal ones. */
static ew_vec2 deep_in_patch(const ew_errand *errand, int terrain, int turn)
{
    ew_vec2 deepest = errand->goal;
    int most = 0;
    for (int i = 0; i < 8; i++) {
        ew_vec2 stride = v2_scale(dir_vector(dir_turned(EW_DIR_E, turn + i)), 0.5f * shorter_tile_side(errand->level));
        for (int steps = 1; steps <= MAX_PATCH_STEPS; steps++) {
            ew_vec2 place = v2_add_scaled(errand->goal, stride, (float)steps);
            if (ew_level_terrain_at(errand->level, place) != terrain ||
                ew_level_overlaps(errand->level, place, errand->body->size, errand->body->mask)) {
                break;
            }
            if (steps > most) {
                most = steps;
                deepest = place;
            }
        }
    }
    return deepest;
}

bool ew_errand_needs_room(const ew_errand *errand, ew_vec2 *place)
{
    ew_pilot_state *state = errand->state;
    const ew_gait *before = gait_on(errand->feel, state->memo.terrain);
    int slips = state->stall.slips;
    if (errand->gait == before && slips == 0) {
        return false;
    }
    int terrain = ew_level_terrain_at(errand->level, errand->goal);
    const ew_gait *at_goal = gait_on(errand->feel, terrain);
    float slide = at_goal->top_speed * at_goal->driven.reach;
    if (before == at_goal && errand->gait != at_goal && v2_distance(errand->body->position, errand->goal) < slide) {
        slips++;
    } else if (errand->gait == at_goal && v2_length(errand->body->velocity) < CREEPING_SHARE * at_goal->top_speed) {
        slips = 0;
    }
    if (slips / SLIPS_UNTIL_DETOUR != state->stall.slips / SLIPS_UNTIL_DETOUR) {
        state->route = (ew_held_route){0};
    }
    state->stall.slips = (uint8_t)slips;
    if (slips < SLIPS_UNTIL_DETOUR) {
        return false;
    }
    *place = deep_in_patch(errand, terrain, slips / SLIPS_UNTIL_DETOUR);
    return true;
}
