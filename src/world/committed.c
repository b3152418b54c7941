/* How those that are committed to a move meet others. A stepper is never shoved, and is held back only along its step.
 * A dasher shoves nobody. One that rides a link is simply immovable. */
#include "motion/stepper.h"
#include "world/contacts.h"

/* A stepper that keeps less than this share of its move in a tick has been stopped. */
#define STOPPED_SHARE 0.0625f

void ew_flag_dashers(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    if (crowd->has_dashers) {
        memset(crowd->dashing, 0, ((size_t)world->def.max_actors + EW_LANES - 1) / EW_LANES);
        crowd->has_dashers = false;
    }
    const uint8_t *irregular = world->lanes.irregular;
    for (uint32_t index = 0; (index = next_flagged(world, irregular, index)) < world->slot_count; index++) {
        if (world->slots[index].internal.action == EW_ACTION_DASH) {
            set_lane_flag(crowd->dashing, index, true);
            crowd->has_dashers = true;
        }
    }
}

/* Where the part of a stepper's move begins that it may be held back along: after any middle of a cell that it has
 * reached in this tick. So it neither cuts a corner, nor is left short of a middle with no step to turn back from. */
static ew_vec2 origin_on_step(const ew_world *world, uint32_t index, ew_vec2 origin)
{
    ew_body body = slot_body(world, index);
    if (!is_mid_step(&body.internal) || body.internal.step_dir == 0) {
        return body.position;
    }
    ew_vec2 cell_size = step_cell_size(slot_feel(world, &world->slots[index]), world->def.level);
    ew_vec2 middle = step_cell_middle(cell_size, stepper_origin(&body, cell_size));
    ew_vec2 heading = v2_unit(v2_sub(body.internal.vector, middle));
    ew_vec2 along = v2_sub(origin, middle);
    bool was_on_step =
        v2_dot(along, heading) > 0.0f && fabsf(v2_cross(along, heading)) <= touch_margin(middle, cell_size.x);
    return was_on_step ? origin : middle;
}

void ew_start_steppers_on_their_steps(ew_world *world, ew_run run)
{
    ew_crowd *crowd = &world->crowd;
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        if (circle_steps(world, circle) && !circle_dashes(crowd, circle)) {
            crowd->origins[circle] = origin_on_step(world, circle_actor(crowd, circle), crowd->origins[circle]);
        }
    }
}

/* Whether the first takes all of an overlap that the second will have none of. `share` is what it would take anyway. */
static bool takes_whole_shove(const ew_world *world, uint32_t first, uint32_t second, float share)
{
    const ew_crowd *crowd = &world->crowd;
    if (!circle_can_be_shoved(world, first)) {
        return false;
    }
    bool is_walked_into = v2_dot(circle_travel(crowd, second), centres_offset(crowd, second, first)) > 0.0f;
    return circle_dashes(crowd, first) || (!circle_dashes(crowd, second) && (share > 0.0f || !is_walked_into));
}

ew_shares ew_shares_of_committed(const ew_world *world, uint32_t first, uint32_t second, ew_shares shares)
{
    const ew_crowd *crowd = &world->crowd;
    if (!circle_steps(world, first) && !circle_steps(world, second) &&
        circle_dashes(crowd, first) == circle_dashes(crowd, second)) {
        return shares;
    }
    return (ew_shares){takes_whole_shove(world, first, second, shares.first) ? 1.0f : 0.0f,
                       takes_whole_shove(world, second, first, shares.second) ? 1.0f : 0.0f};
}

/* A stepper that is stopped stays pressed against what stops it while it holds that way, and otherwise goes back. */
static void turn_back_if_let_go(const ew_world *world, uint32_t index, ew_body *body)
{
    ew_internal_body *state = &body->internal;
    if (is_mid_step(state) && state->step_dir != 0 && state->held_dir != state->step_dir) {
        ew_vec2 cell_size = step_cell_size(slot_feel(world, &world->slots[index]), world->def.level);
        ew_cell origin = stepper_origin(body, cell_size);
        if (ew_cell_is_taken_from(&world->cells, index, origin)) {
            return;
        }
        state->vector = step_cell_middle(cell_size, origin);
        state->step_dir = packed_dir(dir_opposite(unpacked_dir(state->step_dir)));
    }
}

void ew_hinder_committed(ew_world *world, uint32_t circle, ew_vec2 shove)
{
    const ew_crowd *crowd = &world->crowd;
    uint32_t index = circle_actor(crowd, circle);
    ew_vec2 kept = circle_travel(crowd, circle);
    ew_vec2 meant = v2_sub(kept, shove);
    ew_body body = slot_body(world, index);
    if (body.internal.action == EW_ACTION_DASH && v2_dot(v2_unit(shove), v2_unit(meant)) < -EW_SQRT_HALF) {
        ew_body_end_action(&body);
    } else if (circle_steps(world, circle) && v2_length(kept) < STOPPED_SHARE * v2_length(meant)) {
        turn_back_if_let_go(world, index, &body);
    } else {
        return;
    }
    /* Only what is the actor's own: its block's flags are shared with other bands, and stay as they are. */
    set_slot_lane(world, index, body.position, body.velocity);
    world->slots[index].internal = body.internal;
}
