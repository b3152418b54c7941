#include "world/steering.h"

#include "base/error.h"
#include "level/grid.h"
#include "motion/walls.h"
#include "pilot/hand.h"

/* ---- Seeing ---- */

/* A body looks as far as it walks in this many s, but no further than so many of its radii. */
#define SIGHT_TIME TUNE(0, 0.32f)
#define SIGHT_RADII 16.0f

/* Impacts that are more than this many s away are ignored. Inertia adds this share of its own time. */
#define HORIZON TUNE(1, 0.6f)
#define HORIZON_PER_INERTIA TUNE(2, 0.5f)

/* A course is the mean velocity over about this many s. */
#define COURSE_TIME TUNE(3, 0.08f)

/* Bodies try to keep this share of their two radii apart. */
#define PERSONAL_SPACE TUNE(4, 1.0f)

/* ---- Scoring, in shares of the progress at top speed ---- */

/* What an impact now, at top speed, costs. */
#define IMPACT_COST TUNE(5, 1.8f)

/* What keeping the held direction is worth, which is what stops a sprite from dithering. */
#define KEEP_BONUS TUNE(6, 0.15f)

/* What passing on the right is worth, so that two who meet exactly head-on choose opposite sides. */
#define RIGHT_BONUS TUNE(7, 0.02f)

/* Progress is mostly in eight-way distance. This share is in a straight line, which favours the
 * longer leg first and so keeps two directions useful for longer. */
#define STRAIGHT_SHARE TUNE(8, 0.3f)

/* A wall matters if the body would meet it within this many s. */
#define WALL_TIME TUNE(9, 0.15f)

/* ---- Stalling ---- */

/* A body's stall grows while it makes less than this share of its top speed, and shrinks while it makes more. */
#define HEADWAY_SHARE TUNE(10, 0.3f)

/* s of stall at which a body counts as stalled, has the least fear left, and stops counting. */
#define STALLED_TIME TUNE(11, 0.3f)
#define FADE_TIME TUNE(12, 1.0f)
#define LONGEST_STALL TUNE(13, 1.5f)
#define LEAST_FADE TUNE(14, 0.1f)

/* A body backs off for this many s from a rival that is within this share of their two radii. */
#define BACK_OFF_TIME TUNE(15, 0.3f)
#define RIVAL_SPREAD TUNE(16, 1.4f)

/* A body settles beside a mate after this many s of stall, if the gap is under this share of its
 * radius. It looks every so many s, and sets off again if the gap has grown to the last share. */
#define SETTLE_TIME TUNE(17, 0.02f)
#define SETTLE_GAP TUNE(18, 0.7f)
#define SETTLED_WAIT 0.5f
#define UNSETTLE_GAP 3.0f

#define MS_PER_SECOND 1000.0f

enum { STEERING_INPUTS = EW_DIR_NONE + 1 };

/* The speed that the body can count on, in px/s. Never zero. */
static float cruising_speed(const ew_feel *feel, const ew_gait *gait)
{
    return max_f(gait->top_speed > 0.0f ? gait->top_speed : gait->gain * feel->def.rate * HORIZON, EW_DRIFT_SPEED);
}

/* The s that thrust takes to change the velocity by about the cruising speed. */
static float inertia_time(const ew_feel *feel, const ew_gait *gait)
{
    if (gait->top_speed == gait->terminal && gait->driven.decay < 1.0f) {
        return gait->driven.reach;
    }
    return gait->gain > 0.0f ? cruising_speed(feel, gait) * feel->internal.tick_time / gait->gain : HORIZON;
}

ew_course ew_course_of(const ew_feel *feel, const ew_gait *gait, ew_vec2 thrust)
{
    bool coasts = v2_is_zero(thrust);
    if (coasts && gait->coasting.decay == 1.0f) {
        return (ew_course){gait->belt, 1.0f};
    }
    float time = coasts ? gait->coasting.reach : inertia_time(feel, gait);
    float inertia = time / (time + COURSE_TIME + TUNE(24, 0.5f) * time);
    return (ew_course){v2_add_scaled(gait->belt, thrust, cruising_speed(feel, gait) * (1.0f - inertia)), inertia};
}

