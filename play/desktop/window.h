/* The SDL2 front end: it shows a session's canvas and feeds it events. */
#ifndef PLAY_DESKTOP_WINDOW_H
#define PLAY_DESKTOP_WINDOW_H

#include "engine/session.h"

typedef struct window window;

/* Returns null if it fails, and has then said why. The session must outlive the window. */
window *window_open(session *run);
void window_close(window *win);

/* Hands waiting events to the session. Returns false once the user has asked to quit. */
bool window_poll(window *win);

/* Shows a frame, and plays the sounds and copies the text that are due. */
void window_show(window *win, float blend);

/* The seconds since the last call. Where the screen does not pace frames, it sleeps to do so. */
double window_pace(window *win);

/* The point of the desktop that shows a pixel of the canvas. */
ew_pixel window_desktop_point(const window *win, ew_pixel on_canvas);

#endif
