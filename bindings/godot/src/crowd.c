/* The node EightwayCrowd: an agent with any number of actors, which it draws as a MultiMesh. */
#include "agent.h"

/* A MultiMesh's instance: the two rows of its transform, and its custom data. */
typedef struct mesh_instance {
    float rows[2][4], custom[4];
} mesh_instance;

enum { INSTANCE_FLOATS = sizeof(mesh_instance) / sizeof(float) };

/* Custom data may be stored as half floats, which are exact only for small whole numbers. */
enum { PHASE_COUNT = 1024 };

typedef struct crowd {
    agent agent;
    gd_vec2 sprite_size;             /* a property */
    gd_value quad;                   /* the mesh that it made, if it was given none */
    GDObjectInstanceID multimesh_id; /* of the one that it made */
    int capacity;                    /* of that */
    LIST(int) jumps;                 /* members that physics interpolation must not draw on their way */
} crowd;

/* ---- Drawing ---- */

/* A QuadMesh has y up, and a canvas y down. */
static bool size_quad(void *instance)
{
    crowd *self = instance;
    if (gd_as_object(self->quad)) {
        gd_set(self->quad, "size", gd_vector((gd_vec2){self->sprite_size.x, -self->sprite_size.y}));
    }
    return true;
}

/* Gives the node a MultiMesh with room for all. One that the user gave may be shared, so only its mesh is kept. */
static gd_value prepare_multimesh(crowd *self)
{
    gd_value old = gd_ask(gd_self(self), "get_multimesh");
    int count = self->agent.actors.count;
    if (gd_as_object(old) && gd_id_of(old) == self->multimesh_id && count <= self->capacity) {
        return old;
    }
    gd_value mesh = gd_as_object(old) ? gd_ask(old, "get_mesh") : GD_NULL;
    if (!gd_as_object(mesh)) {
        mesh = gd_new("QuadMesh");
        gd_keep(&self->quad, mesh);
        size_quad(self);
    }
    gd_value multimesh = gd_new("MultiMesh");
    self->multimesh_id = gd_id_of(multimesh);
    self->capacity = count + count / 4;
    gd_set(multimesh, "mesh", mesh);
    gd_set(multimesh, "use_custom_data", gd_bool(true));
    gd_set(multimesh, "instance_count", gd_int(self->capacity));
    gd_call(gd_self(self), "set_multimesh", multimesh);
    self->jumps.count = 0;
    for (int i = 0; i < count; i++) {
        list_add(self->jumps, i);
    }
    return multimesh;
}

static gd_value fill_instances(crowd *self)
{
    const agent *a = &self->agent;
    const world *w = a->world;
    gd_transform to_local = gd_as_transform(gd_ask(gd_ask(gd_self(self), "get_global_transform"), "affine_inverse"));
    gd_value buffer = gd_packed(GD_TYPE(PACKED_FLOAT32_ARRAY), self->capacity * INSTANCE_FLOATS);
    mesh_instance *instances = gd_write_items(buffer);
    for (int i = 0; i < a->actors.count; i++) {
        int index = a->indices.items[i];
        gd_vec2 at = transform_point(&to_local, agent_drawn_position(a, index));
        instances[i] = (mesh_instance){
            .rows = {{1, 0, 0, at.x}, {0, 1, 0, at.y}},
            .custom = {w->facings[index], w->statuses[index], vec2_length(w->velocities[index]),
                       (float)(index % PHASE_COUNT)},
        };
    }
    return buffer;
}

static void show(agent *a)
{
    crowd *self = (crowd *)a;
    gd_value node = gd_self(self), multimesh = prepare_multimesh(self);
    if (a->actors.count > 0) {
        gd_call(multimesh, "set_buffer", fill_instances(self));
    }
    gd_call(multimesh, "set_visible_instance_count", gd_int(a->actors.count));
    int jump_count = gd_as_bool(gd_ask(node, "is_physics_interpolated_and_enabled")) ? self->jumps.count : 0;
    for (int i = 0; i < jump_count; i++) {
        if (self->jumps.items[i] < a->actors.count) {
            gd_call(multimesh, "reset_instance_physics_interpolation", gd_int(self->jumps.items[i]));
        }
    }
    self->jumps.count = 0;
}

static void jumped(agent *a, int member) { list_add(((crowd *)a)->jumps, member); }

static void notify(void *self, int what)
{
    static const agent_hooks HOOKS = {show, jumped};
    agent_notify(self, &HOOKS, what);
}

static void warn(void *self, gd_value warnings)
{
    agent_warn(self, warnings);
    if (!gd_as_object(gd_ask(gd_self(self), "get_texture"))) {
        gd_add_message(warnings, gd_string("With no texture, its members are drawn as white boxes."));
    }
}

static void release(void *instance)
{
    crowd *self = instance;
    agent_leave(self);
    gd_keep(&self->quad, GD_NULL);
    list_free(self->jumps);
}

/* ---- Members ---- */

