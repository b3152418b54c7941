/* A pilot in a snapshot. Its options mean the same to every version of the library; its plan means
 * something only to the version that made it, and a pilot without one simply plans afresh. */
#ifndef EW_PILOT_SAVED_H
#define EW_PILOT_SAVED_H

#include "base/bytes.h"
#include "eightway/pilot.h"

void ew_pilot_save_options(const ew_pilot *pilot, ew_writer *writer);
void ew_pilot_save_plan(const ew_pilot *pilot, ew_writer *writer);

/* Sets up a pilot with no plan. Like the next, it fails the reader on a value that no pilot could hold. */
void ew_pilot_read_options(ew_pilot *pilot, ew_reader *reader);

/* Gives its plan back to a pilot that ew_pilot_read_options has just set up. */
void ew_pilot_read_plan(ew_pilot *pilot, ew_reader *reader);

#endif
