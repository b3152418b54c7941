/* A wall stops a body, but a link or a hazard does not, and one with inertia must begin to stop long before. So
 * whatever chose a press, near either it is first tried. */
#include "motion/predict.h"
#include "motion/walls.h"
#include "pilot/ground.h"
#include "pilot/mover.h"
#include "pilot/steer.h"

/* Where there are hazards, it looks again after so many holds at most. */
enum { HAZARD_LOOK_HOLDS = 4 };

/* Under this share of its running speed, a body that is refused a press has stopped at the edge. */
#define AT_EDGE_SHARE 0.25f

typedef struct press_trial {
    const ew_pilot_context *context;
    bool minds_hazards;
    int ticks; /* rehearsed so far */
} press_trial;

/* ---- What is near ---- */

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

/* The body keeps between where it is and where it would come to rest, before the press and after. */
static bool hazards_are_in_reach(const ew_pilot_context *context, ew_press press)
{
    const ew_body *body = context->body;
    ew_stride stride = ew_stride_of(context->feel, context->gait, press.ticks);
    ew_motion after = ew_after_stride(&stride, motion_of(body), (ew_dir)press.dir);
    ew_vec2 first = bound_for(context, body);
    ew_vec2 last = ew_resting_point(context->feel, context->gait, &after);
    ew_rect area = areas_joined(area_swept(body->position, first, body->size), area_swept(first, last, body->size));
    /* A brake on the nearest direction swings it aside. */
    float swing = 0.5f * v2_distance(after.position, last);
    return ew_has_hazard_in(context->level, context->feel, area_grown(area, swing));
}

/* Touching a corner does not count. */
static bool leg_crosses_hazard(const ew_pilot_context *context, ew_vec2 from, ew_vec2 to)
{
    float graze = 0.25f * tile_sides(context).x;
    for (;;) {
        float length = v2_distance(from, to);
        float inside = length * ew_safe_share(context->level, context->feel, from, to) + graze;
        from = inside < length ? v2_add_scaled(from, v2_sub(to, from), inside / length) : to;
        if (is_hazard_at(context, from) || !(inside < length)) {
            return is_hazard_at(context, from);
        }
    }
}

/* Whether the way that the mover has chosen lies over a hazard, as it does to a goal on one, or for want of another. */
static bool means_to_cross_hazard(const ew_pilot_context *context)
{
    const ew_mover *mover = context->mover;
    const ew_track *track = &mover->route.track;
    if (!mover->intent.has_target) {
        return false;
    }
    if (!route_exists(&mover->route)) {
        return mover->intent.kind != EW_INTENT_RUN && is_hazard_at(context, mover->destination);
    }
    bool crosses = false;
    for (int i = 1; i < track->count; i++) {
        crosses |= leg_crosses_hazard(context, track->points[i - 1], track->points[i]);
    }
    return crosses;
}

/* ---- Trying a press ---- */

/* The brakes that are made may differ a little from those that were tried, so it keeps a hold's travel in hand, up to
 * an eighth of a tile. */
static ew_vec2 margin_ahead(const ew_pilot_context *context, const ew_body *body)
{
    float margin = min_f(v2_length(body->velocity) * hold_time(context->feel), 0.125f * tile_sides(context).x);
    return v2_scale(v2_unit(body->velocity), margin);
}

static bool line_goes_astray(const press_trial *trial, ew_vec2 from, ew_vec2 to)
{
    const ew_pilot_context *context = trial->context;
    ew_vec2 inside;
    return (trial->minds_hazards && ew_safe_share(context->level, context->feel, from, to) < 1.0f) ||
           (ew_level_enters_link(context->level, from, to, context->body->mask, &inside) &&
            !ew_wants_link_at(context, inside));
}

/* It slides straight as far as the first wall, and then along that. */
static bool would_coast_astray(const press_trial *trial, const ew_body *body)
{
    const ew_pilot_context *context = trial->context;
    ew_gait gait = body_gait_at(context, body->position);
    ew_motion motion = motion_of(body);
    ew_vec2 end = v2_add(ew_resting_point(context->feel, &gait, &motion), margin_ahead(context, body));
    ew_hit hit;
    if (!meets_wall(context, body->position, end, &hit)) {
        return line_goes_astray(trial, body->position, end);
    }
    return line_goes_astray(trial, body->position, hit.position) ||
           line_goes_astray(trial, hit.position,
                            ew_slide_among_walls(body, context->level, v2_sub(end, body->position)));
}

