/* One tick of the world. Every actor decides from the state as it is, and then all move. */
#include "world/step.h"

#include "level/changes.h"

#include <string.h>

static void notice_level_edits(ew_world *world)
{
    if (!world->def.level || world->level_edits == ew_level_edit_count(world->def.level)) {
        return;
    }
    world->level_edits = ew_level_edit_count(world->def.level);
    for (uint32_t index = 0; index < world->slot_count; index++) {
        if (slot_is_live(world, index)) {
            disturb_slot(world, index);
            forget_slot_room(world, index);
        }
    }
}

static void think_in_all_chunks(ew_world *world)
{
    if (!world->def.nav) {
        ew_world_run(world, ew_think_in_chunk, chunk_count(world));
        return;
    }
    /* A nav is for one thread, and its budget goes to whoever asks first. */
    for (int chunk = 0; chunk < chunk_count(world); chunk++) {
        ew_think_in_chunk(world, chunk);
    }
}

/* Whether anything can happen in the crowd in this step. If not, the last step's pairs still hold. */
static bool crowd_stirs(const ew_world *world)
{
    const ew_crowd *crowd = &world->crowd;
    if (crowd->count == 0) {
        return false;
    }
    bool stirs = !crowd->measured;
    for (int block = 0; block < block_count(world) && !stirs; block++) {
        unsigned solid = crowd->solid[block];
        stirs = (solid & world->due[block]) != 0 || (solid != 0 && world->lanes.paces[block] != EW_PACE_STILL);
    }
    return stirs || !crowd->is_calm;
}

void ew_world_step(ew_world *world)
{
    ew_begin_events(world);
    memset(world->deciding, 0, (size_t)block_count(world));
    notice_level_edits(world);
    if (world->def.nav && world->def.search_budget > 0) {
        ew_nav_set_budget(world->def.nav, world->def.search_budget);
    }
    if (world->parties.may_exist) {
        ew_world_lead_parties(world);
    }
    think_in_all_chunks(world);
    ew_board_platforms(world);
    bool stirs = crowd_stirs(world);
    if (stirs) {
        ew_crowd_sort(world);
        ew_crowd_decide(world);
        ew_world_reserve_cells(world);
    }
    ew_world_run(world, ew_press_in_chunk, chunk_count(world));
    world->tick++;
    ew_world_run(world, ew_move_chunk, chunk_count(world));
    ew_carry_riders(world);
    if (stirs) {
        ew_crowd_separate(world);
        ew_world_cross_links_by_shoves(world);
    }
    ew_world_leave_links(world);
    ew_finish_events(world);
    ew_world_hold_round(world);
    world->finder.is_ready = false;
}
