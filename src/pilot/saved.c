#include "pilot/saved.h"

#include "pilot/state.h"

void ew_pilot_save_options(const ew_pilot *pilot, ew_writer *writer)
{
    const ew_pilot_state *state = const_state_of(pilot);
    write_u8(writer, state->style);
    write_u8(writer, state->routing);
    write_u8(writer, state->status);
    write_float(writer, state->within);
    write_float(writer, state->reaction_time);
    write_u64(writer, state->random.state);
}

void ew_pilot_read_options(ew_pilot *pilot, ew_reader *reader)
{
    ew_pilot_def def = ew_pilot_def_default();
    def.style = (ew_style)read_u8(reader);
    def.routing = (ew_routing)read_u8(reader);
    uint8_t status = read_choice(reader, EW_STATUS_NO_PATH);
    def.within = read_float(reader);
    def.reaction_time = read_float(reader);
    if (ew_pilot_init(pilot, &def, NULL) != EW_OK) {
        reader->failed = true;
        ew_pilot_init(pilot, NULL, NULL);
    }
    state_of(pilot)->status = status;
    state_of(pilot)->random.state = read_u64(reader);
}

static void save_memo(const ew_memo *memo, ew_writer *writer)
{
    write_vec2(writer, memo->goal);
    write_vec2(writer, memo->expected_position);
    write_vec2(writer, memo->expected_velocity);
    write_u32(writer, memo->revision);
    write_u32(writer, (uint32_t)memo->quiet_ticks);
    write_u16(writer, memo->open_ticks);
    write_u8(writer, memo->terrain);
    write_u8(writer, memo->dir);
    write_u8(writer, memo->strafe);
}

static void read_memo(ew_memo *memo, ew_reader *reader)
{
    memo->goal = read_vec2(reader);
    memo->expected_position = read_vec2(reader);
    memo->expected_velocity = read_vec2(reader);
    memo->revision = read_u32(reader);
    memo->quiet_ticks = (int32_t)read_up_to(reader, 4, INT32_MAX);
    memo->open_ticks = read_u16(reader);
    memo->terrain = read_choice(reader, EW_MAX_TERRAINS - 1);
    memo->dir = read_choice(reader, EW_DIR_NONE);
    memo->strafe = read_truth(reader);
}

static void save_trip(const ew_trip *trip, ew_writer *writer)
{
    for (int part = 0; part < EW_TRIP_PARTS; part++) {
        write_u32(writer, (uint32_t)trip->ticks[part]);
        write_u8(writer, trip->dirs[part]);
    }
    write_float(writer, trip->miss);
}

static void read_trip(ew_trip *trip, ew_reader *reader)
{
    for (int part = 0; part < EW_TRIP_PARTS; part++) {
        trip->ticks[part] = (int32_t)read_up_to(reader, 4, EW_TRIP_MAX_TICKS);
        trip->dirs[part] = read_choice(reader, EW_DIR_NONE);
    }
    trip->miss = read_float(reader);
}

static void save_held_route(const ew_held_route *route, ew_writer *writer)
{
    write_u8(writer, route->track.count);
    for (int i = 0; i < route->track.count; i++) {
        write_vec2(writer, route->track.points[i]);
    }
    write_vec2(writer, route->goal);
    write_u8(writer, route->unfinished);
    write_u8(writer, route->unreachable);
}

static void read_held_route(ew_held_route *route, ew_reader *reader)
{
    route->track.count = read_choice(reader, EW_TRACK_POINTS);
    for (int i = 0; i < route->track.count; i++) {
        route->track.points[i] = read_vec2(reader);
    }
    route->goal = read_vec2(reader);
    route->unfinished = read_truth(reader);
    route->unreachable = read_truth(reader);
}

static void save_stall(const ew_stall *stall, ew_writer *writer)
{
    write_vec2(writer, stall->anchor);
    write_u16(writer, (uint16_t)(stall->ticks - INT16_MIN));
    write_u8(writer, stall->count);
    write_u8(writer, stall->dir);
    write_u8(writer, stall->stops_left);
    write_u8(writer, stall->slips);
    write_u8(writer, stall->to_first_point);
}

static void read_stall(ew_stall *stall, ew_reader *reader)
{
    stall->anchor = read_vec2(reader);
    stall->ticks = (int16_t)((int32_t)read_up_to(reader, 2, UINT16_MAX - 1) + INT16_MIN);
    stall->count = read_u8(reader);
    stall->dir = read_choice(reader, EW_DIR_NONE);
    stall->stops_left = read_u8(reader);
    stall->slips = read_u8(reader);
    stall->to_first_point = read_truth(reader);
}

void ew_pilot_save_plan(const ew_pilot *pilot, ew_writer *writer)
{
    const ew_pilot_state *state = const_state_of(pilot);
    write_u8(writer, state->behaviour);
    write_vec2(writer, state->waypoint);
    save_memo(&state->memo, writer);
    save_trip(&state->trip, writer);
    save_held_route(&state->route, writer);
    save_stall(&state->stall, writer);
    ew_pursuit_save(&state->pursuit, writer);
}

void ew_pilot_read_plan(ew_pilot *pilot, ew_reader *reader)
{
    ew_pilot_state *state = state_of(pilot);
    state->behaviour = read_choice(reader, EW_BEHAVIOUR_MIX);
    state->waypoint = read_vec2(reader);
    read_memo(&state->memo, reader);
    read_trip(&state->trip, reader);
    read_held_route(&state->route, reader);
    read_stall(&state->stall, reader);
    ew_pursuit_read(&state->pursuit, reader);
}
