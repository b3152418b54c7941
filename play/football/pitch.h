/* The pitch: its measurements, and the boards, posts and nets as a level.
 * The centre spot is the origin, and the goals are at the top and the bottom. */
#ifndef PLAY_FOOTBALL_PITCH_H
#define PLAY_FOOTBALL_PITCH_H

#include <eightway/eightway.h>

/* In px. */
enum {
    PITCH_HALF_WIDTH = 255,
    PITCH_HALF_LENGTH = 320,
    PITCH_RUN_OFF = 32, /* from the lines to the boards */
    GOAL_HALF_WIDTH = 32,
    GOAL_HEIGHT = 22,
    GOAL_DEPTH = 14,
    GOAL_AREA_HALF_WIDTH = 64,
    GOAL_AREA_DEPTH = 30,
    BOX_HALF_WIDTH = 140,
    BOX_DEPTH = 92,
    PENALTY_SPOT_DEPTH = 62,
    CENTRE_CIRCLE_RADIUS = 52
};

/* The kinds of wall. */
enum { PITCH_BOARDS = EW_MASK_WALL, PITCH_GOALS = 1 << 1 };

ew_result pitch_create(ew_level **level, ew_error *error);

/* Whether a wall that was hit is a post, and not a net or a board. */
bool pitch_is_post(const ew_hit *hit);

/* The nearest point that is at least `margin` px inside the lines. */
ew_vec2 pitch_clamp(ew_vec2 point, float margin);

/* Whether a point is at least `margin` px inside the lines. A negative margin reaches outside them. */
bool pitch_contains(ew_vec2 point, float margin);

/* The middle of a goal line. `end` is -1 for the top and 1 for the bottom. */
ew_vec2 pitch_goal(float end);

/* Whether a point is in the penalty box at that end. */
bool pitch_in_box(ew_vec2 point, float end);

#endif
