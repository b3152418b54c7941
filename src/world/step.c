/* One tick of the world: every actor whose alarm rings thinks, and then all move. */
#include "level/changes.h"
#include "level/grid.h"
#include "motion/walls.h"
#include "pilot/sleep.h"
#include "world/store.h"

#include <string.h>

/* Every actor is looked at this often, in ticks, so that differences of 32-bit ticks stay small. */
enum { LONGEST_SLEEP = 1 << 20 };

/* ---- Thinking ---- */

static void set_status(ew_world *world, uint32_t index, ew_status status)
{
    ew_slot *slot = &world->slots[index];
    if (status == EW_STATUS_ARRIVED && slot->status != EW_STATUS_ARRIVED) {
        set_flag(world->arrived, index, true);
    }
    slot->status = (uint8_t)status;
}

static void consult_pilot(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    uint32_t tick = short_tick(world);
    if (slot->asleep && tick != slot->asleep_until) {
        return;
    }
    disturb_slot(world, index);
    ew_body body = slot_body(world, index);
    if (!ew_world_call_pilot(world, index, &body, &slot->wanted)) {
        slot->wanted = (ew_input){0};
        slot->status = EW_STATUS_IDLE;
        return;
    }
    const ew_pilot *pilot = &world->pilots[index];
    set_status(world, index, ew_pilot_status(pilot));
    int quiet = slot->goal.kind == EW_GOAL_GOTO ? min_i(ew_pilot_quiet_ticks(pilot), LONGEST_SLEEP) : 0;
    /* A pilot with no nav expects plain ground, so on any other the body does not move as it expects. */
    slot->asleep = quiet > 0 && (world->def.nav || terrain_under(&body, world->def.level) == 0);
    slot->asleep_from = tick + 1;
    slot->asleep_until = tick + 1 + (uint32_t)quiet;
}

static bool slot_has_arrived(const ew_slot *slot)
{
    return slot->goal.kind == EW_GOAL_GOTO && slot->status == EW_STATUS_ARRIVED;
}

/* Consults the pilot if its answer is needed, and returns whether the actor must decide how to avoid others. */
static bool think_in_crowd(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    ew_steering *steering = &slot->steering;
    ew_body body = slot_body(world, index);
    /* The other behaviours watch their targets, and so are called on every tick. */
    if (slot->goal.kind == EW_GOAL_GOTO && steering->mode != EW_STEERING_FOLLOW) {
        if (!steering_wait_is_over(steering, short_tick(world))) {
            return false;
        }
        if (steering->mode == EW_STEERING_SETTLED ||
            (world->is_open && !ew_steering_needs_pilot(&body, slot_feel(world, slot), slot->goal.values))) {
            slot->wanted = (ew_input){0};
            return true;
        }
    }
    consult_pilot(world, index);
    return ew_steering_hear_pilot(steering, short_tick(world), &body, slot->wanted, slot_has_arrived(slot));
}

/* Others see an actor take the input that it has, until it decides on another. */
static void show_intent(ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    const ew_feel *feel = slot_feel(world, slot);
    ew_body body = slot_body(world, index);
    ew_input input = ew_input_snap(ew_steering_input(&slot->steering, &body, feel, slot->wanted), feel->def.ways);
    ew_world_show(world, index, gait_on(feel, terrain_under(&body, world->def.level)), thrust_of(feel, input));
}

static void think_for(ew_world *world, uint32_t index)
{
    if (slot_steers(world, index)) {
        set_flag(world->deciding, index, think_in_crowd(world, index));
    } else if (world->slots[index].goal.kind != EW_GOAL_NONE) {
        consult_pilot(world, index);
    }
    if (flag_of(world->crowd.solid, index)) {
        show_intent(world, index);
    }
}

static void think_in_chunk(void *context, int chunk)
{
    ew_world *world = context;
    uint32_t *due = world->due + (size_t)chunk * EW_CHUNK;
    int count = world->kernels->find_due(&world->lanes, chunk * EW_CHUNK_BLOCKS, chunk_end_block(world, chunk),
                                         short_tick(world), due);
    world->due_counts[chunk] = count;
    for (int i = 0; i < count; i++) {
        think_for(world, due[i]);
    }
}

