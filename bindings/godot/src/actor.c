/* The node EightwayActor: an agent with one actor, which moves the node itself. */
#include "agent.h"
#include "controls.h"

typedef struct actor {
    agent agent;

    /* Properties. The library has the last two while it has the actor. */
    controls controls;
    int64_t facing;
    gd_vec2 velocity;

    /* Where the node was last put. If it is anywhere else, the game has moved it. */
    gd_vec2 shown_global, shown_local;
} actor;

static const char *const FACING_NAMES[] = {"E", "SE", "S", "SW", "W", "NW", "N", "NE"};

/* 0 while it has none. */
static double id_of(const actor *self) { return self->agent.actors.count > 0 ? self->agent.actors.items[0] : 0; }

/* ---- Keeping the node and the actor together ---- */

static void put_node(actor *self, gd_vec2 global)
{
    gd_set_global_position(&self->agent.base, global);
    self->shown_global = global;
    self->shown_local = gd_position(&self->agent.base);
}

static void show(agent *a)
{
    actor *self = (actor *)a;
    if (a->actors.count > 0) {
        gd_vec2 global = agent_drawn_position(a, a->indices.items[0]);
        if (!vec2_equal(global, self->shown_global)) {
            put_node(self, global);
        }
    }
}

static void jumped(agent *a, int member)
{
    if (member < a->actors.count) {
        put_node((actor *)a, agent_drawn_position(a, a->indices.items[member]));
    }
}

static void take_position(agent *a)
{
    actor *self = (actor *)a;
    if (a->actors.count > 0 && !vec2_equal(gd_position(&a->base), self->shown_local) &&
        !agent_place(a, id_of(self), gd_global_position(&a->base))) {
        put_node(self, self->shown_global);
    }
}

static void warn_of_actions(actor *self)
{
    gd_value messages = gd_empty(GD_TYPE(PACKED_STRING_ARRAY));
    controls_check(&self->controls, messages);
    for (int i = 0; i < gd_size(messages); i++) {
        gd_warning(self, gd_item(messages, i));
    }
}

static void populate(agent *a)
{
    actor *self = (actor *)a;
    double body[EW_FLAT_SIZE_OF_BODY];
    DEFAULTS(BODY, body);
    put_vector(body, EW_FLAT_BODY_VELOCITY, self->velocity);
    body[EW_FLAT_BODY_FACING] = (double)self->facing;
    gd_vec2 position = gd_global_position(&a->base);
    a->is_refused = !succeeded(a, controls_reset(&self->controls, a->world->rate)) || !agent_add(a, body, &position, 1);
    if (self->controls.enabled) {
        warn_of_actions(self);
    }
}

static void drive(agent *a)
{
    actor *self = (actor *)a;
    if (self->controls.enabled && a->actors.count > 0 && a->goal.kind == EW_FLAT_GOAL_KIND_NONE) {
        double input[EW_FLAT_SIZE_OF_INPUT];
        controls_read(&self->controls, input);
        ew_flat_world_set_input(a->world->flat, id_of(self), RECORD(input), NULL);
    }
}

/* The box and the circle, which are in global pixels. */
static void draw_in_editor(actor *self)
{
    gd_value node = gd_self(self);
    gd_transform turn = gd_as_transform(gd_ask(node, "get_global_transform"));
    if (vec2_cross(turn.x, turn.y) == 0) {
        return;
    }
    turn.origin = (gd_vec2){0, 0};
    gd_call(node, "draw_set_transform_matrix", gd_ask(gd_wrap(GD_TYPE(TRANSFORM2D), &turn), "affine_inverse"));
    gd_value colour = gd_wrap(GD_TYPE(COLOR), &(gd_color){0.0f, 0.6f, 0.7f, 0.9f});
    agent_refresh_size(self);
    gd_rect box = rect_around(turn.origin, self->agent.size);
    gd_call(node, "draw_rect", gd_wrap(GD_TYPE(RECT2), &box), colour, gd_bool(false));
    if (self->agent.radius > 0 && self->agent.shape == EW_FLAT_ACTOR_SHAPE_CIRCLE) {
        gd_call(node, "draw_circle", gd_vector(turn.origin), gd_float(self->agent.radius), colour, gd_bool(false));
    }
}

static void notify(void *self, int what)
{
    static const agent_hooks HOOKS = {show, jumped, populate, take_position, drive};
    agent_notify(self, &HOOKS, what);
    if (what == GD_NOTIFICATION_DRAW && gd_is_editor()) {
        draw_in_editor(self);
    }
}

