/* A line on standard error that shows how far a long job has got. It appears only on a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdbool.h>
#include <stdio.h>

typedef struct progress {
    const char *unit; /* "tick" */
    int first, last;
    bool is_wanted, is_shown;
    double started, due; /* s */
} progress;

/* `results` is where the job writes as it goes, or null; if that is the terminal, no line gets in its way. */
progress progress_begin(const char *unit, int first, int last, FILE *results);
void progress_show(progress *p, int reached);

/* Wipes the line. */
void progress_end(progress *p);

#endif
