/* The parts of a step that work on one chunk of actors. Each is a task whose context is the world, and writes only to
 * its own chunk. */
#ifndef EW_WORLD_STEP_H
#define EW_WORLD_STEP_H

#include "world/store.h"

/* Flags the actors whose alarm rings, consults their pilots, and flags those that must decide. Reads targets in other
 * chunks. */
void ew_think_in_chunk(void *context, int chunk);

/* Gives those actors their inputs, and sets their next alarms. */
void ew_press_in_chunk(void *context, int chunk);

/* Moves every actor, once the world's tick has been counted on. */
void ew_move_chunk(void *context, int chunk);

/* Moves one actor that is a stepper, dashes or rides a link. */
void ew_move_busy_actor(ew_world *world, uint32_t index, bool may_leave_link);

/* Lets a link take an actor that something else has moved from `from`; the same for all that the crowd has shoved.
 * These and the next are not tasks. */
void ew_world_cross_links(ew_world *world, uint32_t index, ew_vec2 from);
void ew_world_cross_links_by_shoves(ew_world *world);

/* Finishes the move of those whose time on a link is up. */
void ew_world_leave_links(ew_world *world);

/* Once the crowd has decided: says which cells the solid steppers enter in this step. Not a task. */
void ew_world_reserve_cells(ew_world *world);

/* Whether a stepper makes way for others. */
bool ew_stepper_takes_turns(const ew_world *world, uint32_t index);

/* Once in each hold, after the actors have moved: has traffic say who goes and who waits. Not a task. */
void ew_world_hold_round(ew_world *world);

/* Brings the terrain, the drive and the course up to date with the input that a body holds and where it is. */
void ew_world_set_drive(ew_world *world, uint32_t index, const ew_body *body);

#endif