static void think(ew_world *world)
{
    if (!world->def.nav) {
        ew_world_run(world, think_in_chunk, chunk_count(world));
        return;
    }
    /* A nav is for one thread, and its budget goes to whoever asks first. */
    for (int chunk = 0; chunk < chunk_count(world); chunk++) {
        think_in_chunk(world, chunk);
    }
}

/* ---- Moving ---- */

/* Gives the kernel the terms for the input that a body holds. */
static void set_drive(ew_world *world, uint32_t index, const ew_body *body, const ew_feel *feel)
{
    const ew_gait *gait = gait_on(feel, terrain_under(body, world->def.level));
    ew_vec2 thrust = thrust_of(feel, body->input);
    bool driven = !v2_is_zero(thrust);
    const ew_drag *drag = driven ? &gait->driven : &gait->coasting;
    ew_drive_lanes *drive = &world->lanes.drive[index / EW_LANES];
    uint32_t lane = index % EW_LANES;
    drive->decay[lane] = drag->decay;
    drive->lag[lane] = drag->lag;
    drive->gain_x[lane] = driven ? thrust.x * gait->gain : -0.0f;
    drive->gain_y[lane] = driven ? thrust.y * gait->gain : -0.0f;
    drive->terminal_x[lane] = thrust.x * gait->terminal;
    drive->terminal_y[lane] = thrust.y * gait->terminal;
    drive->snap_speed[lane] = driven ? gait->snap_speed : 0.0f;
    drive->rest_squared[lane] = driven ? 0.0f : gait->rest_speed * gait->rest_speed;

    bool capped = gait->cap > 0.0f && (driven || !v2_is_zero(body->velocity));
    set_flag(world->lanes.irregular, index, capped || !v2_is_zero(body->push) || !v2_is_zero(gait->belt));
    world->lanes.paces[index / EW_LANES] = EW_PACE_CHANGING;
}

/* The next tick on which the actor's input may change. */
static uint32_t next_alarm(const ew_slot *slot, bool steers, uint32_t tick)
{
    if (slot->goal.kind != EW_GOAL_GOTO) {
        return tick + (slot->goal.kind == EW_GOAL_NONE ? LONGEST_SLEEP : 1);
    }
    const ew_steering *steering = &slot->steering;
    uint32_t for_pilot = slot->asleep ? slot->asleep_until - tick : 1;
    uint32_t for_steering = steering_wait_is_over(steering, tick) ? 1 : steering->decided_at + steering->wait - tick;
    if (steering->mode != EW_STEERING_FOLLOW) {
        /* The hand strafes only until the facing is old enough to change. */
        bool strafes = (slot->input.buttons & EW_BUTTON_STRAFE) != 0;
        bool is_stopping = steering->mode == EW_STEERING_SETTLED && slot->status != EW_STATUS_ARRIVED;
        return tick + (strafes || is_stopping ? 1 : for_steering);
    }
    return tick + (steers && slot->wanted.strength > 0 && for_steering < for_pilot ? for_steering : for_pilot);
}

/* Wakes a pilot whose answer for this tick is not taken, as if it had just given it. */
static void overrule_pilot(ew_world *world, uint32_t index, const ew_body *body)
{
    ew_slot *slot = &world->slots[index];
    const ew_feel *feel = slot_feel(world, slot);
    int32_t skipped = (int32_t)(short_tick(world) + 1 - slot->asleep_from);
    if (skipped > 0) {
        ew_motion expected = motion_of(body);
        move_freely(feel, gait_on(feel, terrain_under(body, world->def.level)), thrust_of(feel, slot->wanted),
                    &expected);
        ew_pilot_skip(&world->pilots[index], skipped, &expected);
    }
    slot->asleep = false;
}

static void press_input(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    const ew_feel *feel = slot_feel(world, slot);
    ew_body body = slot_body(world, index);
    if (slot->steering.mode != EW_STEERING_FOLLOW && slot->asleep) {
        overrule_pilot(world, index, &body);
    }
    if (slot->steering.mode == EW_STEERING_SETTLED && v2_is_zero(body.velocity)) {
        set_status(world, index, EW_STATUS_ARRIVED);
    }
    ew_body_take_input(&body, feel, ew_steering_input(&slot->steering, &body, feel, slot->wanted));
    set_slot_hand(slot, &body, short_tick(world) + 1);
    set_drive(world, index, &body, feel);
    world->lanes.alarms[index] = next_alarm(slot, slot_steers(world, index), short_tick(world));
}

