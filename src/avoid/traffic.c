#include "avoid/traffic.h"

/* A search for a detour that fails can take a millisecond, and a whole crowd may be barred at once. */
enum { DETOURS_PER_ROUND = 4 };

/* Tells the mover of one that goes, and counts the round for one that is held up. */
static void conclude_round(ew_traveller *traveller)
{
    ew_mover *mover = traveller->mover;
    ew_traffic_turn *turn = &mover->turn;
    bool is_held_up = traveller->verdict == EW_VERDICT_WAITS || traveller->has_stalled;
    turn->seniority = (uint16_t)min_i(turn->seniority + is_held_up, UINT16_MAX);
    if (traveller->verdict != EW_VERDICT_GOES || turn->stage == EW_STAGE_CLEARING) {
        return;
    }
    if (mover_is_waiting(mover)) {
        ew_mover_end_turn(mover);
        traveller->was_told = true;
    }
    if (turn->stage == EW_STAGE_CORNERED) {
        turn->stage = EW_STAGE_INSIDE;
    } else if (turn->stage != EW_STAGE_INSIDE) {
        turn->stage = has_narrow(traveller) ? EW_STAGE_ADMITTED : EW_STAGE_NONE;
    }
}

void ew_traffic_hold_round(ew_traffic *traffic)
{
    traffic->detours_left = DETOURS_PER_ROUND;
    for (int i = 0; i < traffic->count; i++) {
        uint32_t next = (first_in_round(traffic) % (uint32_t)traffic->count + (uint32_t)i) % (uint32_t)traffic->count;
        ew_plan_round_standers(traffic, &traffic->travellers[next]);
    }
    ew_give_right_of_way(traffic);
    ew_make_way(traffic);
    for (int rank = 0; rank < traffic->ranked; rank++) {
        conclude_round(traffic->order[rank]);
    }
}
