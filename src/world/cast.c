/* Ray and circle casts against actors and walls together. Walls come first, and shorten the search for actors. */
#include "base/error.h"
#include "level/wall.h"
#include "world/finder.h"
#include "world/hull.h"

/* A circle's way is searched for walls in pieces of so many px, before pixel_size, and of its radius. */
#define CAST_PIECE 64.0f
enum { CAST_MOST_PIECES = 4096 };

typedef struct world_cast {
    const ew_cast_def *def;
    const ew_level *level;
    uint32_t except;   /* an index, or UINT32_MAX */
    ew_vec2 direction; /* of length 1, or zero */
    float free;        /* px to the first hit so far, or to the end */
    ew_cast_hit *hit;  /* without its fraction and its points */
} world_cast;

ew_cast_def ew_cast_def_default(void) { return (ew_cast_def){.groups = UINT32_MAX, .mask = EW_MASK_ALL}; }

/* ---- Walls ---- */

static void keep_wall_hit(world_cast *cast, ew_wall_name name, ew_hull_touch touch)
{
    if (touch.distance < cast->free) {
        cast->free = touch.distance;
        *cast->hit = (ew_cast_hit){
            .found = true, .wall = name.kind, .cell = name.cell, .shape = name.shape, .normal = touch.normal};
    }
}

static void cast_circle_at_bound(void *context, const ew_wall *wall)
{
    world_cast *cast = context;
    ew_vec2 normal = dv_rounded(wall->faces[0].normal);
    float gap = (float)face_distance(wall->faces[0], dv_of(cast->def->from)) - cast->def->radius;
    float approach = -v2_dot(normal, cast->direction);
    if (approach > 0.0f) {
        keep_wall_hit(cast, wall->name, (ew_hull_touch){max_f(gap, 0.0f) / approach, normal});
    }
}

static ew_hull hull_of_wall(const world_cast *cast, const ew_wall *wall)
{
    ew_dvec from = dv_of(cast->def->from);
    const ew_face *faces = wall->faces;
    ew_hull hull =
        ew_hull_of_rect((ew_rect){(float)face_distance(faces[1], from), (float)face_distance(faces[3], from),
                                  -(float)face_distance(faces[0], from), -(float)face_distance(faces[2], from)},
                        0.0f);
    if (wall->name.kind == EW_HIT_SHAPE) {
        const ew_shape *shape = &cast->level->shapes[wall->name.shape];
        for (hull.count = 0; hull.count < shape->point_count; hull.count++) {
            hull.points[hull.count] = v2_sub(shape->points[hull.count], cast->def->from);
        }
    }
    return hull;
}

/* Where a circle that starts so near a wall meets it. One that starts in it may leave, or slide along it. */
static ew_hull_touch circle_meets_hull(ew_hull *hull, float radius, ew_hull_touch start, ew_vec2 direction)
{
    hull->radius = radius;
    if (start.distance > radius) {
        return ew_hull_cast(hull, direction);
    }
    return (ew_hull_touch){v2_dot(start.normal, direction) < 0.0f ? 0.0f : INFINITY, start.normal};
}

/* As with a body, a graze of the wall's skin is free, so that a circle which lies flush can go along a row of tiles. */
static void cast_circle_at_wall(void *context, const ew_wall *wall)
{
    world_cast *cast = context;
    ew_hull hull = hull_of_wall(cast, wall);
    ew_hull_touch start;
    if (!ew_hull_nearest(&hull, &start)) {
        return;
    }
    ew_hull_touch core = circle_meets_hull(&hull, cast->def->radius - cast->level->skin, start, cast->direction);
    if (core.distance < INFINITY) {
        ew_hull_touch flush = circle_meets_hull(&hull, cast->def->radius, start, cast->direction);
        ew_hull_touch touch = flush.distance < core.distance ? flush : core;
        if (!wall->one_way || dv_dot(wall->front, dv_of(touch.normal)) > 0.0) {
            keep_wall_hit(cast, wall->name, touch);
        }
    }
}

