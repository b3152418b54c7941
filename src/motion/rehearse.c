/* Trying presses against the walls: a held direction, several ticks at a time, and a whole leg plan. */
#include "level/links.h"
#include "motion/action.h"
#include "motion/forecast.h"
#include "motion/leg_plan.h"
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

/* ---- A leg plan ---- */

static bool plan_line_is_clear(const ew_leg_request *request, const ew_body *body, const ew_level *level, ew_vec2 from,
                               ew_vec2 to)
{
    /* Stopping a little early against a wall is still arriving. */
    float share = ew_level_free_share(level, from, to, body->size, body->mask);
    return share == 1.0f ||
           v2_distance(v2_add_scaled(from, v2_sub(to, from), share), request->goal) <= 0.5f * request->within;
}

/* The body runs inside the corner that its resting point makes, so both ways are checked. */
static bool legs_are_clear(const ew_leg_request *request, const ew_body *body, const ew_level *level,
                           const ew_leg_plan *plan)
{
    ew_motion at_turn = ew_leg_plan_motion_after(request, plan, EW_PLAN_LAST_LEG);
    ew_vec2 corner = ew_resting_point(request->feel, request->gait, &at_turn);
    if (!plan_line_is_clear(request, body, level, request->start.position, corner) ||
        !plan_line_is_clear(request, body, level, corner, request->goal)) {
        return false;
    }
    float swing = v2_distance(corner, at_turn.position);
    ew_vec2 way = v2_sub(request->goal, corner);
    ew_vec2 swung = v2_add_scaled(corner, v2_unit(way), min_f(swing, v2_length(way)));
    return swing == 0.0f || plan_line_is_clear(request, body, level, at_turn.position, swung);
}

/* A moving body curves onto its first leg, so that part is stepped through, and the rest is cast. */
bool ew_leg_plan_is_clear(ew_leg_request request, ew_leg_plan plan, ew_body body, const ew_level *level)
{
    const ew_feel *feel = request.feel;
    float curve_time = EW_SETTLING_INERTIAS * ew_inertia_time(feel, request.gait, body.velocity);
    int ticks =
        v2_is_zero(body.velocity) ? 0 : min_i(round_to_int(curve_time * feel->def.rate), EW_MOST_REHEARSED_TICKS);
    bool bumped = false;
    for (int part = plan_current_part(&plan); ticks > 0 && part < EW_PLAN_PARTS; part = plan_current_part(&plan)) {
        int held = min_i(ticks, plan.ticks[part]);
        bumped |= ew_rehearse_hold(&body, feel, level, (ew_dir)plan.dirs[part], held);
        ew_leg_plan_advance(&plan, held);
        ticks -= held;
    }
    request.start = motion_of(&body);
    return (!bumped || ew_leg_plan_is_good(&request, &plan)) && legs_are_clear(&request, &body, level, &plan);
}
