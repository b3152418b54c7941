/* Giving an agent's goal to the library, and reading it back. */
#include "goal.h"

#include "agent.h"

double goal_target_id(const world *w, gd_value target)
{
    const agent *other = gd_instance_of(target, &ACTOR_CLASS);
    if (other) {
        return other->world == w && other->actors.count > 0 ? other->actors.items[0] : 0;
    }
    double id = (double)gd_as_int(target);
    return ew_flat_world_has(w->flat, id) ? id : 0;
}

static bool is_yet_to_join(const agent *a, gd_value target)
{
    return gd_instance_of(target, &ACTOR_CLASS) && goal_target_id(a->world, target) == 0;
}

static gd_value item_or_null(gd_value items, int index)
{
    return index < gd_size(items) ? gd_item(items, index) : GD_NULL;
}

static double float_or(gd_value floats, int index, double fallback)
{
    return index < gd_size(floats) ? gd_as_double(gd_item(floats, index)) : fallback;
}

typedef struct goal_items {
    LIST(double) records;
    int count;
    bool awaits_target;
} goal_items;

static double *add_item(goal_items *items)
{
    list_resize(items->records, items->records.count + EW_FLAT_SIZE_OF_GOAL_ITEM);
    double *record = items->records.items + (size_t)items->count++ * EW_FLAT_SIZE_OF_GOAL_ITEM;
    DEFAULTS(GOAL_ITEM, record);
    return record;
}

/* Targets that are gone are left out, as the library leaves out those that go later. */
static goal_items list_items(const agent *a, const goal *g)
{
    goal_items items = {0};
    for (int i = 0, count = goal_reads(g, ITEM_POINT) ? gd_size(g->waypoints) : 0; i < count; i++) {
        double *item = add_item(&items);
        put_vector(item, EW_FLAT_GOAL_ITEM_POINT, to_level(a->world, gd_as_vector(gd_item(g->waypoints, i))));
        if (goal_reads(g, ITEM_WAIT)) {
            item[EW_FLAT_GOAL_ITEM_WAIT] = float_or(g->waits, i, 0);
            put_vector(item, EW_FLAT_GOAL_ITEM_FACING, gd_as_vector(item_or_null(g->facings, i)));
        }
    }
    for (int i = 0, count = goal_reads(g, ITEM_TARGET) ? gd_size(g->targets) : 0; i < count; i++) {
        gd_value target = gd_item(g->targets, i);
        double id = goal_target_id(a->world, target);
        items.awaits_target |= is_yet_to_join(a, target);
        if (id != 0) {
            double *item = add_item(&items);
            item[EW_FLAT_GOAL_ITEM_TARGET] = id;
            if (goal_reads(g, ITEM_WEIGHT)) {
                item[EW_FLAT_GOAL_ITEM_WEIGHT] = float_or(g->weights, i, 1);
                item[EW_FLAT_GOAL_ITEM_RANGE] = float_or(g->ranges, i, 0);
            }
        }
    }
    return items;
}

static void put_fields(const world *w, const goal *g, double record[EW_FLAT_SIZE_OF_GOAL])
{
    DEFAULTS(GOAL, record);
    record[EW_FLAT_GOAL_THEN] = (double)g->then;
    record[EW_FLAT_GOAL_FIRST_WAYPOINT] = (double)g->first_waypoint;
    record[EW_FLAT_GOAL_INTENT] = (double)g->intent;
    record[EW_FLAT_GOAL_GAP] = g->gap;
    record[EW_FLAT_GOAL_RADIUS] = g->radius;
    record[EW_FLAT_GOAL_NEAREST] = g->nearest;
    record[EW_FLAT_GOAL_FURTHEST] = g->furthest;
    record[EW_FLAT_GOAL_CLOCKWISE] = g->clockwise;
    put_vector(record, EW_FLAT_GOAL_POINT, to_level(w, g->point));
    put_vector(record, EW_FLAT_GOAL_OFFSET, g->offset);
    put_vector(record, EW_FLAT_GOAL_VELOCITY, g->velocity);
    put_rect(record, EW_FLAT_GOAL_AREA, rect_to_level(w, g->area));
}

