/* A world's life: making the library's world, taking agents in and out, and its properties. */
#include "world.h"

#include "agent.h"

/* After scripts with the default priority, so that an input which they set moves an actor in the same tick. */
enum { PHYSICS_PRIORITY = 100 };

world *world_above(gd_value node)
{
    world *found = NULL;
    while (!found && gd_as_object(node = gd_ask(node, "get_parent"))) {
        found = gd_instance_of(node, &WORLD_CLASS);
    }
    return found;
}

/* ---- Starting and stopping ---- */

typedef struct task_group {
    void (*task)(void *context, int index);
    void *context;
} task_group;

static void run_task(void *user, uint32_t index)
{
    const task_group *group = user;
    group->task(group->context, (int)index);
}

static void run_tasks(void *user, void (*task)(void *context, int index), void *context, int count)
{
    task_group group = {task, context};
    if (!((const world *)user)->use_threads) {
        for (int i = 0; i < count; i++) {
            task(context, i);
        }
        return;
    }
    gd_value pool = gd_singleton("WorkerThreadPool"), name = gd_string("Eightway");
    int64_t id = godot.worker_thread_pool_add_native_group_task(gd_as_object(pool), run_task, &group, count, -1, true,
                                                                gd_contents(&name));
    gd_call(pool, "wait_for_group_task_completion", gd_int(id));
}

static bool start(world *w)
{
    double def[EW_FLAT_SIZE_OF_WORLD_DEF], clock[EW_FLAT_SIZE_OF_CLOCK_DEF];
    DEFAULTS(WORLD_DEF, def);
    DEFAULTS(CLOCK_DEF, clock);
    w->rate = gd_physics_rate();
    def[EW_FLAT_WORLD_DEF_RATE] = clock[EW_FLAT_CLOCK_DEF_RATE] = (double)w->rate;
    def[EW_FLAT_WORLD_DEF_MAX_ACTORS] = (double)w->max_actors;
    def[EW_FLAT_WORLD_DEF_MAX_FEELS] = (double)w->max_feels;
    def[EW_FLAT_WORLD_DEF_MAX_GOAL_ITEMS] = (double)w->max_goal_items;
    def[EW_FLAT_WORLD_DEF_MAX_TRAFFIC] = (double)w->max_traffic;
    def[EW_FLAT_WORLD_DEF_MAX_TOUCHES] = (double)w->max_touches;
    def[EW_FLAT_WORLD_DEF_PIXEL_SIZE] = w->settings.pixel_size;
    def[EW_FLAT_WORLD_DEF_SEED] = (uint32_t)w->seed;
    if (!world_update_level(w) || !succeeded(w, ew_flat_clock_init(w->clock, RECORD(clock), library_error)) ||
        !succeeded(w, ew_flat_world_create(RECORD(def), w->level, w->nav, run_tasks, w, &w->flat, library_error))) {
        return false;
    }
    size_t count = (size_t)w->max_actors;
    w->slots = allocate(count, sizeof *w->slots);
    w->positions = allocate(count, sizeof *w->positions);
    w->velocities = allocate(count, sizeof *w->velocities);
    w->facings = allocate(count, sizeof *w->facings);
    w->statuses = allocate(count, sizeof *w->statuses);
    return true;
}

static void stop(world *w)
{
    if (w->flat) {
        ew_flat_world_destroy(w->flat);
        w->flat = NULL;
        free(w->slots);
        free(w->positions);
        free(w->velocities);
        free(w->facings);
        free(w->statuses);
    }
}

/* All are added before any is given a goal, since goals name each other. */
static void settle_agents(world *w)
{
    w->is_unsettled = false;
    for (int i = w->agents.count - 1; i >= 0; i--) {
        if (!w->agents.items[i]->is_in_tree) {
            agent_leave(w->agents.items[i]);
        }
    }
    for (int i = 0; i < w->agents.count; i++) {
        agent *a = w->agents.items[i];
        if (a->actors.count == 0 && a->hooks->populate && !a->is_refused) {
            a->hooks->populate(a);
            a->is_goal_due = true;
        }
    }
    for (int i = 0; i < w->agents.count; i++) {
        if (w->agents.items[i]->is_goal_due) {
            goal_apply(w->agents.items[i], 0);
        }
    }
}

