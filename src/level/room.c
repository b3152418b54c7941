/* The open space round a box, within which it can be moved without asking the level again. */
#include "level/links.h"

/* In tiles. A wider room lasts longer, but takes longer to find and is rarer. */
enum { WIDEST_ROOM = 4 };

/* A side that cannot move the whole way tries half of it, and so on, this many times in all. */
enum { ROOM_TRIES = 5 };

static bool terrain_is_even(const ew_level *level, ew_rect area, int terrain)
{
    ew_span span = level_tiles_under(level, area);
    for (int row = span.top; row <= span.bottom; row++) {
        for (int column = span.left; column <= span.right; column++) {
            if (level_tile(level, column, row).terrain != terrain) {
                return false;
            }
        }
    }
    return true;
}

static bool is_room(const ew_level *level, ew_rect centres, ew_vec2 size, int terrain)
{
    ew_rect covered = area_swept(v2(centres.left, centres.top), v2(centres.right, centres.bottom), size);
    return level_area_is_free(level, covered) && (!level->has_terrain || terrain_is_even(level, centres, terrain)) &&
           !ew_level_has_links_in(level, centres);
}

static float widest_step(const ew_level *level)
{
    return (float)WIDEST_ROOM * min_f(level->info.tile_size.x, level->info.tile_size.y);
}

/* The centres at which a box is so far inside an area that no wall outside it is near. */
static ew_rect centres_within(const ew_level *level, ew_rect area, ew_vec2 size)
{
    ew_rect inner = area_grown(area, -2.0f * EW_NEAR_SKINS * level->skin);
    return area_swept(v2(inner.left, inner.top), v2(inner.right, inner.bottom), v2_scale(size, -1.0f));
}

/* Moves the sides of a span out in turn, a column or a row at a time, until each has met a wall. */
static ew_span grow_between_walls(const ew_level *level, ew_span span)
{
    bool left = true, top = true, right = true, bottom = true;
    for (int i = 0; i < WIDEST_ROOM; i++) {
        left = left && span.left > 0 &&
               !level_span_is_walled(level, (ew_span){span.left - 1, span.top, span.left - 1, span.bottom});
        span.left -= left;
        right = right && span.right < level->info.columns - 1 &&
                !level_span_is_walled(level, (ew_span){span.right + 1, span.top, span.right + 1, span.bottom});
        span.right += right;
        top = top && span.top > 0 &&
              !level_span_is_walled(level, (ew_span){span.left, span.top - 1, span.right, span.top - 1});
        span.top -= top;
        bottom = bottom && span.bottom < level->info.rows - 1 &&
                 !level_span_is_walled(level, (ew_span){span.left, span.bottom + 1, span.right, span.bottom + 1});
        span.bottom += bottom;
    }
    return span;
}

/* The open ground round a box, going by the tiles' walls and the bounds alone. */
static ew_rect open_ground_round(const ew_level *level, ew_vec2 centre, ew_vec2 size)
{
    if (level->info.columns == 0) {
        /* A search of all the shapes would be slow, and is sure to find one. */
        return level_is_only_bounds(level) ? level->info.bounds
                                           : area_grown(area_swept(centre, centre, size), widest_step(level));
    }
    ew_span span = grow_between_walls(level, level_tiles_near(level, area_swept(centre, centre, size)));
    ew_cell first = level->info.first_cell;
    return areas_joined(level_cell_area(level, (ew_cell){first.x + span.left, first.y + span.top}),
                        level_cell_area(level, (ew_cell){first.x + span.right, first.y + span.bottom}));
}

ew_rect ew_level_room(const ew_level *level, ew_vec2 centre, ew_vec2 size)
{
    ew_rect room = {centre.x, centre.y, centre.x, centre.y};
    int terrain = level_terrain_at(level, centre);
    if (!is_room(level, room, size, terrain)) {
        return (ew_rect){FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
    }
    ew_rect open = areas_joined(room, centres_within(level, open_ground_round(level, centre, size), size));
    if (is_room(level, open, size, terrain)) {
        return open;
    }
    /* Shapes, terrain or links are in the way, so it feels for them. */
    float step = widest_step(level);
    float *const sides[] = {&room.left, &room.top, &room.right, &room.bottom};
    for (int i = 0; i < ROOM_TRIES; i++) {
        step *= 0.5f;
        for (int side = 0; side < 4; side++) {
            float before = *sides[side];
            *sides[side] += side < 2 ? -step : step;
            if (!is_room(level, room, size, terrain)) {
                *sides[side] = before;
            }
        }
    }
    return room;
}
