/* What is written over the quest: the status bar, the title, the pause screen and the result. */
#include "village/village.h"

#include "engine/hints.h"
#include "graphics/numbers.h"

enum { MIDDLE = VILLAGE_WIDTH / 2, METER_WIDTH = 30 }; /* px */

static const rgb GOLD = 0xffd34d, DIM = 0xa9b2cc, NIGHT = 0x12132a, PANEL = 0x20141628, BORDER = 0x4d5280;
static const text_style CAPTION = {.colour = 0xffffff, .align = ALIGN_CENTRE, .shadow = true};

static void draw_status_bar(draw_list *list, const quest *game)
{
    static const char *const tasks[] = {[STAGE_GATHER] = "Fetch your two friends, to lift the hatch",
                                        [STAGE_OPEN_GATE] = "In the cellar, push a crate onto each plate",
                                        [STAGE_TAKE_BELL] = "The gate is open. Find the bell in the crypt",
                                        [STAGE_GO_HOME] = "Up the ladder, and home to the belfry!",
                                        [STAGE_WON] = "The bell is home"};
    int seconds = game->ticks / TICK_RATE, rest = int_min(game->ticks_since_dash, DASH_REST_TICKS);
    draw_text(list, 8, 4, (text_style){.colour = GOLD}, "%s", tasks[game->stage]);
    draw_text(list, 372, 4, (text_style){.colour = DIM}, "DASH");
    draw_rect(list, 400, 5, METER_WIDTH, 5, 0x3a3d60);
    draw_rect(list, 400, 5, METER_WIDTH * rest / DASH_REST_TICKS, 5, rest == DASH_REST_TICKS ? 0x8fe07a : DIM);
    draw_text(list, VILLAGE_WIDTH - 8, 4, (text_style){.colour = 0xffffff, .align = ALIGN_RIGHT}, "%d:%02d",
              seconds / 60, seconds % 60);
}

static void draw_menu_and_controls(draw_list *list, const village *game)
{
    static const hint hints[] = {{{"WASD", "Left stick", "Stick"}, "move"},
                                 {{"Space", "A", "Dash"}, "dash, and floor a guard"},
                                 {{"P", "Start", "Pause"}, "pause"},
                                 {{"M"}, "sound"}};
    draw_panel(list, MIDDLE - 82, game->menu.top.y - 7, 164, game->menu.count * MENU_LINE_HEIGHT + 13, PANEL, BORDER);
    draw_menu(list, &game->menu, GOLD);
    draw_panel(list, 40, 222, VILLAGE_WIDTH - 80, 29, PANEL, BORDER);
    draw_hints(list, MIDDLE, 233, ALIGN_CENTRE, &game->names, hints, COUNT_OF(hints));
}

/* Low on the screen, to leave the square in view. */
static void draw_result(draw_list *list, const village *game)
{
    int catches = game->quest.catches;
    draw_panel(list, MIDDLE - 110, 176, 220, 86, PANEL, BORDER);
    draw_heading(list, MIDDLE, 186, 2, GOLD, "THE BELL IS HOME");
    if (catches == 0) {
        draw_text(list, MIDDLE, 209, CAPTION, "Never caught");
    } else {
        draw_text(list, MIDDLE, 209, CAPTION, "Caught %d time%s", catches, catches == 1 ? "" : "s");
    }
    draw_menu(list, &game->menu, GOLD);
}

void draw_village_screen(draw_list *list, const village *game)
{
    draw_rect(list, 0, 0, VILLAGE_WIDTH, VILLAGE_BAR_HEIGHT, NIGHT);
    if (game->screen == VILLAGE_TITLE) {
        draw_fill(list, rgb_fade(NIGHT, 0.4f));
        draw_heading(list, MIDDLE, 84, 2, 0xffffff, "EIGHTWAY");
        draw_heading(list, MIDDLE, 106, 5, GOLD, "VILLAGE");
        draw_text(list, MIDDLE, 4, CAPTION, "Goblins have stolen the bell. Bring it home.");
        draw_menu_and_controls(list, game);
        return;
    }
    draw_status_bar(list, &game->quest);
    if (game->screen == VILLAGE_PAUSED) {
        draw_fill(list, rgb_fade(NIGHT, 0.5f));
        draw_heading(list, MIDDLE, 66, 5, GOLD, "PAUSED");
        draw_menu_and_controls(list, game);
    } else if (game->screen == VILLAGE_WON) {
        draw_result(list, game);
    } else if (game->quest.caught_ticks > 0) {
        draw_fill(list, rgb_fade(NIGHT, 1.0f - (float)game->quest.caught_ticks / CAUGHT_TICKS));
        draw_heading(list, MIDDLE, 116, 4, 0xff5d5d, "CAUGHT!");
    }
}
