/* How dangerous a way of fleeing is: it is played forward, with the threats giving chase. */
#include "pilot/behaviours/flight.h"

/* A plan is judged at the end of each step. A step takes this many s, and this share of the inertia
 * time as well, since a body that slides must look further. */
#define FLEE_STEP_TIME 0.2f
#define FLEE_STEP_INERTIA 0.1f

enum {
    FLEE_STEPS = 9,      /* in a plan */
    SHORT_LEG_STEPS = 2, /* in a first leg that is a feint, or a stop */
    LONG_LEG_STEPS = 4   /* in any other first leg, at most */
};

/* Under a cap, a body that turns swings this much wider than one that friction slows. */
#define CAPPED_SWING 1.6f

/* Danger is halved at a clearance of this many s of running, and falls off from there. */
#define DANGER_TIME 0.07f

/* Below no clearance it rises this many times as steeply, since one catch outweighs a long lead. */
#define CATCH_WEIGHT 8.0f

/* Clearance is measured from this many s of running round a threat. */
#define THREAT_REACH_TIME 0.1f

/* A threat is taken to lead the body by this share of the time that the body would need to run the gap between them. */
#define THREAT_LEAD 0.5f

/* A first leg that swings the body into a wall is more dangerous by this share. */
#define BUMP_WEIGHT 0.5f

