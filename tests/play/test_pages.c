/* The playground's pages, with no window. */
#include "support/check.h"

#include "engine/session.h"
#include "playground/click_to_move.h"
#include "playground/panel.h"

#include <ctype.h>

static session *run;
static playground *app;

static void open_with(app_options options)
{
    ew_error error;
    session_destroy(run);
    run = session_create(&playground_app, &options, &error);
    if (!run) {
        fail_msg("%s", error.message);
        return;
    }
    app = run->app;
}

static void pass_ticks(int count)
{
    for (int i = 0; i < count; i++) {
        session_tick(run);
    }
}

static float speed_after(int demo, int held_ticks, int free_ticks)
{
    open_with((app_options){0});
    playground_set(app, SETTING_DEMO, (float)demo);
    input_buffer_key(&run->events, KEY_RIGHT, true);
    pass_ticks(held_ticks);
    input_buffer_key(&run->events, KEY_RIGHT, false);
    pass_ticks(free_ticks);
    return app->scene->actors[0].body.velocity.x;
}

TEST(the_three_demos_move_as_the_article_says)
{
    assert_near(speed_after(DEMO_CONSTANT, 1, 0), 150, 0.01);
    assert_near(speed_after(DEMO_CONSTANT, 1, 1), 0, 0);
    assert_near(speed_after(DEMO_ACCELERATION, 5, 30), 60, 0.01);
    assert_near(speed_after(DEMO_ACCELERATION, 30, 2 * TICK_RATE), -150, 0.01);
    assert_near(speed_after(DEMO_FRICTION, 100, 0), 120, 0.01);
    assert_near(speed_after(DEMO_FRICTION, 30, 2 * TICK_RATE), 0, 0);
}

TEST(the_pilot_arrives_under_every_demo_and_every_number_of_ways)
{
    for (int i = 0; i < 3 * 3; i++) {
        int demo = i / 3;
        open_with((app_options){0});
        playground_set(app, SETTING_DEMO, (float)demo);
        playground_set(app, SETTING_WAYS, (float)(i % 3));
        pass_ticks(8 * TICK_RATE);
        assert_int_equal(ew_pilot_status(&app->scene->actors[1].pilot), EW_STATUS_ARRIVED);
    }
}

TEST(the_race_counts_one_turn_for_planned_and_dozens_for_naive)
{
    open_with((app_options){.page = "race"});
    pass_ticks(6 * TICK_RATE);
    const scene_actor *actors = app->scene->actors;
    assert_string_equal(actors[1].def.name, "planned");
    assert_int_equal(actors[1].turns, 1);
    assert_string_equal(actors[3].def.name, "naive");
    assert_at_least(actors[3].turns, 24);
}

TEST(every_page_moves_its_pilots_and_fits_its_panel)
{
    open_with((app_options){.cpu = true});
    playground_set(app, SETTING_CROWD, 0.0f);
    for (int page = 0; page < app->page_count; page++) {
        playground_turn_to(app, page);
        assert_int_equal(app->page_index, page);
        assert_at_most(text_width(app->text), PANEL_WIDTH);
        assert_int_equal(strlen(app->text), strlen(app->scene->page->text));
        assert_at_most(2 * text_width(app->scene->page->title), PANEL_WIDTH);
        bool walked[MAX_SCENE_ACTORS] = {0};
        for (int tick = 0; tick < 8 * TICK_RATE; tick++) {
            session_tick(run);
            for (int i = 0; i < app->scene->actor_count; i++) {
                walked[i] = walked[i] || app->scene->actors[i].walked > 0.0f;
            }
        }
        assert_true(walked[0]);
        assert_true(app->scene->actor_count == 1 || memchr(walked + 1, true, MAX_SCENE_ACTORS - 1));
    }
}

static void do_something_at_random(ew_random *random)
{
    static const int keys[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_SPACE, KEY_ENTER, 'I', 'J', 'K', 'L', 'C'};
    int key = keys[ew_random_below(random, COUNT_OF(keys))];
    input_buffer_key(&run->events, key, ew_random_below(random, 3) == 0);
    float x = ew_random_range(random, -10.0f, CANVAS_WIDTH + 10.0f);
    float y = ew_random_range(random, 2.0f * BAR_HEIGHT, CANVAS_HEIGHT + 10.0f);
    input_buffer_mouse_position(&run->events, (ew_vec2){x, y});
    input_buffer_mouse_button(&run->events, MOUSE_LEFT, ew_random_below(random, 4) == 0);
}

