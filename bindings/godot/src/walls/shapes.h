/* Cuts the engine's collision shapes into the library's: convex polygons of a few corners, and fences. */
#ifndef EIGHTWAY_GODOT_SHAPES_H
#define EIGHTWAY_GODOT_SHAPES_H

#include "library.h"

/* Unused points are zero. */
typedef struct shape {
    gd_vec2 points[EW_FLAT_MAX_SHAPE_POINTS];
    int point_count;
    bool one_way;
    uint8_t mask;
} shape;

typedef LIST(shape) shape_list;

/* Where shapes go, and what they are. */
typedef struct shape_writer {
    shape_list *shapes;
    gd_transform transform;
    uint8_t mask;
    bool one_way;     /* as in the engine: it stops only what moves along the transform's y axis */
    float pixel_size; /* for curves */
} shape_writer;

void write_convex(const shape_writer *writer, const gd_vec2 *points, int count);

/* A PackedVector2Array, which may be concave. */
void write_polygon(const shape_writer *writer, gd_value points);

/* A Shape2D. False for a kind that is no wall. */
bool write_shape(const shape_writer *writer, gd_value shape_2d);

/* Orders shapes by all but their masks. */
int compare_outlines(const shape *a, const shape *b);

#endif
