/* Finds the pairs that touch after a move, and pushes apart those that overlap. Walls win. */
#include "base/hash.h"
#include "motion/walls.h"
#include "world/store.h"

#include <string.h>

enum {
    SEPARATION_SWEEPS = 4,
    SEPARATION_BATCH = 256, /* circles screened at once */

    /* Circles packed tightly own three pairs each, so each is sure of four entries. It shares the
     * rest of its band's room with the others, up to a limit. */
    ENTRIES_ASSURED = 4,
    ENTRIES_PER_CIRCLE = 5,
    ENTRIES_AMPLE = 24,
    ENTRIES_MOST_FOR_ONE = 128,
    ENTRIES_PER_GIANT = 64,
    ENTRIES_FOR_GIANTS = EW_MAX_GIANTS * ENTRIES_PER_GIANT
};

/* An overlap of this share of the two radii, or these few px, is only a touch. Without it, rounding
 * would keep a group from ever being exactly still. */
#define TOUCH_SHARE 0.002f
#define TOUCH_PER_COORDINATE 2.5e-7f

/* A file pressed along a wall is exactly in line, and would never buckle. So where an overlap of this share of the two
 * radii outlasts the first sweep, two in line part this far aside for each px apart. */
#define BUCKLE_SHARE 0.05f
#define BUCKLE_ASIDE 0.1f

/* One that is more than this many times as heavy as another is not moved by it. */
#define IMMOVABLE_RATIO 99.0f

size_t ew_crowd_pair_capacity(uint32_t circles) { return (size_t)ENTRIES_PER_CIRCLE * circles + ENTRIES_FOR_GIANTS; }

static void set_circle_centre(ew_crowd *crowd, uint32_t circle, ew_vec2 centre)
{
    crowd->circles.x[circle] = centre.x;
    crowd->circles.y[circle] = centre.y;
}

/* ---- Finding pairs ---- */

/* Notes the cell that each circle was sorted into, and brings it to where its actor has moved. */
static void follow_band(void *context, int band)
{
    ew_world *world = context;
    ew_crowd *crowd = &world->crowd;
    ew_run run = band_run(crowd, band);
    for (uint32_t first = run.first; first < run.end; first += EW_LANES) {
        key_block(crowd->grid, crowd->cells_per_px, crowd->circles.x + first, crowd->circles.y + first,
                  crowd->keys + first);
    }
    float furthest = 0.0f;
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        ew_vec2 before = circle_centre(crowd, circle);
        ew_vec2 after = slot_position(world, circle_actor(crowd, circle));
        furthest = max_f(max_f(fabsf(after.x - before.x), fabsf(after.y - before.y)), furthest);
        set_circle_centre(crowd, circle, after);
    }
    float leeway = 0.5f * crowd->cell_size - crowd->largest_radius;
    crowd->bands[band].strayed = band < crowd->grid.bands && furthest > leeway;
}

/* The runs in which a circle looks for pairs. They follow it, so that each pair is found once. */
static int runs_after(const ew_crowd *crowd, uint32_t circle, ew_run *runs)
{
    const ew_grid *grid = &crowd->grid;
    uint32_t key = crowd->keys[circle];
    int count = add_cell_runs(crowd, key, 2, runs, 0);
    runs[count - 1].first = circle + 1;
    return add_cell_runs(crowd, (key + grid->width - 1) & (grid->cells - 1), 3, runs, count);
}

/* Lists a circle's pairs, in up to `room` entries. */
static void pair_circle(ew_world *world, ew_band *band, uint32_t circle, const ew_run *runs, int run_count, int room)
{
    ew_crowd *crowd = &world->crowd;
    uint32_t *entries = crowd->pairs + band->first_entry + band->entry_count;
    /* When there is little room, it is kept for those that touch already. */
    float spread = room >= ENTRIES_AMPLE ? EW_PAIR_SPREAD : 1.0f + TOUCH_SHARE;
    int count = world->kernels->find_near(&crowd->circles, runs, run_count, circle_centre(crowd, circle),
                                          crowd->circles.radius[circle] * spread, spread, entries + 1, room - 1);
    entries[0] = circle | EW_PAIR_OWNER;
    band->entry_count += (uint32_t)(count + (count > 0));
}

/* Where the screen looks besides just after a circle, or UINT32_MAX if two blocks do not cover its runs. */
static uint32_t block_below(const ew_crowd *crowd, uint32_t circle)
{
    const ew_grid *grid = &crowd->grid;
    uint32_t key = crowd->keys[circle];
    uint32_t below = key + grid->width - 1;
    if (below + 3 > grid->cells) {
        return UINT32_MAX;
    }
    uint32_t first = crowd->starts[below];
    bool covered = (crowd->starts[key + 2] - circle <= EW_LANES + 1) & (crowd->starts[below + 3] - first <= EW_LANES);
    return covered ? first : UINT32_MAX;
}

