#include "sim/snapshot.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "checksum.h"
#include "common/report.h"
#include "input.h"

static const unsigned char signature[] = {'E', 'W', 'S', 'I', 'M', '\r', '\n', 0x1a};

enum {
    FORMAT_VERSION = 1,
    MAX_MEBIBYTES = 1024, /* well above what the largest scene takes */
    /* The signature, the version, the tick, the scene's hash and the number of actors. */
    HEADER_BYTES = sizeof signature + 3 * sizeof(uint32_t) + sizeof(uint64_t),
    PIXEL_BYTES = 2 * sizeof(uint32_t),
    CHECKSUM_BYTES = sizeof(uint64_t)
};

static void put(unsigned char **at, uint64_t value, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        *(*at)++ = (unsigned char)(value >> 8 * i);
    }
}

static uint64_t take(const unsigned char **at, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)(*at)[i] << 8 * i;
    }
    *at += size;
    return value;
}

int snapshot_write(FILE *file, const simulation *sim)
{
    size_t actor_count = (size_t)sim->scene->actor_count;
    size_t world_size = ew_world_snapshot_size(sim->world);
    unsigned char *bytes = malloc(HEADER_BYTES + actor_count * PIXEL_BYTES + world_size + CHECKSUM_BYTES);
    if (!bytes) {
        return report_out_of_memory();
    }
    memcpy(bytes, signature, sizeof signature);
    unsigned char *at = bytes + sizeof signature;
    put(&at, FORMAT_VERSION, sizeof(uint32_t));
    put(&at, (uint32_t)sim->tick, sizeof(uint32_t));
    put(&at, sim->scene->hash, sizeof(uint64_t));
    put(&at, actor_count, sizeof(uint32_t));
    for (size_t i = 0; i < actor_count; i++) {
        put(&at, (uint32_t)sim->drawn[i].x, sizeof(uint32_t));
        put(&at, (uint32_t)sim->drawn[i].y, sizeof(uint32_t));
    }
    ew_error error;
    bool saved = ew_world_save(sim->world, at, world_size, &world_size, &error) == EW_OK;
    if (saved) {
        at += world_size;
        put(&at, checksum_bytes(0, bytes, (size_t)(at - bytes)), CHECKSUM_BYTES);
        fwrite(bytes, 1, (size_t)(at - bytes), file);
    }
    free(bytes);
    return saved ? STATUS_DONE : report_failure("cannot save a snapshot: %s", error.message);
}

/* The version is looked at before the checksum, which a later version may work out another way. */
static int check_whole(const input *file)
{
    const unsigned char *bytes = (const unsigned char *)file->bytes;
    if (file->size < sizeof signature || memcmp(bytes, signature, sizeof signature) != 0) {
        return report_bad_input("%s: this is not a snapshot from `eightway sim --save`", file->name);
    }
    if (file->size < HEADER_BYTES + CHECKSUM_BYTES) {
        return report_bad_input("%s: the snapshot is cut short", file->name);
    }
    const unsigned char *at = bytes + sizeof signature;
    uint64_t version = take(&at, sizeof(uint32_t));
    if (version > FORMAT_VERSION) {
        return report_bad_input("%s: the snapshot has version %" PRIu64
                                ", which is newer than this eightway reads (%d)",
                                file->name, version, FORMAT_VERSION);
    }
    at = bytes + file->size - CHECKSUM_BYTES;
    if (take(&at, CHECKSUM_BYTES) != checksum_bytes(0, bytes, file->size - CHECKSUM_BYTES)) {
        return report_bad_input("%s: the snapshot is damaged or cut short: its checksum is wrong", file->name);
    }
    return STATUS_DONE;
}

static bool has_every_actor(const simulation *sim)
{
    for (int i = 0; i < sim->scene->actor_count; i++) {
        if (!ew_world_has(sim->world, sim->actors[i])) {
            return false;
        }
    }
    return true;
}

static int restore(simulation *sim, const input *file)
{
    const scene *s = sim->scene;
    const unsigned char *at = (const unsigned char *)file->bytes + sizeof signature + sizeof(uint32_t);
    uint64_t tick = take(&at, sizeof(uint32_t));
    uint64_t scene_hash = take(&at, sizeof(uint64_t));
    uint64_t actor_count = take(&at, sizeof(uint32_t));
    size_t body_size = file->size - HEADER_BYTES - CHECKSUM_BYTES;
    size_t pixels_size = (size_t)s->actor_count * PIXEL_BYTES;
    if (scene_hash != s->hash || actor_count != (uint64_t)s->actor_count || pixels_size > body_size) {
        return report_bad_input("%s: the snapshot is of another scene than %s; only \"ticks\" may differ", file->name,
                                s->name);
    }
    if (tick > (uint64_t)s->ticks) {
        return report_bad_input("%s: the snapshot is of tick %" PRIu64 ", but %s ends at tick %d", file->name, tick,
                                s->name, s->ticks);
    }
    ew_error error;
    if (ew_world_restore(sim->world, at + pixels_size, body_size - pixels_size, &error) != EW_OK) {
        return report_bad_input("%s: cannot resume from the snapshot: %s", file->name, error.message);
    }
    if (!has_every_actor(sim)) {
        return report_bad_input("%s: the snapshot lacks some of the actors of %s", file->name, s->name);
    }
    for (int i = 0; i < s->actor_count; i++) {
        sim->drawn[i].x = (int32_t)take(&at, sizeof(uint32_t));
        sim->drawn[i].y = (int32_t)take(&at, sizeof(uint32_t));
    }
    simulation_skip_to(sim, (int)tick);
    return STATUS_DONE;
}

int snapshot_resume(simulation *sim, const char *path)
{
    input file;
    int status = input_read(&file, path, "snapshot", MAX_MEBIBYTES);
    if (status == STATUS_DONE) {
        status = check_whole(&file);
    }
    if (status == STATUS_DONE) {
        status = restore(sim, &file);
    }
    free(file.bytes);
    return status;
}