TEST(no_play_and_no_setting_sends_anyone_out_of_the_level)
{
    ew_random random = test_random(3);
    open_with((app_options){0});
    for (int page = 0; page < app->page_count; page++) {
        playground_turn_to(app, page);
        ew_rect bounds = ew_level_get_info(app->scene->level).bounds;
        int moves = strcmp(app->scene->page->name, "crowd") == 0 ? 10 : 300;
        for (int move = 0; move < moves; move++) {
            do_something_at_random(&random);
            pass_ticks(3);
            for (int i = 0; i < app->scene->actor_count; i++) {
                assert_between(app->scene->actors[i].body.position.x, bounds.left, bounds.right);
                assert_between(app->scene->actors[i].body.position.y, bounds.top, bounds.bottom);
            }
            if (move % 50 == 0) {
                session_paint(run, 0.5f);
            }
        }
    }
}

TEST(the_camera_keeps_the_player_in_view_across_a_wide_map_of_any_tile_size)
{
    const ew_vec2 tile_sizes[] = {{1, 1}, {16, 16}, {24, 16}, {256, 256}};
    for (int i = 0; i < COUNT_OF(tile_sizes); i++) {
        ew_level_def def = ew_level_def_default();
        def.columns = 200;
        def.rows = 3;
        def.first_cell = (ew_cell){-150, -7};
        def.tile_size = tile_sizes[i];
        ew_level *level = NULL;
        assert_ok(ew_level_create(&level, &def, NULL));
        open_with((app_options){.level = level});
        input_buffer_key(&run->events, KEY_LEFT, true);
        for (int second = 0; second < 25; second++) {
            pass_ticks(TICK_RATE);
            ew_pixel at = scene_pixel(app->scene, app->scene->actors[0].body.position);
            assert_between(at.x - app->scene->camera.x, 0, FIELD_WIDTH);
            assert_between(at.y - app->scene->camera.y, 0, FIELD_HEIGHT);
        }
        session_paint(run, 1.0f);
        assert_int_equal(ew_level_cell_at(level, app->scene->actors[0].body.position).x, -150);
        open_with((app_options){0});
        ew_level_destroy(level);
    }
}

TEST(muting_silences_the_app)
{
    open_with((app_options){0});
    input_buffer_key(&run->events, KEY_SPACE, true);
    session_tick(run);
    assert_int_equal(run->sounds.count, 1);
    run->sounds.count = 0;
    input_buffer_key(&run->events, 'M', true);
    input_buffer_key(&run->events, KEY_ENTER, true);
    session_tick(run);
    assert_int_equal(run->sounds.count, 0);
}

static void click_at(float x, float y)
{
    input_buffer_mouse_position(&run->events, (ew_vec2){x, y});
    input_buffer_mouse_button(&run->events, MOUSE_LEFT, true);
    input_buffer_mouse_button(&run->events, MOUSE_LEFT, false);
    pass_ticks(2);
}

TEST(a_second_click_on_the_flag_does_not_spoil_the_race)
{
    const int gaps[] = {6, TICK_RATE};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        open_with((app_options){.page = "race"});
        click_at(100, 100);
        pass_ticks(gaps[i]);
        click_at(102, 101);
        pass_ticks(8 * TICK_RATE);
        assert_at_least(app->scene->actors[1].walked, 200);
    }
}

TEST(a_double_click_works_a_door_once)
{
    const ew_cell door = {17, 3};
    open_with((app_options){.page = "routes"});
    click_at((float)door.x * TILE + 8, (float)door.y * TILE + 8 + FIELD_TOP);
    click_at((float)door.x * TILE + 8, (float)door.y * TILE + 8 + FIELD_TOP);
    assert_int_equal(ew_level_tile(app->scene->level, door).mask, 0);
}