static void pair_ordinary(ew_world *world, ew_band *band, ew_run run)
{
    const ew_crowd *crowd = &world->crowd;
    /* The padding's share is spare too, but for the block that a kernel may write past its list. */
    int capacity = ENTRIES_PER_CIRCLE * (int)(run.end - run.first + EW_BAND_PADDING) - EW_LANES;
    for (uint32_t first = run.first; first < run.end; first += SEPARATION_BATCH) {
        int count = min_i((int)(run.end - first), SEPARATION_BATCH);
        uint32_t others[SEPARATION_BATCH];
        uint32_t close[SEPARATION_BATCH];
        for (int i = 0; i < count; i++) {
            others[i] = block_below(crowd, first + (uint32_t)i);
        }
        count = world->kernels->screen(&crowd->circles, first, count, others, EW_PAIR_SPREAD, close);
        for (int i = 0; i < count; i++) {
            ew_run runs[4];
            int run_count = runs_after(crowd, close[i], runs);
            int room = capacity - (int)band->entry_count - ENTRIES_ASSURED * (int)(run.end - close[i] - 1);
            pair_circle(world, band, close[i], runs, run_count, min_i(room, ENTRIES_MOST_FOR_ONE));
        }
    }
}

static void pair_giants(ew_world *world, ew_band *band, ew_run run)
{
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        ew_run runs[] = {{circle + 1, run.end}, {0, run.first}};
        int room = ENTRIES_FOR_GIANTS - (int)band->entry_count - ENTRIES_PER_GIANT * (int)(run.end - circle - 1);
        pair_circle(world, band, circle, runs, 2, room);
    }
}

static void pair_band(void *context, int number)
{
    ew_world *world = context;
    ew_band *band = &world->crowd.bands[number];
    ew_run run = band_run(&world->crowd, number);
    band->first_entry = ENTRIES_PER_CIRCLE * run.first;
    band->entry_count = 0;
    if (number < world->crowd.grid.bands) {
        pair_ordinary(world, band, run);
    } else {
        pair_giants(world, band, run);
    }
}

static void find_pairs(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    int bands = crowd->grid.bands + 1;
    ew_world_run(world, follow_band, bands);
    bool strayed = false;
    for (int band = 0; band < bands; band++) {
        strayed |= crowd->bands[band].strayed;
    }
    if (strayed) {
        ew_crowd_sort(world);
        ew_world_run(world, follow_band, bands);
    }
    ew_world_run(world, pair_band, bands);
    memcpy(crowd->paired, crowd->solid, (size_t)block_count(world));
}

/* ---- Pushing apart ---- */

static void shove_circle(ew_world *world, uint32_t circle, ew_vec2 travel)
{
    ew_crowd *crowd = &world->crowd;
    uint32_t index = circle_actor(crowd, circle);
    ew_vec2 from = circle_centre(crowd, circle);
    ew_vec2 to = v2_add(from, travel);
    crowd->members[circle] |= EW_MEMBER_SHOVED;
    if (world->lanes.room && !slot_room_holds(world, index, to)) {
        const ew_slot *slot = &world->slots[index];
        ew_body body = {.position = from, .size = slot->size, .mask = slot->mask};
        to = ew_slide_among_walls(&body, world->def.level, travel);
        if (!slot_room_holds(world, index, to)) {
            forget_slot_room(world, index);
        }
    }
    set_circle_centre(crowd, circle, to);
}

/* The way in which two on the very same spot part. */
static ew_vec2 parting_direction(const ew_world *world, uint32_t first, uint32_t second)
{
    return ew_angle_vector((ew_angle)hash_scramble(hash_add(hash_add(world->tick, first), second)));
}

/* The share of an overlap by which the second of two circles moves; below 0 if they do not block each other. */
static float share_of_second(const ew_world *world, uint32_t first, uint32_t second)
{
    const ew_crowd *crowd = &world->crowd;
    if (!((crowd->members[first] | crowd->members[second]) & EW_MEMBER_UNUSUAL)) {
        return 0.5f;
    }
    const ew_presence *a = &world->presences[circle_actor(crowd, first)];
    const ew_presence *b = &world->presences[circle_actor(crowd, second)];
    if (!(a->blocks & b->groups) || !(b->blocks & a->groups)) {
        return -1.0f;
    }
    float weight = presence_weight(a);
    float other_weight = presence_weight(b);
    if (max_f(weight, other_weight) > IMMOVABLE_RATIO * min_f(weight, other_weight)) {
        return weight > other_weight ? 1.0f : 0.0f;
    }
    return weight / (weight + other_weight);
}

