/* Getting away. Running straight from a threat ends in a corner, so the pilot looks two legs ahead:
 * each plan is played forward, and the first leg of the least dangerous is taken. */
#include "pilot/sight.h"

/* A plan is judged at the end of each step. A step takes this many s, and this share of the inertia
 * time as well, since a body that slides must look further. */
#define FLEE_STEP_TIME 0.17f
#define FLEE_STEP_INERTIA 0.1f

enum {
    FLEE_STEPS = 9,      /* in a plan */
    FIRST_LEG_STEPS = 3, /* at most */
    MOST_THREATS = 8     /* only so many count: the nearest */
};

/* Under a cap, a body that turns swings this much wider than one that friction slows. */
#define CAPPED_SWING 1.6f

/* Danger is halved at a clearance of this many s of running, and falls off from there. */
#define DANGER_TIME 0.1f

/* A place with walls on all sides is more dangerous than an open one by this share. */
#define ENCLOSURE_WEIGHT 0.25f

/* Another input must be safer than the held one by this share, and by more for a sharp turn: a
 * chaser gains on every reversal, and can lure a timid pilot into one after another. */
#define FLEE_LOYALTY 0.05f
#define SHARP_TURN_COST 0.12f

/* A threat may turn at any time, so it is a disc that grows at its speed. */
typedef struct flight_threat {
    ew_vec2 position; /* px */
    float speed;      /* px/s */
    float distance;   /* px from the body */
} flight_threat;

typedef struct flight_view {
    const ew_cockpit *cockpit;
    ew_stride step;
    float speed;   /* px/s */
    float inertia; /* s */
    int threat_count;
    flight_threat threats[MOST_THREATS]; /* nearest first */
} flight_view;

/* A plan, part played. */
typedef struct escape {
    ew_motion motion;
    int steps;
    float danger;
} escape;

static void add_threat(flight_view *flight, ew_target target)
{
    flight_threat threat = {target.position, v2_length(target.velocity),
                            v2_distance(target.position, flight->cockpit->body->position)};
    bool is_full = flight->threat_count == MOST_THREATS;
    if (!(threat.distance + threat.speed <= FLT_MAX) ||
        (is_full && threat.distance >= flight->threats[MOST_THREATS - 1].distance)) {
        return;
    }
    int slot = is_full ? MOST_THREATS - 1 : flight->threat_count++;
    for (; slot > 0 && flight->threats[slot - 1].distance > threat.distance; slot--) {
        flight->threats[slot] = flight->threats[slot - 1];
    }
    flight->threats[slot] = threat;
}

static float danger_at(const flight_view *flight, ew_vec2 place, float seconds)
{
    float danger = 0.0f;
    for (int i = 0; i < flight->threat_count; i++) {
        const flight_threat *threat = &flight->threats[i];
        float clearance =
            (v2_distance(place, threat->position) - threat->speed * seconds) / (DANGER_TIME * flight->speed);
        danger += clearance > 0.0f ? 1.0f / (1.0f + clearance) : 1.0f - clearance;
    }
    return danger;
}

/* Where the steered point is, and by how many px it has overrun a wall, along that wall's normal. */
typedef struct foothold {
    ew_vec2 point, overrun;
} foothold;

static foothold foothold_of(const flight_view *flight, const ew_motion *motion)
{
    const ew_cockpit *cockpit = flight->cockpit;
    ew_vec2 point = v2_add_scaled(motion->position, motion->velocity, flight->inertia);
    ew_hit hit;
    if (cockpit->level && !v2_equal(point, motion->position) &&
        ew_level_cast_box(cockpit->level, motion->position, point, cockpit->body->size, cockpit->body->mask, &hit)) {
        return (foothold){hit.position, v2_scale(hit.normal, v2_dot(v2_sub(hit.position, point), hit.normal))};
    }
    return (foothold){point, v2(0.0f, 0.0f)};
}

/* The s for which each direction can be held, up to `most`. Returns how shut in the place is, from 0 to 1. */
static float measure_room(const flight_view *flight, const ew_motion *motion, float most, float seconds[8])
{
    const ew_feel *feel = flight->cockpit->feel;
    foothold from = foothold_of(flight, motion);
    float enclosure = 0.0f;
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(feel)) {
        ew_vec2 velocity = v2_scale(thrust_of_dir(feel, (ew_dir)dir), flight->speed);
        float speed = v2_length(velocity);
        bool leads_out = v2_length_squared(from.overrun) < 1.0f || v2_dot(velocity, from.overrun) > 0.0f;
        float room =
            leads_out ? ew_room_from(flight->cockpit, from.point, dir_vector((ew_dir)dir), speed * most) : 0.0f;
        seconds[dir] = room / speed;
        float lack = 1.0f - seconds[dir] / most;
        enclosure += lack * lack * (float)dir_stride(feel) / 8.0f;
    }
    return enclosure;
}

