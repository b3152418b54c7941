/* Levels of a few kinds for the routes benchmark, the same on every run. */
#ifndef BENCH_ROUTES_LEVELS_H
#define BENCH_ROUTES_LEVELS_H

#include <eightway/level.h>

typedef enum level_kind { CAVERNS, ROOMS, DENSE_NOISE, SPARSE_NOISE, PILLARS, LEVEL_KIND_COUNT } level_kind;

const char *level_kind_name(level_kind kind);

/* A square of so many cells each way. Null if there is no memory. */
ew_level *level_of_kind(level_kind kind, int side);

#endif
