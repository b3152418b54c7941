/* What the sweeps of separation do to a pair, whatever its shapes. */
#ifndef EW_WORLD_SHOVE_H
#define EW_WORLD_SHOVE_H

#include "world/contacts.h"

/* Returns the part of the shove that walls have refused. */
static inline ew_vec2 shove_circle(ew_world *world, uint32_t circle, uint32_t pusher, ew_vec2 shove)
{
    ew_crowd *crowd = &world->crowd;
    ew_vec2 travel = circle_travel(crowd, circle);
    ew_vec2 shoved = v2_add(travel, shove);
    float limit = longest_shove(world);
    if (v2_length_squared(shoved) > limit * limit) {
        limit = max_f(max_f(v2_length(travel), v2_length(circle_travel(crowd, pusher))), limit);
        shove = v2_sub(v2_scale(shoved, min_f(limit / v2_length(shoved), 1.0f)), travel);
    }
    crowd->members[circle] |= EW_MEMBER_SHOVED;
    ew_vec2 from = circle_centre(crowd, circle);
    slide_circle(world, circle, from, shove);
    return v2_sub(v2_add(from, shove), circle_centre(crowd, circle));
}

static inline void press_pair(ew_crowd *crowd, ew_band *band, uint32_t first, uint32_t second)
{
    crowd->members[first] |= EW_MEMBER_PRESSED;
    crowd->members[second] |= EW_MEMBER_PRESSED;
    band->pressed = true;
}

/* Separates the pair at an entry of the list, of which one or both are boxes, and flags it if they touch. */
void ew_separate_from_box(ew_world *world, ew_band *band, uint32_t first, uint32_t *entry);

#endif
