/* Steers the resting point along the route, since it turns at once where the body swings round.
 * The body then cuts inside each corner, so a turn is first tried against the walls, and put off
 * for a few ticks if swinging wider is quicker. */
#include "pilot/ground.h"
#include "pilot/mover.h"
#include "pilot/steer.h"

/* How far the resting point may stray from a leg, in tiles: nearly to the next row of cells. */
#define LANE_TILES 0.9f

/* A body that slides towards a gap at this share of its top speed needs no help to get there. */
#define CARRYING_SHARE 0.1f

/* A press that is no leg of the route is worth making only if it saves this many s. */
#define CORRECTION_TIME 0.2f

/* A wall within this many px counts as touched. */
#define TOUCHING_DISTANCE 0.25f

/* A turn put off by this share of the turn time is made with the body itself at the corner. */
#define LONGEST_DELAY_SHARE 0.7f

/* A body that needs more s than this to turn cannot follow corners at speed. */
#define SLOWEST_TURN_TIME 2.0f

enum {
    MAX_CORNERS_AHEAD = 2, /* of the body, for the resting point: more would lose it behind walls */
    TURN_TRIALS = 6        /* later moments at which a turn is tried */
};

/* The s by which the body trails the point that is steered. With a top speed, that is the same at any velocity. */
static float turn_time(const ew_pilot_context *context)
{
    return ew_inertia_time(context->feel, context->gait, v2(0.0f, 0.0f));
}

bool ew_needs_stops(const ew_pilot_context *context)
{
    return context->gait->top_speed == 0.0f || turn_time(context) > SLOWEST_TURN_TIME;
}

static ew_vec2 steering_point(const ew_pilot_context *context)
{
    const ew_body *body = context->body;
    return v2_add_scaled(body->position, v2_add(body->velocity, context->gait->belt), turn_time(context));
}

/* How far the steering point moves in a tick, in px, as the body runs along a heading. */
static ew_vec2 tick_stride(const ew_pilot_context *context, ew_vec2 heading)
{
    const ew_feel *feel = context->feel;
    ew_vec2 along = runs_at_any_angle(feel, heading) ? heading : dir_vector(nearest_allowed_dir(feel, heading));
    return v2_scale(stretch_diagonal(feel, along, 1.0f), context->gait->top_speed * feel->internal.tick_time);
}

/* ---- Which leg ---- */

/* How many more ticks along its leg bring a point to where it should turn: onto the line of the
 * next leg, which also cancels any drift to the side. */
static float ticks_to_turn(const ew_pilot_context *context, const ew_track *track, int corner, ew_vec2 point)
{
    ew_vec2 heading = leg_heading(track, corner);
    ew_vec2 stride = tick_stride(context, heading);
    ew_vec2 way = v2_sub(track->points[corner], point);
    if (corner + 1 < track->count) {
        ew_vec2 next = leg_heading(track, corner + 1);
        /* The line of a leg that barely turns is crossed too far from the corner. */
        if (fabsf(v2_cross(v2_unit(stride), next)) > 0.5f) {
            return v2_cross(way, next) / v2_cross(stride, next);
        }
    }
    return v2_is_zero(stride) ? 0.0f : v2_dot(way, heading) / v2_dot(stride, heading);
}

static bool has_turned(const ew_pilot_context *context, const ew_track *track, int corner)
{
    ew_vec2 point = steering_point(context);
    float ticks = ticks_to_turn(context, track, corner, point);
    if (ticks < 0.5f || corner + 1 == track->count || track_doubles_back(track, corner)) {
        return ticks < 0.5f;
    }
    /* Once round, a small drift back over the line does not undo the turn. */
    ew_vec2 next = leg_heading(track, corner + 1);
    ew_vec2 offset = v2_sub(point, track->points[corner]);
    return (ticks < 1.0f && held_dir(context->body) == nearest_allowed_dir(context->feel, next)) ||
           v2_dot(offset, next) > 2.0f * fabsf(v2_cross(offset, next)) + context->body->size.x;
}

int ew_follow_target(const ew_pilot_context *context, const ew_track *track, bool *passed)
{
    int last = min_i(track->count - 1, 1 + MAX_CORNERS_AHEAD);
    int target = 1;
    while ((*passed = has_turned(context, track, target)) && target < last && !track_doubles_back(track, target)) {
        target++;
    }
    return target;
}

/* ---- Along a leg ---- */

/* The direction next to `dir` that leads back to a line from this far to the right of it. */
static ew_dir back_to_line(const ew_feel *feel, ew_dir dir, float drift)
{
    return dir_turned(dir, drift > 0.0f ? -dir_stride(feel) : dir_stride(feel));
}

/* If a wall is right ahead in `dir`, the direction that slides the body back to the line of its leg, which is clear.
 * Otherwise `dir`. */
