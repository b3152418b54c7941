/* Reads a whole input file. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <stddef.h>

typedef struct input {
    const char *name; /* for messages */
    char *bytes;      /* the caller frees them */
    size_t size;
} input;

/* `-` is standard input. `kind` says what the file should be, as "scene". Returns an exit status, and has reported any
 * failure. */
int input_read(input *in, const char *path, const char *kind, int max_mebibytes);

#endif
