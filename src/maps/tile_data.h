/* The numbers of a layer's cells, in each encoding that Tiled and LDtk write. */
#ifndef EW_MAPS_TILE_DATA_H
#define EW_MAPS_TILE_DATA_H

#include "maps/loader.h"

typedef struct tile_data {
    const char *text;
    const char *encoding;    /* "base64"; or "csv" or "", which are the same */
    const char *compression; /* of base64: "zlib", "gzip", "zstd" or "" */
    int columns, rows;
    const char *layer; /* for messages */
    map_place place;
} tile_data;

/* Zeroed numbers for a layer's cells, counted against the limit on tiles. */
uint32_t *ew_tile_data_allocate(map_loader *loader, const tile_data *data);

/* Exactly one number for each cell, row by row. */
uint32_t *ew_tile_data_decode(map_loader *loader, const tile_data *data);

/* One tile number, with its flips. Some exporters write a flipped one as a negative number. */
bool ew_tile_data_scan(const char **at, uint32_t *number);

#endif
