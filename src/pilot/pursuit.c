/* The behaviours other than goto, each by its plainest rule. */
#include "pilot/hand.h"
#include "pilot/state.h"

void ew_pursuit_save(const ew_pursuit *pursuit, ew_writer *writer)
{
    write_vec2(writer, pursuit->point);
    write_u32(writer, pursuit->index);
    write_u32(writer, pursuit->ticks);
}

void ew_pursuit_read(ew_pursuit *pursuit, ew_reader *reader)
{
    pursuit->point = read_vec2(reader);
    pursuit->index = read_u32(reader);
    pursuit->ticks = read_u32(reader);
}

static ew_input head_for(ew_pilot_state *state, const ew_body *body, const ew_feel *feel, ew_vec2 point, float within)
{
    ew_vec2 way = v2_sub(point, ew_body_resting_point(body, feel));
    ew_dir held = held_dir(body);
    state->waypoint = point;
    state->status = v2_distance(point, body->position) <= within ? EW_STATUS_ARRIVED : EW_STATUS_MOVING;
    if (!hand_is_free(body, feel) || v2_dot(v2_unit(way), dir_vector(held)) > 0.7f) {
        return hand_press(body, feel, held, false);
    }
    return hand_press(body, feel, v2_length(way) > within ? nearest_allowed_dir(feel, way) : EW_DIR_NONE, false);
}

ew_target ew_target_of(const ew_body *body, const ew_feel *feel)
{
    float reach = body->input.strength > 0 ? 0.0f : gait_on(feel, 0)->coasting.reach;
    return (ew_target){body->position, ew_body_total_velocity(body),
                       reach > 0.0f ? 1.0f / (1.0f + 60.0f * reach) : 0.0f};
}

ew_meeting ew_time_to_reach(const ew_body *body, const ew_feel *feel, ew_target target, float within)
{
    float speed = ew_feel_top_speed(feel);
    for (int i = 0; i < 600; i++) {
        if (v2_distance(target.position, body->position) <= within + speed * (float)i / 60.0f) {
            return (ew_meeting){true, (float)i / 60.0f, target.position};
        }
        target.velocity = v2_scale(target.velocity, 1.0f - target.friction);
        target.position = v2_add_scaled(target.position, target.velocity, 1.0f / 60.0f);
    }
    return (ew_meeting){false, 10.0f, target.position};
}

ew_input ew_pilot_chase(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, ew_nav *nav)
{
    (void)nav;
    ew_pilot_state *state = ew_pilot_begin(pilot, EW_BEHAVIOUR_CHASE);
    return head_for(state, body, feel, v2_add_scaled(target.position, target.velocity, 0.3f), within_or(state, 8.0f));
}

ew_input ew_pilot_escort(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target leader, ew_vec2 offset,
                         ew_nav *nav)
{
    (void)nav;
    ew_pilot_state *state = ew_pilot_begin(pilot, EW_BEHAVIOUR_ESCORT);
    return head_for(state, body, feel, v2_add(leader.position, offset), within_or(state, 24.0f) / 2.0f);
}

ew_input ew_pilot_keep_distance(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                                float nearest, float furthest, ew_nav *nav)
{
    (void)nav;
    ew_vec2 out = v2_unit(v2_sub(body->position, target.position));
    return head_for(ew_pilot_begin(pilot, EW_BEHAVIOUR_KEEP_DISTANCE), body, feel,
                    v2_add_scaled(target.position, out, (nearest + furthest) / 2.0f), (furthest - nearest) / 2.0f);
}

ew_input ew_pilot_circle(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, float radius,
                         bool clockwise, ew_nav *nav)
{
    (void)nav;
    int angle = ew_angle_of(v2_sub(body->position, target.position)) + (clockwise ? EW_EIGHTH_TURN : -EW_EIGHTH_TURN);
    return head_for(ew_pilot_begin(pilot, EW_BEHAVIOUR_CIRCLE), body, feel,
                    v2_add_scaled(target.position, ew_angle_vector((ew_angle)angle), radius), 0.0f);
}

ew_input ew_pilot_patrol(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_vec2 *waypoints, int count,
                         ew_nav *nav)
{
    (void)nav;
    ew_pilot_state *state = ew_pilot_begin(pilot, EW_BEHAVIOUR_PATROL);
    if (count <= 0) {
        return (ew_input){0};
    }
    uint32_t *next = &state->pursuit.index;
    *next += v2_distance(waypoints[*next % (uint32_t)count], body->position) < 12.0f;
    return head_for(state, body, feel, waypoints[*next % (uint32_t)count], 0.0f);
}

ew_input ew_pilot_wander(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_vec2 home, float radius,
                         ew_nav *nav)
{
    (void)nav;
    ew_pilot_state *state = ew_pilot_begin(pilot, EW_BEHAVIOUR_WANDER);
    if (state->pursuit.ticks-- == 0) {
        state->pursuit.ticks = (uint32_t)(2.0f * feel->def.rate);
        state->pursuit.point = ew_angle_vector((ew_angle)ew_random_next(&state->random));
    }
    return head_for(state, body, feel, v2_add_scaled(home, state->pursuit.point, 0.6f * radius), 8.0f);
}

ew_input ew_pilot_flee(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_target *threats, int count,
                       ew_nav *nav)
{
    (void)nav;
    ew_vec2 point = body->position;
    for (int i = 0; i < count; i++) {
        point = v2_add_scaled(point, v2_unit(v2_sub(body->position, threats[i].position)), 100.0f);
    }
    return head_for(ew_pilot_begin(pilot, EW_BEHAVIOUR_FLEE), body, feel, point, 8.0f);
}

ew_input ew_pilot_drift(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target, ew_nav *nav)
{
    (void)nav;
    return head_for(ew_pilot_begin(pilot, EW_BEHAVIOUR_DRIFT), body, feel, target.position, 0.0f);
}

ew_input ew_pilot_dodge(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, ew_target target,
                        const ew_target *bullets, int count, ew_nav *nav)
{
    (void)bullets;
    (void)count;
    return ew_pilot_drift(pilot, body, feel, target, nav);
}

ew_input ew_pilot_mix(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_wish *wishes, int count,
                      ew_nav *nav)
{
    (void)nav;
    ew_vec2 point = body->position;
    for (int i = 0; i < count; i++) {
        ew_vec2 way = v2_sub(wishes[i].target.position, body->position);
        float fade = wishes[i].range > 0.0f ? max_f(0.0f, 1.0f - v2_length(way) / wishes[i].range) : 1.0f;
        point = v2_add_scaled(point, v2_unit(way), 100.0f * wishes[i].weight * fade);
    }
    return head_for(ew_pilot_begin(pilot, EW_BEHAVIOUR_MIX), body, feel, point, 8.0f);
}
