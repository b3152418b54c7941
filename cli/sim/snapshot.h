/* The file of `sim --save` and `--resume`. docs/commands.md gives its layout. Each function returns an exit status,
 * and has reported any failure. */
#ifndef CLI_SIM_SNAPSHOT_H
#define CLI_SIM_SNAPSHOT_H

#include <stdio.h>

#include "sim/simulation.h"

/* The simulation's `drawn` must be up to date. */
int snapshot_write(FILE *file, const simulation *sim);

/* Takes a simulation at tick 0 to the snapshot's tick. */
int snapshot_resume(simulation *sim, const char *path);

#endif
