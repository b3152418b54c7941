/* Going round standing bodies. */
#include "avoid/standers.h"

/* If no detour is found close by, it is looked for with places so many times further apart. */
enum { WIDE_STRIDE = 2 };

/* From further than this share of its radius beside a detour, it first walks over to it. */
#define JOINING_RADII 0.75f

/* It is not worth more than so many widths to go round one who could be asked to step aside. */
#define POLITE_WIDTHS 10.0f

static void begin_detour(const ew_scout *scout, ew_traveller *traveller, const ew_find *end)
{
    ew_vec2 points[EW_ROUTE_POINTS] = {traveller->body.position};
    int count = ew_scout_walk(scout, end, points + 1, EW_ROUTE_POINTS - 1);
    /* A follower would run beside the first leg where no wall is in the way, and so into the side of a box. */
    float aside = fabsf(v2_cross(v2_unit(v2_sub(points[2], points[1])), v2_sub(points[0], points[1])));
    int skipped = aside < JOINING_RADII * traveller->radius;
    ew_mover_detour(traveller->mover, points + skipped, count + 1 - skipped, scout->pitch);
    traveller->was_told = true;
}

/* Looks for a walk of at most `most` px to the way beyond a distance along it. */
static bool take_detour(ew_scout *scout, ew_traveller *traveller, const ew_polyline *way, float beyond, float most)
{
    ew_part rest = {min_f(beyond, polyline_length(way)), polyline_length(way)};
    ew_vec2 aim = ew_polyline_at(way, rest.from).point;
    ew_scout_set_out(scout, &aim);
    for (ew_find find; ew_scout_next(scout, &find) && find.cost < most;) {
        ew_station station;
        const ew_body *body = &traveller->body;
        if (!find.is_taken && ew_polyline_passes(way, rest, find.point, scout->pitch.x, &station) &&
            !(scout->def.level &&
              ew_level_cast_box(scout->def.level, find.point, station.point, body->size, body->mask, NULL))) {
            begin_detour(scout, traveller, &find);
            return true;
        }
        ew_scout_go_on(scout, &find, v2(0.0f, 0.0f));
    }
    return false;
}

bool ew_find_way_round(ew_traffic *traffic, ew_traveller *traveller, const ew_polyline *way, ew_standers found)
{
    if (traffic->detours_left == 0) {
        return found.first_fixed == FLT_MAX;
    }
    traffic->detours_left--;
    float width = 2.0f * traveller->radius;
    float polite = found.last + POLITE_WIDTHS * width;
    return take_detour(ew_scout_among_standers(traffic, traveller, 1, false), traveller, way, found.last, polite) ||
           found.first_fixed == FLT_MAX ||
           take_detour(ew_scout_among_standers(traffic, traveller, 1, true), traveller, way, found.last, FLT_MAX) ||
           take_detour(ew_scout_among_standers(traffic, traveller, WIDE_STRIDE, true), traveller, way, found.last,
                       FLT_MAX);
}
