/* Standing bodies, as walls. One whom they have stalled takes a detour, or settles as near as they let it, or waits. */
#ifndef EW_AVOID_STANDERS_H
#define EW_AVOID_STANDERS_H

#include "avoid/traffic.h"

/* One that a link holds is about to vanish. */
static inline bool is_stander(const ew_traveller *own, const ew_traveller *other)
{
    return other->verdict == EW_VERDICT_STANDS && !other->is_riding && travellers_block(own, other);
}

static inline bool will_not_move(const ew_traveller *own, const ew_traveller *other)
{
    return !travellers_take_turns(own, other) || are_mates(own, other);
}

/* The standing bodies on a way, by px along it. Each is FLT_MAX, or `last` negative, if there is none. */
typedef struct ew_standers {
    float first_rival; /* of those who have the place that the body wants, or queue for it */
    float first, last; /* of the others */
    float first_fixed; /* of those others who will not move */
} ew_standers;

/* One that only happens to be on the place, and wants another, is no rival: it is asked to move. */
bool ew_is_rival_for(const ew_traveller *own, const ew_traveller *other, ew_vec2 place);

/* `is_whole` says that the way ends where the body wants to be. */
ew_standers ew_standers_on(const ew_traffic *traffic, const ew_traveller *own, const ew_polyline *way, bool is_whole);

/* A scout that takes the standers as walls or, with `fixed_only`, only those who will not move. */
ew_scout *ew_scout_among_standers(const ew_traffic *traffic, const ew_traveller *own, int stride, bool fixed_only);

/* ---- detours.c ---- */

/* Gives a body a detour if there is one. Returns false if only those who will not move can open the way. */
bool ew_find_way_round(ew_traffic *traffic, ew_traveller *traveller, const ew_polyline *way, ew_standers found);

/* ---- settling.c ---- */

/* Sends a body to rest on the best free place. */
void ew_settle_nearby(const ew_traffic *traffic, ew_traveller *traveller);

/* One that has settled goes on once those who kept it back have left. One short of its ring looks for a place again. */
void ew_review_settled(const ew_traffic *traffic, ew_traveller *traveller);

#endif
