/* Storing and reading with one piece of code, so that the two cannot drift apart. Each call writes a value or, if
 * there is a reader, replaces it with the one that is read.
 *
 * Values are packed, since most are zero, small or much like their neighbours, and a rollback game keeps many
 * snapshots. Before each four comes a byte with two bits for each, which say how it is stored. */
#ifndef EW_BASE_TRANSFER_H
#define EW_BASE_TRANSFER_H

#include "base/bytes.h"
#include "base/maths.h"

typedef enum ew_packing {
    EW_PACKED_ZERO,
    EW_PACKED_REPEAT, /* of the last that was stored whole but one, as when two points are the same */
    EW_PACKED_BYTE,
    EW_PACKED_WHOLE
} ew_packing;

enum { EW_PACKING_BITS = 2, EW_PACKINGS_PER_BYTE = 4 };

/* One of the first two is null, and all else is zero to begin with. */
typedef struct ew_transfer {
    ew_writer *writer;
    ew_reader *reader;
    size_t packings_at; /* where the writer has the byte for the present four */
    unsigned packings;  /* what the reader has yet to use of it, under a 1 that marks the end */
    unsigned count;     /* of the values written */
    uint32_t recent[2]; /* the last two that were over a byte, the older first */
} ew_transfer;

/* Reads a value that is not packed as zero. One that is over `most` fails the reader, and gives 0. */
uint32_t ew_read_packed(ew_transfer *transfer, ew_packing packing, uint32_t most);

void ew_write_packed(ew_transfer *transfer, uint32_t value);

/* Returns the value. One that is over `most` fails the reader, and gives 0. */
static inline uint32_t transfer_number(ew_transfer *transfer, uint32_t value, uint32_t most)
{
    if (!transfer->reader) {
        ew_write_packed(transfer, value);
        return value;
    }
    unsigned packings = transfer->packings > 1 ? transfer->packings : read_u8(transfer->reader) | (UINT8_MAX + 1U);
    ew_packing packing = (ew_packing)(packings & EW_PACKED_WHOLE);
    transfer->packings = packings >> EW_PACKING_BITS;
    return packing == EW_PACKED_ZERO ? 0 : ew_read_packed(transfer, packing, most);
}

static inline void transfer_u8(ew_transfer *transfer, uint8_t *value, uint8_t most)
{
    *value = (uint8_t)transfer_number(transfer, *value, most);
}

static inline void transfer_u16(ew_transfer *transfer, uint16_t *value)
{
    *value = (uint16_t)transfer_number(transfer, *value, UINT16_MAX);
}

static inline void transfer_u32(ew_transfer *transfer, uint32_t *value)
{
    *value = transfer_number(transfer, *value, UINT32_MAX);
}

/* From 0 to `most`. */
static inline void transfer_count(ew_transfer *transfer, int32_t *value, int32_t most)
{
    *value = (int32_t)transfer_number(transfer, (uint32_t)*value, (uint32_t)most);
}

static inline void transfer_truth(ew_transfer *transfer, bool *value)
{
    *value = transfer_number(transfer, *value, 1) != 0;
}

/* Nothing that is stored is infinite or NaN, so such a value fails the reader. */
static inline void transfer_float(ew_transfer *transfer, float *value)
{
    uint32_t bits = transfer_number(transfer, float_bits(*value), UINT32_MAX);
    memcpy(value, &bits, sizeof bits);
    if (bits != 0 && transfer->reader && !(fabsf(*value) <= FLT_MAX)) {
        transfer->reader->failed = true;
        *value = 0.0f;
    }
}

static inline void transfer_vec2(ew_transfer *transfer, ew_vec2 *value)
{
    transfer_float(transfer, &value->x);
    transfer_float(transfer, &value->y);
}

/* Fails the reader unless something holds of what it has read. */
static inline void transfer_require(ew_transfer *transfer, bool holds)
{
    if (transfer->reader && !holds) {
        transfer->reader->failed = true;
    }
}

#endif
