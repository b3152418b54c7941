/* An agent's properties. The library checks each as it gets it, and all actors of an agent pass or fail alike. */
#include "agent.h"
#include "feel.h"

enum { MOST_SPEED_SCALE = 100 };

void agent_fill_def(const agent *a, double def[EW_FLAT_SIZE_OF_ACTOR_DEF])
{
    DEFAULTS(ACTOR_DEF, def);
    def[EW_FLAT_ACTOR_DEF_RADIUS] = a->radius;
    def[EW_FLAT_ACTOR_DEF_WEIGHT] = auto_if_negative(a->weight);
    def[EW_FLAT_ACTOR_DEF_IMMOVABLE] = a->immovable;
    def[EW_FLAT_ACTOR_DEF_SHAPE] = (double)a->shape;
    def[EW_FLAT_ACTOR_DEF_PLATFORM] = a->platform;
    def[EW_FLAT_ACTOR_DEF_GROUPS] = (uint32_t)a->layers;
    def[EW_FLAT_ACTOR_DEF_AVOIDS] = (uint32_t)a->avoid_mask;
    def[EW_FLAT_ACTOR_DEF_BLOCKS] = (uint32_t)a->block_mask;
    def[EW_FLAT_ACTOR_DEF_STYLE] = (double)a->style;
    def[EW_FLAT_ACTOR_DEF_WITHIN] = auto_if_negative(a->within);
    def[EW_FLAT_ACTOR_DEF_REACTION_TIME] = a->reaction_time;
    def[EW_FLAT_ACTOR_DEF_ROUTING] = (double)a->routing;
}

void agent_read_back(agent *a)
{
    double def[EW_FLAT_SIZE_OF_ACTOR_DEF], body[EW_FLAT_SIZE_OF_BODY];
    ew_flat_world_get_def(a->world->flat, a->actors.items[0], RECORD(def), NULL);
    ew_flat_world_get_body(a->world->flat, a->actors.items[0], RECORD(body), NULL);
    a->radius = def[EW_FLAT_ACTOR_DEF_RADIUS];
    a->weight = negative_if_auto(def[EW_FLAT_ACTOR_DEF_WEIGHT]);
    a->immovable = def[EW_FLAT_ACTOR_DEF_IMMOVABLE] != 0;
    a->shape = (int64_t)def[EW_FLAT_ACTOR_DEF_SHAPE];
    a->platform = def[EW_FLAT_ACTOR_DEF_PLATFORM] != 0;
    a->layers = (int64_t)def[EW_FLAT_ACTOR_DEF_GROUPS];
    a->avoid_mask = (int64_t)def[EW_FLAT_ACTOR_DEF_AVOIDS];
    a->block_mask = (int64_t)def[EW_FLAT_ACTOR_DEF_BLOCKS];
    a->style = (int64_t)def[EW_FLAT_ACTOR_DEF_STYLE];
    a->within = negative_if_auto(def[EW_FLAT_ACTOR_DEF_WITHIN]);
    a->reaction_time = def[EW_FLAT_ACTOR_DEF_REACTION_TIME];
    a->routing = (int64_t)def[EW_FLAT_ACTOR_DEF_ROUTING];
    a->size = vector_at(body, EW_FLAT_BODY_SIZE);
    a->has_size = true;
    a->wall_mask = (int64_t)body[EW_FLAT_BODY_MASK];
    /* A crowd's members may each have a goal and a speed scale, and the crowd's are for those who are spawned next. */
    if (a->base.class_of == &ACTOR_CLASS) {
        double state[EW_FLAT_SIZE_OF_STATE];
        ew_flat_world_get_state(a->world->flat, a->actors.items[0], RECORD(state), NULL);
        a->speed_scale = state[EW_FLAT_STATE_SPEED_SCALE];
        goal_read_back(a);
    }
}

void agent_put_box(const agent *a, double body[EW_FLAT_SIZE_OF_BODY])
{
    put_vector(body, EW_FLAT_BODY_SIZE, a->size);
    body[EW_FLAT_BODY_MASK] = wall_mask_of(a->wall_mask);
}

/* An actor that the library refused gets another try. */
static bool retry_if_empty(agent *a)
{
    if (a->world && a->actors.count == 0) {
        a->is_refused = false;
        a->world->is_unsettled = true;
    }
    return true;
}

static bool apply_feel(void *self)
{
    agent *a = self;
    if (a->actors.count == 0) {
        return retry_if_empty(a);
    }
    double feel[EW_FLAT_SIZE_OF_FEEL];
    feel_record(feel, a->feel, a->world->terrains, pixel_size_of(a->world));
    a->feel_edit = feel_last_edit(a->feel, a->world->terrains);
    for (int i = 0; i < a->actors.count; i++) {
        if (!succeeded(a, ew_flat_world_set_feel(a->world->flat, a->actors.items[i], RECORD(feel), library_error))) {
            return false;
        }
    }
    return true;
}

