/* The way that a leader has gone, as its follower keeps it. It is the way of the leader's steered point, which runs in
 * straight lines even under inertia, so a few corners describe it. A link or a teleport is one more leg. */
#ifndef EW_PILOT_TRAIL_WAY_H
#define EW_PILOT_TRAIL_WAY_H

#include "pilot/state.h"

/* A trail unpacked: its corners, and then its head, where the leader is. The follower is on the first leg. */
typedef struct ew_trail_way {
    const ew_pilot_context *context;
    ew_vec2 here; /* px: the follower's steered point */
    float stride; /* px: a hold's travel, or a stepper's cell */
    int count;
    ew_vec2 points[EW_TRAIL_CORNERS + 3]; /* a jump adds two corners before any is dropped */
} ew_trail_way;

/* Makes it one leg, from the follower to the head. */
void ew_begin_trail(ew_trail_way *way, ew_vec2 head);

/* From and to the pilot, whose memory holds the head. A trail with a leg that is too long to keep is given up. */
void ew_unpack_trail(ew_trail_way *way);
void ew_pack_trail(const ew_trail_way *way);

void ew_drop_trail_corners(ew_trail_way *way, int first, int count);

/* Moves the head, which is at most `lead` px ahead of the leader, and returns by how many px. */
float ew_extend_trail(ew_trail_way *way, ew_vec2 head, const ew_body *leader, float lead);

#endif
