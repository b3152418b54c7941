/* What happens between circles once the actors have moved. ew_crowd_separate runs these stages:
 *
 *   fast_circles.c  stops those that are fast enough to pass through another where they strike it
 *   pairs.c         lists the pairs that touch, or nearly do
 *   separate.c      pushes apart those that overlap, by weight
 *   hold_back.c     shortens the steps of those that still overlap deeply, which keeps bodies solid
 *
 * Each circle is taken to move in a straight line during the tick, from its origin to its centre. A box is in
 * the crowd as the circle round it, which serves to find its neighbours; boxes.c says how it meets them, and
 * committed.c what is different for steppers and dashes. */
#ifndef EW_WORLD_CONTACTS_H
#define EW_WORLD_CONTACTS_H

#include "world/collider.h"

/* An overlap of this share of the two radii, or these few px, is only a touch. Without it, rounding
 * would keep a group from ever being exactly still. */
#define EW_TOUCH_SHARE 0.002f
#define EW_TOUCH_PER_COORDINATE 2.5e-7f

/* Two that block each other go no deeper than this share of the smaller radius. With less, an
 * ordinary bump in a crowd would need holding back. */
#define EW_DEEPEST_SHARE 0.25f

/* px/s, before pixel_size. A shove moves nobody faster than this, or than whoever pushes it. */
#define EW_SHOVE_SPEED 240.0f

/* One that is more than this many times as heavy as another is not moved by it. */
#define EW_IMMOVABLE_RATIO 99.0f

static inline float longest_shove(const ew_world *world)
{
    return EW_SHOVE_SPEED * world->def.pixel_size * world->lanes.tick_time;
}

/* Stands in for a divisor of zero, and for no other in any units. */
static inline float divisor_of(float value) { return max_f(value, FLT_MIN); }

static inline ew_vec2 centres_offset(const ew_crowd *crowd, uint32_t first, uint32_t second)
{
    return v2_sub(circle_centre(crowd, second), circle_centre(crowd, first));
}

static inline bool either_is(const ew_crowd *crowd, uint32_t first, uint32_t second, uint32_t bits)
{
    return ((crowd->members[first] | crowd->members[second]) & bits) != 0;
}

static inline float circle_inner_radius(const ew_world *world, uint32_t circle)
{
    const ew_crowd *crowd = &world->crowd;
    return (crowd->members[circle] & EW_MEMBER_BOX)
               ? collider_inner_radius(actor_collider(world, circle_actor(crowd, circle)))
               : crowd->circles.radius[circle];
}

static inline ew_vec2 circle_travel(const ew_crowd *crowd, uint32_t circle)
{
    return v2_sub(circle_centre(crowd, circle), crowd->origins[circle]);
}

static inline void set_circle_centre(ew_crowd *crowd, uint32_t circle, ew_vec2 centre)
{
    crowd->circles.x[circle] = centre.x;
    crowd->circles.y[circle] = centre.y;
}

/* Fills the stack with the circles whose members have a bit, and returns how many. */
static inline int stack_circles(ew_crowd *crowd, uint32_t bit)
{
    int count = 0;
    for (int band = 0; band <= crowd->grid.bands; band++) {
        ew_run run = band_run(crowd, band);
        for (uint32_t circle = run.first; circle < run.end; circle++) {
            if (crowd->members[circle] & bit) {
                crowd->stack[count++] = circle;
            }
        }
    }
    return count;
}

static inline float touch_margin(ew_vec2 centre, float radii)
{
    return EW_TOUCH_SHARE * radii + EW_TOUCH_PER_COORDINATE * (fabsf(centre.x) + fabsf(centre.y));
}

/* How a second circle moves in this tick, as a first sees it. All in px. The radius of a box is its inner one. */
typedef struct ew_approach {
    ew_vec2 start, change; /* of the offset from the first to the second */
    float radii, smaller_radius;
    float deepest; /* that they may overlap, if they block each other */
    bool has_box;
    ew_collider sum; /* if it has */
} ew_approach;

ew_approach ew_approach_with_box(const ew_world *world, uint32_t first, uint32_t second, ew_approach approach);
float ew_box_time_within(ew_approach approach, float distance);

/* Whether two, of which one is a box, are nearer than `spread` times their radii. */
bool ew_boxes_are_near(const ew_world *world, uint32_t first, uint32_t second, float spread);

/* Whether they end the tick at the corner of a box. That may be a seam in a row of boxes, along which a body must slide
 * without catching, so each stage deals with sides first. */
