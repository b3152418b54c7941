/* The places that a body can reach by some tick are an octagon that grows round a drifting centre.
 * The first meeting is the first tick at which it covers the target. */
#include "motion/meeting.h"

#include "motion/action.h"

/* The search looks this many ticks ahead: three days at 60 ticks/s, and the last whole number that a float holds. */
enum { FURTHEST_MEETING_TICKS = 1 << 24 };

/* The nearest point to `way` of those that thrust can reach: an octagon, or a diamond on four ways,
 * a square with fast diagonals, and a circle at any angle. */
static ew_vec2 nearest_in_reach(const ew_feel *feel, ew_vec2 way, float radius)
{
    if (feel->def.ways == EW_WAYS_ANY && feel->def.diagonal == EW_DIAGONAL_EVEN) {
        float length = v2_length(way);
        return length > radius ? v2_scale(way, radius / length) : way;
    }
    /* Folded into the first eighth of a turn, only one side matters. */
    bool steep = fabsf(way.y) > fabsf(way.x);
    ew_vec2 folded = steep ? v2(fabsf(way.y), fabsf(way.x)) : v2(fabsf(way.x), fabsf(way.y));
    ew_vec2 side = v2_sub(thrust_of_dir(feel, feel->def.ways == EW_WAYS_4 ? EW_DIR_S : EW_DIR_SE), v2(1.0f, 0.0f));
    ew_vec2 from_corner = v2(folded.x - radius, folded.y);
    if (v2_cross(side, from_corner) >= 0.0f) {
        return way;
    }
    float along = clamp_f(v2_dot(from_corner, side) / v2_length_squared(side), 0.0f, radius);
    ew_vec2 nearest = v2_add_scaled(v2(radius, 0.0f), side, along);
    nearest = steep ? v2(nearest.y, nearest.x) : nearest;
    return v2(way.x < 0.0f ? -nearest.x : nearest.x, way.y < 0.0f ? -nearest.y : nearest.y);
}

ew_attempt ew_attempt_at(const ew_pursuit *pursuit, int ticks)
{
    ew_spread spread = ew_spread_after(pursuit->feel, pursuit->gait, &pursuit->motion, ticks);
    ew_vec2 point = ew_target_after(&pursuit->target, pursuit->feel->internal.tick_time * (float)ticks);
    ew_vec2 wanted = v2_sub(point, spread.centre);
    ew_vec2 way = nearest_in_reach(pursuit->feel, wanted, spread.radius);
    return (ew_attempt){ticks, v2_distance(wanted, way) - pursuit->within, point, spread.centre, way};
}

/* How many ticks after `later` the miss would reach 0, if it went on shrinking as it has since `earlier`. */
static float ticks_to_close(const ew_attempt *earlier, const ew_attempt *later)
{
    return later->miss * (float)(later->ticks - earlier->ticks) / (earlier->miss - later->miss);
}

/* Narrows a miss and a later meeting down to neighbouring ticks. */
static ew_attempt narrow_meeting(const ew_pursuit *pursuit, ew_attempt missed, ew_attempt met)
{
    while (met.ticks - missed.ticks > 1) {
        /* Deep inside the octagon the miss stops falling, and says nothing of how deep. */
        bool is_deep = met.miss <= -pursuit->within;
        int guess = is_deep ? (missed.ticks + met.ticks) / 2 : met.ticks + floor_to_int(ticks_to_close(&missed, &met));
        ew_attempt attempt = ew_attempt_at(pursuit, clamp_i(guess, missed.ticks + 1, met.ticks - 1));
        *(attempt.miss <= 0.0f ? &met : &missed) = attempt;
    }
    return met;
}

/* Narrows down the closest pass, given an attempt that does better than one on either side of it. */
static ew_attempt narrow_near_miss(const ew_pursuit *pursuit, ew_attempt before, ew_attempt best, ew_attempt after)
{
    while (after.ticks - before.ticks > 2) {
        bool looks_later = after.ticks - best.ticks > best.ticks - before.ticks;
        ew_attempt attempt = ew_attempt_at(pursuit, (best.ticks + (looks_later ? after.ticks : before.ticks)) / 2);
        if (attempt.miss <= 0.0f) {
            return narrow_meeting(pursuit, before, attempt);
        }
        if (attempt.miss < best.miss) {
            *(looks_later ? &before : &after) = best;
            best = attempt;
        } else {
            *(looks_later ? &after : &before) = attempt;
        }
    }
    return best;
}

