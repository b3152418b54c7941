/* Setting a quest up: the level, the world, and an actor for each figure in the map. */
#include "village/quest.h"

typedef struct role_traits {
    const char *type; /* of its objects in the map */
    float speed;      /* px/s */
    float size;       /* px */
    ew_mask mask;
} role_traits;

enum { ON_FOOT = EW_MASK_WALL | MASK_POND };

static const role_traits TRAITS[ROLE_COUNT] = {
    [ROLE_HERO] = {"hero", 76, 10, ON_FOOT | MASK_STAIRS}, [ROLE_FRIEND] = {"friend", 84, 10, ON_FOOT | MASK_STAIRS},
    [ROLE_VILLAGER] = {"villager", 40, 12, ON_FOOT},       [ROLE_GUARD] = {"guard", 36, 12, ON_FOOT},
    [ROLE_CRATE] = {"crate", 60, 14, ON_FOOT | MASK_KERB},
};

static ew_result init_feel(ew_feel *feel, role part, ew_error *error)
{
    ew_feel_def def = ew_feel_def_default();
    def.speed = TRAITS[part].speed;
    def.terrains[TERRAIN_PUDDLE].speed_scale = 0.55f;
    if (part == ROLE_VILLAGER) {
        def.grid = true;
        def.ways = EW_WAYS_4;
        def.terrains[TERRAIN_ROAD].cost = 0.5f;
    } else if (part == ROLE_HERO) {
        def.assist = 6.0f;
    }
    return ew_feel_init(feel, &def, error);
}

static ew_result add_figure(quest *game, role part, const map_object *origin, ew_error *error)
{
    ew_feel feel;
    ew_result result = init_feel(&feel, part, error);
    ew_actor_def def = ew_actor_def_default();
    def.feel = &feel;
    def.user = (uint64_t)game->figure_count;
    def.pilot.seed = ew_random_next(&game->random);
    def.body = ew_body_at(origin->centre);
    def.body.mask = TRAITS[part].mask;
    ew_actor_def_set_size(&def, TRAITS[part].size);
    def.groups = GROUP(part);
    def.weight = 1.0f;
    def.shape = part == ROLE_CRATE ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE;

    ew_handle actor;
    if (result == EW_OK && (result = ew_world_add(game->world, &def, &actor, error)) == EW_OK) {
        game->figures[game->figure_count++] = (figure){.role = part, .origin = origin, .actor = actor};
    }
    return result;
}

static ew_result create_world(quest *game, ew_error *error)
{
    ew_result result = map_create_level(&game->level, error);
    if (result == EW_OK) {
        ew_nav_def def = ew_nav_def_default();
        def.level = game->level;
        result = ew_nav_create(&game->nav, &def, error);
    }
    if (result == EW_OK) {
        ew_world_def def = ew_world_def_default();
        def.max_actors = MAX_FIGURES;
        def.level = game->level;
        def.nav = game->nav;
        def.events = EW_EVENT_BIT(EW_EVENT_TOUCH_BEGAN) | EW_EVENT_BIT(EW_EVENT_LINK) | EW_EVENT_BIT(EW_EVENT_TERRAIN);
        result = ew_world_create(&game->world, &def, error);
    }
    return result;
}

static void take_places(quest *game)
{
    for (figure *who = game->figures; who < game->figures + game->figure_count; who++) {
        if (who->role == ROLE_GUARD) {
            guard_post(game, who);
        } else if (who->role == ROLE_VILLAGER) {
            who->errand = (errand)ew_random_below(&game->random, ERRAND_WELCOME);
            who->ticks = 1 + ew_random_below(&game->random, TICK_RATE);
        }
        ew_world_get(game->world, who->actor, &who->state, NULL);
        who->view = body_view_of(&who->state.body);
    }
    ew_cell gate = ew_level_cell_at(game->level, map_find("gate", 0)->centre);
    ew_level_set_tile(game->level, gate, (ew_tile){.mask = EW_MASK_WALL}, NULL);
}

ew_result quest_start(quest *game, uint64_t seed, ew_error *error)
{
    *game = (quest){.random = ew_random_seed(seed), .ticks_since_dash = DASH_REST_TICKS};
    ew_result result = create_world(game, error);
    for (int part = 0; part < ROLE_COUNT; part++) {
        for (int i = 0; result == EW_OK && i < map_count(TRAITS[part].type); i++) {
            result = add_figure(game, (role)part, map_find(TRAITS[part].type, i), error);
        }
    }
    if (result == EW_OK) {
        take_places(game);
    } else {
        quest_end(game);
    }
    return result;
}

void quest_end(quest *game)
{
    ew_world_destroy(game->world);
    ew_nav_destroy(game->nav);
    ew_level_destroy(game->level);
}
