#include "load_map.h"

#include "report.h"

option map_solid_option(map_choice *choice)
{
    return (option){"--solid", "RULE", "What is wall, such as layer:Walls; repeat it to combine rules",
                    .list = &choice->solid};
}

option map_terrain_option(map_choice *choice)
{
    return (option){"--terrain", "N=RULE", "What is terrain N, such as 1=property:ice; may be repeated",
                    .list = &choice->terrain};
}

option map_level_option(map_choice *choice)
{
    return (option){"--level", "NAME", "Which level of an LDtk project; the first", .text = &choice->level};
}

int load_map(ew_map **map, const map_choice *choice)
{
    ew_map_def def = ew_map_def_default();
    def.solid = choice->solid.items;
    def.solid_count = choice->solid.count;
    def.terrain = choice->terrain.items;
    def.terrain_count = choice->terrain.count;
    def.level = choice->level;
    ew_error error;
    if (ew_map_load(map, choice->path, &def, &error) != EW_OK) {
        return report_error(&error);
    }
    report_map_notes(*map, choice->path);
    return STATUS_DONE;
}

void report_map_notes(const ew_map *map, const char *path)
{
    if (ew_map_guessed_rule(map)) {
        report_note("%s: the walls are taken to be %s", path, ew_map_guessed_rule(map));
    }
    for (int i = 0; ew_map_warning(map, i); i++) {
        report_note("warning: %s", ew_map_warning(map, i));
    }
}
