#include "world/groups.h"

#include "base/error.h"
#include "pilot/mover.h"

/* A group has reached its stage within so many holds' travel. */
#define STAGE_REACH_HOLDS 2.0f

/* Members swap places with those within so many of their widths. */
#define SWAP_WIDTHS 2.5f

/* Two are in step if their ways differ by no more than so many radii. */
#define IN_STEP_RADII 3.5f

/* A swap must gain so many square widths, so that it is not soon undone. */
#define SWAP_GAIN 0.625f

/* Stages are at least so many widths apart, and twice the reach of one. */
#define STAGE_WIDTHS 4.0f

/* Ends a group's list. */
#define NO_MEMBER UINT32_MAX

static uint32_t next_member(const ew_world *world, uint32_t index) { return actor_lists(world).links[index] - 1; }

uint32_t ew_world_group_of(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    const ew_march *march = slot_march(world, index);
    bool marches = slot_is_live(world, index) && slot->goal.kind == EW_GOAL_FORMATION &&
                   const_state_of(&world->pilots[index])->goal_kind == EW_GOAL_FORMATION;
    return marches && march_leads_to(march, slot->goal.point) && march->group <= world->slot_count ? march->group : 0;
}

/* Makes the ground, which starts as zeros, suit one more member. */
static void add_to_ground(ew_group_ground *ground, const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    ew_body body = slot_body(world, index);
    ground->level = world->def.level;
    ground->feel = ground->feel ? ground->feel : slot_feel(world, slot);
    ground->size = v2(max_f(ground->size.x, body.size.x), max_f(ground->size.y, body.size.y));
    ground->mask |= body.mask;
}

static ew_vec2 *stage_place_of(const ew_world *world, uint32_t index)
{
    return &state_of(&world->pilots[index])->memory.place;
}

/* ---- On the way ---- */

/* A member's speed on the ground where it is, in px/s; 0 if it is stunned. */
static float member_speed(const ew_world *world, uint32_t index, const ew_body *body)
{
    const ew_slot *slot = &world->slots[index];
    const ew_feel *feel = slot_feel(world, slot);
    const ew_gait *gait = gait_on(feel, terrain_under(body, world->def.level));
    return gait->gain == 0.0f ? 0.0f : ew_running_speed(feel, gait) * speed_scale_of(&body->internal);
}

/* Whether the group need not wait for a member, which has come as near to its place as it will. */
static bool is_excused(const ew_world *world, uint32_t index)
{
    const ew_mover *mover = &const_state_of(&world->pilots[index])->mover;
    bool has_tried =
        mover->intent.kind == EW_INTENT_REST && v2_equal(mover->intent.target.position, *stage_place_of(world, index));
    return world->slots[index].status == EW_STATUS_BLOCKED ||
           (has_tried && (mover_has_stopped(mover) || mover->watchdog.stalls > 1));
}

/* How a group stands. */
typedef struct group_roll {
    int count;
    float pace;              /* px/s; FLT_MAX if all are stunned */
    float nearest, furthest; /* px that those who count would stop from their places */
    float width;             /* px: that of the widest, or the largest `within` */
    float hold_time;         /* s */
} group_roll;

static group_roll call_roll(const ew_world *world, uint32_t first)
{
    group_roll roll = {.pace = FLT_MAX, .nearest = FLT_MAX};
    for (uint32_t index = first; index != NO_MEMBER; index = next_member(world, index)) {
        const ew_feel *feel = slot_feel(world, &world->slots[index]);
        ew_body body = slot_body(world, index);
        ew_vec2 place = *stage_place_of(world, index);
        float speed = member_speed(world, index, &body);
        float left = min_f(v2_distance(ew_body_resting_point(&body, feel), place), v2_distance(body.position, place));
        float within = max_f(const_state_of(&world->pilots[index])->within, ew_least_within(feel, gait_on(feel, 0)));
        roll.count++;
        roll.pace = speed > 0.0f ? min_f(roll.pace, speed) : roll.pace;
        roll.width = max_f(roll.width, max_f(body.size.x, max_f(within, feel_px(feel, 1.0f))));
        roll.hold_time = hold_time(feel);
        if (speed > 0.0f && !is_excused(world, index)) {
            roll.nearest = min_f(roll.nearest, left);
            roll.furthest = max_f(roll.furthest, left);
        }
    }
    return roll;
}

/* A group that is in shape turns a corner without stopping. */
static float stage_reach(const group_roll *roll)
{
    return max_f(STAGE_REACH_HOLDS * roll->pace * roll->hold_time, roll->width);
}

static void give_member_goal(ew_world *world, uint32_t index, ew_goal_kind kind, ew_vec2 place)
{
    ew_world_set_goal(world, slot_handle(world, index), &(ew_goal_def){.kind = kind, .point = place}, NULL);
}

static void swap_points(ew_vec2 *a, ew_vec2 *b)
{
    ew_vec2 kept = *a;
    *a = *b;
    *b = kept;
}

