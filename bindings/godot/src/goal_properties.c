/* A goal in the inspector, which shows only what its kind reads. */
#include "agent.h"

const gd_constant GOAL_KINDS[] = {
    {"GOAL_NONE", EW_FLAT_GOAL_KIND_NONE, "The player or a script drives it."},
    {"GOAL_GO_TO", EW_FLAT_GOAL_KIND_GOTO, "See [method go_to]."},
    {"GOAL_PATROL", EW_FLAT_GOAL_KIND_PATROL, "See [method patrol]."},
    {"GOAL_WANDER", EW_FLAT_GOAL_KIND_WANDER, "See [method wander]."},
    {"GOAL_CHASE", EW_FLAT_GOAL_KIND_CHASE, "See [method chase]."},
    {"GOAL_ESCORT", EW_FLAT_GOAL_KIND_ESCORT, "See [method escort]."},
    {"GOAL_KEEP_DISTANCE", EW_FLAT_GOAL_KIND_KEEP_DISTANCE, "See [method keep_distance]."},
    {"GOAL_CIRCLE", EW_FLAT_GOAL_KIND_CIRCLE, "See [method circle]."},
    {"GOAL_FLEE", EW_FLAT_GOAL_KIND_FLEE, "See [method flee]."},
    {"GOAL_DRIFT", EW_FLAT_GOAL_KIND_DRIFT, "See [method drift]."},
    {"GOAL_DODGE", EW_FLAT_GOAL_KIND_DODGE, "See [method dodge]."},
    {"GOAL_MIX", EW_FLAT_GOAL_KIND_MIX, "See [method mix]."},
    {"GOAL_CUSTOM", EW_FLAT_GOAL_KIND_CUSTOM, "See [method follow_intent]."},
    {"GOAL_TRAIL", EW_FLAT_GOAL_KIND_TRAIL, "See [method trail]."},
    {"GOAL_FLOCK", EW_FLAT_GOAL_KIND_FLOCK, "See [method flock]."},
    {"GOAL_FORMATION", EW_FLAT_GOAL_KIND_FORMATION,
     "See [method EightwayWorld.order_group]. With no such order, it goes to its point."},
    {"GOAL_GO_TO_ANY", EW_FLAT_GOAL_KIND_GOTO_ANY, "See [method go_to_any]."},
    {"GOAL_GO_TO_AREA", EW_FLAT_GOAL_KIND_GOTO_AREA, "See [method go_to_area]."},
    {"GOAL_GO_BESIDE", EW_FLAT_GOAL_KIND_GOTO_BESIDE, "See [method go_beside]."},
    {0}};

void goal_warn(const goal *g, gd_value warnings)
{
    if (goal_reads(g, FIELD_TARGET) && !gd_as_object(g->target)) {
        gd_add_message(warnings, gd_string("This goal needs a goal_target."));
    } else if (goal_reads(g, ITEM_TARGET) && !goal_reads(g, FIELD_TARGET) && gd_size(g->targets) == 0) {
        gd_add_message(warnings, gd_string("This goal needs some goal_targets."));
    }
    if (goal_reads(g, ITEM_POINT) && gd_size(g->waypoints) == 0) {
        gd_add_message(warnings, gd_string("This goal needs some goal_waypoints."));
    }
    if (goal_reads(g, FIELD_FIRST_WAYPOINT) && g->first_waypoint > 0 && g->first_waypoint >= gd_size(g->waypoints)) {
        gd_add_message(warnings, gd_string("goal_first_waypoint is past the last of goal_waypoints."));
    }
    if (goal_reads(g, FIELD_AREA) && (g->area.size.x < 0 || g->area.size.y < 0)) {
        gd_add_message(warnings, gd_string("goal_area must not have a negative size."));
    }
    if (goal_reads(g, FIELD_NEAREST) && g->nearest > g->furthest) {
        gd_add_message(warnings, gd_string("goal_nearest must not be more than goal_furthest."));
    }
}

static bool make_due(void *self)
{
    agent *a = self;
    a->is_goal_due = true;
    if (a->world) {
        a->world->is_unsettled = true;
    }
    return true;
}

static bool set_kind(void *self)
{
    agent *a = self;
    if (!goal_is_known(&a->goal)) {
        return gd_error(a, gd_format("goal must be one of EightwayActor.Goal, not %.0f", (double)a->goal.kind));
    }
    a->goal.has_home = false;
    return make_due(a) && gd_refresh_inspector(a);
}

static bool shows(const void *self, unsigned fields) { return goal_reads(&((const agent *)self)->goal, fields); }

/* A wanderer's home is where it starts. */
static bool shows_point(const void *self)
{
    return shows(self, FIELD_POINT) && ((const agent *)self)->goal.kind != EW_FLAT_GOAL_KIND_WANDER;
}

