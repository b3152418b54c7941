/* The frame round a snapshot's contents. */
#ifndef EW_WORLD_SNAPSHOT_H
#define EW_WORLD_SNAPSHOT_H

#include "base/bytes.h"

/* Raise it when the layout of anything but a plan changes, and keep reading the older ones. */
enum { EW_SNAPSHOT_FORMAT = 1 };

/* Raise it when what pilots, avoidance or the nav save changes in layout or meaning. A snapshot with
 * another number keeps its bodies and goals, and its pilots plan afresh. */
enum { EW_SNAPSHOT_PLANS = 1 };

/* Where the fields of the header are, in bytes. */
enum {
    EW_SNAPSHOT_FORMAT_AT = 8,
    EW_SNAPSHOT_PLANS_AT = 12,
    EW_SNAPSHOT_SIZE_AT = 16,
    EW_SNAPSHOT_HEADER_BYTES = 24,
    EW_SNAPSHOT_CHECKSUM_BYTES = 8
};

/* Fills in the size and the checksum of a snapshot whose other bytes are written. */
void ew_snapshot_seal(uint8_t *snapshot, size_t size);

#endif
