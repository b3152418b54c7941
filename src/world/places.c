/* The places of a formation: laying them out, moving them out of walls, and giving them out. */
#include "base/error.h"
#include "motion/stepper.h"
#include "pilot/ground.h"
#include "world/groups.h"

/* The spacing that EW_AUTO gives, in widths of a member. */
#define USUAL_SPACING (4.0f / 3.0f)

/* A place that has had to move keeps this share of the spacing from the others. */
#define LEAST_SPACING 0.95f

/* A place is part of the formation if it can be walked to straight from another within so many spacings. */
#define JOINING_SPACINGS 3.0f

enum {
    FREE_PLACE_RINGS = 32, /* that are searched round a goal in a wall, half a member apart */
    UNCROSSING_SWEEPS = 64 /* bounds the work of giving out places */
};

/* Marks a place that has yet to be found. */
#define UNPLACED FLT_MAX

typedef struct place_layout {
    const ew_group_ground *ground;
    const ew_vec2 *positions;
    ew_vec2 *places;
    int count;
    int columns; /* 0 to keep the positions' own shape */
    ew_dir forward;
    float spacing;
    ew_vec2 from, to; /* px: the group's middle */
    ew_vec2 heart;    /* px: a free place near `to`, from which all places can be reached */
} place_layout;

/* ---- The ground ---- */

bool ew_is_free_place(const ew_group_ground *ground, ew_vec2 place)
{
    const ew_level *level = ground->level;
    return !ew_level_overlaps(level, place, ground->size, ground->mask) &&
           !ew_is_hazard_at(level, ground->feel, place) &&
           !(level_has_links(level) && ew_level_link_from(level, ew_level_cell_at(level, place), ground->mask) >= 0);
}

float ew_walkable_share(const ew_group_ground *ground, ew_vec2 from, ew_vec2 to)
{
    ew_hit hit;
    ew_level_cast_box(ground->level, from, to, ground->size, ground->mask, &hit);
    return min_f(min_f(hit.fraction, ew_safe_share(ground->level, ground->feel, from, to)),
                 ew_share_before_link(ground->level, ground->mask, from, to));
}

ew_vec2 ew_standing_place(const ew_group_ground *ground, ew_vec2 point)
{
    ew_vec2 cell = step_cell_size(ground->feel, ground->level);
    return ground->feel->def.grid ? step_cell_middle(cell, step_cell_at(cell, point)) : point;
}

static ew_vec2 free_place_near(const ew_group_ground *ground, ew_vec2 point)
{
    for (int i = EW_DIR_NONE - 1; i < FREE_PLACE_RINGS * EW_DIR_NONE; i++) {
        int ring = i / EW_DIR_NONE;
        ew_vec2 place = v2_add_scaled(point, dir_vector(dir_turned(EW_DIR_E, i)), 0.5f * ground->size.x * (float)ring);
        if (ew_is_free_place(ground, ew_standing_place(ground, place))) {
            return ew_standing_place(ground, place);
        }
    }
    return point;
}

/* ---- Laying out ---- */

float ew_usual_spacing(const ew_group_ground *ground, float width)
{
    return ground->feel->def.grid ? step_cell_size(ground->feel, ground->level).x
                                  : USUAL_SPACING * max_f(max_f(width, feel_px(ground->feel, 1.0f)),
                                                          max_f(ground->size.x, ground->size.y));
}

ew_vec2 ew_middle_of(const ew_vec2 *points, int count)
{
    ew_vec2 sum = {0};
    for (int i = 1; i < count; i++) {
        sum = v2_add(sum, v2_sub(points[i], points[0]));
    }
    return v2_add_scaled(points[0], sum, 1.0f / (float)count);
}

