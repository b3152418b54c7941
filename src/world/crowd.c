/* Sizing the grid, sorting the crowd into it, and finding circles in it. */
#include "world/collider.h"

#include <string.h>

enum {
    GRID_LEAST_CELLS = 64,        /* keeps apart the keys of the five rows that an actor looks at */
    GRID_LEAST_BAND_CELLS = 1024, /* less is not worth a task */

    /* With more giants than these allow, larger cells cost less. */
    GIANTS_IN_ANY_CROWD = 32,
    CIRCLES_PER_GIANT = 8,

    /* How many circles are tested at once, and in how many runs. */
    VISIT_BATCH = 128,
    VISIT_RUNS = 16
};

/* px, before pixel_size; smaller cells would have numbers that floats cannot tell apart at the edge of the world. */
#define CROWD_LEAST_CELL_SIZE 0.125f

ew_grid ew_grid_for(uint32_t count)
{
    ew_grid grid = {.cells = GRID_LEAST_CELLS, .band_cells = GRID_LEAST_BAND_CELLS};
    while (grid.cells < count) {
        grid.cells *= 2;
    }
    grid.width = (uint32_t)sqrtf((float)grid.cells) | 1U;
    while (grid.band_cells < 2 * grid.width + 3 || grid.band_cells * EW_MAX_BANDS < grid.cells) {
        grid.band_cells *= 2;
    }
    grid.band_cells = grid.band_cells < grid.cells ? grid.band_cells : grid.cells / 2;
    grid.bands = (int)(grid.cells / grid.band_cells);
    return grid;
}

void ew_crowd_join(ew_crowd *crowd, uint32_t index)
{
    set_lane_flag(crowd->solid, index, true);
    crowd->count++;
    crowd->measured = false;
}

void ew_crowd_leave(ew_crowd *crowd, uint32_t index)
{
    set_lane_flag(crowd->solid, index, false);
    set_lane_flag(crowd->paired, index, false);
    crowd->count--;
    crowd->measured = false;
}

/* The least cell, in px, in which an actor's neighbours are within two cells and its pairs within one. */
static float cell_size_for(const ew_world *world, uint32_t index)
{
    const ew_agility *agility = &world->feels.entries[world->slots[index].feel].agilities[0];
    float radius = collider_reach(actor_collider(world, index));
    float for_sight = 0.5f * (sight_of(agility, radius) + radius);
    return max_f(max_f(for_sight, 3.0f * radius), CROWD_LEAST_CELL_SIZE * world->def.pixel_size);
}

/* Large enough for all but a few, so that some huge actors do not slow a swarm. */
static float choose_cell_size(const ew_world *world)
{
    const ew_crowd *crowd = &world->crowd;
    int most_giants = clamp_i((int)crowd->count / CIRCLES_PER_GIANT, GIANTS_IN_ANY_CROWD, EW_MAX_GIANTS);
    float largest[EW_MAX_GIANTS + 1] = {0};
    for (uint32_t index = 0; index < world->slot_count; index++) {
        float size = lane_flag(crowd->solid, index) ? cell_size_for(world, index) : 0.0f;
        for (int place = most_giants; place >= 0 && size > largest[place]; place--) {
            largest[place] = place > 0 ? min_f(size, largest[place - 1]) : size;
        }
    }
    /* A giant costs more than slightly larger cells do. */
    int giants = 0;
    while (largest[giants] > 1.25f * largest[most_giants]) {
        giants++;
    }
    return max_f(largest[giants], CROWD_LEAST_CELL_SIZE * world->def.pixel_size);
}

static void measure_crowd(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    crowd->cell_size = choose_cell_size(world);
    crowd->cells_per_px = 1.0f / crowd->cell_size;
    memset(crowd->giant, 0, (size_t)block_count(world));
    crowd->least_radius = FLT_MAX;
    crowd->largest_radius = 0.0f;
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (!lane_flag(crowd->solid, index)) {
            continue;
        }
        ew_collider collider = actor_collider(world, index);
        crowd->least_radius = min_f(crowd->least_radius, collider_inner_radius(collider));
        if (cell_size_for(world, index) > crowd->cell_size) {
            set_lane_flag(crowd->giant, index, true);
        } else {
            crowd->largest_radius = max_f(crowd->largest_radius, collider_reach(collider));
        }
    }
    crowd->grid = ew_grid_for(crowd->count);
    crowd->measured = true;
}

