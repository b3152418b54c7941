/* An actor's pad, and its scripts of keys, orders, pushes and the like. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "scene/reader.h"

/* The EW_KEY_ bit for the first `length` bytes of a word, or 0. */
static unsigned key_named(const char *word, size_t length)
{
    static const char *const names[] = {"right", "down", "left", "up"};
    static const unsigned bits[] = {EW_KEY_RIGHT, EW_KEY_DOWN, EW_KEY_LEFT, EW_KEY_UP};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        if (strlen(names[i]) == length && strncasecmp(word, names[i], length) == 0) {
            return bits[i];
        }
    }
    return 0;
}

static unsigned read_keys(node n)
{
    static const char separators[] = "+ ";
    unsigned keys = 0;
    const char *word = node_text(n);
    while (word && *(word += strspn(word, separators))) {
        size_t length = strcspn(word, separators);
        unsigned key = key_named(word, length);
        if (!key) {
            node_fail(n, "names the key \"%.*s\"; the keys are up, down, left and right, joined by +", (int)length,
                      word);
            break;
        }
        keys |= key;
        word += length;
    }
    return keys;
}

static void read_cue_vector(const node *entry, float limit, cue *c)
{
    node_float(node_item(entry, 1), -limit, limit, &c->vector.x);
    node_float(node_item(entry, 2), -limit, limit, &c->vector.y);
}

/* The library checks a dash, on a body that is then thrown away. */
static void read_dash(const node *entry, const scene_actor *actor, cue *c)
{
    read_cue_vector(entry, EW_MAX_COORDINATE, c);
    node_number(node_item(entry, 3), &c->number);
    ew_body body = actor->def.body;
    ew_error error;
    if (!node_failed(*entry) && ew_body_dash(&body, actor->def.feel, c->vector, c->number, &error) != EW_OK) {
        node_fail_because(*entry, &error);
    }
}

static const struct {
    const char *key, *form;
    int length;
} cue_forms[CUE_KINDS] = {
    [CUE_ORDER] = {"orders", "[tick, {behaviour}]", 2}, [CUE_KEYS] = {"keys", "[tick, \"keys\"]", 2},
    [CUE_STICK] = {"stick", "[tick, x, y]", 3},         [CUE_SPEED_SCALE] = {"speed_scales", "[tick, scale]", 2},
    [CUE_PUSH] = {"pushes", "[tick, vx, vy]", 3},       [CUE_DASH] = {"dashes", "[tick, dx, dy, seconds]", 4},
};

static cue read_cue(reader *r, int actor, node n, cue_kind kind)
{
    /* A stick past 1 is at full tilt, but far past it is a raw reading or a speed, given by mistake. */
    static const float stick_limit = 10.0f;
    cue c = {.index = n.index};
    if (!node_tuple(n, cue_forms[kind].length, cue_forms[kind].form)) {
        return c;
    }
    node_int(node_item(&n, 0), 0, SCENE_MAX_TICKS, &c.tick);
    switch (kind) {
    case CUE_ORDER:
        c.order = read_order(r, actor, node_item(&n, 1));
        break;
    case CUE_KEYS:
        c.keys = read_keys(node_item(&n, 1));
        break;
    case CUE_SPEED_SCALE:
        node_float(node_item(&n, 1), 0.0f, EW_MAX_SPEED_SCALE, &c.number);
        break;
    case CUE_DASH:
        read_dash(&n, &r->scene->actors[actor], &c);
        break;
    default:
        read_cue_vector(&n, kind == CUE_STICK ? stick_limit : EW_MAX_SPEED, &c);
        break;
    }
    return c;
}

static int compare_cues(const void *a, const void *b)
{
    const cue *first = a;
    const cue *second = b;
    return first->tick != second->tick ? first->tick - second->tick : first->index - second->index;
}

static cue_list read_cues(reader *r, const node *actor, cue_kind kind)
{
    node list = node_field(actor, cue_forms[kind].key);
    int count = node_list(list, 0, INT_MAX);
    cue *cues = reader_allocate(r, count, sizeof *cues);
    for (int i = 0; cues && i < count; i++) {
        cues[i] = read_cue(r, actor->index, node_item(&list, i), kind);
    }
    if (cues) {
        qsort(cues, (size_t)count, sizeof *cues, compare_cues);
    }
    return (cue_list){cues, count};
}

static void read_pad(const reader *r, const node *actor, ew_pad *pad)
{
    ew_pad_def def = ew_pad_def_default();
    def.rate = r->scene->rate;
    def.opposite = (ew_opposite)node_choice(node_field(actor, "opposite"), WORDS("cancel", "last"), (int)def.opposite);
    def.dead_zone_shape = (ew_dead_zone_shape)node_choice(node_field(actor, "dead_zone_shape"),
                                                          WORDS("round", "per_axis"), (int)def.dead_zone_shape);
    node_number(node_field(actor, "dead_zone"), &def.dead_zone);
    node_number(node_field(actor, "grace_time"), &def.grace_time);
    ew_error error;
    if (ew_pad_init(pad, &def, &error) != EW_OK) {
        node_fail_in_field(*actor, &error);
    }
}

const script *read_script(reader *r, const node *actor)
{
    script s = {0};
    read_pad(r, actor, &s.pad);
    bool has_cues = false;
    for (int kind = 0; kind < CUE_KINDS; kind++) {
        s.lists[kind] = read_cues(r, actor, (cue_kind)kind);
        has_cues |= s.lists[kind].count > 0;
    }
    script *kept = has_cues ? reader_allocate(r, 1, sizeof *kept) : NULL;
    if (kept) {
        *kept = s;
    }
    return kept;
}
