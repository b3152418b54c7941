/* A world's level: keeping it up with the scene, and asking and changing it from scripts. */
#include "walls/level.h"
#include "world.h"

/* ---- Following the scene ---- */

static void on_node_came_or_went(void *self, gd_value node)
{
    world *w = self;
    if (is_source(node) && gd_as_bool(gd_call(gd_self(w), "is_ancestor_of", node))) {
        w->sources_are_stale = true;
        if (gd_is_editor()) {
            gd_call(gd_self(w), "call_deferred", gd_name("update_configuration_warnings"));
        }
    }
}

void world_watch_tree(world *w, bool watch)
{
    gd_value tree = gd_ask(gd_self(w), "get_tree"), handler = gd_callable(w, on_node_came_or_went);
    gd_call(tree, watch ? "connect" : "disconnect", gd_name("node_added"), handler);
    gd_call(tree, watch ? "connect" : "disconnect", gd_name("node_removed"), handler);
    w->sources_are_stale = true;
}

/* Its tile set or one of its properties; never a cell. */
static void on_layer_changed(void *self, gd_value nothing)
{
    (void)nothing;
    ((world *)self)->plan_is_stale = true;
    if (gd_is_editor()) {
        gd_ask(gd_self(self), "update_configuration_warnings");
    }
}

static void find_sources(world *w)
{
    sources_find(&w->sources, gd_self(w));
    gd_value handler = gd_callable(w, on_layer_changed), signal = gd_name("changed");
    for (int i = 0; i < w->sources.layers.count; i++) {
        gd_value layer = gd_object_with_id(w->sources.layers.items[i].id);
        if (!gd_as_bool(gd_call(layer, "is_connected", signal, handler))) {
            gd_call(layer, "connect", signal, handler);
        }
    }
    w->sources_are_stale = false;
    w->plan_is_stale = true;
}

ew_flat_nav *world_make_nav(const world *w, const ew_flat_level *level)
{
    double def[EW_FLAT_SIZE_OF_NAV_DEF];
    DEFAULTS(NAV_DEF, def);
    def[EW_FLAT_NAV_DEF_SPACING] = auto_if_negative(w->route_spacing);
    def[EW_FLAT_NAV_DEF_BODY_KINDS] = (double)w->body_kinds;
    def[EW_FLAT_NAV_DEF_FLOW_FIELDS] = (double)w->flow_fields;
    ew_flat_nav *nav = NULL;
    ew_flat_nav_create(level, RECORD(def), &nav, library_error);
    return nav;
}

static void destroy_level(world *w)
{
    ew_flat_nav_destroy(w->drawing_nav);
    ew_flat_nav_destroy(w->nav);
    ew_flat_level_destroy(w->level);
    w->drawing_nav = w->nav = NULL;
    w->level = NULL;
    plan_free(&w->plan);
}

/* Takes over the plan. If it fails, with `library_error` set, the old level stays. */
static bool replace_level(world *w, plan *next)
{
    ew_flat_level *level = level_create(next);
    if (level && w->level) {
        level_carry_over(w->level, &w->plan, level, next);
    }
    ew_flat_nav *nav = level ? world_make_nav(w, level) : NULL;
    if (!nav || (w->flat && ew_flat_world_set_level(w->flat, level, nav, library_error) != 0)) {
        ew_flat_nav_destroy(nav);
        ew_flat_level_destroy(level);
        return false;
    }
    destroy_level(w);
    w->level = level;
    w->nav = nav;
    w->plan = *next;
    *next = (plan){0};
    return true;
}

static bool follow_plan(world *w, gd_value problems)
{
    /* Cells have the first layer's coordinates, unless actors and their goals already depend on others. */
    gd_vec2 origin = w->flat && ew_flat_world_count(w->flat) > 0 ? w->origin : sources_origin(&w->sources);
    bool is_afresh = gd_is_editor() || !vec2_equal(origin, w->origin);
    plan next;
    bool is_followed =
        sources_plan(&w->sources, &w->settings, origin, is_afresh ? &(plan){0} : &w->plan, &next, problems) &&
        ((w->level && !w->nav_is_stale && level_update(w->level, &w->plan, &next)) || replace_level(w, &next));
    plan_free(&next);
    if (is_followed) {
        w->origin = origin;
    }
    return is_followed;
}

/* Each is told once, for as long as it lasts. */
static void report(world *w, gd_value problems)
{
    for (int i = 0; i < gd_size(problems) && !gd_is_editor(); i++) {
        gd_value problem = gd_item(problems, i);
        if (gd_type_of(w->problems) == GD_TYPE(NIL) || !gd_as_bool(gd_call(w->problems, "has", problem))) {
            gd_error(w, problem);
        }
    }
    gd_keep(&w->problems, problems);
}

