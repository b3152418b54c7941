#include "walls/sources.h"

/* The engine has no signal for a painted cell or a moved shape, so they are read again and compared. Many are read
 * only every few ticks, which keeps the mean cost of each kind under 0.1 ms a tick. */
enum { CELLS_PER_TICK = 1024, SHAPES_PER_TICK = 32 };

bool is_source(gd_value node)
{
    return gd_is(node, "TileMapLayer") || gd_is(node, "StaticBody2D") || gd_instance_of(node, &LINK_CLASS);
}

static void find_below(sources *s, gd_value parent)
{
    int scope = gd_open_scope();
    gd_value children = gd_call(parent, "get_children", gd_bool(true));
    for (int i = 0, count = gd_size(children); i < count; i++) {
        gd_value node = gd_item(children, i);
        bool is_link = gd_instance_of(node, &LINK_CLASS) != NULL;
        if ((gd_instance_of(node, NULL) && !is_link) || !gd_as_bool(gd_ask(node, "is_inside_tree"))) {
            continue;
        }
        if (is_link) {
            list_add(s->links, link_ends_of(node));
        } else if (gd_is(node, "TileMapLayer")) {
            list_add(s->layers, (tile_layer){.id = gd_id_of(node)});
        } else if (gd_is(node, "StaticBody2D")) {
            list_add(s->bodies, gd_id_of(node));
        }
        find_below(s, node);
    }
    gd_close_scope(scope);
}

void sources_find(sources *s, gd_value world)
{
    sources_free(s);
    find_below(s, world);
}

void sources_free(sources *s)
{
    for (int i = 0; i < s->layers.count; i++) {
        tile_layer_forget(&s->layers.items[i]);
    }
    list_free(s->layers);
    list_free(s->bodies);
    list_free(s->links);
    list_free(s->body_shapes);
}

static gd_transform combine(gd_transform outer, gd_transform inner)
{
    gd_transform turn = {outer.x, outer.y};
    return (gd_transform){transform_point(&turn, inner.x), transform_point(&turn, inner.y),
                          transform_point(&outer, inner.origin)};
}

/* A disabled shape is kept, with no mask, so that shutting a door needs no new level. */
static void read_body(gd_value body, float pixel_size, shape_list *shapes, gd_value problems)
{
    gd_transform transform = gd_as_transform(gd_ask(body, "get_global_transform"));
    uint8_t mask = wall_mask_of(gd_as_int(gd_ask(body, "get_collision_layer")));
    gd_value owners = gd_ask(body, "get_shape_owners");
    for (int i = 0, count = mask ? gd_size(owners) : 0; i < count; i++) {
        gd_value owner = gd_item(owners, i);
        shape_writer writer = {
            shapes, combine(transform, gd_as_transform(gd_call(body, "shape_owner_get_transform", owner))),
            gd_as_bool(gd_call(body, "is_shape_owner_disabled", owner)) ? 0 : mask,
            gd_as_bool(gd_call(body, "is_shape_owner_one_way_collision_enabled", owner)), pixel_size};
        for (int64_t j = 0, owned = gd_as_int(gd_call(body, "shape_owner_get_shape_count", owner)); j < owned; j++) {
            gd_value shape_2d = gd_call(body, "shape_owner_get_shape", owner, gd_int(j));
            if (!write_shape(&writer, shape_2d)) {
                gd_add_message(problems, gd_format("The %s of %s is no wall. To fence a level in, set bounds.",
                                                   gd_as_text(gd_ask(shape_2d, "get_class")), gd_label(body)));
            }
        }
    }
}

static bool are_same_shapes(const shape_list *a, const shape_list *b)
{
    bool are_same = a->count == b->count;
    for (int i = 0; i < a->count && are_same; i++) {
        are_same = a->items[i].mask == b->items[i].mask && compare_outlines(&a->items[i], &b->items[i]) == 0;
    }
    return are_same;
}

static bool look_at_bodies(sources *s, gd_value problems)
{
    shape_list shapes = {0};
    for (int i = 0; i < s->bodies.count; i++) {
        int scope = gd_open_scope();
        read_body(gd_object_with_id(s->bodies.items[i]), s->pixel_size, &shapes, problems);
        gd_close_scope(scope);
    }
    bool has_changed = !are_same_shapes(&shapes, &s->body_shapes);
    list_free(s->body_shapes);
    s->body_shapes = shapes;
    return has_changed;
}

