/* A level as a character for each cell. */
#ifndef CLI_MAP_MARKS_H
#define CLI_MAP_MARKS_H

#include <eightway/level.h>

enum { MARK_FREE = '.', MARK_PART = '+', MARK_WALL = '#' };

/* The marks row by row, with nothing between rows. The caller frees them. Null if there is no memory. */
char *map_marks_of(const ew_level *level);

#endif
