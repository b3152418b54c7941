/* Lining up: the mover's answer to a place that it cannot get past by its usual rules. It rehearses short runs of
 * presses with the real step, so bounces, belts, patches of ice and gaps with no room to spare are all allowed for,
 * and keeps the best. The runs are drawn at random, or are small changes to the best so far. */
#include "pilot/ground.h"
#include "pilot/mover.h"
#include "pilot/steer.h"
#include "pilot/watchdog.h"

enum {
    LINE_UP_TICKS = 20000, /* rehearsed in one search at most, for each stall in a row: about 2 ms */
    LEAST_TRIES = 48,      /* to better a run that succeeds */
    SLIDE_LOOK_TICKS = 4   /* between looks at whether the rest of a slide is plain */
};

/* Any run that falls short is worse than any that does not, whose cost is its ticks. */
#define SHORTFALL_COST 1.0e4f

/* Among those that fall short, a tick is worth this share of a tick's travel. */
#define TICK_WORTH 0.01f

/* It aims to stop inside this share of its reach, so that the usual rules agree that it has arrived. */
#define STOPPING_SHARE 0.9f

typedef struct rehearsal {
    const ew_pilot_context *context;
    const ew_track *track;
    float within;     /* px from the end of the track */
    bool stops;       /* there; otherwise it is to get the way left down to `way_wanted` */
    float way_wanted; /* px */
    bool cannot_inch; /* every press is at full speed, so it needs long ones, to a wall and back to the very step */
    int longest;      /* ticks of one press */
    int ticks_left;   /* to rehearse */
} rehearsal;

/* A run of presses, all at one strength. */
typedef struct trial_run {
    ew_leg_plan plan;
    uint8_t ease;                 /* as in ew_press */
    bool is_aimed[EW_PLAN_PARTS]; /* the press lasts for as long as it takes to come abreast of the next corner */
} trial_run;

/* A body in a rehearsal. */
typedef struct stand_in {
    ew_body body;
    ew_track track;
    uint8_t ease;
    int hazard_ticks;
} stand_in;

/* ---- Judging a run ---- */

static ew_vec2 next_corner(const ew_track *track) { return track->points[track->count > 1]; }

static void rehearse_tick(rehearsal *search, stand_in *actor, ew_dir dir)
{
    const ew_pilot_context *context = search->context;
    ew_press press = {.angle = dir_angle(dir), .dir = (uint8_t)dir, .ease = actor->ease};
    search->ticks_left--;
    if (actor->body.internal.action == EW_ACTION_LINK) {
        return;
    }
    ew_body_step(&actor->body, context->feel, input_of_press(&actor->body, context->feel, press), context->level);
    ew_track_catch_up(&actor->track, actor->body.position);
    actor->hazard_ticks += !terrain_is_hazard(context->feel, context->terrain) &&
                           is_hazard_at(context, actor->body.position) &&
                           !is_hazard_at(context, next_corner(search->track));
}

/* By how many px a body falls short. One on the wrong side of a wall from its track has got nowhere. */
static float shortfall_of(const rehearsal *search, const stand_in *actor)
{
    const ew_pilot_context *context = search->context;
    const ew_body *body = &actor->body;
    float way = ew_track_way_left(&actor->track, body->position);
    if (search->stops && actor->track.count <= 2) {
        float slide = v2_length(body->velocity) * ew_inertia_time(context->feel, context->gait, body->velocity);
        /* From beside a patch of ice, the only way to a goal on its edge may be to go in deep first. */
        bool is_on_other_ground = !ew_terrain_is_even(context->level, body->position, track_end(search->track));
        float miss = way + slide - STOPPING_SHARE * search->within;
        return miss > 0.0f && is_on_other_ground ? miss + nearby_distance(context) : miss;
    }
    bool is_cut_off = way <= search->way_wanted &&
                      meets_wall(context, body->position, ew_track_nearest(&actor->track, body->position), NULL);
    return is_cut_off ? feel_px(context->feel, SHORTFALL_COST) : way - search->way_wanted;
}

