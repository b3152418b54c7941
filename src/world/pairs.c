/* Lists the pairs of circles that touch after a move, or are near enough that a shove may make them. */
#include "world/contacts.h"

enum {
    PAIRING_BATCH = 256,   /* circles screened at once */
    MOST_CANDIDATES = 512, /* that may lie in the circle round a box */

    /* Circles packed tightly own three pairs each, so each is sure of four entries. It shares the
     * rest of its band's room with the others, up to a limit. */
    ENTRIES_ASSURED = 4,
    ENTRIES_PER_CIRCLE = 5,
    ENTRIES_AMPLE = 24,
    ENTRIES_MOST_FOR_ONE = 128,

    /* The giants' band also has the pairs that met in passing. */
    ENTRIES_PER_GIANT = 64,
    ENTRIES_FOR_GIANTS = EW_MAX_GIANTS * ENTRIES_PER_GIANT,
    ENTRIES_FOR_GIANTS_PER_CIRCLE = 2
};

static int giants_capacity(uint32_t circles)
{
    return ENTRIES_FOR_GIANTS + ENTRIES_FOR_GIANTS_PER_CIRCLE * (int)circles;
}

size_t ew_crowd_pair_capacity(uint32_t circles)
{
    return (size_t)ENTRIES_PER_CIRCLE * circles + (size_t)giants_capacity(circles);
}

/* The circles round boxes overlap many that the boxes are far from, which would crowd the true pairs out of the list.
 */
static bool is_false_pair(const ew_world *world, uint32_t first, uint32_t second, float spread)
{
    return either_is(&world->crowd, first, second, EW_MEMBER_BOX) && !ew_boxes_are_near(world, first, second, spread);
}

/* ---- Ordinary circles ---- */

/* The first of the three cells under one. */
static uint32_t key_below(ew_grid grid, uint32_t key) { return (key + grid.width - 1) & (grid.cells - 1); }

/* The runs in which a circle looks for pairs. They follow it, so that each pair is found once. */
static int runs_after(const ew_crowd *crowd, uint32_t circle, ew_run *runs)
{
    uint32_t key = crowd->keys[circle];
    int count = add_cell_runs(crowd, key, 2, runs, 0);
    runs[count - 1].first = circle + 1;
    return add_cell_runs(crowd, key_below(crowd->grid, key), 3, runs, count);
}

static inline int find_in_spread(const ew_world *world, uint32_t circle, const ew_run *runs, int run_count,
                                 float spread, uint32_t *found, int room)
{
    const ew_crowd *crowd = &world->crowd;
    return world->kernels->find_near(&crowd->circles, runs, run_count, crowd->circles.x[circle],
                                     crowd->circles.y[circle], crowd->circles.radius[circle] * spread, spread, found,
                                     room);
}

static int find_among_boxes(const ew_world *world, uint32_t circle, const ew_run *runs, int run_count, float spread,
                            uint32_t *found, int room)
{
    uint32_t candidates[MOST_CANDIDATES + EW_LANES];
    int candidate_count = find_in_spread(world, circle, runs, run_count, spread, candidates, MOST_CANDIDATES);
    int count = 0;
    for (int i = 0; i < candidate_count && count < room; i++) {
        found[count] = candidates[i];
        count += !is_false_pair(world, circle, candidates[i], spread);
    }
    return count;
}

/* Lists a circle's pairs, in up to `room` entries. */
static void pair_circle(ew_world *world, ew_band *band, uint32_t circle, int room)
{
    ew_run runs[4];
    int run_count = runs_after(&world->crowd, circle, runs);
    uint32_t *entries = world->crowd.pairs + band->first_entry + band->entry_count;
    /* When there is little room, it is kept for those that touch already. */
    float spread = room >= ENTRIES_AMPLE ? EW_PAIR_SPREAD : 1.0f + EW_TOUCH_SHARE;
    int count = world->box_count > 0 ? find_among_boxes(world, circle, runs, run_count, spread, entries + 1, room - 1)
                                     : find_in_spread(world, circle, runs, run_count, spread, entries + 1, room - 1);
    entries[0] = circle | EW_PAIR_OWNER;
    band->is_full |= count == room - 1;
    band->entry_count += (uint32_t)(count + (count > 0));
}