bool world_update_level(world *w)
{
    if (w->sources_are_stale) {
        find_sources(w);
    }
    w->sources.pixel_size = pixel_size_of(w);
    gd_value problems = gd_empty(GD_TYPE(PACKED_STRING_ARRAY));
    if (sources_look(&w->sources, problems) || w->plan_is_stale) {
        if (!follow_plan(w, problems)) {
            gd_add_message(problems, gd_format("The walls could not be made: %s.", library_error));
        }
        w->plan_is_stale = w->nav_is_stale = false;
        report(w, problems);
    }
    return w->level != NULL;
}

void world_follow_level(world *w, int64_t tick)
{
    /* The first step sees all that scripts have built, followed or not. */
    if (tick > 0 && !w->follow_changes) {
        return;
    }
    w->plan_is_stale |= w->sources_are_stale || sources_look_if_due(&w->sources, tick);
    if (w->plan_is_stale) {
        world_update_level(w);
    }
}

void world_free_level(world *w)
{
    destroy_level(w);
    sources_free(&w->sources);
    list_free(w->route_points);
    gd_keep(&w->problems, GD_NULL);
}

static bool has_any_wall(const plan *p)
{
    bool has_any = p->shapes.count > 0;
    for (int i = 0; i < p->columns * p->rows && !has_any; i++) {
        has_any = p->tiles[i].mask != 0;
    }
    return has_any;
}

void world_warn(void *self, gd_value warnings)
{
    world *w = self;
    if (!w->is_in_tree) {
        return;
    }
    world_update_level(w);
    gd_call(warnings, "append_array", w->problems);
    if (w->sources.layers.count > 0 && w->plan.columns > 0 && !has_any_wall(&w->plan)) {
        gd_add_message(warnings,
                       gd_string("No tile is a wall. Give tiles polygons on a physics layer of their TileSet."));
    }
    if (w->sources.layers.count == 0 && w->sources.bodies.count == 0 && !rect_has_area(w->settings.bounds)) {
        gd_add_message(warnings,
                       gd_string("It has no walls. Put a TileMapLayer or a StaticBody2D below it, or set bounds."));
    }
}

/* ---- Properties ---- */

static bool apply_setting(void *self)
{
    world *w = self;
    w->plan_is_stale = true;
    if (w->flat && w->is_in_tree) {
        world_update_level(w);
    }
    return true;
}

static bool apply_nav_setting(void *self)
{
    ((world *)self)->nav_is_stale = true;
    return apply_setting(self);
}

#define SETTING(name) offsetof(world, settings.name), .apply = apply_setting
#define NAV_COUNT(name)                                                                                                \
#name, "int", offsetof(world, name), "-1", .hint = GD_HINT_RANGE, "-1,64,1", .apply = apply_nav_setting

const gd_property WORLD_LEVEL_PROPERTIES[] = {
    {"bounds", "Rect2", SETTING(bounds), .hint_text = "suffix:px", .group = "Level",
     .help = "The global area outside which all is wall, rounded out to whole cells. If it is empty, that is the box "
             "round the tiles and static bodies; with no tiles either, the field is open."},
    {"cell_size", "Vector2", SETTING(cell_size), .hint_text = "suffix:px",
     .help =
         "The size of a cell. Zero takes that of the first [TileMapLayer]. With [member bounds], it makes a grid for "
         "[method set_cell] that needs no tiles."},
    {"terrain_data", "String", SETTING(data.terrain), .initial = "\"terrain\"",
     .help = "The name of the tiles' custom data layer that holds their terrain number, an int from 0 to 15."},
    {"wall_data", "String", SETTING(data.wall), .initial = "\"wall\"",
     .help = "The name of a custom data layer that makes a whole tile a wall with no polygon: a bool, or an int with a "
             "bit for each physics layer."},
    {"edges_data", "String", SETTING(data.edges), .initial = "\"edges\"",
     .help = "The name of a custom data layer for ledges: an int of [enum Edge] flags. Those edges stop an actor that "
             "comes into the cell, and let one leave."},
    {"follow_changes", "bool", offsetof(world, follow_changes), "true",
     .help = "Whether it looks for changes to tiles, static bodies and links. In a small scene it does on every tick, "
             "and in a large one it takes a tick for each 1,024 tiles, or 32 shapes or links. Turn it off for a very "
             "large map, and call [method update_walls]."},
    {"search_budget", "int", offsetof(world, search_budget), .hint = GD_HINT_RANGE, "0,100000,1,or_greater",
     .group = "Routes", .help = "The steps of route search that one tick may take. 0 is no limit."},
    {"route_spacing", "float", offsetof(world, route_spacing), "-1", .hint = GD_HINT_RANGE,
     "-1,64,0.1,or_greater,suffix:px", .apply = apply_nav_setting,
     .help = "The distance between the places that routes run through. Negative is a cell, or less among shapes."},
    {NAV_COUNT(body_kinds), .help = "How many sizes and wall masks routes are kept ready for. -1 suits the level."},
    {NAV_COUNT(flow_fields), .help = "How many shared goals are kept ready. -1 suits the level."},
    {0}};

