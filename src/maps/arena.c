#include "maps/arena.h"

#include "base/memory.h"

enum { BLOCK_BYTES = 16 * 1024 };

/* The head of a block, padded so that what follows suits any type. */
typedef union arena_block {
    union arena_block *previous;
    long double alignment;
} arena_block;

static char *add_block(map_arena *arena, size_t bytes)
{
    arena_block *block = ew_allocate(&arena->allocator, 1, sizeof *block + bytes);
    if (!block) {
        return NULL;
    }
    block->previous = arena->blocks;
    arena->blocks = block;
    return (char *)(block + 1);
}

void *ew_arena_allocate(map_arena *arena, size_t count, size_t size)
{
    if (count > SIZE_MAX / 2 / size) {
        return NULL;
    }
    size_t bytes = (count * size / sizeof(arena_block) + 1) * sizeof(arena_block);
    if (bytes > BLOCK_BYTES / 4) {
        return add_block(arena, bytes);
    }
    if (bytes > arena->room) {
        char *fresh = add_block(arena, BLOCK_BYTES);
        if (!fresh) {
            return NULL;
        }
        arena->next = fresh;
        arena->room = BLOCK_BYTES;
    }
    void *memory = arena->next;
    arena->next += bytes;
    arena->room -= bytes;
    return memory;
}

void ew_arena_release(map_arena *arena)
{
    while (arena->blocks) {
        arena_block *block = arena->blocks;
        arena->blocks = block->previous;
        ew_release(&arena->allocator, block);
    }
    arena->room = 0;
}
