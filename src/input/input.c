/* Making, snapping and reading inputs. */
#include "input/snap.h"

ew_input ew_input_from_dir(ew_dir dir)
{
    if ((unsigned)dir >= EW_DIR_NONE) {
        return (ew_input){0};
    }
    return (ew_input){.angle = dir_angle(dir), .strength = UINT8_MAX};
}

ew_input ew_input_from_vector(ew_vec2 tilt)
{
    int strength = round_to_int(clamp_f(v2_length(tilt), 0.0f, 1.0f) * UINT8_MAX);
    return (ew_input){.angle = strength > 0 ? ew_angle_of(tilt) : 0, .strength = (uint8_t)strength};
}

ew_input ew_input_aimed(ew_input input, ew_vec2 aim)
{
    input.aim = ew_angle_of(aim);
    input.flags = (uint8_t)(v2_is_zero(aim) ? input.flags & ~EW_INPUT_AIMED : input.flags | EW_INPUT_AIMED);
    return input;
}

ew_input ew_input_snap(ew_input input, ew_ways ways) { return snap_input(input, ways); }

ew_vec2 ew_input_vector(ew_input input)
{
    if (input.strength == 0) {
        return v2(0.0f, 0.0f);
    }
    ew_vec2 direction = ew_angle_vector(input.angle);
    return input.strength == UINT8_MAX ? direction : v2_scale(direction, (float)input.strength / UINT8_MAX);
}

ew_dir ew_input_dir(ew_input input) { return input.strength > 0 ? angle_dir(input.angle) : EW_DIR_NONE; }