void agent_follow_feel(agent *a, bool even_if_unedited)
{
    if (even_if_unedited || feel_last_edit(a->feel, a->world->terrains) != a->feel_edit) {
        a->feel_edit = feel_last_edit(a->feel, a->world->terrains);
        apply_feel(a);
    }
}

static bool apply_def(void *self)
{
    agent *a = self;
    double def[EW_FLAT_SIZE_OF_ACTOR_DEF];
    agent_fill_def(a, def);
    for (int i = 0; i < a->actors.count; i++) {
        if (!succeeded(a, ew_flat_world_set_def(a->world->flat, a->actors.items[i], RECORD(def), library_error))) {
            return false;
        }
    }
    return retry_if_empty(a);
}

static bool apply_box(void *self)
{
    agent *a = self;
    for (int i = 0; i < a->actors.count; i++) {
        double body[EW_FLAT_SIZE_OF_BODY];
        ew_flat_world_get_body(a->world->flat, a->actors.items[i], RECORD(body), NULL);
        agent_put_box(a, body);
        if (!succeeded(a, ew_flat_world_set_body(a->world->flat, a->actors.items[i], RECORD(body), library_error))) {
            return false;
        }
    }
    return retry_if_empty(a);
}

static bool apply_size(void *self)
{
    bool is_accepted = apply_box(self);
    ((agent *)self)->has_size |= is_accepted;
    return is_accepted;
}

void agent_refresh_size(void *self)
{
    agent *a = self;
    if (!a->has_size && a->actors.count == 0) {
        double body[EW_FLAT_SIZE_OF_BODY];
        DEFAULTS(BODY, body);
        const world *w = a->world ? a->world : world_above(gd_self(a));
        a->size = vec2_scale(vector_at(body, EW_FLAT_BODY_SIZE), pixel_size_of(w));
    }
}

/* The library cannot check it while there is no actor to give it to. */
bool agent_check_speed_scale(agent *a, double scale)
{
    return (scale >= 0 && scale <= MOST_SPEED_SCALE) ||
           gd_error(a, gd_format("speed_scale must be from 0 to %d, not %g", MOST_SPEED_SCALE, scale));
}

static bool apply_speed_scale(void *self)
{
    agent *a = self;
    if (!agent_check_speed_scale(a, a->speed_scale)) {
        return false;
    }
    for (int i = 0; i < a->actors.count; i++) {
        ew_flat_world_set_speed_scale(a->world->flat, a->actors.items[i], (float)a->speed_scale, NULL);
    }
    return true;
}

#define DEF_FIELD(name) offsetof(agent, name), .apply = apply_def
#define ALL_LAYERS .initial = "4294967295", .hint = GD_HINT_AVOIDANCE_LAYERS

