/* The node EightwayLink. */
#ifndef EIGHTWAY_GODOT_LINK_H
#define EIGHTWAY_GODOT_LINK_H

#include "library.h"

/* All of a link that its level cannot change in place. Points are global. */
typedef struct link_ends {
    GDObjectInstanceID node;
    gd_vec2 from, to;
    double time;
    bool both_ways;
} link_ends;

/* Of an EightwayLink; all zeros for one that has been freed. */
link_ends link_ends_of(gd_value node);

/* The kinds of wall whose actors it takes; none while it is off, or once it has been freed. */
uint8_t link_mask_of(gd_value node);

/* Sets its properties from a mask, as after a snapshot is restored. The node may be null. */
void link_read_back(gd_value node, uint8_t mask);

extern const gd_class LINK_CLASS;

#endif
