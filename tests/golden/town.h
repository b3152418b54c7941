/* A town with a cellar, in which every kind of goal and every way to move meet. What happens follows from the seed and
 * the tick alone, so a restored town plays on as it did. Its own arithmetic is exact while a pixel is a power of two.
 */
#ifndef TESTS_GOLDEN_TOWN_H
#define TESTS_GOLDEN_TOWN_H

#include <eightway/eightway.h>

#include <stdio.h>
#include <stdlib.h>

enum { TOWN_COLUMNS = 40, TOWN_ROWS = 16, TOWN_FEELS = 6, TOWN_ACTORS = 56, TOWN_MARCHERS = 6 };
enum { TOWN_PLAYER, TOWN_CRATE, TOWN_RAFT, TOWN_FIRST_MARCHER };

static const char TOWN_PLAN[TOWN_ROWS][TOWN_COLUMNS + 1] = {
    "...........#..............#.............", //
    "..iiii.....#....#...#.....#.....#.......", //
    "..iiii....................#.....#..##...", //
    "...........#..............#.....#.......", //
    ".....##....#..mmmm........#.............", //
    ".....##.......mmmm...###..####.#####.###", //
    "...........#..mmmm...###..#.............", //
    "...........#..............#.............", //
    "..bbbbbb...#..............#...#....#....", //
    "...........#######.########.............", //
    "..........................#......ll.....", //
    "..........................#......ll.....", //
    "...........#..............#.............", //
    "...........#.....#........#...#....#....", //
    "...........#..............#.............", //
    "...........#..............#.............", //
};

typedef struct town {
    uint64_t seed;
    float pixel;
    ew_feel feels[TOWN_FEELS];
    ew_level *level;
    ew_nav *nav;
    ew_world *world;
    ew_handle actors[TOWN_ACTORS];
    ew_error error;
} town;

static inline void town_require(const town *t, ew_result result)
{
    if (result != EW_OK) {
        fprintf(stderr, "town: %s\n", t->error.message);
        exit(EXIT_FAILURE);
    }
}

static inline float town_px(const town *t, int pixels) { return (float)pixels * t->pixel; }
static inline ew_vec2 town_vector(const town *t, int x, int y) { return (ew_vec2){town_px(t, x), town_px(t, y)}; }

static inline ew_vec2 town_random_vector(const town *t, ew_random *random, int limit)
{
    int x = ew_random_below(random, 2 * limit + 1) - limit;
    return town_vector(t, x, ew_random_below(random, 2 * limit + 1) - limit);
}

/* The middle of a cell of plain ground. */
static inline ew_vec2 town_place(const town *t, ew_random *random)
{
    ew_cell cell;
    do {
        cell.x = ew_random_below(random, TOWN_COLUMNS);
        cell.y = ew_random_below(random, TOWN_ROWS);
    } while (TOWN_PLAN[cell.y][cell.x] != '.');
    return ew_level_cell_centre(t->level, cell);
}

static inline void town_make_feels(town *t)
{
    ew_feel_def defs[TOWN_FEELS];
    for (int i = 0; i < TOWN_FEELS; i++) {
        defs[i] = ew_feel_def_preset((ew_preset)(i % 2));
        defs[i].pixel_size = t->pixel;
        defs[i].speed = town_px(t, 120 - 9 * i);
        defs[i].terrains[1].start_time = 1.5f;
        defs[i].terrains[2].speed_scale = 0.5f;
        defs[i].terrains[3].belt = town_vector(t, 30, 0);
        defs[i].terrains[4].cost = 20;
    }
    defs[0].assist = town_px(t, 4);
    defs[2].grid = defs[4].grid = true;
    defs[2].ways = EW_WAYS_4;
    defs[2].turn_time = 0.1f;
    defs[3].ways = EW_WAYS_ANY;
    defs[5].bounce = 0.5f;
    defs[5].stop_time = 0.2f;
    for (int i = 0; i < TOWN_FEELS; i++) {
        town_require(t, ew_feel_init(&t->feels[i], &defs[i], &t->error));
    }
}

