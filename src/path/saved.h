/* How the layers above store a nav's budget and its searches under way. With no budget, that is one byte. */
#ifndef EW_PATH_SAVED_H
#define EW_PATH_SAVED_H

#include "base/bytes.h"
#include "eightway/path.h"

/* Writes all that can change a later answer, or the tick on which it comes. What is cached plays no part. */
void ew_nav_save(const ew_nav *nav, ew_writer *writer);

/* Reads what ew_nav_save wrote, and says whether this nav can take it. */
ew_result ew_nav_check_saved(const ew_nav *nav, ew_reader *reader, ew_error *error);

/* Reads it again and applies it, once ew_nav_check_saved has passed it. The level may be restored before or after. */
void ew_nav_restore(ew_nav *nav, ew_reader *reader);

#endif
