#include "football/tactics.h"

#include "football/touches.h"

#include <math.h>

static const float OUT_OF_REACH_TIME = 10.0f; /* s added for a ball that cannot be caught, to rank it last */

ew_input tactics_go_to(const football_match *match, footballer *player, player_job job, ew_vec2 goal)
{
    player->job = job;
    player->goal = goal;
    ew_input input = ew_pilot_goto(&player->pilot, &player->body, match_feel_of(match, player), goal, NULL);
    if (ew_pilot_status(&player->pilot) != EW_STATUS_ARRIVED) {
        return input;
    }
    return ew_body_look(&player->body, &match->running, input,
                        ew_vec2_sub(match->ball.body.position, player->body.position));
}

ew_input tactics_meet_ball(const football_match *match, footballer *player)
{
    const ew_feel *feel = match_feel_of(match, player);
    ew_target ball = ball_target(&match->ball);
    player->job = JOB_CHASE;
    player->goal = ew_time_to_reach(&player->body, feel, ball, FOOT_REACH).point;
    return ew_pilot_chase(&player->pilot, &player->body, feel, ball, NULL);
}

float tactics_time_to_ball(const football_match *match, const footballer *player, ew_target ball)
{
    ew_meeting meeting = ew_time_to_reach(&player->body, &match->running, ball, FOOT_REACH);
    float time = meeting.possible ? meeting.time : OUT_OF_REACH_TIME + meeting.time;
    /* Someone who has just kicked, been beaten or fallen may be on top of the ball, yet cannot play it. */
    int wait = player->touch_wait > player->stance_ticks ? player->touch_wait : player->stance_ticks;
    if (wait == 0) {
        return time;
    }
    float delay = (float)wait / MATCH_RATE;
    ball.position = point_along(ball.position, ball.velocity, delay);
    return delay + ew_time_to_reach(&player->body, &match->running, ball, FOOT_REACH).time;
}

float tactics_room_from(const football_team *team, ew_vec2 point)
{
    float room = INFINITY;
    for (int number = 0; number < TEAM_SIZE; number++) {
        room = fminf(room, ew_vec2_distance(point, team->players[number].body.position));
    }
    return room;
}
