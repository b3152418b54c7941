/* Pushes apart the circles that overlap after a move, and runs the other stages of contacts.h. Walls win. */
#include "pilot/mover.h"
#include "world/shove.h"

/* There are more, up to a limit, while a shove is still on its way along a file of boxes. */
enum { SEPARATION_SWEEPS = 4, MOST_SEPARATION_SWEEPS = 32 };

/* A file pressed along a wall is exactly in line, and would never buckle. So where an overlap of this share of the two
 * radii outlasts the first sweep, two in line part this far aside for each px apart. */
#define BUCKLE_SHARE 0.05f
#define BUCKLE_ASIDE 0.1f

/* A shove of more than this share of the smaller radius may leave a circle too deep in one that it is not paired
 * with. In a sweep that may be the last, a far smaller one may. Such a circle is pressed. */
#define PRESSING_SHARE 0.3f
#define LAST_PRESSING_SHARE 0.04f

/* ---- Following the actors ---- */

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
    float longest = 0.0f;
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        ew_vec2 origin = circle_centre(crowd, circle);
        ew_vec2 centre = slot_position(world, circle_actor(crowd, circle));
        longest = max_by_bits(v2_length_squared(v2_sub(centre, origin)), longest);
        crowd->origins[circle] = origin;
        set_circle_centre(crowd, circle, centre);
    }
    crowd->bands[band].longest_travel = sqrtf(longest);
    if (world->stepper_count > 0) {
        ew_start_steppers_on_their_steps(world, run);
    }
}

/* Returns whether some have moved too far from their cells for their pairs to be found. */
static bool follow_actors(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    ew_world_run(world, follow_band, crowd->grid.bands + 1);
    float longest = 0.0f;
    for (int band = 0; band < crowd->grid.bands; band++) {
        longest = max_f(crowd->bands[band].longest_travel, longest);
    }
    crowd->longest_travel = max_f(crowd->bands[crowd->grid.bands].longest_travel, longest);
    crowd->since_sorted = crowd->longest_travel;
    return longest > 0.5f * crowd->cell_size - crowd->largest_radius;
}

static void put_band_aside(void *context, int band)
{
    ew_crowd *crowd = &((ew_world *)context)->crowd;
    ew_run run = band_run(crowd, band);
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        crowd->put_aside[circle_actor(crowd, circle)] =
            (ew_put_aside){.origin = crowd->origins[circle], .fast = crowd->members[circle] & EW_MEMBER_FAST};
    }
}

static void take_band_back(void *context, int band)
{
    ew_crowd *crowd = &((ew_world *)context)->crowd;
    follow_band(context, band);
    ew_run run = band_run(crowd, band);
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        ew_put_aside kept = crowd->put_aside[circle_actor(crowd, circle)];
        crowd->origins[circle] = kept.origin;
        crowd->members[circle] |= kept.fast;
    }
}

static void sort_again(ew_world *world)
{
    ew_world_run(world, put_band_aside, world->crowd.grid.bands + 1);
    ew_crowd_sort_again(world);
    ew_world_run(world, take_band_back, world->crowd.grid.bands + 1);
    world->crowd.since_sorted = 0.0f;
}

/* ---- Pushing apart ---- */

/* The way in which two on the very same spot part. */
static ew_vec2 parting_direction(const ew_world *world, uint32_t first, uint32_t second)
{
    return ew_angle_vector((ew_angle)hash_scramble(hash_add(hash_add(world->tick, first), second)));
}

