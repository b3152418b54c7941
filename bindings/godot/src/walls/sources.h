/* The nodes below a world that make its walls, terrain and links. */
#ifndef EIGHTWAY_GODOT_SOURCES_H
#define EIGHTWAY_GODOT_SOURCES_H

#include "walls/tile_layer.h"

/* What the world's properties say of its level. */
typedef struct level_settings {
    gd_rect bounds;
    gd_vec2 cell_size;
    double pixel_size;
    data_names data;
} level_settings;

typedef struct sources {
    LIST(tile_layer) layers;
    LIST(GDObjectInstanceID) bodies;
    shape_list body_shapes; /* as last seen, in the scene's coordinates */
    LIST(link_ends) links;  /* likewise */
    float pixel_size;       /* which says how closely curves are followed */
    int64_t cell_count;     /* of all layers, as last seen */
} sources;

bool is_source(gd_value node);

/* Lists them afresh. What is below another of the add-on's nodes is left out. */
void sources_find(sources *s, gd_value world);
void sources_free(sources *s);

/* Looks at each again, and says whether any has changed. Adds what is wrong with them to `problems`. */
bool sources_look(sources *s, gd_value problems);

/* The same for those whose turn it is. It may stop at the first change. */
bool sources_look_if_due(sources *s, int64_t tick);

/* Where the first tile layer has its origin. */
gd_vec2 sources_origin(const sources *s);

/* Draws up a plan of what was last seen. Unless it has bounds, it covers at least the plan `before`. False, with
 * `library_error` set, if it is too large. */
bool sources_plan(const sources *s, const level_settings *settings, gd_vec2 origin, const plan *before, plan *made,
                  gd_value problems);

#endif