goal_outcome goal_give(agent *a, const goal *g, selection chosen)
{
    world *w = a->world;
    goal_items items = list_items(a, g);
    double record[EW_FLAT_SIZE_OF_GOAL], body[EW_FLAT_SIZE_OF_BODY];
    put_fields(w, g, record);
    record[EW_FLAT_GOAL_TARGET] = goal_reads(g, FIELD_TARGET) ? goal_target_id(a->world, g->target) : 0;
    bool is_incomplete = (goal_reads(g, FIELD_TARGET) && record[EW_FLAT_GOAL_TARGET] == 0) ||
                         (goal_reads(g, ITEM_POINT) && items.count == 0);
    record[EW_FLAT_GOAL_KIND] = is_incomplete ? EW_FLAT_GOAL_KIND_NONE : (double)g->kind;

    bool is_accepted = true;
    for (int i = 0; i < chosen.count && is_accepted; i++) {
        if (g->kind == EW_FLAT_GOAL_KIND_WANDER && !g->has_home) {
            ew_flat_world_get_body(w->flat, chosen.actors[i], RECORD(body), NULL);
            put_vector(record, EW_FLAT_GOAL_POINT, vector_at(body, EW_FLAT_BODY_AT));
        }
        is_accepted =
            succeeded(a, ew_flat_world_set_goal(w->flat, chosen.actors[i], RECORD(record), items.records.items,
                                                EW_FLAT_SIZE_OF_GOAL_ITEM, items.count, library_error));
    }
    bool is_waiting = items.awaits_target || (goal_reads(g, FIELD_TARGET) && is_yet_to_join(a, g->target));
    list_free(items.records);
    return !is_accepted ? GOAL_REFUSED : is_waiting ? GOAL_WAITING : GOAL_GIVEN;
}

void goal_apply(agent *a, int first_member)
{
    selection chosen = {a->actors.items + first_member, a->actors.count - first_member};
    a->is_goal_due = goal_give(a, &a->goal, chosen) == GOAL_WAITING;
}

void goal_store(goal *to, const goal *g)
{
    to->kind = g->kind;
    to->has_home = g->has_home;
    to->point =
        goal_reads(g, FIELD_POINT) && (g->has_home || g->kind != EW_FLAT_GOAL_KIND_WANDER) ? g->point : to->point;
    to->offset = goal_reads(g, FIELD_OFFSET) ? g->offset : to->offset;
    to->radius = goal_reads(g, FIELD_RADIUS) ? g->radius : to->radius;
    to->nearest = goal_reads(g, FIELD_NEAREST) ? g->nearest : to->nearest;
    to->furthest = goal_reads(g, FIELD_FURTHEST) ? g->furthest : to->furthest;
    to->clockwise = goal_reads(g, FIELD_CLOCKWISE) ? g->clockwise : to->clockwise;
    to->then = goal_reads(g, FIELD_THEN) ? g->then : to->then;
    to->first_waypoint = goal_reads(g, FIELD_FIRST_WAYPOINT) ? g->first_waypoint : to->first_waypoint;
    to->intent = goal_reads(g, FIELD_INTENT) ? g->intent : to->intent;
    to->velocity = goal_reads(g, FIELD_VELOCITY) ? g->velocity : to->velocity;
    to->area = goal_reads(g, FIELD_AREA) ? g->area : to->area;
    to->gap = goal_reads(g, FIELD_GAP) ? g->gap : to->gap;
    gd_keep(&to->target, goal_reads(g, FIELD_TARGET) ? g->target : to->target);
    gd_keep(&to->waypoints, goal_reads(g, ITEM_POINT) ? gd_copy(g->waypoints) : to->waypoints);
    gd_keep(&to->waits, goal_reads(g, ITEM_WAIT) ? gd_copy(g->waits) : to->waits);
    gd_keep(&to->facings, goal_reads(g, ITEM_FACING) ? gd_copy(g->facings) : to->facings);
    gd_keep(&to->targets, goal_reads(g, ITEM_TARGET) ? gd_copy(g->targets) : to->targets);
    gd_keep(&to->weights, goal_reads(g, ITEM_WEIGHT) ? gd_copy(g->weights) : to->weights);
    gd_keep(&to->ranges, goal_reads(g, ITEM_RANGE) ? gd_copy(g->ranges) : to->ranges);
}

