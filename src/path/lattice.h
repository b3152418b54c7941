/* The lattice of places that routes run through.
 *
 * A place is known by its index, row by row. The first and last rows and columns are a border where
 * nobody fits, so no search needs to test for the edge. A plane is an array of one bit for each place. */
#ifndef EW_PATH_LATTICE_H
#define EW_PATH_LATTICE_H

#include "base/maths.h"
#include "eightway/level.h"
#include "path/bits.h"

typedef uint32_t ew_place;

/* Two places of the border, which no route visits. The second stands for all the places of a def's `goals`. */
enum { EW_NO_PLACE = 0, EW_ANY_GOAL = 1 };

/* What is made from a level is made and mended in square blocks of so many places each way. */
enum { EW_BLOCK_SIDE = EW_WORD_BITS };

typedef struct ew_lattice {
    const ew_level *level;
    ew_level_info info;
    double left, top;        /* px: the corner of the area that it covers */
    double pitch_x, pitch_y; /* px between places */
    int split_x, split_y;    /* places to a tile; 0 for a level with no grid */
    bool whole_tiles;        /* it has a grid, and every wall runs along the edges of tiles */
    int columns, rows;       /* without the border */
    int width, height;       /* with the border, rounded up to whole words */
    uint32_t offsets[8];     /* what a step in each direction adds to a place, modulo 2^32 */
} ew_lattice;

/* Columns and rows of the lattice, from `left` up to but not including `right`, and likewise down. */
typedef struct ew_patch {
    int left, top, right, bottom;
} ew_patch;

/* Lays a lattice over a level. `spacing` is that of ew_nav_def. */
ew_result ew_lattice_init(ew_lattice *lattice, const ew_level *level, float spacing, ew_error *error);

/* The columns and rows of the blocks that an edit of an area can change, for a body that reaches so many px. */
ew_patch ew_blocks_near(const ew_lattice *lattice, ew_rect area, double reach);

static inline size_t lattice_places(const ew_lattice *lattice)
{
    return (size_t)lattice->width * (size_t)lattice->height;
}

static inline size_t lattice_words(const ew_lattice *lattice) { return lattice_places(lattice) / EW_WORD_BITS; }
static inline uint32_t lattice_blocks(const ew_lattice *lattice)
{
    return (uint32_t)(lattice_words(lattice) / EW_BLOCK_SIDE);
}

static inline int lattice_row_words(const ew_lattice *lattice) { return lattice->width / EW_WORD_BITS; }

static inline ew_place place_at(const ew_lattice *lattice, int x, int y) { return (ew_place)(y * lattice->width + x); }

static inline ew_cell place_cell(const ew_lattice *lattice, ew_place place)
{
    return (ew_cell){(int32_t)(place % (uint32_t)lattice->width), (int32_t)(place / (uint32_t)lattice->width)};
}

static inline int dir_step_x(unsigned dir)
{
    static const int steps[8] = {1, 1, 0, -1, -1, -1, 0, 1};
    return steps[dir];
}

static inline int dir_step_y(unsigned dir) { return dir_step_x((dir + 6U) & 7U); }

/* The whole number at or below `x`, kept from `low` to `high`. */
static inline int floor_within(double x, int low, int high)
{
    if (!(x > low)) {
        return low;
    }
    if (x >= high) {
        return high;
    }
    int truncated = (int)x;
    return truncated - (truncated > x);
}

#endif
