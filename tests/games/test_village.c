/* The village: its map, its rules, and how everyone in it moves over whole games. */
#include "support/check.h"
#include "village/village.h"

enum { SHORTEST_FACING_TICKS = 6, LONGEST_ERRAND_TICKS = 30 * TICK_RATE };

static quest start(uint64_t seed)
{
    quest game;
    assert_ok(quest_start(&game, shifted_seed(seed), NULL));
    return game;
}

static figure *first_of(quest *game, role part)
{
    figure *who = game->figures;
    while (who->role != part) {
        who++;
    }
    return who;
}

static void put(quest *game, figure *who, ew_vec2 position)
{
    who->state.body.position = position;
    assert_ok(ew_world_set_body(game->world, who->actor, &who->state.body, NULL));
}

static void hold(quest *game, ew_dir dir, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        quest_steer(game, ew_input_from_dir(dir));
        quest_step(game);
    }
}

/* Steps the game, and fails if anyone flickers or stands in a wall. */
static void step_and_watch(quest *game)
{
    ew_body before[MAX_FIGURES] = {0};
    for (int i = 0; i < game->figure_count; i++) {
        before[i] = game->figures[i].state.body;
    }
    quest_step(game);
    assert_int_equal(ew_world_in_walls(game->world, NULL, 0), 0);
    for (int i = 1; i < game->figure_count; i++) {
        if (game->figures[i].state.body.facing != before[i].facing && game->ticks > SHORTEST_FACING_TICKS) {
            assert_at_least(before[i].facing_ticks, SHORTEST_FACING_TICKS);
        }
    }
}

TEST(the_baked_map_is_the_tiled_map)
{
    /* NOLINTNEXTLINE(cert-env33-c) */
    if (system("cd ../../play/village/map && \"" VILLAGE_BAKE "\" | cmp - baked.inc") != 0) {
        fail_msg("baked.inc is out of date: build the target village-map");
    }
}

TEST(the_computer_brings_the_bell_and_the_party_home)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        quest game = start(seed);
        while (game.stage != STAGE_WON) {
            quest_autopilot(&game);
            step_and_watch(&game);
            assert_at_most(game.ticks, VILLAGE_HEADLESS_TICKS);
        }
        hold(&game, EW_DIR_NONE, 12 * TICK_RATE);
        ew_rect square = map_area(map_find("square", 0));
        for (const figure *who = game.figures; who < game.figures + game.figure_count; who++) {
            ew_vec2 at = who->state.body.position;
            if (who->role == ROLE_FRIEND) {
                assert_at_most(ew_vec2_distance(at, game.figures->state.body.position), 3 * TILE);
            } else if (who->role == ROLE_VILLAGER) {
                assert_between(at.x, square.left, square.right);
                assert_between(at.y, square.top, square.bottom);
            }
        }
        quest_end(&game);
    }
}

TEST(every_villager_finishes_errand_after_errand_for_minutes)
{
    quest game = start(3);
    int since[MAX_FIGURES] = {0};
    errand errands[MAX_FIGURES] = {0};
    while (game.ticks < 3 * 60 * TICK_RATE) {
        step_and_watch(&game);
        for (int i = 0; i < game.figure_count; i++) {
            if (game.figures[i].role != ROLE_VILLAGER || game.figures[i].errand != errands[i]) {
                errands[i] = game.figures[i].errand;
                since[i] = game.ticks;
            }
            assert_at_most(game.ticks - since[i], LONGEST_ERRAND_TICKS);
        }
    }
    quest_end(&game);
}

TEST(the_hatch_takes_nobody_until_both_friends_have_joined)
{
    quest game = start(4);
    ew_vec2 under_hatch = ew_vec2_add(map_find("hatch", 0)->points[0], (ew_vec2){0, TILE});
    for (figure *recruit = first_of(&game, ROLE_FRIEND);; recruit++) {
        put(&game, game.figures, under_hatch);
        hold(&game, EW_DIR_N, TICK_RATE);
        assert_int_equal(map_floor_at(game.figures->state.body.position), recruit->role != ROLE_FRIEND);
        if (recruit->role != ROLE_FRIEND) {
            break;
        }
        put(&game, game.figures, ew_vec2_add(recruit->state.body.position, (ew_vec2){-TILE, 0}));
        hold(&game, EW_DIR_E, TICK_RATE / 4);
    }
    quest_end(&game);
}

