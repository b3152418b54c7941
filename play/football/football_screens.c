/* The title, the pause screen and the result. */
#include "football/football.h"

enum { MIDDLE = FOOTBALL_WIDTH / 2 };

static const rgb GOLD = 0xffd75e;
static const rgb PANEL = 0x20141a2b;
static const rgb BORDER = 0x4d5670;

#define ARROWS GLYPH_LEFT GLYPH_UP GLYPH_DOWN GLYPH_RIGHT

static void draw_controls(draw_list *list, bool two_players)
{
    static const key_hint alone[] = {{ARROWS, "or"}, {"WASD", "run"}, {"Space", "kick"}, {"Pad", "stick and A"}};
    static const key_hint together[] = {
        {"WASD", "and"}, {"Space", "Harbour   "}, {ARROWS, "and"}, {"Enter", "Foundry   "}, {"Pads", "one each"}};
    static const key_hint others[] = {{"V", "plans"}, {"C", "any-angle cheat"}, {"P", "pause"}, {"M", "sound"}};
    enum { TOP = 172 };
    draw_panel(list, 50, TOP, FOOTBALL_WIDTH - 100, 84, PANEL, BORDER);
    draw_key_hints(list, MIDDLE, TOP + 10, two_players ? together : alone,
                   two_players ? COUNT_OF(together) : COUNT_OF(alone));
    draw_text(list, MIDDLE, TOP + 30, (text_style){.colour = GOLD, .align = ALIGN_CENTRE},
              "Tap to pass, hold to shoot. Without the ball, slide.\n"
              "Just after a kick, steer aside to curl it or back to lift it.");
    draw_key_hints(list, MIDDLE, TOP + 64, others, COUNT_OF(others));
}

void draw_football_screen(draw_list *list, const football *game)
{
    if (game->screen == FOOTBALL_PLAYING) {
        draw_match_hud(list, &game->view, &game->match);
        return;
    }
    draw_fill(list, rgb_fade(0x0c1020, 0.4f));
    if (game->screen == FOOTBALL_RESULT) {
        draw_panel(list, MIDDLE - 110, 42, 220, 184, PANEL, BORDER);
        draw_heading(list, MIDDLE, 56, 2, GOLD, "FULL TIME");
        draw_match_result(list, &game->match, 88);
    } else {
        bool title = game->screen == FOOTBALL_TITLE;
        if (title) {
            draw_heading(list, MIDDLE, 20, 2, 0xffffff, "EIGHTWAY");
        }
        draw_heading(list, MIDDLE, title ? 42 : 32, 5, GOLD, title ? "FOOTBALL" : "PAUSED");
        draw_panel(list, MIDDLE - 82, game->menu.top.y - 7, 164, game->menu.count * MENU_LINE_HEIGHT + 13, PANEL,
                   BORDER);
        draw_controls(list, (title ? game->menu.selected : (int)game->mode) == MODE_TWO_PLAYERS);
    }
    draw_menu(list, &game->menu, GOLD);
}
