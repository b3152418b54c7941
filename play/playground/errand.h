/* A pilot that walks to wherever the user last clicked. It is the second of the cast. */
#ifndef PLAY_PLAYGROUND_ERRAND_H
#define PLAY_PLAYGROUND_ERRAND_H

#include "playground/stage.h"

typedef struct errand {
    ew_vec2 goal;
    bool shows_route; /* beyond the few corners that the pilot holds, at the cost of a search a frame */
} errand;

/* Call it after adding the player. */
void errand_begin(stage *scene, errand *job, ew_vec2 from, ew_vec2 goal);

/* Moves the player and the pilot by one tick. */
void errand_tick(stage *scene, errand *job, const page_input *input);

void errand_draw(const stage *scene, const errand *job, draw_list *list);

#endif
