/* Brings the solid steppers to cell traffic on each tick, and gives them the inputs that it chooses. */
#include "base/error.h"
#include "world/contacts.h"
#include "world/step.h"

/* A stepper may enter a cell where it would be this share of its radius deep in a free body, as contacts leave them. */
#define CELL_BRUSH_SHARE 0.1f

bool ew_world_make_room_for_steps(ew_world *world, const ew_feel *feel, ew_error *error)
{
    ew_cell_traffic *traffic = &world->cells;
    size_t actors = (size_t)world->def.max_actors;
    size_t holds = actors * EW_HOLDS_PER_STEPPER + EW_SPARE_HOLDS;
    if (!feel->def.grid || traffic->steppers) {
        return true;
    }
    size_t bytes = actors * (sizeof(ew_stepper) + 3 * sizeof(uint32_t)) + holds * sizeof(ew_hold);
    traffic->steppers = ew_arena_take(&world->arena, 1, bytes);
    if (!traffic->steppers) {
        ew_fail(error, EW_ERROR_MEMORY, "no memory for the cells of %d steppers", world->def.max_actors);
        return false;
    }
    traffic->holds = (ew_hold *)(void *)(traffic->steppers + actors);
    traffic->order = (uint32_t *)(void *)(traffic->holds + holds);
    traffic->buckets = traffic->order + actors;
    return true;
}

/* ---- Free bodies in a cell ---- */

typedef struct cell_survey {
    uint32_t index;
    ew_vec2 point, heading;
    ew_obstruction found;
} cell_survey;

/* Whether a stepper outweighs a free body, and that has room to be shoved so many px ahead of it. */
static bool can_shove(const ew_world *world, const cell_survey *survey, uint32_t other, float depth)
{
    const ew_slot *slot = &world->slots[other];
    ew_vec2 position = slot_position(world, other);
    return !v2_is_zero(survey->heading) && !lane_flag(world->crowd.immovable, other) &&
           presence_weight(&world->presences[survey->index]) > presence_weight(&world->presences[other]) &&
           !ew_level_cast_box(world->def.level, position, v2_add_scaled(position, survey->heading, depth), slot->size,
                              slot->mask, NULL);
}

/* One that has stopped makes way only if it takes turns, and is not where it is for the same reason as the stepper. */
static bool will_clear_cell(const ew_world *world, uint32_t index, uint32_t other, float radii)
{
    const ew_mover *own = &const_state_of(&world->pilots[index])->mover;
    const ew_mover *its = &const_state_of(&world->pilots[other])->mover;
    bool is_rival = v2_distance(own->intent.target.position, its->intent.target.position) < radii &&
                    its->intent.has_target && world->slots[other].status != EW_STATUS_MOVING;
    return !v2_is_zero(slot_velocity(world, other)) ||
           (slot_steers(world, other) && !lane_flag(world->crowd.immovable, other) && !is_rival &&
            quarry_of(&world->slots[index].goal) != other && quarry_of(&world->slots[other].goal) != index);
}

static bool note_free_body(ew_world *world, uint32_t circle, void *context)
{
    cell_survey *survey = context;
    uint32_t other = circle_actor(&world->crowd, circle);
    if (lane_flag(world->steppers, other) || !actors_block(world, survey->index, other)) {
        return true;
    }
    ew_collider own = actor_collider(world, survey->index);
    ew_collider both = collider_sum(own, actor_collider(world, other));
    float depth = -collider_gap(both, v2_sub(slot_position(world, other), survey->point)) -
                  CELL_BRUSH_SHARE * collider_inner_radius(own);
    if (depth > 0.0f && !can_shove(world, survey, other, depth)) {
        bool clears = will_clear_cell(world, survey->index, other, collider_reach(both));
        survey->found = clears ? EW_OBSTRUCTION_PASSING : EW_OBSTRUCTION_FIXED;
    }
    return survey->found != EW_OBSTRUCTION_FIXED;
}

static ew_obstruction free_bodies_at(void *context, const ew_stepper *stepper, ew_vec2 point, ew_dir dir)
{
    ew_world *world = context;
    cell_survey survey = {stepper->id, point, dir_vector(dir), EW_OBSTRUCTION_NONE};
    ew_crowd_visit(world, point, collider_reach(actor_collider(world, stepper->id)), note_free_body, &survey);
    return survey.found;
}

/* ---- A tick ---- */

bool ew_stepper_takes_turns(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    bool stays_put = slot->is_immovable && !pilot_is_stopping(&world->pilots[index]);
    return slot->avoids != 0 && slot->goal.kind != EW_GOAL_NONE && !stays_put;
}

static void describe_stepper(ew_world *world, uint32_t index, ew_stepper *stepper)
{
    const ew_slot *slot = &world->slots[index];
    stepper->body = slot_body(world, index);
    stepper->feel = slot_feel(world, slot);
    stepper->mover = ew_stepper_takes_turns(world, index) ? &state_of(&world->pilots[index])->mover : NULL;
    stepper->id = index;
    stepper->quarry = quarry_of(&slot->goal);
    stepper->leader = (ew_goal_fields(slot->goal.kind) & EW_FIELD_TARGET) ? slot->goal.target.index : UINT32_MAX;
    stepper->groups = world->presences[index].groups;
    stepper->blocks = world->presences[index].blocks;
    stepper->is_strolling = slot->goal.kind == EW_GOAL_WANDER;
    stepper->input = slot->wanted;
}

/* Has one press in this step, and think in the next. Its pilot sleeps only while it stands, and so has missed nothing.
 */
static void rouse_stepper(ew_world *world, uint32_t index)
{
    world->slots[index].asleep = false;
    world->slots[index].asleep_from = short_tick(world) + 1;
    set_lane_flag(world->due, index, true);
}

void ew_world_reserve_cells(ew_world *world)
{
    ew_cell_traffic *traffic = &world->cells;
    traffic->count = 0;
    if (world->stepper_count == 0) {
        return;
    }
    for (uint32_t index = 0; (index = next_flagged(world, world->steppers, index)) < world->slot_count; index++) {
        if (lane_flag(world->crowd.solid, index)) {
            describe_stepper(world, index, &traffic->steppers[traffic->count++]);
        }
    }
    if (traffic->count == 0) {
        return;
    }
    traffic->level = world->def.level;
    traffic->scout = world->traffic.capacity > 0 ? world->traffic.scout : NULL;
    traffic->tick = short_tick(world);
    traffic->obstruction_at = world->crowd.count > (uint32_t)traffic->count ? free_bodies_at : NULL;
    traffic->context = world;
    ew_plan_steps(traffic);
    for (const ew_stepper *stepper = traffic->steppers; stepper < traffic->steppers + traffic->count; stepper++) {
        world->slots[stepper->id].wanted = stepper->input;
        if (stepper->was_told) {
            rouse_stepper(world, stepper->id);
        }
    }
}
