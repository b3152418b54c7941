#include "pilot/watchdog.h"

#include "pilot/mover.h"

/* A body has stalled when it has got nowhere for this many s, and for as long again as it takes to start or stop. */
#define PATIENCE_TIME 0.5f

/* Less than this share of a run of PATIENCE_TIME is creeping or jitter, and no progress. */
#define LEAST_PROGRESS_SHARE 0.08f

/* A blocked pilot lets go for this many s before it tries again. */
#define BLOCKED_TIME 2.0f

float ew_way_left(const ew_mover *mover, ew_vec2 position)
{
    if (mover->state == EW_MOVER_TAKING_TURNS) {
        return ew_track_way_left(&mover->turn.track, position);
    }
    if (mover->intent.has_target && route_exists(&mover->route)) {
        return max_f(route_way_left(&mover->route, position) - mover->intent.within, 0.0f);
    }
    if (mover->intent.kind == EW_INTENT_MEET) {
        return max_f(v2_distance(position, mover->waypoint) - mover->intent.within, 0.0f);
    }
    /* A run has no end, so any way that it has come counts. */
    return mover->intent.kind == EW_INTENT_RUN ? -v2_distance(position, mover->destination)
                                               : max_f(intent_miss(&mover->intent, position), 0.0f);
}

/* The ticks for which a body may get nowhere before it has stalled. */
static int patience_ticks(const ew_feel *feel, const ew_gait *gait)
{
    return max_i(ticks_in(feel, PATIENCE_TIME + ew_settling_time(feel, gait)), 2 * feel->internal.hold_ticks);
}

/* Returns whether the way is a new record. */
static bool note_progress(ew_watchdog *watchdog, float way, const ew_feel *feel, const ew_gait *gait)
{
    /* The last few px are slow, so there it is enough to halve the way. */
    float least = min_f(LEAST_PROGRESS_SHARE * PATIENCE_TIME * ew_running_speed(feel, gait), fabsf(way));
    if (!watchdog->is_watching || way < watchdog->record - least) {
        *watchdog = (ew_watchdog){.record = way, .mark = way, .is_watching = true};
        return true;
    }
    if (way < watchdog->mark - least) {
        watchdog->mark = way;
        watchdog->idle_ticks = 0;
    }
    return false;
}

/* Judges the next try from where the body is now. */
static void count_stall(ew_watchdog *watchdog, float way)
{
    watchdog->stalls = (uint8_t)min_i(watchdog->stalls + 1, UINT8_MAX);
    watchdog->mark = way;
    watchdog->idle_ticks = 0;
}

/* Returns whether the stall is the body's own doing. Other bodies move on, so it never gives up on account of them. */
static bool note_stall(const ew_pilot_context *context, float way)
{
    ew_mover *mover = context->mover;
    bool is_own = !mover->was_hindered;
    count_stall(&mover->watchdog, way);
    mover_drop_plan(mover);
    /* One that may give up keeps its route to judge by. */
    if (mover->state != EW_MOVER_TAKING_TURNS &&
        (is_own ? mover->watchdog.stalls < EW_STALLS_UNTIL_BLOCKED : mover->watchdog.stalls > 1)) {
        ew_route_rejoin(context);
    }
    mover->watchdog.record = is_own ? mover->watchdog.record : way;
    mover->was_hindered = false;
    return is_own;
}

bool ew_watch_progress(const ew_pilot_context *context, float way)
{
    ew_mover *mover = context->mover;
    if (mover->is_lining_up) {
        return false;
    }
    if (note_progress(&mover->watchdog, way, context->feel, context->gait)) {
        mover->was_hindered = false;
    }
    bool is_waiting = mover_is_at_its_place(mover) || mover->state == EW_MOVER_BLOCKED;
    bool is_coasting_in = mover->press.dir == EW_DIR_NONE && !context->disturbed &&
                          !v2_is_zero(context->body->velocity) && v2_is_zero(context->gait->belt) &&
                          intent_miss(&mover->intent, bound_for(context, context->body)) <= 0.0f;
    if (mover->state == EW_MOVER_ARRIVED || is_coasting_in) {
        mover->watchdog.idle_ticks = 0;
    }
    /* Where other bodies are in the way, traffic is given time to see to it first. One that bounces has had its try. */
    int patience = patience_ticks(context->feel, context->gait);
    if (mover->was_hindered) {
        patience += 3 * hold_ticks(context);
    } else if (context->disturbed && context->feel->def.bounce > 0.0f) {
        patience = ticks_in(context->feel, PATIENCE_TIME);
    }
    return !is_waiting && mover->watchdog.idle_ticks >= patience && note_stall(context, way);
}

int ew_wait_to_try_again(const ew_pilot_context *context, ew_vec2 heading)
{
    ew_mover *mover = context->mover;
    if (mover->watchdog.stalls < EW_STALLS_UNTIL_BLOCKED) {
        return 0;
    }
    int ticks = ticks_in(context->feel, BLOCKED_TIME) - mover->watchdog.idle_ticks;
    if (ticks > 0 && ew_dir_of(heading) == ew_dir_of(mover->intent.heading)) {
        return ticks;
    }
    mover->watchdog.idle_ticks = (uint16_t)(patience_ticks(context->feel, context->gait) / 2);
    return 0;
}

bool ew_watch_new_way(const ew_pilot_context *context, float way_before, bool is_excused)
{
    ew_mover *mover = context->mover;
    ew_watchdog *watchdog = &mover->watchdog;
    float longer_by = ew_way_left(mover, context->body->position) - way_before;
    if (is_excused) {
        watchdog->record += watchdog->is_watching ? longer_by : 0.0f;
        watchdog->mark += watchdog->is_watching ? longer_by : 0.0f;
    } else if (longer_by > context->body->size.x) {
        /* The way has proved longer than it seemed. Once is bad luck, and twice is going round in circles. */
        count_stall(watchdog, way_before + longer_by);
        return watchdog->stalls > 1;
    }
    return false;
}

bool ew_mover_has_stalled(const ew_mover *mover, const ew_body *body, const ew_feel *feel, const ew_gait *gait)
{
    if (mover->state == EW_MOVER_ARRIVED || mover_is_at_its_place(mover)) {
        return false;
    }
    ew_watchdog watchdog = mover->watchdog;
    note_progress(&watchdog, ew_way_left(mover, body->position), feel, gait);
    return watchdog.idle_ticks > 0 && (watchdog.stalls > 0 || watchdog.idle_ticks >= patience_ticks(feel, gait));
}
