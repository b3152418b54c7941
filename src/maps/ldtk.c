#include "maps/ldtk.h"

#include "maps/text.h"
#include "maps/tile_data.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct ldtk_reader {
    map_loader *loader;
    map_model *model;
    const map_node *defs; /* null for a level file whose project is not found */
} ldtk_reader;

static bool is_level(const map_node *node) { return ew_node_has(node, "pxWid") && ew_node_has(node, "identifier"); }

bool ew_ldtk_recognise(const map_node *root)
{
    return !root->text && (ew_node_has(root, "jsonVersion") || ew_node_child(root, "defs") || is_level(root));
}

/* The definition, among those of a kind, whose uid `user` holds under `key`. */
static const map_node *find_def(const ldtk_reader *reader, const char *kind, const map_node *user, const char *key)
{
    const char *uid = ew_node_text(user, key, NULL);
    const map_node *def = uid ? ew_node_child(reader->defs, kind) : NULL;
    while (def && !ew_node_is(def, "uid", uid)) {
        def = ew_node_next(def);
    }
    return def;
}

static map_point read_pair(map_loader *loader, const map_node *node, const char *key, map_point fallback)
{
    const char *text = ew_node_text(node, key, NULL);
    map_point pair = fallback;
    if (text && !ew_node_scan_point(&text, &pair.x, &pair.y)) {
        ew_loader_fail(loader, EW_ERROR_FORMAT, node->place, "%s must be two numbers", key);
        return fallback;
    }
    return pair;
}

static void read_values(ldtk_reader *reader, const map_node *node, model_layer *layer)
{
    const map_node *value = ew_node_child(find_def(reader, "layers", node, "layerDefUid"), "intGridValues");
    layer->values = ew_loader_allocate(reader->loader, ew_node_count(value), sizeof *layer->values);
    for (; layer->values && value; value = ew_node_next(value)) {
        /* Before LDtk 0.8 a value has no number but its place in the list. */
        int number = ew_node_int(reader->loader, value, "value", (int)layer->value_count + 1);
        layer->values[layer->value_count++] = (model_value){(uint32_t)number, ew_node_text(value, "identifier", "")};
    }
}

/* Before LDtk 0.8, only the cells that have a value are listed, and values count from 0. */
static uint32_t *read_listed_cells(map_loader *loader, const map_node *node, const tile_data *data)
{
    uint32_t *numbers = ew_tile_data_allocate(loader, data);
    for (const map_node *cell = ew_node_child(node, "intGrid"); numbers && cell; cell = ew_node_next(cell)) {
        int index = ew_node_int(loader, cell, "coordId", -1);
        if (index < 0 || index >= data->columns * data->rows) {
            ew_loader_fail(loader, EW_ERROR_FORMAT, cell->place, "layer \"%s\": coordId is outside it", data->layer);
            return NULL;
        }
        numbers[index] = (uint32_t)ew_node_int(loader, cell, "v", 0) + 1;
    }
    return numbers;
}

static void read_int_grid(ldtk_reader *reader, const map_node *node, model_layer *layer)
{
    map_loader *loader = reader->loader;
    tile_data data = {
        .text = ew_node_text(node, "intGridCsv", NULL), .encoding = "csv", .layer = layer->name, .place = node->place};
    data.columns = ew_node_size(loader, node, "__cWid");
    data.rows = ew_node_size(loader, node, "__cHei");
    if (!data.text && !ew_node_has(node, "intGrid") && !ew_node_child(node, "intGrid")) {
        ew_loader_fail(loader, EW_ERROR_FORMAT, node->place, "layer \"%s\": intGridCsv must be an array of numbers",
                       layer->name);
    }
    layer->chunks = ew_loader_allocate(loader, 1, sizeof *layer->chunks);
    if (layer->chunks && !has_failed(loader)) {
        const uint32_t *numbers =
            data.text ? ew_tile_data_decode(loader, &data) : read_listed_cells(loader, node, &data);
        layer->chunks[layer->chunk_count++] = (model_chunk){0, 0, data.columns, data.rows, numbers};
        read_values(reader, node, layer);
    }
}

