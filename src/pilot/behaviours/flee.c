/* Getting away. Among walls the pilot makes for an exit, if it has one. Otherwise, since running straight from a threat
 * ends in a corner, it weighs plans of two or three legs and takes the first leg of the safest. */
#include "pilot/behaviours/flight.h"

/* Another input must be safer than the held one by this share, and by more for a sharp turn: a
 * chaser gains on every reversal, and can lure a timid pilot into one after another. */
#define FLEE_LOYALTY 0.1f
#define SHARP_TURN_COST 0.12f

/* A direction to hold. */
typedef struct first_leg {
    float danger;
    ew_dir dir;
    float seconds; /* for which the direction has room */
} first_leg;

static float reluctance_to_turn(ew_dir held, ew_dir dir)
{
    if (dir == held) {
        return 1.0f;
    }
    int sharpness = held == EW_DIR_NONE || dir == EW_DIR_NONE ? 0 : dir_gap(held, dir) - 1;
    return 1.0f + FLEE_LOYALTY + SHARP_TURN_COST * (float)(sharpness * sharpness);
}

static first_leg safest_leg(const ew_flight *flight)
{
    const ew_pilot_context *context = flight->context;
    ew_dir held = running_dir(context);
    /* A body that has to brake needs room to do it in. */
    float least_room = hold_time(context->feel) * (slides_past_steered_point(context->gait) ? 2.0f : 1.0f);
    first_leg best = {.danger = FLT_MAX, .dir = EW_DIR_NONE, .seconds = FLT_MAX};
    for (int dir = EW_DIR_NONE; dir >= 0; dir -= dir_stride(context->feel)) {
        float room = dir == EW_DIR_NONE ? FLT_MAX : ew_flight_room(flight, (ew_dir)dir);
        float reluctance = reluctance_to_turn(held, (ew_dir)dir);
        float to_beat = best.danger / reluctance;
        float danger = room > least_room ? ew_danger_of_leg(flight, (ew_dir)dir, room, to_beat) : to_beat;
        best = danger < to_beat ? (first_leg){danger * reluctance, (ew_dir)dir, room} : best;
    }
    return best;
}

/* The memory's ticks are those until it looks again. */
ew_intent ew_behave_flee(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    (void)goal;
    const ew_feel *feel = context->feel;
    ew_memory *memory = &context->state->memory;
    if (memory->ticks > 0 || is_mid_hold(context)) {
        return context->mover->intent;
    }
    ew_flight flight = ew_flight_from(context, targets->threats, targets->threat_count);
    if (flight.threat_count == 0 || flight.speed == 0.0f) {
        return intent_stand(flight.threat_count == 0 ? EW_STATUS_IDLE : EW_STATUS_MOVING);
    }
    float until_next_look = max_f(hold_time(feel), context->state->reaction_time);
    ew_vec2 waypoint;
    float seconds;
    if (ew_find_exit(&flight, &waypoint, &seconds)) {
        /* It looks again halfway there. */
        memory->ticks = ticks_in(feel, max_f(until_next_look, 0.5f * seconds));
        return intent_pass(waypoint, max_f(feel_px(feel, EW_MEETING_WITHIN), passing_reach(context)));
    }
    first_leg leg = safest_leg(&flight);
    memory->ticks = (uint16_t)floor_to_int(min_f(until_next_look, leg.seconds) * feel->def.rate + 0.01f);
    return leg.dir == EW_DIR_NONE ? intent_halt(context, ew_flight_foothold(&flight), 0.5f * hold_travel(context))
                                  : intent_run(dir_vector(leg.dir), 0.0f);
}