/* A run that leaves the body flying off its track has only put the trouble off, so the way back counts too. */
static float cost_of_run(const rehearsal *search, const stand_in *actor, int ticks)
{
    const ew_pilot_context *context = search->context;
    if (actor->body.internal.action == EW_ACTION_LINK) {
        return ew_wants_link_at(context, actor->body.position) ? (float)ticks : FLT_MAX;
    }
    ew_vec2 end = bound_for(context, &actor->body);
    float astray = search->stops ? 0.0f : v2_distance(end, ew_track_nearest(&actor->track, end));
    bool slides_into_link = meets_link(context, actor->body.position, end) && !ew_wants_link_at(context, end);
    float step = tick_run(context);
    float shortfall = shortfall_of(search, actor);
    float cost = (float)ticks + 2.0f * astray / step;
    return (shortfall > 0.0f ? SHORTFALL_COST + (shortfall + astray) / step + TICK_WORTH * (float)ticks : cost) +
           SHORTFALL_COST * (float)(actor->hazard_ticks + slides_into_link);
}

/* Lets a body slide to rest, and returns the ticks that that takes. Where nothing is in the way, it jumps there. */
static int rehearse_slide(rehearsal *search, stand_in *actor)
{
    const ew_pilot_context *context = search->context;
    ew_body *body = &actor->body;
    int ticks = 0;
    for (; ticks < EW_MOST_REHEARSED_TICKS && !v2_is_zero(body->velocity); ticks++) {
        ew_gait gait = body_gait_at(context, body->position);
        if (gait.coasting.decay == 1.0f) {
            break;
        }
        ew_motion motion = motion_of(body);
        ew_vec2 end = ew_resting_point(context->feel, &gait, &motion);
        if (ticks % SLIDE_LOOK_TICKS == 0 && v2_is_zero(gait.belt) &&
            ew_is_clear_between(context, body->position, end) &&
            ew_terrain_is_even(context->level, body->position, end)) {
            float fades = (float)ew_log((double)max_f(v2_length(body->velocity) / drift_speed(context->feel), 1.0f));
            *body = (ew_body){.position = end};
            ew_track_catch_up(&actor->track, end);
            return ticks + 1 + round_to_int(fades * gait.coasting.fade_ticks);
        }
        rehearse_tick(search, actor, EW_DIR_NONE);
    }
    return ticks;
}

/* Presses against a body's velocity until that has turned, and makes that a part of the plan. */
static void rehearse_brake(rehearsal *search, stand_in *actor, ew_leg_plan *plan)
{
    ew_dir dir = nearest_allowed_dir(search->context->feel, v2_scale(actor->body.velocity, -1.0f));
    int ticks = 0;
    for (; ticks < EW_MOST_REHEARSED_TICKS && v2_dot(actor->body.velocity, dir_vector(dir)) < 0.0f; ticks++) {
        rehearse_tick(search, actor, dir);
    }
    plan->dirs[EW_PLAN_BRAKE] = (uint8_t)dir;
    plan->ticks[EW_PLAN_BRAKE] = ticks;
}

/* Whether a press has brought a body abreast of the next corner or, for a stop, its slide abreast of the end. */
static bool has_come_abreast(const rehearsal *search, const ew_body *body, ew_dir dir)
{
    const ew_pilot_context *context = search->context;
    ew_vec2 left = search->stops ? v2_sub(track_end(search->track), bound_for(context, body))
                                 : v2_sub(next_corner(search->track), body->position);
    return v2_dot(left, dir_vector(dir)) <= 0.5f * tick_run(context);
}

static bool has_got_past(const rehearsal *search, const stand_in *actor)
{
    return !search->stops && shortfall_of(search, actor) <= 0.0f;
}