/* Each enum tag on a tile is a property that is true. */
static void read_tags(map_loader *loader, const map_node *def, model_tileset *tileset)
{
    for (const map_node *tag = ew_node_child(def, "enumTags"); tag; tag = ew_node_next(tag)) {
        const char *at = ew_node_text(tag, "tileIds", "");
        for (uint32_t id = 0; ew_text_scan_whole(&at, &id); ew_text_skip(&at, ",")) {
            model_property *property = ew_loader_allocate(loader, 1, sizeof *property);
            model_tile *tiles = ew_loader_grow(loader, tileset->tiles, tileset->described_count, sizeof *tiles);
            if (!property || !tiles || !ew_loader_spend(loader, EFFORT_OF_A_SHAPE)) {
                return;
            }
            *property = (model_property){ew_node_text(tag, "enumValueId", ""), "true", NULL};
            tiles[tileset->described_count++] = (model_tile){.id = id, .class_name = "", .properties = property};
            tileset->tiles = tiles;
        }
    }
    ew_model_sort_tiles(tileset);
}

static bool read_tilesets(ldtk_reader *reader)
{
    map_model *model = reader->model;
    const map_node *def = ew_node_child(reader->defs, "tilesets");
    model->tilesets = ew_loader_allocate(reader->loader, ew_node_count(def), sizeof *model->tilesets);
    for (; model->tilesets && def; def = ew_node_next(def)) {
        model_tileset *tileset = &model->tilesets[model->tileset_count++];
        tileset->first_gid = 1;
        read_tags(reader->loader, def, tileset);
    }
    return !has_failed(reader->loader);
}

/* Tiles may be stacked, so each is a chunk of its own, in the nearest cell. */
static void read_tiles(ldtk_reader *reader, const map_node *node, model_layer *layer)
{
    static const model_tileset no_tileset = {.first_gid = 1};
    map_loader *loader = reader->loader;
    const map_node *def = find_def(reader, "tilesets", node, "__tilesetDefUid");
    layer->tileset = def ? &reader->model->tilesets[reader->model->tileset_count - ew_node_count(def)] : &no_tileset;

    const map_node *tile = ew_node_child(node, ew_node_is(node, "__type", "Tiles") ? "gridTiles" : "autoLayerTiles");
    size_t count = ew_node_count(tile);
    uint32_t *numbers = ew_loader_allocate(loader, count, sizeof *numbers);
    layer->chunks = ew_loader_allocate(loader, count, sizeof *layer->chunks);
    for (; numbers && layer->chunks && tile; tile = ew_node_next(tile), numbers++) {
        map_point at = read_pair(loader, tile, "px", (map_point){0, 0});
        *numbers = ((uint32_t)ew_node_int(loader, tile, "t", 0) + 1) & GID_BITS;
        layer->chunks[layer->chunk_count++] = (model_chunk){(int)floor(at.x / layer->cell_size.x + 0.5),
                                                            (int)floor(at.y / layer->cell_size.y + 0.5), 1, 1, numbers};
    }
}

static void read_entities(ldtk_reader *reader, const map_node *node, model_layer *layer)
{
    map_loader *loader = reader->loader;
    const map_node *entity = ew_node_child(node, "entityInstances");
    layer->objects = ew_loader_allocate(loader, ew_node_count(entity), sizeof *layer->objects);
    for (; layer->objects && entity; entity = ew_node_next(entity)) {
        /* Old versions keep the size and the pivot in the definition alone. */
        const map_node *sized = ew_node_has(entity, "width") ? entity : find_def(reader, "entities", entity, "defUid");
        const char *name = ew_node_text(entity, "__identifier", "");
        model_object object = {.kind = OBJECT_RECTANGLE, .name = name, .class_name = name, .line = entity->place.line};
        object.size.x = ew_node_number(loader, sized, "width", 0);
        object.size.y = ew_node_number(loader, sized, "height", 0);
        map_point pivot;
        pivot.x = ew_node_number(loader, sized, "pivotX", 0);
        pivot.y = ew_node_number(loader, sized, "pivotY", 0);
        pivot = read_pair(loader, entity, "__pivot", pivot);
        map_point at = read_pair(loader, entity, "px", (map_point){0, 0});
        object.position = (map_point){at.x - pivot.x * object.size.x, at.y - pivot.y * object.size.y};
        layer->objects[layer->object_count++] = object;
    }
}

