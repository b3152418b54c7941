/* Debug drawing, on a canvas item of its own above the scene. Only what is on screen is drawn. */
#include "agent.h"
#include "walls/level.h"

/* Each route costs a search on every frame, and more labels could not be read. */
enum { MOST_DETAILED_ACTORS = 64, MOST_ROUTE_POINTS = 64, MOST_ROUTE_PARTS = 4 };

enum { TOP_Z_INDEX = 4096, FONT_SIZE = 12, CIRCLE_SIDES = 16 };

static const float FILL_ALPHA = 0.25f;

static const gd_color WALL_COLOUR = {1.0f, 0.35f, 0.3f, 1};

/* For walls that are not on the first physics layer, such as water. */
static const gd_color OTHER_WALL_COLOUR = {0.4f, 0.7f, 1.0f, 1};

static const gd_color LINK_COLOUR = {0.8f, 0.5f, 1.0f, 1}, DISABLED_LINK_COLOUR = {0.55f, 0.55f, 0.55f, 1};

static const struct {
    const char *name;
    gd_color colour;
} STATUSES[] = {[EW_FLAT_STATUS_IDLE] = {"idle", {0.85f, 0.85f, 0.85f, 1}},
                [EW_FLAT_STATUS_MOVING] = {"moving", {0.3f, 0.9f, 1.0f, 1}},
                [EW_FLAT_STATUS_ARRIVED] = {"arrived", {0.4f, 1.0f, 0.4f, 1}},
                [EW_FLAT_STATUS_BLOCKED] = {"blocked", {1.0f, 0.75f, 0.2f, 1}},
                [EW_FLAT_STATUS_NO_PATH] = {"no path", {1.0f, 0.4f, 0.9f, 1}}};

/* Points are in the level's coordinates. */
typedef struct pen {
    world *world;
    gd_value server;
    extent view;
    float pixel; /* the size of one of the screen's */
    LIST(gd_vec2) line_ends;
    gd_value line_colours;
} pen;

static gd_value colour_value(gd_color colour) { return gd_wrap(GD_TYPE(COLOR), &colour); }

static void line(pen *p, gd_vec2 from, gd_vec2 to, gd_color colour)
{
    list_add(p->line_ends, from);
    list_add(p->line_ends, to);
    gd_call(p->line_colours, "append", colour_value(colour));
}

static void outline(pen *p, const gd_vec2 *points, int count, gd_color colour)
{
    for (int i = 0; i < (count == 2 ? 1 : count); i++) {
        line(p, points[i], points[(i + 1) % count], colour);
    }
}

static void box(pen *p, gd_rect rect, gd_color colour)
{
    gd_vec2 corners[4];
    rect_corners(rect, corners);
    outline(p, corners, 4, colour);
}

static bool is_in_view(const pen *p, extent e)
{
    return e.high.x >= p->view.low.x && e.low.x <= p->view.high.x && e.high.y >= p->view.low.y &&
           e.low.y <= p->view.high.y;
}

/* ---- The level ---- */

static gd_color colour_of_wall(unsigned mask) { return mask & EW_FLAT_MASK_WALL ? WALL_COLOUR : OTHER_WALL_COLOUR; }

/* The sides that face something else. */
static void draw_wall_cell(pen *p, gd_cell cell, gd_rect rect, tile t)
{
    static const gd_cell BESIDE[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}}; /* in the order of the edges' bits */
    gd_vec2 corners[4];
    rect_corners(rect, corners);
    for (int side = 0; side < 4; side++) {
        tile other = level_tile(p->world->level, (gd_cell){cell.x + BESIDE[side].x, cell.y + BESIDE[side].y});
        if (t.edges != 0 ? t.edges >> side & 1 : other.mask != t.mask || other.edges != 0) {
            line(p, corners[(side + 1) % 4], corners[(side + 2) % 4], colour_of_wall(t.mask));
        }
    }
}

