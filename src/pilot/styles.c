#include "pilot/styles.h"

#include "pilot/hand.h"

/* The article re-aims when the distance has grown. A body that a wall has stopped re-aims too. */
static bool is_closing_in(const ew_pilot_state *state, const ew_body *body, ew_vec2 goal)
{
    return v2_distance(body->position, goal) < v2_distance(state->memo.expected_position, state->memo.goal);
}

ew_input ew_style_steer(ew_pilot_state *state, const ew_body *body, const ew_feel *feel, ew_vec2 goal, float within)
{
    bool keeps_aim = state->style == EW_STYLE_REAIM && state->status == EW_STATUS_MOVING &&
                     held_dir(body) != EW_DIR_NONE && is_closing_in(state, body, goal);
    /* These styles predict nothing, so the memo is free to hold where both ends were. */
    state->memo = (ew_memo){.goal = goal, .expected_position = body->position, .dir = EW_DIR_NONE};
    state->waypoint = goal;

    ew_vec2 way = v2_sub(goal, body->position);
    if (!(v2_length(way) > within)) {
        bool at_rest = v2_is_zero(body->velocity) && v2_is_zero(body->push);
        state->status = at_rest || state->behaviour != EW_BEHAVIOUR_GOTO ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
        return (ew_input){0};
    }
    state->status = EW_STATUS_MOVING;
    if (state->style == EW_STYLE_FREE) {
        return (ew_input){.angle = ew_angle_of(way), .strength = UINT8_MAX};
    }
    return ew_input_from_dir(keeps_aim ? held_dir(body) : nearest_allowed_dir(feel, way));
}