static void warn(void *instance, gd_value warnings)
{
    actor *self = instance;
    agent_warn(&self->agent, warnings);
    if (self->controls.enabled) {
        controls_check(&self->controls, warnings);
    }
    if (self->controls.enabled && self->agent.goal.kind != EW_FLAT_GOAL_KIND_NONE) {
        gd_add_message(warnings, gd_string("It ignores the input map for as long as it has a goal."));
    }
}

/* ---- Properties ---- */

static bool read_body(actor *self, double body[EW_FLAT_SIZE_OF_BODY])
{
    return self->agent.actors.count > 0 &&
           ew_flat_world_get_body(self->agent.world->flat, id_of(self), body, EW_FLAT_SIZE_OF_BODY, NULL) == 0;
}

static void refresh_motion(void *instance)
{
    actor *self = instance;
    double body[EW_FLAT_SIZE_OF_BODY];
    if (read_body(self, body)) {
        self->velocity = vector_at(body, EW_FLAT_BODY_VELOCITY);
        self->facing = (int64_t)body[EW_FLAT_BODY_FACING];
    }
}

static bool write_body(actor *self, const double body[EW_FLAT_SIZE_OF_BODY])
{
    return succeeded(
        self, ew_flat_world_set_body(self->agent.world->flat, id_of(self), body, EW_FLAT_SIZE_OF_BODY, library_error));
}

static bool apply_velocity(void *instance)
{
    actor *self = instance;
    double body[EW_FLAT_SIZE_OF_BODY];
    if (!read_body(self, body)) {
        return true;
    }
    put_vector(body, EW_FLAT_BODY_VELOCITY, self->velocity);
    return write_body(self, body);
}

static bool apply_facing(void *instance)
{
    actor *self = instance;
    double body[EW_FLAT_SIZE_OF_BODY];
    if (self->facing < 0 || self->facing >= COUNT_OF(FACING_NAMES)) {
        return gd_error(self, gd_format("facing must be from 0 to 7, not %.0f", (double)self->facing));
    }
    if (!read_body(self, body)) {
        return true;
    }
    body[EW_FLAT_BODY_FACING] = (double)self->facing;
    return write_body(self, body);
}

static bool apply_pad(void *instance)
{
    actor *self = instance;
    const world *w = self->agent.world;
    return succeeded(self, controls_reset(&self->controls, w && w->flat ? w->rate : gd_physics_rate()));
}

/* Otherwise the last key would stay held. */
static bool apply_enabled(void *instance)
{
    actor *self = instance;
    agent *a = &self->agent;
    if (!self->controls.enabled && a->actors.count > 0 && a->goal.kind == EW_FLAT_GOAL_KIND_NONE) {
        ew_flat_world_set_input(a->world->flat, id_of(self), NULL, 0, NULL);
    }
    return gd_refresh_inspector(self);
}

static bool has_controls(const void *self) { return ((const actor *)self)->controls.enabled; }

#define ACTION(name, field, fallback)                                                                                  \
    name, "StringName", offsetof(actor, controls.field), "\"" fallback "\"",                                           \
        .hint = GD_HINT_INPUT_ACTION, "show_builtin,loose_mode", .is_shown = has_controls
#define PAD_FIELD(name) offsetof(actor, controls.name), .apply = apply_pad, .is_shown = has_controls

static const gd_property ACTOR_PROPERTIES[] = {
    {"input_enabled", "bool", offsetof(actor, controls.enabled), .apply = apply_enabled, .group = "Input", "input_",
     .help = "Makes it a player: the input map's actions drive it whenever it has no goal."},
    {ACTION("input_left", move[LEFT], "ui_left"), .help = "The action that moves it left, by a key or a stick."},
    {ACTION("input_right", move[RIGHT], "ui_right"), .help = "The action that moves it right."},
    {ACTION("input_up", move[UP], "ui_up"), .help = "The action that moves it up."},
    {ACTION("input_down", move[DOWN], "ui_down"), .help = "The action that moves it down."},
    {ACTION("input_aim_left", aim[LEFT], ""), .help = "For a twin-stick game: the action that faces it left."},
    {ACTION("input_aim_right", aim[RIGHT], ""), .help = "The action that faces it right."},
    {ACTION("input_aim_up", aim[UP], ""), .help = "The action that faces it up."},
    {ACTION("input_aim_down", aim[DOWN], ""), .help = "The action that faces it down."},
    {ACTION("input_strafe", strafe, ""), .help = "The action that holds its facing."},
    {"input_opposite", "EightwayActor.Opposite", PAD_FIELD(opposite), .help = "What two opposite keys mean together."},
    {"input_grace_time", "float", PAD_FIELD(grace_time), .initial = "0.07", .hint = GD_HINT_RANGE,
     "0,0.3,0.01,suffix:s", .help = "How long a diagonal facing outlives one of its keys. Movement is never delayed."},
    {"input_dead_zone", "float", PAD_FIELD(dead_zone), .initial = "0.2", .hint = GD_HINT_RANGE, "0,0.95,0.01",
     .help = "The share of a stick's travel that is ignored, in place of the actions' own dead zones."},
    {"input_dead_zone_shape", "EightwayActor.DeadZone", PAD_FIELD(dead_zone_shape),
     .help = "The shape of the dead zone."},
    {"facing", "EightwayActor.Facing", offsetof(actor, facing), "2", .apply = apply_facing, .refresh = refresh_motion,
     .group = "Motion", .help = "Which way its sprite should face. It follows the input, never the velocity."},
    {"velocity", "Vector2", offsetof(actor, velocity), .hint_text = "suffix:px/s", .apply = apply_velocity,
     .refresh = refresh_motion, .help = "Its velocity, without what is left of pushes."},
    {0}};

