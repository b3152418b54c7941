#include "fields.h"

#include <math.h>
#include <string.h>

/* Up to here, a double holds every whole number. */
#define MOST_WHOLE 9007199254740992.0

/* A world has at most 2^22 actors, which leaves a double's other 31 bits and its sign for the generation. */
#define INDEX_COUNT 4194304.0

double ew_flat_number_of(ew_handle actor)
{
    return actor.generation == 0 ? 0.0 : (int32_t)actor.generation * INDEX_COUNT + actor.index;
}

ew_handle ew_flat_handle_of(double actor)
{
    if (!(actor >= -MOST_WHOLE && actor < MOST_WHOLE && actor == floor(actor))) {
        return (ew_handle){0};
    }
    double generation = floor(actor / INDEX_COUNT);
    return (ew_handle){(uint32_t)(actor - generation * INDEX_COUNT), (uint32_t)(int32_t)generation};
}

int32_t ew_flat_actor_index(double actor) { return (int32_t)ew_flat_handle_of(actor).index; }

/* How many of the field's numbers lie within a record of this size. */
static int numbers_within(const ew_flat_field *field, int32_t size)
{
    int all = field->width * field->count;
    return size >= field->slot + all ? all : size > field->slot ? size - field->slot : 0;
}

static bool check_number(const ew_flat_field *field, double value, char *error)
{
    switch (field->storage) {
    case FLAT_INT:
        return ew_flat_check_whole(error, field->name, value, INT32_MIN, INT32_MAX);
    case FLAT_UINT:
        return ew_flat_check_whole(error, field->name, value, 0,
                                   field->most ? field->most : UINT32_MAX >> (32 - 8 * field->bytes));
    case FLAT_WHOLE:
    case FLAT_DOUBLE:
        return (field->storage == FLAT_DOUBLE && value == EW_FLAT_AUTO) ||
               ew_flat_check_whole(error, field->name, value, -MOST_WHOLE, MOST_WHOLE);
    case FLAT_BOOL:
        return ew_flat_check_whole(error, field->name, value, 0, 1);
    default:
        return true;
    }
}

/* `to` is one value of the field, and `part` counts the numbers in it. Only floats and ints have more than one. */
static void store_number(const ew_flat_field *field, void *to, int part, double value)
{
    switch (field->storage) {
    case FLAT_FLOAT:
        ((float *)to)[part] = (float)value;
        break;
    case FLAT_INT:
        ((int32_t *)to)[part] = (int32_t)value;
        break;
    case FLAT_UINT:
        if (field->bytes == 1) {
            *(uint8_t *)to = (uint8_t)value;
        } else if (field->bytes == 2) {
            *(uint16_t *)to = (uint16_t)value;
        } else {
            memcpy(to, &(uint32_t){(uint32_t)value}, sizeof(uint32_t)); /* it may be an enum */
        }
        break;
    case FLAT_WHOLE:
        memcpy(to, &(int64_t){(int64_t)value}, sizeof(int64_t));
        break;
    case FLAT_DOUBLE:
        *(double *)to = value;
        break;
    case FLAT_BOOL:
        *(bool *)to = value != 0;
        break;
    default:
        *(ew_handle *)to = ew_flat_handle_of(value);
    }
}

static double load_number(const ew_flat_field *field, const void *from, int part)
{
    switch (field->storage) {
    case FLAT_FLOAT:
        return (double)((const float *)from)[part];
    case FLAT_INT:
        return ((const int32_t *)from)[part];
    case FLAT_UINT:
        if (field->bytes < sizeof(uint32_t)) {
            return field->bytes == 1 ? *(const uint8_t *)from : *(const uint16_t *)from;
        }
        return *(const uint32_t *)memcpy(&(uint32_t){0}, from, sizeof(uint32_t));
    case FLAT_WHOLE:
        return (double)*(const int64_t *)memcpy(&(int64_t){0}, from, sizeof(int64_t));
    case FLAT_DOUBLE:
        return *(const double *)from;
    case FLAT_BOOL:
        return *(const bool *)from;
    default:
        return ew_flat_number_of(*(const ew_handle *)from);
    }
}

bool ew_flat_read_fields(const ew_flat_field *fields, int count, void *to, const double *from, int32_t size,
                         char *error)
{
    for (const ew_flat_field *field = fields; from && field < fields + count; field++) {
        char *value = (char *)to + field->offset;
        for (int i = 0, part = 0, numbers = numbers_within(field, size); i < numbers; i++, part++) {
            if (part == field->width) {
                value += field->stride;
                part = 0;
            }
            if (!check_number(field, from[field->slot + i], error)) {
                return false;
            }
            store_number(field, value, part, from[field->slot + i]);
        }
    }
    return true;
}

void ew_flat_write_fields(const ew_flat_field *fields, int count, const void *from, double *to, int32_t size)
{
    for (const ew_flat_field *field = fields; to && field < fields + count; field++) {
        const char *value = (const char *)from + field->offset;
        for (int i = 0, part = 0, numbers = numbers_within(field, size); i < numbers; i++, part++) {
            if (part == field->width) {
                value += field->stride;
                part = 0;
            }
            to[field->slot + i] = load_number(field, value, part);
        }
    }
}
