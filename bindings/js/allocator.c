/* Takes the place of the C library's allocator, which would add 3 KB to the download. The library asks for a few large
 * blocks, and none in a step, so the first that fits in one list of free blocks serves. */
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Each block starts with this, and is a whole number of them long. */
typedef struct block {
    _Alignas(16) size_t units;
    struct block *next; /* while it is free: the next free one, by address */
} block;

enum { UNITS_PER_PAGE = 65536 / sizeof(block) };

static block *free_blocks;

static void join_to_next(block *first)
{
    if (first + first->units == first->next) {
        first->units += first->next->units;
        first->next = first->next->next;
    }
}

static void add_free_block(block *freed)
{
    block *before = NULL;
    block **link = &free_blocks;
    for (; *link && *link < freed; link = &before->next) {
        before = *link;
    }
    freed->next = *link;
    *link = freed;
    join_to_next(freed);
    if (before) {
        join_to_next(before);
    }
}

static block *take_block(size_t units)
{
    for (block **link = &free_blocks; *link; link = &(*link)->next) {
        block *found = *link;
        if (found->units > units) {
            found[units] = (block){found->units - units, found->next};
            *found = (block){units, found + units};
        }
        if (found->units == units) {
            *link = found->next;
            return found;
        }
    }
    return NULL;
}

void *malloc(size_t bytes)
{
    size_t units = bytes / sizeof(block) + 2;
    block *taken = take_block(units);
    if (!taken) {
        size_t pages = units / UNITS_PER_PAGE + 1;
        size_t first_page = __builtin_wasm_memory_grow(0, pages);
        if (first_page == SIZE_MAX) {
            return NULL;
        }
        block *fresh = (block *)(first_page * UNITS_PER_PAGE * sizeof(block));
        fresh->units = pages * UNITS_PER_PAGE;
        add_free_block(fresh);
        taken = take_block(units);
    }
    return taken + 1;
}

void *calloc(size_t count, size_t size)
{
    void *memory = size == 0 || count <= SIZE_MAX / size ? malloc(count * size) : NULL;
    return memory ? memset(memory, 0, count * size) : NULL;
}

void free(void *memory)
{
    if (memory) {
        add_free_block((block *)memory - 1);
    }
}
