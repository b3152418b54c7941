/* A route is for one body: a mouse takes the near gap, a troll the far one, and a dragon gets as near as it can. */
#include <eightway/eightway.h>
#include <stdio.h>

enum { COLUMNS = 12, ROWS = 7, MOST_POINTS = 16 };

static void print_route(ew_nav *nav, const char *name, float size)
{
    ew_route_def def = ew_route_def_default();
    def.from = (ew_vec2){72.0f, 24.0f};
    def.to = (ew_vec2){40.0f, 88.0f};
    def.size = (ew_vec2){size, size};
    ew_vec2 points[MOST_POINTS];
    ew_route route = {0};
    ew_nav_find(nav, &def, points, MOST_POINTS, &route, NULL);

    printf("%-6s %-7s %3.0f px:", name, route.status == EW_ROUTE_FOUND ? "arrives" : "stops", (double)route.length);
    for (int i = 0; i < route.point_count && i < MOST_POINTS; i++) {
        printf(" (%g, %g)", (double)points[i].x, (double)points[i].y);
    }
    printf("\n");
}

int main(void)
{
    static const uint8_t tiles[ROWS][COLUMNS] = {[3] = {1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1}};
    ew_level_def level_def = ew_level_def_default();
    level_def.columns = COLUMNS;
    level_def.rows = ROWS;
    level_def.tiles = tiles;
    ew_level *level = NULL;
    ew_nav *nav = NULL;
    ew_error error;
    ew_result result = ew_level_create(&level, &level_def, &error);
    if (result == EW_OK) {
        ew_nav_def nav_def = ew_nav_def_default();
        nav_def.level = level;
        result = ew_nav_create(&nav, &nav_def, &error);
    }
    if (result == EW_OK) {
        print_route(nav, "mouse", 12.0f);
        print_route(nav, "troll", 24.0f);
        print_route(nav, "dragon", 40.0f);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    ew_nav_destroy(nav);
    ew_level_destroy(level);
    return result == EW_OK ? 0 : 1;
}