/* Where a place would be with no walls. A short last row is centred, and the mean of all is the middle. */
static ew_vec2 ideal_place(const place_layout *layout, int number)
{
    if (layout->columns == 0) {
        return ew_standing_place(layout->ground, v2_add(layout->to, v2_sub(layout->positions[number], layout->from)));
    }
    int full_rows = layout->count / layout->columns;
    int rest = layout->count % layout->columns;
    int row = number / layout->columns;
    float mean_row = (float)full_rows * (float)(layout->count + rest - layout->columns) / (float)(2 * layout->count);
    float aside = (float)(number % layout->columns) - 0.5f * (float)((row < full_rows ? layout->columns : rest) - 1);
    ew_vec2 offset = v2_add_scaled(v2_scale(dir_vector(layout->forward), mean_row - (float)row),
                                   dir_vector(dir_turned(layout->forward, 2)), aside);
    return ew_standing_place(layout->ground, v2_add_scaled(layout->to, offset, layout->spacing));
}

static bool is_placed(const place_layout *layout, int number) { return layout->places[number].x != UNPLACED; }

static bool has_place_within(const place_layout *layout, ew_vec2 point, float distance, bool in_sight)
{
    for (int i = 0; i < layout->count; i++) {
        if (is_placed(layout, i) && v2_length_squared(v2_sub(layout->places[i], point)) < distance * distance &&
            (!in_sight || ew_walkable_share(layout->ground, layout->places[i], point) == 1.0f)) {
            return true;
        }
    }
    return false;
}

/* Takes the ideal places that are free and on the same side of the walls as the middle. Returns how many are left. */
static int take_ideal_places(const place_layout *layout)
{
    const ew_group_ground *ground = layout->ground;
    int left = layout->count;
    for (int before = 0; left > 0 && left != before;) {
        before = left;
        for (int i = 0; i < layout->count; i++) {
            ew_vec2 place = ideal_place(layout, i);
            if (!is_placed(layout, i) && ew_is_free_place(ground, place) &&
                !(ground->feel->def.grid && has_place_within(layout, place, 0.5f * ground->size.x, false)) &&
                (ew_walkable_share(ground, layout->heart, place) == 1.0f ||
                 has_place_within(layout, place, JOINING_SPACINGS * layout->spacing, true))) {
                layout->places[i] = place;
                left--;
            }
        }
    }
    return left;
}

/* Gives a point to the one without a place whose ideal is nearest, if it is free and not crowded. */
static bool take_spare_place(const place_layout *layout, ew_vec2 beside, ew_vec2 point)
{
    if (has_place_within(layout, point, LEAST_SPACING * layout->spacing, false) ||
        !ew_is_free_place(layout->ground, point) || ew_walkable_share(layout->ground, beside, point) < 1.0f) {
        return false;
    }
    int nearest = -1;
    float least = FLT_MAX;
    for (int i = 0; i < layout->count; i++) {
        float distance = is_placed(layout, i) ? FLT_MAX : v2_distance(ideal_place(layout, i), point);
        nearest = distance < least ? i : nearest;
        least = min_f(distance, least);
    }
    if (nearest >= 0) {
        layout->places[nearest] = point;
    }
    return nearest >= 0;
}

/* Grows the formation into the free ground beside it, in ever wider circles round the middle. */
static void take_spare_places(const place_layout *layout, int left)
{
    left -= take_spare_place(layout, layout->heart, layout->heart);
    float radius = layout->spacing;
    for (bool may_grow = true; may_grow && left > 0;) {
        radius = 1.125f * radius + layout->spacing;
        may_grow = false;
        for (int i = 0; i < layout->count && left > 0; i++) {
            /* Along the rows and columns first. */
            for (int turn = 0; turn < EW_DIR_NONE && is_placed(layout, i); turn++) {
                ew_vec2 way = dir_vector(dir_turned(layout->forward, 2 * turn + turn / 4));
                ew_vec2 point =
                    ew_standing_place(layout->ground, v2_add_scaled(layout->places[i], way, layout->spacing));
                bool is_for_later = v2_distance(point, layout->heart) > radius;
                bool is_taken = !is_for_later && take_spare_place(layout, layout->places[i], point);
                left -= is_taken;
                may_grow |= is_for_later || is_taken;
            }
        }
    }
    /* With no room for them, the rest come as near as they can. */
    for (int i = 0; i < layout->count; i++) {
        layout->places[i] = is_placed(layout, i) ? layout->places[i] : layout->heart;
    }
}

