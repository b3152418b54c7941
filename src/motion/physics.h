/* The one copy of the physics: a tick of motion with no walls. The body's step and the pilots'
 * predictions call it, and the world's vector kernels repeat its operations in the same order. */
#ifndef EW_MOTION_PHYSICS_H
#define EW_MOTION_PHYSICS_H

#include "base/maths.h"
#include "eightway/motion.h"

#include <string.h>

/* The article's drift cut-off of 0.01 px per 1/60 s, in px/s. */
#define EW_DRIFT_SPEED 0.6f

/* Ground that costs this much, where plain ground costs 1, is a hazard: whatever picks its own places treats it as
 * wall. */
#define EW_HAZARD_COST 10.0f

typedef ew_internal_drag ew_drag;
typedef ew_internal_gait ew_gait;

/* The part of a body that the physics changes. */
typedef struct ew_motion {
    ew_vec2 position, velocity, push;
} ew_motion;

static inline ew_motion motion_of(const ew_body *body)
{
    return (ew_motion){body->position, body->velocity, body->push};
}

/* The terrain number under a body; 0 with no level. */
static inline int terrain_under(const ew_body *body, const ew_level *level)
{
    return level ? ew_level_terrain_at(level, body->position) : 0;
}

static inline const ew_gait *gait_on(const ew_feel *feel, int terrain) { return &feel->internal.gaits[terrain]; }

/* So many pixels in the feel's units. */
static inline float feel_px(const ew_feel *feel, float pixels) { return pixels * feel->def.pixel_size; }

/* EW_DRIFT_SPEED in the feel's units. */
static inline float drift_speed(const ew_feel *feel) { return feel_px(feel, EW_DRIFT_SPEED); }

/* A scale is stored as the bits in which it differs from 1, so that zero is a plain body. */
#define EW_BITS_OF_ONE 0x3f800000U

static inline float speed_scale_of(const ew_internal_body *state)
{
    return float_of_bits(state->scale_bits ^ EW_BITS_OF_ONE);
}

/* A gait at so many times its speed. At 0 it has no gain and no top speed, like a ball's. */
ew_gait ew_scale_gait(const ew_feel *feel, const ew_gait *gait, float scale);

/* The gait of a body on a terrain: the feel's own or, if the body has a speed scale, one that is made in `scratch`. */
static inline const ew_gait *scaled_gait_on(const ew_feel *feel, int terrain, const ew_internal_body *state,
                                            ew_gait *scratch)
{
    if (state->scale_bits == 0) {
        return gait_on(feel, terrain);
    }
    *scratch = ew_scale_gait(feel, gait_on(feel, terrain), speed_scale_of(state));
    return scratch;
}

/* What a px of a terrain costs a feel, leaving its belt aside. */
static inline float terrain_cost(const ew_feel *feel, int terrain)
{
    const ew_terrain *ground = &feel->def.terrains[terrain];
    return ground->cost == EW_AUTO ? min_f(1.0f / ground->speed_scale, FLT_MAX) : ground->cost;
}

static inline bool terrain_is_hazard(const ew_feel *feel, int terrain)
{
    return (feel->internal.hazards >> terrain & 1U) != 0;
}

static inline bool terrains_match(const ew_terrain *a, const ew_terrain *b)
{
    return a->speed_scale == b->speed_scale && a->start_time == b->start_time && a->stop_time == b->stop_time &&
           v2_equal(a->belt, b->belt) && a->cost == b->cost;
}

/* A direction times its strength, stretched onto the square if the feel has fast diagonals. */
static inline ew_vec2 stretch_diagonal(const ew_feel *feel, ew_vec2 tilt, float strength)
{
    if (feel->def.diagonal == EW_DIAGONAL_EVEN || v2_is_zero(tilt)) {
        return tilt;
    }
    float longer = max_f(fabsf(tilt.x), fabsf(tilt.y));
    return v2(tilt.x / longer * strength, tilt.y / longer * strength);
}

/* The thrust of a snapped input, as a multiple of the feel's acceleration. */
static inline ew_vec2 thrust_of(const ew_feel *feel, ew_input snapped)
{
    return stretch_diagonal(feel, ew_input_vector(snapped), (float)snapped.strength / UINT8_MAX);
}

static inline ew_vec2 thrust_of_dir(const ew_feel *feel, ew_dir dir)
{
    return stretch_diagonal(feel, dir_vector(dir), 1.0f);
}

