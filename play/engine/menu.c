#include "engine/menu.h"

#include <math.h>

enum { MENU_WIDTH = 150, HINT_GAP = 12 }; /* px */

static const rgb INK_DARK = 0x10131f;

menu menu_of(const char *const *items, int count, ew_pixel top)
{
    /* A direction that is still held from the game moves nothing. */
    menu choices = {.items = items, .count = count, .top = top, .steered = true};
    ew_pad_def def = ew_pad_def_default();
    def.dead_zone = 0.5f;
    ew_pad_init(&choices.pad, &def, NULL);
    return choices;
}

static int item_at(const menu *choices, ew_vec2 point)
{
    float line = (point.y - (float)choices->top.y) / MENU_LINE_HEIGHT;
    bool inside =
        fabsf(point.x - (float)choices->top.x) <= MENU_WIDTH / 2.0f && line >= 0 && line < (float)choices->count;
    return inside ? (int)line : MENU_NO_CHOICE;
}

int menu_tick(menu *choices, const controls *input, sound_list *sounds)
{
    int before = choices->selected;
    float down = ew_dir_vector(ew_input_dir(controls_steer(input, STEER_ANY, &choices->pad))).y;
    if (down != 0.0f && !choices->steered) {
        choices->selected = (choices->selected + (down > 0.0f ? 1 : choices->count - 1)) % choices->count;
    }
    choices->steered = down != 0.0f;

    int pointed = item_at(choices, input->mouse.position);
    bool clicked = pointed != MENU_NO_CHOICE && input->mouse.buttons[MOUSE_LEFT].pressed;
    if (clicked || (pointed != MENU_NO_CHOICE && input->mouse.moved && choices->pointed)) {
        choices->selected = pointed;
    }
    choices->pointed = choices->pointed || input->mouse.moved;
    if (clicked || input->keys[KEY_ENTER].pressed || input->keys[KEY_SPACE].pressed ||
        controls_pad_pressed(input, PAD_A)) {
        sound_play(sounds, (tone){.wave = WAVE_SQUARE, .from_hz = 660, .to_hz = 990, .seconds = 0.1f, .volume = 0.15f});
        return choices->selected;
    }
    if (choices->selected != before) {
        sound_play(sounds, (tone){.wave = WAVE_SQUARE, .from_hz = 520, .to_hz = 520, .seconds = 0.04f, .volume = 0.1f});
    }
    return MENU_NO_CHOICE;
}

void draw_menu(draw_list *list, const menu *choices, rgb accent)
{
    for (int i = 0; i < choices->count; i++) {
        int y = choices->top.y + i * MENU_LINE_HEIGHT;
        bool selected = i == choices->selected;
        if (selected) {
            draw_panel(list, choices->top.x - MENU_WIDTH / 2, y, MENU_WIDTH, MENU_LINE_HEIGHT - 1, accent, accent);
        }
        text_style style = {.colour = selected ? INK_DARK : 0xe8ecf5, .align = ALIGN_CENTRE, .shadow = !selected};
        draw_text(list, choices->top.x, y + 3, style, "%s", choices->items[i]);
    }
}

bool pause_pressed(const controls *input)
{
    return input->keys[KEY_ESCAPE].pressed || input->keys['P'].pressed || controls_pad_pressed(input, PAD_START);
}

void draw_heading(draw_list *list, int x, int y, int scale, rgb colour, const char *text)
{
    text_style style = {.colour = INK_DARK, .scale = scale, .align = ALIGN_CENTRE};
    for (int down = -1; down <= scale / 2 + 1; down++) {
        for (int across = -1; across <= 1; across++) {
            draw_text(list, x + across, y + down, style, "%s", text);
        }
    }
    style.colour = rgb_mix(colour, INK_DARK, 0.45f);
    draw_text(list, x, y + scale / 2, style, "%s", text);
    style.colour = colour;
    draw_text(list, x, y, style, "%s", text);
}

void draw_key_hints(draw_list *list, int x, int y, const key_hint *hints, int count)
{
    int width = -HINT_GAP;
    for (int i = 0; i < count; i++) {
        width += draw_key_hint(NULL, 0, 0, hints[i].key, hints[i].caption) + HINT_GAP;
    }
    x -= width / 2;
    for (int i = 0; i < count; i++) {
        x += draw_key_hint(list, x, y, hints[i].key, hints[i].caption) + HINT_GAP;
    }
}
