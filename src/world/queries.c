/* Reading many actors at once, and finding those near a point. */
#include "world/finder.h"

int ew_world_read(const ew_world *world, ew_vec2 *positions, ew_dir *facings, ew_handle *actors, int capacity)
{
    int count = 0;
    for (uint32_t index = 0; index < world->slot_count && count < capacity; index++) {
        if (!slot_is_live(world, index)) {
            continue;
        }
        if (positions) {
            positions[count] = slot_position(world, index);
        }
        if (facings) {
            facings[count] = (ew_dir)world->slots[index].facing;
        }
        if (actors) {
            actors[count] = slot_handle(world, index);
        }
        count++;
    }
    return count;
}

typedef struct finder_query {
    ew_vec2 point;
    float radius;
    uint32_t groups;
    uint32_t except; /* an index, or UINT32_MAX */
    bool marks;      /* it marks all that it finds, and does not just keep the nearest */
    uint32_t nearest;
    float nearest_squared;
} finder_query;

static void try_actor(ew_world *world, uint32_t index, void *context)
{
    finder_query *query = context;
    float squared = v2_length_squared(v2_sub(slot_position(world, index), query->point));
    if (!(squared <= query->radius * query->radius) || index == query->except ||
        !(world->presences[index].groups & query->groups)) {
        return;
    }
    if (query->marks) {
        set_lane_flag(world->finder.marks, index, true);
    } else if (squared < query->nearest_squared || (squared == query->nearest_squared && index < query->nearest)) {
        query->nearest = index;
        query->nearest_squared = squared;
    }
}

static void run_query(ew_world *world, finder_query *query)
{
    ew_finder_visit(world, rect_round(query->point, v2(query->radius, query->radius)), false, try_actor, query);
}

ew_handle ew_world_nearest(ew_world *world, ew_vec2 point, float radius, uint32_t groups, ew_handle except)
{
    finder_query query = {
        .point = point,
        .groups = groups,
        .except = ew_world_has(world, except) ? except.index : UINT32_MAX,
        .nearest = UINT32_MAX,
        .nearest_squared = INFINITY,
    };
    /* Looks further and further out, so that a large radius costs little when something is near. */
    float reach = 0.5f * EW_FINDER_LEAST_CELL_SIZE * world->def.pixel_size;
    for (bool more = radius >= 0.0f; more; more = query.nearest == UINT32_MAX && query.radius < radius) {
        reach *= 2.0f;
        query.radius = ew_finder_suits(world, rect_round(point, v2(reach, reach))) ? min_f(reach, radius) : radius;
        run_query(world, &query);
    }
    return query.nearest == UINT32_MAX ? (ew_handle){0} : slot_handle(world, query.nearest);
}

int ew_world_within(ew_world *world, ew_vec2 point, float radius, uint32_t groups, ew_handle *actors, int capacity)
{
    if (!(radius >= 0.0f)) {
        return 0;
    }
    run_query(world,
              &(finder_query){.point = point, .radius = radius, .groups = groups, .except = UINT32_MAX, .marks = true});
    uint8_t *marks = world->finder.marks;
    int count = 0;
    for (uint32_t index = 0; (index = next_flagged(world, marks, index)) < world->slot_count; count++) {
        set_lane_flag(marks, index, false);
        if (count < capacity) {
            actors[count] = slot_handle(world, index);
        }
    }
    return count;
}
