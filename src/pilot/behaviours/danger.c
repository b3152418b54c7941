#include "pilot/behaviours/danger.h"

/* A plan is judged at the end of each step. A step takes this many s, and this share of the inertia
 * time as well, since a body that slides must look further. */
#define FLEE_STEP_TIME 0.2f
#define FLEE_STEP_INERTIA 0.1f

enum {
    FLEE_STEPS = 9,      /* in a plan */
    FIRST_LEG_STEPS = 4, /* at most */
    WAITING_STEPS = 2    /* in a plan that starts with a stop */
};

/* Under a cap, a body that turns swings this much wider than one that friction slows. */
#define CAPPED_SWING 1.6f

/* Danger is halved at a clearance of this many s of running, and falls off from there. */
#define DANGER_TIME 0.07f

/* Below no clearance it rises this many times as steeply, since one catch outweighs a long lead. */
#define CATCH_WEIGHT 8.0f

/* A threat's disc starts with a radius of this many s of running, and grows at this share of its speed.
 * At its full speed every way past it would look hopeless, and the body would wait in a corner; but a
 * body that looks again on every hold does not keep to a plan that is going wrong. */
#define THREAT_REACH_TIME 0.1f
#define THREAT_GROWTH 0.55f

/* A place with walls on all sides is more dangerous than an open one by this share, which keeps
 * the body where it has room to get round a threat. */
#define ENCLOSURE_WEIGHT 1.0f

/* That counts in full if a threat has this share of the body's speed. Walls trap nobody if nothing follows. */
#define TRAPPING_SPEED 0.4f

/* A first leg that swings the body into a wall is more dangerous by this share. */
#define BUMP_WEIGHT 0.5f

/* A plan, part played. */
typedef struct escape {
    ew_motion motion;
    int steps;
    float danger;
} escape;

static void add_threat(ew_flight *flight, ew_target target)
{
    ew_threat threat = {target.position, v2_length(target.velocity),
                        v2_distance(target.position, flight->context->body->position)};
    bool is_full = flight->threat_count == EW_MOST_THREATS;
    if (!(threat.distance + threat.speed <= FLT_MAX) ||
        (is_full && threat.distance >= flight->threats[EW_MOST_THREATS - 1].distance)) {
        return;
    }
    int slot = is_full ? EW_MOST_THREATS - 1 : flight->threat_count++;
    for (; slot > 0 && flight->threats[slot - 1].distance > threat.distance; slot--) {
        flight->threats[slot] = flight->threats[slot - 1];
    }
    flight->threats[slot] = threat;
}

ew_flight ew_flight_from(const ew_pilot_context *context, const ew_target *threats, int count)
{
    const ew_feel *feel = context->feel;
    const ew_gait *gait = context->gait;
    float inertia = ew_inertia_time(feel, gait, context->body->velocity);
    ew_flight flight = {
        .context = context,
        .step = ew_stride_of(feel, gait, max_i(ticks_in(feel, FLEE_STEP_TIME + FLEE_STEP_INERTIA * inertia), 1)),
        .speed = ew_running_speed(feel, gait),
        .inertia = runs_at_cap(gait) ? CAPPED_SWING * inertia : inertia,
    };
    for (int i = 0; threats && i < count; i++) {
        add_threat(&flight, glimpse_target(context, threats[i]));
    }
    for (int i = 0; i < flight.threat_count; i++) {
        flight.threat_speed = max_f(flight.threat_speed, flight.threats[i].speed);
    }
    return flight;
}

/* Adds a step that ends in this motion to a plan. */
static void take_step(const ew_flight *flight, escape *plan, ew_motion motion)
{
    plan->motion = motion;
    plan->steps++;
    float seconds = flight->step.time * (float)plan->steps;
    for (int i = 0; i < flight->threat_count; i++) {
        const ew_threat *threat = &flight->threats[i];
        float clearance = v2_distance(motion.position, threat->position) - THREAT_REACH_TIME * flight->speed -
                          THREAT_GROWTH * threat->speed * seconds;
        clearance /= DANGER_TIME * flight->speed;
        plan->danger += (clearance > 0.0f ? 1.0f / (1.0f + clearance) : 1.0f - CATCH_WEIGHT * clearance) / FLEE_STEPS;
    }
}

/* Where the steered point is, and by how many px it has overrun a wall, along that wall's normal. */
typedef struct foothold {
    ew_vec2 point, overrun;
} foothold;

