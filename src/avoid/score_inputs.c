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
    float dangers[EW_LANES], scores[EW_LANES];
} steering_options;

static void list_options(const ew_outlook *outlook, steering_options *options)
{
    const float half = EW_SQRT_HALF;
    const ew_compass even = {{1, half, 0, -half, -1, -half, 0, half}, {0, half, 1, half, 0, -half, -1, -half}};
    const ew_compass fast = {{1, 1, 0, -1, -1, -1, 0, 1}, {0, 1, 1, 1, 0, -1, -1, -1}};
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
    if (!outlook->has_goal) {
        return agility->horizon;
    }
    float way = v2_distance(outlook->goal, outlook->body->position);
    return min_f(agility->horizon, way / agility->speed + EW_HORIZON_PAST_GOAL);
}

/* The length of a walk in which each px on the shorter axis adds `slant`. */
static float walking_distance(float x, float y, float slant)
{
    return max_f(fabsf(x), fabsf(y)) + slant * min_f(fabsf(x), fabsf(y));
}

static void score_progress(const ew_outlook *outlook, const ew_survey *survey, steering_options *options)
{
    const ew_compass *strides = &options->strides;
    for (int dir = 0; dir < EW_LANES; dir++) {
        options->scores[dir] = strides->x[dir] * survey->heading.x + strides->y[dir] * survey->heading.y;
    }
    if (!survey->for_waypoint) {
        return;
    }
    const ew_feel *feel = outlook->feel;
    float stride = outlook->agility->speed * (float)feel->internal.hold_ticks * feel->internal.tick_time;
    float slant = feel->def.ways == EW_WAYS_4 ? 1.0f : EW_SQRT2 - 1.0f;
    ew_vec2 way = v2_sub(outlook->waypoint, turning_point(outlook));
    way = v2_scale(way, 1.0f / max_f(stride, walking_distance(way.x, way.y, slant) * (1.0f / FURTHEST_STRIDES)));
    float distance = walking_distance(way.x, way.y, slant);
    for (int dir = 0; dir < EW_LANES; dir++) {
        float gained = distance - walking_distance(way.x - strides->x[dir], way.y - strides->y[dir], slant);
        options->scores[dir] = gained + EW_STRAIGHT_SHARE * (options->scores[dir] - gained);
    }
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

/* What a stride gains or loses of its lane. */
static float lane_score(const ew_outlook *outlook, ew_lane lane, ew_vec2 stride)
{
    float shortfall = lane.shortfall / (EW_LANE_HOLDS * outlook->agility->speed * hold_time(outlook->feel));
    return EW_LANE_WORTH * (max_f(shortfall, 0.0f) - max_f(shortfall - v2_dot(stride, lane.right), 0.0f));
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

static ew_dir best_option(const ew_outlook *outlook, const ew_survey *survey, ew_lane lane, steering_options *options,
                          float horizon)
{
    const ew_agility *agility = outlook->agility;
    float cost =
        EW_IMPACT_COST * outlook->caution / (agility->speed * (1.0f + EW_BOLDNESS_PER_INERTIA * agility->inertia));
    /* The pilot knows of walls and inertia, so its wish counts as full progress whatever it looks like. */
    int wish = survey->has_rival ? EW_DIR_NONE : (int)outlook->wish;
    int held = (int)held_dir(outlook->body);
    float keep = EW_KEEP_BONUS * (survey->is_stalled && !survey->has_rival ? EW_STALLED_KEEP : 1.0f);
    for (int dir = 0; dir < EW_LANES; dir++) {
        float right = survey->heading.x * options->strides.y[dir] - survey->heading.y * options->strides.x[dir];
        float progress = max_f(options->scores[dir], dir == wish ? 1.0f : -FLT_MAX);
        options->scores[dir] = progress + (dir == held ? keep : 0.0f) + EW_RIGHT_BONUS * right -
                               cost * options->dangers[dir] +
                               lane_score(outlook, lane, compass_point(&options->strides, dir));
    }
    for (int dir = 0; could_stray(outlook) && dir < EW_LANES; dir += dir_stride(outlook->feel)) {
        options->scores[dir] = ew_strays(outlook, survey, (ew_dir)dir) ? -FLT_MAX : options->scores[dir];
    }
    int best = 0;
    float best_score = options->scores[0];
    for (int dir = dir_stride(outlook->feel); dir < EW_LANES; dir += dir_stride(outlook->feel)) {
        best += (dir - best) * (options->scores[dir] > best_score);
        best_score = max_f(options->scores[dir], best_score);
    }
    /* Letting go makes no progress, so it can beat only a loss. */
    if (best_score <= 0.0f && -cost * danger_of_letting_go(outlook, survey, horizon) >= best_score) {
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
    if (wish_will_do && options.dangers[outlook->wish] == 0.0f && lane.shortfall <= 0.0f &&
        lane_score(outlook, lane, compass_point(&options.strides, (int)outlook->wish)) == 0.0f &&
        !(could_stray(outlook) && ew_strays(outlook, survey, outlook->wish))) {
        return outlook->wish;
    }
    if (outlook->level && slide_options(outlook, &options)) {
        outlook->kernels->weigh_dangers(survey->obstacles, survey->count, &options.velocities, horizon,
                                        options.dangers);
    }
    score_progress(outlook, survey, &options);
    return best_option(outlook, survey, lane, &options, horizon);
}
