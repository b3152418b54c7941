/* Adding, reading and changing one actor. */
#include <float.h>
#include <string.h>

#include "records.h"

/* Leaves the feel that a record describes in `world->feel`. */
static int32_t prepare_feel(ew_flat_world *world, const double *feel, int32_t feel_size, char *error)
{
    if (feel && feel_size == EW_FLAT_SIZE_OF_FEEL &&
        memcmp((const void *)feel, (const void *)world->feel_record, sizeof world->feel_record) == 0) {
        return EW_OK;
    }
    int32_t result = ew_flat_make_feel(&world->feel, feel, feel_size, world->rate, world->pixel_size, error);
    if (result == EW_OK) {
        ew_flat_defaults(EW_FLAT_ID_OF_FEEL, world->feel_record, EW_FLAT_SIZE_OF_FEEL, NULL);
        for (int32_t i = 0; feel && i < feel_size && i < EW_FLAT_SIZE_OF_FEEL; i++) {
            world->feel_record[i] = feel[i];
        }
    }
    return result;
}

/* The seed of the next actor. It follows from the tick and the count alone, so that a world that is rolled back draws
 * it again. Before the first step it is the one that a scene gives the actor of that index. */
static uint64_t draw_seed(ew_flat_world *world)
{
    uint64_t tick = ew_world_tick(world->core);
    int count = ew_world_count(world->core);
    if (tick > 0) {
        ew_random random = ew_random_seed(world->seed + (tick << 32) + (uint64_t)count);
        return ew_random_next(&random);
    }
    if (world->seeds_drawn > count) {
        world->seeds = ew_random_seed(world->seed);
        world->seeds_drawn = 0;
    }
    for (; world->seeds_drawn < count; world->seeds_drawn++) {
        ew_random_next(&world->seeds);
    }
    ew_random random = world->seeds;
    return ew_random_next(&random);
}

int32_t ew_flat_world_add(ew_flat_world *world, const double *body, int32_t body_size, const double *def,
                          int32_t def_size, const double *feel, int32_t feel_size, double *actor, char *error)
{
    ew_flat_actor_def options = ew_flat_default_actor_def();
    if (!ew_flat_read_actor_def(&options, def, def_size, error) ||
        !ew_flat_read_body(&options.core.body, body, body_size, error) ||
        prepare_feel(world, feel, feel_size, error) != EW_OK) {
        return EW_ERROR_INVALID;
    }
    options.core.feel = &world->feel;
    options.core.pilot.seed = options.seed == EW_FLAT_AUTO ? draw_seed(world) : (uint64_t)(int64_t)options.seed;
    ew_handle added;
    ew_error cause;
    ew_result result = ew_world_add(world->core, &options.core, &added, &cause);
    if (result == EW_OK && actor) {
        *actor = ew_flat_number_of(added);
    }
    return ew_flat_report(result, &cause, error);
}

int32_t ew_flat_world_remove(ew_flat_world *world, double actor, char *error)
{
    world->may_have_gaps = true;
    ew_error cause;
    return ew_flat_report(ew_world_remove(world->core, ew_flat_handle_of(actor), &cause), &cause, error);
}

int32_t ew_flat_world_has(const ew_flat_world *world, double actor)
{
    return ew_world_has(world->core, ew_flat_handle_of(actor));
}

/* Returns false if the actor is stale. */
static bool look_up(const ew_flat_world *world, double actor, ew_actor_def *def, char *error)
{
    ew_error cause;
    return ew_flat_report(ew_world_get_def(world->core, ew_flat_handle_of(actor), def, &cause), &cause, error) == EW_OK;
}

int32_t ew_flat_world_get_state(const ew_flat_world *world, double actor, double *state, int32_t state_size,
                                char *error)
{
    ew_actor_def def;
    if (!look_up(world, actor, &def, error)) {
        return EW_ERROR_STALE;
    }
    ew_flat_state now = {.resting_point = ew_body_resting_point(&def.body, def.feel),
                         .speed_scale = ew_body_speed_scale(&def.body),
                         .action = ew_body_action(&def.body)};
    ew_world_get(world->core, ew_flat_handle_of(actor), &now.core, NULL);
    ew_flat_write_state(&now, state, state_size);
    return EW_OK;
}

int32_t ew_flat_world_get_body(const ew_flat_world *world, double actor, double *body, int32_t body_size, char *error)
{
    ew_actor_def def;
    if (!look_up(world, actor, &def, error)) {
        return EW_ERROR_STALE;
    }
    ew_flat_write_body(&def.body, body, body_size);
    return EW_OK;
}

