/* Making, snapping and reading inputs. */
#include "eightway/input.h"

#include "base/maths.h"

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

static ew_dir nearest_straight(ew_angle angle, bool vertical_wins_ties)
{
    int from_horizontal = min_i(angle_gap(angle, dir_angle(EW_DIR_E)), angle_gap(angle, dir_angle(EW_DIR_W)));
    if (from_horizontal > EW_EIGHTH_TURN || (from_horizontal == EW_EIGHTH_TURN && vertical_wins_ties)) {
        return angle < dir_angle(EW_DIR_W) ? EW_DIR_S : EW_DIR_N;
    }
    return angle_gap(angle, dir_angle(EW_DIR_E)) <= EW_EIGHTH_TURN ? EW_DIR_E : EW_DIR_W;
}

ew_input ew_input_snap(ew_input input, ew_ways ways)
{
    if (input.strength == 0) {
        input.angle = 0;
    } else if (ways != EW_WAYS_ANY) {
        bool vertical_last = (input.flags & EW_INPUT_VERTICAL_LAST) != 0;
        input.angle =
            dir_angle(ways == EW_WAYS_4 ? nearest_straight(input.angle, vertical_last) : angle_dir(input.angle));
        input.strength = UINT8_MAX;
    }
    return input;
}

ew_vec2 ew_input_vector(ew_input input)
{
    if (input.strength == 0) {
        return v2(0.0f, 0.0f);
    }
    ew_vec2 direction = ew_angle_vector(input.angle);
    return input.strength == UINT8_MAX ? direction : v2_scale(direction, (float)input.strength / UINT8_MAX);
}

ew_dir ew_input_dir(ew_input input) { return input.strength > 0 ? angle_dir(input.angle) : EW_DIR_NONE; }
