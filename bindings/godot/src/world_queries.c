/* Asking a world what is where. */
#include "agent.h"

static const double TURN = 6.283185307179586; /* radians */

/* ---- Walls ---- */

/* With no size, a ray. */
static gd_value cast_at_walls(world *w, const gd_value *ends, const gd_vec2 *size, gd_value layers)
{
    gd_value result = gd_empty(GD_TYPE(DICTIONARY));
    if (!world_settle(w)) {
        return result;
    }
    gd_vec2 from = to_level(w, gd_as_vector(ends[0])), to = to_level(w, gd_as_vector(ends[1]));
    uint8_t mask = wall_mask_of(gd_as_int(layers));
    double hit[EW_FLAT_SIZE_OF_HIT];
    int32_t failure =
        size ? ew_flat_level_cast_box(w->level, from.x, from.y, to.x, to.y, size->x, size->y, mask, RECORD(hit),
                                      library_error)
             : ew_flat_level_cast_ray(w->level, from.x, from.y, to.x, to.y, mask, RECORD(hit), library_error);
    if (succeeded(w, failure) && hit[EW_FLAT_HIT_KIND] != EW_FLAT_HIT_KIND_NONE) {
        gd_set(result, "position", gd_vector(to_global(w, vector_at(hit, EW_FLAT_HIT_POSITION))));
        gd_set(result, "normal", gd_vector(vector_at(hit, EW_FLAT_HIT_NORMAL)));
        gd_set(result, "fraction", gd_float(hit[EW_FLAT_HIT_FRACTION]));
        if (hit[EW_FLAT_HIT_KIND] == EW_FLAT_HIT_KIND_CELL) {
            gd_set(result, "cell", cell_value_at(hit, EW_FLAT_HIT_CELL));
        }
    }
    return result;
}

static gd_value cast_ray(void *self, const gd_value *arguments)
{
    return cast_at_walls(self, arguments, NULL, arguments[2]);
}

static gd_value cast_box(void *self, const gd_value *arguments)
{
    gd_vec2 size = gd_as_vector(arguments[2]);
    return cast_at_walls(self, arguments, &size, arguments[3]);
}

static gd_value overlaps_wall(void *self, const gd_value *arguments)
{
    world *w = self;
    int32_t overlaps = 0;
    if (world_settle(w)) {
        gd_vec2 centre = to_level(w, gd_as_vector(arguments[0])), size = gd_as_vector(arguments[1]);
        succeeded(w, ew_flat_level_overlaps(w->level, centre.x, centre.y, size.x, size.y,
                                            wall_mask_of(gd_as_int(arguments[2])), &overlaps, library_error));
    }
    return gd_bool(overlaps != 0);
}

/* ---- Actors ---- */

static gd_value find_nearest(void *self, const gd_value *arguments)
{
    world *w = self;
    if (!world_settle(w)) {
        return gd_int(0);
    }
    gd_vec2 point = to_level(w, gd_as_vector(arguments[0]));
    return gd_int((int64_t)ew_flat_world_nearest(w->flat, point.x, point.y, gd_as_float(arguments[1]),
                                                 (uint32_t)gd_as_int(arguments[2]), (double)gd_as_int(arguments[3])));
}

static gd_value find_within(void *self, const gd_value *arguments)
{
    world *w = self;
    if (!world_settle(w)) {
        return packed_ids(NULL, 0);
    }
    gd_vec2 point = to_level(w, gd_as_vector(arguments[0]));
    LIST(double) found = {0};
    list_resize(found, ew_flat_world_count(w->flat));
    gd_value ids =
        packed_ids(found.items, ew_flat_world_within(w->flat, point.x, point.y, gd_as_float(arguments[1]),
                                                     (uint32_t)gd_as_int(arguments[2]), found.items, found.count));
    list_free(found);
    return ids;
}

static gd_value find_in_walls(void *self, const gd_value *arguments)
{
    (void)arguments;
    world *w = self;
    if (!world_settle(w)) {
        return packed_ids(NULL, 0);
    }
    LIST(double) found = {0};
    list_resize(found, ew_flat_world_count(w->flat));
    gd_value ids = packed_ids(found.items, ew_flat_world_in_walls(w->flat, found.items, found.count));
    list_free(found);
    return ids;
}

/* A region in global coordinates. Its kind reads some of the fields. */
typedef struct region {
    int kind;
    gd_rect rect;
    gd_vec2 point, direction;
    double radius, spread; /* the last is in radians */
} region;

/* In the library's 65,536ths of a turn. */
static double turn_of(double radians) { return round(radians / TURN * 65536); }

