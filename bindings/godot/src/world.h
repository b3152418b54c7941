/* The node EightwayWorld. Its parts are in the files named world_*. */
#ifndef EIGHTWAY_GODOT_WORLD_H
#define EIGHTWAY_GODOT_WORLD_H

#include "walls/sources.h"

typedef struct agent agent;

/* What the add-on keeps for one of the library's actors. */
typedef struct slot {
    agent *owner;
    int member;             /* its place among the owner's actors */
    int32_t pixel[2];       /* where it was last drawn, if it snaps to pixels */
    uint8_t status, facing; /* as signals last gave them */
} slot;

typedef struct world {
    gd_instance base;

    /* Properties. */
    bool auto_step, follow_changes, use_threads;
    gd_value terrains;
    level_settings settings;
    int64_t seed, max_actors, max_feels, max_goal_items, max_traffic, max_touches, search_budget, body_kinds,
        flow_fields, debug_draw;
    double route_spacing;

    /* The level, which is made on first use. It has its (0,0) at `origin`, in the scene's coordinates. */
    ew_flat_level *level;
    ew_flat_nav *nav;
    LIST(gd_vec2) route_points;
    gd_vec2 origin;
    plan plan;
    sources sources;
    bool sources_are_stale, plan_is_stale, nav_is_stale;
    gd_value problems; /* with the sources, as a PackedStringArray */

    /* The library's world, which is made on first use too. */
    ew_flat_world *flat;
    float rate;
    unsigned char clock[EW_FLAT_CLOCK_BYTES];
    LIST(agent *) agents;
    bool is_unsettled; /* an agent has come, gone or been given a goal that the library has yet to hear of */
    bool is_in_tree, is_stepping, has_new_terrains;
    bool has_failed; /* to start, and has said why; a change to any property lets it try again */
    uint64_t feel_edits_seen;
    uint32_t kinds_heard; /* a bit for each kind of event that is to be read after this step */
    bool has_warned_of_touches;

    /* By an actor's index, for all of max_actors.  */
    slot *slots;
    gd_vec2 *positions, *velocities;
    uint8_t *facings, *statuses;

    /* For drawing. */
    gd_value canvas_item;
    ew_flat_nav *drawing_nav;
} world;

extern const gd_class WORLD_CLASS;

static inline gd_vec2 to_level(const world *w, gd_vec2 global) { return vec2_sub(global, w->origin); }

static inline gd_vec2 to_global(const world *w, gd_vec2 in_level) { return vec2_add(in_level, w->origin); }

static inline gd_rect rect_to_level(const world *w, gd_rect global)
{
    return (gd_rect){to_level(w, global.position), global.size};
}

static inline slot *slot_of(const world *w, double actor) { return &w->slots[ew_flat_actor_index(actor)]; }

static inline slot *slot_if_live(const world *w, double actor)
{
    return ew_flat_world_has(w->flat, actor) ? slot_of(w, actor) : NULL;
}

/* Of a world that may be null. */
static inline float pixel_size_of(const world *w) { return w ? (float)w->settings.pixel_size : 1; }

/* The EightwayLink for one of the level's links, or null. */
static inline gd_value link_node(const world *w, double index)
{
    return index >= 0 && index < w->plan.links.count ? gd_object_with_id(w->plan.links.items[(int)index].node)
                                                     : GD_NULL;
}

/* The nearest above a node, or null. */
world *world_above(gd_value node);

/* Makes what is still to be made, and tells the library of all that is waiting. Every use of a world starts here.
 * False, with an error shown, if it cannot run. */
bool world_settle(world *w);

/* ---- world_level.c ---- */

/* Brings the level up to date with the scene, or makes it. False, with an error shown, if there is none even then. */
bool world_update_level(world *w);

/* The same, but only if it is time to look. */
void world_follow_level(world *w, int64_t tick);

void world_free_level(world *w);

/* Null, with `library_error` set, if the world's properties allow none. */
ew_flat_nav *world_make_nav(const world *w, const ew_flat_level *level);

/* Starts or stops listening for tile layers and static bodies that come and go. */
void world_watch_tree(world *w, bool watch);

void world_warn(void *self, gd_value warnings);

extern const gd_property WORLD_LEVEL_PROPERTIES[];
extern const gd_method WORLD_LEVEL_METHODS[];

/* ---- world_step.c ---- */

/* Tells the library what the game has done to walls, feels and nodes' positions. */
void world_take_changes(world *w);

/* Signal handlers may free the world. */
void world_step(world *w);

/* Fills in the arrays that follow `slots`. */
void world_read(world *w);

/* The same, and then moves the nodes. */
void world_show(world *w);

/* ---- world_signals.c ---- */

/* Before a step: asks the library for the events that something is connected to. */
void world_ask_for_events(world *w);

/* After it, and before the nodes are moved: tells those that a link has taken. */
void world_show_jumps(world *w);

/* False if a handler has freed the world. */
bool world_emit_signals(world *w);

extern const gd_signal WORLD_SIGNALS[];

/* ---- world_groups.c, world_queries.c, world_routes.c, world_snapshot.c and world_draw.c ---- */

extern const gd_method WORLD_GROUP_METHODS[], WORLD_QUERY_METHODS[], WORLD_ROUTE_METHODS[], WORLD_SNAPSHOT_METHODS[];
extern const gd_class ROUTE_OPTIONS_CLASS;

/* An EightwayRouteOptions that says what a route's def does. */
gd_value route_options_from(const double def[EW_FLAT_SIZE_OF_ROUTE_DEF]);

enum { DRAW_WALLS = 1 << 0, DRAW_TERRAIN = 1 << 1, DRAW_BODIES = 1 << 2, DRAW_ROUTES = 1 << 3, DRAW_STATUS = 1 << 4 };

void world_draw(world *w);
void world_stop_drawing(world *w);

#endif
