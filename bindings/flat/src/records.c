/* Made by scripts/generate-bindings from bindings/flat/surface.txt. Do not edit. */
/* clang-format off */
#include "records.h"

static const ew_flat_field input_fields[] = {
    {"angle", FLAT_UINT, 0, 1, 1, 0, FLAT_MEMBER(ew_input, angle), 0},
    {"aim", FLAT_UINT, 1, 1, 1, 0, FLAT_MEMBER(ew_input, aim), 0},
    {"strength", FLAT_UINT, 2, 1, 1, 0, FLAT_MEMBER(ew_input, strength), 0},
    {"flags", FLAT_UINT, 3, 1, 1, 0, FLAT_MEMBER(ew_input, flags), 0},
    {"buttons", FLAT_UINT, 4, 1, 1, 0, FLAT_MEMBER(ew_input, buttons), 0},
};

ew_input ew_flat_default_input(void)
{
    return (ew_input){0};
}

bool ew_flat_read_input(ew_input *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(input_fields, FLAT_COUNT(input_fields), to, from, size, error);
}

void ew_flat_write_input(const ew_input *from, double *to, int32_t size)
{
    ew_flat_write_fields(input_fields, FLAT_COUNT(input_fields), from, to, size);
}

static const ew_flat_field pad_def_fields[] = {
    {"rate", FLAT_FLOAT, 0, 1, 1, 0, FLAT_MEMBER(ew_pad_def, rate), 0},
    {"opposite", FLAT_UINT, 1, 1, 1, 1, FLAT_MEMBER(ew_pad_def, opposite), 0},
    {"grace_time", FLAT_FLOAT, 2, 1, 1, 0, FLAT_MEMBER(ew_pad_def, grace_time), 0},
    {"dead_zone", FLAT_FLOAT, 3, 1, 1, 0, FLAT_MEMBER(ew_pad_def, dead_zone), 0},
    {"dead_zone_shape", FLAT_UINT, 4, 1, 1, 1, FLAT_MEMBER(ew_pad_def, dead_zone_shape), 0},
    {"isometric_tile", FLAT_FLOAT, 5, 2, 1, 0, FLAT_MEMBER(ew_pad_def, isometric_tile), 0},
};

ew_pad_def ew_flat_default_pad_def(void)
{
    return ew_pad_def_default();
}

bool ew_flat_read_pad_def(ew_pad_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(pad_def_fields, FLAT_COUNT(pad_def_fields), to, from, size, error);
}

void ew_flat_write_pad_def(const ew_pad_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(pad_def_fields, FLAT_COUNT(pad_def_fields), from, to, size);
}

static const ew_flat_field clock_def_fields[] = {
    {"rate", FLAT_FLOAT, 0, 1, 1, 0, FLAT_MEMBER(ew_clock_def, rate), 0},
    {"max_frame_time", FLAT_FLOAT, 1, 1, 1, 0, FLAT_MEMBER(ew_clock_def, max_frame_time), 0},
};

ew_clock_def ew_flat_default_clock_def(void)
{
    return ew_clock_def_default();
}

bool ew_flat_read_clock_def(ew_clock_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(clock_def_fields, FLAT_COUNT(clock_def_fields), to, from, size, error);
}

void ew_flat_write_clock_def(const ew_clock_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(clock_def_fields, FLAT_COUNT(clock_def_fields), from, to, size);
}

static const ew_flat_field feel_fields[] = {
    {"speed", FLAT_FLOAT, 0, 1, 1, 0, FLAT_MEMBER(ew_feel_def, speed), 0},
    {"start_time", FLAT_FLOAT, 1, 1, 1, 0, FLAT_MEMBER(ew_feel_def, start_time), 0},
    {"stop_time", FLAT_FLOAT, 2, 1, 1, 0, FLAT_MEMBER(ew_feel_def, stop_time), 0},
    {"accel", FLAT_FLOAT, 3, 1, 1, 0, FLAT_MEMBER(ew_feel_def, accel), 0},
    {"friction", FLAT_FLOAT, 4, 1, 1, 0, FLAT_MEMBER(ew_feel_def, friction), 0},
    {"cap", FLAT_FLOAT, 5, 1, 1, 0, FLAT_MEMBER(ew_feel_def, cap), 0},
    {"push_time", FLAT_FLOAT, 6, 1, 1, 0, FLAT_MEMBER(ew_feel_def, push_time), 0},
    {"ways", FLAT_UINT, 7, 1, 1, 8, FLAT_MEMBER(ew_feel_def, ways), 0},
    {"diagonal", FLAT_UINT, 8, 1, 1, 1, FLAT_MEMBER(ew_feel_def, diagonal), 0},
    {"facings", FLAT_UINT, 9, 1, 1, 8, FLAT_MEMBER(ew_feel_def, facings), 0},
    {"bounce", FLAT_FLOAT, 10, 1, 1, 0, FLAT_MEMBER(ew_feel_def, bounce), 0},
    {"assist", FLAT_FLOAT, 11, 1, 1, 0, FLAT_MEMBER(ew_feel_def, assist), 0},
    {"full_speed_slide", FLAT_BOOL, 12, 1, 1, 0, FLAT_MEMBER(ew_feel_def, full_speed_slide), 0},
    {"terrain_speed_scale", FLAT_FLOAT, 13, 1, 16, 0, FLAT_MEMBER(ew_feel_def, terrains[0].speed_scale), FLAT_STRIDE(ew_feel_def, terrains[0].speed_scale, terrains[1].speed_scale)},
    {"terrain_start_time", FLAT_FLOAT, 29, 1, 16, 0, FLAT_MEMBER(ew_feel_def, terrains[0].start_time), FLAT_STRIDE(ew_feel_def, terrains[0].start_time, terrains[1].start_time)},
    {"terrain_stop_time", FLAT_FLOAT, 45, 1, 16, 0, FLAT_MEMBER(ew_feel_def, terrains[0].stop_time), FLAT_STRIDE(ew_feel_def, terrains[0].stop_time, terrains[1].stop_time)},
    {"terrain_belt", FLAT_FLOAT, 61, 2, 16, 0, FLAT_MEMBER(ew_feel_def, terrains[0].belt), FLAT_STRIDE(ew_feel_def, terrains[0].belt, terrains[1].belt)},
    {"terrain_cost", FLAT_FLOAT, 93, 1, 16, 0, FLAT_MEMBER(ew_feel_def, terrains[0].cost), FLAT_STRIDE(ew_feel_def, terrains[0].cost, terrains[1].cost)},
    {"grid", FLAT_BOOL, 109, 1, 1, 0, FLAT_MEMBER(ew_feel_def, grid), 0},
    {"turn_time", FLAT_FLOAT, 110, 1, 1, 0, FLAT_MEMBER(ew_feel_def, turn_time), 0},
};

