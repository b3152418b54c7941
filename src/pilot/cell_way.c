/* A stepper's way, cell by cell. */
#include "pilot/ground.h"
#include "pilot/stepper.h"

#include <stdlib.h>
#include <string.h>

/* A walk between two cells, in two legs that may come in either order. The second may be empty. */
typedef struct two_legs {
    ew_cell longer, shorter;
} two_legs;

static two_legs legs_between(const ew_feel *feel, ew_cell from, ew_cell to)
{
    ew_cell way = {to.x - from.x, to.y - from.y};
    ew_cell first = {way.x, 0};
    if (feel->def.ways != EW_WAYS_4) {
        int diagonal = min_i(abs(way.x), abs(way.y));
        first = (ew_cell){clamp_i(way.x, -diagonal, diagonal), clamp_i(way.y, -diagonal, diagonal)};
    }
    ew_cell second = {way.x - first.x, way.y - first.y};
    bool is_longer = max_i(abs(first.x), abs(first.y)) >= max_i(abs(second.x), abs(second.y));
    return is_longer ? (two_legs){first, second} : (two_legs){second, first};
}

ew_dir ew_step_straight(const ew_pilot_context *context, ew_vec2 to)
{
    const ew_body *body = context->body;
    ew_vec2 size = step_cell_size(context->feel, context->level);
    ew_cell from = step_cell_at(size, body->position);
    two_legs legs = legs_between(context->feel, from, step_cell_at(size, to));
    /* Going on as it faces saves a turn, and keeps it from changing legs as they shorten. */
    bool faces_shorter = dir_between_cells((ew_cell){0}, legs.shorter) == body->facing;
    to = step_cell_middle(size, step_cell_at(size, to));
    for (int order = 0; order < 2; order++) {
        ew_cell leg = faces_shorter == (order == 0) ? legs.shorter : legs.longer;
        ew_cell corner = {from.x + leg.x, from.y + leg.y};
        ew_vec2 middle = step_cell_middle(size, corner);
        if (!same_cell(from, corner) && ew_is_clear_between(context, body->position, middle) &&
            ew_is_clear_between(context, middle, to)) {
            context->mover->waypoint = middle;
            return dir_between_cells(from, corner);
        }
    }
    return EW_DIR_NONE;
}

/* Whether a cell is on the straight or diagonal line from one cell up to another. */
static bool is_on_leg(ew_cell cell, ew_cell from, ew_cell to)
{
    ew_cell left = {abs(to.x - cell.x), abs(to.y - cell.y)};
    return (left.x == 0 || left.y == 0 || left.x == left.y) &&
           dir_between_cells(cell, to) == dir_between_cells(from, to);
}

ew_dir ew_step_along(const ew_pilot_context *context, ew_track *track)
{
    const ew_body *body = context->body;
    ew_vec2 size = step_cell_size(context->feel, context->level);
    ew_cell cell = step_cell_at(size, body->position);
    ew_track_catch_up(track, body->position);
    while (track->count > 1 && same_cell(cell, step_cell_at(size, track->points[1]))) {
        ew_track_drop_first(track);
    }
    ew_cell corner = step_cell_at(size, track->points[track->count > 1]);
    ew_dir dir = dir_between_cells(cell, corner);
    context->mover->waypoint = step_cell_middle(size, corner);
    /* The nav has weighed the ground under a leg, so only walls can rule out the next step on it. */
    if (dir == EW_DIR_NONE ||
        (is_on_leg(cell, step_cell_at(size, track->points[0]), corner) && dir_is_allowed(context->feel, dir) &&
         stepper_can_step(body, context->level, size, cell, dir))) {
        return dir;
    }
    return ew_step_straight(context, context->mover->waypoint);
}

void ew_find_cell_way(const ew_mover *mover, ew_vec2 cell_size, ew_cell from, ew_cell_way *way)
{
    ew_vec2 corners[EW_WAY_CELLS] = {mover->waypoint, mover->destination};
    int count = mover->press.dir == EW_DIR_NONE ? 0 : 2;
    way->is_whole = mover->intent.kind != EW_INTENT_RUN;
    if (count > 0 && mover->state == EW_MOVER_TAKING_TURNS) {
        count = mover->turn.track.count;
        memcpy(corners, mover->turn.track.points, sizeof mover->turn.track.points);
    } else if (count > 0 && mover->state == EW_MOVER_ON_ROUTE) {
        count = ew_route_corners(&mover->route, corners, EW_WAY_CELLS);
        way->is_whole = mover->route.end != EW_ROUTE_UNFINISHED && mover->route.end != EW_ROUTE_DETOUR;
    }
    corners[0] = mover->waypoint;
    way->count = 0;
    for (int i = 0; i < count; i++) {
        ew_cell corner = step_cell_at(cell_size, corners[i]);
        while (!same_cell(from, corner) && way->count < EW_WAY_CELLS) {
            way->cells[way->count++] = from = cell_towards(from, dir_between_cells(from, corner));
        }
    }
    way->is_whole &= way->count < EW_WAY_CELLS;
}
