/* The two shortcuts by which a step avoids looking at everything: traffic's broad phase, and a body's room. */
#include "support/levels.h"

#include "avoid/broad_phase.h"

enum { MOST_BOXES = 200 };

static ew_rect random_box(ew_random *random, float side)
{
    float x = ew_random_range(random, -side, side);
    float y = ew_random_range(random, -side, side);
    float width = ew_random_range(random, 0.0f, 0.1f * side);
    return (ew_rect){x, y, x + width, y + ew_random_range(random, 0.0f, 0.1f * side)};
}

/* Returns how many it found. */
static int check_search(const ew_broad_phase *phase, const ew_rect *boxes, int count, ew_rect area)
{
    ew_broad_search search = ew_broad_phase_search(phase, area);
    int next = broad_search_next(&search);
    int found = 0;
    for (int i = 0; i < count; i++) {
        assert_true(i == next || !areas_meet(boxes[i], area));
        if (i == next) {
            next = broad_search_next(&search);
            found++;
        }
    }
    assert_int_equal(next, -1);
    return found;
}

TEST(a_search_gives_every_box_that_touches_in_order_and_few_others)
{
    ew_random random = test_random(1);
    ew_broad_block blocks[MOST_BOXES / EW_BROAD_BOXES + 1];
    ew_broad_phase phase = {.blocks = blocks};
    for (int count = 0; count <= MOST_BOXES; count++) {
        /* The strips may fit the boxes, cover only some, or have no width at all. */
        float half = 500.0f * (float)(count % 3);
        ew_rect boxes[MOST_BOXES];
        ew_broad_phase_begin(&phase, count, (ew_rect){-half, -half, half, half});
        for (int i = 0; i < count; i++) {
            boxes[i] = random_box(&random, 1000.0f);
            ew_broad_phase_add(&phase, i, boxes[i]);
        }
        ew_broad_phase_finish(&phase);
        int found = 0;
        for (int i = 0; i < count; i++) {
            found += check_search(
                &phase, boxes, count,
                (ew_rect){boxes[i].right, boxes[i].bottom, boxes[i].right + 50.0f, boxes[i].bottom + 50.0f});
        }
        assert_at_most(found, half == 1000.0f ? 2 * count + count * count / 20 : count * count);
    }
}

TEST(a_room_reaches_the_walls_on_every_side)
{
    ew_level *level = level_of("#######|#.....#|#.....#|#.....#|#######|");
    ew_rect room = ew_level_room(level, v2(41.0f, 25.0f), v2(12.0f, 10.0f));
    assert_between(room.left, 22.0f, 22.1f);
    assert_between(room.top, 21.0f, 21.1f);
    assert_between(room.right, 89.9f, 90.0f);
    assert_between(room.bottom, 58.9f, 59.0f);
    ew_level_destroy(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_gives_every_box_that_touches_in_order_and_few_others),
        cmocka_unit_test(a_room_reaches_the_walls_on_every_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
