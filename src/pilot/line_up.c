/* Lining up: the mover's answer to a place that it cannot get past by its usual rules. It searches for a run of presses
 * with the real step, so bounces, belts, patches of ice and gaps with no room to spare need no rules of their own. */
#include "pilot/ground.h"
#include "pilot/mover.h"
#include "pilot/steer.h"
#include "pilot/watchdog.h"

/* Where a line-up is to take the body. */
typedef struct line_up_aim {
    const ew_pilot_context *context;
    const ew_track *track;
    float way;  /* px that may be left to the end of the track */
    bool stops; /* there */
} line_up_aim;

static ew_prospect judge_line_up(const void *asker, const ew_body *body, const ew_body *stopped)
{
    const line_up_aim *aim = asker;
    const ew_pilot_context *context = aim->context;
    ew_vec2 position = body->position;
    bool is_riding = body->internal.action == EW_ACTION_LINK;
    if (stopped->internal.action == EW_ACTION_LINK && ew_wants_link_at(context, stopped->position)) {
        return (ew_prospect){.will_do = is_riding};
    }
    ew_track track = *aim->track;
    ew_track_catch_up(&track, position);
    bool minds_hazards = level_has_hazards(context->level, context->feel) &&
                         !terrain_is_hazard(context->feel, context->terrain) &&
                         !is_hazard_at(context, track.points[track.count > 1]);
    if (is_riding || (minds_hazards && is_hazard_at(context, position))) {
        return (ew_prospect){.way = FLT_MAX};
    }
    ew_prospect prospect = {.way = ew_track_way_left(&track, stopped->position)};
    if (aim->stops) {
        prospect.will_do = v2_distance(stopped->position, track_end(&track)) <= aim->way;
    } else {
        /* Being off the track counts against it, since that is what misses a gap. Behind a wall it has got nowhere. */
        float way = ew_track_way_left(&track, position);
        ew_vec2 nearest = ew_track_nearest(&track, position);
        prospect.way = way + prospect.way + v2_distance(position, nearest);
        prospect.will_do = way <= aim->way && !meets_wall(context, position, nearest, NULL);
    }
    prospect.will_do = prospect.will_do && ew_can_keep_off(context, body, minds_hazards, &prospect.ticks);
    return prospect;
}

/* Aims a little past the least way that there has been, or to stop if the end is about as near. */
static line_up_aim aim_along(const ew_pilot_context *context, const ew_track *track, ew_track_finish finish)
{
    const ew_body *body = context->body;
    float lost = ew_way_left(context->mover, body->position) - context->mover->watchdog.record;
    float gain = min_f(lost + body->size.x, nearby_distance(context)) + hold_travel(context);
    float way = ew_track_way_left(track, body->position) - gain;
    bool stops = finish.is_near && finish.stops && way <= body->size.x;
    /* A reach is wider on faster ground, and it is the ground at the end that will count. */
    ew_gait at_end = body_gait_at(context, track_end(track));
    float within = finish.within - max_f(least_within(context) - ew_least_within(context->feel, &at_end), 0.0f);
    return (line_up_aim){context, track, stops ? within : max_f(way, within), stops};
}

bool ew_line_up(const ew_pilot_context *context, const ew_intent *intent)
{
    ew_mover *mover = context->mover;
    ew_track line = {.points = {context->body->position, intent->target.position}, .count = 2};
    line_up_aim aim;
    if (mover->state == EW_MOVER_TAKING_TURNS && !mover_is_at_its_place(mover)) {
        aim = aim_along(context, &mover->turn.track, ew_finish_of_turn(context));
    } else if (mover->state == EW_MOVER_ON_ROUTE && route_exists(&mover->route)) {
        aim = aim_along(context, &mover->route.track, ew_finish_of_route(context, intent));
    } else if (mover->state == EW_MOVER_DIRECT && intent_has_end(intent)) {
        aim = aim_along(context, &line, (ew_track_finish){true, intent->kind == EW_INTENT_REST, intent->within});
    } else {
        return false;
    }
    ew_press_run run = ew_find_press_run(&(ew_run_request){
        .body = context->body,
        .feel = context->feel,
        .level = context->level,
        .judge = judge_line_up,
        .asker = &aim,
        .stops = aim.stops,
        .failures = max_i(mover->watchdog.stalls - 1, 0),
        .random = &context->state->random,
    });
    if (!run_is_over(&run)) {
        mover->run = run;
        mover->is_lining_up = true;
    }
    return mover->is_lining_up;
}

ew_press ew_press_line_up(const ew_pilot_context *context)
{
    uint16_t packed = context->mover->run.presses[0];
    ew_press press = press_dir(packed_press_dir(packed), packed_press_ticks(packed));
    bool goes_on = press.dir == held_dir(context->body) && !is_strafing(context->body);
    press.ease = (uint8_t)(UINT8_MAX - packed_press_strength(packed));
    return tap_if(press.ticks < hold_ticks(context) && !goes_on, press);
}
