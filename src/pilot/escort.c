/* Staying near a leader, or at a distance from a target. */
#include "pilot/sight.h"
#include "pilot/station.h"

/* An escort's `within` if the user gives none, in px. */
#define ESCORT_WITHIN 24.0f

ew_input ew_pilot_escort(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target leader, ew_vec2 offset,
                         ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_ESCORT, body, feel, nav);
    ew_station station = {ew_watch_target(&cockpit, leader), 0.0f, within_or(cockpit.state, ESCORT_WITHIN)};
    /* A slot that is in or behind a wall moves in towards the leader, so a formation squeezes through a door. */
    ew_vec2 along = v2_is_finite(offset) ? v2_unit(offset) : v2(0.0f, 0.0f);
    if (!v2_is_zero(along)) {
        float room = ew_room_from(&cockpit, station.centre.position, along, v2_length(offset));
        station.centre.position = v2_add_scaled(station.centre.position, along, room);
    }
    return ew_keep_station(&cockpit, &station);
}

ew_input ew_pilot_keep_distance(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                                float nearest, float furthest, ew_nav *nav)
{
    ew_cockpit cockpit = ew_cockpit_enter(pilot, EW_BEHAVIOUR_KEEP_DISTANCE, body, feel, nav);
    ew_station station = {
        .centre = ew_watch_target(&cockpit, target),
        .nearest = clamp_f(min_f(nearest, furthest), 0.0f, EW_MAX_COORDINATE),
        .furthest = clamp_f(max_f(nearest, furthest), 0.0f, 4.0f * EW_MAX_COORDINATE),
    };
    return ew_keep_station(&cockpit, &station);
}
