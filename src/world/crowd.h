/* The actors that have a radius, sorted into a grid each tick so that each finds its neighbours.
 * All of it is scratch.
 *
 * Cell (column, row) has the key (row * width + column) modulo the number of cells. Neighbouring
 * cells so have neighbouring keys, and the memory needed does not depend on how far actors spread.
 * A band is a range of keys, wide enough that an actor reaches no further than the next band. Even
 * bands are worked on together and then odd ones, so the result is the same on any number of threads.
 * The few actors that are too large for the cells are giants. They have one last cell and band of
 * their own, which everyone looks at. */
#ifndef EW_WORLD_CROWD_H
#define EW_WORLD_CROWD_H

#include "base/hash.h"
#include "eightway/world.h"
#include "lanes/lanes.h"

enum {
    EW_MAX_BANDS = 64,          /* enough tasks for any processor, not counting the giants' */
    EW_MAX_GIANTS = 128,        /* everyone looks at each */
    EW_BAND_PADDING = EW_LANES, /* circles that are nowhere, so that a kernel never reads on into the next band */
    EW_GRID_EXTRA_STARTS = 3    /* the giants' cell, its end, and one that the sort works in */
};

typedef struct ew_grid {
    uint32_t cells; /* a power of two */
    uint32_t width; /* odd, so that the cells of a column have different keys */
    uint32_t band_cells;
    int bands; /* even */
} ew_grid;

/* Bits of a member, beside its actor's index. Of one that has none, others need to know only
 * what the crowd's own arrays say. */
#define EW_MEMBER_NOTABLE 0x80000000U /* it is stuck or resting */
#define EW_MEMBER_UNUSUAL 0x40000000U /* its weight or its masks are not the defaults */
#define EW_MEMBER_SHOVED 0x20000000U  /* its circle has been, and its actor has yet to follow */
#define EW_MEMBER_FAST 0x10000000U    /* it moves far in this tick, and meets another on its way */
#define EW_MEMBER_PRESSED 0x08000000U /* it may be too deep in another, and has yet to be looked at */
#define EW_MEMBER_HOLDS 0x07000000U   /* a count of how often it has been held back in this tick */
#define EW_MEMBER_ONE_HOLD 0x01000000U
#define EW_MEMBER_BOX 0x00800000U /* others meet its box, and its circle reaches the corners of that */
#define EW_MEMBER_INDEX 0x007fffffU

/* A band's list of pairs holds a circle marked as an owner, then those that are near enough to touch
 * it in this step, then the next owner, and so on. */
#define EW_PAIR_OWNER 0x80000000U
#define EW_PAIR_TOUCHED 0x40000000U
#define EW_PAIR_CIRCLE 0x3fffffffU

typedef struct ew_band {
    uint32_t first_entry, entry_count; /* in the list of pairs */
    float longest_travel;              /* px that any member has moved by itself in this tick */
    bool shoved, pressed;              /* the last sweep moved something; flagged something as pressed */
    bool reached_box;                  /* the last sweep shoved a box that no earlier one had */
    bool is_full;                      /* its list ran out of room, and may lack some pairs */
} ew_band;

/* What a circle knows that its actor does not. */
typedef struct ew_put_aside {
    ew_vec2 origin;
    union {
        uint32_t fast;     /* that bit of its member */
        uint32_t platform; /* see platforms.c */
    };
} ew_put_aside;

typedef struct ew_crowd {
    uint32_t count;
    uint8_t *solid, *giant, *immovable; /* flags */
    uint8_t *paired;                    /* flags: it has been here since the pairs were found */
    uint8_t *dashing;                   /* flags: it began this tick in a dash */
    bool has_dashers;

    bool measured; /* the grid, the cell size and the giants fit the actors as they are */
    ew_grid grid;
    float cell_size, cells_per_px;
    float least_radius, largest_radius; /* px: the least inner radius; the largest circle but for giants */

    uint32_t *starts;  /* by key: the first circle of the cell */
    uint32_t *members; /* by circle: the actor's index */
    ew_circles circles;
    ew_vec2 *velocities;     /* by circle, while actors decide: px/s that each is expected to keep */
    uint32_t *keys;          /* the same memory: by actor while sorting, and by circle while pairing */
    ew_vec2 *origins;        /* by circle, once actors have moved: where each began the tick */
    ew_put_aside *put_aside; /* by actor, while the circles are sorted again */
    float longest_travel;    /* px that any circle may be from its origin */
    float since_sorted;      /* px that any may be from where it was sorted */
    uint32_t *stack;         /* of circles that have yet to be looked at */
    uint32_t rider_count;    /* on platforms in this tick */
    uint32_t *pairs;
    ew_band bands[EW_MAX_BANDS + 1];
    int colour;   /* of the bands being worked on */
    int sweep;    /* of separation, from 0 */
    bool is_calm; /* the last step shoved nobody */
} ew_crowd;