/* Holds a part of a run, and returns for how many ticks. It ends early once it has done its job, or does nothing. */
static int rehearse_press(rehearsal *search, stand_in *actor, const trial_run *run, int part)
{
    ew_dir dir = (ew_dir)run->plan.dirs[part];
    bool is_aimed = run->is_aimed[part] && dir != EW_DIR_NONE;
    int most = is_aimed ? EW_MOST_REHEARSED_TICKS : run->plan.ticks[part];
    int ticks = 0;
    for (bool is_over = false; !is_over && ticks < most && !has_got_past(search, actor); ticks++) {
        ew_vec2 from = actor->body.position;
        rehearse_tick(search, actor, dir);
        is_over = v2_equal(actor->body.position, from) || (is_aimed && has_come_abreast(search, &actor->body, dir));
    }
    return ticks;
}

/* Returns the cost of a run, and leaves its plan as it was pressed. The last part of a stop is the slide. */
static float rehearse(rehearsal *search, trial_run *run)
{
    stand_in actor = {.body = *search->context->body, .track = *search->track, .ease = run->ease};
    ew_leg_plan *plan = &run->plan;
    int total = 0;
    for (int part = 0; part < EW_PLAN_PARTS; part++) {
        if (search->stops && part == EW_PLAN_PARTS - 1) {
            plan->dirs[part] = EW_DIR_NONE;
            plan->ticks[part] = rehearse_slide(search, &actor);
        } else if (search->stops && part == EW_PLAN_BRAKE && plan->dirs[part] == EW_DIR_NONE) {
            /* A pause just before the slide would add nothing. */
            rehearse_brake(search, &actor, plan);
        } else {
            plan->ticks[part] = rehearse_press(search, &actor, run, part);
        }
        total += plan->ticks[part];
    }
    search->ticks_left--;
    return cost_of_run(search, &actor, total);
}

/* ---- Drawing runs ---- */

/* Mostly the way along the track, and otherwise any input. */
static ew_dir draw_dir(const rehearsal *search, ew_random *random)
{
    const ew_feel *feel = search->context->feel;
    const ew_track *track = search->track;
    int choice = ew_random_below(random, 8);
    if (choice < 2) {
        return nearest_allowed_dir(feel, v2_sub(next_corner(track), search->context->body->position));
    }
    if (choice < 4 && track->count > 1) {
        return nearest_allowed_dir(feel, leg_heading(track, min_i(choice - 1, track->count - 1)));
    }
    return choice == 4 ? EW_DIR_NONE : (ew_dir)(dir_stride(feel) * ew_random_below(random, 8 / dir_stride(feel)));
}

/* Taps, long presses, aimed ones and none at all are about as likely. */
static void draw_part(const rehearsal *search, ew_random *random, trial_run *run, int part)
{
    float share = max_f(ew_random_range(random, -0.2f, 1.0f), 0.0f);
    run->plan.dirs[part] = (uint8_t)draw_dir(search, random);
    run->plan.ticks[part] = round_to_int(share * share * share * (float)search->longest + 0.4f);
    run->is_aimed[part] = search->cannot_inch && ew_random_below(random, 4) == 0;
}

static trial_run draw_run(const rehearsal *search, ew_random *random, trial_run run)
{
    ew_leg_plan *plan = &run.plan;
    int choice = ew_random_below(random, plan_current_part(plan) == EW_PLAN_PARTS ? 2 : 4);
    int part = ew_random_below(random, EW_PLAN_PARTS);
    if (choice < 2) {
        for (part = 0; part < EW_PLAN_PARTS; part++) {
            draw_part(search, random, &run, part);
        }
        plan->dirs[EW_PLAN_BRAKE] = ew_random_below(random, 2) ? plan->dirs[EW_PLAN_BRAKE] : EW_DIR_NONE;
        if (choice == 0 && search->cannot_inch) {
            /* Out to a wall and back, now or after a first press. */
            int out = ew_random_below(random, 2);
            plan->ticks[out] = 1 + ew_random_below(random, search->longest);
            plan->dirs[out + 1] = (uint8_t)dir_opposite((ew_dir)plan->dirs[out]);
            run.is_aimed[out + 1] = true;
        }
        bool is_gentle = choice == 1 && search->context->feel->def.ways == EW_WAYS_ANY;
        run.ease = (uint8_t)(is_gentle ? UINT8_MAX - 1 - ew_random_below(random, UINT8_MAX / 4) : 0);
    } else if (choice == 2) {
        draw_part(search, random, &run, part);
    } else {
        int most = 1 + plan->ticks[part] / 4;
        plan->ticks[part] =
            clamp_i(plan->ticks[part] - most + ew_random_below(random, 2 * most + 1), 0, EW_MOST_REHEARSED_TICKS);
        run.is_aimed[part] = false;
    }
    return run;
}

