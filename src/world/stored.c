#include "world/stored.h"

#include "base/transfer.h"
#include "pilot/saved.h"

/* ---- Feels ---- */

static void write_feel(ew_writer *writer, const ew_feel *feel)
{
    const ew_feel_def *def = &feel->def;
    const float numbers[] = {def->speed, def->start_time, def->stop_time, def->accel, def->friction,
                             def->cap,   def->push_time,  def->bounce,    def->assist};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        write_float(writer, numbers[i]);
    }
    write_u8(writer, (uint8_t)def->ways);
    write_u8(writer, (uint8_t)def->diagonal);
    write_u8(writer, (uint8_t)def->facings);
    write_u8(writer, def->full_speed_slide);

    ew_terrain plain = ew_feel_def_default().terrains[0];
    for (int number = 0; number < EW_MAX_TERRAINS; number++) {
        const ew_terrain *terrain = &def->terrains[number];
        if (!terrains_match(terrain, &plain)) {
            write_u8(writer, (uint8_t)(number + 1));
            write_float(writer, terrain->speed_scale);
            write_float(writer, terrain->start_time);
            write_float(writer, terrain->stop_time);
            write_vec2(writer, terrain->belt);
            write_float(writer, terrain->cost);
        }
    }
    write_u8(writer, 0);
}

static void read_feel(ew_reader *reader, ew_feel_def *def)
{
    float *numbers[] = {&def->speed, &def->start_time, &def->stop_time, &def->accel, &def->friction,
                        &def->cap,   &def->push_time,  &def->bounce,    &def->assist};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        *numbers[i] = read_float(reader);
    }
    def->ways = (ew_ways)read_u8(reader);
    def->diagonal = (ew_diagonal)read_u8(reader);
    def->facings = (ew_ways)read_u8(reader);
    def->full_speed_slide = read_truth(reader);

    for (int number; (number = read_choice(reader, EW_MAX_TERRAINS)) != 0;) {
        ew_terrain *terrain = &def->terrains[number - 1];
        terrain->speed_scale = read_float(reader);
        terrain->start_time = read_float(reader);
        terrain->stop_time = read_float(reader);
        terrain->belt = read_vec2(reader);
        terrain->cost = read_float(reader);
    }
}

/* ---- Bodies ---- */

static void write_input(ew_writer *writer, ew_input input)
{
    write_u16(writer, input.angle);
    write_u16(writer, input.aim);
    write_u8(writer, input.strength);
    write_u8(writer, input.flags);
    write_u16(writer, input.buttons);
}

static ew_input read_input(ew_reader *reader)
{
    ew_input input;
    input.angle = read_u16(reader);
    input.aim = read_u16(reader);
    input.strength = read_u8(reader);
    input.flags = read_u8(reader);
    input.buttons = read_u16(reader);
    return input;
}

static void write_body(ew_writer *writer, const ew_body *body)
{
    write_vec2(writer, body->position);
    write_vec2(writer, body->velocity);
    write_vec2(writer, body->push);
    write_vec2(writer, body->size);
    write_input(writer, body->input);
    write_u8(writer, (uint8_t)body->facing);
    write_u16(writer, body->input_ticks);
    write_u16(writer, body->facing_ticks);
    write_u8(writer, body->mask);
}

static ew_body read_body(ew_reader *reader)
{
    ew_body body = ew_body_at(read_vec2(reader));
    body.velocity = read_vec2(reader);
    body.push = read_vec2(reader);
    body.size = read_vec2(reader);
    body.input = read_input(reader);
    body.facing = (ew_dir)read_choice(reader, EW_DIR_NE);
    body.input_ticks = read_u16(reader);
    body.facing_ticks = read_u16(reader);
    body.mask = read_u8(reader);
    return body;
}

/* ---- Plans ---- */

static void transfer_steering(ew_transfer *transfer, ew_steering *steering)
{
    transfer_vec2(transfer, &steering->anchor);
    transfer_u32(transfer, &steering->decided_at);
    transfer_u32(transfer, &steering->rank);
    transfer_u16(transfer, &steering->wait);
    transfer_u16(transfer, &steering->stall);
    transfer_u8(transfer, &steering->mode, UINT8_MAX);
    transfer_u8(transfer, &steering->dir, UINT8_MAX);
    transfer_u8(transfer, &steering->heading, UINT8_MAX);
    transfer_truth(transfer, &steering->has_arrived);
}

