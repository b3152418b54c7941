/* Making, stepping, saving and restoring a world. */
#include <stdlib.h>

#include "records.h"

void ew_flat_world_destroy(ew_flat_world *world)
{
    if (world) {
        ew_world_destroy(world->core);
        free(world->handles);
        free(world->positions);
        free(world->velocities);
        free(world->facings);
        free(world->statuses);
        free(world);
    }
}

/* Takes over `core`. Returns null, having destroyed it, if there is no memory. */
static ew_flat_world *wrap_world(ew_world *core, const ew_flat_world_def *def)
{
    ew_flat_world *world = malloc(sizeof *world);
    if (!world) {
        ew_world_destroy(core);
        return NULL;
    }
    size_t capacity = (size_t)def->core.max_actors;
    *world = (ew_flat_world){
        .core = core,
        .rate = def->core.rate,
        .pixel_size = def->core.pixel_size,
        .seed = def->seed,
        .seeds = ew_random_seed(def->seed),
        .capacity = def->core.max_actors,
        .handles = calloc(capacity, sizeof *world->handles),
        .positions = calloc(capacity, sizeof *world->positions),
        .velocities = calloc(capacity, sizeof *world->velocities),
        .facings = calloc(capacity, sizeof *world->facings),
        .statuses = calloc(capacity, sizeof *world->statuses),
    };
    ew_flat_defaults(EW_FLAT_ID_OF_FEEL, world->feel_record, EW_FLAT_SIZE_OF_FEEL, NULL);
    ew_flat_make_feel(&world->feel, NULL, 0, world->rate, world->pixel_size, NULL);
    if (!world->handles || !world->positions || !world->velocities || !world->facings || !world->statuses) {
        ew_flat_world_destroy(world);
        return NULL;
    }
    return world;
}

int32_t ew_flat_world_create(const double *def, int32_t def_size, ew_flat_level *level, ew_flat_nav *nav,
                             ew_flat_task_runner *run_tasks, void *tasks_user, ew_flat_world **world, char *error)
{
    ew_flat_world_def options = ew_flat_default_world_def();
    options.core.level = flat_changing_level(level);
    options.core.nav = flat_nav(nav);
    options.core.tasks = (ew_task_hook){run_tasks, tasks_user};
    if (!ew_flat_read_world_def(&options, def, def_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_world *core;
    ew_error cause;
    ew_result result = ew_world_create(&core, &options.core, &cause);
    if (result != EW_OK) {
        return ew_flat_report(result, &cause, error);
    }
    ew_flat_world *made = wrap_world(core, &options);
    if (!made) {
        return ew_flat_fail(error, EW_ERROR_MEMORY, "no memory for a world of %d actors", options.core.max_actors);
    }
    *world = made;
    return EW_OK;
}

int32_t ew_flat_world_set_level(ew_flat_world *world, ew_flat_level *level, ew_flat_nav *nav, char *error)
{
    ew_error cause;
    return ew_flat_report(ew_world_set_level(world->core, flat_changing_level(level), flat_nav(nav), &cause), &cause,
                          error);
}

void ew_flat_world_step(ew_flat_world *world) { ew_world_step(world->core); }

double ew_flat_world_tick(const ew_flat_world *world) { return (double)ew_world_tick(world->core); }

int32_t ew_flat_world_count(const ew_flat_world *world) { return ew_world_count(world->core); }

void ew_flat_world_hash(const ew_flat_world *world, uint32_t *halves)
{
    uint64_t hash = ew_world_hash(world->core);
    halves[0] = (uint32_t)(hash >> 32);
    halves[1] = (uint32_t)hash;
}

double ew_flat_world_snapshot_size(const ew_flat_world *world) { return (double)ew_world_snapshot_size(world->core); }

int32_t ew_flat_world_save(const ew_flat_world *world, uint8_t *buffer, int32_t buffer_count, int32_t *written,
                           char *error)
{
    if (!ew_flat_check_list(error, "buffer", buffer, 1, buffer_count)) {
        return EW_ERROR_INVALID;
    }
    size_t size;
    ew_error cause;
    ew_result result = ew_world_save(world->core, buffer, (size_t)buffer_count, &size, &cause);
    if (result == EW_OK) {
        *written = (int32_t)size;
    }
    return ew_flat_report(result, &cause, error);
}

int32_t ew_flat_world_restore(ew_flat_world *world, const uint8_t *snapshot, int32_t snapshot_count, char *error)
{
    if (!ew_flat_check_list(error, "snapshot", snapshot, 1, snapshot_count)) {
        return EW_ERROR_INVALID;
    }
    world->may_have_gaps = true;
    ew_error cause;
    return ew_flat_report(ew_world_restore(world->core, snapshot, (size_t)snapshot_count, &cause), &cause, error);
}

int32_t ew_flat_world_restore_patched(ew_flat_world *world, const uint8_t *snapshot, int32_t snapshot_count,
                                      int32_t *dropped, char *error)
{
    if (!ew_flat_check_list(error, "snapshot", snapshot, 1, snapshot_count)) {
        return EW_ERROR_INVALID;
    }
    world->may_have_gaps = true;
    int count = 0;
    ew_error cause;
    ew_result result = ew_world_restore_patched(world->core, snapshot, (size_t)snapshot_count, &count, &cause);
    if (result == EW_OK && dropped) {
        *dropped = count;
    }
    return ew_flat_report(result, &cause, error);
}

int32_t ew_flat_world_set_events(ew_flat_world *world, uint32_t kinds, char *error)
{
    ew_error cause;
    return ew_flat_report(ew_world_set_events(world->core, kinds, &cause), &cause, error);
}