static bool shows_flag_at(ew_vec2 point)
{
    /* The top of its pole, with the characters out of the way. */
    for (int i = 0; i < app->scene->actor_count; i++) {
        app->scene->actors[i].view = body_view_of(&(ew_body){0});
    }
    ew_pixel foot = scene_pixel(app->scene, point);
    int y = foot.y - 11 - app->scene->camera.y + FIELD_TOP;
    return session_paint(run, 1.0f)[y * CANVAS_WIDTH + foot.x - app->scene->camera.x] == COLOUR_TEXT;
}

TEST(the_flag_stays_until_the_pilot_stands_on_it_however_fast_the_feel)
{
    const float frictions[] = {0.01f, 0.03f, 0.1f, 1.0f};
    for (int i = 0; i < COUNT_OF(frictions); i++) {
        open_with((app_options){0});
        playground_set(app, SETTING_ACCEL, 2.0f);
        playground_set(app, SETTING_FRICTION, frictions[i]);
        pass_ticks(20 * TICK_RATE);
        const click_to_move *order = app->scene->state;
        bool is_there = ew_vec2_distance(app->scene->actors[1].body.position, order->goal) <= 6.0f;
        assert_int_equal(shows_flag_at(order->goal), !is_there);
    }
}

TEST(pages_have_one_name_and_speak_plainly)
{
    open_with((app_options){0});
    for (int i = 0; i < app->page_count; i++) {
        const page_type *page = playground_page(app, i);
        assert_int_equal(page->title[0], toupper(page->name[0]));
        assert_string_equal(page->title + 1, page->name + 1);
    }
    char caption[CAPTION_SIZE];
    playground_caption(app, caption);
    assert_contains(caption, "A / mu = 2 px. At 60 ticks/s: 120 px/s");
    playground_set(app, SETTING_ACCEL, 2.0f);
    playground_set(app, SETTING_FRICTION, 0.03f);
    playground_caption(app, caption);
    assert_at_most(text_width(caption), FIELD_WIDTH);

    open_with((app_options){.page = "routes"});
    click_at(408, 296 + FIELD_TOP);
    pass_ticks(TICK_RATE);
    assert_string_equal(click_to_move_status(app->scene, app->scene->state), "no way there");
}

TEST(your_feel_keeps_its_ways_on_a_page_that_does_not_show_them)
{
    open_with((app_options){.page = "chase"});
    playground_set(app, SETTING_WAYS, 0.0f);
    assert_int_equal(app->scene->actors[0].feel.def.ways, EW_WAYS_8);
    playground_set(app, SETTING_FEEL, FEEL_YOURS);
    assert_int_equal(app->scene->actors[0].feel.def.ways, EW_WAYS_4);
}

/* Opens a page afresh with the feel called "yours", which bounces, after one or two changes to it. */
static void open_with_your_feel(const char *page, setting_id first, float first_value, setting_id second,
                                float second_value)
{
    open_with((app_options){.page = page});
    playground_set(app, SETTING_FEEL, FEEL_YOURS);
    playground_set(app, first, first_value);
    playground_set(app, second, second_value);
    playground_turn_to(app, app->page_index);
}

TEST(the_pilot_gets_through_the_doors_as_wide_as_they_are_or_fast_on_four_ways)
{
    open_with_your_feel("routes", SETTING_SIZE, 1.0f, SETTING_ACCEL, 0.2f);
    pass_ticks(30 * TICK_RATE);
    assert_string_equal(click_to_move_status(app->scene, app->scene->state), "arrived");
    open_with_your_feel("routes", SETTING_SIZE, 1.0f, SETTING_DEMO, DEMO_ACCELERATION);
    pass_ticks(30 * TICK_RATE);
    assert_string_equal(click_to_move_status(app->scene, app->scene->state), "arrived");
    open_with_your_feel("routes", SETTING_WAYS, 0.0f, SETTING_ACCEL, 0.5f);
    pass_ticks(30 * TICK_RATE);
    assert_string_equal(click_to_move_status(app->scene, app->scene->state), "arrived");
}

