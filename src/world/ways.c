/* A circle's way in a tick: changing it among the walls, and finding the others along it. */
#include "motion/walls.h"
#include "world/contacts.h"

/* A visit gives up after so many others that began the tick within this many of the smaller radius. It is more
 * than the sensors that a character might carry. */
enum { MOST_ON_ONE_SPOT = 16 };
#define ONE_SPOT_RADII 1.0f

ew_vec2 ew_slide_actor(ew_world *world, uint32_t index, ew_vec2 from, ew_vec2 travel)
{
    ew_vec2 to = v2_add(from, travel);
    if (slot_room_holds(world, index, from) && slot_room_holds(world, index, to)) {
        return to;
    }
    const ew_slot *slot = &world->slots[index];
    ew_body body = {.position = from, .size = slot->size, .mask = slot->mask};
    to = v2_is_zero(travel) ? from : ew_slide_among_walls(&body, world->def.level, travel);
    if (!slot_room_holds(world, index, to)) {
        forget_slot_room(world, index);
    }
    return to;
}

typedef struct way_visit {
    uint32_t circle;
    int piled;
    ew_circle_visitor *visit;
    void *context;
} way_visit;

static bool visit_unless_piled(ew_world *world, uint32_t other, void *context)
{
    way_visit *way = context;
    if (other == way->circle) {
        return true;
    }
    const ew_crowd *crowd = &world->crowd;
    float piled = ONE_SPOT_RADII * min_f(circle_inner_radius(world, way->circle), circle_inner_radius(world, other));
    way->piled += v2_length_squared(v2_sub(crowd->origins[other], crowd->origins[way->circle])) < piled * piled;
    return way->piled <= MOST_ON_ONE_SPOT && way->visit(world, other, way->context);
}

void ew_visit_along_way(ew_world *world, uint32_t circle, ew_circle_visitor *visit, void *context)
{
    const ew_crowd *crowd = &world->crowd;
    ew_vec2 travel = circle_travel(crowd, circle);
    float reach = crowd->circles.radius[circle] + 0.5f * v2_length(travel) + crowd->longest_travel;
    ew_crowd_visit(world, v2_add_scaled(crowd->origins[circle], travel, 0.5f), reach, visit_unless_piled,
                   &(way_visit){circle, 0, visit, context});
}