float ew_steering_sight(const ew_feel *feel, float radius)
{
    return min_f(2.0f * radius + cruising_speed(feel, gait_on(feel, 0)) * (SIGHT_TIME + TUNE(25, 0.2f) * inertia_time(feel, gait_on(feel, 0))), SIGHT_RADII * radius);
}

bool ew_check_steering(const ew_steering *steering, ew_error *error)
{
    bool valid = v2_is_finite(steering->anchor) && steering->rank <= EW_STANDING_PRECEDENCE &&
                 steering->mode <= EW_STEERING_SETTLED && steering->dir <= EW_DIR_NONE &&
                 steering->heading < EW_DIR_NONE;
    if (!valid) {
        ew_fail(error, EW_ERROR_INVALID, "the state of avoidance is out of range");
    }
    return valid;
}

void ew_steering_restart(ew_steering *steering, bool keep_hold)
{
    steering->has_arrived = false;
    if (!keep_hold || steering->mode == EW_STEERING_SETTLED) {
        steering->mode = EW_STEERING_FOLLOW;
        steering->stall = 0;
        steering->wait = 0;
    }
}

bool ew_steering_hear_pilot(ew_steering *steering, uint32_t tick, const ew_body *body, ew_input wanted, bool arrived)
{
    steering->has_arrived |= arrived;
    bool following = steering->mode == EW_STEERING_FOLLOW;
    bool waited = steering_wait_is_over(steering, tick);
    if (wanted.strength > 0) {
        return waited || (following && angle_dir(wanted.angle) != held_dir(body));
    }
    if (waited) {
        steering->mode = EW_STEERING_FOLLOW;
    }
    return false;
}

bool ew_steering_needs_pilot(const ew_body *body, const ew_feel *feel, ew_vec2 goal)
{
    const ew_gait *gait = gait_on(feel, 0);
    if (gait->top_speed == 0.0f || gait->coasting.decay == 1.0f) {
        return true;
    }
    float hold_time = (float)feel->internal.hold_ticks * feel->internal.tick_time;
    float near = gait->top_speed * (TUNE(19, 2.0f) * hold_time + gait->driven.reach + gait->coasting.reach);
    return v2_length_squared(v2_sub(goal, body->position)) < near * near;
}

ew_input ew_steering_input(const ew_steering *steering, const ew_body *body, const ew_feel *feel, ew_input wanted)
{
    if (steering->mode == EW_STEERING_FOLLOW) {
        return wanted;
    }
    /* Only the direction is overruled: an aim and buttons are kept. */
    ew_input pressed = hand_press(body, feel, (ew_dir)steering->dir, false);
    pressed.aim = wanted.aim;
    pressed.flags = wanted.flags & EW_INPUT_AIMED;
    pressed.buttons |= wanted.buttons & (uint16_t)~EW_BUTTON_STRAFE;
    return pressed;
}

uint32_t ew_steering_standing(const ew_steering *steering, bool resting)
{
    uint32_t standing = EW_STANDING_PILOTED | steering->rank | (uint32_t)steering->heading << EW_STANDING_HEADING_SHIFT;
    if (resting) {
        return standing | EW_STANDING_RESTING;
    }
    if (steering->mode == EW_STEERING_BACK_OFF) {
        return standing | EW_STANDING_BACKING;
    }
    return standing | ((float)steering->stall >= STALLED_TIME * MS_PER_SECOND ? EW_STANDING_STALLED : 0);
}

/* ---- The survey ---- */