/* Members come out of a gap in any order. One that meets another in its way takes that one's place, and sends it on. */
static void swap_with_neighbour(ew_world *world, uint32_t first, uint32_t index)
{
    ew_group_ground ground = {0};
    add_to_ground(&ground, world, index);
    ew_vec2 position = slot_position(world, index);
    float reach = SWAP_WIDTHS * ground.size.x;
    for (uint32_t other = first; other != NO_MEMBER; other = next_member(world, other)) {
        ew_vec2 beside = slot_position(world, other);
        ew_vec2 *mine = stage_place_of(world, index);
        ew_vec2 *theirs = stage_place_of(world, other);
        if (v2_length_squared(v2_sub(beside, position)) < reach * reach &&
            v2_dot(v2_sub(position, beside), v2_sub(*mine, *theirs)) < -SWAP_GAIN * ground.size.x * ground.size.x &&
            ew_walkable_share(&ground, position, *theirs) == 1.0f &&
            ew_walkable_share(&ground, beside, *mine) == 1.0f) {
            swap_points(mine, theirs);
            swap_points(&slot_march(world, index)->offset, &slot_march(world, other)->offset);
            swap_points(&slot_march(world, index)->place, &slot_march(world, other)->place);
            give_member_goal(world, index, EW_GOAL_FORMATION, slot_march(world, index)->place);
            give_member_goal(world, other, EW_GOAL_FORMATION, slot_march(world, other)->place);
            return;
        }
    }
}

static void measure_group(const ew_world *world, uint32_t first, int count, ew_group_shape *shape)
{
    int number = 0;
    for (uint32_t index = first; index != NO_MEMBER; index = next_member(world, index)) {
        const ew_march *march = slot_march(world, index);
        add_to_ground(&shape->ground, world, index);
        shape->disorder =
            max_f(shape->disorder, v2_distance(slot_position(world, index), v2_add(march->stage, march->offset)));
        if (number++ * EW_SHAPE_SAMPLES >= shape->count * count) {
            shape->offsets[shape->count++] = march->offset;
        }
    }
}

static void send_group_on(ew_world *world, uint32_t first, const group_roll *roll)
{
    ew_vec2 goal = slot_march(world, first)->goal;
    ew_vec2 stage = slot_march(world, first)->stage;
    ew_group_shape shape = {.least_way = max_f(2.0f * stage_reach(roll), STAGE_WIDTHS * roll->width)};
    measure_group(world, first, roll->count, &shape);
    if (!ew_find_next_stage(&shape, world->def.nav, goal, &stage)) {
        return;
    }
    for (uint32_t index = first; index != NO_MEMBER; index = next_member(world, index)) {
        ew_march *march = slot_march(world, index);
        /* A place that is cut off moves in towards the middle. */
        float share = ew_walkable_share(&shape.ground, stage, v2_add(stage, march->offset));
        ew_vec2 place = ew_standing_place(&shape.ground, v2_add_scaled(stage, march->offset, share));
        march->stage = stage;
        march->is_last_stage = v2_equal(stage, goal);
        *stage_place_of(world, index) = march->is_last_stage ? march->place
                                        : ew_is_free_place(&shape.ground, place)
                                            ? place
                                            : ew_standing_place(&shape.ground, stage);
    }
}

void ew_world_lead_group(ew_world *world, uint32_t first)
{
    group_roll roll = call_roll(world, first);
    if (roll.pace == FLT_MAX) {
        return;
    }
    bool is_done = roll.furthest <= min_f(stage_reach(&roll), roll.nearest + roll.width);
    uint32_t hold = (uint32_t)ew_hold_ticks_at(world->def.rate);
    bool has_arrived = is_done && slot_march(world, first)->is_last_stage;
    for (uint32_t index = first; index != NO_MEMBER; index = next_member(world, index)) {
        ew_march *march = slot_march(world, index);
        march->pace = roll.pace;
        if (has_arrived) {
            give_member_goal(world, index, EW_GOAL_GOTO, march->place);
        } else if (march->may_swap && const_state_of(&world->pilots[index])->mover.was_hindered &&
                   (world->tick + index) % hold == 0) {
            swap_with_neighbour(world, first, index);
        }
    }
    if (is_done && !has_arrived) {
        send_group_on(world, first, &roll);
    }
}

/* ---- Keeping step ---- */

/* Whether a member is going straight to its place. If so, `way` is the px that are left. */
static bool marches_straight(const ew_world *world, uint32_t index, ew_vec2 *way)
{
    const ew_mover *mover = &const_state_of(&world->pilots[index])->mover;
    *way = v2_sub(*stage_place_of(world, index), slot_position(world, index));
    return !route_exists(&mover->route) && mover->state != EW_MOVER_TAKING_TURNS;
}

