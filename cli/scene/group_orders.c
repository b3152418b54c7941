/* Orders that send several actors somewhere together. */
#include <limits.h>

#include "scene/reader.h"

/* `last_order` has, for each actor, 1 more than the index of the last order that named it. */
static void read_members(reader *r, node list, int *last_order, group_order *given)
{
    given->actor_count = node_list(list, 1, INT_MAX);
    int *actors = reader_allocate(r, given->actor_count, sizeof *actors);
    for (int i = 0; actors && i < given->actor_count && !node_failed(list); i++) {
        node member = node_item(&list, i);
        actors[i] = read_actor_index(r, member);
        if (last_order[actors[i]] == list.parent->index + 1) {
            node_fail(member, "names actor %d a second time", actors[i]);
        }
        last_order[actors[i]] = list.parent->index + 1;
    }
    given->actors = actors;
}

static void read_group_order(reader *r, node n, int *last_order, group_order *given)
{
    if (!node_has_keys(n, WORDS("tick", "actors", "goto", "formation", "spacing"))) {
        return;
    }
    ew_group_def *def = &given->def;
    *def = ew_group_def_default();
    node_int(node_field(&n, "tick"), 0, SCENE_MAX_TICKS, &given->tick);
    read_members(r, node_required(&n, "actors"), last_order, given);
    node_vector(node_required(&n, "goto"), EW_MAX_COORDINATE, &def->point);
    def->formation =
        (ew_formation)node_choice(node_field(&n, "formation"), WORDS("keep", "box", "line"), (int)def->formation);
    def->spacing = 16.0f * r->scene->pixel_size;
    node_float(node_field(&n, "spacing"), 0.01f * r->scene->pixel_size, EW_MAX_COORDINATE, &def->spacing);
}

void read_group_orders(reader *r, node list)
{
    scene *s = r->scene;
    s->group_order_count = node_list(list, 0, INT_MAX);
    group_order *orders = reader_allocate(r, s->group_order_count, sizeof *orders);
    int *last_order = orders ? reader_allocate(r, s->actor_count + 1, sizeof *last_order) : NULL;
    for (int i = 0; last_order && i < s->group_order_count; i++) {
        node item = node_item(&list, i);
        read_group_order(r, item, last_order, &orders[i]);
        if (i > 0 && orders[i].tick < orders[i - 1].tick) {
            node_fail(item, "is out of order: tick %d comes after tick %d", orders[i].tick, orders[i - 1].tick);
        }
    }
    s->group_orders = orders;
}
