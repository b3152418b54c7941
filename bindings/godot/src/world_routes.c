/* Routes and flow fields for scripts, and the resource EightwayRouteOptions. */
#include "world.h"

typedef struct route_options {
    gd_instance base;
    gd_vec2 size;
    int64_t wall_mask, ways, routing;
    double clearance, speed;
    bool straighten, by_cells;
    gd_value terrain_costs, terrain_belts;
} route_options;

static const gd_property OPTION_PROPERTIES[] = {
    {"size", "Vector2", offsetof(route_options, size), "Vector2(12, 12)", .hint_text = "suffix:px",
     .help = "The upright box that must fit."},
    {"wall_mask", "int", offsetof(route_options, wall_mask), "255", .hint = GD_HINT_PHYSICS_LAYERS,
     .help = "The physics layers that stop it, of the first 8."},
    {"ways", "EightwayFeel.Ways", offsetof(route_options, ways), "8", .help = "Four ways take no diagonals."},
    {"clearance", "float", offsetof(route_options, clearance), .hint = GD_HINT_RANGE, "0,32,0.1,or_greater,suffix:px",
     .help = "Room to spare on each side of the box."},
    {"terrain_costs", "PackedFloat32Array", offsetof(route_options, terrain_costs),
     .help = "What a pixel of each terrain costs, by its number. Those left out cost 1."},
    {"terrain_belts", "PackedVector2Array", offsetof(route_options, terrain_belts),
     .help = "The velocity at which each terrain carries the body, as a share of its top speed there."},
    {"routing", "EightwayActor.Routing", offsetof(route_options, routing), .help = "How the route is found."},
    {"speed", "float", offsetof(route_options, speed), .hint = GD_HINT_RANGE, "0,1000,0.1,or_greater,suffix:px/s",
     .help = "A link costs as much as the distance that this covers in its [member EightwayLink.time]."},
    {"straighten", "bool", offsetof(route_options, straighten),
     .help = "With [constant EightwayFeel.WAYS_ANY]: corners are cut, and legs run at any angle."},
    {"by_cells", "bool", offsetof(route_options, by_cells),
     .help = "For grid steps: it turns only at the centres of cells."},
    {0}};

const gd_class ROUTE_OPTIONS_CLASS = {
    .name = "EightwayRouteOptions",
    .parent = "Resource",
    .brief = "Who a route is for.",
    .help = "For [method EightwayWorld.find_route] and [method EightwayWorld.get_flow]. "
            "[method EightwayActor.get_route_options] gives an actor's own.",
    .size = sizeof(route_options),
    .properties = {OPTION_PROPERTIES},
};

gd_value route_options_from(const double def[EW_FLAT_SIZE_OF_ROUTE_DEF])
{
    gd_value made = gd_new(ROUTE_OPTIONS_CLASS.name);
    route_options *options = gd_instance_of(made, &ROUTE_OPTIONS_CLASS);
    options->size = vector_at(def, EW_FLAT_ROUTE_DEF_SIZE);
    options->wall_mask = (int64_t)def[EW_FLAT_ROUTE_DEF_MASK];
    options->ways = (int64_t)def[EW_FLAT_ROUTE_DEF_WAYS];
    options->routing = (int64_t)def[EW_FLAT_ROUTE_DEF_ROUTING];
    options->speed = def[EW_FLAT_ROUTE_DEF_SPEED];
    options->straighten = def[EW_FLAT_ROUTE_DEF_STRAIGHTEN] != 0;
    options->by_cells = def[EW_FLAT_ROUTE_DEF_BY_CELLS] != 0;
    options->clearance = def[EW_FLAT_ROUTE_DEF_CLEARANCE];
    for (int i = 0; i < EW_FLAT_MAX_TERRAINS; i++) {
        gd_call(options->terrain_costs, "append", gd_float(def[EW_FLAT_ROUTE_DEF_TERRAIN_COSTS + i]));
        gd_call(options->terrain_belts, "append", gd_vector(vector_at(def, EW_FLAT_ROUTE_DEF_TERRAIN_BELTS + 2 * i)));
    }
    return made;
}

