/* An actor's name, body, pilot and place in a crowd. */
#include <string.h>

#include "scene/reader.h"

enum { GROUP_COUNT = 32 };

/* All but the behaviours. */
static const char *const actor_keys[] = {"at",         "velocity",      "feel",    "size",      "radius",
                                         "keys",       "opposite",      "stick",   "dead_zone", "within",
                                         "style",      "pushes",        "name",    "facing",    "mask",
                                         "weight",     "groups",        "avoids",  "blocks",    "dead_zone_shape",
                                         "grace_time", "reaction_time", "routing", "orders",    "immovable",
                                         "dashes",     "speed_scales",  "shape",   "platform"};

enum { ACTOR_KEY_COUNT = sizeof actor_keys / sizeof actor_keys[0] };

/* Names are read before all else, since a goal may name a later actor. */
static void read_name(reader *r, const node *actor, scene_actor *out)
{
    node n = node_field(actor, "name");
    const char *name = node_text(n);
    char *copy = name ? reader_allocate(r, 1, strlen(name) + 1) : NULL;
    if (!copy) {
        return;
    }
    out->name = memcpy(copy, name, strlen(name) + 1);
    int earlier = reader_remember(r, r->actor_names, name, actor->index);
    if (earlier >= 0) {
        node_fail(n, "is \"%.80s\", which is already the name of actors[%d]", name, earlier);
    }
}

int read_actor_index(const reader *r, node n)
{
    int last = r->scene->actor_count - 1;
    int index = 0;
    if (json_is_string(n.json)) {
        const json_t *found = json_object_get(r->actor_names, json_string_value(n.json));
        index = (int)json_integer_value(found);
        if (!found) {
            node_fail(n, "is \"%.80s\", but no actor has that name", json_string_value(n.json));
        }
    } else if (!json_is_number(n.json)) {
        node_fail_expecting(n, "another actor's index or name");
    } else if (json_number_value(n.json) > last) {
        node_fail(n, "is %.15g, but the last actor is %d", json_number_value(n.json), last);
    } else {
        node_int(n, 0, last, &index);
    }
    return index;
}

static void read_body(const node *actor, float pixel_size, ew_body *body)
{
    float least_size = 0.01f * pixel_size;
    body->size = ew_vec2_scale(body->size, pixel_size);
    node_vector(node_required(actor, "at"), EW_MAX_COORDINATE, &body->position);
    node_vector(node_field(actor, "velocity"), EW_MAX_SPEED, &body->velocity);
    node size = node_field(actor, "size");
    if (node_tuple(size, 2, "[width, height]")) {
        node_float(node_item(&size, 0), least_size, EW_MAX_COORDINATE, &body->size.x);
        node_float(node_item(&size, 1), least_size, EW_MAX_COORDINATE, &body->size.y);
    }
    body->facing = (ew_dir)node_choice(node_field(actor, "facing"), WORDS("E", "SE", "S", "SW", "W", "NW", "N", "NE"),
                                       (int)body->facing);
    uint32_t mask = body->mask;
    node_bits(node_field(actor, "mask"), WALL_KINDS, &mask);
    body->mask = (ew_mask)mask;
}

static void read_crowd_keys(const node *actor, ew_actor_def *def)
{
    node_number(node_field(actor, "radius"), &def->radius);
    node_number(node_field(actor, "weight"), &def->weight);
    node_bits(node_field(actor, "groups"), GROUP_COUNT, &def->groups);
    node_bits(node_field(actor, "avoids"), GROUP_COUNT, &def->avoids);
    node_bits(node_field(actor, "blocks"), GROUP_COUNT, &def->blocks);
    node_bool(node_field(actor, "immovable"), &def->immovable);
    def->shape = (ew_actor_shape)node_choice(node_field(actor, "shape"), WORDS("circle", "box"), (int)def->shape);
    node_bool(node_field(actor, "platform"), &def->platform);
}

static void read_pilot(reader *r, const node *actor, scene_actor *out)
{
    ew_pilot_def *def = &out->def.pilot;
    node style = node_field(actor, "style");
    node routing = node_field(actor, "routing");
    def->style = (ew_style)node_choice(style, WORDS("planned", "reaim", "naive", "free"), (int)def->style);
    def->routing = (ew_routing)node_choice(routing, WORDS("quick", "fewest_turns", "shared"), (int)def->routing);
    out->chose_routing = node_present(routing);
    node_number(node_field(actor, "within"), &def->within);
    node_number(node_field(actor, "reaction_time"), &def->reaction_time);
    def->seed = ew_random_next(&r->seeds);

    ew_pilot pilot;
    ew_error error;
    if (ew_pilot_init(&pilot, def, &error) != EW_OK) {
        node_fail_in_field(*actor, &error);
    }
    if (node_present(style) && def->style == EW_STYLE_FREE && out->def.feel->def.ways != EW_WAYS_ANY) {
        node_fail(style, "is \"free\", which needs a feel with \"ways\": \"any\"");
    }
}

static void read_actor(reader *r, const node *actor, scene_actor *out)
{
    out->def = ew_actor_def_default();
    read_body(actor, r->scene->pixel_size, &out->def.body);
    out->def.feel = read_feel(r, actor);
    read_crowd_keys(actor, &out->def);
    read_pilot(r, actor, out);
    out->goal = read_goal(r, actor);
    out->script = read_script(r, actor);
}

void read_actors(reader *r, node actors)
{
    scene *s = r->scene;
    s->actor_count = node_list(actors, 0, SCENE_MAX_ACTORS);
    s->actors = reader_allocate(r, s->actor_count, sizeof *s->actors);
    const char *keys[ACTOR_KEY_COUNT + MAX_BEHAVIOURS + 1] = {0};
    memcpy((void *)keys, (const void *)actor_keys, sizeof actor_keys);
    list_behaviours(keys + ACTOR_KEY_COUNT);
    for (int i = 0; i < s->actor_count && !node_failed(actors); i++) {
        node actor = node_item(&actors, i);
        if (node_has_keys(actor, keys)) {
            read_name(r, &actor, &s->actors[i]);
        }
    }
    for (int i = 0; i < s->actor_count && !node_failed(actors); i++) {
        node actor = node_item(&actors, i);
        read_actor(r, &actor, &s->actors[i]);
    }
}