const gd_property AGENT_PROPERTIES[] = {
    {"feel", "EightwayFeel", offsetof(agent, feel), .apply = apply_feel,
     .help = "How it moves. With none, it has [constant EightwayFeel.PRESET_SMOOTH]."},
    {"speed_scale", "float", offsetof(agent, speed_scale), "1", .hint = GD_HINT_RANGE, "0,4,0.01,or_greater",
     .apply = apply_speed_scale,
     .help = "Times its feel's speed, up to 100, for a slow or a haste; 0 is a stun. It keeps its goal. Pushes, belts "
             "and dashes are not scaled."},
    {"size", "Vector2", offsetof(agent, size), "Vector2(12, 12)", .hint_text = "suffix:px", .apply = apply_size,
     .refresh = agent_refresh_size,
     .help = "The upright box that meets walls, in global pixels. The node's scale and rotation do not change it. "
             "Until it is set, it is 12 times [member EightwayWorld.pixel_size]."},
    {"radius", "float", DEF_FIELD(radius), .hint = GD_HINT_RANGE, "0,64,0.1,or_greater,suffix:px",
     .help = "The circle that meets other actors. Above 0, it avoids, blocks and touches others that have one."},
    {"snap_to_pixels", "bool", offsetof(agent, snap_to_pixels),
     .help = "Draws it at whole pixels of [member EightwayWorld.pixel_size], chosen so that a diagonal does not shake. "
             "Its motion stays exact."},
    {"wall_mask", "int", offsetof(agent, wall_mask), "255", .hint = GD_HINT_PHYSICS_LAYERS, .apply = apply_box,
     .group = "Collision", .help = "The physics layers whose tiles and static bodies stop it. Layers 1 to 8 count."},
    {"actor_layers", "int", DEF_FIELD(layers), .initial = "1", .hint = GD_HINT_AVOIDANCE_LAYERS,
     .help = "The layers that it is on, for other actors' masks and for the world's queries."},
    {"avoid_mask", "int", DEF_FIELD(avoid_mask), ALL_LAYERS,
     .help = "The layers of the actors that it steers round, while it has a goal."},
    {"block_mask", "int", DEF_FIELD(block_mask), ALL_LAYERS,
     .help =
         "The layers of the actors that it cannot overlap, where they block it too. A bullet or a pick-up has none, "
         "and still touches."},
    {"weight", "float", DEF_FIELD(weight), .initial = "-1", .hint = GD_HINT_RANGE, "-1,1000,0.1,or_greater",
     .help = "The lighter of two gives way the more. Negative is 1 while it has a goal, and otherwise 1,000."},
    {"immovable", "bool", DEF_FIELD(immovable), .help = "Whether other actors can never shove it."},
    {"shape", "EightwayActor.Shape", DEF_FIELD(shape), .help = "What other actors meet."},
    {"platform", "bool", DEF_FIELD(platform),
     .help = "Makes it a raft or a lift: it meets nobody, and its [member size] carries the actors whose centres are "
             "on it, if they are on a layer of its [member block_mask]."},
    {"within", "float", DEF_FIELD(within), .initial = "-1", .hint = GD_HINT_RANGE, "-1,128,0.1,or_greater,suffix:px",
     .group = "Pilot",
     .help = "How near counts as there. Negative is 2 to go to a point, 24 to escort, and otherwise 8."},
    {"reaction_time", "float", DEF_FIELD(reaction_time), .hint = GD_HINT_RANGE, "0,5,0.01,suffix:s",
     .help = "How late it is to see what its target does."},
    {"routing", "EightwayActor.Routing", DEF_FIELD(routing), .help = "How its routes are found."},
    {"style", "EightwayActor.Style", DEF_FIELD(style), .help = "How it goes to a point or chases."},
    {0}};

void agent_changed(void *self)
{
    if (gd_is_editor()) {
        gd_ask(gd_self(self), "update_configuration_warnings");
        gd_ask(gd_self(self), "queue_redraw");
    }
}

/* The library's own checks, on a world of one. */
static bool would_be_accepted(const agent *a, const world *above)
{
    double world_def[EW_FLAT_SIZE_OF_WORLD_DEF], def[EW_FLAT_SIZE_OF_ACTOR_DEF];
    double body[EW_FLAT_SIZE_OF_BODY], feel[EW_FLAT_SIZE_OF_FEEL];
    DEFAULTS(WORLD_DEF, world_def);
    DEFAULTS(BODY, body);
    world_def[EW_FLAT_WORLD_DEF_MAX_ACTORS] = 1;
    world_def[EW_FLAT_WORLD_DEF_PIXEL_SIZE] = (double)pixel_size_of(above);
    agent_fill_def(a, def);
    agent_put_box(a, body);
    feel_record(feel, a->feel, above ? above->terrains : gd_empty(GD_TYPE(ARRAY)), pixel_size_of(above));
    ew_flat_world *trial = NULL;
    bool is_accepted = ew_flat_world_create(RECORD(world_def), NULL, NULL, NULL, NULL, &trial, library_error) == 0 &&
                       ew_flat_world_add(trial, RECORD(body), RECORD(def), RECORD(feel), NULL, library_error) == 0;
    ew_flat_world_destroy(trial);
    return is_accepted;
}

void agent_warn(agent *a, gd_value warnings)
{
    const world *above = world_above(gd_self(a));
    /* The root of a scene gets its world, and its targets, where the scene is used. */
    if (gd_as_object(gd_ask(gd_self(a), "get_owner"))) {
        if (!above) {
            gd_add_message(warnings, gd_string("It moves only with an EightwayWorld above it in the tree."));
        }
        goal_warn(&a->goal, warnings);
    }
    agent_refresh_size(a);
    if (a->shape == EW_FLAT_ACTOR_SHAPE_BOX && a->radius == 0 && !a->platform) {
        gd_add_message(warnings, gd_string("A box meets other actors only with a radius above 0."));
    }
    if (!would_be_accepted(a, above)) {
        gd_add_message(warnings, gd_format("%s.", library_error));
    }
    if (a->wall_mask & ~(int64_t)EW_FLAT_MASK_ALL) {
        gd_add_message(warnings, gd_string("Only physics layers 1 to 8 can be walls, but wall_mask has others."));
    }
}