/* Plays on to step `until`, holding a direction for so many s and then nothing. */
static escape play_leg(const flight_view *flight, escape plan, ew_dir dir, float seconds, int until)
{
    for (; plan.steps < until; seconds -= flight->step.time) {
        ew_motion next = ew_after_stride(&flight->step, plan.motion, seconds > 0.0f ? dir : EW_DIR_NONE);
        if (seconds > 0.0f && seconds < flight->step.time) {
            ew_motion idle = ew_after_stride(&flight->step, plan.motion, EW_DIR_NONE);
            next.position = ew_vec2_lerp(idle.position, next.position, seconds / flight->step.time);
            next.velocity = ew_vec2_lerp(idle.velocity, next.velocity, seconds / flight->step.time);
        }
        plan.motion = next;
        plan.steps++;
        plan.danger += danger_at(flight, next.position, flight->step.time * (float)plan.steps);
    }
    return plan;
}

/* The danger of the safest plan that starts with this leg. */
static float danger_of_leg(const flight_view *flight, ew_dir first, float seconds)
{
    const ew_cockpit *cockpit = flight->cockpit;
    int steps = clamp_i(floor_to_int(seconds / flight->step.time + 0.9f), 1, FIRST_LEG_STEPS);
    escape start = play_leg(flight, (escape){.motion = motion_of(cockpit->body)}, first, seconds, steps);
    float room[8];
    float rest_time = flight->step.time * (float)(FLEE_STEPS - 1);
    float enclosure = measure_room(flight, &start.motion, rest_time, room);
    float least = play_leg(flight, start, EW_DIR_NONE, 0.0f, FLEE_STEPS).danger;
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(cockpit->feel)) {
        if (first == EW_DIR_NONE || dir_gap(first, (ew_dir)dir) <= 2) {
            least = min_f(least, play_leg(flight, start, (ew_dir)dir, room[dir], FLEE_STEPS).danger);
        }
    }
    return least * (1.0f + ENCLOSURE_WEIGHT * enclosure);
}

static float reluctance_to_turn(ew_dir held, ew_dir dir)
{
    if (dir == held) {
        return 1.0f;
    }
    int sharpness = held == EW_DIR_NONE || dir == EW_DIR_NONE ? 0 : dir_gap(held, dir) - 1;
    return 1.0f + FLEE_LOYALTY + SHARP_TURN_COST * (float)(sharpness * sharpness);
}

static ew_input choose_escape(const flight_view *flight)
{
    const ew_cockpit *cockpit = flight->cockpit;
    const ew_feel *feel = cockpit->feel;
    ew_motion motion = motion_of(cockpit->body);
    float longest = flight->step.time * FIRST_LEG_STEPS;
    float hold_time = feel->internal.tick_time * (float)feel->internal.hold_ticks;
    float room[9] = {[EW_DIR_NONE] = longest};
    measure_room(flight, &motion, longest, room);
    ew_vec2 slide = v2_sub(ew_resting_point(feel, cockpit->gait, &motion), motion.position);
    if (ew_room_from(cockpit, motion.position, v2_unit(slide), v2_length(slide)) < v2_length(slide)) {
        room[EW_DIR_NONE] = 0.0f;
    }

    ew_dir held = held_dir(cockpit->body);
    ew_dir best = EW_DIR_NONE;
    float least = FLT_MAX;

    for (int dir = EW_DIR_NONE; dir >= 0; dir -= dir_stride(feel)) {
        if (room[dir] > hold_time) {
            float danger = danger_of_leg(flight, (ew_dir)dir, room[dir]) * reluctance_to_turn(held, (ew_dir)dir);
            best = danger < least ? (ew_dir)dir : best;
            least = min_f(least, danger);
        }
    }

    cockpit->state->status = best == EW_DIR_NONE ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    cockpit->state->waypoint = v2_add_scaled(motion.position, dir_vector(best), flight->speed * room[best]);
    float until_next_look = min_f(max_f(hold_time, cockpit->state->reaction_time), room[best]);
    return ew_press_or_stop(cockpit, best, floor_to_int(until_next_look * feel->def.rate + 0.01f));
}

ew_input ew_pilot_flee(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_target *threats, int count,
                       ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_FLEE, body, feel, nav);
    if (ew_is_committed(&cockpit)) {
        return ew_press_on(&cockpit);
    }
    float inertia = ew_inertia_time(feel, cockpit.gait, body->velocity);
    flight_view flight = {
        .cockpit = &cockpit,
        .step =
            ew_stride_of(feel, cockpit.gait, max_i(ticks_in(feel, FLEE_STEP_TIME + FLEE_STEP_INERTIA * inertia), 1)),
        .speed = ew_running_speed(feel, cockpit.gait),
        .inertia = cockpit.gait->driven.reach == inertia ? inertia : CAPPED_SWING * inertia,
    };
    for (int i = 0; threats && i < count; i++) {
        add_threat(&flight, glimpse_target(&cockpit, threats[i]));
    }
    return flight.threat_count > 0 && flight.speed > 0.0f ? choose_escape(&flight) : ew_stand_by(&cockpit);
}
