/* The methods that give an agent a goal. */
#include "agent.h"

static bool check_target(agent *a, gd_value target, bool is_running)
{
    const agent *other = gd_instance_of(target, &ACTOR_CLASS);
    if (other) {
        return !is_running || !other->world || other->world == a->world ||
               gd_error(a, gd_format("its target, %s, is in another EightwayWorld", gd_label(target)));
    }
    return (is_running && goal_target_id(a->world, target) != 0) ||
           gd_error(a, gd_string("a target must be an EightwayActor, or the id of an actor in the same world"));
}

static bool check_goal(agent *a, const goal *g, bool is_running)
{
    bool is_sound = !goal_reads(g, FIELD_TARGET) || check_target(a, g->target, is_running);
    for (int i = 0, count = goal_reads(g, ITEM_TARGET) ? gd_size(g->targets) : 0; i < count && is_sound; i++) {
        is_sound = check_target(a, gd_item(g->targets, i), is_running);
    }
    return is_sound && (!goal_reads(g, ITEM_POINT) || gd_size(g->waypoints) > 0 ||
                        gd_error(a, gd_string("this goal needs at least one waypoint")));
}

/* A goal for all its actors becomes the agent's own, and so may be given before it is in a world. */
static gd_value order(void *self, gd_value id, goal g)
{
    agent *a = self;
    bool is_running = agent_is_running(a), is_for_all = gd_as_int(id) == ALL_ACTORS;
    if (!check_goal(a, &g, is_running)) {
        return GD_NULL;
    }
    selection chosen = is_running || !is_for_all ? agent_select(a, gd_as_int(id)) : (selection){0};
    goal_outcome result = is_running ? goal_give(a, &g, chosen) : GOAL_WAITING;
    if (is_for_all && result != GOAL_REFUSED) {
        goal_store(&a->goal, &g);
        a->is_goal_due = result == GOAL_WAITING;
    }
    return GD_NULL;
}

static gd_value stop(void *self, const gd_value *arguments)
{
    order(self, arguments[0], (goal){EW_FLAT_GOAL_KIND_NONE});
    agent *a = self;
    selection chosen = agent_is_running(a) ? agent_select(a, gd_as_int(arguments[0])) : (selection){0};
    for (int i = 0; i < chosen.count; i++) {
        ew_flat_world_set_input(a->world->flat, chosen.actors[i], NULL, 0, NULL);
    }
    return GD_NULL;
}

static gd_value go_to(void *self, const gd_value *arguments)
{
    return order(self, arguments[1], (goal){EW_FLAT_GOAL_KIND_GOTO, .point = gd_as_vector(arguments[0])});
}

static gd_value go_to_any(void *self, const gd_value *arguments)
{
    return order(self, arguments[1], (goal){EW_FLAT_GOAL_KIND_GOTO_ANY, .waypoints = arguments[0]});
}

static gd_value go_to_area(void *self, const gd_value *arguments)
{
    return order(self, arguments[1], (goal){EW_FLAT_GOAL_KIND_GOTO_AREA, .area = gd_as_rect(arguments[0])});
}

static gd_value go_beside(void *self, const gd_value *arguments)
{
    return order(self, arguments[1], (goal){EW_FLAT_GOAL_KIND_GOTO_BESIDE, .area = gd_as_rect(arguments[0])});
}

static gd_value patrol(void *self, const gd_value *arguments)
{
    return order(self, arguments[1],
                 (goal){EW_FLAT_GOAL_KIND_PATROL, .waypoints = arguments[0],
                        .waits = gd_empty(GD_TYPE(PACKED_FLOAT32_ARRAY)),
                        .facings = gd_empty(GD_TYPE(PACKED_VECTOR2_ARRAY))});
}

static gd_value patrol_with(void *self, const gd_value *arguments)
{
    return order(self, arguments[5],
                 (goal){EW_FLAT_GOAL_KIND_PATROL, .waypoints = arguments[0], .then = gd_as_int(arguments[1]),
                        .waits = arguments[2], .facings = arguments[3], .first_waypoint = gd_as_int(arguments[4])});
}

