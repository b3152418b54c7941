/* Steering keeps a body out of the links that it does not want. */
#include "avoid/steering.h"
#include "path/line_cost.h"

static bool enters_link(const ew_outlook *outlook, ew_vec2 end)
{
    return ew_share_before_link(outlook->level, outlook->body->mask, outlook->body->position, end) < 1.0f;
}

bool ew_strays_into_link(const ew_outlook *outlook, const ew_survey *survey, ew_dir dir)
{
    bool is_wish = dir == outlook->wish;
    if (is_wish && outlook->wants_link) {
        return false;
    }
    ew_vec2 along = dir_vector(dir);
    ew_vec2 start = turning_point(outlook);
    float reach = EW_LINK_HOLDS * outlook->agility->speed * hold_time(outlook->feel);
    /* The pilot will turn at its waypoint. */
    float run = is_wish ? clamp_f(v2_dot(v2_sub(outlook->waypoint, start), along), 0.0f, reach) : reach;
    if (enters_link(outlook, v2_add_scaled(start, along, run))) {
        return true;
    }
    /* One that presses on another slides round it. */
    for (const ew_obstacle *other = survey->obstacles; other < survey->obstacles + survey->count; other++) {
        ew_vec2 normal = v2_unit(other->offset);
        float into = v2_dot(along, normal);
        if (into > 0.0f && obstacle_would_touch(other, v2_scale(along, 0.5f * outlook->radius)) &&
            enters_link(outlook, v2_add_scaled(start, v2_unit(v2_add_scaled(along, normal, -into)), run))) {
            return true;
        }
    }
    return false;
}