/* ---- Lining up ---- */

/* Makes the mover's plan the best run to a little past the least way that there has been, or as far as can be found. */
static void search_for_run(const ew_pilot_context *context, const ew_track *track, ew_track_finish finish)
{
    const ew_feel *feel = context->feel;
    const ew_body *body = context->body;
    ew_mover *mover = context->mover;
    float gain = ew_way_left(mover, body->position) - mover->watchdog.record + body->size.x + hold_travel(context);
    gain = min_f(gain, nearby_distance(context) + hold_travel(context));
    float way = ew_track_way_left(track, body->position);
    float run_time = min_f(gain, way + finish.within) / ew_running_speed(feel, context->gait);
    ew_gait at_end = body_gait_at(context, track_end(track));
    float inertia_times = max_f(ew_settling_time(feel, context->gait), ew_settling_time(feel, &at_end));
    int effort = clamp_i(mover->watchdog.stalls, 1, EW_STALLS_UNTIL_BLOCKED);
    bool cannot_inch = inertia_now(context) < feel->internal.tick_time;
    int longest = max_i(ticks_in(feel, run_time + inertia_times), 8) * (cannot_inch ? effort : 1);
    rehearsal search = {
        .context = context,
        .track = track,
        .within = finish.within,
        .stops = finish.is_near && finish.stops && way - gain <= body->size.x,
        .way_wanted = max_f(way - gain, finish.within),
        .cannot_inch = cannot_inch,
        .longest = min_i(longest, EW_MOST_REHEARSED_TICKS),
        .ticks_left = LINE_UP_TICKS * effort,
    };
    trial_run best = {0};
    float least = max_f(cost_of_run(&search, &(stand_in){.body = *body, .track = *track}, 0), SHORTFALL_COST);
    for (int tries = 0; search.ticks_left > 0 && tries < LEAST_TRIES; tries += least < SHORTFALL_COST) {
        trial_run run = draw_run(&search, &context->state->random, best);
        float cost = rehearse(&search, &run);
        best = cost < least ? run : best;
        least = min_f(cost, least);
    }
    mover->plan = best.plan;
    mover->press.ease = best.ease;
    if (cannot_inch && !mover_has_plan(mover)) {
        /* By the usual rules it would only step to and fro until its next stall. */
        mover->watchdog.idle_ticks = UINT16_MAX;
    }
}

static bool is_at_finish(const ew_pilot_context *context, const ew_track *track, ew_track_finish finish)
{
    return finish.is_near && v2_distance(context->body->position, track_end(track)) <= finish.within &&
           (!finish.stops || v2_distance(bound_for(context, context->body), track_end(track)) <= finish.within);
}

static ew_press press_line_up(const ew_pilot_context *context)
{
    const ew_leg_plan *plan = &context->mover->plan;
    int part = plan_current_part(plan);
    ew_press press = press_dir((ew_dir)plan->dirs[part], plan->ticks[part]);
    bool goes_on = press.dir == held_dir(context->body) && !is_strafing(context->body);
    press.ease = context->mover->press.ease;
    return tap_if(press.ticks < hold_ticks(context) && !goes_on, press);
}

bool ew_line_up(const ew_pilot_context *context, const ew_track *track, ew_track_finish finish, ew_press *press)
{
    ew_mover *mover = context->mover;
    if (mover->is_lining_up && !mover_has_plan(mover) && mover->watchdog.stalls > 0 &&
        !is_at_finish(context, track, finish)) {
        search_for_run(context, track, finish);
    }
    mover->is_lining_up = mover_is_rehearsed(mover);
    *press = mover->is_lining_up ? press_line_up(context) : *press;
    return mover->is_lining_up;
}
