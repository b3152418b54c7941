-- Made by scripts/generate-bindings from bindings/flat/surface.txt. Do not edit.
local flat = {}

flat.declarations = [[
typedef struct ew_flat_level ew_flat_level;
typedef struct ew_flat_nav ew_flat_nav;
typedef struct ew_flat_world ew_flat_world;
typedef void ew_flat_task_runner(void *user, void (*task)(void *context, int index), void *context, int count);
const char *ew_flat_version(void);
int32_t ew_flat_defaults(int32_t record, double *values, int32_t values_count, char *error);
int32_t ew_flat_input_from_dir(int32_t dir, double *input, int32_t input_size, char *error);
void ew_flat_input_from_vector(float x, float y, double *input, int32_t input_size);
int32_t ew_flat_input_aim(double *input, int32_t input_size, float x, float y, char *error);
int32_t ew_flat_input_snap(double *input, int32_t input_size, int32_t ways, char *error);
int32_t ew_flat_input_vector(const double *input, int32_t input_size, float *vector, char *error);
int32_t ew_flat_dir_of(float x, float y);
int32_t ew_flat_isometric_to_screen(float x, float y, float tile_width, float tile_height, float *point, char *error);
int32_t ew_flat_isometric_to_grid(float x, float y, float tile_width, float tile_height, float *point, char *error);
int32_t ew_flat_pad_init(void *pad, const double *def, int32_t def_size, char *error);
void ew_flat_pad_read(void *pad, uint32_t keys, float stick_x, float stick_y, double *input, int32_t input_size);
int32_t ew_flat_clock_init(void *clock, const double *def, int32_t def_size, char *error);
int32_t ew_flat_clock_advance(void *clock, double seconds);
float ew_flat_clock_blend(const void *clock);
void ew_flat_pixel_follow(int32_t *drawn, float x, float y, float velocity_x, float velocity_y);
int32_t ew_flat_feel_preset(int32_t preset, double *feel, int32_t feel_size, char *error);
int32_t ew_flat_feel_check(const double *feel, int32_t feel_size, float rate, float *top_speed, char *error);
int32_t ew_flat_level_create(const double *def, int32_t def_size, const uint8_t *tiles, int32_t tiles_count, const double *palette, int32_t palette_size, int32_t palette_count, const double *shapes, int32_t shapes_size, int32_t shapes_count, ew_flat_level **level, char *error);
void ew_flat_level_destroy(ew_flat_level *level);
void ew_flat_level_get_info(const ew_flat_level *level, double *info, int32_t info_size);
int32_t ew_flat_level_cell_at(const ew_flat_level *level, float x, float y, int32_t *cell, char *error);
void ew_flat_level_cell_centre(const ew_flat_level *level, int32_t column, int32_t row, float *centre);
void ew_flat_level_get_tile(const ew_flat_level *level, int32_t column, int32_t row, double *tile, int32_t tile_size);
int32_t ew_flat_level_set_tile(ew_flat_level *level, int32_t column, int32_t row, const double *tile, int32_t tile_size, char *error);
int32_t ew_flat_level_terrain_at(const ew_flat_level *level, float x, float y);
int32_t ew_flat_level_get_shape(const ew_flat_level *level, int32_t index, double *shape, int32_t shape_size, char *error);
int32_t ew_flat_level_set_shape_mask(ew_flat_level *level, int32_t index, uint32_t mask, char *error);
int32_t ew_flat_level_copy(const ew_flat_level *level, const double *shapes, int32_t shapes_size, int32_t shapes_count, const double *links, int32_t links_size, int32_t links_count, float pixel_size, ew_flat_level **copy, char *error);
int32_t ew_flat_level_get_link(const ew_flat_level *level, int32_t index, double *link, int32_t link_size, char *error);
int32_t ew_flat_level_set_link_mask(ew_flat_level *level, int32_t index, uint32_t mask, char *error);
int32_t ew_flat_level_cast_ray(const ew_flat_level *level, float from_x, float from_y, float to_x, float to_y, uint32_t mask, double *hit, int32_t hit_size, char *error);
int32_t ew_flat_level_cast_box(const ew_flat_level *level, float from_x, float from_y, float to_x, float to_y, float width, float height, uint32_t mask, double *hit, int32_t hit_size, char *error);
int32_t ew_flat_level_overlaps(const ew_flat_level *level, float x, float y, float width, float height, uint32_t mask, int32_t *overlaps, char *error);
int32_t ew_flat_nav_create(const ew_flat_level *level, const double *def, int32_t def_size, ew_flat_nav **nav, char *error);
void ew_flat_nav_destroy(ew_flat_nav *nav);
int32_t ew_flat_nav_find(ew_flat_nav *nav, const double *def, int32_t def_size, float *points, int32_t points_count, double *route, int32_t route_size, char *error);
int32_t ew_flat_nav_find_nearest(ew_flat_nav *nav, const double *def, int32_t def_size, const float *corners, int32_t corners_count, float *points, int32_t points_count, double *route, int32_t route_size, char *error);
int32_t ew_flat_nav_flow(ew_flat_nav *nav, const double *def, int32_t def_size, double *flow, int32_t flow_size, char *error);
void ew_flat_nav_set_budget(ew_flat_nav *nav, int32_t steps);
int32_t ew_flat_world_create(const double *def, int32_t def_size, ew_flat_level *level, ew_flat_nav *nav, ew_flat_task_runner *run_tasks, void *tasks_user, ew_flat_world **world, char *error);
void ew_flat_world_destroy(ew_flat_world *world);
void ew_flat_world_step(ew_flat_world *world);
double ew_flat_world_tick(const ew_flat_world *world);
int32_t ew_flat_world_count(const ew_flat_world *world);
void ew_flat_world_hash(const ew_flat_world *world, uint32_t *halves);
double ew_flat_world_snapshot_size(const ew_flat_world *world);
int32_t ew_flat_world_set_level(ew_flat_world *world, ew_flat_level *level, ew_flat_nav *nav, char *error);
int32_t ew_flat_world_save(const ew_flat_world *world, uint8_t *buffer, int32_t buffer_count, int32_t *written, char *error);
int32_t ew_flat_world_restore(ew_flat_world *world, const uint8_t *snapshot, int32_t snapshot_count, char *error);
int32_t ew_flat_world_restore_patched(ew_flat_world *world, const uint8_t *snapshot, int32_t snapshot_count, int32_t *dropped, char *error);
int32_t ew_flat_world_in_walls(ew_flat_world *world, double *actors, int32_t actors_count);
int32_t ew_flat_world_set_events(ew_flat_world *world, uint32_t kinds, char *error);
int32_t ew_flat_actor_index(double actor);
int32_t ew_flat_world_add(ew_flat_world *world, const double *body, int32_t body_size, const double *def, int32_t def_size, const double *feel, int32_t feel_size, double *actor, char *error);
int32_t ew_flat_world_remove(ew_flat_world *world, double actor, char *error);
int32_t ew_flat_world_has(const ew_flat_world *world, double actor);
int32_t ew_flat_world_get_state(const ew_flat_world *world, double actor, double *state, int32_t state_size, char *error);
int32_t ew_flat_world_get_body(const ew_flat_world *world, double actor, double *body, int32_t body_size, char *error);
int32_t ew_flat_world_set_body(ew_flat_world *world, double actor, const double *body, int32_t body_size, char *error);
int32_t ew_flat_world_get_def(const ew_flat_world *world, double actor, double *def, int32_t def_size, char *error);
int32_t ew_flat_world_set_def(ew_flat_world *world, double actor, const double *def, int32_t def_size, char *error);
int32_t ew_flat_world_get_feel(const ew_flat_world *world, double actor, double *feel, int32_t feel_size, char *error);
int32_t ew_flat_world_set_feel(ew_flat_world *world, double actor, const double *feel, int32_t feel_size, char *error);
int32_t ew_flat_world_get_goal(const ew_flat_world *world, double actor, double *goal, int32_t goal_size, double *items, int32_t items_size, int32_t items_count, int32_t *item_count, char *error);
int32_t ew_flat_world_set_goal(ew_flat_world *world, double actor, const double *goal, int32_t goal_size, const double *items, int32_t items_size, int32_t items_count, char *error);
int32_t ew_flat_world_set_input(ew_flat_world *world, double actor, const double *input, int32_t input_size, char *error);
int32_t ew_flat_world_push(ew_flat_world *world, double actor, float x, float y, char *error);
int32_t ew_flat_world_dash(ew_flat_world *world, double actor, float x, float y, float seconds, char *error);
int32_t ew_flat_world_set_speed_scale(ew_flat_world *world, double actor, float scale, char *error);
int32_t ew_flat_world_order_group(ew_flat_world *world, const double *actors, int32_t actors_count, const double *def, int32_t def_size, char *error);
int32_t ew_flat_world_route_def(const ew_flat_world *world, double actor, float x, float y, double *def, int32_t def_size, char *error);
int32_t ew_flat_world_time_to_reach(const ew_flat_world *world, double actor, double target, float within, double *meeting, int32_t meeting_size, char *error);
int32_t ew_flat_world_read(ew_flat_world *world, float *positions, float *velocities, uint8_t *facings, uint8_t *statuses, double *actors, int32_t capacity);
int32_t ew_flat_world_write_positions(ew_flat_world *world, const double *actors, int32_t actors_count, const float *positions, char *error);
int32_t ew_flat_world_write_inputs(ew_flat_world *world, const double *actors, int32_t actors_count, const float *tilts, char *error);
int32_t ew_flat_world_write_gotos(ew_flat_world *world, const double *actors, int32_t actors_count, const float *points, char *error);
int32_t ew_flat_world_write_pushes(ew_flat_world *world, const double *actors, int32_t actors_count, const float *velocities, char *error);
int32_t ew_flat_world_events(const ew_flat_world *world, uint32_t kinds, double *events, int32_t events_size, int32_t events_count);
double ew_flat_world_nearest(ew_flat_world *world, float x, float y, float radius, uint32_t groups, double except);
int32_t ew_flat_world_within(ew_flat_world *world, float x, float y, float radius, uint32_t groups, double *actors, int32_t actors_count);
int32_t ew_flat_world_query(ew_flat_world *world, const double *def, int32_t def_size, double *actors, int32_t actors_count, int32_t *count, char *error);
int32_t ew_flat_world_cast(ew_flat_world *world, const double *def, int32_t def_size, double *hit, int32_t hit_size, char *error);
]]