ew_feel_def ew_flat_default_feel(void)
{
    return ew_feel_def_default();
}

bool ew_flat_read_feel(ew_feel_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(feel_fields, FLAT_COUNT(feel_fields), to, from, size, error);
}

void ew_flat_write_feel(const ew_feel_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(feel_fields, FLAT_COUNT(feel_fields), from, to, size);
}

static const ew_flat_field body_fields[] = {
    {"at", FLAT_FLOAT, 0, 2, 1, 0, FLAT_MEMBER(ew_body, position), 0},
    {"velocity", FLAT_FLOAT, 2, 2, 1, 0, FLAT_MEMBER(ew_body, velocity), 0},
    {"push", FLAT_FLOAT, 4, 2, 1, 0, FLAT_MEMBER(ew_body, push), 0},
    {"size", FLAT_FLOAT, 6, 2, 1, 0, FLAT_MEMBER(ew_body, size), 0},
    {"facing", FLAT_UINT, 8, 1, 1, 8, FLAT_MEMBER(ew_body, facing), 0},
    {"mask", FLAT_UINT, 9, 1, 1, 0, FLAT_MEMBER(ew_body, mask), 0},
    {"input_angle", FLAT_UINT, 10, 1, 1, 0, FLAT_MEMBER(ew_body, input.angle), 0},
    {"input_aim", FLAT_UINT, 11, 1, 1, 0, FLAT_MEMBER(ew_body, input.aim), 0},
    {"input_strength", FLAT_UINT, 12, 1, 1, 0, FLAT_MEMBER(ew_body, input.strength), 0},
    {"input_flags", FLAT_UINT, 13, 1, 1, 0, FLAT_MEMBER(ew_body, input.flags), 0},
    {"input_buttons", FLAT_UINT, 14, 1, 1, 0, FLAT_MEMBER(ew_body, input.buttons), 0},
    {"input_ticks", FLAT_UINT, 15, 1, 1, 0, FLAT_MEMBER(ew_body, input_ticks), 0},
    {"facing_ticks", FLAT_UINT, 16, 1, 1, 0, FLAT_MEMBER(ew_body, facing_ticks), 0},
};

ew_body ew_flat_default_body(void)
{
    return ew_body_at((ew_vec2){0, 0});
}

bool ew_flat_read_body(ew_body *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(body_fields, FLAT_COUNT(body_fields), to, from, size, error);
}

void ew_flat_write_body(const ew_body *from, double *to, int32_t size)
{
    ew_flat_write_fields(body_fields, FLAT_COUNT(body_fields), from, to, size);
}

static const ew_flat_field tile_fields[] = {
    {"mask", FLAT_UINT, 0, 1, 1, 0, FLAT_MEMBER(ew_tile, mask), 0},
    {"terrain", FLAT_UINT, 1, 1, 1, 0, FLAT_MEMBER(ew_tile, terrain), 0},
    {"edges", FLAT_UINT, 2, 1, 1, 0, FLAT_MEMBER(ew_tile, edges), 0},
};

ew_tile ew_flat_default_tile(void)
{
    return (ew_tile){0};
}

bool ew_flat_read_tile(ew_tile *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(tile_fields, FLAT_COUNT(tile_fields), to, from, size, error);
}

void ew_flat_write_tile(const ew_tile *from, double *to, int32_t size)
{
    ew_flat_write_fields(tile_fields, FLAT_COUNT(tile_fields), from, to, size);
}

