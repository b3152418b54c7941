/* The library's events, as signals. Only what somebody listens for is asked for and gathered: a dense crowd makes
 * thousands of contacts a tick. */
#include "agent.h"

/* After the library's kinds of event. */
enum { FACING_CHANGED = EW_FLAT_EVENT_KIND_TOUCHES_FULL + 1, SIGNAL_COUNT };

#define KIND_BIT(name) (1U << EW_FLAT_EVENT_KIND_##name)

/* What a signal passes on, in this order. A crowd's give the member's id first, and ids in place of nodes. */
enum { OTHER = 1 << 0, OTHER_ID = 1 << 1, NORMAL = 1 << 2, CELL = 1 << 3, NUMBER = 1 << 4, LINK = 1 << 5 };

static const struct {
    const char *name;
    unsigned arguments;
} SIGNALS[SIGNAL_COUNT] = {
    [EW_FLAT_EVENT_KIND_ARRIVED] = {"arrived"},
    [EW_FLAT_EVENT_KIND_CONTACT] = {"touched", OTHER | NORMAL},
    [EW_FLAT_EVENT_KIND_WALL] = {"hit_wall", NORMAL},
    [EW_FLAT_EVENT_KIND_TOUCH_BEGAN] = {"touch_began", OTHER | OTHER_ID | NORMAL},
    [EW_FLAT_EVENT_KIND_TOUCH_ENDED] = {"touch_ended", OTHER | OTHER_ID},
    [EW_FLAT_EVENT_KIND_STATUS] = {"status_changed", NUMBER},
    [EW_FLAT_EVENT_KIND_TERRAIN] = {"terrain_entered", NUMBER},
    [EW_FLAT_EVENT_KIND_LINK] = {"link_taken", LINK},
    [EW_FLAT_EVENT_KIND_WAYPOINT] = {"waypoint_reached", NUMBER},
    [EW_FLAT_EVENT_KIND_WALL_BEGAN] = {"wall_began", NORMAL | CELL},
    [EW_FLAT_EVENT_KIND_TOUCHES_FULL] = {"touches_full", NUMBER},
    [FACING_CHANGED] = {"facing_changed", NUMBER},
};

/* The library gives these unasked, and the rest of its kinds only when asked. */
static const uint32_t FREE_KINDS = KIND_BIT(ARRIVED) | KIND_BIT(CONTACT) | KIND_BIT(WALL);
static const uint32_t TOUCH_KINDS = KIND_BIT(TOUCH_BEGAN) | KIND_BIT(TOUCH_ENDED);

typedef struct event {
    int kind;
    double actor, other;
    int number;
    gd_vec2 normal;
    gd_value subject; /* the cell, or the link's node, since a handler may make a level that numbers them afresh */
} event;

typedef struct events {
    gd_value names[SIGNAL_COUNT];
    LIST(event) gathered;
} events;

static events no_events(void)
{
    events all = {0};
    for (int kind = 0; kind < SIGNAL_COUNT; kind++) {
        all.names[kind] = gd_name(SIGNALS[kind].name);
    }
    return all;
}

static bool is_heard(const events *all, const agent *a, int kind)
{
    return gd_has_connections(&a->base, all->names[kind]);
}

/* ---- Asking ---- */

/* The engine does not tell when a signal is connected, so each node is asked on each tick, but only about what could
 * happen to it. */
static uint32_t kinds_to_check(const agent *a)
{
    bool may_patrol = a->goal.kind == EW_FLAT_GOAL_KIND_PATROL || a->base.class_of == &CROWD_CLASS;
    return KIND_BIT(ARRIVED) | KIND_BIT(WALL) | KIND_BIT(TERRAIN) | KIND_BIT(WALL_BEGAN) | KIND_BIT(TOUCH_ENDED) |
           (may_patrol ? KIND_BIT(WAYPOINT) : 0) | (a->radius > 0 ? KIND_BIT(CONTACT) | KIND_BIT(TOUCH_BEGAN) : 0);
}

void world_ask_for_events(world *w)
{
    events all = no_events();
    /* A link's jump must be drawn as one, heard or not. */
    uint32_t kinds = w->plan.links.count > 0 ? KIND_BIT(LINK) : 0;
    for (int i = 0; i < w->agents.count; i++) {
        uint32_t unknown = kinds_to_check(w->agents.items[i]) & ~kinds;
        for (int kind = 0; unknown >> kind != 0; kind++) {
            kinds |= (uint32_t)(unknown >> kind & 1 && is_heard(&all, w->agents.items[i], kind)) << kind;
        }
    }
    kinds |= kinds & TOUCH_KINDS ? KIND_BIT(TOUCHES_FULL) : 0;
    if (succeeded(w, ew_flat_world_set_events(w->flat, kinds & ~FREE_KINDS, library_error))) {
        w->kinds_heard = kinds;
    }
}

/* ---- Gathering ---- */

