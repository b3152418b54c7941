/* Coming to rest beside standing bodies that have the place that one wants. */
#include "avoid/standers.h"
#include "path/line_cost.h"

/* A place to settle in is worth a walk of this many px for each px that it is nearer. */
#define WALK_PER_GAIN 4.0f

/* A body is beside a place that is within so many of its radii. */
#define BESIDE_RADII 2.5f

/* From there it closes up in steps of this share of its radius, and at most so many. */
#define CLOSE_UP_SHARE 0.1f
enum { CLOSE_UP_STEPS = 14 };

/* By how many px a body that stops at a point may miss where it wants to be. To be outside a ring at all counts for a
 * radius more. */
static float miss_at(const ew_traveller *traveller, ew_vec2 point)
{
    const ew_intent *intent = &traveller->mover->intent;
    float miss = intent_miss(intent, point);
    float extra = intent->nearest > 0.0f && miss > 0.0f ? traveller->radius : 0.0f;
    return max_f(miss + EW_REFUGE_WITHIN * traveller->radius, 0.0f) + extra;
}

/* A place in a crowd is as near as a point can be come to. One who hunts or keeps a distance has not arrived there. */
static ew_status status_when_settled(const ew_traveller *traveller, ew_vec2 point)
{
    const ew_mover *mover = traveller->mover;
    if (mover_is_cut_off(mover)) {
        return EW_STATUS_NO_PATH;
    }
    bool has_arrived = mover->intent.kind == EW_INTENT_REST || intent_miss(&mover->intent, point) <= 0.0f;
    return has_arrived ? EW_STATUS_ARRIVED : EW_STATUS_BLOCKED;
}

static bool is_crowded_at(const ew_traffic *traffic, const ew_traveller *own, ew_vec2 point, float share)
{
    for (const ew_traveller *other = traffic->travellers; other < traffic->travellers + traffic->count; other++) {
        if (is_stander(own, other) && distance_from(other, point) < share * radii_of(own, other)) {
            return true;
        }
    }
    return false;
}

/* The scout's places leave gaps. This closes up from one, as far as the body can walk straight on. */
static ew_vec2 close_up(const ew_traffic *traffic, const ew_traveller *own, ew_vec2 point)
{
    ew_vec2 step = v2_scale(v2_unit(v2_sub(own->mover->destination, point)), CLOSE_UP_SHARE * own->radius);
    for (int i = 0; i < CLOSE_UP_STEPS && miss_at(own, point) > 0.0f; i++) {
        ew_vec2 next = v2_add(point, step);
        if (is_crowded_at(traffic, own, next, EW_BRUSH_SHARE) ||
            ew_level_cast_box(traffic->level, point, next, own->body.size, own->body.mask, NULL) ||
            ew_safe_share(traffic->level, own->feel, point, next) < 1.0f ||
            ew_share_before_link(traffic->level, own->body.mask, point, next) < 1.0f) {
            break;
        }
        point = next;
    }
    return point;
}

static bool is_nearest_to(const ew_traffic *traffic, const ew_traveller *own, ew_vec2 place)
{
    float distance = v2_distance(own->body.position, place);
    for (const ew_traveller *other = traffic->travellers; other < traffic->travellers + traffic->count; other++) {
        if (travellers_block(own, other) && distance_from(other, place) - other->radius < distance - own->radius) {
            return false;
        }
    }
    return true;
}

/* Whether nobody covers the point at which it is to rest, and it is the nearest. If it settled too, those round the
 * point would keep each other off it for ever. So it presses in, unless one who will not move is in the way. */
static bool has_first_claim(const ew_traffic *traffic, const ew_traveller *own)
{
    const ew_mover *mover = own->mover;
    ew_vec2 place = mover->destination;
    bool has_claim = mover->intent.kind == EW_INTENT_REST && !mover_is_cut_off(mover) &&
                     v2_distance(own->body.position, place) >= max_f(own->radius, mover->intent.within) &&
                     is_nearest_to(traffic, own, place);
    for (const ew_traveller *other = traffic->travellers; has_claim && other < traffic->travellers + traffic->count;
         other++) {
        has_claim = !is_stander(own, other) || travellers_take_turns(own, other) ||
                    distance_from(other, place) >= radii_of(own, other);
    }
    return has_claim;
}

