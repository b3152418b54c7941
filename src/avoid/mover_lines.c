#include "avoid/mover_lines.h"

bool ew_trace_way(ew_polyline *line, const ew_mover *mover, const ew_body *body, const ew_feel *feel)
{
    ew_vec2 points[EW_POLYLINE_POINTS];
    bool is_whole = false;
    if (feel->def.grid && mover->state == EW_MOVER_DIRECT && mover->intent.kind != EW_INTENT_RUN) {
        /* A stepper's straight walk has its corner at the waypoint. */
        ew_polyline_set(line, (ew_vec2[]){body->position, mover->waypoint, mover->destination}, 3);
        return true;
    }
    ew_polyline_set(line, points, ew_mover_way(mover, body, feel, points, EW_POLYLINE_POINTS, &is_whole));
    return is_whole;
}

void ew_trace_turn(ew_polyline *line, const ew_mover *mover, const ew_body *body)
{
    ew_track track = mover->turn.track;
    ew_track_catch_up(&track, body->position);
    track.points[0] = body->position;
    ew_polyline_set(line, track.points, track.count);
}
