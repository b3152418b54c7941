/* Memory from the user's allocator, or from the C library. */
#ifndef EW_BASE_MEMORY_H
#define EW_BASE_MEMORY_H

#include "eightway/base.h"

/* Whether the allocator has both functions or neither. If not, `error` says so. */
bool ew_check_allocator(ew_error *error, const ew_allocator *allocator);

/* A zeroed array, or null if there is no room. From the C library, pages that are never touched cost nothing. */
void *ew_allocate(const ew_allocator *allocator, size_t count, size_t size);

/* `memory` may be null. */
void ew_release(const ew_allocator *allocator, void *memory);

#endif
