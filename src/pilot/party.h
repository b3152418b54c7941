/* What a pilot keeps while it trails a leader or marches in a group. It then watches no target, so these share the
 * storage of its sight. All zeros is a fresh start. */
#ifndef EW_PILOT_PARTY_H
#define EW_PILOT_PARTY_H

#include "base/transfer.h"

enum { EW_TRAIL_CORNERS = 12 };

/* The corners of a leader's way that its follower has yet to leave behind, oldest first. */
typedef struct ew_trail {
    ew_vec2 first;                         /* px */
    int16_t legs[EW_TRAIL_CORNERS - 1][2]; /* from each corner to the next, in quarters of a pixel */
    ew_angle heading;                      /* at which the leader left the last */
    uint8_t count;                         /* of corners; 0 until the follower has joined the trail */
} ew_trail;

/* A member's part in a group order. The group goes from stage to stage, and forms up at each. */
typedef struct ew_march {
    ew_vec2 goal, stage; /* px: where the group's middle is to end, and where it is going now */
    ew_vec2 offset;      /* px from the middle to this member's place on the way */
    ew_vec2 place;       /* px: where this member is to end */
    float pace;          /* px/s: the speed of the slowest */
    float lead;          /* px by which it has outrun that pace */
    uint32_t group;      /* from 1; 0 if it goes alone */
    bool is_pausing;     /* for the pace to catch up */
    bool may_swap;       /* places with another member */
    bool is_last_stage;
} ew_march;

/* One whose goal has been given another point has left its group. */
static inline bool march_leads_to(const ew_march *march, ew_vec2 point)
{
    return march->group != 0 && v2_equal(march->place, point);
}

static inline void transfer_trail(ew_transfer *transfer, ew_trail *trail)
{
    transfer_u8(transfer, &trail->count, EW_TRAIL_CORNERS);
    transfer_u16(transfer, &trail->heading);
    transfer_vec2(transfer, &trail->first);
    for (int i = 0; i < 2 * (trail->count - 1); i++) {
        transfer_u16(transfer, (uint16_t *)&trail->legs[i / 2][i % 2]);
    }
}

static inline void transfer_march(ew_transfer *transfer, ew_march *march)
{
    transfer_vec2(transfer, &march->goal);
    transfer_vec2(transfer, &march->stage);
    transfer_vec2(transfer, &march->offset);
    transfer_vec2(transfer, &march->place);
    transfer_float(transfer, &march->pace);
    transfer_float(transfer, &march->lead);
    transfer_u32(transfer, &march->group);
    transfer_truth(transfer, &march->is_pausing);
    transfer_truth(transfer, &march->may_swap);
    transfer_truth(transfer, &march->is_last_stage);
}

#endif