static gd_value spawn(void *self, const gd_value *arguments)
{
    agent *a = self;
    double body[EW_FLAT_SIZE_OF_BODY];
    DEFAULTS(BODY, body);
    if (!agent_must_run(a)) {
        return packed_ids(NULL, 0);
    }
    int first = a->actors.count;
    if (!agent_add(a, body, gd_read_items(arguments[0]), gd_size(arguments[0]))) {
        return packed_ids(NULL, 0);
    }
    goal_apply(a, first);
    return packed_ids(a->actors.items + first, a->actors.count - first);
}

static gd_value despawn(void *self, const gd_value *arguments)
{
    agent *a = self;
    selection chosen = agent_select(a, gd_as_int(arguments[0]));
    for (int i = chosen.count - 1; i >= 0; i--) {
        agent_remove(a, (int)(chosen.actors - a->actors.items) + i);
    }
    return GD_NULL;
}

static gd_value teleport(void *self, const gd_value *arguments)
{
    selection chosen = agent_select(self, gd_as_int(arguments[1]));
    for (int i = 0; i < chosen.count && agent_place(self, chosen.actors[i], gd_as_vector(arguments[0])); i++) {
    }
    return GD_NULL;
}

static gd_value set_member_speed_scale(void *self, const gd_value *arguments)
{
    agent *a = self;
    selection chosen = agent_check_speed_scale(a, gd_as_double(arguments[0])) ? agent_select(a, gd_as_int(arguments[1]))
                                                                              : (selection){0};
    for (int i = 0; i < chosen.count; i++) {
        ew_flat_world_set_speed_scale(a->world->flat, chosen.actors[i], gd_as_float(arguments[0]), NULL);
    }
    return GD_NULL;
}

static gd_value get_count(void *self, const gd_value *arguments)
{
    (void)arguments;
    return gd_int(agent_count(self));
}

static gd_value get_ids(void *self, const gd_value *arguments)
{
    (void)arguments;
    int count = agent_count(self);
    return packed_ids(((agent *)self)->actors.items, count);
}

static gd_value find_member(void *self, const gd_value *arguments)
{
    agent *a = self;
    double id = (double)gd_as_int(arguments[0]);
    const slot *s = agent_count(a) > 0 ? slot_if_live(a->world, id) : NULL;
    return gd_int(s && s->owner == a ? s->member : -1);
}

static const gd_property CROWD_PROPERTIES[] = {
    {"sprite_size", "Vector2", offsetof(crowd, sprite_size), "Vector2(16, 16)", .hint_text = "suffix:px",
     .apply = size_quad, .help = "The size at which each member's texture is drawn, unless its multimesh has a mesh."},
    {0}};

static const gd_method CROWD_METHODS[] = {
    {"spawn", spawn, "PackedInt64Array", .arguments = {{"points", "PackedVector2Array"}},
     .help = "Adds a member at each global point, with the crowd's [member goal], and returns their ids."},
    {"despawn", despawn, .arguments = {{"id", "int"}},
     .help = "Removes a member, or all with [constant ALL]. The last member takes its place in the arrays."},
    {"teleport", teleport, .arguments = {{"point", "Vector2"}, {"id", "int"}},
     .help = "Puts a member at a global point."},
    {"set_member_speed_scale", set_member_speed_scale, .arguments = {{"scale", "float"}, {"id", "int"}},
     .help = "Gives a member a speed scale of its own, until [member speed_scale] is next set."},
    {"get_count", get_count, "int", .help = "Returns how many members it has."},
    {"get_ids", get_ids, "PackedInt64Array", .help = "Returns the members' ids, in the order of all the other arrays."},
    {"find_member", find_member, "int", .arguments = {{"id", "int"}},
     .help = "Returns a member's place in the arrays, or -1 if it has none with that id."},
    {0}};

static const gd_enum CROWD_ENUMS[] = {
    {"", "", (const gd_constant[]){{"ALL", ALL_ACTORS, "As an id: every member."}, {0}}}, {0}};

const gd_class CROWD_CLASS = {
    .name = "EightwayCrowd",
    .parent = "MultiMeshInstance2D",
    .brief = "Thousands of actors with no node each.",
    .help = "Put it below an [EightwayWorld], give it a [member MultiMeshInstance2D.texture], and call [method spawn]. "
            "Its members share its properties, and meet [EightwayActor]s as those meet each other. A method that takes "
            "an id acts on that member, or by default on all. Set [member routing] to shared when many have one goal.\n"
            "It fills in its own [MultiMesh]. A shader's [code]INSTANCE_CUSTOM[/code] holds a member's facing, its "
            "status, its speed, and a whole number to put its animation out of step by. "
            "[code]addons/eightway/facings.gdshader[/code] picks a sprite by them.",
    .size = sizeof(crowd),
    .properties = {CROWD_PROPERTIES, AGENT_PROPERTIES, GOAL_PROPERTIES},
    .methods = {{GOAL_METHODS}, {AGENT_METHODS}, {CROWD_METHODS}, {CROWD_ARRAY_METHODS}, {CROWD_GROUP_METHODS}},
    .signals = CROWD_SIGNALS,
    .enums = CROWD_ENUMS,
    .notify = notify,
    .changed = agent_changed,
    .warn = warn,
    .release = release,
};
