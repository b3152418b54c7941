/* Loads the map that --map names. */
#ifndef PLAY_DESKTOP_USER_MAP_H
#define PLAY_DESKTOP_USER_MAP_H

#include "common/load_map.h"

/* All zeros is no map. */
typedef struct user_map {
    ew_map *loaded;
    ew_level *level;
    const ew_vec2 *spawn; /* the place of an object that is named like a start; null if there is none */
} user_map;

/* Returns an exit status, and has reported any failure or warning. */
int user_map_load(user_map *map, const map_choice *choice);
void user_map_release(user_map *map);

#endif
