/* The playground: for now, the character in each of its poses. */
#include "engine/app.h"
#include "engine/character.h"

#include <stdlib.h>

static void *create(const app_options *options, ew_error *error)
{
    (void)options, (void)error;
    return calloc(1, sizeof(int));
}
static void tick(void *app, const controls *input, sound_list *sounds)
{
    (void)input, (void)sounds;
    ++*(int *)app;
}
static void draw(void *app, draw_list *list, float blend)
{
    (void)app, (void)blend;
    draw_fill(list, 0x3e8948);
    kit clothes = {0xe43b44, 0xffffff, 0xe8ecf5, 0xe43b44, 0xf2c29b, 0x7a4528};
    for (int dir = 0; dir < 8; dir++) {
        for (int i = 0; i < 7; i++) {
            character who = {
                .kit = clothes, .facing = (ew_dir)dir, .pose = (pose)(i < 2 ? i : i - 1), .stride = i == 2};
            draw_character(list, &who, (ew_pixel){20 + dir * 24, 24 + i * 24});
        }
    }
    draw_text(
        list, 210, 10, (text_style){.colour = 0xffffff, .shadow = true},
        "The quick brown fox\njumps over a lazy dog.\nABCDEFGHIJKLM\nNOPQRSTUVWXYZ\n0123456789 %%&@#$?!\n" GLYPH_MU
            GLYPH_HEART GLYPH_DOT "(a), [b]; {c} x/y=1");
    draw_key_hint(list, 210, 90, GLYPH_LEFT GLYPH_UP GLYPH_DOWN GLYPH_RIGHT, "move");
    draw_ring(list, (ew_pixel){240, 140}, 20, 0xffffff);
    draw_disc(list, (ew_pixel){240, 140}, 3, 0xffffff);
}
static int actors(const void *app, app_actor *out)
{
    (void)app, (void)out;
    return 0;
}
static void report(const void *app, char *text, size_t size)
{
    (void)app, (void)size;
    text[0] = 0;
}
const app_type playground_app = {"playground", "Eightway", 320,  180,    create, free,
                                 tick,         draw,       NULL, actors, report, NULL};