/* Where the screen looks besides just after a circle, or UINT32_MAX if two blocks do not cover its runs. */
static uint32_t block_below(ew_grid grid, const uint32_t *starts, uint32_t key, uint32_t circle)
{
    uint32_t below = key_below(grid, key);
    if (below + 3 > grid.cells || key + 2 > grid.cells) {
        return UINT32_MAX;
    }
    uint32_t first = starts[below];
    bool covered = (starts[key + 2] - circle <= EW_LANES + 1) & (starts[below + 3] - first <= EW_LANES);
    return covered ? first : UINT32_MAX;
}

/* The flags of the first circles of a block, up to a circle's number. */
static unsigned flags_before(uint32_t first, uint32_t end) { return (1U << (end - first)) - 1U; }

/* Lists a circle's pairs from what the screen saw in its two blocks. It takes up to ENTRIES_AMPLE entries. */
static void pair_as_screened(ew_crowd *crowd, ew_band *band, uint32_t circle, uint32_t below, ew_screened seen)
{
    uint32_t key = crowd->keys[circle];
    uint32_t *entries = crowd->pairs + band->first_entry + band->entry_count;
    int count = list_flags(seen.next & flags_before(circle + 1, crowd->starts[key + 2]), circle + 1, entries + 1, 0);
    uint32_t below_end = crowd->starts[key_below(crowd->grid, key) + 3];
    count = list_flags(seen.other & flags_before(below, below_end), below, entries + 1, count);
    entries[0] = circle | EW_PAIR_OWNER;
    band->entry_count += (uint32_t)(count + (count > 0));
}

static void pair_ordinary(ew_world *world, ew_band *band, ew_run run)
{
    ew_crowd *crowd = &world->crowd;
    /* The padding's share is spare too, but for the block that a kernel may write past its list. */
    int capacity = ENTRIES_PER_CIRCLE * (int)(run.end - run.first + EW_BAND_PADDING) - EW_LANES;
    for (uint32_t first = run.first; first < run.end; first += PAIRING_BATCH) {
        int count = min_i((int)(run.end - first), PAIRING_BATCH);
        uint32_t others[PAIRING_BATCH];
        ew_screened close[PAIRING_BATCH];
        for (int i = 0; i < count; i++) {
            others[i] = block_below(crowd->grid, crowd->starts, crowd->keys[first + (uint32_t)i], first + (uint32_t)i);
        }
        count = world->kernels->screen(&crowd->circles, first, count, others, EW_PAIR_SPREAD, close);
        for (int i = 0; i < count; i++) {
            uint32_t circle = first + close[i].place;
            uint32_t below = others[close[i].place];
            int room = capacity - (int)band->entry_count - ENTRIES_ASSURED * (int)(run.end - circle - 1);
            if (below != UINT32_MAX && room >= ENTRIES_AMPLE && world->box_count == 0) {
                pair_as_screened(crowd, band, circle, below, close[i]);
            } else {
                pair_circle(world, band, circle, min_i(room, ENTRIES_MOST_FOR_ONE));
            }
        }
    }
}

/* ---- The giants' band ---- */

typedef struct pair_list {
    uint32_t owner;
    uint32_t *entries; /* the owner's is first */
    int count, room;
    bool is_full;
} pair_list;

static pair_list begin_pair_list(const ew_crowd *crowd, uint32_t owner, int kept_for_others)
{
    const ew_band *band = &crowd->bands[crowd->grid.bands];
    int room = giants_capacity(crowd->count) - (int)band->entry_count - kept_for_others;
    return (pair_list){owner, crowd->pairs + band->first_entry + band->entry_count, 1, room, false};
}

/* Returns whether there was room. */
static bool add_to_pair_list(pair_list *list, uint32_t entry)
{
    if (list->count >= list->room) {
        list->is_full = true;
        return false;
    }
    list->entries[list->count++] = entry;
    return true;
}

static void end_pair_list(ew_crowd *crowd, const pair_list *list)
{
    crowd->bands[crowd->grid.bands].is_full |= list->is_full;
    if (list->count > 1) {
        list->entries[0] = list->owner | EW_PAIR_OWNER;
        crowd->bands[crowd->grid.bands].entry_count += (uint32_t)list->count;
    }
}

