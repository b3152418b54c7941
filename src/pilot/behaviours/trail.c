/* Walking in a leader's steps. The trail is that of the leader's steered point, which runs in straight lines even
 * under inertia, so a few corners describe it. A follower that keeps its own steered point on it swings as the leader
 * swung. A link or a teleport is one more leg, and any leg that cannot be walked is left to a route. */
#include "motion/stepper.h"
#include "pilot/behaviours/behaviours.h"

/* Corners are kept to this many pixels. */
#define TRAIL_GRAIN 0.25f

/* A leader that moves by less than this many pixels is still. */
#define TRAIL_CREEP 0.03125f

/* A change of heading by more than this makes a corner: 15 degrees. */
enum { TRAIL_BEND = EW_EIGHTH_TURN / 3 };

/* A leg within this sine of a direction is run along it. */
#define TRAIL_SLANT 0.1f

/* Behind a slower leader, it pauses until it has so many holds to run, or it would stutter. */
#define TRAIL_RUN_HOLDS 1.5f

/* A trail unpacked: its corners, and then its head, where the leader is. */
typedef struct trail_way {
    const ew_pilot_context *context;
    ew_vec2 here; /* px: the follower's steered point */
    float stride; /* px: a hold's travel, or a stepper's cell */
    int count;
    ew_vec2 points[EW_TRAIL_CORNERS + 3]; /* a jump adds two corners before any is dropped */
} trail_way;

/* ---- Keeping the trail ---- */

static ew_vec2 on_trail_grain(const trail_way *way, ew_vec2 point)
{
    float grain = feel_px(way->context->feel, TRAIL_GRAIN);
    return v2((float)round_to_int(point.x / grain) * grain, (float)round_to_int(point.y / grain) * grain);
}

static void unpack_trail(trail_way *way)
{
    const ew_pilot_state *state = way->context->state;
    const ew_trail *trail = &state->trail;
    float grain = feel_px(way->context->feel, TRAIL_GRAIN);
    way->points[0] = trail->first;
    for (int i = 1; i < trail->count; i++) {
        way->points[i] = v2_add_scaled(way->points[i - 1], v2(trail->legs[i - 1][0], trail->legs[i - 1][1]), grain);
    }
    way->points[trail->count] = state->memory.place;
    way->count = trail->count + 1;
}

/* A trail with a leg that is too long to keep is given up. */
static void pack_trail(const trail_way *way)
{
    ew_pilot_state *state = way->context->state;
    ew_trail trail = {.first = way->points[0], .heading = state->trail.heading, .count = (uint8_t)(way->count - 1)};
    for (int i = 1; i < trail.count; i++) {
        ew_vec2 leg = v2_sub(way->points[i], way->points[i - 1]);
        leg = v2_scale(leg, 1.0f / feel_px(way->context->feel, TRAIL_GRAIN));
        if (!(v2_length(leg) < INT16_MAX)) {
            trail.count = 0;
            break;
        }
        trail.legs[i - 1][0] = (int16_t)round_to_int(leg.x);
        trail.legs[i - 1][1] = (int16_t)round_to_int(leg.y);
    }
    state->trail = trail;
    state->memory.place = way->points[way->count - 1];
}

static void drop_trail_corners(trail_way *way, int first, int count)
{
    way->count -= count;
    memmove(way->points + first, way->points + first + count, (size_t)(way->count - first) * sizeof *way->points);
}

/* The corner whose loss shortens the trail least. The follower may be on the way to the second, which stays. */
static int least_trail_corner(const trail_way *way)
{
    int least = 2;
    float least_saving = FLT_MAX;
    for (int i = 2; i < way->count - 2; i++) {
        const ew_vec2 *at = way->points + i;
        float saving = v2_distance(at[-1], at[0]) + v2_distance(at[0], at[1]) - v2_distance(at[-1], at[1]);
        if (saving < least_saving) {
            least_saving = saving;
            least = i;
        }
    }
    return least;
}

static void make_head_a_corner(trail_way *way)
{
    way->points[way->count] = way->points[way->count - 1];
    way->points[way->count - 1] = on_trail_grain(way, way->points[way->count]);
    way->count++;
}

