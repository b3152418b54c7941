/* What a body is about to need: its way, and the narrow on it. */
#include "avoid/traffic.h"
#include "level/links.h"

/* It looks for a narrow this many of its widths ahead, and as far again as it runs in its time to stop and so many
 * holds. One that has found a narrow, or been held up, looks this many times as far, so as not to lose it by stepping
 * back. */
#define NARROW_LOOK_WIDTHS 1.0f
#define NARROW_LOOK_HOLDS 2.0f
#define NARROW_LOOK_AGAIN 1.7f

/* A narrow ends where there have been so many widths of room: enough to get clear of its mouth. */
#define MOUTH_WIDTHS 2.0f

/* A body that has stalled cannot be passed for so many widths ahead. */
#define STALL_WIDTHS 0.6f

/* No way is followed for more widths than this. */
#define LONGEST_WAY_WIDTHS 64.0f

static float traveller_width(const ew_traveller *traveller)
{
    return max_f(2.0f * traveller->radius, min_f(traveller->body.size.x, traveller->body.size.y));
}

/* How far along its way a body with a mover looks for a narrow, in px. */
static float look_distance(const ew_traveller *traveller)
{
    const ew_mover *mover = traveller->mover;
    const ew_agility *agility = &traveller->agility;
    float look = NARROW_LOOK_WIDTHS * traveller_width(traveller) +
                 agility->speed * (agility->inertia + NARROW_LOOK_HOLDS * hold_time(traveller->feel));
    bool looks_again = mover_is_waiting(mover) || mover->turn.seniority > 0 || mover->turn.stage == EW_STAGE_ADMITTED;
    return looks_again ? look * NARROW_LOOK_AGAIN : look;
}

bool ew_is_in_the_open(const ew_level *level, const ew_traveller *traveller)
{
    const ew_body *body = &traveller->body;
    const ew_mover *mover = traveller->mover;
    if (!mover || mover->turn.stage != EW_STAGE_NONE || mover->turn.seniority > 0 || mover_is_diverted(mover) ||
        body->internal.action == EW_ACTION_LINK) {
        return false;
    }
    ew_rect area = area_grown(area_swept(body->position, body->position, body->size),
                              look_distance(traveller) + traveller->radius);
    return !level || (level_area_is_free(level, area) && !ew_has_hazard_in(level, traveller->feel, area) &&
                      !(level_has_links(level) && ew_level_has_links_in(level, area)));
}

bool ew_is_narrow_at(const ew_level *level, const ew_traveller *traveller, ew_vec2 point)
{
    static const ew_vec2 sides[] = {{0.0f, 0.0f}, {-1.0f, -1.0f}, {1.0f, 1.0f}, {1.0f, -1.0f}, {-1.0f, 1.0f}};
    const ew_body *body = &traveller->body;
    float spare = traveller->radius;
    ew_vec2 for_two = v2_add(body->size, v2(2.0f * spare, 2.0f * spare));
    for (size_t i = 0; level && i < sizeof sides / sizeof *sides; i++) {
        ew_vec2 middle = v2_add_scaled(point, sides[i], spare);
        if (!ew_level_overlaps(level, middle, for_two, body->mask) &&
            !ew_has_hazard_in(level, traveller->feel, area_swept(middle, middle, for_two))) {
            return false;
        }
    }
    /* A way that is only a guess may cut through a wall, and one that crosses a hazard has all of that to pass on. */
    return level && !ew_is_hazard_at(level, traveller->feel, point) &&
           !ew_level_overlaps(level, point, v2_scale(body->size, 0.5f), body->mask);
}

