/* Plays a little of everything, hashes every tick, and prints one hash that is the same on every platform.
 *
 *   golden            prints it
 *   golden FILE       also fails unless FILE holds it
 *   golden --parts    prints it as it stands after each part, to find where two platforms differ
 *
 * It is compiled under any flags, so it does no float arithmetic of its own: only the library is on trial. */
#include <eightway/eightway.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "town.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { COLUMNS = 24, ROWS = 14, TILE = 16, FEELS = 7, TICKS = 600, DOOR_TICKS = 110, CROWD = 130 };
enum { MASK_WATER = 1 << 1 };
enum { ICE = 1, MUD, BELT };

static const char PLAN[ROWS][COLUMNS + 1] = {
    "...........#............", "..iiii.....#....#...#...", "..iiii..................", "..iiii.....#......#.....",
    "...........#............", ".....##....#..mmmm......", ".....#........mmmm..~~..", "...........#..mmmm..~~..",
    "...........#............", "..bbbbbb...#....^^^.....", "...........#............", "........................",
    "........................", "...........#............",
};
static const ew_cell DOOR = {11, 6};
static const ew_vec2 WAYPOINTS[] = {{24, 24}, {344, 24}, {360, 200}, {136, 136}};

typedef struct stage {
    uint64_t hash;
    ew_random random;
    ew_feel feels[FEELS];
    ew_level *level;
    ew_nav *nav;
    ew_error error;
} stage;

static void require(const stage *s, ew_result result)
{
    if (result != EW_OK) {
        fprintf(stderr, "golden: %s\n", s->error.message);
        exit(EXIT_FAILURE);
    }
}

/* ---- Hashing: FNV-1a, a value at a time ---- */

static void add(stage *s, uint64_t value)
{
    s->hash = (s->hash ^ value) * 0x100000001b3U;
    s->hash ^= s->hash >> 32;
}

static void add_float(stage *s, float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    add(s, bits);
}

static void add_vec2(stage *s, ew_vec2 value)
{
    add_float(s, value.x);
    add_float(s, value.y);
}

static void add_hit(stage *s, const ew_hit *hit)
{
    add(s, (uint64_t)hit->kind);
    add_float(s, hit->fraction);
    add_vec2(s, hit->position);
    add_vec2(s, hit->normal);
}

static void add_body(stage *s, const ew_body *body)
{
    add_vec2(s, body->position);
    add_vec2(s, body->velocity);
    add_vec2(s, body->push);
    add(s, (uint64_t)body->input.angle << 16 | (uint64_t)body->input.strength << 8 | (uint64_t)body->facing);
}

static void step_body(stage *s, ew_body *body, const ew_feel *feel, ew_input input, const ew_level *level)
{
    ew_step step = ew_body_step(body, feel, input, level);
    add_body(s, body);
    for (int i = 0; i < step.hit_count; i++) {
        add_hit(s, &step.hits[i]);
    }
}

/* ---- The stage ---- */

static void make_feels(stage *s)
{
    ew_feel_def defs[FEELS];
    for (int i = 0; i < FEELS; i++) {
        defs[i] = ew_feel_def_preset((ew_preset)(i % 3));
        defs[i].terrains[ICE].start_time = 1.5f;
        defs[i].terrains[MUD].speed_scale = 0.4f;
        defs[i].terrains[BELT].belt = (ew_vec2){35, -4};
    }
    defs[3].ways = EW_WAYS_4;
    defs[3].assist = 4;
    defs[4].ways = EW_WAYS_ANY;
    defs[4].stop_time = 0.13f;
    defs[4].full_speed_slide = true;
    defs[5].accel = 0.15f;
    defs[5].friction = 0;
    defs[5].cap = 140;
    defs[5].bounce = 0.6f;
    defs[6].diagonal = EW_DIAGONAL_FAST;
    defs[6].speed = 83;
    for (int i = 0; i < FEELS; i++) {
        require(s, ew_feel_init(&s->feels[i], &defs[i], &s->error));
    }
}

