/* Getting away. Running straight from a threat ends in a corner, so the pilot looks two legs ahead:
 * each plan is played forward, and the first leg of the least dangerous is taken. */
#include "pilot/sight.h"

#ifndef FLEE_STEP_TIME
/* A plan is judged at the end of each of so many steps of so many s. Its first leg takes up to so many. */
#define FLEE_STEP_TIME 0.2f
#endif
#ifndef FLEE_STEPS
#define FLEE_STEPS 9
#endif
#ifndef FIRST_LEG_STEPS
#define FIRST_LEG_STEPS 3
#endif

/* Only so many threats count: the nearest. */
enum { MOST_THREATS = 8 };

/* A threat may turn. This share of its speed is taken to come straight at the body, and the rest to carry on. */
#ifndef THREAT_HOMING
#define THREAT_HOMING 0.9f
#endif

/* Danger is halved at a clearance of this many s of running, and falls off from there. */
#ifndef DANGER_TIME
#define DANGER_TIME 0.3f
#endif

/* A place with walls on all sides counts as this many more times as dangerous as an open one. */
#ifndef ENCLOSURE_WEIGHT
#define ENCLOSURE_WEIGHT 2.0f
#endif

/* Another input must be safer than the held one by this share of what there is to choose between. */
#ifndef FLEE_LOYALTY
#define FLEE_LOYALTY 0.05f
#endif

typedef struct flight_view {
    const ew_cockpit *cockpit;
    ew_stride step;
    float speed;   /* px/s */
    float inertia; /* s */
    int threat_count;
    ew_target threats[MOST_THREATS];
    float homing_speeds[MOST_THREATS]; /* px/s */
} flight_view;

/* A plan, part played. */
typedef struct escape {
    ew_motion motion;
    int steps;
    float danger;
} escape;

static void gather_threats(flight_view *flight, const ew_target *threats, int count)
{
    float distances[MOST_THREATS];
    for (int i = 0; threats && i < count; i++) {
        ew_target threat = glimpse_target(flight->cockpit, threats[i]);
        float distance = v2_distance(threat.position, flight->cockpit->body->position);
        int slot = flight->threat_count;
        if (!(distance <= FLT_MAX) || (slot == MOST_THREATS && distance >= distances[slot - 1])) {
            continue;
        }
        flight->threat_count = min_i(slot + 1, MOST_THREATS);
        for (slot = flight->threat_count - 1; slot > 0 && distances[slot - 1] > distance; slot--) {
            distances[slot] = distances[slot - 1];
            flight->threats[slot] = flight->threats[slot - 1];
        }
        distances[slot] = distance;
        flight->threats[slot] = threat;
    }
    for (int i = 0; i < flight->threat_count; i++) {
        flight->homing_speeds[i] = THREAT_HOMING * v2_length(flight->threats[i].velocity);
        flight->threats[i].velocity = v2_scale(flight->threats[i].velocity, 1.0f - THREAT_HOMING);
    }
}

static float danger_at(const flight_view *flight, ew_vec2 place, float seconds)
{
    float danger = 0.0f;
    for (int i = 0; i < flight->threat_count; i++) {
        ew_vec2 threat = v2_add_scaled(flight->threats[i].position, flight->threats[i].velocity, seconds);
        float clearance =
            (v2_distance(place, threat) - flight->homing_speeds[i] * seconds) / (DANGER_TIME * flight->speed);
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

static ew_input choose_escape(const flight_view *flight)
{
    const ew_cockpit *cockpit = flight->cockpit;
    const ew_feel *feel = cockpit->feel;
    ew_motion motion = motion_of(cockpit->body);
    float longest = flight->step.time * FIRST_LEG_STEPS;
    float hold_time = feel->internal.tick_time * (float)feel->internal.hold_ticks;
    float room[9] = {[EW_DIR_NONE] = longest};
    measure_room(flight, &motion, longest, room);

    ew_dir held = held_dir(cockpit->body);
    ew_dir best = EW_DIR_NONE;
    float least = FLT_MAX;
    float held_danger = FLT_MAX;
    for (int dir = EW_DIR_NONE; dir >= 0; dir -= dir_stride(feel)) {
        if (room[dir] > hold_time) {
            float danger = danger_of_leg(flight, (ew_dir)dir, room[dir]);
            held_danger = dir == (int)held ? danger : held_danger;
            best = danger < least ? (ew_dir)dir : best;
            least = min_f(least, danger);
        }
    }
    best = held_danger <= least * (1.0f + FLEE_LOYALTY) ? held : best;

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
    flight_view flight = {
        .cockpit = &cockpit,
        .step = ew_stride_of(feel, cockpit.gait, max_i(ticks_in(feel, FLEE_STEP_TIME), 1)),
        .speed = ew_running_speed(feel, cockpit.gait),
        .inertia = ew_inertia_time(feel, cockpit.gait, body->velocity),
    };
    gather_threats(&flight, threats, count);
    return flight.threat_count > 0 && flight.speed > 0.0f ? choose_escape(&flight) : ew_stand_by(&cockpit);
}
