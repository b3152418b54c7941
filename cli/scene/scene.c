/* The scene's own keys, and its memory. */
#include <limits.h>
#include <stdlib.h>

#include "scene/json.h"
#include "scene/reader.h"

/* The largest whole number that JSON's doubles tell from its neighbours. */
#define MAX_SEED ((INT64_C(1) << 53) - 1)

struct scene_block {
    struct scene_block *next;
    max_align_t contents[];
};

void *reader_allocate(reader *r, int count, size_t size)
{
    if (count == 0 || node_failed(*r->root)) {
        return NULL;
    }
    struct scene_block *block = calloc(1, sizeof *block + (size_t)count * size);
    if (!block) {
        node_fail_memory(*r->root);
        return NULL;
    }
    block->next = r->scene->blocks;
    r->scene->blocks = block;
    return block->contents;
}

int reader_remember(reader *r, json_t *table, const char *key, int index)
{
    const json_t *earlier = json_object_get(table, key);
    if (earlier) {
        return (int)json_integer_value(earlier);
    }
    if (json_object_set_new(table, key, json_integer(index)) != 0) {
        node_fail_memory(*r->root);
    }
    return -1;
}

/* It comes before the check of keys, since a newer scene has keys that this release does not know. */
static void check_version(node version)
{
    int number = SCENE_VERSION;
    node_int(version, 1, INT_MAX, &number);
    if (number > SCENE_VERSION) {
        node_fail(version, "is %d, which is newer than this eightway reads (%d)", number, SCENE_VERSION);
    }
}

/* The library knows its range, but takes 0 for 1, which in a scene is more likely a mistake. */
static void read_pixel_size(const node *root, float *pixel_size)
{
    ew_feel_def def = ew_feel_def_default();
    node n = node_field(root, "pixel_size");
    node_number(n, &def.pixel_size);
    ew_feel feel;
    ew_error error;
    if (def.pixel_size == 0.0f) {
        node_fail_expecting(n, "above 0");
    } else if (ew_feel_init(&feel, &def, &error) != EW_OK) {
        node_fail_in_field(*root, &error);
    } else {
        *pixel_size = def.pixel_size;
    }
}

static void read_settings(reader *r)
{
    scene *s = r->scene;
    int64_t seed = 1;
    node_int(node_required(r->root, "ticks"), 0, SCENE_MAX_TICKS, &s->ticks);
    node_float(node_field(r->root, "rate"), 1.0f, 10000.0f, &s->rate);
    read_pixel_size(r->root, &s->pixel_size);
    node_whole(node_field(r->root, "seed"), -MAX_SEED, MAX_SEED, &seed);
    node_int(node_field(r->root, "search_budget"), 1, INT_MAX, &s->search_budget);
    s->max_traffic = ew_world_def_default().max_traffic;
    node_int(node_field(r->root, "max_traffic"), 0, SCENE_MAX_ACTORS, &s->max_traffic);
    node_text(node_field(r->root, "comment"));
    r->seeds = ew_random_seed((uint64_t)seed);
    r->plain_feel.rate = s->rate;
    r->plain_feel.pixel_size = s->pixel_size;
    r->plain_feel.speed *= s->pixel_size;
    read_terrains(node_field(r->root, "terrains"), &r->plain_feel);
}

/* A snapshot outlives changes to these keys. It holds a hash of the level itself, so a map may move. */
static uint64_t hash_meaning(json_t *root)
{
    json_object_del(root, "ticks");
    json_object_del(root, "version");
    json_object_del(root, "comment");
    json_object_del(json_object_get(root, "map"), "file");
    return hash_json(root);
}

static void read_scene(reader *r)
{
    check_version(node_field(r->root, "version"));
    if (!node_has_keys(*r->root, WORDS("ticks", "actors", "rate", "seed", "bounds", "map", "shapes", "changes",
                                       "terrains", "search_budget", "version", "comment", "links", "group_orders",
                                       "pixel_size", "max_traffic"))) {
        return;
    }
    read_settings(r);
    read_actors(r, node_required(r->root, "actors"));
    read_group_orders(r, node_field(r->root, "group_orders"));
    read_level(r);
    if (!node_failed(*r->root)) {
        share_routes(r);
        r->scene->hash = hash_meaning(r->root->json);
    }
}

bool scene_read(scene *s, const scene_source *source, ew_error *error)
{
    *s = (scene){.name = source->name,
                 .rate = 60.0f,
                 .pixel_size = 1.0f,
                 .flow_fields = EW_NAV_AUTO,
                 .search_budget = EW_NO_BUDGET};
    error->code = EW_OK;
    document file = {source->name, error};
    node root = {.json = parse_json(source->name, source->text, source->size, SCENE_MAX_VALUES, error),
                 .document = &file};
    reader r = {.scene = s,
                .root = &root,
                .maps = source->maps,
                .plain_feel = ew_feel_def_default(),
                .actor_names = json_object(),
                .feel_texts = json_object()};
    read_scene(&r);
    json_decref(r.feel_texts);
    json_decref(r.actor_names);
    json_decref(root.json);
    return error->code == EW_OK;
}

void scene_free(scene *s)
{
    ew_level_destroy(s->own_level);
    ew_map_destroy(s->map);
    while (s->blocks) {
        struct scene_block *next = s->blocks->next;
        free(s->blocks);
        s->blocks = next;
    }
    *s = (scene){0};
}
