/* Where a mover is going, as polylines that begin where its body is. */
#ifndef EW_AVOID_MOVER_LINES_H
#define EW_AVOID_MOVER_LINES_H

#include "avoid/polyline.h"
#include "pilot/turns.h"

/* Sets the way that it would go if it were free to. Returns whether that reaches its destination. */
bool ew_trace_way(ew_polyline *line, const ew_mover *mover, const ew_body *body, const ew_feel *feel);

/* Sets what is left of the walk to the place that traffic has given it. */
void ew_trace_turn(ew_polyline *line, const ew_mover *mover, const ew_body *body);

#endif
