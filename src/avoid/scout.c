/* Dijkstra's search, or A* when it has an aim, on a window of a lattice. */
#include "avoid/scout.h"

#include "level/grid.h"
#include "path/lattice.h"
#include "path/spacing.h"
#include "pilot/ground.h"

#include <string.h>

/* What a turn costs, and a step onto a place that is taken, in steps. */
#define SCOUT_TURN_COST 0.6f
#define SCOUT_TAKEN_COST 1.5f

/* A place is too near a link whose cell reaches into this share of the body's box there: a nudge would put it in. */
#define SCOUT_LINK_MARGIN 0.6f

/* The nav's pitch is cut into at most so many steps. */
enum { SCOUT_MOST_PARTS = 16 };

/* ---- The window ---- */

static float part_of_pitch(float pitch, float step)
{
    return pitch / floorf(clamp_f(pitch / step + 0.5f, 1.0f, SCOUT_MOST_PARTS));
}

void ew_scout_begin(ew_scout *scout, const ew_scout_def *def)
{
    const ew_body *body = def->body;
    ew_vec2 middle = body->position;
    scout->pitch = v2_scale(v2(def->step, def->step), (float)def->stride);
    if (def->feel->def.grid) {
        scout->pitch = step_cell_size(def->feel, def->level);
        middle = step_cell_middle(scout->pitch, stepper_destination(body, scout->pitch));
    } else if (def->nav) {
        ew_vec2 pitch = ew_nav_pitch(def->nav);
        ew_vec2 origin = ew_nav_origin(def->nav, body->size);
        pitch = scout->pitch =
            v2_scale(v2(part_of_pitch(pitch.x, def->step), part_of_pitch(pitch.y, def->step)), (float)def->stride);
        middle = v2(origin.x + pitch.x * floorf((middle.x - origin.x) / pitch.x + 0.5f),
                    origin.y + pitch.y * floorf((middle.y - origin.y) / pitch.y + 0.5f));
    }
    scout->def = *def;
    scout->origin = v2_add_scaled(middle, scout->pitch, -0.5f * EW_SCOUT_SIDE);
    scout->minds_hazards =
        level_has_hazards(def->level, def->feel) && !ew_is_hazard_at(def->level, def->feel, body->position);
    scout->queued = 0;
    if (++scout->search == 0) {
        memset(scout->places, 0, sizeof scout->places);
        scout->search = 1;
    }
}

static ew_scout_place *scouted_place(ew_scout *scout, int number)
{
    ew_scout_place *place = &scout->places[number];
    if (place->search != scout->search) {
        *place = (ew_scout_place){.search = scout->search, .cost = FLT_MAX};
    }
    return place;
}

static ew_vec2 scouted_point(const ew_scout *scout, int number)
{
    int row = number / EW_SCOUT_SIDE;
    return v2(scout->origin.x + scout->pitch.x * (float)(number % EW_SCOUT_SIDE),
              scout->origin.y + scout->pitch.y * (float)row);
}

static int step_in_window(unsigned dir) { return dir_step_y(dir) * EW_SCOUT_SIDE + dir_step_x(dir); }

/* The first line of places from an offset on; it may be one past either end. */
static int line_from(float offset, float pitch)
{
    return -floor_to_int(-clamp_f(offset / pitch, -1.0f, EW_SCOUT_SIDE));
}

/* The nine places from which a search starts, by their direction from the middle. */
static int first_place(unsigned dir)
{
    return (EW_SCOUT_SIDE + 1) * (EW_SCOUT_SIDE / 2) + (dir == EW_DIR_NONE ? 0 : step_in_window(dir));
}

/* A body that touches another may start only by moving away from it. */
static void hide_first_places(ew_scout *scout, ew_vec2 centre, float reach)
{
    ew_vec2 position = scout->def.body->position;
    ew_vec2 offset = v2_sub(centre, position);
    for (unsigned dir = 0; dir <= EW_DIR_NONE; dir++) {
        ew_vec2 step = v2_sub(scouted_point(scout, first_place(dir)), position);
        float towards = v2_dot(offset, v2_unit(step));
        if (towards > 0.0f && towards < v2_length(step) &&
            v2_length_squared(offset) - towards * towards < reach * reach) {
            scouted_place(scout, first_place(dir))->marks |= EW_PLACE_HIDDEN;
        }
    }
}

