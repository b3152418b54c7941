#include "pilot/saved.h"

#include "base/transfer.h"
#include "pilot/state.h"

void ew_pilot_save_options(const ew_pilot *pilot, ew_writer *writer)
{
    const ew_pilot_state *state = const_state_of(pilot);
    write_u8(writer, state->style);
    write_u8(writer, state->routing);
    write_u8(writer, state->status);
    write_float(writer, state->within);
    write_float(writer, state->reaction_time);
    write_u64(writer, state->random.state);
}

void ew_pilot_read_options(ew_pilot *pilot, ew_reader *reader)
{
    ew_pilot_def def = ew_pilot_def_default();
    def.style = (ew_style)read_u8(reader);
    def.routing = (ew_routing)read_u8(reader);
    uint8_t status = read_choice(reader, EW_STATUS_NO_PATH);
    def.within = read_float(reader);
    def.reaction_time = read_float(reader);
    if (ew_pilot_init(pilot, &def, NULL) != EW_OK) {
        reader->failed = true;
        ew_pilot_init(pilot, NULL, NULL);
    }
    state_of(pilot)->status = status;
    state_of(pilot)->random.state = read_u64(reader);
}

static void transfer_sight(ew_transfer *transfer, ew_sight *sight)
{
    transfer_truth(transfer, &sight->has_seen);
    if (sight->has_seen) {
        transfer_vec2(transfer, &sight->position);
        transfer_vec2(transfer, &sight->mean_position);
        transfer_vec2(transfer, &sight->velocity);
        transfer_vec2(transfer, &sight->course);
        transfer_vec2(transfer, &sight->mean_velocity);
        transfer_u16(transfer, &sight->late_ticks);
        transfer_u16(transfer, &sight->wary_ticks);
        transfer_u16(transfer, &sight->still_ticks);
        transfer_u16(transfer, &sight->leaving_ticks);
        transfer_u16(transfer, &sight->run_ticks);
        transfer_u16(transfer, &sight->last_run_ticks);
    }
}

static void transfer_intent(ew_transfer *transfer, ew_intent *intent)
{
    transfer_u8(transfer, &intent->kind, EW_INTENT_RUN);
    transfer_u8(transfer, &intent->status, EW_STATUS_NO_PATH);
    transfer_u8(transfer, &intent->style, EW_STYLE_FREE);
    transfer_truth(transfer, &intent->has_target);
    transfer_vec2(transfer, &intent->target.position);
    transfer_vec2(transfer, &intent->target.velocity);
    transfer_float(transfer, &intent->target.friction);
    transfer_float(transfer, &intent->within);
    transfer_float(transfer, &intent->nearest);
    transfer_vec2(transfer, &intent->heading);
    transfer_float(transfer, &intent->look);
}

static void transfer_press(ew_transfer *transfer, ew_press *press, ew_expectation *expected)
{
    transfer_count(transfer, &press->ticks, INT32_MAX);
    transfer_u16(transfer, &press->angle);
    transfer_u8(transfer, &press->dir, EW_DIR_NONE);
    transfer_u8(transfer, &press->ease, UINT8_MAX - 1);
    transfer_truth(transfer, &press->is_tap);
    transfer_vec2(transfer, &expected->position);
    transfer_vec2(transfer, &expected->velocity);
    transfer_u32(transfer, &expected->revision);
    transfer_u32(transfer, &expected->build);
}

static void transfer_watchdog(ew_transfer *transfer, ew_watchdog *watchdog)
{
    transfer_float(transfer, &watchdog->record);
    transfer_float(transfer, &watchdog->mark);
    transfer_u16(transfer, &watchdog->idle_ticks);
    transfer_u8(transfer, &watchdog->stalls, UINT8_MAX);
    transfer_truth(transfer, &watchdog->is_watching);
}

static void transfer_leg_plan(ew_transfer *transfer, ew_leg_plan *plan)
{
    for (int part = 0; part < EW_PLAN_PARTS; part++) {
        transfer_count(transfer, &plan->ticks[part], EW_PLAN_MAX_TICKS);
        transfer_u8(transfer, &plan->dirs[part], EW_DIR_NONE);
    }
    transfer_float(transfer, &plan->miss);
}

static void transfer_mover(ew_transfer *transfer, ew_mover *mover)
{
    transfer_u8(transfer, &mover->state, EW_MOVER_BLOCKED);
    transfer_truth(transfer, &mover->is_lining_up);
    transfer_truth(transfer, &mover->was_hindered);
    transfer_u8(transfer, &mover->terrain, EW_MAX_TERRAINS - 1);
    transfer_u16(transfer, &mover->scale_key);
    transfer_u16(transfer, &mover->look_ticks);
    transfer_vec2(transfer, &mover->waypoint);
    transfer_vec2(transfer, &mover->destination);
    transfer_intent(transfer, &mover->intent);
    transfer_press(transfer, &mover->press, &mover->expected);
    transfer_watchdog(transfer, &mover->watchdog);
    if (mover->is_lining_up) {
        for (int i = 0; i < EW_RUN_PRESSES; i++) {
            transfer_u16(transfer, &mover->run.presses[i]);
        }
    } else {
        transfer_leg_plan(transfer, &mover->plan);
    }
    ew_transfer_route(transfer, &mover->route);
    transfer_u16(transfer, &mover->turn.seniority);
    transfer_u16(transfer, &mover->turn.age);
    transfer_u8(transfer, &mover->turn.stage, EW_STAGE_CORNERED);
    transfer_u8(transfer, &mover->turn.cell_stage, EW_CELL_BARRED);
    if (mover->state == EW_MOVER_TAKING_TURNS) {
        ew_transfer_track(transfer, &mover->turn.track);
        transfer_u8(transfer, &mover->turn.status, EW_STATUS_NO_PATH);
        transfer_require(transfer, mover->turn.track.count > 0);
    }
}

static void transfer_plan(ew_pilot *pilot, ew_transfer *transfer)
{
    ew_pilot_state *state = state_of(pilot);
    transfer_u8(transfer, &state->goal_kind, UINT8_MAX);
    transfer_require(transfer, ew_goal_name((ew_goal_kind)state->goal_kind) != NULL);
    transfer_u32(transfer, &state->goal_target.index);
    transfer_u32(transfer, &state->goal_target.generation);
    transfer_u16(transfer, &state->patrol_point);
    transfer_truth(transfer, &state->patrols_back);
    transfer_vec2(transfer, &state->memory.place);
    transfer_u32(transfer, &state->memory.choice);
    transfer_u16(transfer, &state->memory.ticks);
    if (state->goal_kind == EW_GOAL_TRAIL) {
        transfer_trail(transfer, &state->trail);
    } else if (state->goal_kind == EW_GOAL_FORMATION) {
        transfer_march(transfer, &state->march);
    } else {
        transfer_sight(transfer, &state->sight);
    }
    transfer_mover(transfer, &state->mover);
}

void ew_pilot_save_plan(const ew_pilot *pilot, ew_writer *writer)
{
    ew_pilot copy = *pilot;
    transfer_plan(&copy, &(ew_transfer){.writer = writer});
}

void ew_pilot_read_plan(ew_pilot *pilot, ew_reader *reader) { transfer_plan(pilot, &(ew_transfer){.reader = reader}); }
