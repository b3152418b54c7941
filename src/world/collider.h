/* The shape with which an actor meets others: a box with rounded corners, of which circles and boxes are the extremes.
 * Two colliders touch where the centre of one is on their sum, which is a collider too. */
#ifndef EW_WORLD_COLLIDER_H
#define EW_WORLD_COLLIDER_H

#include "world/store.h"

typedef struct ew_collider {
    ew_vec2 half; /* px: half the size of the box */
    float radius; /* px by which it is grown */
} ew_collider;

/* A platform is one too. */
static inline bool actor_is_box(const ew_world *world, uint32_t index)
{
    return world->box_count + world->platform_count > 0 &&
           (lane_flag(world->boxes, index) || lane_flag(world->platforms, index));
}

static inline ew_collider actor_collider(const ew_world *world, uint32_t index)
{
    return actor_is_box(world, index) ? (ew_collider){.half = v2_scale(world->slots[index].size, 0.5f)}
                                      : (ew_collider){.radius = world->presences[index].radius};
}

static inline ew_collider collider_sum(ew_collider a, ew_collider b)
{
    return (ew_collider){v2_add(a.half, b.half), a.radius + b.radius};
}

static inline ew_rect rect_round(ew_vec2 centre, ew_vec2 half)
{
    return (ew_rect){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

/* The radii of the least circle round it, and of the largest within it. */
static inline float collider_reach(ew_collider collider) { return v2_length(collider.half) + collider.radius; }
static inline float collider_inner_radius(ew_collider collider)
{
    return min_f(collider.half.x, collider.half.y) + collider.radius;
}

/* The point of its box that is nearest an offset from its centre. */
static inline ew_vec2 collider_nearest(ew_collider collider, ew_vec2 offset)
{
    return v2(clamp_f(offset.x, -collider.half.x, collider.half.x),
              clamp_f(offset.y, -collider.half.y, collider.half.y));
}

/* How far an offset is beyond its box on each axis; negative within. */
static inline ew_vec2 collider_excess(ew_collider collider, ew_vec2 offset)
{
    return v2(fabsf(offset.x) - collider.half.x, fabsf(offset.y) - collider.half.y);
}

/* px from its edge to an offset; negative inside. */
static inline float collider_gap(ew_collider collider, ew_vec2 offset)
{
    ew_vec2 excess = collider_excess(collider, offset);
    bool is_off_corner = excess.x > 0.0f && excess.y > 0.0f;
    return (is_off_corner ? v2_length(excess) : max_f(excess.x, excess.y)) - collider.radius;
}

/* The direction in which that gap grows fastest. */
static inline ew_vec2 collider_normal(ew_collider collider, ew_vec2 offset)
{
    ew_vec2 excess = collider_excess(collider, offset);
    if (excess.x > 0.0f && excess.y > 0.0f) {
        return v2_unit(v2_sub(offset, collider_nearest(collider, offset)));
    }
    return excess.x >= excess.y ? v2(offset.x < 0.0f ? -1.0f : 1.0f, 0.0f) : v2(0.0f, offset.y < 0.0f ? -1.0f : 1.0f);
}

/* px between the edges of two actors; negative if they overlap. */
static inline float actors_gap(const ew_world *world, uint32_t first, uint32_t second)
{
    return collider_gap(collider_sum(actor_collider(world, first), actor_collider(world, second)),
                        v2_sub(slot_position(world, second), slot_position(world, first)));
}

#endif
