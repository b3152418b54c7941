/* Traffic: who goes first where bodies cannot pass, and where the others wait. docs/traffic.md explains the method.
 *
 * It works in rounds, one to a hold. All that lasts from one to the next is in the movers, and all here is scratch.
 * A round has three parts, each in a file of its name:
 *
 *   standers       those whom standing bodies have stalled go round them, settle beside them, or wait
 *   right_of_way   in order of seniority, each claims its way through the next narrow, or is refused
 *   make_way       those who are on a claim go to the nearest refuge, and claim the walk there in turn */
#ifndef EW_AVOID_TRAFFIC_H
#define EW_AVOID_TRAFFIC_H

#include "avoid/broad_phase.h"
#include "avoid/mover_lines.h"
#include "avoid/scout.h"
#include "avoid/steering.h"
#include "base/hash.h"

typedef enum ew_verdict {
    EW_VERDICT_STANDS, /* it is at rest, or takes no turns */
    EW_VERDICT_GOES,
    EW_VERDICT_REFUSED, /* and it has yet to be found a refuge */
    EW_VERDICT_WAITS
} ew_verdict;

/* A body, for one round. */
typedef struct ew_traveller {
    /* The caller sets these. */
    ew_body body;
    const ew_feel *feel;
    ew_agility agility;  /* at its speed scale */
    ew_mover *mover;     /* null if it gives way to nobody */
    uint32_t id, quarry; /* its own, and that of the one it means to meet, or UINT32_MAX */
    uint32_t groups, blocks;
    float radius;     /* px */
    ew_vec2 spine;    /* px: a long box is as a circle that is drawn out by this much each way */
    bool is_resting;  /* steering has settled it */
    bool trails;      /* a leader, and so has no place of its own to go back to */
    bool has_stalled; /* by its watchdog */

    bool was_told;  /* to do something new, in this round */
    bool is_riding; /* a link holds it, and its way is the one point where it will come out */
    bool stops;     /* at the end of its way */
    uint8_t verdict;
    uint64_t priority; /* the order is by this, highest first */
    int rank;          /* its place in the order */
    ew_polyline way;   /* that it would go, as far as matters now */
    ew_part narrow;    /* of that way: where it cannot be passed */
    ew_polyline walk;  /* to its refuge, if it waits */
} ew_traveller;

/* Ground that others must keep off: the way of one that goes, or the walk of one that waits. */
typedef struct ew_claim {
    ew_traveller *owner;
    ew_traveller *root; /* the one that goes, for whose sake it is made; the owner, if there is none */
    const ew_polyline *line;
    ew_part narrow;
} ew_claim;

typedef struct ew_traffic {
    const ew_level *level; /* either may be null */
    const ew_nav *nav;
    uint32_t round;
    int count, capacity;
    ew_traveller *travellers;
    int ranked;
    ew_traveller **order; /* of those who are under way or waiting */
    int claim_count;
    ew_claim *claims;     /* two for each traveller */
    ew_broad_phase ways;  /* the boxes of the travellers' ways, once those are final */
    float largest_radius; /* px, likewise */
    ew_scout *scout;
    int detours_left; /* that may be looked for in this round */
} ew_traffic;

/* Holds a round among the travellers, and tells their movers what to do. */
void ew_traffic_hold_round(ew_traffic *traffic);

/* Where not all can be served, each round starts from another: the one of this number, modulo how many there are. */
static inline uint32_t first_in_round(const ew_traffic *traffic)
{
    return (uint32_t)(traffic->round * EW_GOLDEN_STEP >> 32);
}

/* ---- Its parts ---- */

/* Whether a body needs a round for its own sake. Sets its way, as far as it matters, and what follows from that. */
bool ew_look_ahead(const ew_traffic *traffic, ew_traveller *traveller);

/* Whether a body has no part in traffic now, and would find no narrow whichever way it went. It reads no more of the
 * traveller than its body, feel, agility, mover and radius. */
bool ew_is_in_the_open(const ew_level *level, const ew_traveller *traveller);

/* Whether there is no room for two of a body's size at a point. */
bool ew_is_narrow_at(const ew_level *level, const ew_traveller *traveller, ew_vec2 point);

void ew_plan_round_standers(ew_traffic *traffic, ew_traveller *traveller);
void ew_give_right_of_way(ew_traffic *traffic);
void ew_make_way(ew_traffic *traffic);

/* ---- What they share ---- */

/* Circles give a little, so a body can brush past another at this share of their two radii. */
#define EW_BRUSH_SHARE 0.9f

/* A body that takes turns stops within this share of its radius from the place that it is given. */
#define EW_REFUGE_WITHIN 0.3f

/* Those who have stopped for standing bodies look round again once in so many rounds. */
enum { EW_ROUNDS_PER_LOOK = 5 };

static inline bool is_time_to_look(const ew_traffic *traffic, uint32_t id)
{
    return (traffic->round + id) % EW_ROUNDS_PER_LOOK == 0;
}

static inline bool has_narrow(const ew_traveller *traveller) { return !part_is_empty(traveller->narrow); }

