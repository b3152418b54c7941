/* Stamping walls onto a stencil: each clears the bits of the places where the body would overlap it. */
#include "path/stencil.h"

#include "level/grid.h"

/* px by which a box may reach into a wall and still only touch it. It is less than the level allows. */
static const double TOUCH_DEPTH = 1.0e-4;

/* Where a shape begins and ends along a direction, which need not be of length 1. */
typedef struct shape_extent {
    double x, y;
    double low, high;
} shape_extent;

/* A box overlaps a convex shape unless they are apart along x, y or the normal of a side. */
typedef struct shape_outline {
    shape_extent extents[2 + EW_MAX_SHAPE_POINTS];
    int count;
} shape_outline;

static double touch_depth(const ew_stencil *s) { return TOUCH_DEPTH * (double)s->lattice->info.pixel_size; }

static void clear_area(const ew_stencil *s, uint64_t *plane, ew_patch area)
{
    int left = max_i(area.left, s->patch.left);
    int last = min_i(area.right, s->patch.right) - 1;
    int bottom = min_i(area.bottom, s->patch.bottom);
    if (left > last) {
        return;
    }
    int first_word = stencil_word(s, left, s->patch.top);
    int last_word = stencil_word(s, last, s->patch.top);
    uint64_t from_left = ~(word_bit(left) - 1);
    uint64_t up_to_last = 2 * word_bit(last) - 1;
    for (int y = max_i(area.top, s->patch.top); y < bottom; y++) {
        uint64_t *row = &plane[(ptrdiff_t)(y - s->patch.top) * EW_STENCIL_ROW_WORDS];
        uint64_t bits = from_left;
        for (int word = first_word; word < last_word; word++) {
            row[word] &= ~bits;
            bits = UINT64_MAX;
        }
        row[last_word] &= ~(bits & up_to_last);
    }
}

/* The first whole number above `steps`, and the first that is not below it. */
static int first_above(double steps) { return floor_within(steps, -(1 << 28), 1 << 28) + 1; }
static int first_from(double steps) { return -floor_within(-steps, -(1 << 28), 1 << 28); }

/* The places where the body overlaps a rectangle. */
static ew_patch places_over(const ew_stencil *s, double left, double top, double right, double bottom)
{
    const ew_kind *kind = s->kind;
    double reach_x = kind->half_width - touch_depth(s);
    double reach_y = kind->half_height - touch_depth(s);
    return (ew_patch){first_above((left - reach_x - kind->left) / s->lattice->pitch_x),
                      first_above((top - reach_y - kind->top) / s->lattice->pitch_y),
                      first_from((right + reach_x - kind->left) / s->lattice->pitch_x),
                      first_from((bottom + reach_y - kind->top) / s->lattice->pitch_y)};
}

static void stamp_outside(ew_stencil *s)
{
    const ew_lattice *lattice = s->lattice;
    ew_rect bounds = lattice->info.bounds;
    /* The walls outside, as a rectangle that is inside out. */
    ew_patch inside =
        places_over(s, (double)bounds.right, (double)bounds.bottom, (double)bounds.left, (double)bounds.top);
    ew_patch all = s->patch;
    clear_area(s, s->fits, (ew_patch){all.left, all.top, max_i(inside.right, 1), all.bottom});
    clear_area(s, s->fits, (ew_patch){all.left, all.top, all.right, max_i(inside.bottom, 1)});
    clear_area(s, s->fits, (ew_patch){min_i(inside.left, lattice->columns + 1), all.top, all.right, all.bottom});
    clear_area(s, s->fits, (ew_patch){all.left, min_i(inside.top, lattice->rows + 1), all.right, all.bottom});
}

static void add_extent(shape_outline *outline, const ew_shape *shape, double x, double y)
{
    shape_extent extent = {x, y, HUGE_VAL, -HUGE_VAL};
    for (int i = 0; i < shape->point_count; i++) {
        double along = x * (double)shape->points[i].x + y * (double)shape->points[i].y;
        extent.low = along < extent.low ? along : extent.low;
        extent.high = along > extent.high ? along : extent.high;
    }
    outline->extents[outline->count++] = extent;
}

/* Adds the normals that are neither along x nor along y, each pointing east. */
static void add_slopes(shape_outline *outline, const ew_shape *shape)
{
    for (int i = 0; i < shape->point_count; i++) {
        ew_vec2 from = shape->points[i];
        ew_vec2 to = shape->points[(i + 1) % shape->point_count];
        double x = (double)to.y - (double)from.y;
        double y = (double)from.x - (double)to.x;
        if (x != 0.0 && y != 0.0) {
            add_extent(outline, shape, fabs(x), x > 0.0 ? y : -y);
        }
    }
}

