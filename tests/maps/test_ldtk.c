#include "loading.h"

#define KEEP .path = "fixtures/keep.ldtk"

TEST(the_first_level_and_its_walls_are_the_default)
{
    ew_map *map = LOAD(KEEP);
    assert_string_equal(ew_map_guessed_rule(map), "intgrid:Walls=walls");
    assert_string_equal(grid_of(map), "#.../...#");
    ew_map_destroy(map);
}

TEST(values_go_by_number_or_name)
{
    assert_grid("..##/....", KEEP, .solid = {"intgrid:Walls=water, 5"});
    assert_grid("#.##/...#", KEEP, .solid = {"intgrid:Walls"});
    assert_grid("#.##/...#", KEEP, .solid = {"layer:Walls"});
    assert_grid("#.3./...#", KEEP, .terrain = {"3=intgrid:Walls=water"});
    assert_refused(EW_ERROR_INVALID, "\"walls\", \"2\", \"water\", \"5\"", KEEP, .solid = {"intgrid:Walls=1,3"});
    assert_refused(EW_ERROR_INVALID, "no value \"wals\"", KEEP, .solid = {"intgrid:Walls=wals"});
}

TEST(the_grid_is_the_finest_that_a_rule_looks_at)
{
    assert_grid("##....../##....../......##/...#..##", KEEP, .solid = {"intgrid:Walls=1", "intgrid:Fine=rubble"});
}

TEST(a_tiles_enum_tags_are_its_properties_even_under_another_tile)
{
    assert_grid(".#../#...", KEEP, .solid = {"property:Heavy"});
    assert_grid(".#../....", KEEP, .solid = {"property:Wet"});
    assert_grid(".#../#.#.", KEEP, .solid = {"layer:Furniture"});
}

TEST(an_entity_is_placed_by_its_pivot_and_its_layers_offset)
{
    ew_map *map = LOAD(KEEP, .solid = {"class:Player"});
    assert_vec2_near(ew_map_find_object(map, "Player")->centre, 24, 26, 0);
    assert_string_equal(grid_of(map), "..../.+..");
    ew_map_destroy(map);
}

TEST(a_level_is_found_in_any_world_and_in_its_own_file)
{
    assert_grid("+#+", KEEP, .level = "Cellar");
    assert_grid("+#+", KEEP, .level = "b-1");
    assert_grid("+#+", .path = "fixtures/keep/Cellar.ldtkl");
    assert_refused(EW_ERROR_IO, "fixtures/keep/Lost.ldtkl", KEEP, .level = "Below/Hall");
    assert_refused(EW_ERROR_INVALID, "Levels: \"Hall\", \"Cellar\"", KEEP, .level = "Attic");
}

#define OLD_PROJECT(cells)                                                                                             \
    "{'jsonVersion': '0.6.3', 'defs': {'layers': [{'uid': 1, 'intGridValues': [{'identifier': null}, {'identifier': "  \
    "'Walls'}]}], 'entities': [{'uid': 2, 'width': 8, 'height': 8, 'pivotX': 1, 'pivotY': 0}]}, 'levels': [{"          \
    "'identifier': 'A', 'pxWid': 20, 'pxHei': 8, 'layerInstances': [{'__identifier': 'Grid', '__type': 'IntGrid', "    \
    "'__cWid': 3, '__cHei': 1, '__gridSize': 8, 'layerDefUid': 1, 'intGrid': [" cells "]}, {'__type': 'Entities', "    \
    "'__gridSize': 8, 'entityInstances': [{'__identifier': 'Key', 'defUid': 2, 'px': [8, 0]}]}]}]}"

TEST(an_old_project_lists_cells_and_counts_values_from_zero)
{
    ew_map *map = LOAD(.text = OLD_PROJECT("{'coordId': 0, 'v': 0}, {'coordId': 2, 'v': 1}"));
    assert_string_equal(grid_of(map), "..#");
    assert_vec2_near(ew_map_find_object(map, "Key")->centre, 4, 4, 0);
    ew_map_destroy(map);
    assert_refused(EW_ERROR_FORMAT, "coordId", .text = OLD_PROJECT("{'coordId': 3, 'v': 0}"));
    assert_refused(EW_ERROR_INVALID, "IntGrid values: \"1\", \"2\", \"Walls\"", .text = OLD_PROJECT(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_level_and_its_walls_are_the_default),
        cmocka_unit_test(values_go_by_number_or_name),
        cmocka_unit_test(the_grid_is_the_finest_that_a_rule_looks_at),
        cmocka_unit_test(a_tiles_enum_tags_are_its_properties_even_under_another_tile),
        cmocka_unit_test(an_entity_is_placed_by_its_pivot_and_its_layers_offset),
        cmocka_unit_test(a_level_is_found_in_any_world_and_in_its_own_file),
        cmocka_unit_test(an_old_project_lists_cells_and_counts_values_from_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
