/* Creating a level from a game's own arrays. */
#include "levels.h"

#include "level/grid.h"

#include <stdlib.h>

static void assert_refused(const ew_level_def *def, const char *words)
{
    ew_level *level = NULL;
    ew_error error;
    assert_int_equal(ew_level_create(&level, def, &error), EW_ERROR_INVALID);
    assert_contains(error.message, words);
    assert_null(level);
}

static ew_level_def two_by_two(void)
{
    ew_level_def def = ew_level_def_default();
    def.columns = def.rows = 2;
    return def;
}

TEST(tiles_of_any_width_are_copied_and_placed_from_the_first_cell)
{
    uint8_t bytes[] = {0, 7, 0, 0};
    uint16_t shorts[] = {0, 256, 0, 0};
    uint32_t longs[] = {0, 0x80000000U, 0, 0};
    void *arrays[] = {bytes, shorts, longs};
    for (int i = 0; i < 3; i++) {
        ew_level_def def = two_by_two();
        def.first_cell = (ew_cell){-2, 5};
        def.tile_size = V(24, 10);
        def.tiles = arrays[i];
        def.tile_bytes = 1 << i;
        ew_level *level = create_level(&def);
        memset(arrays[i], 0, (size_t)4 << i);
        ew_cell wall = ew_level_cell_at(level, V(-0.5f, 50));
        assert_true(wall.x == -1 && wall.y == 5);
        assert_vec2_near(ew_level_cell_centre(level, wall), -12, 55, 0);
        assert_int_equal(ew_level_tile(level, wall).mask, EW_MASK_WALL);
        assert_int_equal(ew_level_tile(level, (ew_cell){-2, 5}).mask, 0);
        assert_int_equal(ew_level_tile(level, (ew_cell){INT32_MAX, INT32_MIN}).mask, EW_MASK_ALL);
        assert_near(ew_level_get_info(level).bounds.bottom, 70, 0);
        ew_level_destroy(level);
    }
}

TEST(a_bad_grid_is_refused_by_name)
{
    ew_level_def def = two_by_two();
    def.rows = 0;
    assert_refused(&def, "rows");
    def.columns = def.rows = 8193;
    assert_refused(&def, "columns times rows");
    def = two_by_two();
    def.first_cell.y = INT32_MAX;
    assert_refused(&def, "first_cell.y");
    def = two_by_two();
    def.tile_size.x = NAN;
    assert_refused(&def, "tile_size.x");
    def = two_by_two();
    def.tile_bytes = 3;
    assert_refused(&def, "tile_bytes");
    def = ew_level_def_default();
    def.bounds.right = def.bounds.left;
    assert_refused(&def, "bounds");
}

TEST(a_bad_palette_is_refused_by_name)
{
    ew_tile palette[2] = {{0}, {.terrain = EW_MAX_TERRAINS}};
    ew_level_def def = two_by_two();
    def.tiles = (uint8_t[]){0, 1, 2, 0};
    def.palette = palette;
    assert_refused(&def, "palette_count");
    def.palette_count = 2;
    assert_refused(&def, "palette[1].terrain");
    palette[1].terrain = 0;
    assert_refused(&def, "2 at column 0, row 1");
}