/* Clears the places from which the body, stretched by a step of (dx, dy), overlaps a shape. */
static void stamp_outline(const ew_stencil *s, uint64_t *plane, const shape_outline *outline, int dx, int dy)
{
    const ew_kind *kind = s->kind;
    double pitch_x = s->lattice->pitch_x;
    double pitch_y = s->lattice->pitch_y;
    double reach_x = kind->half_width + dx * dx * pitch_x / 2 - touch_depth(s);
    double reach_y = kind->half_height + dy * dy * pitch_y / 2 - touch_depth(s);
    const shape_extent *extents = outline->extents;
    ew_patch box = places_over(s, extents[0].low, extents[1].low, extents[0].high, extents[1].high);
    box = (ew_patch){box.left - (dx > 0), box.top - (dy > 0), box.right + (dx < 0), box.bottom + (dy < 0)};
    for (int y = max_i(box.top, s->patch.top); y < min_i(box.bottom, s->patch.bottom); y++) {
        ew_patch row = {box.left, y, box.right, y + 1};
        for (int i = 2; i < outline->count; i++) {
            const shape_extent *slope = &extents[i];
            double reach = slope->x * reach_x + fabs(slope->y) * reach_y;
            double start =
                slope->x * (kind->left + dx * pitch_x / 2) + slope->y * (kind->top + (y + dy * 0.5) * pitch_y);
            row.left = max_i(row.left, first_above((slope->low - reach - start) / (slope->x * pitch_x)));
            row.right = min_i(row.right, first_from((slope->high + reach - start) / (slope->x * pitch_x)));
        }
        clear_area(s, plane, row);
    }
}

/* A one-way segment bars every step against it that touches it, even for a body that is already partly
 * across. The level lets such a body on, but would stop a smaller one of the same kind. */
static void stamp_shape(ew_stencil *s, const ew_shape *shape)
{
    shape_outline outline;
    outline.count = 0;
    add_extent(&outline, shape, 1.0, 0.0);
    add_extent(&outline, shape, 0.0, 1.0);
    add_slopes(&outline, shape);

    /* A body that is larger than a step leaves no gap between one place and the next for a wall to hide in. */
    bool leaves_gaps =
        2 * s->kind->half_width <= s->lattice->pitch_x || 2 * s->kind->half_height <= s->lattice->pitch_y;
    ew_vec2 along = v2_sub(shape->points[1], shape->points[0]);
    for (unsigned dir = 0; dir < 8; dir += 2) {
        if (shape->one_way ? v2_cross(along, dir_vector((ew_dir)dir)) > 0.0f : leaves_gaps) {
            stamp_outline(s, s->steps[dir / 2], &outline, dir_step_x(dir), dir_step_y(dir));
        }
    }
    if (2 * s->kind->half_width < s->lattice->pitch_x || 2 * s->kind->half_height < s->lattice->pitch_y) {
        stamp_outline(s, s->squares, &outline, 1, 1);
    }
    if (!shape->one_way) {
        stamp_outline(s, s->fits, &outline, 0, 0);
    }
}

/* Bars the steps that come in across the edges of a tile. The body overlaps the tile at the places of `tile`,
 * and its top left corner at those of `corner`. */
static void stamp_edges(ew_stencil *s, ew_patch tile, ew_patch corner, unsigned edges)
{
    if (edges & EW_EDGE_LEFT) {
        clear_area(s, s->steps[EW_DIR_E / 2], (ew_patch){tile.left - 1, tile.top, corner.right, tile.bottom});
    }
    if (edges & EW_EDGE_TOP) {
        clear_area(s, s->steps[EW_DIR_S / 2], (ew_patch){tile.left, tile.top - 1, tile.right, corner.bottom});
    }
    if (edges & EW_EDGE_RIGHT) {
        int left = corner.left + s->lattice->split_x;
        clear_area(s, s->steps[EW_DIR_W / 2], (ew_patch){left, tile.top, tile.right + 1, tile.bottom});
    }
    if (edges & EW_EDGE_BOTTOM) {
        int top = corner.top + s->lattice->split_y;
        clear_area(s, s->steps[EW_DIR_N / 2], (ew_patch){tile.left, top, tile.right, tile.bottom + 1});
    }
}

/* The area in px where a wall could matter to the patch. */
static ew_rect area_near_patch(const ew_stencil *s)
{
    const ew_kind *kind = s->kind;
    const int margin = 2; /* places: one for a step, and one for rounding */
    return (ew_rect){(float)(kind->left + (s->patch.left - margin) * s->lattice->pitch_x - kind->half_width),
                     (float)(kind->top + (s->patch.top - margin) * s->lattice->pitch_y - kind->half_height),
                     (float)(kind->left + (s->patch.right + margin) * s->lattice->pitch_x + kind->half_width),
                     (float)(kind->top + (s->patch.bottom + margin) * s->lattice->pitch_y + kind->half_height)};
}

