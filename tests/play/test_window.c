/* The SDL front end, under a real X server, with an app that only shows a pattern. */
#include "support/check.h"

#include "play/rig.h"

#include <stdlib.h>

enum { WIDTH = 200, HEIGHT = 100, GROUND = 0x204080, MARK = 0xff8000 };

static void *create(const app_options *options, ew_error *error)
{
    (void)options, (void)error;
    return calloc(1, sizeof(controls));
}

static void tick(void *app, const controls *input, sound_list *sounds)
{
    *(controls *)app = *input;
    sound_play(sounds, (tone){.from_hz = 440.0f, .to_hz = 440.0f, .seconds = 0.01f, .volume = 0.1f});
}

static void draw(void *app, draw_list *list, float blend)
{
    (void)app, (void)blend;
    draw_fill(list, GROUND);
    draw_rect(list, 10, 20, 1, 1, MARK);
}

static const app_type probe = {"probe",          "probe",         WIDTH,        HEIGHT,
                               .create = create, .destroy = free, .tick = tick, .draw = draw};

/* The controls that the app saw on its last tick. */
static const controls *open_probe(void) { return rig_open(&probe, (app_options){0})->app; }

TEST(a_tap_between_two_ticks_is_held_for_one)
{
    const controls *seen = open_probe();
    const int keys[] = {
        'A',           'Z',           '1',       '9',        '0',     KEY_SPACE,     KEY_LEFT,       KEY_RIGHT,
        KEY_UP,        KEY_DOWN,      KEY_ENTER, KEY_ESCAPE, KEY_TAB, KEY_BACKSPACE, KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT,
        KEY_LEFT_CTRL, KEY_RIGHT_CTRL};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(keys[i]);
        rig_ticks(1);
        for (int key = 0; key < KEY_COUNT; key++) {
            assert_int_equal(seen->keys[key].held, key == keys[i]);
        }
    }
    rig_close();
}

TEST(the_canvas_is_centred_at_a_whole_scale_and_the_mouse_follows_it)
{
    const controls *seen = open_probe();
    rig_resize(700, 420);
    rig_click((ew_pixel){10, 20}, MOUSE_RIGHT);
    rig_ticks(1);
    assert_true(seen->mouse.buttons[MOUSE_RIGHT].pressed);

    int width = 0;
    int height = 0;
    rgb *pixels = rig_grab(&width, &height);
    int wrong = 0;
    for (int i = 0; i < width * height; i++) {
        int x = i % width - (700 - 3 * WIDTH) / 2;
        int y = i / width - (420 - 3 * HEIGHT) / 2;
        bool inside = x >= 0 && x < 3 * WIDTH && y >= 0 && y < 3 * HEIGHT;
        wrong += (pixels[i] & 0xffffffU) != (!inside ? 0U : x / 3 == 10 && y / 3 == 20 ? MARK : GROUND);
    }
    free(pixels);
    assert_int_equal(wrong, 0);
    rig_close();
}

TEST(every_gamepad_button_and_both_sticks_arrive)
{
    const controls *seen = open_probe();
    rig_pad_plug(0);
    for (int i = 0; i < PAD_BUTTON_COUNT; i++) {
        rig_pad_button(0, i, true);
        rig_pad_button(0, i, false);
        rig_ticks(1);
        for (int other = 0; other < PAD_BUTTON_COUNT; other++) {
            assert_int_equal(seen->gamepads[0].buttons[other].held, other == i);
        }
    }
    rig_pad_sticks(0, (ew_vec2){0.5f, -1.0f}, (ew_vec2){-0.25f, 0.75f});
    rig_ticks(1);
    assert_vec2_near(seen->gamepads[0].left_stick, 0.5f, -1.0f, 0.01f);
    assert_vec2_near(seen->gamepads[0].right_stick, -0.25f, 0.75f, 0.01f);
    rig_close();
}

TEST(pulling_a_gamepad_out_lets_go_and_leaves_the_other_in_its_slot)
{
    const controls *seen = open_probe();
    rig_pad_plug(0);
    rig_pad_plug(1);
    rig_pad_button(0, PAD_A, true);
    rig_pad_sticks(0, (ew_vec2){1.0f, 0.0f}, (ew_vec2){0});
    rig_ticks(1);
    rig_pad_unplug(0);
    rig_pad_button(1, PAD_B, true);
    rig_ticks(1);
    assert_true(seen->gamepads[0].buttons[PAD_A].released);
    assert_vec2_near(seen->gamepads[0].left_stick, 0.0f, 0.0f, 0.0f);
    assert_true(seen->gamepads[1].buttons[PAD_B].pressed);

    rig_pad_plug(0);
    rig_pad_button(0, PAD_X, true);
    rig_ticks(1);
    assert_true(seen->gamepads[0].buttons[PAD_X].pressed);
    rig_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_ticks_is_held_for_one),
        cmocka_unit_test(the_canvas_is_centred_at_a_whole_scale_and_the_mouse_follows_it),
        cmocka_unit_test(every_gamepad_button_and_both_sticks_arrive),
        cmocka_unit_test(pulling_a_gamepad_out_lets_go_and_leaves_the_other_in_its_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
