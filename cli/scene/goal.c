/* What drives an actor: its goal, and the other actors that the goal names. The library's table of
 * kinds gives each behaviour's key and fields, so this file knows only how to read each field. */
#include <limits.h>

#include "scene/reader.h"

typedef struct goal_reader {
    reader *r;
    int actor;
    ew_goal_def *goal;
    bool *lacks_point;
    bool alone; /* the field is the behaviour's only one */
} goal_reader;

static ew_handle read_actor_handle(const goal_reader *g, node n)
{
    int index = read_actor_index(g->r, n);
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

/* ---- Fields ---- */

static void read_point(const goal_reader *g, node n)
{
    g->goal->point = g->r->scene->actors[g->actor].def.body.position;
    *g->lacks_point = !node_present(n);
    node_vector(n, EW_MAX_COORDINATE, &g->goal->point);
}

static void read_target(const goal_reader *g, node n) { g->goal->target = read_actor_handle(g, n); }
static void read_offset(const goal_reader *g, node n) { node_vector(n, EW_MAX_COORDINATE, &g->goal->offset); }
static void read_radius(const goal_reader *g, node n) { node_float(n, 0, EW_MAX_COORDINATE, &g->goal->radius); }
static void read_nearest(const goal_reader *g, node n) { node_float(n, 0, EW_MAX_COORDINATE, &g->goal->nearest); }

static void read_gap(const goal_reader *g, node n)
{
    g->goal->gap = 16.0f * g->r->scene->pixel_size;
    node_float(n, 0, EW_MAX_COORDINATE, &g->goal->gap);
}

static void read_furthest(const goal_reader *g, node n)
{
    g->goal->furthest = g->goal->nearest;
    node_float(n, g->goal->nearest, EW_MAX_COORDINATE, &g->goal->furthest);
}

static void read_clockwise(const goal_reader *g, node n)
{
    g->goal->clockwise = true;
    node_bool(n, &g->goal->clockwise);
}

/* What may follow a patrol's point: the seconds for which it waits, and the way that it faces. */
static void read_pause(node point, ew_pause *pause)
{
    node_float(node_item(&point, 2), 0, EW_MAX_PAUSE, &pause->time);
    int dir = node_choice(node_item(&point, 3), WORDS("E", "SE", "S", "SW", "W", "NW", "N", "NE"), EW_DIR_NONE);
    pause->facing = ew_dir_vector((ew_dir)dir);
}

static void read_waypoints(const goal_reader *g, node n)
{
    int count = node_list(n, 1, g->goal->kind == EW_GOAL_GOTO_ANY ? EW_MAX_GOAL_PLACES : UINT16_MAX);
    ew_vec2 *waypoints = allocate_items(g, count, sizeof *waypoints);
    bool may_pause = (ew_goal_fields(g->goal->kind) & EW_FIELD_PAUSES) != 0;
    ew_pause *pauses = may_pause ? reader_allocate(g->r, count, sizeof *pauses) : NULL;
    for (int i = 0; waypoints && i < count; i++) {
        node point = node_item(&n, i);
        if (!pauses || json_array_size(point.json) <= 2) {
            node_vector(point, EW_MAX_COORDINATE, &waypoints[i]);
        } else if (node_list(point, 2, 4) > 0) {
            node_float(node_item(&point, 0), -EW_MAX_COORDINATE, EW_MAX_COORDINATE, &waypoints[i].x);
            node_float(node_item(&point, 1), -EW_MAX_COORDINATE, EW_MAX_COORDINATE, &waypoints[i].y);
            read_pause(point, &pauses[i]);
            g->goal->pauses = pauses;
            g->goal->pause_count = i + 1;
        }
    }
    g->r->scene->goal_item_count += g->goal->pause_count;
    g->goal->waypoints = waypoints;
    g->goal->waypoint_count = count;
}

static void read_then(const goal_reader *g, node n)
{
    g->goal->then = (ew_patrol_end)node_choice(n, WORDS("loop", "reverse", "stop"), EW_PATROL_LOOP);
}

static void read_first_waypoint(const goal_reader *g, node n)
{
    if (json_is_string(n.json)) {
        node_choice(n, WORDS("resume"), 0);
        g->goal->first_waypoint = EW_RESUME;
    } else {
        node_int(n, 0, g->goal->waypoint_count - 1, &g->goal->first_waypoint);
    }
}

static void read_area(const goal_reader *g, node n)
{
    ew_rect *area = &g->goal->area;
    if (node_tuple(n, 4, "[left, top, right, bottom]")) {
        node_float(node_item(&n, 0), -EW_MAX_COORDINATE, EW_MAX_COORDINATE, &area->left);
        node_float(node_item(&n, 1), -EW_MAX_COORDINATE, EW_MAX_COORDINATE, &area->top);
        node_float(node_item(&n, 2), area->left, EW_MAX_COORDINATE, &area->right);
        node_float(node_item(&n, 3), area->top, EW_MAX_COORDINATE, &area->bottom);
    }
}

static void read_intent(const goal_reader *g, node n)
{
    g->goal->intent = (ew_intent_kind)node_choice(n, WORDS("stand", "rest", "pass", "meet", "keep", "run"), 0);
}

static void read_velocity(const goal_reader *g, node n) { node_vector(n, EW_MAX_COORDINATE, &g->goal->velocity); }

/* One actor, or a list, which may be empty if the behaviour has something else to do. */
static void read_threats(const goal_reader *g, node n)
{
    bool is_list = json_is_array(n.json);
    int count = is_list ? node_list(n, g->alone ? 1 : 0, EW_MAX_GOAL_TARGETS) : node_present(n);
    ew_handle *threats = allocate_items(g, count, sizeof *threats);
    for (int i = 0; threats && i < count; i++) {
        threats[i] = read_actor_handle(g, is_list ? node_item(&n, i) : n);
    }
    g->goal->threats = threats;
    g->goal->threat_count = count;
}

static void read_wishes(const goal_reader *g, node n)
{
    static const float max_weight = 1000.0f;
    int count = node_list(n, 1, EW_MAX_GOAL_TARGETS);
    ew_actor_wish *wishes = allocate_items(g, count, sizeof *wishes);
    for (int i = 0; wishes && i < count; i++) {
        node wish = node_item(&n, i);
        if (node_has_keys(wish, WORDS("target", "weight", "range"))) {
            wishes[i] = (ew_actor_wish){.target = read_actor_handle(g, node_required(&wish, "target")), .weight = 1.0f};
            node_float(node_field(&wish, "weight"), -max_weight, max_weight, &wishes[i].weight);
            node_float(node_field(&wish, "range"), 0, EW_MAX_COORDINATE, &wishes[i].range);
        }
    }
    g->goal->wishes = wishes;
    g->goal->wish_count = count;
}

/* A behaviour takes an object with the keys of its fields. The first row that suits a field reads it. */
static const struct field_reader {
    const char *key;
    void (*read)(const goal_reader *g, node n);
    unsigned field;
    bool required;
    unsigned beside; /* the row is only for behaviours that also have this field */
} field_readers[] = {
    {"target", read_target, EW_FIELD_TARGET, true, 0},
    {"offset", read_offset, EW_FIELD_OFFSET, false, 0},
    {"gap", read_gap, EW_FIELD_GAP, false, 0},
    {"radius", read_radius, EW_FIELD_RADIUS, true, EW_FIELD_TARGET},
    {"radius", read_radius, EW_FIELD_RADIUS, true, EW_FIELD_POINT},
    {"range", read_radius, EW_FIELD_RADIUS, true, 0},
    {"intent", read_intent, EW_FIELD_INTENT, true, 0},
    {"home", read_point, EW_FIELD_POINT, false, EW_FIELD_RADIUS},
    {"point", read_point, EW_FIELD_POINT, false, 0},
    {"velocity", read_velocity, EW_FIELD_VELOCITY, false, 0},
    {"nearest", read_nearest, EW_FIELD_NEAREST, false, EW_FIELD_INTENT},
    {"nearest", read_nearest, EW_FIELD_NEAREST, true, 0},
    {"furthest", read_furthest, EW_FIELD_FURTHEST, false, EW_FIELD_INTENT},
    {"furthest", read_furthest, EW_FIELD_FURTHEST, true, 0},
    {"clockwise", read_clockwise, EW_FIELD_CLOCKWISE, false, 0},
    {"points", read_waypoints, EW_FIELD_WAYPOINTS, true, 0},
    {"then", read_then, EW_FIELD_THEN, false, 0},
    {"first", read_first_waypoint, EW_FIELD_FIRST_WAYPOINT, false, 0},
    {"bullets", read_threats, EW_FIELD_THREATS, false, 0},
    {"wishes", read_wishes, EW_FIELD_WISHES, true, 0},
    {"rect", read_area, EW_FIELD_AREA, true, 0},
};

enum { FIELD_COUNT = sizeof field_readers / sizeof field_readers[0] };

/* ---- Behaviours ---- */

/* The readers of a kind's fields, and how many there are. */
static int list_field_readers(ew_goal_kind kind, const struct field_reader **readers)
{
    unsigned unread = ew_goal_fields(kind);
    int count = 0;
    for (const struct field_reader *each = field_readers; each < field_readers + FIELD_COUNT; each++) {
        if ((unread & each->field) && (each->beside & ~ew_goal_fields(kind)) == 0) {
            unread &= ~each->field;
            readers[count++] = each;
        }
    }
    return count;
}

static void read_fields(goal_reader g, node n)
{
    const struct field_reader *readers[FIELD_COUNT];
    int count = list_field_readers(g.goal->kind, readers);
    const char *keys[FIELD_COUNT + 1] = {0};
    unsigned required = 0;
    for (int i = 0; i < count; i++) {
        keys[i] = readers[i]->key;
        required |= readers[i]->required || count == 1 ? readers[i]->field : 0;
    }
    g.alone = count == 1;
    /* The only field may stand alone, and so may a target or points where nothing else is required. */
    bool may_be_bare = g.alone || required == EW_FIELD_TARGET || required == EW_FIELD_WAYPOINTS;
    bool is_bare = may_be_bare && !json_is_object(n.json);
    if (!is_bare && !node_has_keys(n, keys)) {
        return;
    }
    for (int i = 0; i < count; i++) {
        bool is_required = (readers[i]->field & required) != 0;
        readers[i]->read(&g, !is_required ? node_field(&n, keys[i]) : is_bare ? n : node_required(&n, keys[i]));
    }
}

/* The further forms of goto, in the order of their kinds. */
static const char *const goto_forms[] = {"any", "rect", "beside", NULL};

/* Those have no key of their own in an actor, and nor has the goal that a group order gives. */
static bool has_own_key(int kind)
{
    return kind != EW_GOAL_FORMATION && (kind < EW_GOAL_GOTO_ANY || kind > EW_GOAL_GOTO_BESIDE);
}

static void read_form_of_goto(goal_reader g, node n)
{
    if (node_has_keys(n, goto_forms) && json_object_size(n.json) != 1) {
        node_fail(n, "must have one of \"any\", \"rect\" and \"beside\"");
    }
    for (int form = 0; goto_forms[form]; form++) {
        if (node_present(node_field(&n, goto_forms[form]))) {
            g.goal->kind = (ew_goal_kind)(EW_GOAL_GOTO_ANY + form);
            read_fields(g, node_field(&n, goto_forms[form]));
        }
    }
}

void list_behaviours(const char **keys)
{
    for (int kind = EW_GOAL_NONE + 1; kind <= MAX_BEHAVIOURS && ew_goal_name((ew_goal_kind)kind); kind++) {
        if (has_own_key(kind)) {
            *keys++ = ew_goal_name((ew_goal_kind)kind);
        }
    }
}

static order read_behaviour(reader *r, int actor, const node *object)
{
    order read = {.goal = ew_goal_def_default()};
    ew_goal_def *goal = &read.goal;
    const char *key = NULL;
    for (int kind = EW_GOAL_NONE + 1; (key = ew_goal_name((ew_goal_kind)kind)) != NULL; kind++) {
        if (!node_field(object, key).json) {
            continue;
        }
        /* An actor has scripts, or one behaviour. */
        node_exclude(object, "stick", key);
        node_exclude(object, "keys", key);
        if (goal->kind != EW_GOAL_NONE) {
            node_exclude(object, ew_goal_name(goal->kind), key);
        }
        goal->kind = (ew_goal_kind)kind;
    }
    goal_reader g = {.r = r, .actor = actor, .goal = goal, .lacks_point = &read.is_from_here};
    node value = node_field(object, ew_goal_name(goal->kind));
    if (goal->kind == EW_GOAL_GOTO && json_is_object(value.json)) {
        read_form_of_goto(g, value);
    } else if (goal->kind != EW_GOAL_NONE) {
        read_fields(g, value);
    }
    return read;
}

ew_goal_def read_goal(reader *r, const node *actor) { return read_behaviour(r, actor->index, actor).goal; }

const order *read_order(reader *r, int actor, node n)
{
    const char *keys[MAX_BEHAVIOURS + 1] = {0};
    list_behaviours(keys);
    order *kept = node_has_keys(n, keys) ? reader_allocate(r, 1, sizeof *kept) : NULL;
    if (kept) {
        *kept = read_behaviour(r, actor, &n);
    }
    return kept;
}