/* Pairs are found out to this many times their two radii, since a shove may bring them together. */
#define EW_PAIR_SPREAD 1.2f

ew_grid ew_grid_for(uint32_t count);

/* How many entries the list of pairs needs for so many circles, padding included. */
size_t ew_crowd_pair_capacity(uint32_t circles);

void ew_crowd_join(ew_crowd *crowd, uint32_t index);
void ew_crowd_leave(ew_crowd *crowd, uint32_t index);

/* Before the crowd is sorted, notes who stands on each platform. */
void ew_board_platforms(ew_world *world);

/* After the actors have moved, and before they are separated, moves those by as much as their platforms have. */
void ew_carry_riders(ew_world *world);

/* Sorts the actors into cells, by where they are now. The first is for before they move, and notes who dashes. */
void ew_crowd_sort(ew_world *world);
void ew_crowd_sort_again(ew_world *world);

void ew_flag_dashers(ew_world *world);

/* Returns whether to go on. */
typedef bool ew_circle_visitor(ew_world *world, uint32_t circle, void *context);

/* Once the actors have moved, visits the circles whose centres are nearer a point than `reach` px and
 * EW_PAIR_SPREAD of their radii. */
void ew_crowd_visit(ew_world *world, ew_vec2 point, float reach, ew_circle_visitor *visit, void *context);

/* Lets those that are flagged as deciding choose their inputs. */
void ew_crowd_decide(ew_world *world);

/* After the actors have moved: finds those that touch, and pushes apart those that overlap. */
void ew_crowd_separate(ew_world *world);

/* Runs a task for the even bands, the odd ones and then the giants'. crowd_band gives it its band. */
void ew_crowd_run_by_colour(ew_world *world, ew_task *task);

static inline int crowd_band(const ew_crowd *crowd, int task)
{
    return crowd->colour == 2 ? crowd->grid.bands : 2 * task + crowd->colour;
}

/* The circles of a band, without its padding. */
static inline ew_run band_run(const ew_crowd *crowd, int band)
{
    uint32_t first = (uint32_t)band * crowd->grid.band_cells;
    uint32_t end = first + (band < crowd->grid.bands ? crowd->grid.band_cells : 1);
    return (ew_run){crowd->starts[first], crowd->starts[end] - EW_BAND_PADDING};
}

/* As any small crowd is. The other bands then hold only padding. */
static inline bool crowd_is_all_giants(const ew_crowd *crowd)
{
    return crowd->starts[crowd->grid.cells] == (uint32_t)crowd->grid.bands * EW_BAND_PADDING;
}

static inline uint32_t circle_actor(const ew_crowd *crowd, uint32_t circle)
{
    return crowd->members[circle] & EW_MEMBER_INDEX;
}

static inline ew_vec2 circle_centre(const ew_crowd *crowd, uint32_t circle)
{
    return v2(crowd->circles.x[circle], crowd->circles.y[circle]);
}

/* Lines of cells are numbered in order out to so many from zero, and some way beyond. */
#define EW_ORDERED_LINES 3.0e6f

/* The column or row at a coordinate, plus a constant. The sum is where floats are whole numbers,
 * so its bits count the lines, with no conversion that could overflow. */
static inline uint32_t crowd_line_at(float cells_per_px, float coordinate)
{
    return float_bits(coordinate * cells_per_px + 12582912.0f);
}

static inline uint32_t grid_key(const ew_grid *grid, uint32_t column, uint32_t row)
{
    return (row * grid->width + column) & (grid->cells - 1);
}

/* The keys of a block of points. */
static inline void key_block(ew_grid grid, float cells_per_px, const float *x, const float *y, uint32_t *restrict keys)
{
    for (int lane = 0; lane < EW_LANES; lane++) {
        keys[lane] = grid_key(&grid, crowd_line_at(cells_per_px, x[lane]), crowd_line_at(cells_per_px, y[lane]));
    }
}

/* Appends the circles of so many cells from a key on, which are two runs if the keys wrap. Returns the new count. */
static inline int add_cell_runs(const ew_crowd *crowd, uint32_t key, uint32_t cells, ew_run *runs, int count)
{
    uint32_t end = key + cells;
    if (end > crowd->grid.cells) {
        runs[count++] = (ew_run){0, crowd->starts[end - crowd->grid.cells]};
        end = crowd->grid.cells;
    }
    runs[count] = (ew_run){crowd->starts[key], crowd->starts[end]};
    return count + 1;
}

#endif