static bool look_at_links(sources *s)
{
    bool has_changed = false;
    for (int i = 0; i < s->links.count; i++) {
        link_ends was = s->links.items[i], now = link_ends_of(gd_object_with_id(was.node));
        has_changed |= !vec2_equal(was.from, now.from) || !vec2_equal(was.to, now.to) || was.time != now.time ||
                       was.both_ways != now.both_ways;
        s->links.items[i] = now;
    }
    return has_changed;
}

static bool look_at_layers(sources *s)
{
    bool has_changed = false;
    s->cell_count = 0;
    for (int i = 0; i < s->layers.count; i++) {
        has_changed |= tile_layer_look(&s->layers.items[i]);
        s->cell_count += tile_layer_cell_count(&s->layers.items[i]);
    }
    return has_changed;
}

bool sources_look(sources *s, gd_value problems)
{
    bool have_bodies_changed = look_at_bodies(s, problems);
    bool have_links_changed = look_at_links(s);
    return look_at_layers(s) || have_bodies_changed || have_links_changed;
}

bool sources_look_if_due(sources *s, int64_t tick)
{
    bool are_bodies_due = tick % (1 + s->body_shapes.count / SHAPES_PER_TICK) == 0;
    bool are_links_due = tick % (1 + s->links.count / SHAPES_PER_TICK) == 0;
    bool are_layers_due = s->cell_count < CELLS_PER_TICK || tick % (s->cell_count / CELLS_PER_TICK) == 0;
    return (are_bodies_due && look_at_bodies(s, gd_empty(GD_TYPE(PACKED_STRING_ARRAY)))) ||
           (are_links_due && look_at_links(s)) || (are_layers_due && look_at_layers(s));
}

static bool is_positive(gd_vec2 size) { return size.x > 0 && size.y > 0; }

/* The first that has a tile set. */
static const tile_layer *first_layer(const sources *s)
{
    for (int i = 0; i < s->layers.count; i++) {
        if (is_positive(tile_layer_cell_size(&s->layers.items[i]))) {
            return &s->layers.items[i];
        }
    }
    return NULL;
}

gd_vec2 sources_origin(const sources *s)
{
    const tile_layer *first = first_layer(s);
    return first ? first->transform.origin : (gd_vec2){0, 0};
}

/* The box round the tiles and shapes, or nothing if there are no tiles. It never shrinks: erasing the last tile of a
 * row opens that cell. */
static extent area_in_use(const sources *s, gd_vec2 origin, const plan *before, const shape_list *shapes)
{
    extent area = before->columns > 0 ? before->bounds : NO_EXTENT;
    for (int i = 0; i < s->layers.count; i++) {
        area = tile_layer_extent(&s->layers.items[i], origin, area);
    }
    for (int i = 0; i < shapes->count && !extent_is_empty(area); i++) {
        area = extent_with(area, shapes->items[i].points, shapes->items[i].point_count);
    }
    return area;
}

static void plan_links(const sources *s, gd_vec2 origin, plan *made, gd_value problems)
{
    for (int i = 0; i < s->links.count; i++) {
        gd_value node = gd_object_with_id(s->links.items[i].node);
        if (!gd_as_object(node)) {
            continue;
        }
        const char *fault = plan_link_fault(made, s->links.items[i], origin);
        if (fault) {
            gd_add_message(problems, gd_format("%s leads nowhere: %s.", gd_label(node), fault));
        } else {
            plan_add_link(made, s->links.items[i], origin, link_mask_of(node));
        }
    }
}

bool sources_plan(const sources *s, const level_settings *settings, gd_vec2 origin, const plan *before, plan *made,
                  gd_value problems)
{
    *made = (plan){(float)settings->pixel_size};
    for (int i = 0; i < s->body_shapes.count; i++) {
        shape placed = s->body_shapes.items[i];
        for (int j = 0; j < placed.point_count; j++) {
            placed.points[j] = vec2_sub(placed.points[j], origin);
        }
        list_add(made->shapes, placed);
    }
    gd_rect bounds = settings->bounds;
    made->bounds = rect_has_area(bounds)
                       ? (extent){vec2_sub(bounds.position, origin), vec2_sub(rect_end(bounds), origin)}
                       : area_in_use(s, origin, before, &made->shapes);
    const tile_layer *first = first_layer(s);
    gd_vec2 cell_size = is_positive(settings->cell_size) || !first ? settings->cell_size : tile_layer_cell_size(first);
    bool has_grid = !extent_is_empty(made->bounds) && is_positive(cell_size);
    if (has_grid && !plan_cover(made, made->bounds, cell_size)) {
        return false;
    }
    for (int i = 0; i < s->layers.count && has_grid; i++) {
        tile_layer_read(&s->layers.items[i], origin, &settings->data, made, problems);
    }
    plan_links(s, origin, made, problems);
    return true;
}