static ew_dir lean_into_gap(const ew_pilot_context *context, ew_vec2 from, ew_vec2 heading, ew_dir dir)
{
    const ew_body *body = context->body;
    const ew_feel *feel = context->feel;
    ew_vec2 ahead = v2_add_scaled(body->position, dir_vector(dir), feel_px(feel, TOUCHING_DISTANCE));
    if (!meets_wall(context, body->position, ahead, NULL)) {
        return dir;
    }
    float top_speed = context->gait->top_speed;
    float off = v2_cross(heading, v2_sub(body->position, from));
    float side = off > 0.0f ? 1.0f : -1.0f;
    float closing_speed = -side * v2_cross(heading, body->velocity);
    float left_to_go = side * v2_cross(heading, v2_sub(steering_point(context), from));
    ew_dir lean = back_to_line(feel, dir, off);
    bool carried =
        left_to_go <= 0.5f * top_speed * feel->internal.tick_time && closing_speed > CARRYING_SHARE * top_speed;
    /* A diagonal presses into the wall too, and so drops into the gap however fast it passes. */
    bool keeps_leaning = held_dir(body) == lean && feel->def.ways != EW_WAYS_4;
    return carried && !keeps_leaning ? dir : lean;
}

/* Whether the body can run the rest of a leg as far off its line as it is bound to be. */
static bool lane_is_clear(const ew_pilot_context *context, ew_vec2 corner, ew_vec2 heading, ew_vec2 point)
{
    float left = v2_dot(v2_sub(corner, point), heading);
    ew_vec2 on_line = v2_add_scaled(corner, heading, -left);
    ew_hit hit;
    /* A wall alongside stops the drift, and does no harm. */
    if (meets_wall(context, on_line, point, &hit)) {
        point = hit.position;
    }
    ew_vec2 end = v2_add_scaled(point, heading, max_f(left, 0.0f));
    bool is_safe =
        ew_share_before_hazard(context, point, end) == 1.0f || ew_share_before_hazard(context, on_line, corner) < 1.0f;
    return is_safe && v2_distance(point, on_line) <= LANE_TILES * tile_sides(context).x &&
           (left <= 0.0f || !meets_wall(context, point, end, NULL));
}

/* A correction waits for the end of the hold, and is a tap if it is shorter than one. */
static ew_press press_correction(const ew_pilot_context *context, ew_dir dir, int ticks)
{
    const ew_body *body = context->body;
    int hold = hold_ticks(context);
    if (dir == held_dir(body)) {
        return tap_if(is_strafing(body) && ticks < hold, press_dir(dir, ticks));
    }
    if (!is_strafing(body) && !hold_is_over(body, context->feel)) {
        return press_on(body, hold - body->input_ticks);
    }
    return tap_if(ticks < hold, press_dir(dir, ticks));
}

/* Runs along a leg, and steers back to its line only if something is in the way. */
static ew_press keep_to_leg(const ew_pilot_context *context, const ew_track *track, int target)
{
    const ew_body *body = context->body;
    const ew_feel *feel = context->feel;
    const ew_gait *gait = context->gait;
    int hold = feel->internal.hold_ticks;
    ew_vec2 from = track->points[target - 1];
    ew_vec2 corner = track->points[target];
    ew_vec2 heading = leg_heading(track, target);
    ew_dir dir = nearest_allowed_dir(feel, heading);
    if (dir == EW_DIR_NONE) {
        return press_dir(dir, 1);
    }
    ew_dir lean = context->disturbed ? lean_into_gap(context, from, heading, dir) : dir;
    if (lean != dir) {
        return press_correction(context, lean, 1);
    }

    ew_vec2 point = steering_point(context);
    ew_press press = press_dir(dir, round_to_int(ticks_to_turn(context, track, target, point)));
    bool is_tap = press.ticks < hold && (held_dir(body) != dir || is_strafing(body));
    /* On tiles that are not square a leg is no exact diagonal, and a belt or a cap bends the way too. */
    bool is_exact = feel->def.ways == EW_WAYS_ANY || is_compass_heading(heading);
    if (!is_exact || !v2_is_zero(gait->belt) || gait->top_speed != gait->terminal) {
        press.ticks = min_i((press.ticks + 1) / 2, hold);
    }
    if (runs_at_any_angle(feel, heading)) {
        return tap_if(is_tap, press_angle(ew_angle_of(v2_sub(corner, point)), press.ticks));
    }
    float drift = v2_cross(heading, v2_sub(point, from));
    ew_dir back = back_to_line(feel, dir, drift);
    int ticks_back = round_to_int(fabsf(drift / v2_cross(heading, tick_stride(context, dir_vector(back)))));
    if (ticks_back > 0 && (held_dir(body) == back || !lane_is_clear(context, corner, heading, point))) {
        return press_correction(context, back, ticks_back);
    }
    return tap_if(is_tap, press);
}

/* A four-way body with no inertia and no assist cannot slide into a gap that it misses. A bump would also change the
 * places that it can stand on, perhaps for good. So it stops short, and counts that as a stall. */