static void fill(pen *p, gd_rect rect, gd_color colour)
{
    colour.alpha = FILL_ALPHA;
    gd_call(p->server, "canvas_item_add_rect", p->world->canvas_item, gd_wrap(GD_TYPE(RECT2), &rect),
            colour_value(colour));
}

static gd_color colour_of_terrain(int terrain)
{
    return (gd_color){terrain & 2 ? 1.0f : 0.2f, terrain & 4 ? 0.3f : 0.9f,
                      terrain & 1   ? 1.0f
                      : terrain & 8 ? 0.6f
                                    : 0.1f,
                      1};
}

static void draw_cells(pen *p)
{
    const world *w = p->world;
    gd_vec2 size = w->plan.cell_size;
    cell_range seen = plan_cells_in(&w->plan, (extent){vec2_sub(p->view.low, size), vec2_add(p->view.high, size)});
    for (int row = seen.top; row < seen.bottom; row++) {
        for (int column = seen.left; column < seen.right; column++) {
            gd_cell cell = {w->plan.first_cell.x + column, w->plan.first_cell.y + row};
            gd_rect rect = {{(float)cell.x * size.x, (float)cell.y * size.y}, size};
            tile t = level_tile(w->level, cell);
            if (w->debug_draw & DRAW_TERRAIN && t.terrain != 0) {
                fill(p, rect, colour_of_terrain(t.terrain));
            }
            if (w->debug_draw & DRAW_WALLS && t.mask != 0) {
                if (t.edges == 0) {
                    fill(p, rect, colour_of_wall(t.mask));
                }
                draw_wall_cell(p, cell, rect, t);
            }
        }
    }
}

static void draw_shape(pen *p, const shape *s, gd_color colour)
{
    outline(p, s->points, s->point_count, colour);
    colour.alpha = FILL_ALPHA;
    gd_value colours = gd_empty(GD_TYPE(PACKED_COLOR_ARRAY)), no_uvs = gd_empty(GD_TYPE(PACKED_VECTOR2_ARRAY));
    gd_call(colours, "append", colour_value(colour));
    for (int i = 2; i < s->point_count; i++) {
        gd_vec2 triangle[3] = {s->points[0], s->points[i - 1], s->points[i]};
        gd_call(p->server, "canvas_item_add_primitive", p->world->canvas_item,
                gd_packed_from(GD_TYPE(PACKED_VECTOR2_ARRAY), triangle, 3), colours, no_uvs, gd_empty(GD_TYPE(RID)));
    }
}

static void draw_shapes(pen *p)
{
    const plan *planned = &p->world->plan;
    for (int i = 0; i < planned->shapes.count; i++) {
        const shape *s = &planned->shapes.items[i];
        double record[EW_FLAT_SIZE_OF_SHAPE];
        if (is_in_view(p, extent_with(NO_EXTENT, s->points, s->point_count)) &&
            ew_flat_level_get_shape(p->world->level, i, RECORD(record), NULL) == 0 && record[EW_FLAT_SHAPE_MASK] != 0) {
            draw_shape(p, s, colour_of_wall((unsigned)record[EW_FLAT_SHAPE_MASK]));
        }
    }
    if (!extent_is_empty(planned->bounds)) {
        box(p, (gd_rect){planned->bounds.low, vec2_sub(planned->bounds.high, planned->bounds.low)}, WALL_COLOUR);
    }
}

/* A diamond in a cell. Returns its middle. */
static gd_vec2 draw_link_end(pen *p, gd_cell cell, bool is_entrance, gd_color colour)
{
    gd_vec2 size = p->world->plan.cell_size, half = vec2_scale(size, 0.5f);
    gd_vec2 at = {((float)cell.x + 0.5f) * size.x, ((float)cell.y + 0.5f) * size.y};
    shape diamond = {{{at.x - half.x, at.y}, {at.x, at.y - half.y}, {at.x + half.x, at.y}, {at.x, at.y + half.y}}, 4};
    if (is_entrance) {
        draw_shape(p, &diamond, colour);
    } else {
        outline(p, diamond.points, diamond.point_count, colour);
    }
    return at;
}

