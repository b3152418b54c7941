/* The ball. Over the ground it is a body like any other; its height is the game's own. */
#ifndef PLAY_FOOTBALL_BALL_H
#define PLAY_FOOTBALL_BALL_H

#include <eightway/eightway.h>

enum { BALL_RADIUS = 2 }; /* px */

typedef struct football_ball {
    ew_body body;
    float height; /* px */
    float climb;  /* px/s upwards */
    float rolled; /* px in all, which turns its sprite */
    ew_feel rolling, flying;
} football_ball;

/* What a kicker's pad does to the ball in one tick. */
typedef struct aftertouch {
    ew_vec2 curl; /* the way that it is bent, or zero */
    bool lift;
} aftertouch;

/* The loudest thing that the ball met in a step. */
typedef enum ball_impact { BALL_MET_NOTHING, BALL_MET_GROUND, BALL_MET_NET, BALL_MET_WOODWORK } ball_impact;

/* Puts a new ball on the centre spot. */
void ball_init(football_ball *ball);

/* Puts it at rest. */
void ball_place(football_ball *ball, ew_vec2 position, float height);

/* Both speeds are in px/s. */
void ball_strike(football_ball *ball, ew_vec2 velocity, float climb);

ball_impact ball_step(football_ball *ball, aftertouch touch, const ew_level *pitch);

/* The ball as pilots see it. */
ew_target ball_target(const football_ball *ball);

/* The ball as pilots would see it if it were rolled from where it is at this velocity. */
ew_target ball_target_if_rolled(const football_ball *ball, ew_vec2 velocity);

#endif
