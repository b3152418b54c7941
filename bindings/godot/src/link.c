#include "link.h"

#include "world.h"

enum { MOST_SECONDS = 1000 };

typedef struct link_instance {
    gd_instance base;

    /* Properties. */
    bool enabled, both_ways;
    gd_value exit;
    gd_vec2 exit_offset;
    double time;
    int64_t wall_mask;

    gd_vec2 drawn_exit; /* in the editor, in its own coordinates */
} link_instance;

static gd_vec2 exit_of(const link_instance *self)
{
    bool has_node = gd_as_object(self->exit) && gd_as_bool(gd_ask(self->exit, "is_inside_tree"));
    return gd_as_vector(gd_call(has_node ? self->exit : gd_self(self), "to_global", gd_vector(self->exit_offset)));
}

link_ends link_ends_of(gd_value node)
{
    const link_instance *self = gd_instance_of(node, &LINK_CLASS);
    if (!self) {
        return (link_ends){0};
    }
    return (link_ends){self->base.id, gd_global_position(&self->base), exit_of(self), self->time, self->both_ways};
}

uint8_t link_mask_of(gd_value node)
{
    const link_instance *self = gd_instance_of(node, &LINK_CLASS);
    return self && self->enabled ? wall_mask_of(self->wall_mask) : 0;
}

void link_read_back(gd_value node, uint8_t mask)
{
    link_instance *self = gd_instance_of(node, &LINK_CLASS);
    if (self && mask != link_mask_of(node)) {
        self->enabled = mask != 0;
        self->wall_mask = mask != 0 ? mask : self->wall_mask;
    }
}

/* ---- In the editor ---- */

static void draw(link_instance *self)
{
    gd_value node = gd_self(self), start = gd_vector((gd_vec2){0, 0}), end = gd_vector(self->drawn_exit);
    gd_value colour = gd_wrap(GD_TYPE(COLOR), &(gd_color){0.8f, 0.5f, 1.0f, self->enabled ? 0.9f : 0.35f});
    gd_call(node, "draw_dashed_line", start, end, colour);
    gd_call(node, "draw_circle", start, gd_float(4), colour);
    gd_call(node, "draw_circle", end, gd_float(4), colour, gd_bool(self->both_ways));
}

static void changed(void *self)
{
    if (gd_is_editor()) {
        gd_ask(gd_self(self), "update_configuration_warnings");
        gd_ask(gd_self(self), "queue_redraw");
    }
}

/* Nothing tells it when its exit's node is dragged. */
static void follow_exit(link_instance *self)
{
    gd_vec2 end = gd_as_vector(gd_call(gd_self(self), "to_local", gd_vector(exit_of(self))));
    if (!vec2_equal(end, self->drawn_exit)) {
        self->drawn_exit = end;
        changed(self);
    }
}

static void notify(void *self, int what)
{
    if (!gd_is_editor()) {
        return;
    }
    if (what == GD_NOTIFICATION_ENTER_TREE) {
        gd_call(gd_self(self), "set_process_internal", gd_bool(true));
    } else if (what == GD_NOTIFICATION_INTERNAL_PROCESS) {
        follow_exit(self);
    } else if (what == GD_NOTIFICATION_DRAW) {
        draw(self);
    }
}

static void warn(void *self, gd_value warnings)
{
    /* The root of a scene gets its world where the scene is used. */
    if (!gd_is_in_tree(self) || !gd_as_object(gd_ask(gd_self(self), "get_owner"))) {
        return;
    }
    world *w = world_above(gd_self(self));
    if (!w) {
        gd_add_message(warnings, gd_string("It works only with an EightwayWorld above it in the tree."));
    } else if (world_update_level(w)) {
        const char *fault = plan_link_fault(&w->plan, link_ends_of(gd_self(self)), w->origin);
        if (fault) {
            gd_add_message(warnings, gd_format("It leads nowhere: %s.", fault));
        }
    }
}

/* ---- Properties ---- */

/* At once, and with no reading of the scene. */
static bool apply_mask(void *instance)
{
    const link_instance *self = instance;
    world *w = world_above(gd_self(self));
    for (int i = 0; w && i < w->plan.links.count; i++) {
        if (w->plan.links.items[i].node == self->base.id) {
            ew_flat_level_set_link_mask(w->level, i, link_mask_of(gd_self(self)), NULL);
        }
    }
    return true;
}

static bool check_time(void *self)
{
    double time = ((link_instance *)self)->time;
    return (time >= 0 && time <= MOST_SECONDS) ||
           gd_error(self, gd_format("time must be from 0 to %d, not %g", MOST_SECONDS, time));
}

static const gd_property LINK_PROPERTIES[] = {
    {"enabled", "bool", offsetof(link_instance, enabled), "true", .apply = apply_mask,
     .help = "Whether it takes anyone. Actors and routes see a change at once."},
    {"exit", "Node2D", offsetof(link_instance, exit),
     .help = "A node in the cell that it leads to, such as a [Marker2D] that can be dragged there."},
    {"exit_offset", "Vector2", offsetof(link_instance, exit_offset), .hint_text = "suffix:px",
     .help = "Where it leads, in the coordinates of [member exit] or, with none, in its own."},
    {"both_ways", "bool", offsetof(link_instance, both_ways), .help = "Whether it leads back too."},
    {"time", "float", offsetof(link_instance, time), .hint = GD_HINT_RANGE, "0,5,0.01,or_greater,suffix:s",
     .apply = check_time, .help = "How long an actor stands at its start. Routes count that against it."},
    {"wall_mask", "int", offsetof(link_instance, wall_mask), "255", .hint = GD_HINT_PHYSICS_LAYERS, .apply = apply_mask,
     .help = "It takes an actor whose [member EightwayActor.wall_mask] shares one of these layers, of the first 8."},
    {0}};

static const gd_signal LINK_SIGNALS[] = {
    {"taken",
     "Emitted when an actor comes out of it. [param actor] is an [EightwayActor], or the [EightwayCrowd] of a member.",
     {{"actor", "Node2D"}, {"id", "int"}}},
    {0}};

const gd_class LINK_CLASS = {
    .name = "EightwayLink",
    .parent = "Node2D",
    .brief = "Stairs, a door or a teleporter between two cells.",
    .help = "Put it below an [EightwayWorld], in the cell where it starts, and give it an [member exit]. An actor "
            "whose centre enters that cell stands for [member time], and is then at rest in the middle of the other, "
            "as soon as there is room. Routes use links, and go round those that they do not want.\n"
            "Switching it is cheap. Adding it, moving it to another cell or changing its time makes a new level, as a "
            "moved static body does.",
    .size = sizeof(link_instance),
    .properties = {LINK_PROPERTIES},
    .signals = LINK_SIGNALS,
    .notify = notify,
    .changed = changed,
    .warn = warn,
};
