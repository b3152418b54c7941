#include "path/kind.h"

#include "base/hash.h"

/* A size is rounded up to whole tiles if the walls are. Otherwise it is rounded up to the lesser of these shares. */
static const double SIZE_GRAIN_OF_STEP = 0.5;
static const double SIZE_GRAIN_OF_TILE = 0.125;

/* px, so that a size that is a whole number of grains but for rounding is not taken for one more. */
static const double SIZE_TOLERANCE = 1.0e-5;

static int grains_in(double size, double grain) { return -floor_within(-size / grain, -(1 << 28), -1); }

/* Rounds a size up, and shifts the lattice so that a place is in the middle of the narrowest gap of whole tiles
 * that the body fits. Returns a number that tells the results apart, which is odd if it shifted it. */
static uint64_t fit_axis(double size, double pitch, int split, bool whole_tiles, bool by_cells, double *half,
                         double *start)
{
    double grain = pitch * SIZE_GRAIN_OF_STEP;
    bool shifted = false;
    if (split > 0) {
        double tile = pitch * split;
        shifted = ((grains_in(size, tile) | by_cells) & split & 1) != 0;
        if (whole_tiles) {
            grain = tile;
        } else if (tile * SIZE_GRAIN_OF_TILE < grain) {
            grain = tile * SIZE_GRAIN_OF_TILE;
        }
    }
    /* Standing on a centre, a body spans an odd number of tiles. */
    int grains = grains_in(size, grain) | (by_cells && whole_tiles);
    *half = grains * grain / 2;
    *start -= shifted ? pitch / 2 : pitch;
    return 2 * (uint64_t)grains + shifted;
}

ew_kind ew_kind_of(const ew_lattice *lattice, ew_vec2 size, bool by_cells, ew_mask mask, ew_ground ground)
{
    ew_kind kind = {.left = lattice->left, .top = lattice->top, .mask = mask};
    double tolerance = SIZE_TOLERANCE * (double)lattice->info.pixel_size;
    bool whole = lattice->whole_tiles;
    uint64_t x = fit_axis((double)size.x - tolerance, lattice->pitch_x, lattice->split_x, whole, by_cells,
                          &kind.half_width, &kind.left);
    uint64_t y = fit_axis((double)size.y - tolerance, lattice->pitch_y, lattice->split_y, whole, by_cells,
                          &kind.half_height, &kind.top);
    kind.on_sides = x % 2 == 0;
    kind.on_tops = y % 2 == 0;
    kind.by_cells = by_cells && lattice->split_x * lattice->split_y > 1;
    kind.key = hash_add(x << 32 | y, (uint64_t)kind.by_cells << 32 | mask);
    /* Only a grid holds terrain. */
    if (lattice->split_x > 0 && ground_matters(&ground)) {
        kind.ground = ground;
        kind.key = ew_ground_hash(&ground, kind.key);
    }
    kind.key = hash_scramble(kind.key) | 1U;
    return kind;
}

/* The first place that is at least so many half steps from the grid's edge. */
static int first_place_from(int half_steps, bool on_edges)
{
    return floor_within((half_steps + on_edges) / 2.0, -(1 << 28), 1 << 28) + 1;
}

ew_patch ew_link_zone(const ew_lattice *lattice, const ew_kind *kind, ew_cell tile)
{
    int width = 2 * lattice->split_x;
    int height = 2 * lattice->split_y;
    return (ew_patch){first_place_from(tile.x * width - width / EW_LINK_MARGIN_PARTS, kind->on_sides),
                      first_place_from(tile.y * height - height / EW_LINK_MARGIN_PARTS, kind->on_tops),
                      first_place_from((tile.x + 1) * width + width / EW_LINK_MARGIN_PARTS + 1, kind->on_sides),
                      first_place_from((tile.y + 1) * height + height / EW_LINK_MARGIN_PARTS + 1, kind->on_tops)};
}

ew_patch ew_places_in_tile(const ew_lattice *lattice, const ew_kind *kind, ew_cell tile)
{
    int left = first_place_from(2 * tile.x * lattice->split_x, kind->on_sides);
    int top = first_place_from(2 * tile.y * lattice->split_y, kind->on_tops);
    return (ew_patch){left, top, left + lattice->split_x, top + lattice->split_y};
}