/* ---- Giving out ---- */

/* Each swap lowers the sum of the squares of the ways. */
static void uncross_ways(const ew_vec2 *positions, ew_vec2 *places, int count)
{
    bool has_swapped = true;
    for (int sweep = 0; has_swapped && sweep < UNCROSSING_SWEEPS; sweep++) {
        has_swapped = false;
        for (int a = 0; a < count; a++) {
            for (int b = a + 1; b < count; b++) {
                if (ways_cross(positions[a], places[a], positions[b], places[b])) {
                    ew_vec2 place = places[a];
                    places[a] = places[b];
                    places[b] = place;
                    has_swapped = true;
                }
            }
        }
    }
}

static int columns_of(ew_formation formation, int count)
{
    int root = 1;
    while (root * root < count) {
        root++;
    }
    return formation == EW_FORMATION_BOX ? root : formation == EW_FORMATION_LINE ? count : 0;
}

void ew_give_places(const ew_group_def *def, const ew_group_ground *ground, const ew_vec2 *positions, int count,
                    ew_vec2 *places)
{
    float usual_spacing = ew_usual_spacing(ground, 0.0f);
    place_layout layout = {
        .ground = ground,
        .positions = positions,
        .places = places,
        .count = count,
        .columns = columns_of(def->formation, count),
        .spacing = def->spacing == EW_AUTO ? usual_spacing : def->spacing,
        .from = ew_middle_of(positions, count),
        .to = def->point,
        .heart = free_place_near(ground, def->point),
    };
    ew_dir forward = ew_dir_of(v2_sub(def->point, layout.from));
    layout.forward = forward == EW_DIR_NONE ? EW_DIR_S : forward;
    for (int i = 0; i < count; i++) {
        places[i] = v2(UNPLACED, UNPLACED);
    }
    int left = take_ideal_places(&layout);
    if (left > 0) {
        layout.spacing = ground->feel->def.grid ? usual_spacing : max_f(layout.spacing, usual_spacing / USUAL_SPACING);
        take_spare_places(&layout, left);
    }
    for (int i = 0; i < count; i++) {
        places[i].x = clamp_f(places[i].x, -EW_MAX_COORDINATE, EW_MAX_COORDINATE);
        places[i].y = clamp_f(places[i].y, -EW_MAX_COORDINATE, EW_MAX_COORDINATE);
    }
    if (def->formation != EW_FORMATION_KEEP) {
        uncross_ways(positions, places, count);
    }
}

ew_group_def ew_group_def_default(void) { return (ew_group_def){.spacing = EW_AUTO}; }

bool ew_check_group_def(const ew_group_def *def, ew_error *error)
{
    return ew_check_vector(error, "point", def->point, EW_MAX_COORDINATE) &&
           ew_check_int(error, "formation", (int)def->formation, EW_FORMATION_KEEP, EW_FORMATION_LINE) &&
           ew_check_optional(error, "spacing", def->spacing, 0.0f, EW_MAX_COORDINATE);
}

ew_result ew_group_places(const ew_group_def *def, const ew_vec2 *positions, int count, const ew_body *body,
                          const ew_feel *feel, const ew_level *level, ew_vec2 *places, ew_error *error)
{
    bool is_valid = ew_check_group_def(def, error) && ew_check_int(error, "count", count, 0, EW_MAX_GROUP);
    for (int i = 0; is_valid && i < count; i++) {
        is_valid = ew_check_vector(error, "each of positions", positions[i], EW_MAX_COORDINATE);
    }
    if (is_valid && count > 0) {
        ew_give_places(def, &(ew_group_ground){level, feel, body->size, body->mask}, positions, count, places);
    }
    return is_valid ? EW_OK : EW_ERROR_INVALID;
}
