/* Villagers fetch water, carry it to a house and go to work, until the bell comes home. */
#include "village/quest.h"

enum { MAX_WELLS = 8, SHORTEST_REST_TICKS = 40, LONGEST_REST_TICKS = 160 };

static ew_rect any_area(quest *game, const char *type)
{
    return map_area(map_find(type, ew_random_below(&game->random, map_count(type))));
}

static void send_on(quest *game, figure *villager, errand next)
{
    ew_vec2 wells[MAX_WELLS];
    ew_goal_def goal = ew_goal_def_default();
    if (next == ERRAND_WELL) {
        goal.kind = EW_GOAL_GOTO_ANY;
        goal.waypoints = wells;
        for (int i = 0; i < MAX_WELLS && map_find("well", i); i++) {
            wells[goal.waypoint_count++] = map_find("well", i)->centre;
        }
    } else if (next == ERRAND_HOUSE) {
        goal.kind = EW_GOAL_GOTO_BESIDE;
        goal.area = any_area(game, "house");
    } else {
        goal.kind = EW_GOAL_GOTO_AREA;
        goal.area = any_area(game, next == ERRAND_WORK ? "workplace" : "square");
    }
    ew_world_set_goal(game->world, villager->actor, &goal, NULL);
    villager->errand = next;
    villager->ticks = 0;
}

void villager_think(quest *game, figure *villager)
{
    if (villager->errand == ERRAND_WELCOME) {
        return;
    }
    if (game->stage >= STAGE_GO_HOME && map_floor_at(game->figures->state.body.position) == 0) {
        send_on(game, villager, ERRAND_WELCOME);
    } else if (villager->ticks > 0 && --villager->ticks == 0) {
        send_on(game, villager, (errand)((villager->errand + 1) % ERRAND_WELCOME));
    }
}

void villager_arrive(quest *game, figure *villager)
{
    if (villager->ticks == 0) {
        villager->ticks =
            SHORTEST_REST_TICKS + ew_random_below(&game->random, LONGEST_REST_TICKS - SHORTEST_REST_TICKS);
        game->errands_done++;
    }
}