void ew_write_plan(ew_writer *writer, const ew_actor_record *record)
{
    ew_steering steering = record->steering;
    ew_pilot_save_plan(&record->pilot, writer);
    transfer_steering(&(ew_transfer){.writer = writer}, &steering);
}

void ew_read_plan(ew_reader *reader, ew_actor_record *record)
{
    ew_pilot_read_plan(&record->pilot, reader);
    transfer_steering(&(ew_transfer){.reader = reader}, &record->steering);
}

/* ---- An actor's records ---- */

static void write_actor_feel(ew_writer *writer, const ew_saved_actor *actor)
{
    if (writer->hashes) {
        write_u64(writer, actor->record.feel->internal.key);
        return;
    }
    write_u32(writer, actor->feel_owner);
    if (actor->feel_owner == actor->index) {
        write_feel(writer, actor->record.feel);
    }
}

void ew_read_actor_feel(ew_reader *reader, ew_saved_actor *actor)
{
    actor->feel_owner = (uint32_t)read_up_to(reader, sizeof actor->feel_owner, actor->index);
    if (actor->feel_owner == actor->index) {
        ew_feel_def *def = &actor->feel->def;
        *def = ew_feel_def_default();
        def->rate = actor->world_def->rate;
        def->pixel_size = actor->world_def->pixel_size;
        read_feel(reader, def);
    }
}

ew_result ew_finish_actor_feel(ew_saved_actor *actor)
{
    if (actor->feel_owner != actor->index) {
        return EW_OK;
    }
    ew_feel_def def = actor->feel->def;
    return ew_feel_init(actor->feel, &def, NULL) == EW_OK ? EW_OK : EW_ERROR_FORMAT;
}

static void write_actor_body(ew_writer *writer, const ew_saved_actor *actor)
{
    write_body(writer, &actor->record.body);
    write_input(writer, actor->record.wanted);
    write_u8(writer, (uint8_t)actor->record.status);
}

void ew_read_actor_body(ew_reader *reader, ew_saved_actor *actor)
{
    actor->record.body = read_body(reader);
    actor->record.wanted = read_input(reader);
    actor->record.status = (ew_status)read_choice(reader, EW_STATUS_NO_PATH);
}

static void write_actor_presence(ew_writer *writer, const ew_saved_actor *actor)
{
    const ew_actor_record *record = &actor->record;
    write_float(writer, record->radius);
    write_float(writer, record->weight);
    write_u32(writer, record->groups);
    write_u32(writer, record->avoids);
    write_u32(writer, record->blocks);
}

void ew_read_actor_presence(ew_reader *reader, ew_saved_actor *actor)
{
    ew_actor_record *record = &actor->record;
    record->radius = read_float(reader);
    record->weight = read_float(reader);
    record->groups = read_u32(reader);
    record->avoids = read_u32(reader);
    record->blocks = read_u32(reader);
}

/* The game's own value decides nothing, and may be a pointer that differs between peers. */
static void write_actor_user(ew_writer *writer, const ew_saved_actor *actor)
{
    write_u64(writer, writer->hashes ? 0 : actor->record.user);
}

static void read_actor_user(ew_reader *reader, ew_saved_actor *actor) { actor->record.user = read_u64(reader); }

static void write_actor_pilot(ew_writer *writer, const ew_saved_actor *actor)
{
    ew_pilot_save_options(&actor->record.pilot, writer);
}

static void read_actor_pilot(ew_reader *reader, ew_saved_actor *actor)
{
    ew_pilot_read_options(&actor->record.pilot, reader);
}

static void write_actor_goal(ew_writer *writer, const ew_saved_actor *actor)
{
    ew_goal_write(&actor->record.goal, writer);
}

static void read_actor_goal(ew_reader *reader, ew_saved_actor *actor)
{
    actor->item_count = ew_goal_read(&actor->record.goal, actor->items, reader);
}

static void write_actor_plan(ew_writer *writer, const ew_saved_actor *actor) { ew_write_plan(writer, &actor->record); }

static void read_actor_plan(ew_reader *reader, ew_saved_actor *actor)
{
    actor->plan = take_bytes(reader, reader->size);
}

static void write_actor_immovable(ew_writer *writer, const ew_saved_actor *actor)
{
    write_u8(writer, actor->record.immovable);
}

