/* What happens when players meet the ball: traps, dribbling, tackles, blocks and saves. */
#ifndef PLAY_FOOTBALL_TOUCHES_H
#define PLAY_FOOTBALL_TOUCHES_H

#include "football/match.h"

/* In px. */
enum {
    FOOT_REACH = 7,
    HAND_REACH = 7,
    CHEST_HEIGHT = 13 /* a ball above it is out of an outfield player's reach */
};

/* Lets the nearest player who can reach the ball play it. */
void touches_resolve(football_match *match);

#endif
