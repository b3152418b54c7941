/* One tick of the world: every actor whose alarm rings thinks, and then all move. */
#include "level/changes.h"
#include "motion/walls.h"
#include "pilot/sleep.h"
#include "world/store.h"

#include <string.h>

/* Every actor is looked at this often, in ticks, so that differences of 32-bit ticks stay small. */
enum { LONGEST_SLEEP = 1 << 20 };

static int chunk_end_block(const ew_world *world, int chunk)
{
    return min_i((chunk + 1) * EW_CHUNK_BLOCKS, block_count(world));
}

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
    slot->asleep = quiet > 0;
    slot->asleep_from = tick + 1;
    slot->asleep_until = tick + 1 + (uint32_t)quiet;
}

static void think_in_chunk(void *context, int chunk)
{
    ew_world *world = context;
    uint32_t *due = world->due + (size_t)chunk * EW_CHUNK;
    int count = world->kernels->find_due(&world->lanes, chunk * EW_CHUNK_BLOCKS, chunk_end_block(world, chunk),
                                         short_tick(world), due);
    world->due_counts[chunk] = count;
    for (int i = 0; i < count; i++) {
        if (world->slots[due[i]].goal.kind != EW_GOAL_NONE) {
            consult_pilot(world, due[i]);
        }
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
static uint32_t next_alarm(const ew_slot *slot, uint32_t tick)
{
    if (slot->goal.kind == EW_GOAL_NONE) {
        return tick + LONGEST_SLEEP;
    }
    return slot->asleep ? slot->asleep_until : tick + 1;
}

static void press_input(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    const ew_feel *feel = slot_feel(world, slot);
    ew_body body = slot_body(world, index);
    ew_body_take_input(&body, feel, slot->wanted);
    set_slot_hand(slot, &body, short_tick(world) + 1);
    set_drive(world, index, &body, feel);
    world->lanes.alarms[index] = next_alarm(slot, short_tick(world));
}

static void press_in_chunk(ew_world *world, int chunk)
{
    const uint32_t *due = world->due + (size_t)chunk * EW_CHUNK;
    for (int i = 0; i < world->due_counts[chunk]; i++) {
        press_input(world, due[i]);
    }
}

/* The rest of ew_body_step, for an actor that the kernel leaves over. */
static void move_alone(ew_world *world, uint32_t index)
{
    ew_slot *slot = &world->slots[index];
    const ew_level *level = world->def.level;
    const ew_feel *feel = slot_feel(world, slot);
    ew_body body = slot_body(world, index);
    int terrain = terrain_under(&body, level);
    ew_vec2 travel = accelerate(feel, gait_on(feel, terrain), thrust_of(feel, body.input), &body.velocity, &body.push);
    ew_motion expected = {v2_add(body.position, travel), body.velocity, body.push};
    if (level) {
        ew_step step = {0};
        ew_move_among_walls(&body, feel, level, travel, &step);
        if (step.hit_count > 0) {
            set_flag(world->met_wall, index, true);
            slot->wall_normal = step.hits[0].normal;
        }
        if (step.hit_count > 0 || !v2_equal(body.position, expected.position) ||
            terrain_under(&body, level) != terrain) {
            ew_world_wake(world, index, &expected);
        }
    } else {
        body.position = expected.position;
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

void ew_world_step(ew_world *world)
{
    memset(world->arrived, 0, (size_t)block_count(world));
    memset(world->met_wall, 0, (size_t)block_count(world));
    notice_level_edits(world);
    think(world);
    ew_world_run(world, press_task, chunk_count(world));
    world->tick++;
    ew_world_run(world, move_chunk, chunk_count(world));
}
