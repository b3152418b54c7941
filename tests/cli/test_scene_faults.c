/* Each bad scene is refused with its place and its cause. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/harness.h"

#define SCENE(keys) "{'ticks': 5, 'actors': [], " keys "}"
#define ACTOR(keys) "{'ticks': 5, 'actors': [{'at': [9, 9], 'name': 'first'}, {'at': [0, 0], " keys "}]}"
#define FEEL(keys) ACTOR("'feel': {" keys "}")
#define IN_MAP(keys) SCENE("'map': {'rows': ['#..', '...']}, " keys)
#define IN_BOUNDS(keys) SCENE("'bounds': [0, 0, 99, 99], " keys)

static void refused(const char *json, const char *words)
{
    scene s;
    ew_error error = {0};
    if (try_scene(&s, json, &error)) {
        fail_msg("%.200s was accepted", json);
    }
    scene_free(&s);
    assert_memory_equal(error.message, "scene.json: ", strlen("scene.json: "));
    assert_contains(error.message, words);
}

TEST(broken_json_is_placed_by_line_and_column)
{
    refused("{'ticks': 5,\r\n\r\n'actors': [}", "line 3, column 12");
    refused("{'ticks': 5, 'ticks': 6, 'actors': []}", "duplicate");
    refused(SCENE("'comment': 'caf\xe9'"), "save the file as UTF-8");
    refused("{'ticks': 5, 'actors': []} {}", "line 1, column 28");
    refused("{'ticks': 5, 'actors': [1,\n]}", "near ']'; remove the comma before it");
    refused("// mine\n{}", "JSON has no comments");
    refused("", "empty");
    refused("[]", "the scene must be an object, not a list of 0");
}

TEST(an_unknown_key_suggests_the_nearest)
{
    refused(FEEL("'accel': 0.2, 'fricton': 0.1"),
            "actors[1].feel.fricton is an unknown key; did you mean \"friction\"?");
    refused(FEEL("'acceleration': 0.2"), "did you mean \"accel\"?");
    refused(ACTOR("'deadZone': 0.2"), "did you mean \"dead_zone\"?");
    refused("{'Ticks': 5, 'actors': []}", "did you mean \"ticks\"?");
    refused(SCENE("'map': {'rosw': []}"), "map.rosw is an unknown key; did you mean \"rows\"?");
    refused(ACTOR("'wander': {'zzzzzz': 1}"), "of \"radius\" and \"home\"");
}

TEST(a_missing_key_is_named)
{
    refused("{'actors': []}", "the scene needs the key \"ticks\"");
    refused("{'ticks': 1}", "the scene needs the key \"actors\"");
    refused("{'ticks': 1, 'actors': [{}]}", "actors[0] needs the key \"at\"");
    refused(FEEL("'accel': 0.2"), "actors[1].feel.friction must be set");
    refused(ACTOR("'circle': {'target': 0}"), "actors[1].circle needs the key \"radius\"");
    refused(SCENE("'map': {}"), "map needs the key \"rows\" or \"file\"");
}

TEST(a_value_of_the_wrong_type_is_shown)
{
    refused(ACTOR("'goto': 'home'"), "actors[1].goto must be [x, y], not \"home\"");
    refused(ACTOR("'goto': [1, 2, 3]"), "must be [x, y], not a list of 3");
    refused(ACTOR("'goto': [1, null]"), "actors[1].goto[1] must be a number, not null");
    refused(FEEL("'speed': '90'"), "actors[1].feel.speed must be a number, not \"90\"");
    refused(FEEL("'ways': 6"), "ways must be 4, 8 or \"any\", not 6");
    refused(FEEL("'full_speed_slide': 1"), "must be true or false, not 1");
    refused(ACTOR("'feel': 'icy'"), "feel must be \"instant\", \"smooth\" or \"ice\", not \"icy\"");
    refused(ACTOR("'feel': 3"), "actors[1].feel must be an object or the name of a preset");
    refused(ACTOR("'keys': [0, 'up']"), "actors[1].keys[0] must be [tick, \"keys\"], not 0");
    refused(ACTOR("'keys': [[0, 'up+sideways']]"), "keys[0][1] names the key \"sideways\"");
    refused("{'ticks': 1.5, 'actors': []}", "ticks must be a whole number");
    refused("{'ticks': 1, 'actors': [7]}", "actors[0] must be an object, not 7");
}

TEST(a_value_out_of_range_is_shown_with_its_range)
{
    refused(FEEL("'accel': 0.2, 'friction': 2"), "actors[1].feel.friction must be from 0 to 1, not 2");
    refused(FEEL("'speed': -5"), "actors[1].feel.speed must be from 0");
    refused(ACTOR("'goto': [131073, 0]"), "goto[0] must be from -131072 to 131072, not 131073");
    refused(ACTOR("'goto': [1e300, 0]"), "not 1e+300");
    refused(ACTOR("'size': [0, 4]"), "actors[1].size[0] must be from");
    refused(ACTOR("'dead_zone': 1"), "actors[1].dead_zone must be from");
    refused(ACTOR("'within': -1"), "actors[1].within must be from");
    refused(ACTOR("'stick': [[0, 32767, 0]]"), "actors[1].stick[0][1] must be from");
    refused(ACTOR("'groups': [32]"), "groups[0] must be a whole number from 0 to 31");
    refused(ACTOR("'keep_distance': {'target': 0, 'nearest': 50, 'furthest': 40}"), "furthest must be from 50");
    refused(SCENE("'rate': 0"), "rate must be from 1 to 10000, not 0");
    refused(SCENE("'terrains': {'3': {'speed_scale': 0}}"), "terrains.3.speed_scale must be from");
    refused(SCENE("'bounds': [0, 0, 100, -5]"), "bounds is [left, top, right, bottom]");
}

TEST(the_number_that_means_automatic_is_not_a_way_in) { refused(FEEL("'cap': -1e30"), "feel.cap is far out of range"); }

TEST(keys_that_conflict_are_both_named)
{
    refused(FEEL("'speed': 9, 'accel': 1, 'friction': 1"), "actors[1].feel has both \"speed\" and \"accel\"");
    refused(ACTOR("'goto': [1, 1], 'chase': 0"), "actors[1] has both \"goto\" and \"chase\"");
    refused(ACTOR("'keys': [], 'flee': 0"), "has both \"keys\" and \"flee\"");
    refused(IN_MAP("'bounds': [0, 0, 9, 9]"), "has both \"bounds\" and \"map\"");
    refused(ACTOR("'goto': [1, 1], 'style': 'free'"), "style is \"free\", which needs a feel with \"ways\": \"any\"");
}

TEST(a_target_must_be_another_actor)
{
    refused(ACTOR("'chase': 2"), "actors[1].chase is 2, but the last actor is 1");
    refused(ACTOR("'chase': -1"), "actors[1].chase must be a whole number from 0 to 1");
    refused(ACTOR("'escort': 1"), "actors[1].escort must be another actor");
    refused(ACTOR("'flee': [0, 'nobody']"), "actors[1].flee[1] is \"nobody\", but no actor has that name");
    refused(ACTOR("'flee': []"), "flee must list at least 1");
    refused(ACTOR("'mix': [{'target': true}]"), "mix[0].target must be another actor's index or name, not true");
    refused(ACTOR("'name': 'first'"), "actors[1].name is \"first\", which is already the name of actors[0]");
}

TEST(ticks_are_not_negative_and_changes_come_in_order)
{
    refused(ACTOR("'pushes': [[-1, 0, 1]]"), "pushes[0][0] must be a whole number from 0");
    refused(IN_MAP("'changes': [{'tick': 4, 'cell': [0, 0], 'wall': true}, {'tick': 2, 'cell': [0, 0], 'wall': true}]"),
            "changes[1] is out of order");
}

TEST(a_fault_in_the_level_is_placed)
{
    refused(SCENE("'map': {'rows': ['#\\n#']}"), "map.rows[0] has a character in column 1");
    refused(SCENE("'map': {'file': 'nowhere.tmx'}"), "map.file: nowhere.tmx");
    refused(IN_MAP("'changes': [{'tick': 0, 'cell': [3, 0], 'wall': true}]"),
            "changes[0].cell[0] must be a whole number from 0 to 2");
    refused(IN_BOUNDS("'changes': [{'tick': 0, 'cell': [0, 0], 'wall': true}]"), "cell needs a scene with a \"map\"");
    refused(IN_MAP("'changes': [{'tick': 0, 'shape': 0, 'wall': true}]"), "shape needs a scene with \"shapes\"");
    refused(IN_MAP("'shapes': [{'points': [[0, 0], [9, 0], [2, 2], [0, 9]]}]"), "shapes[0]");
    refused(SCENE("'shapes': [{'rect': [0, 0, 9, 9]}]"), "shapes needs \"bounds\" or a \"map\"");
}

TEST(a_newer_version_is_refused_before_its_keys)
{
    refused(SCENE("'novelty': 1, 'version': 2"), "version is 2, which is newer");
}

static void refused_when_repeated(const char *head, const char *part, size_t count, const char *tail, const char *words)
{
    char *json = malloc(strlen(head) + count * strlen(part) + strlen(tail) + 1);
    assert_non_null(json);
    char *end = stpcpy(json, head);
    while (count--) {
        end = stpcpy(end, part);
    }
    stpcpy(end, tail);
    refused(json, words);
    free(json);
}

TEST(past_a_limit_the_limit_is_stated)
{
    refused("{'ticks': 10000001, 'actors': []}", "from 0 to 10000000");
    refused_when_repeated("", "[", 200000, "", "depth");
    refused_when_repeated("{'ticks': 1, 'actors': [", "null,", SCENE_MAX_ACTORS, "null]}", "the limit is 1000000");
    refused_when_repeated("", ",,,,,,,,,,", SCENE_MAX_VALUES / 10, ",", "the limit is 20000000 JSON values");
}

TEST(a_faulty_order_is_placed)
{
    refused(ACTOR("'orders': [[5, {'chace': 0}]]"), "orders[0][1].chace is an unknown key; did you mean \"chase\"?");
    refused(ACTOR("'orders': [[5, {'chase': 0, 'flee': 0}]]"), "has both \"chase\" and \"flee\"");
    refused(ACTOR("'orders': [[5, {'chase': 1}]]"), "not this one itself");
    refused(ACTOR("'orders': [[5, 'stop']]"), "must be an object");
    refused(ACTOR("'orders': [{'chase': 0}]"), "[tick, {behaviour}]");
}

TEST(a_bad_link_is_named)
{
    refused(IN_BOUNDS("'links': [{'from': [1, 0], 'to': [2, 1]}]"), "links[0].from needs a scene with a \"map\"");
    refused(IN_MAP("'links': [{'from': [1, 0], 'to': [3, 1]}]"), "links[0].to[0]");
    refused(IN_MAP("'links': [{'from': [1, 0]}]"), "links[0] needs the key \"to\"");
    refused(IN_MAP("'links': [{'from': [1, 0], 'to': [1, 0]}]"), "links[0]");
    refused(IN_MAP("'links': [{'from': [1, 0], 'to': [2, 1], 'time': -1}]"), "links[0].time");
    refused(IN_MAP("'changes': [{'tick': 1, 'link': 0, 'takes': false}]"), "needs a scene with \"links\"");
}

TEST(a_bad_dash_scale_or_unit_is_named)
{
    refused(ACTOR("'dashes': [[1, 10, 0]]"), "actors[1].dashes[0] must be [tick, dx, dy, seconds]");
    refused(ACTOR("'dashes': [[1, 10, 0, -1]]"), "seconds");
    refused(ACTOR("'speed_scales': [[1, -1]]"), "actors[1].speed_scales[0][1]");
    refused(ACTOR("'shape': 'square'"), "actors[1].shape");
    refused(FEEL("'grid': true, 'ways': 'any'"), "actors[1].feel.");
    refused(SCENE("'pixel_size': 0"), "pixel_size must be above 0");
    refused(SCENE("'pixel_size': 1e9"), "pixel_size must be");
}

TEST(a_bad_group_order_is_named)
{
#define GROUP(orders) "{'ticks': 5, 'actors': [{'at': [9, 9], 'name': 'first'}], 'group_orders': [" orders "]}"
    refused(GROUP("{'actors': [0, 'first'], 'goto': [0, 0]}"), "group_orders[0].actors[1] names actor 0 a second time");
    refused(GROUP("{'actors': [1], 'goto': [0, 0]}"), "the last actor is 0");
    refused(GROUP("{'actors': [0]}"), "group_orders[0] needs the key \"goto\"");
    refused(GROUP("{'actors': [0], 'goto': [0, 0], 'formation': 'wedge'}"), "group_orders[0].formation");
    refused(GROUP("{'tick': 2, 'actors': [0], 'goto': [0, 0]}, {'actors': [0], 'goto': [0, 0]}"), "out of order");
    refused(SCENE("'group_orders': [{'actors': [0], 'goto': [0, 0]}]"), "group_orders[0].actors[0]");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(broken_json_is_placed_by_line_and_column),
        cmocka_unit_test(an_unknown_key_suggests_the_nearest),
        cmocka_unit_test(a_missing_key_is_named),
        cmocka_unit_test(a_value_of_the_wrong_type_is_shown),
        cmocka_unit_test(a_value_out_of_range_is_shown_with_its_range),
        cmocka_unit_test(the_number_that_means_automatic_is_not_a_way_in),
        cmocka_unit_test(keys_that_conflict_are_both_named),
        cmocka_unit_test(a_target_must_be_another_actor),
        cmocka_unit_test(ticks_are_not_negative_and_changes_come_in_order),
        cmocka_unit_test(a_fault_in_the_level_is_placed),
        cmocka_unit_test(a_newer_version_is_refused_before_its_keys),
        cmocka_unit_test(past_a_limit_the_limit_is_stated),
        cmocka_unit_test(a_faulty_order_is_placed),
        cmocka_unit_test(a_bad_link_is_named),
        cmocka_unit_test(a_bad_dash_scale_or_unit_is_named),
        cmocka_unit_test(a_bad_group_order_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
