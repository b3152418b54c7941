/* The mover: it turns any intent into held inputs, by a route if need be, and notices when that gets nowhere. */
#ifndef EW_PILOT_MOVER_H
#define EW_PILOT_MOVER_H

#include "pilot/state.h"

/* The context for one call of a pilot. */
ew_pilot_context ew_pilot_context_of(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_nav *nav);

/* The input for this tick. Sets the status and the waypoint. */
ew_input ew_move(const ew_pilot_context *context, const ew_intent *intent);

/* Lets so many ticks pass. */
void ew_mover_spend(ew_mover *mover, int32_t ticks);

/* Forgets its last intent. Its route is kept for as long as it serves, and so is a turn that it owes to others. */
void ew_mover_restart(ew_mover *mover);

/* Notes that other bodies are in its way. */
void ew_mover_hinder(ew_mover *mover);

static inline void mover_drop_plan(ew_mover *mover)
{
    mover->plan = (ew_leg_plan){0};
    mover->is_lining_up = false;
}

/* Has it decide on its next call, with no plan, and judge its progress from there. */
static inline void mover_change_course(ew_mover *mover, ew_mover_state state)
{
    mover->state = (uint8_t)state;
    mover->press.ticks = 0;
    mover_drop_plan(mover);
    mover->watchdog = (ew_watchdog){0};
    mover->look_ticks = 0;
}

/* Has its next decision count a stall that is on no other body's account, where waiting would change nothing. */
static inline void mover_stall_now(ew_mover *mover)
{
    mover->was_hindered = false;
    mover->watchdog.idle_ticks = UINT16_MAX;
}

/* Whether the body must keep its direction for now. A tap may end at any time. */
static inline bool is_mid_hold(const ew_pilot_context *context)
{
    return !hold_is_over(context->body, context->feel) && !context->mover->press.is_tap;
}

/* Whether the last press stands for now, so that a behaviour need not think. It then gives `mover->intent` again. */
static inline bool mover_is_holding(const ew_pilot_context *context)
{
    const ew_press *press = &context->mover->press;
    return (press->ticks > 0 && press->dir == held_dir(context->body)) || is_mid_hold(context);
}

static inline bool mover_has_plan(const ew_mover *mover) { return plan_current_part(&mover->plan) < EW_PLAN_PARTS; }

/* Whether traffic has given it a place to stay, since its own is taken or shut off by other bodies. */
static inline bool mover_has_settled(const ew_mover *mover)
{
    return mover->state == EW_MOVER_TAKING_TURNS && mover->turn.status != EW_STATUS_MOVING;
}

/* Whether it has walked to the place that traffic gave it. */
static inline bool mover_is_at_its_place(const ew_mover *mover)
{
    return mover->state == EW_MOVER_TAKING_TURNS && mover->turn.track.count <= 1;
}

/* Whether walls keep it from where it wants to be. */
static inline bool mover_is_cut_off(const ew_mover *mover)
{
    return mover_has_settled(mover) ? mover->turn.status == EW_STATUS_NO_PATH
                                    : route_exists(&mover->route) && mover->route.end == EW_ROUTE_TO_NEAREST;
}

/* Whether it has come as near as it can to where its last intent wanted it, and stopped. */
static inline bool mover_has_stopped(const ew_mover *mover)
{
    return mover->state == EW_MOVER_ARRIVED || mover->state == EW_MOVER_BLOCKED ||
           (mover_has_settled(mover) && mover_is_at_its_place(mover));
}

#endif