/* From a method's `from`, `to` and `options`. */
static bool fill_def(world *w, const gd_value *arguments, double def[EW_FLAT_SIZE_OF_ROUTE_DEF])
{
    if (!world_settle(w)) {
        return false;
    }
    DEFAULTS(ROUTE_DEF, def);
    put_vector(def, EW_FLAT_ROUTE_DEF_FROM, to_level(w, gd_as_vector(arguments[0])));
    put_vector(def, EW_FLAT_ROUTE_DEF_TO, to_level(w, gd_as_vector(arguments[1])));
    put_vector(def, EW_FLAT_ROUTE_DEF_SIZE, vec2_scale(vector_at(def, EW_FLAT_ROUTE_DEF_SIZE), pixel_size_of(w)));
    const route_options *options = gd_instance_of(arguments[2], &ROUTE_OPTIONS_CLASS);
    if (options) {
        put_vector(def, EW_FLAT_ROUTE_DEF_SIZE, options->size);
        def[EW_FLAT_ROUTE_DEF_MASK] = wall_mask_of(options->wall_mask);
        def[EW_FLAT_ROUTE_DEF_WAYS] = (double)options->ways;
        def[EW_FLAT_ROUTE_DEF_ROUTING] = (double)options->routing;
        def[EW_FLAT_ROUTE_DEF_CLEARANCE] = options->clearance;
        def[EW_FLAT_ROUTE_DEF_SPEED] = options->speed;
        def[EW_FLAT_ROUTE_DEF_STRAIGHTEN] = options->straighten;
        def[EW_FLAT_ROUTE_DEF_BY_CELLS] = options->by_cells;
        for (int i = 0, count = gd_size(options->terrain_costs); i < count && i < EW_FLAT_MAX_TERRAINS; i++) {
            def[EW_FLAT_ROUTE_DEF_TERRAIN_COSTS + i] = gd_as_double(gd_item(options->terrain_costs, i));
        }
        for (int i = 0, count = gd_size(options->terrain_belts); i < count && i < EW_FLAT_MAX_TERRAINS; i++) {
            put_vector(def, EW_FLAT_ROUTE_DEF_TERRAIN_BELTS + 2 * i, gd_as_vector(gd_item(options->terrain_belts, i)));
        }
    }
    return true;
}

typedef LIST(gd_vec2) corner_list;

/* Leaves the points in the world's `route_points`. The room for them only grows, so a search is seldom made twice. */
static bool search(world *w, const double *def, corner_list goals, double *route)
{
    int room;
    do {
        list_resize(w->route_points, (int)route[EW_FLAT_ROUTE_POINT_COUNT]);
        room = w->route_points.capacity;
        if (!succeeded(w, ew_flat_nav_find_nearest(w->nav, def, EW_FLAT_SIZE_OF_ROUTE_DEF, (const float *)goals.items,
                                                   goals.count, (float *)w->route_points.items, room, route,
                                                   EW_FLAT_SIZE_OF_ROUTE, library_error))) {
            return false;
        }
    } while (route[EW_FLAT_ROUTE_POINT_COUNT] > room);
    return true;
}

/* With no `goals`, to the def's own. Empty, with an error shown, if the def is refused. */
static gd_value route_for(world *w, const double *def, corner_list goals)
{
    gd_value result = gd_empty(GD_TYPE(DICTIONARY));
    double route[EW_FLAT_SIZE_OF_ROUTE] = {[EW_FLAT_ROUTE_POINT_COUNT] = 64};
    if (!search(w, def, goals, route)) {
        return result;
    }
    int count = (int)route[EW_FLAT_ROUTE_POINT_COUNT];
    for (int i = 0; i < count; i++) {
        w->route_points.items[i] = to_global(w, w->route_points.items[i]);
    }
    gd_set(result, "status", gd_int((int64_t)route[EW_FLAT_ROUTE_STATUS]));
    gd_set(result, "points", gd_packed_from(GD_TYPE(PACKED_VECTOR2_ARRAY), w->route_points.items, count));
    gd_set(result, "length", gd_float(route[EW_FLAT_ROUTE_LENGTH]));
    gd_set(result, "turns", gd_int((int64_t)route[EW_FLAT_ROUTE_TURNS]));
    gd_set(result, "target", gd_vector(to_global(w, vector_at(route, EW_FLAT_ROUTE_TARGET))));
    if (goals.count > 0) {
        gd_set(result, "goal", gd_int((int64_t)route[EW_FLAT_ROUTE_GOAL]));
    }
    if (route[EW_FLAT_ROUTE_LINK] >= 0) {
        gd_set(result, "link", link_node(w, route[EW_FLAT_ROUTE_LINK]));
        gd_set(result, "link_exit", gd_vector(to_global(w, vector_at(route, EW_FLAT_ROUTE_LINK_EXIT))));
        gd_set(result, "length_beyond", gd_float(route[EW_FLAT_ROUTE_LENGTH_BEYOND]));
    }
    return result;
}