static void key_chunk(void *context, int chunk)
{
    ew_world *world = context;
    ew_crowd *crowd = &world->crowd;
    const ew_grid grid = crowd->grid;
    for (int block = chunk * EW_CHUNK_BLOCKS; block < chunk_end_block(world, chunk); block++) {
        const ew_motion_lanes *motion = &world->lanes.motion[block];
        uint32_t *keys = crowd->keys + (size_t)block * EW_LANES;
        key_block(grid, crowd->cells_per_px, motion->x, motion->y, keys);
        for (unsigned flags = crowd->giant[block]; flags != 0; flags &= flags - 1) {
            keys[lowest_flag(flags)] = grid.cells;
        }
    }
}

/* Where the start of the cell after a band is kept. */
static uint32_t key_after_band(const ew_grid *grid, int band)
{
    return band < grid->bands ? (uint32_t)(band + 1) * grid->band_cells : grid->cells + 1;
}

/* A counting sort, which leaves each cell in order of index. While it runs, each start is one place late. */
static void sort_keys(ew_world *world)
{
    ew_crowd *crowd = &world->crowd;
    uint32_t *starts = crowd->starts;
    uint32_t *members = crowd->members;
    const uint32_t *keys = crowd->keys;
    const uint8_t *solid = crowd->solid;
    uint32_t slot_count = world->slot_count;
    bool all_solid = crowd->count == slot_count;
    size_t start_count = (size_t)crowd->grid.cells + EW_GRID_EXTRA_STARTS;
    memset(starts, 0, start_count * sizeof *starts);
    for (uint32_t index = 0; index < slot_count; index++) {
        if (all_solid || lane_flag(solid, index)) {
            starts[keys[index] + 2]++;
        }
    }
    for (int band = 0; band <= crowd->grid.bands; band++) {
        starts[key_after_band(&crowd->grid, band) + 1] += EW_BAND_PADDING;
    }
    uint32_t total = 0;
    for (size_t key = 0; key < start_count; key++) {
        total += starts[key];
        starts[key] = total;
    }
    for (uint32_t index = 0; index < slot_count; index++) {
        if (all_solid || lane_flag(solid, index)) {
            members[starts[keys[index] + 1]++] = index;
        }
    }
    for (int band = 0; band <= crowd->grid.bands; band++) {
        starts[key_after_band(&crowd->grid, band)] += EW_BAND_PADDING;
    }
}

static void gather_boxes(const ew_world *world, ew_run run)
{
    const ew_crowd *crowd = &world->crowd;
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        uint32_t index = circle_actor(crowd, circle);
        if (lane_flag(world->boxes, index)) {
            crowd->members[circle] |= EW_MEMBER_BOX;
            crowd->circles.radius[circle] = collider_reach(actor_collider(world, index));
        }
    }
}

static void gather_band(void *context, int band)
{
    const ew_world *world = context;
    const ew_crowd *crowd = &world->crowd;
    const ew_circles circles = crowd->circles;
    ew_run run = band_run(crowd, band);
    for (uint32_t circle = run.first; circle < run.end; circle++) {
        uint32_t index = crowd->members[circle];
        uint32_t ahead = crowd->members[circle + 2 * EW_LANES < run.end ? circle + 2 * EW_LANES : circle];
        EW_PREFETCH(&world->presences[ahead]);
        EW_PREFETCH(world->lanes.motion[ahead / EW_LANES].x);
        EW_PREFETCH(world->lanes.motion[ahead / EW_LANES].vx);
        const ew_presence *presence = &world->presences[index];
        ew_vec2 position = slot_position(world, index);
        crowd->velocities[circle] = course_velocity(presence->course, slot_velocity(world, index));
        crowd->members[circle] = member_for(index, presence);
        circles.x[circle] = position.x;
        circles.y[circle] = position.y;
        circles.radius[circle] = presence->radius;
    }
    if (world->box_count > 0) {
        gather_boxes(world, run);
    }
    for (uint32_t circle = run.end; circle < run.end + EW_BAND_PADDING; circle++) {
        circles.x[circle] = circles.y[circle] = INFINITY;
        circles.radius[circle] = 0.0f;
    }
}

