/* Walking in a leader's steps. A follower that keeps its own steered point on the trail swings as the leader swung.
 * Any leg that it cannot run along, such as a link, is left to a route. */
#include "motion/stepper.h"
#include "motion/walls.h"
#include "pilot/behaviours/behaviours.h"
#include "pilot/behaviours/trail_way.h"

/* It is at a corner within so many strides, and on the trail within so many. */
#define TRAIL_NEAR 0.25f
#define TRAIL_LANE 1.5f

/* It gives up a trail whose first leg is longer by way of where it is, by so many times its reach and half a stride. */
#define TRAIL_ASTRAY 4.0f

/* It ignores a change of heading with less than this tangent, so that a stick is held still. */
#define TRAIL_WOBBLE 0.1f

/* A gap is looked for in so many steps to each side. One that it misses by less than this share of its slide is left
 * to that. */
enum { TRAIL_POST_TRIES = 6 };
#define TRAIL_SLIDE_SHARE 0.33f

/* A leader is slower under this share of the follower's speed and, once it has let go, is still under this. */
#define TRAIL_SLOWER 0.99f
#define TRAIL_STILL 0.125f

/* A leader brakes if it presses against its velocity with this cosine. No brake saves more than this share of a slide.
 */
#define TRAIL_BRAKING 0.9f
#define TRAIL_BRAKE_SHARE 0.7f

/* The steered point, or as near as the body could slide to it round a door post. A stepper's is the middle of the cell
 * that it is bound for. */
static ew_vec2 trail_point_of(const ew_pilot_context *context, const ew_body *body, float inertia)
{
    if (context->feel->def.grid) {
        ew_vec2 cell = step_cell_size(context->feel, context->level);
        return step_cell_middle(cell, stepper_destination(body, cell));
    }
    inertia = body->internal.action == EW_ACTION_NONE ? inertia : 0.0f;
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

static bool trail_leg_meets_wall(const ew_trail_way *way, int end)
{
    const ew_pilot_context *context = way->context;
    return ew_level_cast_ray(context->level, way->points[end - 1], way->points[end], context->body->mask, NULL);
}

/* The px within which it counts as on the trail. */
static float trail_reach(const ew_trail_way *way)
{
    const ew_pilot_context *context = way->context;
    return context->feel->def.grid ? TRAIL_NEAR * way->stride
                                   : TRAIL_LANE * way->stride + v2_distance(way->here, context->body->position);
}

/* Whether a wall is within so many px of a point, along a unit vector. */
static bool is_walled_along(const ew_pilot_context *context, ew_vec2 point, ew_vec2 along, float distance)
{
    return meets_wall(context, point, v2_add_scaled(point, along, distance), NULL);
}

/* Whether the body has yet to come to a bend whose far wall will stop its slide. It is quicker to run on into that than
 * to turn early, and creep along the near wall. */
static bool runs_into_bend(const ew_trail_way *way, ew_vec2 along, ew_vec2 next)
{
    const ew_pilot_context *context = way->context;
    ew_vec2 position = context->body->position;
    float travel = passing_reach(context);
    return is_walled_along(context, way->points[1], along, 0.5f * way->stride) &&
           !is_walled_along(context, position, along, travel) &&
           is_walled_along(context, v2_add_scaled(position, along, travel), next, way->stride) &&
           !is_walled_along(context, way->here, next, way->stride);
}

static bool has_passed_trail_corner(const ew_trail_way *way)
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
    if (crosses && runs_into_bend(way, along, next)) {
        return false;
    }
    float ahead = crosses ? v2_cross(left, next) / v2_cross(along, next) : v2_dot(left, along);
    return ahead <= 0.5f * passing_reach(context) || v2_distance(at[-1], at[0]) < 0.5f * way->stride;
}

