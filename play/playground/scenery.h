/* Draws any level: the playground's own, or the user's. */
#ifndef PLAY_PLAYGROUND_SCENERY_H
#define PLAY_PLAYGROUND_SCENERY_H

#include "playground/stage.h"

/* The part that the camera sees. */
void scenery_draw(const stage *scene, draw_list *list);

#endif