/* The caller frees the records. */
static double *read_events(const world *w, uint32_t kinds, int *count)
{
    *count = ew_flat_world_events(w->flat, kinds, NULL, 0, 0);
    double *records = allocate((size_t)*count * EW_FLAT_SIZE_OF_EVENT, sizeof *records);
    ew_flat_world_events(w->flat, *count > 0 ? kinds : 0, records, EW_FLAT_SIZE_OF_EVENT, *count);
    return records;
}

void world_show_jumps(world *w)
{
    int count;
    double *records = read_events(w, w->kinds_heard & KIND_BIT(LINK), &count);
    for (int i = 0; i < count; i++) {
        double actor = records[(size_t)i * EW_FLAT_SIZE_OF_EVENT + EW_FLAT_EVENT_ACTOR];
        const slot *s = slot_if_live(w, actor);
        if (s) {
            agent_show_jump(s->owner, actor);
        }
    }
    free(records);
}

/* Statuses and facings are read for drawing anyway, so their changes need no events. */
static void gather_changes(events *all, const agent *a)
{
    const world *w = a->world;
    for (int i = 0; i < a->actors.count; i++) {
        int index = a->indices.items[i];
        slot *s = &w->slots[index];
        if (s->status != w->statuses[index] && is_heard(all, a, EW_FLAT_EVENT_KIND_STATUS)) {
            list_add(all->gathered,
                     (event){EW_FLAT_EVENT_KIND_STATUS, a->actors.items[i], .number = w->statuses[index]});
        }
        if (s->facing != w->facings[index] && is_heard(all, a, FACING_CHANGED)) {
            list_add(all->gathered, (event){FACING_CHANGED, a->actors.items[i], .number = w->facings[index]});
        }
        s->status = w->statuses[index];
        s->facing = w->facings[index];
    }
}

/* A link's own node and the world may be listening too. */
static void gather_if_heard(events *all, const world *w, event e)
{
    const slot *s = slot_if_live(w, e.actor);
    if (e.kind == EW_FLAT_EVENT_KIND_LINK || e.kind == EW_FLAT_EVENT_KIND_TOUCHES_FULL ||
        (s && is_heard(all, s->owner, e.kind))) {
        list_add(all->gathered, e);
    }
}

static void gather_events(events *all, const world *w)
{
    int count;
    double *records = read_events(w, w->kinds_heard, &count);
    for (int i = 0; i < count; i++) {
        const double *record = records + (size_t)i * EW_FLAT_SIZE_OF_EVENT;
        event e = {(int)record[EW_FLAT_EVENT_KIND], record[EW_FLAT_EVENT_ACTOR], record[EW_FLAT_EVENT_OTHER],
                   (int)record[EW_FLAT_EVENT_NUMBER], vector_at(record, EW_FLAT_EVENT_NORMAL)};
        if (e.kind == EW_FLAT_EVENT_KIND_LINK) {
            e.subject = link_node(w, e.number);
        } else if (record[EW_FLAT_EVENT_WALL] == EW_FLAT_HIT_KIND_CELL) {
            e.subject = cell_value_at(record, EW_FLAT_EVENT_CELL);
        }
        gather_if_heard(all, w, e);
        if (SIGNALS[e.kind].arguments & OTHER) {
            gather_if_heard(all, w, (event){e.kind, e.other, e.actor, .normal = vec2_scale(e.normal, -1)});
        }
    }
    free(records);
}

/* ---- Emitting ---- */

static gd_value node_of(const slot *s) { return s ? gd_self(s->owner) : GD_NULL; }

/* Nothing is said to an actor that an earlier handler has removed, and nothing of it but that a touch has ended. */
static void emit(const events *all, const world *w, event e)
{
    unsigned wanted = SIGNALS[e.kind].arguments;
    const slot *s = slot_if_live(w, e.actor), *other = slot_if_live(w, e.other);
    if (!s || (wanted & OTHER && !other && e.kind != EW_FLAT_EVENT_KIND_TOUCH_ENDED)) {
        return;
    }
    bool is_member = s->owner->base.class_of == &CROWD_CLASS;
    gd_value node = node_of(s), arguments[GD_MAX_ARGUMENTS] = {all->names[e.kind]};
    int count = 1;
    if (is_member) {
        arguments[count++] = gd_int((int64_t)e.actor);
    } else if (wanted & OTHER) {
        arguments[count++] = node_of(other);
    }
    if (wanted & (is_member ? OTHER : OTHER_ID)) {
        arguments[count++] = gd_int((int64_t)e.other);
    }
    if (wanted & NORMAL) {
        arguments[count++] = gd_vector(e.normal);
    }
    if (wanted & NUMBER) {
        arguments[count++] = gd_int(e.number);
    }
    if (wanted & (CELL | LINK)) {
        arguments[count++] = wanted & LINK && !gd_as_object(e.subject) ? GD_NULL : e.subject;
    }
    gd_call_with(node, "emit_signal", arguments, count);
    if (wanted & LINK && gd_as_object(e.subject) && gd_as_object(node)) {
        gd_call(e.subject, "emit_signal", gd_name("taken"), node, gd_int((int64_t)e.actor));
    }
}

