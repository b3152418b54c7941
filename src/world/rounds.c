/* Brings the actors that need it, and those round them, to each round of traffic. */
#include "world/capsule.h"
#include "world/step.h"

/* In a world with more solid actors than traffic has room for, a body brings those within so many of its radii. */
#define COMPANY_RADII 8.0f

static bool takes_turns(const ew_world *world, uint32_t index)
{
    if (lane_flag(world->steppers, index)) {
        const ew_internal_body *state = &world->slots[index].internal;
        return ew_stepper_takes_turns(world, index) && state->action < EW_ACTION_DASH && speed_scale_of(state) > 0.0f;
    }
    bool stays_put = lane_flag(world->crowd.immovable, index) && !pilot_is_stopping(&world->pilots[index]);
    return slot_steers(world, index) && !stays_put;
}

/* Writes as much of an actor after the last traveller as ew_is_in_the_open reads. A stepper has its whole cell. */
static ew_traveller *describe_body(ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    const ew_feel *feel = slot_feel(world, slot);
    ew_traveller *traveller = &world->traffic.travellers[world->traffic.count];
    traveller->body = slot_body(world, index);
    traveller->feel = feel;
    traveller->mover = takes_turns(world, index) ? &state_of(&world->pilots[index])->mover : NULL;
    ew_footing footing;
    slot_footing(world, slot, terrain_under(&traveller->body, world->def.level), &footing);
    traveller->agility = *footing.agility;
    ew_capsule capsule = actor_capsule(world, index);
    ew_vec2 cell = feel->def.grid ? step_cell_size(feel, world->def.level) : v2(0.0f, 0.0f);
    traveller->radius = max_f(capsule.radius, 0.5f * min_f(cell.x, cell.y));
    traveller->spine = capsule.spine;
    return traveller;
}

/* Writes an actor after the last traveller, ready for ew_look_ahead. */
static ew_traveller *describe_traveller(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    const ew_presence *presence = &world->presences[index];
    ew_motion motion = slot_motion(world, index);
    catch_pilot_up(&world->pilots[index], slot, short_tick(world), &motion);
    slot->asleep_from = short_tick(world);

    ew_traveller *traveller = describe_body(world, index);
    const ew_body *body = &traveller->body;
    const ew_feel *feel = traveller->feel;
    const ew_mover *mover = traveller->mover;
    ew_gait scaled;
    const ew_gait *gait = scaled_gait_on(feel, terrain_under(body, world->def.level), &body->internal, &scaled);
    traveller->id = index;
    traveller->quarry = quarry_of(&slot->goal);
    traveller->groups = presence->groups;
    traveller->blocks = presence->blocks;
    traveller->is_resting = slot->steering.mode == EW_STEERING_SETTLED;
    traveller->has_stalled =
        mover && (feel->def.grid ? stepper_has_stalled(mover) : ew_mover_has_stalled(mover, body, feel, gait));
    traveller->trails = slot->goal.kind == EW_GOAL_TRAIL;
    traveller->was_told = false;
    return traveller;
}

static void admit_traveller(ew_world *world, uint32_t index)
{
    set_lane_flag(world->deciding, index, true);
    world->traffic.count++;
}

static bool admit_company(ew_world *world, uint32_t circle, void *context)
{
    (void)context;
    uint32_t index = circle_actor(&world->crowd, circle);
    if (!lane_flag(world->deciding, index) && world->traffic.count < world->traffic.capacity) {
        ew_look_ahead(&world->traffic, describe_traveller(world, index));
        admit_traveller(world, index);
    }
    return world->traffic.count < world->traffic.capacity;
}

/* With no walls near, only one that is stuck or has been diverted can need a round. */
static bool may_need_round(ew_world *world, uint32_t index)
{
    return (world->presences[index].standing & (EW_STANDING_STALLED | EW_STANDING_HELD_UP)) ||
           !(world->is_open || ew_is_in_the_open(world->def.level, describe_body(world, index)));
}

/* Whether an actor needs the round for its own sake. If so, it has been written after the last traveller. */
static bool needs_round(ew_world *world, uint32_t index)
{
    if (!may_need_round(world, index)) {
        return false;
    }
    ew_traveller *traveller = describe_traveller(world, index);
    return (traveller->has_stalled || !ew_is_in_the_open(world->def.level, traveller)) &&
           ew_look_ahead(&world->traffic, traveller);
}

