/* The playground in a real window, worked by real keys, a real mouse and a virtual gamepad. */
#include "support/check.h"

#include "play/rig.h"
#include "playground/chrome.h"
#include "playground/panel.h"

#include <SDL.h>

enum { PLAYER, PILOT };

static playground *open_at(const char *page) { return rig_open(&playground_app, (app_options){.page = page})->app; }

static ew_pixel middle_of(box place) { return (ew_pixel){place.x + place.width / 2, place.y + place.height / 2}; }

static void click_level(const playground *ground, int x, int y)
{
    rig_click((ew_pixel){x - ground->scene->camera.x, y - ground->scene->camera.y + FIELD_TOP}, MOUSE_LEFT);
    rig_ticks(2);
}

static void tap_key(int key)
{
    rig_tap(key);
    rig_ticks(2);
}

static void tap_pad(int pad_button)
{
    rig_pad_button(0, pad_button, true);
    rig_pad_button(0, pad_button, false);
    rig_ticks(2);
}

TEST(one_character_follows_the_keys_while_another_walks_to_the_click)
{
    playground *ground = open_at(NULL);
    click_level(ground, 150, 250);
    ew_vec2 start = rig_actor(PLAYER).body.position;
    rig_key(KEY_RIGHT, true);
    rig_ticks(TICK_RATE);
    assert_vec2_near(rig_actor(PLAYER).body.position, start.x + 102.0f, start.y, 0.1f);
    rig_key('W', true);
    rig_ticks(1);
    assert_int_equal(rig_actor(PLAYER).body.facing, EW_DIR_NE);

    rig_ticks(4 * TICK_RATE);
    assert_int_equal(rig_actor(PILOT).status, EW_STATUS_ARRIVED);
    assert_vec2_near(rig_actor(PILOT).body.position, 150.0f, 250.0f, 2.01f);
    rig_close();
}

TEST(the_quickest_tap_moves_the_player)
{
    open_at(NULL);
    float start = rig_actor(PLAYER).body.position.x;
    rig_tap(KEY_LEFT);
    rig_ticks(TICK_RATE);
    assert_near(rig_actor(PLAYER).body.position.x, start - 2.0f, 0.2f);
    rig_close();
}

TEST(a_and_mu_are_tuned_live_and_copied_as_c)
{
    playground *ground = open_at(NULL);
    tap_key('K');
    tap_key('L');
    box slider = panel_setting_box(ground, 2);
    rig_mouse_move(middle_of(slider));
    rig_mouse_button(MOUSE_LEFT, true);
    rig_ticks(1);
    rig_mouse_move((ew_pixel){CANVAS_WIDTH - 1, slider.y - 40});
    rig_ticks(1);
    rig_mouse_button(MOUSE_LEFT, false);

    rig_key(KEY_DOWN, true);
    rig_ticks(1);
    assert_near(rig_actor(PLAYER).body.velocity.y, 0.21f * TICK_RATE, 0.01f);
    tap_key('C');
    char *copied = SDL_GetClipboardText();
    assert_contains(copied, "def.accel = 0.21f;\ndef.friction = 1.0f;\n");
    SDL_free(copied);
    rig_close();
}

TEST(pages_turn_by_key_tab_and_shoulder)
{
    playground *ground = open_at(NULL);
    tap_key('3');
    tap_key('3');
    assert_string_equal(ground->scene->page->name, "ball");
    rig_click(middle_of(chrome_page_box(ground, 1)), MOUSE_LEFT);
    rig_ticks(2);
    assert_string_equal(ground->scene->page->name, "race");
    tap_key('E');
    rig_pad_plug(0);
    tap_pad(PAD_LEFT_SHOULDER);
    tap_pad(PAD_LEFT_SHOULDER);
    assert_string_equal(ground->scene->page->name, "feel");
    rig_close();
}

TEST(a_gamepad_alone_walks_points_and_tunes)
{
    playground *ground = open_at(NULL);
    rig_mouse_move((ew_pixel){100, 200});
    rig_ticks(1);
    rig_pad_plug(0);
    rig_pad_sticks(0, (ew_vec2){-0.7f, 0.7f}, (ew_vec2){0.0f, -1.0f});
    rig_ticks(10);
    assert_int_equal(ew_input_dir(rig_actor(PLAYER).body.input), EW_DIR_SW);
    rig_pad_sticks(0, (ew_vec2){0}, (ew_vec2){0});
    tap_pad(PAD_A);
    rig_ticks(6 * TICK_RATE);
    assert_near(ground->pointer.y, 150, 1);
    ew_vec2 pointed = stage_point(ground->scene, ground->pointer);
    assert_vec2_near(rig_actor(PILOT).body.position, pointed.x, pointed.y, 2.01f);

    tap_pad(PAD_RIGHT);
    assert_int_equal((int)ground->values[SETTING_DEMO], DEMO_CONSTANT);
    assert_int_equal(rig_actor(PLAYER).body.facing, EW_DIR_SW);
    rig_close();
}

TEST(a_click_on_a_door_shuts_the_pilot_out_and_another_lets_it_in)
{
    enum { DOOR_X = 408, DOOR_Y = 264 };
    playground *ground = open_at("routes");
    click_level(ground, DOOR_X, DOOR_Y + 2 * TILE);
    rig_ticks(TICK_RATE);
    assert_int_equal(rig_actor(PILOT).status, EW_STATUS_NO_PATH);
    click_level(ground, DOOR_X, DOOR_Y);
    rig_ticks(12 * TICK_RATE);
    assert_int_equal(rig_actor(PILOT).status, EW_STATUS_ARRIVED);
    assert_vec2_near(rig_actor(PILOT).body.position, DOOR_X, DOOR_Y + 2 * TILE, 2.01f);

    click_level(ground, DOOR_X, DOOR_Y);
    click_level(ground, DOOR_X, DOOR_Y - 2 * TILE);
    rig_ticks(TICK_RATE);
    assert_int_equal(rig_actor(PILOT).status, EW_STATUS_NO_PATH);
    rig_close();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_character_follows_the_keys_while_another_walks_to_the_click),
        cmocka_unit_test(the_quickest_tap_moves_the_player),
        cmocka_unit_test(a_and_mu_are_tuned_live_and_copied_as_c),
        cmocka_unit_test(pages_turn_by_key_tab_and_shoulder),
        cmocka_unit_test(a_gamepad_alone_walks_points_and_tunes),
        cmocka_unit_test(a_click_on_a_door_shuts_the_pilot_out_and_another_lets_it_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
