/* Weighing wishes. Adding up their pulls would dither where they balance, so each of the nine inputs is
 * judged by how good a place it leads to, and where none leads anywhere better the body stands still. */
#include "pilot/behaviours/behaviours.h"

/* An input is judged by where it leads over this many holds. */
enum { MIX_HOLDS = 3 };

/* The held input is kept while it gains this share of what the best would. Over the cosine of 45
 * degrees, so that it never strays by a whole direction. */
#define MIX_LOYALTY 0.8f

/* To be worth starting, an input must gain this share of what the wishes' whole pull would. */
#define MIX_RELUCTANCE 0.25f

/* A chased target is led by this share of the time that it takes to get there, and by this many s at most. */
#define MIX_LEAD 0.65f
#define MIX_LONGEST_LEAD 1.0f

/* How strongly a wish pulls or pushes at so many px. */
static float wish_pull(const ew_wish *wish, float distance)
{
    return wish->range > 0.0f ? wish->weight * max_f(1.0f - distance / wish->range, 0.0f) : wish->weight;
}

/* The work that the pull does from one distance to another. */
static float wish_gain(const ew_wish *wish, float from, float to)
{
    if (wish->range > 0.0f) {
        from = min_f(from, wish->range);
        to = min_f(to, wish->range);
    }
    return (from - to) * wish_pull(wish, 0.5f * (from + to));
}

typedef struct wish_tally {
    const ew_pilot_context *context;
    ew_motion motion; /* the body's or, while it is braked to a place, at rest there */
    ew_stride hold;
    float coast_time;             /* s of its velocity by which the resting point leads the body */
    ew_vec2 places[9][MIX_HOLDS]; /* px: where the body would rest after so many holds of each input */
    float gains[9][MIX_HOLDS];    /* of each place, against that of pressing nothing */
    float whole_pull;             /* of all the wishes, whichever way */
} wish_tally;

/* The gait by which places are judged. One that is quicker to start than to stop can be braked as quickly, and the
 * mover will hold it against a belt. */
static ew_gait halting_gait(const ew_pilot_context *context)
{
    ew_gait gait = *context->gait;
    gait.belt = v2(0.0f, 0.0f);
    if (gait.coasting.decay < 1.0f && gait.driven.decay < gait.coasting.decay) {
        gait.coasting = gait.driven;
    }
    return gait;
}

static ew_vec2 halting_place(const ew_pilot_context *context, const ew_gait *gait, ew_motion motion)
{
    return ew_resting_point(context->feel, gait, &motion);
}

/* An input gains nothing by the holds that would run it into a wall, unless a route asks for it. */
static void lay_out_places(wish_tally *tally, ew_dir dir, bool is_on_route)
{
    const ew_pilot_context *context = tally->context;
    ew_vec2 start = context->body->position;
    ew_motion motion = tally->motion;
    ew_vec2 last = dir == EW_DIR_NONE ? start : tally->places[EW_DIR_NONE][0];
    for (int hold = 0; hold < MIX_HOLDS; hold++) {
        motion = dir == EW_DIR_NONE ? motion : ew_after_stride(&tally->hold, motion, dir);
        ew_vec2 place = halting_place(context, tally->hold.gait, motion);
        last = dir == EW_DIR_NONE || is_on_route || ew_is_clear_between(context, start, place) ? place : last;
        tally->places[dir][hold] = last;
    }
}

static void add_wish(wish_tally *tally, const ew_wish *wish, ew_target target)
{
    const ew_pilot_context *context = tally->context;
    float distance = v2_distance(context->body->position, target.position);
    float running = running_speed(context);
    if (!(fabsf(wish->weight) * distance <= FLT_MAX) || !v2_is_finite(target.velocity)) {
        return;
    }
    float lead = tally->coast_time + min_f(MIX_LEAD * distance / running, MIX_LONGEST_LEAD);
    ew_vec2 shift = v2(0.0f, 0.0f);
    if (wish->weight < 0.0f) {
        /* Seen from too far ahead, something to avoid has passed already. So it is seen from no further
         * than halfway there, wherever the body would come to rest. */
        lead = min_f(tally->coast_time, 0.5f * distance / (running + v2_length(target.velocity)));
        shift = v2_scale(context->body->velocity, tally->coast_time - lead);
    }
    for (int hold = 0; hold < MIX_HOLDS; hold++) {
        ew_vec2 place = v2_add(ew_target_after(&target, lead + tally->hold.time * (float)(hold + 1)), shift);
        float idle_distance = v2_distance(tally->places[EW_DIR_NONE][hold], place);
        for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(context->feel)) {
            tally->gains[dir][hold] += wish_gain(wish, idle_distance, v2_distance(tally->places[dir][hold], place));
        }
    }
    tally->whole_pull += fabsf(wish_pull(wish, distance));
}

/* What an input gains on the way, if it is let go at the best moment. */
static float gain_of_input(const wish_tally *tally, ew_dir dir)
{
    float sum = 0.0f;
    float most = -FLT_MAX;
    for (int hold = 0; hold < MIX_HOLDS; hold++) {
        sum += tally->gains[dir][hold];
        most = max_f(most, sum);
    }
    return most;
}

