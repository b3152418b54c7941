/* Choosing among several places to rest at: the nearest by route, and another if other bodies have taken that. */
#ifndef EW_PILOT_PLACES_H
#define EW_PILOT_PLACES_H

#include "path/goals.h"
#include "pilot/behaviours/behaviours.h"

/* What the memory's choice holds for these behaviours. Its place is the one picked, and its ticks are those until it
 * next asks whether the choice still stands. */
enum {
    EW_CHOICE_NUMBER = EW_MAX_GOAL_PLACES - 1, /* of the place; in a region, how many it has tried */
    EW_CHOICE_MADE = EW_MAX_GOAL_PLACES,
    EW_CHOICE_PENDING = EW_CHOICE_MADE << 1, /* the nav has yet to answer, and the memory has where it was asked from */
    EW_CHOICE_GROUNDS = EW_CHOICE_MADE << 2  /* the bits from this one up are a hash of what the choice rests on */
};

/* Has the place that was picked follow a point. If that has jumped, the goal is a new one. */
void ew_move_place(const ew_pilot_context *context, ew_vec2 point);

/* Whether the pilot must choose among these places: it has not yet, or they, the level or the body have changed. */
bool ew_must_choose(const ew_pilot_context *context, const void *places, size_t size);

/* Puts the nearest point of some rectangles in the memory, and returns the index of its own. Returns -1 if the nav's
 * budget is spent. */
int ew_choose_nearest(const ew_pilot_context *context, const ew_rect *places, int count);

/* What to do until then. */
static inline ew_intent intent_while_choosing(const ew_pilot_context *context)
{
    return context->mover->intent.kind == EW_INTENT_REST ? context->mover->intent : intent_stand(EW_STATUS_MOVING);
}

/* Rests at the nearest free point of some rectangles, and stays wherever it has stopped within `within` px of one. */
ew_intent ew_rest_in_region(const ew_pilot_context *context, const ew_rect *parts, int count, float within);

#endif
