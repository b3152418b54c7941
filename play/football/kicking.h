/* The one button: tap to pass, hold to shoot, or slide without the ball. The computer presses it too. */
#ifndef PLAY_FOOTBALL_KICKING_H
#define PLAY_FOOTBALL_KICKING_H

#include "football/match.h"

/* In ticks. */
enum {
    SHOT_WINDUP_TICKS = 12, /* a press that lasts this long is a shot */
    AFTERTOUCH_TICKS = 15
};

/* Where a tap would send the ball. */
typedef struct planned_pass {
    footballer *receiver; /* null if no team-mate is that way */
    ew_vec2 velocity;     /* px/s */
} planned_pass;

/* The pass to the team-mate nearest a facing. */
planned_pass kicking_plan_pass(const football_match *match, const footballer *player, ew_dir facing);

/* Whether a long kick with this facing is a shot. If it is, `aim` is the point of the goal line that it goes for. */
bool kicking_plan_shot(const football_match *match, const footballer *player, ew_dir facing, ew_vec2 *aim);

/* Acts on the button in the input that the player has just moved by. */
void kicking_use_button(football_match *match, footballer *player, bool was_pressed);

/* Whether this player's pad still bends the ball that he kicked. */
bool kicking_has_aftertouch(const football_match *match, const footballer *player);

/* What the kicker's pad does to the ball in this tick: sideways curls it, and backwards lifts it. */
aftertouch kicking_aftertouch(const football_match *match);

#endif