static void make_level(stage *s, bool with_shapes)
{
    static const ew_tile palette[128] = {
        ['#'] = {.mask = EW_MASK_WALL}, ['~'] = {.mask = MASK_WATER}, ['^'] = {EW_MASK_WALL, 0, EW_EDGE_TOP},
        ['i'] = {.terrain = ICE},       ['m'] = {.terrain = MUD},     ['b'] = {.terrain = BELT},
    };
    const ew_shape shapes[] = {
        {.points = {{0, 171}, {53, 224}, {0, 224}}, .point_count = 3, .mask = EW_MASK_WALL},
        {.points = {{230, 170}, {251, 178}, {243, 199}, {221, 190}}, .point_count = 4, .mask = EW_MASK_WALL},
        ew_shape_segment((ew_vec2){118, 20}, (ew_vec2){141, 67}),
        {.points = {{330, 160}, {384, 149}}, .point_count = 2, .mask = EW_MASK_WALL, .one_way = true},
    };
    char tiles[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++) {
        memcpy(tiles[row], PLAN[row], COLUMNS);
    }
    ew_level_def def = ew_level_def_default();
    def.columns = COLUMNS;
    def.rows = ROWS;
    def.tiles = tiles;
    def.palette = palette;
    def.palette_count = COUNT_OF(palette);
    def.shapes = shapes;
    def.shape_count = with_shapes ? COUNT_OF(shapes) : 0;
    require(s, ew_level_create(&s->level, &def, &s->error));
    ew_nav_def nav_def = ew_nav_def_default();
    nav_def.level = s->level;
    require(s, ew_nav_create(&s->nav, &nav_def, &s->error));
}

static void swing_door(stage *s, int tick)
{
    ew_tile tile = {.mask = tick / DOOR_TICKS % 2 ? EW_MASK_WALL : 0};
    require(s, ew_level_set_tile(s->level, DOOR, tile, &s->error));
}

static ew_vec2 random_vector(stage *s, float limit)
{
    float x = ew_random_range(&s->random, -limit, limit);
    return (ew_vec2){x, ew_random_range(&s->random, -limit, limit)};
}

static ew_vec2 random_free_place(stage *s)
{
    ew_vec2 place;
    do {
        place.x = ew_random_range(&s->random, 0, COLUMNS * TILE);
        place.y = ew_random_range(&s->random, 0, ROWS * TILE);
    } while (ew_level_overlaps(s->level, place, (ew_vec2){14, 14}, EW_MASK_ALL));
    return place;
}

/* ---- The parts ---- */

static void play_keys_and_sticks(stage *s)
{
    for (int player = 0; player < 2 * FEELS; player++) {
        ew_pad pad;
        ew_pad_def def = ew_pad_def_default();
        def.opposite = (ew_opposite)(player / 2 % 2);
        def.dead_zone_shape = (ew_dead_zone_shape)(player / 4 % 2);
        require(s, ew_pad_init(&pad, &def, &s->error));
        ew_body body = ew_body_at(random_free_place(s));
        ew_pixel drawn = ew_pixel_nearest(body.position);
        unsigned keys = 0;
        ew_vec2 stick = {0, 0};
        for (int tick = 0; tick < TICKS; tick++) {
            swing_door(s, tick);
            if (ew_random_below(&s->random, 25) == 0) {
                keys = (unsigned)ew_random_below(&s->random, 16);
                stick = random_vector(s, 1);
            }
            if (tick % 170 == 50) {
                ew_body_push(&body, random_vector(s, 900));
            }
            ew_input input = player % 2 ? ew_pad_stick(&pad, stick) : ew_pad_keys(&pad, keys);
            step_body(s, &body, &s->feels[player % FEELS], input, s->level);
            drawn = ew_pixel_follow(drawn, body.position, body.velocity);
            add(s, (uint64_t)(uint32_t)drawn.x << 32 | (uint32_t)drawn.y);
        }
    }
}

static void play_casts_and_routes(stage *s)
{
    for (int i = 0; i < 90; i++) {
        swing_door(s, i * 10);
        ew_route_def def = ew_route_def_default();
        def.from = random_free_place(s);
        def.to = random_free_place(s);
        def.size = i % 5 == 0 ? (ew_vec2){22, 22} : def.size;
        def.terrain_costs[MUD] = i % 2 ? 2.5f : 1;
        def.routing = (ew_routing)(i % 3);
        ew_hit hit;
        ew_level_cast_box(s->level, def.from, def.to, def.size, EW_MASK_ALL, &hit);
        add_hit(s, &hit);
        ew_level_cast_ray(s->level, def.from, def.to, EW_MASK_WALL, &hit);
        add_hit(s, &hit);

        ew_vec2 points[32];
        ew_route route;
        do {
            ew_nav_set_budget(s->nav, i % 4 == 0 ? 200 : EW_NO_BUDGET);
            require(s, ew_nav_find(s->nav, &def, points, COUNT_OF(points), &route, &s->error));
            add(s, (uint64_t)route.status);
        } while (route.status == EW_ROUTE_PENDING);
        add_float(s, route.length);
        for (int point = 0; point < route.point_count && point < COUNT_OF(points); point++) {
            add_vec2(s, points[point]);
        }
    }
    ew_nav_set_budget(s->nav, EW_NO_BUDGET);
}

