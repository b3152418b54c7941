/* What a good scene means. */
#include <stdio.h>

#include "cli/harness.h"

TEST(what_is_left_out_takes_its_default)
{
    scene s = good_scene("{'ticks': 7, 'actors': [{'at': [1, 2]}]}");
    const ew_actor_def *def = &s.actors[0].def;
    assert_int_equal(s.ticks, 7);
    assert_near(s.rate, 60, 0);
    assert_null(s.level);
    assert_null(s.actors[0].script);
    assert_int_equal(s.actors[0].goal.kind, EW_GOAL_NONE);
    assert_vec2_near(def->body.size, 12, 12, 0);
    assert_near(def->radius, 0, 0);
    assert_near(def->feel->def.speed, 120, 0);
    assert_near(def->feel->def.start_time, ew_feel_def_preset(EW_PRESET_SMOOTH).start_time, 0);
    scene_free(&s);
}

TEST(every_key_of_a_feel_reaches_its_field)
{
    scene s =
        good_scene("{'ticks': 0, 'rate': 30, 'terrains': {'1': {'cost': 3}, '2': {'cost': 4}}, 'actors': ["
                   "{'at': [0, 0], 'feel': {'speed': 1, 'start_time': 2, 'stop_time': 3, 'push_time': 4, 'ways': 'any',"
                   " 'diagonal': 'fast', 'bounce': 0.5, 'assist': 5, 'facings': 4, 'full_speed_slide': true,"
                   " 'terrains': {'2': {'speed_scale': 6, 'start_time': 7, 'stop_time': 8, 'belt': [9, 10]}}}},"
                   "{'at': [0, 0], 'feel': {'accel': 1, 'friction': 0, 'cap': 2, 'ways': 4}},"
                   "{'at': [0, 0], 'feel': {'preset': 'ice', 'speed': 50}}]}");
    const ew_feel_def *a = &s.actors[0].def.feel->def;
    const ew_terrain *own = &a->terrains[2];
    assert_true(a->rate == 30 && a->speed == 1 && a->start_time == 2 && a->stop_time == 3 && a->push_time == 4);
    assert_true(a->ways == EW_WAYS_ANY && a->diagonal == EW_DIAGONAL_FAST && a->facings == EW_WAYS_4);
    assert_true(a->bounce == 0.5f && a->assist == 5 && a->full_speed_slide && a->terrains[1].cost == 3);
    assert_true(own->speed_scale == 6 && own->start_time == 7 && own->stop_time == 8 && own->cost == EW_AUTO);
    assert_vec2_near(own->belt, 9, 10, 0);
    const ew_feel_def *b = &s.actors[1].def.feel->def;
    assert_true(b->accel == 1 && b->friction == 0 && b->cap == 2 && b->ways == EW_WAYS_4);
    const ew_feel_def *c = &s.actors[2].def.feel->def;
    assert_true(c->speed == 50 && c->start_time == ew_feel_def_preset(EW_PRESET_ICE).start_time);
    scene_free(&s);
}

TEST(every_key_of_an_actor_reaches_its_field)
{
    scene s = good_scene(
        "{'ticks': 0, 'actors': [{'name': 'a', 'at': [1, 2], 'velocity': [3, 4], 'size': [5, 6], 'facing': 'NW',"
        " 'mask': [0, 2], 'radius': 7, 'weight': 8, 'groups': [31], 'avoids': [], 'blocks': [1, 2],"
        " 'within': 9, 'style': 'naive', 'reaction_time': 0.25, 'routing': 'fewest_turns', 'opposite': 'last',"
        " 'dead_zone': 0.5, 'dead_zone_shape': 'per_axis', 'grace_time': 0, 'keys': [[3, 'Up + left']]}]}");
    const ew_actor_def *def = &s.actors[0].def;
    const script *play = s.actors[0].script;
    assert_string_equal(s.actors[0].name, "a");
    assert_vec2_near(def->body.position, 1, 2, 0);
    assert_vec2_near(def->body.velocity, 3, 4, 0);
    assert_vec2_near(def->body.size, 5, 6, 0);
    assert_true(def->body.facing == EW_DIR_NW && def->body.mask == 5 && def->radius == 7 && def->weight == 8);
    assert_true(def->groups == 0x80000000U && def->avoids == 0 && def->blocks == 6);
    assert_true(def->pilot.within == 9 && def->pilot.style == EW_STYLE_NAIVE && def->pilot.reaction_time == 0.25f);
    assert_int_equal(def->pilot.routing, EW_ROUTING_FEWEST_TURNS);
    assert_true(play->pad.def.opposite == EW_OPPOSITE_LAST && play->pad.def.dead_zone == 0.5f);
    assert_true(play->pad.def.dead_zone_shape == EW_DEAD_ZONE_PER_AXIS && play->pad.def.grace_time == 0);
    assert_true(play->lists[CUE_KEYS].cues[0].tick == 3 &&
                play->lists[CUE_KEYS].cues[0].keys == (EW_KEY_UP | EW_KEY_LEFT));
    scene_free(&s);
}