void ew_scout_mark(ew_scout *scout, ew_vec2 centre, float reach, unsigned marks)
{
    if ((marks & EW_PLACE_SHUT) && v2_distance(centre, scout->def.body->position) < reach + 3.0f * scout->pitch.x) {
        hide_first_places(scout, centre, reach);
    }
    ew_vec2 offset = v2_sub(centre, scout->origin);
    if (min_f(offset.x, offset.y) + reach <= 0.0f || offset.x - reach > EW_SCOUT_SIDE * scout->pitch.x ||
        offset.y - reach > EW_SCOUT_SIDE * scout->pitch.y) {
        return;
    }
    int left = max_i(line_from(offset.x - reach, scout->pitch.x), 0);
    int right = line_from(offset.x + reach, scout->pitch.x);
    int bottom = line_from(offset.y + reach, scout->pitch.y);
    for (int row = max_i(line_from(offset.y - reach, scout->pitch.y), 0); row < bottom; row++) {
        for (int number = row * EW_SCOUT_SIDE + left; number < row * EW_SCOUT_SIDE + right; number++) {
            if (v2_length_squared(v2_sub(scouted_point(scout, number), centre)) < reach * reach) {
                scouted_place(scout, number)->marks |= (uint8_t)marks;
            }
        }
    }
}

/* ---- The queue: a binary heap ---- */

static void queue_place(ew_scout *scout, ew_scout_entry entry)
{
    int hole = scout->queued++;
    for (; hole > 0 && scout->queue[(hole - 1) / 2].rank > entry.rank; hole = (hole - 1) / 2) {
        scout->queue[hole] = scout->queue[(hole - 1) / 2];
    }
    scout->queue[hole] = entry;
}

static int take_first_place(ew_scout *scout)
{
    int first = scout->queue[0].place;
    ew_scout_entry last = scout->queue[--scout->queued];
    int hole = 0;
    for (int child = 1; child < scout->queued; hole = child, child = 2 * child + 1) {
        child += child + 1 < scout->queued && scout->queue[child + 1].rank < scout->queue[child].rank;
        if (scout->queue[child].rank >= last.rank) {
            break;
        }
        scout->queue[hole] = scout->queue[child];
    }
    scout->queue[hole] = last;
    return first;
}

/* ---- Searching ---- */

static bool is_by_link(const ew_scout_def *def, ew_vec2 point)
{
    return level_has_links(def->level) && !def->feel->def.grid &&
           ew_level_has_links_in(def->level, area_swept(point, point, v2_scale(def->body->size, SCOUT_LINK_MARGIN)));
}

/* A walk keeps a little way off a hazard, but for its first step, since the body may stand at the very edge. */
static bool passes_hazard(const ew_scout_def *def, ew_vec2 from, ew_vec2 point, unsigned dir)
{
    ew_vec2 tile = def->level->info.tile_size;
    ew_vec2 size = v2(0.5f * min_f(def->body->size.x, tile.x), 0.5f * min_f(def->body->size.y, tile.y));
    return ew_safe_share(def->level, def->feel, from, point) < 1.0f ||
           ew_has_hazard_in(def->level, def->feel, area_swept(dir == EW_DIR_NONE ? point : from, point, size));
}

/* Tries a step to a place. `is_open` says that no wall is near. */
static void step_to_place(ew_scout *scout, ew_vec2 from, int number, unsigned dir, float cost, bool is_open)
{
    const ew_scout_def *def = &scout->def;
    ew_scout_place *place = scouted_place(scout, number);
    ew_vec2 point = scouted_point(scout, number);
    if (is_by_link(def, point)) {
        /* Only one that is in the link's cell, and leaving it, comes so near. */
        bool is_leaving = ew_level_link_from(def->level, ew_level_cell_at(def->level, from), def->body->mask) >= 0;
        place->marks |= EW_PLACE_TAKEN;
        if (!is_leaving) {
            return;
        }
    }
    cost += v2_distance(from, point) + ((place->marks & EW_PLACE_TAKEN) ? SCOUT_TAKEN_COST * scout->pitch.x : 0.0f);
    if (place->is_done || (place->marks & EW_PLACE_SHUT) || cost >= place->cost || scout->queued == EW_SCOUT_QUEUE ||
        (!is_open && ew_level_cast_box(def->level, from, point, def->body->size, def->body->mask, NULL)) ||
        (scout->minds_hazards && passes_hazard(def, from, point, dir)) ||
        ew_share_before_link(def->level, def->body->mask, from, point) < 1.0f) {
        return;
    }
    place->cost = cost;
    place->dir = (uint8_t)dir;
    queue_place(scout, (ew_scout_entry){cost + (scout->has_aim ? v2_distance(point, scout->aim) : 0.0f), number});
}

