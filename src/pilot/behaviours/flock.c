/* Flocking: Reynolds's three rules and the walls vote on the directions, and the one that is held has a head start. */
#include "motion/stepper.h"
#include "pilot/behaviours/behaviours.h"

/* It looks round at least this often, in s. */
#define FLOCK_LOOK_TIME 0.25f

/* It heeds walls within so many s of running, and more under inertia. */
#define FLOCK_WALL_TIME 1.0f

/* Mates are too near within this many times its width, or a stepper's cell. */
#define FLOCK_SPACE 2.0f

/* The weights of the votes. */
#define FLOCK_ALIGNMENT 1.0f  /* the way that its mates head, if they agree */
#define FLOCK_COHESION 2.0f   /* of the way to their middle, as a share of the radius */
#define FLOCK_SEPARATION 1.2f /* away from those that are too near */
#define FLOCK_SHYNESS 0.55f   /* away from the wall in each direction */
#define FLOCK_DEAD_END 3.0f   /* against a direction that has no room */
#define FLOCK_HABIT 0.3f      /* for the held direction, and less for those beside it */
#define FLOCK_WHIM 0.1f       /* at random */

/* Where its mates would have it go. Under inertia it heeds where they are sliding to. If it can see their middle, that
 * becomes the lookout from which it judges the walls, so that all of them turn the same way. */
static ew_vec2 pull_of_mates(const ew_pilot_context *context, const ew_targets *targets, float radius, ew_vec2 *lookout)
{
    const ew_body *body = context->body;
    ew_vec2 cell = context->feel->def.grid ? step_cell_size(context->feel, context->level) : v2(0.0f, 0.0f);
    float space = FLOCK_SPACE * max_f(max_f(body->size.x, body->size.y), cell.x);
    float inertia = inertia_now(context);
    ew_vec2 offsets = {0};
    ew_vec2 velocities = {0};
    ew_vec2 away = {0};
    float speeds = 0.0f;
    int count = 0;
    int on_the_spot = 0;
    for (int i = 0; targets->mates && i < targets->mate_count; i++) {
        const ew_target *mate = &targets->mates[i];
        ew_vec2 offset = v2_sub(mate->position, body->position);
        float distance = v2_length(offset);
        on_the_spot += distance == 0.0f;
        if (distance > 0.0f && distance <= radius && v2_is_finite(mate->velocity)) {
            offsets = v2_add(offsets, v2_add_scaled(offset, v2_sub(mate->velocity, body->velocity), inertia));
            velocities = v2_add(velocities, mate->velocity);
            speeds += v2_length(mate->velocity);
            away = v2_add_scaled(away, offset, min_f(1.0f / space - 1.0f / distance, 0.0f));
            count++;
        }
    }
    if (on_the_spot > 1) {
        /* One of them is itself. From another, any way is away. */
        away = v2_add(away, dir_vector((ew_dir)ew_random_below(&context->state->random, EW_DIR_NONE)));
    }
    ew_vec2 pull = v2_scale(away, FLOCK_SEPARATION / max_f(v2_length(away), 1.0f));
    ew_vec2 middle = v2_scale(offsets, 1.0f / (float)max_i(count, 1));
    if (count > 0 && ew_is_clear_between(context, body->position, v2_add(body->position, middle))) {
        pull = v2_add_scaled(pull, middle, FLOCK_COHESION / radius);
        *lookout = v2_add(body->position, middle);
    }
    return speeds > 0.0f ? v2_add_scaled(pull, velocities, FLOCK_ALIGNMENT / speeds) : pull;
}

/* What a direction loses if the body could meet a wall before it next looks round; FLT_MAX if it cannot be held. */
static float lack_of_room(const ew_pilot_context *context, ew_vec2 along)
{
    float slide = max_f(v2_dot(context->body->velocity, along), 0.0f) * inertia_now(context);
    float needed = slide + ew_running_speed(context->feel, context->gait) * FLOCK_LOOK_TIME;
    float room = ew_room_from(context, context->body->position, along, needed);
    return room >= needed ? 0.0f : room < hold_travel(context) ? FLT_MAX : FLOCK_DEAD_END + 1.0f - room / needed;
}

static ew_dir choose_flock_dir(const ew_pilot_context *context, ew_vec2 pull, ew_vec2 lookout, ew_dir held)
{
    float look = ew_running_speed(context->feel, context->gait) * (FLOCK_WALL_TIME + inertia_now(context));
    float closeness[EW_DIR_NONE];
    for (int dir = 0; dir < EW_DIR_NONE; dir++) {
        float share = 1.0f - ew_room_from(context, lookout, dir_vector((ew_dir)dir), look) / look;
        closeness[dir] = share * share;
        pull = v2_add_scaled(pull, dir_vector((ew_dir)dir), -FLOCK_SHYNESS * closeness[dir]);
    }
    pull = v2_add_scaled(pull, dir_vector(held), FLOCK_HABIT);
    ew_dir best = EW_DIR_NONE;
    float best_score = -FLT_MAX;
    for (int dir = 0; dir < EW_DIR_NONE; dir += dir_stride(context->feel)) {
        ew_vec2 along = dir_vector((ew_dir)dir);
        float whim = dir == (int)held ? 0.5f * FLOCK_HABIT : ew_random_range(&context->state->random, 0.0f, FLOCK_WHIM);
        float score = v2_dot(pull, along) - FLOCK_DEAD_END * closeness[dir] + whim - lack_of_room(context, along);
        if (score > best_score) {
            best = (ew_dir)dir;
            best_score = score;
        }
    }
    return best;
}

/* The memory holds its direction plus 1, or 0 for none, and counts the ticks until it next looks round. */
ew_intent ew_behave_flock(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets)
{
    ew_memory *memory = &context->state->memory;
    ew_dir dir = memory->choice - 1 < EW_DIR_NONE ? (ew_dir)(memory->choice - 1) : EW_DIR_NONE;
    if (context->gait->gain == 0.0f) {
        return intent_stand(EW_STATUS_MOVING);
    }
    if (memory->ticks == 0) {
        ew_vec2 lookout = context->body->position;
        ew_vec2 pull = pull_of_mates(context, targets, goal->radius, &lookout);
        dir = choose_flock_dir(context, pull, lookout, dir);
        memory->choice = dir == EW_DIR_NONE ? 0 : (uint32_t)dir + 1;
        /* Looks are spread over the ticks, or mates would all answer each other at once, and overshoot. */
        float wait = FLOCK_LOOK_TIME * ew_random_range(&context->state->random, 0.6f, 1.0f);
        memory->ticks = ticks_in(context->feel, wait);
    }
    return dir == EW_DIR_NONE ? intent_stand(EW_STATUS_BLOCKED) : intent_run(dir_vector(dir), 0.0f);
}

ew_input ew_pilot_flock(ew_pilot *pilot, const ew_body *body, const ew_feel *feel, const ew_target *mates, int count,
                        float radius, ew_nav *nav)
{
    ew_goal_def goal = {.kind = EW_GOAL_FLOCK, .radius = radius};
    return ew_pilot_pursue(pilot, body, feel, &goal, &(ew_targets){.mates = mates, .mate_count = count}, nav);
}
