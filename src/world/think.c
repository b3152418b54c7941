/* From goals to inputs. An actor thinks only when its alarm rings, and ringing it early changes nothing. */
#include "level/links.h"
#include "world/collider.h"
#include "world/step.h"

/* Every actor is looked at this often, in ticks, so that differences of 32-bit ticks stay small. */
enum { LONGEST_SLEEP = 1 << 20 };

/* Separation leaves two that touch up to about this many px apart. */
#define QUARRY_GAP 0.5f

static void set_slot_status(ew_world *world, uint32_t index, ew_status status)
{
    ew_slot *slot = &world->slots[index];
    if (status == EW_STATUS_ARRIVED && slot->status != EW_STATUS_ARRIVED) {
        set_lane_flag(world->arrived, index, true);
    }
    slot->status = (uint8_t)status;
}

static bool pilot_has_pad(const ew_world *world, uint32_t index)
{
    return world->slots[index].goal.kind != EW_GOAL_NONE || pilot_is_stopping(&world->pilots[index]);
}

/* ---- Thinking ---- */

/* Two that block each other may never come as near as the chaser's pilot wants. */
static bool touches_its_quarry(const ew_world *world, uint32_t index)
{
    const ew_packed_goal *goal = &world->slots[index].goal;
    return goal->kind == EW_GOAL_CHASE && ew_world_has(world, goal->target) && lane_flag(world->crowd.solid, index) &&
           lane_flag(world->crowd.solid, goal->target.index) &&
           actors_gap(world, index, goal->target.index) <= QUARRY_GAP * world->def.pixel_size;
}

/* Copies what the crowd needs to know of a mover, so that it need not fetch the pilot. */
static void note_hold_ups(ew_slot *slot, const ew_pilot *pilot)
{
    const ew_mover *mover = &const_state_of(pilot)->mover;
    slot->is_diverted = mover_is_diverted(mover);
    slot->has_stalled = mover->watchdog.stalls > 0;
}

/* Whether the body will move as a sleeping pilot expects. A stepper does so only while it stands at its goal. */
static bool keeps_course(const ew_world *world, uint32_t index, int quiet_ticks)
{
    return world->slots[index].internal.action == EW_ACTION_NONE &&
           (quiet_ticks == LONGEST_SLEEP || !lane_flag(world->steppers, index));
}

static void consult_pilot(ew_world *world, uint32_t index, const ew_body *body)
{
    ew_slot *slot = &world->slots[index];
    ew_pilot *pilot = &world->pilots[index];
    uint32_t tick = short_tick(world);
    if (slot->asleep && tick != slot->asleep_until) {
        return;
    }
    ew_motion motion = motion_of(body);
    catch_pilot_up(pilot, slot, tick, &motion);
    slot->asleep = false;
    slot->wanted = ew_world_call_pilot(world, index, body);
    note_hold_ups(slot, pilot);
    if (slot->goal.kind == EW_GOAL_PATROL && ew_pilot_passed_waypoint(pilot) >= 0) {
        ew_note_waypoint(world, index, ew_pilot_passed_waypoint(pilot));
    }
    set_slot_status(world, index, touches_its_quarry(world, index) ? EW_STATUS_ARRIVED : ew_pilot_status(pilot));
    int quiet = min_i(ew_pilot_quiet_ticks(pilot), LONGEST_SLEEP);
    /* A pilot with no nav expects plain ground, so on any other the body does not move as it expects. */
    slot->asleep = quiet > 0 && (world->def.nav || slot->terrain == 0) && keeps_course(world, index, quiet);
    slot->asleep_from = tick + 1;
    slot->asleep_until = tick + 1 + (uint32_t)quiet;
}

