/* Nine inputs cannot match a leader's velocity, so an escort drifts across its disc and back. It
 * keeps an input until it is about to leave, then takes the one that will stay inside longest.
 *
 * What it keeps inside is the steered point, an inertia time ahead of the body. That moves in straight
 * lines, and the body follows on the inside of its path. */
#include "pilot/ground.h"
#include "pilot/steer.h"

/* The share of the width that is left for a leader's turns. */
#define KEEP_MARGIN 0.04f

/* An input is followed for up to so many holds: staying inside for longer is no better. */
enum { LONGEST_STAY = 24 };

/* A body that coasts well lets go as soon as that would keep position for this many s. */
#define GOOD_COAST_TIME 0.9f

/* From outside, the held input is kept while it comes back at this share of the speed that it has to spare. */
#define BRISK_RETURN 0.6f

/* On the way to a far disc, a direction is kept well past the border of its sector. */
enum { RETURN_SLACK = EW_EIGHTH_TURN / 4 };

/* A body that slides needs warning of a door, so its route is to where the centre will be in so many inertia times. */
#define ROUTE_LEAD 2.0f

/* It stays on a route until it is within this share of the disc's radius. */
#define ROUTE_END 0.5f

/* A disc or a ring and a body, from which the nine inputs are judged. */
typedef struct keep_view {
    const ew_pilot_context *context;
    ew_target centre;
    float nearest, furthest; /* px, with the margin */
    float inertia;           /* s */
    ew_motion motion;
} keep_view;

/* The steered point, from the centre, after so many s. */
static ew_vec2 steered_offset(const keep_view *view, const ew_motion *motion, float seconds)
{
    ew_vec2 ahead = v2_add_scaled(motion->position, v2_add(motion->velocity, view->context->gait->belt), view->inertia);
    ahead = v2_add_scaled(ahead, motion->push, view->context->feel->internal.push.reach);
    return v2_sub(ahead, ew_target_after(&view->centre, seconds + view->inertia));
}

/* By how many px an offset is outside; negative inside. */
static float outside_by(const keep_view *view, ew_vec2 offset)
{
    float distance = v2_length(offset);
    return view->nearest > 0.0f ? max_f(distance - view->furthest, view->nearest - distance)
                                : distance - view->furthest;
}

/* The s for which a direction can be held before the body would slide into a wall. */
static float time_before_wall(const keep_view *view, ew_dir dir, float most)
{
    const ew_pilot_context *context = view->context;
    float speed = running_speed(context);
    if (!context->level || dir == EW_DIR_NONE || speed == 0.0f) {
        return most;
    }
    float slide = max_f(v2_dot(context->body->velocity, dir_vector(dir)), 0.0f) * view->inertia;
    float look = slide + speed * most;
    float room = ew_room_from(context, context->body->position, dir_vector(dir), look);
    return room < look ? (room - slide) / speed : most;
}

/* The s for which an input would keep position or, if a hold of it ends outside, minus the px by which. */
static float judge_input(const keep_view *view, const ew_stride *hold, ew_dir dir)
{
    ew_motion motion = ew_after_stride(hold, view->motion, dir);
    float outside = outside_by(view, steered_offset(view, &motion, hold->time));
    if (outside > 0.0f) {
        return time_before_wall(view, dir, hold->time) < hold->time ? -FLT_MAX : -outside;
    }
    float holds = 1.0f;
    for (int next = 2; next <= LONGEST_STAY && outside <= 0.0f; next++) {
        float before = outside;
        motion = ew_after_stride(hold, motion, dir);
        float seconds = hold->time * (float)next;
        /* The body cuts inside the path of its steered point, and so may enter a ring's hole when that does not. */
        float in_hole = view->nearest - v2_distance(motion.position, ew_target_after(&view->centre, seconds));
        outside = outside_by(view, steered_offset(view, &motion, seconds));
        outside = in_hole > 0.0f ? max_f(outside, in_hole) : outside;
        holds += outside > 0.0f ? before / (before - outside) : 1.0f;
    }
    float stay = time_before_wall(view, dir, holds * hold->time);
    return stay < hold->time ? -FLT_MAX : stay;
}

/* Where coasting outlasts the inertia, it can match the leader's velocity for a while, as no direction can. */
static bool can_coast_along(const keep_view *view)
{
    const ew_pilot_context *context = view->context;
    if (context->body->input.strength == 0 || !slides_past_steered_point(context->gait)) {
        return false;
    }
    ew_stride hold = ew_stride_of(context->feel, context->gait, hold_ticks(context));
    bool has_tapped = context->mover->press.is_tap && !v2_is_zero(context->gait->belt);
    return has_tapped || judge_input(view, &hold, EW_DIR_NONE) >= GOOD_COAST_TIME;
}

/* The s for which the body would keep position if it let go after a tap. */
static float judge_tap(keep_view view, const ew_stride *hold, const ew_stride *tap, ew_dir dir)
{
    view.motion = ew_after_stride(tap, view.motion, dir);
    view.centre.position = ew_target_after(&view.centre, tap->time);
    return judge_input(&view, hold, EW_DIR_NONE);
}

