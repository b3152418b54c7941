/* The goalkeeper. */
#include "football/tactics.h"

#include "football/touches.h"

#include <math.h>

/* In px. */
static const float OFF_LINE = 15.0f;   /* from the middle of the goal, towards the ball */
static const float STEP_ACROSS = 5.0f; /* the least that he bothers to move */
static const float RUSH_RANGE = 52.0f; /* from goal, within which he goes for a dribbler's feet */

static const float SHOT_SPEED = 150.0f; /* px/s towards the goal line that he treats as a shot */
static const float DIVE_TIME = 0.26f;   /* s before the ball passes that he dives */
static const float DIVE_SPEED = 150.0f; /* px/s at most, which carries him 24 px */
static const float DIVE_SPEED_PER_PX = 10.0f;

/* In ticks. */
enum { QUICKEST_REACTION = 8, SLOWEST_REACTION = 20, DIVE_TICKS = 42 };

static ew_input stand_guard(const football_match *match, footballer *keeper, ew_vec2 place)
{
    bool worth_moving = keeper->job != JOB_KEEP_GOAL || ew_vec2_distance(place, keeper->goal) > STEP_ACROSS;
    ew_input input = tactics_go_to(match, keeper, JOB_KEEP_GOAL, worth_moving ? place : keeper->goal);
    return ew_body_look(&keeper->body, &match->running, input,
                        ew_vec2_sub(match->ball.body.position, keeper->body.position));
}

static ew_input dive(football_match *match, footballer *keeper, float across)
{
    float speed = fminf(fabsf(across) * DIVE_SPEED_PER_PX, DIVE_SPEED);
    ew_body_push(&keeper->body, (ew_vec2){copysignf(speed, across), 0.0f});
    keeper->stance = STANCE_DIVING;
    keeper->stance_ticks = DIVE_TICKS;
    match->events |= MATCH_EVENT_SLIDE;
    return (ew_input){0};
}

/* Whether the ball is flying at or near the goal. If so, it passes the keeper at `x` in `time` seconds. */
static bool sees_shot(const football_match *match, const footballer *keeper, float *x, float *time)
{
    const ew_body *ball = &match->ball.body;
    if (match->holder || ball->velocity.y * -keeper->team->attack < SHOT_SPEED) {
        return false;
    }
    *time = (keeper->body.position.y - ball->position.y) / ball->velocity.y;
    *x = ball->position.x + ball->velocity.x * *time;
    return *time > 0.0f && fabsf(*x) < GOAL_HALF_WIDTH + HAND_REACH;
}

static bool should_come_out(const football_match *match, const footballer *keeper)
{
    const football_team *team = keeper->team;
    ew_target ball = ball_target(&match->ball);
    if (match->holder) {
        return match->holder->team != team && ew_vec2_distance(ball.position, pitch_goal(-team->attack)) < RUSH_RANGE;
    }
    ew_meeting meeting = ew_time_to_reach(&keeper->body, &match->running, ball, HAND_REACH);
    return meeting.possible && pitch_in_box(meeting.point, -team->attack) &&
           meeting.time < tactics_time_to_ball(match, team->active, ball) &&
           meeting.time < tactics_time_to_ball(match, team->opponents->active, ball);
}

ew_input tactics_keep_goal(football_match *match, footballer *keeper)
{
    if (match->kick.kicker && match->kick.kind == KICK_SHOT && match->kick.ticks == 1) {
        keeper->think_wait = QUICKEST_REACTION + ew_random_below(&match->random, SLOWEST_REACTION - QUICKEST_REACTION);
    }
    if (keeper->think_wait > 0) {
        return stand_guard(match, keeper, keeper->goal);
    }
    float x;
    float time;
    if (sees_shot(match, keeper, &x, &time)) {
        float across = x - keeper->body.position.x;
        if (time < DIVE_TIME && fabsf(across) > HAND_REACH - BALL_RADIUS) {
            return dive(match, keeper, across);
        }
        return stand_guard(match, keeper, (ew_vec2){x, keeper->body.position.y});
    }
    if (should_come_out(match, keeper)) {
        return tactics_meet_ball(match, keeper);
    }
    ew_vec2 goal = pitch_goal(-keeper->team->attack);
    ew_vec2 place = point_along(goal, way_to(goal, match->ball.body.position), OFF_LINE);
    return stand_guard(match, keeper, pitch_clamp(place, STEP_ACROSS));
}
