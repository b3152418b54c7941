/* The open space round a box, within which it can be moved without asking the level again. */
#include "level/links.h"

/* In tiles. A wider room lasts longer, but takes longer to find and is rarer. */
static const float WIDEST_ROOM = 4.0f;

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

ew_rect ew_level_room(const ew_level *level, ew_vec2 centre, ew_vec2 size)
{
    ew_rect room = {centre.x, centre.y, centre.x, centre.y};
    int terrain = level_terrain_at(level, centre);
    if (!is_room(level, room, size, terrain)) {
        return (ew_rect){FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
    }
    if (level_is_only_bounds(level)) {
        ew_rect inner = area_grown(level->info.bounds, -2.0f * EW_NEAR_SKINS * level->skin);
        ew_rect whole = area_swept(v2(inner.left, inner.top), v2(inner.right, inner.bottom), v2_scale(size, -1.0f));
        if (areas_meet(whole, room) && is_room(level, whole, size, terrain)) {
            return whole;
        }
    }
    float step = WIDEST_ROOM * min_f(level->info.tile_size.x, level->info.tile_size.y);
    if (is_room(level, area_grown(room, step), size, terrain)) {
        return area_grown(room, step);
    }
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
