/* Moving the actors: by the kernel where it can, and otherwise one at a time. */
#include "level/grid.h"
#include "motion/walls.h"
#include "world/step.h"

static bool is_irregular(const ew_gait *gait, const ew_body *body)
{
    bool capped = gait->cap > 0.0f && (body->input.strength > 0 || !v2_is_zero(body->velocity));
    return capped || !v2_is_zero(body->push) || !v2_is_zero(gait->belt);
}

void ew_world_set_drive(ew_world *world, uint32_t index, const ew_body *body)
{
    ew_slot *slot = &world->slots[index];
    const ew_feel_entry *entry = &world->feels.entries[slot->feel];
    slot->terrain = (uint8_t)(world->def.level ? level_terrain_at(world->def.level, body->position) : 0);
    const ew_gait *gait = gait_on(&entry->feel, slot->terrain);
    ew_vec2 thrust = thrust_of(&entry->feel, body->input);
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
    drive->limit[lane] = driven ? gait->snap_speed : -(gait->rest_speed * gait->rest_speed);
    set_lane_flag(world->lanes.irregular, index, is_irregular(gait, body));
    world->lanes.paces[index / EW_LANES] = EW_PACE_CHANGING;
    world->presences[index].course = course_of(gait, &entry->agilities[slot->terrain], thrust);
}

/* Moves a body that may meet a wall or other terrain, and finds it a new room. */
static void move_out_of_room(ew_world *world, uint32_t index, ew_body *body, ew_vec2 travel)
{
    ew_slot *slot = &world->slots[index];
    const ew_level *level = world->def.level;
    ew_motion expected = {v2_add(body->position, travel), body->velocity, body->push};
    ew_step step = {0};
    ew_move_among_walls(body, slot_feel(world, slot), level, travel, &step);
    if (step.hit_count > 0) {
        set_lane_flag(world->met_wall, index, true);
        slot->wall_normal = ew_angle_of(step.hits[0].normal);
    }
    bool hindered = step.hit_count > 0 || !v2_equal(body->position, expected.position);
    if (hindered || level_terrain_at(level, body->position) != slot->terrain) {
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
    const ew_gait *gait = gait_on(feel, world->slots[index].terrain);
    ew_vec2 travel = accelerate(feel, gait, thrust_of(feel, body.input), &body.velocity, &body.push);
    if (!world->def.level || slot_room_holds(world, index, v2_add(body.position, travel))) {
        body.position = v2_add(body.position, travel);
    } else {
        move_out_of_room(world, index, &body, travel);
    }
    set_slot_motion(world, index, &body);
    set_lane_flag(world->lanes.irregular, index, is_irregular(gait, &body));
}

void ew_move_chunk(void *context, int chunk)
{
    ew_world *world = context;
    uint32_t left_over[EW_CHUNK + EW_LANES];
    int count = world->kernels->move(&world->lanes, chunk * EW_CHUNK_BLOCKS, chunk_end_block(world, chunk), left_over);
    for (int i = 0; i < count; i++) {
        move_alone(world, left_over[i]);
    }
}