/* Where the body would go straight on from if it turned now. */
static ew_vec2 turning_point(const ew_outlook *outlook)
{
    return v2_add_scaled(outlook->body->position, outlook->body->velocity, inertia_time(outlook->feel, outlook->gait));
}

/* Whether progress is towards the waypoint, or else just along the pilot's direction, as when it
 * rounds a corner, brakes, leads a target or circles one. */
static bool heads_for_waypoint(const ew_outlook *outlook)
{
    if (!outlook->has_wish || !outlook->has_waypoint) {
        return outlook->has_waypoint;
    }
    ew_vec2 way = v2_sub(outlook->waypoint, turning_point(outlook));
    return v2_dot(way, dir_vector(angle_dir(outlook->wanted.angle))) > 0.0f;
}

static float stall_after(const ew_steering *steering, uint32_t tick, const ew_outlook *outlook, ew_vec2 heading)
{
    float stall = (float)steering->stall / MS_PER_SECOND;
    if (steering->wait == 0 || tick - steering->decided_at > 2U * steering->wait) {
        return 0.0f;
    }
    if (steering->mode >= EW_STEERING_BACK_OFF) {
        return stall;
    }
    float seconds = (float)(tick - steering->decided_at) * outlook->feel->internal.tick_time;
    float headway = v2_dot(v2_sub(outlook->body->position, steering->anchor), heading);
    float earned = headway / (HEADWAY_SHARE * cruising_speed(outlook->feel, outlook->gait));
    /* A body with inertia is slow to start without being stuck. */
    float patience = 1.0f + TUNE(30, 1.5f) * inertia_time(outlook->feel, outlook->gait);
    return clamp_f(stall + (seconds - earned) / patience, 0.0f, LONGEST_STALL);
}

void ew_steering_begin(ew_steering *steering, uint32_t tick, const ew_outlook *outlook, ew_survey *survey)
{
    survey->nearby.count = 0;
    survey->heading = heads_for_waypoint(outlook) ? v2_unit(v2_sub(outlook->waypoint, outlook->body->position))
                                                  : dir_vector(angle_dir(outlook->wanted.angle));
    survey->sight = ew_steering_sight(outlook->feel, outlook->radius);
    float stall = stall_after(steering, tick, outlook, survey->heading);
    survey->fade = max_f(1.0f - stall / FADE_TIME, LEAST_FADE);
    survey->mate_gap = (steering->mode == EW_STEERING_SETTLED ? UNSETTLE_GAP : SETTLE_GAP) * outlook->radius;
    survey->mates = 0;
    survey->has_mate_ahead = false;
    survey->goal_is_taken = false;
    survey->precedence = outlook->rank | (steering->has_arrived ? EW_STANDING_GUEST : 0);
    survey->has_rival = false;
    survey->is_stalled = stall >= STALLED_TIME;

    steering->stall = (uint16_t)(stall * MS_PER_SECOND);
    steering->anchor = outlook->body->position;
    steering->decided_at = tick;
}

static ew_vec2 standing_heading(uint32_t standing)
{
    return dir_vector((ew_dir)(standing >> EW_STANDING_HEADING_SHIFT & 7U));
}

/* A mate has the same goal, or one so near that both cannot stand on theirs. */
static void see_resting(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other, ew_vec2 offset)
{
    float radii = outlook->radius + other->radius;
    float near = radii + survey->mate_gap;
    if (!outlook->has_goal || v2_length_squared(offset) >= near * near ||
        v2_length_squared(v2_sub(other->internal.goal, outlook->goal)) >= radii * radii) {
        return;
    }
    float squared = v2_length_squared(v2_sub(other->position, outlook->goal));
    survey->mates++;
    survey->has_mate_ahead |= squared < v2_length_squared(v2_sub(outlook->body->position, outlook->goal));
    survey->goal_is_taken |= squared < radii * radii;
}

