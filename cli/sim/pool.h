/* A pool of threads for the world's task hook. */
#ifndef CLI_SIM_POOL_H
#define CLI_SIM_POOL_H

#include <eightway/world.h>

typedef struct pool pool;

/* `threads` counts the caller, who works too. Returns null if they cannot all be started. */
pool *pool_create(int threads);
void pool_destroy(pool *p);

/* One thread at a time may run tasks through it. */
ew_task_hook pool_hook(pool *p);

#endif
