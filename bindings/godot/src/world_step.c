/* One tick: from the nodes to the library and back, and then the signals. */
#include "agent.h"
#include "feel.h"

void world_read(world *w)
{
    ew_flat_world_read(w->flat, (float *)w->positions, (float *)w->velocities, w->facings, w->statuses, NULL,
                       (int32_t)w->max_actors);
}

void world_show(world *w)
{
    world_read(w);
    for (int i = 0; i < w->agents.count; i++) {
        w->agents.items[i]->hooks->show(w->agents.items[i]);
    }
}

static void follow_feels(world *w)
{
    uint64_t edits = feel_edit_count();
    for (int i = 0; i < w->agents.count && (edits != w->feel_edits_seen || w->has_new_terrains); i++) {
        agent_follow_feel(w->agents.items[i], w->has_new_terrains);
    }
    w->feel_edits_seen = edits;
    w->has_new_terrains = false;
}

void world_take_changes(world *w)
{
    world_follow_level(w, (int64_t)ew_flat_world_tick(w->flat));
    follow_feels(w);
    for (int i = 0; i < w->agents.count; i++) {
        if (w->agents.items[i]->hooks->take_position) {
            w->agents.items[i]->hooks->take_position(w->agents.items[i]);
        }
    }
}

void world_step(world *w)
{
    if (w->is_stepping) {
        gd_error(w, gd_string("step() cannot be called from an actor's signal"));
        return;
    }
    if (!world_settle(w)) {
        return;
    }
    w->is_stepping = true;
    world_take_changes(w);
    for (int i = 0; i < w->agents.count; i++) {
        if (w->agents.items[i]->hooks->drive) {
            w->agents.items[i]->hooks->drive(w->agents.items[i]);
        }
    }
    bool has_budget = w->search_budget > 0 && w->search_budget <= INT32_MAX;
    ew_flat_nav_set_budget(w->nav, has_budget ? (int32_t)w->search_budget : EW_FLAT_NO_BUDGET);
    world_ask_for_events(w);
    ew_flat_world_step(w->flat);
    world_show_jumps(w);
    world_show(w);
    if (world_emit_signals(w)) {
        w->is_stepping = false;
        gd_call(gd_self(w), "emit_signal", gd_name("stepped"));
    }
}