static const ew_flat_field shape_fields[] = {
    {"points", FLAT_FLOAT, 0, 2, 8, 0, FLAT_MEMBER(ew_shape, points[0]), FLAT_STRIDE(ew_shape, points[0], points[1])},
    {"point_count", FLAT_INT, 16, 1, 1, 0, FLAT_MEMBER(ew_shape, point_count), 0},
    {"mask", FLAT_UINT, 17, 1, 1, 0, FLAT_MEMBER(ew_shape, mask), 0},
    {"one_way", FLAT_BOOL, 18, 1, 1, 0, FLAT_MEMBER(ew_shape, one_way), 0},
};

ew_shape ew_flat_default_shape(void)
{
    return (ew_shape){.mask = EW_MASK_WALL};
}

bool ew_flat_read_shape(ew_shape *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(shape_fields, FLAT_COUNT(shape_fields), to, from, size, error);
}

void ew_flat_write_shape(const ew_shape *from, double *to, int32_t size)
{
    ew_flat_write_fields(shape_fields, FLAT_COUNT(shape_fields), from, to, size);
}

static const ew_flat_field level_def_fields[] = {
    {"columns", FLAT_INT, 0, 1, 1, 0, FLAT_MEMBER(ew_level_def, columns), 0},
    {"rows", FLAT_INT, 1, 1, 1, 0, FLAT_MEMBER(ew_level_def, rows), 0},
    {"first_cell", FLAT_INT, 2, 2, 1, 0, FLAT_MEMBER(ew_level_def, first_cell), 0},
    {"tile_size", FLAT_FLOAT, 4, 2, 1, 0, FLAT_MEMBER(ew_level_def, tile_size), 0},
    {"tile_bytes", FLAT_INT, 6, 1, 1, 0, FLAT_MEMBER(ew_level_def, tile_bytes), 0},
    {"bounds", FLAT_FLOAT, 7, 4, 1, 0, FLAT_MEMBER(ew_level_def, bounds), 0},
    {"pixel_size", FLAT_FLOAT, 11, 1, 1, 0, FLAT_MEMBER(ew_level_def, pixel_size), 0},
};

ew_level_def ew_flat_default_level_def(void)
{
    return ew_level_def_default();
}

bool ew_flat_read_level_def(ew_level_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(level_def_fields, FLAT_COUNT(level_def_fields), to, from, size, error);
}

void ew_flat_write_level_def(const ew_level_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(level_def_fields, FLAT_COUNT(level_def_fields), from, to, size);
}

static const ew_flat_field level_info_fields[] = {
    {"columns", FLAT_INT, 0, 1, 1, 0, FLAT_MEMBER(ew_level_info, columns), 0},
    {"rows", FLAT_INT, 1, 1, 1, 0, FLAT_MEMBER(ew_level_info, rows), 0},
    {"first_cell", FLAT_INT, 2, 2, 1, 0, FLAT_MEMBER(ew_level_info, first_cell), 0},
    {"tile_size", FLAT_FLOAT, 4, 2, 1, 0, FLAT_MEMBER(ew_level_info, tile_size), 0},
    {"bounds", FLAT_FLOAT, 6, 4, 1, 0, FLAT_MEMBER(ew_level_info, bounds), 0},
    {"shape_count", FLAT_INT, 10, 1, 1, 0, FLAT_MEMBER(ew_level_info, shape_count), 0},
    {"link_count", FLAT_INT, 11, 1, 1, 0, FLAT_MEMBER(ew_level_info, link_count), 0},
    {"pixel_size", FLAT_FLOAT, 12, 1, 1, 0, FLAT_MEMBER(ew_level_info, pixel_size), 0},
};

ew_level_info ew_flat_default_level_info(void)
{
    return (ew_level_info){0};
}

bool ew_flat_read_level_info(ew_level_info *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(level_info_fields, FLAT_COUNT(level_info_fields), to, from, size, error);
}

void ew_flat_write_level_info(const ew_level_info *from, double *to, int32_t size)
{
    ew_flat_write_fields(level_info_fields, FLAT_COUNT(level_info_fields), from, to, size);
}

static const ew_flat_field hit_fields[] = {
    {"kind", FLAT_UINT, 0, 1, 1, 3, FLAT_MEMBER(ew_hit, kind), 0},
    {"cell", FLAT_INT, 1, 2, 1, 0, FLAT_MEMBER(ew_hit, cell), 0},
    {"shape", FLAT_INT, 3, 1, 1, 0, FLAT_MEMBER(ew_hit, shape), 0},
    {"fraction", FLAT_FLOAT, 4, 1, 1, 0, FLAT_MEMBER(ew_hit, fraction), 0},
    {"position", FLAT_FLOAT, 5, 2, 1, 0, FLAT_MEMBER(ew_hit, position), 0},
    {"normal", FLAT_FLOAT, 7, 2, 1, 0, FLAT_MEMBER(ew_hit, normal), 0},
};

ew_hit ew_flat_default_hit(void)
{
    return (ew_hit){0};
}

bool ew_flat_read_hit(ew_hit *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(hit_fields, FLAT_COUNT(hit_fields), to, from, size, error);
}

void ew_flat_write_hit(const ew_hit *from, double *to, int32_t size)
{
    ew_flat_write_fields(hit_fields, FLAT_COUNT(hit_fields), from, to, size);
}

static const ew_flat_field nav_def_fields[] = {
    {"spacing", FLAT_FLOAT, 0, 1, 1, 0, FLAT_MEMBER(ew_nav_def, spacing), 0},
    {"body_kinds", FLAT_INT, 1, 1, 1, 0, FLAT_MEMBER(ew_nav_def, body_kinds), 0},
    {"flow_fields", FLAT_INT, 2, 1, 1, 0, FLAT_MEMBER(ew_nav_def, flow_fields), 0},
};

