/* Who goes, and who is refused. Two that would meet face to face in a narrow never both go. */
#include "avoid/traffic.h"

/* A file of bodies may keep one who waits to go the other way for this many rounds longer than they have waited. */
enum { FILE_ROUNDS = 120 };

/* Two may share a narrow if one will have left it this many s, and this share of the greater inertia, before the other
 * comes. */
#define HEADWAY_TIME 0.1f
#define HEADWAY_PER_INERTIA 0.5f

/* One that would come onto a link's exit within this many of two radii waits for the rider to come out. */
#define EXIT_RADII 3.0f

/* Those who are in a narrow go before those who have been admitted to one, and they before the rest. */
static int class_of(const ew_traveller *traveller)
{
    ew_traffic_stage stage = (ew_traffic_stage)traveller->mover->turn.stage;
    return stage == EW_STAGE_INSIDE || stage == EW_STAGE_CLEARING || stage == EW_STAGE_CORNERED
               ? 2
               : stage == EW_STAGE_ADMITTED;
}

/* By class, then by seniority, and then by whose narrow ends sooner. Positive floats are in the order of their bits. */
static uint64_t priority_of(const ew_traveller *traveller)
{
    return (uint64_t)class_of(traveller) << 48 | (uint64_t)traveller->mover->turn.seniority << 32 |
           ~float_bits(fabsf(traveller->narrow.to));
}

static bool goes_before(const ew_traveller *a, const ew_traveller *b)
{
    return a->priority != b->priority ? a->priority > b->priority : a->id < b->id;
}

/* Shell's sort: the C library's may allocate. */
static void rank_travellers(ew_traffic *traffic)
{
    ew_traveller **order = traffic->order;
    int count = 0;
    for (int i = 0; i < traffic->count; i++) {
        ew_traveller *traveller = &traffic->travellers[i];
        traveller->rank = traffic->count;
        if (traveller->verdict != EW_VERDICT_STANDS) {
            traveller->priority = priority_of(traveller);
            order[count++] = traveller;
        }
    }
    for (int gap = count; gap > 1;) {
        gap = (gap + 1) / 3;
        for (int i = gap; i < count; i++) {
            ew_traveller *next = order[i];
            int slot = i;
            for (; slot >= gap && goes_before(next, order[slot - gap]); slot -= gap) {
                order[slot] = order[slot - gap];
            }
            order[slot] = next;
        }
    }
    for (int rank = 0; rank < count; rank++) {
        order[rank]->rank = rank;
    }
    traffic->ranked = count;
}

/* Whether two would meet face to face where one of them cannot be passed. `b` may be held up for any time if it waits.
 */
static bool would_meet(const ew_traveller *a, const ew_traveller *b)
{
    float reach = EW_BRUSH_SHARE * radii_of(a, b);
    if (!(has_narrow(a) || has_narrow(b)) || !boxes_are_near(a->way.box, b->way.box, reach) ||
        !travellers_take_turns(a, b)) {
        return false;
    }
    float pace_a = 1.0f / a->agility.speed;
    float pace_b = 1.0f / b->agility.speed;
    ew_lateness of_b = {FLT_MAX, -FLT_MAX};
    ew_polylines_oppose(&b->way, b->narrow, &a->way, reach, pace_b, pace_a, &of_b);
    ew_lateness of_a = {-of_b.most, -of_b.least};
    ew_polylines_oppose(&a->way, a->narrow, &b->way, reach, pace_a, pace_b, &of_a);
    float margin = HEADWAY_TIME + HEADWAY_PER_INERTIA * max_f(a->agility.inertia, b->agility.inertia);
    bool b_keeps_time = b->verdict == EW_VERDICT_GOES && !b->has_stalled;
    return of_a.least <= of_a.most && (!b_keeps_time || (of_a.least < margin && of_a.most > -margin));
}

/* One that has stepped aside stays there while others have yet to pass its place. */
static bool is_place_in_use(const ew_traffic *traffic, const ew_traveller *traveller)
{
    for (int rank = 0; rank < traffic->ranked; rank++) {
        const ew_traveller *other = traffic->order[rank];
        ew_traffic_stage stage = (ew_traffic_stage)other->mover->turn.stage;
        if (stage != EW_STAGE_ASIDE && stage != EW_STAGE_BARRED && travellers_take_turns(traveller, other) &&
            ew_polyline_passes(&other->way, whole_of(&other->way), traveller->mover->destination,
                               radii_of(traveller, other), NULL) &&
            !are_mates(traveller, other)) {
            return true;
        }
    }
    return false;
}

