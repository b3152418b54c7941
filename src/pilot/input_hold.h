/* Holding the pad like a hand: a direction is held for 0.1 s, and a facing never flickers. */
#ifndef EW_PILOT_INPUT_HOLD_H
#define EW_PILOT_INPUT_HOLD_H

#include "motion/ways.h"

/* What to press next. */
typedef struct ew_press {
    int32_t ticks;  /* for which it stands if nothing disturbs the body */
    ew_angle angle; /* that of `dir`, unless the feel has any ways */
    uint8_t dir;
    uint8_t ease; /* by which its strength is under full, on any ways */
    bool is_tap;  /* a brake, or a tap to line up: it strafes, and may end before a hold does */
} ew_press;

static inline ew_press press_dir(ew_dir dir, int ticks)
{
    return (ew_press){.ticks = max_i(ticks, 1), .angle = dir_angle(dir), .dir = (uint8_t)dir};
}

static inline ew_press tap_if(bool is_tap, ew_press press)
{
    press.is_tap = is_tap;
    return press;
}

static inline ew_press press_angle(ew_angle angle, int ticks)
{
    return (ew_press){.ticks = max_i(ticks, 1), .angle = angle, .dir = (uint8_t)angle_dir(angle)};
}

/* What the body holds now, again. */
static inline ew_press press_on(const ew_body *body, int ticks)
{
    return body->input.strength > 0 ? press_angle(body->input.angle, ticks) : press_dir(EW_DIR_NONE, ticks);
}

/* Whether nothing is held, or the direction has been held long enough to change. */
static inline bool hold_is_over(const ew_body *body, const ew_feel *feel)
{
    return body->input.strength == 0 || body->input_ticks >= feel->internal.hold_ticks;
}

static inline bool is_strafing(const ew_body *body) { return (body->input.buttons & EW_BUTTON_STRAFE) != 0; }

/* The input for a press. It also strafes while the facing is too new to change, so that nothing pressed through here
 * can make a sprite flicker. */
static inline ew_input input_of_press(const ew_body *body, const ew_feel *feel, ew_press press)
{
    if (press.dir == EW_DIR_NONE) {
        return (ew_input){0};
    }
    uint8_t strength = (uint8_t)(UINT8_MAX - press.ease);
    bool is_too_soon = press.dir != body->facing && body->facing_ticks < feel->internal.hold_ticks &&
                       ew_input_turns_facing(body, feel, (ew_input){.angle = press.angle, .strength = strength});
    return (ew_input){
        .angle = press.angle, .strength = strength, .buttons = press.is_tap || is_too_soon ? EW_BUTTON_STRAFE : 0};
}

/* The shortest hold, in s. */
static inline float hold_time(const ew_feel *feel)
{
    return feel->internal.tick_time * (float)feel->internal.hold_ticks;
}

static inline uint16_t ticks_in(const ew_feel *feel, float seconds)
{
    return (uint16_t)clamp_i(round_to_int(seconds * feel->def.rate), 0, UINT16_MAX);
}

#endif
