/* Cuts a polygon into convex pieces.
 *
 * Polygons drawn by hand cross themselves, double back and repeat points, which defeats ear
 * clipping. Level cuts through every corner and crossing do not mind: between two cuts the edges
 * pair off from the left, and each pair bounds a trapezoid for as long as it stays a pair. */
#include "base/memory.h"
#include "maps/plan.h"

#include <math.h>
#include <stdlib.h>

/* px. Crossings this near a cut are at the cut. */
static const double least_height = 1e-6;

typedef struct sweep_edge {
    map_point top, bottom;
    const struct sweep_edge *partner; /* the right side of the trapezoid whose left side this is, or null */
    double from, to;                  /* the y of that trapezoid's top, and of its bottom so far */
} sweep_edge;

typedef struct sweep_crossing {
    double x;
    sweep_edge *edge;
} sweep_crossing;

typedef struct polygon_sweep {
    map_plan *plan;
    const map_rule *rule;
    sweep_edge *edges;
    size_t edge_count;
    sweep_crossing *active; /* the edges between the two cuts, from the left */
    size_t active_count;
} polygon_sweep;

static double x_at(const sweep_edge *edge, double y)
{
    return point_between(edge->top, edge->bottom, (y - edge->top.y) / (edge->bottom.y - edge->top.y)).x;
}

static bool close_trapezoid(const polygon_sweep *sweep, const sweep_edge *left)
{
    const sweep_edge *right = left->partner;
    if (!right) {
        return true;
    }
    map_point corners[] = {{x_at(left, left->from), left->from},
                           {x_at(right, left->from), left->from},
                           {x_at(right, left->to), left->to},
                           {x_at(left, left->to), left->to}};
    return ew_plan_paint_convex(sweep->plan, sweep->rule, corners, 4);
}

/* Gathers the edges just below `y`, and returns the y of the next corner. */
static double gather(polygon_sweep *sweep, double y)
{
    double next = HUGE_VAL;
    sweep->active_count = 0;
    for (sweep_edge *edge = sweep->edges; edge < sweep->edges + sweep->edge_count; edge++) {
        if (edge->top.y > y) {
            next = fmin(next, edge->top.y);
        } else if (edge->bottom.y > y) {
            next = fmin(next, edge->bottom.y);
            sweep->active[sweep->active_count++].edge = edge;
        }
    }
    return next;
}

static int compare_crossings(const void *a, const void *b)
{
    const sweep_crossing *first = a;
    const sweep_crossing *second = b;
    if (first->x != second->x) {
        return first->x < second->x ? -1 : 1;
    }
    return (first->edge > second->edge) - (first->edge < second->edge);
}

/* Orders the edges half way down a band. Returns its bottom, or a y where two cross above that. */
static double order(polygon_sweep *sweep, double top, double bottom)
{
    for (size_t i = 0; i < sweep->active_count; i++) {
        sweep->active[i].x = x_at(sweep->active[i].edge, (top + bottom) / 2);
    }
    qsort(sweep->active, sweep->active_count, sizeof *sweep->active, compare_crossings);
    double cut = bottom;
    for (size_t i = 1; i < sweep->active_count; i++) {
        double top_gap = x_at(sweep->active[i].edge, top) - x_at(sweep->active[i - 1].edge, top);
        double bottom_gap = x_at(sweep->active[i].edge, bottom) - x_at(sweep->active[i - 1].edge, bottom);
        if (top_gap * bottom_gap < 0) {
            double y = top + (bottom - top) * top_gap / (top_gap - bottom_gap);
            cut = y > top + least_height && y < bottom - least_height ? fmin(cut, y) : cut;
        }
    }
    return cut;
}

static bool pair_off(polygon_sweep *sweep, double top, double bottom)
{
    for (size_t i = 1; i < sweep->active_count; i += 2) {
        sweep_edge *left = sweep->active[i - 1].edge;
        if (left->partner != sweep->active[i].edge || left->to != top) {
            if (!close_trapezoid(sweep, left)) {
                return false;
            }
            left->partner = sweep->active[i].edge;
            left->from = top;
        }
        left->to = bottom;
    }
    return true;
}

static bool run_sweep(polygon_sweep *sweep, map_box box)
{
    for (double top = box.top; top < box.bottom;) {
        double cut = gather(sweep, top);
        double bottom = 0;
        do {
            bottom = cut;
            cut = order(sweep, top, bottom);
            if (!ew_loader_spend(sweep->plan->loader, sweep->edge_count + sweep->active_count * EFFORT_OF_A_SHAPE)) {
                return false;
            }
        } while (cut < bottom);
        if (!pair_off(sweep, top, bottom)) {
            return false;
        }
        top = bottom;
    }
    for (size_t i = 0; i < sweep->edge_count; i++) {
        if (!close_trapezoid(sweep, &sweep->edges[i])) {
            return false;
        }
    }
    return true;
}

bool ew_plan_paint_polygon(map_plan *plan, const map_rule *rule, const map_point *points, size_t count)
{
    if (count <= CONVEX_MAX_CORNERS && ew_polygon_is_convex(points, count)) {
        return ew_plan_paint_convex(plan, rule, points, count);
    }
    polygon_sweep sweep = {.plan = plan, .rule = rule};
    sweep.edges = ew_allocate(&plan->loader->def->allocator, count, sizeof *sweep.edges);
    sweep.active = ew_allocate(&plan->loader->def->allocator, count, sizeof *sweep.active);
    bool painted =
        (sweep.edges && sweep.active) || FAIL(plan->loader, EW_ERROR_MEMORY, whole_map(plan->loader), "out of memory");
    for (size_t i = 0; painted && i < count; i++) {
        map_point from = points[i];
        map_point to = points[(i + 1) % count];
        if (from.y != to.y) {
            sweep.edges[sweep.edge_count++] =
                from.y < to.y ? (sweep_edge){.top = from, .bottom = to} : (sweep_edge){.top = to, .bottom = from};
        }
    }
    painted = painted && run_sweep(&sweep, ew_box_round(points, count));
    ew_release(&plan->loader->def->allocator, sweep.edges);
    ew_release(&plan->loader->def->allocator, sweep.active);
    return painted;
}
