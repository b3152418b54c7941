/* Holding the pad like a hand: the rules that every behaviour shares. */
#ifndef EW_PILOT_HAND_H
#define EW_PILOT_HAND_H

#include "motion/physics.h"

/* The direction that drove the last step, or EW_DIR_NONE. */
static inline ew_dir held_dir(const ew_body *body)
{
    return body->input.strength > 0 ? angle_dir(body->input.angle) : EW_DIR_NONE;
}

/* Whether nothing is held, or the direction has been held long enough to change. */
static inline bool hand_is_free(const ew_body *body, const ew_feel *feel)
{
    return body->input.strength == 0 || body->input_ticks >= feel->internal.hold_ticks;
}

/* Eighths of a turn from one direction that the feel allows to the next. */
static inline int dir_stride(const ew_feel *feel) { return feel->def.ways == EW_WAYS_4 ? 2 : 1; }

static inline bool dir_is_allowed(const ew_feel *feel, ew_dir dir)
{
    return feel->def.ways != EW_WAYS_4 || !dir_is_diagonal(dir);
}

/* The nearest direction that the feel allows, or EW_DIR_NONE for zero. */
static inline ew_dir nearest_allowed_dir(const ew_feel *feel, ew_vec2 v)
{
    if (feel->def.ways == EW_WAYS_4) {
        v = fabsf(v.x) >= fabsf(v.y) ? v2(v.x, 0.0f) : v2(0.0f, v.y);
    }
    return ew_dir_of(v);
}

static inline ew_input input_for_dir(ew_dir dir, bool strafe)
{
    if (dir == EW_DIR_NONE) {
        return (ew_input){0};
    }
    return (ew_input){.angle = dir_angle(dir), .strength = UINT8_MAX, .buttons = strafe ? EW_BUTTON_STRAFE : 0};
}

/* The input for a direction, or for EW_DIR_NONE. It also strafes while the facing is too new to
 * change, so that nothing pressed through here can make a sprite flicker. */
static inline ew_input hand_press(const ew_body *body, const ew_feel *feel, ew_dir dir, bool strafe)
{
    bool facing_is_new = dir != body->facing && body->facing_ticks < feel->internal.hold_ticks;
    return input_for_dir(dir, strafe || facing_is_new);
}

#endif