/* Returns the share of its fear that the body keeps of one that is stuck too. */
static float see_stuck(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *other, ew_vec2 offset)
{
    uint32_t standing = other->internal.standing;
    bool ahead = v2_dot(offset, survey->heading) > 0.0f;
    bool opposed = v2_dot(offset, standing_heading(standing)) < 0.0f;
    if (!opposed) {
        /* Pressing on one who is queueing for the same thing would only crush it. */
        return max_f(survey->fade, TUNE(20, 1.0f));
    }
    float near = RIVAL_SPREAD * (outlook->radius + other->radius);
    uint32_t precedence = standing & EW_STANDING_PRECEDENCE;
    bool outranks =
        other->weight == outlook->weight ? precedence < survey->precedence : other->weight > outlook->weight;
    if (ahead && outranks && (survey->is_stalled || (standing & EW_STANDING_BACKING)) &&
        v2_length_squared(offset) < near * near) {
        survey->has_rival = true;
        survey->rival = offset;
        survey->precedence = precedence;
    }
    return survey->fade;
}

void ew_steering_see(ew_survey *survey, const ew_outlook *outlook, const ew_neighbour *neighbours, int count)
{
    ew_nearby *nearby = &survey->nearby;
    for (int i = 0; i < count; i++) {
        const ew_neighbour *other = &neighbours[i];
        ew_vec2 offset = v2_sub(other->position, outlook->body->position);
        float fear = survey->fade;
        if (other->internal.standing & EW_STANDING_RESTING) {
            see_resting(survey, outlook, other, offset);
        } else if (other->internal.standing & (EW_STANDING_STALLED | EW_STANDING_BACKING)) {
            fear = see_stuck(survey, outlook, other, offset);
        }
        int lane = nearby->count++;
        nearby->x[lane] = offset.x;
        nearby->y[lane] = offset.y;
        nearby->vx[lane] = other->velocity.x;
        nearby->vy[lane] = other->velocity.y;
        nearby->reach[lane] = PERSONAL_SPACE * (outlook->radius + other->radius);
        nearby->fear[lane] = 2.0f * fear * other->weight / ((other->weight + outlook->weight) * nearby->reach[lane]);
    }
}

/* ---- The choice ---- */

/* What each of the nine inputs would do. */
typedef struct steering_options {
    ew_vec2 strides[STEERING_INPUTS]; /* where it would walk, in shares of its cruising speed */
    ew_vec2 velocities[STEERING_INPUTS];
    float scores[STEERING_INPUTS];
} steering_options;

static void pad_nearby(ew_nearby *nearby)
{
    for (int lane = nearby->count; lane % EW_LANES != 0; lane++) {
        nearby->x[lane] = nearby->y[lane] = nearby->vx[lane] = nearby->vy[lane] = 0.0f;
        nearby->reach[lane] = nearby->fear[lane] = 0.0f;
    }
}

/* How many s ahead impacts matter. None beyond its goal does. */
static float horizon_of(const ew_outlook *outlook)
{
    float inertia = inertia_time(outlook->feel, outlook->gait);
    float horizon = HORIZON + HORIZON_PER_INERTIA * inertia;
    if (!outlook->has_goal) {
        return horizon;
    }
    float way = v2_distance(outlook->goal, outlook->body->position);
    return min_f(horizon, way / cruising_speed(outlook->feel, outlook->gait) + TUNE(21, 0.1f));
}

static ew_vec2 velocity_under(const ew_outlook *outlook, ew_vec2 thrust)
{
    return course_velocity(ew_course_of(outlook->feel, outlook->gait, thrust), outlook->body->velocity);
}

static bool wish_is_safe(const ew_outlook *outlook, const ew_survey *survey, float horizon)
{
    ew_vec2 velocity = velocity_under(outlook, thrust_of_dir(outlook->feel, angle_dir(outlook->wanted.angle)));
    float danger;
    outlook->kernels->weigh_dangers(&survey->nearby, &velocity, 1, horizon, &danger);
    return danger == 0.0f;
}

