/* The mover's one measure of progress, the way still to go, the watch that it keeps on it, and its answers to a stall.
 */
#ifndef EW_PILOT_WATCHDOG_H
#define EW_PILOT_WATCHDOG_H

#include "pilot/state.h"

/* A stall is answered by planning again and lining up, and this many in a row by giving up for a while. */
enum { EW_STALLS_UNTIL_BLOCKED = 3 };

/* The px that the mover still has to go, by what it last decided. */
float ew_way_left(const ew_mover *mover, ew_vec2 position);

/* Takes note of those px before a decision. Returns whether the body has just stalled, on no other's account. */
bool ew_watch_progress(const ew_pilot_context *context, float way);

/* Takes note of them after one, which may have found another way. `is_excused` says that the goal or the level has
 * changed. Returns whether the body is going round in circles. */
bool ew_watch_new_way(const ew_pilot_context *context, float way_before, bool is_excused);

/* The ticks for which a blocked pilot must still wait: none if it is asked to run another way. Its next try is a short
 * one. */
int ew_wait_to_try_again(const ew_pilot_context *context, ew_vec2 heading);

/* Whether it is trying to get somewhere, and has got nowhere for too long. */
bool ew_mover_has_stalled(const ew_mover *mover, const ew_body *body, const ew_feel *feel, const ew_gait *gait);

#endif
