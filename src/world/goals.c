#include "base/error.h"
#include "world/contacts.h"

/* ---- Keeping goals ---- */

static uint32_t slot_item_count(const ew_world *world, uint32_t index)
{
    ew_goal_def goal;
    slot_goal(world, index, &goal);
    return ew_goal_item_count(&goal);
}

/* Closes the gaps between the lists, and drops those of one actor. */
static void pack_goal_items(ew_world *world, uint32_t dropped)
{
    ew_goal_items *items = &world->items;
    ew_goal_item *packed = items->spare;
    uint32_t end = 0;
    for (uint32_t item = 0; item < items->end; item++) {
        uint32_t owner = items->owners[item];
        ew_slot *slot = &world->slots[owner];
        uint32_t count = owner != dropped && slot->first_item == item ? slot_item_count(world, owner) : 0;
        if (count > 0) {
            memcpy(packed + end, items->storage + item, count * sizeof *packed);
            slot->first_item = end;
            items->owners[end] = owner;
            end += count;
        }
    }
    items->spare = items->storage;
    items->storage = packed;
    items->end = end;
}

void ew_world_store_goal(ew_world *world, uint32_t index, const ew_goal_def *def)
{
    ew_goal_items *items = &world->items;
    ew_slot *slot = &world->slots[index];
    uint32_t old_count = items->count > 0 ? slot_item_count(world, index) : 0;
    uint32_t count = ew_goal_item_count(def);
    items->count = items->count - old_count + count;
    if (count > old_count) {
        if (items->capacity - items->end < count) {
            pack_goal_items(world, index);
        }
        slot->first_item = items->end;
        items->owners[items->end] = index;
        items->end += count;
    }
    slot->goal = ew_goal_pack(def, items->storage + slot->first_item);
    parties_note_goal(&world->parties, def->kind);
}

static bool has_target(const ew_goal_def *goal) { return (ew_goal_fields(goal->kind) & EW_FIELD_TARGET) != 0; }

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
    if (has_target(def) && !ew_check_handle(world, "target", def->target, error)) {
        return EW_ERROR_STALE;
    }
    ew_slot *slot = &world->slots[actor.index];
    ew_goal_def old;
    slot_goal(world, actor.index, &old);
    if (ew_goal_item_count(def) > world->items.capacity - world->items.count + ew_goal_item_count(&old)) {
        return ew_fail(error, EW_ERROR_FULL, "the world is full: max_goal_items is %d", world->def.max_goal_items);
    }
    if (!ew_goals_equal(def, &old)) {
        disturb_slot(world, actor.index);
        if (def->kind != old.kind) {
            ew_pilot_restart(&world->pilots[actor.index]);
        }
        ew_world_store_goal(world, actor.index, def);
        slot->wanted = (ew_input){0};
        ew_steering_restart(&slot->steering, def->kind == old.kind);
        /* The game may set its own intent on every tick, and that is no new errand. */
        if (def->kind != EW_GOAL_CUSTOM || old.kind != EW_GOAL_CUSTOM) {
            slot->status = def->kind == EW_GOAL_NONE ? EW_STATUS_IDLE : EW_STATUS_MOVING;
        }
    }
    return EW_OK;
}

ew_result ew_world_get_goal(const ew_world *world, ew_handle actor, ew_goal_def *def, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    slot_goal(world, actor.index, def);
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

/* ---- Pursuing them ---- */

static ew_target actor_as_target(const ew_world *world, ew_handle actor)
{
    ew_body body = slot_body(world, actor.index);
    return ew_target_of(&body, slot_feel(world, &world->slots[actor.index]));
}

/* The threats that are still in the world. */
static int find_threats(const ew_world *world, const ew_goal_def *goal, ew_target *threats)
{
    int count = 0;
    for (int i = 0; i < goal->threat_count; i++) {
        if (ew_world_has(world, goal->threats[i])) {
            threats[count++] = actor_as_target(world, goal->threats[i]);
        }
    }
    return count;
}

static int find_wishes(const ew_world *world, const ew_goal_def *goal, ew_wish *wishes)
{
    int count = 0;
    for (int i = 0; i < goal->wish_count; i++) {
        const ew_actor_wish *wish = &goal->wishes[i];
        if (ew_world_has(world, wish->target)) {
            wishes[count++] = (ew_wish){actor_as_target(world, wish->target), wish->weight, wish->range};
        }
    }
    return count;
}

ew_input ew_world_call_pilot(ew_world *world, uint32_t index, const ew_body *body)
{
    const ew_slot *slot = &world->slots[index];
    ew_goal_def goal;
    slot_goal(world, index, &goal);
    ew_targets seen = {0};
    if (has_target(&goal) && ew_world_has(world, goal.target)) {
        seen.target = actor_as_target(world, goal.target);
        state_of(&world->pilots[index])->is_barred_by_target =
            lane_flag(world->steppers, index) && lane_flag(world->crowd.solid, index) &&
            lane_flag(world->crowd.solid, goal.target.index) && actors_block(world, index, goal.target.index);
    } else if (has_target(&goal)) {
        goal = ew_goal_def_default();
    }
    if (goal.kind == EW_GOAL_TRAIL || goal.kind == EW_GOAL_FLOCK) {
        return ew_world_call_party_pilot(world, index, body, &goal);
    }
    ew_target threats[EW_MAX_GOAL_TARGETS];
    ew_wish wishes[EW_MAX_GOAL_TARGETS];
    if (goal.threat_count > 0 || goal.wish_count > 0) {
        seen.threat_count = find_threats(world, &goal, threats);
        seen.threats = threats;
        seen.wish_count = find_wishes(world, &goal, wishes);
        seen.wishes = wishes;
    }
    return ew_pilot_pursue(&world->pilots[index], body, slot_feel(world, slot), &goal, &seen, world->def.nav);
}
