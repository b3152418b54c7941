/* Finding and reading the files of a map, as text. */
#ifndef EW_MAPS_FILES_H
#define EW_MAPS_FILES_H

#include "maps/loader.h"

typedef struct map_file {
    const char *path;
    const char *text; /* terminated, and without a byte-order mark */
    size_t size;
} map_file;

/* Reads through the user's reader or from the file system. A file that is not there is EW_ERROR_IO. */
bool ew_file_read(map_loader *loader, const char *path, map_file *file);

/* The same, but a file that is not there is no failure: the result is false, and `*missing` says why. */
bool ew_file_read_if_there(map_loader *loader, const char *path, map_file *file, const char **missing);

bool ew_file_from_memory(map_loader *loader, const char *path, const void *data, size_t size, map_file *file);

/* Makes the text valid UTF-8, whatever encoding it declares, by taking stray bytes as Latin-1. */
bool ew_file_repair_utf8(map_loader *loader, map_file *file);

/* The path of a file that the file at `from` names. */
const char *ew_file_resolve(map_loader *loader, const char *from, const char *name);

#endif