static ew_input behave(ew_goal_kind kind, ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                       ew_nav *nav)
{
    const ew_wish wishes[] = {{target, 1, 0}, {{.position = WAYPOINTS[3]}, -2, 70}};
    switch (kind) {
    case EW_GOAL_GOTO:
        return ew_pilot_goto(pilot, body, feel, WAYPOINTS[1], nav);
    case EW_GOAL_PATROL:
        return ew_pilot_patrol(pilot, body, feel, WAYPOINTS, COUNT_OF(WAYPOINTS), nav);
    case EW_GOAL_WANDER:
        return ew_pilot_wander(pilot, body, feel, WAYPOINTS[3], 90, nav);
    case EW_GOAL_CHASE:
        return ew_pilot_chase(pilot, body, feel, target, nav);
    case EW_GOAL_ESCORT:
        return ew_pilot_escort(pilot, body, feel, target, (ew_vec2){-20, 12}, nav);
    case EW_GOAL_KEEP_DISTANCE:
        return ew_pilot_keep_distance(pilot, body, feel, target, 40, 70, nav);
    case EW_GOAL_CIRCLE:
        return ew_pilot_circle(pilot, body, feel, target, 45, true, nav);
    case EW_GOAL_FLEE:
        return ew_pilot_flee(pilot, body, feel, &target, 1, nav);
    case EW_GOAL_DRIFT:
        return ew_pilot_drift(pilot, body, feel, target, nav);
    case EW_GOAL_DODGE:
        return ew_pilot_dodge(pilot, body, feel, wishes[1].target, &target, 1, nav);
    default:
        return ew_pilot_mix(pilot, body, feel, wishes, COUNT_OF(wishes), nav);
    }
}

static void play_pilot(stage *s, ew_goal_kind kind, const ew_pilot_def *def, const ew_feel *feel, ew_nav *nav)
{
    ew_pilot pilot;
    require(s, ew_pilot_init(&pilot, def, &s->error));
    ew_body body = ew_body_at(random_free_place(s));
    ew_body quarry = ew_body_at(random_free_place(s));
    ew_input run = {0};
    for (int tick = 0; tick < TICKS / 2; tick++) {
        swing_door(s, tick);
        run = tick % 45 == 0 ? ew_input_from_dir((ew_dir)ew_random_below(&s->random, 9)) : run;
        ew_target target = ew_target_of(&quarry, &s->feels[1]);
        step_body(s, &body, feel, behave(kind, &pilot, &body, feel, target, nav), ew_nav_level(nav));
        step_body(s, &quarry, &s->feels[1], run, s->level);
        add(s, (uint64_t)ew_pilot_status(&pilot));
        if (tick % 60 == 30) {
            add_float(s, ew_time_to_reach(&body, feel, target, 8).time);
        }
    }
}

static void play_pilots(stage *s)
{
    ew_pilot_def def = ew_pilot_def_default();
    for (int kind = EW_GOAL_GOTO; kind <= EW_GOAL_MIX; kind++) {
        for (int feel = 0; feel < FEELS; feel++) {
            def.seed = ew_random_next(&s->random);
            def.reaction_time = feel == 2 ? 0.2f : 0;
            play_pilot(s, (ew_goal_kind)kind, &def, &s->feels[feel], ew_random_below(&s->random, 3) ? s->nav : NULL);
        }
    }
    for (int style = EW_STYLE_REAIM; style <= EW_STYLE_FREE; style++) {
        def.style = (ew_style)style;
        play_pilot(s, EW_GOAL_GOTO, &def, &s->feels[style == EW_STYLE_FREE ? 4 : 1], NULL);
        play_pilot(s, EW_GOAL_CHASE, &def, &s->feels[style == EW_STYLE_FREE ? 4 : 0], NULL);
    }
}

/* The first actor is a player, a few have each kind of goal, and the rest press through the doors. */
static void add_actor(stage *s, ew_world *world, ew_handle *actors, int index)
{
    ew_actor_def def = ew_actor_def_default();
    def.body = ew_body_at(random_free_place(s));
    def.feel = &s->feels[index % FEELS];
    def.radius = (float)(index % 9 == 8 ? 0 : 4 + index % 3);
    def.pilot.routing = (ew_routing)(index % 3);
    def.pilot.seed = (uint64_t)index;
    require(s, ew_world_add(world, &def, &actors[index], &s->error));
    if (index == 0) {
        return;
    }
    ew_actor_wish wish = {actors[0], 1, 0};
    ew_goal_def goal = ew_goal_def_default();
    goal.kind = index <= 3 * EW_GOAL_MIX ? (ew_goal_kind)(1 + index % EW_GOAL_MIX) : EW_GOAL_GOTO;
    goal.point = WAYPOINTS[index % COUNT_OF(WAYPOINTS)];
    goal.target = actors[0];
    goal.radius = goal.nearest = 40;
    goal.furthest = 70;
    goal.waypoints = WAYPOINTS;
    goal.waypoint_count = COUNT_OF(WAYPOINTS);
    goal.threats = actors;
    goal.wishes = &wish;
    goal.threat_count = goal.wish_count = 1;
    require(s, ew_world_set_goal(world, actors[index], &goal, &s->error));
}