void ew_crowd_sort(ew_world *world)
{
    if (!world->crowd.measured) {
        measure_crowd(world);
    }
    ew_flag_dashers(world);
    ew_crowd_sort_again(world);
}

void ew_crowd_sort_again(ew_world *world)
{
    ew_world_run(world, key_chunk, chunk_count(world));
    sort_keys(world);
    ew_world_run(world, gather_band, world->crowd.grid.bands + 1);
}

void ew_crowd_run_by_colour(ew_world *world, ew_task *task)
{
    ew_crowd *crowd = &world->crowd;
    for (crowd->colour = crowd_is_all_giants(crowd) ? 2 : 0; crowd->colour < 3; crowd->colour++) {
        ew_world_run(world, task, crowd->colour < 2 ? crowd->grid.bands / 2 : 1);
    }
}

typedef struct crowd_visit {
    ew_vec2 point;
    float reach;
    ew_circle_visitor *visit;
    void *context;
    bool is_over;
    int run_count, circle_count; /* waiting to be tested */
    ew_run *runs;
} crowd_visit;

static void visit_waiting_runs(ew_world *world, crowd_visit *query)
{
    uint32_t found[VISIT_BATCH + EW_LANES];
    int count = world->kernels->find_near(&world->crowd.circles, query->runs, query->run_count, query->point.x,
                                          query->point.y, query->reach, EW_PAIR_SPREAD, found, VISIT_BATCH);
    for (int i = 0; i < count && !query->is_over; i++) {
        query->is_over = !query->visit(world, found[i], query->context);
    }
    query->run_count = query->circle_count = 0;
}

static inline void visit_run(ew_world *world, crowd_visit *query, ew_run run)
{
    while (run.first < run.end && !query->is_over) {
        int taken = min_i((int)(run.end - run.first), VISIT_BATCH - query->circle_count);
        query->runs[query->run_count++] = (ew_run){run.first, run.first + (uint32_t)taken};
        query->circle_count += taken;
        run.first += (uint32_t)taken;
        if (query->circle_count == VISIT_BATCH || query->run_count == VISIT_RUNS) {
            visit_waiting_runs(world, query);
        }
    }
}

static void visit_cells(ew_world *world, crowd_visit *query, float extent)
{
    const ew_crowd *crowd = &world->crowd;
    uint32_t left = crowd_line_at(crowd->cells_per_px, query->point.x - extent);
    uint32_t columns = crowd_line_at(crowd->cells_per_px, query->point.x + extent) - left + 1;
    uint32_t bottom = crowd_line_at(crowd->cells_per_px, query->point.y + extent);
    for (uint32_t row = crowd_line_at(crowd->cells_per_px, query->point.y - extent); row <= bottom; row++) {
        ew_run runs[2];
        int count = add_cell_runs(crowd, grid_key(&crowd->grid, left, row), columns, runs, 0);
        for (int i = 0; i < count; i++) {
            visit_run(world, query, runs[i]);
        }
    }
}

void ew_crowd_visit(ew_world *world, ew_vec2 point, float reach, ew_circle_visitor *visit, void *context)
{
    const ew_crowd *crowd = &world->crowd;
    const ew_grid *grid = &crowd->grid;
    ew_run runs[VISIT_RUNS];
    crowd_visit query = {.point = point, .reach = reach, .visit = visit, .context = context, .runs = runs};
    float extent = reach + EW_PAIR_SPREAD * crowd->largest_radius + crowd->since_sorted;
    float lines = 2.0f * extent * crowd->cells_per_px + 2.0f;
    ew_run giants = band_run(crowd, grid->bands);
    /* A wider area would meet some keys twice, and further out the lines are not numbered in order. */
    if (lines * (float)grid->width < (float)grid->cells && lines < (float)grid->width &&
        (fabsf(point.x) + fabsf(point.y)) * crowd->cells_per_px < EW_ORDERED_LINES) {
        visit_run(world, &query, giants);
        visit_cells(world, &query, extent);
    } else {
        visit_run(world, &query, (ew_run){crowd_is_all_giants(crowd) ? giants.first : 0, giants.end});
    }
    visit_waiting_runs(world, &query);
}