ew_nav_def ew_flat_default_nav_def(void)
{
    return ew_nav_def_default();
}

bool ew_flat_read_nav_def(ew_nav_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(nav_def_fields, FLAT_COUNT(nav_def_fields), to, from, size, error);
}

void ew_flat_write_nav_def(const ew_nav_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(nav_def_fields, FLAT_COUNT(nav_def_fields), from, to, size);
}

static const ew_flat_field route_def_fields[] = {
    {"from", FLAT_FLOAT, 0, 2, 1, 0, FLAT_MEMBER(ew_route_def, from), 0},
    {"to", FLAT_FLOAT, 2, 2, 1, 0, FLAT_MEMBER(ew_route_def, to), 0},
    {"size", FLAT_FLOAT, 4, 2, 1, 0, FLAT_MEMBER(ew_route_def, size), 0},
    {"mask", FLAT_UINT, 6, 1, 1, 0, FLAT_MEMBER(ew_route_def, mask), 0},
    {"ways", FLAT_UINT, 7, 1, 1, 8, FLAT_MEMBER(ew_route_def, ways), 0},
    {"clearance", FLAT_FLOAT, 8, 1, 1, 0, FLAT_MEMBER(ew_route_def, clearance), 0},
    {"terrain_costs", FLAT_FLOAT, 9, 1, 16, 0, FLAT_MEMBER(ew_route_def, terrain_costs[0]), FLAT_STRIDE(ew_route_def, terrain_costs[0], terrain_costs[1])},
    {"routing", FLAT_UINT, 25, 1, 1, 2, FLAT_MEMBER(ew_route_def, routing), 0},
    {"terrain_belts", FLAT_FLOAT, 26, 2, 16, 0, FLAT_MEMBER(ew_route_def, terrain_belts[0]), FLAT_STRIDE(ew_route_def, terrain_belts[0], terrain_belts[1])},
    {"speed", FLAT_FLOAT, 58, 1, 1, 0, FLAT_MEMBER(ew_route_def, speed), 0},
    {"straighten", FLAT_BOOL, 59, 1, 1, 0, FLAT_MEMBER(ew_route_def, straighten), 0},
    {"by_cells", FLAT_BOOL, 60, 1, 1, 0, FLAT_MEMBER(ew_route_def, by_cells), 0},
};

ew_route_def ew_flat_default_route_def(void)
{
    return ew_route_def_default();
}

bool ew_flat_read_route_def(ew_route_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(route_def_fields, FLAT_COUNT(route_def_fields), to, from, size, error);
}

void ew_flat_write_route_def(const ew_route_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(route_def_fields, FLAT_COUNT(route_def_fields), from, to, size);
}

static const ew_flat_field route_fields[] = {
    {"status", FLAT_UINT, 0, 1, 1, 2, FLAT_MEMBER(ew_route, status), 0},
    {"point_count", FLAT_INT, 1, 1, 1, 0, FLAT_MEMBER(ew_route, point_count), 0},
    {"turns", FLAT_INT, 2, 1, 1, 0, FLAT_MEMBER(ew_route, turns), 0},
    {"length", FLAT_FLOAT, 3, 1, 1, 0, FLAT_MEMBER(ew_route, length), 0},
    {"end", FLAT_FLOAT, 4, 2, 1, 0, FLAT_MEMBER(ew_route, end), 0},
    {"target", FLAT_FLOAT, 6, 2, 1, 0, FLAT_MEMBER(ew_route, target), 0},
    {"goal", FLAT_INT, 8, 1, 1, 0, FLAT_MEMBER(ew_route, goal), 0},
    {"link", FLAT_INT, 9, 1, 1, 0, FLAT_MEMBER(ew_route, link), 0},
    {"link_exit", FLAT_FLOAT, 10, 2, 1, 0, FLAT_MEMBER(ew_route, link_exit), 0},
    {"length_beyond", FLAT_FLOAT, 12, 1, 1, 0, FLAT_MEMBER(ew_route, length_beyond), 0},
};

ew_route ew_flat_default_route(void)
{
    return (ew_route){0};
}

bool ew_flat_read_route(ew_route *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(route_fields, FLAT_COUNT(route_fields), to, from, size, error);
}

void ew_flat_write_route(const ew_route *from, double *to, int32_t size)
{
    ew_flat_write_fields(route_fields, FLAT_COUNT(route_fields), from, to, size);
}

static const ew_flat_field flow_fields[] = {
    {"status", FLAT_UINT, 0, 1, 1, 2, FLAT_MEMBER(ew_flow, status), 0},
    {"place", FLAT_FLOAT, 1, 2, 1, 0, FLAT_MEMBER(ew_flow, place), 0},
    {"dir", FLAT_UINT, 3, 1, 1, 8, FLAT_MEMBER(ew_flow, dir), 0},
    {"distance", FLAT_FLOAT, 4, 1, 1, 0, FLAT_MEMBER(ew_flow, distance), 0},
};

ew_flow ew_flat_default_flow(void)
{
    return (ew_flow){0};
}

