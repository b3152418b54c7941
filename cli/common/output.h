/* Output files that are replaced only by complete ones. Functions that return an int return an exit status, and
 * have reported any failure. */
#ifndef CLI_COMMON_OUTPUT_H
#define CLI_COMMON_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

/* All zeros is an output that is not open, which may be checked or closed to no effect. */
typedef struct output {
    FILE *file;
    const char *name; /* for messages */
    char *target;     /* the file to replace, with links followed; null when writing straight to a stream */
    char *temporary;
} output;

/* Opens a temporary file beside `path`. `-` is standard output; a device or a pipe is written directly. A null `path`
 * opens nothing. */
int output_open(output *out, const char *path);

/* Whether every write so far has succeeded. Long jobs call it now and then, to stop early. */
int output_check(const output *out);

/* If `status` is STATUS_DONE, puts the file in place; otherwise discards it. Returns the status that results. */
int output_close(output *out, int status);

/* Opens several, which are all zeros so far. Two that name one file, or both standard output, are bad input. */
int output_open_all(output *outputs, const char *const *paths, int count);
bool output_any_is_standard(const output *outputs, int count);

/* Closes several, and puts none in place unless all were written. */
int output_close_all(output *outputs, int count, int status);

/* Whether two paths name one file, so that writing one would destroy the other. Either may be null. */
bool output_same_file(const char *a, const char *b);

/* For main: makes an interrupt remove temporary files, and a closed pipe fail the write. */
void output_handle_signals(void);

/* For main: checks that standard output took everything. */
int output_flush_standard(void);

#endif
