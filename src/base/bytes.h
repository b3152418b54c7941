/* Writing and reading stored data, little-endian on every platform. */
#ifndef EW_BASE_BYTES_H
#define EW_BASE_BYTES_H

#include "base/hash.h"
#include "eightway/base.h"

/* Where the host is known to be little-endian too, a number is one load or store. */
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
#define EW_HOST_IS_LITTLE_ENDIAN true
#else
#define EW_HOST_IS_LITTLE_ENDIAN false
#endif

/* Counts on past its capacity without writing, so a writer with none measures. */
typedef struct ew_writer {
    uint8_t *data;
    size_t capacity, size;
    bool hashes; /* what it does not write goes into `hash` */
    uint64_t hash;
} ew_writer;

/* Reading past the end gives zeros and sets `failed`, so one check after many reads is enough. */
typedef struct ew_reader {
    const uint8_t *data;
    size_t size, offset;
    bool failed;
} ew_reader;

static inline void write_number(ew_writer *writer, uint64_t value, size_t bytes)
{
    size_t start = writer->size;
    writer->size = start + bytes;
    if (start + bytes > writer->capacity) {
        if (writer->hashes) {
            writer->hash = hash_fold(writer->hash, value);
        }
        return;
    }
    if (EW_HOST_IS_LITTLE_ENDIAN) {
        memcpy(writer->data + start, &value, bytes);
        return;
    }
    for (size_t i = 0; i < bytes; i++) {
        writer->data[start + i] = (uint8_t)(value >> (8 * i));
    }
}

static inline void write_u8(ew_writer *writer, uint8_t value) { write_number(writer, value, 1); }
static inline void write_u16(ew_writer *writer, uint16_t value) { write_number(writer, value, 2); }
static inline void write_u32(ew_writer *writer, uint32_t value) { write_number(writer, value, 4); }
static inline void write_u64(ew_writer *writer, uint64_t value) { write_number(writer, value, 8); }
static inline void write_float(ew_writer *writer, float value) { write_u32(writer, float_bits(value)); }

static inline void write_vec2(ew_writer *writer, ew_vec2 value)
{
    write_float(writer, value.x);
    write_float(writer, value.y);
}

static inline uint64_t read_number(ew_reader *reader, size_t bytes)
{
    if (reader->size - reader->offset < bytes) {
        reader->failed = true;
        return 0;
    }
    const uint8_t *place = reader->data + reader->offset;
    reader->offset += bytes;
    uint64_t value = 0;
    if (EW_HOST_IS_LITTLE_ENDIAN) {
        memcpy(&value, place, bytes);
        return value;
    }
    for (size_t i = 0; i < bytes; i++) {
        value |= (uint64_t)place[i] << (8 * i);
    }
    return value;
}

static inline uint8_t read_u8(ew_reader *reader) { return (uint8_t)read_number(reader, 1); }
static inline uint16_t read_u16(ew_reader *reader) { return (uint16_t)read_number(reader, 2); }
static inline uint32_t read_u32(ew_reader *reader) { return (uint32_t)read_number(reader, 4); }
static inline uint64_t read_u64(ew_reader *reader) { return read_number(reader, 8); }

/* A number that is too large fails the reader and gives 0, so that what is read after it is still safe. */
static inline uint64_t read_up_to(ew_reader *reader, size_t bytes, uint64_t most)
{
    uint64_t value = read_number(reader, bytes);
    reader->failed |= value > most;
    return value > most ? 0 : value;
}

static inline uint8_t read_choice(ew_reader *reader, uint8_t last) { return (uint8_t)read_up_to(reader, 1, last); }
static inline bool read_truth(ew_reader *reader) { return read_choice(reader, 1) != 0; }

/* Nothing that is stored is infinite or NaN, so such a value fails the reader. */
static inline float read_float(ew_reader *reader)
{
    const uint32_t exponent = 0x7f800000U;
    uint32_t bits = read_u32(reader);
    if ((bits & exponent) == exponent) {
        reader->failed = true;
        return 0.0f;
    }
    return float_of_bits(bits);
}

static inline ew_vec2 read_vec2(ew_reader *reader)
{
    float x = read_float(reader);
    return (ew_vec2){x, read_float(reader)};
}

#endif
