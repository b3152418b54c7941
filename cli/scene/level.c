/* A scene's walls: its bounds or map, its shapes, and how they change. */
#include <limits.h>

#include "level_copy.h"
#include "scene/reader.h"

static void read_rect(node n, ew_rect *rect)
{
    if (!node_tuple(n, 4, "[left, top, right, bottom]")) {
        return;
    }
    float *sides[] = {&rect->left, &rect->top, &rect->right, &rect->bottom};
    for (int i = 0; i < 4; i++) {
        node_float(node_item(&n, i), -EW_MAX_COORDINATE, EW_MAX_COORDINATE, sides[i]);
    }
    if (rect->right <= rect->left || rect->bottom <= rect->top) {
        node_fail(n, "is [left, top, right, bottom], so right must be more than left, and bottom more than top");
    }
}

/* true, false, or a list of the kinds of wall that it is. */
static ew_mask read_wall(node n, ew_mask absent)
{
    uint32_t mask = absent;
    if (json_is_boolean(n.json)) {
        mask = json_is_true(n.json) ? EW_MASK_WALL : 0;
    } else if (json_is_array(n.json)) {
        node_bits(n, WALL_KINDS, &mask);
    } else if (n.json) {
        node_fail_expecting(n, "true, false or a list of kinds of wall");
    }
    return (ew_mask)mask;
}

static void read_shape(node n, ew_shape *shape)
{
    if (!node_has_keys(n, WORDS("rect", "points", "wall", "one_way"))) {
        return;
    }
    node_exclude(&n, "rect", "points");
    if (node_field(&n, "rect").json) {
        ew_rect rect = {0};
        read_rect(node_field(&n, "rect"), &rect);
        *shape = ew_shape_rect(rect);
    } else {
        node points = node_required(&n, "points");
        shape->point_count = node_list(points, 2, EW_MAX_SHAPE_POINTS);
        for (int i = 0; i < shape->point_count; i++) {
            node_vector(node_item(&points, i), EW_MAX_COORDINATE, &shape->points[i]);
        }
    }
    shape->mask = read_wall(node_field(&n, "wall"), EW_MASK_WALL);
    node_bool(node_field(&n, "one_way"), &shape->one_way);
}

/* Returns the number of the scene's own shapes, which are the level's last. */
static int make_level(reader *r)
{
    scene *s = r->scene;
    ew_level_def def = ew_level_def_default();
    node bounds = node_field(r->root, "bounds");
    read_rect(bounds, &def.bounds);
    node list = node_field(r->root, "shapes");
    def.shape_count = node_list(list, 0, INT_MAX);
    ew_shape *shapes = reader_allocate(r, def.shape_count, sizeof *shapes);
    for (int i = 0; shapes && i < def.shape_count; i++) {
        read_shape(node_item(&list, i), &shapes[i]);
    }
    def.shapes = shapes;
    if (shapes && !bounds.json && !s->map) {
        node_fail(list, "needs \"bounds\" or a \"map\" to stand in");
    }

    /* The shapes are tried alone even for a map, so that a fault in one is reported with the scene's own index. */
    ew_error error;
    if (!node_failed(list) && (shapes || bounds.json) && ew_level_create(&s->own_level, &def, &error) != EW_OK) {
        node_fail_in_field(*r->root, &error);
    }
    if (s->own_level && s->map) {
        ew_level_destroy(s->own_level);
        s->own_level = NULL;
        if (level_copy(&s->own_level, ew_map_level(s->map), shapes, def.shape_count, &error) != EW_OK) {
            node_fail_because(list, &error);
        }
    }
    s->level = s->own_level || !s->map ? s->own_level : ew_map_level(s->map);
    return def.shape_count;
}

static void read_cell_change(const node *n, const ew_level_info *info, level_change *change)
{
    node cell = node_field(n, "cell");
    if (info->columns == 0) {
        node_fail(cell, "needs a scene with a \"map\"");
    }
    if (node_tuple(cell, 2, "[column, row]")) {
        node_int(node_item(&cell, 0), info->first_cell.x, info->first_cell.x + info->columns - 1, &change->cell.x);
        node_int(node_item(&cell, 1), info->first_cell.y, info->first_cell.y + info->rows - 1, &change->cell.y);
    }
    int terrain = 0;
    node_int(node_field(n, "terrain"), 0, EW_MAX_TERRAINS - 1, &terrain);
    change->tile.terrain = (uint8_t)terrain;
    node edges = node_field(n, "edges");
    for (int i = 0, count = node_list(edges, 0, 4); i < count; i++) {
        change->tile.edges |=
            (uint8_t)(1 << node_choice(node_item(&edges, i), WORDS("right", "bottom", "left", "top"), 0));
    }
}

static void read_change(node n, const ew_level_info *info, int own_shapes, level_change *change)
{
    if (!node_has_keys(n, WORDS("tick", "cell", "shape", "wall", "terrain", "edges"))) {
        return;
    }
    node_int(node_required(&n, "tick"), 0, SCENE_MAX_TICKS, &change->tick);
    change->tile.mask = read_wall(node_required(&n, "wall"), 0);
    for (const char *const *key = WORDS("cell", "terrain", "edges"); *key; key++) {
        node_exclude(&n, "shape", *key);
    }
    node shape = node_field(&n, "shape");
    if (node_field(&n, "cell").json) {
        change->shape = -1;
        read_cell_change(&n, info, change);
    } else if (!shape.json) {
        node_fail(n, "needs the key \"cell\" or \"shape\"");
    } else if (own_shapes == 0) {
        node_fail(shape, "needs a scene with \"shapes\"");
    } else {
        node_int(shape, 0, own_shapes - 1, &change->shape);
        change->shape += info->shape_count - own_shapes;
    }
}

static void read_changes(reader *r, node list, int own_shapes)
{
    scene *s = r->scene;
    ew_level_info info = s->level ? ew_level_get_info(s->level) : (ew_level_info){0};
    s->change_count = node_list(list, 0, INT_MAX);
    level_change *changes = reader_allocate(r, s->change_count, sizeof *changes);
    for (int i = 0; changes && i < s->change_count; i++) {
        node item = node_item(&list, i);
        read_change(item, &info, own_shapes, &changes[i]);
        if (i > 0 && changes[i].tick < changes[i - 1].tick) {
            node_fail(item, "is out of order: tick %d comes after tick %d", changes[i].tick, changes[i - 1].tick);
        }
    }
    s->changes = changes;
}

void read_level(reader *r)
{
    node_exclude(r->root, "bounds", "map");
    read_map(r, node_field(r->root, "map"));
    int own_shapes = make_level(r);
    read_changes(r, node_field(r->root, "changes"), own_shapes);
}

/* Neither call can fail, since the change was checked against this level as it was read. */
void level_change_apply(const level_change *change, ew_level *level)
{
    if (change->shape >= 0) {
        ew_level_set_shape_mask(level, change->shape, change->tile.mask, NULL);
    } else {
        ew_level_set_tile(level, change->cell, change->tile, NULL);
    }
}