TEST(every_behaviour_becomes_its_goal)
{
    scene s = good_scene(
        "{'ticks': 0, 'actors': ["
        "{'at': [0, 0], 'goto': [1, 2]},"
        "{'at': [0, 0], 'patrol': [[1, 2], [3, 4]]},"
        "{'at': [5, 6], 'wander': {'radius': 7}},"
        "{'at': [0, 0], 'chase': 'last'},"
        "{'at': [0, 0], 'escort': {'target': 1, 'offset': [8, 9]}},"
        "{'at': [0, 0], 'keep_distance': {'target': 2, 'nearest': 10, 'furthest': 11}},"
        "{'at': [0, 0], 'circle': {'target': 3, 'radius': 12, 'clockwise': false}},"
        "{'at': [0, 0], 'flee': [4, 'last']},"
        "{'at': [0, 0], 'drift': 5},"
        "{'at': [0, 0], 'dodge': {'target': 6, 'bullets': 7}},"
        "{'at': [0, 0], 'name': 'last', 'mix': [{'target': 8}, {'target': 9, 'weight': -2, 'range': 13}]}]}");
    const ew_goal_def *g[EW_GOAL_MIX + 1];
    for (int kind = EW_GOAL_GOTO; kind <= EW_GOAL_MIX; kind++) {
        g[kind] = &s.actors[kind - EW_GOAL_GOTO].goal;
        assert_int_equal(g[kind]->kind, kind);
    }
    assert_vec2_near(g[EW_GOAL_GOTO]->point, 1, 2, 0);
    assert_vec2_near(g[EW_GOAL_PATROL]->waypoints[1], 3, 4, 0);
    assert_vec2_near(g[EW_GOAL_WANDER]->point, 5, 6, 0);
    assert_vec2_near(g[EW_GOAL_ESCORT]->offset, 8, 9, 0);
    assert_true(g[EW_GOAL_WANDER]->radius == 7 && g[EW_GOAL_CHASE]->target.index == 10);
    assert_true(g[EW_GOAL_KEEP_DISTANCE]->nearest == 10 && g[EW_GOAL_KEEP_DISTANCE]->furthest == 11);
    assert_true(g[EW_GOAL_CIRCLE]->radius == 12 && !g[EW_GOAL_CIRCLE]->clockwise);
    assert_true(g[EW_GOAL_FLEE]->threat_count == 2 && g[EW_GOAL_FLEE]->threats[1].index == 10);
    assert_true(g[EW_GOAL_DRIFT]->target.index == 5 && g[EW_GOAL_DODGE]->threats[0].index == 7);
    const ew_actor_wish *wishes = g[EW_GOAL_MIX]->wishes;
    assert_true(wishes[0].weight == 1 && wishes[1].target.index == 9 && wishes[1].weight == -2 &&
                wishes[1].range == 13);
    assert_int_equal(s.goal_item_count, 7);
    scene_free(&s);
}

