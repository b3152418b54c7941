/* The panel beside the field: what the page shows, its settings, and its readout. */
#ifndef PLAY_PLAYGROUND_PANEL_H
#define PLAY_PLAYGROUND_PANEL_H

#include "playground/box.h"
#include "playground/playground.h"

/* Lays the panel out for a page that has just been opened. */
void panel_begin(playground *ground);

/* Changes settings, as asked. `pointer` is the button that clicks. */
void panel_handle(playground *ground, const controls *input, button pointer);

void panel_draw(const playground *ground, draw_list *list);

/* Where the page's setting at that index lies. */
box panel_setting_box(const playground *ground, int index);

#endif
