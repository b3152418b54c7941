/* The methods that actors and crowds share, but for those of goals. */
#include "agent.h"

static gd_value push(void *self, const gd_value *arguments)
{
    agent *a = self;
    gd_vec2 velocity = gd_as_vector(arguments[0]);
    selection chosen = agent_select(a, gd_as_int(arguments[1]));
    for (int i = 0; i < chosen.count; i++) {
        if (!succeeded(a,
                       ew_flat_world_push(a->world->flat, chosen.actors[i], velocity.x, velocity.y, library_error))) {
            break;
        }
    }
    return GD_NULL;
}

static gd_value dash(void *self, const gd_value *arguments)
{
    agent *a = self;
    gd_vec2 distance = gd_as_vector(arguments[0]);
    float seconds = gd_as_float(arguments[1]);
    selection chosen = agent_select(a, gd_as_int(arguments[2]));
    for (int i = 0; i < chosen.count; i++) {
        if (!succeeded(a, ew_flat_world_dash(a->world->flat, chosen.actors[i], distance.x, distance.y, seconds,
                                             library_error))) {
            break;
        }
    }
    return GD_NULL;
}

/* The radius is not set if the size has been refused. */
static gd_value set_size_and_radius(void *self, const gd_value *arguments)
{
    float across = gd_as_float(arguments[0]);
    gd_vec2 size = {across, across};
    gd_call(gd_self(self), "set_size", gd_vector(size));
    if (vec2_equal(((agent *)self)->size, size)) {
        gd_call(gd_self(self), "set_radius", gd_float((double)across / 2));
    }
    return GD_NULL;
}

static gd_value set_input(void *self, const gd_value *arguments)
{
    agent *a = self;
    gd_vec2 direction = gd_as_vector(arguments[0]), aim = gd_as_vector(arguments[1]);
    double input[EW_FLAT_SIZE_OF_INPUT];
    ew_flat_input_from_vector(direction.x, direction.y, RECORD(input));
    ew_flat_input_aim(RECORD(input), aim.x, aim.y, NULL);
    input[EW_FLAT_INPUT_BUTTONS] = gd_as_bool(arguments[2]) ? EW_FLAT_BUTTON_STRAFE : 0;
    selection chosen = agent_select(a, gd_as_int(arguments[3]));
    for (int i = 0; i < chosen.count; i++) {
        ew_flat_world_set_input(a->world->flat, chosen.actors[i], RECORD(input), NULL);
    }
    if (chosen.count > 0 && gd_as_int(arguments[3]) == ALL_ACTORS) {
        a->goal.kind = EW_FLAT_GOAL_KIND_NONE;
        a->is_goal_due = false;
    }
    return GD_NULL;
}

static gd_value get_world(void *self, const gd_value *arguments)
{
    (void)arguments;
    const world *above = world_above(gd_self(self));
    return above ? gd_self(above) : GD_NULL;
}

static gd_value get_route_options(void *self, const gd_value *arguments)
{
    (void)arguments;
    agent *a = self;
    double def[EW_FLAT_SIZE_OF_ROUTE_DEF];
    DEFAULTS(ROUTE_DEF, def);
    selection chosen = agent_select(a, ALL_ACTORS);
    if (chosen.count > 0) {
        ew_flat_world_route_def(a->world->flat, chosen.actors[0], 0, 0, RECORD(def), NULL);
    }
    def[EW_FLAT_ROUTE_DEF_ROUTING] = (double)a->routing;
    return route_options_from(def);
}

const gd_method AGENT_METHODS[] = {
    {"push", push, .arguments = {{"velocity", "Vector2"}, ID_ARGUMENT},
     .help = "Adds a knock-back, in px/s. It fades over [member EightwayFeel.push_time]."},
    {"dash", dash, .arguments = {{"distance", "Vector2"}, {"seconds", "float"}, ID_ARGUMENT},
     .help = "Sends it that many pixels in that time, at one speed, whatever its feel and its input. It slides along "
             "walls, and one that it meets head on ends the dash. It keeps its goal."},
    {"set_size_and_radius", set_size_and_radius, .arguments = {{"across", "float"}},
     .help = "Makes it so many pixels across, to walls and to others: [member size] is that square, and [member "
             "radius] half of it. A larger radius jams in gaps that the box fits."},
    {"set_input", set_input,
     .arguments =
         {{"direction", "Vector2"}, {"aim", "Vector2", "Vector2(0, 0)"}, {"strafe", "bool", "false"}, ID_ARGUMENT},
     .help =
         "Drops any goal, and holds the pad that way until the next call. The length of [param direction], up to 1, "
         "is the strength. The facing follows [param aim] unless that is zero, and [param strafe] holds it."},
    {"get_world", get_world, "EightwayWorld", .help = "Returns the nearest [EightwayWorld] above it, or null."},
    {"get_route_options", get_route_options, "EightwayRouteOptions",
     .help = "Returns its size, wall mask, ways, speed and terrain costs, for [method EightwayWorld.find_route]."},
    {0}};
