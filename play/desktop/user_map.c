#include "desktop/user_map.h"

#include "common/report.h"

#include <ctype.h>

/* `word` is in small letters, and `text` in any. */
static bool mentions(const char *text, const char *word)
{
    for (; *text; text++) {
        size_t same = 0;
        while (word[same] && tolower((unsigned char)text[same]) == word[same]) {
            same++;
        }
        if (!word[same]) {
            return true;
        }
    }
    return false;
}

static const ew_vec2 *find_spawn(const ew_map *map)
{
    /* The likeliest first: a "spawn" may be a monster's. */
    static const char *const words[] = {"player", "hero", "start", "spawn", "@", NULL};
    for (const char *const *word = words; *word; word++) {
        for (int i = 0; ew_map_object_at(map, i); i++) {
            const ew_map_object *object = ew_map_object_at(map, i);
            if (mentions(object->name, *word) || mentions(object->type, *word)) {
                return &object->centre;
            }
        }
    }
    return NULL;
}

int user_map_load(user_map *map, const map_choice *choice)
{
    int status = load_map(&map->loaded, choice);
    if (status == STATUS_DONE) {
        map->level = ew_map_level(map->loaded);
        map->spawn = find_spawn(map->loaded);
    }
    return status;
}

void user_map_release(user_map *map)
{
    ew_map_destroy(map->loaded);
    *map = (user_map){0};
}
