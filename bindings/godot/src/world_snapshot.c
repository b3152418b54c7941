/* Snapshots. One is the library's own, after a table that says which node each actor belongs to.
 *
 * In 64-bit words, low byte first: MAGIC, a hash of the table, the table's length, and then the table. That has, for
 * each agent, a hash of its path from the world, its number of actors, and their ids.
 */
#include "agent.h"

#include <string.h>

static const char MAGIC[8] = {'E', 'W', 'G', 'O', 'D', 'O', 'T', '1'};

enum { MAGIC_WORD, HASH_WORD, LENGTH_WORD, HEADER_WORDS };

/* Godot's Error. */
enum { GD_OK = 0, GD_ERR_UNAVAILABLE = 2, GD_ERR_INVALID_DATA = 30 };

typedef LIST(int64_t) word_list;

/* FNV-1a. */
static int64_t hash_bytes(const void *bytes, size_t count)
{
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < count; i++) {
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3;
    }
    return (int64_t)(hash >> 1);
}

static int64_t key_of(const agent *a)
{
    int scope = gd_open_scope();
    const char *path = gd_as_text(gd_call(gd_self(a->world), "get_path_to", gd_self(a)));
    int64_t key = hash_bytes(path, strlen(path)) ^ (a->base.class_of == &CROWD_CLASS);
    gd_close_scope(scope);
    return key;
}

static int64_t hash_table(const word_list *words)
{
    return hash_bytes(words->items + HEADER_WORDS, (size_t)(words->count - HEADER_WORDS) * sizeof *words->items);
}

static word_list write_table(const world *w)
{
    word_list words = {0};
    list_resize(words, HEADER_WORDS);
    for (int i = 0; i < w->agents.count; i++) {
        const agent *a = w->agents.items[i];
        list_add(words, key_of(a));
        list_add(words, a->actors.count);
        for (int member = 0; member < a->actors.count; member++) {
            list_add(words, (int64_t)a->actors.items[member]);
        }
    }
    memcpy(&words.items[MAGIC_WORD], MAGIC, sizeof MAGIC);
    words.items[HASH_WORD] = hash_table(&words);
    words.items[LENGTH_WORD] = words.count - HEADER_WORDS;
    return words;
}

static gd_value save_snapshot(void *self, const gd_value *arguments)
{
    (void)arguments;
    world *w = self;
    if (!world_settle(w)) {
        return gd_empty(GD_TYPE(PACKED_BYTE_ARRAY));
    }
    world_take_changes(w);
    word_list words = write_table(w);
    int table_size = words.count * (int)sizeof *words.items, room = (int)ew_flat_world_snapshot_size(w->flat);
    gd_value snapshot = gd_packed(GD_TYPE(PACKED_BYTE_ARRAY), table_size + room);
    uint8_t *bytes = gd_write_items(snapshot);
    memcpy(bytes, words.items, (size_t)table_size);
    list_free(words);
    int32_t written = 0;
    bool is_saved = succeeded(w, ew_flat_world_save(w->flat, bytes + table_size, room, &written, library_error));
    gd_call(snapshot, "resize", gd_int(is_saved ? table_size + written : 0));
    return snapshot;
}

/* Fills `starts`, a Dictionary, with where each key's count is. False if the table is damaged. */
static bool read_table(const uint8_t *bytes, int size, word_list *words, gd_value starts)
{
    int64_t header[HEADER_WORDS];
    if (size < (int)sizeof header || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        return false;
    }
    memcpy(header, bytes, sizeof header);
    if (header[LENGTH_WORD] < 0 || header[LENGTH_WORD] > size / (int)sizeof *header - HEADER_WORDS) {
        return false;
    }
    list_resize(*words, HEADER_WORDS + (int)header[LENGTH_WORD]);
    memcpy(words->items, bytes, (size_t)words->count * sizeof *words->items);
    for (int at = HEADER_WORDS; at < words->count; at += 2 + (int)words->items[at + 1]) {
        if (at + 1 >= words->count || words->items[at + 1] < 0 || words->items[at + 1] > words->count - at - 2) {
            return false;
        }
        gd_store(starts, gd_int(words->items[at]), gd_int(at + 1));
    }
    return header[HASH_WORD] == hash_table(words);
}

static void hand_out_actors(world *w, const word_list *words, gd_value starts)
{
    memset(w->slots, 0, (size_t)w->max_actors * sizeof *w->slots);
    for (int i = 0; i < w->agents.count; i++) {
        agent *a = w->agents.items[i];
        a->actors.count = a->indices.count = 0;
        int64_t start = gd_as_int(gd_lookup(starts, gd_int(key_of(a))));
        int64_t count = start > 0 ? words->items[start] : 0;
        for (int64_t member = 0; member < count && (member == 0 || a->base.class_of == &CROWD_CLASS); member++) {
            double actor = (double)words->items[start + 1 + member];
            const slot *s = slot_if_live(w, actor);
            if (s && !s->owner) {
                agent_adopt(a, actor);
            }
        }
    }
}

