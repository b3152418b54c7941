/* A body's ride on a link: it is taken, stands, and comes out at the other end. */
#include "level/links.h"
#include "motion/action.h"

bool ew_board_link(ew_body *body, const ew_feel *feel, const ew_level *level)
{
    ew_cell entry = ew_level_cell_at(level, body->position);
    int link = ew_level_link_from(level, entry, body->mask);
    if (link >= 0) {
        ew_body_begin_timed_action(body, feel, EW_ACTION_LINK, ew_level_cell_centre(level, entry),
                                   level->links[link].time);
        body->velocity = body->push = v2(0.0f, 0.0f);
    }
    return link >= 0;
}

bool ew_body_cross_links(ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 from)
{
    ew_vec2 inside;
    if (body->internal.action == EW_ACTION_LINK ||
        !ew_level_enters_link(level, from, body->position, body->mask, &inside)) {
        return false;
    }
    body->position = inside;
    return ew_board_link(body, feel, level);
}

int ew_body_held_by_link(const ew_body *body, const ew_level *level, ew_cell *exit)
{
    if (body->internal.action != EW_ACTION_LINK || !level) {
        return -1;
    }
    /* A crowd may jostle it out of the cell; from further off than that, the game has put it elsewhere. */
    ew_vec2 off = v2_sub(body->position, body->internal.vector);
    if (fabsf(off.x) >= level->info.tile_size.x || fabsf(off.y) >= level->info.tile_size.y) {
        return -1;
    }
    ew_cell entry = ew_level_cell_at(level, body->internal.vector);
    int link = ew_level_link_from(level, entry, body->mask);
    if (link >= 0) {
        *exit = link_exit(&level->links[link], entry);
    }
    return link;
}

bool ew_ride_link(ew_body *body, const ew_level *level, const ew_gate *gate, ew_step *step)
{
    ew_internal_body *state = &body->internal;
    ew_cell exit;
    int link = ew_body_held_by_link(body, level, &exit);
    if (link < 0) {
        ew_body_end_action(body);
        return false;
    }
    body->velocity = body->push = v2(0.0f, 0.0f);
    state->amount = max_f(state->amount - 1.0f, 0.0f);
    ew_vec2 middle = ew_level_cell_centre(level, exit);
    if (state->amount == 0.0f && !ew_level_overlaps(level, middle, body->size, body->mask) &&
        gate_admits(gate, EW_ENTRY_LINK_EXIT, ew_level_cell_at(level, state->vector), exit)) {
        ew_body_end_action(body);
        body->position = middle;
        step->took_link = true;
        step->link = link;
    }
    return true;
}
