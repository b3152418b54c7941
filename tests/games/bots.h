/* Simple scripted players for football and the arena. Each looks at the screen now and then, and says which keys to
 * hold. */
#ifndef TESTS_GAMES_BOTS_H
#define TESTS_GAMES_BOTS_H

#include "arena/battle.h"
#include "football/match.h"

#include <math.h>

/* What to hold, and for how long before looking again. */
typedef struct bot_move {
    ew_dir way;
    bool button;
    int ticks;
} bot_move;

/* Runs at the ball, then at the side of the goal, and shoots. */
static inline bot_move striker_move(const football_match *match)
{
    const football_team *team = &match->teams[HOME];
    ew_vec2 at = team->active->body.position;
    ew_vec2 post = {copysignf(GOAL_HALF_WIDTH - 10, at.x), team->attack * PITCH_HALF_LENGTH};
    if (match->phase != PHASE_PLAY) {
        return (bot_move){EW_DIR_NONE, false, 30};
    }
    if (match->holder != team->active) {
        ew_vec2 ball = point_along(match->ball.body.position, match->ball.body.velocity, 0.2f);
        return (bot_move){ew_dir_of(ew_vec2_sub(ball, at)), false, ew_vec2_distance(ball, at) > 50.0f ? 16 : 6};
    }

    bool in_range = ew_vec2_distance(at, post) < 85.0f;
    return (bot_move){ew_dir_of(ew_vec2_sub(post, at)), in_range, 14};
}

/* Stands, and fires at the nearest enemy. */
static inline bot_move gunner_move(const arena_battle *battle)
{
    ew_vec2 nearest = {0};
    float least = INFINITY;
    for (const arena_enemy *enemy = battle->enemies; enemy < battle->enemies + MAX_ENEMIES; enemy++) {
        ew_vec2 offset = ew_vec2_sub(enemy->body.position, battle->hero.body.position);
        if (enemy->state == ENEMY_ALIVE && ew_vec2_length(offset) < least) {
            nearest = offset;
            least = ew_vec2_length(offset);
        }
    }
    return (bot_move){ew_dir_of(nearest), true, 10};
}

#endif
