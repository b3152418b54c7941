/* What pages draw besides the level: the cast, marks on the ground, and readouts for the panel. */
#ifndef PLAY_PLAYGROUND_PROPS_H
#define PLAY_PLAYGROUND_PROPS_H

#include "playground/stage.h"

/* The characters in order of depth, with their names. Call figure_pixel on each first. */
void props_draw_cast(const stage *scene, draw_list *list);
void props_draw_trails(const stage *scene, draw_list *list);

void props_draw_flag(const stage *scene, draw_list *list, ew_vec2 at, rgb colour);
void props_draw_cross(const stage *scene, draw_list *list, ew_vec2 at, rgb colour);
void props_draw_range(const stage *scene, draw_list *list, ew_vec2 centre, float radius, rgb colour);

/* The way that a pilot means to go. Returns where that ends. */
ew_vec2 props_draw_plan(const stage *scene, draw_list *list, const walker *who);

/* The box with which a character meets walls. */
void props_draw_box(const stage *scene, draw_list *list, const walker *who);

enum { PADS_HEIGHT = 36 };

/* The pads that the player and the first pilots hold, at the foot of the panel. */
void props_draw_pads(const stage *scene, draw_list *list);

/* A label and its value on one line of the panel. */
void props_draw_figure(draw_list *list, int y, const char *label, const char *format, ...) DRAW_FORMAT(4, 5);

#endif