TEST(a_bad_shape_is_refused_by_name)
{
    const struct {
        ew_shape shape;
        const char *words;
    } cases[] = {
        {{.point_count = 1}, "shapes[0].point_count"},
        {{.points = {{0, 0}, {2e5f, 0}}, .point_count = 2}, "shapes[0].points[1]"},
        {{.points = {{0, 0}, {9, 0}, {0, 9}}, .point_count = 3, .one_way = true}, "one_way"},
        {{.points = {{0, 0}, {9, 0}, {3, 3}, {0, 9}}, .point_count = 4}, "not convex"},
        {{.points = {{0, 0}, {9, 9}, {9, 0}, {0, 9}}, .point_count = 4}, "not convex"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ew_level_def def = ew_level_def_default();
        def.shapes = &cases[i].shape;
        def.shape_count = 1;
        assert_refused(&def, cases[i].words);
    }
}

typedef struct budget {
    int left, held;
} budget;

static void *allocate_from_budget(void *user, size_t size)
{
    budget *b = user;
    if (b->left-- <= 0) {
        return NULL;
    }
    b->held++;
    return malloc(size);
}

static void release_to_budget(void *user, void *memory)
{
    ((budget *)user)->held--;
    free(memory);
}

TEST(running_out_of_memory_at_any_point_leaks_nothing)
{
    ew_shape fence = ew_shape_segment(V(0, 0), V(9, 9));
    ew_level *level = NULL;
    for (int allowed = 0; !level; allowed++) {
        budget b = {allowed, 0};
        ew_level_def def = two_by_two();
        def.shapes = &fence;
        def.shape_count = 1;
        def.allocator = (ew_allocator){allocate_from_budget, release_to_budget, &b};
        ew_result result = ew_level_create(&level, &def, NULL);
        assert_int_equal(result, level ? EW_OK : EW_ERROR_MEMORY);
        ew_level_destroy(level);
        assert_int_equal(b.held, 0);
    }
}

static ew_rect random_area(ew_random *random, float range)
{
    float x = ew_random_range(random, -range, range);
    float y = ew_random_range(random, -range, range);
    float width = ew_random_range(random, 0, ew_random_below(random, 10) ? 20 : range);
    return (ew_rect){x, y, x + width, y + ew_random_range(random, 0, range / 8)};
}

TEST(a_search_finds_each_shape_near_an_area_once)
{
    enum { COUNT = 300 };
    ew_random random = test_random(3);
    ew_rect boxes[COUNT];
    ew_shape shapes[COUNT];
    for (int range = 60; range <= 60000; range *= 10) {
        for (int i = 0; i < COUNT; i++) {
            boxes[i] = random_area(&random, (float)range);
            shapes[i] = ew_shape_rect(boxes[i]);
        }
        ew_level *level = level_of_shapes(shapes, COUNT);
        for (int trial = 0; trial < 100; trial++) {
            ew_rect area = random_area(&random, 1.5f * (float)range);
            int found[COUNT] = {0};
            bool any = false;
            ew_shape_search search = ew_level_search_shapes(level, area);
            for (int shape = ew_level_next_shape(&search); shape >= 0; shape = ew_level_next_shape(&search)) {
                found[shape]++;
                any = true;
            }
            for (int i = 0; i < COUNT; i++) {
                assert_int_equal(found[i], areas_meet(boxes[i], area));
            }
            assert_int_equal(ew_level_has_shapes_in(level, area), any);
        }
        ew_level_destroy(level);
    }
}

TEST(a_copy_has_the_changes_and_more_parts_in_other_units)
{
    ew_shape fence = ew_shape_segment(V(16, 0), V(16, 32));
    ew_level *level = level_with_shapes("...#|....|", &fence, 1);
    assert_ok(ew_level_set_tile(level, (ew_cell){2, 1}, (ew_tile){2, 15, EW_EDGE_TOP}, NULL));
    ew_link stairs = ew_link_between((ew_cell){0, 0}, (ew_cell){3, 1});
    ew_shape post = ew_shape_rect((ew_rect){2, 0, 2.5f, 0.5f});
    ew_level_copy_def def = {
        .shapes = &post, .shape_count = 1, .links = &stairs, .link_count = 1, .pixel_size = 0.0625f};
    ew_level *copy = NULL;
    assert_ok(ew_level_copy(&copy, level, &def, NULL));
    assert_vec2_near(ew_level_get_info(copy).tile_size, 1, 1, 0);
    assert_int_equal(ew_level_tile(copy, (ew_cell){3, 0}).mask, EW_MASK_WALL);
    assert_int_equal(ew_level_tile(copy, (ew_cell){2, 1}).edges, EW_EDGE_TOP);
    assert_int_equal(ew_level_terrain_at(copy, V(2.5f, 1.5f)), 15);
    assert_vec2_near(ew_level_shape(copy, 0)->points[1], 1, 2, 0);
    assert_true(ew_level_overlaps(copy, V(2.25f, 0.25f), V(0.1f, 0.1f), EW_MASK_ALL));
    assert_int_equal(ew_level_link(copy, 0)->to.x, 3);
    ew_level_destroy(copy);

    ew_error error;
    def.links = NULL;
    assert_int_equal(ew_level_copy(&copy, level, &def, &error), EW_ERROR_INVALID);
    assert_contains(error.message, "links is null");
    ew_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_of_any_width_are_copied_and_placed_from_the_first_cell),
        cmocka_unit_test(a_bad_grid_is_refused_by_name),
        cmocka_unit_test(a_bad_palette_is_refused_by_name),
        cmocka_unit_test(a_bad_shape_is_refused_by_name),
        cmocka_unit_test(running_out_of_memory_at_any_point_leaks_nothing),
        cmocka_unit_test(a_search_finds_each_shape_near_an_area_once),
        cmocka_unit_test(a_copy_has_the_changes_and_more_parts_in_other_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