bool ew_flat_read_flow(ew_flow *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(flow_fields, FLAT_COUNT(flow_fields), to, from, size, error);
}

void ew_flat_write_flow(const ew_flow *from, double *to, int32_t size)
{
    ew_flat_write_fields(flow_fields, FLAT_COUNT(flow_fields), from, to, size);
}

static const ew_flat_field world_def_fields[] = {
    {"max_actors", FLAT_INT, 0, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.max_actors), 0},
    {"max_feels", FLAT_INT, 1, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.max_feels), 0},
    {"max_goal_items", FLAT_INT, 2, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.max_goal_items), 0},
    {"rate", FLAT_FLOAT, 3, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.rate), 0},
    {"scalar", FLAT_BOOL, 4, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.scalar), 0},
    {"seed", FLAT_WHOLE, 5, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, seed), 0},
    {"search_budget", FLAT_INT, 6, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.search_budget), 0},
    {"max_traffic", FLAT_INT, 7, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.max_traffic), 0},
    {"pixel_size", FLAT_FLOAT, 8, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.pixel_size), 0},
    {"events", FLAT_UINT, 9, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.events), 0},
    {"max_touches", FLAT_INT, 10, 1, 1, 0, FLAT_MEMBER(ew_flat_world_def, core.max_touches), 0},
};

ew_flat_world_def ew_flat_default_world_def(void)
{
    return (ew_flat_world_def){ew_world_def_default(), 1};
}

bool ew_flat_read_world_def(ew_flat_world_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(world_def_fields, FLAT_COUNT(world_def_fields), to, from, size, error);
}

void ew_flat_write_world_def(const ew_flat_world_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(world_def_fields, FLAT_COUNT(world_def_fields), from, to, size);
}

static const ew_flat_field actor_def_fields[] = {
    {"radius", FLAT_FLOAT, 0, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.radius), 0},
    {"weight", FLAT_FLOAT, 1, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.weight), 0},
    {"groups", FLAT_UINT, 2, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.groups), 0},
    {"avoids", FLAT_UINT, 3, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.avoids), 0},
    {"blocks", FLAT_UINT, 4, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.blocks), 0},
    {"style", FLAT_UINT, 5, 1, 1, 3, FLAT_MEMBER(ew_flat_actor_def, core.pilot.style), 0},
    {"within", FLAT_FLOAT, 6, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.pilot.within), 0},
    {"reaction_time", FLAT_FLOAT, 7, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.pilot.reaction_time), 0},
    {"routing", FLAT_UINT, 8, 1, 1, 2, FLAT_MEMBER(ew_flat_actor_def, core.pilot.routing), 0},
    {"seed", FLAT_DOUBLE, 9, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, seed), 0},
    {"user", FLAT_WHOLE, 10, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.user), 0},
    {"immovable", FLAT_BOOL, 11, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.immovable), 0},
    {"shape", FLAT_UINT, 12, 1, 1, 1, FLAT_MEMBER(ew_flat_actor_def, core.shape), 0},
    {"platform", FLAT_BOOL, 13, 1, 1, 0, FLAT_MEMBER(ew_flat_actor_def, core.platform), 0},
};

ew_flat_actor_def ew_flat_default_actor_def(void)
{
    return (ew_flat_actor_def){ew_actor_def_default(), EW_FLAT_AUTO};
}

bool ew_flat_read_actor_def(ew_flat_actor_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(actor_def_fields, FLAT_COUNT(actor_def_fields), to, from, size, error);
}

void ew_flat_write_actor_def(const ew_flat_actor_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(actor_def_fields, FLAT_COUNT(actor_def_fields), from, to, size);
}

static const ew_flat_field state_fields[] = {
    {"status", FLAT_UINT, 0, 1, 1, 4, FLAT_MEMBER(ew_flat_state, core.status), 0},
    {"goal", FLAT_UINT, 1, 1, 1, 18, FLAT_MEMBER(ew_flat_state, core.goal), 0},
    {"target", FLAT_ACTOR, 2, 1, 1, 0, FLAT_MEMBER(ew_flat_state, core.target), 0},
    {"waypoint", FLAT_FLOAT, 3, 2, 1, 0, FLAT_MEMBER(ew_flat_state, core.waypoint), 0},
    {"resting_point", FLAT_FLOAT, 5, 2, 1, 0, FLAT_MEMBER(ew_flat_state, resting_point), 0},
    {"waypoint_index", FLAT_INT, 7, 1, 1, 0, FLAT_MEMBER(ew_flat_state, core.waypoint_index), 0},
    {"speed_scale", FLAT_FLOAT, 8, 1, 1, 0, FLAT_MEMBER(ew_flat_state, speed_scale), 0},
    {"action", FLAT_UINT, 9, 1, 1, 5, FLAT_MEMBER(ew_flat_state, action), 0},
};

ew_flat_state ew_flat_default_state(void)
{
    return (ew_flat_state){0};
}

bool ew_flat_read_state(ew_flat_state *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(state_fields, FLAT_COUNT(state_fields), to, from, size, error);
}

void ew_flat_write_state(const ew_flat_state *from, double *to, int32_t size)
{
    ew_flat_write_fields(state_fields, FLAT_COUNT(state_fields), from, to, size);
}

