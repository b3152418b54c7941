/* Reading and changing many actors in one call. */
#include <string.h>

#include "records.h"

static void clear(void *array, size_t count, size_t size)
{
    if (array) {
        memset(array, 0, count * size);
    }
}

/* With no gaps, the core's order is that of the indices, and no handle need be fetched. */
static int32_t read_in_order(ew_flat_world *world, float *positions, float *velocities, uint8_t *facings,
                             uint8_t *statuses, int32_t capacity)
{
    int written = ew_world_read(world->core, (ew_vec2 *)positions, facings ? world->facings : NULL, NULL, capacity);
    for (int i = 0; facings && i < written; i++) {
        facings[i] = (uint8_t)world->facings[i];
    }
    if (velocities || statuses) {
        ew_world_read_states(world->core, (ew_vec2 *)velocities, world->statuses, capacity);
    }
    for (int i = 0; statuses && i < written; i++) {
        statuses[i] = (uint8_t)world->statuses[i];
    }
    return ew_world_count(world->core);
}

int32_t ew_flat_world_read(ew_flat_world *world, float *positions, float *velocities, uint8_t *facings,
                           uint8_t *statuses, double *actors, int32_t capacity)
{
    if (!world->may_have_gaps && !actors) {
        return read_in_order(world, positions, velocities, facings, statuses, capacity);
    }
    int count = ew_world_read(world->core, positions ? world->positions : NULL, facings ? world->facings : NULL,
                              world->handles, world->capacity);
    if (velocities || statuses) {
        ew_world_read_states(world->core, world->velocities, world->statuses, world->capacity);
    }
    int32_t extent = count > 0 ? (int32_t)world->handles[count - 1].index + 1 : 0;
    world->may_have_gaps = count < extent;
    size_t written = (size_t)(capacity < 0 ? 0 : capacity < extent ? capacity : extent);
    if (world->may_have_gaps) {
        clear(positions, written, 2 * sizeof *positions);
        clear(velocities, written, 2 * sizeof *velocities);
        clear(facings, written, sizeof *facings);
        clear(statuses, written, sizeof *statuses);
        clear(actors, written, sizeof *actors);
    }
    for (int i = 0; i < count && world->handles[i].index < written; i++) {
        size_t index = world->handles[i].index;
        if (positions) {
            flat_put_vector(positions, index, world->positions[i]);
        }
        if (facings) {
            facings[index] = (uint8_t)world->facings[i];
        }
        if (actors) {
            actors[index] = ew_flat_number_of(world->handles[i]);
        }
        if (velocities) {
            flat_put_vector(velocities, index, world->velocities[i]);
        }
        if (statuses) {
            statuses[index] = (uint8_t)world->statuses[i];
        }
    }
    return extent;
}

/* A change to one actor, which cannot fail while its vector is within `limit` on each axis. */
typedef struct bulk_write {
    const char *name;
    float limit;
    ew_result (*apply)(ew_world *world, ew_handle actor, ew_vec2 vector, ew_error *error);
} bulk_write;

/* Checks every item first, so that a failed call changes nothing. */
static int32_t write_all(ew_flat_world *world, bulk_write change, const double *actors, int32_t count,
                         const float *vectors, char *error)
{
    if (!ew_flat_check_list(error, "actors", actors, 1, count) ||
        !ew_flat_check_list(error, change.name, vectors, 2, count)) {
        return EW_ERROR_INVALID;
    }
    for (int32_t i = 0; i < count; i++) {
        if (!ew_flat_world_has(world, actors[i])) {
            return ew_flat_fail(error, EW_ERROR_STALE, "actors[%d] has been removed, or was never in this world",
                                (int)i);
        }
        if (!ew_flat_check_vector(error, change.name, flat_vector_at(vectors, i), -change.limit, change.limit)) {
            return EW_ERROR_INVALID;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        change.apply(world->core, ew_flat_handle_of(actors[i]), flat_vector_at(vectors, i), NULL);
    }
    return EW_OK;
}

static ew_result place(ew_world *world, ew_handle actor, ew_vec2 position, ew_error *error)
{
    ew_actor now;
    ew_world_get(world, actor, &now, NULL);
    now.body.position = position;
    return ew_world_set_body(world, actor, &now.body, error);
}

static ew_result drive(ew_world *world, ew_handle actor, ew_vec2 tilt, ew_error *error)
{
    return ew_world_set_input(world, actor, ew_input_from_vector(tilt), error);
}

int32_t ew_flat_world_write_positions(ew_flat_world *world, const double *actors, int32_t actors_count,
                                      const float *positions, char *error)
{
    return write_all(world, (bulk_write){"positions", EW_MAX_COORDINATE, place}, actors, actors_count, positions,
                     error);
}

int32_t ew_flat_world_write_inputs(ew_flat_world *world, const double *actors, int32_t actors_count, const float *tilts,
                                   char *error)
{
    return write_all(world, (bulk_write){"tilts", EW_MAX_SPEED, drive}, actors, actors_count, tilts, error);
}

int32_t ew_flat_world_write_gotos(ew_flat_world *world, const double *actors, int32_t actors_count, const float *points,
                                  char *error)
{
    return write_all(world, (bulk_write){"points", EW_MAX_COORDINATE, ew_world_goto}, actors, actors_count, points,
                     error);
}

int32_t ew_flat_world_write_pushes(ew_flat_world *world, const double *actors, int32_t actors_count,
                                   const float *velocities, char *error)
{
    return write_all(world, (bulk_write){"velocities", EW_MAX_SPEED, ew_world_push}, actors, actors_count, velocities,
                     error);
}

int32_t ew_flat_world_events(const ew_flat_world *world, uint32_t kinds, double *events, int32_t events_size,
                             int32_t events_count)
{
    /* A cursor passes every contact of a crowd, where counting skips the kinds that are not wanted. */
    if (!(kinds & EW_EVENT_BIT(EW_EVENT_CONTACT)) && ew_world_read_events(world->core, kinds, NULL, 0) == 0) {
        return 0;
    }
    int32_t count = 0;
    ew_event event;
    for (int cursor = 0; ew_world_next_event(world->core, &cursor, &event);) {
        if (kinds >> event.kind & 1) {
            if (count < events_count && events_size > 0) {
                ew_flat_write_event(&event, events + (size_t)count * (size_t)events_size, events_size);
            }
            count++;
        }
    }
    return count;
}