static ew_press longest_press(const keep_view *view)
{
    const ew_pilot_context *context = view->context;
    const ew_feel *feel = context->feel;
    ew_stride hold = ew_stride_of(feel, context->gait, feel->internal.hold_ticks);
    ew_dir longest = EW_DIR_NONE;
    float best_score = judge_input(view, &hold, longest);
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(feel)) {
        float score = judge_input(view, &hold, (ew_dir)dir);
        longest = score > best_score ? (ew_dir)dir : longest;
        best_score = max_f(score, best_score);
    }
    ew_press best = press_dir(longest, longest == held_dir(context->body) ? 1 : feel->internal.hold_ticks);
    /* A body that slides can match a belt's speed more finely with a tap. Letting go is a second change. */
    bool may_tap = !v2_is_zero(context->gait->belt) && slides_past_steered_point(context->gait);
    for (int ticks = 1; may_tap && ticks < feel->internal.hold_ticks; ticks += 1 + ticks / 8) {
        ew_stride tap = ew_stride_of(feel, context->gait, ticks);
        for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(feel)) {
            float score = 0.5f * judge_tap(*view, &hold, &tap, (ew_dir)dir);
            if (score > max_f(best_score, 0.0f)) {
                best = tap_if(true, press_dir((ew_dir)dir, ticks));
                best_score = score;
            }
        }
    }
    return best;
}

/* Whether the held input is good for another tick: it stays inside, or is coming back briskly. */
static bool held_input_serves(const keep_view *view, float outside_now)
{
    const ew_pilot_context *context = view->context;
    const ew_feel *feel = context->feel;
    float tick_time = feel->internal.tick_time;
    ew_dir held = held_dir(context->body);
    ew_motion motion = view->motion;
    move_freely(feel, context->gait, thrust_of_dir(feel, held), &motion);
    float outside = outside_by(view, steered_offset(view, &motion, tick_time));
    float spare_speed = ew_running_speed(feel, context->gait) - v2_length(view->centre.velocity);
    return (outside <= 0.0f || outside < outside_now - BRISK_RETURN * fabsf(spare_speed) * tick_time) &&
           time_before_wall(view, held, tick_time) >= tick_time;
}

ew_press ew_keep_position(const ew_pilot_context *context, const ew_intent *intent)
{
    const ew_body *body = context->body;
    float furthest = intent->within;
    float margin = KEEP_MARGIN * (furthest - intent->nearest);
    keep_view view = {
        .context = context,
        .centre = intent->target,
        .nearest = intent->nearest > 0.0f ? intent->nearest + margin : 0.0f,
        .furthest = furthest - margin,
        .inertia = ew_inertia_time(context->feel, context->gait, v2_sub(body->velocity, intent->target.velocity)),
        .motion = motion_of(body),
    };
    ew_vec2 offset = steered_offset(&view, &view.motion, 0.0f);
    if (v2_length(offset) > view.furthest + hold_travel(context)) {
        ew_vec2 heading = ew_velocity_relative_to(v2_sub(intent->target.velocity, context->gait->belt),
                                                  v2_unit(v2_scale(offset, -1.0f)), running_speed(context));
        ew_press press;
        ew_run_along(context, heading, RETURN_SLACK, hold_travel(context), &press);
        return press;
    }
    ew_press press = can_coast_along(&view)                                ? press_dir(EW_DIR_NONE, hold_ticks(context))
                     : held_input_serves(&view, outside_by(&view, offset)) ? press_dir(held_dir(body), 1)
                                                                           : longest_press(&view);
    context->mover->waypoint = waypoint_along(context, dir_vector((ew_dir)press.dir));
    return press;
}

/* Round a corner a disc is soon lost, so it does not wait to be outside. */
bool ew_keep_may_need_route(const ew_pilot_context *context, const ew_intent *intent, ew_vec2 *place)
{
    const ew_target *centre = &intent->target;
    float furthest = intent->within;
    float distance = v2_distance(context->body->position, centre->position);
    *place = centre->position;
    if (intent->nearest > 0.0f) {
        return distance > furthest;
    }
    ew_vec2 course = v2_unit(centre->velocity);
    float lead = ROUTE_LEAD * inertia_now(context) * v2_length(centre->velocity);
    *place = v2_add_scaled(*place, course, ew_room_from(context, *place, course, lead));
    return distance > (route_exists(&context->mover->route) ? ROUTE_END : 1.0f) * furthest ||
           !ew_is_clear_between(context, context->body->position, *place);
}

/* On the middle of a ring, the nearest point that the centre can see. */
static ew_vec2 middle_of_ring(const ew_pilot_context *context, const ew_intent *intent)
{
    ew_vec2 centre = intent->target.position;
    ew_angle bearing = ew_angle_of(v2_sub(context->body->position, centre));
    float radius = 0.5f * (intent->nearest + intent->within);
    ew_vec2 roomiest = centre;
    float most_room = 0.0f;
    for (int i = 0; i < 16 && most_room < radius; i++) {
        int sixteenths = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
        ew_vec2 out = ew_angle_vector((ew_angle)(bearing + sixteenths * EW_EIGHTH_TURN / 2));
        float room = ew_room_from(context, centre, out, radius);
        if (room > most_room) {
            most_room = room;
            roomiest = v2_add_scaled(centre, out, room);
        }
    }
    return roomiest;
}

/* In a ring it keeps to the place that it first chose, until it is at rest. */
ew_intent ew_keep_at_rest(const ew_pilot_context *context, const ew_intent *intent)
{
    if (intent->nearest == 0.0f) {
        return intent_rest(intent->target.position, intent->within);
    }
    const ew_mover *mover = context->mover;
    ew_vec2 here = bound_for(context, context->body);
    bool has_chosen = mover->state != EW_MOVER_ARRIVED && v2_is_zero(mover->intent.target.velocity) &&
                      mover->intent.nearest > 0.0f && intent_miss(intent, mover->destination) <= 0.0f;
    bool may_stay = intent_miss(intent, here) <= 0.0f && !is_hazard_at(context, here);
    ew_vec2 place = has_chosen ? mover->destination : may_stay ? here : middle_of_ring(context, intent);
    return intent_rest(place, -intent_miss(intent, place));
}