static gd_value target_with_id(const world *w, double id)
{
    const slot *s = slot_if_live(w, id);
    const agent *owner = s ? s->owner : NULL;
    return owner && owner->base.class_of == &ACTOR_CLASS ? gd_self(owner) : gd_int((int64_t)id);
}

void goal_read_back(agent *a)
{
    const world *w = a->world;
    double record[EW_FLAT_SIZE_OF_GOAL];
    int32_t count = 0;
    ew_flat_world_get_goal(w->flat, a->actors.items[0], RECORD(record), NULL, 0, 0, &count, NULL);
    double *items = allocate((size_t)count * EW_FLAT_SIZE_OF_GOAL_ITEM, sizeof *items);
    ew_flat_world_get_goal(w->flat, a->actors.items[0], RECORD(record), items, EW_FLAT_SIZE_OF_GOAL_ITEM, count, &count,
                           NULL);
    goal g = {.kind = (int64_t)record[EW_FLAT_GOAL_KIND],
              .point = to_global(w, vector_at(record, EW_FLAT_GOAL_POINT)),
              .offset = vector_at(record, EW_FLAT_GOAL_OFFSET),
              .radius = record[EW_FLAT_GOAL_RADIUS],
              .nearest = record[EW_FLAT_GOAL_NEAREST],
              .furthest = record[EW_FLAT_GOAL_FURTHEST],
              .clockwise = record[EW_FLAT_GOAL_CLOCKWISE] != 0,
              .then = (int64_t)record[EW_FLAT_GOAL_THEN],
              .first_waypoint = (int64_t)record[EW_FLAT_GOAL_FIRST_WAYPOINT],
              .intent = (int64_t)record[EW_FLAT_GOAL_INTENT],
              .velocity = vector_at(record, EW_FLAT_GOAL_VELOCITY),
              .area = rect_moved(rect_at(record, EW_FLAT_GOAL_AREA), w->origin),
              .gap = record[EW_FLAT_GOAL_GAP],
              .has_home = true,
              .target = target_with_id(w, record[EW_FLAT_GOAL_TARGET]),
              .waypoints = gd_empty(GD_TYPE(PACKED_VECTOR2_ARRAY)),
              .waits = gd_empty(GD_TYPE(PACKED_FLOAT32_ARRAY)),
              .facings = gd_empty(GD_TYPE(PACKED_VECTOR2_ARRAY)),
              .targets = gd_empty(GD_TYPE(ARRAY)),
              .weights = gd_empty(GD_TYPE(PACKED_FLOAT32_ARRAY)),
              .ranges = gd_empty(GD_TYPE(PACKED_FLOAT32_ARRAY))};
    for (int i = 0; i < count; i++) {
        const double *item = items + (size_t)i * EW_FLAT_SIZE_OF_GOAL_ITEM;
        gd_call(g.waypoints, "append", gd_vector(to_global(w, vector_at(item, EW_FLAT_GOAL_ITEM_POINT))));
        gd_call(g.waits, "append", gd_float(item[EW_FLAT_GOAL_ITEM_WAIT]));
        gd_call(g.facings, "append", gd_vector(vector_at(item, EW_FLAT_GOAL_ITEM_FACING)));
        gd_call(g.targets, "append", target_with_id(w, item[EW_FLAT_GOAL_ITEM_TARGET]));
        gd_call(g.weights, "append", gd_float(item[EW_FLAT_GOAL_ITEM_WEIGHT]));
        gd_call(g.ranges, "append", gd_float(item[EW_FLAT_GOAL_ITEM_RANGE]));
    }
    free(items);
    goal_store(&a->goal, &g);
    a->is_goal_due = false;
}
