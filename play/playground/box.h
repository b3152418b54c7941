/* A part of the canvas that can be pointed at. */
#ifndef PLAY_PLAYGROUND_BOX_H
#define PLAY_PLAYGROUND_BOX_H

#include <eightway/base.h>

typedef struct box {
    int x, y, width, height;
} box;

static inline bool is_inside(ew_vec2 point, box place)
{
    return point.x >= (float)place.x && point.x < (float)(place.x + place.width) && point.y >= (float)place.y &&
           point.y < (float)(place.y + place.height);
}

#endif
