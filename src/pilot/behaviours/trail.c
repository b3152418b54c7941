/* Walking in a leader's steps. The trail is that of the leader's steered point, which runs in straight lines even
 * under inertia, so a few corners describe it. A follower that keeps its own steered point on it swings as the leader
 * swung. A link or a teleport is one more leg, and any leg that cannot be walked is left to a route. */
#include "motion/stepper.h"
#include "motion/walls.h"
#include "pilot/behaviours/behaviours.h"

/* Corners are kept to this many pixels. */
#define TRAIL_GRAIN 0.25f

/* A leader that moves by less than this many pixels is still. */
#define TRAIL_CREEP 0.03125f

/* A change of heading by more than this makes a corner: 15 degrees. */
enum { TRAIL_BEND = EW_EIGHTH_TURN / 3 };

/* It ignores a change of heading with less than this tangent, so that a stick is held still. */
#define TRAIL_WOBBLE 0.1f

/* A gap is looked for in so many steps to each side. */
enum { TRAIL_POST_TRIES = 6 };

/* Behind a slower leader, it pauses until it has so many holds to run, or it would stutter. */
#define TRAIL_RUN_HOLDS 1.0f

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

/* A wall that stops the leader throws its steered point back. The trail is cut where the leader itself has got to,
 * which is within so many px of its end. */
static void cut_trail_at(trail_way *way, ew_vec2 position, float lead)
{
    float least = FLT_MAX;
    int count = way->count;
    ew_vec2 cut = way->points[count - 1];
    for (int end = count - 1; end > 0 && lead > 0.0f; end--) {
        ew_track leg = {.points = {way->points[end - 1], way->points[end]}, .count = 2};
        ew_vec2 nearest = v2_equal(leg.points[0], leg.points[1]) ? leg.points[0] : ew_track_nearest(&leg, position);
        if (v2_distance(nearest, position) < least) {
            least = v2_distance(nearest, position);
            cut = nearest;
            count = end + 1;
        }
        lead -= v2_distance(leg.points[0], leg.points[1]);
    }
    way->count = count;
    way->points[count - 1] = cut;
}

