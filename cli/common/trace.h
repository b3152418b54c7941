/* The trace: one CSV row for each tick and actor. docs/commands.md describes it. */
#ifndef CLI_COMMON_TRACE_H
#define CLI_COMMON_TRACE_H

#include <stdio.h>

#include <eightway/pilot.h>

void trace_write_header(FILE *file);
void trace_write_row(FILE *file, int tick, int actor, const ew_body *body, ew_pixel drawn, ew_status status);

#endif
