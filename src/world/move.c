/* Moving the actors: by the kernel where it can, and otherwise one at a time. */
#include "level/grid.h"
#include "motion/walls.h"
#include "world/step.h"

static bool is_irregular(const ew_feel *feel, const ew_gait *gait, const ew_body *body)
{
    bool capped = gait->cap > 0.0f && (body->input.strength > 0 || !v2_is_zero(body->velocity));
    return capped || !v2_is_zero(body->push) || !v2_is_zero(gait->belt) || !moves_freely(&body->internal, feel);
}

void ew_world_set_drive(ew_world *world, uint32_t index, const ew_body *body)
{
    ew_slot *slot = &world->slots[index];
    const ew_feel *feel = slot_feel(world, slot);
    slot->terrain = (uint8_t)(world->def.level ? level_terrain_at(world->def.level, body->position) : 0);
    ew_footing footing;
    slot_footing(world, slot, slot->terrain, &footing);
    const ew_gait *gait = footing.gait;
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
    drive->limit[lane] = driven ? gait->snap_speed : -(gait->rest_speed * gait->rest_speed);
    set_lane_flag(world->lanes.irregular, index, is_irregular(feel, gait, body));
    world->lanes.paces[index / EW_LANES] = EW_PACE_CHANGING;
    world->presences[index].course =
        moves_freely(&body->internal, feel) ? course_of(gait, footing.agility, thrust) : (ew_course){.share = 1.0f};
}

static void note_step(ew_world *world, uint32_t index, const ew_step *step)
{
    if (step->hit_count > 0) {
        set_lane_flag(world->met_wall, index, true);
        world->slots[index].wall_normal = ew_angle_of(step->hits[0].normal);
        ew_note_walls(world, index, step);
    }
    if (step->took_link) {
        ew_note_link(world, index, step->link);
    }
}

/* ---- Free bodies ---- */

/* Moves a body that may meet a wall or other terrain, and finds it a new room. */
static void move_out_of_room(ew_world *world, uint32_t index, ew_body *body, ew_vec2 travel)
{
    ew_slot *slot = &world->slots[index];
    const ew_level *level = world->def.level;
    ew_motion expected = {v2_add(body->position, travel), body->velocity, body->push};
    ew_step step = {0};
    ew_move_among_walls(body, slot_feel(world, slot), level, travel, &step);
    note_step(world, index, &step);
    set_slot_action(world, index, &body->internal);
    bool hindered =
        step.hit_count > 0 || !v2_equal(body->position, expected.position) || body->internal.action != EW_ACTION_NONE;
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

/* ew_body_move for a free actor that the kernel leaves over, which looks at walls only once it leaves its room. */
static void move_free_actor(ew_world *world, uint32_t index)
{
    const ew_feel *feel = slot_feel(world, &world->slots[index]);
    ew_body body = slot_body(world, index);
    ew_gait scaled;
    const ew_gait *gait = scaled_gait_on(feel, world->slots[index].terrain, &body.internal, &scaled);
    ew_vec2 travel = accelerate(feel, gait, thrust_of(feel, body.input), &body.velocity, &body.push);
    if (!world->def.level || slot_room_holds(world, index, v2_add(body.position, travel))) {
        body.position = v2_add(body.position, travel);
    } else {
        move_out_of_room(world, index, &body, travel);
    }
    set_slot_motion(world, index, &body);
    set_lane_flag(world->lanes.irregular, index, is_irregular(feel, gait, &body));
}

/* ---- Steppers, dashes and links ---- */

typedef struct actor_gate {
    const ew_world *world;
    uint32_t index;
    bool may_leave_link;
    bool was_asked;
} actor_gate;

static bool admit_actor(void *context, ew_entry entry, ew_cell from, ew_cell to)
{
    actor_gate *gate = context;
    gate->was_asked = true;
    (void)from;
    if (entry == EW_ENTRY_LINK_EXIT) {
        return gate->may_leave_link;
    }
    return !lane_flag(gate->world->crowd.solid, gate->index) || ew_cell_is_booked(&gate->world->cells, gate->index, to);
}

/* Whether a tick has left a stepper just as it was, so that all the next will too. */
static bool stepper_stood_idle(const ew_body *before, const ew_body *after)
{
    return after->internal.action == EW_ACTION_NONE && after->input.strength == 0 && v2_is_zero(before->velocity) &&
           v2_is_zero(before->push) && v2_equal(before->position, after->position) &&
           before->internal.action == EW_ACTION_NONE && (before->internal.next_dir | before->internal.held_dir) == 0;
}

void ew_move_busy_actor(ew_world *world, uint32_t index, bool may_leave_link)
{
    ew_slot *slot = &world->slots[index];
    const ew_body before = slot_body(world, index);
    ew_body body = before;
    ew_step step = {0};
    actor_gate gate = {.world = world, .index = index, .may_leave_link = may_leave_link};
    ew_body_move(&body, slot_feel(world, slot), world->def.level, &(ew_gate){admit_actor, &gate}, &step);
    note_step(world, index, &step);
    if (stepper_stood_idle(&before, &body) && !gate.was_asked &&
        v2_is_zero(gait_on(slot_feel(world, slot), slot->terrain)->belt)) {
        /* The kernel can keep it standing, until something disturbs it. */
        set_lane_flag(world->lanes.irregular, index, false);
        if (world->lanes.room) {
            set_slot_room(world, index, (ew_rect){body.position.x, body.position.y, body.position.x, body.position.y});
        }
        return;
    }
    disturb_slot(world, index);
    forget_slot_room(world, index);
    set_slot_motion(world, index, &body);
    set_slot_action(world, index, &body.internal);
    set_slot_hand(slot, &body, short_tick(world));
}

/* ---- All ---- */

static void move_alone(ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    if (moves_freely(&slot->internal, slot_feel(world, slot))) {
        move_free_actor(world, index);
    } else if (link_is_due(&slot->internal)) {
        set_lane_flag(world->leaving, index, true);
    } else {
        ew_move_busy_actor(world, index, false);
    }
}

void ew_move_chunk(void *context, int chunk)
{
    ew_world *world = context;
    uint32_t left_over[EW_CHUNK + EW_LANES];
    int count = world->kernels->move(&world->lanes, chunk * EW_CHUNK_BLOCKS, chunk_end_block(world, chunk), left_over);
    for (int i = 0; i < count; i++) {
        fetch_slot(world, left_over[i + 1 < count ? i + 1 : i]);
        move_alone(world, left_over[i]);
    }
}
