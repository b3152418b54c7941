/* What is inside a world. record.h says which of it is state. */
#ifndef EW_WORLD_STORE_H
#define EW_WORLD_STORE_H

#include "eightway/world.h"
#include "motion/physics.h"
#include "world/crowd.h"
#include "world/feels.h"
#include "world/goals.h"
#include "world/lanes.h"
#include "world/steering.h"

/* A step's work is split into chunks of this many actors: a few microseconds of it at the least. */
enum { EW_CHUNK = 1024, EW_CHUNK_BLOCKS = EW_CHUNK / EW_LANES };

/* The part of an actor that is not in the lanes. Nothing touches it on a tick when the actor's
 * alarm is silent and the kernel can move it. Ticks here are the low 32 bits of the world's. */
typedef struct ew_slot {
    ew_vec2 push, size;
    ew_input input;
    uint16_t input_ticks, facing_ticks; /* as they were on tick `counted_at` */
    uint8_t facing;
    ew_mask mask;
    uint8_t status;
    bool asleep; /* the pilot's answer stands for the ticks from `asleep_from` to before `asleep_until` */
    uint32_t counted_at, asleep_from, asleep_until;
    uint32_t feel; /* its number in the table */
    ew_input wanted;
    ew_steering steering;
    ew_goal goal;
    uint32_t avoids;
    uint32_t generation;
    ew_angle wall_normal; /* of the last wall that it met */
    uint64_t user;
} ew_slot;

/* What other actors need to know of one, in half a cache line. */
typedef struct ew_presence {
    ew_course course; /* follows from the input that it holds */
    float radius;     /* px */
    float weight;     /* or EW_AUTO */
    uint32_t groups, blocks;
    uint32_t standing; /* follows from its steering and its goal */
} ew_presence;

struct ew_world {
    ew_world_def def;
    const ew_kernels *kernels;
    bool is_open; /* no pilot can have a route to follow */

    uint64_t tick;
    int count;
    uint32_t slot_count; /* slots from here on have never been used */
    uint32_t first_free; /* no slot before this one is empty */
    ew_slot *slots;
    ew_presence *presences;
    ew_pilot *pilots;
    ew_lanes lanes;
    ew_feel_table feels;
    ew_goal_items items;

    /* Flags for the events of the last step. */
    uint8_t *arrived, *met_wall;

    /* Scratch and caches. */
    uint64_t level_edits; /* how many the rooms and the sleeping pilots know of */
    uint32_t *due;        /* each chunk lists its actors whose alarm rang from its own first index on */
    int *due_counts;      /* by chunk */
    uint8_t *deciding;    /* flags: it chooses how to avoid others in this step */
    ew_crowd crowd;
};

static inline bool flag_of(const uint8_t *flags, uint32_t index)
{
    return ((unsigned)flags[index / EW_LANES] >> (index % EW_LANES) & 1U) != 0;
}

static inline void set_flag(uint8_t *flags, uint32_t index, bool on)
{
    unsigned bit = 1U << (index % EW_LANES);
    flags[index / EW_LANES] = (uint8_t)((flags[index / EW_LANES] & ~bit) | (on ? bit : 0U));
}

static inline int block_count(const ew_world *world) { return (int)((world->slot_count + EW_LANES - 1) / EW_LANES); }
static inline int chunk_count(const ew_world *world) { return (int)((world->slot_count + EW_CHUNK - 1) / EW_CHUNK); }
static inline int chunk_end_block(const ew_world *world, int chunk)
{
    return min_i((chunk + 1) * EW_CHUNK_BLOCKS, block_count(world));
}

static inline uint32_t short_tick(const ew_world *world) { return (uint32_t)world->tick; }
static inline bool slot_is_live(const ew_world *world, uint32_t index) { return flag_of(world->lanes.live, index); }

static inline ew_handle slot_handle(const ew_world *world, uint32_t index)
{
    return (ew_handle){index, world->slots[index].generation};
}

static inline const ew_feel *slot_feel(const ew_world *world, const ew_slot *slot)
{
    return &world->feels.entries[slot->feel].feel;
}

static inline ew_vec2 slot_position(const ew_world *world, uint32_t index)
{
    const ew_motion_lanes *motion = &world->lanes.motion[index / EW_LANES];
    return v2(motion->x[index % EW_LANES], motion->y[index % EW_LANES]);
}

static inline ew_vec2 slot_velocity(const ew_world *world, uint32_t index)
{
    const ew_motion_lanes *motion = &world->lanes.motion[index / EW_LANES];
    return v2(motion->vx[index % EW_LANES], motion->vy[index % EW_LANES]);
}

