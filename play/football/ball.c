#include "football/ball.h"

#include "football/pitch.h"

#include <math.h>

/* Shares of its speed lost each 1/60 s. A kick of 215 px/s rolls about 240 px. */
static const float GRASS_FRICTION = 0.015f;
static const float AIR_FRICTION = 0.007f;

static const float CURL_ACCEL = 0.075f;  /* px per 1/60 s, each 1/60 s: a full aftertouch bends a shot 13 degrees */
static const float LIFT_ACCEL = 720.0f;  /* px/s each s: a full aftertouch clears a player but not half the pitch */
static const float GRAVITY = 320.0f;     /* px/s each s */
static const float LEAST_BOUNCE = 24.0f; /* px/s; a softer landing just rolls */

/* Shares of the speed that are kept. */
static const float GROUND_BOUNCE = 0.55f;
static const float GROUND_SKID = 0.8f;
static const float WALL_BOUNCE = 0.5f;
static const float NET_GIVE = 0.06f;

static void init_feel(ew_feel *feel, float friction)
{
    ew_feel_def def = ew_feel_def_default();
    def.accel = CURL_ACCEL;
    def.friction = friction;
    def.ways = EW_WAYS_ANY;
    def.bounce = WALL_BOUNCE;
    ew_feel_init(feel, &def, NULL);
}

void ball_init(football_ball *ball)
{
    ball->rolled = 0.0f;
    ball_place(ball, (ew_vec2){0}, 0.0f);
    init_feel(&ball->rolling, GRASS_FRICTION);
    init_feel(&ball->flying, AIR_FRICTION);
}

void ball_place(football_ball *ball, ew_vec2 position, float height)
{
    ball->body = ew_body_at(position);
    ball->body.size = (ew_vec2){2 * BALL_RADIUS, 2 * BALL_RADIUS};
    ball->height = height;
    ball->climb = 0.0f;
}

void ball_strike(football_ball *ball, ew_vec2 velocity, float climb)
{
    ball->body.velocity = velocity;
    ball->climb = climb;
}

static const ew_feel *feel_of(const football_ball *ball)
{
    return ball->height > 0.0f ? &ball->flying : &ball->rolling;
}

static ball_impact rise_and_fall(football_ball *ball, bool lift)
{
    float tick_time = 1.0f / ball->flying.def.rate;
    bool was_flying = ball->height > 0.0f;
    ball->climb += ((lift ? LIFT_ACCEL : 0.0f) - GRAVITY) * tick_time;
    ball->height += ball->climb * tick_time;
    if (ball->height > 0.0f) {
        return BALL_MET_NOTHING;
    }
    bool bounces = was_flying && ball->climb < -LEAST_BOUNCE;
    ball->height = 0.0f;
    ball->climb = bounces ? -ball->climb * GROUND_BOUNCE : 0.0f;
    if (bounces) {
        ball->body.velocity = ew_vec2_scale(ball->body.velocity, GROUND_SKID);
    }
    return bounces ? BALL_MET_GROUND : BALL_MET_NOTHING;
}

static bool meets_crossbar(const football_ball *ball, ew_vec2 from)
{
    ew_vec2 to = ball->body.position;
    return fabsf(from.y) < PITCH_HALF_LENGTH && fabsf(to.y) >= PITCH_HALF_LENGTH && fabsf(to.x) < GOAL_HALF_WIDTH &&
           fabsf(ball->height - GOAL_HEIGHT) < BALL_RADIUS;
}

ball_impact ball_step(football_ball *ball, aftertouch touch, const ew_level *pitch)
{
    ball_impact impact = rise_and_fall(ball, touch.lift);
    ew_vec2 from = ball->body.position;
    /* Settled at the goal line, so that a ball that clears the bar does not then drop into the net. */
    if (fabsf(from.y) < PITCH_HALF_LENGTH) {
        ball->body.mask = ball->height < GOAL_HEIGHT ? PITCH_BOARDS | PITCH_GOALS : PITCH_BOARDS;
    }
    ew_step step = ew_body_step(&ball->body, feel_of(ball), ew_input_from_vector(touch.curl), pitch);
    ball->rolled += ew_vec2_length(step.moved);

    if (meets_crossbar(ball, from)) {
        ball->body.position = from;
        ball->body.velocity.y *= -WALL_BOUNCE;
        return BALL_MET_WOODWORK;
    }
    if (step.hit_count == 0) {
        return impact;
    }
    if (pitch_is_post(&step.hits[0])) {
        return BALL_MET_WOODWORK;
    }
    if (step.hits[0].kind == EW_HIT_SHAPE) {
        ball_strike(ball, ew_vec2_scale(ball->body.velocity, NET_GIVE), fminf(ball->climb, 0.0f));
        return BALL_MET_NET;
    }
    return BALL_MET_GROUND;
}

ew_target ball_target(const football_ball *ball)
{
    return (ew_target){ball->body.position, ball->body.velocity, feel_of(ball)->def.friction};
}

ew_target ball_target_if_rolled(const football_ball *ball, ew_vec2 velocity)
{
    return (ew_target){ball->body.position, velocity, GRASS_FRICTION};
}
