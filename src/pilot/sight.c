/* Watching one target from tick to tick. */
#include "pilot/sight.h"

/* A target has done something when it is this many px, or px/s, from what the pilot expected. */
#define SURPRISE_DISTANCE 1.0f
#define SURPRISE_SPEED 1.0f

/* It has turned when the tangent of the angle to its last course passes this: 11 degrees. */
#define TURN_TANGENT 0.2f

/* One that has turned is expected to do so again for this many s. */
#define WARY_TIME 2.0f

/* Carries the belief on by a tick, and drops it for the truth once that has differed for long enough. */
static void update_belief(const ew_cockpit *cockpit, const ew_target *target)
{
    ew_pursuit *memory = cockpit->memory;
    if (has_flag(cockpit, EW_PURSUIT_HAS_SEEN) && cockpit->state->reaction_time > 0.0f) {
        memory->seen_position =
            v2_add_scaled(memory->seen_position, memory->seen_velocity, cockpit->feel->internal.tick_time);
        bool surprised = memory->late_ticks > 0 ||
                         v2_distance(memory->seen_position, target->position) > SURPRISE_DISTANCE ||
                         v2_distance(memory->seen_velocity, target->velocity) > SURPRISE_SPEED;
        if (surprised && memory->late_ticks < ticks_in(cockpit->feel, cockpit->state->reaction_time)) {
            memory->late_ticks++;
            return;
        }
        if (!surprised) {
            return;
        }
    }
    set_flag(cockpit, EW_PURSUIT_HAS_SEEN, true);
    memory->late_ticks = 0;
    memory->seen_position = target->position;
    memory->seen_velocity = target->velocity;
}

static void notice_turns(const ew_cockpit *cockpit)
{
    ew_pursuit *memory = cockpit->memory;
    count_down(&memory->wary_ticks);
    if (v2_is_zero(memory->seen_course)) {
        memory->seen_course = memory->seen_velocity;
    }
    float across = fabsf(v2_cross(memory->seen_course, memory->seen_velocity));
    if (across > TURN_TANGENT * v2_dot(memory->seen_course, memory->seen_velocity)) {
        memory->seen_course = memory->seen_velocity;
        memory->wary_ticks = ticks_in(cockpit->feel, WARY_TIME);
        memory->sure_ticks = 0;
    }
}

ew_target ew_watch_target(const ew_cockpit *cockpit, ew_target target)
{
    /* Kept, a NaN from the game would spoil every later tick, and every snapshot. */
    if (v2_is_finite(target.position) && v2_is_finite(target.velocity)) {
        update_belief(cockpit, &target);
        notice_turns(cockpit);
    } else if (!has_flag(cockpit, EW_PURSUIT_HAS_SEEN)) {
        return (ew_target){.position = cockpit->body->position};
    }
    return (ew_target){cockpit->memory->seen_position, cockpit->memory->seen_velocity, target.friction};
}
