/* A link cannot be stepped back from, as a hazard can. So whatever chose a press, near a link it is first tried. */
#include "motion/walls.h"
#include "pilot/ground.h"
#include "pilot/mover.h"
#include "pilot/steer.h"

/* Whether a link that is not wanted has taken a body, or would if the body stopped after that press, as ew_stop does.
 */
static bool cannot_stop_short(const ew_pilot_context *context, ew_body body, ew_press last)
{
    const ew_feel *feel = context->feel;
    ew_gait gait = body_gait_at(context, body.position);
    ew_dir brake = last.is_tap ? held_dir(&body) : EW_DIR_NONE;
    for (int tick = 0; tick < EW_MOST_REHEARSED_TICKS && body.internal.action != EW_ACTION_LINK &&
                       (brake = ew_stopping_dir(feel, &gait, body.velocity, brake)) != EW_DIR_NONE;
         tick++) {
        ew_body_step(&body, feel, ew_input_from_dir(brake), context->level);
    }
    if (body.internal.action == EW_ACTION_LINK) {
        return !ew_wants_link_at(context, body.position);
    }
    ew_motion motion = motion_of(&body);
    ew_vec2 slide = v2_sub(ew_resting_point(feel, &gait, &motion), body.position);
    ew_vec2 end = ew_slide_among_walls(&body, context->level, slide);
    ew_vec2 inside;
    return ew_level_enters_link(context->level, body.position, end, body.mask, &inside) &&
           !ew_wants_link_at(context, inside);
}

static bool links_are_in_reach(const ew_pilot_context *context, ew_press press)
{
    const ew_feel *feel = context->feel;
    const ew_body *body = context->body;
    float speed = v2_length(ew_body_total_velocity(body)) + v2_length(context->gait->belt) +
                  (press.dir == EW_DIR_NONE ? 0.0f : 2.0f * ew_running_speed(feel, context->gait));
    float seconds =
        feel->internal.tick_time * (float)press.ticks + ew_settling_time(feel, context->gait) + inertia_now(context);
    ew_rect area = area_grown(area_swept(body->position, body->position, body->size), speed * seconds);
    return speed > 0.0f && ew_level_has_links_in(context->level, area);
}

ew_press ew_keep_off_links(const ew_pilot_context *context, ew_press press)
{
    const ew_feel *feel = context->feel;
    if (!level_has_links(context->level) || mover_is_rehearsed(context->mover) || !links_are_in_reach(context, press)) {
        return press;
    }
    ew_body body = *context->body;
    int most = min_i(press.ticks, feel->internal.hold_ticks);
    for (press.ticks = 0; press.ticks < most; press.ticks++) {
        ew_body_step(&body, feel, input_of_press(&body, feel, press), context->level);
        if (cannot_stop_short(context, body, press)) {
            break;
        }
    }
    if (press.ticks > 0) {
        return press;
    }
    context->mover->plan = (ew_leg_plan){0};
    ew_dir brake = nearest_allowed_dir(feel, v2_scale(ew_body_total_velocity(context->body), -1.0f));
    return cannot_stop_short(context, *context->body, context->mover->press)
               ? tap_if(true, press_dir(brake, 1))
               : ew_stop(context, feel->internal.hold_ticks);
}