/* Without the snap, an abandoned axis decays into denormals, which are slow and differ between hosts. */
static inline float drive_axis(const ew_gait *gait, float velocity, float thrust)
{
    float next = velocity * gait->driven.decay + thrust * gait->gain;
    float terminal = thrust * gait->terminal;
    return fabsf(next - terminal) < gait->snap_speed ? terminal : next;
}

/* Scaling the whole velocity, rather than refusing the thrust, keeps inertia at the cap. */
static inline ew_vec2 cap_velocity(const ew_feel *feel, float cap, ew_vec2 velocity)
{
    if (feel->def.diagonal == EW_DIAGONAL_FAST && feel->def.ways != EW_WAYS_4) {
        return v2(clamp_f(velocity.x, -cap, cap), clamp_f(velocity.y, -cap, cap));
    }
    float squared = v2_length_squared(velocity);
    return squared > cap * cap ? v2_scale(velocity, cap / sqrtf(squared)) : velocity;
}

/* The way travelled in a tick that takes the velocity from `before` to `after`. */
static inline ew_vec2 tick_travel(const ew_feel *feel, const ew_drag *drag, ew_vec2 before, ew_vec2 after)
{
    return v2_add_scaled(v2_scale(after, feel->internal.tick_time), v2_sub(after, before), drag->lag);
}

/* Lets a velocity fade for a tick, and returns the way travelled. The cut-off applies only here:
 * under thrust, a body on ice would be stopped before it could start. */
static inline ew_vec2 fade_velocity(const ew_feel *feel, const ew_drag *drag, float rest_speed, float cap,
                                    ew_vec2 *velocity)
{
    ew_vec2 before = *velocity;
    ew_vec2 after = v2_scale(before, drag->decay);
    if (v2_length_squared(after) < rest_speed * rest_speed) {
        *velocity = v2(0.0f, 0.0f);
        return v2(0.0f, 0.0f);
    }
    *velocity = cap > 0.0f ? cap_velocity(feel, cap, after) : after;
    return tick_travel(feel, drag, before, *velocity);
}

/* Drives a velocity for a tick, and returns the way travelled. */
static inline ew_vec2 drive_velocity(const ew_feel *feel, const ew_gait *gait, ew_vec2 thrust, ew_vec2 *velocity)
{
    ew_vec2 before = *velocity;
    ew_vec2 after = v2(drive_axis(gait, before.x, thrust.x), drive_axis(gait, before.y, thrust.y));
    *velocity = gait->cap > 0.0f ? cap_velocity(feel, gait->cap, after) : after;
    return tick_travel(feel, &gait->driven, before, *velocity);
}

/* Takes the velocity and the push one tick on, and returns the way that the body would travel. */
static inline ew_vec2 accelerate(const ew_feel *feel, const ew_gait *gait, ew_vec2 thrust, ew_vec2 *velocity,
                                 ew_vec2 *push)
{
    ew_vec2 travel = v2_is_zero(thrust) ? fade_velocity(feel, &gait->coasting, gait->rest_speed, gait->cap, velocity)
                                        : drive_velocity(feel, gait, thrust, velocity);
    if (!v2_is_zero(*push)) {
        travel = v2_add(travel, fade_velocity(feel, &feel->internal.push, drift_speed(feel), 0.0f, push));
    }
    if (!v2_is_zero(gait->belt)) {
        travel = v2_add_scaled(travel, gait->belt, feel->internal.tick_time);
    }
    return travel;
}

/* One whole tick in an open field. */
static inline void move_freely(const ew_feel *feel, const ew_gait *gait, ew_vec2 thrust, ew_motion *motion)
{
    motion->position = v2_add(motion->position, accelerate(feel, gait, thrust, &motion->velocity, &motion->push));
}

/* Where coasting ends, the push included; with no friction, where braking would. */
ew_vec2 ew_resting_point(const ew_feel *feel, const ew_gait *gait, const ew_motion *motion);

/* The first part of a step: snaps the input, turns the facing and counts how long each has lasted.
 * A stepper turns here only to aim: otherwise it turns as a step begins. */
void ew_body_take_input(ew_body *body, const ew_feel *feel, ew_input input);

/* Turns a stepper to the direction of a step, unless its input aims or strafes. Returns whether the facing changed. */
bool ew_body_face(ew_body *body, const ew_feel *feel, ew_dir dir);

/* The ticks in the shortest hold, at so many a second. */
int ew_hold_ticks_at(float rate);

/* Whether taking an input would change the facing. */
bool ew_input_turns_facing(const ew_body *body, const ew_feel *feel, ew_input input);

#endif
