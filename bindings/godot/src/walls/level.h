/* Makes the library's level from a plan, and keeps it up with later plans. */
#ifndef EIGHTWAY_GODOT_LEVEL_H
#define EIGHTWAY_GODOT_LEVEL_H

#include "walls/plan.h"

/* Null, with `library_error` set, if the library refuses it. */
ew_flat_level *level_create(const plan *p);

/* Changes only what differs between the level's plan and the next, so that cells which the game has set by itself stay.
 * `current` is brought up to date. False, with nothing changed, if the next needs another grid, or a new shape or link.
 */
bool level_update(ew_flat_level *level, plan *current, const plan *next);

/* Copies the cells that the game has set by itself to a level that replaces its own. */
void level_carry_over(const ew_flat_level *from, const plan *from_plan, ew_flat_level *to, const plan *to_plan);

tile level_tile(const ew_flat_level *level, gd_cell cell);

#endif