/* The first narrow that begins within `look` px. It is empty if there is none. A link takes one at a time too. */
static ew_part find_narrow(const ew_level *level, const ew_traveller *traveller, float width, float look)
{
    const ew_polyline *way = &traveller->way;
    ew_part narrow = EW_NO_PART;
    for (int step = 0; level && (float)step <= LONGEST_WAY_WIDTHS; step++) {
        float along = min_f((float)step * width, polyline_length(way));
        if (along > (part_is_empty(narrow) ? look : narrow.to + MOUTH_WIDTHS * width)) {
            break;
        }
        bool is_at_link = along == polyline_length(way) && traveller->mover->route.end == EW_ROUTE_TO_LINK;
        if (is_at_link || ew_is_narrow_at(level, traveller, ew_polyline_at(way, along).point)) {
            narrow = (ew_part){min_f(narrow.from, along), along};
        }
        if (along == polyline_length(way)) {
            break;
        }
    }
    return narrow;
}

/* One that has only been nudged off its place is still at rest. */
static bool is_at_rest_in_traffic(const ew_traveller *traveller)
{
    const ew_mover *mover = traveller->mover;
    const ew_intent *intent = &mover->intent;
    bool is_all_but_there = intent->kind == EW_INTENT_REST && !traveller->has_stalled &&
                            v2_distance(traveller->body.position, intent->target.position) < traveller->radius;
    return !mover_is_waiting(mover) &&
           (traveller->is_resting || is_all_but_there || mover->state == EW_MOVER_ARRIVED ||
            mover->state == EW_MOVER_BLOCKED || mover_has_settled(mover) || mover->turn.cell_stage == EW_CELL_BARRED);
}

/* One that leaves a narrow must be admitted to the next afresh. */
static void move_stage_on(ew_traffic_turn *turn, ew_part narrow)
{
    bool is_inside = narrow.from == 0.0f;
    if (turn->stage == EW_STAGE_ADMITTED && is_inside) {
        turn->stage = EW_STAGE_INSIDE;
    } else if (turn->stage == EW_STAGE_ADMITTED ? part_is_empty(narrow) : !is_inside) {
        turn->stage = EW_STAGE_NONE;
    }
}

bool ew_look_ahead(const ew_traffic *traffic, ew_traveller *traveller)
{
    ew_mover *mover = traveller->mover;
    const ew_body *body = &traveller->body;
    traveller->verdict = EW_VERDICT_STANDS;
    traveller->narrow = EW_NO_PART;
    traveller->stops = false;
    ew_cell exit;
    traveller->is_riding = ew_body_held_by_link(body, traffic->level, &exit) >= 0;
    ew_vec2 start = traveller->is_riding ? ew_level_cell_centre(traffic->level, exit) : body->position;
    ew_polyline_set(&traveller->way, &start, 1);
    if (!mover) {
        return traveller->is_riding;
    }
    if (is_at_rest_in_traffic(traveller)) {
        mover->turn.stage = EW_STAGE_NONE;
        mover->turn.seniority = 0;
        return mover_has_settled(mover) && (mover->turn.track.count > 1 || is_time_to_look(traffic, traveller->id));
    }
    bool is_waiting = mover_is_waiting(mover);
    bool is_whole = ew_trace_way(&traveller->way, mover, body, traveller->feel);
    traveller->verdict = EW_VERDICT_REFUSED;

    float width = traveller_width(traveller);
    float look = look_distance(traveller);
    ew_part narrow = find_narrow(traffic->level, traveller, width, look);
    if (!is_waiting) {
        move_stage_on(&mover->turn, narrow);
    }
    float length = part_is_empty(narrow) ? look : narrow.to + MOUTH_WIDTHS * width;
    traveller->narrow = part_is_empty(narrow) ? narrow : (ew_part){narrow.from - width, narrow.to + width};
    if (traveller->has_stalled && !is_waiting) {
        traveller->narrow = (ew_part){0.0f, max_f(traveller->narrow.to, STALL_WIDTHS * width)};
    }
    traveller->stops = is_whole && mover->intent.kind != EW_INTENT_PASS && polyline_length(&traveller->way) <= length;
    ew_polyline_cut(&traveller->way, length);
    return has_narrow(traveller) || is_waiting;
}
