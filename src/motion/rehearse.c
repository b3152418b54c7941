/* Trying a held direction against the walls, several ticks at a time. */
#include "level/links.h"
#include "motion/action.h"
#include "motion/walls.h"

/* Ticks whose ways are tested against the walls together. The box round a longer diagonal is seldom free. */
enum { REHEARSAL_BATCH = 8 };

/* Moves a body on by so many ticks if no wall or link is near its way, and returns whether it did. */
static bool rehearse_freely(ew_body *body, const ew_feel *feel, const ew_level *level, ew_vec2 thrust, int ticks)
{
    ew_motion motion = motion_of(body);
    ew_vec2 low = motion.position;
    ew_vec2 high = motion.position;
    for (int tick = 0; tick < ticks; tick++) {
        ew_gait scratch;
        int terrain = level_terrain_at(level, motion.position);
        move_freely(feel, scaled_gait_on(feel, terrain, &body->internal, &scratch), thrust, &motion);
        low = v2(min_f(low.x, motion.position.x), min_f(low.y, motion.position.y));
        high = v2(max_f(high.x, motion.position.x), max_f(high.y, motion.position.y));
    }
    ew_rect area = area_swept(low, high, body->size);
    if (!level_area_is_free(level, area) || (level_has_links(level) && ew_level_has_links_in(level, area))) {
        return false;
    }
    body->position = motion.position;
    body->velocity = motion.velocity;
    body->push = motion.push;
    return true;
}

bool ew_rehearse_hold(ew_body *body, const ew_feel *feel, const ew_level *level, ew_dir dir, int ticks)
{
    body->input = ew_input_snap(ew_input_from_dir(dir), feel->def.ways);
    ew_vec2 thrust = thrust_of(feel, body->input);
    bool bumped = false;
    for (; ticks > 0; ticks -= REHEARSAL_BATCH) {
        int batch = min_i(ticks, REHEARSAL_BATCH);
        if (moves_freely(&body->internal, feel) && rehearse_freely(body, feel, level, thrust, batch)) {
            continue;
        }
        for (int tick = 0; tick < batch; tick++) {
            ew_step step = {0};
            ew_body_move(body, feel, level, NULL, &step);
            bumped |= step.hit_count > 0 || body->internal.action == EW_ACTION_LINK;
        }
    }
    return bumped;
}