/* Separates two that block each other, and overlap. */
static void shove_pair(ew_world *world, ew_band *band, uint32_t first, uint32_t second, ew_vec2 offset, float distance)
{
    ew_crowd *crowd = &world->crowd;
    const float *radius = crowd->circles.radius;
    float overlap = radius[first] + radius[second] - distance;
    ew_vec2 apart = distance > EW_LEAST_DIVISOR ? v2_scale(offset, overlap / distance)
                                                : v2_scale(parting_direction(world, first, second), overlap);
    if (crowd->sweep > 0 && overlap > BUCKLE_SHARE * (radius[first] + radius[second]) &&
        (offset.x == 0.0f || offset.y == 0.0f)) {
        apart = v2_add_scaled(apart, v2(-apart.y, apart.x), BUCKLE_ASIDE);
    }
    ew_shares shares = shares_of_shove(world, first, second);
    if (shares.first > 0.0f) {
        shove_circle(world, first, second, v2_scale(apart, -shares.first));
    }
    if (shares.second > 0.0f) {
        shove_circle(world, second, first, v2_scale(apart, shares.second));
    }
    float larger_share = max_f(shares.first, shares.second);
    float pressing = crowd->sweep >= SEPARATION_SWEEPS - 1 ? LAST_PRESSING_SHARE : PRESSING_SHARE;
    band->shoved |= larger_share > 0.0f;
    if ((larger_share == 0.0f) | (overlap * larger_share > pressing * min_f(radius[first], radius[second]))) {
        press_pair(crowd, band, first, second);
    }
}

static void separate_pair(ew_world *world, ew_circles circles, ew_band *band, uint32_t first, uint32_t *entry)
{
    uint32_t second = *entry & EW_PAIR_CIRCLE;
    ew_vec2 centre = v2(circles.x[first], circles.y[first]);
    float radii = circles.radius[first] + circles.radius[second];
    float touch = touch_margin(centre, radii);
    ew_vec2 offset = v2_sub(v2(circles.x[second], circles.y[second]), centre);
    float squared = v2_length_squared(offset);
    float overlapping = radii - touch;
    *entry |= squared <= (radii + touch) * (radii + touch) ? EW_PAIR_TOUCHED : 0;
    if (squared < overlapping * fabsf(overlapping) && circles_block(world, first, second)) {
        shove_pair(world, band, first, second, offset, sqrtf(squared));
    }
}

static void sweep_pairs(ew_world *world, ew_band *band)
{
    const ew_circles circles = world->crowd.circles;
    bool has_boxes = world->box_count > 0;
    uint32_t *entries = world->crowd.pairs + band->first_entry;
    uint32_t owner = 0;
    for (uint32_t *entry = entries, *end = entries + band->entry_count; entry < end; entry++) {
        /* With no branch, since nothing predicts where the owners are. */
        uint32_t is_owner = *entry / EW_PAIR_OWNER;
        owner += ((*entry & EW_PAIR_CIRCLE) - owner) * is_owner;
        entry += is_owner;
        if (has_boxes && either_is(&world->crowd, owner, *entry & EW_PAIR_CIRCLE, EW_MEMBER_BOX)) {
            ew_separate_from_box(world, band, owner, entry);
        } else {
            separate_pair(world, circles, band, owner, entry);
        }
    }
}

static void sweep_band(void *context, int task)
{
    ew_world *world = context;
    ew_band *shared = &world->crowd.bands[crowd_band(&world->crowd, task)];
    /* A copy, so that threads do not write to one cache line. */
    ew_band band = {.first_entry = shared->first_entry, .entry_count = shared->entry_count, .is_full = shared->is_full};
    sweep_pairs(world, &band);
    *shared = band;
}

/* Returns whether any circle was left pressed. */
static bool push_apart(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    bool shoved = true;
    bool pressed = false;
    int sweeps = SEPARATION_SWEEPS;
    for (crowd->sweep = 0; crowd->sweep < sweeps && shoved; crowd->sweep++) {
        ew_crowd_run_by_colour(world, sweep_band);
        shoved = false;
        for (int band = 0; band <= crowd->grid.bands; band++) {
            shoved |= crowd->bands[band].shoved;
            pressed |= crowd->bands[band].pressed;
            sweeps =
                crowd->bands[band].reached_box ? clamp_i(crowd->sweep + 2, sweeps, MOST_SEPARATION_SWEEPS) : sweeps;
        }
        crowd->is_calm &= !shoved;
    }
    return pressed;
}