/* `filter` is a method's `layers`, `touching` and `except_id`. */
static gd_value find_in(world *w, region r, const gd_value *filter)
{
    if (!world_settle(w)) {
        return packed_ids(NULL, 0);
    }
    double def[EW_FLAT_SIZE_OF_QUERY_DEF], heading[EW_FLAT_SIZE_OF_INPUT];
    DEFAULTS(QUERY_DEF, def);
    ew_flat_input_from_vector(r.direction.x, r.direction.y, RECORD(heading));
    def[EW_FLAT_QUERY_DEF_KIND] = r.kind;
    put_rect(def, EW_FLAT_QUERY_DEF_RECT, rect_to_level(w, r.rect));
    put_vector(def, EW_FLAT_QUERY_DEF_POINT, to_level(w, r.point));
    def[EW_FLAT_QUERY_DEF_RADIUS] = r.radius;
    def[EW_FLAT_QUERY_DEF_DIRECTION] = heading[EW_FLAT_INPUT_ANGLE];
    def[EW_FLAT_QUERY_DEF_SPREAD] = turn_of(r.spread);
    def[EW_FLAT_QUERY_DEF_GROUPS] = (uint32_t)gd_as_int(filter[0]);
    def[EW_FLAT_QUERY_DEF_TOUCHING] = gd_as_bool(filter[1]);
    def[EW_FLAT_QUERY_DEF_EXCEPT] = gd_as_double(filter[2]);
    LIST(double) found = {0};
    list_resize(found, ew_flat_world_count(w->flat));
    int32_t count = 0;
    succeeded(w, ew_flat_world_query(w->flat, RECORD(def), found.items, found.count, &count, library_error));
    gd_value ids = packed_ids(found.items, count);
    list_free(found);
    return ids;
}

static gd_value find_in_rect(void *self, const gd_value *arguments)
{
    return find_in(self, (region){EW_FLAT_QUERY_KIND_RECT, gd_as_rect(arguments[0])}, arguments + 1);
}

static gd_value find_in_circle(void *self, const gd_value *arguments)
{
    region circle = {EW_FLAT_QUERY_KIND_CIRCLE, .point = gd_as_vector(arguments[0]),
                     .radius = gd_as_double(arguments[1])};
    return find_in(self, circle, arguments + 2);
}

static gd_value find_in_cone(void *self, const gd_value *arguments)
{
    gd_vec2 reach = gd_as_vector(arguments[1]);
    region cone = {EW_FLAT_QUERY_KIND_CONE, .point = gd_as_vector(arguments[0]), .direction = reach,
                   .radius = (double)vec2_length(reach), .spread = gd_as_double(arguments[2])};
    if (!(cone.spread >= 0 && cone.spread <= TURN / 2)) {
        gd_error(self, gd_format("spread must be from 0 to PI radians, not %g", cone.spread));
        return packed_ids(NULL, 0);
    }
    return find_in(self, cone, arguments + 3);
}

/* ---- Both ---- */

static gd_value cast(void *self, const gd_value *arguments)
{
    world *w = self;
    gd_value result = gd_empty(GD_TYPE(DICTIONARY));
    if (!world_settle(w)) {
        return result;
    }
    double def[EW_FLAT_SIZE_OF_CAST_DEF], hit[EW_FLAT_SIZE_OF_CAST_HIT];
    DEFAULTS(CAST_DEF, def);
    put_vector(def, EW_FLAT_CAST_DEF_FROM, to_level(w, gd_as_vector(arguments[0])));
    put_vector(def, EW_FLAT_CAST_DEF_TO, to_level(w, gd_as_vector(arguments[1])));
    def[EW_FLAT_CAST_DEF_RADIUS] = gd_as_double(arguments[2]);
    def[EW_FLAT_CAST_DEF_EXCEPT] = gd_as_double(arguments[3]);
    def[EW_FLAT_CAST_DEF_GROUPS] = (uint32_t)gd_as_int(arguments[4]);
    def[EW_FLAT_CAST_DEF_MASK] = wall_mask_of(gd_as_int(arguments[5]));
    if (!succeeded(w, ew_flat_world_cast(w->flat, RECORD(def), RECORD(hit), library_error)) ||
        hit[EW_FLAT_CAST_HIT_FOUND] == 0) {
        return result;
    }
    gd_set(result, "position", gd_vector(to_global(w, vector_at(hit, EW_FLAT_CAST_HIT_POSITION))));
    gd_set(result, "point", gd_vector(to_global(w, vector_at(hit, EW_FLAT_CAST_HIT_POINT))));
    gd_set(result, "normal", gd_vector(vector_at(hit, EW_FLAT_CAST_HIT_NORMAL)));
    gd_set(result, "fraction", gd_float(hit[EW_FLAT_CAST_HIT_FRACTION]));
    const slot *s = slot_if_live(w, hit[EW_FLAT_CAST_HIT_ACTOR]);
    if (s) {
        gd_set(result, "actor", gd_self(s->owner));
        gd_set(result, "id", gd_int((int64_t)hit[EW_FLAT_CAST_HIT_ACTOR]));
    } else if (hit[EW_FLAT_CAST_HIT_WALL] == EW_FLAT_HIT_KIND_CELL) {
        gd_set(result, "cell", cell_value_at(hit, EW_FLAT_CAST_HIT_CELL));
    }
    return result;
}

