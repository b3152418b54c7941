/* Choosing the lattice for a level. Its steps are as near square as can be, so that a diagonal of the
 * lattice is a diagonal of the pad. */
#include "path/lattice.h"

#include "base/error.h"

/* px between places among part tiles: a gap that is this much wider than a body's kind is always found. */
static const double FINE_SPACING = 4.0;

/* px of open ground kept round the shapes of a level that is too large to cover, for bodies to go round by. */
static const float OPEN_MARGIN = 256.0f;

/* By what share a step's width and height may differ: a diagonal is then within a degree of 45. */
static const double SQUARE_ENOUGH = 0.03;

/* A lattice is made finer than its tiles only up to this many places, since time and memory grow with them. */
static const double MOST_CHOSEN_PLACES = 1 << 22;

/* Twice the largest grid, and far from overflowing an index. */
static const double MOST_PLACES = 1 << 27;

enum {
    LEAST_SHAPE_SPLIT = 4, /* places to a tile among shapes, however small the tiles are */
    MOST_SPLIT = 8,
    EDIT_MARGIN = 4 /* places beyond a body's reach whose moves and halts an edit can change */
};

static int steps_across(double length, double spacing) { return floor_within(length / spacing + 0.5, 1, 1 << 20); }

static bool is_multiple(float x, float unit) { return floorf(x / unit) * unit == x; }

/* Whether a shape is made of the edges of tiles, as most fences are, so that no gap beside it is part of a tile. */
static bool follows_grid(const ew_shape *shape, ew_vec2 tile_size)
{
    for (int i = 0; i < shape->point_count; i++) {
        ew_vec2 point = shape->points[i];
        ew_vec2 next = shape->points[(i + 1) % shape->point_count];
        if (!is_multiple(point.x, tile_size.x) || !is_multiple(point.y, tile_size.y) ||
            (point.x != next.x && point.y != next.y)) {
            return false;
        }
    }
    return true;
}

static bool has_part_tiles(const ew_lattice *lattice)
{
    for (int i = 0; i < lattice->info.shape_count; i++) {
        if (!follows_grid(ew_level_shape(lattice->level, i), lattice->info.tile_size)) {
            return true;
        }
    }
    return false;
}

/* The coarsest spacing that is square and fine enough, or else the squarest that the level can afford. */
static double choose_tile_spacing(const ew_level_info *info, bool part_tiles)
{
    double shorter = (double)min_f(info->tile_size.x, info->tile_size.y);
    double longer = (double)max_f(info->tile_size.x, info->tile_size.y);
    int wanted = 1;
    if (part_tiles) {
        wanted = shorter > FINE_SPACING * (double)info->pixel_size * LEAST_SHAPE_SPLIT ? MOST_SPLIT : LEAST_SHAPE_SPLIT;
    }
    double best = longer;
    double best_skew = HUGE_VAL;
    for (int split = 1; split <= MOST_SPLIT; split++) {
        double spacing = shorter / split;
        int long_split = steps_across(longer, spacing);
        if ((double)info->columns * info->rows * split * long_split > MOST_CHOSEN_PLACES) {
            break;
        }
        double skew = fabs(longer / long_split / spacing - 1.0);
        if (skew <= SQUARE_ENOUGH || skew <= best_skew) {
            best = spacing;
            best_skew = skew;
        }
        if (skew <= SQUARE_ENOUGH && split >= wanted) {
            break;
        }
    }
    return best;
}

static ew_vec2 cover_grid(ew_lattice *lattice, float spacing)
{
    const ew_level_info *info = &lattice->info;
    lattice->whole_tiles = !has_part_tiles(lattice);
    double chosen = spacing == EW_AUTO ? choose_tile_spacing(info, !lattice->whole_tiles) : (double)spacing;
    lattice->split_x = steps_across((double)info->tile_size.x, chosen);
    lattice->split_y = steps_across((double)info->tile_size.y, chosen);
    lattice->pitch_x = (double)info->tile_size.x / lattice->split_x;
    lattice->pitch_y = (double)info->tile_size.y / lattice->split_y;
    lattice->left = info->first_cell.x * (double)info->tile_size.x;
    lattice->top = info->first_cell.y * (double)info->tile_size.y;
    return v2((float)info->columns * (float)lattice->split_x, (float)info->rows * (float)lattice->split_y);
}

