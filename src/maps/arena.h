/* Memory that is handed out piece by piece and given back all at once. */
#ifndef EW_MAPS_ARENA_H
#define EW_MAPS_ARENA_H

#include "eightway/base.h"

typedef struct map_arena {
    ew_allocator allocator;
    union arena_block *blocks;
    char *next;
    size_t room;
} map_arena;

/* A zeroed array, or null if there is no room. */
void *ew_arena_allocate(map_arena *arena, size_t count, size_t size);

void ew_arena_release(map_arena *arena);

#endif
