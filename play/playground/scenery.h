/* Draws any level: the playground's own, or the user's. */
#ifndef PLAY_PLAYGROUND_SCENERY_H
#define PLAY_PLAYGROUND_SCENERY_H

#include "playground/stage.h"

/* The part that the camera sees. */
void scenery_draw(const stage *scene, draw_list *list);

/* Where a minimap puts the level: a point is drawn at `origin` plus `scale` times itself. */
typedef struct minimap {
    ew_vec2 origin;
    float scale;
} minimap;

enum { MINIMAP_HEIGHT = 96 };

/* The whole level, at the foot of the panel. */
minimap scenery_draw_minimap(const stage *scene, draw_list *list);
ew_pixel minimap_pixel(minimap map, ew_vec2 point);

/* The camera's view and the cast, over a minimap. */
void scenery_mark_minimap(const stage *scene, draw_list *list, minimap map);

#endif