static void read_layer(ldtk_reader *reader, const map_node *node, model_layer *layer)
{
    map_loader *loader = reader->loader;
    layer->name = ew_node_text(node, "__identifier", "");
    layer->cell_size.x = layer->cell_size.y = ew_node_size(loader, node, "__gridSize");
    layer->offset.x = ew_node_number(loader, node, "__pxTotalOffsetX", ew_node_number(loader, node, "pxOffsetX", 0));
    layer->offset.y = ew_node_number(loader, node, "__pxTotalOffsetY", ew_node_number(loader, node, "pxOffsetY", 0));
    if (ew_node_is(node, "__type", "IntGrid")) {
        layer->kind = LAYER_INTGRID;
        read_int_grid(reader, node, layer);
    } else if (ew_node_is(node, "__type", "Entities")) {
        layer->kind = LAYER_OBJECTS;
        read_entities(reader, node, layer);
    } else {
        layer->kind = LAYER_TILES;
        read_tiles(reader, node, layer);
    }
}

/* A level goes by its name, by "World/Level", or by its iid. */
static bool is_called(const map_node *world, const map_node *level, const char *name)
{
    const char *world_name = ew_node_text(world, "identifier", "");
    size_t length = strlen(world_name);
    if (strncmp(name, world_name, length) == 0 && name[length] == '/') {
        name += length + 1;
    }
    return ew_node_is(level, "identifier", name) || ew_node_is(level, "iid", name);
}

static const map_node *find_level(map_loader *loader, const map_node *root)
{
    const char *name = loader->def->level;
    name_list names = {0};
    /* A project of one world keeps its levels at the root. */
    for (const map_node *world = root; world;
         world = world == root ? ew_node_child(root, "worlds") : ew_node_next(world)) {
        const map_node *level = is_level(root) ? root : ew_node_child(world, "levels");
        for (; level; level = ew_node_next(level)) {
            if (!name || is_called(world, level, name)) {
                return level;
            }
            ew_names_add(&names, ew_node_text(level, "identifier", ""));
        }
    }
    if (name) {
        ew_loader_fail(loader, EW_ERROR_INVALID, whole_map(loader), "there is no level \"%s\". Levels: %s", name,
                       names_text(&names));
    } else {
        ew_loader_fail(loader, EW_ERROR_FORMAT, whole_map(loader), "the project has no levels");
    }
    return NULL;
}

/* The level itself, or the root of the separate file that holds its layers. */
static const map_node *open_level(map_loader *loader, const map_node *level)
{
    const char *source = ew_node_text(level, "externalRelPath", "");
    if (!*source || ew_node_child(level, "layerInstances")) {
        return level;
    }
    const char *path = ew_file_resolve(loader, level->place.path, source);
    map_file file;
    const map_node *root = path && ew_file_read(loader, path, &file) ? ew_node_parse(loader, file) : NULL;
    if (root && !is_level(root)) {
        ew_loader_fail(loader, EW_ERROR_FORMAT, root->place, "this is not an LDtk level");
        return NULL;
    }
    return root;
}

/* A level file that is opened directly has its definitions in the project that its folder is named after. */
static const map_node *find_project(map_loader *loader, const map_node *root)
{
    static const char extension[] = ".ldtk";
    const char *folder = is_level(root) ? ew_file_resolve(loader, root->place.path, "") : "";
    size_t length = folder ? strlen(folder) : 0;
    char *path = length > 1 ? ew_loader_allocate(loader, length + sizeof extension, 1) : NULL;
    if (!path) {
        return root;
    }
    (void)snprintf(path, length + sizeof extension, "%.*s%s", (int)length - 1, folder, extension);
    map_file file;
    const char *missing = NULL;
    return ew_file_read_if_there(loader, path, &file, &missing) ? ew_node_parse(loader, file) : root;
}

bool ew_ldtk_read(map_loader *loader, const map_node *root, map_model *model)
{
    enum { USUAL_GRID_SIZE = 16 };
    const map_node *project = find_project(loader, root);
    ldtk_reader reader = {loader, model, ew_node_child(project, "defs")};
    const map_node *level = find_level(loader, root);
    level = level ? open_level(loader, level) : NULL;
    if (!level || !read_tilesets(&reader)) {
        return false;
    }
    model->bounds.right = ew_node_size(loader, level, "pxWid");
    model->bounds.bottom = ew_node_size(loader, level, "pxHei");
    model->cell_size.x = model->cell_size.y =
        ew_node_has(project, "defaultGridSize") ? ew_node_size(loader, project, "defaultGridSize") : USUAL_GRID_SIZE;

    const map_node *node = ew_node_child(level, "layerInstances");
    for (model_layer **link = &model->layers; node && !has_failed(loader); node = ew_node_next(node)) {
        *link = ew_loader_allocate(loader, 1, sizeof **link);
        if (*link) {
            read_layer(&reader, node, *link);
            link = &(*link)->next;
        }
    }
    return !has_failed(loader);
}
