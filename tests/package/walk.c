/* A user's first program, built in each of the ways to get the library, as C and as C++. It walks round a wall to a
 * goal, and fails unless it arrives. With WITH_MAPS, its level comes from libeightway-maps. */
#include <eightway/eightway.h>
#ifdef WITH_MAPS
#include <eightway/maps.h>
#endif

#include <stdio.h>

static int walk(const ew_level *level)
{
    const ew_vec2 start = {8, 8};
    const ew_vec2 goal = {40, 8};
    ew_nav *nav = NULL;
    ew_nav_def nav_def = ew_nav_def_default();
    nav_def.level = level;
    ew_feel feel;
    ew_pilot pilot;
    if (ew_nav_create(&nav, &nav_def, NULL) != EW_OK || ew_feel_init(&feel, NULL, NULL) != EW_OK ||
        ew_pilot_init(&pilot, NULL, NULL) != EW_OK) {
        return 1;
    }
    ew_body body = ew_body_at(start);
    for (int tick = 0; tick < 120; tick++) {
        ew_body_step(&body, &feel, ew_pilot_goto(&pilot, &body, &feel, goal, nav), level);
    }
    ew_nav_destroy(nav);
    printf("Eightway %s: %s\n", ew_version(), ew_status_name(ew_pilot_status(&pilot)));
    return ew_pilot_status(&pilot) == EW_STATUS_ARRIVED && ew_vec2_distance(body.position, goal) <= 2 ? 0 : 1;
}

int main(void)
{
#ifdef WITH_MAPS
    static const char text[] = ".#.\n...\n";
    ew_map *map = NULL;
    int status =
        ew_map_load_memory(&map, "room.txt", text, sizeof text - 1, NULL, NULL) == EW_OK ? walk(ew_map_level(map)) : 1;
    ew_map_destroy(map);
#else
    static const uint8_t tiles[] = {0, 1, 0, 0, 0, 0};
    ew_level *level = NULL;
    ew_level_def def = ew_level_def_default();
    def.columns = 3;
    def.rows = 2;
    def.tiles = tiles;
    int status = ew_level_create(&level, &def, NULL) == EW_OK ? walk(level) : 1;
    ew_level_destroy(level);
#endif
    return status;
}
