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

/* Where files come from, such as an archive. With no `read`, they come from the file system. */
typedef struct ew_map_reader {
    /* Lends the bytes of a file, or returns false if there is none. A file that a map names arrives
     * joined to the map's folder, with forward slashes and with "." and ".." worked out. */
    bool (*read)(void *user, const char *path, const void **data, size_t *size);
    void (*release)(void *user, const void *data); /* ends the loan; may be null */
    void *user;
} ew_map_reader;

/* A rule picks parts of a map:
 *
 *   layer:NAME            every tile of that layer or group, hidden or not
 *   layer-property:NAME   everything on the layers where that property is true
 *   property:NAME         every tile whose property is true; NAME=VALUE asks for another value
 *   class:NAME            every tile and object of that class
 *   gids:1,4-9            those tiles
 *   shapes                every tile's own collision shapes
 *   objects:LAYER         the shapes and lines of that object layer
 *   intgrid:LAYER=1,2     those IntGrid values, by number or name
 *   chars:#T              those characters of a text or Moving AI grid
 *
 * A number and "=" before a wall rule is the mask of its walls, as in "2=layer:Water"; without one,
 * the mask is EW_MASK_WALL. Before a terrain rule it is the terrain number, and is required. */
typedef struct ew_map_def {
    const char *const *solid; /* wall rules; with none, the usual conventions are tried */
    int solid_count;
    const char *const *terrain; /* terrain rules such as "1=property:ice"; where two meet, the later wins */
    int terrain_count;
    const char *level; /* which level of an LDtk project; null is the first */
    float tile_size;   /* px, for formats that have none; 16 */
    ew_map_reader reader;
    ew_allocator allocator; /* for all but the passing needs of the XML, JSON and compression libraries */
} ew_map_def;

EW_API ew_map_def ew_map_def_default(void);

/* Loads a map and the files that it names. The format is told from the contents. A null `def` means the defaults. */
EW_API ew_result ew_map_load(ew_map **map, const char *path, const ew_map_def *def, ew_error *error);

/* Loads a map that is already in memory. `name` stands for its path, in messages and to find the
 * files that it names. */
EW_API ew_result ew_map_load_memory(ew_map **map, const char *name, const void *data, size_t size,
                                    const ew_map_def *def, ew_error *error);

/* `map` may be null. */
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
    ew_vec2 centre, size;            /* px: the upright box round it; a point has no size */
} ew_map_object;

/* The object at that index, or null past the last. */
EW_API const ew_map_object *ew_map_object_at(const ew_map *map, int index);

/* The first object with that name, or null. */
EW_API const ew_map_object *ew_map_find_object(const ew_map *map, const char *name);

#ifdef __cplusplus
}
#endif

#endif
