/* The computer as the hero. It sees what a person sees, and holds the same pad. */
#ifndef PLAY_ARENA_AUTOPILOT_H
#define PLAY_ARENA_AUTOPILOT_H

#include "arena/battle.h"

typedef struct arena_autopilot {
    ew_pilot pilot;
    ew_random random;
    ew_vec2 aim;  /* zero with nothing to shoot at */
    int aim_wait; /* ticks before it aims afresh */
} arena_autopilot;

arena_autopilot autopilot_of(uint64_t seed);

/* The pad for this tick. */
ew_input autopilot_play(arena_autopilot *player, const arena_battle *battle);

#endif
