/* Who holds each player's pad: a person, or one of the computer's tactics. */
#ifndef PLAY_FOOTBALL_CONTROL_H
#define PLAY_FOOTBALL_CONTROL_H

#include "football/match.h"

/* Gives a player a new pilot, which steers at any angle if it is `cheating`. */
void control_init_pilot(footballer *player, bool cheating);

/* Passes control to the player who can reach the ball first, and gives every player's input for this tick. */
void control_team(football_match *match, football_team *team, ew_input pad, ew_input inputs[TEAM_SIZE]);

#endif