static bool admit_if_fixed(ew_world *world, uint32_t circle, void *context)
{
    return takes_turns(world, circle_actor(&world->crowd, circle)) || admit_company(world, circle, context);
}

/* Admits those round a traveller's way and, if it may need a detour, all in the scout's sight who will not move. */
static void admit_neighbours(ew_world *world, const ew_traveller *traveller)
{
    ew_rect box = traveller->way.box;
    ew_vec2 half_size = v2(0.5f * (box.right - box.left), 0.5f * (box.bottom - box.top));
    ew_vec2 position = traveller->body.position;
    float radius = traveller->radius;
    bool may_detour = !world->is_open && traveller->mover &&
                      (traveller->has_stalled || traveller->mover->turn.stage == EW_STAGE_BARRED);
    ew_crowd_visit(world, v2_add(v2(box.left, box.top), half_size), v2_length(half_size) + COMPANY_RADII * radius,
                   admit_company, NULL);
    if (may_detour) {
        ew_crowd_visit(world, position, EW_SCOUT_SIDE * EW_SCOUT_RADII * radius, admit_if_fixed, NULL);
    }
}

static void gather_from(ew_world *world, uint32_t first, uint32_t end)
{
    ew_traffic *traffic = &world->traffic;
    const uint8_t *solid = world->crowd.solid;
    for (uint32_t index = next_flagged(world, solid, first); index < end && traffic->count < traffic->capacity;
         index = next_flagged(world, solid, index + 1)) {
        if (needs_round(world, index)) {
            const ew_traveller *traveller = &traffic->travellers[traffic->count];
            if (!lane_flag(world->deciding, index)) {
                admit_traveller(world, index);
            }
            admit_neighbours(world, traveller);
        }
    }
}

/* The flags of those who decide are free by now, and mark those who have been admitted. */
static void gather_some(ew_world *world)
{
    uint32_t first = first_in_round(&world->traffic) % world->slot_count;
    memset(world->deciding, 0, (size_t)block_count(world));
    gather_from(world, first, world->slot_count);
    gather_from(world, 0, first);
}

static void gather_all(ew_world *world)
{
    bool is_needed = false;
    const uint8_t *solid = world->crowd.solid;
    for (uint32_t index = next_flagged(world, solid, 0); !is_needed && index < world->slot_count;
         index = next_flagged(world, solid, index + 1)) {
        is_needed = may_need_round(world, index);
    }
    for (uint32_t index = next_flagged(world, solid, 0); is_needed && index < world->slot_count;
         index = next_flagged(world, solid, index + 1)) {
        ew_look_ahead(&world->traffic, describe_traveller(world, index));
        world->traffic.count++;
    }
}

/* Steppers need no rounds among themselves. */
static bool has_only_cell_traffic(const ew_world *world)
{
    const uint8_t *solid = world->crowd.solid;
    for (uint32_t index = 0; (index = next_flagged(world, solid, index)) < world->slot_count; index++) {
        if (lane_flag(world->steppers, index) ? mover_is_waiting(&const_state_of(&world->pilots[index])->mover)
                                              : world->slots[index].goal.kind != EW_GOAL_NONE ||
                                                    world->slots[index].internal.action == EW_ACTION_LINK) {
            return false;
        }
    }
    return true;
}

void ew_world_hold_round(ew_world *world)
{
    ew_traffic *traffic = &world->traffic;
    uint64_t hold = (uint64_t)ew_hold_ticks_at(world->def.rate);
    if (traffic->capacity == 0 || world->crowd.count == 0 || world->tick % hold != 0 ||
        (world->stepper_count > 0 && has_only_cell_traffic(world))) {
        return;
    }
    traffic->level = world->def.level;
    traffic->nav = world->def.nav;
    traffic->round = (uint32_t)(world->tick / hold);
    traffic->count = 0;
    if (world->crowd.count <= (uint32_t)traffic->capacity) {
        gather_all(world);
    } else {
        gather_some(world);
    }
    ew_traffic_hold_round(traffic);
    for (const ew_traveller *traveller = traffic->travellers; traveller < traffic->travellers + traffic->count;
         traveller++) {
        ew_slot *slot = &world->slots[traveller->id];
        if (traveller->was_told) {
            disturb_slot(world, traveller->id);
            ew_steering_restart(&slot->steering, true);
        }
    }
}
