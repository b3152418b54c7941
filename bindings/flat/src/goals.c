/* Goals. The surface has one list of items, where the core has a list for each use of them. */
#include <stdlib.h>

#include "records.h"

/* Every item as a waypoint and its pause, a threat and a wish. The core reads the lists that the kind of goal needs. */
typedef struct goal_lists {
    ew_vec2 *waypoints; /* these two are on the heap only for a long patrol */
    ew_pause *pauses;
    int pause_count; /* up to the last that is not all zeros */
    ew_vec2 few_waypoints[EW_MAX_GOAL_TARGETS];
    ew_pause few_pauses[EW_MAX_GOAL_TARGETS];
    ew_handle threats[EW_MAX_GOAL_TARGETS];
    ew_actor_wish wishes[EW_MAX_GOAL_TARGETS];
} goal_lists;

static bool read_items(goal_lists *lists, const double *items, int32_t size, int32_t count, char *error)
{
    lists->pause_count = 0;
    for (int32_t i = 0; i < count; i++) {
        ew_flat_goal_item item = ew_flat_default_goal_item();
        if (!ew_flat_read_goal_item(&item, flat_record_at(items, size, i), size, error)) {
            return false;
        }
        lists->waypoints[i] = item.point;
        lists->pauses[i] = item.pause;
        if (item.pause.time != 0.0f || item.pause.facing.x != 0.0f || item.pause.facing.y != 0.0f) {
            lists->pause_count = i + 1;
        }
        /* The core refuses a longer list of these by its count. */
        if (i < EW_MAX_GOAL_TARGETS) {
            lists->threats[i] = item.wish.target;
            lists->wishes[i] = item.wish;
        }
    }
    return true;
}

int32_t ew_flat_world_set_goal(ew_flat_world *world, double actor, const double *goal, int32_t goal_size,
                               const double *items, int32_t items_size, int32_t items_count, char *error)
{
    ew_goal_def def = ew_flat_default_goal();
    if (!ew_flat_read_goal(&def, goal, goal_size, error) ||
        !ew_flat_check_list(error, "items", items, items_size, items_count)) {
        return EW_ERROR_INVALID;
    }
    goal_lists lists;
    bool are_few = items_count <= EW_MAX_GOAL_TARGETS;
    lists.waypoints = are_few ? lists.few_waypoints : calloc((size_t)items_count, sizeof *lists.waypoints);
    lists.pauses = are_few ? lists.few_pauses : calloc((size_t)items_count, sizeof *lists.pauses);
    int32_t result = EW_ERROR_INVALID;
    if (!lists.waypoints || !lists.pauses) {
        result = ew_flat_fail(error, EW_ERROR_MEMORY, "no memory for %d waypoints", (int)items_count);
    } else if (read_items(&lists, items, items_size, items_count, error)) {
        def.waypoints = lists.waypoints;
        def.pauses = lists.pauses;
        def.pause_count = lists.pause_count;
        def.threats = lists.threats;
        def.wishes = lists.wishes;
        def.waypoint_count = def.threat_count = def.wish_count = items_count;
        ew_error cause;
        result = ew_flat_report(ew_world_set_goal(world->core, ew_flat_handle_of(actor), &def, &cause), &cause, error);
    }
    if (!are_few) {
        free(lists.pauses);
        free(lists.waypoints);
    }
    return result;
}

/* But for a patrol's pauses, only one of a goal's lists has anything in it. */
static ew_flat_goal_item item_of(const ew_goal_def *def, int index)
{
    ew_flat_goal_item item = ew_flat_default_goal_item();
    if (index < def->waypoint_count) {
        item.point = def->waypoints[index];
        item.pause = index < def->pause_count ? def->pauses[index] : item.pause;
    } else if (index < def->threat_count) {
        item.wish.target = def->threats[index];
    } else {
        item.wish = def->wishes[index];
    }
    return item;
}

int32_t ew_flat_world_get_goal(const ew_flat_world *world, double actor, double *goal, int32_t goal_size, double *items,
                               int32_t items_size, int32_t items_count, int32_t *item_count, char *error)
{
    if (!ew_flat_check_list(error, "items", items, items_size, items_count)) {
        return EW_ERROR_INVALID;
    }
    ew_goal_def def;
    ew_error cause;
    ew_result result = ew_world_get_goal(world->core, ew_flat_handle_of(actor), &def, &cause);
    if (result != EW_OK) {
        return ew_flat_report(result, &cause, error);
    }
    ew_flat_write_goal(&def, goal, goal_size);
    *item_count = def.waypoint_count + def.threat_count + def.wish_count;
    for (int i = 0; i < *item_count && i < items_count; i++) {
        ew_flat_goal_item item = item_of(&def, i);
        ew_flat_write_goal_item(&item, items + (size_t)i * (size_t)items_size, items_size);
    }
    return EW_OK;
}

int32_t ew_flat_world_order_group(ew_flat_world *world, const double *actors, int32_t actors_count, const double *def,
                                  int32_t def_size, char *error)
{
    ew_group_def order = ew_flat_default_group_def();
    if (!ew_flat_read_group_def(&order, def, def_size, error) ||
        !ew_flat_check_list(error, "actors", actors, 1, actors_count)) {
        return EW_ERROR_INVALID;
    }
    if (actors_count > world->capacity) {
        return ew_flat_fail(error, EW_ERROR_INVALID, "actors has %d members, but the world holds %d at the most",
                            (int)actors_count, world->capacity);
    }
    for (int32_t i = 0; i < actors_count; i++) {
        world->handles[i] = ew_flat_handle_of(actors[i]);
    }
    ew_error cause;
    return ew_flat_report(ew_world_order_group(world->core, world->handles, actors_count, &order, &cause), &cause,
                          error);
}
