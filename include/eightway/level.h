/* Walls and terrain: a tile grid plus convex shapes and thin segments, with casts and sweeps. */
#ifndef EIGHTWAY_LEVEL_H
#define EIGHTWAY_LEVEL_H

#include "eightway/base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Terrain numbers run from 0, plain ground, to one less than this. */
#define EW_MAX_TERRAINS 16

/* The most corners of one convex shape. */
#define EW_MAX_SHAPE_POINTS 8

/* The most cells, 8192 by 8192 if the grid is square, and the most shapes and links of one level. */
#define EW_MAX_CELLS (1 << 26)
#define EW_MAX_SHAPES (1 << 26)
#define EW_MAX_LINKS (1 << 20)

/* Eight kinds of wall, one to a bit. A wall stops a body if their masks share a bit. Bodies start with
 * all eight, so water with a mask of 2 stops everyone but a flyer whose mask is set to EW_MASK_WALL. */
typedef uint8_t ew_mask;

enum {
    EW_MASK_WALL = 1 << 0, /* ordinary walls; the other bits are the game's own */
    EW_MASK_ALL = 0xff
};

/* Bits of ew_tile.edges. */
enum { EW_EDGE_RIGHT = 1 << 0, EW_EDGE_BOTTOM = 1 << 1, EW_EDGE_LEFT = 1 << 2, EW_EDGE_TOP = 1 << 3 };

/* A column and a row. The top left corner of cell (0,0) is at (0,0). */
typedef struct ew_cell {
    int32_t x, y;
} ew_cell;

/* What a cell holds. All zeros is plain, free ground. */
typedef struct ew_tile {
    ew_mask mask;    /* whom it stops */
    uint8_t terrain; /* see ew_feel_def.terrains */
    uint8_t edges;   /* 0: the whole cell is wall. Otherwise only these edges are, and only to a body coming in */
} ew_tile;

/* A convex polygon in either winding or, with two points, a segment of no thickness. */
typedef struct ew_shape {
    ew_vec2 points[EW_MAX_SHAPE_POINTS]; /* px */
    int point_count;
    ew_mask mask; /* whom it stops */
    bool one_way; /* a segment stops only bodies on its left: one drawn eastwards stops those from the north */
} ew_shape;

/* Shapes with EW_MASK_WALL. */
EW_API ew_shape ew_shape_rect(ew_rect rect);
EW_API ew_shape ew_shape_segment(ew_vec2 from, ew_vec2 to);

/* Stairs, a door or a teleporter. A body whose centre enters `from` stands for `time`, and is then at rest in the
 * middle of `to`, as soon as there is room. It must leave that cell before a link there takes it. */
typedef struct ew_link {
    ew_cell from, to; /* two different cells of the grid */
    float time;       /* s, up to 1,000; it lasts one tick at the least */
    bool both_ways;
    ew_mask mask; /* it takes a body whose mask shares a bit with this; 0 is off */
} ew_link;

/* A link that goes one way, at once, for everyone. */
EW_API ew_link ew_link_between(ew_cell from, ew_cell to);

typedef struct ew_level_def {
    int columns, rows;  /* 0 and 0 for a level with no grid */
    ew_cell first_cell; /* the cell of the first tile; (0,0) */
    ew_vec2 tile_size;  /* px, from 0.25; 16 by 16 */

    const void *tiles;      /* the game's tile numbers, row by row; copied. Null is all free */
    int tile_bytes;         /* the size of one, as `sizeof *tiles`: 1, 2 or 4; 1 */
    const ew_tile *palette; /* what each number means. With none, 0 is free and the rest are wall */
    int palette_count;

    const ew_shape *shapes; /* copied */
    int shape_count;

    ew_rect bounds; /* px, for a level with no grid; the whole supported range. All outside a level is wall */
    ew_allocator allocator;

    const ew_link *links; /* copied. Where several start in one cell, a body takes the first that will have it */
    int link_count;

    float pixel_size; /* the length of a pixel in the game's units, which then stand for px everywhere; 1, as is 0 */
} ew_level_def;

/* Any number of threads may read one level, while none changes it. */
typedef struct ew_level ew_level;

EW_API ew_level_def ew_level_def_default(void);
EW_API ew_result ew_level_create(ew_level **level, const ew_level_def *def, ew_error *error);