/* Moves the head, and returns by how many px. */
static float extend_trail(trail_way *way, ew_vec2 head, const ew_body *leader)
{
    const ew_feel *feel = way->context->feel;
    ew_angle *heading = &way->context->state->trail.heading;
    ew_vec2 step = v2_sub(head, way->points[way->count - 1]);
    float length = v2_length(step);
    if (length < feel_px(feel, TRAIL_CREEP)) {
        return 0.0f;
    }
    ew_angle angle = ew_angle_of(step);
    bool jumps = length > 2.0f * way->stride && v2_dot(step, leader->velocity) <= 0.0f;
    /* The steered point of a leader that brakes comes back over ground that the leader has yet to reach. */
    bool brakes = angle_gap(angle, *heading) > 3 * EW_EIGHTH_TURN && v2_dot(step, leader->velocity) < 0.0f;
    bool is_on_corner =
        v2_distance(way->points[way->count - 2], way->points[way->count - 1]) < feel_px(feel, TRAIL_GRAIN);
    bool turns = jumps || (!brakes && angle_gap(angle, *heading) > TRAIL_BEND);
    *heading = turns || is_on_corner ? angle : *heading;
    if (turns && !is_on_corner) {
        make_head_a_corner(way);
    }
    way->points[way->count - 1] = head;
    if (jumps) {
        make_head_a_corner(way);
    }
    while (way->count > EW_TRAIL_CORNERS + 1) {
        drop_trail_corners(way, least_trail_corner(way), 1);
    }
    return length;
}

/* ---- Following it ---- */

/* The steered point, short of any wall. A stepper's is the middle of the cell that it is bound for. */
static ew_vec2 trail_point_of(const ew_pilot_context *context, const ew_body *body, float inertia)
{
    if (context->feel->def.grid) {
        ew_vec2 cell = step_cell_size(context->feel, context->level);
        return step_cell_middle(cell, stepper_destination(body, cell));
    }
    ew_vec2 point = v2_add_scaled(body->position, body->velocity, inertia);
    ew_hit hit;
    return inertia > 0.0f && meets_wall(context, body->position, point, &hit) ? hit.position : point;
}

static bool has_passed_trail_corner(const trail_way *way)
{
    const ew_pilot_context *context = way->context;
    const ew_vec2 *at = way->points + 1;
    ew_vec2 left = v2_sub(at[0], way->here);
    ew_vec2 leg = v2_sub(at[0], at[-1]);
    if (context->feel->def.grid) {
        return v2_length(left) < 0.5f * way->stride;
    }
    /* Turning on the line of the next leg mends any drift. */
    ew_vec2 along = v2_unit(leg);
    ew_vec2 next = v2_unit(v2_sub(at[1], at[0]));
    float ahead =
        fabsf(v2_cross(along, next)) > 0.5f ? v2_cross(left, next) / v2_cross(along, next) : v2_dot(left, along);
    bool is_by = v2_length(left) <= way->stride &&
                 (ahead <= 0.4f * passing_reach(context) || v2_length(leg) < passing_reach(context));
    return (is_by && !meets_wall(context, way->here, at[0], NULL)) ||
           v2_distance(context->body->position, at[0]) < 0.5f * passing_reach(context);
}

/* After a jump of its own, as through the same link, it goes on from the corner where it has come out. */
static bool rejoin_trail(trail_way *way)
{
    for (int i = way->count - 1; i > 0; i--) {
        if (v2_distance(way->points[i], way->here) < 0.5f * way->stride) {
            drop_trail_corners(way, 0, min_i(i, way->count - 2));
            return true;
        }
    }
    return false;
}

static bool keeps_to_trail(trail_way *way)
{
    const ew_pilot_context *context = way->context;
    const ew_mover *mover = context->mover;
    if (context->state->trail.count == 0 || (mover->intent.kind == EW_INTENT_PASS && mover_has_stopped(mover))) {
        return false;
    }
    unpack_trail(way);
    float thrown = v2_distance(context->body->position, mover->expected.position);
    return thrown < way->stride + context->body->size.x || rejoin_trail(way);
}

/* Runs along the first leg if that is a direction and the body is on it, and otherwise makes for its end. */
static ew_intent run_trail_leg(const trail_way *way, bool is_clear)
{
    const ew_pilot_context *context = way->context;
    ew_vec2 corner = way->points[1];
    ew_vec2 along = v2_unit(v2_sub(corner, way->points[0]));
    ew_vec2 left = v2_sub(corner, way->here);
    float aside = v2_cross(along, left);
    bool is_direction = context->feel->def.ways == EW_WAYS_ANY ||
                        fabsf(v2_cross(along, dir_vector(nearest_allowed_dir(context->feel, along)))) < TRAIL_SLANT;
    if (!is_clear || !is_direction || v2_dot(along, left) <= 0.0f || fabsf(aside) > 0.75f * way->stride) {
        return intent_pass(corner, 0.5f * passing_reach(context));
    }
    /* It aims a stride ahead, so it turns back to the line when a hold would take it as far over. */
    ew_vec2 heading = v2_add_scaled(v2_scale(along, way->stride), v2(-along.y, along.x), aside);
    return intent_run(heading, 0.0f);
}