/* One that is badly stalled asks again, so that its pilot can tell that it is blocked or has no path. */
static bool can_steer_without_pilot(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    ew_footing footing;
    slot_footing(world, slot, slot->terrain, &footing);
    float handover = footing.agility->handover;
    return world->is_open && !slot->is_diverted && slot->status == EW_STATUS_MOVING &&
           !steering_has_stalled_for(&slot->steering, 0.5f * EW_LONGEST_STALL) &&
           v2_length_squared(v2_sub(slot->goal.point, slot_position(world, index))) > handover * handover;
}

/* One that is jostled is off its course on tick after tick, by too little to plan afresh each time. So its press stands
 * until avoidance next decides, unless a link or a hazard could make a few px matter. */
static bool rides_out_shoves(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    const ew_mover *mover = &const_state_of(&world->pilots[index])->mover;
    uint32_t tick = short_tick(world);
    return !slot->asleep && slot->wanted.strength > 0 && !steering_wait_is_over(&slot->steering, tick) &&
           mover->was_hindered && mover->press.ticks > (int32_t)(tick - slot->asleep_from) &&
           !v2_equal(mover->expected.position, slot_position(world, index)) && !level_has_links(world->def.level) &&
           slot_feel(world, slot)->internal.hazards == 0;
}

/* Consults the pilot if its answer is needed, and returns whether the actor must decide how to avoid others. */
static bool think_in_crowd(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    ew_steering *steering = &slot->steering;
    bool has_fixed_goal = slot->goal.kind == EW_GOAL_GOTO;
    if (steering->mode != EW_STEERING_FOLLOW && slot_pilot_can_wait(world, index)) {
        if (!steering_wait_is_over(steering, short_tick(world))) {
            return false;
        }
        if (steering->mode == EW_STEERING_SETTLED || (has_fixed_goal && can_steer_without_pilot(world, index))) {
            slot->wanted = (ew_input){0};
            return true;
        }
    }
    if (has_fixed_goal && rides_out_shoves(world, index)) {
        return false;
    }
    ew_body body = slot_body(world, index);
    consult_pilot(world, index, &body);
    bool arrived = has_fixed_goal && slot->status == EW_STATUS_ARRIVED;
    return ew_steering_hear_pilot(steering, short_tick(world), &body, slot->wanted, arrived);
}

static void think_for(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    if (slot->disturbed) {
        ew_body body = slot_body(world, index);
        ew_world_set_drive(world, index, &body);
        note_hold_ups(slot, &world->pilots[index]);
        if (slot->steering.mode != EW_STEERING_FOLLOW && !slot_steers(world, index)) {
            ew_steering_restart(&slot->steering, false);
        }
    }
    if (slot_steers(world, index)) {
        set_lane_flag(world->deciding, index, think_in_crowd(world, index));
    } else if (pilot_has_pad(world, index)) {
        ew_body body = slot_body(world, index);
        consult_pilot(world, index, &body);
    }
    world->presences[index].standing = slot_standing(slot);
}

/* Does something for each of a chunk's actors whose alarm rings in this step, in order of index. */
static inline void for_each_due(ew_world *world, int chunk, void (*act)(ew_world *world, uint32_t index))
{
    uint32_t due[EW_CHUNK + EW_LANES];
    int count = list_flagged(world->due, chunk * EW_CHUNK_BLOCKS, chunk_end_block(world, chunk), due);
    for (int first = 0; first < count; first += EW_FETCH_BATCH) {
        int end = min_i(first + EW_FETCH_BATCH, count);
        for (int i = first; i < end; i++) {
            fetch_slot(world, due[i]);
        }
        for (int i = first; i < end; i++) {
            act(world, due[i]);
        }
    }
}

void ew_think_in_chunk(void *context, int chunk)
{
    ew_world *world = context;
    world->kernels->find_due(&world->lanes, chunk * EW_CHUNK_BLOCKS, chunk_end_block(world, chunk), short_tick(world),
                             world->due);
    for_each_due(world, chunk, think_for);
}

/* ---- Pressing ---- */