bool ew_meet_at_corner(ew_approach approach);

static inline ew_approach approach_of(const ew_world *world, uint32_t first, uint32_t second)
{
    const ew_crowd *crowd = &world->crowd;
    const float *radius = crowd->circles.radius;
    float smaller = min_f(radius[first], radius[second]);
    ew_approach approach = {
        .start = v2_sub(crowd->origins[second], crowd->origins[first]),
        .change = v2_sub(circle_travel(crowd, second), circle_travel(crowd, first)),
        .radii = radius[first] + radius[second],
        .smaller_radius = smaller,
        .deepest = EW_DEEPEST_SHARE * smaller,
    };
    return either_is(crowd, first, second, EW_MEMBER_BOX) ? ew_approach_with_box(world, first, second, approach)
                                                          : approach;
}

/* A time is a share of the tick, from 0 to 1. */
static inline ew_vec2 approach_offset(ew_approach approach, float time)
{
    return v2_add_scaled(approach.start, approach.change, time);
}

/* The gap between them at an offset, plus their radii: for circles, the distance between their centres. */
static inline float approach_distance(ew_approach approach, ew_vec2 offset)
{
    return approach.has_box ? collider_gap(approach.sum, offset) + approach.radii : v2_length(offset);
}

static inline float approach_start_distance(ew_approach approach)
{
    return approach_distance(approach, approach.start);
}

/* The same, measured along a direction. */
static inline float approach_distance_along(ew_approach approach, ew_vec2 offset, ew_vec2 normal)
{
    float along = v2_dot(offset, normal);
    float box = fabsf(normal.x) * approach.sum.half.x + fabsf(normal.y) * approach.sum.half.y;
    return approach.has_box ? along - box - approach.sum.radius + approach.radii : along;
}

static inline float approach_nearest_time(ew_approach approach)
{
    if (approach.has_box) {
        return ew_box_time_within(approach, -FLT_MAX);
    }
    float closing = -v2_dot(approach.start, approach.change);
    return closing > 0.0f ? min_f(closing / divisor_of(v2_length_squared(approach.change)), 1.0f) : 0.0f;
}

static inline float approach_least_distance(ew_approach approach)
{
    return approach_distance(approach, approach_offset(approach, approach_nearest_time(approach)));
}

/* When they first come within a distance or, if they never do, when they are nearest. */
static inline float approach_time_within(ew_approach approach, float distance)
{
    if (approach.has_box) {
        return ew_box_time_within(approach, distance);
    }
    float closing = -v2_dot(approach.start, approach.change);
    float gap = max_f(v2_length_squared(approach.start) - distance * distance, 0.0f);
    float impact = sqrtf(max_f(closing * closing - v2_length_squared(approach.change) * gap, 0.0f));
    return min_f(gap / divisor_of(closing + impact), approach_nearest_time(approach));
}

/* From the first to the second, as they first touch. */
static inline ew_vec2 approach_normal(ew_approach approach)
{
    ew_vec2 offset = approach_offset(approach, approach_time_within(approach, approach.radii));
    return approach.has_box ? collider_normal(approach.sum, offset) : v2_unit(offset);
}

/* Whether two that began the tick apart, one of them fast, met on their way. */
static inline bool meet_in_passing(const ew_world *world, uint32_t first, uint32_t second)
{
    const ew_crowd *crowd = &world->crowd;
    if (!either_is(crowd, first, second, EW_MEMBER_FAST)) {
        return false;
    }
    ew_approach approach = approach_of(world, first, second);
    return approach_start_distance(approach) > approach.radii + touch_margin(crowd->origins[first], approach.radii) &&
           approach_least_distance(approach) <= approach.radii;
}

/* From the first to the second of two that have touched in the last step. Of length 1. */
ew_vec2 ew_contact_normal(const ew_world *world, uint32_t first, uint32_t second);

static inline bool actors_block(const ew_world *world, uint32_t first, uint32_t second)
{
    const ew_presence *a = &world->presences[first];
    const ew_presence *b = &world->presences[second];
    return (a->blocks & b->groups) && (b->blocks & a->groups);
}

static inline bool circle_steps(const ew_world *world, uint32_t circle)
{
    return world->stepper_count > 0 && lane_flag(world->steppers, circle_actor(&world->crowd, circle));
}

static inline bool circle_can_be_shoved(const ew_world *world, uint32_t circle)
{
    return !lane_flag(world->crowd.immovable, circle_actor(&world->crowd, circle)) && !circle_steps(world, circle);
}