bool world_settle(world *w)
{
    if (gd_is_editor() || !w->is_in_tree) {
        return gd_error(w, gd_string("a world runs only in the game, and inside the scene tree"));
    }
    if (!w->flat && !w->has_failed) {
        w->has_failed = !start(w);
    }
    if (w->flat && w->sources_are_stale && w->follow_changes) {
        world_update_level(w);
    }
    if (w->flat && w->is_unsettled) {
        settle_agents(w);
    }
    return w->flat != NULL;
}

static void release(void *self)
{
    world *w = self;
    while (w->agents.count > 0) {
        agent_leave(w->agents.items[0]);
    }
    list_free(w->agents);
    stop(w);
    world_free_level(w);
}

/* ---- Notifications ---- */

/* Usually one tick, but the game's time may be scaled. */
static void run_due_ticks(world *w)
{
    gd_value node = gd_self(w);
    double delta = gd_as_double(gd_ask(node, "get_physics_process_delta_time"));
    int ticks = world_settle(w) ? ew_flat_clock_advance(w->clock, delta) : 0;
    for (int i = 0; i < ticks && gd_as_object(node) && w->is_in_tree; i++) {
        world_step(w);
    }
}

static bool apply_processing(void *self)
{
    world *w = self;
    if (w->is_in_tree) {
        gd_call(gd_self(w), "set_process_internal", gd_bool(w->debug_draw != 0));
        if (w->auto_step && !gd_is_editor()) {
            gd_call(gd_self(w), "set_physics_process", gd_bool(true));
        }
    }
    if (!w->is_in_tree || w->debug_draw == 0) {
        world_stop_drawing(w);
    }
    return true;
}

static void notify(void *self, int what)
{
    world *w = self;
    switch (what) {
    case GD_NOTIFICATION_POSTINITIALIZE:
        gd_call(gd_self(w), "set_physics_process_priority", gd_int(PHYSICS_PRIORITY));
        break;
    case GD_NOTIFICATION_ENTER_TREE:
    case GD_NOTIFICATION_EXIT_TREE:
        w->is_in_tree = what == GD_NOTIFICATION_ENTER_TREE;
        world_watch_tree(w, w->is_in_tree);
        apply_processing(w);
        break;
    case GD_NOTIFICATION_PHYSICS_PROCESS:
        if (w->auto_step && !gd_is_editor()) {
            run_due_ticks(w);
        }
        break;
    case GD_NOTIFICATION_INTERNAL_PROCESS:
        world_draw(w);
        break;
    default:
        break;
    }
}

static void changed(void *self)
{
    ((world *)self)->has_failed = false;
    if (gd_is_editor()) {
        gd_ask(gd_self(self), "update_configuration_warnings");
    }
}

/* ---- Properties ---- */

static bool apply_capacity(void *self)
{
    world *w = self;
    if (w->flat && (ew_flat_world_count(w->flat) > 0 || w->is_stepping)) {
        return gd_error(
            w, gd_string("the seed, the pixel size and the capacities cannot change while the world has actors"));
    }
    stop(w);
    return true;
}

/* The library checks it on a world of one. */
static bool apply_pixel_size(void *self)
{
    world *w = self;
    if (!(w->settings.pixel_size > 0)) {
        return gd_error(w, gd_format("pixel_size must be above 0, not %g", w->settings.pixel_size));
    }
    double def[EW_FLAT_SIZE_OF_WORLD_DEF];
    DEFAULTS(WORLD_DEF, def);
    def[EW_FLAT_WORLD_DEF_MAX_ACTORS] = 1;
    def[EW_FLAT_WORLD_DEF_PIXEL_SIZE] = w->settings.pixel_size;
    ew_flat_world *trial = NULL;
    bool is_accepted = succeeded(w, ew_flat_world_create(RECORD(def), NULL, NULL, NULL, NULL, &trial, library_error)) &&
                       apply_capacity(w);
    ew_flat_world_destroy(trial);
    if (is_accepted) {
        w->plan_is_stale = w->nav_is_stale = true;
    }
    return is_accepted;
}

