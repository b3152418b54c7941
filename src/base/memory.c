#include "base/memory.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>

bool ew_check_allocator(ew_error *error, const ew_allocator *allocator)
{
    if (!allocator->allocate == !allocator->release) {
        return true;
    }
    ew_fail(error, EW_ERROR_INVALID, "allocator must have both allocate and release, or neither");
    return false;
}

void *ew_allocate(const ew_allocator *allocator, size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / size) {
        return NULL;
    }
    /* Never none, so that null always means failure. */
    size_t bytes = count * size > 0 ? count * size : 1;
    if (!allocator->allocate) {
        return calloc(1, bytes);
    }
    void *memory = allocator->allocate(allocator->user, bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

void ew_release(const ew_allocator *allocator, void *memory)
{
    if (!allocator->release) {
        free(memory);
    } else if (memory) {
        allocator->release(allocator->user, memory);
    }
}