/* The ticks until the actor's input may next change. */
static uint32_t ticks_to_alarm(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    const ew_steering *steering = &slot->steering;
    uint32_t tick = short_tick(world);
    if (!pilot_has_pad(world, index)) {
        return LONGEST_SLEEP;
    }
    uint32_t for_steering = steering_wait_is_over(steering, tick) ? 1 : steering->decided_at + steering->wait - tick;
    if (steering->mode == EW_STEERING_FOLLOW) {
        uint32_t for_pilot = slot->asleep ? slot->asleep_until - tick : 1;
        bool will_decide = slot->wanted.strength > 0 && slot_steers(world, index);
        return will_decide && for_steering < for_pilot ? for_steering : for_pilot;
    }
    /* Whether the hand strafes may change on any tick until the facing is old enough to turn. */
    int facing_ticks = slot->facing_ticks + (int)(tick + 1 - slot->counted_at);
    bool facing_lags = steering->dir != EW_DIR_NONE && steering->dir != slot->facing &&
                       facing_ticks < slot_feel(world, slot)->internal.hold_ticks;
    bool strafes = facing_lags || (slot->input.buttons & EW_BUTTON_STRAFE) != 0;
    bool is_stopping = steering->mode == EW_STEERING_SETTLED && slot->status != EW_STATUS_ARRIVED;
    return strafes || is_stopping || !slot_pilot_can_wait(world, index) ? 1 : for_steering;
}

/* Wakes a pilot whose answer for this tick is not taken, as if it had just given it. */
static void overrule_pilot(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    const ew_feel *feel = slot_feel(world, slot);
    ew_motion expected = slot_motion(world, index);
    ew_gait scaled;
    move_freely(feel, scaled_gait_on(feel, slot->terrain, &slot->internal, &scaled), thrust_of(feel, slot->wanted),
                &expected);
    catch_pilot_up(&world->pilots[index], slot, short_tick(world) + 1, &expected);
    slot->asleep = false;
    slot->asleep_from = short_tick(world) + 1;
}

/* Whether taking an input would change nothing else. slot_body counts such ticks by itself. */
static bool only_counts_a_tick(const ew_slot *slot, ew_input input, uint32_t tick)
{
    ew_input held = slot->input;
    bool is_same = (input.angle == held.angle) & (input.aim == held.aim) & (input.strength == held.strength) &
                   (input.flags == held.flags) & (input.buttons == held.buttons);
    return is_same && !slot->disturbed && (input.strength == 0 || angle_dir(input.angle) == slot->facing) &&
           tick - slot->counted_at < LONGEST_SLEEP;
}

static void take_input(ew_world *world, uint32_t index, ew_input input)
{
    ew_slot *slot = &world->slots[index];
    ew_body body = slot_body(world, index);
    ew_body_take_input(&body, slot_feel(world, slot), input);
    bool turns = (body.input.angle != slot->input.angle) | (body.input.strength != slot->input.strength);
    set_slot_hand(slot, &body, short_tick(world) + 1);
    if (turns) {
        ew_world_set_drive(world, index, &body);
    }
}

static void press_for(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    uint32_t tick = short_tick(world);
    ew_body body = slot_body(world, index);
    if (slot->steering.mode == EW_STEERING_SETTLED && v2_is_zero(body.velocity)) {
        set_slot_status(world, index, EW_STATUS_ARRIVED);
    }
    ew_input input = steering_input(&slot->steering, &body, slot_feel(world, slot), slot->wanted);
    if (!only_counts_a_tick(slot, input, tick)) {
        take_input(world, index, input);
    }
    if (slot->asleep && (slot->steering.mode != EW_STEERING_FOLLOW || slot->input.angle != slot->wanted.angle)) {
        overrule_pilot(world, index);
    }
    slot->disturbed = false;
    world->lanes.alarms[index] = tick + ticks_to_alarm(world, index);
}

void ew_press_in_chunk(void *context, int chunk) { for_each_due(context, chunk, press_for); }