static const ew_flat_field goal_fields[] = {
    {"kind", FLAT_UINT, 0, 1, 1, 18, FLAT_MEMBER(ew_goal_def, kind), 0},
    {"point", FLAT_FLOAT, 1, 2, 1, 0, FLAT_MEMBER(ew_goal_def, point), 0},
    {"target", FLAT_ACTOR, 3, 1, 1, 0, FLAT_MEMBER(ew_goal_def, target), 0},
    {"offset", FLAT_FLOAT, 4, 2, 1, 0, FLAT_MEMBER(ew_goal_def, offset), 0},
    {"radius", FLAT_FLOAT, 6, 1, 1, 0, FLAT_MEMBER(ew_goal_def, radius), 0},
    {"nearest", FLAT_FLOAT, 7, 1, 1, 0, FLAT_MEMBER(ew_goal_def, nearest), 0},
    {"furthest", FLAT_FLOAT, 8, 1, 1, 0, FLAT_MEMBER(ew_goal_def, furthest), 0},
    {"clockwise", FLAT_BOOL, 9, 1, 1, 0, FLAT_MEMBER(ew_goal_def, clockwise), 0},
    {"area", FLAT_FLOAT, 10, 4, 1, 0, FLAT_MEMBER(ew_goal_def, area), 0},
    {"then", FLAT_UINT, 14, 1, 1, 2, FLAT_MEMBER(ew_goal_def, then), 0},
    {"first_waypoint", FLAT_INT, 15, 1, 1, 0, FLAT_MEMBER(ew_goal_def, first_waypoint), 0},
    {"intent", FLAT_UINT, 16, 1, 1, 5, FLAT_MEMBER(ew_goal_def, intent), 0},
    {"velocity", FLAT_FLOAT, 17, 2, 1, 0, FLAT_MEMBER(ew_goal_def, velocity), 0},
    {"gap", FLAT_FLOAT, 19, 1, 1, 0, FLAT_MEMBER(ew_goal_def, gap), 0},
};

ew_goal_def ew_flat_default_goal(void)
{
    return ew_goal_def_default();
}

bool ew_flat_read_goal(ew_goal_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(goal_fields, FLAT_COUNT(goal_fields), to, from, size, error);
}

void ew_flat_write_goal(const ew_goal_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(goal_fields, FLAT_COUNT(goal_fields), from, to, size);
}

static const ew_flat_field goal_item_fields[] = {
    {"point", FLAT_FLOAT, 0, 2, 1, 0, FLAT_MEMBER(ew_flat_goal_item, point), 0},
    {"target", FLAT_ACTOR, 2, 1, 1, 0, FLAT_MEMBER(ew_flat_goal_item, wish.target), 0},
    {"weight", FLAT_FLOAT, 3, 1, 1, 0, FLAT_MEMBER(ew_flat_goal_item, wish.weight), 0},
    {"range", FLAT_FLOAT, 4, 1, 1, 0, FLAT_MEMBER(ew_flat_goal_item, wish.range), 0},
    {"wait", FLAT_FLOAT, 5, 1, 1, 0, FLAT_MEMBER(ew_flat_goal_item, pause.time), 0},
    {"facing", FLAT_FLOAT, 6, 2, 1, 0, FLAT_MEMBER(ew_flat_goal_item, pause.facing), 0},
};

ew_flat_goal_item ew_flat_default_goal_item(void)
{
    return (ew_flat_goal_item){.wish.weight = 1};
}

bool ew_flat_read_goal_item(ew_flat_goal_item *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(goal_item_fields, FLAT_COUNT(goal_item_fields), to, from, size, error);
}

void ew_flat_write_goal_item(const ew_flat_goal_item *from, double *to, int32_t size)
{
    ew_flat_write_fields(goal_item_fields, FLAT_COUNT(goal_item_fields), from, to, size);
}

static const ew_flat_field event_fields[] = {
    {"kind", FLAT_UINT, 0, 1, 1, 10, FLAT_MEMBER(ew_event, kind), 0},
    {"actor", FLAT_ACTOR, 1, 1, 1, 0, FLAT_MEMBER(ew_event, actor), 0},
    {"other", FLAT_ACTOR, 2, 1, 1, 0, FLAT_MEMBER(ew_event, other), 0},
    {"normal", FLAT_FLOAT, 3, 2, 1, 0, FLAT_MEMBER(ew_event, normal), 0},
    {"number", FLAT_INT, 5, 1, 1, 0, FLAT_MEMBER(ew_event, number), 0},
    {"wall", FLAT_UINT, 6, 1, 1, 3, FLAT_MEMBER(ew_event, wall), 0},
    {"cell", FLAT_INT, 7, 2, 1, 0, FLAT_MEMBER(ew_event, cell), 0},
};

ew_event ew_flat_default_event(void)
{
    return (ew_event){0};
}

bool ew_flat_read_event(ew_event *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(event_fields, FLAT_COUNT(event_fields), to, from, size, error);
}

void ew_flat_write_event(const ew_event *from, double *to, int32_t size)
{
    ew_flat_write_fields(event_fields, FLAT_COUNT(event_fields), from, to, size);
}