flat.AUTO = -1.0000000150474662e+30
flat.NAV_AUTO = -1
flat.NO_BUDGET = -1
flat.MAX_COORDINATE = 131072.0
flat.MAX_TERRAINS = 16
flat.MAX_CELLS = 67108864
flat.MAX_SHAPE_POINTS = 8
flat.MAX_GOAL_TARGETS = 64
flat.ERROR_BYTES = 1024
flat.PAD_BYTES = 64
flat.CLOCK_BYTES = 64
flat.RESUME = -1

flat.enums = {
    error = {
        ["invalid"] = 1,
        ["memory"] = 2,
        ["full"] = 3,
        ["stale"] = 4,
        ["format"] = 5,
        ["version"] = 6,
        ["io"] = 7,
    },
    dir = {
        ["E"] = 0,
        ["SE"] = 1,
        ["S"] = 2,
        ["SW"] = 3,
        ["W"] = 4,
        ["NW"] = 5,
        ["N"] = 6,
        ["NE"] = 7,
        ["none"] = 8,
    },
    ways = {
        ["any"] = 0,
        [4] = 4,
        [8] = 8,
    },
    preset = {
        ["instant"] = 0,
        ["smooth"] = 1,
        ["ice"] = 2,
    },
    diagonal = {
        ["even"] = 0,
        ["fast"] = 1,
    },
    opposite = {
        ["cancel"] = 0,
        ["last"] = 1,
    },
    dead_zone_shape = {
        ["round"] = 0,
        ["per_axis"] = 1,
    },
    hit_kind = {
        ["none"] = 0,
        ["cell"] = 1,
        ["shape"] = 2,
        ["bounds"] = 3,
    },
    routing = {
        ["quick"] = 0,
        ["fewest_turns"] = 1,
        ["shared"] = 2,
    },
    route_status = {
        ["found"] = 0,
        ["no_path"] = 1,
        ["pending"] = 2,
    },
    style = {
        ["planned"] = 0,
        ["reaim"] = 1,
        ["naive"] = 2,
        ["free"] = 3,
    },
    status = {
        ["idle"] = 0,
        ["moving"] = 1,
        ["arrived"] = 2,
        ["blocked"] = 3,
        ["no_path"] = 4,
    },
    goal_kind = {
        ["none"] = 0,
        ["goto"] = 1,
        ["patrol"] = 2,
        ["wander"] = 3,
        ["chase"] = 4,
        ["escort"] = 5,
        ["keep_distance"] = 6,
        ["circle"] = 7,
        ["flee"] = 8,
        ["drift"] = 9,
        ["dodge"] = 10,
        ["mix"] = 11,
        ["custom"] = 12,
        ["trail"] = 13,
        ["flock"] = 14,
        ["formation"] = 15,
        ["goto_any"] = 16,
        ["goto_area"] = 17,
        ["goto_beside"] = 18,
    },
    event_kind = {
        ["arrived"] = 0,
        ["contact"] = 1,
        ["wall"] = 2,
        ["touch_began"] = 3,
        ["touch_ended"] = 4,
        ["status"] = 5,
        ["terrain"] = 6,
        ["link"] = 7,
        ["waypoint"] = 8,
        ["wall_began"] = 9,
        ["touches_full"] = 10,
    },
    action = {
        ["none"] = 0,
        ["turn"] = 1,
        ["step"] = 2,
        ["carried"] = 3,
        ["dash"] = 4,
        ["link"] = 5,
    },
    actor_shape = {
        ["circle"] = 0,
        ["box"] = 1,
    },
    intent_kind = {
        ["stand"] = 0,
        ["rest"] = 1,
        ["pass"] = 2,
        ["meet"] = 3,
        ["keep"] = 4,
        ["run"] = 5,
    },
    patrol_end = {
        ["loop"] = 0,
        ["reverse"] = 1,
        ["stop"] = 2,
    },
    formation = {
        ["keep"] = 0,
        ["box"] = 1,
        ["line"] = 2,
    },
    query_kind = {
        ["circle"] = 0,
        ["rect"] = 1,
        ["cone"] = 2,
    },
    key = {
        ["right"] = 1,
        ["down"] = 2,
        ["left"] = 4,
        ["up"] = 8,
    },
    button = {
        ["strafe"] = 1,
        ["game"] = 16,
    },
    input_flag = {
        ["aimed"] = 1,
        ["vertical_last"] = 2,
    },
    edge = {
        ["right"] = 1,
        ["bottom"] = 2,
        ["left"] = 4,
        ["top"] = 8,
    },
    mask = {
        ["wall"] = 1,
        ["all"] = 255,
    },
}