/* Moves the head, and returns by how many px. It is at most `lead` px ahead of the leader. */
static float extend_trail(trail_way *way, ew_vec2 head, const ew_body *leader, float lead)
{
    const ew_feel *feel = way->context->feel;
    ew_angle *heading = &way->context->state->trail.heading;
    ew_vec2 step = v2_sub(head, way->points[way->count - 1]);
    float length = v2_length(step);
    if (length < feel_px(feel, TRAIL_CREEP)) {
        return 0.0f;
    }
    bool jumps = length > 2.0f * way->stride + lead && v2_dot(step, leader->velocity) <= 0.0f;
    bool recoils = !jumps && lead > 0.0f && length > 1.5f * passing_reach(way->context) &&
                   v2_dot(step, ew_angle_vector(*heading)) < 0.0f;
    if (recoils) {
        cut_trail_at(way, leader->position, lead);
        step = v2_sub(head, way->points[way->count - 1]);
    }
    ew_angle angle = ew_angle_of(step);
    /* The steered point of a leader that brakes comes back over ground that the leader has yet to reach. */
    bool brakes = angle_gap(angle, *heading) > 3 * EW_EIGHTH_TURN && v2_dot(step, leader->velocity) < 0.0f;
    bool is_on_corner = v2_distance(way->points[way->count - 2], way->points[way->count - 1]) < 0.125f * way->stride;
    bool turns = jumps || recoils || (!brakes && angle_gap(angle, *heading) > TRAIL_BEND);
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

/* The steered point, or as near as the body could slide to it round a door post. A stepper's is the middle of the cell
 * that it is bound for. */
static ew_vec2 trail_point_of(const ew_pilot_context *context, const ew_body *body, float inertia)
{
    if (context->feel->def.grid) {
        ew_vec2 cell = step_cell_size(context->feel, context->level);
        return step_cell_middle(cell, stepper_destination(body, cell));
    }
    ew_vec2 point = v2_add_scaled(body->position, body->velocity, inertia);
    if (inertia == 0.0f || !meets_wall(context, body->position, point, NULL)) {
        return point;
    }
    ew_body probe = {.position = body->position, .size = body->size, .mask = body->mask};
    for (int i = 0; i < 2; i++) {
        probe.position = ew_slide_among_walls(&probe, context->level, v2_sub(point, probe.position));
    }
    return probe.position;
}

/* The px within which it counts as on the trail. */
static float trail_reach(const trail_way *way)
{
    const ew_pilot_context *context = way->context;
    return context->feel->def.grid ? 0.0f : 1.5f * way->stride + v2_distance(way->here, context->body->position);
}

static bool has_passed_trail_corner(const trail_way *way)
{
    const ew_pilot_context *context = way->context;
    const ew_vec2 *at = way->points + 1;
    ew_vec2 left = v2_sub(at[0], way->here);
    if (context->feel->def.grid) {
        return v2_length(left) < 0.5f * way->stride;
    }
    if (v2_length(left) > trail_reach(way) ||
        ew_level_cast_ray(context->level, way->here, at[0], context->body->mask, NULL)) {
        return false;
    }
    /* Turning on the line of the next leg mends any drift. A leg that is too short to hold is not worth a turn. */
    ew_vec2 along = v2_unit(v2_sub(at[0], at[-1]));
    ew_vec2 next = v2_unit(v2_sub(at[1], at[0]));
    bool crosses = fabsf(v2_cross(along, next)) > 0.5f && v2_distance(at[0], at[1]) > 0.5f * way->stride;
    float ahead = crosses ? v2_cross(left, next) / v2_cross(along, next) : v2_dot(left, along);
    return ahead <= 0.5f * passing_reach(context) || v2_distance(at[-1], at[0]) < 0.5f * way->stride;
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
    if (context->state->trail.count == 0 || (mover->intent.kind == EW_INTENT_PASS && mover_has_stopped(mover)) ||
        (mover->intent.kind == EW_INTENT_RUN && (mover->watchdog.stalls > 0 || mover->state == EW_MOVER_BLOCKED))) {
        return false;
    }
    unpack_trail(way);
    float thrown = v2_distance(context->body->position, mover->expected.position);
    return thrown < way->stride + context->body->size.x || rejoin_trail(way);
}

/* The px to its right, or minus those to its left, by which it misses a gap that is just ahead; otherwise 0. */
static float shift_round_post(const trail_way *way, ew_dir dir, float look)
{
    for (int i = 1; i < 2 * TRAIL_POST_TRIES; i++) {
        int tries = i / 2;
        float shift = (float)(i % 2 == 0 ? tries : -tries) * way->stride / (float)TRAIL_POST_TRIES;
        ew_vec2 from = v2_add_scaled(way->here, dir_vector(dir_turned(dir, 2)), shift);
        if (!meets_wall(way->context, from, v2_add_scaled(from, dir_vector(dir), look), NULL) &&
            !meets_wall(way->context, way->here, from, NULL)) {
            return shift;
        }
    }
    return 0.0f;
}

/* Runs along the first leg if that is a direction and the body is near it, and otherwise makes for its end. */
static ew_intent run_trail_leg(const trail_way *way)
{
    const ew_pilot_context *context = way->context;
    const ew_feel *feel = context->feel;
    ew_vec2 leg = v2_sub(way->points[1], way->points[0]);
    ew_vec2 left = v2_sub(way->points[1], way->here);
    ew_dir dir = nearest_allowed_dir(feel, leg);
    ew_vec2 along = v2_unit(leg);
    float aside = v2_cross(along, left);
    float reach = trail_reach(way);
    bool is_slanted = feel->def.ways != EW_WAYS_ANY && fabsf(v2_cross(dir_vector(dir), leg)) > way->stride;
    if (is_slanted || fabsf(aside) > reach || v2_dot(along, left) < -reach || v2_is_zero(leg) ||
        ew_level_cast_ray(context->level, way->points[0], way->points[1], context->body->mask, NULL) ||
        meets_link(context, way->here, way->points[1])) {
        return intent_pass(way->points[1], 0.25f * way->stride);
    }
    float look = clamp_f(v2_dot(along, left), 0.0f, 0.5f * way->stride);
    float shift = shift_round_post(way, dir, look);
    /* It leans on a door post, and so slides into the gap, unless its inertia will see to that. */
    if (fabsf(shift) > 0.33f * min_f(way->stride, v2_distance(way->here, context->body->position))) {
        return feel->def.ways == EW_WAYS_4 ? intent_pass(way->points[1], 0.25f * way->stride)
                                           : intent_run(dir_vector(dir_turned(dir, shift > 0.0f ? 1 : -1)), 0.0f);
    }
    /* It aims a stride ahead, so it turns back to the line when a hold would take it as far over. */
    float back = fabsf(aside) < passing_reach(context) ? 0.0f : clamp_f(aside, -way->stride, way->stride);
    ew_vec2 heading = v2_add_scaled(v2_scale(along, way->stride), v2(-along.y, along.x), back);
    ew_vec2 last = context->mover->intent.heading;
    return intent_run(fabsf(v2_cross(last, heading)) < TRAIL_WOBBLE * v2_dot(last, heading) ? last : heading, 0.0f);
}

/* The px by which the way to the leader is longer than the gap. */
static float spare_trail(const trail_way *way, float gap)
{
    float spare = v2_distance(way->here, way->points[1]) - gap;
    for (int i = 2; i < way->count; i++) {
        spare += v2_distance(way->points[i - 1], way->points[i]);
    }
    return spare;
}

/* The spare px at which it stands. It is more to start than to stop, so that it does not stutter. */
static float trail_slack(const trail_way *way, float leader_travel)
{
    const ew_pilot_context *context = way->context;
    float travel = hold_travel(context) / (float)context->feel->internal.hold_ticks;
    if (context->feel->def.grid) {
        return 0.5f * way->stride;
    }
    if (leader_travel == 0.0f) {
        return max_f(within_or(context, EW_RESTING_WITHIN), ew_least_within(context->feel, context->gait));
    }
    if (context->mover->intent.kind != EW_INTENT_STAND && context->mover->intent.kind != EW_INTENT_REST) {
        return -travel;
    }
    return leader_travel < 0.9f * travel ? TRAIL_RUN_HOLDS * way->stride : 0.0f;
}

static ew_intent follow_trail(const trail_way *way, float gap, float leader_travel)
{
    const ew_pilot_context *context = way->context;
    const ew_body *body = context->body;
    const ew_mover *mover = context->mover;
    bool is_stepping = is_mid_step(&body->internal) && ew_body_busy_ticks(body, context->feel, context->level) > 0;
    bool is_stopping = mover->intent.kind == EW_INTENT_REST && leader_travel == 0.0f && !mover_has_stopped(mover);
    if (is_stepping || is_stopping) {
        return mover->intent;
    }
    float spare = spare_trail(way, gap);
    float slack = trail_slack(way, leader_travel);
    bool is_clear = ew_is_clear_between(context, way->here, way->points[1]);
    ew_vec2 left = v2_sub(way->points[1], way->here);
    if (leader_travel == 0.0f && is_clear && spare <= v2_length(left) && !context->feel->def.grid) {
        float slide = v2_dot(v2_sub(ew_body_resting_point(body, context->feel), way->here), v2_unit(left));
        if (max_f(spare, slide) > slack) {
            return intent_rest(v2_add_scaled(way->here, v2_unit(left), max_f(spare, 0.0f)), 0.5f * slack);
        }
    }
    /* A leg through a wall is a jump, and is no place to wait. */
    if (spare <= slack &&
        (is_clear || !ew_level_cast_ray(context->level, way->points[0], way->points[1], body->mask, NULL))) {
        return intent_stand(leader_travel == 0.0f && v2_is_zero(body->velocity) ? EW_STATUS_ARRIVED : EW_STATUS_MOVING);
    }
    return run_trail_leg(way);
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
    float leader_travel =
        extend_trail(&way, head, leader, inertia * ew_running_speed(targets->leader_feel, leader_gait));
    leader_travel =
        leader->input.strength == 0 && leader_travel < 0.125f * passing_reach(context) ? 0.0f : leader_travel;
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
