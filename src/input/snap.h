/* ew_input_snap, for the step of a body to inline. */
#ifndef EW_INPUT_SNAP_H
#define EW_INPUT_SNAP_H

#include "base/maths.h"
#include "eightway/input.h"

static inline ew_dir nearest_straight(ew_angle angle, bool vertical_wins_ties)
{
    int from_horizontal = min_i(angle_gap(angle, dir_angle(EW_DIR_E)), angle_gap(angle, dir_angle(EW_DIR_W)));
    if (from_horizontal > EW_EIGHTH_TURN || (from_horizontal == EW_EIGHTH_TURN && vertical_wins_ties)) {
        return angle < dir_angle(EW_DIR_W) ? EW_DIR_S : EW_DIR_N;
    }
    return angle_gap(angle, dir_angle(EW_DIR_E)) <= EW_EIGHTH_TURN ? EW_DIR_E : EW_DIR_W;
}

static inline ew_input snap_input(ew_input input, ew_ways ways)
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

#endif