/* So many ticks are too few to close a miss, even if everything helped. */
static int ticks_too_soon(const ew_pursuit *pursuit, float miss)
{
    const ew_gait *gait = pursuit->gait;
    float closing = EW_SQRT2 * gait->top_speed + v2_length(pursuit->motion.velocity) + v2_length(pursuit->motion.push) +
                    v2_length(gait->belt) + v2_length(pursuit->target.velocity);
    /* A target that is faster than the body may be nearest before then, and that would be stepped over. */
    bool may_skip = gait->top_speed > v2_length(pursuit->target.velocity);
    return may_skip ? clamp_i(floor_to_int(miss / closing * pursuit->feel->def.rate), 0, FURTHEST_MEETING_TICKS) : 0;
}

ew_attempt ew_first_meeting(const ew_pursuit *pursuit)
{
    ew_attempt last = ew_attempt_at(pursuit, 0);
    ew_attempt before_last = last;
    ew_attempt best = last;
    int step = ticks_too_soon(pursuit, last.miss) + 1;
    while (best.miss > 0.0f && last.ticks < FURTHEST_MEETING_TICKS) {
        ew_attempt next = ew_attempt_at(pursuit, last.ticks + step);
        if (next.miss <= 0.0f) {
            return narrow_meeting(pursuit, last, next);
        }
        /* Short of where the gap would close, no meeting is stepped over; but under inertia it closes
         * ever faster, so the step may only grow by so much. */
        step = 3 * next.ticks;
        if (next.miss < last.miss) {
            step = min_i(step, floor_to_int(ticks_to_close(&last, &next)) + 1);
        } else if (last.miss < before_last.miss) {
            ew_attempt closest = narrow_near_miss(pursuit, before_last, last, next);
            best = closest.miss < best.miss ? closest : best;
        }
        before_last = last;
        last = next;
    }
    return last.miss < best.miss ? last : best;
}

ew_meeting ew_time_to_reach(const ew_body *body, const ew_feel *feel, ew_target target, float within)
{
    ew_gait scratch;
    const ew_gait *gait = scaled_gait_on(feel, 0, &body->internal, &scratch);
    ew_pursuit pursuit = {feel, gait, motion_of(body), target, max_f(within, 0.0f)};
    /* A dash has a velocity of its own, which ends with it. */
    if (body->internal.action == EW_ACTION_DASH) {
        pursuit.motion.velocity = body->internal.vector;
    }
    ew_attempt attempt = ew_first_meeting(&pursuit);
    return (ew_meeting){attempt.miss <= 0.0f, feel->internal.tick_time * (float)attempt.ticks, attempt.point};
}

/* ---- The two legs of a way ---- */

ew_dir ew_other_leg(const ew_feel *feel, ew_vec2 way, ew_dir dir)
{
    return dir_turned(dir, v2_cross(dir_vector(dir), way) >= 0.0f ? dir_stride(feel) : -dir_stride(feel));
}

float ew_leg_length(const ew_feel *feel, ew_vec2 way, ew_dir dir)
{
    if (v2_dot(way, dir_vector(dir)) <= 0.0f) {
        return -v2_length(way);
    }
    ew_vec2 other = thrust_of_dir(feel, ew_other_leg(feel, way, dir));
    return v2_cross(way, other) / v2_cross(thrust_of_dir(feel, dir), other);
}

bool ew_intercept_corner(const ew_body *body, const ew_feel *feel, ew_vec2 point, ew_vec2 *corner)
{
    ew_vec2 way = v2_sub(point, body->position);
    float length = ew_leg_length(feel, way, held_dir(body));
    *corner = v2_add_scaled(body->position, thrust_of_dir(feel, held_dir(body)), length);
    return length > 0.0f && feel->def.ways != EW_WAYS_ANY && v2_distance(*corner, point) > feel_px(feel, 1.0f);
}

float ew_thrust_worth(const ew_pursuit *pursuit, const ew_attempt *attempt, int ticks)
{
    return ew_spread_after(pursuit->feel, pursuit->gait, &pursuit->motion, attempt->ticks).radius -
           ew_spread_after(pursuit->feel, pursuit->gait, &pursuit->motion, max_i(attempt->ticks - ticks, 0)).radius;
}