static void read_actor_immovable(ew_reader *reader, ew_saved_actor *actor)
{
    actor->record.immovable = read_truth(reader);
}

static bool has_actor_shape(const ew_saved_actor *actor)
{
    return actor->record.shape != EW_ACTOR_CIRCLE || actor->record.platform;
}

static void write_actor_shape(ew_writer *writer, const ew_saved_actor *actor)
{
    write_u8(writer, (uint8_t)actor->record.shape);
    write_u8(writer, actor->record.platform);
}

static void read_actor_shape(ew_reader *reader, ew_saved_actor *actor)
{
    actor->record.shape = (ew_actor_shape)read_choice(reader, EW_ACTOR_BOX);
    actor->record.platform = read_truth(reader);
}

static bool has_actor_action(const ew_saved_actor *actor) { return !body_state_is_plain(&actor->record.body.internal); }

static void write_actor_action(ew_writer *writer, const ew_saved_actor *actor)
{
    ew_internal_body state = actor->record.body.internal;
    ew_transfer_body_state(&(ew_transfer){.writer = writer}, &state);
}

static void read_actor_action(ew_reader *reader, ew_saved_actor *actor)
{
    ew_transfer_body_state(&(ew_transfer){.reader = reader}, &actor->record.body.internal);
}

static bool has_actor_grid(const ew_saved_actor *actor)
{
    const ew_feel_def *def = &actor->record.feel->def;
    return actor->feel_owner == actor->index && (def->grid || def->turn_time != 0.0f);
}

static void write_actor_grid(ew_writer *writer, const ew_saved_actor *actor)
{
    write_u8(writer, actor->record.feel->def.grid);
    write_float(writer, actor->record.feel->def.turn_time);
}

static void read_actor_grid(ew_reader *reader, ew_saved_actor *actor)
{
    reader->failed |= actor->feel_owner != actor->index;
    actor->feel->def.grid = read_truth(reader);
    actor->feel->def.turn_time = read_float(reader);
}

/* A record's number is its place here, and its layout never changes: a new feature adds a row at the end. */
static const struct {
    void (*write)(ew_writer *writer, const ew_saved_actor *actor);
    void (*read)(ew_reader *reader, ew_saved_actor *actor);
    bool required;                                  /* otherwise its absence, as from an older snapshot, leaves zeros */
    bool optional;                                  /* a version that does not know it may skip it */
    bool (*is_needed)(const ew_saved_actor *actor); /* if not, it is left out; null for always */
} actor_records[] = {
    {write_actor_feel, ew_read_actor_feel, .required = true},
    {write_actor_body, ew_read_actor_body, .required = true},
    {write_actor_presence, ew_read_actor_presence, .required = true},
    {write_actor_user, read_actor_user, .required = true},
    {write_actor_pilot, read_actor_pilot, .required = true},
    {write_actor_goal, read_actor_goal, .required = true},
    {write_actor_plan, read_actor_plan, .optional = true},
    {write_actor_immovable, read_actor_immovable, .required = false},
    {write_actor_shape, read_actor_shape, .is_needed = has_actor_shape},
    {write_actor_action, read_actor_action, .is_needed = has_actor_action},
    {write_actor_grid, read_actor_grid, .is_needed = has_actor_grid},
};

enum { ACTOR_RECORDS = sizeof actor_records / sizeof actor_records[0] };

void ew_write_actor(ew_writer *writer, const ew_saved_actor *actor)
{
    size_t whole = begin_section(writer);
    for (int number = 0; number < ACTOR_RECORDS; number++) {
        if (actor_records[number].is_needed && !actor_records[number].is_needed(actor)) {
            continue;
        }
        size_t start = begin_record(writer, number, actor_records[number].optional);
        actor_records[number].write(writer, actor);
        end_section(writer, start);
    }
    end_section(writer, whole);
}

ew_result ew_read_actor(ew_reader *actors, ew_saved_actor *actor)
{
    ew_reader records[ACTOR_RECORDS];
    ew_result result = find_records(take_section(actors), records, ACTOR_RECORDS);
    for (int number = 0; result == EW_OK && number < ACTOR_RECORDS; number++) {
        if (records[number].data || actor_records[number].required) {
            actor_records[number].read(&records[number], actor);
            result = is_read_whole(&records[number]) ? EW_OK : EW_ERROR_FORMAT;
        }
    }
    return result == EW_OK ? ew_finish_actor_feel(actor) : result;
}
