#include "base/error.h"
#include "world/store.h"

#include <string.h>

/* The fields of a def that a kind of goal reads. */
enum {
    READS_POINT = 1 << 0,
    READS_TARGET = 1 << 1,
    READS_OFFSET = 1 << 2,
    READS_RADIUS = 1 << 3,
    READS_BAND = 1 << 4,
    READS_CLOCKWISE = 1 << 5,
    READS_WAYPOINTS = 1 << 6,
    READS_THREATS = 1 << 7,
    READS_WISHES = 1 << 8
};

static bool goal_reads(ew_goal_kind kind, unsigned field)
{
    static const unsigned fields[] = {
        [EW_GOAL_GOTO] = READS_POINT,
        [EW_GOAL_PATROL] = READS_WAYPOINTS,
        [EW_GOAL_WANDER] = READS_POINT | READS_RADIUS,
        [EW_GOAL_CHASE] = READS_TARGET,
        [EW_GOAL_ESCORT] = READS_TARGET | READS_OFFSET,
        [EW_GOAL_KEEP_DISTANCE] = READS_TARGET | READS_BAND,
        [EW_GOAL_CIRCLE] = READS_TARGET | READS_RADIUS | READS_CLOCKWISE,
        [EW_GOAL_FLEE] = READS_THREATS,
        [EW_GOAL_DRIFT] = READS_TARGET,
        [EW_GOAL_DODGE] = READS_TARGET | READS_THREATS,
        [EW_GOAL_MIX] = READS_WISHES,
    };
    return (fields[kind] & field) != 0;
}

/* Whichever list a goal reads. */
typedef struct goal_list {
    const char *name, *count_name;
    const void *items;
    int count, most;
    size_t item_size;
} goal_list;

static goal_list list_of_goal(const ew_goal_def *def)
{
    if (goal_reads(def->kind, READS_WAYPOINTS)) {
        return (goal_list){"waypoints",         "waypoint_count", def->waypoints,
                           def->waypoint_count, UINT16_MAX,       sizeof(ew_vec2)};
    }
    if (goal_reads(def->kind, READS_THREATS)) {
        return (goal_list){"threats",         "threat_count",      def->threats,
                           def->threat_count, EW_MAX_GOAL_TARGETS, sizeof(ew_handle)};
    }
    if (goal_reads(def->kind, READS_WISHES)) {
        return (goal_list){"wishes",        "wish_count",        def->wishes,
                           def->wish_count, EW_MAX_GOAL_TARGETS, sizeof(ew_actor_wish)};
    }
    return (goal_list){0};
}

ew_goal_def ew_goal_def_default(void) { return (ew_goal_def){.kind = EW_GOAL_NONE}; }

uint32_t ew_goal_item_count(const ew_goal_def *def) { return (uint32_t)list_of_goal(def).count; }

static bool check_goal_list(const ew_goal_def *def, ew_error *error)
{
    goal_list list = list_of_goal(def);
    if (list.count != 0 && !list.items) {
        ew_fail(error, EW_ERROR_INVALID, "%s is null, but %s is %d", list.name, list.count_name, list.count);
        return false;
    }
    bool valid = ew_check_int(error, list.count_name, list.count, 0, list.most);
    for (int i = 0; valid && i < list.count; i++) {
        if (goal_reads(def->kind, READS_WAYPOINTS)) {
            valid = ew_check_vector(error, "each of waypoints", def->waypoints[i], EW_MAX_COORDINATE);
        } else if (goal_reads(def->kind, READS_WISHES)) {
            valid = ew_check_range(error, "the weight of a wish", def->wishes[i].weight, -1.0e6f, 1.0e6f) &&
                    ew_check_range(error, "the range of a wish", def->wishes[i].range, 0.0f, 4.0f * EW_MAX_COORDINATE);
        }
    }
    return valid;
}

bool ew_check_goal(const ew_goal_def *def, ew_error *error)
{
    const float far = EW_MAX_COORDINATE;
    return ew_check_int(error, "kind", (int)def->kind, EW_GOAL_NONE, EW_GOAL_MIX) &&
           (!goal_reads(def->kind, READS_POINT) || ew_check_vector(error, "point", def->point, far)) &&
           (!goal_reads(def->kind, READS_OFFSET) || ew_check_vector(error, "offset", def->offset, far)) &&
           (!goal_reads(def->kind, READS_RADIUS) || ew_check_range(error, "radius", def->radius, 0.0f, far)) &&
           (!goal_reads(def->kind, READS_BAND) ||
            (ew_check_range(error, "nearest", def->nearest, 0.0f, far) &&
             ew_check_range(error, "furthest", def->furthest, def->nearest, far))) &&
           check_goal_list(def, error);
}

