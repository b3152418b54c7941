#include "world/feels.h"

#include "base/hash.h"

/* A def's bytes, without the padding that follows `full_speed_slide`. The rest of a feel follows from its def. */
static const size_t feel_head_bytes = offsetof(ew_feel_def, full_speed_slide);

static const unsigned char *bytes_of(const void *object) { return object; }

static bool feel_defs_match(const ew_feel_def *a, const ew_feel_def *b)
{
    return memcmp(bytes_of(a), bytes_of(b), feel_head_bytes) == 0 && a->full_speed_slide == b->full_speed_slide &&
           memcmp(bytes_of(a->terrains), bytes_of(b->terrains), sizeof a->terrains) == 0;
}

static uint64_t fold_words(uint64_t hash, const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i + sizeof(uint32_t) <= size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, bytes + i, sizeof word);
        hash = (hash + word) * EW_GOLDEN_STEP;
    }
    return hash_scramble(hash);
}

static uint32_t feel_bucket(const ew_feel_table *table, const ew_feel_def *def)
{
    uint64_t hash = fold_words(0, bytes_of(def), feel_head_bytes);
    return (uint32_t)(fold_words(hash, bytes_of(def->terrains), sizeof def->terrains) % table->capacity);
}

int ew_feel_table_find(const ew_feel_table *table, const ew_feel *feel)
{
    /* A restore passes the table's own feels, which need no hashing. */
    uintptr_t offset = (uintptr_t)feel - (uintptr_t)table->entries;
    if (offset < table->used * sizeof *table->entries) {
        return (int)(offset / sizeof *table->entries);
    }
    uint32_t link = table->buckets[feel_bucket(table, &feel->def)];
    while (link != 0 && !feel_defs_match(&table->entries[link - 1].feel.def, &feel->def)) {
        link = table->entries[link - 1].next;
    }
    return (int)link - 1;
}

uint32_t ew_feel_table_retain(ew_feel_table *table, const ew_feel *feel)
{
    int found = ew_feel_table_find(table, feel);
    if (found >= 0) {
        table->entries[found].users++;
        return (uint32_t)found;
    }
    uint32_t number = table->free_list != 0 ? table->free_list - 1 : table->used++;
    ew_feel_entry *entry = &table->entries[number];
    if (table->free_list != 0) {
        table->free_list = entry->next;
    }
    uint32_t bucket = feel_bucket(table, &feel->def);
    *entry = (ew_feel_entry){.feel = *feel, .users = 1, .bucket = bucket, .next = table->buckets[bucket]};
    table->buckets[bucket] = number + 1;
    for (int terrain = 0; terrain < EW_MAX_TERRAINS; terrain++) {
        entry->agilities[terrain] = ew_agility_of(feel, gait_on(feel, terrain));
    }
    return number;
}

void ew_feel_table_release(ew_feel_table *table, uint32_t number)
{
    ew_feel_entry *entry = &table->entries[number];
    if (--entry->users > 0) {
        return;
    }
    uint32_t *link = &table->buckets[entry->bucket];
    while (*link != number + 1) {
        link = &table->entries[*link - 1].next;
    }
    *link = entry->next;
    entry->next = table->free_list;
    table->free_list = number + 1;
}
