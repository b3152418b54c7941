/* libeightway-maps, a separate library: Tiled, LDtk, Moving AI and text maps as levels. */
#ifndef EIGHTWAY_MAPS_H
#define EIGHTWAY_MAPS_H

#include "eightway/base.h"
#include "eightway/level.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A loaded map: its level, its named objects, and any warnings. */
typedef struct ew_map ew_map;

typedef struct ew_map_def {
    const char *const *solid; /* wall rules such as "layer:Walls"; with none, the usual conventions are tried */
    int solid_count;
    const char *const *terrain; /* terrain rules such as "1=property:ice" */
    int terrain_count;
    const char *level; /* which level of an LDtk project; null is the first */
    float tile_size;   /* px, for formats that have none; 16 */
    ew_allocator allocator;
} ew_map_def;

EW_API ew_map_def ew_map_def_default(void);

/* Loads a map and the files that it names. A null `def` means the defaults. */
EW_API ew_result ew_map_load(ew_map **map, const char *path, const ew_map_def *def, ew_error *error);

/* Loads a map that is already in memory. `name` stands for its path, in messages and to find the
 * files that it names. */
EW_API ew_result ew_map_load_memory(ew_map **map, const char *name, const void *data, size_t size,
                                    const ew_map_def *def, ew_error *error);

EW_API void ew_map_destroy(ew_map *map);

/* The level, which lasts as long as the map. */
EW_API ew_level *ew_map_level(ew_map *map);

/* The wall rule that was recognised, or null if the def gave rules or the format needs none. */
EW_API const char *ew_map_guessed_rule(const ew_map *map);

/* The warning at that index, or null past the last. */
EW_API const char *ew_map_warning(const ew_map *map, int index);

/* A point or an object of the map, such as a spawn position. */
typedef struct ew_map_object {
    const char *name, *type, *layer; /* never null */
    ew_vec2 centre, size;            /* px */
} ew_map_object;

/* The object at that index, or null past the last. */
EW_API const ew_map_object *ew_map_object_at(const ew_map *map, int index);

/* The first object with that name, or null. */
EW_API const ew_map_object *ew_map_find_object(const ew_map *map, const char *name);

#ifdef __cplusplus
}
#endif

#endif
