/* From a file's bytes to JSON, and from JSON to a hash. */
#ifndef CLI_SCENE_JSON_H
#define CLI_SCENE_JSON_H

#include <jansson.h>

#include <eightway/base.h>

/* Parses UTF-8 or, after its byte-order mark, UTF-16. Every number comes back as a real. On failure it returns null,
 * and the error names the file, the line and the column. */
json_t *parse_json(const char *name, const char *text, size_t size, int max_values, ew_error *error);

/* Does not depend on layout, the order of keys, the spelling of numbers or the platform. Snapshots store it, so it
 * must never change. */
uint64_t hash_json(json_t *json);

#endif
