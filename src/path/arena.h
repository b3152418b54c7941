/* Carving one allocation into arrays. Run it once with no memory to measure, and again to hand them out. */
#ifndef EW_PATH_ARENA_H
#define EW_PATH_ARENA_H

#include <stddef.h>
#include <stdint.h>

typedef struct ew_arena {
    unsigned char *memory;
    uint64_t used; /* bytes */
} ew_arena;

/* An array with `guard` more elements on each side, which may be read and stay zero. */
static inline void *arena_take_guarded(ew_arena *arena, size_t count, size_t size, size_t guard)
{
    const uint64_t alignment = 16;
    uint64_t start = arena->used + (uint64_t)guard * size;
    arena->used = (start + ((uint64_t)count + guard) * size + alignment - 1) / alignment * alignment;
    return arena->memory ? arena->memory + start : NULL;
}

static inline void *arena_take(ew_arena *arena, size_t count, size_t size)
{
    return arena_take_guarded(arena, count, size, 0);
}

#endif