static bool apply_terrains(void *self)
{
    ((world *)self)->has_new_terrains = true;
    return true;
}

#define CAPACITY(name, fallback)                                                                                       \
#name, "int", offsetof(world, name), fallback, .hint = GD_HINT_RANGE, "1,65536,1,or_greater",                      \
                                                   .apply = apply_capacity

static const gd_property MAIN_PROPERTIES[] = {
    {"auto_step", "bool", offsetof(world, auto_step), "true", .apply = apply_processing,
     .help = "Whether it steps on each physics tick. Turn it off to call [method step] yourself."},
    {"terrains", "Array[EightwayTerrain]", offsetof(world, terrains), .apply = apply_terrains,
     .help = "What each terrain number does to every actor."},
    {"seed", "int", offsetof(world, seed), "1", .apply = apply_capacity,
     .help = "For goals that use chance. Its low 32 bits count. Set it before the world has actors."},
    {"pixel_size", "float", offsetof(world, settings.pixel_size), "1", .hint = GD_HINT_RANGE,
     "0.001,16,0.001,or_greater,exp", .apply = apply_pixel_size,
     .help = "The length of one pixel of your art in global units, such as 3 for a scene that is scaled up three "
             "times. Margins, pixel snapping, an actor's size until it is set, and its speed while it has no feel "
             "follow it. Set it before the world has actors."},
    {"debug_draw", "EightwayWorld.DebugDraw", offsetof(world, debug_draw), .apply = apply_processing,
     .help = "What to draw over the scene. Walls and terrain are drawn in the editor too."},
    {0}};

static const gd_property CAPACITY_PROPERTIES[] = {
    {CAPACITY(max_actors, "8192"), .group = "Capacity",
     .help = "The most actors at once, crowds' members included. Set it before the world has any."},
    {CAPACITY(max_feels, "128"), .help = "The most different feels in use at once. Equal ones count as one."},
    {CAPACITY(max_goal_items, "16384"), .help = "The most waypoints, threats and wishes in all goals together."},
    {"max_traffic", "int", offsetof(world, max_traffic), "512", .hint = GD_HINT_RANGE, "0,4096,1,or_greater",
     .apply = apply_capacity,
     .help = "The most actors that can take turns at once, in narrow places and jams. With 0 they only steer."},
    {"max_touches", "int", offsetof(world, max_touches), .hint = GD_HINT_RANGE, "0,65536,1,or_greater",
     .apply = apply_capacity,
     .help = "The most pairs that [signal EightwayActor.touch_began] can follow at once. 0 is four times [member "
             "max_actors]."},
    {"use_threads", "bool", offsetof(world, use_threads),
     .help = "Shares the work of over 1,024 actors among the [WorkerThreadPool]. The results are the same."},
    {0}};

/* ---- Methods ---- */

static gd_value step(void *self, const gd_value *arguments)
{
    (void)arguments;
    world_step(self);
    return GD_NULL;
}

static gd_value get_tick(void *self, const gd_value *arguments)
{
    (void)arguments;
    const world *w = self;
    return gd_int(w->flat ? (int64_t)ew_flat_world_tick(w->flat) : 0);
}

static gd_value get_actor_count(void *self, const gd_value *arguments)
{
    (void)arguments;
    world *w = self;
    return gd_int(world_settle(w) ? ew_flat_world_count(w->flat) : 0);
}

static gd_value get_actor(void *self, const gd_value *arguments)
{
    const slot *s = world_settle(self) ? slot_if_live(self, (double)gd_as_int(arguments[0])) : NULL;
    return s ? gd_self(s->owner) : GD_NULL;
}

