/* Rays, box casts and overlaps. */
#include "level/grid.h"
#include "levels.h"

TEST(a_ray_reports_the_cell_the_point_and_the_normal)
{
    ew_level *level = level_of("......|...#.#|......|");
    ew_hit hit;
    assert_true(ew_level_cast_ray(level, V(8, 20), V(88, 28), EW_MASK_ALL, &hit));
    assert_int_equal(hit.kind, EW_HIT_CELL);
    assert_true(hit.cell.x == 3 && hit.cell.y == 1);
    assert_near(hit.fraction, 0.5, 1e-7);
    assert_vec2_near(hit.position, 48, 24, 0);
    assert_vec2_near(hit.normal, -1, 0, 0);

    assert_false(ew_level_cast_ray(level, V(8, 8), V(88, 8), EW_MASK_ALL, &hit));
    assert_int_equal(hit.kind, EW_HIT_NONE);
    assert_vec2_near(hit.position, 88, 8, 0);

    assert_true(ew_level_cast_ray(level, V(8, 8), V(1e9f, 8), EW_MASK_ALL, &hit));
    assert_int_equal(hit.kind, EW_HIT_BOUNDS);
    assert_vec2_near(hit.position, 96, 8, 1e-4);
    ew_level_destroy(level);
}

TEST(a_ray_slips_through_no_seam)
{
    ew_level *level = level_of("..#..|..#..|...#.|");
    assert_true(ew_level_cast_ray(level, V(8, 16), V(70, 16), EW_MASK_ALL, NULL));
    assert_true(ew_level_cast_ray(level, V(40, 40), V(56, 24), EW_MASK_ALL, NULL));
    ew_level_destroy(level);
}

TEST(a_cast_that_lands_on_a_seam_gets_the_normal_of_the_wall)
{
    ew_level *level = level_of("....|....|####|");
    for (int side = -1; side <= 1; side += 2) {
        ew_hit hit;
        float way = (float)side;
        assert_true(ew_level_cast_ray(level, V(32 - 8 * way, 24), V(32 + 8 * way, 40), EW_MASK_ALL, &hit));
        assert_vec2_near(hit.normal, 0, -1, 0);
        assert_true(ew_level_cast_box(level, V(32 - 14 * way, 18), V(32 + 2 * way, 34), V(12, 12), EW_MASK_ALL, &hit));
        assert_vec2_near(hit.normal, 0, -1, 0);
    }
    ew_level_destroy(level);
}

TEST(a_ricochet_leaves_the_wall_that_it_hit_and_cannot_go_through_it)
{
    const ew_shape shapes[] = {ew_shape_segment(V(50, -100), V(73, 100)), triangle(V(-50, -99), V(-61, 99), V(-90, 0))};
    ew_level *level = level_of_shapes(shapes, 2);
    for (int y = -20; y < 20; y++) {
        ew_vec2 to = V(y % 2 ? 200.0f : -200.0f, (float)y * 7);
        ew_hit hit;
        assert_true(ew_level_cast_ray(level, V(0, 0), to, EW_MASK_ALL, &hit));
        assert_int_equal(hit.shape, y % 2 ? 0 : 1);
        assert_false(ew_level_cast_ray(level, hit.position, V(0, 0), EW_MASK_ALL, NULL));
        assert_true(ew_level_cast_ray(level, hit.position, to, EW_MASK_ALL, NULL));
    }
    ew_level_destroy(level);
}

TEST(grazing_is_no_hit_for_a_box)
{
    ew_level *corridor = level_of("######|......|######|");
    assert_false(ew_level_cast_box(corridor, V(8, 24), V(88, 24), V(16, 16), EW_MASK_ALL, NULL));
    assert_true(ew_level_cast_box(corridor, V(8, 24), V(88, 24.01f), V(16, 16), EW_MASK_ALL, NULL));
    ew_level *pillar = level_of("....|..#.|....|....|");
    assert_false(ew_level_cast_box(pillar, V(8, 24), V(40, 56), V(16, 16), EW_MASK_ALL, NULL));
    assert_false(ew_level_cast_box(pillar, V(10, 22), V(42, 54), V(12, 12), EW_MASK_ALL, NULL));
    assert_true(ew_level_cast_box(pillar, V(10.01f, 22), V(42.01f, 54), V(12, 12), EW_MASK_ALL, NULL));
    ew_level_destroy(corridor);
    ew_level_destroy(pillar);
}

TEST(a_cast_may_leave_the_wall_that_it_starts_in)
{
    ew_level *level = level_of(".#..#|");
    ew_hit hit;
    assert_false(ew_level_cast_box(level, V(24, 8), V(50, 8), V(12, 12), EW_MASK_ALL, NULL));
    assert_true(ew_level_cast_ray(level, V(24, 8), V(79, 8), EW_MASK_ALL, &hit));
    assert_int_equal(hit.cell.x, 4);
    ew_level_destroy(level);
}

