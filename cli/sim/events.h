/* The events of a run, as CSV. docs/commands.md describes the rows. */
#ifndef CLI_SIM_EVENTS_H
#define CLI_SIM_EVENTS_H

#include <stdio.h>

#include "sim/simulation.h"

typedef struct event_log {
    FILE *file;
    ew_event *rows; /* of one tick */
    int capacity;
} event_log;

/* Writes the header. The world must have been asked for every kind of event. */
void event_log_start(event_log *log, FILE *file);

/* Writes the rows of the last step, and returns an exit status. */
int event_log_observe(event_log *log, const simulation *sim);

void event_log_free(event_log *log);

#endif