static inline ew_motion slot_motion(const ew_world *world, uint32_t index)
{
    return (ew_motion){slot_position(world, index), slot_velocity(world, index), world->slots[index].push};
}

static inline void set_slot_lane(ew_world *world, uint32_t index, ew_vec2 position, ew_vec2 velocity)
{
    ew_motion_lanes *motion = &world->lanes.motion[index / EW_LANES];
    motion->x[index % EW_LANES] = position.x;
    motion->y[index % EW_LANES] = position.y;
    motion->vx[index % EW_LANES] = velocity.x;
    motion->vy[index % EW_LANES] = velocity.y;
}

static inline void set_slot_motion(ew_world *world, uint32_t index, const ew_body *body)
{
    set_slot_lane(world, index, body->position, body->velocity);
    world->slots[index].push = body->push;
    world->lanes.paces[index / EW_LANES] = EW_PACE_CHANGING;
}

/* Sets the part of a body that ew_body_take_input changes, as it is on a tick. */
static inline void set_slot_hand(ew_slot *slot, const ew_body *body, uint32_t tick)
{
    slot->input = body->input;
    slot->facing = (uint8_t)body->facing;
    slot->input_ticks = body->input_ticks;
    slot->facing_ticks = body->facing_ticks;
    slot->counted_at = tick;
}

/* The actor's body on the world's tick. */
static inline ew_body slot_body(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    int uncounted = (int)(short_tick(world) - slot->counted_at);
    return (ew_body){
        .position = slot_position(world, index),
        .velocity = slot_velocity(world, index),
        .push = slot->push,
        .size = slot->size,
        .input = slot->input,
        .facing = (ew_dir)slot->facing,
        .input_ticks = (uint16_t)min_i(slot->input_ticks + uncounted, UINT16_MAX),
        .facing_ticks = (uint16_t)min_i(slot->facing_ticks + uncounted, UINT16_MAX),
        .mask = slot->mask,
    };
}

static inline void set_slot_room(ew_world *world, uint32_t index, ew_rect rect)
{
    ew_room_lanes *room = &world->lanes.room[index / EW_LANES];
    room->left[index % EW_LANES] = rect.left;
    room->top[index % EW_LANES] = rect.top;
    room->right[index % EW_LANES] = rect.right;
    room->bottom[index % EW_LANES] = rect.bottom;
}

static inline void forget_slot_room(ew_world *world, uint32_t index)
{
    if (world->lanes.room) {
        set_slot_room(world, index, (ew_rect){1.0f, 1.0f, -1.0f, -1.0f});
    }
}

static inline bool slot_room_holds(const ew_world *world, uint32_t index, ew_vec2 point)
{
    const ew_room_lanes *room = &world->lanes.room[index / EW_LANES];
    uint32_t lane = index % EW_LANES;
    return point.x >= room->left[lane] && point.x <= room->right[lane] && point.y >= room->top[lane] &&
           point.y <= room->bottom[lane];
}

/* Whether avoidance may overrule the actor's pilot. */
static inline bool slot_steers(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    return flag_of(world->crowd.solid, index) && slot->avoids != 0 && slot->goal.kind != EW_GOAL_NONE;
}

/* What EW_AUTO weighs while the game drives the actor: more than a crowd of ones can shove. */
#define EW_DRIVEN_WEIGHT 1000.0f

static inline float presence_weight(const ew_presence *presence)
{
    if (presence->weight != EW_AUTO) {
        return presence->weight;
    }
    return (presence->standing & EW_STANDING_PILOTED) ? 1.0f : EW_DRIVEN_WEIGHT;
}

/* Whether a handle names an actor. If it does not, `error` says so. */
bool ew_check_handle(const ew_world *world, const char *field, ew_handle actor, ew_error *error);

/* Catches a sleeping pilot up to the world's tick, and has the actor think again in the next step.
 * `expected` is where free motion has taken the body. */
void ew_world_wake(ew_world *world, uint32_t index, const ew_motion *expected);

/* The same, before a change to a body that has moved freely so far. */
static inline void disturb_slot(ew_world *world, uint32_t index)
{
    ew_motion motion = slot_motion(world, index);
    ew_world_wake(world, index, &motion);
}

/* Brings an actor's presence up to date with its goal, its steering and the input that it holds or is about to. */
void ew_world_show(ew_world *world, uint32_t index, const ew_gait *gait, ew_vec2 thrust);

/* Runs tasks 0 to `count` - 1 through the world's hook. */
void ew_world_run(ew_world *world, ew_task *task, int count);

#endif