static const ew_flat_field meeting_fields[] = {
    {"possible", FLAT_BOOL, 0, 1, 1, 0, FLAT_MEMBER(ew_meeting, possible), 0},
    {"time", FLAT_FLOAT, 1, 1, 1, 0, FLAT_MEMBER(ew_meeting, time), 0},
    {"point", FLAT_FLOAT, 2, 2, 1, 0, FLAT_MEMBER(ew_meeting, point), 0},
};

ew_meeting ew_flat_default_meeting(void)
{
    return (ew_meeting){0};
}

bool ew_flat_read_meeting(ew_meeting *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(meeting_fields, FLAT_COUNT(meeting_fields), to, from, size, error);
}

void ew_flat_write_meeting(const ew_meeting *from, double *to, int32_t size)
{
    ew_flat_write_fields(meeting_fields, FLAT_COUNT(meeting_fields), from, to, size);
}

static const ew_flat_field link_fields[] = {
    {"from", FLAT_INT, 0, 2, 1, 0, FLAT_MEMBER(ew_link, from), 0},
    {"to", FLAT_INT, 2, 2, 1, 0, FLAT_MEMBER(ew_link, to), 0},
    {"time", FLAT_FLOAT, 4, 1, 1, 0, FLAT_MEMBER(ew_link, time), 0},
    {"both_ways", FLAT_BOOL, 5, 1, 1, 0, FLAT_MEMBER(ew_link, both_ways), 0},
    {"mask", FLAT_UINT, 6, 1, 1, 0, FLAT_MEMBER(ew_link, mask), 0},
};

ew_link ew_flat_default_link(void)
{
    return ew_link_between((ew_cell){0, 0}, (ew_cell){0, 0});
}

bool ew_flat_read_link(ew_link *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(link_fields, FLAT_COUNT(link_fields), to, from, size, error);
}

void ew_flat_write_link(const ew_link *from, double *to, int32_t size)
{
    ew_flat_write_fields(link_fields, FLAT_COUNT(link_fields), from, to, size);
}

static const ew_flat_field group_def_fields[] = {
    {"point", FLAT_FLOAT, 0, 2, 1, 0, FLAT_MEMBER(ew_group_def, point), 0},
    {"formation", FLAT_UINT, 2, 1, 1, 2, FLAT_MEMBER(ew_group_def, formation), 0},
    {"spacing", FLAT_FLOAT, 3, 1, 1, 0, FLAT_MEMBER(ew_group_def, spacing), 0},
};

ew_group_def ew_flat_default_group_def(void)
{
    return ew_group_def_default();
}

bool ew_flat_read_group_def(ew_group_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(group_def_fields, FLAT_COUNT(group_def_fields), to, from, size, error);
}

void ew_flat_write_group_def(const ew_group_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(group_def_fields, FLAT_COUNT(group_def_fields), from, to, size);
}

static const ew_flat_field cast_def_fields[] = {
    {"from", FLAT_FLOAT, 0, 2, 1, 0, FLAT_MEMBER(ew_cast_def, from), 0},
    {"to", FLAT_FLOAT, 2, 2, 1, 0, FLAT_MEMBER(ew_cast_def, to), 0},
    {"radius", FLAT_FLOAT, 4, 1, 1, 0, FLAT_MEMBER(ew_cast_def, radius), 0},
    {"groups", FLAT_UINT, 5, 1, 1, 0, FLAT_MEMBER(ew_cast_def, groups), 0},
    {"mask", FLAT_UINT, 6, 1, 1, 0, FLAT_MEMBER(ew_cast_def, mask), 0},
    {"except", FLAT_ACTOR, 7, 1, 1, 0, FLAT_MEMBER(ew_cast_def, except), 0},
};

ew_cast_def ew_flat_default_cast_def(void)
{
    return ew_cast_def_default();
}

bool ew_flat_read_cast_def(ew_cast_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(cast_def_fields, FLAT_COUNT(cast_def_fields), to, from, size, error);
}

void ew_flat_write_cast_def(const ew_cast_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(cast_def_fields, FLAT_COUNT(cast_def_fields), from, to, size);
}

static const ew_flat_field cast_hit_fields[] = {
    {"found", FLAT_BOOL, 0, 1, 1, 0, FLAT_MEMBER(ew_cast_hit, found), 0},
    {"actor", FLAT_ACTOR, 1, 1, 1, 0, FLAT_MEMBER(ew_cast_hit, actor), 0},
    {"wall", FLAT_UINT, 2, 1, 1, 3, FLAT_MEMBER(ew_cast_hit, wall), 0},
    {"cell", FLAT_INT, 3, 2, 1, 0, FLAT_MEMBER(ew_cast_hit, cell), 0},
    {"shape", FLAT_INT, 5, 1, 1, 0, FLAT_MEMBER(ew_cast_hit, shape), 0},
    {"fraction", FLAT_FLOAT, 6, 1, 1, 0, FLAT_MEMBER(ew_cast_hit, fraction), 0},
    {"position", FLAT_FLOAT, 7, 2, 1, 0, FLAT_MEMBER(ew_cast_hit, position), 0},
    {"point", FLAT_FLOAT, 9, 2, 1, 0, FLAT_MEMBER(ew_cast_hit, point), 0},
    {"normal", FLAT_FLOAT, 11, 2, 1, 0, FLAT_MEMBER(ew_cast_hit, normal), 0},
};

ew_cast_hit ew_flat_default_cast_hit(void)
{
    return (ew_cast_hit){0};
}

