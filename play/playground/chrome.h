/* What surrounds the field: the tabs, the hints, notices and the pointer. */
#ifndef PLAY_PLAYGROUND_CHROME_H
#define PLAY_PLAYGROUND_CHROME_H

#include "playground/box.h"
#include "playground/playground.h"

/* Turns pages and copies, as asked. Returns whether a click was taken. */
bool chrome_handle(playground *ground, const controls *input, bool clicked);

void chrome_draw(const playground *ground, draw_list *list);

/* Where to click for a page: its own name if that is shown, or else its tab. */
box chrome_page_box(const playground *ground, int index);

#endif
