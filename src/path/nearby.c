#include "path/nearby.h"

#include "path/lines.h"

enum {
    COARSE_SIGHT = 3, /* how many steps away a place may be, where a step is a whole tile */
    FINE_SIGHT = 8    /* and where it is less, unless a tile is further still */
};

static ew_cell cell_nearest(const ew_end *end)
{
    const ew_lattice *lattice = end->graph->lattice;
    const ew_kind *kind = &end->graph->layer->kind;
    return (ew_cell){floor_within(((double)end->point.x - kind->left) / lattice->pitch_x + 0.5, 1, lattice->columns),
                     floor_within(((double)end->point.y - kind->top) / lattice->pitch_y + 0.5, 1, lattice->rows)};
}

/* The layer lets a body walk through a link's zone once it is there. That is safe only for one that is in the link's
 * cell and stays so: from the very edge, it might leave and come back. */
static bool is_safe_from_links(const ew_end *end, ew_vec2 position)
{
    const ew_lattice *lattice = end->graph->lattice;
    ew_rect cell = level_cell_area(lattice->level, ew_level_cell_at(lattice->level, end->point));
    ew_rect well_inside = area_grown(cell, (float)(-lattice->pitch_x / 4));
    bool stays = areas_meet(well_inside, (ew_rect){position.x, position.y, position.x, position.y});
    return !ew_line_nears_link(end->graph, position, position, stays);
}

bool ew_end_sees(const ew_end *end, ew_place place)
{
    ew_vec2 position = place_position(end->graph, place);
    return ew_line_is_clear(end->graph, end->is_goal ? position : end->point, end->is_goal ? end->point : position) &&
           (end->graph->lattice->info.link_count == 0 || is_safe_from_links(end, position));
}

static void note_nearby(ew_nearby *nearby, ew_place place, float distance)
{
    if (nearby->count == EW_MOST_NEARBY && distance >= nearby->distances[EW_MOST_NEARBY - 1]) {
        return;
    }
    nearby->count += nearby->count < EW_MOST_NEARBY;
    int i = nearby->count - 1;
    for (; i > 0 && nearby->distances[i - 1] > distance; i--) {
        nearby->places[i] = nearby->places[i - 1];
        nearby->distances[i] = nearby->distances[i - 1];
    }
    nearby->places[i] = place;
    nearby->distances[i] = distance;
}

/* Ring by ring, so that most places come in order, and the outer rings are spared where there is room. */
void ew_find_nearby(const ew_end *end, ew_nearby *nearby)
{
    const ew_lattice *lattice = end->graph->lattice;
    int split = max_i(lattice->split_x, lattice->split_y);
    int sight = split == 1 ? COARSE_SIGHT : max_i(split, FINE_SIGHT);
    if (end->graph->def->by_cells && split > 0) {
        sight = split / 2; /* it has no way to leave its cell but by the lattice */
    }
    ew_cell nearest = cell_nearest(end);
    nearby->count = 0;
    for (int ring = 0; ring <= sight && nearby->count < EW_MOST_NEARBY; ring++) {
        for (int dy = -ring; dy <= ring; dy++) {
            for (int dx = -ring; dx <= ring; dx += abs(dy) == ring ? 1 : 2 * ring) {
                int x = nearest.x + dx;
                int y = nearest.y + dy;
                ew_place place = place_at(lattice, x, y);
                if (x > 0 && x <= lattice->columns && y > 0 && y <= lattice->rows &&
                    bit_is_set(end->graph->layer->fits, place)) {
                    note_nearby(nearby, place,
                                v2_length_squared(v2_sub(place_position(end->graph, place), end->point)));
                }
            }
        }
    }
}

ew_place ew_nearest_in_sight(const ew_end *end)
{
    const ew_route_def *def = end->graph->def;
    ew_cell cell = cell_nearest(end);
    ew_place nearest = place_at(end->graph->lattice, cell.x, cell.y);
    if (bit_is_set(end->graph->layer->fits, nearest) && ew_end_sees(end, nearest)) {
        return nearest;
    }
    if (end->is_goal && ew_level_overlaps(end->graph->lattice->level, end->point, def->size, def->mask)) {
        return EW_NO_PLACE;
    }
    ew_nearby nearby;
    ew_find_nearby(end, &nearby);
    for (int i = 0; i < nearby.count; i++) {
        if (ew_end_sees(end, nearby.places[i])) {
            return nearby.places[i];
        }
    }
    return EW_NO_PLACE;
}
