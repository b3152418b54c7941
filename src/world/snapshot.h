/* What the files that save and restore a world share. docs/determinism.md gives the format. */
#ifndef EW_WORLD_SNAPSHOT_H
#define EW_WORLD_SNAPSHOT_H

#include "world/stored.h"

/* A new feature adds a record, and leaves this alone. */
enum { EW_SNAPSHOT_FORMAT = 2 };

/* Raise it when what pilots, avoidance or the nav save changes in layout or meaning. A snapshot with
 * another number keeps its bodies and goals, and its pilots plan afresh. */
enum { EW_SNAPSHOT_PLANS = 7 };

/* Where the fields of the header are, in bytes. */
enum {
    EW_SNAPSHOT_FORMAT_AT = 8,
    EW_SNAPSHOT_PLANS_AT = 12,
    EW_SNAPSHOT_SIZE_AT = 16,
    EW_SNAPSHOT_HEADER_BYTES = 24,
    EW_SNAPSHOT_CHECKSUM_BYTES = 8
};

/* The numbers of a world's records, which never change. */
enum {
    EW_RECORD_CLOCK,
    EW_RECORD_LEVEL,
    EW_RECORD_NAV,
    EW_RECORD_SLOTS,
    EW_RECORD_ACTORS,
    EW_RECORD_TOLD,
    EW_RECORD_TOUCHES,
    EW_RECORD_UNITS,
    EW_RECORD_PLACES,
    EW_WORLD_RECORDS
};

/* In the record of slots: a slot's generation, and whether it holds an actor. */
enum { EW_SAVED_SLOT_BYTES = 5 };

/* A snapshot of any format, taken apart. */
typedef struct ew_saved_world {
    bool has_our_plans;
    bool is_patched; /* it is being restored on another level */
    ew_reader records[EW_WORLD_RECORDS];
    ew_result (*read_actor)(ew_reader *actors, ew_saved_actor *actor);
} ew_saved_world;

/* Writes the header, but for the size. */
void ew_snapshot_begin(ew_writer *writer);

/* Fills in the size and the checksum of a snapshot whose other bytes are written. */
void ew_snapshot_seal(uint8_t *snapshot, size_t size);

/* Checks the header and the checksum, and finds the records. */
ew_result ew_snapshot_open(const uint8_t *snapshot, size_t size, ew_saved_world *saved, ew_error *error);

/* Finds the same parts in what lies between the header and the checksum of format 1. */
ew_result ew_migrate_format_1(ew_reader contents, ew_saved_world *saved);

/* Explains EW_ERROR_FORMAT or EW_ERROR_VERSION from reading a part, and returns it. */
ew_result ew_snapshot_fail(ew_error *error, ew_result code, const char *part);

/* Gives EW_ERROR_FULL, and names the field of the world's def, if a snapshot needs more than it allows. */
ew_result ew_check_capacity(const char *field, uint64_t needed, int capacity, ew_error *error);

/* The three things that are done with a record. One that has passed its check cannot fail to restore. */
typedef void ew_record_saver(const ew_world *world, ew_writer *writer);
typedef ew_result ew_record_checker(ew_world *world, const ew_saved_world *saved, ew_reader reader, ew_error *error);
typedef void ew_record_restorer(ew_world *world, const ew_saved_world *saved, ew_reader reader);

ew_record_saver ew_save_slots, ew_save_actors;
ew_record_checker ew_check_saved_slots, ew_check_saved_actors;
ew_record_restorer ew_restore_slots, ew_restore_actors;

#endif
