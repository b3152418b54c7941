/* Steering keeps a body off hazards, and out of the links that it does not want. */
#include "avoid/steering.h"

static bool line_strays(const ew_outlook *outlook, ew_vec2 end, bool minds_links, bool minds_hazards)
{
    ew_vec2 from = outlook->body->position;
    return (minds_links && ew_share_before_link(outlook->level, outlook->body->mask, from, end) < 1.0f) ||
           (minds_hazards && ew_safe_share(outlook->level, outlook->feel, from, end) < 1.0f);
}

bool ew_strays(const ew_outlook *outlook, const ew_survey *survey, ew_dir dir)
{
    bool is_wish = dir == outlook->wish;
    ew_vec2 along = dir_vector(dir);
    ew_vec2 start = turning_point(outlook);
    float reach = EW_STRAY_HOLDS * outlook->agility->speed * hold_time(outlook->feel);
    /* The pilot will turn at its waypoint. */
    float run = is_wish ? clamp_f(v2_dot(v2_sub(outlook->waypoint, start), along), 0.0f, reach) : reach;
    ew_vec2 end = v2_add_scaled(start, along, run);
    bool minds_links = !(is_wish && outlook->wants_link);
    /* The pilot has tried its wish, so one that leads onto a hazard is meant to. */
    bool minds_hazards = !ew_is_hazard_at(outlook->level, outlook->feel, outlook->body->position) &&
                         !(is_wish && line_strays(outlook, end, false, true));
    if (line_strays(outlook, end, minds_links, minds_hazards)) {
        return true;
    }
    /* One that presses on another slides round it. */
    for (const ew_obstacle *other = survey->obstacles; other < survey->obstacles + survey->count; other++) {
        ew_vec2 normal = v2_unit(other->offset);
        float into = v2_dot(along, normal);
        if (into > 0.0f && obstacle_would_touch(other, v2_scale(along, 0.5f * outlook->radius)) &&
            line_strays(outlook, v2_add_scaled(start, v2_unit(v2_add_scaled(along, normal, -into)), run), minds_links,
                        minds_hazards)) {
            return true;
        }
    }
    return false;
}