/* ---- Methods ---- */

static gd_value update_walls(void *self, const gd_value *arguments)
{
    (void)arguments;
    if (world_settle(self)) {
        world_update_level(self);
    }
    return GD_NULL;
}

static gd_value get_level_rect(void *self, const gd_value *arguments)
{
    (void)arguments;
    world *w = self;
    gd_rect rect = {0};
    if (world_settle(w) && !extent_is_empty(w->plan.bounds)) {
        rect = (gd_rect){to_global(w, w->plan.bounds.low), vec2_sub(w->plan.bounds.high, w->plan.bounds.low)};
    }
    return gd_wrap(GD_TYPE(RECT2), &rect);
}

static gd_value global_to_cell(void *self, const gd_value *arguments)
{
    world *w = self;
    int32_t cell[2] = {0};
    if (world_settle(w)) {
        gd_vec2 point = to_level(w, gd_as_vector(arguments[0]));
        succeeded(w, ew_flat_level_cell_at(w->level, point.x, point.y, cell, library_error));
    }
    return gd_wrap(GD_TYPE(VECTOR2I), cell);
}

static gd_value cell_to_global(void *self, const gd_value *arguments)
{
    world *w = self;
    gd_cell cell = gd_as_cell(arguments[0]);
    float centre[2] = {0};
    if (world_settle(w)) {
        ew_flat_level_cell_centre(w->level, cell.x, cell.y, centre);
    }
    return gd_vector(to_global(w, (gd_vec2){centre[0], centre[1]}));
}

static gd_value get_cell(void *self, const gd_value *arguments)
{
    world *w = self;
    tile held = world_settle(w) ? level_tile(w->level, gd_as_cell(arguments[0])) : (tile){0};
    gd_value result = gd_empty(GD_TYPE(DICTIONARY));
    gd_set(result, "layers", gd_int(held.mask));
    gd_set(result, "terrain", gd_int(held.terrain));
    gd_set(result, "edges", gd_int(held.edges));
    return result;
}

static gd_value set_cell(void *self, const gd_value *arguments)
{
    world *w = self;
    gd_cell cell = gd_as_cell(arguments[0]);
    double record[EW_FLAT_SIZE_OF_TILE];
    DEFAULTS(TILE, record);
    record[EW_FLAT_TILE_MASK] = gd_as_double(arguments[1]);
    record[EW_FLAT_TILE_TERRAIN] = gd_as_double(arguments[2]);
    record[EW_FLAT_TILE_EDGES] = gd_as_double(arguments[3]);
    if (world_settle(w)) {
        succeeded(w, ew_flat_level_set_tile(w->level, cell.x, cell.y, RECORD(record), library_error));
    }
    return GD_NULL;
}

static gd_value get_terrain_at(void *self, const gd_value *arguments)
{
    world *w = self;
    if (!world_settle(w)) {
        return gd_int(0);
    }
    gd_vec2 point = to_level(w, gd_as_vector(arguments[0]));
    return gd_int(ew_flat_level_terrain_at(w->level, point.x, point.y));
}

const gd_method WORLD_LEVEL_METHODS[] = {
    {"update_walls", update_walls,
     .help = "Reads changes to tiles, static bodies and links now. See [member follow_changes]."},
    {"get_level_rect", get_level_rect, "Rect2",
     .help = "Returns the global area outside which all is wall, or an empty one for an open field."},
    {"global_to_cell", global_to_cell, "Vector2i", .arguments = {{"point", "Vector2"}},
     .help = "Returns the cell that holds a global point. Cells are numbered as the first [TileMapLayer]'s are."},
    {"cell_to_global", cell_to_global, "Vector2", .arguments = {{"cell", "Vector2i"}},
     .help = "Returns the global position of a cell's centre."},
    {"get_cell", get_cell, "Dictionary", .arguments = {{"cell", "Vector2i"}},
     .help = "Returns a cell's [code]layers[/code], [code]terrain[/code] and [code]edges[/code], as [method set_cell] "
             "takes "
             "them. A polygon that covers only part of the cell is not among them."},
    {"set_cell", set_cell,
     .arguments =
         {{"cell", "Vector2i"}, {"layers", "int"}, {"terrain", "int", "0"}, {"edges", "EightwayWorld.Edge", "0"}},
     .help = "Makes a cell a wall on those physics layers, or free with 0, until its tile changes. With [param edges], "
             "only those are wall."},
    {"get_terrain_at", get_terrain_at, "int", .arguments = {{"point", "Vector2"}},
     .help = "Returns the terrain number under a global point."},
    {0}};