int32_t ew_flat_world_set_body(ew_flat_world *world, double actor, const double *body, int32_t body_size, char *error)
{
    ew_actor_def def;
    if (!look_up(world, actor, &def, error)) {
        return EW_ERROR_STALE;
    }
    if (!ew_flat_read_body(&def.body, body, body_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_error cause;
    return ew_flat_report(ew_world_set_body(world->core, ew_flat_handle_of(actor), &def.body, &cause), &cause, error);
}

int32_t ew_flat_world_get_def(const ew_flat_world *world, double actor, double *def, int32_t def_size, char *error)
{
    ew_flat_actor_def options = ew_flat_default_actor_def();
    if (!look_up(world, actor, &options.core, error)) {
        return EW_ERROR_STALE;
    }
    ew_flat_write_actor_def(&options, def, def_size);
    return EW_OK;
}

int32_t ew_flat_world_set_def(ew_flat_world *world, double actor, const double *def, int32_t def_size, char *error)
{
    ew_flat_actor_def options = ew_flat_default_actor_def();
    if (!look_up(world, actor, &options.core, error)) {
        return EW_ERROR_STALE;
    }
    if (!ew_flat_read_actor_def(&options, def, def_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_error cause;
    return ew_flat_report(ew_world_set_def(world->core, ew_flat_handle_of(actor), &options.core, &cause), &cause,
                          error);
}

int32_t ew_flat_world_get_feel(const ew_flat_world *world, double actor, double *feel, int32_t feel_size, char *error)
{
    ew_actor_def def;
    if (!look_up(world, actor, &def, error)) {
        return EW_ERROR_STALE;
    }
    ew_flat_write_feel(&def.feel->def, feel, feel_size);
    return EW_OK;
}

int32_t ew_flat_world_set_feel(ew_flat_world *world, double actor, const double *feel, int32_t feel_size, char *error)
{
    if (prepare_feel(world, feel, feel_size, error) != EW_OK) {
        return EW_ERROR_INVALID;
    }
    ew_error cause;
    return ew_flat_report(ew_world_set_feel(world->core, ew_flat_handle_of(actor), &world->feel, &cause), &cause,
                          error);
}

int32_t ew_flat_world_set_input(ew_flat_world *world, double actor, const double *input, int32_t input_size,
                                char *error)
{
    ew_input given = ew_flat_default_input();
    if (!ew_flat_read_input(&given, input, input_size, error)) {
        return EW_ERROR_INVALID;
    }
    ew_error cause;
    return ew_flat_report(ew_world_set_input(world->core, ew_flat_handle_of(actor), given, &cause), &cause, error);
}

int32_t ew_flat_world_push(ew_flat_world *world, double actor, float x, float y, char *error)
{
    ew_error cause;
    return ew_flat_report(ew_world_push(world->core, ew_flat_handle_of(actor), (ew_vec2){x, y}, &cause), &cause, error);
}

int32_t ew_flat_world_dash(ew_flat_world *world, double actor, float x, float y, float seconds, char *error)
{
    ew_error cause;
    ew_result result = ew_world_dash(world->core, ew_flat_handle_of(actor), (ew_vec2){x, y}, seconds, &cause);
    return ew_flat_report(result, &cause, error);
}

int32_t ew_flat_world_set_speed_scale(ew_flat_world *world, double actor, float scale, char *error)
{
    ew_error cause;
    return ew_flat_report(ew_world_set_speed_scale(world->core, ew_flat_handle_of(actor), scale, &cause), &cause,
                          error);
}

int32_t ew_flat_world_route_def(const ew_flat_world *world, double actor, float x, float y, double *def,
                                int32_t def_size, char *error)
{
    ew_actor_def walker;
    if (!look_up(world, actor, &walker, error)) {
        return EW_ERROR_STALE;
    }
    ew_route_def route = ew_route_def_for(&walker.body, walker.feel, (ew_vec2){x, y});
    ew_flat_write_route_def(&route, def, def_size);
    return EW_OK;
}

int32_t ew_flat_world_time_to_reach(const ew_flat_world *world, double actor, double target, float within,
                                    double *meeting, int32_t meeting_size, char *error)
{
    ew_actor_def chaser, chased;
    if (!look_up(world, actor, &chaser, error) || !look_up(world, target, &chased, error)) {
        return EW_ERROR_STALE;
    }
    if (!(within >= 0.0f && within <= FLT_MAX)) {
        return ew_flat_fail(error, EW_ERROR_INVALID, "within must be 0 or more, not %.7g", (double)within);
    }
    ew_meeting soonest = ew_time_to_reach(&chaser.body, chaser.feel, ew_target_of(&chased.body, chased.feel), within);
    ew_flat_write_meeting(&soonest, meeting, meeting_size);
    return EW_OK;
}
