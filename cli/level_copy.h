/* Copies a level. */
#ifndef CLI_LEVEL_COPY_H
#define CLI_LEVEL_COPY_H

#include <eightway/level.h>

/* Makes a level like `level` as it is now, with `more` shapes after its own. */
ew_result level_copy(ew_level **copy, const ew_level *level, const ew_shape *more, int more_count, ew_error *error);

#endif