bool ew_flat_read_cast_hit(ew_cast_hit *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(cast_hit_fields, FLAT_COUNT(cast_hit_fields), to, from, size, error);
}

void ew_flat_write_cast_hit(const ew_cast_hit *from, double *to, int32_t size)
{
    ew_flat_write_fields(cast_hit_fields, FLAT_COUNT(cast_hit_fields), from, to, size);
}

static const ew_flat_field query_def_fields[] = {
    {"kind", FLAT_UINT, 0, 1, 1, 2, FLAT_MEMBER(ew_query_def, kind), 0},
    {"rect", FLAT_FLOAT, 1, 4, 1, 0, FLAT_MEMBER(ew_query_def, rect), 0},
    {"point", FLAT_FLOAT, 5, 2, 1, 0, FLAT_MEMBER(ew_query_def, point), 0},
    {"radius", FLAT_FLOAT, 7, 1, 1, 0, FLAT_MEMBER(ew_query_def, radius), 0},
    {"direction", FLAT_UINT, 8, 1, 1, 0, FLAT_MEMBER(ew_query_def, direction), 0},
    {"spread", FLAT_UINT, 9, 1, 1, 0, FLAT_MEMBER(ew_query_def, spread), 0},
    {"groups", FLAT_UINT, 10, 1, 1, 0, FLAT_MEMBER(ew_query_def, groups), 0},
    {"except", FLAT_ACTOR, 11, 1, 1, 0, FLAT_MEMBER(ew_query_def, except), 0},
    {"touching", FLAT_BOOL, 12, 1, 1, 0, FLAT_MEMBER(ew_query_def, touching), 0},
};

ew_query_def ew_flat_default_query_def(void)
{
    return ew_query_def_default();
}

bool ew_flat_read_query_def(ew_query_def *to, const double *from, int32_t size, char *error)
{
    return ew_flat_read_fields(query_def_fields, FLAT_COUNT(query_def_fields), to, from, size, error);
}

void ew_flat_write_query_def(const ew_query_def *from, double *to, int32_t size)
{
    ew_flat_write_fields(query_def_fields, FLAT_COUNT(query_def_fields), from, to, size);
}

int32_t ew_flat_defaults(int32_t record, double *values, int32_t values_count, char *error)
{
    switch (record) {
    case EW_FLAT_ID_OF_INPUT: { ew_input all = ew_flat_default_input(); ew_flat_write_input(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_PAD_DEF: { ew_pad_def all = ew_flat_default_pad_def(); ew_flat_write_pad_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_CLOCK_DEF: { ew_clock_def all = ew_flat_default_clock_def(); ew_flat_write_clock_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_FEEL: { ew_feel_def all = ew_flat_default_feel(); ew_flat_write_feel(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_BODY: { ew_body all = ew_flat_default_body(); ew_flat_write_body(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_TILE: { ew_tile all = ew_flat_default_tile(); ew_flat_write_tile(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_SHAPE: { ew_shape all = ew_flat_default_shape(); ew_flat_write_shape(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_LEVEL_DEF: { ew_level_def all = ew_flat_default_level_def(); ew_flat_write_level_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_LEVEL_INFO: { ew_level_info all = ew_flat_default_level_info(); ew_flat_write_level_info(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_HIT: { ew_hit all = ew_flat_default_hit(); ew_flat_write_hit(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_NAV_DEF: { ew_nav_def all = ew_flat_default_nav_def(); ew_flat_write_nav_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_ROUTE_DEF: { ew_route_def all = ew_flat_default_route_def(); ew_flat_write_route_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_ROUTE: { ew_route all = ew_flat_default_route(); ew_flat_write_route(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_FLOW: { ew_flow all = ew_flat_default_flow(); ew_flat_write_flow(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_WORLD_DEF: { ew_flat_world_def all = ew_flat_default_world_def(); ew_flat_write_world_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_ACTOR_DEF: { ew_flat_actor_def all = ew_flat_default_actor_def(); ew_flat_write_actor_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_STATE: { ew_flat_state all = ew_flat_default_state(); ew_flat_write_state(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_GOAL: { ew_goal_def all = ew_flat_default_goal(); ew_flat_write_goal(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_GOAL_ITEM: { ew_flat_goal_item all = ew_flat_default_goal_item(); ew_flat_write_goal_item(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_EVENT: { ew_event all = ew_flat_default_event(); ew_flat_write_event(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_MEETING: { ew_meeting all = ew_flat_default_meeting(); ew_flat_write_meeting(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_LINK: { ew_link all = ew_flat_default_link(); ew_flat_write_link(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_GROUP_DEF: { ew_group_def all = ew_flat_default_group_def(); ew_flat_write_group_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_CAST_DEF: { ew_cast_def all = ew_flat_default_cast_def(); ew_flat_write_cast_def(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_CAST_HIT: { ew_cast_hit all = ew_flat_default_cast_hit(); ew_flat_write_cast_hit(&all, values, values_count); return 0; }
    case EW_FLAT_ID_OF_QUERY_DEF: { ew_query_def all = ew_flat_default_query_def(); ew_flat_write_query_def(&all, values, values_count); return 0; }
    default: return ew_flat_fail(error, EW_ERROR_INVALID, "no record has the ID %d", (int)record);
    }
}