static ew_press stop_short_of_wall(const ew_pilot_context *context, ew_vec2 corner, ew_press press)
{
    const ew_feel *feel = context->feel;
    if (feel->def.ways != EW_WAYS_4 || feel->def.assist > 0.0f || context->mover->was_hindered ||
        ew_settling_time(feel, context->gait) >= feel->internal.tick_time) {
        return press;
    }
    ew_vec2 from = context->body->position;
    ew_vec2 along = dir_vector((ew_dir)press.dir);
    float left = v2_dot(v2_sub(corner, from), along);
    ew_hit hit;
    if (left > 0.0f && meets_wall(context, from, v2_add_scaled(from, along, left), &hit)) {
        press.ticks = min_i(press.ticks, floor_to_int(hit.fraction * left / tick_run(context)));
    }
    if (press.ticks == 0) {
        mover_stall_now(context->mover);
        return press_dir(EW_DIR_NONE, 1);
    }
    return press;
}

/* ---- When to turn ---- */

/* How far short of the track's end the steering point is, in px, plus some of how far the body is off the track. */
static float way_left_after_turn(const ew_pilot_context *context, const ew_track *track)
{
    ew_vec2 heading = leg_heading(track, 1);
    float done = v2_dot(v2_sub(steering_point(context), track->points[0]), heading);
    float off = fabsf(v2_cross(heading, v2_sub(context->body->position, track->points[0])));
    return max_f(ew_way_through(track->points, track->count) - done, 0.0f) + 0.5f * off;
}

/* Holds on for `delay` ticks and follows the track for the rest. Returns the cost in px, and
 * whether a wall, a hazard or a link that is not wanted was met. */
static float try_turn(ew_pilot_context trial, ew_track track, int delay, int ticks, bool *bumped)
{
    const ew_feel *feel = trial.feel;
    ew_body body = *trial.body;
    float correction_cost = CORRECTION_TIME * trial.gait->top_speed;
    float cost = 0.0f;
    ew_press press = press_on(&body, delay);
    press.ticks = delay;
    trial.body = &body;
    *bumped = false;
    for (int tick = 0; tick < ticks; tick++) {
        if (press.ticks-- <= 0 || trial.disturbed) {
            ew_track_catch_up(&track, body.position);
            *trial.gait = body_gait_at(&trial, body.position);
            bool passed = false;
            int target = ew_follow_target(&trial, &track, &passed);
            press = passed ? press_dir(EW_DIR_NONE, 1) : keep_to_leg(&trial, &track, target);
            press.ticks--;
            bool corrects = !passed && press.dir != nearest_allowed_dir(feel, leg_heading(&track, target));
            cost += corrects && press.dir != held_dir(&body) ? correction_cost : 0.0f;
        }
        trial.disturbed = ew_body_step(&body, feel, input_of_press(&body, feel, press), trial.level).hit_count > 0;
        if (body.internal.action == EW_ACTION_LINK) {
            *bumped = !ew_wants_link_at(&trial, body.position);
            return *bumped ? FLT_MAX : cost;
        }
        bool is_harmed = ew_is_hazard_at(trial.level, feel, body.position);
        cost += is_harmed ? correction_cost : 0.0f;
        *bumped |= trial.disturbed || is_harmed;
    }
    ew_track_catch_up(&track, body.position);
    return cost + way_left_after_turn(&trial, &track);
}

/* For how many ticks it pays to put off a turn that is due now. */
static int best_delay(const ew_pilot_context *context, const ew_track *track)
{
    float turn_ticks = turn_time(context) * context->feel->def.rate;
    if (turn_ticks < 1.0f || !context->level) {
        return 0;
    }
    /* In four times its turn time a body has all but finished swinging round. */
    int ticks = min_i(round_to_int(4.0f * turn_ticks) + 2, EW_MOST_REHEARSED_TICKS);
    bool bumped = false;
    float best = try_turn(*context, *track, 0, ticks, &bumped);
    int chosen = 0;
    int longest = round_to_int(LONGEST_DELAY_SHARE * turn_ticks);
    int spacing = max_i(longest / TURN_TRIALS, 1);
    for (int delay = spacing; bumped && delay <= longest; delay += spacing) {
        float cost = try_turn(*context, *track, delay, ticks, &bumped);
        if (cost < best) {
            best = cost;
            chosen = delay;
        }
    }
    return chosen;
}

ew_press ew_follow_leg(const ew_pilot_context *context, const ew_track *track, int target)
{
    const ew_body *body = context->body;
    bool is_turning =
        target > 1 && held_dir(body) == nearest_allowed_dir(context->feel, leg_heading(track, target - 1));
    int delay = is_turning && !context->disturbed ? best_delay(context, track) : 0;
    return delay > 0 ? press_on(body, delay)
                     : stop_short_of_wall(context, track->points[target], keep_to_leg(context, track, target));
}