/* Whether its way leads onto a link's exit that a rider needs. One that is on it already goes on, unless to stop there.
 */
static bool would_block_exit(const ew_traffic *traffic, const ew_traveller *traveller)
{
    const ew_polyline *way = &traveller->way;
    for (int i = 0; i < traffic->claim_count && traffic->claims[i].owner->is_riding; i++) {
        const ew_traveller *rider = traffic->claims[i].owner;
        ew_vec2 exit = rider->way.points[0];
        float radii = radii_of(rider, traveller);
        bool blocks = v2_distance(traveller->body.position, exit) < radii
                          ? traveller->stops && v2_distance(polyline_end(way), exit) < radii
                          : ew_polyline_passes(way, (ew_part){0.0f, EXIT_RADII * radii}, exit, radii, NULL);
        if (blocks && heeds_claims_of(traveller, rider)) {
            return true;
        }
    }
    return false;
}

/* These claims come first. */
static void claim_exits(ew_traffic *traffic)
{
    traffic->claim_count = 0;
    for (ew_traveller *rider = traffic->travellers; rider < traffic->travellers + traffic->count; rider++) {
        if (rider->is_riding) {
            traffic->claims[traffic->claim_count++] = (ew_claim){rider, rider, &rider->way, whole_of(&rider->way)};
        }
    }
}

static bool is_refused(const ew_traffic *traffic, const ew_traveller *traveller)
{
    uint32_t seniority = traveller->mover->turn.seniority;
    ew_broad_search search = search_ways_near(traffic, traveller, &traveller->way, EW_BRUSH_SHARE);
    for (int number; (number = broad_search_next(&search)) >= 0;) {
        const ew_traveller *other = &traffic->travellers[number];
        if (other->rank >= traveller->rank) {
            continue;
        }
        const ew_traffic_turn *turn = &other->mover->turn;
        bool is_overdue = class_of(traveller) == 0 && turn->stage != EW_STAGE_BARRED && turn->seniority > seniority &&
                          turn->seniority - seniority > FILE_ROUNDS;
        if ((other->verdict == EW_VERDICT_GOES || is_overdue) && would_meet(traveller, other)) {
            return true;
        }
    }
    return false;
}

/* One that is clearing out has the right of way for its walk, until it is there. */
static void clear_out(ew_traveller *traveller)
{
    ew_traffic_turn *turn = &traveller->mover->turn;
    if (!mover_is_waiting(traveller->mover) || turn->track.count <= 1) {
        turn->stage = mover_is_waiting(traveller->mover) ? EW_STAGE_ASIDE : EW_STAGE_NONE;
        turn->seniority = 0;
        return;
    }
    ew_trace_turn(&traveller->way, traveller->mover, &traveller->body);
    traveller->narrow = whole_of(&traveller->way);
    traveller->stops = false;
}

static void index_ways(ew_traffic *traffic)
{
    ew_rect extent = {FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
    traffic->largest_radius = 0.0f;
    for (int i = 0; i < traffic->count; i++) {
        extent = areas_joined(extent, traffic->travellers[i].way.box);
        traffic->largest_radius = max_f(traffic->largest_radius, traffic->travellers[i].radius);
    }
    ew_broad_phase_begin(&traffic->ways, traffic->count, extent);
    for (int i = 0; i < traffic->count; i++) {
        ew_broad_phase_add(&traffic->ways, i, traffic->travellers[i].way.box);
    }
    ew_broad_phase_finish(&traffic->ways);
}

void ew_give_right_of_way(ew_traffic *traffic)
{
    for (int i = 0; i < traffic->count; i++) {
        ew_traveller *traveller = &traffic->travellers[i];
        if (traveller->verdict != EW_VERDICT_STANDS && traveller->mover->turn.stage == EW_STAGE_CLEARING) {
            clear_out(traveller);
        }
    }
    rank_travellers(traffic);
    index_ways(traffic);
    claim_exits(traffic);
    for (int rank = 0; rank < traffic->ranked; rank++) {
        ew_traveller *traveller = traffic->order[rank];
        ew_traffic_turn *turn = &traveller->mover->turn;
        if (turn->stage == EW_STAGE_ASIDE && is_place_in_use(traffic, traveller)) {
            turn->seniority = 0;
            continue;
        }
        if (turn->stage == EW_STAGE_BARRED || would_block_exit(traffic, traveller) || is_refused(traffic, traveller)) {
            continue;
        }
        traveller->verdict = EW_VERDICT_GOES;
        if (has_narrow(traveller)) {
            traffic->claims[traffic->claim_count++] =
                (ew_claim){traveller, traveller, &traveller->way, traveller->narrow};
        }
    }
}
