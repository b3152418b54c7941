/* Refuges. Whoever is on a claim walks to the nearest place that is off all claims. That walk is a claim too, so the
 * right of way passes down a whole file. If one has nowhere to go, it swaps places in the order with the root. */
#include "avoid/traffic.h"

/* What it costs to wait in a narrow, and on the left, in widths of walking. */
#define NARROW_REFUGE_WIDTHS 1.5f
#define LEFT_REFUGE_WIDTHS 0.4f

/* A walk to a refuge turns back those who come against it within this many of their two radii. */
#define WALK_RIGHT_RADII 3.0f

/* A body that is further from a claim than this share of the two radii never has to make way. */
#define NEAR_CLAIM_SHARE 1.1f

static bool claim_stands(const ew_claim *claim)
{
    return claim->line != &claim->owner->way || claim->owner->verdict == EW_VERDICT_GOES || claim->owner->is_riding;
}

static bool is_on_claim(const ew_claim *claim, ew_part part, const ew_traveller *traveller, ew_vec2 point, float share)
{
    return ew_polyline_passes(claim->line, part, point, share * radii_of(claim->owner, traveller), NULL);
}

/* The first claim that a body would be on at a point, by a share of the two radii; null if there is none. */
static const ew_claim *claim_under(const ew_traffic *traffic, const ew_traveller *traveller, ew_vec2 point, float share)
{
    ew_rect around = area_grown(box_of_point(point), share * (traveller->radius + traffic->largest_radius));
    for (const ew_claim *claim = traffic->claims; claim < traffic->claims + traffic->claim_count; claim++) {
        if (areas_meet(claim->line->box, around) &&
            is_on_claim(claim, whole_of(claim->line), traveller, point, share) && claim_stands(claim) &&
            heeds_claims_of(traveller, claim->owner)) {
            return claim;
        }
    }
    return NULL;
}

/* ---- Who must make way ---- */

/* Whether one that goes is coming against a walk to a refuge. */
static bool opposes_walk(const ew_claim *claim, const ew_traveller *traveller)
{
    float radii = radii_of(claim->owner, traveller);
    ew_station station;
    return claim->line == &claim->owner->walk &&
           ew_polyline_passes(claim->line, (ew_part){0.0f, WALK_RIGHT_RADII * radii}, traveller->body.position,
                              EW_BRUSH_SHARE * radii, &station) &&
           station.along > 0.0f && v2_dot(station.heading, ew_polyline_at(&traveller->way, 0.0f).heading) < EW_OPPOSING;
}

static bool must_make_way(const ew_claim *claim, const ew_traveller *traveller)
{
    if (traveller->verdict == EW_VERDICT_WAITS || traveller == claim->root ||
        !heeds_claims_of(traveller, claim->owner)) {
        return false;
    }
    ew_vec2 position = traveller->body.position;
    if (claim->owner->is_riding) {
        bool is_leaving = traveller->verdict == EW_VERDICT_GOES;
        return !is_leaving && is_on_claim(claim, whole_of(claim->line), traveller, position, 1.0f);
    }
    if (traveller->verdict == EW_VERDICT_REFUSED) {
        return is_on_claim(claim, whole_of(claim->line), traveller, position, EW_BRUSH_SHARE);
    }
    if (traveller->verdict == EW_VERDICT_STANDS) {
        bool is_mate = claim->owner->verdict == EW_VERDICT_GOES && are_mates(claim->owner, traveller);
        ew_part part = claim->owner->has_stalled ? whole_of(claim->line) : claim->narrow;
        return !is_mate && is_on_claim(claim, part, traveller, position, EW_BRUSH_SHARE);
    }
    return traveller->rank > claim->root->rank && opposes_walk(claim, traveller);
}

/* ---- Finding a refuge ---- */

/* What a body may ask of the one that it makes way for. */
typedef enum refuge_terms {
    TERMS_NOTHING,
    TERMS_STEP_BACK, /* by a width, as when both stand at the mouth of an alcove */
    TERMS_BACK_OUT,  /* as far as there is room for two */
    TERMS_MOVE_AGAIN /* from where it stops, when the body comes back */
} refuge_terms;

/* A search for a refuge from one claim, or from none. */
typedef struct refuge_search {
    const ew_traffic *traffic;
    const ew_traveller *traveller;
    const ew_claim *from;
    refuge_terms terms;
} refuge_search;

static const ew_traveller *larger_of(const ew_traveller *a, const ew_traveller *b)
{
    return a->radius > b->radius ? a : b;
}

/* Whether a body that goes back to its own place afterwards would have to pass where the root stops. */
static bool root_would_shut_in(const refuge_search *search)
{
    const ew_traveller *root = search->from->root;
    ew_traffic_stage stage = (ew_traffic_stage)search->traveller->mover->turn.stage;
    return root->stops && root->verdict == EW_VERDICT_GOES && stage == EW_STAGE_ASIDE && !search->traveller->trails &&
           v2_distance(polyline_end(&root->way), search->traveller->mover->destination) >
               radii_of(root, search->traveller);
}

