/* The playground's layout and colours. */
#ifndef PLAY_PLAYGROUND_THEME_H
#define PLAY_PLAYGROUND_THEME_H

/* In px: a bar of tabs, the field with the panel on its right, and a bar of hints. */
enum {
    CANVAS_WIDTH = 640,
    CANVAS_HEIGHT = 360,
    BAR_HEIGHT = 20,
    FIELD_TOP = BAR_HEIGHT,
    FIELD_WIDTH = 480,
    FIELD_HEIGHT = CANVAS_HEIGHT - 2 * BAR_HEIGHT,
    PANEL_LEFT = FIELD_WIDTH + 8,
    PANEL_WIDTH = CANVAS_WIDTH - PANEL_LEFT - 8,
    PANEL_RIGHT = PANEL_LEFT + PANEL_WIDTH,
    PANEL_BOTTOM = FIELD_TOP + FIELD_HEIGHT - 6,
    TILE = 16
};

enum {
    COLOUR_BAR = 0x12141f,
    COLOUR_PANEL = 0x1c2032,
    COLOUR_RAISED = 0x2e3550,
    COLOUR_FAINT = 0x4a5476,
    COLOUR_DIM = 0x97a3c4,
    COLOUR_TEXT = 0xe8ecf7,
    COLOUR_WHITE = 0xffffff,
    COLOUR_GOLD = 0xffd95a,
    COLOUR_RED = 0xff6b6b,
    COLOUR_BLUE = 0x5ccdff,
    COLOUR_ORANGE = 0xffa14a,
    COLOUR_VIOLET = 0xd79bff,
    COLOUR_MINT = 0x8ff0b0
};

#endif