static gd_value wander(void *self, const gd_value *arguments)
{
    gd_vec2 home = gd_as_vector(arguments[1]);
    return order(self, arguments[2],
                 (goal){EW_FLAT_GOAL_KIND_WANDER, .point = home, .radius = gd_as_double(arguments[0]),
                        .has_home = !isinf(home.x)});
}

static gd_value chase(void *self, const gd_value *arguments)
{
    return order(self, arguments[1], (goal){EW_FLAT_GOAL_KIND_CHASE, .target = arguments[0]});
}

static gd_value escort(void *self, const gd_value *arguments)
{
    return order(self, arguments[2],
                 (goal){EW_FLAT_GOAL_KIND_ESCORT, .target = arguments[0], .offset = gd_as_vector(arguments[1])});
}

static gd_value keep_distance(void *self, const gd_value *arguments)
{
    return order(self, arguments[3],
                 (goal){EW_FLAT_GOAL_KIND_KEEP_DISTANCE, .target = arguments[0], .nearest = gd_as_double(arguments[1]),
                        .furthest = gd_as_double(arguments[2])});
}

static gd_value circle(void *self, const gd_value *arguments)
{
    return order(self, arguments[3],
                 (goal){EW_FLAT_GOAL_KIND_CIRCLE, .target = arguments[0], .radius = gd_as_double(arguments[1]),
                        .clockwise = gd_as_bool(arguments[2])});
}

static gd_value flee(void *self, const gd_value *arguments)
{
    return order(self, arguments[1], (goal){EW_FLAT_GOAL_KIND_FLEE, .targets = arguments[0]});
}

static gd_value drift(void *self, const gd_value *arguments)
{
    return order(self, arguments[1], (goal){EW_FLAT_GOAL_KIND_DRIFT, .target = arguments[0]});
}

static gd_value dodge(void *self, const gd_value *arguments)
{
    return order(self, arguments[2], (goal){EW_FLAT_GOAL_KIND_DODGE, .target = arguments[0], .targets = arguments[1]});
}

static gd_value mix(void *self, const gd_value *arguments)
{
    return order(
        self, arguments[3],
        (goal){EW_FLAT_GOAL_KIND_MIX, .targets = arguments[0], .weights = arguments[1], .ranges = arguments[2]});
}

static gd_value trail(void *self, const gd_value *arguments)
{
    return order(self, arguments[2],
                 (goal){EW_FLAT_GOAL_KIND_TRAIL, .target = arguments[0], .gap = gd_as_double(arguments[1])});
}

static gd_value flock(void *self, const gd_value *arguments)
{
    return order(self, arguments[1], (goal){EW_FLAT_GOAL_KIND_FLOCK, .radius = gd_as_double(arguments[0])});
}

static gd_value follow_intent(void *self, const gd_value *arguments)
{
    return order(self, arguments[5],
                 (goal){EW_FLAT_GOAL_KIND_CUSTOM, .intent = gd_as_int(arguments[0]),
                        .point = gd_as_vector(arguments[1]), .velocity = gd_as_vector(arguments[2]),
                        .nearest = gd_as_double(arguments[3]), .furthest = gd_as_double(arguments[4])});
}