/* `level` may be null. */
EW_API void ew_level_destroy(ew_level *level);

/* The measurements of a level, which never change. */
typedef struct ew_level_info {
    int columns, rows;
    ew_cell first_cell;
    ew_vec2 tile_size; /* px */
    ew_rect bounds;    /* px */
    int shape_count;
    int link_count;
    float pixel_size;
} ew_level_info;

EW_API ew_level_info ew_level_get_info(const ew_level *level);

/* What a copy of a level has that the level lacks. */
typedef struct ew_level_copy_def {
    const ew_shape *shapes; /* these come after its own, and are in the copy's units */
    const ew_link *links;   /* likewise */
    int shape_count, link_count;
    float pixel_size; /* of the copy, whose lengths are scaled to suit; EW_AUTO keeps the level's */
    ew_allocator allocator;
} ew_level_copy_def;

EW_API ew_level_copy_def ew_level_copy_def_default(void);

/* Makes a level like another as it is now, as to give a loaded map its stairs, or the game's own units. A null `def`
 * adds nothing. */
EW_API ew_result ew_level_copy(ew_level **copy, const ew_level *level, const ew_level_copy_def *def, ew_error *error);

/* The cell that holds a point, which may be outside the grid. */
EW_API ew_cell ew_level_cell_at(const ew_level *level, ew_vec2 point);

/* The middle of a cell, in px. */
EW_API ew_vec2 ew_level_cell_centre(const ew_level *level, ew_cell cell);

/* A cell outside the grid is wall to everyone. */
EW_API ew_tile ew_level_tile(const ew_level *level, ew_cell cell);

/* The terrain number under a point; 0 outside the grid. */
EW_API int ew_level_terrain_at(const ew_level *level, ew_vec2 point);

/* The shape at that index of the def's array, or null if there is none. */
EW_API const ew_shape *ew_level_shape(const ew_level *level, int index);

/* The link at that index of the def's array, or null if there is none. */
EW_API const ew_link *ew_level_link(const ew_level *level, int index);

/* Change the level during play, as for a door. Bodies, routes and pilots see it at once. */
EW_API ew_result ew_level_set_tile(ew_level *level, ew_cell cell, ew_tile tile, ew_error *error);
EW_API ew_result ew_level_set_shape_mask(ew_level *level, int index, ew_mask mask, ew_error *error);
EW_API ew_result ew_level_set_link_mask(ew_level *level, int index, ew_mask mask, ew_error *error);

/* ---- Casts ---- */

/* EW_HIT_BOUNDS is the edge of the level, which stops every mask. */
typedef enum ew_hit_kind { EW_HIT_NONE, EW_HIT_CELL, EW_HIT_SHAPE, EW_HIT_BOUNDS } ew_hit_kind;

/* Where a cast or a body met a wall. After a cast that met none, `fraction` is 1 and `position` its end. */
typedef struct ew_hit {
    ew_hit_kind kind;
    ew_cell cell;     /* for EW_HIT_CELL */
    int shape;        /* the index, for EW_HIT_SHAPE */
    float fraction;   /* of the way that was free, from 0 to 1 */
    ew_vec2 position; /* px: the end of the ray, or the centre of the box, as it touches */
    ew_vec2 normal;   /* of length 1, out of the wall */
} ew_hit;

/* Whether a wall stops a ray on its way. Touching one is a hit, so no ray slips through a seam.
 * A wall that it starts inside does not stop it. `hit` may be null. In all three of these calls, a null `level` is an
 * open field. */
EW_API bool ew_level_cast_ray(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_mask mask, ew_hit *hit);

/* Whether a wall stops a box of that width and height on its way. Grazing a wall is no hit, and a
 * wall that the box starts inside does not stop it from leaving. `hit` may be null. */
EW_API bool ew_level_cast_box(const ew_level *level, ew_vec2 from, ew_vec2 to, ew_vec2 size, ew_mask mask, ew_hit *hit);

/* Whether a box is partly inside a wall. Touching is not inside, and one-way edges do not count. */
EW_API bool ew_level_overlaps(const ew_level *level, ew_vec2 centre, ew_vec2 size, ew_mask mask);

#ifdef __cplusplus
}
#endif

#endif