static ew_intent follow_trail(const trail_way *way, float gap, float leader_travel)
{
    const ew_pilot_context *context = way->context;
    float to_corner = v2_distance(way->here, way->points[1]);
    float spare = to_corner - gap;
    for (int i = 2; i < way->count; i++) {
        spare += v2_distance(way->points[i - 1], way->points[i]);
    }
    float within = max_f(within_or(context, EW_RESTING_WITHIN), ew_least_within(context->feel, context->gait));
    float own_travel = hold_travel(context) / (float)context->feel->internal.hold_ticks;
    bool is_waiting = context->mover->intent.kind == EW_INTENT_STAND && leader_travel < 0.9f * own_travel;
    float slack = context->feel->def.grid ? 0.5f * way->stride
                  : leader_travel == 0.0f ? within
                  : is_waiting            ? TRAIL_RUN_HOLDS * way->stride
                                          : 0.0f;
    bool is_clear = ew_is_clear_between(context, way->here, way->points[1]);
    if (spare <= slack && (is_clear || !meets_wall(context, way->points[0], way->points[1], NULL))) {
        bool rests = leader_travel == 0.0f && v2_is_zero(context->body->velocity);
        return intent_stand(rests ? EW_STATUS_ARRIVED : EW_STATUS_MOVING);
    }
    if (leader_travel == 0.0f && is_clear && spare <= to_corner && !context->feel->def.grid) {
        ew_vec2 back = v2_unit(v2_sub(way->points[0], way->points[1]));
        bool is_bound = context->mover->intent.kind == EW_INTENT_REST;
        ew_vec2 place = v2_add_scaled(way->here, v2_unit(v2_sub(way->points[1], way->here)), spare);
        (void)back;
        is_bound = is_bound && v2_distance(place, context->mover->intent.target.position) < way->stride;
        return is_bound ? context->mover->intent : intent_rest(place, 0.5f * within);
    }
    return run_trail_leg(way, is_clear);
}

/* The memory holds the head of the trail. */
ew_intent ew_behave_trail(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    const ew_body *leader = targets->leader;
    const ew_feel *feel = context->feel;
    if (!leader || !targets->leader_feel || !v2_is_finite(leader->position) || !v2_is_finite(leader->velocity)) {
        return intent_stand(EW_STATUS_IDLE);
    }
    const ew_gait *leader_gait = gait_on(targets->leader_feel, terrain_under(leader, context->level));
    float inertia = min_f(inertia_now(context), ew_inertia_time(targets->leader_feel, leader_gait, leader->velocity));
    ew_vec2 head = trail_point_of(context, leader, targets->leader_feel->def.grid ? 0.0f : inertia);
    float gap = clamp_f(goal->gap, 0.0f, EW_MAX_COORDINATE);
    trail_way way = {
        .context = context,
        .here = trail_point_of(context, context->body, inertia_now(context)),
        .stride = feel->def.grid ? step_cell_size(feel, context->level).x
                                 : max_f(hold_travel(context), 0.5f * context->body->size.x),
    };
    if (!keeps_to_trail(&way)) {
        context->state->trail.count = 0;
        if (v2_distance(way.here, head) > gap + 2.0f * way.stride ||
            !ew_is_clear_between(context, context->body->position, leader->position)) {
            return intent_about(EW_INTENT_MEET, ew_target_of(leader, targets->leader_feel), passing_reach(context));
        }
        way.points[0] = on_trail_grain(&way, way.here);
        way.points[1] = head;
        way.count = 2;
        context->state->trail.heading = ew_angle_of(v2_sub(head, way.here));
    }
    float leader_travel = extend_trail(&way, head, leader);
    while (way.count > 2 && has_passed_trail_corner(&way)) {
        drop_trail_corners(&way, 0, 1);
    }
    pack_trail(&way);
    return follow_trail(&way, gap, leader_travel);
}

ew_input ew_pilot_trail(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_body *leader,
                        const ew_feel *leader_feel, float gap, ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_TRAIL, .gap = gap};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.leader = leader, .leader_feel = leader_feel}, nav);
}
