#include "maps/tile_data.h"

#include "maps/text.h"

#include <math.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>

#define ZLIB_CONST
#include <zlib.h>

enum { BYTES_PER_TILE = 4 };

typedef struct byte_span {
    unsigned char *bytes;
    size_t size;
} byte_span;

static size_t cell_count(const tile_data *data) { return (size_t)data->columns * (size_t)data->rows; }

static bool fail_data(map_loader *loader, const tile_data *data, const char *cause, const char *detail)
{
    return FAIL(loader, EW_ERROR_FORMAT, data->place, "layer \"%s\": %s%s", data->layer, cause, detail);
}

static bool fail_too_long(map_loader *loader, const tile_data *data)
{
    return FAIL(loader, EW_ERROR_FORMAT, data->place, "layer \"%s\": more tiles than its %d by %d cells", data->layer,
                data->columns, data->rows);
}

static bool check_count(map_loader *loader, const tile_data *data, size_t count)
{
    return count == cell_count(data) ||
           FAIL(loader, EW_ERROR_FORMAT, data->place, "layer \"%s\": only %zu tiles for its %d by %d cells",
                data->layer, count, data->columns, data->rows);
}

bool ew_tile_data_scan(const char **at, uint32_t *number)
{
    const char *start = *at;
    if (ew_text_scan_whole(at, number) && **at != '.') {
        return true;
    }
    double value = 0;
    *at = start;
    if (!ew_text_scan_number(at, &value) || value != floor(value) || value < INT32_MIN || value > UINT32_MAX) {
        return false;
    }
    *number = (uint32_t)(int64_t)value;
    /* A small negative number, such as -1, is some other tool's mark and no flipped tile. */
    return value >= 0 || value < -0x10000000;
}

static bool decode_csv(map_loader *loader, const tile_data *data, uint32_t *numbers)
{
    size_t count = 0;
    for (const char *at = skip_blanks(data->text); *at; count++) {
        if (count == cell_count(data)) {
            return fail_too_long(loader, data);
        }
        if (!ew_tile_data_scan(&at, &numbers[count])) {
            return FAIL(loader, EW_ERROR_FORMAT, data->place,
                        "layer \"%s\": expected a tile number in row %zu, column %zu", data->layer,
                        count / (size_t)data->columns + 1, count % (size_t)data->columns + 1);
        }
        at = skip_blanks(at + (*at == ','));
    }
    return check_count(loader, data, count);
}

static bool decode_base64(map_loader *loader, const tile_data *data, byte_span *out)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    unsigned char ranks[256] = {0}; /* one more than each character's value */
    for (int i = 0; alphabet[i]; i++) {
        ranks[(unsigned char)alphabet[i]] = (unsigned char)(i + 1);
    }
    *out = (byte_span){ew_loader_allocate(loader, strlen(data->text) / 4 + 1, 3), 0};
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *at = data->text; out->bytes && *at; at++) {
        uint32_t rank = ranks[(unsigned char)*at];
        if (rank > 0) {
            bits = bits << 6 | (rank - 1);
            bit_count += 6;
        } else if (!is_blank(*at) && *at != '=') {
            return fail_data(loader, data, "its data is not base64", "");
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            out->bytes[out->size++] = (unsigned char)(bits >> bit_count);
        }
    }
    return out->bytes != NULL;
}

/* Each of these fills no more than `out->size` bytes, whatever the data claims, and says how many. */

static bool unpack_deflate(map_loader *loader, const tile_data *data, byte_span packed, byte_span *out)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {
        .next_in = packed.bytes, .avail_in = (uInt)packed.size, .next_out = out->bytes, .avail_out = (uInt)out->size};
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (status == Z_OK) {
        status = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
    }
    out->size -= stream.avail_out;
    if (status == Z_MEM_ERROR) {
        return FAIL(loader, EW_ERROR_MEMORY, data->place, "out of memory");
    }
    if (status == Z_BUF_ERROR && stream.avail_in > 0) {
        return fail_too_long(loader, data);
    }
    return status == Z_STREAM_END ||
           fail_data(loader, data, "its compressed data is damaged: ", stream.msg ? stream.msg : "it ends too soon");
}

static bool unpack_zstd(map_loader *loader, const tile_data *data, byte_span packed, byte_span *out)
{
    out->size = ZSTD_decompress(out->bytes, out->size, packed.bytes, packed.size);
    if (ZSTD_getErrorCode(out->size) == ZSTD_error_dstSize_tooSmall) {
        return fail_too_long(loader, data);
    }
    return !ZSTD_isError(out->size) ||
           fail_data(loader, data, "its compressed data is damaged: ", ZSTD_getErrorName(out->size));
}

static bool unpack(map_loader *loader, const tile_data *data, byte_span packed, byte_span *out)
{
    if (strcmp(data->compression, "zlib") == 0 || strcmp(data->compression, "gzip") == 0) {
        return unpack_deflate(loader, data, packed, out);
    }
    if (strcmp(data->compression, "zstd") == 0) {
        return unpack_zstd(loader, data, packed, out);
    }
    if (*data->compression) {
        return fail_data(loader, data, "compression must be zlib, gzip or zstd, not ", data->compression);
    }
    if (packed.size > out->size) {
        return fail_too_long(loader, data);
    }
    out->size = packed.size;
    memcpy(out->bytes, packed.bytes, packed.size);
    return true;
}

static bool decode_binary(map_loader *loader, const tile_data *data, uint32_t *numbers)
{
    byte_span packed;
    byte_span out = {(unsigned char *)numbers, cell_count(data) * BYTES_PER_TILE};
    if (!decode_base64(loader, data, &packed) || !unpack(loader, data, packed, &out) ||
        !check_count(loader, data, out.size / BYTES_PER_TILE)) {
        return false;
    }
    for (size_t i = 0; i < out.size / BYTES_PER_TILE; i++) {
        const unsigned char *bytes = out.bytes + i * BYTES_PER_TILE;
        numbers[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    }
    return true;
}

uint32_t *ew_tile_data_allocate(map_loader *loader, const tile_data *data)
{
    if ((double)data->columns * data->rows > (double)(MAP_MAX_TILES - loader->tiles_read)) {
        ew_loader_fail(loader, EW_ERROR_FULL, data->place,
                       "layer \"%s\": its %d by %d cells take the map past the limit of %d tiles on all layers",
                       data->layer, data->columns, data->rows, MAP_MAX_TILES);
        return NULL;
    }
    loader->tiles_read += cell_count(data);
    return ew_loader_allocate(loader, cell_count(data), sizeof(uint32_t));
}

uint32_t *ew_tile_data_decode(map_loader *loader, const tile_data *data)
{
    bool is_binary = strcmp(data->encoding, "base64") == 0;
    if (!is_binary && *data->encoding && strcmp(data->encoding, "csv") != 0) {
        fail_data(loader, data, "encoding must be csv or base64, not ", data->encoding);
        return NULL;
    }
    uint32_t *numbers = ew_tile_data_allocate(loader, data);
    bool decoded = numbers && (is_binary ? decode_binary(loader, data, numbers) : decode_csv(loader, data, numbers));
    return decoded ? numbers : NULL;
}
