/* A scene's walls: its bounds or map, its shapes and its links. */
#include <limits.h>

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

ew_mask read_kinds(node n, ew_mask if_true, ew_mask absent)
{
    uint32_t mask = absent;
    if (json_is_boolean(n.json)) {
        mask = json_is_true(n.json) ? if_true : 0;
    } else if (json_is_array(n.json)) {
        node_bits(n, WALL_KINDS, &mask);
    } else if (n.json) {
        node_fail_expecting(n, "true, false or a list of kinds of wall");
    }
    return (ew_mask)mask;
}

void read_cell(node n, const ew_level *level, ew_cell *cell)
{
    ew_level_info info = level ? ew_level_get_info(level) : (ew_level_info){0};
    if (n.json && info.columns == 0) {
        node_fail(n, "needs a scene with a \"map\"");
    }
    if (node_tuple(n, 2, "[column, row]")) {
        node_int(node_item(&n, 0), info.first_cell.x, info.first_cell.x + info.columns - 1, &cell->x);
        node_int(node_item(&n, 1), info.first_cell.y, info.first_cell.y + info.rows - 1, &cell->y);
    }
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
    shape->mask = read_kinds(node_field(&n, "wall"), EW_MASK_WALL, EW_MASK_WALL);
    node_bool(node_field(&n, "one_way"), &shape->one_way);
}

static void read_shapes(reader *r, ew_level_copy_def *added)
{
    node list = node_field(r->root, "shapes");
    added->shape_count = node_list(list, 0, INT_MAX);
    ew_shape *shapes = reader_allocate(r, added->shape_count, sizeof *shapes);
    for (int i = 0; shapes && i < added->shape_count; i++) {
        read_shape(node_item(&list, i), &shapes[i]);
    }
    added->shapes = shapes;
    if (shapes && !node_field(r->root, "bounds").json && !r->scene->map) {
        node_fail(list, "needs \"bounds\" or a \"map\" to stand in");
    }
}

static void read_link(node n, const ew_level *level, ew_link *link)
{
    *link = ew_link_between((ew_cell){0}, (ew_cell){0});
    if (node_has_keys(n, WORDS("from", "to", "time", "both_ways", "takes"))) {
        read_cell(node_required(&n, "from"), level, &link->from);
        read_cell(node_required(&n, "to"), level, &link->to);
        node_number(node_field(&n, "time"), &link->time);
        node_bool(node_field(&n, "both_ways"), &link->both_ways);
        link->mask = read_kinds(node_field(&n, "takes"), EW_MASK_ALL, EW_MASK_ALL);
    }
}

static void read_links(reader *r, ew_level_copy_def *added)
{
    node list = node_field(r->root, "links");
    added->link_count = node_list(list, 0, INT_MAX);
    ew_link *links = reader_allocate(r, added->link_count, sizeof *links);
    for (int i = 0; links && i < added->link_count; i++) {
        read_link(node_item(&list, i), r->scene->level, &links[i]);
    }
    added->links = links;
}

/* The bounds and the scene's own shapes. They are tried alone even for a map, so that a fault in one is reported with
 * the scene's own index. */
static ew_level *make_field(reader *r, const ew_level_copy_def *added)
{
    ew_level_def def = ew_level_def_default();
    node bounds = node_field(r->root, "bounds");
    read_rect(bounds, &def.bounds);
    def.shapes = added->shapes;
    def.shape_count = added->shape_count;
    def.pixel_size = added->pixel_size;
    def.tile_size = ew_vec2_scale(def.tile_size, def.pixel_size);
    ew_level *level = NULL;
    ew_error error;
    if (!node_failed(bounds) && (def.shapes || bounds.json) && ew_level_create(&level, &def, &error) != EW_OK) {
        node_fail_in_field(*r->root, &error);
    }
    return level;
}

static void add_to_map(reader *r, const ew_level_copy_def *added)
{
    scene *s = r->scene;
    ew_level_destroy(s->own_level);
    s->own_level = NULL;
    ew_error error;
    if (node_failed(*r->root) || (!added->shapes && !added->links && added->pixel_size == 1.0f)) {
        return;
    }
    if (ew_level_copy(&s->own_level, s->level, added, &error) != EW_OK) {
        node_fail_in_field(*r->root, &error);
    }
}

void read_level(reader *r)
{
    scene *s = r->scene;
    node_exclude(r->root, "bounds", "map");
    read_map(r, node_field(r->root, "map"));
    s->level = s->map ? ew_map_level(s->map) : NULL;
    ew_level_copy_def added = ew_level_copy_def_default();
    added.pixel_size = s->pixel_size;
    read_shapes(r, &added);
    read_links(r, &added);
    s->own_level = make_field(r, &added);
    if (s->map) {
        add_to_map(r, &added);
    }
    s->level = s->own_level ? s->own_level : s->level;
    read_changes(r, node_field(r->root, "changes"), added.shape_count);
}