static void draw_links(pen *p)
{
    const world *w = p->world;
    for (int i = 0; i < w->plan.links.count; i++) {
        const planned_link *planned = &w->plan.links.items[i];
        double record[EW_FLAT_SIZE_OF_LINK];
        ew_flat_level_get_link(w->level, i, RECORD(record), NULL);
        if (planned->node != 0) {
            gd_color colour = record[EW_FLAT_LINK_MASK] != 0 ? LINK_COLOUR : DISABLED_LINK_COLOUR;
            gd_vec2 from = draw_link_end(p, planned->from, true, colour);
            gd_vec2 to = draw_link_end(p, planned->to, planned->both_ways, colour);
            colour.alpha = 2 * FILL_ALPHA;
            line(p, from, to, colour);
        }
    }
}

/* ---- Actors ---- */

static void draw_body(pen *p, const agent *a, int index, gd_color colour)
{
    gd_vec2 at = p->world->positions[index], circle[CIRCLE_SIDES];
    box(p, rect_around(at, a->size), colour);
    line(p, at, vec2_add(at, vec2_scale(direction_vector(p->world->facings[index]), a->size.x * 0.75f)), colour);
    for (int i = 0; i < CIRCLE_SIDES; i++) {
        float angle = 6.2831853f * (float)i / CIRCLE_SIDES;
        circle[i] = vec2_add(at, vec2_scale((gd_vec2){cosf(angle), sinf(angle)}, (float)a->radius));
    }
    bool is_solid_box = a->platform || (a->radius > 0 && a->shape == EW_FLAT_ACTOR_SHAPE_BOX);
    if (is_solid_box) {
        shape solid = {.point_count = 4};
        rect_corners(rect_around(at, a->size), solid.points);
        draw_shape(p, &solid, colour);
    } else if (a->radius > 0) {
        outline(p, circle, CIRCLE_SIDES, colour);
    }
}

/* A shortest way, through links. It is found on a nav of its own, so that drawing takes nothing from the budget and
 * changes no result. */
static void draw_way(pen *p, double actor, gd_vec2 from, gd_vec2 to, gd_color colour)
{
    world *w = p->world;
    if (!w->drawing_nav) {
        w->drawing_nav = world_make_nav(w, w->level);
    }
    double def[EW_FLAT_SIZE_OF_ROUTE_DEF];
    ew_flat_world_route_def(w->flat, actor, to.x, to.y, RECORD(def), NULL);
    for (int part = 0; part < MOST_ROUTE_PARTS; part++) {
        double route[EW_FLAT_SIZE_OF_ROUTE] = {[EW_FLAT_ROUTE_LINK] = -1};
        gd_vec2 points[MOST_ROUTE_POINTS];
        put_vector(def, EW_FLAT_ROUTE_DEF_FROM, from);
        ew_flat_nav_find(w->drawing_nav, RECORD(def), (float *)points, MOST_ROUTE_POINTS, RECORD(route), NULL);
        for (int i = 0; i < route[EW_FLAT_ROUTE_POINT_COUNT] && i < MOST_ROUTE_POINTS; i++) {
            line(p, from, points[i], colour);
            from = points[i];
        }
        if (route[EW_FLAT_ROUTE_LINK] < 0) {
            return;
        }
        line(p, from, vector_at(route, EW_FLAT_ROUTE_TARGET), colour);
        from = vector_at(route, EW_FLAT_ROUTE_LINK_EXIT);
    }
}

/* Where a point leads, if it is in a link that is on. */
static gd_vec2 past_link(const world *w, gd_vec2 point)
{
    gd_cell cell = {0};
    ew_flat_level_cell_at(w->level, point.x, point.y, (int32_t *)&cell, NULL);
    for (int i = 0; i < w->plan.links.count; i++) {
        const planned_link *planned = &w->plan.links.items[i];
        bool is_back = planned->both_ways && cell_equal(cell, planned->to);
        if ((is_back || cell_equal(cell, planned->from)) && link_mask_of(link_node(w, i)) != 0) {
            cell = is_back ? planned->from : planned->to;
            ew_flat_level_cell_centre(w->level, cell.x, cell.y, (float *)&point);
            break;
        }
    }
    return point;
}

