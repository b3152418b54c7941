/* The geometry of two circles of the crowd of which one or both are boxes. */
#include "world/contacts.h"

/* A box goes no deeper than this share of the smaller inner radius: a crate that is sunk into looks wrong at once. */
#define BOX_DEEPEST_SHARE 0.0625f

/* Halving a tick so many times finds a moment as well as floats can. */
enum { BOX_BISECTIONS = 20 };

ew_approach ew_approach_with_box(const ew_world *world, uint32_t first, uint32_t second, ew_approach approach)
{
    ew_collider a = actor_collider(world, circle_actor(&world->crowd, first));
    ew_collider b = actor_collider(world, circle_actor(&world->crowd, second));
    approach.has_box = true;
    approach.sum = collider_sum(a, b);
    approach.radii = collider_inner_radius(a) + collider_inner_radius(b);
    approach.smaller_radius = min_f(collider_inner_radius(a), collider_inner_radius(b));
    approach.deepest = BOX_DEEPEST_SHARE * approach.smaller_radius;
    return approach;
}

/* Once this is false it stays so, since the gap along a line falls and then rises. */
static bool is_closing_from_beyond(const ew_approach *approach, float time, float distance)
{
    ew_vec2 offset = approach_offset(*approach, time);
    return approach_distance(*approach, offset) > distance &&
           v2_dot(collider_normal(approach->sum, offset), approach->change) < 0.0f;
}

float ew_box_time_within(ew_approach approach, float distance)
{
    if (!is_closing_from_beyond(&approach, 0.0f, distance)) {
        return 0.0f;
    }
    float early = 0.0f;
    float late = 1.0f;
    for (int i = is_closing_from_beyond(&approach, late, distance) ? 0 : BOX_BISECTIONS; i > 0; i--) {
        float middle = 0.5f * (early + late);
        *(is_closing_from_beyond(&approach, middle, distance) ? &early : &late) = middle;
    }
    return late;
}

bool ew_boxes_are_near(const ew_world *world, uint32_t first, uint32_t second, float spread)
{
    ew_approach approach = approach_of(world, first, second);
    return approach_distance(approach, centres_offset(&world->crowd, first, second)) < spread * approach.radii;
}

bool ew_meet_at_corner(ew_approach approach)
{
    ew_vec2 excess = collider_excess(approach.sum, approach_offset(approach, 1.0f));
    return approach.has_box &&
           min_f(excess.x, excess.y) > (approach.sum.radius > 0.0f ? 0.0f : -approach.smaller_radius);
}

/* Two boxes part across the sides that met, or one that clips another would slip aside instead of pushing it. Sides
 * that overlap no more than any contact may have not met. */
ew_vec2 ew_box_parting_normal(ew_approach approach, ew_vec2 offset)
{
    bool has_sides_that_met = approach.sum.radius == 0.0f && collider_gap(approach.sum, offset) < -approach.deepest;
    return has_sides_that_met ? approach_normal(approach) : collider_normal(approach.sum, offset);
}
