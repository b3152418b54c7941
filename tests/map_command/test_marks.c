#include <stdio.h>
#include <stdlib.h>

#include "map_marks.h"
#include "support/check.h"

/* On 3 by 3 cells of 16 px round cell (0,0), the last of which is wall. */
static void assert_marks(ew_shape shape, const char *expected)
{
    ew_level_def def = ew_level_def_default();
    def.columns = def.rows = 3;
    def.first_cell = (ew_cell){-1, -1};
    def.tiles = (uint8_t[9]){[8] = 1};
    def.shapes = &shape;
    def.shape_count = 1;
    ew_level *level = NULL;
    assert_ok(ew_level_create(&level, &def, NULL));
    char *marks = map_marks_of(level);
    char text[12];
    (void)snprintf(text, sizeof text, "%.3s/%.3s/%.3s", marks, marks + 3, marks + 6);
    assert_string_equal(text, expected);
    free(marks);
    ew_level_destroy(level);
}

static ew_shape fence(float x1, float y1, float x2, float y2)
{
    return ew_shape_segment((ew_vec2){x1, y1}, (ew_vec2){x2, y2});
}

TEST(a_fence_marks_both_its_sides_but_not_past_its_ends)
{
    assert_marks(fence(0, 0, 16, 0), ".+./.+./..#");
    assert_marks(fence(16, 32, 16, 0), ".../.++/.+#");
    assert_marks(fence(-16, -16, -16, 0), "+../.../..#");
}

TEST(a_fence_across_cells_marks_only_those)
{
    assert_marks(fence(-8, 8, 8, 8), ".../++./..#");
    assert_marks(fence(-16, 32, 32, -16), "..+/.+./+.#");
}

TEST(a_shape_does_not_mark_cells_that_it_only_touches)
{
    assert_marks(ew_shape_rect((ew_rect){0, 0, 16, 8}), ".../.+./..#");
    assert_marks((ew_shape){{{-16, -16}, {16, -16}, {-16, 16}}, 3, EW_MASK_WALL, false}, "++./+../..#");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fence_marks_both_its_sides_but_not_past_its_ends),
        cmocka_unit_test(a_fence_across_cells_marks_only_those),
        cmocka_unit_test(a_shape_does_not_mark_cells_that_it_only_touches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
