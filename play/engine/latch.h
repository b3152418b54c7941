/* Turns a front end's events, which come at any time, into one set of controls a tick. */
#ifndef PLAY_ENGINE_LATCH_H
#define PLAY_ENGINE_LATCH_H

#include "engine/controls.h"

typedef struct latched_button {
    bool down;
    int presses; /* that no tick has seen yet */
} latched_button;

/* All zeros is nothing held. */
typedef struct latch {
    controls now;
    latched_button keys[KEY_COUNT];
    latched_button mouse[MOUSE_BUTTON_COUNT];
    latched_button pads[GAMEPAD_COUNT][PAD_BUTTON_COUNT];
    ew_vec2 pointer;
} latch;

/* Each ignores a key, a button or a gamepad that the engine does not have, and repeats of one state. */
void latch_key(latch *events, int key, bool down);
void latch_mouse_button(latch *events, int mouse_button, bool down);
void latch_pad_button(latch *events, int pad, int pad_button, bool down);
void latch_pad_sticks(latch *events, int pad, ew_vec2 left, ew_vec2 right);

/* A gamepad that is pulled out lets go of everything. */
void latch_pad_connected(latch *events, int pad, bool connected);

/* `position` is in px on the canvas. */
void latch_mouse_position(latch *events, ew_vec2 position);

/* Lets go of the keys and the mouse, whose releases will not be heard once the focus has gone. */
void latch_lose_focus(latch *events);

/* The controls for the next tick. */
const controls *latch_tick(latch *events);

#endif
