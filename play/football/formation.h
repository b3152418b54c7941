/* Where each player belongs: a 4-4-2 that shifts with the ball's zone. */
#ifndef PLAY_FOOTBALL_FORMATION_H
#define PLAY_FOOTBALL_FORMATION_H

#include "football/match.h"

typedef enum player_role { ROLE_KEEPER, ROLE_DEFENDER, ROLE_MIDFIELDER, ROLE_FORWARD } player_role;

player_role formation_role(const footballer *player);

/* Keeps match.zone up to date. */
void formation_follow_ball(football_match *match);

/* An outfield player's place in open play. */
ew_vec2 formation_place(const football_match *match, const footballer *player);

/* Anyone's place for the set piece that has been awarded. */
ew_vec2 formation_set_piece_place(const football_match *match, const footballer *player);

#endif
