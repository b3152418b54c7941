/* Avoidance for a game that keeps its own bodies: the world's decisions, on the game's array of neighbours. */
#include "avoid/steering.h"
#include "base/error.h"
#include "motion/action.h"
#include "pilot/state.h"

ew_avoider_def ew_avoider_def_default(void)
{
    return (ew_avoider_def){.radius = 6.0f, .weight = 1.0f, .caution = 3.0f};
}

ew_result ew_avoider_init(ew_avoider *avoider, const ew_avoider_def *def, ew_error *error)
{
    ew_avoider_def chosen = def ? *def : ew_avoider_def_default();
    if (!ew_check_range(error, "radius", chosen.radius, 0.001f, EW_MAX_COORDINATE) ||
        !ew_check_range(error, "weight", chosen.weight, 1.0f / EW_WEIGHT_SPAN, EW_WEIGHT_SPAN) ||
        !ew_check_range(error, "caution", chosen.caution, 0.0f, 1000.0f) ||
        !ew_check_int(error, "rank", chosen.rank, 0, EW_STANDING_RANK)) {
        return EW_ERROR_INVALID;
    }
    *avoider = (ew_avoider){.def = chosen, .internal.steering = steering_at_start((uint32_t)chosen.rank)};
    return EW_OK;
}

ew_neighbour ew_neighbour_at(ew_vec2 position, ew_vec2 velocity, float radius)
{
    return (ew_neighbour){.position = position, .velocity = velocity, .radius = radius};
}

ew_neighbour ew_neighbour_of(const ew_avoider *avoider, const ew_body *body, const ew_feel *feel)
{
    ew_gait scaled;
    const ew_gait *gait = scaled_gait_on(feel, avoider->internal.terrain, &body->internal, &scaled);
    ew_agility agility = ew_agility_of(feel, gait);
    ew_course course =
        course_of(gait, &agility, thrust_of(feel, ew_input_snap(avoider->internal.input, feel->def.ways)));
    return (ew_neighbour){
        .position = body->position,
        .velocity = moves_freely(&body->internal, feel) ? course_velocity(course, body->velocity) : body->velocity,
        .radius = avoider->def.radius,
        .weight = avoider->def.weight,
        .internal = {steering_standing(&avoider->internal.steering, avoider->internal.resting), avoider->internal.goal},
    };
}

/* Lists those that a survey can see, but for the body itself. Stops at EW_MAX_NEARBY. */
static int pick_neighbours(const ew_outlook *outlook, const ew_survey *survey, const ew_neighbour *neighbours,
                           int count, int *picked)
{
    int picked_count = 0;
    for (int i = 0; i < count && picked_count < EW_MAX_NEARBY; i++) {
        const ew_neighbour *other = &neighbours[i];
        float reach = survey->range + other->radius;
        if (v2_length_squared(v2_sub(other->position, survey->eye)) < reach * reach && other->radius >= 0.0f &&
            !v2_equal(other->position, outlook->body->position) && v2_is_finite(other->velocity)) {
            picked[picked_count++] = i;
        }
    }
    return picked_count;
}

static void decide_among(ew_avoider *avoider, ew_outlook outlook, const ew_neighbour *neighbours, int count)
{
    ew_agility agility = ew_agility_of(outlook.feel, outlook.gait);
    outlook.agility = &agility;
    ew_survey survey;
    ew_steering_begin(&avoider->internal.steering, avoider->internal.tick, &outlook, &survey);
    int picked[EW_MAX_NEARBY];
    int picked_count = pick_neighbours(&outlook, &survey, neighbours, count, picked);
    for (int narrowed = 0; narrowed < EW_NARROWINGS && picked_count == EW_MAX_NEARBY; narrowed++) {
        narrow_survey(&survey, &outlook);
        picked_count = pick_neighbours(&outlook, &survey, neighbours, count, picked);
    }
    for (int i = 0; i < picked_count; i++) {
        ew_neighbour other = neighbours[picked[i]];
        other.weight = other.weight > 0.0f ? min_f(other.weight, EW_WEIGHT_SPAN) : EW_WEIGHT_SPAN;
        survey.obstacles[survey.count++] = ew_survey_meet(&survey, &outlook, &other);
    }
    ew_steering_decide(&avoider->internal.steering, &outlook, &survey);
}

/* Sets the outlook's goal and waypoint, and starts afresh if the goal is new. */
static void read_pilot(ew_avoider *avoider, const ew_pilot *pilot, ew_outlook *outlook)
{
    const ew_pilot_state *state = pilot ? const_state_of(pilot) : NULL;
    outlook->wants_link = !state || mover_wants_link(&state->mover, outlook->level, outlook->body->mask);
    if (state) {
        outlook->has_waypoint = true;
        outlook->waypoint = state->mover.waypoint;
        outlook->has_goal = state->goal_kind == EW_GOAL_GOTO;
    }
    if (state && outlook->has_goal) {
        outlook->goal = state->mover.destination;
    }
    ew_steering *steering = &avoider->internal.steering;
    if (!v2_equal(outlook->goal, avoider->internal.goal) || (steering->has_arrived && !outlook->has_goal)) {
        ew_steering_restart(steering, true);
        avoider->internal.goal = outlook->goal;
    }
}

ew_input ew_avoid(ew_avoider *avoider, const ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_input wanted,
                  const ew_neighbour *neighbours, int count, const ew_level *level)
{
    avoider->internal.terrain = (uint8_t)terrain_under(body, level);
    ew_gait scaled;
    ew_outlook outlook = {
        .kernels = ew_best_kernels(),
        .body = body,
        .feel = feel,
        .gait = scaled_gait_on(feel, avoider->internal.terrain, &body->internal, &scaled),
        .level = level,
        .wish = ew_input_dir(wanted),
        .radius = avoider->def.radius,
        .weight = avoider->def.weight,
        .caution = avoider->def.caution,
        .rank = (uint32_t)avoider->def.rank,
    };
    read_pilot(avoider, pilot, &outlook);

    ew_steering *steering = &avoider->internal.steering;
    uint32_t tick = avoider->internal.tick;
    bool arrived = outlook.has_goal && ew_pilot_status(pilot) == EW_STATUS_ARRIVED;
    if (!moves_freely(&body->internal, feel) || speed_scale_of(&body->internal) == 0.0f) {
        /* It has no say over a stepper, or one that is busy or stunned. */
        ew_steering_restart(steering, false);
    } else if (steering->mode == EW_STEERING_SETTLED ? steering_wait_is_over(steering, tick)
                                                     : ew_steering_hear_pilot(steering, tick, body, wanted, arrived)) {
        decide_among(avoider, outlook, neighbours, count);
    }
    avoider->internal.tick++;
    avoider->internal.resting = arrived || steering->mode == EW_STEERING_SETTLED;
    avoider->internal.input = steering_input(steering, body, feel, wanted);
    return avoider->internal.input;
}

bool ew_avoider_is_resting(const ew_avoider *avoider) { return avoider->internal.resting; }
