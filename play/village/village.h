/* The state behind village_app. */
#ifndef PLAY_VILLAGE_VILLAGE_H
#define PLAY_VILLAGE_VILLAGE_H

#include "engine/menu.h"
#include "village/quest.h"

enum { VILLAGE_HEADLESS_TICKS = 10 * 60 * TICK_RATE }; /* the longest that a headless game lasts */

typedef enum village_screen { VILLAGE_TITLE, VILLAGE_PLAYING, VILLAGE_PAUSED, VILLAGE_WON } village_screen;

typedef struct village {
    quest quest;
    village_screen screen;
    menu menu;
    bool cpu; /* the autopilot plays */
    control_names names;
    ew_pad pad;
    uint64_t seed; /* of this quest */
} village;

/* ---- village_screens.c ---- */

/* What is drawn over the quest on the screen that is showing. */
void draw_village_screen(draw_list *list, const village *game);

#endif