/* The point that the pilot steers for, and then the way from there to its goal, or the area that is its goal. */
static void draw_route(pen *p, double actor, gd_color colour)
{
    const world *w = p->world;
    double state[EW_FLAT_SIZE_OF_STATE], aim[EW_FLAT_SIZE_OF_GOAL];
    int32_t item_count;
    ew_flat_world_get_state(w->flat, actor, RECORD(state), NULL);
    ew_flat_world_get_goal(w->flat, actor, RECORD(aim), NULL, 0, 0, &item_count, NULL);
    gd_vec2 next = vector_at(state, EW_FLAT_STATE_WAYPOINT);
    line(p, w->positions[ew_flat_actor_index(actor)], next, colour);

    int kind = (int)aim[EW_FLAT_GOAL_KIND];
    bool follows = kind == EW_FLAT_GOAL_KIND_CHASE || kind == EW_FLAT_GOAL_KIND_ESCORT;
    if (follows && slot_if_live(w, aim[EW_FLAT_GOAL_TARGET])) {
        gd_vec2 target = w->positions[ew_flat_actor_index(aim[EW_FLAT_GOAL_TARGET])];
        draw_way(p, actor, past_link(w, next), vec2_add(target, vector_at(aim, EW_FLAT_GOAL_OFFSET)), colour);
    } else if (kind == EW_FLAT_GOAL_KIND_GOTO || kind == EW_FLAT_GOAL_KIND_FORMATION) {
        draw_way(p, actor, past_link(w, next), vector_at(aim, EW_FLAT_GOAL_POINT), colour);
    } else if (GOAL_FIELDS[kind] & FIELD_AREA) {
        box(p, rect_at(aim, EW_FLAT_GOAL_AREA), colour);
    }
}

/* Text keeps its size on screen, whatever the camera's zoom. */
static void draw_label(pen *p, gd_vec2 at, const char *text, gd_color colour)
{
    gd_value item = p->world->canvas_item, font = gd_ask(gd_singleton("ThemeDB"), "get_fallback_font");
    gd_transform place = {{p->pixel, 0}, {0, p->pixel}, at};
    gd_call(p->server, "canvas_item_add_set_transform", item, gd_wrap(GD_TYPE(TRANSFORM2D), &place));
    const float width = 8 * FONT_SIZE;
    gd_value start = gd_vector((gd_vec2){-width / 2, -4}), centred = gd_int(1);
    gd_call(font, "draw_string_outline", item, start, gd_string(text), centred, gd_float((double)width),
            gd_int(FONT_SIZE), gd_int(4), colour_value((gd_color){0, 0, 0, 1}));
    gd_call(font, "draw_string", item, start, gd_string(text), centred, gd_float((double)width), gd_int(FONT_SIZE),
            colour_value(colour));
}

static void draw_agent(pen *p, const agent *a, int *detailed)
{
    const world *w = p->world;
    for (int i = 0; i < a->actors.count; i++) {
        int index = a->indices.items[i], status = w->statuses[index];
        gd_vec2 at = w->positions[index];
        if (!is_in_view(p, (extent){vec2_sub(at, a->size), vec2_add(at, a->size)})) {
            continue;
        }
        gd_color colour = STATUSES[status].colour;
        bool is_detailed = (*detailed)++ < MOST_DETAILED_ACTORS;
        if (w->debug_draw & DRAW_BODIES) {
            draw_body(p, a, index, colour);
        }
        if (w->debug_draw & DRAW_ROUTES && is_detailed && status != EW_FLAT_STATUS_IDLE &&
            status != EW_FLAT_STATUS_ARRIVED) {
            draw_route(p, a->actors.items[i], colour);
        }
        bool is_in_trouble = status == EW_FLAT_STATUS_BLOCKED || status == EW_FLAT_STATUS_NO_PATH;
        if (w->debug_draw & DRAW_STATUS && is_detailed && (a->base.class_of == &ACTOR_CLASS || is_in_trouble)) {
            draw_label(p, (gd_vec2){at.x, at.y - a->size.y / 2}, STATUSES[status].name, colour);
        }
    }
}