/* Thrust against its motion, until that is undone or for a hold. */
static ew_press hard_brake(const ew_pilot_context *context, const ew_body *body)
{
    ew_gait gait = body_gait_at(context, body->position);
    ew_vec2 velocity = ew_body_total_velocity(body);
    ew_dir dir = nearest_allowed_dir(context->feel, v2_scale(velocity, -1.0f));
    float ticks = ew_predict_braking_ticks(&gait, -v2_dot(velocity, dir_vector(dir)),
                                           v2_length(thrust_of_dir(context->feel, dir)));
    return tap_if(true, press_dir(dir, floor_to_int(min_f(ticks, (float)hold_ticks(context)))));
}

/* Whether a body that lets go stops short. With no friction, only one that is as good as still does. */
static bool may_let_go(const press_trial *trial, const ew_body *body)
{
    const ew_gait *gait = trial->context->gait;
    return (gait->coasting.decay < 1.0f || v2_length(body->velocity) < gait->rest_speed) &&
           !would_coast_astray(trial, body);
}

/* Whether a body can make a press and still stop short: by letting go, at once or after hard brakes. */
static bool can_stop_after(press_trial *trial, ew_body body, ew_press press)
{
    const ew_pilot_context *context = trial->context;
    for (int tick = 0; tick < EW_MOST_REHEARSED_TICKS; tick++) {
        trial->ticks++;
        ew_body_step(&body, context->feel, input_of_press(&body, context->feel, press), context->level);
        if (body.internal.action == EW_ACTION_LINK) {
            return ew_wants_link_at(context, body.position);
        }
        if (trial->minds_hazards &&
            line_goes_astray(trial, body.position, v2_add(body.position, margin_ahead(context, &body)))) {
            return false;
        }
        if (--press.ticks == 0) {
            if (may_let_go(trial, &body)) {
                return true;
            }
            press = hard_brake(context, &body);
        }
    }
    return false;
}

/* A brake that is chosen again part of the way through may be on another direction than the one that was tried, and too
 * weak. Then some other is needed. */
static ew_press sure_brake(press_trial *trial, const ew_body *body)
{
    const ew_feel *feel = trial->context->feel;
    ew_press hardest = hard_brake(trial->context, body);
    const int turns[] = {0, dir_stride(feel), -dir_stride(feel)};
    for (int i = 0; i < 3 && hardest.dir != EW_DIR_NONE; i++) {
        ew_press brake = tap_if(true, press_dir(dir_turned((ew_dir)hardest.dir, turns[i]), hardest.ticks));
        if (can_stop_after(trial, *body, brake)) {
            return brake;
        }
    }
    return hardest;
}

bool ew_can_keep_off(const ew_pilot_context *context, const ew_body *body, bool minds_hazards, int *ticks)
{
    press_trial trial = {context, minds_hazards, 0};
    bool can = !(minds_hazards || level_has_links(context->level)) || may_let_go(&trial, body) ||
               can_stop_after(&trial, *body, hard_brake(context, body));
    *ticks = trial.ticks;
    return can;
}

ew_press ew_keep_off(const ew_pilot_context *context, ew_press press)
{
    const ew_body *body = context->body;
    press_trial trial = {context, false, 0};
    if (context->mover->is_lining_up) {
        return press;
    }
    bool stays_put = press.dir == EW_DIR_NONE && v2_is_zero(ew_body_total_velocity(body));
    if (level_has_hazards(context->level, context->feel) && !stays_put && !is_hazard_at(context, body->position)) {
        press.ticks = min_i(press.ticks, HAZARD_LOOK_HOLDS * hold_ticks(context));
        trial.minds_hazards = hazards_are_in_reach(context, press) && !means_to_cross_hazard(context);
    }
    if (!trial.minds_hazards && !(level_has_links(context->level) && links_are_in_reach(context, press))) {
        return press;
    }
    /* A new direction must be good for a whole hold. Anything else may be cut short. */
    int hold = hold_ticks(context);
    bool begins_hold = !press.is_tap && press.dir != EW_DIR_NONE && press.dir != held_dir(body);
    ew_press tried = press;
    for (tried.ticks = begins_hold ? hold : min_i(press.ticks, hold); tried.ticks > 0;
         tried.ticks = begins_hold ? 0 : tried.ticks / 2) {
        if (can_stop_after(&trial, *body, tried)) {
            press.ticks = min_i(press.ticks, tried.ticks);
            return press;
        }
    }
    context->mover->plan = (ew_leg_plan){0};
    if (!may_let_go(&trial, body)) {
        return sure_brake(&trial, body);
    }
    if (v2_length(body->velocity) <= AT_EDGE_SHARE * running_speed(context)) {
        mover_stall_now(context->mover);
    }
    return press_dir(EW_DIR_NONE, hold);
}