/* ---- Moving the actors ---- */

/* Whether all that follows from where an actor is still holds at a new place. The alarm of one whose pilot is awake
 * rings when its input may change, wherever it is. */
static bool shove_changes_nothing(const ew_world *world, uint32_t index, ew_vec2 centre)
{
    const ew_slot *slot = &world->slots[index];
    return !slot->asleep && !lane_flag(world->lanes.irregular, index) && !lane_flag(world->steppers, index) &&
           (!world->lanes.room ||
            (slot_room_holds(world, index, slot_position(world, index)) && slot_room_holds(world, index, centre)));
}

/* Moves an actor to where its circle was left. As a wall does, a shove takes away the
 * velocity that ran into it, or a body on ice would press on long after it had turned away. */
static void place_actor(ew_world *world, uint32_t circle)
{
    uint32_t index = circle_actor(&world->crowd, circle);
    ew_vec2 centre = circle_centre(&world->crowd, circle);
    ew_vec2 shove = v2_sub(centre, slot_position(world, index));
    if (v2_is_zero(shove)) {
        return;
    }
    if (!shove_changes_nothing(world, index, centre)) {
        disturb_slot(world, index);
    }
    /* A pilot that has missed calls hears of it when it catches up. */
    const ew_slot *slot = &world->slots[index];
    if (slot->wanted.strength > 0 && slot->goal.kind != EW_GOAL_NONE &&
        (int32_t)(short_tick(world) - slot->asleep_from) <= 0) {
        ew_mover_hinder(&state_of(&world->pilots[index])->mover);
    }
    ew_vec2 velocity = slot_velocity(world, index);
    float cancelling = -v2_dot(velocity, shove) / divisor_of(v2_length_squared(shove));
    velocity = v2_add_scaled(velocity, shove, min_by_bits(max_by_bits(cancelling, 0.0f), world->def.rate));
    set_slot_lane(world, index, centre, velocity);
    if (circle_steps(world, circle) || circle_dashes(&world->crowd, circle)) {
        ew_hinder_committed(world, circle, shove);
    }
}

static void place_band(void *context, int band)
{
    ew_world *world = context;
    const ew_crowd *crowd = &world->crowd;
    ew_run run = band_run(crowd, band);
    uint32_t shoved[EW_FETCH_WINDOW] = {0};
    for (uint32_t circle = run.first; circle < run.end;) {
        int count = 0;
        for (uint32_t end = window_end(circle, run); circle < end; circle++) {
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
    bool strayed = follow_actors(world);
    int fast_count = ew_find_fast_circles(world);
    ew_stop_fast_circles(world, fast_count);
    if (strayed) {
        sort_again(world);
        stack_circles(crowd, EW_MEMBER_FAST);
    }
    ew_find_pairs(world);
    ew_add_passing_pairs(world, fast_count);

    /* Fast ones were stopped one at a time, so the way of one may now cross where another has stopped. */
    for (int i = 0; i < fast_count; i++) {
        bool blocks = world->presences[circle_actor(crowd, crowd->stack[i])].blocks != 0;
        crowd->members[crowd->stack[i]] |= blocks ? EW_MEMBER_PRESSED : 0;
    }
    crowd->is_calm = true;
    if (push_apart(world) || fast_count > 0) {
        float unshoved = crowd->longest_travel;
        crowd->longest_travel = max_f(unshoved, longest_shove(world));
        crowd->since_sorted = crowd->longest_travel + (strayed ? unshoved : 0.0f);
        crowd->is_calm &= !ew_hold_back(world);
    }
    if (!crowd->is_calm) {
        ew_world_run(world, place_band, crowd->grid.bands + 1);
        memset(world->lanes.paces, EW_PACE_CHANGING, (size_t)block_count(world));
    }
}
