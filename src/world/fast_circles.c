/* Swept contacts: a circle that moves far in a tick stops where it strikes another, and does not tunnel. */
#include "world/contacts.h"

/* One that moves further than this share of its radius in a tick is fast. Two that are not cannot pass each other's
 * centres, so pushing them apart sends each back the way that it came. */
#define FAST_SHARE 0.75f

typedef struct meeting_search {
    uint32_t circle;
    bool meets;
} meeting_search;

static bool note_meeting(ew_world *world, uint32_t other, void *context)
{
    meeting_search *search = context;
    ew_approach approach = approach_of(world, search->circle, other);
    float time = approach_nearest_time(approach);
    search->meets = (time > 0.0f) & (approach_distance(approach, approach_offset(approach, time)) <= approach.radii);
    return !search->meets;
}

/* In a crowd of small bodies or at a low rate all move far, and only the few that meet another need more work. */
static void flag_fast_in_band(void *context, int band)
{
    ew_world *world = context;
    ew_crowd *crowd = &world->crowd;
    ew_run run = band_run(crowd, band);
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        meeting_search search = {circle, false};
        float limit = FAST_SHARE * circle_inner_radius(world, circle);
        if (v2_length_squared(circle_travel(crowd, circle)) > limit * limit) {
            ew_visit_along_way(world, circle, note_meeting, &search);
        }
        crowd->members[circle] |= search.meets ? EW_MEMBER_FAST : 0;
    }
}

int ew_find_fast_circles(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    if (crowd->longest_travel <= FAST_SHARE * crowd->least_radius) {
        return 0;
    }
    ew_world_run(world, flag_fast_in_band, crowd->grid.bands + 1);
    return stack_circles(crowd, EW_MEMBER_FAST);
}

typedef struct first_impact {
    uint32_t circle, other;
    float time; /* as a share of the tick; 1 if there is none */
} first_impact;

/* It is stopped a radius deep, or at its deepest, and not at the first touch: that leaves an overlap for
 * separation to share out, so that a heavy one still shoves a light one and a glancing one slides off. */
static bool note_impact(ew_world *world, uint32_t other, void *context)
{
    first_impact *impact = context;
    ew_approach approach = approach_of(world, impact->circle, other);
    float touching = min_f(approach_start_distance(approach), approach.radii);
    if (approach_least_distance(approach) < touching - approach.deepest &&
        circles_block(world, impact->circle, other)) {
        float time = approach_time_within(approach, max_f(touching - approach.smaller_radius, 0.0f));
        if (time < impact->time) {
            impact->time = time;
            impact->other = other;
        }
    }
    return true;
}

/* Takes up to `speed` px/s from what a velocity has along a direction, and returns the rest of `speed`. */
static float lose_speed_along(ew_vec2 *velocity, ew_vec2 direction, float speed)
{
    float lost = clamp_f(v2_dot(*velocity, direction), 0.0f, speed);
    *velocity = v2_add_scaled(*velocity, direction, -lost);
    return speed - lost;
}

static void stop_circle(ew_world *world, uint32_t circle, float time, ew_vec2 towards_other, float lost_speed)
{
    ew_crowd *crowd = &world->crowd;
    uint32_t index = circle_actor(crowd, circle);
    if (!(crowd->members[circle] & EW_MEMBER_FAST)) {
        return;
    }
    disturb_slot(world, index);
    slide_circle(world, circle, crowd->origins[circle], v2_scale(circle_travel(crowd, circle), time));
    ew_vec2 velocity = slot_velocity(world, index);
    lose_speed_along(&velocity, towards_other, lose_speed_along(&world->slots[index].push, towards_other, lost_speed));
    set_slot_lane(world, index, circle_centre(crowd, circle), velocity);
}

void ew_stop_fast_circles(ew_world *world, int count)
{
    const ew_crowd *crowd = &world->crowd;
    for (int i = 0; i < count; i++) {
        first_impact impact = {.circle = crowd->stack[i], .time = 1.0f};
        if (world->presences[circle_actor(crowd, impact.circle)].blocks != 0) {
            ew_visit_along_way(world, impact.circle, note_impact, &impact);
        }
        if (impact.time < 1.0f) {
            ew_approach approach = approach_of(world, impact.circle, impact.other);
            ew_vec2 normal = approach_normal(approach);
            float closing = max_f(-v2_dot(approach.change, normal), 0.0f) * world->def.rate;
            ew_shares shares = shares_of_shove(world, impact.circle, impact.other);
            /* Each loses the speed that the other does not yield to. */
            stop_circle(world, impact.circle, impact.time, normal, closing * (1.0f - shares.second));
            stop_circle(world, impact.other, impact.time, v2_scale(normal, -1.0f), closing * (1.0f - shares.first));
        }
    }
}