static void press_in_chunk(ew_world *world, int chunk)
{
    const uint32_t *due = world->due + (size_t)chunk * EW_CHUNK;
    for (int i = 0; i < world->due_counts[chunk]; i++) {
        press_input(world, due[i]);
    }
}

/* Moves a body that may meet a wall or other terrain, and finds it a new room. */
static void move_out_of_room(ew_world *world, uint32_t index, ew_body *body, ew_vec2 travel)
{
    ew_slot *slot = &world->slots[index];
    const ew_level *level = world->def.level;
    ew_motion expected = {v2_add(body->position, travel), body->velocity, body->push};
    int terrain = terrain_under(body, level);
    ew_step step = {0};
    ew_move_among_walls(body, slot_feel(world, slot), level, travel, &step);
    if (step.hit_count > 0) {
        set_flag(world->met_wall, index, true);
        slot->wall_normal = ew_angle_of(step.hits[0].normal);
    }
    bool hindered = step.hit_count > 0 || !v2_equal(body->position, expected.position);
    if (hindered || terrain_under(body, level) != terrain) {
        ew_world_wake(world, index, &expected);
    }
    ew_vec2 at = body->position;
    if (hindered) {
        forget_slot_room(world, index);
    } else {
        /* One that stands still has room enough on the spot, even against a wall. */
        set_slot_room(world, index,
                      v2_is_zero(travel) ? (ew_rect){at.x, at.y, at.x, at.y} : ew_level_room(level, at, body->size));
    }
}

/* The rest of ew_body_step, for an actor that the kernel leaves over. */
static void move_alone(ew_world *world, uint32_t index)
{
    const ew_feel *feel = slot_feel(world, &world->slots[index]);
    ew_body body = slot_body(world, index);
    const ew_gait *gait = gait_on(feel, terrain_under(&body, world->def.level));
    ew_vec2 travel = accelerate(feel, gait, thrust_of(feel, body.input), &body.velocity, &body.push);
    if (!world->def.level || slot_room_holds(world, index, v2_add(body.position, travel))) {
        body.position = v2_add(body.position, travel);
    } else {
        move_out_of_room(world, index, &body, travel);
    }
    set_slot_motion(world, index, &body);
    set_drive(world, index, &body, feel);
}

static void press_task(void *context, int chunk) { press_in_chunk(context, chunk); }

static void move_chunk(void *context, int chunk)
{
    ew_world *world = context;
    uint32_t *left_over = world->due + (size_t)chunk * EW_CHUNK;
    int count = world->kernels->move(&world->lanes, chunk * EW_CHUNK_BLOCKS, chunk_end_block(world, chunk), left_over);
    for (int i = 0; i < count; i++) {
        move_alone(world, left_over[i]);
    }
}

/* ---- The step ---- */

static void notice_level_edits(ew_world *world)
{
    if (!world->def.level || world->level_edits == ew_level_edit_count(world->def.level)) {
        return;
    }
    world->level_edits = ew_level_edit_count(world->def.level);
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (slot_is_live(world, index)) {
            disturb_slot(world, index);
            forget_slot_room(world, index);
        }
    }
}

/* Whether anything can happen in the crowd in this step. If not, the last step's pairs still hold. */
static bool crowd_stirs(const ew_world *world)
{
    const ew_crowd *crowd = &world->crowd;
    bool stirs = !crowd->measured || !crowd->is_calm;
    for (int chunk = 0; chunk < chunk_count(world) && !stirs; chunk++) {
        stirs = world->due_counts[chunk] > 0;
    }
    for (int block = 0; block < block_count(world) && !stirs; block++) {
        stirs = crowd->solid[block] != 0 && world->lanes.paces[block] != EW_PACE_STILL;
    }
    return stirs && crowd->count > 0;
}

void ew_world_step(ew_world *world)
{
    memset(world->arrived, 0, (size_t)block_count(world));
    memset(world->met_wall, 0, (size_t)block_count(world));
    memset(world->deciding, 0, (size_t)block_count(world));
    notice_level_edits(world);
    think(world);
    bool stirs = crowd_stirs(world);
    if (stirs) {
        ew_crowd_sort(world);
        ew_crowd_decide(world);
    }
    ew_world_run(world, press_task, chunk_count(world));
    world->tick++;
    ew_world_run(world, move_chunk, chunk_count(world));
    if (stirs) {
        ew_crowd_separate(world);
    }
}
