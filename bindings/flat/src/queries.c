/* Asking a world who is where. */
#include "records.h"

/* Writes as many as fit of the `count` handles that the core has left in the world's list, and returns `count`. */
static int32_t put_found(const ew_flat_world *world, int count, double *actors, int32_t capacity)
{
    for (int i = 0; i < count && i < capacity; i++) {
        actors[i] = ew_flat_number_of(world->handles[i]);
    }
    return count;
}

double ew_flat_world_nearest(ew_flat_world *world, float x, float y, float radius, uint32_t groups, double except)
{
    return ew_flat_number_of(ew_world_nearest(world->core, (ew_vec2){x, y}, radius, groups, ew_flat_handle_of(except)));
}

int32_t ew_flat_world_within(ew_flat_world *world, float x, float y, float radius, uint32_t groups, double *actors,
                             int32_t actors_count)
{
    int count = ew_world_within(world->core, (ew_vec2){x, y}, radius, groups, world->handles, world->capacity);
    return put_found(world, count, actors, actors_count);
}

int32_t ew_flat_world_in_walls(ew_flat_world *world, double *actors, int32_t actors_count)
{
    return put_found(world, ew_world_in_walls(world->core, world->handles, world->capacity), actors, actors_count);
}

int32_t ew_flat_world_query(ew_flat_world *world, const double *def, int32_t def_size, double *actors,
                            int32_t actors_count, int32_t *count, char *error)
{
    ew_query_def query = ew_flat_default_query_def();
    if (!ew_flat_read_query_def(&query, def, def_size, error) ||
        !ew_flat_check_list(error, "actors", actors, 1, actors_count)) {
        return EW_ERROR_INVALID;
    }
    int found = 0;
    ew_error cause;
    ew_result result = ew_world_query(world->core, &query, world->handles, world->capacity, &found, &cause);
    if (result == EW_OK) {
        *count = put_found(world, found, actors, actors_count);
    }
    return ew_flat_report(result, &cause, error);
}

int32_t ew_flat_world_cast(ew_flat_world *world, const double *def, int32_t def_size, double *hit, int32_t hit_size,
                           char *error)
{
    ew_cast_def cast = ew_flat_default_cast_def();
    if (!ew_flat_read_cast_def(&cast, def, def_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_cast_hit met;
    ew_error cause;
    ew_result result = ew_world_cast(world->core, &cast, &met, &cause);
    if (result == EW_OK) {
        ew_flat_write_cast_hit(&met, hit, hit_size);
    }
    return ew_flat_report(result, &cause, error);
}