static void remove_unowned_actors(world *w)
{
    double *actors = allocate((size_t)w->max_actors, sizeof *actors);
    int count = ew_flat_world_read(w->flat, NULL, NULL, NULL, NULL, actors, (int32_t)w->max_actors);
    for (int i = 0; i < count; i++) {
        if (actors[i] != 0 && !w->slots[i].owner) {
            ew_flat_world_remove(w->flat, actors[i], NULL);
        }
    }
    free(actors);
}

/* Sets the nodes' properties from what the library now holds. */
static void read_back(world *w)
{
    for (int i = 0; i < w->agents.count; i++) {
        if (w->agents.items[i]->actors.count > 0) {
            agent_read_back(w->agents.items[i]);
        }
    }
    for (int i = 0; i < w->plan.links.count; i++) {
        double record[EW_FLAT_SIZE_OF_LINK];
        ew_flat_level_get_link(w->level, i, RECORD(record), NULL);
        link_read_back(link_node(w, i), (uint8_t)record[EW_FLAT_LINK_MASK]);
    }
}

/* Returns an Error. With `dropped`, the level may have been patched. */
static gd_value restore(world *w, gd_value snapshot, int32_t *dropped)
{
    if (w->is_stepping) {
        gd_error(w, gd_string("restore_snapshot() cannot be called from an actor's signal: use call_deferred()"));
    }
    if (w->is_stepping || !world_settle(w)) {
        return gd_int(GD_ERR_UNAVAILABLE);
    }
    world_take_changes(w);
    const uint8_t *bytes = gd_read_items(snapshot);
    int size = gd_size(snapshot);
    word_list words = {0};
    gd_value starts = gd_empty(GD_TYPE(DICTIONARY));
    if (!read_table(bytes, size, &words, starts)) {
        list_free(words);
        gd_error(w, gd_string("the snapshot is damaged, or was not made by save_snapshot()"));
        return gd_int(GD_ERR_INVALID_DATA);
    }
    int table_size = words.count * (int)sizeof *words.items;
    bool is_restored =
        succeeded(w, dropped ? ew_flat_world_restore_patched(w->flat, bytes + table_size, size - table_size, dropped,
                                                             library_error)
                             : ew_flat_world_restore(w->flat, bytes + table_size, size - table_size, library_error));
    if (is_restored) {
        hand_out_actors(w, &words, starts);
        remove_unowned_actors(w);
        read_back(w);
        w->is_unsettled = true;
        world_show(w);
    }
    list_free(words);
    return gd_int(is_restored ? GD_OK : GD_ERR_INVALID_DATA);
}

static gd_value restore_snapshot(void *self, const gd_value *arguments) { return restore(self, arguments[0], NULL); }

static gd_value restore_patched_snapshot(void *self, const gd_value *arguments)
{
    int32_t dropped = 0;
    gd_value result = gd_empty(GD_TYPE(DICTIONARY));
    gd_set(result, "error", restore(self, arguments[0], &dropped));
    gd_set(result, "dropped", gd_int(dropped));
    return result;
}

static gd_value get_hash(void *self, const gd_value *arguments)
{
    (void)arguments;
    world *w = self;
    uint32_t halves[2] = {0};
    if (world_settle(w)) {
        ew_flat_world_hash(w->flat, halves);
    }
    return gd_format("%08lx%08lx", (unsigned long)halves[0], (unsigned long)halves[1]);
}

const gd_method WORLD_SNAPSHOT_METHODS[] = {
    {"save_snapshot", save_snapshot, "PackedByteArray",
     .help = "Returns the actors, their goals and plans, and the changes to the level, for rollback or a saved game."},
    {"restore_snapshot", restore_snapshot, "Error", .arguments = {{"snapshot", "PackedByteArray"}},
     .help =
         "Puts actors, links and level back. Nodes are matched by their paths: one that is newer than the snapshot "
         "starts afresh, and an actor whose node has gone is dropped. Tiles, static bodies and resources are yours "
         "to put back. A snapshot that is damaged, or of a level with other shapes, is refused and changes nothing."},
    {"restore_patched_snapshot", restore_patched_snapshot, "Dictionary", .arguments = {{"snapshot", "PackedByteArray"}},
     .help = "As [method restore_snapshot], for a saved game whose map may since have been edited. Returns the "
             "[code]error[/code], and as [code]dropped[/code] how many saved changes to the level the edits have "
             "overruled. Then ask [method find_in_walls]."},
    {"get_hash", get_hash, "String",
     .help = "Returns a hash of the state, to check that two machines agree. It is the one that "
             "[code]eightway sim --hash[/code] prints for the same scene."},
    {0}};