static ew_dir best_wished_input(const wish_tally *tally)
{
    ew_dir best = EW_DIR_NONE;
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(tally->context->feel)) {
        best = gain_of_input(tally, (ew_dir)dir) > gain_of_input(tally, best) ? (ew_dir)dir : best;
    }
    ew_dir held = running_dir(tally->context);
    if (gain_of_input(tally, held) > MIX_LOYALTY * gain_of_input(tally, best)) {
        return held;
    }
    /* A first hold that only brakes moves the place little, and must not make a turn seem cheap. */
    ew_vec2 from_rest =
        halting_place(tally->context, tally->hold.gait, ew_after_stride(&tally->hold, (ew_motion){0}, best));
    float step = max_f(v2_distance(tally->places[best][0], tally->places[EW_DIR_NONE][0]), v2_length(from_rest));
    return gain_of_input(tally, best) > MIX_RELUCTANCE * tally->whole_pull * step ? best : EW_DIR_NONE;
}

/* The index of the wish to chase that pulls hardest, or -1. Says whether any other is in range. */
static int strongest_wish(const ew_body *body, const ew_wish *wishes, int count, bool *is_alone)
{
    int strongest = -1;
    int in_range = 0;
    float most = 0.0f;
    for (int i = 0; i < count; i++) {
        float distance = v2_distance(body->position, wishes[i].target.position);
        float pull = distance <= FLT_MAX ? wish_pull(&wishes[i], distance) : 0.0f;
        in_range += pull != 0.0f;
        strongest = pull > most ? i : strongest;
        most = max_f(pull, most);
    }
    *is_alone = in_range == 1;
    return strongest;
}

/* The best input. If `routed` is a wish's index, that wish is behind a
 * wall: it pulls as hard as ever, but in the direction that its route takes. */
static ew_dir weigh_wishes(const ew_pilot_context *context, const ew_wish *wishes, int count, int routed,
                           ew_dir route_dir)
{
    const ew_body *body = context->body;
    ew_gait gait = halting_gait(context);
    float coast = v2_distance(halting_place(context, &gait, motion_of(body)), body->position);
    wish_tally tally = {
        .context = context,
        .motion =
            is_halting(context) ? (ew_motion){.position = context->mover->intent.target.position} : motion_of(body),
        .hold = ew_stride_of(context->feel, &gait, hold_ticks(context)),
        .coast_time = v2_is_zero(body->velocity) ? 0.0f : coast / v2_length(body->velocity),
    };
    for (int dir = EW_DIR_NONE; dir >= 0; dir -= dir_stride(context->feel)) {
        lay_out_places(&tally, (ew_dir)dir, dir == (int)route_dir);
    }
    for (int i = 0; i < count; i++) {
        if (i == routed) {
            ew_wish onward = {.weight = wish_pull(&wishes[i], v2_distance(body->position, wishes[i].target.position))};
            add_wish(&tally, &onward, (ew_target){.position = tally.places[route_dir][MIX_HOLDS - 1]});
        } else {
            add_wish(&tally, &wishes[i], glimpse_target(context, wishes[i].target));
        }
    }
    return best_wished_input(&tally);
}

/* The direction in which the route that the mover holds goes on, or EW_DIR_NONE if it has none. */
static ew_dir route_dir_now(const ew_pilot_context *context)
{
    const ew_mover *mover = context->mover;
    ew_track track = mover->route.track;
    if (track.count < 2) {
        return EW_DIR_NONE;
    }
    ew_track_catch_up(&track, context->body->position);
    bool is_following = mover->intent.has_target && mover->press.dir != EW_DIR_NONE;
    return is_following ? (ew_dir)mover->press.dir
                        : nearest_allowed_dir(context->feel, v2_sub(track.points[1], context->body->position));
}

static bool is_behind_walls(const ew_pilot_context *context, ew_vec2 place)
{
    const ew_mover *mover = context->mover;
    return context->nav && ((mover->intent.has_target && route_exists(&mover->route)) ||
                            !ew_way_is_open(context, context->body->size, place) ||
                            ew_share_before_hazard(context, context->body->position, place) < 1.0f);
}

static ew_intent run_or_halt(const ew_pilot_context *context, ew_dir dir)
{
    if (dir != EW_DIR_NONE) {
        return intent_run(dir_vector(dir), 0.0f);
    }
    ew_gait gait = halting_gait(context);
    return intent_halt(context, halting_place(context, &gait, motion_of(context->body)), 0.0f);
}

ew_intent ew_behave_mix(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)goal;
    const ew_wish *wishes = targets->wishes;
    ew_memory *memory = &context->state->memory;
    if (!wishes || targets->wish_count <= 0 || context->gait->gain == 0.0f) {
        return intent_stand(EW_STATUS_IDLE);
    }
    if (memory->ticks > 0 || is_mid_hold(context)) {
        return context->mover->intent;
    }
    memory->ticks = (uint16_t)hold_ticks(context);
    bool is_alone = false;
    int strongest = strongest_wish(context->body, wishes, targets->wish_count, &is_alone);
    if (strongest < 0 || !is_behind_walls(context, wishes[strongest].target.position)) {
        return run_or_halt(context, weigh_wishes(context, wishes, targets->wish_count, -1, EW_DIR_NONE));
    }
    ew_dir route_dir = route_dir_now(context);
    ew_dir dir = is_alone || route_dir == EW_DIR_NONE
                     ? route_dir
                     : weigh_wishes(context, wishes, targets->wish_count, strongest, route_dir);
    return dir == route_dir ? intent_pass(wishes[strongest].target.position, passing_reach(context))
                            : run_or_halt(context, dir);
}