/* Stands the first guard in the cellar's hall, looking east, and the hero so many px from him. */
static figure *face_guard(quest *game, ew_vec2 offset)
{
    figure *guard = first_of(game, ROLE_GUARD);
    for (figure *other = guard + 1; other->role == ROLE_GUARD; other++) {
        put(game, other, map_find("bell", 0)->centre);
    }
    guard->state.body.facing = EW_DIR_E;
    guard->gaze = 0;
    put(game, guard, (ew_vec2){9.5f * TILE, (FLOOR_ROWS + 2.5f) * TILE});
    put(game, game->figures, ew_vec2_add(guard->state.body.position, offset));
    hold(game, EW_DIR_NONE, 1);
    return guard;
}

TEST(a_guard_sees_only_what_is_ahead_near_and_not_behind_a_wall)
{
    static const struct {
        ew_vec2 offset;
        mood then;
    } cases[] = {{{60, 0}, MOOD_STARTLED}, {{-30, 0}, MOOD_CALM}, {{90, 0}, MOOD_CALM}, {{40, 14}, MOOD_STARTLED}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        quest game = start(5);
        assert_int_equal(face_guard(&game, cases[i].offset)->mood, cases[i].then);
        quest_end(&game);
    }
    quest game = start(5);
    assert_ok(ew_level_set_tile(game.level, (ew_cell){11, FLOOR_ROWS + 2}, (ew_tile){.mask = EW_MASK_WALL}, NULL));
    assert_int_equal(face_guard(&game, cases[0].offset)->mood, MOOD_CALM);
    quest_end(&game);
}

TEST(a_guard_throws_out_a_hero_who_stands_and_is_floored_by_one_who_dashes)
{
    quest game = start(6);
    face_guard(&game, (ew_vec2){40, 0});
    hold(&game, EW_DIR_NONE, 2 * TICK_RATE);
    assert_int_equal(game.catches, 1);
    assert_at_most(ew_vec2_distance(game.figures->state.body.position, map_find("landing", 1)->centre), TILE);

    const figure *guard = face_guard(&game, (ew_vec2){40, 0});
    quest_dash(&game, (ew_vec2){-1, 0});
    hold(&game, EW_DIR_NONE, TICK_RATE);
    assert_int_equal(guard->mood, MOOD_DAZED);
    assert_int_equal(game.catches, 1);
    quest_end(&game);
}

TEST(no_shoving_takes_a_crate_out_of_its_yard)
{
    quest game = start(7);
    figure *crate = first_of(&game, ROLE_CRATE);
    for (int dir = EW_DIR_E; dir < EW_DIR_NONE; dir += 2) {
        ew_vec2 before = crate->state.body.position;
        put(&game, game.figures, ew_vec2_sub(before, ew_vec2_scale(ew_dir_vector((ew_dir)dir), 13)));
        hold(&game, (ew_dir)dir, 3 * TICK_RATE);
        assert_at_least(ew_vec2_distance(crate->state.body.position, before), TILE);
        ew_vec2 room_to_push = {3 * TILE - 2, 3 * TILE - 2};
        assert_false(ew_level_overlaps(game.level, crate->state.body.position, room_to_push, EW_MASK_WALL));
    }
    quest_end(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_baked_map_is_the_tiled_map),
        cmocka_unit_test(the_computer_brings_the_bell_and_the_party_home),
        cmocka_unit_test(every_villager_finishes_errand_after_errand_for_minutes),
        cmocka_unit_test(the_hatch_takes_nobody_until_both_friends_have_joined),
        cmocka_unit_test(a_guard_sees_only_what_is_ahead_near_and_not_behind_a_wall),
        cmocka_unit_test(a_guard_throws_out_a_hero_who_stands_and_is_floored_by_one_who_dashes),
        cmocka_unit_test(no_shoving_takes_a_crate_out_of_its_yard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