static ew_scout *scout_for_refuge(const refuge_search *search)
{
    const ew_traffic *traffic = search->traffic;
    const ew_traveller *own = search->traveller;
    const ew_claim *from = search->terms == TERMS_BACK_OUT ? NULL : search->from;
    ew_scout *scout = scout_for(traffic, own, 1);
    for (const ew_traveller *other = traffic->travellers; other < traffic->travellers + traffic->count; other++) {
        bool is_pusher = from && (other == from->owner || other == from->root);
        bool is_wall =
            is_pusher || !(travellers_take_turns(own, other) || (other->mover && are_both_steppers(own, other)));
        if (travellers_block(own, other) && (is_wall || other->verdict != EW_VERDICT_GOES || other->has_stalled)) {
            float back = is_pusher && search->terms == TERMS_STEP_BACK ? 2.0f * other->radius : 0.0f;
            ew_vec2 place = v2_add_scaled(other->body.position, ew_polyline_at(&other->way, 0.0f).heading, -back);
            mark_other(scout, own, other, is_wall ? place : place_of(other), is_wall);
        }
    }
    if (search->from && search->terms != TERMS_MOVE_AGAIN && root_would_shut_in(search)) {
        mark_other(scout, own, search->from->root, polyline_end(&search->from->root->way), true);
    }
    ew_scout_set_out(scout, NULL);
    return scout;
}

/* The heading of the claim at a place that its owner will reach first, and otherwise zero. */
static ew_vec2 heading_to_flee(const refuge_search *search, const ew_find *find)
{
    const ew_claim *from = search->from;
    ew_station station;
    if (!from || search->terms != TERMS_NOTHING) {
        return v2(0.0f, 0.0f);
    }
    float radii = radii_of(from->owner, search->traveller);
    bool is_late =
        ew_polyline_passes(from->line, whole_of(from->line), find->point, EW_BRUSH_SHARE * radii, &station) &&
        (find->cost + radii) * from->owner->agility.speed > station.along * search->traveller->agility.speed;
    return is_late ? station.heading : v2(0.0f, 0.0f);
}

/* FLT_MAX if the place will not do. */
static float cost_of_refuge(const refuge_search *search, const ew_find *find)
{
    const ew_traveller *own = search->traveller;
    float width = 2.0f * own->radius;
    if (find->is_on_rim) {
        /* The refuge is further than the scout sees, and this is the way to it. */
        return find->cost;
    }
    if (find->is_taken || claim_under(search->traffic, own, find->point, 1.0f + 0.5f * EW_REFUGE_WITHIN)) {
        return FLT_MAX;
    }
    bool is_narrow =
        ew_is_narrow_at(search->traffic->level, search->from ? larger_of(own, search->from->root) : own, find->point);
    if (search->terms == TERMS_BACK_OUT &&
        (is_narrow || v2_distance(find->point, search->from->root->body.position) < width)) {
        return FLT_MAX;
    }
    ew_vec2 heading = ew_polyline_at(&own->way, 0.0f).heading;
    bool is_left = v2_cross(heading, v2_sub(find->point, own->body.position)) < 0.0f;
    return find->cost + width * ((is_narrow ? NARROW_REFUGE_WIDTHS : 0.0f) + (is_left ? LEFT_REFUGE_WIDTHS : 0.0f));
}

/* Writes the walk to the best refuge, and returns the number of its points; 0 if there is none. */
static int find_refuge(const refuge_search *search, ew_vec2 points[EW_POLYLINE_POINTS])
{
    ew_scout *scout = scout_for_refuge(search);
    ew_find best = {.cost = FLT_MAX};
    for (ew_find find; ew_scout_next(scout, &find) && find.cost < best.cost;) {
        float cost = cost_of_refuge(search, &find);
        if (cost < best.cost) {
            best = find;
            best.cost = cost;
        }
        ew_scout_go_on(scout, &find, heading_to_flee(search, &find));
    }
    return best.cost == FLT_MAX ? 0 : ew_scout_walk(scout, &best, points, EW_POLYLINE_POINTS);
}

/* ---- Sending a body there ---- */

static void claim_walk(ew_traffic *traffic, ew_traveller *traveller, const ew_claim *from)
{
    traffic->claims[traffic->claim_count++] =
        (ew_claim){traveller, from ? from->root : traveller, &traveller->walk, whole_of(&traveller->walk)};
}

/* Whether the refuge that it is walking to still serves. Sets its walk to what is left of that. */
static bool keeps_its_refuge(const ew_traffic *traffic, ew_traveller *traveller, const ew_claim *from)
{
    const ew_mover *mover = traveller->mover;
    if (!mover_is_waiting(mover) || mover->turn.track.count <= 1 || traveller->has_stalled ||
        claim_under(traffic, traveller, place_of(traveller), EW_BRUSH_SHARE)) {
        return false;
    }
    ew_trace_turn(&traveller->walk, mover, &traveller->body);
    ew_station station;
    return !from ||
           !ew_polyline_passes(&traveller->walk, whole_of(&traveller->walk), from->owner->body.position,
                               EW_BRUSH_SHARE * radii_of(from->owner, traveller), &station) ||
           station.along == 0.0f;
}

