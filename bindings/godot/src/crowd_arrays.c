/* Reading and writing all of a crowd's members at once, as packed arrays. */
#include "agent.h"

typedef enum column { POSITIONS, VELOCITIES, FACINGS, STATUSES } column;

static gd_value read_column(agent *a, column wanted)
{
    int count = agent_count(a);
    world *w = a->world;
    if (count > 0) {
        world_read(w);
    }
    gd_value packed =
        gd_packed(wanted <= VELOCITIES ? GD_TYPE(PACKED_VECTOR2_ARRAY) : GD_TYPE(PACKED_BYTE_ARRAY), count);
    void *items = gd_write_items(packed);
    for (int i = 0; i < count; i++) {
        int index = a->indices.items[i];
        if (wanted <= VELOCITIES) {
            ((gd_vec2 *)items)[i] = wanted == POSITIONS ? to_global(w, w->positions[index]) : w->velocities[index];
        } else {
            ((uint8_t *)items)[i] = wanted == FACINGS ? w->facings[index] : w->statuses[index];
        }
    }
    return packed;
}

static gd_value get_positions(void *self, const gd_value *arguments)
{
    (void)arguments;
    return read_column(self, POSITIONS);
}

static gd_value get_velocities(void *self, const gd_value *arguments)
{
    (void)arguments;
    return read_column(self, VELOCITIES);
}

static gd_value get_facings(void *self, const gd_value *arguments)
{
    (void)arguments;
    return read_column(self, FACINGS);
}

static gd_value get_statuses(void *self, const gd_value *arguments)
{
    (void)arguments;
    return read_column(self, STATUSES);
}

/* One field of each member's state, as a packed array of that type. */
static gd_value read_states(agent *a, int field, gd_type type)
{
    gd_value values = gd_empty(GD_TYPE(ARRAY));
    for (int i = 0, count = agent_count(a); i < count; i++) {
        double state[EW_FLAT_SIZE_OF_STATE];
        ew_flat_world_get_state(a->world->flat, a->actors.items[i], RECORD(state), NULL);
        gd_call(values, "append", gd_float(state[field]));
    }
    return gd_convert(type, values);
}

static gd_value get_actions(void *self, const gd_value *arguments)
{
    (void)arguments;
    return read_states(self, EW_FLAT_STATE_ACTION, GD_TYPE(PACKED_BYTE_ARRAY));
}

static gd_value get_waypoint_indices(void *self, const gd_value *arguments)
{
    (void)arguments;
    return read_states(self, EW_FLAT_STATE_WAYPOINT_INDEX, GD_TYPE(PACKED_INT32_ARRAY));
}

static gd_value get_speed_scales(void *self, const gd_value *arguments)
{
    (void)arguments;
    return read_states(self, EW_FLAT_STATE_SPEED_SCALE, GD_TYPE(PACKED_FLOAT32_ARRAY));
}

static bool has_one_each(agent *a, gd_value items)
{
    int count = gd_size(items);
    return agent_must_run(a) &&
           (count == a->actors.count ||
            gd_error(a, gd_format("the array has %d items, but the crowd has %d members", count, a->actors.count)));
}

static gd_value set_speed_scale_each(void *self, const gd_value *arguments)
{
    agent *a = self;
    const float *scales = gd_read_items(arguments[0]);
    bool are_sound = has_one_each(a, arguments[0]);
    for (int i = 0; i < a->actors.count && are_sound; i++) {
        are_sound = agent_check_speed_scale(a, (double)scales[i]);
    }
    for (int i = 0; i < a->actors.count && are_sound; i++) {
        ew_flat_world_set_speed_scale(a->world->flat, a->actors.items[i], scales[i], NULL);
    }
    return GD_NULL;
}

typedef int32_t bulk_write(ew_flat_world *world, const double *actors, int32_t count, const float *vectors,
                           char *error);

static bool write_column(agent *a, bulk_write *write, gd_value vectors, bool are_points)
{
    if (!has_one_each(a, vectors)) {
        return false;
    }
    int count = a->actors.count;
    gd_vec2 *items = gd_write_items(gd_copy(vectors));
    for (int i = 0; i < count && are_points; i++) {
        items[i] = to_level(a->world, items[i]);
    }
    return succeeded(a, write(a->world->flat, a->actors.items, count, (const float *)items, library_error));
}

static gd_value teleport_each(void *self, const gd_value *arguments)
{
    agent *a = self;
    bool has_moved = write_column(a, ew_flat_world_write_positions, arguments[0], true);
    for (int i = 0; has_moved && i < a->actors.count; i++) {
        a->hooks->jumped(a, i);
    }
    return GD_NULL;
}

static gd_value go_to_each(void *self, const gd_value *arguments)
{
    write_column(self, ew_flat_world_write_gotos, arguments[0], true);
    return GD_NULL;
}

static gd_value set_input_each(void *self, const gd_value *arguments)
{
    write_column(self, ew_flat_world_write_inputs, arguments[0], false);
    return GD_NULL;
}

static gd_value push_each(void *self, const gd_value *arguments)
{
    write_column(self, ew_flat_world_write_pushes, arguments[0], false);
    return GD_NULL;
}

const gd_method CROWD_ARRAY_METHODS[] = {
    {"get_positions", get_positions, "PackedVector2Array", .help = "Returns the members' global positions."},
    {"get_velocities", get_velocities, "PackedVector2Array", .help = "Returns their velocities, pushes included."},
    {"get_facings", get_facings, "PackedByteArray", .help = "Returns each one's [enum EightwayActor.Facing]."},
    {"get_statuses", get_statuses, "PackedByteArray", .help = "Returns each one's [enum EightwayActor.Status]."},
    {"get_actions", get_actions, "PackedByteArray", .help = "Returns each one's [enum EightwayActor.Action]."},
    {"get_waypoint_indices", get_waypoint_indices, "PackedInt32Array",
     .help = "Returns each one's [method EightwayActor.get_waypoint_index]."},
    {"get_speed_scales", get_speed_scales, "PackedFloat32Array", .help = "Returns their speed scales."},
    {"set_speed_scale_each", set_speed_scale_each, .arguments = {{"scales", "PackedFloat32Array"}},
     .help = "Gives each member its own speed scale."},
    {"teleport_each", teleport_each, .arguments = {{"points", "PackedVector2Array"}},
     .help = "Puts each member at its own global point."},
    {"go_to_each", go_to_each, .arguments = {{"points", "PackedVector2Array"}},
     .help = "Sends each member to its own global point."},
    {"set_input_each", set_input_each, .arguments = {{"directions", "PackedVector2Array"}},
     .help = "Drives each member along its own direction, in place of any goal."},
    {"push_each", push_each, .arguments = {{"velocities", "PackedVector2Array"}},
     .help = "Gives each member its own push."},
    {0}};
