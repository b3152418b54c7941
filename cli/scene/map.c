/* A scene's map, from its own rows or from a file. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "scene/reader.h"

enum { MAX_RULES = 64 };

/* One rule, or a list of them. Returns how many. */
static int read_rules(node n, const char **rules)
{
    if (!json_is_array(n.json)) {
        rules[0] = node_text(n);
        return rules[0] != NULL;
    }
    int count = node_list(n, 0, MAX_RULES);
    for (int i = 0; i < count; i++) {
        rules[i] = node_text(node_item(&n, i));
    }
    return count;
}

/* The bytes in all the rows. */
static size_t check_rows(node rows, int count)
{
    size_t total = 0;
    for (int y = 0; y < count && !node_failed(rows); y++) {
        node row = node_item(&rows, y);
        const char *cells = node_text(row);
        size_t length = 0;
        while (cells && cells[length] >= ' ' && cells[length] <= '~') {
            length++;
        }
        if (cells && cells[length]) {
            node_fail(row, "has a character in column %zu that is not printable ASCII", length);
        } else if (length == 0) {
            node_fail(row, "is empty");
        }
        total += length;
    }
    return total;
}

static void load_rows(reader *r, node rows, const ew_map_def *def)
{
    int count = node_list(rows, 1, INT_MAX);
    size_t total = check_rows(rows, count);
    char *grid = reader_allocate(r, 1, total + (size_t)count);
    if (!grid) {
        return;
    }
    char *out = grid;
    for (int y = 0; y < count; y++) {
        for (const char *cell = json_string_value(node_item(&rows, y).json); *cell; cell++) {
            /* The loader would trim spaces from the edges of the grid. */
            *out++ = (char)(*cell == ' ' ? '.' : *cell);
        }
        *out++ = '\n';
    }
    ew_error error;
    if (ew_map_load_memory(&r->scene->map, "the rows", grid, (size_t)(out - grid), def, &error) != EW_OK) {
        node_fail_because(rows, &error);
    }
}

/* The path of a file that the scene names. Null if it names none, or on failure. */
static const char *read_path(reader *r, node file)
{
    const char *name = node_text(file);
    if (!name) {
        return NULL;
    }
    const char *slash = strrchr(r->scene->name, '/');
    int folder_length = slash && name[0] != '/' ? (int)(slash - r->scene->name) + 1 : 0;
    size_t size = (size_t)folder_length + strlen(name) + 1;
    char *path = reader_allocate(r, 1, size);
    if (!path) {
        return NULL;
    }
    snprintf(path, size, "%.*s%s", folder_length, r->scene->name, name);
    /* A scene written on Windows works elsewhere. */
    for (char *at = path + folder_length; (at = strchr(at, '\\')) != NULL;) {
        *at = '/';
    }
    return path;
}

static void load_file(reader *r, node file, const ew_map_def *def)
{
    ew_error error;
    r->scene->map_path = read_path(r, file);
    if (r->scene->map_path && ew_map_load(&r->scene->map, r->scene->map_path, def, &error) != EW_OK) {
        node_fail_because(file, &error);
    }
}

void read_map(reader *r, node map)
{
    if (!node_has_keys(map, WORDS("rows", "file", "tile", "solid", "terrain", "level", "project"))) {
        return;
    }
    const char *solid[MAX_RULES];
    const char *terrain[MAX_RULES];
    ew_map_def def = ew_map_def_default();
    def.reader = r->maps;
    def.solid = solid;
    def.solid_count = read_rules(node_field(&map, "solid"), solid);
    def.terrain = terrain;
    def.terrain_count = read_rules(node_field(&map, "terrain"), terrain);
    def.level = node_text(node_field(&map, "level"));
    def.project = read_path(r, node_field(&map, "project"));
    /* A map is loaded in pixels, and its level is then scaled to the scene's units. */
    float pixel_size = r->scene->pixel_size;
    float tile = def.tile_size * pixel_size;
    node_float(node_field(&map, "tile"), pixel_size, EW_MAX_COORDINATE, &tile);
    def.tile_size = tile / pixel_size;
    node_exclude(&map, "rows", "file");
    node_exclude(&map, "rows", "level");
    node_exclude(&map, "rows", "project");
    if (node_field(&map, "rows").json) {
        load_rows(r, node_field(&map, "rows"), &def);
    } else if (node_field(&map, "file").json) {
        load_file(r, node_field(&map, "file"), &def);
    } else {
        node_fail(map, "needs the key \"rows\" or \"file\"");
    }
}
