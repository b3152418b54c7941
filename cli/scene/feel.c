/* Feels and terrains. The library checks their ranges. */
#include <stdlib.h>
#include <string.h>

#include "scene/reader.h"

#define PRESETS WORDS("instant", "smooth", "ice")

static void read_terrain(node n, ew_terrain *terrain)
{
    if (node_has_keys(n, WORDS("speed_scale", "start_time", "stop_time", "belt", "cost"))) {
        *terrain = ew_feel_def_default().terrains[0];
        node_number(node_field(&n, "speed_scale"), &terrain->speed_scale);
        node_number(node_field(&n, "start_time"), &terrain->start_time);
        node_number(node_field(&n, "stop_time"), &terrain->stop_time);
        node_vector(node_field(&n, "belt"), EW_MAX_SPEED, &terrain->belt);
        node_number(node_field(&n, "cost"), &terrain->cost);
    }
}

/* The library knows a terrain by its place in a list, where a scene knows it by its key. */
static void check_terrain(node n, const ew_terrain *terrain)
{
    ew_feel_def def = ew_feel_def_default();
    def.terrains[0] = *terrain;
    ew_feel feel;
    ew_error error;
    if (node_present(n) && ew_feel_init(&feel, &def, &error) != EW_OK) {
        const char *dot = strchr(error.message, '.');
        if (dot) {
            memmove(error.message, dot + 1, strlen(dot));
        }
        node_fail_in_field(n, &error);
    }
}

void read_terrains(node terrains, ew_feel_def *def)
{
    static const char *const numbers[EW_MAX_TERRAINS + 1] = {"0", "1", "2",  "3",  "4",  "5",  "6",  "7",
                                                             "8", "9", "10", "11", "12", "13", "14", "15"};
    if (node_has_keys(terrains, numbers)) {
        for (int i = 0; i < EW_MAX_TERRAINS; i++) {
            read_terrain(node_field(&terrains, numbers[i]), &def->terrains[i]);
            check_terrain(node_field(&terrains, numbers[i]), &def->terrains[i]);
        }
    }
}

static void read_ways(node n, bool may_be_any, ew_ways *ways)
{
    double number = json_number_value(n.json);
    if (number == EW_WAYS_4 || number == EW_WAYS_8) {
        *ways = (ew_ways)number;
    } else if (may_be_any && json_is_string(n.json) && strcmp(json_string_value(n.json), "any") == 0) {
        *ways = EW_WAYS_ANY;
    } else if (n.json) {
        node_fail_expecting(n, may_be_any ? "4, 8 or \"any\"" : "4 or 8");
    }
}

static void read_preset(node n, ew_preset absent, ew_feel_def *def)
{
    def->start_time = ew_feel_def_preset((ew_preset)node_choice(n, PRESETS, (int)absent)).start_time;
}

static void read_feel_keys(node n, ew_feel_def *def)
{
    if (!node_has_keys(n, WORDS("speed", "start_time", "stop_time", "accel", "friction", "cap", "push_time", "ways",
                                "diagonal", "bounce", "assist", "preset", "facings", "full_speed_slide", "terrains",
                                "grid", "turn_time"))) {
        return;
    }
    for (const char *const *key = WORDS("speed", "start_time", "preset"); *key; key++) {
        node_exclude(&n, *key, "accel");
        node_exclude(&n, *key, "friction");
    }
    read_preset(node_field(&n, "preset"), EW_PRESET_INSTANT, def);
    node_number(node_field(&n, "speed"), &def->speed);
    node_number(node_field(&n, "start_time"), &def->start_time);
    node_number(node_field(&n, "stop_time"), &def->stop_time);
    node_number(node_field(&n, "accel"), &def->accel);
    node_number(node_field(&n, "friction"), &def->friction);
    node_number(node_field(&n, "cap"), &def->cap);
    node_number(node_field(&n, "push_time"), &def->push_time);
    read_ways(node_field(&n, "ways"), true, &def->ways);
    read_ways(node_field(&n, "facings"), false, &def->facings);
    def->diagonal = (ew_diagonal)node_choice(node_field(&n, "diagonal"), WORDS("even", "fast"), EW_DIAGONAL_EVEN);
    node_number(node_field(&n, "bounce"), &def->bounce);
    node_number(node_field(&n, "assist"), &def->assist);
    node_bool(node_field(&n, "full_speed_slide"), &def->full_speed_slide);
    node_bool(node_field(&n, "grid"), &def->grid);
    node_number(node_field(&n, "turn_time"), &def->turn_time);
    read_terrains(node_field(&n, "terrains"), def);
}

static const ew_feel *make_feel(reader *r, node n)
{
    ew_feel_def def = r->plain_feel;
    if (json_is_object(n.json)) {
        read_feel_keys(n, &def);
    } else if (!n.json || json_is_string(n.json)) {
        read_preset(n, EW_PRESET_SMOOTH, &def);
    } else {
        node_fail_expecting(n, "an object or the name of a preset");
    }
    if (++r->scene->feel_count > SCENE_MAX_FEELS) {
        node_fail(n, "is one too many: the limit is %d different feels", SCENE_MAX_FEELS);
    }
    ew_feel *feel = reader_allocate(r, 1, sizeof *feel);
    ew_error error;
    if (feel && ew_feel_init(feel, &def, &error) != EW_OK) {
        node_fail_in_field(n, &error);
    }
    return feel;
}

/* An earlier actor whose feel is written the same, or -1. */
static int find_same_feel(reader *r, const node *actor, json_t *feel)
{
    /* A crowd repeats one feel, and is spared the cost of printing it. */
    if (actor->index > 0) {
        json_t *before = json_object_get(node_item(actor->parent, actor->index - 1).json, "feel");
        if (before == feel || json_equal(before, feel)) {
            return actor->index - 1;
        }
    }
    char *text = feel ? json_dumps(feel, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY) : strdup("");
    int earlier = text ? reader_remember(r, r->feel_texts, text, actor->index) : -1;
    free(text);
    return earlier;
}

const ew_feel *read_feel(reader *r, const node *actor)
{
    node n = node_field(actor, "feel");
    int earlier = find_same_feel(r, actor, n.json);
    return earlier >= 0 ? r->scene->actors[earlier].def.feel : make_feel(r, n);
}
