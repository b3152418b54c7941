/* Platforms carry those who stand on them as a tick begins. A platform is not in the crowd, so it meets nobody.
 *
 * Until the actors are separated, the crowd's stack lists the riders, and its `put_aside` holds the platform of each,
 * and where that was: for a stepper, as seen from the rider. */
#include "motion/stepper.h"
#include "motion/ways.h"
#include "world/contacts.h"
#include "world/finder.h"
#include "world/step.h"

/* A platform that has less than this share of its top speed is only settling, and begins no stepper's step. */
#define SETTLING_SHARE 0.25f

/* Of two that overlap, the one with the lower index has the rider. */
static void board_platform(ew_world *world, uint32_t index, void *context)
{
    ew_crowd *crowd = &world->crowd;
    uint32_t platform = *(const uint32_t *)context;
    ew_vec2 origin = slot_position(world, platform);
    if (collider_gap(actor_collider(world, platform), v2_sub(slot_position(world, index), origin)) <= 0.0f &&
        (world->presences[platform].blocks & world->presences[index].groups) && !lane_flag(world->platforms, index) &&
        !lane_flag(world->finder.marks, index)) {
        set_lane_flag(world->finder.marks, index, true);
        origin = lane_flag(world->steppers, index) ? v2_sub(origin, slot_position(world, index)) : origin;
        crowd->put_aside[index] = (ew_put_aside){.origin = origin, .platform = platform};
        crowd->stack[crowd->rider_count++] = index;
    }
}

void ew_board_platforms(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    crowd->rider_count = 0;
    if (world->platform_count == 0) {
        return;
    }
    for (uint32_t index = 0; (index = next_flagged(world, world->platforms, index)) < world->slot_count; index++) {
        ew_rect deck = rect_round(slot_position(world, index), actor_collider(world, index).half);
        ew_finder_visit(world, deck, false, board_platform, &index);
    }
    for (uint32_t i = 0; i < crowd->rider_count; i++) {
        set_lane_flag(world->finder.marks, crowd->stack[i], false);
    }
    /* The crowd is about to use the finder's memory, and a rider may be carried into another actor. */
    world->finder.is_ready = false;
    crowd->is_calm &= crowd->rider_count == 0;
}

/* ---- Steppers ---- */

/* Whether another solid stepper has a cell, or is leaving it at a pace of its own. */
static bool is_cell_held_from(const ew_world *world, uint32_t index, ew_vec2 cell_size, ew_cell cell)
{
    for (uint32_t other = 0; (other = next_flagged(world, world->steppers, other)) < world->slot_count; other++) {
        ew_body body = slot_body(world, other);
        bool has_it = same_cell(stepper_destination(&body, cell_size), cell) ||
                      (body.internal.action != EW_ACTION_CARRIED && same_cell(stepper_origin(&body, cell_size), cell));
        if (has_it && lane_flag(world->crowd.solid, other) && actors_block(world, index, other)) {
            return true;
        }
    }
    return false;
}

static bool is_under_way(const ew_world *world, uint32_t platform, float speed)
{
    const ew_slot *slot = &world->slots[platform];
    return speed >
           SETTLING_SHARE * gait_on(slot_feel(world, slot), slot->terrain)->top_speed * speed_scale_of(&slot->internal);
}

/* A stepper keeps to its cells, so one that stands is carried by a whole step, which keeps pace with the platform until
 * that stops. Returns whether such a step has begun. */
static bool carry_stepper(ew_world *world, uint32_t index, ew_put_aside ride)
{
    const ew_feel *feel = slot_feel(world, &world->slots[index]);
    ew_internal_body *state = &world->slots[index].internal;
    ew_vec2 velocity = slot_velocity(world, ride.platform);
    ew_dir dir = nearest_allowed_dir(feel, velocity);
    float speed = v2_dot(velocity, dir_vector(dir));
    if (state->action == EW_ACTION_CARRIED) {
        state->amount = state->step_dir == packed_dir(dir) ? speed : max_f(state->amount, gait_on(feel, 0)->top_speed);
    }
    ew_body body = slot_body(world, index);
    ew_vec2 cell_size = step_cell_size(feel, world->def.level);
    ew_cell from = step_cell_at(cell_size, body.position);
    ew_cell to = cell_towards(from, dir);
    float lag =
        v2_dot(v2_sub(v2_sub(slot_position(world, ride.platform), ride.origin), body.position), dir_vector(dir));
    if (state->action != EW_ACTION_NONE || !is_under_way(world, ride.platform, speed) ||
        !(lag > touch_margin(body.position, cell_size.x)) ||
        !stepper_can_step(&body, world->def.level, cell_size, from, dir) ||
        (lane_flag(world->crowd.solid, index) && is_cell_held_from(world, index, cell_size, to))) {
        return false;
    }
    ew_internal_body step = {.scale_bits = state->scale_bits,
                             .vector = step_cell_middle(cell_size, to),
                             .amount = speed,
                             .action = EW_ACTION_CARRIED,
                             .step_dir = packed_dir(dir)};
    ew_vec2 way = v2_sub(step.vector, body.position);
    lag = min_f(lag, min_f(speed * feel->internal.tick_time, 0.5f * v2_length(way)));
    body.position = v2_add_scaled(body.position, v2_unit(way), lag);
    body.velocity = v2_scale(v2_unit(way), speed);
    disturb_slot(world, index);
    forget_slot_room(world, index);
    set_slot_motion(world, index, &body);
    set_slot_action(world, index, &step);
    return true;
}

/* ---- All ---- */

static void carry_free_body(ew_world *world, uint32_t index, ew_put_aside ride)
{
    ew_vec2 travel = v2_sub(slot_position(world, ride.platform), ride.origin);
    if (!v2_is_zero(travel) && world->slots[index].internal.action != EW_ACTION_LINK) {
        ew_vec2 from = slot_position(world, index);
        disturb_slot(world, index);
        set_slot_lane(world, index, slide_actor(world, index, from, travel), slot_velocity(world, index));
        ew_world_cross_links(world, index, from);
    }
}

/* A stepper that sets out frees its cell for the one behind, so they are asked until no more do. */
void ew_carry_riders(ew_world *world)
{
    const ew_crowd *crowd = &world->crowd;
    bool one_set_out = true;
    for (int pass = 0; one_set_out; pass++) {
        one_set_out = false;
        for (uint32_t i = 0; i < crowd->rider_count; i++) {
            uint32_t index = crowd->stack[i];
            if (lane_flag(world->steppers, index)) {
                one_set_out |= carry_stepper(world, index, crowd->put_aside[index]);
            } else if (pass == 0) {
                carry_free_body(world, index, crowd->put_aside[index]);
            }
        }
    }
}
