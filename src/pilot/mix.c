/* Weighing wishes. Adding up their pulls would dither where they balance, so each of the nine inputs is
 * judged by how good a place it leads to, and where none leads anywhere better the body stands still. */
#include "pilot/sight.h"

/* An input is judged by where it leads over this many holds. */
enum { MIX_HOLDS = 3 };

/* The held input is kept while it gains this share of what the best would. Over the cosine of 45
 * degrees, so that it never strays by a whole direction. */
#define MIX_LOYALTY 0.8f

/* To be worth starting, an input must gain this share of what the wishes' whole pull would. */
#define MIX_RELUCTANCE 0.1f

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
    float hold_time;              /* s */
    ew_vec2 places[9][MIX_HOLDS]; /* px: the steered point under each input, after each hold */
    float inertia;                /* s */
    float gains[9];               /* against pressing nothing */
    float whole_pull;
} wish_tally;

/* Lays out where each input leads, and rules out those that run into a wall. */
static void lay_out_inputs(wish_tally *tally)
{
    const ew_cockpit *cockpit = tally->cockpit;
    const ew_body *body = cockpit->body;
    ew_vec2 start = v2_add_scaled(body->position, body->velocity, tally->inertia);
    for (int dir = 0; dir <= EW_DIR_NONE; dir++) {
        ew_vec2 along = dir_vector((ew_dir)dir);
        float step = hold_travel(cockpit) * v2_length(thrust_of_dir(cockpit->feel, (ew_dir)dir));
        float slide = max_f(v2_dot(v2_sub(start, body->position), along), 0.0f);
        float room = ew_room_from(cockpit, body->position, along, slide + MIX_HOLDS * step) - slide;
        for (int hold = 0; hold < MIX_HOLDS; hold++) {
            tally->places[dir][hold] = v2_add_scaled(start, along, min_f(step * (float)(hold + 1), room));
        }
        bool is_allowed = dir % dir_stride(cockpit->feel) == 0 && room >= 0.5f * step;
        tally->gains[dir] = is_allowed ? 0.0f : -INFINITY;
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
    /* Something to avoid that is led too far seems to have passed already. */
    float closing = running + v2_length(target.velocity);
    float lead = wish->weight > 0.0f ? tally->inertia + min_f(MIX_LEAD * distance / running, MIX_LONGEST_LEAD)
                                     : min_f(tally->inertia, 0.5f * distance / closing);
    ew_vec2 held_back = v2_scale(cockpit->body->velocity, max_f(tally->inertia - lead, 0.0f));
    for (int hold = 0; hold < MIX_HOLDS; hold++) {
        ew_vec2 place = v2_add(ew_target_after(&target, lead + tally->hold_time * (float)(hold + 1)), held_back);
        float idle_distance = v2_distance(tally->places[EW_DIR_NONE][hold], place);
        for (int dir = 0; dir < EW_DIR_NONE; dir++) {
            tally->gains[dir] += wish_gain(wish, idle_distance, v2_distance(tally->places[dir][hold], place));
        }
        tally->whole_pull += fabsf(wish_pull(wish, idle_distance)) * hold_travel(cockpit) * (float)(hold + 1);
    }
}

static ew_dir best_wished_input(const wish_tally *tally)
{
    ew_dir best = EW_DIR_NONE;
    for (int dir = 0; dir < EW_DIR_NONE; dir++) {
        best = tally->gains[dir] > tally->gains[best] ? (ew_dir)dir : best;
    }
    ew_dir held = held_dir(tally->cockpit->body);
    if (tally->gains[held] > MIX_LOYALTY * tally->gains[best]) {
        return held;
    }
    return tally->gains[best] > MIX_RELUCTANCE * tally->whole_pull ? best : EW_DIR_NONE;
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

ew_input ew_pilot_mix(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_wish *wishes, int count,
                      ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_MIX, body, feel, nav);
    ew_pilot_state *state = cockpit.state;
    if (!wishes || count <= 0 || cockpit.gait->gain == 0.0f) {
        return ew_stand_by(&cockpit);
    }
    bool is_alone = false;
    int routed = nav ? strongest_wish(body, wishes, count, &is_alone) : -1;
    ew_input input;
    if (routed < 0 || !ew_press_round_walls(&cockpit, wishes[routed].target.position, &input)) {
        routed = -1;
    } else if (is_alone) {
        return input;
    }
    if (ew_is_committed(&cockpit)) {
        return ew_press_on(&cockpit);
    }

    wish_tally tally = {
        .cockpit = &cockpit,
        .hold_time = feel->internal.tick_time * (float)feel->internal.hold_ticks,
        .inertia = ew_inertia_time(feel, cockpit.gait, body->velocity),
    };
    lay_out_inputs(&tally);
    for (int i = 0; i < count; i++) {
        if (i == routed) {
            /* Behind a wall, it pulls as hard as ever, but along its route. */
            ew_wish corner = {.weight = wish_pull(&wishes[i], v2_distance(body->position, wishes[i].target.position))};
            ew_vec2 along = input.strength > 0 ? ew_input_vector(input) : v2(0.0f, 0.0f);
            corner.target.position =
                v2_add_scaled(tally.places[EW_DIR_NONE][0], along, MIX_HOLDS * hold_travel(&cockpit));
            add_wish(&tally, &corner, corner.target);
        } else {
            add_wish(&tally, &wishes[i], glimpse_target(&cockpit, wishes[i].target));
        }
    }
    ew_dir dir = best_wished_input(&tally);
    state->status = dir == EW_DIR_NONE ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    state->waypoint = tally.places[dir][MIX_HOLDS - 1];
    return ew_press_or_stop(&cockpit, dir, max_i(feel->internal.hold_ticks, ticks_in(feel, state->reaction_time)));
}