static void cast_circle_at_walls(world_cast *cast, float least_piece)
{
    const ew_cast_def *def = cast->def;
    ew_probe probe = {.level = cast->level, .mask = def->mask};
    float reach = def->radius + EW_NEAR_SKINS * cast->level->skin;
    ew_visit_bounds(&probe, rect_along(def->from, cast->direction, 0.0f, cast->free, reach), cast_circle_at_bound,
                    cast);
    float piece = max_f(least_piece + def->radius, cast->free / CAST_MOST_PIECES);
    for (int i = 0; (float)i * piece < cast->free; i++) {
        float start = (float)i * piece;
        ew_rect area = rect_along(def->from, cast->direction, start, min_f(start + piece, cast->free), reach);
        ew_visit_walls(&probe, area, cast_circle_at_wall, cast);
    }
}

/* A circle that could slip through the skins of two walls is a ray to them. */
static bool casts_as_ray(const world_cast *cast)
{
    return !cast->level || cast->def->radius <= 2.0f * cast->level->skin;
}

static void cast_at_walls(const ew_world *world, world_cast *cast)
{
    const ew_cast_def *def = cast->def;
    ew_hit wall;
    if (!casts_as_ray(cast)) {
        cast_circle_at_walls(cast, CAST_PIECE * world->def.pixel_size);
    } else if (ew_level_cast_ray(cast->level, def->from, def->to, def->mask, &wall)) {
        float length = cast->free;
        cast->free = INFINITY;
        keep_wall_hit(cast, (ew_wall_name){wall.kind, wall.cell, wall.shape},
                      (ew_hull_touch){wall.fraction * length, wall.normal});
        cast->hit->position = wall.position;
    }
}

/* ---- Actors ---- */

static void cast_at_actor(ew_world *world, uint32_t index, void *context)
{
    world_cast *cast = context;
    if (!lane_flag(world->crowd.solid, index) || index == cast->except ||
        !(world->presences[index].groups & cast->def->groups)) {
        return;
    }
    ew_collider collider = actor_collider(world, index);
    collider.radius += cast->def->radius;
    ew_hull_touch touch =
        ew_collider_cast(collider, v2_sub(slot_position(world, index), cast->def->from), cast->direction);
    /* In a tie a wall wins, and then the lower index. */
    const ew_cast_hit *hit = cast->hit;
    bool wins_tie = !hit->found || (hit->wall == EW_HIT_NONE && index < hit->actor.index);
    if (touch.distance < cast->free || (touch.distance == cast->free && wins_tie)) {
        cast->free = touch.distance;
        *cast->hit = (ew_cast_hit){.found = true, .actor = slot_handle(world, index), .normal = touch.normal};
    }
}

ew_result ew_world_cast(ew_world *world, const ew_cast_def *def, ew_cast_hit *hit, ew_error *error)
{
    if (!def || !hit) {
        return ew_fail(error, EW_ERROR_INVALID, "%s is required", def ? "hit" : "def");
    }
    if (!ew_check_vector(error, "from", def->from, EW_QUERY_FURTHEST) ||
        !ew_check_vector(error, "to", def->to, EW_QUERY_FURTHEST) ||
        !ew_check_range(error, "radius", def->radius, 0.0f, EW_MAX_COORDINATE)) {
        return EW_ERROR_INVALID;
    }
    ew_vec2 way = v2_sub(def->to, def->from);
    float length = v2_length(way);
    world_cast cast = {def, world->def.level, index_or_none(world, def->except), v2_unit(way), length, hit};
    *hit = (ew_cast_hit){.fraction = 1.0f, .position = def->to, .point = def->to};
    cast_at_walls(world, &cast);
    if (def->groups != 0) {
        ew_finder_visit_along(world, def->from, cast.direction, &cast.free, def->radius, cast_at_actor, &cast);
    }
    if (hit->found) {
        /* The level puts the end of a ray just outside its wall, so that another can start there. */
        if (hit->wall == EW_HIT_NONE || !casts_as_ray(&cast)) {
            hit->position = v2_add_scaled(def->from, cast.direction, cast.free);
        }
        hit->fraction = length > 0.0f ? cast.free / length : 0.0f;
        hit->point = v2_add_scaled(hit->position, hit->normal, -def->radius);
        /* Adding zero turns a negative zero, which prints badly, into a plain one. */
        hit->normal = v2_add(hit->normal, v2(0.0f, 0.0f));
    }
    return EW_OK;
}