static inline void town_make_level(town *t)
{
    static const ew_tile palette[128] = {
        ['#'] = {.mask = EW_MASK_WALL}, ['i'] = {.terrain = 1}, ['m'] = {.terrain = 2},
        ['b'] = {.terrain = 3},         ['l'] = {.terrain = 4},
    };
    static const ew_link links[] = {{{23, 1}, {28, 2}, 0.25f, true, EW_MASK_ALL},
                                    {{38, 14}, {2, 13}, 0, false, EW_MASK_ALL}};
    char tiles[TOWN_ROWS][TOWN_COLUMNS];
    for (int i = 0; i < TOWN_ROWS * TOWN_COLUMNS; i++) {
        tiles[i / TOWN_COLUMNS][i % TOWN_COLUMNS] = TOWN_PLAN[i / TOWN_COLUMNS][i % TOWN_COLUMNS];
    }
    ew_level_def def = ew_level_def_default();
    def.columns = TOWN_COLUMNS;
    def.rows = TOWN_ROWS;
    def.tiles = tiles;
    def.palette = palette;
    def.palette_count = 128;
    def.links = links;
    def.link_count = 2;
    ew_level *in_pixels = NULL;
    town_require(t, ew_level_create(&in_pixels, &def, &t->error));
    ew_shape fence = ew_shape_segment(town_vector(t, 70, 180), town_vector(t, 110, 215));
    ew_level_copy_def copy = ew_level_copy_def_default();
    copy.pixel_size = t->pixel;
    copy.shapes = &fence;
    copy.shape_count = (int)(t->seed % 2);
    town_require(t, ew_level_copy(&t->level, in_pixels, &copy, &t->error));
    ew_level_destroy(in_pixels);
}

static inline int town_goal_kinds(void)
{
    int count = 0;
    while (ew_goal_name((ew_goal_kind)count)) {
        count++;
    }
    return count;
}

/* Every field is filled in, so that any kind finds what it reads. */
static inline void town_give_goal(town *t, int index, ew_goal_kind kind, ew_random *random)
{
    ew_vec2 waypoints[3];
    for (int i = 0; i < 3; i++) {
        waypoints[i] = town_place(t, random);
    }
    const ew_pause pauses[] = {{0, {0, 0}}, {0.5f, {-1, 0}}};
    ew_goal_def goal = ew_goal_def_default();
    goal.kind = kind;
    goal.point = waypoints[0];
    goal.target = t->actors[ew_random_below(random, index)];
    const ew_actor_wish wishes[] = {{goal.target, 1, 0}, {t->actors[TOWN_PLAYER], -2, town_px(t, 70)}};
    goal.offset = town_vector(t, -20, 12);
    goal.radius = goal.nearest = town_px(t, 48);
    goal.furthest = town_px(t, 80);
    goal.gap = town_px(t, 16);
    goal.area = (ew_rect){town_px(t, 336), town_px(t, 64), town_px(t, 400), town_px(t, 112)};
    goal.velocity = town_vector(t, 9, -4);
    goal.intent = (ew_intent_kind)ew_random_below(random, EW_INTENT_RUN + 1);
    goal.then = (ew_patrol_end)ew_random_below(random, EW_PATROL_STOP + 1);
    goal.waypoints = waypoints;
    goal.waypoint_count = 3;
    goal.pauses = pauses;
    goal.wishes = wishes;
    goal.pause_count = goal.wish_count = 2;
    goal.threats = t->actors;
    goal.threat_count = 1;
    town_require(t, ew_world_set_goal(t->world, t->actors[index], &goal, &t->error));
}

