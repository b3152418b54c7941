/* The peer for routes: textbook A* over whole cells, with a binary heap and the octile estimate. */
#ifndef BENCH_ROUTES_ASTAR_H
#define BENCH_ROUTES_ASTAR_H

#include <eightway/level.h>

typedef struct astar astar;

typedef struct astar_route {
    double length; /* cells; negative if there is no route */
    int turns;
} astar_route;

/* Any cell with a mask is wall. Null if there is no memory. */
astar *astar_create(const ew_level *level);
void astar_destroy(astar *search);

/* Cells count from the level's first. */
astar_route astar_find(astar *search, ew_cell from, ew_cell to);

#endif