static void list_options(const ew_outlook *outlook, steering_options *options)
{
    ew_course course = ew_course_of(outlook->feel, outlook->gait, v2(1.0f, 0.0f));
    ew_vec2 carried = v2_add_scaled(outlook->gait->belt, outlook->body->velocity, course.inertia);
    float drive = course.drive.x - outlook->gait->belt.x;
    for (int dir = 0; dir < EW_DIR_NONE; dir++) {
        options->strides[dir] = thrust_of_dir(outlook->feel, (ew_dir)dir);
        options->velocities[dir] = v2_add_scaled(carried, options->strides[dir], drive);
    }
    options->strides[EW_DIR_NONE] = v2(0.0f, 0.0f);
    options->velocities[EW_DIR_NONE] = velocity_under(outlook, v2(0.0f, 0.0f));
}

/* A body that walks into a wall only slides along it. */
static void slide_options(const ew_outlook *outlook, steering_options *options)
{
    const ew_body *body = outlook->body;
    float way = (WALL_TIME + TUNE(28, 0.05f) * inertia_time(outlook->feel, outlook->gait)) * cruising_speed(outlook->feel, outlook->gait);
    if (level_area_is_free(outlook->level, area_grown(area_swept(body->position, body->position, body->size), way))) {
        return;
    }
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(outlook->feel)) {
        ew_vec2 free = options->strides[dir];
        ew_vec2 end = ew_slide_among_walls(body, outlook->level, v2_scale(free, way));
        options->strides[dir] = v2_scale(v2_sub(end, body->position), 1.0f / way);
        ew_vec2 lost = v2_sub(free, options->strides[dir]);
        ew_vec2 normal = v2_unit(lost);
        float into_wall = max_f(v2_dot(options->velocities[dir], normal), 0.0f);
        options->velocities[dir] = v2_add_scaled(options->velocities[dir], normal, -into_wall * v2_length(lost));
    }
}

static float steering_distance(ew_vec2 way, bool four_ways)
{
    float across = fabsf(way.x);
    float down = fabsf(way.y);
    float walked = max_f(across, down) + (four_ways ? 1.0f : EW_SQRT2 - 1.0f) * min_f(across, down);
    return walked + STRAIGHT_SHARE * (v2_length(way) - walked);
}

static void score_progress(const ew_outlook *outlook, const ew_survey *survey, steering_options *options)
{
    const ew_feel *feel = outlook->feel;
    if (survey->has_rival || !heads_for_waypoint(outlook)) {
        for (int dir = 0; dir < STEERING_INPUTS; dir++) {
            options->scores[dir] = v2_dot(options->strides[dir], survey->heading);
        }
    } else {
        float stride =
            cruising_speed(feel, outlook->gait) * (float)feel->internal.hold_ticks * feel->internal.tick_time;
        ew_vec2 way = v2_scale(v2_sub(outlook->waypoint, turning_point(outlook)), 1.0f / stride);
        bool four_ways = feel->def.ways == EW_WAYS_4;
        float distance = steering_distance(way, four_ways);
        for (int dir = 0; dir < STEERING_INPUTS; dir++) {
            options->scores[dir] = distance - steering_distance(v2_sub(way, options->strides[dir]), four_ways);
        }
    }
    if (outlook->has_wish && !survey->has_rival) {
        options->scores[angle_dir(outlook->wanted.angle)] = 1.0f;
    }
}