flat.records = {
    input = { id = 0, size = 5, fields = {
        ["angle"] = { slot = 0, type = "uint" },
        ["aim"] = { slot = 1, type = "uint" },
        ["strength"] = { slot = 2, type = "uint" },
        ["flags"] = { slot = 3, type = "input_flag" },
        ["buttons"] = { slot = 4, type = "button" },
    } },
    pad_def = { id = 1, size = 7, fields = {
        ["rate"] = { slot = 0, type = "float" },
        ["opposite"] = { slot = 1, type = "opposite" },
        ["grace_time"] = { slot = 2, type = "float" },
        ["dead_zone"] = { slot = 3, type = "float" },
        ["dead_zone_shape"] = { slot = 4, type = "dead_zone_shape" },
        ["isometric_tile"] = { slot = 5, type = "vec2" },
    } },
    clock_def = { id = 2, size = 2, fields = {
        ["rate"] = { slot = 0, type = "float" },
        ["max_frame_time"] = { slot = 1, type = "float" },
    } },
    feel = { id = 3, size = 111, fields = {
        ["speed"] = { slot = 0, type = "float" },
        ["start_time"] = { slot = 1, type = "float" },
        ["stop_time"] = { slot = 2, type = "float", auto = true },
        ["accel"] = { slot = 3, type = "float", auto = true },
        ["friction"] = { slot = 4, type = "float", auto = true },
        ["cap"] = { slot = 5, type = "float", auto = true },
        ["push_time"] = { slot = 6, type = "float", auto = true },
        ["ways"] = { slot = 7, type = "ways" },
        ["diagonal"] = { slot = 8, type = "diagonal" },
        ["facings"] = { slot = 9, type = "ways" },
        ["bounce"] = { slot = 10, type = "float" },
        ["assist"] = { slot = 11, type = "float" },
        ["full_speed_slide"] = { slot = 12, type = "bool" },
        ["terrain_speed_scale"] = { slot = 13, type = "float", count = 16 },
        ["terrain_start_time"] = { slot = 29, type = "float", auto = true, count = 16 },
        ["terrain_stop_time"] = { slot = 45, type = "float", auto = true, count = 16 },
        ["terrain_belt"] = { slot = 61, type = "vec2", count = 16 },
        ["terrain_cost"] = { slot = 93, type = "float", auto = true, count = 16 },
        ["grid"] = { slot = 109, type = "bool" },
        ["turn_time"] = { slot = 110, type = "float" },
    } },
    body = { id = 4, size = 17, fields = {
        ["at"] = { slot = 0, type = "vec2" },
        ["velocity"] = { slot = 2, type = "vec2" },
        ["push"] = { slot = 4, type = "vec2" },
        ["size"] = { slot = 6, type = "vec2" },
        ["facing"] = { slot = 8, type = "dir" },
        ["mask"] = { slot = 9, type = "mask", bits = 8 },
        ["input_angle"] = { slot = 10, type = "uint" },
        ["input_aim"] = { slot = 11, type = "uint" },
        ["input_strength"] = { slot = 12, type = "uint" },
        ["input_flags"] = { slot = 13, type = "input_flag" },
        ["input_buttons"] = { slot = 14, type = "button" },
        ["input_ticks"] = { slot = 15, type = "uint" },
        ["facing_ticks"] = { slot = 16, type = "uint" },
    } },
    tile = { id = 5, size = 3, fields = {
        ["mask"] = { slot = 0, type = "mask", bits = 8 },
        ["terrain"] = { slot = 1, type = "uint" },
        ["edges"] = { slot = 2, type = "edge" },
    } },
    shape = { id = 6, size = 19, fields = {
        ["points"] = { slot = 0, type = "vec2", count = 8 },
        ["point_count"] = { slot = 16, type = "int" },
        ["mask"] = { slot = 17, type = "mask", bits = 8 },
        ["one_way"] = { slot = 18, type = "bool" },
    } },
    level_def = { id = 7, size = 12, fields = {
        ["columns"] = { slot = 0, type = "int" },
        ["rows"] = { slot = 1, type = "int" },
        ["first_cell"] = { slot = 2, type = "cell" },
        ["tile_size"] = { slot = 4, type = "vec2" },
        ["tile_bytes"] = { slot = 6, type = "int" },
        ["bounds"] = { slot = 7, type = "rect" },
        ["pixel_size"] = { slot = 11, type = "float" },
    } },
    level_info = { id = 8, size = 13, fields = {
        ["columns"] = { slot = 0, type = "int" },
        ["rows"] = { slot = 1, type = "int" },
        ["first_cell"] = { slot = 2, type = "cell" },
        ["tile_size"] = { slot = 4, type = "vec2" },
        ["bounds"] = { slot = 6, type = "rect" },
        ["shape_count"] = { slot = 10, type = "int" },
        ["link_count"] = { slot = 11, type = "int" },
        ["pixel_size"] = { slot = 12, type = "float" },
    } },
    hit = { id = 9, size = 9, fields = {
        ["kind"] = { slot = 0, type = "hit_kind" },
        ["cell"] = { slot = 1, type = "cell" },
        ["shape"] = { slot = 3, type = "int" },
        ["fraction"] = { slot = 4, type = "float" },
        ["position"] = { slot = 5, type = "vec2" },
        ["normal"] = { slot = 7, type = "vec2" },
    } },
    nav_def = { id = 10, size = 3, fields = {
        ["spacing"] = { slot = 0, type = "float", auto = true },
        ["body_kinds"] = { slot = 1, type = "int" },
        ["flow_fields"] = { slot = 2, type = "int" },
    } },
    route_def = { id = 11, size = 61, fields = {
        ["from"] = { slot = 0, type = "vec2" },
        ["to"] = { slot = 2, type = "vec2" },
        ["size"] = { slot = 4, type = "vec2" },
        ["mask"] = { slot = 6, type = "mask", bits = 8 },
        ["ways"] = { slot = 7, type = "ways" },
        ["clearance"] = { slot = 8, type = "float" },
        ["terrain_costs"] = { slot = 9, type = "float", count = 16 },
        ["routing"] = { slot = 25, type = "routing" },
        ["terrain_belts"] = { slot = 26, type = "vec2", count = 16 },
        ["speed"] = { slot = 58, type = "float" },
        ["straighten"] = { slot = 59, type = "bool" },
        ["by_cells"] = { slot = 60, type = "bool" },
    } },
    route = { id = 12, size = 13, fields = {
        ["status"] = { slot = 0, type = "route_status" },
        ["point_count"] = { slot = 1, type = "int" },
        ["turns"] = { slot = 2, type = "int" },
        ["length"] = { slot = 3, type = "float" },
        ["end"] = { slot = 4, type = "vec2" },
        ["target"] = { slot = 6, type = "vec2" },
        ["goal"] = { slot = 8, type = "int" },
        ["link"] = { slot = 9, type = "int" },
        ["link_exit"] = { slot = 10, type = "vec2" },
        ["length_beyond"] = { slot = 12, type = "float" },
    } },
    flow = { id = 13, size = 5, fields = {
        ["status"] = { slot = 0, type = "route_status" },
        ["place"] = { slot = 1, type = "vec2" },
        ["dir"] = { slot = 3, type = "dir" },
        ["distance"] = { slot = 4, type = "float" },
    } },
    world_def = { id = 14, size = 11, fields = {
        ["max_actors"] = { slot = 0, type = "int" },
        ["max_feels"] = { slot = 1, type = "int" },
        ["max_goal_items"] = { slot = 2, type = "int" },
        ["rate"] = { slot = 3, type = "float" },
        ["scalar"] = { slot = 4, type = "bool" },
        ["seed"] = { slot = 5, type = "whole" },
        ["search_budget"] = { slot = 6, type = "int" },
        ["max_traffic"] = { slot = 7, type = "int" },
        ["pixel_size"] = { slot = 8, type = "float" },
        ["events"] = { slot = 9, type = "uint" },
        ["max_touches"] = { slot = 10, type = "int" },
    } },
    actor_def = { id = 15, size = 14, fields = {
        ["radius"] = { slot = 0, type = "float" },
        ["weight"] = { slot = 1, type = "float", auto = true },
        ["groups"] = { slot = 2, type = "uint", bits = 32 },
        ["avoids"] = { slot = 3, type = "uint", bits = 32 },
        ["blocks"] = { slot = 4, type = "uint", bits = 32 },
        ["style"] = { slot = 5, type = "style" },
        ["within"] = { slot = 6, type = "float", auto = true },
        ["reaction_time"] = { slot = 7, type = "float" },
        ["routing"] = { slot = 8, type = "routing" },
        ["seed"] = { slot = 9, type = "whole", auto = true },
        ["user"] = { slot = 10, type = "whole" },
        ["immovable"] = { slot = 11, type = "bool" },
        ["shape"] = { slot = 12, type = "actor_shape" },
        ["platform"] = { slot = 13, type = "bool" },
    } },
    state = { id = 16, size = 10, fields = {
        ["status"] = { slot = 0, type = "status" },
        ["goal"] = { slot = 1, type = "goal_kind" },
        ["target"] = { slot = 2, type = "actor" },
        ["waypoint"] = { slot = 3, type = "vec2" },
        ["resting_point"] = { slot = 5, type = "vec2" },
        ["waypoint_index"] = { slot = 7, type = "int" },
        ["speed_scale"] = { slot = 8, type = "float" },
        ["action"] = { slot = 9, type = "action" },
    } },
    goal = { id = 17, size = 20, fields = {
        ["kind"] = { slot = 0, type = "goal_kind" },
        ["point"] = { slot = 1, type = "vec2" },
        ["target"] = { slot = 3, type = "actor" },
        ["offset"] = { slot = 4, type = "vec2" },
        ["radius"] = { slot = 6, type = "float" },
        ["nearest"] = { slot = 7, type = "float" },
        ["furthest"] = { slot = 8, type = "float" },
        ["clockwise"] = { slot = 9, type = "bool" },
        ["area"] = { slot = 10, type = "rect" },
        ["then"] = { slot = 14, type = "patrol_end" },
        ["first_waypoint"] = { slot = 15, type = "int" },
        ["intent"] = { slot = 16, type = "intent_kind" },
        ["velocity"] = { slot = 17, type = "vec2" },
        ["gap"] = { slot = 19, type = "float" },
    } },
    goal_item = { id = 18, size = 8, fields = {
        ["point"] = { slot = 0, type = "vec2" },
        ["target"] = { slot = 2, type = "actor" },
        ["weight"] = { slot = 3, type = "float" },
        ["range"] = { slot = 4, type = "float" },
        ["wait"] = { slot = 5, type = "float" },
        ["facing"] = { slot = 6, type = "vec2" },
    } },
    event = { id = 19, size = 9, fields = {
        ["kind"] = { slot = 0, type = "event_kind" },
        ["actor"] = { slot = 1, type = "actor" },
        ["other"] = { slot = 2, type = "actor" },
        ["normal"] = { slot = 3, type = "vec2" },
        ["number"] = { slot = 5, type = "int" },
        ["wall"] = { slot = 6, type = "hit_kind" },
        ["cell"] = { slot = 7, type = "cell" },
    } },
    meeting = { id = 20, size = 4, fields = {
        ["possible"] = { slot = 0, type = "bool" },
        ["time"] = { slot = 1, type = "float" },
        ["point"] = { slot = 2, type = "vec2" },
    } },
    link = { id = 21, size = 7, fields = {
        ["from"] = { slot = 0, type = "cell" },
        ["to"] = { slot = 2, type = "cell" },
        ["time"] = { slot = 4, type = "float" },
        ["both_ways"] = { slot = 5, type = "bool" },
        ["mask"] = { slot = 6, type = "mask", bits = 8 },
    } },
    group_def = { id = 22, size = 4, fields = {
        ["point"] = { slot = 0, type = "vec2" },
        ["formation"] = { slot = 2, type = "formation" },
        ["spacing"] = { slot = 3, type = "float", auto = true },
    } },
    cast_def = { id = 23, size = 8, fields = {
        ["from"] = { slot = 0, type = "vec2" },
        ["to"] = { slot = 2, type = "vec2" },
        ["radius"] = { slot = 4, type = "float" },
        ["groups"] = { slot = 5, type = "uint", bits = 32 },
        ["mask"] = { slot = 6, type = "mask", bits = 8 },
        ["except"] = { slot = 7, type = "actor" },
    } },
    cast_hit = { id = 24, size = 13, fields = {
        ["found"] = { slot = 0, type = "bool" },
        ["actor"] = { slot = 1, type = "actor" },
        ["wall"] = { slot = 2, type = "hit_kind" },
        ["cell"] = { slot = 3, type = "cell" },
        ["shape"] = { slot = 5, type = "int" },
        ["fraction"] = { slot = 6, type = "float" },
        ["position"] = { slot = 7, type = "vec2" },
        ["point"] = { slot = 9, type = "vec2" },
        ["normal"] = { slot = 11, type = "vec2" },
    } },
    query_def = { id = 25, size = 13, fields = {
        ["kind"] = { slot = 0, type = "query_kind" },
        ["rect"] = { slot = 1, type = "rect" },
        ["point"] = { slot = 5, type = "vec2" },
        ["radius"] = { slot = 7, type = "float" },
        ["direction"] = { slot = 8, type = "uint" },
        ["spread"] = { slot = 9, type = "uint" },
        ["groups"] = { slot = 10, type = "uint", bits = 32 },
        ["except"] = { slot = 11, type = "actor" },
        ["touching"] = { slot = 12, type = "bool" },
    } },
}

return flat
