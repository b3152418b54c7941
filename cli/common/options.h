/* Reads a command's arguments from a table, which also gives its --help. */
#ifndef CLI_COMMON_OPTIONS_H
#define CLI_COMMON_OPTIONS_H

#include <stdbool.h>

enum { MAX_OPTION_REPEATS = 64 };

/* The values of an option that may be repeated. */
typedef struct option_list {
    const char *items[MAX_OPTION_REPEATS];
    int count;
} option_list;

/* Exactly one of flag, text, list, integer and number is set. An option that is not given leaves it alone. */
typedef struct option {
    const char *name;  /* "--svg" */
    const char *value; /* "FILE"; null for a flag */
    const char *help;
    bool *flag;
    const char **text;
    option_list *list;
    int *integer;
    float *number;
    int min, max; /* for an integer or a number */
} option;

typedef struct usage {
    const char *command;      /* "eightway sim" */
    const char *synopsis;     /* "SCENE [options]" */
    const char *description;  /* whole lines */
    const char *operand_name; /* "SCENE"; null if the command takes none */
    const char **operand;     /* it may be left out if this already holds a default */
    const option *options;    /* up to 64, ended by one with no name */
} usage;

/* Takes `--name value` and `--name=value`, in any order round the operand. Returns whether the command should go
 * on. If not, the help or a message has been printed, and `status` is the exit status. */
bool options_parse(const usage *syntax, int argc, char **argv, int *status);

#endif
