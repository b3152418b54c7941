#include "avoid/standers.h"

bool ew_is_rival_for(const ew_traveller *own, const ew_traveller *other, ew_vec2 place)
{
    float radii = radii_of(own, other);
    return (other->mover && are_mates(own, other)) ||
           (distance_from(other, place) < radii &&
            (will_not_move(own, other) || v2_distance(other->mover->destination, place) < radii));
}

static void note_stander(ew_standers *found, const ew_traveller *own, const ew_traveller *other, float along,
                         ew_vec2 place)
{
    float radii = radii_of(own, other);
    if (ew_is_rival_for(own, other, place)) {
        found->first_rival = min_f(found->first_rival, along - radii);
        return;
    }
    found->first = min_f(found->first, along - radii);
    found->last = max_f(found->last, along + radii);
    found->first_fixed = will_not_move(own, other) ? min_f(found->first_fixed, along) : found->first_fixed;
}

ew_standers ew_standers_on(const ew_traffic *traffic, const ew_traveller *own, const ew_polyline *way, bool is_whole)
{
    ew_standers found = {FLT_MAX, FLT_MAX, -FLT_MAX, FLT_MAX};
    for (const ew_traveller *other = traffic->travellers; other < traffic->travellers + traffic->count; other++) {
        for (int i = 0, count = is_stander(own, other) ? circle_count(other) : 0; i < count; i++) {
            ew_station station;
            ew_vec2 centre = circle_along(other, place_of(other), i, count);
            if (ew_polyline_passes(way, whole_of(way), centre, radii_of(own, other), &station) &&
                (station.along > 0.0f || way->count == 1)) {
                note_stander(&found, own, other, station.along, is_whole ? polyline_end(way) : own->mover->destination);
            }
        }
    }
    return found;
}

ew_scout *ew_scout_among_standers(const ew_traffic *traffic, const ew_traveller *own, int stride, bool fixed_only)
{
    ew_scout *scout = scout_for(traffic, own, stride);
    for (const ew_traveller *other = traffic->travellers; other < traffic->travellers + traffic->count; other++) {
        if (is_stander(own, other)) {
            mark_other(scout, own, other, place_of(other), !fixed_only || will_not_move(own, other));
        }
    }
    return scout;
}

void ew_plan_round_standers(ew_traffic *traffic, ew_traveller *traveller)
{
    ew_mover *mover = traveller->feel->def.grid ? NULL : traveller->mover;
    if (mover && mover_has_settled(mover)) {
        ew_review_settled(traffic, traveller);
        return;
    }
    if (!mover || traveller->verdict == EW_VERDICT_STANDS) {
        return;
    }
    bool is_barred = mover->turn.stage == EW_STAGE_BARRED;
    bool has_stalled = traveller->has_stalled && !mover_is_waiting(mover);
    bool is_closing_in = traveller->stops && mover->was_hindered && !mover_is_waiting(mover);
    if (!is_barred && !has_stalled && !is_closing_in) {
        return;
    }
    ew_polyline way;
    bool is_whole = ew_trace_way(&way, mover, &traveller->body, traveller->feel);
    ew_standers found = ew_standers_on(traffic, traveller, &way, is_whole);
    float width = 2.0f * traveller->radius;
    if (mover->intent.has_target && found.first_rival < min_f(width, found.first_fixed)) {
        ew_settle_nearby(traffic, traveller);
        return;
    }
    if (!is_barred && !has_stalled) {
        return;
    }
    bool is_open = found.first_fixed == FLT_MAX && found.first > width;
    if (is_barred && !is_open && !is_time_to_look(traffic, traveller->id)) {
        return;
    }
    if (is_open || !mover->intent.has_target || ew_find_way_round(traffic, traveller, &way, found)) {
        mover->turn.stage = is_barred ? EW_STAGE_NONE : mover->turn.stage;
    } else {
        mover->turn.stage = EW_STAGE_BARRED;
    }
    if (traveller->was_told) {
        traveller->has_stalled = false;
        ew_look_ahead(traffic, traveller);
    }
}
