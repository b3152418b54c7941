#include "support/check.h"

static ew_pad pad_with(ew_opposite opposite, ew_dead_zone_shape shape)
{
    ew_pad_def def = ew_pad_def_default();
    def.opposite = opposite;
    def.dead_zone_shape = shape;
    ew_pad pad;
    assert_ok(ew_pad_init(&pad, &def, NULL));
    return pad;
}

static ew_dir press(ew_pad *pad, unsigned keys, ew_ways ways)
{
    return ew_input_dir(ew_input_snap(ew_pad_keys(pad, keys), ways));
}

TEST(opposite_keys_cancel)
{
    ew_pad pad = pad_with(EW_OPPOSITE_CANCEL, EW_DEAD_ZONE_ROUND);
    assert_int_equal(press(&pad, EW_KEY_RIGHT, EW_WAYS_8), EW_DIR_E);
    assert_int_equal(press(&pad, EW_KEY_RIGHT | EW_KEY_LEFT, EW_WAYS_8), EW_DIR_NONE);
    assert_int_equal(press(&pad, EW_KEY_RIGHT | EW_KEY_LEFT | EW_KEY_UP, EW_WAYS_8), EW_DIR_N);
    assert_int_equal(press(&pad, EW_KEY_RIGHT, EW_WAYS_8), EW_DIR_E);
}

TEST(of_opposite_keys_the_last_wins_on_either_side)
{
    const unsigned keys[] = {EW_KEY_RIGHT, EW_KEY_DOWN, EW_KEY_LEFT, EW_KEY_UP};
    for (int i = 0; i < 4; i++) {
        int opposite = (i + 2) % 4;
        ew_pad pad = pad_with(EW_OPPOSITE_LAST, EW_DEAD_ZONE_ROUND);
        assert_int_equal(press(&pad, keys[i], EW_WAYS_8), 2 * i);
        assert_int_equal(press(&pad, keys[i] | keys[opposite], EW_WAYS_8), 2 * opposite);
        assert_int_equal(press(&pad, keys[i] | keys[opposite], EW_WAYS_8), 2 * opposite);
        assert_int_equal(press(&pad, keys[i], EW_WAYS_8), 2 * i);
    }
}

TEST(opposite_keys_pressed_on_one_tick_favour_neither)
{
    ew_pad pad = pad_with(EW_OPPOSITE_LAST, EW_DEAD_ZONE_ROUND);
    assert_int_equal(press(&pad, EW_KEY_RIGHT | EW_KEY_LEFT, EW_WAYS_8), EW_DIR_NONE);
}

TEST(on_four_ways_the_key_pressed_last_wins)
{
    ew_pad pad = pad_with(EW_OPPOSITE_CANCEL, EW_DEAD_ZONE_ROUND);
    assert_int_equal(press(&pad, EW_KEY_RIGHT, EW_WAYS_4), EW_DIR_E);
    assert_int_equal(press(&pad, EW_KEY_RIGHT | EW_KEY_UP, EW_WAYS_4), EW_DIR_N);
    assert_int_equal(press(&pad, EW_KEY_RIGHT | EW_KEY_UP, EW_WAYS_4), EW_DIR_N);
    assert_int_equal(press(&pad, EW_KEY_UP, EW_WAYS_4), EW_DIR_N);
    assert_int_equal(press(&pad, EW_KEY_LEFT | EW_KEY_UP, EW_WAYS_4), EW_DIR_W);
}

TEST(a_round_dead_zone_keeps_small_angles)
{
    ew_pad pad = pad_with(EW_OPPOSITE_CANCEL, EW_DEAD_ZONE_ROUND);
    ew_input input = ew_pad_stick(&pad, (ew_vec2){0.9f, 0.15f});
    assert_near(input.angle * 360.0 / 65536, 9.46, 0.02);
    assert_near(ew_vec2_length(ew_input_vector(input)), 0.89, 0.005);
    assert_int_equal(ew_pad_stick(&pad, (ew_vec2){0.1f, 0.1f}).strength, 0);
    assert_int_equal(ew_pad_stick(&pad, (ew_vec2){1.0f, 1.0f}).strength, 255);
    assert_int_equal(ew_pad_stick(&pad, (ew_vec2){NAN, 1.0f}).strength, 0);
}

TEST(a_per_axis_dead_zone_straightens_them)
{
    ew_pad pad = pad_with(EW_OPPOSITE_CANCEL, EW_DEAD_ZONE_PER_AXIS);
    assert_vec2_near(ew_input_vector(ew_pad_stick(&pad, (ew_vec2){-0.9f, 0.15f})), -0.875f, 0.0f, 0.003);
}

TEST(snapping_takes_the_nearest_way_and_mirrors_exactly)
{
    const ew_ways ways[] = {EW_WAYS_4, EW_WAYS_8};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        for (int angle = 0; angle <= UINT16_MAX; angle++) {
            ew_input snapped = ew_input_snap((ew_input){.angle = (ew_angle)angle, .strength = 1}, ways[i]);
            ew_input flipped = ew_input_snap((ew_input){.angle = (ew_angle)-angle, .strength = 1}, ways[i]);
            ew_input reversed = ew_input_snap((ew_input){.angle = (ew_angle)(32768 - angle), .strength = 1}, ways[i]);
            int sector = 65536 / (int)ways[i];
            assert_int_equal(snapped.strength, 255);
            assert_int_equal(snapped.angle % sector, 0);
            assert_at_most((ew_angle)(snapped.angle - angle + sector / 2), sector);
            assert_int_equal(flipped.angle, (ew_angle)-snapped.angle);
            assert_int_equal(reversed.angle, (ew_angle)(32768 - snapped.angle));
        }
    }
}

TEST(a_bad_dead_zone_is_named_and_changes_nothing)
{
    ew_pad pad = pad_with(EW_OPPOSITE_LAST, EW_DEAD_ZONE_ROUND);
    ew_pad_def def = ew_pad_def_default();
    def.dead_zone = 1.0f;
    ew_error error;
    assert_int_equal(ew_pad_init(&pad, &def, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "dead_zone");
    assert_int_equal(pad.def.opposite, EW_OPPOSITE_LAST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opposite_keys_cancel),
        cmocka_unit_test(of_opposite_keys_the_last_wins_on_either_side),
        cmocka_unit_test(opposite_keys_pressed_on_one_tick_favour_neither),
        cmocka_unit_test(on_four_ways_the_key_pressed_last_wins),
        cmocka_unit_test(a_round_dead_zone_keeps_small_angles),
        cmocka_unit_test(a_per_axis_dead_zone_straightens_them),
        cmocka_unit_test(snapping_takes_the_nearest_way_and_mirrors_exactly),
        cmocka_unit_test(a_bad_dead_zone_is_named_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