/* After a jump of its own, as through the same link, it goes on from the corner where it has come out. */
static bool rejoin_trail(ew_trail_way *way)
{
    for (int i = way->count - 1; i > 0; i--) {
        if (v2_distance(way->points[i], way->here) < 0.5f * way->stride) {
            ew_drop_trail_corners(way, 0, min_i(i, way->count - 2));
            return true;
        }
    }
    return false;
}

/* As when it has been pushed along a corridor. But the way round a jump may lead anywhere. */
static bool is_far_off_trail(const ew_trail_way *way)
{
    float by_here = v2_distance(way->points[0], way->here) + v2_distance(way->here, way->points[1]);
    return by_here - v2_distance(way->points[0], way->points[1]) >
               TRAIL_ASTRAY * (trail_reach(way) + 0.5f * way->stride) &&
           !trail_leg_meets_wall(way, 1);
}

/* Unpacks the trail, unless it has none yet, cannot get along it, or has been sent or put somewhere else. */
static bool keeps_to_trail(ew_trail_way *way)
{
    const ew_pilot_context *context = way->context;
    const ew_mover *mover = context->mover;
    if (context->state->trail.count == 0 || mover->state == EW_MOVER_TAKING_TURNS ||
        (mover->intent.kind == EW_INTENT_PASS && mover_has_stopped(mover)) ||
        (mover->intent.kind == EW_INTENT_RUN && (mover->watchdog.stalls > 0 || mover->state == EW_MOVER_BLOCKED))) {
        return false;
    }
    ew_unpack_trail(way);
    float thrown = v2_distance(context->body->position, mover->expected.position);
    return thrown < way->stride + context->body->size.x ? !is_far_off_trail(way) : rejoin_trail(way);
}

/* The px to its right, or minus those to its left, by which it misses a gap that is just ahead; otherwise 0. */
static float shift_round_post(const ew_trail_way *way, ew_vec2 point, ew_dir dir, float look)
{
    for (int i = 1; i < 2 * TRAIL_POST_TRIES; i++) {
        int tries = i / 2;
        float shift = (float)(i % 2 == 0 ? tries : -tries) * way->stride / (float)TRAIL_POST_TRIES;
        ew_vec2 from = v2_add_scaled(point, dir_vector(dir_turned(dir, 2)), shift);
        if (!is_walled_along(way->context, from, dir_vector(dir), look) &&
            !meets_wall(way->context, point, from, NULL)) {
            return shift;
        }
    }
    return 0.0f;
}