/* Nodes come before crowds, so that a crowd does not use up the detail. */
static void draw_agents(pen *p)
{
    world_read(p->world);
    int detailed = 0;
    for (int crowds = 0; crowds < 2; crowds++) {
        for (int i = 0; i < p->world->agents.count; i++) {
            const agent *a = p->world->agents.items[i];
            if ((a->base.class_of == &CROWD_CLASS) == crowds) {
                draw_agent(p, a, &detailed);
            }
        }
    }
}

/* ---- The canvas item ---- */

static void start_drawing(pen *p)
{
    world *w = p->world;
    gd_value node = gd_self(w);
    if (gd_type_of(w->canvas_item) == GD_TYPE(NIL)) {
        gd_keep(&w->canvas_item, gd_ask(p->server, "canvas_item_create"));
        gd_call(p->server, "canvas_item_set_parent", w->canvas_item, gd_ask(node, "get_canvas"));
        gd_call(p->server, "canvas_item_set_z_index", w->canvas_item, gd_int(TOP_Z_INDEX));
    }
    gd_transform place = {{1, 0}, {0, 1}, w->origin};
    gd_call(p->server, "canvas_item_clear", w->canvas_item);
    gd_call(p->server, "canvas_item_set_transform", w->canvas_item, gd_wrap(GD_TYPE(TRANSFORM2D), &place));
    gd_call(p->server, "canvas_item_set_visible", w->canvas_item, gd_ask(node, "is_visible_in_tree"));

    /* The editor moves its view by the viewport's global transform, and a game by the canvas's. */
    gd_value to_screen = gd_ask(node, gd_is_editor() ? "get_viewport_transform" : "get_canvas_transform");
    gd_transform from_screen = gd_as_transform(gd_ask(to_screen, "affine_inverse"));
    from_screen.origin = to_level(w, from_screen.origin);
    p->view = extent_with_rect(NO_EXTENT, gd_as_rect(gd_ask(node, "get_viewport_rect")), &from_screen);
    p->pixel = vec2_length(from_screen.x);
}

void world_draw(world *w)
{
    if (gd_is_editor()) {
        world_update_level(w);
    } else {
        world_settle(w);
    }
    if (!w->level) {
        return;
    }
    pen p = {w, gd_singleton("RenderingServer"), .line_colours = gd_empty(GD_TYPE(PACKED_COLOR_ARRAY))};
    start_drawing(&p);
    if (w->debug_draw & (DRAW_WALLS | DRAW_TERRAIN) && w->plan.columns > 0) {
        draw_cells(&p);
    }
    if (w->debug_draw & DRAW_WALLS) {
        draw_shapes(&p);
        draw_links(&p);
    }
    if (w->flat) {
        draw_agents(&p);
    }
    if (p.line_ends.count > 0) {
        gd_call(p.server, "canvas_item_add_set_transform", w->canvas_item, gd_empty(GD_TYPE(TRANSFORM2D)));
        gd_call(p.server, "canvas_item_add_multiline", w->canvas_item,
                gd_packed_from(GD_TYPE(PACKED_VECTOR2_ARRAY), p.line_ends.items, p.line_ends.count), p.line_colours);
    }
    list_free(p.line_ends);
}

void world_stop_drawing(world *w)
{
    if (gd_type_of(w->canvas_item) != GD_TYPE(NIL)) {
        gd_call(gd_singleton("RenderingServer"), "free_rid", w->canvas_item);
        gd_keep(&w->canvas_item, GD_NULL);
    }
}