/* clang-format off */
#define MASK_ARGUMENT {"wall_mask", "int", "255"}
#define LAYERS_ARGUMENT {"layers", "int", "4294967295"}
#define EXCEPT_ARGUMENT {"except_id", "int", "0"}
#define FILTER_ARGUMENTS LAYERS_ARGUMENT, {"touching", "bool", "false"}, EXCEPT_ARGUMENT
/* clang-format on */

const gd_method WORLD_QUERY_METHODS[] = {
    {"cast_ray", cast_ray, "Dictionary", .arguments = {{"from", "Vector2"}, {"to", "Vector2"}, MASK_ARGUMENT},
     .help = "Returns an empty dictionary if no wall is in the way. Otherwise it has the global [code]position[/code], "
             "the wall's [code]normal[/code], the [code]fraction[/code] of the way that was free and, if the wall is a "
             "whole cell or its edge, the [code]cell[/code]."},
    {"cast_box", cast_box, "Dictionary",
     .arguments = {{"from", "Vector2"}, {"to", "Vector2"}, {"size", "Vector2"}, MASK_ARGUMENT},
     .help = "As [method cast_ray], for the centre of an upright box. Grazing a wall is no hit."},
    {"overlaps_wall", overlaps_wall, "bool", .arguments = {{"centre", "Vector2"}, {"size", "Vector2"}, MASK_ARGUMENT},
     .help = "Returns whether an upright box is partly inside a wall."},
    {"find_nearest", find_nearest, "int",
     .arguments = {{"point", "Vector2"}, {"radius", "float"}, LAYERS_ARGUMENT, EXCEPT_ARGUMENT},
     .help = "Returns the id of the actor on those layers whose centre is nearest a global point and within "
             "[param radius] of it, or 0."},
    {"find_within", find_within, "PackedInt64Array",
     .arguments = {{"point", "Vector2"}, {"radius", "float"}, LAYERS_ARGUMENT},
     .help =
         "Returns the ids of the actors on those layers whose centres are within [param radius] of a global point."},
    {"find_in_walls", find_in_walls, "PackedInt64Array",
     .help = "Returns the ids of the actors that stand in a wall or outside the level, as after [method "
             "restore_patched_snapshot]."},
    {"find_in_rect", find_in_rect, "PackedInt64Array", .arguments = {{"rect", "Rect2"}, FILTER_ARGUMENTS},
     .help = "Returns the ids of the actors on those layers whose centres are in a global rectangle. With [param "
             "touching], any part of a circle or a box counts. Walls hide nobody."},
    {"find_in_circle", find_in_circle, "PackedInt64Array",
     .arguments = {{"centre", "Vector2"}, {"radius", "float"}, FILTER_ARGUMENTS},
     .help = "As [method find_in_rect], for a circle."},
    {"find_in_cone", find_in_cone, "PackedInt64Array",
     .arguments = {{"tip", "Vector2"}, {"reach", "Vector2"}, {"spread", "float"}, FILTER_ARGUMENTS},
     .help = "As [method find_in_rect], for a sword's sweep or a guard's sight. The cone points along [param reach] "
             "and is as long, and opens [param spread] radians to each side."},
    {"cast", cast, "Dictionary",
     .arguments = {{"from", "Vector2"},
                   {"to", "Vector2"},
                   {"radius", "float", "0"},
                   EXCEPT_ARGUMENT,
                   LAYERS_ARGUMENT,
                   MASK_ARGUMENT},
     .help = "Moves a ray or a circle to the first wall, or actor with a radius, on its way. Returns an empty "
             "dictionary if there is none. Otherwise it is as [method cast_ray]'s, with the [code]point[/code] of "
             "touch and, for an actor, its [code]id[/code] and its node as [code]actor[/code]."},
    {0}};
