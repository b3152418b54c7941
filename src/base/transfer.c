#include "base/transfer.h"

static void note_packed(ew_transfer *transfer, uint32_t value)
{
    if (value > UINT8_MAX) {
        transfer->recent[0] = transfer->recent[1];
        transfer->recent[1] = value;
    }
}

uint32_t ew_read_packed(ew_transfer *transfer, ew_packing packing, uint32_t most)
{
    ew_reader *reader = transfer->reader;
    uint32_t value = packing == EW_PACKED_WHOLE  ? read_u32(reader)
                     : packing == EW_PACKED_BYTE ? read_u8(reader)
                                                 : transfer->recent[0];
    if (value > most) {
        reader->failed = true;
        return 0;
    }
    note_packed(transfer, value);
    return value;
}

void ew_write_packed(ew_transfer *transfer, uint32_t value)
{
    ew_writer *writer = transfer->writer;
    if (writer->hashes) {
        write_u32(writer, value);
        return;
    }
    unsigned shift = transfer->count++ % EW_PACKINGS_PER_BYTE * EW_PACKING_BITS;
    if (shift == 0) {
        transfer->packings_at = writer->size;
        write_u8(writer, 0);
    }
    ew_packing packing = value == 0 ? EW_PACKED_ZERO : EW_PACKED_REPEAT;
    if (value > UINT8_MAX && value != transfer->recent[0]) {
        packing = EW_PACKED_WHOLE;
        write_u32(writer, value);
    } else if (value > 0 && value <= UINT8_MAX) {
        packing = EW_PACKED_BYTE;
        write_u8(writer, (uint8_t)value);
    }
    if (transfer->packings_at < writer->capacity) {
        writer->data[transfer->packings_at] |= (uint8_t)((unsigned)packing << shift);
    }
    note_packed(transfer, value);
}
