/* Weighing wishes. Adding up their pulls would dither where they balance, so each of the nine inputs is
 * judged by how good a place it leads to, and where none leads anywhere better the body stands still. */
#include "pilot/sight.h"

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
    const ew_cockpit *cockpit;
    ew_stride hold;
    float coast_time;             /* s of its velocity by which the resting point leads the body */
    ew_vec2 places[9][MIX_HOLDS]; /* px: where the body would rest after so many holds of each input */
    float gains[9][MIX_HOLDS];    /* of each place, against that of pressing nothing */
    float whole_pull;             /* of all the wishes, whichever way */
} wish_tally;

/* An input gains nothing by the holds that would run it into a wall, unless a route asks for it. */
static void lay_out_places(wish_tally *tally, ew_dir dir, bool is_on_route)
{
    const ew_cockpit *cockpit = tally->cockpit;
    ew_vec2 start = cockpit->body->position;
    ew_motion motion = motion_of(cockpit->body);
    ew_vec2 last = dir == EW_DIR_NONE ? start : tally->places[EW_DIR_NONE][0];
    for (int hold = 0; hold < MIX_HOLDS; hold++) {
        motion = dir == EW_DIR_NONE ? motion : ew_after_stride(&tally->hold, motion, dir);
        ew_vec2 place = ew_resting_point(cockpit->feel, cockpit->gait, &motion);
        last = dir == EW_DIR_NONE || is_on_route || ew_is_clear_between(cockpit, start, place) ? place : last;
        tally->places[dir][hold] = last;
    }
}

static void add_wish(wish_tally *tally, const ew_wish *wish, ew_target target)
{
    const ew_cockpit *cockpit = tally->cockpit;
    float distance = v2_distance(cockpit->body->position, target.position);
    float running = ew_running_speed(cockpit->feel, cockpit->gait);
    if (!(fabsf(wish->weight) * distance <= FLT_MAX) || !v2_is_finite(target.velocity)) {
        return;
    }
    float lead = tally->coast_time + min_f(MIX_LEAD * distance / running, MIX_LONGEST_LEAD);
    ew_vec2 shift = v2(0.0f, 0.0f);
    if (wish->weight < 0.0f) {
        /* Seen from too far ahead, something to avoid has passed already. So it is seen from no further
         * than halfway there, wherever the body would come to rest. */
        lead = min_f(tally->coast_time, 0.5f * distance / (running + v2_length(target.velocity)));
        shift = v2_scale(cockpit->body->velocity, tally->coast_time - lead);
    }
    for (int hold = 0; hold < MIX_HOLDS; hold++) {
        ew_vec2 place = v2_add(ew_target_after(&target, lead + tally->hold.time * (float)(hold + 1)), shift);
        float idle_distance = v2_distance(tally->places[EW_DIR_NONE][hold], place);
        for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(cockpit->feel)) {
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
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(tally->cockpit->feel)) {
        best = gain_of_input(tally, (ew_dir)dir) > gain_of_input(tally, best) ? (ew_dir)dir : best;
    }
    ew_dir held = held_dir(tally->cockpit->body);
    if (gain_of_input(tally, held) > MIX_LOYALTY * gain_of_input(tally, best)) {
        return held;
    }
    float step = v2_distance(tally->places[best][0], tally->places[EW_DIR_NONE][0]);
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
static ew_dir weigh_wishes(const ew_cockpit *cockpit, const ew_wish *wishes, int count, int routed, ew_dir route_dir)
{
    const ew_body *body = cockpit->body;
    ew_motion motion = motion_of(body);
    float coast = v2_distance(ew_resting_point(cockpit->feel, cockpit->gait, &motion), body->position);
    wish_tally tally = {
        .cockpit = cockpit,
        .hold = ew_stride_of(cockpit->feel, cockpit->gait, cockpit->feel->internal.hold_ticks),
        .coast_time = v2_is_zero(body->velocity) ? 0.0f : coast / v2_length(body->velocity),
    };
    for (int dir = EW_DIR_NONE; dir >= 0; dir -= dir_stride(cockpit->feel)) {
        lay_out_places(&tally, (ew_dir)dir, dir == (int)route_dir);
    }
    for (int i = 0; i < count; i++) {
        if (i == routed) {
            ew_wish onward = {.weight = wish_pull(&wishes[i], v2_distance(body->position, wishes[i].target.position))};
            add_wish(&tally, &onward, (ew_target){.position = tally.places[route_dir][MIX_HOLDS - 1]});
        } else {
            add_wish(&tally, &wishes[i], glimpse_target(cockpit, wishes[i].target));
        }
    }
    return best_wished_input(&tally);
}

ew_input ew_pilot_mix(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_wish *wishes, int count,
                      ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_MIX, body, feel, nav);
    if (!wishes || count <= 0 || cockpit.gait->gain == 0.0f) {
        return ew_stand_by(&cockpit);
    }
    bool follows_route = has_flag(&cockpit, EW_PURSUIT_SEEKING);
    bool is_committed = ew_is_committed(&cockpit);
    if (is_committed && !follows_route) {
        return ew_press_on(&cockpit);
    }
    bool is_alone = false;
    int routed = nav ? strongest_wish(body, wishes, count, &is_alone) : -1;
    ew_input on_route = {0};
    routed = routed >= 0 && ew_press_round_walls(&cockpit, wishes[routed].target.position, &on_route) ? routed : -1;
    ew_dir route_dir = ew_input_dir(on_route);
    ew_dir dir = route_dir;
    if (!is_committed && (routed < 0 || !is_alone)) {
        dir = weigh_wishes(&cockpit, wishes, count, routed, route_dir);
    }
    set_flag(&cockpit, EW_PURSUIT_SEEKING, routed >= 0 && dir == route_dir);
    if (has_flag(&cockpit, EW_PURSUIT_SEEKING)) {
        return on_route;
    }
    if (is_committed) {
        return ew_press_on(&cockpit);
    }
    cockpit.state->status = dir == EW_DIR_NONE ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    cockpit.state->waypoint = waypoint_along(&cockpit, dir_vector(dir));
    return ew_press_or_stop(&cockpit, dir,
                            max_i(feel->internal.hold_ticks, ticks_in(feel, cockpit.state->reaction_time)));
}