static const gd_method WORLD_METHODS[] = {
    {"step", step, .help = "Moves every actor by one tick, and emits their signals. See [member auto_step]."},
    {"get_tick", get_tick, "int", .help = "Returns how many steps it has taken."},
    {"get_actor_count", get_actor_count, "int", .help = "Returns how many actors it has, crowds' members included."},
    {"get_actor", get_actor, "Node2D", .arguments = {{"id", "int"}},
     .help = "Returns the [EightwayActor] with that id, the [EightwayCrowd] of the member with that id, or null."},
    {0}};

static const gd_enum WORLD_ENUMS[] = {
    {"DebugDraw", "DRAW_",
     (const gd_constant[]){
         {"DRAW_WALLS", DRAW_WALLS, "The walls and links, as Eightway has read them."},
         {"DRAW_TERRAIN", DRAW_TERRAIN, "A tint for each terrain number."},
         {"DRAW_BODIES", DRAW_BODIES, "Each actor's box, circle and facing, coloured by its status."},
         {"DRAW_ROUTES", DRAW_ROUTES, "The way to its goal, for the first 64 actors on screen."},
         {"DRAW_STATUS", DRAW_STATUS, "Their status in words. A crowd's members show it only when they are stuck."},
         {0}},
     true},
    {"Edge", "EDGE_",
     (const gd_constant[]){{"EDGE_RIGHT", EW_FLAT_EDGE_RIGHT, "Stops what comes into the cell from the right."},
                           {"EDGE_BOTTOM", EW_FLAT_EDGE_BOTTOM, "Stops what comes from below."},
                           {"EDGE_LEFT", EW_FLAT_EDGE_LEFT, "Stops what comes from the left."},
                           {"EDGE_TOP", EW_FLAT_EDGE_TOP, "Stops what comes from above."},
                           {0}},
     true},
    {"Formation", "FORMATION_",
     (const gd_constant[]){{"FORMATION_KEEP", EW_FLAT_FORMATION_KEEP, "Each keeps its place in the group."},
                           {"FORMATION_BOX", EW_FLAT_FORMATION_BOX, "Rows and columns, across the group's way."},
                           {"FORMATION_LINE", EW_FLAT_FORMATION_LINE, "One row, across its way."},
                           {0}}},
    {"RouteStatus", "ROUTE_",
     (const gd_constant[]){
         {"ROUTE_FOUND", EW_FLAT_ROUTE_STATUS_FOUND, "The route leads to the goal."},
         {"ROUTE_NO_PATH", EW_FLAT_ROUTE_STATUS_NO_PATH, "It leads to the nearest place that can be reached."},
         {"ROUTE_PENDING", EW_FLAT_ROUTE_STATUS_PENDING, "The [member search_budget] ran out. Ask again next tick."},
         {0}}},
    {0}};

const gd_class WORLD_CLASS = {
    .name = "EightwayWorld",
    .parent = "Node2D",
    .brief = "Moves the actors below it, among the tiles and static bodies below it.",
    .help =
        "Make it the root of a level's scene. Every [EightwayActor] and [EightwayCrowd] below it moves once on each "
        "physics tick, after scripts have run.\n"
        "Walls are the physics polygons of each [TileMapLayer] and the shapes of each [StaticBody2D], on physics "
        "layers 1 to 8. Terrain comes from the tiles' custom data. Both follow changes during play. All outside the "
        "tiles, or the [member bounds], is wall. Points are global.",
    .size = sizeof(world),
    .properties = {MAIN_PROPERTIES, WORLD_LEVEL_PROPERTIES, CAPACITY_PROPERTIES},
    .methods = {{WORLD_METHODS},
                {WORLD_LEVEL_METHODS},
                {WORLD_QUERY_METHODS},
                {WORLD_GROUP_METHODS},
                {WORLD_ROUTE_METHODS},
                {WORLD_SNAPSHOT_METHODS}},
    .signals = WORLD_SIGNALS,
    .enums = WORLD_ENUMS,
    .notify = notify,
    .changed = changed,
    .warn = world_warn,
    .release = release,
};