static void stand_and_wait(ew_traveller *traveller)
{
    traveller->verdict = EW_VERDICT_WAITS;
    if (!mover_is_waiting(traveller->mover) || traveller->mover->turn.track.count > 1) {
        begin_turn(traveller, &traveller->body.position, 1, EW_STATUS_MOVING);
    }
}

/* The body goes before the root from the next round on, and both stand until then. If it was at rest it has no way of
 * its own, so it is given one out past the root. If it has been swapped with already, it asks the root to step back. If
 * that is no help, neither has room, and it stays cornered. */
static void swap_with_root(const ew_traffic *traffic, ew_traveller *traveller, const ew_claim *from, bool was_cornered)
{
    ew_traffic_turn *turn = &traveller->mover->turn;
    ew_traveller *root = from->root;
    ew_vec2 points[EW_POLYLINE_POINTS];
    bool is_aside = turn->stage == EW_STAGE_ASIDE;
    refuge_search search = {traffic, traveller, from, is_aside ? TERMS_BACK_OUT : TERMS_STEP_BACK};
    int count = is_aside || was_cornered ? find_refuge(&search, points) : 0;
    if (count == 0 && is_aside && root->mover->turn.stage == EW_STAGE_CORNERED) {
        search.terms = TERMS_MOVE_AGAIN;
        count = find_refuge(&search, points);
    }
    stand_and_wait(traveller);
    if (count > 0) {
        begin_turn(traveller, points, count, EW_STATUS_MOVING);
    }
    if (count > 0 || (!is_aside && turn->stage != EW_STAGE_BARRED)) {
        turn->stage = count > 0 ? EW_STAGE_CLEARING : was_cornered ? EW_STAGE_CORNERED : EW_STAGE_INSIDE;
        turn->seniority = (uint16_t)min_i(root->mover->turn.seniority + 2, UINT16_MAX);
    }
    stand_and_wait(root);
    root->mover->turn.stage = EW_STAGE_CORNERED;
}

/* `from` is the claim that it is in the way of, and may be null. */
static void send_to_refuge(ew_traffic *traffic, ew_traveller *traveller, const ew_claim *from)
{
    ew_traffic_turn *turn = &traveller->mover->turn;
    bool was_cornered = turn->stage == EW_STAGE_CORNERED;
    if (traveller->verdict == EW_VERDICT_STANDS) {
        turn->stage = EW_STAGE_ASIDE;
    } else if (turn->stage != EW_STAGE_ASIDE && turn->stage != EW_STAGE_BARRED) {
        turn->stage = turn->stage == EW_STAGE_CLEARING ? EW_STAGE_ASIDE : EW_STAGE_NONE;
    }
    traveller->verdict = EW_VERDICT_WAITS;
    if (keeps_its_refuge(traffic, traveller, from)) {
        claim_walk(traffic, traveller, from);
        return;
    }
    ew_vec2 coasts_to = v2_add_scaled(traveller->body.position, traveller->body.velocity, traveller->agility.inertia);
    if (!(from && from->owner->is_riding) &&
        !claim_under(traffic, traveller, traveller->body.position, EW_BRUSH_SHARE) &&
        !claim_under(traffic, traveller, coasts_to, EW_BRUSH_SHARE)) {
        stand_and_wait(traveller);
        return;
    }
    ew_vec2 points[EW_POLYLINE_POINTS];
    int count = find_refuge(&(refuge_search){traffic, traveller, from, TERMS_NOTHING}, points);
    if (count > 0) {
        begin_turn(traveller, points, count, EW_STATUS_MOVING);
        points[0] = traveller->body.position;
        ew_polyline_set(&traveller->walk, points, count);
        claim_walk(traffic, traveller, from);
    } else if (from && from->root->mover) {
        swap_with_root(traffic, traveller, from, was_cornered);
    } else {
        stand_and_wait(traveller);
    }
}

/* Clears the claims from `first` on, and those that this adds. Returns how many there are then. */
static int clear_claims(ew_traffic *traffic, int first)
{
    for (int number = first; number < traffic->claim_count; number++) {
        const ew_claim *claim = &traffic->claims[number];
        ew_broad_search search = search_ways_near(traffic, claim->owner, claim->line, NEAR_CLAIM_SHARE);
        for (int i; claim_stands(claim) && (i = broad_search_next(&search)) >= 0;) {
            ew_traveller *other = &traffic->travellers[i];
            if (boxes_are_near(claim->line->box, other->way.box, NEAR_CLAIM_SHARE * radii_of(claim->owner, other)) &&
                must_make_way(claim, other)) {
                send_to_refuge(traffic, other, claim);
            }
        }
    }
    return traffic->claim_count;
}

void ew_make_way(ew_traffic *traffic)
{
    int cleared = clear_claims(traffic, 0);
    for (int rank = 0; rank < traffic->ranked; rank++) {
        if (traffic->order[rank]->verdict == EW_VERDICT_REFUSED) {
            send_to_refuge(traffic, traffic->order[rank], NULL);
            cleared = clear_claims(traffic, cleared);
        }
    }
}