TEST(touching_and_one_way_edges_are_no_overlap)
{
    ew_shape fence = ew_shape_segment(V(88, 0), V(88, 16));
    ew_level *level = level_with_shapes(".#.>~..|", &fence, 1);
    const float free_places[] = {6, 10, 38, 64, 82};
    const float inside_places[] = {5.9f, 10.1f, 24, 82.1f, 88, 500};
    for (int i = 0; i < COUNT_OF(free_places); i++) {
        assert_false(ew_level_overlaps(level, V(free_places[i], 8), V(12, 12), EW_MASK_WALL));
    }
    for (int i = 0; i < COUNT_OF(inside_places); i++) {
        assert_true(ew_level_overlaps(level, V(inside_places[i], 8), V(12, 12), EW_MASK_WALL));
    }
    assert_true(ew_level_overlaps(level, V(72, 8), V(0, 0), MASK_WATER));
    ew_level_destroy(level);
}

TEST(a_cast_across_the_whole_range_finds_one_small_shape)
{
    const ew_shape shapes[] = {ew_shape_rect((ew_rect){-131000, 131000, -130999, 131001}),
                               ew_shape_rect((ew_rect){100000, 100000, 100001, 100001})};
    ew_level *level = level_of_shapes(shapes, 2);
    ew_hit hit;
    assert_true(ew_level_cast_ray(level, V(-131000, -130999.5f), V(131000, 131000.5f), EW_MASK_ALL, &hit));
    assert_int_equal(hit.shape, 1);
    assert_vec2_near(hit.position, 100000, 100000.5f, 0.02);
    ew_level_destroy(level);
}

TEST(numbers_that_are_not_finite_move_and_hit_nothing)
{
    ew_shape fence = ew_shape_segment(V(0, 0), V(9, 9));
    ew_level *level = level_with_shapes("..#|", &fence, 1);
    ew_feel feel = feel_of(at_speed(60));
    const float odd[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < COUNT_OF(odd); i++) {
        assert_false(ew_level_cast_ray(level, V(odd[i], 8), V(40, 8), EW_MASK_ALL, NULL));
        assert_false(ew_level_cast_box(level, V(20, 8), V(40, odd[i]), V(4, 4), EW_MASK_ALL, NULL));
        for (int axis = 0; axis < 2; axis++) {
            ew_body body = box_at(22, 8, 4);
            ew_body_push(&body, axis ? V(odd[i], 0) : V(0, odd[i]));
            hold(&body, &feel, EW_DIR_NONE, level, 1);
            assert_vec2_near(body.position, 22, 8, 0);
        }
    }
    assert_false(ew_level_cast_ray(NULL, V(0, 0), V(9, 9), EW_MASK_ALL, NULL));
    ew_level_destroy(level);
}

TEST(the_free_share_of_a_way_is_the_fraction_of_its_cast)
{
    const ew_shape shape = triangle(V(70, 40), V(90, 44), V(80, 60));
    ew_level *level = level_with_shapes("........|..#.....|......#.|.#......|........|", &shape, 1);
    ew_random random = test_random(1);
    int hits = 0;
    for (int i = 0; i < 2000; i++) {
        ew_vec2 from = V(ew_random_range(&random, 0, 128), ew_random_range(&random, 0, 80));
        ew_vec2 to = V(ew_random_range(&random, 0, 128), ew_random_range(&random, 0, 80));
        ew_vec2 size = V(ew_random_range(&random, 1, 14), ew_random_range(&random, 1, 14));
        ew_hit hit;
        hits += ew_level_cast_box(level, from, to, size, EW_MASK_ALL, &hit);
        assert_near(ew_level_free_share(level, from, to, size, EW_MASK_ALL), hit.fraction, 0);
    }
    assert_between(hits, 400, 1800);
    assert_near(ew_level_free_share(NULL, V(0, 0), V(9, 9), V(1, 1), EW_MASK_ALL), 1, 0);
    ew_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_reports_the_cell_the_point_and_the_normal),
        cmocka_unit_test(a_ray_slips_through_no_seam),
        cmocka_unit_test(a_cast_that_lands_on_a_seam_gets_the_normal_of_the_wall),
        cmocka_unit_test(a_ricochet_leaves_the_wall_that_it_hit_and_cannot_go_through_it),
        cmocka_unit_test(grazing_is_no_hit_for_a_box),
        cmocka_unit_test(a_cast_may_leave_the_wall_that_it_starts_in),
        cmocka_unit_test(touching_and_one_way_edges_are_no_overlap),
        cmocka_unit_test(a_cast_across_the_whole_range_finds_one_small_shape),
        cmocka_unit_test(numbers_that_are_not_finite_move_and_hit_nothing),
        cmocka_unit_test(the_free_share_of_a_way_is_the_fraction_of_its_cast),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