static gd_value find_route(void *self, const gd_value *arguments)
{
    double def[EW_FLAT_SIZE_OF_ROUTE_DEF];
    return fill_def(self, arguments, def) ? route_for(self, def, (corner_list){0}) : gd_empty(GD_TYPE(DICTIONARY));
}

/* Two corners for each Rect2 or Vector2. */
static bool list_corners(const world *w, gd_value goals, corner_list *corners)
{
    for (int i = 0, count = gd_size(goals); i < count; i++) {
        gd_value place = gd_item(goals, i);
        bool is_point = gd_type_of(place) == GD_TYPE(VECTOR2);
        if (!is_point && gd_type_of(place) != GD_TYPE(RECT2)) {
            return gd_error(w, gd_format("goals[%d] must be a Vector2 or a Rect2", i));
        }
        gd_rect rect = rect_to_level(w, is_point ? (gd_rect){gd_as_vector(place)} : gd_as_rect(place));
        list_add(*corners, rect.position);
        list_add(*corners, rect_end(rect));
    }
    return corners->count > 0 || gd_error(w, gd_string("a route needs at least one goal"));
}

static gd_value find_route_to_nearest(void *self, const gd_value *arguments)
{
    double def[EW_FLAT_SIZE_OF_ROUTE_DEF];
    corner_list corners = {0};
    bool is_sound = fill_def(self, arguments, def) && list_corners(self, arguments[1], &corners);
    gd_value result = is_sound ? route_for(self, def, corners) : gd_empty(GD_TYPE(DICTIONARY));
    list_free(corners);
    return result;
}

static gd_value get_flow(void *self, const gd_value *arguments)
{
    world *w = self;
    gd_value result = gd_empty(GD_TYPE(DICTIONARY));
    double def[EW_FLAT_SIZE_OF_ROUTE_DEF], flow[EW_FLAT_SIZE_OF_FLOW];
    if (fill_def(w, arguments, def) &&
        succeeded(w, ew_flat_nav_flow(w->nav, RECORD(def), RECORD(flow), library_error))) {
        gd_set(result, "status", gd_int((int64_t)flow[EW_FLAT_FLOW_STATUS]));
        gd_set(result, "point", gd_vector(to_global(w, vector_at(flow, EW_FLAT_FLOW_PLACE))));
        gd_set(result, "direction", gd_vector(direction_vector((int)flow[EW_FLAT_FLOW_DIR])));
        gd_set(result, "distance", gd_float(flow[EW_FLAT_FLOW_DISTANCE]));
    }
    return result;
}

#define ROUTE_ARGUMENTS                                                                                                \
    {                                                                                                                  \
        {"from", "Vector2"}, {"to", "Vector2"}, { "options", "EightwayRouteOptions", "null" }                          \
    }

const gd_method WORLD_ROUTE_METHODS[] = {
    {"find_route", find_route, "Dictionary", .arguments = ROUTE_ARGUMENTS,
     .help = "Returns a shortest eight-way route between two global points: its [code]status[/code], which is a "
             "[enum RouteStatus]; its [code]points[/code], which are the start, each corner and the end; its "
             "[code]length[/code]; and its number of [code]turns[/code]. Actors find their own routes.\n"
             "From the last point, walk to its [code]target[/code]. A route stops at the first [EightwayLink] that it "
             "takes, and then has that [code]link[/code], the [code]link_exit[/code] to ask again from, and the "
             "[code]length_beyond[/code]."},
    {"find_route_to_nearest", find_route_to_nearest, "Dictionary",
     .arguments = {{"from", "Vector2"}, {"goals", "Array"}, {"options", "EightwayRouteOptions", "null"}},
     .help = "As [method find_route], in one search, to whichever of some global [Vector2]s and [Rect2]s is nearest by "
             "route. Its [code]goal[/code] is that one's index."},
    {"get_flow", get_flow, "Dictionary", .arguments = ROUTE_ARGUMENTS,
     .help = "Reads the flow field that leads to [param to] at [param from]: the [code]status[/code], the global "
             "[code]point[/code] where the field is joined, the [code]direction[/code] from there, and the "
             "[code]distance[/code] still to go. All who ask with one goal share one search."},
    {0}};
