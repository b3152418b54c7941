/* The header and the checksum round a snapshot's records. */
#include "base/error.h"
#include "world/snapshot.h"

/* "EIGHTWAY", as a little-endian number. */
#define SNAPSHOT_MAGIC 0x5941575448474945U

static uint64_t snapshot_checksum(const uint8_t *data, size_t size)
{
    /* Four sums side by side, so that no multiplication waits for the one before. */
    enum { SUMS = 4 };
    uint64_t sums[SUMS] = {0};
    ew_reader reader = {.data = data, .size = size};
    while (size - reader.offset >= sizeof sums) {
        for (int i = 0; i < SUMS; i++) {
            sums[i] = hash_fold(sums[i], read_u64(&reader));
        }
    }
    uint64_t total = size;
    for (int i = 0; i < SUMS; i++) {
        total = hash_fold(total, sums[i]);
    }
    while (reader.offset < size) {
        total = hash_fold(total, read_u8(&reader));
    }
    return total;
}

void ew_snapshot_begin(ew_writer *writer)
{
    write_u64(writer, SNAPSHOT_MAGIC);
    write_u32(writer, EW_SNAPSHOT_FORMAT);
    write_u32(writer, EW_SNAPSHOT_PLANS);
    write_u64(writer, 0);
}

void ew_snapshot_seal(uint8_t *snapshot, size_t size)
{
    ew_writer writer = {.capacity = size};
    writer.data = snapshot;
    size_t contents = size - EW_SNAPSHOT_CHECKSUM_BYTES;
    write_number_at(writer, EW_SNAPSHOT_SIZE_AT, size, sizeof(uint64_t));
    write_number_at(writer, contents, snapshot_checksum(snapshot, contents), EW_SNAPSHOT_CHECKSUM_BYTES);
}

ew_result ew_snapshot_fail(ew_error *error, ew_result code, const char *part)
{
    return code == EW_ERROR_VERSION
               ? ew_fail(error, code, "the snapshot is newer than this library: something in %s is unknown", part)
               : ew_fail(error, code, "the snapshot is damaged: %s cannot be read", part);
}

ew_result ew_check_capacity(const char *field, uint64_t needed, int capacity, ew_error *error)
{
    if (needed <= (uint64_t)capacity) {
        return EW_OK;
    }
    return ew_fail(error, EW_ERROR_FULL, "the snapshot needs a %s of %llu, but this world has %d", field,
                   (unsigned long long)needed, capacity);
}

ew_result ew_snapshot_open(const uint8_t *snapshot, size_t size, ew_saved_world *saved, ew_error *error)
{
    ew_reader reader = {.data = snapshot, .size = snapshot ? size : 0};
    if (read_u64(&reader) != SNAPSHOT_MAGIC) {
        return ew_fail(error, EW_ERROR_FORMAT, "this is not a snapshot of an Eightway world");
    }
    uint32_t format = read_u32(&reader);
    if (format > EW_SNAPSHOT_FORMAT) {
        return ew_fail(error, EW_ERROR_VERSION, "the snapshot has format %lu, which is newer than this library's %d",
                       (unsigned long)format, EW_SNAPSHOT_FORMAT);
    }
    saved->has_our_plans = read_u32(&reader) == EW_SNAPSHOT_PLANS;
    uint64_t whole = read_u64(&reader);
    if (size < whole || size < EW_SNAPSHOT_HEADER_BYTES + EW_SNAPSHOT_CHECKSUM_BYTES) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot is cut short after %llu bytes", (unsigned long long)size);
    }
    if (format == 0 || whole < EW_SNAPSHOT_HEADER_BYTES + EW_SNAPSHOT_CHECKSUM_BYTES) {
        return ew_snapshot_fail(error, EW_ERROR_FORMAT, "its header");
    }
    reader.size = (size_t)whole - EW_SNAPSHOT_CHECKSUM_BYTES;
    ew_reader trailer = {.data = snapshot + reader.size, .size = EW_SNAPSHOT_CHECKSUM_BYTES};
    if (read_u64(&trailer) != snapshot_checksum(snapshot, reader.size)) {
        return ew_fail(error, EW_ERROR_FORMAT, "the snapshot is damaged: its checksum does not match");
    }
    saved->read_actor = ew_read_actor;
    ew_result result =
        format == 1 ? ew_migrate_format_1(reader, saved) : find_records(reader, saved->records, EW_WORLD_RECORDS);
    return result == EW_OK ? EW_OK : ew_snapshot_fail(error, result, "its records");
}