/* Returns whether it shoved them. */
static bool separate_pair(ew_world *world, uint32_t first, uint32_t *entry)
{
    ew_crowd *crowd = &world->crowd;
    uint32_t second = *entry & EW_PAIR_CIRCLE;
    ew_vec2 centre = circle_centre(crowd, first);
    ew_vec2 offset = v2_sub(circle_centre(crowd, second), centre);
    float radii = crowd->circles.radius[first] + crowd->circles.radius[second];
    float touch = TOUCH_SHARE * radii + TOUCH_PER_COORDINATE * (fabsf(centre.x) + fabsf(centre.y));
    float distance = v2_length(offset);
    float overlap = radii - distance;
    *entry |= overlap >= -touch ? EW_PAIR_TOUCHED : 0;
    if (!(overlap > touch)) {
        return false;
    }
    float share = share_of_second(world, first, second);
    if (share < 0.0f) {
        return false;
    }
    ew_vec2 apart = distance > EW_LEAST_DIVISOR ? v2_scale(offset, overlap / distance)
                                                : v2_scale(parting_direction(world, first, second), overlap);
    if (!crowd->is_calm && overlap > BUCKLE_SHARE * radii && (offset.x == 0.0f || offset.y == 0.0f)) {
        apart = v2_add_scaled(apart, v2(-apart.y, apart.x), BUCKLE_ASIDE);
    }
    if (share < 1.0f) {
        shove_circle(world, first, v2_scale(apart, share - 1.0f));
    }
    if (share > 0.0f) {
        shove_circle(world, second, v2_scale(apart, share));
    }
    return true;
}

static void sweep_band(void *context, int task)
{
    ew_world *world = context;
    ew_band *band = &world->crowd.bands[crowd_band(&world->crowd, task)];
    uint32_t *entries = world->crowd.pairs + band->first_entry;
    uint32_t owner = 0;
    bool shoved = false;
    for (uint32_t i = 0; i < band->entry_count; i++) {
        if (entries[i] & EW_PAIR_OWNER) {
            owner = entries[i++] & EW_PAIR_CIRCLE;
        }
        shoved |= separate_pair(world, owner, &entries[i]);
    }
    band->shoved = shoved;
}

/* Moves an actor to where the sweeps left its circle. As a wall does, a shove takes away the
 * velocity that ran into it, or a body on ice would press on long after it had turned away. */
static void place_actor(ew_world *world, uint32_t circle)
{
    uint32_t index = circle_actor(&world->crowd, circle);
    ew_vec2 centre = circle_centre(&world->crowd, circle);
    ew_vec2 shove = v2_sub(centre, slot_position(world, index));
    if (v2_is_zero(shove)) {
        return;
    }
    disturb_slot(world, index);
    ew_slot *slot = &world->slots[index];
    if (slot->status == EW_STATUS_ARRIVED && slot->steering.mode == EW_STEERING_FOLLOW) {
        slot->steering.stall = EW_JOSTLED;
    }
    ew_vec2 velocity = slot_velocity(world, index);
    float cancelling = -v2_dot(velocity, shove) / max_f(v2_length_squared(shove), EW_LEAST_DIVISOR);
    velocity = v2_add_scaled(velocity, shove, clamp_f(cancelling, 0.0f, world->def.rate));
    set_slot_lane(world, index, centre, velocity);
}

static void place_band(void *context, int band)
{
    ew_world *world = context;
    const ew_crowd *crowd = &world->crowd;
    ew_run run = band_run(crowd, band);
    for (uint32_t circle = run.first; circle < run.end;) {
        uint32_t shoved[EW_FETCH_BATCH] = {0};
        int count = 0;
        for (; circle < run.end && count < EW_FETCH_BATCH; circle++) {
            shoved[count] = circle;
            count += (crowd->members[circle] & EW_MEMBER_SHOVED) != 0;
        }
        for (int i = 0; i < count; i++) {
            fetch_slot(world, circle_actor(crowd, shoved[i]));
        }
        for (int i = 0; i < count; i++) {
            place_actor(world, shoved[i]);
        }
    }
}

void ew_crowd_separate(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    find_pairs(world);
    crowd->is_calm = true;
    bool shoved = true;
    for (int sweep = 0; sweep < SEPARATION_SWEEPS && shoved; sweep++) {
        ew_crowd_run_by_colour(world, sweep_band);
        shoved = false;
        for (int band = 0; band <= crowd->grid.bands; band++) {
            shoved |= crowd->bands[band].shoved;
        }
        crowd->is_calm &= !shoved;
    }
    if (!crowd->is_calm) {
        ew_world_run(world, place_band, crowd->grid.bands + 1);
    }
}