/* A plan, part played. */
typedef struct escape {
    ew_motion motion;
    int steps;
    float danger;
    ew_vec2 threats[EW_MOST_THREATS]; /* px: where each has come to */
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

/* Adds a step that ends in this motion to a plan. Each threat gives chase, and counts where it comes nearest. */
static void take_step(const ew_flight *flight, escape *plan, ew_motion motion)
{
    for (int i = 0; i < flight->threat_count; i++) {
        ew_vec2 gap = v2_sub(plan->motion.position, plan->threats[i]);
        ew_vec2 aim = v2_add_scaled(gap, plan->motion.velocity, THREAT_LEAD * v2_length(gap) / flight->speed);
        float run = flight->threats[i].speed * flight->step.time;
        plan->threats[i] = v2_add_scaled(plan->threats[i], aim, run > 0.0f ? run / max_f(v2_length(aim), run) : 0.0f);
        ew_vec2 change = v2_sub(v2_sub(motion.position, plan->threats[i]), gap);
        /* The start of the step is much the same for every plan, and would hide their differences. */
        float share = clamp_f(-v2_dot(gap, change) / max_f(v2_length_squared(change), FLT_MIN), 1.0f / 3.0f, 1.0f);
        float clearance =
            (v2_length(v2_add_scaled(gap, change, share)) / flight->speed - THREAT_REACH_TIME) / DANGER_TIME;
        plan->danger += clearance > 0.0f ? 1.0f / (1.0f + clearance) : 1.0f - CATCH_WEIGHT * clearance;
    }
    plan->motion = motion;
    plan->steps++;
}

/* Where the steered point is, and by how many px it has overrun a wall, along that wall's normal. */
typedef struct foothold {
    ew_vec2 point, overrun;
} foothold;

static foothold foothold_of(const ew_flight *flight, const ew_motion *motion)
{
    const ew_pilot_context *context = flight->context;
    ew_vec2 point = v2_add_scaled(motion->position, motion->velocity, flight->inertia);
    float share = ew_share_before_link(context->level, context->body->mask, motion->position, point);
    point = share < 1.0f ? v2_add_scaled(motion->position, v2_sub(point, motion->position), share) : point;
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

/* The s for which a direction can be held, up to so many steps. */
static float room_to_run(const ew_flight *flight, foothold from, ew_dir dir, int steps)
{
    const ew_feel *feel = flight->context->feel;
    ew_vec2 velocity = v2_scale(thrust_of_dir(feel, dir), flight->speed);
    float speed = v2_length(velocity);
    bool leads_out = v2_length(from.overrun) < feel_px(feel, 1.0f) || v2_dot(velocity, from.overrun) > 0.0f;
    float most = speed * flight->step.time * (float)steps;
    return leads_out ? ew_room_from(flight->context, from.point, dir_vector(dir), most) / speed : 0.0f;
}

float ew_flight_room(const ew_flight *flight, ew_dir dir)
{
    ew_motion motion = motion_of(flight->context->body);
    return room_to_run(flight, foothold_of(flight, &motion), dir, LONG_LEG_STEPS);
}

/* A step of a body that trails after a steered point, or settles on it. */
static ew_motion trail_after(const ew_flight *flight, ew_vec2 position, ew_vec2 steered)
{
    ew_vec2 velocity = v2_scale(v2_sub(steered, position), 1.0f / (flight->inertia + flight->step.time));
    return (ew_motion){.position = v2_add_scaled(position, velocity, flight->step.time), .velocity = velocity};
}

/* Plays a step of a leg that has so many s left, after which the body stops. */
static void play_step(const ew_flight *flight, escape *plan, ew_dir dir, float seconds)
{
    ew_motion now = plan->motion;
    if (dir != EW_DIR_NONE && seconds >= flight->step.time) {
        take_step(flight, plan, ew_after_stride(&flight->step, now, dir));
    } else {
        ew_vec2 steered = v2_add_scaled(now.position, now.velocity, flight->inertia);
        steered = v2_add_scaled(steered, thrust_of_dir(flight->context->feel, dir), flight->speed * seconds);
        take_step(flight, plan, trail_after(flight, now.position, steered));
    }
}

/* The danger of the safest end to a plan, if that is under `least`. It has so many more legs, each of which runs on to
 * a wall and turns by a right angle at most, and then it stops. */
static float danger_of_end(const ew_flight *flight, const escape *plan, ew_dir last, int legs, float least)
{
    foothold from = legs > 0 && plan->steps < FLEE_STEPS ? foothold_of(flight, &plan->motion) : (foothold){0};
    for (int dir = 0; legs > 0 && plan->steps < FLEE_STEPS && dir < EW_DIR_NONE;
         dir += dir_stride(flight->context->feel)) {
        if (last != EW_DIR_NONE && dir_gap(last, (ew_dir)dir) > 2) {
            continue;
        }
        escape longer = *plan;
        float seconds = room_to_run(flight, from, (ew_dir)dir, FLEE_STEPS);
        while (seconds > 0.0f && longer.steps < FLEE_STEPS && longer.danger < least) {
            play_step(flight, &longer, (ew_dir)dir, seconds);
            seconds -= flight->step.time;
        }
        if (longer.steps > plan->steps && longer.danger < least) {
            least = danger_of_end(flight, &longer, (ew_dir)dir, legs - 1, least);
        }
    }
    escape stopped = *plan;
    while (stopped.steps < FLEE_STEPS && stopped.danger < least) {
        play_step(flight, &stopped, EW_DIR_NONE, 0.0f);
    }
    return min_f(stopped.danger, least);
}

float ew_danger_of_leg(const ew_flight *flight, ew_dir first, float seconds, float least)
{
    escape plan = {.motion = motion_of(flight->context->body)};
    for (int i = 0; i < flight->threat_count; i++) {
        plan.threats[i] = flight->threats[i].position;
    }
    /* Getting past a threat takes a feint and a third leg, which are worth their cost only if it could get here. */
    bool is_pressed = flight->threats[0].distance < flight->threat_speed * flight->step.time * FLEE_STEPS;
    int steps =
        first == EW_DIR_NONE ? SHORT_LEG_STEPS : clamp_i((int)ceilf(seconds / flight->step.time), 1, LONG_LEG_STEPS);
    float weight = 1.0f;
    while (plan.steps < steps) {
        ew_vec2 from = plan.motion.position;
        play_step(flight, &plan, first, first == EW_DIR_NONE ? 0.0f : seconds - flight->step.time * (float)plan.steps);
        if (flight->inertia > 0.0f && !ew_is_clear_between(flight->context, from, plan.motion.position)) {
            weight = 1.0f + BUMP_WEIGHT;
        }
        if (plan.steps == steps || (is_pressed && plan.steps == SHORT_LEG_STEPS)) {
            float danger = danger_of_end(flight, &plan, first, is_pressed ? 2 : 1, least / weight);
            least = danger < least / weight ? weight * danger : least;
        }
    }
    return least;
}
