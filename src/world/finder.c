/* Keeping the finder's lists, and reading those of an area or along a line. */
#include "world/finder.h"

#include <string.h>

/* With more large actors than this, larger cells cost less. */
enum { FINDER_MOST_LARGE = 32 };

/* Looking into a cell costs about as much as trying this many actors in a row. */
#define FINDER_CELL_COST 4.0f

/* This share of a cell, added round an area, covers any rounding. */
#define FINDER_MARGIN_SHARE (1.0f / 32.0f)

/* ---- The lists. A link is an index plus one, and 0 ends a list. ---- */

static float least_finder_cell(const ew_world *world) { return EW_FINDER_LEAST_CELL_SIZE * world->def.pixel_size; }

static uint32_t finder_line(const ew_finder *finder, float coordinate)
{
    return crowd_line_at(1.0f / finder->cell_size, coordinate);
}

static uint32_t *finder_head(const ew_world *world, uint32_t index)
{
    const ew_finder *finder = &world->finder;
    ew_vec2 position = slot_position(world, index);
    return &finder->heads[grid_key(&finder->grid, finder_line(finder, position.x), finder_line(finder, position.y))];
}

/* Returns whether it is large. */
static bool link_actor(ew_world *world, uint32_t index)
{
    ew_finder *finder = &world->finder;
    ew_collider collider = actor_collider(world, index);
    float reach = max_f(collider.half.x, collider.half.y) + collider.radius;
    bool is_large = reach > finder->cell_size;
    uint32_t *head = is_large ? &finder->first_large : finder_head(world, index);
    finder->reach = is_large ? finder->reach : max_f(reach, finder->reach);
    finder->links[index] = *head;
    *head = index + 1;
    return is_large;
}

/* Returns whether it was in the list. */
static bool unlink_actor(ew_finder *finder, uint32_t *link, uint32_t index)
{
    for (; *link != 0; link = &finder->links[*link - 1]) {
        if (*link == index + 1) {
            *link = finder->links[index];
            return true;
        }
    }
    return false;
}

void ew_finder_add(ew_world *world, uint32_t index)
{
    /* Once the world has outgrown the grid, the next query makes a larger one. */
    world->finder.is_ready &= index < 2 * world->finder.grid.cells;
    if (world->finder.is_ready) {
        link_actor(world, index);
    }
}

void ew_finder_remove(ew_world *world, uint32_t index)
{
    ew_finder *finder = &world->finder;
    if (finder->is_ready && !unlink_actor(finder, finder_head(world, index), index)) {
        unlink_actor(finder, &finder->first_large, index);
    }
}

/* Returns false if too many are large. */
static bool fill_finder(ew_world *world, float cell_size)
{
    ew_finder *finder = &world->finder;
    finder->grid = ew_grid_for(world->slot_count);
    finder->cell_size = cell_size;
    finder->reach = 0.0f;
    finder->first_large = 0;
    memset(finder->heads, 0, finder->grid.cells * sizeof *finder->heads);
    int large = 0;
    /* Lowest first in each list, so that removing actors in order of index costs little even in a pile. */
    for (uint32_t index = world->slot_count; index-- > 0 && large <= FINDER_MOST_LARGE;) {
        large += slot_is_live(world, index) && link_actor(world, index);
    }
    return large <= FINDER_MOST_LARGE;
}

static void prepare_finder(ew_world *world)
{
    float cell_size = least_finder_cell(world);
    while (!world->finder.is_ready) {
        world->finder.is_ready = fill_finder(world, cell_size);
        cell_size *= 2.0f;
    }
}

/* ---- Reading them ---- */

static void visit_list(ew_world *world, uint32_t link, ew_actor_visitor *visit, void *context)
{
    for (; link != 0; link = world->finder.links[link - 1]) {
        visit(world, link - 1, context);
    }
}

static void visit_all_actors(ew_world *world, ew_actor_visitor *visit, void *context)
{
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (slot_is_live(world, index)) {
            visit(world, index, context);
        }
    }
}

/* In actors tried. It has no end where lines are not numbered in order. */
static float cost_of_cells(ew_rect area, float cell_size)
{
    float furthest = max_f(max_f(-area.left, area.right), max_f(-area.top, area.bottom));
    float cells = ((area.right - area.left) / cell_size + 2.0f) * ((area.bottom - area.top) / cell_size + 2.0f);
    return furthest < EW_ORDERED_LINES * cell_size ? FINDER_CELL_COST * cells : INFINITY;
}

bool ew_finder_suits(const ew_world *world, ew_rect area)
{
    return cost_of_cells(area, least_finder_cell(world)) < (float)world->slot_count;
}

static void visit_finder_cells(ew_world *world, ew_rect area, float reach, ew_actor_visitor *visit, void *context)
{
    const ew_finder *finder = &world->finder;
    float margin = reach + FINDER_MARGIN_SHARE * finder->cell_size;
    uint32_t left = finder_line(finder, area.left - margin);
    uint32_t right = finder_line(finder, area.right + margin);
    uint32_t bottom = finder_line(finder, area.bottom + margin);
    for (uint32_t row = finder_line(finder, area.top - margin); row <= bottom; row++) {
        for (uint32_t column = left; column <= right; column++) {
            visit_list(world, finder->heads[grid_key(&finder->grid, column, row)], visit, context);
        }
    }
}

void ew_finder_visit(ew_world *world, ew_rect area, bool touching, ew_actor_visitor *visit, void *context)
{
    if (!ew_finder_suits(world, area)) {
        visit_all_actors(world, visit, context);
        return;
    }
    prepare_finder(world);
    visit_list(world, world->finder.first_large, visit, context);
    visit_finder_cells(world, area, touching ? world->finder.reach : 0.0f, visit, context);
}

void ew_finder_visit_along(ew_world *world, ew_vec2 from, ew_vec2 direction, const float *length, float radius,
                           ew_actor_visitor *visit, void *context)
{
    prepare_finder(world);
    const ew_finder *finder = &world->finder;
    visit_list(world, finder->first_large, visit, context);
    float piece = 2.0f * finder->cell_size + radius;
    float cost = 0.0f;
    for (int i = 0; (float)i * piece <= *length; i++) {
        float start = (float)i * piece;
        ew_rect area = rect_along(from, direction, start, min_f(start + piece, *length), radius);
        cost += cost_of_cells(area, finder->cell_size);
        if (cost >= (float)world->slot_count) {
            visit_all_actors(world, visit, context);
            return;
        }
        visit_finder_cells(world, area, finder->reach, visit, context);
    }
}