static bool shows_area(const void *self) { return shows(self, FIELD_AREA); }
static bool shows_patrol(const void *self) { return shows(self, FIELD_THEN); }
static bool shows_intent(const void *self) { return shows(self, FIELD_INTENT); }
static bool shows_gap(const void *self) { return shows(self, FIELD_GAP); }
static bool shows_target(const void *self) { return shows(self, FIELD_TARGET); }
static bool shows_offset(const void *self) { return shows(self, FIELD_OFFSET); }
static bool shows_radius(const void *self) { return shows(self, FIELD_RADIUS); }
static bool shows_band(const void *self) { return shows(self, FIELD_NEAREST); }
static bool shows_clockwise(const void *self) { return shows(self, FIELD_CLOCKWISE); }
static bool shows_waypoints(const void *self) { return shows(self, ITEM_POINT); }
static bool shows_targets(const void *self) { return shows(self, ITEM_TARGET); }
static bool shows_wishes(const void *self) { return shows(self, ITEM_WEIGHT); }

#define GOAL_FIELD(name) offsetof(agent, goal.name), .apply = make_due
#define DISTANCE_HINT .hint = GD_HINT_RANGE, "0,512,0.1,or_greater,suffix:px"

const gd_property GOAL_PROPERTIES[] = {
    {"goal", "EightwayActor.Goal", offsetof(agent, goal.kind), .apply = set_kind, .group = "Goal", "goal_",
     .help = "What its pilot does. Methods such as [method chase] set this and the properties that go with it."},
    {"goal_intent", "EightwayActor.Intent", GOAL_FIELD(intent), .is_shown = shows_intent,
     .help = "What a custom goal asks for."},
    {"goal_point", "Vector2", GOAL_FIELD(point), .hint_text = "suffix:px", .is_shown = shows_point,
     .help = "The global point to go to."},
    {"goal_velocity", "Vector2", GOAL_FIELD(velocity), .hint_text = "suffix:px/s", .is_shown = shows_intent,
     .help = "The velocity of a custom goal's point, or its heading."},
    {"goal_area", "Rect2", GOAL_FIELD(area), .hint_text = "suffix:px", .is_shown = shows_area,
     .help = "The global area to go into, or beside."},
    {"goal_target", "EightwayActor", GOAL_FIELD(target), .is_shown = shows_target,
     .help = "The actor that the goal is about."},
    {"goal_offset", "Vector2", GOAL_FIELD(offset), .hint_text = "suffix:px", .is_shown = shows_offset,
     .help = "An escort's place, from its target."},
    {"goal_gap", "float", GOAL_FIELD(gap), .initial = "16", DISTANCE_HINT, .is_shown = shows_gap,
     .help = "How far behind its target it trails, along the way that the target took."},
    {"goal_radius", "float", GOAL_FIELD(radius), .initial = "64", DISTANCE_HINT, .is_shown = shows_radius,
     .help = "How far it wanders from where it starts, circles from its target, or looks for a flock."},
    {"goal_nearest", "float", GOAL_FIELD(nearest), .initial = "48", DISTANCE_HINT, .is_shown = shows_band,
     .help = "The least distance that it keeps."},
    {"goal_furthest", "float", GOAL_FIELD(furthest), .initial = "96", DISTANCE_HINT, .is_shown = shows_band,
     .help = "The greatest distance that it keeps."},
    {"goal_clockwise", "bool", GOAL_FIELD(clockwise), .initial = "true", .is_shown = shows_clockwise,
     .help = "Which way it circles."},
    {"goal_waypoints", "PackedVector2Array", GOAL_FIELD(waypoints), .is_shown = shows_waypoints,
     .help = "The global points of a patrol, or those to choose among."},
    {"goal_waits", "PackedFloat32Array", GOAL_FIELD(waits), .is_shown = shows_patrol,
     .help = "For each of [member goal_waypoints]: the seconds that it stands there, up to 60. 0 if left out."},
    {"goal_facings", "PackedVector2Array", GOAL_FIELD(facings), .is_shown = shows_patrol,
     .help =
         "For each of [member goal_waypoints]: the way that it looks while it waits. Zero is the way that it came."},
    {"goal_then", "EightwayActor.PatrolEnd", GOAL_FIELD(then), .is_shown = shows_patrol,
     .help = "What a patrol does after its last point."},
    {"goal_first_waypoint", "int", GOAL_FIELD(first_waypoint), .hint = GD_HINT_RANGE, "-1,64,1,or_greater",
     .is_shown = shows_patrol,
     .help = "The index at which a patrol starts, or [constant EightwayActor.RESUME] to go on from where its last one "
             "left off."},
    {"goal_targets", "Array[EightwayActor]", GOAL_FIELD(targets), .is_shown = shows_targets,
     .help = "The threats to flee, the bullets to dodge, or the targets to mix."},
    {"goal_weights", "PackedFloat32Array", GOAL_FIELD(weights), .is_shown = shows_wishes,
     .help = "For each of [member goal_targets]: positive to chase it, and negative to avoid it. 1 if left out."},
    {"goal_ranges", "PackedFloat32Array", GOAL_FIELD(ranges), .is_shown = shows_wishes,
     .help = "For each of [member goal_targets]: the distance at which the wish has faded away. 0 never fades."},
    {0}};