TEST(the_pilot_holds_a_place_on_a_belt_with_a_few_presses_a_second)
{
    const ew_vec2 on_belt = {88, 184};
    for (int feel = EW_PRESET_INSTANT; feel <= FEEL_YOURS; feel++) {
        open_with((app_options){.page = "walls"});
        playground_set(app, SETTING_FEEL, (float)feel);
        click_at(on_belt.x, on_belt.y + FIELD_TOP);
        pass_ticks(15 * TICK_RATE);
        const ew_body *pilot = &app->scene->actors[1].body;
        int presses = 0;
        for (int tick = 0; tick < 10 * TICK_RATE; tick++) {
            pass_ticks(1);
            presses += pilot->input.strength > 0 && pilot->input_ticks == 1;
            assert_at_most(ew_vec2_distance(pilot->position, on_belt), TILE);
            assert_string_equal(click_to_move_status(app->scene, app->scene->state), "arrived");
        }
        assert_at_most(presses, 10 * 5);
    }
}

TEST(with_no_friction_pilots_still_circle_and_patrol)
{
    open_with_your_feel("circle", SETTING_DEMO, DEMO_ACCELERATION, SETTING_RADIUS, 60.0f);
    pass_ticks(5 * TICK_RATE);
    for (int tick = 0; tick < 10 * TICK_RATE; tick++) {
        pass_ticks(1);
        assert_between(ew_vec2_distance(app->scene->actors[1].body.position, app->scene->actors[0].body.position), 30,
                       96);
    }

    const ew_vec2 flags[] = {{410, 80}, {380, 260}, {130, 270}, {60, 150}, {180, 56}};
    open_with_your_feel("patrol", SETTING_DEMO, DEMO_ACCELERATION, SETTING_RADIUS, 30.0f);
    int passed = 0;
    for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
        pass_ticks(1);
        passed += ew_vec2_distance(app->scene->actors[1].body.position, flags[passed % COUNT_OF(flags)]) < TILE;
    }
    assert_at_least(passed, 2 * COUNT_OF(flags));
}

/* How many times a villager goes from the top rooms to the bottom ones or back, in so many seconds. */
static int crossings_in(int seconds)
{
    int side[MAX_SCENE_ACTORS] = {0};
    int crossings = 0;
    for (int tick = 0; tick < seconds * TICK_RATE; tick++) {
        pass_ticks(1);
        for (int i = 1; i < app->scene->actor_count; i++) {
            float y = app->scene->actors[i].body.position.y;
            int now = y < 6 * TILE ? -1 : y > 15 * TILE ? 1 : side[i];
            crossings += now * side[i] < 0;
            side[i] = now;
        }
    }
    return crossings;
}

TEST(villagers_get_about_with_traffic_and_jam_without)
{
    open_with((app_options){.page = "traffic", .seed = shifted_seed(1)});
    int with_traffic = crossings_in(120);
    playground_set(app, SETTING_TRAFFIC, TRAFFIC_OFF);
    assert_at_least(with_traffic, 1.5 * crossings_in(120) + 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_demos_move_as_the_article_says),
        cmocka_unit_test(the_pilot_arrives_under_every_demo_and_every_number_of_ways),
        cmocka_unit_test(the_race_counts_one_turn_for_planned_and_dozens_for_naive),
        cmocka_unit_test(every_page_moves_its_pilots_and_fits_its_panel),
        cmocka_unit_test(no_play_and_no_setting_sends_anyone_out_of_the_level),
        cmocka_unit_test(the_camera_keeps_the_player_in_view_across_a_wide_map_of_any_tile_size),
        cmocka_unit_test(muting_silences_the_app),
        cmocka_unit_test(a_second_click_on_the_flag_does_not_spoil_the_race),
        cmocka_unit_test(a_double_click_works_a_door_once),
        cmocka_unit_test(the_flag_stays_until_the_pilot_stands_on_it_however_fast_the_feel),
        cmocka_unit_test(pages_have_one_name_and_speak_plainly),
        cmocka_unit_test(your_feel_keeps_its_ways_on_a_page_that_does_not_show_them),
        cmocka_unit_test(the_pilot_gets_through_the_doors_as_wide_as_they_are_or_fast_on_four_ways),
        cmocka_unit_test(the_pilot_holds_a_place_on_a_belt_with_a_few_presses_a_second),
        cmocka_unit_test(with_no_friction_pilots_still_circle_and_patrol),
        cmocka_unit_test(villagers_get_about_with_traffic_and_jam_without),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    session_destroy(run);
    return failures;
}