static foothold foothold_of(const ew_flight *flight, const ew_motion *motion)
{
    const ew_pilot_context *context = flight->context;
    ew_vec2 point = v2_add_scaled(motion->position, motion->velocity, flight->inertia);
    ew_hit hit;
    if (!v2_equal(point, motion->position) && meets_wall(context, motion->position, point, &hit)) {
        return (foothold){hit.position, v2_scale(hit.normal, v2_dot(v2_sub(hit.position, point), hit.normal))};
    }
    return (foothold){point, v2(0.0f, 0.0f)};
}

ew_vec2 ew_flight_foothold(const ew_flight *flight)
{
    ew_motion motion = motion_of(flight->context->body);
    return foothold_of(flight, &motion).point;
}

/* The s for which each direction can be held, up to `most`. Returns how shut in the place is, from 0 to 1. */
static float measure_room(const ew_flight *flight, const ew_motion *motion, float most, float seconds[EW_DIR_NONE])
{
    const ew_feel *feel = flight->context->feel;
    foothold from = foothold_of(flight, motion);
    float enclosure = 0.0f;
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(feel)) {
        ew_vec2 velocity = v2_scale(thrust_of_dir(feel, (ew_dir)dir), flight->speed);
        float speed = v2_length(velocity);
        bool leads_out = v2_length(from.overrun) < feel_px(feel, 1.0f) || v2_dot(velocity, from.overrun) > 0.0f;
        float room =
            leads_out ? ew_room_from(flight->context, from.point, dir_vector((ew_dir)dir), speed * most) : 0.0f;
        seconds[dir] = room / speed;
        float lack = 1.0f - seconds[dir] / most;
        enclosure += lack * lack * (float)dir_stride(feel) / 8.0f;
    }
    return enclosure;
}

void ew_flight_room(const ew_flight *flight, float seconds[EW_DIR_NONE])
{
    ew_motion motion = motion_of(flight->context->body);
    measure_room(flight, &motion, flight->step.time * FIRST_LEG_STEPS, seconds);
}

/* A step of a body that trails after a steered point, or settles on it. */
static ew_motion trail_after(const ew_flight *flight, ew_vec2 position, ew_vec2 steered)
{
    ew_vec2 velocity = v2_scale(v2_sub(steered, position), 1.0f / (flight->inertia + flight->step.time));
    return (ew_motion){.position = v2_add_scaled(position, velocity, flight->step.time), .velocity = velocity};
}

/* Plays on to step `until`, holding a direction for so many s and then stopping. */
static escape play_leg(const ew_flight *flight, escape plan, ew_dir dir, float seconds, int until)
{
    while (plan.steps < until) {
        ew_motion now = plan.motion;
        if (dir != EW_DIR_NONE && seconds >= flight->step.time) {
            take_step(flight, &plan, ew_after_stride(&flight->step, now, dir));
        } else {
            ew_vec2 steered = v2_add_scaled(now.position, now.velocity, flight->inertia);
            steered =
                v2_add_scaled(steered, thrust_of_dir(flight->context->feel, dir), flight->speed * max_f(seconds, 0.0f));
            take_step(flight, &plan, trail_after(flight, now.position, steered));
        }
        seconds -= flight->step.time;
    }
    return plan;
}

/* A plan's danger, given how shut in its first leg leaves the body. */
static float with_enclosure(const ew_flight *flight, float danger, float enclosure)
{
    float trap = enclosure * min_f(flight->threat_speed / (TRAPPING_SPEED * flight->speed), 1.0f);
    return danger * (1.0f + ENCLOSURE_WEIGHT * trap);
}

float ew_danger_of_leg(const ew_flight *flight, ew_dir first, float seconds)
{
    const ew_pilot_context *context = flight->context;
    int steps =
        first == EW_DIR_NONE ? WAITING_STEPS : clamp_i((int)ceilf(seconds / flight->step.time), 1, FIRST_LEG_STEPS);
    escape start = {.motion = motion_of(context->body)};
    bool bumps = false;
    for (int step = 0; step < steps; step++) {
        ew_vec2 from = start.motion.position;
        start = play_leg(flight, start, first, seconds - flight->step.time * (float)step, step + 1);
        bumps = bumps || (flight->inertia > 0.0f && !ew_is_clear_between(context, from, start.motion.position));
    }
    float room[EW_DIR_NONE];
    float enclosure = measure_room(flight, &start.motion, flight->step.time * (FLEE_STEPS - 1), room);
    float least = play_leg(flight, start, EW_DIR_NONE, 0.0f, FLEE_STEPS).danger;
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(context->feel)) {
        if (first == EW_DIR_NONE || dir_gap(first, (ew_dir)dir) <= 2) {
            least = min_f(least, play_leg(flight, start, (ew_dir)dir, room[dir], FLEE_STEPS).danger);
        }
    }
    return with_enclosure(flight, least, enclosure) * (bumps ? 1.0f + BUMP_WEIGHT : 1.0f);
}
