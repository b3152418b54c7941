/* How two members of the crowd meet and part, if one or both are boxes. */
#include "world/shove.h"

/* A box goes no deeper than this share of the smaller inner radius: a crate that is sunk into looks wrong at once. */
#define BOX_DEEPEST_SHARE 0.0625f

/* Halving a tick so many times finds a moment as well as floats can. */
enum { BOX_BISECTIONS = 20 };

/* ---- Meeting ---- */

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

/* ---- Parting ---- */

/* Two boxes part across the sides that met, or one that clips another would slip aside instead of pushing it. Sides
 * that overlap no more than any contact may have not met. */
static ew_vec2 box_parting_normal(ew_approach approach, ew_vec2 offset)
{
    bool has_sides_that_met = approach.sum.radius == 0.0f && collider_gap(approach.sum, offset) < -approach.deepest;
    return has_sides_that_met ? approach_normal(approach) : collider_normal(approach.sum, offset);
}

/* The move that takes a circle `depth` px along a normal. A box goes by the nearer axis, so that it slides straight. */
static ew_vec2 move_along_normal(const ew_crowd *crowd, uint32_t circle, ew_vec2 normal, float depth)
{
    if (!(crowd->members[circle] & EW_MEMBER_BOX)) {
        return v2_scale(normal, depth);
    }
    return fabsf(normal.x) >= fabsf(normal.y) ? v2(depth / normal.x, 0.0f) : v2(0.0f, depth / normal.y);
}

static bool passes_shove_on(const ew_crowd *crowd, uint32_t from, uint32_t to, ew_vec2 normal)
{
    uint32_t shoved_box = EW_MEMBER_SHOVED | EW_MEMBER_BOX;
    return (crowd->members[from] & shoved_box) == shoved_box && v2_dot(circle_travel(crowd, from), normal) > 0.0f &&
           v2_dot(circle_travel(crowd, to), normal) >= 0.0f;
}

/* A box passes the whole of a shove on to one that is no heavier. Shared out, it would fade along a file of crates
 * faster than the sweeps could bring it to the end. */
static ew_shares shares_in_file(const ew_world *world, uint32_t first, uint32_t second, ew_vec2 normal)
{
    ew_shares shares = shares_of_shove(world, first, second);
    if (shares.second >= 0.5f && passes_shove_on(&world->crowd, first, second, normal)) {
        return (ew_shares){0.0f, 1.0f};
    }
    if (shares.first >= 0.5f && passes_shove_on(&world->crowd, second, first, v2_scale(normal, -1.0f))) {
        return (ew_shares){1.0f, 0.0f};
    }
    return shares;
}

/* What a wall refuses comes back on the pusher, however heavy. So it stays flush with a crate that cannot move, and
 * does not catch on the side of the next. */
static void shove_or_rebound(ew_world *world, ew_band *band, uint32_t circle, uint32_t pusher, ew_vec2 normal,
                             float depth)
{
    const ew_crowd *crowd = &world->crowd;
    if (depth > 0.0f) {
        band->reached_box |= (crowd->members[circle] & (EW_MEMBER_BOX | EW_MEMBER_SHOVED)) == EW_MEMBER_BOX;
        float refused =
            v2_dot(shove_circle(world, circle, pusher, move_along_normal(crowd, circle, normal, depth)), normal);
        if (refused > 0.0f && circle_can_be_shoved(world, pusher)) {
            shove_circle(world, pusher, circle, move_along_normal(crowd, pusher, normal, -refused));
        }
    }
}

void ew_separate_from_box(ew_world *world, ew_band *band, uint32_t first, uint32_t *entry)
{
    ew_crowd *crowd = &world->crowd;
    uint32_t second = *entry & EW_PAIR_CIRCLE;
    ew_approach approach = approach_of(world, first, second);
    ew_vec2 offset = centres_offset(crowd, first, second);
    float touch = touch_margin(circle_centre(crowd, first), approach.radii);
    float gap = collider_gap(approach.sum, offset);
    *entry |= gap <= touch ? EW_PAIR_TOUCHED : 0;
    if (!circles_block(world, first, second)) {
        return;
    }
    /* So little overlap is allowed that any move near a box must be looked at again once the sweeps are over. */
    if (gap < -touch || !v2_is_zero(approach.change)) {
        press_pair(crowd, band, first, second);
    }
    if (gap >= -touch) {
        return;
    }
    if (crowd->sweep == 0 && ew_meet_at_corner(approach)) {
        band->shoved = true;
        return;
    }
    ew_vec2 normal = box_parting_normal(approach, offset);
    float overlap = approach.radii - approach_distance_along(approach, offset, normal);
    ew_shares shares = shares_in_file(world, first, second, normal);
    shove_or_rebound(world, band, first, second, v2_scale(normal, -1.0f), overlap * shares.first);
    shove_or_rebound(world, band, second, first, normal, overlap * shares.second);
    band->shoved |= shares.first + shares.second > 0.0f;
}