int ew_drop_ranks_in_step(const ew_world *world, uint32_t index, uint32_t *circles, int count)
{
    uint32_t group = ew_world_group_of(world, index);
    ew_vec2 way;
    if (group == 0 || !marches_straight(world, index, &way)) {
        return count;
    }
    float reach = IN_STEP_RADII * world->presences[index].radius;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        uint32_t other = circle_actor(&world->crowd, circles[i]);
        ew_vec2 other_way;
        circles[kept] = circles[i];
        kept += ew_world_group_of(world, other) != group || !marches_straight(world, other, &other_way) ||
                v2_distance(way, other_way) > reach;
    }
    return kept;
}

/* ---- Ordering ---- */

static ew_result check_members(const ew_world *world, const ew_handle *actors, int count, ew_error *error)
{
    uint32_t *is_listed = memset(actor_lists(world).heads, 0, world->slot_count * sizeof(uint32_t));
    if (count > 0 && !actors) {
        return ew_fail(error, EW_ERROR_INVALID, "actors is null, but count is %d", count);
    }
    for (int i = 0; i < count; i++) {
        if (!ew_check_handle(world, "each of actors", actors[i], error)) {
            return EW_ERROR_STALE;
        }
        if (is_listed[actors[i].index]++) {
            return ew_fail(error, EW_ERROR_INVALID, "actors has actor %d twice", (int)actors[i].index);
        }
    }
    return EW_OK;
}

/* The least number that no group will have once these have left theirs. */
static uint32_t free_group_number(ew_world *world, const ew_handle *actors, int count)
{
    for (int i = 0; i < count; i++) {
        if (ew_world_group_of(world, actors[i].index) != 0) {
            slot_march(world, actors[i].index)->group = 0;
        }
    }
    uint32_t *is_used = memset(actor_lists(world).heads, 0, (world->slot_count + 1) * sizeof(uint32_t));
    for (uint32_t index = 0; index < world->slot_count; index++) {
        is_used[ew_world_group_of(world, index)] = true;
    }
    uint32_t number = 1;
    while (is_used[number]) {
        number++;
    }
    return number;
}

/* The group's middle or, if walls part that from the member nearest it, where that member is. */
static ew_vec2 first_stage(const ew_group_ground *ground, const ew_vec2 *positions, int count)
{
    ew_vec2 middle = ew_middle_of(positions, count);
    ew_vec2 nearest = positions[0];
    for (int i = 1; i < count; i++) {
        nearest = v2_distance(positions[i], middle) < v2_distance(nearest, middle) ? positions[i] : nearest;
    }
    return ew_walkable_share(ground, nearest, middle) == 1.0f ? middle : nearest;
}

static void form_group(ew_world *world, const ew_handle *actors, int count, ew_group_def def)
{
    ew_march march = {
        .goal = def.point,
        .group = free_group_number(world, actors, count),
        .may_swap = def.formation != EW_FORMATION_KEEP,
    };
    /* Between steps, the crowd does not need these. */
    ew_vec2 *positions = (void *)world->crowd.put_aside;
    ew_vec2 *places = world->crowd.velocities;
    world->finder.is_ready = false;
    ew_group_ground ground = {0};
    float widest = 0.0f;
    for (int i = 0; i < count; i++) {
        positions[i] = slot_position(world, actors[i].index);
        add_to_ground(&ground, world, actors[i].index);
        widest = max_f(widest, 2.0f * world->presences[actors[i].index].radius);
    }
    def.spacing = def.spacing == EW_AUTO ? ew_usual_spacing(&ground, widest) : def.spacing;
    march.stage = first_stage(&ground, positions, count);
    ew_give_places(&def, &ground, positions, count, places);
    for (int i = 0; i < count; i++) {
        ew_pilot_state *state = state_of(&world->pilots[actors[i].index]);
        give_member_goal(world, actors[i].index, EW_GOAL_FORMATION, places[i]);
        /* An order that is given again and again still holds the fast ones back. */
        bool was_marching = state->goal_kind == EW_GOAL_FORMATION;
        march.lead = was_marching ? state->march.lead : 0.0f;
        march.is_pausing = was_marching && state->march.is_pausing;
        state->goal_kind = EW_GOAL_FORMATION;
        state->goal_target = (ew_handle){0};
        state->memory.place = positions[i];
        state->march = march;
        state->march.place = places[i];
    }
    /* On the way it has the shape that it would have with no walls at its goal. */
    ground.level = NULL;
    ew_give_places(&def, &ground, positions, count, places);
    for (int i = 0; i < count; i++) {
        slot_march(world, actors[i].index)->offset = v2_sub(places[i], def.point);
    }
}

ew_result ew_world_order_group(ew_world *world, const ew_handle *actors, int count, const ew_group_def *def,
                               ew_error *error)
{
    if (!ew_check_group_def(def, error) || !ew_check_int(error, "count", count, 0, EW_MAX_GROUP)) {
        return EW_ERROR_INVALID;
    }
    ew_result result = check_members(world, actors, count, error);
    if (result == EW_OK && count > 0) {
        form_group(world, actors, count, *def);
    }
    return result;
}
