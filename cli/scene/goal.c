/* What drives an actor: its goal, and the other actors that the goal names. */
#include <limits.h>

#include "scene/reader.h"

typedef struct goal_reader {
    reader *r;
    int actor;
    ew_goal_def *goal;
} goal_reader;

static ew_handle read_target(const goal_reader *g, node n)
{
    int index = 0;
    if (json_is_string(n.json)) {
        const json_t *found = json_object_get(g->r->actor_names, json_string_value(n.json));
        index = (int)json_integer_value(found);
        if (!found) {
            node_fail(n, "is \"%.80s\", but no actor has that name", json_string_value(n.json));
        }
    } else if (!json_is_number(n.json)) {
        node_fail_expecting(n, "another actor's index or name");
    } else if (json_number_value(n.json) >= g->r->scene->actor_count) {
        node_fail(n, "is %.15g, but the last actor is %d", json_number_value(n.json), g->r->scene->actor_count - 1);
    } else {
        node_int(n, 0, g->r->scene->actor_count - 1, &index);
    }
    if (index == g->actor) {
        node_fail(n, "must be another actor, not this one itself");
    }
    return (ew_handle){.index = (uint32_t)index};
}

/* A list's items, which the world must have room for. */
static void *allocate_items(const goal_reader *g, int count, size_t size)
{
    g->r->scene->goal_item_count += count;
    return reader_allocate(g->r, count, size);
}

/* One actor, or a list of at least `least`. */
static void read_threats(const goal_reader *g, node n, int least)
{
    bool is_list = json_is_array(n.json);
    int count = is_list ? node_list(n, least, EW_MAX_GOAL_TARGETS) : node_present(n);
    ew_handle *threats = allocate_items(g, count, sizeof *threats);
    for (int i = 0; threats && i < count; i++) {
        threats[i] = read_target(g, is_list ? node_item(&n, i) : n);
    }
    g->goal->threats = threats;
    g->goal->threat_count = count;
}

/* Reads a target that stands alone, or in an object with these keys. Returns whether it is an object. */
static bool read_target_with(const goal_reader *g, node n, const char *const *keys)
{
    bool is_object = json_is_object(n.json) && node_has_keys(n, keys);
    g->goal->target = read_target(g, is_object ? node_required(&n, "target") : n);
    return is_object;
}

static void read_goto(const goal_reader *g, node n) { node_vector(n, EW_MAX_COORDINATE, &g->goal->point); }

static void read_lone_target(const goal_reader *g, node n) { g->goal->target = read_target(g, n); }

static void read_flee(const goal_reader *g, node n) { read_threats(g, n, 1); }

static void read_patrol(const goal_reader *g, node n)
{
    int count = node_list(n, 1, INT_MAX);
    ew_vec2 *waypoints = allocate_items(g, count, sizeof *waypoints);
    for (int i = 0; waypoints && i < count; i++) {
        node_vector(node_item(&n, i), EW_MAX_COORDINATE, &waypoints[i]);
    }
    g->goal->waypoints = waypoints;
    g->goal->waypoint_count = count;
}

static void read_wander(const goal_reader *g, node n)
{
    if (node_has_keys(n, WORDS("radius", "home"))) {
        g->goal->point = g->r->scene->actors[g->actor].def.body.position;
        node_vector(node_field(&n, "home"), EW_MAX_COORDINATE, &g->goal->point);
        node_float(node_required(&n, "radius"), 0, EW_MAX_COORDINATE, &g->goal->radius);
    }
}

static void read_escort(const goal_reader *g, node n)
{
    if (read_target_with(g, n, WORDS("target", "offset"))) {
        node_vector(node_field(&n, "offset"), EW_MAX_COORDINATE, &g->goal->offset);
    }
}

static void read_dodge(const goal_reader *g, node n)
{
    if (read_target_with(g, n, WORDS("target", "bullets"))) {
        read_threats(g, node_field(&n, "bullets"), 0);
    }
}

static void read_keep_distance(const goal_reader *g, node n)
{
    if (node_has_keys(n, WORDS("target", "nearest", "furthest"))) {
        g->goal->target = read_target(g, node_required(&n, "target"));
        node_float(node_required(&n, "nearest"), 0, EW_MAX_COORDINATE, &g->goal->nearest);
        node_float(node_required(&n, "furthest"), g->goal->nearest, EW_MAX_COORDINATE, &g->goal->furthest);
    }
}

static void read_circle(const goal_reader *g, node n)
{
    if (node_has_keys(n, WORDS("target", "radius", "clockwise"))) {
        g->goal->target = read_target(g, node_required(&n, "target"));
        g->goal->clockwise = true;
        node_float(node_required(&n, "radius"), 0, EW_MAX_COORDINATE, &g->goal->radius);
        node_bool(node_field(&n, "clockwise"), &g->goal->clockwise);
    }
}

static void read_mix(const goal_reader *g, node n)
{
    static const float max_weight = 1000.0f;
    int count = node_list(n, 1, EW_MAX_GOAL_TARGETS);
    ew_actor_wish *wishes = allocate_items(g, count, sizeof *wishes);
    for (int i = 0; wishes && i < count; i++) {
        node wish = node_item(&n, i);
        if (node_has_keys(wish, WORDS("target", "weight", "range"))) {
            wishes[i] = (ew_actor_wish){.target = read_target(g, node_required(&wish, "target")), .weight = 1.0f};
            node_float(node_field(&wish, "weight"), -max_weight, max_weight, &wishes[i].weight);
            node_float(node_field(&wish, "range"), 0, EW_MAX_COORDINATE, &wishes[i].range);
        }
    }
    g->goal->wishes = wishes;
    g->goal->wish_count = count;
}

/* An actor has scripts, or one behaviour. */
static const struct driver {
    const char *key;
    ew_goal_kind kind;
    void (*read)(const goal_reader *g, node n); /* null for a script */
} drivers[] = {
    {"keys", EW_GOAL_NONE, NULL},
    {"stick", EW_GOAL_NONE, NULL},
    {"goto", EW_GOAL_GOTO, read_goto},
    {"patrol", EW_GOAL_PATROL, read_patrol},
    {"wander", EW_GOAL_WANDER, read_wander},
    {"chase", EW_GOAL_CHASE, read_lone_target},
    {"escort", EW_GOAL_ESCORT, read_escort},
    {"keep_distance", EW_GOAL_KEEP_DISTANCE, read_keep_distance},
    {"circle", EW_GOAL_CIRCLE, read_circle},
    {"flee", EW_GOAL_FLEE, read_flee},
    {"drift", EW_GOAL_DRIFT, read_lone_target},
    {"dodge", EW_GOAL_DODGE, read_dodge},
    {"mix", EW_GOAL_MIX, read_mix},
};

void read_goal(reader *r, const node *actor, scene_actor *out)
{
    const struct driver *chosen = NULL;
    for (size_t i = 0; i < sizeof drivers / sizeof drivers[0]; i++) {
        if (node_field(actor, drivers[i].key).json) {
            if (chosen && drivers[i].read) {
                node_exclude(actor, chosen->key, drivers[i].key);
            }
            chosen = &drivers[i];
        }
    }
    out->goal = ew_goal_def_default();
    if (chosen && chosen->read) {
        out->goal.kind = chosen->kind;
        chosen->read(&(goal_reader){r, actor->index, &out->goal}, node_field(actor, chosen->key));
    }
}