static ew_dir choose_input(const ew_outlook *outlook, const ew_survey *survey, float horizon)
{
    steering_options options;
    list_options(outlook, &options);
    if (outlook->level) {
        slide_options(outlook, &options);
    }
    score_progress(outlook, survey, &options);
    float dangers[STEERING_INPUTS];
    outlook->kernels->weigh_dangers(&survey->nearby, options.velocities, STEERING_INPUTS, horizon, dangers);

    ew_dir held = held_dir(outlook->body);
    if (held != EW_DIR_NONE) {
        options.scores[held] += KEEP_BONUS;
    } else {
        options.scores[held] += TUNE(22, 0.0f);
    }
    float cost = IMPACT_COST / (cruising_speed(outlook->feel, outlook->gait) * (1.0f + TUNE(29, 0.5f) * inertia_time(outlook->feel, outlook->gait)));
    ew_dir best = EW_DIR_NONE;
    float best_score = options.scores[best] - cost * dangers[best];
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(outlook->feel)) {
        float score =
            options.scores[dir] + RIGHT_BONUS * v2_cross(survey->heading, options.strides[dir]) - cost * dangers[dir];
        best = score > best_score ? (ew_dir)dir : best;
        best_score = max_f(score, best_score);
    }
    return best;
}

static void steer(ew_steering *steering, const ew_outlook *outlook, ew_survey *survey)
{
    const ew_body *body = outlook->body;
    ew_dir wish = outlook->has_wish ? angle_dir(outlook->wanted.angle) : EW_DIR_NONE;
    float horizon = horizon_of(outlook);
    if (survey->has_rival) {
        survey->heading = v2_unit(v2_scale(survey->rival, -1.0f));
        steering->dir = (uint8_t)choose_input(outlook, survey, horizon);
        steering->mode = EW_STEERING_BACK_OFF;
    } else if (survey->nearby.count == 0 ||
               (outlook->has_wish && (steering->mode == EW_STEERING_FOLLOW || wish == held_dir(body)) &&
                wish_is_safe(outlook, survey, horizon))) {
        steering->dir = (uint8_t)held_dir(body);
        steering->mode = outlook->has_wish ? EW_STEERING_FOLLOW : EW_STEERING_OVERRULE;
        if (!outlook->has_wish) {
            steering->dir = (uint8_t)choose_input(outlook, survey, horizon);
        }
    } else {
        steering->dir = (uint8_t)choose_input(outlook, survey, horizon);
        steering->mode = outlook->has_wish && steering->dir == wish ? EW_STEERING_FOLLOW : EW_STEERING_OVERRULE;
    }
}

static uint16_t ticks_for(const ew_feel *feel, float seconds)
{
    return (uint16_t)max_i(round_to_int(seconds * feel->def.rate), 1);
}

void ew_steering_decide(ew_steering *steering, const ew_outlook *outlook, ew_survey *survey)
{
    const ew_feel *feel = outlook->feel;
    bool settled = steering->mode == EW_STEERING_SETTLED;
    float patience = survey->mates >= 2 || survey->goal_is_taken ? SETTLE_TIME : TUNE(26, 0.5f);
    if (survey->has_mate_ahead && (settled || (float)steering->stall >= patience * MS_PER_SECOND)) {
        steering->mode = EW_STEERING_SETTLED;
        steering->dir = EW_DIR_NONE;
        steering->has_arrived = true;
        steering->wait = ticks_for(feel, SETTLED_WAIT);
        return;
    }
    if (settled) {
        steering->mode = EW_STEERING_FOLLOW;
        steering->stall = 0;
        steering->wait = 0;
        return;
    }
    pad_nearby(&survey->nearby);
    steer(steering, outlook, survey);
    ew_dir heading = ew_dir_of(survey->heading);
    steering->heading = (uint8_t)(heading == EW_DIR_NONE ? EW_DIR_E : heading);
    steering->rank = survey->precedence;

    /* The first waits differ, so that bodies that start together do not all decide on the same ticks. */
    int hold = feel->internal.hold_ticks;
    int wait = steering->wait == 0 ? hold + (int)outlook->rank % hold : hold;
    steering->wait = survey->has_rival ? ticks_for(feel, BACK_OFF_TIME + TUNE(27, 0.6f) * min_f(inertia_time(feel, outlook->gait), 2.0f)) : (uint16_t)wait;
}