static inline bool circle_dashes(const ew_crowd *crowd, uint32_t circle)
{
    return crowd->has_dashers && lane_flag(crowd->dashing, circle_actor(crowd, circle));
}

/* Two steppers are kept apart by the cells that they book, and may brush as one follows the other round a corner. */
static inline bool circles_block(const ew_world *world, uint32_t first, uint32_t second)
{
    const ew_crowd *crowd = &world->crowd;
    if (circle_steps(world, first) && circle_steps(world, second)) {
        return false;
    }
    return !either_is(crowd, first, second, EW_MEMBER_UNUSUAL) ||
           actors_block(world, circle_actor(crowd, first), circle_actor(crowd, second));
}

/* The shares of an overlap by which two that block each other are shoved. Both are 0 if neither gives way. */
typedef struct ew_shares {
    float first, second;
} ew_shares;

static inline ew_shares shares_by_weight(const ew_world *world, uint32_t first, uint32_t second)
{
    const ew_crowd *crowd = &world->crowd;
    uint32_t a = circle_actor(crowd, first);
    uint32_t b = circle_actor(crowd, second);
    if (lane_flag(crowd->immovable, a) || lane_flag(crowd->immovable, b)) {
        return (ew_shares){lane_flag(crowd->immovable, a) ? 0.0f : 1.0f, lane_flag(crowd->immovable, b) ? 0.0f : 1.0f};
    }
    if (!either_is(crowd, first, second, EW_MEMBER_UNUSUAL)) {
        return (ew_shares){0.5f, 0.5f};
    }
    float weight = presence_weight(&world->presences[a]);
    float other = presence_weight(&world->presences[b]);
    bool is_uneven = max_f(weight, other) > EW_IMMOVABLE_RATIO * min_f(weight, other);
    float share = is_uneven ? (weight > other ? 1.0f : 0.0f) : weight / (weight + other);
    return (ew_shares){1.0f - share, share};
}

ew_shares ew_shares_of_committed(const ew_world *world, uint32_t first, uint32_t second, ew_shares shares);

static inline ew_shares shares_of_shove(const ew_world *world, uint32_t first, uint32_t second)
{
    ew_shares shares = shares_by_weight(world, first, second);
    return world->stepper_count > 0 || world->crowd.has_dashers ? ew_shares_of_committed(world, first, second, shares)
                                                                : shares;
}

/* Moves the origins of the steppers in a run up to where their present steps begin. */
void ew_start_steppers_on_their_steps(ew_world *world, ew_run run);

/* Ends the dash, or turns back the step, of an actor that has been moved by `shove` px to its circle, if that stops it.
 */
void ew_hinder_committed(ew_world *world, uint32_t circle, ew_vec2 shove);

/* Where an actor comes to that slides `travel` px from a point, among the walls of the world's level. */
ew_vec2 ew_slide_actor(ew_world *world, uint32_t index, ew_vec2 from, ew_vec2 travel);

/* The same in any world. */
static inline ew_vec2 slide_actor(ew_world *world, uint32_t index, ew_vec2 from, ew_vec2 travel)
{
    return world->lanes.room ? ew_slide_actor(world, index, from, travel) : v2_add(from, travel);
}

static inline void slide_circle(ew_world *world, uint32_t circle, ew_vec2 from, ew_vec2 travel)
{
    set_circle_centre(&world->crowd, circle, slide_actor(world, circle_actor(&world->crowd, circle), from, travel));
}

/* Calls `visit` with each other circle whose way in this tick may come within touch of a circle's. It gives
 * up in a pile, such as many that were added on one spot, where that would be all of them. */
void ew_visit_along_way(ew_world *world, uint32_t circle, ew_circle_visitor *visit, void *context);

/* Flags the circles that are fast and lists them in the crowd's stack. Returns how many. */
int ew_find_fast_circles(ew_world *world);

/* Stops so many listed circles, and their actors, where they strike another. */
void ew_stop_fast_circles(ew_world *world, int count);

/* Lists the pairs, once each circle is near the cell that it is sorted into. */
void ew_find_pairs(ew_world *world);

/* Adds the pairs in which one of so many listed circles has passed through another. */
void ew_add_passing_pairs(ew_world *world, int count);

/* Starts from the circles that are flagged as pressed. Returns whether it moved any. */
bool ew_hold_back(ew_world *world);

#endif