static void emit_touches_full(const events *all, world *w, event e)
{
    if (gd_has_connections(&w->base, all->names[e.kind])) {
        gd_call(gd_self(w), "emit_signal", all->names[e.kind], gd_int(e.number));
    } else if (!w->has_warned_of_touches) {
        w->has_warned_of_touches = true;
        gd_warning(w, gd_string("some touches have no signals: raise max_touches, or spread the pile out"));
    }
}

bool world_emit_signals(world *w)
{
    events all = no_events();
    for (int i = 0; i < w->agents.count; i++) {
        gather_changes(&all, w->agents.items[i]);
    }
    gather_events(&all, w);
    gd_value node = gd_self(w);
    for (int i = 0; i < all.gathered.count && gd_as_object(node); i++) {
        int scope = gd_open_scope();
        if (all.gathered.items[i].kind == EW_FLAT_EVENT_KIND_TOUCHES_FULL) {
            emit_touches_full(&all, w, all.gathered.items[i]);
        } else {
            emit(&all, w, all.gathered.items[i]);
        }
        gd_close_scope(scope);
    }
    list_free(all.gathered);
    return gd_as_object(node) != NULL;
}

const gd_signal ACTOR_SIGNALS[] = {
    {"arrived", "Emitted when its status becomes [constant STATUS_ARRIVED]."},
    {"status_changed", "Emitted when its status changes.", {{"status", "EightwayActor.Status"}}},
    {"facing_changed", "Emitted when [member facing] changes.", {{"facing", "EightwayActor.Facing"}}},
    {"touched",
     "Emitted on each tick that its circle touches another's. [param other] is an [EightwayActor], or the "
     "[EightwayCrowd] of a member. [param normal] points away from it.",
     {{"other", "Node2D"}, {"normal", "Vector2"}}},
    {"hit_wall", "Emitted on each tick that it presses into a wall.", {{"normal", "Vector2"}}},
    {"touch_began",
     "Emitted once as it comes to touch another actor. [param other] is as for [signal touched].",
     {{"other", "Node2D"}, {"other_id", "int"}, {"normal", "Vector2"}}},
    {"touch_ended",
     "Emitted when the two have come clearly apart, or the other has been removed: [param other] is then null.",
     {{"other", "Node2D"}, {"other_id", "int"}}},
    {"wall_began",
     "Emitted once as it runs into a wall. [param cell] is a [Vector2i], or null for a shape or the level's edge.",
     {{"normal", "Vector2"}, {"cell", "Variant"}}},
    {"terrain_entered", "Emitted when its centre enters another terrain.", {{"terrain", "int"}}},
    {"link_taken", "Emitted when it comes out of a link.", {{"link", "EightwayLink"}}},
    {"waypoint_reached", "Emitted when its patrol reaches one of [member goal_waypoints].", {{"index", "int"}}},
    {0}};

const gd_signal CROWD_SIGNALS[] = {
    {"arrived", "Emitted when a member's status becomes [constant EightwayActor.STATUS_ARRIVED].", {{"id", "int"}}},
    {"status_changed", "Emitted when a member's status changes.", {{"id", "int"}, {"status", "EightwayActor.Status"}}},
    {"facing_changed", "Emitted when a member's facing changes.", {{"id", "int"}, {"facing", "EightwayActor.Facing"}}},
    {"touched",
     "Emitted on each tick that a member's circle touches another actor's. [method EightwayWorld.get_actor] gives the "
     "other's node.",
     {{"id", "int"}, {"other_id", "int"}, {"normal", "Vector2"}}},
    {"hit_wall", "Emitted on each tick that a member presses into a wall.", {{"id", "int"}, {"normal", "Vector2"}}},
    {"touch_began",
     "Emitted once as a member comes to touch another actor.",
     {{"id", "int"}, {"other_id", "int"}, {"normal", "Vector2"}}},
    {"touch_ended",
     "Emitted when the two have come clearly apart, or the other has been removed.",
     {{"id", "int"}, {"other_id", "int"}}},
    {"wall_began",
     "As [signal EightwayActor.wall_began], for a member.",
     {{"id", "int"}, {"normal", "Vector2"}, {"cell", "Variant"}}},
    {"terrain_entered", "Emitted when a member's centre enters another terrain.", {{"id", "int"}, {"terrain", "int"}}},
    {"link_taken", "Emitted when a member comes out of a link.", {{"id", "int"}, {"link", "EightwayLink"}}},
    {"waypoint_reached", "Emitted when a member's patrol reaches a waypoint.", {{"id", "int"}, {"index", "int"}}},
    {0}};

const gd_signal WORLD_SIGNALS[] = {
    {"stepped", "Emitted after each step, and after the actors' own signals."},
    {"touches_full",
     "Emitted when [param missed] pairs found no room under [member max_touches], or a pile is too deep for all its "
     "pairs to be found. With nothing connected, it warns once.",
     {{"missed", "int"}}},
    {0}};
