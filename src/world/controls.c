/* What the game may do to an actor's motion between steps: pushes, speed scales, dashes and inputs. */
#include "base/error.h"
#include "world/store.h"

ew_result ew_world_push(ew_world *world, ew_handle actor, ew_vec2 velocity, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    if (!ew_check_vector(error, "velocity", velocity, EW_MAX_SPEED)) {
        return EW_ERROR_INVALID;
    }
    disturb_slot(world, actor.index);
    world->slots[actor.index].push = v2_add(world->slots[actor.index].push, velocity);
    return EW_OK;
}

/* Takes back a copy of an actor's body whose velocity, scale or action may have changed. */
static void change_action(ew_world *world, uint32_t index, const ew_body *body)
{
    disturb_slot(world, index);
    set_slot_motion(world, index, body);
    set_slot_action(world, index, &body->internal);
}

ew_result ew_world_set_speed_scale(ew_world *world, ew_handle actor, float scale, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    ew_body body = slot_body(world, actor.index);
    ew_result result = ew_body_set_speed_scale(&body, scale, error);
    if (body.internal.scale_bits != world->slots[actor.index].internal.scale_bits) {
        change_action(world, actor.index, &body);
    }
    return result;
}

ew_result ew_world_dash(ew_world *world, ew_handle actor, ew_vec2 distance, float seconds, ew_error *error)
{
    if (!ew_check_handle(world, "actor", actor, error)) {
        return EW_ERROR_STALE;
    }
    ew_body body = slot_body(world, actor.index);
    ew_result result = ew_body_dash(&body, slot_feel(world, &world->slots[actor.index]), distance, seconds, error);
    if (result == EW_OK) {
        change_action(world, actor.index, &body);
    }
    return result;
}

ew_result ew_world_set_input(ew_world *world, ew_handle actor, ew_input input, ew_error *error)
{
    ew_result result = ew_world_set_goal(world, actor, NULL, error);
    if (result == EW_OK) {
        disturb_slot(world, actor.index);
        world->slots[actor.index].wanted = input;
        ew_pilot_let_go(&world->pilots[actor.index]);
    }
    return result;
}