void ew_scout_set_out(ew_scout *scout, const ew_vec2 *aim)
{
    scout->has_aim = aim != NULL;
    scout->aim = aim ? *aim : scout->origin;
    if (scout->def.feel->def.grid) {
        /* A stepper starts from the cell that it is coming to, whoever is near. */
        int middle = first_place(EW_DIR_NONE);
        *scouted_place(scout, middle) = (ew_scout_place){.search = scout->search, .dir = EW_DIR_NONE};
        queue_place(scout, (ew_scout_entry){0.0f, middle});
        return;
    }
    for (unsigned dir = 0; dir <= EW_DIR_NONE; dir++) {
        if (!(scouted_place(scout, first_place(dir))->marks & EW_PLACE_HIDDEN)) {
            step_to_place(scout, scout->def.body->position, first_place(dir), EW_DIR_NONE, 0.0f, !scout->def.level);
        }
    }
}

bool ew_scout_next(ew_scout *scout, ew_find *find)
{
    while (scout->queued > 0) {
        int number = take_first_place(scout);
        ew_scout_place *place = &scout->places[number];
        if (!place->is_done) {
            place->is_done = true;
            int column = number % EW_SCOUT_SIDE;
            int row = number / EW_SCOUT_SIDE;
            bool is_on_rim = min_i(column, row) == 0 || max_i(column, row) == EW_SCOUT_SIDE - 1;
            *find = (ew_find){number, scouted_point(scout, number), place->cost, (place->marks & EW_PLACE_TAKEN) != 0,
                              is_on_rim};
            return true;
        }
    }
    return false;
}

void ew_scout_go_on(ew_scout *scout, const ew_find *from, ew_vec2 not_against)
{
    const ew_scout_def *def = &scout->def;
    ew_vec2 around = v2_add_scaled(def->body->size, scout->pitch, 2.0f);
    bool is_open = !def->level || level_area_is_free(def->level, area_swept(from->point, from->point, around));
    unsigned last = scout->places[from->place].dir;
    for (unsigned dir = 0; dir < EW_DIR_NONE && !from->is_on_rim; dir += (unsigned)dir_stride(def->feel)) {
        if (v2_dot(dir_vector((ew_dir)dir), not_against) >= EW_OPPOSING) {
            float turn = dir == last || last == EW_DIR_NONE ? 0.0f : SCOUT_TURN_COST * scout->pitch.x;
            step_to_place(scout, from->point, from->place + step_in_window(dir), dir, from->cost + turn, is_open);
        }
    }
}

/* Walks back from a place, and writes the corners in their order if there are `count` in all. Returns how many. */
static int trace_corners(const ew_scout *scout, int number, int count, ew_vec2 *points, int capacity)
{
    int seen = 0;
    for (unsigned onward = EW_DIR_NONE + 1; onward != EW_DIR_NONE;) {
        unsigned dir = scout->places[number].dir;
        int slot = count - 1 - seen;
        if (dir != onward && slot >= 0 && slot < capacity) {
            points[slot] = scouted_point(scout, number);
        }
        seen += dir != onward;
        number -= dir >= EW_DIR_NONE ? 0 : step_in_window(dir);
        onward = dir;
    }
    return seen;
}

int ew_scout_walk(const ew_scout *scout, const ew_find *to, ew_vec2 *points, int capacity)
{
    int count = trace_corners(scout, to->place, 0, points, capacity);
    /* A body joins the first leg where it can. With no leg, it needs one from where it is. */
    count = max_i(count, 2);
    points[0] = scout->def.body->position;
    trace_corners(scout, to->place, count, points, capacity);
    return min_i(count, capacity);
}