void ew_settle_nearby(const ew_traffic *traffic, ew_traveller *traveller)
{
    if (has_first_claim(traffic, traveller)) {
        return;
    }
    ew_vec2 position = traveller->body.position;
    ew_scout *scout = ew_scout_among_standers(traffic, traveller, 1, false);
    ew_scout_set_out(scout, NULL);
    ew_find best = {.place = -1, .point = position};
    float least =
        is_crowded_at(traffic, traveller, position, 1.0f - EW_REFUGE_WITHIN) ? FLT_MAX : miss_at(traveller, position);
    const ew_intent *intent = &traveller->mover->intent;
    /* To be in a ring at all is worth a long walk. */
    float worth = intent->nearest > 0.0f ? 10.0f * WALK_PER_GAIN : WALK_PER_GAIN;
    least -= intent->nearest > 0.0f ? 0.0f : 0.5f * traveller->radius;
    for (ew_find find; ew_scout_next(scout, &find) && find.cost < worth * least;) {
        float cost = miss_at(traveller, find.point) + find.cost / worth;
        if (!find.is_taken && cost < least) {
            least = cost;
            best = find;
        }
        ew_scout_go_on(scout, &find, v2(0.0f, 0.0f));
    }
    ew_vec2 points[EW_TRACK_POINTS] = {position};
    int count = best.place < 0 ? 1 : ew_scout_walk(scout, &best, points, EW_TRACK_POINTS);
    /* A few px are worth a walk of their own only to one who must reach its target. */
    if (count < EW_TRACK_POINTS && intent->nearest == 0.0f && (count > 1 || intent->kind != EW_INTENT_REST)) {
        count = max_i(count, 2);
        points[count - 1] = close_up(traffic, traveller, best.point);
    }
    if (count > 1 || !mover_has_settled(traveller->mover) || traveller->mover->turn.track.count > 1) {
        begin_turn(traveller, points, count, status_when_settled(traveller, best.point));
    }
    traveller->verdict = EW_VERDICT_STANDS;
}

static bool is_beside_place(const ew_traveller *traveller, ew_vec2 place)
{
    return v2_distance(traveller->body.position, place) < BESIDE_RADII * traveller->radius;
}

void ew_review_settled(const ew_traffic *traffic, ew_traveller *traveller)
{
    ew_mover *mover = traveller->mover;
    if (mover->turn.track.count > 1) {
        if (traveller->has_stalled) {
            begin_turn(traveller, &traveller->body.position, 1, (ew_status)mover->turn.status);
        }
        return;
    }
    ew_vec2 position = traveller->body.position;
    if (!is_time_to_look(traffic, traveller->id) || intent_miss(&mover->intent, position) <= 0.0f) {
        return;
    }
    ew_polyline way;
    ew_polyline_set(&way, (ew_vec2[]){position, mover->destination}, 2);
    ew_standers found = ew_standers_on(traffic, traveller, &way, true);
    ew_hit hit = {.fraction = 1.0f};
    if (traffic->level) {
        ew_level_cast_box(traffic->level, position, mover->destination, traveller->body.size, traveller->body.mask,
                          &hit);
    }
    bool has_company = false;
    for (const ew_traveller *other = traffic->travellers; other < traffic->travellers + traffic->count; other++) {
        has_company |=
            is_stander(traveller, other) &&
            (will_not_move(traveller, other) || ew_is_rival_for(traveller, other, mover->destination)) &&
            distance_from(other, position) < 2.0f * radii_of(traveller, other) &&
            intent_miss(&mover->intent, place_of(other)) < intent_miss(&mover->intent, position) + traveller->radius;
    }
    /* Those in a ring round a place that has been left all brush it, so the nearest goes regardless, and alone. */
    bool is_open =
        has_first_claim(traffic, traveller) ||
        (is_nearest_to(traffic, traveller, mover->destination) &&
         !is_crowded_at(traffic, traveller, mover->destination, EW_BRUSH_SHARE)) ||
        (min_f(found.first, found.first_rival) == FLT_MAX && !is_beside_place(traveller, mover->destination));
    if (!has_company || (is_open && hit.fraction == 1.0f)) {
        ew_mover_end_turn(mover);
        traveller->was_told = true;
    } else if (mover->intent.nearest > 0.0f) {
        ew_settle_nearby(traffic, traveller);
    }
}