/* The part of a level with no grid where a route may have to turn. */
static ew_rect area_round_shapes(const ew_lattice *lattice)
{
    ew_rect bounds = lattice->info.bounds;
    ew_rect area = {bounds.right, bounds.bottom, bounds.left, bounds.top};
    float margin = level_px(lattice->level, OPEN_MARGIN);
    for (int i = 0; i < lattice->info.shape_count; i++) {
        const ew_shape *shape = ew_level_shape(lattice->level, i);
        for (int p = 0; p < shape->point_count; p++) {
            ew_vec2 point = shape->points[p];
            area.left = max_f(bounds.left, min_f(area.left, point.x - margin));
            area.top = max_f(bounds.top, min_f(area.top, point.y - margin));
            area.right = min_f(bounds.right, max_f(area.right, point.x + margin));
            area.bottom = min_f(bounds.bottom, max_f(area.bottom, point.y + margin));
        }
    }
    return area;
}

static ew_vec2 cover_shapes(ew_lattice *lattice, float spacing)
{
    ew_rect area = area_round_shapes(lattice);
    double width = (double)max_f(area.right - area.left, 0.0f);
    double height = (double)max_f(area.bottom - area.top, 0.0f);
    double pitch = spacing == EW_AUTO ? FINE_SPACING * (double)lattice->info.pixel_size : (double)spacing;
    while (spacing == EW_AUTO && width * height > MOST_CHOSEN_PLACES * pitch * pitch) {
        pitch *= 2.0;
    }
    lattice->pitch_x = lattice->pitch_y = pitch;
    /* On multiples of the pitch, where hand-placed walls tend to be too. */
    lattice->left = floor((double)area.left / pitch) * pitch;
    lattice->top = floor((double)area.top / pitch) * pitch;
    return v2((float)floor(width / pitch + 2.0), (float)floor(height / pitch + 2.0));
}

static int bordered_size(int count) { return (count + 2 + EW_WORD_BITS - 1) / EW_WORD_BITS * EW_WORD_BITS; }

ew_result ew_lattice_init(ew_lattice *lattice, const ew_level *level, float spacing, ew_error *error)
{
    *lattice = (ew_lattice){.level = level, .info = ew_level_get_info(level)};
    ew_vec2 count = lattice->info.columns > 0 ? cover_grid(lattice, spacing) : cover_shapes(lattice, spacing);
    if (((double)count.x + EW_WORD_BITS) * ((double)count.y + EW_WORD_BITS) > MOST_PLACES) {
        return ew_fail(error, EW_ERROR_FULL, "spacing gives %.0f by %.0f places, and a nav holds about %.0f in all",
                       (double)count.x, (double)count.y, MOST_PLACES);
    }
    lattice->columns = (int)count.x;
    lattice->rows = (int)count.y;
    lattice->width = bordered_size(lattice->columns);
    lattice->height = bordered_size(lattice->rows);
    for (unsigned dir = 0; dir < 8; dir++) {
        lattice->offsets[dir] = (uint32_t)(dir_step_y(dir) * lattice->width + dir_step_x(dir));
    }
    return EW_OK;
}

static int block_at(double steps, int size) { return floor_within(steps, 0, size) / EW_BLOCK_SIDE; }

ew_patch ew_blocks_near(const ew_lattice *lattice, ew_rect area, double reach)
{
    /* A link's zone reaches a part of a tile beyond its cell. */
    reach += lattice->info.link_count > 0 ? (double)max_f(lattice->info.tile_size.x, lattice->info.tile_size.y) : 0.0;
    const int beyond = EDIT_MARGIN + EW_BLOCK_SIDE;
    return (ew_patch){
        block_at(((double)area.left - reach - lattice->left) / lattice->pitch_x - EDIT_MARGIN, lattice->width),
        block_at(((double)area.top - reach - lattice->top) / lattice->pitch_y - EDIT_MARGIN, lattice->height),
        block_at(((double)area.right + reach - lattice->left) / lattice->pitch_x + beyond, lattice->width),
        block_at(((double)area.bottom + reach - lattice->top) / lattice->pitch_y + beyond, lattice->height),
    };
}
