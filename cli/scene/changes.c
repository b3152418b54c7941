/* The cells, shapes and links that change as a scene runs. */
#include <limits.h>

#include "scene/reader.h"

static void read_cell_change(const node *n, const ew_level *level, level_change *change)
{
    change->kind = CHANGE_CELL;
    read_cell(node_field(n, "cell"), level, &change->cell);
    int terrain = 0;
    node_int(node_field(n, "terrain"), 0, EW_MAX_TERRAINS - 1, &terrain);
    change->tile.terrain = (uint8_t)terrain;
    node edges = node_field(n, "edges");
    for (int i = 0, count = node_list(edges, 0, 4); i < count; i++) {
        change->tile.edges |=
            (uint8_t)(1 << node_choice(node_item(&edges, i), WORDS("right", "bottom", "left", "top"), 0));
    }
}

/* The scene's own shapes are the level's last. */
static void read_shape_change(node shape, const ew_level *level, int own_shapes, level_change *change)
{
    change->kind = CHANGE_SHAPE;
    if (own_shapes == 0) {
        node_fail(shape, "needs a scene with \"shapes\"");
        return;
    }
    node_int(shape, 0, own_shapes - 1, &change->index);
    change->index += ew_level_get_info(level).shape_count - own_shapes;
}

static void read_link_change(const node *n, const ew_level *level, level_change *change)
{
    change->kind = CHANGE_LINK;
    for (const char *const *key = WORDS("cell", "shape", "wall", "terrain", "edges"); *key; key++) {
        node_exclude(n, "link", *key);
    }
    int count = level ? ew_level_get_info(level).link_count : 0;
    if (count == 0) {
        node_fail(node_field(n, "link"), "needs a scene with \"links\"");
    }
    node_int(node_field(n, "link"), 0, count - 1, &change->index);
    change->tile.mask = read_kinds(node_required(n, "takes"), EW_MASK_ALL, 0);
}

static void read_change(node n, const ew_level *level, int own_shapes, level_change *change)
{
    if (!node_has_keys(n, WORDS("tick", "cell", "shape", "wall", "terrain", "edges", "link", "takes"))) {
        return;
    }
    node_int(node_required(&n, "tick"), 0, SCENE_MAX_TICKS, &change->tick);
    if (node_field(&n, "link").json) {
        read_link_change(&n, level, change);
        return;
    }
    change->tile.mask = read_kinds(node_required(&n, "wall"), EW_MASK_WALL, 0);
    node_exclude(&n, "wall", "takes");
    for (const char *const *key = WORDS("cell", "terrain", "edges"); *key; key++) {
        node_exclude(&n, "shape", *key);
    }
    if (node_field(&n, "cell").json) {
        read_cell_change(&n, level, change);
    } else if (node_field(&n, "shape").json) {
        read_shape_change(node_field(&n, "shape"), level, own_shapes, change);
    } else {
        node_fail(n, "needs the key \"cell\" or \"shape\"");
    }
}

void read_changes(reader *r, node list, int own_shapes)
{
    scene *s = r->scene;
    s->change_count = node_list(list, 0, INT_MAX);
    level_change *changes = reader_allocate(r, s->change_count, sizeof *changes);
    for (int i = 0; changes && i < s->change_count; i++) {
        node item = node_item(&list, i);
        read_change(item, s->level, own_shapes, &changes[i]);
        if (i > 0 && changes[i].tick < changes[i - 1].tick) {
            node_fail(item, "is out of order: tick %d comes after tick %d", changes[i].tick, changes[i - 1].tick);
        }
    }
    s->changes = changes;
}

/* No call can fail, since the change was checked against this level as it was read. */
void level_change_apply(const level_change *change, ew_level *level)
{
    switch (change->kind) {
    case CHANGE_CELL:
        ew_level_set_tile(level, change->cell, change->tile, NULL);
        break;
    case CHANGE_SHAPE:
        ew_level_set_shape_mask(level, change->index, change->tile.mask, NULL);
        break;
    case CHANGE_LINK:
        ew_level_set_link_mask(level, change->index, change->tile.mask, NULL);
        break;
    }
}