TEST(equal_feels_are_shared)
{
    scene s = good_scene("{'ticks': 0, 'actors': [{'at': [0, 0], 'feel': {'speed': 60, 'ways': 4}}, {'at': [0, 0]},"
                         "{'at': [0, 0], 'feel': {'ways': 4, 'speed': 60.0}}, {'at': [0, 0]}, {'at': [0, 0]}]}");
    assert_int_equal(s.feel_count, 2);
    assert_ptr_equal(s.actors[0].def.feel, s.actors[2].def.feel);
    assert_ptr_equal(s.actors[1].def.feel, s.actors[4].def.feel);
    assert_ptr_not_equal(s.actors[0].def.feel, s.actors[1].def.feel);
    scene_free(&s);
}

TEST(shapes_are_added_to_a_map_and_leave_its_cells_alone)
{
    scene s = good_scene(
        "{'ticks': 0, 'actors': [], 'shapes': [{'points': [[1, 1], [5, 5]], 'wall': [3], 'one_way': true}],"
        "'map': {'rows': ['   ', '#~i'], 'tile': 8, 'solid': ['chars:#', '2=chars:~'], 'terrain': '15=chars:i'}}");
    assert_near(ew_level_get_info(s.level).bounds.bottom, 16, 0);
    assert_int_equal(ew_level_tile(s.level, (ew_cell){0, 0}).mask, 0);
    assert_int_equal(ew_level_tile(s.level, (ew_cell){0, 1}).mask, EW_MASK_WALL);
    assert_int_equal(ew_level_tile(s.level, (ew_cell){1, 1}).mask, 2);
    assert_int_equal(ew_level_tile(s.level, (ew_cell){2, 1}).terrain, 15);
    assert_true(ew_level_shape(s.level, 0)->mask == 8 && ew_level_shape(s.level, 0)->one_way);
    scene_free(&s);
}

#define TO_CORNER "{'at': [8, 8], 'goto': [24, 24]},"
#define FOUR_TO_CORNER TO_CORNER TO_CORNER TO_CORNER TO_CORNER

TEST(only_a_crowd_with_one_goal_shares_its_routes)
{
    scene s = good_scene("{'ticks': 0, 'map': {'rows': ['.#', '..']}, 'actors': [" FOUR_TO_CORNER FOUR_TO_CORNER
                         "{'at': [8, 8], 'goto': [8, 24]}, {'at': [8, 8], 'goto': [24, 24], 'routing': 'quick'}]}");
    for (int i = 0; i < s.actor_count; i++) {
        assert_int_equal(s.actors[i].def.pilot.routing, i < 8 ? EW_ROUTING_SHARED : EW_ROUTING_QUICK);
    }
    scene_free(&s);
}

static uint64_t hash_of(const char *json)
{
    scene s = good_scene(json);
    uint64_t hash = s.hash;
    scene_free(&s);
    return hash;
}

TEST(the_hash_follows_meaning_and_not_layout_or_length)
{
    uint64_t plain = hash_of("{'ticks': 5, 'actors': [{'at': [0, 10], 'goto': [3, 4]}]}");
    assert_int_equal(
        plain,
        hash_of("\xef\xbb\xbf{\r\n'actors':[{'goto':[3.0,4],'at':[-0.0,1e1]}],'ticks':900,'version':1,'comment':'x'}"));
    assert_int_not_equal(plain, hash_of("{'ticks': 5, 'actors': [{'at': [0, 10], 'goto': [4, 3]}]}"));
    assert_int_not_equal(plain, hash_of("{'ticks': 5, 'actors': [{'goto': [0, 10], 'at': [3, 4]}]}"));
    assert_int_not_equal(plain, hash_of("{'ticks': 5, 'seed': 2, 'actors': [{'at': [0, 10], 'goto': [3, 4]}]}"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_left_out_takes_its_default),
        cmocka_unit_test(every_key_of_a_feel_reaches_its_field),
        cmocka_unit_test(every_key_of_an_actor_reaches_its_field),
        cmocka_unit_test(every_behaviour_becomes_its_goal),
        cmocka_unit_test(equal_feels_are_shared),
        cmocka_unit_test(shapes_are_added_to_a_map_and_leave_its_cells_alone),
        cmocka_unit_test(only_a_crowd_with_one_goal_shares_its_routes),
        cmocka_unit_test(the_hash_follows_meaning_and_not_layout_or_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
