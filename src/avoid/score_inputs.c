/* Scores each of the nine inputs: its progress, less the danger that it runs into. */
#include "avoid/steering.h"
#include "level/grid.h"
#include "motion/walls.h"

/* A waypoint further off than this many strides counts as this far, or a stride would be lost in rounding. */
#define FURTHEST_STRIDES 1000.0f

/* What the eight directions would do. */
typedef struct steering_options {
    ew_compass strides;    /* where it would walk, in shares of its speed */
    ew_compass velocities; /* px/s */
    float dangers[EW_LANES];
} steering_options;

static void list_options(const ew_outlook *outlook, steering_options *options)
{
    static const ew_compass even = {{1, EW_SQRT_HALF, 0, -EW_SQRT_HALF, -1, -EW_SQRT_HALF, 0, EW_SQRT_HALF},
                                    {0, EW_SQRT_HALF, 1, EW_SQRT_HALF, 0, -EW_SQRT_HALF, -1, -EW_SQRT_HALF}};
    static const ew_compass fast = {{1, 1, 0, -1, -1, -1, 0, 1}, {0, 1, 1, 1, 0, -1, -1, -1}};
    options->strides = outlook->feel->def.diagonal == EW_DIAGONAL_FAST ? fast : even;

    const ew_agility *agility = outlook->agility;
    ew_vec2 carried = v2_add_scaled(outlook->gait->belt, outlook->body->velocity, agility->driven_share);
    float drive = agility->speed * (1.0f - agility->driven_share);
    for (int dir = 0; dir < EW_LANES; dir++) {
        options->velocities.x[dir] = carried.x + options->strides.x[dir] * drive;
        options->velocities.y[dir] = carried.y + options->strides.y[dir] * drive;
    }
}

static ew_vec2 compass_point(const ew_compass *compass, int dir) { return v2(compass->x[dir], compass->y[dir]); }

static void set_compass_point(ew_compass *compass, int dir, ew_vec2 point)
{
    compass->x[dir] = point.x;
    compass->y[dir] = point.y;
}

/* A body that walks into a wall only slides along it. Returns false if no wall is near. */
static bool slide_options(const ew_outlook *outlook, steering_options *options)
{
    const ew_body *body = outlook->body;
    float way = outlook->agility->speed * (EW_WALL_TIME + EW_WALL_PER_INERTIA * outlook->agility->inertia);
    if (level_area_is_free(outlook->level, area_grown(area_swept(body->position, body->position, body->size), way))) {
        return false;
    }
    for (int dir = 0; dir < EW_LANES; dir += dir_stride(outlook->feel)) {
        ew_vec2 open = compass_point(&options->strides, dir);
        ew_vec2 end = ew_slide_among_walls(body, outlook->level, v2_scale(open, way));
        ew_vec2 stride = v2_scale(v2_sub(end, body->position), 1.0f / way);
        ew_vec2 lost = v2_sub(open, stride);
        ew_vec2 velocity = compass_point(&options->velocities, dir);
        set_compass_point(&options->strides, dir, stride);
        set_compass_point(&options->velocities, dir,
                          v2_add_scaled(velocity, lost, -max_f(v2_dot(velocity, v2_unit(lost)), 0.0f)));
    }
    return true;
}

/* How many s ahead impacts matter. */
static float horizon_of(const ew_outlook *outlook)
{
    const ew_agility *agility = outlook->agility;
    float squared = v2_length_squared(v2_sub(outlook->goal, outlook->body->position));
    float furthest = agility->horizon * agility->speed;
    if (!outlook->has_goal || squared >= furthest * furthest) {
        return agility->horizon;
    }
    return min_f(agility->horizon, sqrtf(squared) / agility->speed + EW_HORIZON_PAST_GOAL);
}

/* The length of a walk in which each px on the shorter axis adds `slant`. */
static float walking_distance(ew_vec2 way, float slant)
{
    return max_by_bits(fabsf(way.x), fabsf(way.y)) + slant * min_by_bits(fabsf(way.x), fabsf(way.y));
}

/* Counts progress towards the waypoint too, and not just along the heading. */
static void aim_for_waypoint(const ew_outlook *outlook, ew_aims *aims)
{
    const ew_feel *feel = outlook->feel;
    float stride = outlook->agility->speed * (float)feel->internal.hold_ticks * feel->internal.tick_time;
    float slant = feel->def.ways == EW_WAYS_4 ? 1.0f : EW_SQRT2 - 1.0f;
    ew_vec2 way = v2_sub(outlook->waypoint, turning_point(outlook));
    aims->way = v2_scale(way, 1.0f / max_f(stride, walking_distance(way, slant) * (1.0f / FURTHEST_STRIDES)));
    aims->slant = slant;
    aims->distance = walking_distance(aims->way, slant);
    aims->straight_share = EW_STRAIGHT_SHARE;
}