static inline bool travellers_block(const ew_traveller *a, const ew_traveller *b)
{
    return a != b && (a->blocks & b->groups) != 0 && (b->blocks & a->groups) != 0;
}

/* Cell traffic sees to two that are both steppers. */
static inline bool are_both_steppers(const ew_traveller *a, const ew_traveller *b)
{
    return a->feel->def.grid && b->feel->def.grid;
}

/* Neither a hunter nor its quarry makes way for the other. */
static inline bool travellers_take_turns(const ew_traveller *a, const ew_traveller *b)
{
    return travellers_block(a, b) && a->mover && b->mover && a->quarry != b->id && b->quarry != a->id &&
           !are_both_steppers(a, b);
}

/* Whether a body keeps off the claims of another. All make room at a link's exit. */
static inline bool heeds_claims_of(const ew_traveller *traveller, const ew_traveller *owner)
{
    return owner->is_riding
               ? traveller->mover && travellers_block(owner, traveller) && !are_both_steppers(owner, traveller)
               : travellers_take_turns(owner, traveller);
}

static inline float radii_of(const ew_traveller *a, const ew_traveller *b) { return a->radius + b->radius; }

/* Finds the travellers whose ways may come within a share of the two radii of one's line. */
static inline ew_broad_search search_ways_near(const ew_traffic *traffic, const ew_traveller *traveller,
                                               const ew_polyline *line, float share)
{
    return ew_broad_phase_search(&traffic->ways,
                                 area_grown(line->box, share * (traveller->radius + traffic->largest_radius)));
}

/* Mates are bound for the same place, or are both cut off from theirs, so neither gains by passing the other. */
static inline bool are_mates(const ew_traveller *a, const ew_traveller *b)
{
    const ew_intent *of_a = &a->mover->intent;
    const ew_intent *of_b = &b->mover->intent;
    bool is_cut_off = mover_is_cut_off(a->mover);
    float apart = is_cut_off ? 0.0f : v2_distance(of_a->target.position, of_b->target.position);
    return of_a->has_target && of_b->has_target && is_cut_off == mover_is_cut_off(b->mover) && apart < radii_of(a, b);
}

/* Where a body is, or is walking to in its turn. */
static inline ew_vec2 place_of(const ew_traveller *traveller)
{
    const ew_mover *mover = traveller->mover;
    bool is_walking = mover && mover->state == EW_MOVER_TAKING_TURNS && mover->turn.track.count > 1;
    return is_walking ? track_end(&mover->turn.track) : traveller->body.position;
}

/* A long box is taken as a row of at most so many circles. */
enum { EW_MOST_SPINE_CIRCLES = 64 };

static inline int circle_count(const ew_traveller *traveller)
{
    float length = 2.0f * (traveller->spine.x + traveller->spine.y);
    return length > 0.0f ? (int)min_f(length / traveller->radius + 2.0f, EW_MOST_SPINE_CIRCLES) : 1;
}

/* The centre of one of those, for a body whose own is at `place`. */
static inline ew_vec2 circle_along(const ew_traveller *traveller, ew_vec2 place, int number, int count)
{
    return count == 1 ? place
                      : v2_add_scaled(place, traveller->spine, 2.0f * (float)number / (float)(count - 1) - 1.0f);
}

/* px from its place, or the nearest point of its spine there, to a point. */
static inline float distance_from(const ew_traveller *traveller, ew_vec2 point)
{
    ew_vec2 offset = v2_sub(point, place_of(traveller));
    return v2_length(
        v2(max_f(fabsf(offset.x) - traveller->spine.x, 0.0f), max_f(fabsf(offset.y) - traveller->spine.y, 0.0f)));
}

static inline void begin_turn(ew_traveller *traveller, const ew_vec2 *points, int count, ew_status status)
{
    ew_mover_begin_turn(traveller->mover, points, count, status);
    traveller->was_told = true;
}

/* The scout's places are at most about so many radii apart, so that it cannot step over a body. */
#define EW_SCOUT_RADII 1.34f

static inline ew_scout *scout_for(const ew_traffic *traffic, const ew_traveller *traveller, int stride)
{
    float step = EW_SCOUT_RADII * traveller->radius;
    ew_scout_begin(traffic->scout,
                   &(ew_scout_def){traffic->level, traffic->nav, &traveller->body, traveller->feel, step, stride});
    return traffic->scout;
}

/* Marks another body for a search, as a wall or as one that could be asked to move. */
static inline void mark_other(ew_scout *scout, const ew_traveller *own, const ew_traveller *other, ew_vec2 place,
                              bool is_wall)
{
    for (int i = 0, count = circle_count(other); i < count; i++) {
        ew_vec2 centre = circle_along(other, place, i, count);
        ew_scout_mark(scout, centre, radii_of(own, other), EW_PLACE_TAKEN);
        if (is_wall) {
            ew_scout_mark(scout, centre, EW_BRUSH_SHARE * radii_of(own, other), EW_PLACE_SHUT);
        }
    }
}

#endif
