/* The stored form of what the behaviours remember. */
#include "pilot/pursuit.h"

void ew_pursuit_save(const ew_pursuit *pursuit, ew_writer *writer)
{
    write_vec2(writer, pursuit->seen_position);
    write_vec2(writer, pursuit->seen_velocity);
    write_vec2(writer, pursuit->seen_course);
    write_vec2(writer, pursuit->resting_place);
    write_u32(writer, pursuit->next_waypoint);
    write_u16(writer, pursuit->late_ticks);
    write_u16(writer, pursuit->wary_ticks);
    write_u16(writer, pursuit->sure_ticks);
    write_u16(writer, pursuit->whim_ticks);
    write_u16(writer, pursuit->error);
    write_u8(writer, pursuit->late_turns);
    write_u8(writer, pursuit->pressed);
    write_u8(writer, pursuit->flags);
}

void ew_pursuit_read(ew_pursuit *pursuit, ew_reader *reader)
{
    pursuit->seen_position = read_vec2(reader);
    pursuit->seen_velocity = read_vec2(reader);
    pursuit->seen_course = read_vec2(reader);
    pursuit->resting_place = read_vec2(reader);
    pursuit->next_waypoint = read_u32(reader);
    pursuit->late_ticks = read_u16(reader);
    pursuit->wary_ticks = read_u16(reader);
    pursuit->sure_ticks = read_u16(reader);
    pursuit->whim_ticks = read_u16(reader);
    pursuit->error = read_u16(reader);
    pursuit->late_turns = read_u8(reader);
    pursuit->pressed = read_u8(reader);
    pursuit->flags = read_u8(reader);
}
