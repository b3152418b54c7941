/* How the computer plays. A tactic chooses a goal and leaves the running to the player's pilot, so each returns
 * an input like a person's. */
#ifndef PLAY_FOOTBALL_TACTICS_H
#define PLAY_FOOTBALL_TACTICS_H

#include "football/match.h"

/* ---- tactics.c: what the others share ---- */

/* Runs to a point, and then watches the ball. */
ew_input tactics_go_to(const football_match *match, footballer *player, player_job job, ew_vec2 goal);

/* Runs to where the ball can first be met. */
ew_input tactics_meet_ball(const football_match *match, footballer *player);

/* Seconds before a player could play a ball that moves so. */
float tactics_time_to_ball(const football_match *match, const footballer *player, ew_target ball);

/* The distance from a point to the nearest of a team, in px. */
float tactics_room_from(const football_team *team, ew_vec2 point);

/* ---- on_ball.c ---- */

/* Dribbles, passes or shoots, in play or at a set piece, and adds aftertouch. */
ew_input tactics_on_ball(football_match *match, footballer *player);

/* ---- off_ball.c ---- */

/* Goes for the ball, and slides in when that is worth a try. */
ew_input tactics_win_ball(football_match *match, footballer *player);

/* Keeps the formation: finds space and makes runs in attack, and marks in defence. */
ew_input tactics_off_ball(football_match *match, footballer *player);

/* Celebrates, or takes up a place for the set piece. */
ew_input tactics_at_stoppage(football_match *match, footballer *player);

/* ---- keeper.c ---- */

/* Narrows the angle, comes for loose balls, and dives at shots. */
ew_input tactics_keep_goal(football_match *match, footballer *keeper);

#endif