/* All but the place of the list. */
static ew_goal goal_from_def(const ew_goal_def *def)
{
    ew_goal goal = {.kind = (uint8_t)def->kind, .item_count = (uint16_t)ew_goal_item_count(def)};
    if (goal_reads(def->kind, READS_POINT | READS_OFFSET)) {
        goal.values = goal_reads(def->kind, READS_POINT) ? def->point : def->offset;
    } else if (goal_reads(def->kind, READS_BAND)) {
        goal.values = v2(def->nearest, def->furthest);
    }
    goal.target = goal_reads(def->kind, READS_TARGET) ? def->target : (ew_handle){0};
    goal.radius = goal_reads(def->kind, READS_RADIUS) ? def->radius : 0.0f;
    goal.clockwise = goal_reads(def->kind, READS_CLOCKWISE) && def->clockwise;
    return goal;
}

static void *items_of_goal(const ew_world *world, const ew_goal *goal)
{
    return world->items.storage + goal->first_item;
}

ew_goal_def ew_world_goal_def(const ew_world *world, uint32_t index)
{
    const ew_goal *goal = &world->slots[index].goal;
    ew_goal_def def = {.kind = (ew_goal_kind)goal->kind, .target = goal->target, .clockwise = goal->clockwise};
    def.radius = goal->item_count == 0 ? goal->radius : 0.0f;
    if (goal_reads(def.kind, READS_POINT)) {
        def.point = goal->values;
    } else if (goal_reads(def.kind, READS_OFFSET)) {
        def.offset = goal->values;
    } else if (goal_reads(def.kind, READS_BAND)) {
        def.nearest = goal->values.x;
        def.furthest = goal->values.y;
    } else if (goal_reads(def.kind, READS_WAYPOINTS)) {
        def.waypoints = items_of_goal(world, goal);
        def.waypoint_count = (int)goal->item_count;
    } else if (goal_reads(def.kind, READS_THREATS)) {
        def.threats = items_of_goal(world, goal);
        def.threat_count = (int)goal->item_count;
    } else if (goal_reads(def.kind, READS_WISHES)) {
        def.wishes = items_of_goal(world, goal);
        def.wish_count = (int)goal->item_count;
    }
    return def;
}

/* Closes the gaps between the lists. */
static void pack_goal_items(ew_world *world)
{
    ew_goal_items *items = &world->items;
    uint32_t packed = 0;
    for (uint32_t item = 0; item < items->end;) {
        uint32_t owner = items->owners[item];
        ew_goal *goal = &world->slots[owner].goal;
        if (goal->item_count == 0 || goal->first_item != item) {
            item++;
            continue;
        }
        memmove(items->storage + packed, items->storage + item, goal->item_count * sizeof *items->storage);
        items->owners[packed] = owner;
        goal->first_item = packed;
        packed += goal->item_count;
        item += goal->item_count;
    }
    items->end = packed;
}

void ew_world_store_goal(ew_world *world, uint32_t index, const ew_goal_def *def)
{
    ew_goal_items *items = &world->items;
    ew_goal *stored = &world->slots[index].goal;
    ew_goal goal = goal_from_def(def);
    items->count = items->count - stored->item_count + goal.item_count;
    if (goal.item_count > stored->item_count) {
        stored->item_count = 0;
        if (items->capacity - items->end < goal.item_count) {
            pack_goal_items(world);
        }
        stored->first_item = items->end;
        items->owners[items->end] = index;
        items->end += goal.item_count;
    }
    if (goal.item_count > 0) {
        goal_list list = list_of_goal(def);
        goal.first_item = stored->first_item;
        memmove(items_of_goal(world, &goal), list.items, goal.item_count * list.item_size);
    }
    *stored = goal;
}

static bool has_goal(const ew_world *world, uint32_t index, const ew_goal_def *def)
{
    const ew_goal *old = &world->slots[index].goal;
    ew_goal goal = goal_from_def(def);
    goal_list list = list_of_goal(def);
    return goal.kind == old->kind && v2_equal(goal.values, old->values) && ew_handle_equal(goal.target, old->target) &&
           goal.clockwise == old->clockwise && goal.item_count == old->item_count &&
           (list.count == 0 ? goal.radius == old->radius
                            : memcmp(list.items, items_of_goal(world, old), goal.item_count * list.item_size) == 0);
}

ew_result ew_world_set_goal(ew_world *world, ew_handle actor, const ew_goal_def *def, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    ew_goal_def no_goal = ew_goal_def_default();
    def = def ? def : &no_goal;
    if (!ew_check_goal(def, error)) {
        return EW_ERROR_INVALID;
    }
    if (goal_reads(def->kind, READS_TARGET) && !ew_check_handle(world, "target", def->target, error)) {
        return EW_ERROR_STALE;
    }
    ew_slot *slot = &world->slots[actor.index];
    if (ew_goal_item_count(def) > world->items.capacity - world->items.count + slot->goal.item_count) {
        return ew_fail(error, EW_ERROR_FULL, "the world is full: max_goal_items is %d", world->def.max_goal_items);
    }
    if (!has_goal(world, actor.index, def)) {
        ew_goal_kind old_kind = (ew_goal_kind)slot->goal.kind;
        disturb_slot(world, actor.index);
        ew_world_store_goal(world, actor.index, def);
        slot->wanted = (ew_input){0};
        ew_steering_restart(&slot->steering, def->kind == old_kind);
        slot->status = def->kind == EW_GOAL_NONE ? EW_STATUS_IDLE : EW_STATUS_MOVING;
    }
    return EW_OK;
}

