/* Reading many actors at once, and finding those in a region. */
#include "base/error.h"
#include "world/finder.h"
#include "world/hull.h"

/* Copies the positions of so many whole blocks of slots, none of which is empty. */
static void read_full_blocks(const ew_world *world, ew_vec2 *positions, int blocks)
{
    for (const ew_motion_lanes *block = world->lanes.motion; blocks-- > 0; block++, positions += EW_LANES) {
        for (int lane = 0; lane < EW_LANES; lane += 2) {
            positions[lane] = v2(block->x[lane], block->y[lane]);
            positions[lane + 1] = v2(block->x[lane + 1], block->y[lane + 1]);
        }
    }
}

int ew_world_read(const ew_world *world, ew_vec2 *positions, ew_dir *facings, ew_handle *actors, int capacity)
{
    int count = 0;
    if (positions && !facings && !actors && capacity >= world->count && (uint32_t)world->count == world->slot_count) {
        read_full_blocks(world, positions, world->count / EW_LANES);
        count = world->count - world->count % EW_LANES;
    }
    for (uint32_t index = (uint32_t)count; index < world->slot_count && count < capacity; index++) {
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

int ew_world_read_states(const ew_world *world, ew_vec2 *velocities, ew_status *statuses, int capacity)
{
    int count = 0;
    for (uint32_t index = 0; index < world->slot_count && count < capacity; index++) {
        if (!slot_is_live(world, index)) {
            continue;
        }
        const ew_slot *slot = &world->slots[index];
        if (velocities) {
            velocities[count] = total_velocity(slot_velocity(world, index), slot->push, &slot->internal);
        }
        if (statuses) {
            statuses[count] = (ew_status)slot->status;
        }
        count++;
    }
    return count;
}

/* ---- The nearest ---- */

typedef struct nearest_search {
    ew_vec2 point;
    uint32_t groups, except;
    uint32_t nearest;      /* an index, or UINT32_MAX */
    float nearest_squared; /* or the square of the radius, while there is none */
} nearest_search;

static void keep_if_nearest(ew_world *world, uint32_t index, void *context)
{
    nearest_search *search = context;
    float squared = v2_length_squared(v2_sub(slot_position(world, index), search->point));
    if ((squared < search->nearest_squared || (squared == search->nearest_squared && index < search->nearest)) &&
        index != search->except && (world->presences[index].groups & search->groups)) {
        search->nearest = index;
        search->nearest_squared = squared;
    }
}

ew_handle ew_world_nearest(ew_world *world, ew_vec2 point, float radius, uint32_t groups, ew_handle except)
{
    nearest_search search = {point, groups, index_or_none(world, except), UINT32_MAX, 0.0f};
    /* Looks further and further out, so that a large radius costs little when something is near. */
    float reach = 0.5f * EW_FINDER_LEAST_CELL_SIZE * world->def.pixel_size;
    for (bool more = radius >= 0.0f; more; more = search.nearest == UINT32_MAX && reach < radius) {
        reach *= 2.0f;
        reach = ew_finder_suits(world, rect_round(point, v2(reach, reach))) ? min_f(reach, radius) : radius;
        search.nearest_squared = reach * reach;
        ew_finder_visit(world, rect_round(point, v2(reach, reach)), false, keep_if_nearest, &search);
    }
    return search.nearest == UINT32_MAX ? (ew_handle){0} : slot_handle(world, search.nearest);
}

/* ---- Regions ---- */

enum { QUERY_HALF_TURN = 4 * EW_EIGHTH_TURN };

typedef struct region_search {
    const ew_query_def *def;
    uint32_t except;
    ew_vec2 edges[2]; /* of a cone: the directions of its straight sides, anticlockwise first */
} region_search;

static bool meets_rect(ew_rect rect, ew_collider collider, ew_vec2 centre)
{
    ew_vec2 beyond =
        v2(max_f(rect.left - centre.x, centre.x - rect.right), max_f(rect.top - centre.y, centre.y - rect.bottom));
    return collider_gap(collider, v2(max_f(beyond.x, 0.0f), max_f(beyond.y, 0.0f))) <= 0.0f;
}

static bool is_between_edges(const region_search *search, ew_vec2 offset)
{
    bool is_after = v2_cross(search->edges[0], offset) >= 0.0f;
    bool is_before = v2_cross(offset, search->edges[1]) >= 0.0f;
    if (search->def->spread >= QUERY_HALF_TURN / 2) {
        return is_after || is_before;
    }
    return is_after && is_before && v2_dot(v2_add(search->edges[0], search->edges[1]), offset) >= 0.0f;
}

/* A collider that neither straight side meets has all that is within the radius on one side of them. */
static bool meets_cone(const region_search *search, ew_collider collider, ew_vec2 offset, ew_vec2 to_nearest)
{
    return is_between_edges(search, to_nearest) ||
           ew_collider_cast(collider, offset, search->edges[0]).distance <= search->def->radius ||
           ew_collider_cast(collider, offset, search->edges[1]).distance <= search->def->radius;
}

static bool meets_region(const region_search *search, ew_collider collider, ew_vec2 centre)
{
    const ew_query_def *def = search->def;
    if (def->kind == EW_QUERY_RECT) {
        return meets_rect(def->rect, collider, centre);
    }
    ew_vec2 offset = v2_sub(centre, def->point);
    ew_vec2 to_nearest = v2_sub(offset, collider_nearest(collider, offset));
    float reach = def->radius + collider.radius;
    return v2_length_squared(to_nearest) <= reach * reach &&
           (def->kind == EW_QUERY_CIRCLE || meets_cone(search, collider, offset, to_nearest));
}

static void mark_if_in_region(ew_world *world, uint32_t index, void *context)
{
    const region_search *search = context;
    ew_collider collider = search->def->touching ? actor_collider(world, index) : (ew_collider){0};
    if (meets_region(search, collider, slot_position(world, index)) && index != search->except &&
        (world->presences[index].groups & search->def->groups)) {
        set_lane_flag(world->finder.marks, index, true);
    }
}

static int list_region(ew_world *world, const ew_query_def *def, ew_handle *actors, int capacity)
{
    region_search search = {.def = def, .except = index_or_none(world, def->except)};
    if (def->kind == EW_QUERY_CONE) {
        search.edges[0] = ew_angle_vector((ew_angle)(def->direction - def->spread));
        search.edges[1] = ew_angle_vector((ew_angle)(def->direction + def->spread));
    }
    ew_rect area = def->kind == EW_QUERY_RECT ? def->rect : rect_round(def->point, v2(def->radius, def->radius));
    ew_finder_visit(world, area, def->touching, mark_if_in_region, &search);
    uint8_t *marks = world->finder.marks;
    int count = 0;
    for (uint32_t index = 0; (index = next_flagged(world, marks, index)) < world->slot_count; count++) {
        set_lane_flag(marks, index, false);
        if (actors && count < capacity) {
            actors[count] = slot_handle(world, index);
        }
    }
    return count;
}

int ew_world_within(ew_world *world, ew_vec2 point, float radius, uint32_t groups, ew_handle *actors, int capacity)
{
    ew_query_def def = {.kind = EW_QUERY_CIRCLE, .point = point, .radius = radius, .groups = groups};
    return radius >= 0.0f ? list_region(world, &def, actors, capacity) : 0;
}

ew_query_def ew_query_def_default(void) { return (ew_query_def){.spread = EW_EIGHTH_TURN, .groups = UINT32_MAX}; }

static bool check_query_region(const ew_query_def *def, ew_error *error)
{
    const float far_out = EW_QUERY_FURTHEST;
    if (def->kind == EW_QUERY_RECT) {
        return ew_check_range(error, "rect.left", def->rect.left, -far_out, far_out) &&
               ew_check_range(error, "rect.top", def->rect.top, -far_out, far_out) &&
               ew_check_range(error, "rect.right", def->rect.right, def->rect.left, far_out) &&
               ew_check_range(error, "rect.bottom", def->rect.bottom, def->rect.top, far_out);
    }
    return ew_check_int(error, "kind", (int)def->kind, EW_QUERY_CIRCLE, EW_QUERY_CONE) &&
           ew_check_vector(error, "point", def->point, far_out) &&
           ew_check_range(error, "radius", def->radius, 0.0f, far_out) &&
           (def->kind != EW_QUERY_CONE || ew_check_int(error, "spread", def->spread, 0, QUERY_HALF_TURN));
}

ew_result ew_world_query(ew_world *world, const ew_query_def *def, ew_handle *actors, int capacity, int *count,
                         ew_error *error)
{
    if (!def || !count) {
        return ew_fail(error, EW_ERROR_INVALID, "%s is required", def ? "count" : "def");
    }
    if (!check_query_region(def, error) || !ew_check_int(error, "capacity", capacity, 0, actors ? INT32_MAX : 0)) {
        return EW_ERROR_INVALID;
    }
    *count = list_region(world, def, actors, capacity);
    return EW_OK;
}