/* Stamps those of 64 tiles that are in `walled`. The body overlaps the first one's top left corner at `origin`. */
static void stamp_tile_word(ew_stencil *s, ew_patch origin, const ew_tile *tiles, uint64_t walled)
{
    int split_x = s->lattice->split_x;
    int bottom = origin.bottom + s->lattice->split_y;
    uint64_t solid = 0;
    for (; walled != 0; walled &= walled - 1) {
        int i = (int)lowest_set_bit(walled);
        if (tile_is_solid(tiles[i], s->kind->mask)) {
            solid |= 1ULL << i;
        } else if (tiles[i].mask & s->kind->mask) {
            ew_patch corner = {origin.left + i * split_x, origin.top, origin.right + i * split_x, origin.bottom};
            stamp_edges(s, (ew_patch){corner.left, corner.top, corner.right + split_x, bottom}, corner, tiles[i].edges);
        }
    }
    uint64_t firsts = solid & ~(solid << 1);
    for (uint64_t lasts = solid & ~(solid >> 1); lasts != 0; lasts &= lasts - 1, firsts &= firsts - 1) {
        int left = origin.left + (int)lowest_set_bit(firsts) * split_x;
        int right = origin.right + ((int)lowest_set_bit(lasts) + 1) * split_x;
        clear_area(s, s->fits, (ew_patch){left, origin.top, right, bottom});
    }
}

static void stamp_tiles(ew_stencil *s)
{
    const ew_lattice *lattice = s->lattice;
    const ew_level *level = lattice->level;
    ew_patch origin = places_over(s, lattice->left, lattice->top, lattice->left, lattice->top);
    ew_span span = level_tiles_under(level, area_near_patch(s));
    for (int row = span.top; row <= span.bottom && span.left <= span.right; row++) {
        for (int word = span.left / EW_WORD_BITS; word <= span.right / EW_WORD_BITS; word++) {
            int x = word * EW_WORD_BITS * lattice->split_x;
            int y = row * lattice->split_y;
            stamp_tile_word(s, (ew_patch){origin.left + x, origin.top + y, origin.right + x, origin.bottom + y},
                            &level->tiles[row * level->info.columns + word * EW_WORD_BITS],
                            level_walled_bits(level, span, row, word));
        }
    }
}

static void stamp_shapes(ew_stencil *s)
{
    const ew_level *level = s->lattice->level;
    ew_shape_search search = ew_level_search_shapes(level, area_near_patch(s));
    for (int i = ew_level_next_shape(&search); i >= 0; i = ew_level_next_shape(&search)) {
        if (level->shapes[i].mask & s->kind->mask) {
            stamp_shape(s, &level->shapes[i]);
        }
    }
}

static void bar_steps_into(ew_stencil *s, ew_patch zone)
{
    clear_area(s, s->steps[EW_DIR_E / 2], (ew_patch){zone.left - 1, zone.top, zone.left, zone.bottom});
    clear_area(s, s->steps[EW_DIR_S / 2], (ew_patch){zone.left, zone.top - 1, zone.right, zone.top});
    clear_area(s, s->steps[EW_DIR_W / 2], (ew_patch){zone.right, zone.top, zone.right + 1, zone.bottom});
    clear_area(s, s->steps[EW_DIR_N / 2], (ew_patch){zone.left, zone.bottom, zone.right, zone.bottom + 1});
}

/* A body may walk out of a link's cell and its zone, but back into neither. */
static void stamp_link(ew_stencil *s, ew_cell cell)
{
    ew_cell tile = {cell.x - s->lattice->info.first_cell.x, cell.y - s->lattice->info.first_cell.y};
    bar_steps_into(s, ew_link_zone(s->lattice, s->kind, tile));
    bar_steps_into(s, ew_places_in_tile(s->lattice, s->kind, tile));
}

static void stamp_links(ew_stencil *s)
{
    for (int i = 0; i < s->lattice->info.link_count; i++) {
        const ew_link *link = &s->lattice->level->links[i];
        if (link->mask & s->kind->mask) {
            stamp_link(s, link->from);
            stamp_link(s, link->both_ways ? link->to : link->from);
        }
    }
}

/* Leaves only the rows and columns through the centres of cells. */
static void stamp_off_centres(ew_stencil *s)
{
    int split_x = s->lattice->split_x;
    int split_y = s->lattice->split_y;
    for (int y = max_i(s->patch.top, 1); y < s->patch.bottom; y++) {
        for (int x = max_i(s->patch.left, 1); x < s->patch.right && (y - 1) % split_y != split_y / 2; x++) {
            s->fits[stencil_word(s, x, y)] &= (x - 1) % split_x == split_x / 2 ? UINT64_MAX : ~word_bit(x);
        }
    }
}

void ew_stamp_walls(ew_stencil *stencil)
{
    memset(stencil->fits, 0xff, sizeof stencil->fits);
    memset(stencil->steps, 0xff, sizeof stencil->steps);
    memset(stencil->squares, 0xff, sizeof stencil->squares);
    stamp_outside(stencil);
    if (stencil->lattice->split_x > 0) {
        stamp_tiles(stencil);
    }
    if (stencil->lattice->info.shape_count > 0) {
        stamp_shapes(stencil);
    }
    if (stencil->kind->by_cells) {
        stamp_off_centres(stencil);
    }
    stamp_links(stencil);
}
