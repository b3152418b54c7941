/* Keeps bodies solid where pushing apart fails, as in a file that is pressed against a wall.
 *
 * No two were too deep in each other at their origins, so going back towards those always helps. Two that would
 * go too deep give up what their steps have towards each other, and keep the rest, so they still slide. That may
 * put one in the way of whoever follows it, who is then held back in turn: the push comes back along the chain.
 * A step only ever gets shorter, so nobody is flung, and weight plays no part. */
#include "world/contacts.h"

/* One that began the tick deeper than this share of the smaller radius in two others is in a pile, as when many are
 * added on one spot. It is not held back, since a pile can only spread by some going deeper. */
#define PILED_SHARE (2.0f * EW_DEEPEST_SHARE)

/* Puts a circle on the stack, unless it is there. */
static void press_circle(ew_crowd *crowd, uint32_t circle, int *count)
{
    if (!(crowd->members[circle] & EW_MEMBER_PRESSED)) {
        crowd->members[circle] |= EW_MEMBER_PRESSED;
        crowd->stack[(*count)++] = circle;
    }
}

typedef struct holding {
    uint32_t circle; /* whose neighbours are being visited */
    int count;       /* on the stack */
    int piled_on;    /* how many it began the tick piled on, up to 2; below 0 until that is needed */
    bool has_moved_any;
} holding;

static bool count_piled(ew_world *world, uint32_t other, void *context)
{
    holding *work = context;
    ew_approach approach = approach_of(world, work->circle, other);
    work->piled_on += approach_start_distance(approach) < approach.radii - PILED_SHARE * approach.smaller_radius &&
                      circles_block(world, work->circle, other);
    return work->piled_on < 2;
}

static bool is_in_pile(ew_world *world, holding *work)
{
    if (work->piled_on < 0) {
        work->piled_on = 0;
        ew_visit_along_way(world, work->circle, count_piled, work);
    }
    return work->piled_on >= 2;
}

/* Whether it gives up part of its whole step, where another would slide: a stepper, or a box at a corner. */
static bool keeps_its_line(const ew_world *world, uint32_t circle, ew_vec2 normal)
{
    return circle_steps(world, circle) ||
           ((world->crowd.members[circle] & EW_MEMBER_BOX) && normal.x != 0.0f && normal.y != 0.0f);
}

/* Takes a share of what a step has along a normal. One that is held back again and again stays at its origin, which
 * ends the work. */
static void shorten_step(ew_world *world, holding *work, uint32_t circle, ew_vec2 normal, float share)
{
    ew_crowd *crowd = &world->crowd;
    ew_vec2 step = circle_travel(crowd, circle);
    float advance = v2_dot(step, normal);
    if (advance <= 0.0f) {
        return;
    }
    ew_vec2 excess = keeps_its_line(world, circle, normal) ? v2_scale(step, share) : v2_scale(normal, advance * share);
    bool is_last = (crowd->members[circle] & EW_MEMBER_HOLDS) == EW_MEMBER_HOLDS;
    ew_vec2 travel = is_last ? v2(0.0f, 0.0f) : v2_sub(step, excess);
    slide_circle(world, circle, crowd->origins[circle], travel);
    crowd->members[circle] = (crowd->members[circle] + (is_last ? 0 : EW_MEMBER_ONE_HOLD)) | EW_MEMBER_SHOVED;
    press_circle(crowd, circle, &work->count);
    work->has_moved_any = true;
}

/* Two that are already deeper than the limit, as when one is added on another, may go no deeper. That allows no margin
 * at the end of the step, or a slow one would creep through. */
static bool goes_too_deep(const ew_crowd *crowd, uint32_t first, uint32_t second, ew_approach approach)
{
    float least = min_f(approach_start_distance(approach), approach.radii - approach.deepest);
    return approach_distance(approach, centres_offset(crowd, first, second)) < least ||
           approach_least_distance(approach) < least - touch_margin(crowd->origins[first], approach.radii);
}

static bool hold_back_pair(ew_world *world, uint32_t other, void *context)
{
    holding *work = context;
    const ew_crowd *crowd = &world->crowd;
    ew_approach approach = approach_of(world, work->circle, other);
    if (!goes_too_deep(crowd, work->circle, other, approach) || !circles_block(world, work->circle, other)) {
        return true;
    }
    if (is_in_pile(world, work)) {
        return false;
    }
    /* They are left a little less deep than they began, or just touching. */
    float margin = touch_margin(crowd->origins[other], approach.radii);
    float distance = min_f(approach_start_distance(approach) + margin, approach.radii);
    ew_vec2 normal = approach_normal(approach);
    float own_advance = max_f(v2_dot(circle_travel(crowd, work->circle), normal), 0.0f);
    float other_advance = max_f(-v2_dot(circle_travel(crowd, other), normal), 0.0f);
    float excess = distance - approach_distance_along(approach, approach_offset(approach, 1.0f), normal);
    float share = min_f(excess / divisor_of(own_advance + other_advance), 1.0f);
    shorten_step(world, work, work->circle, normal, share);
    shorten_step(world, work, other, v2_scale(normal, -1.0f), share);
    return true;
}

static bool hold_back_at_side(ew_world *world, uint32_t other, void *context)
{
    const holding *work = context;
    ew_approach approach = approach_of(world, work->circle, other);
    return !approach.has_box || ew_meet_at_corner(approach) || hold_back_pair(world, other, context);
}

bool ew_hold_back(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    holding work = {.count = stack_circles(crowd, EW_MEMBER_PRESSED)};
    while (work.count > 0) {
        work.circle = crowd->stack[--work.count];
        work.piled_on = -1;
        crowd->members[work.circle] &= ~EW_MEMBER_PRESSED;
        if (world->box_count > 0) {
            ew_visit_along_way(world, work.circle, hold_back_at_side, &work);
        }
        ew_visit_along_way(world, work.circle, hold_back_pair, &work);
    }
    return work.has_moved_any;
}
