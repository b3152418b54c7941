#include "path/entrances.h"

#include "base/hash.h"
#include "level/changes.h"
#include "level/links.h"
#include "path/lines.h"
#include "path/nearby.h"
#include "path/route_def.h"

/* How far from the middle of a link's cell walls may keep the body, in tiles, for it still to be surely inside. */
static const float SURELY_INSIDE = 0.45f;

/* A link stops the body dead, which counts as walking this many tiles. */
static const float STOP_TILES = 1.0f;

void ew_entrances_init(ew_entrances *entrances, const ew_lattice *lattice, ew_arena *arena)
{
    if (lattice->info.link_count > 0) {
        entrances->all = ew_arena_take(arena, 2 * (size_t)lattice->info.link_count, sizeof(ew_entrance));
        entrances->exits = ew_arena_take(arena, lattice_words(lattice), sizeof(uint64_t));
    }
}

ew_vec2 ew_entrance_target(const ew_graph *graph, const ew_entrance *entrance, ew_place inside)
{
    ew_hit hit;
    bool is_stopped = ew_level_cast_box(graph->lattice->level, place_position(graph, inside), entrance->from,
                                        graph->def->size, graph->def->mask, &hit);
    return is_stopped ? hit.position : entrance->from;
}

static bool body_fits_at(const ew_graph *graph, int x, int y)
{
    const ew_lattice *lattice = graph->lattice;
    return x > 0 && x <= lattice->columns && y > 0 && y <= lattice->rows &&
           bit_is_set(graph->layer->fits, place_at(lattice, x, y));
}

/* The place of a door, or EW_NO_PLACE if the body cannot get from there into the cell. */
static ew_place find_door(const ew_graph *graph, const ew_entrance *entrance, ew_cell tile, int door)
{
    ew_patch zone = ew_link_zone(graph->lattice, &graph->layer->kind, tile);
    int dx = dir_step_x(door_dir(door));
    int dy = dir_step_y(door_dir(door));
    int second = door & 1;
    int breadth = dx != 0 ? zone.bottom - zone.top : zone.right - zone.left;
    /* A second door may be on the edge of the next cell, and is then the first of a link there. */
    if (second && (breadth % 2 != 0 || ew_link_in_tile(graph, tile.x + abs(dy), tile.y + abs(dx)) >= 0)) {
        return EW_NO_PLACE;
    }
    int middle = (breadth - 1) / 2 + second;
    int x = dx == 0 ? zone.left + middle : (dx > 0 ? zone.left : zone.right - 1);
    int y = dy == 0 ? zone.top + middle : (dy > 0 ? zone.top : zone.bottom - 1);
    if (!body_fits_at(graph, x, y) || !body_fits_at(graph, x - dx, y - dy)) {
        return EW_NO_PLACE;
    }
    ew_place inside = place_at(graph->lattice, x, y);
    ew_place outside = place_at(graph->lattice, x - dx, y - dy);
    ew_vec2 target = ew_entrance_target(graph, entrance, inside);
    ew_vec2 leeway = v2_scale(graph->lattice->info.tile_size, SURELY_INSIDE);
    bool gets_in = fabsf(target.x - entrance->from.x) <= leeway.x && fabsf(target.y - entrance->from.y) <= leeway.y &&
                   ew_line_is_walkable(graph, place_position(graph, outside), place_position(graph, inside)) &&
                   ew_line_is_walkable(graph, place_position(graph, inside), target);
    return gets_in ? outside : EW_NO_PLACE;
}

static void add_entrance(ew_entrances *entrances, const ew_graph *graph, int link, ew_cell from, ew_cell to)
{
    const ew_level *level = graph->lattice->level;
    ew_cell tile = {from.x - level->info.first_cell.x, from.y - level->info.first_cell.y};
    ew_patch zone = ew_link_zone(graph->lattice, &graph->layer->kind, tile);
    ew_entrance entrance = {
        .door_area = {zone.left - 1, zone.top - 1, zone.right + 1, zone.bottom + 1},
        .from = ew_level_cell_centre(level, from),
        .to = ew_level_cell_centre(level, to),
        .time = level->links[link].time,
        .toll =
            (float)((zone.right - 1 - zone.left) * graph->lattice->pitch_x / 2) + STOP_TILES * level->info.tile_size.x,
        .link = link,
    };
    if (ew_link_in_tile(graph, tile.x, tile.y) != link ||
        ew_level_overlaps(level, entrance.to, graph->def->size, graph->def->mask)) {
        return;
    }
    entrance.exit = ew_nearest_in_sight(&(ew_end){graph, false, entrance.to});
    if (entrance.exit != EW_NO_PLACE) {
        for (int door = 0; door < EW_DOOR_COUNT; door++) {
            entrance.doors[door] = find_door(graph, &entrance, tile, door);
        }
        set_bit(entrances->exits, entrance.exit);
        entrances->all[entrances->count++] = entrance;
    }
}

bool ew_entrances_update(ew_entrances *entrances, const ew_graph *graph)
{
    const ew_level *level = graph->lattice->level;
    uint64_t key = hash_scramble(hash_add(ew_route_body_hash(graph->def), ew_level_revision(level))) | 1U;
    if (entrances->key != key) {
        entrances->key = key;
        for (; entrances->count > 0; entrances->count--) {
            entrances->exits[entrances->all[entrances->count - 1].exit / EW_WORD_BITS] = 0;
        }
        for (int i = 0; i < level->info.link_count; i++) {
            const ew_link *link = &level->links[i];
            add_entrance(entrances, graph, i, link->from, link->to);
            if (link->both_ways) {
                add_entrance(entrances, graph, i, link->to, link->from);
            }
        }
    }
    return entrances->count > 0;
}

const ew_entrance *ew_entrance_through(const ew_entrances *entrances, ew_place door, unsigned dir)
{
    const ew_entrance *entrance = entrances->all;
    while (entrance->doors[dir] != door && entrance->doors[dir + 1] != door) {
        entrance++;
    }
    return entrance;
}