/* ---- Methods ---- */

/* Whether it has an actor, which is where the node is. */
static bool is_ready(actor *self)
{
    if (!agent_is_running(&self->agent)) {
        return false;
    }
    take_position(&self->agent);
    return self->agent.actors.count > 0;
}

static gd_value get_id(void *self, const gd_value *arguments)
{
    (void)arguments;
    return gd_int(is_ready(self) ? (int64_t)id_of(self) : 0);
}

static gd_value teleport(void *instance, const gd_value *arguments)
{
    actor *self = instance;
    if (is_ready(self)) {
        agent_place(&self->agent, id_of(self), gd_as_vector(arguments[0]));
    } else {
        put_node(self, gd_as_vector(arguments[0]));
    }
    return gd_ask(gd_self(self), "reset_physics_interpolation");
}

static bool read_state(actor *self, double state[EW_FLAT_SIZE_OF_STATE])
{
    return is_ready(self) &&
           ew_flat_world_get_state(self->agent.world->flat, id_of(self), state, EW_FLAT_SIZE_OF_STATE, NULL) == 0;
}

static gd_value get_status(void *self, const gd_value *arguments)
{
    (void)arguments;
    double state[EW_FLAT_SIZE_OF_STATE];
    return gd_int(read_state(self, state) ? (int64_t)state[EW_FLAT_STATE_STATUS] : EW_FLAT_STATUS_IDLE);
}

static gd_value get_action(void *self, const gd_value *arguments)
{
    (void)arguments;
    double state[EW_FLAT_SIZE_OF_STATE];
    return gd_int(read_state(self, state) ? (int64_t)state[EW_FLAT_STATE_ACTION] : EW_FLAT_ACTION_NONE);
}

static gd_value get_waypoint_index(void *self, const gd_value *arguments)
{
    (void)arguments;
    double state[EW_FLAT_SIZE_OF_STATE];
    return gd_int(read_state(self, state) ? (int64_t)state[EW_FLAT_STATE_WAYPOINT_INDEX] : -1);
}

static gd_value point_of_state(actor *self, int field)
{
    double state[EW_FLAT_SIZE_OF_STATE];
    return gd_vector(read_state(self, state) ? to_global(self->agent.world, vector_at(state, field))
                                             : gd_position(&self->agent.base));
}

static gd_value get_waypoint(void *self, const gd_value *arguments)
{
    (void)arguments;
    return point_of_state(self, EW_FLAT_STATE_WAYPOINT);
}

static gd_value get_resting_point(void *self, const gd_value *arguments)
{
    (void)arguments;
    return point_of_state(self, EW_FLAT_STATE_RESTING_POINT);
}

static gd_value get_facing_name(void *self, const gd_value *arguments)
{
    (void)arguments;
    refresh_motion(self);
    return gd_string(FACING_NAMES[((actor *)self)->facing]);
}

static gd_value get_facing_vector(void *self, const gd_value *arguments)
{
    (void)arguments;
    refresh_motion(self);
    return gd_vector(direction_vector((int)((actor *)self)->facing));
}

static gd_value get_push(void *self, const gd_value *arguments)
{
    (void)arguments;
    double body[EW_FLAT_SIZE_OF_BODY];
    return gd_vector(read_body(self, body) ? vector_at(body, EW_FLAT_BODY_PUSH) : (gd_vec2){0, 0});
}