static bool pair_with_giant(ew_world *world, uint32_t other, void *context)
{
    pair_list *list = context;
    bool is_earlier_giant = other >= world->crowd.starts[world->crowd.grid.cells] && other <= list->owner;
    return is_earlier_giant || is_false_pair(world, list->owner, other, EW_PAIR_SPREAD) ||
           add_to_pair_list(list, other);
}

static void pair_giants(ew_world *world, ew_run run)
{
    ew_crowd *crowd = &world->crowd;
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        pair_list list = begin_pair_list(crowd, circle, ENTRIES_PER_GIANT * (int)(run.end - circle - 1));
        ew_crowd_visit(world, circle_centre(crowd, circle), crowd->circles.radius[circle] * EW_PAIR_SPREAD,
                       pair_with_giant, &list);
        end_pair_list(crowd, &list);
    }
}

/* Whether two are near enough to be in the list already, as the kernels work it out. */
static bool are_within_spread(const ew_world *world, uint32_t first, uint32_t second)
{
    const ew_crowd *crowd = &world->crowd;
    float limit = crowd->circles.radius[first] * EW_PAIR_SPREAD + crowd->circles.radius[second] * EW_PAIR_SPREAD;
    return v2_length_squared(centres_offset(crowd, second, first)) < limit * limit &&
           !is_false_pair(world, first, second, EW_PAIR_SPREAD);
}

static bool pair_in_passing(ew_world *world, uint32_t other, void *context)
{
    const ew_crowd *crowd = &world->crowd;
    pair_list *list = context;
    bool is_listed = ((crowd->members[other] & EW_MEMBER_FAST) && other < list->owner) ||
                     are_within_spread(world, list->owner, other);
    return is_listed || !meet_in_passing(world, list->owner, other) || add_to_pair_list(list, other);
}

static void flag_passing_pairs(void *context, int number)
{
    const ew_world *world = context;
    const ew_crowd *crowd = &world->crowd;
    const ew_band *band = &crowd->bands[number];
    uint32_t *entries = crowd->pairs + band->first_entry;
    uint32_t owner = 0;
    for (uint32_t i = 0; i < band->entry_count; i++) {
        if (entries[i] & EW_PAIR_OWNER) {
            owner = entries[i] & EW_PAIR_CIRCLE;
        } else if (meet_in_passing(world, owner, entries[i])) {
            entries[i] |= EW_PAIR_TOUCHED;
        }
    }
}

void ew_add_passing_pairs(ew_world *world, int count)
{
    for (int i = 0; i < count; i++) {
        pair_list list = begin_pair_list(&world->crowd, world->crowd.stack[i], 0);
        ew_visit_along_way(world, list.owner, pair_in_passing, &list);
        end_pair_list(&world->crowd, &list);
    }
    if (count > 0) {
        ew_world_run(world, flag_passing_pairs, world->crowd.grid.bands + 1);
    }
}

/* ---- All ---- */

static void pair_band(void *context, int number)
{
    ew_world *world = context;
    ew_band *band = &world->crowd.bands[number];
    ew_run run = band_run(&world->crowd, number);
    *band = (ew_band){.first_entry = ENTRIES_PER_CIRCLE * run.first};
    if (number == world->crowd.grid.bands) {
        pair_giants(world, run);
    } else if (run.first < run.end) {
        pair_ordinary(world, band, run);
    }
}

void ew_find_pairs(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    ew_world_run(world, pair_band, crowd->grid.bands + 1);
    memcpy(crowd->paired, crowd->solid, (size_t)block_count(world));
}

ew_vec2 ew_contact_normal(const ew_world *world, uint32_t first, uint32_t second)
{
    ew_approach approach = approach_of(world, first, second);
    ew_vec2 offset = centres_offset(&world->crowd, first, second);
    ew_vec2 normal = approach.has_box ? collider_normal(approach.sum, offset) : v2_unit(offset);
    normal = meet_in_passing(world, first, second) ? approach_normal(approach) : normal;
    return v2_is_zero(normal) ? dir_vector(EW_DIR_E) : normal;
}