/* Runs along the first leg if that is a direction and the body is near it, and otherwise makes for its end. */
static ew_intent run_trail_leg(const ew_trail_way *way)
{
    const ew_pilot_context *context = way->context;
    const ew_feel *feel = context->feel;
    ew_vec2 leg = v2_sub(way->points[1], way->points[0]);
    ew_vec2 left = v2_sub(way->points[1], way->here);
    ew_dir dir = nearest_allowed_dir(feel, leg);
    ew_vec2 along = v2_unit(leg);
    float aside = v2_cross(along, left);
    float reach = trail_reach(way);
    /* No route ends inside a link, so it makes for where the leader came out, or waits to see. */
    if (ew_is_link_at(context, way->points[1]) && !ew_is_link_at(context, way->points[0]) &&
        !trail_leg_meets_wall(way, 1) && v2_length(left) < reach + tile_sides(context).y) {
        return way->count > 2 ? intent_pass(way->points[2], TRAIL_NEAR * way->stride) : intent_stand(EW_STATUS_MOVING);
    }
    bool is_slanted = feel->def.ways != EW_WAYS_ANY && fabsf(v2_cross(dir_vector(dir), leg)) > way->stride;
    /* A corner that has been left to the mover stays so, or its watchdog would keep starting afresh. */
    const ew_intent *last = &context->mover->intent;
    bool is_left = last->kind == EW_INTENT_PASS && v2_equal(last->target.position, way->points[1]);
    if (is_left || is_slanted || fabsf(aside) > reach || v2_dot(along, left) < -reach || v2_is_zero(leg) ||
        trail_leg_meets_wall(way, 1) || meets_link(context, way->here, way->points[1])) {
        return intent_pass(way->points[1], TRAIL_NEAR * way->stride);
    }
    float look = clamp_f(v2_dot(along, left), 0.0f, 0.5f * way->stride);
    ew_vec2 position = context->body->position;
    /* A slide along a wall ends in a creep, so only the first half of it is counted on. */
    bool is_at_wall = is_walled_along(context, position, dir_vector(dir), passing_reach(context));
    float shift =
        shift_round_post(way, is_at_wall ? v2_scale(v2_add(position, way->here), 0.5f) : way->here, dir, look);
    /* It leans on a door post, and so slides into the gap, unless its inertia will see to that. */
    if (fabsf(shift) > TRAIL_SLIDE_SHARE * min_f(way->stride, v2_distance(way->here, position))) {
        return feel->def.ways == EW_WAYS_4 ? intent_pass(way->points[1], TRAIL_NEAR * way->stride)
                                           : intent_run(dir_vector(dir_turned(dir, shift > 0.0f ? 1 : -1)), 0.0f);
    }
    /* It aims a stride ahead, so it turns back to the line when a hold would take it as far over. */
    float back = fabsf(aside) < passing_reach(context) ? 0.0f : clamp_f(aside, -way->stride, way->stride);
    ew_vec2 heading = v2_add_scaled(v2_scale(along, way->stride), v2(-along.y, along.x), back);
    bool is_steady = fabsf(v2_cross(last->heading, heading)) < TRAIL_WOBBLE * v2_dot(last->heading, heading);
    return intent_run(is_steady ? last->heading : heading, 0.0f);
}

/* The px by which the way to the leader is longer than the gap. A follower does not wait short of a jump. */
static float spare_trail(const ew_trail_way *way, float gap)
{
    float spare = -gap;
    for (int end = 1; end < way->count; end++) {
        spare += v2_distance(end == 1 ? way->here : way->points[end - 1], way->points[end]);
        spare += trail_leg_meets_wall(way, end) ? gap : 0.0f;
    }
    return spare;
}

static float trail_within(const ew_pilot_context *context)
{
    return max_f(within_or(context, EW_RESTING_WITHIN), ew_least_within(context->feel, context->gait));
}

/* The spare px at which it stands. It is more to start than to stop, so that it does not stutter. */
static float trail_slack(const ew_trail_way *way, float leader_travel)
{
    const ew_pilot_context *context = way->context;
    float travel = hold_travel(context) / (float)context->feel->internal.hold_ticks;
    if (context->feel->def.grid) {
        return 0.5f * way->stride;
    }
    if (context->mover->intent.kind != EW_INTENT_STAND && context->mover->intent.kind != EW_INTENT_REST) {
        return leader_travel == 0.0f ? 0.5f * travel : -travel;
    }
    if (leader_travel == 0.0f) {
        return trail_within(context) + travel;
    }
    /* Behind a slower leader, it pauses until it has a whole hold to run. */
    return leader_travel < TRAIL_SLOWER * travel ? way->stride : 0.0f;
}

