/* What `eightway path` is asked: one pair of cells, or a Moving AI scenario file of them. Functions that return an
 * int return an exit status, and have reported any failure. */
#ifndef CLI_PATH_QUERIES_H
#define CLI_PATH_QUERIES_H

#include <eightway/level.h>

typedef struct path_query {
    ew_cell from, to;
} path_query;

typedef struct path_queries {
    path_query *items; /* the caller frees them, even after a failure */
    int count;
} path_queries;

/* From the values of --from and --to. */
int path_queries_parse(path_queries *queries, const char *from, const char *to, ew_level_info map);

/* The whole file is checked, so that a bad one prints no routes. */
int path_queries_read(path_queries *queries, const char *path, ew_level_info map);

#endif
