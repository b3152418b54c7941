/* The way to the first meeting is two legs, in either order. So the held direction costs nothing for
 * as long as it is one of them, and is kept until its leg is used up. */
#include "pilot/ground.h"
#include "pilot/steer.h"

/* It aims to be inside `within` by this share of it, since a plan that only grazes is lost to the least error. */
#define AIM_MARGIN 0.2f

/* And by at least this share of a tick's travel, since it turns, and passes, only on whole ticks. */
#define TICK_MARGIN 0.65f

/* A target that cannot be caught is followed to where it will be in this many s, at most. */
#define FOLLOW_TIME 0.5f

/* A target does not run through walls, and is not led to where the body cannot run straight. */
static ew_attempt heed_walls(const ew_pilot_context *context, ew_pursuit *pursuit, ew_attempt attempt)
{
    const ew_body *body = context->body;
    ew_hit hit;
    if (!context->level || v2_equal(attempt.point, pursuit->target.position)) {
        return attempt;
    }
    ew_vec2 place = attempt.point;
    if (meets_wall(context, pursuit->target.position, place, &hit)) {
        place = hit.position;
    }
    if (ew_level_cast_ray(context->level, body->position, place, body->mask, NULL) ||
        ew_share_before_hazard(context, body->position, place) < 1.0f) {
        place = pursuit->target.position;
    }
    if (v2_equal(place, attempt.point)) {
        return attempt;
    }
    pursuit->target = (ew_target){.position = place};
    return ew_first_meeting(pursuit);
}

static ew_attempt plan_meeting(const ew_pilot_context *context, ew_pursuit *pursuit)
{
    ew_attempt attempt = ew_first_meeting(pursuit);
    if (attempt.miss > 0.0f) {
        attempt = ew_attempt_at(pursuit, max_i(attempt.ticks, max_i(ticks_in(pursuit->feel, FOLLOW_TIME), 1)));
        /* The whole way, since the part in reach is always a corner of the octagon, and would zig-zag. */
        attempt.way = v2_sub(attempt.point, attempt.drift);
        /* Running on ahead of a target that is just as fast never closes the gap, so it turns towards it. */
        ew_vec2 towards = v2_sub(pursuit->target.position, context->body->position);
        attempt.way = v2_dot(towards, dir_vector(held_dir(context->body))) < 0.0f ? towards : attempt.way;
    }
    return heed_walls(context, pursuit, attempt);
}

/* Whether the shortest hold of a new direction would carry the body past its turn, and wide of the
 * target. A fast body that took such legs would orbit; running on soon gives it room for a better one. */
static bool overruns(const ew_pursuit *pursuit, const ew_attempt *attempt, ew_dir dir, float margin)
{
    float aside = fabsf(v2_cross(dir_vector(dir), attempt->way));
    float hold_worth = ew_thrust_worth(pursuit, attempt, pursuit->feel->internal.hold_ticks);
    return aside > margin && hold_worth - ew_leg_length(pursuit->feel, attempt->way, dir) > margin;
}

static bool leg_has_room(const ew_pilot_context *context, ew_vec2 way, ew_dir dir)
{
    float look = min_f(ew_leg_length(context->feel, way, dir), hold_travel(context));
    return ew_has_room(context, dir_vector(dir), look);
}

/* Whether holding on passes near enough to a point that stands still. A last turn would save a tick, and look like a
 * twitch. */
static bool passes_anyway(const ew_pilot_context *context, const ew_pursuit *pursuit, const ew_attempt *attempt,
                          float within)
{
    if (!v2_is_zero(pursuit->target.velocity)) {
        return false;
    }
    ew_vec2 along = dir_vector(held_dir(context->body));
    ew_vec2 wanted = v2_sub(attempt->point, attempt->drift);
    float aside = v2_cross(along, wanted);
    float half_step = 0.5f * passing_reach(context);
    float look = min_f(v2_dot(along, wanted), hold_travel(context));
    return look > 0.0f && aside * aside + half_step * half_step < within * within && ew_has_room(context, along, look);
}

/* The direction to hold, and for how many ticks it is sure to be right. */
static ew_dir choose_leg(const ew_pilot_context *context, const ew_pursuit *pursuit, const ew_attempt *attempt,
                         float margin, int *ticks)
{
    const ew_feel *feel = context->feel;
    ew_dir held = held_dir(context->body);
    float tick_worth = ew_thrust_worth(pursuit, attempt, 1);
    float left = ew_leg_length(feel, attempt->way, held);
    if (left > 0.5f * tick_worth && leg_has_room(context, attempt->way, held)) {
        *ticks = min_i(floor_to_int(left / tick_worth), feel->internal.hold_ticks);
        return held;
    }
    if (passes_anyway(context, pursuit, attempt, pursuit->within + margin)) {
        return held;
    }
    ew_dir dir = nearest_allowed_dir(feel, attempt->way);
    ew_dir other = ew_other_leg(feel, attempt->way, dir);
    if (!leg_has_room(context, attempt->way, dir)) {
        bool other_serves =
            ew_leg_length(feel, attempt->way, other) > 0.5f * tick_worth && leg_has_room(context, attempt->way, other);
        return other_serves ? other : dir;
    }
    bool runs_on = held != EW_DIR_NONE && overruns(pursuit, attempt, dir, margin) &&
                   ew_has_room(context, dir_vector(held), tick_worth);
    return runs_on ? held : dir;
}

ew_press ew_intercept(const ew_pilot_context *context, ew_target target, float within)
{
    const ew_feel *feel = context->feel;
    float margin = max_f(AIM_MARGIN * within, TICK_MARGIN * passing_reach(context));
    ew_pursuit pursuit = {feel, context->gait, motion_of(context->body), target, within - margin};
    ew_attempt attempt = plan_meeting(context, &pursuit);
    context->mover->waypoint = attempt.point;
    if (v2_is_zero(attempt.way)) {
        return press_on(context->body, 1);
    }
    if (feel->def.ways == EW_WAYS_ANY) {
        return press_angle(ew_angle_of(attempt.way), min_i(attempt.ticks / 4, feel->internal.hold_ticks));
    }
    int ticks = 1;
    ew_dir dir = choose_leg(context, &pursuit, &attempt, margin, &ticks);
    return press_dir(dir, ticks);
}