static ew_intent follow_trail(const ew_trail_way *way, float gap, float leader_travel)
{
    const ew_pilot_context *context = way->context;
    const ew_body *body = context->body;
    const ew_mover *mover = context->mover;
    if (mover->intent.kind == EW_INTENT_REST && leader_travel == 0.0f && !mover_has_stopped(mover)) {
        return mover->intent;
    }
    float spare = spare_trail(way, gap);
    /* It cannot foresee that its leader will stop, and the rest of a hold might take it into that one. */
    context->mover->press.is_tap |= leader_travel == 0.0f && spare < way->stride;
    ew_vec2 left = v2_sub(way->points[1], way->here);
    if (leader_travel == 0.0f && spare <= v2_length(left) && !context->feel->def.grid &&
        ew_is_clear_between(context, way->here, way->points[1])) {
        float slide = v2_dot(v2_sub(ew_body_resting_point(body, context->feel), way->here), v2_unit(left));
        if (max_f(spare, slide) > trail_within(context)) {
            return intent_rest(v2_add_scaled(way->here, v2_unit(left), max_f(spare, 0.0f)),
                               0.5f * trail_within(context));
        }
    }
    ew_intent intent = spare <= trail_slack(way, leader_travel) ? intent_stand(EW_STATUS_MOVING) : run_trail_leg(way);
    if (intent.kind == EW_INTENT_STAND && leader_travel == 0.0f && v2_is_zero(body->velocity)) {
        intent.status = EW_STATUS_ARRIVED;
    }
    /* So that traffic does not ask the leader to make way. */
    if (intent.kind == EW_INTENT_RUN) {
        intent.within = clamp_f(spare, TRAIL_NEAR * way->stride, v2_length(left) + way->stride);
    }
    return intent;
}

/* A leader that brakes takes back the end of the trail, so letting go is not enough to keep the gap. */
static bool brakes_with_leader(const ew_trail_way *way, float gap, const ew_body *leader, ew_vec2 *place)
{
    const ew_body *body = way->context->body;
    if (way->context->feel->def.grid ||
        !(v2_dot(dir_vector(held_dir(leader)), v2_unit(leader->velocity)) < -TRAIL_BRAKING)) {
        return false;
    }
    float back = min_f(-spare_trail(way, gap), TRAIL_BRAKE_SHARE * v2_distance(way->here, body->position));
    *place = v2_add_scaled(way->here, v2_unit(body->velocity), -back);
    return back > 0.0f;
}

ew_intent ew_behave_trail(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    const ew_body *leader = targets->leader;
    const ew_feel *feel = context->feel;
    if (!leader || !targets->leader_feel || !v2_is_finite(leader->position) || !v2_is_finite(leader->velocity)) {
        return intent_stand(EW_STATUS_IDLE);
    }
    const ew_gait *leader_gait = gait_on(targets->leader_feel, terrain_under(leader, context->level));
    float inertia = min_f(inertia_now(context), ew_inertia_time(targets->leader_feel, leader_gait, leader->velocity));
    ew_vec2 head = trail_point_of(context, leader, inertia);
    float gap = clamp_f(goal->gap, 0.0f, EW_MAX_COORDINATE);
    ew_trail_way way = {
        .context = context,
        .here = trail_point_of(context, context->body, inertia_now(context)),
        .stride = feel->def.grid ? step_cell_size(feel, context->level).x
                                 : max_f(hold_travel(context), 0.5f * context->body->size.x),
    };
    if (!keeps_to_trail(&way)) {
        context->state->trail.count = 0;
        if (v2_distance(way.here, head) > gap + TRAIL_LANE * way.stride ||
            meets_wall(context, context->body->position, leader->position, NULL)) {
            return intent_about(EW_INTENT_MEET, ew_target_of(leader, targets->leader_feel), passing_reach(context));
        }
        ew_begin_trail(&way, head);
    }
    float travel = ew_extend_trail(&way, head, leader, inertia * ew_running_speed(targets->leader_feel, leader_gait));
    bool is_still = leader->input.strength == 0 && travel < TRAIL_STILL * passing_reach(context);
    while (way.count > 2 && has_passed_trail_corner(&way)) {
        ew_drop_trail_corners(&way, 0, 1);
    }
    ew_pack_trail(&way);
    ew_vec2 place;
    if (brakes_with_leader(&way, gap, leader, &place)) {
        return intent_rest(place, 0.5f * trail_within(context));
    }
    return follow_trail(&way, gap, is_still ? 0.0f : travel);
}

ew_input ew_pilot_trail(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_body *leader,
                        const ew_feel *leader_feel, float gap, ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_TRAIL, .gap = gap};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.leader = leader, .leader_feel = leader_feel}, nav);
}
