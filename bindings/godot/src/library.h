/* Calling the library's flat surface: its records of doubles, and its errors. */
#ifndef EIGHTWAY_GODOT_LIBRARY_H
#define EIGHTWAY_GODOT_LIBRARY_H

#include "engine/geometry.h"
#include "engine/node.h"

#include <eightway/flat.h>

/* A record as the two arguments that it takes. */
#define RECORD(array) array, COUNT_OF(array)

/* A record's defaults: DEFAULTS(FEEL, feel). */
#define DEFAULTS(kind, record) ew_flat_defaults(EW_FLAT_ID_OF_##kind, record, EW_FLAT_SIZE_OF_##kind, NULL)

/* The last argument of a call that can fail. */
extern _Thread_local char library_error[EW_FLAT_ERROR_BYTES];

/* Whether such a call succeeded. If not, its message is shown as an error of that node. */
bool succeeded(const void *node, int32_t result);

static inline gd_vec2 vector_at(const double *record, int slot)
{
    return (gd_vec2){(float)record[slot], (float)record[slot + 1]};
}

static inline void put_vector(double *record, int slot, gd_vec2 vector)
{
    record[slot] = (double)vector.x;
    record[slot + 1] = (double)vector.y;
}

static inline gd_value cell_value_at(const double *record, int slot)
{
    return gd_wrap(GD_TYPE(VECTOR2I), &(gd_cell){(int32_t)record[slot], (int32_t)record[slot + 1]});
}

/* A record holds a rectangle as two corners. */
static inline gd_rect rect_at(const double *record, int slot)
{
    return (gd_rect){vector_at(record, slot), vec2_sub(vector_at(record, slot + 2), vector_at(record, slot))};
}

static inline void put_rect(double *record, int slot, gd_rect rect)
{
    put_vector(record, slot, rect.position);
    put_vector(record, slot + 2, rect_end(rect));
}

/* The inspector has no empty number, so a negative one asks for the library's choice. */
static inline double auto_if_negative(double value) { return value < 0 ? EW_FLAT_AUTO : value; }

static inline double negative_if_auto(double value) { return value == EW_FLAT_AUTO ? -1 : value; }

/* Physics layers 1 to 8 are the library's kinds of wall. */
static inline uint8_t wall_mask_of(int64_t layers) { return (uint8_t)(layers & EW_FLAT_MASK_ALL); }

/* Actors' numbers as a PackedInt64Array. */
gd_value packed_ids(const double *actors, int count);

/* The direction times the strength. */
gd_vec2 input_vector(const double input[EW_FLAT_SIZE_OF_INPUT]);

/* The unit vector of one of the eight directions, or zero for none. */
gd_vec2 direction_vector(int direction);

#endif