const gd_method GOAL_METHODS[] = {
    {"stop", stop, .arguments = {ID_ARGUMENT}, .help = "Drops the goal, lets go of the pad, and coasts to a halt."},
    {"go_to", go_to, .arguments = {{"point", "Vector2"}, ID_ARGUMENT},
     .help = "Comes to rest at a global point, by a route if walls are in the way."},
    {"go_to_any", go_to_any, .arguments = {{"points", "PackedVector2Array"}, ID_ARGUMENT},
     .help = "Comes to rest at whichever of up to 1,024 global points is nearest by route."},
    {"go_to_area", go_to_area, .arguments = {{"area", "Rect2"}, ID_ARGUMENT},
     .help = "Comes to rest at the nearest free place with its centre inside a global area."},
    {"go_beside", go_beside, .arguments = {{"area", "Rect2"}, ID_ARGUMENT},
     .help = "Comes to rest next to a global area, which may be wall, and faces it."},
    {"patrol", patrol, .arguments = {{"waypoints", "PackedVector2Array"}, ID_ARGUMENT},
     .help = "Passes each global point in turn, and starts again."},
    {"patrol_with", patrol_with,
     .arguments = {{"waypoints", "PackedVector2Array"},
                   {"then", "EightwayActor.PatrolEnd"},
                   {"waits", "PackedFloat32Array", "[]"},
                   {"facings", "PackedVector2Array", "[]"},
                   {"first", "int", "0"},
                   ID_ARGUMENT},
     .help = "As [method patrol], with [member goal_then], [member goal_waits], [member goal_facings] and [member "
             "goal_first_waypoint]."},
    {"wander", wander, .arguments = {{"radius", "float"}, {"home", "Vector2", "Vector2(inf, inf)"}, ID_ARGUMENT},
     .help = "Strolls and pauses at random, within [param radius] of [param home], which by default is where it is."},
    {"chase", chase, .arguments = {{"target", "Variant"}, ID_ARGUMENT},
     .help = "Meets a target, leading it, and then stays with it. Here and in every goal, a target is an "
             "[EightwayActor] or the id of any actor. If it leaves the world, this one goes idle."},
    {"escort", escort, .arguments = {{"target", "Variant"}, {"offset", "Vector2", "Vector2(0, 0)"}, ID_ARGUMENT},
     .help = "Stays [member within] reach of the place at [param offset] from a target, and rests when it does."},
    {"keep_distance", keep_distance,
     .arguments = {{"target", "Variant"}, {"nearest", "float"}, {"furthest", "float"}, ID_ARGUMENT},
     .help = "Stays from [param nearest] to [param furthest] pixels away from a target."},
    {"circle", circle,
     .arguments = {{"target", "Variant"}, {"radius", "float"}, {"clockwise", "bool", "true"}, ID_ARGUMENT},
     .help = "Goes round a target. Where a wall cuts the circle, it turns back."},
    {"flee", flee, .arguments = {{"threats", "Array"}, ID_ARGUMENT},
     .help = "Gets away from up to 64 targets, and rests where nowhere near is safer."},
    {"drift", drift, .arguments = {{"target", "Variant"}, ID_ARGUMENT},
     .help = "Heads for a target, with up to 90 degrees of random error."},
    {"dodge", dodge, .arguments = {{"target", "Variant"}, {"bullets", "Array"}, ID_ARGUMENT},
     .help = "Heads for a target with some error, and turns away from up to 64 others."},
    {"mix", mix,
     .arguments =
         {{"targets", "Array"}, {"weights", "PackedFloat32Array"}, {"ranges", "PackedFloat32Array", "[]"}, ID_ARGUMENT},
     .help =
         "Weighs up to 64 wishes into one input. A positive weight chases its target, and a negative one avoids it. "
         "A wish fades to nothing at its range in pixels, unless that is 0 or left out."},
    {"trail", trail, .arguments = {{"target", "Variant"}, {"gap", "float"}, ID_ARGUMENT},
     .help = "Walks where a target walked, [param gap] pixels behind it along its way, and rests when it does."},
    {"flock", flock, .arguments = {{"radius", "float"}, ID_ARGUMENT},
     .help = "Roams with the others that flock within [param radius], and share one of its [member actor_layers]."},
    {"follow_intent", follow_intent,
     .arguments = {{"intent", "EightwayActor.Intent"},
                   {"point", "Vector2"},
                   {"velocity", "Vector2", "Vector2(0, 0)"},
                   {"nearest", "float", "0"},
                   {"furthest", "float", "0"},
                   ID_ARGUMENT},
     .help = "For a behaviour of your own, which may call this on every tick. The pilot sees to routes, avoidance and "
             "braking. [param point] is global."},
    {0}};