static inline void town_add_actor(town *t, int index, ew_random *random)
{
    ew_actor_def def = ew_actor_def_default();
    do {
        def.body.position = town_place(t, random);
    } while (ew_world_within(t->world, def.body.position, town_px(t, 8), UINT32_MAX, NULL, 0) > 0);
    def.feel = &t->feels[index < TOWN_FIRST_MARCHER ? 0 : ew_random_below(random, TOWN_FEELS)];
    def.pilot.routing = (ew_routing)(index % 3);
    def.pilot.seed = ew_random_next(random);
    ew_actor_def_set_size(&def, town_px(t, index == TOWN_CRATE || index == TOWN_RAFT ? 16 : 10 + index % 3));
    def.radius = index % 9 == 8 ? 0 : def.radius;
    def.shape = index == TOWN_CRATE ? EW_ACTOR_BOX : EW_ACTOR_CIRCLE;
    def.weight = index == TOWN_CRATE ? 1 : EW_AUTO;
    def.platform = index == TOWN_RAFT;
    town_require(t, ew_world_add(t->world, &def, &t->actors[index], &t->error));
    if (index >= TOWN_RAFT) {
        int kind = index == TOWN_RAFT ? EW_GOAL_PATROL : 1 + index % (town_goal_kinds() - 1);
        town_give_goal(t, index, (ew_goal_kind)kind, random);
    }
}

/* `def` gives the tasks, the kernels and the events. */
static inline void town_open(town *t, uint64_t seed, float pixel, ew_world_def def)
{
    t->seed = seed;
    t->pixel = pixel;
    town_make_feels(t);
    town_make_level(t);
    ew_nav_def nav = ew_nav_def_default();
    nav.level = t->level;
    town_require(t, ew_nav_create(&t->nav, &nav, &t->error));
    def.level = t->level;
    def.nav = t->nav;
    def.pixel_size = pixel;
    town_require(t, ew_world_create(&t->world, &def, &t->error));
    ew_random random = ew_random_seed(seed);
    for (int i = 0; i < TOWN_ACTORS; i++) {
        town_add_actor(t, i, &random);
    }
}

static inline void town_close(town *t)
{
    ew_world_destroy(t->world);
    ew_nav_destroy(t->nav);
    ew_level_destroy(t->level);
}

/* What the game does to the town now and then. */
static inline void town_meddle(town *t, ew_random *random)
{
    int index = TOWN_FIRST_MARCHER + ew_random_below(random, TOWN_ACTORS - TOWN_FIRST_MARCHER);
    ew_handle actor = t->actors[index];
    ew_group_def group = ew_group_def_default();
    ew_result result = EW_OK;
    switch (ew_random_below(random, 64)) {
    case 0:
    case 1:
        result = ew_world_set_input(t->world, t->actors[TOWN_PLAYER],
                                    ew_input_from_dir((ew_dir)ew_random_below(random, 9)), &t->error);
        break;
    case 2:
    case 3:
        result = ew_world_set_speed_scale(t->world, actor, (float)ew_random_below(random, 4) / 2, &t->error);
        break;
    case 4:
        result = ew_world_dash(t->world, actor, town_random_vector(t, random, 60), 0.2f, &t->error);
        break;
    case 5:
        result = ew_world_push(t->world, actor, town_random_vector(t, random, 300), &t->error);
        break;
    case 6:
    case 7:
        town_give_goal(t, index, (ew_goal_kind)ew_random_below(random, town_goal_kinds()), random);
        break;
    case 8:
        result = ew_random_below(random, 2)
                     ? ew_level_set_link_mask(t->level, 1, (ew_mask)ew_random_below(random, 2), &t->error)
                     : ew_level_set_tile(t->level, (ew_cell){11, 5},
                                         (ew_tile){.mask = (ew_mask)ew_random_below(random, 2)}, &t->error);
        break;
    default:
        break;
    }
    town_require(t, result);
    if (ew_world_tick(t->world) % 300 == 20) {
        group.point = town_place(t, random);
        group.formation = (ew_formation)ew_random_below(random, EW_FORMATION_LINE + 1);
        town_require(t,
                     ew_world_order_group(t->world, &t->actors[TOWN_FIRST_MARCHER], TOWN_MARCHERS, &group, &t->error));
    }
}

static inline void town_step(town *t)
{
    ew_random random = ew_random_seed(t->seed << 20 ^ ew_world_tick(t->world));
    town_meddle(t, &random);
    ew_world_step(t->world);
}

static inline ew_actor town_actor(town *t, int index)
{
    ew_actor actor;
    town_require(t, ew_world_get(t->world, t->actors[index], &actor, &t->error));
    return actor;
}

#endif