static float danger_of_letting_go(const ew_outlook *outlook, const ew_survey *survey, float horizon)
{
    ew_vec2 velocity =
        course_velocity(course_of(outlook->gait, outlook->agility, v2(0.0f, 0.0f)), outlook->body->velocity);
    ew_compass velocities;
    for (int dir = 0; dir < EW_LANES; dir++) {
        set_compass_point(&velocities, dir, velocity);
    }
    float dangers[EW_LANES];
    outlook->kernels->weigh_dangers(survey->obstacles, survey->count, &velocities, horizon, dangers);
    return dangers[0];
}

/* In the strides over which it is judged. */
static float lane_shortfall(const ew_outlook *outlook, ew_lane lane)
{
    return lane.shortfall / (EW_LANE_HOLDS * outlook->agility->speed * hold_time(outlook->feel));
}

/* Whether the body is in its lane, and would be after a stride. */
static bool stays_in_lane(const ew_outlook *outlook, ew_lane lane, ew_vec2 stride)
{
    return lane.shortfall <= 0.0f && lane_shortfall(outlook, lane) <= v2_dot(stride, lane.right);
}

/* A body keeps right only for the sake of those who come against it. */
static ew_lane lane_to_keep(const ew_outlook *outlook, const ew_survey *survey)
{
    for (int i = 0; outlook->mover && survey->count >= EW_LANE_CROWD && i < survey->count; i++) {
        if (v2_dot(survey->obstacles[i].velocity, survey->heading) < 0.0f) {
            return ew_lane_of(outlook);
        }
    }
    return (ew_lane){0};
}

static ew_aims aims_of(const ew_outlook *outlook, const ew_survey *survey, ew_lane lane)
{
    const ew_agility *agility = outlook->agility;
    float stalled_keep = v2_is_zero(lane.right) ? EW_STALLED_KEEP : EW_STALLED_LANE_KEEP;
    ew_aims aims = {
        .heading = survey->heading,
        .straight_share = 1.0f,
        /* The pilot knows of walls and inertia. */
        .wished = (unsigned)!survey->has_rival << outlook->wish,
        .held = 1U << held_dir(outlook->body),
        .keep_bonus = EW_KEEP_BONUS * (survey->is_stalled && !survey->has_rival ? stalled_keep : 1.0f),
        .right_bonus = EW_RIGHT_BONUS,
        .danger_cost =
            EW_IMPACT_COST * outlook->caution / (agility->speed * (1.0f + EW_BOLDNESS_PER_INERTIA * agility->inertia)),
        .to_lane = lane.right,
        .lane_shortfall = lane.shortfall == 0.0f ? 0.0f : lane_shortfall(outlook, lane),
        .lane_worth = EW_LANE_WORTH,
    };
    if (survey->for_waypoint) {
        aim_for_waypoint(outlook, &aims);
    }
    return aims;
}

/* By place and not by value, since WebAssembly chooses between two floats with a branch. A tie goes to the first. */
static int better_of(const float *scores, int first, int second)
{
    return first + (second - first) * (scores[second] > scores[first]);
}

/* Of every direction, or every other. As a knock-out, its comparisons need not wait for each other. */
static int best_of(const float *scores, int stride)
{
    int odd = stride % 2;
    return better_of(scores, better_of(scores, better_of(scores, 0, odd), better_of(scores, 2, 2 + odd)),
                     better_of(scores, better_of(scores, 4, 4 + odd), better_of(scores, 6, 6 + odd)));
}

static ew_dir best_option(const ew_outlook *outlook, const ew_survey *survey, ew_lane lane,
                          const steering_options *options, float horizon)
{
    ew_aims aims = aims_of(outlook, survey, lane);
    float scores[EW_LANES];
    outlook->kernels->score_strides(&aims, &options->strides, options->dangers, scores);
    for (int dir = 0; could_stray(outlook) && dir < EW_LANES; dir += dir_stride(outlook->feel)) {
        scores[dir] = ew_strays(outlook, survey, (ew_dir)dir) ? -FLT_MAX : scores[dir];
    }
    int best = best_of(scores, dir_stride(outlook->feel));
    /* Letting go makes no progress, so it can beat only a loss. */
    if (scores[best] <= 0.0f && -aims.danger_cost * danger_of_letting_go(outlook, survey, horizon) >= scores[best]) {
        return EW_DIR_NONE;
    }
    return (ew_dir)best;
}

ew_dir ew_choose_input(const ew_outlook *outlook, const ew_survey *survey, bool wish_will_do)
{
    steering_options options;
    list_options(outlook, &options);
    float horizon = horizon_of(outlook);
    outlook->kernels->weigh_dangers(survey->obstacles, survey->count, &options.velocities, horizon, options.dangers);
    ew_lane lane = lane_to_keep(outlook, survey);
    if (wish_will_do && options.dangers[outlook->wish] == 0.0f &&
        stays_in_lane(outlook, lane, compass_point(&options.strides, (int)outlook->wish)) &&
        !(could_stray(outlook) && ew_strays(outlook, survey, outlook->wish))) {
        return outlook->wish;
    }
    if (outlook->level && slide_options(outlook, &options)) {
        outlook->kernels->weigh_dangers(survey->obstacles, survey->count, &options.velocities, horizon,
                                        options.dangers);
    }
    return best_option(outlook, survey, lane, &options, horizon);
}