static gd_value get_input(void *self, const gd_value *arguments)
{
    (void)arguments;
    double body[EW_FLAT_SIZE_OF_BODY], input[EW_FLAT_SIZE_OF_INPUT] = {0};
    if (read_body(self, body)) {
        input[EW_FLAT_INPUT_ANGLE] = body[EW_FLAT_BODY_INPUT_ANGLE];
        input[EW_FLAT_INPUT_STRENGTH] = body[EW_FLAT_BODY_INPUT_STRENGTH];
    }
    return gd_vector(input_vector(input));
}

static gd_value predict_meeting(void *instance, const gd_value *arguments)
{
    actor *self = instance;
    agent *a = &self->agent;
    gd_value result = gd_empty(GD_TYPE(DICTIONARY));
    double meeting[EW_FLAT_SIZE_OF_MEETING];
    if (agent_must_run(a) && is_ready(self) &&
        succeeded(a, ew_flat_world_time_to_reach(a->world->flat, id_of(self), goal_target_id(a->world, arguments[0]),
                                                 gd_as_float(arguments[1]), RECORD(meeting), library_error))) {
        gd_set(result, "possible", gd_bool(meeting[EW_FLAT_MEETING_POSSIBLE] != 0));
        gd_set(result, "time", gd_float(meeting[EW_FLAT_MEETING_TIME]));
        gd_set(result, "point", gd_vector(to_global(a->world, vector_at(meeting, EW_FLAT_MEETING_POINT))));
    }
    return result;
}

static const gd_method ACTOR_METHODS[] = {
    {"get_id", get_id, "int", .help = "Returns the number that names it in its world, or 0 while it is in none."},
    {"teleport", teleport, .arguments = {{"point", "Vector2"}},
     .help = "Puts it at a global point at once, with no physics interpolation on the way. Setting "
             "[member Node2D.position] moves it too, by the next tick."},
    {"get_status", get_status, "EightwayActor.Status", .help = "Returns how it is getting on with its goal."},
    {"get_action", get_action, "EightwayActor.Action",
     .help = "Returns what it has begun, and will finish whatever its input."},
    {"get_facing_name", get_facing_name, "String",
     .help = "Returns [member facing] as E, SE, S, SW, W, NW, N or NE, to choose an animation by."},
    {"get_facing_vector", get_facing_vector, "Vector2", .help = "Returns [member facing] as a unit vector."},
    {"get_input", get_input, "Vector2", .help = "Returns the direction that drove the last tick, times its strength."},
    {"get_push", get_push, "Vector2", .help = "Returns what is left of its pushes, in px/s."},
    {"get_waypoint", get_waypoint, "Vector2",
     .help = "Returns the global point that it is steering for: the next corner of its route, or else its goal."},
    {"get_waypoint_index", get_waypoint_index, "int",
     .help = "Returns which of [member goal_waypoints] its patrol is bound for or waits at, or [method go_to_any] has "
             "picked. Otherwise -1."},
    {"get_resting_point", get_resting_point, "Vector2",
     .help = "Returns the global point where it would come to rest if it let go of the pad now. Walls are ignored."},
    {"predict_meeting", predict_meeting, "Dictionary", .arguments = {{"target", "Variant"}, {"within", "float", "8"}},
     .help =
         "Returns the soonest that it could come [param within] so many pixels of a target, walls ignored: "
         "[code]time[/code] in seconds, the global [code]point[/code], and [code]possible[/code], which is false if "
         "the target is too fast."},
    {0}};

const gd_class ACTOR_CLASS = {
    .name = "EightwayActor",
    .parent = "Node2D",
    .brief = "A character that the player or a pilot moves.",
    .help = "Put it anywhere below an [EightwayWorld], and give it a sprite as a child. For a player, turn on "
            "[member input_enabled]. For anyone else, choose a [member goal], or call a method such as [method chase]: "
            "its pilot holds the same pad, and moves by the same [member feel].\n"
            "It needs no collision shape. To be seen by areas and rays, give it an [Area2D] as a child.",
    .size = sizeof(actor),
    .properties = {AGENT_PROPERTIES, GOAL_PROPERTIES, ACTOR_PROPERTIES},
    .methods = {{GOAL_METHODS, "id"}, {AGENT_METHODS, "id"}, {ACTOR_METHODS}},
    .signals = ACTOR_SIGNALS,
    .enums = ACTOR_ENUMS,
    .notify = notify,
    .changed = agent_changed,
    .warn = warn,
    .release = agent_leave,
};