static void run_world(stage *s, ew_world *world, const ew_handle *actors, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        int tick = (int)ew_world_tick(world);
        swing_door(s, tick);
        require(s, ew_world_set_input(world, actors[0], ew_input_from_dir((ew_dir)(tick / 40 * 3 % 8)), &s->error));
        ew_world_step(world);
        for (int index = 0; index < CROWD; index++) {
            ew_actor actor;
            require(s, ew_world_get(world, actors[index], &actor, &s->error));
            add_body(s, &actor.body);
            add(s, (uint64_t)actor.status);
        }
        ew_event event;
        for (int cursor = 0; ew_world_next_event(world, &cursor, &event);) {
            add(s, (uint64_t)event.actor.index << 8 | (uint64_t)event.kind);
        }
        add(s, ew_world_hash(world));
    }
}

static void play_crowd(stage *s)
{
    ew_world *world = NULL;
    ew_world_def def = ew_world_def_default();
    def.level = s->level;
    def.nav = s->nav;
    require(s, ew_world_create(&world, &def, &s->error));
    ew_handle actors[CROWD];
    for (int i = 0; i < CROWD; i++) {
        add_actor(s, world, actors, i);
    }
    run_world(s, world, actors, DOOR_TICKS + 20);

    /* The snapshot's bytes count too, and the rollback crosses a swing of the door. */
    static uint8_t snapshot[1 << 18];
    size_t size = 0;
    require(s, ew_world_save(world, snapshot, sizeof snapshot, &size, &s->error));
    for (size_t i = 0; i < size; i++) {
        add(s, snapshot[i]);
    }
    run_world(s, world, actors, DOOR_TICKS);
    require(s, ew_world_restore(world, snapshot, size, &s->error));
    run_world(s, world, actors, DOOR_TICKS);
    ew_world_destroy(world);
}

/* It has a level of its own, with a shape if the stage's has. */
static void play_town(stage *s)
{
    static town t;
    ew_world_def def = ew_world_def_default();
    def.events = EW_EVENTS_ALL;
    town_open(&t, ew_level_get_info(s->level).shape_count > 0, 1, def);
    for (int tick = 0; tick < TICKS / 2; tick++) {
        town_step(&t);
        add(s, (uint64_t)ew_world_read_events(t.world, EW_EVENTS_ALL, NULL, 0));
        add(s, tick % 10 == 9 ? ew_world_hash(t.world) : 0);

        ew_cast_def cast = ew_cast_def_default();
        cast.from = town_place(&t, &s->random);
        cast.to = town_place(&t, &s->random);
        cast.radius = (float)(tick % 4);
        ew_cast_hit hit;
        town_require(&t, ew_world_cast(t.world, &cast, &hit, &t.error));
        add_vec2(s, hit.point);
        add_vec2(s, hit.normal);
    }
    town_close(&t);
}

static uint64_t play_everything(bool show_parts)
{
    static const struct {
        const char *name;
        void (*play)(stage *s);
    } parts[] = {{"keys and sticks", play_keys_and_sticks},
                 {"casts and routes", play_casts_and_routes},
                 {"pilots", play_pilots},
                 {"crowd", play_crowd},
                 {"town", play_town}};
    static stage s;
    s.hash = 0xcbf29ce484222325U;
    s.random = ew_random_seed(8);
    make_feels(&s);
    for (int with_shapes = 0; with_shapes < 2; with_shapes++) {
        for (int i = 0; i < COUNT_OF(parts); i++) {
            make_level(&s, with_shapes);
            parts[i].play(&s);
            ew_nav_destroy(s.nav);
            ew_level_destroy(s.level);
            if (show_parts) {
                printf("%016" PRIx64 " %s, %s\n", s.hash, parts[i].name, with_shapes ? "with shapes" : "tiles only");
            }
        }
    }
    return s.hash;
}

static bool file_holds(const char *path, const char *hash)
{
    char expected[32] = "";
    FILE *file = fopen(path, "r");
    if (!file) {
        perror(path);
        return false;
    }
    bool same = fscanf(file, "%31s", expected) == 1 && strcmp(expected, hash) == 0;
    fclose(file);
    if (!same) {
        fprintf(stderr, "%s has %s. If results are meant to change, write the new hash there.\n", path, expected);
    }
    return same;
}

int main(int argc, char **argv)
{
    bool show_parts = argc > 1 && strcmp(argv[1], "--parts") == 0;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, play_everything(show_parts));
    puts(hash);
    return argc < 2 || show_parts || file_holds(argv[1], hash) ? EXIT_SUCCESS : EXIT_FAILURE;
}
