#include "support/check.h"

#include "base/maths.h"
#include "base/memory.h"

static const double TURN = 6.283185307179586;

TEST(every_angle_gives_its_unit_vector_and_comes_back)
{
    for (int angle = 0; angle <= UINT16_MAX; angle++) {
        ew_vec2 v = ew_angle_vector((ew_angle)angle);
        assert_near(v.x, cos(TURN * angle / 65536), 2e-7);
        assert_near(v.y, sin(TURN * angle / 65536), 2e-7);
        assert_int_equal(ew_angle_of(ew_vec2_scale(v, 37.0f)), angle);
    }
}

TEST(mirrored_angles_give_exactly_mirrored_vectors)
{
    for (int angle = 0; angle <= UINT16_MAX; angle++) {
        ew_vec2 v = ew_angle_vector((ew_angle)angle);
        assert_true(v2_equal(ew_angle_vector((ew_angle)-angle), v2(v.x, -v.y)));
        assert_true(v2_equal(ew_angle_vector((ew_angle)(16384 - angle)), v2(v.y, v.x)));
    }
}

TEST(degrees_wrap_in_both_directions)
{
    assert_int_equal(ew_angle_from_degrees(45.0f), 8192);
    assert_int_equal(ew_angle_from_degrees(-90.0f), 49152);
    assert_int_equal(ew_angle_from_degrees(720.0f + 180.0f), 32768);
}

TEST(each_direction_has_a_vector_and_a_name)
{
    for (int dir = 0; dir < 8; dir++) {
        assert_int_equal(ew_dir_of(ew_dir_vector((ew_dir)dir)), dir);
    }
    assert_string_equal(ew_dir_name(EW_DIR_SW), "SW");
    assert_string_equal(ew_dir_name(EW_DIR_NONE), "");
    assert_int_equal(ew_dir_of(v2(0.0f, 0.0f)), EW_DIR_NONE);
    assert_int_equal(ew_dir_of(v2(NAN, 1.0f)), EW_DIR_NONE);
    assert_true(v2_is_zero(ew_vec2_unit(v2(0.0f, 0.0f))));
}

TEST(the_logarithm_and_exponential_match_the_c_librarys)
{
    ew_random random = test_random(1);
    for (int i = 0; i < 10000; i++) {
        double x = (double)ew_random_range(&random, -40.0f, 40.0f);
        assert_near(ew_exp(x) / exp(x), 1.0, 1e-13);
        assert_near(ew_log(exp(x)), x, 1e-13);
    }
    assert_true(ew_exp(-1e9) == 0.0);
}

TEST(random_numbers_are_even_and_follow_from_the_seed)
{
    ew_random random = test_random(7);
    ew_random same = test_random(7);
    ew_random other = test_random(8);
    int counts[10] = {0};
    int agreements = 0;
    for (int i = 0; i < 20000; i++) {
        int number = ew_random_below(&random, 10);
        assert_int_equal(number, ew_random_below(&same, 10));
        agreements += number == ew_random_below(&other, 10);
        counts[number]++;
    }
    for (int i = 0; i < 10; i++) {
        assert_between(counts[i], 1850, 2150);
    }
    assert_between(agreements, 1850, 2150);
}

TEST(an_array_too_large_to_count_is_not_allocated)
{
    ew_allocator standard = {0};
    assert_null(ew_allocate(&standard, SIZE_MAX / 2, 4));
}

TEST(comparing_by_bits_agrees_with_comparing_floats_unless_both_are_negative)
{
    ew_random random = test_random(1);
    for (int i = 0; i < 2000; i++) {
        float any = ldexpf(ew_random_range(&random, -1.0f, 1.0f), ew_random_below(&random, 60) - 30);
        float size =
            i % 10 == 0 ? 0.0f : ldexpf(ew_random_range(&random, 0.0f, 1.0f), ew_random_below(&random, 60) - 30);
        assert_true(min_by_bits(any, size) == fminf(any, size) && min_by_bits(size, any) == fminf(any, size));
        assert_true(max_by_bits(any, size) == fmaxf(any, size) && max_by_bits(size, any) == fmaxf(any, size));
    }
}

TEST(the_direction_of_a_vector_is_that_of_its_angle)
{
    for (int angle = 0; angle <= UINT16_MAX; angle++) {
        if (angle % EW_EIGHTH_TURN != EW_EIGHTH_TURN / 2) {
            assert_int_equal(ew_dir_of(ew_angle_vector((ew_angle)angle)), angle_dir((ew_angle)angle));
        }
    }
    assert_int_equal(ew_dir_of(v2(-INFINITY, 1.0f)), EW_DIR_W);
    assert_int_equal(ew_dir_of(v2(NAN, 1.0f)), EW_DIR_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_angle_gives_its_unit_vector_and_comes_back),
        cmocka_unit_test(mirrored_angles_give_exactly_mirrored_vectors),
        cmocka_unit_test(degrees_wrap_in_both_directions),
        cmocka_unit_test(each_direction_has_a_vector_and_a_name),
        cmocka_unit_test(the_logarithm_and_exponential_match_the_c_librarys),
        cmocka_unit_test(random_numbers_are_even_and_follow_from_the_seed),
        cmocka_unit_test(an_array_too_large_to_count_is_not_allocated),
        cmocka_unit_test(comparing_by_bits_agrees_with_comparing_floats_unless_both_are_negative),
        cmocka_unit_test(the_direction_of_a_vector_is_that_of_its_angle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
