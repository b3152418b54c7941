/* Writes village.tmj and tiles.png, from the current folder, as the tables of baked.inc. The maps library gives the
 * walls and the objects. It leaves art to a game's renderer, so the layers and the tileset are read here. */
#include "village/map.h"

#include <eightway/maps.h>
#include <jansson.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_INKS = 26, MAX_PICTURES = 255 };

static void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "village-bake: %s\n", complaint);
        exit(1);
    }
}

static void write_cells(const ew_level *level)
{
    ew_level_info info = ew_level_get_info(level);
    require(info.columns == MAP_COLUMNS && info.rows == MAP_ROWS, "the map's size is not the one in map.h");
    ew_tile kinds[MAP_COLUMNS * MAP_ROWS];
    int count = 0;
    printf("static const uint8_t CELLS[MAP_ROWS][MAP_COLUMNS] = {\n");
    for (int i = 0; i < MAP_COLUMNS * MAP_ROWS; i++) {
        ew_cell cell = {i % MAP_COLUMNS, i / MAP_COLUMNS};
        kinds[count] = ew_level_tile(level, cell);
        int kind = 0;
        while (memcmp(&kinds[kind], &kinds[count], sizeof *kinds) != 0) {
            kind++;
        }
        count += kind == count;
        printf("%s%d%s", cell.x == 0 ? "{" : "", kind, cell.x == MAP_COLUMNS - 1 ? "},\n" : ",");
    }
    printf("};\nstatic const ew_tile CELL_KINDS[] = {\n");
    for (int i = 0; i < count; i++) {
        printf("{%d,%d,%d},\n", kinds[i].mask, kinds[i].terrain, kinds[i].edges);
    }
    printf("};\n");
}

static void write_point(ew_vec2 point) { printf("{%.0f,%.0f},", (double)point.x, (double)point.y); }

static void write_objects(const ew_map *map)
{
    printf("static const map_object OBJECTS[] = {\n");
    for (int i = 0; ew_map_object_at(map, i); i++) {
        const ew_map_object *object = ew_map_object_at(map, i);
        printf("{\"%s\",", object->type);
        write_point(object->centre);
        write_point(object->size);
        printf("%s", object->point_count > 0 ? "(const ew_vec2[]){" : "NULL");
        for (int k = 0; k < object->point_count; k++) {
            write_point(object->points[k]);
        }
        printf("%s,%d},\n", object->point_count > 0 ? "}" : "", object->point_count);
    }
    printf("};\n");
}

static void write_layers(const json_t *layers, int picture_count)
{
    printf("static const uint8_t LAYERS[MAP_LAYERS][MAP_ROWS][MAP_COLUMNS] = {\n");
    for (size_t layer = 0; layer < MAP_LAYERS; layer++) {
        const json_t *data = json_object_get(json_array_get(layers, layer), "data");
        require(json_is_array(data), "the first layers must be of tiles, stored as CSV");
        printf("{\n");
        for (size_t i = 0; i < json_array_size(data); i++) {
            json_int_t number = json_integer_value(json_array_get(data, i));
            require(number <= picture_count, "a tile is flipped, or is from a second tileset");
            size_t x = i % MAP_COLUMNS;
            printf("%s%d%s", x == 0 ? "{" : "", (int)number, x == MAP_COLUMNS - 1 ? "},\n" : ",");
        }
        printf("},\n");
    }
    printf("};\n");
}

static const char *type_of_tile(const json_t *tiles, int id)
{
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        const char *key = json_object_get(tile, "class") ? "class" : "type"; /* by the version of Tiled */
        const char *type = json_string_value(json_object_get(tile, key));
        if (type && json_integer_value(json_object_get(tile, "id")) == id) {
            return type;
        }
    }
    return "";
}

/* As a sprite with a palette of its own. */
static void write_picture(const char *type, const uint8_t *image, int width, ew_pixel corner)
{
    rgb inks[MAX_INKS + 1] = {0};
    char letters[TILE * TILE + 1] = {0};
    int count = 0;
    for (int i = 0; i < TILE * TILE; i++) {
        const uint8_t *rgba = &image[(size_t)((corner.y + i / TILE) * width + corner.x + i % TILE) * 4];
        inks[count] = (rgb)(255 - rgba[3]) << 24 | (rgb)rgba[0] << 16 | (rgb)rgba[1] << 8 | rgba[2];
        int ink = 0;
        while (inks[ink] != inks[count]) {
            ink++;
        }
        count += ink == count && rgba[3] > 0;
        require(count <= MAX_INKS, "a tile has more than 26 colours");
        letters[i] = (char)(rgba[3] > 0 ? 'a' + ink : '.');
    }
    printf("{\"%s\",{{", type);
    for (int i = 0; i == 0 || i < count; i++) {
        printf("0x%06x,", (unsigned)inks[i]);
    }
    printf("}},\"%s\"},\n", letters);
}

/* Returns how many there are. */
static int write_pictures(const json_t *tileset)
{
    int width = 0, height = 0;
    uint8_t *image = stbi_load("tiles.png", &width, &height, NULL, 4);
    require(image != NULL, "tiles.png cannot be read");
    int columns = width / TILE, count = columns * (height / TILE);
    require(count <= MAX_PICTURES, "tiles.png has more than 255 tiles");
    printf("static const map_picture PICTURES[] = {\n");
    for (int i = 0; i < count; i++) {
        write_picture(type_of_tile(json_object_get(tileset, "tiles"), i), image, width,
                      (ew_pixel){i % columns * TILE, i / columns * TILE});
    }
    printf("};\n");
    stbi_image_free(image);
    return count;
}

int main(void)
{
    /* The numbers are the masks and the terrains of map.h. */
    static const char *const solid[] = {"class:wall", "2=class:pond", "4=class:kerb"};
    static const char *const terrain[] = {"1=class:puddle", "2=class:road"};
    ew_map_def def = ew_map_def_default();
    def.solid = solid;
    def.solid_count = 3;
    def.terrain = terrain;
    def.terrain_count = 2;
    ew_map *map = NULL;
    ew_error error;
    require(ew_map_load(&map, "village.tmj", &def, &error) == EW_OK, error.message);
    require(!ew_map_warning(map, 0), ew_map_warning(map, 0));

    printf("/* Made from village.tmj and tiles.png by the build target village-map. Do not edit. */\n");
    printf("/* clang-format off */\n");
    write_cells(ew_map_level(map));
    write_objects(map);
    json_t *file = json_load_file("village.tmj", 0, NULL);
    int picture_count = write_pictures(json_array_get(json_object_get(file, "tilesets"), 0));
    write_layers(json_object_get(file, "layers"), picture_count);
    json_decref(file);
    ew_map_destroy(map);
    return 0;
}