ew_result ew_world_goto(ew_world *world, ew_handle actor, ew_vec2 point, ew_error *error)
{
    return ew_world_set_goal(world, actor, &(ew_goal_def){.kind = EW_GOAL_GOTO, .point = point}, error);
}

ew_result ew_world_chase(ew_world *world, ew_handle actor, ew_handle target, ew_error *error)
{
    return ew_world_set_goal(world, actor, &(ew_goal_def){.kind = EW_GOAL_CHASE, .target = target}, error);
}

static ew_target actor_as_target(const ew_world *world, ew_handle actor)
{
    ew_body body = slot_body(world, actor.index);
    return ew_target_of(&body, slot_feel(world, &world->slots[actor.index]));
}

/* The threats that are still in the world. */
static int find_threats(const ew_world *world, const ew_goal *goal, ew_target *threats)
{
    const ew_handle *handles = items_of_goal(world, goal);
    int count = 0;
    for (uint32_t i = 0; i < goal->item_count; i++) {
        if (ew_world_has(world, handles[i])) {
            threats[count++] = actor_as_target(world, handles[i]);
        }
    }
    return count;
}

static int find_wishes(const ew_world *world, const ew_goal *goal, ew_wish *wishes)
{
    const ew_actor_wish *stored = items_of_goal(world, goal);
    int count = 0;
    for (uint32_t i = 0; i < goal->item_count; i++) {
        if (ew_world_has(world, stored[i].target)) {
            wishes[count++] = (ew_wish){actor_as_target(world, stored[i].target), stored[i].weight, stored[i].range};
        }
    }
    return count;
}

static ew_input call_list_pilot(ew_world *world, uint32_t index, const ew_body *body, ew_target target)
{
    const ew_goal *goal = &world->slots[index].goal;
    const ew_feel *feel = slot_feel(world, &world->slots[index]);
    ew_pilot *pilot = &world->pilots[index];
    if (goal->kind == EW_GOAL_MIX) {
        ew_wish wishes[EW_MAX_GOAL_TARGETS];
        int count = find_wishes(world, goal, wishes);
        return ew_pilot_mix(pilot, body, feel, count > 0 ? wishes : NULL, count, world->def.nav);
    }
    ew_target found[EW_MAX_GOAL_TARGETS];
    int count = find_threats(world, goal, found);
    const ew_target *threats = count > 0 ? found : NULL;
    return goal->kind == EW_GOAL_FLEE ? ew_pilot_flee(pilot, body, feel, threats, count, world->def.nav)
                                      : ew_pilot_dodge(pilot, body, feel, target, threats, count, world->def.nav);
}

static ew_input call_pilot(ew_world *world, uint32_t index, const ew_body *body, ew_target target)
{
    const ew_goal *goal = &world->slots[index].goal;
    const ew_feel *feel = slot_feel(world, &world->slots[index]);
    ew_pilot *pilot = &world->pilots[index];
    ew_nav *nav = world->def.nav;
    switch (goal->kind) {
    case EW_GOAL_GOTO:
        return ew_pilot_goto(pilot, body, feel, goal->values, nav);
    case EW_GOAL_PATROL:
        return ew_pilot_patrol(pilot, body, feel, items_of_goal(world, goal), (int)goal->item_count, nav);
    case EW_GOAL_WANDER:
        return ew_pilot_wander(pilot, body, feel, goal->values, goal->radius, nav);
    case EW_GOAL_CHASE:
        return ew_pilot_chase(pilot, body, feel, target, nav);
    case EW_GOAL_ESCORT:
        return ew_pilot_escort(pilot, body, feel, target, goal->values, nav);
    case EW_GOAL_KEEP_DISTANCE:
        return ew_pilot_keep_distance(pilot, body, feel, target, goal->values.x, goal->values.y, nav);
    case EW_GOAL_CIRCLE:
        return ew_pilot_circle(pilot, body, feel, target, goal->radius, goal->clockwise, nav);
    case EW_GOAL_DRIFT:
        return ew_pilot_drift(pilot, body, feel, target, nav);
    default:
        return call_list_pilot(world, index, body, target);
    }
}

bool ew_world_call_pilot(ew_world *world, uint32_t index, const ew_body *body, ew_input *input)
{
    const ew_goal *goal = &world->slots[index].goal;
    ew_target target = {0};
    if (goal_reads((ew_goal_kind)goal->kind, READS_TARGET)) {
        if (!ew_world_has(world, goal->target)) {
            return false;
        }
        target = actor_as_target(world, goal->target);
    }
    *input = call_pilot(world, index, body, target);
    return true;
}
