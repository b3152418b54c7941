/* What is inside a world. record.h says which of it is state. */
#ifndef EW_WORLD_STORE_H
#define EW_WORLD_STORE_H

#include "avoid/cells.h"
#include "avoid/traffic.h"
#include "base/arena.h"
#include "eightway/world.h"
#include "lanes/lanes.h"
#include "motion/action.h"
#include "pilot/goal.h"
#include "pilot/sleep.h"
#include "pilot/state.h"
#include "world/crowd.h"
#include "world/events.h"
#include "world/feels.h"
#include "world/goals.h"
#include "world/parties.h"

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
    uint8_t terrain;       /* under it */
    bool disturbed : 1;    /* its terrain, drive and course are out of date, and its alarm is set for the next step */
    bool asleep : 1;       /* the pilot's answer stands for the ticks from `asleep_from` to before `asleep_until` */
    bool is_diverted : 1;  /* traffic has sent it some other way than its goal would */
    bool has_stalled : 1;  /* by its pilot's watchdog */
    bool is_immovable : 1; /* by its def; the crowd's flag is also set while it rides a link */
    ew_angle wall_normal;  /* of the last wall that it met */
    uint32_t counted_at, asleep_from, asleep_until;
    uint32_t feel; /* its number in the table */
    ew_internal_body internal;
    ew_input wanted;
    ew_steering steering;
    uint32_t avoids;
    uint32_t generation;
    uint32_t first_item; /* of its goal's lists, if it has any */
    ew_packed_goal goal;
} ew_slot;

/* What other actors need to know of one, in half a cache line. */
typedef struct ew_presence {
    ew_course course; /* follows from the input that it holds */
    float radius;     /* px */
    float weight;     /* or EW_AUTO */
    uint32_t groups, blocks;
    uint32_t standing; /* follows from its steering and its goal */
} ew_presence;

/* See finder.h. Between steps, the crowd does not need the memory that holds these lists. */
typedef struct ew_finder {
    bool is_ready;          /* the lists are of where the actors are now */
    float cell_size, reach; /* px; no actor in a cell reaches further along x or y */
    ew_grid grid;
    uint32_t first_large;
    uint32_t *heads, *links; /* by key, and by actor */
    uint8_t *marks;          /* flags; all clear between queries */
} ew_finder;

struct ew_world {
    ew_world_def def;
    ew_arena arena; /* holds the world itself too */
    const ew_kernels *kernels;
    bool is_open; /* no pilot can have a route to follow */

    uint64_t tick;
    int count;
    uint32_t slot_count; /* slots from here on have never been used */
    uint32_t first_free; /* no slot before this one is empty */
    ew_slot *slots;
    ew_presence *presences;
    ew_pilot *pilots;
    uint64_t *users;
    ew_lanes lanes;
    ew_room_lanes *rooms; /* which the lanes have only while there is a level */
    ew_feel_table feels;
    ew_goal_items items;
    uint8_t *boxes, *platforms; /* flags: from the actor's def, and clear in an empty slot */
    uint32_t box_count, platform_count;
    uint8_t *steppers; /* flags: its feel has `grid` */
    uint32_t stepper_count;

    /* Flags for the events of the last step. */
    uint8_t *arrived, *met_wall;
    ew_event_state events;

    /* Scratch and caches. */
    uint64_t level_edits; /* how many the rooms and the sleeping pilots know of */
    uint8_t *due;         /* flags: its alarm rings in this step */
    uint8_t *deciding;    /* flags: it chooses how to avoid others in this step */
    uint8_t *leaving;     /* flags: its time on a link is up in this step */
    ew_crowd crowd;
    ew_finder finder;
    ew_traffic traffic;
    ew_cell_traffic cells; /* it has memory once there has been a stepper */
    ew_parties parties;
};

static inline bool lane_flag(const uint8_t *flags, uint32_t index)
{
    return ((unsigned)flags[index / EW_LANES] >> (index % EW_LANES) & 1U) != 0;
}

static inline void set_lane_flag(uint8_t *flags, uint32_t index, bool on)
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
static inline bool slot_is_live(const ew_world *world, uint32_t index) { return lane_flag(world->lanes.live, index); }

/* The first slot from `index` on whose flag is set; slot_count or more if there is none. */
static inline uint32_t next_flagged(const ew_world *world, const uint8_t *flags, uint32_t index)
{
    for (; index < world->slot_count; index = (index | (EW_WORD_FLAGS - 1U)) + 1) {
        uint64_t rest = flag_word(flags, index & ~(EW_WORD_FLAGS - 1U)) >> index % EW_WORD_FLAGS;
        if (rest != 0) {
            return index + (uint32_t)lowest_flag(rest);
        }
    }
    return index;
}

static inline ew_handle slot_handle(const ew_world *world, uint32_t index)
{
    return (ew_handle){index, world->slots[index].generation};
}

static inline const ew_feel *slot_feel(const ew_world *world, const ew_slot *slot)
{
    return &world->feels.entries[slot->feel].feel;
}

/* Its lists point into the world. */
static inline void slot_goal(const ew_world *world, uint32_t index, ew_goal_def *goal)
{
    const ew_slot *slot = &world->slots[index];
    ew_goal_unpack(&slot->goal, world->items.storage + slot->first_item, goal);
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

static inline void set_slot_action(ew_world *world, uint32_t index, const ew_internal_body *state)
{
    ew_slot *slot = &world->slots[index];
    slot->internal = *state;
    /* Only if it changes, since threads that end dashes may share the flag's byte. */
    bool is_immovable = slot->is_immovable || state->action == EW_ACTION_LINK;
    if (is_immovable != lane_flag(world->crowd.immovable, index)) {
        set_lane_flag(world->crowd.immovable, index, is_immovable);
    }
}

/* How an actor moves on some terrain, at its speed scale. It may point into itself, and so is not to be copied. */
typedef struct ew_footing {
    const ew_gait *gait;
    const ew_agility *agility;
    ew_gait scaled_gait;
    ew_agility scaled_agility;
} ew_footing;

static inline void slot_footing(const ew_world *world, const ew_slot *slot, int terrain, ew_footing *footing)
{
    const ew_feel_entry *entry = &world->feels.entries[slot->feel];
    footing->gait = scaled_gait_on(&entry->feel, terrain, &slot->internal, &footing->scaled_gait);
    footing->agility = &entry->agilities[terrain];
    if (slot->internal.scale_bits != 0) {
        footing->scaled_agility = ew_agility_of(&entry->feel, footing->gait);
        footing->agility = &footing->scaled_agility;
    }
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
        .internal = slot->internal,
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

/* Whether avoidance may overrule the actor's pilot. It has no say over a stepper, or one that is busy or stunned. */
static inline bool slot_steers(const ew_world *world, uint32_t index)
{
    const ew_slot *slot = &world->slots[index];
    return lane_flag(world->crowd.solid, index) && slot->avoids != 0 && slot->goal.kind != EW_GOAL_NONE &&
           slot->internal.action == EW_ACTION_NONE && speed_scale_of(&slot->internal) > 0.0f &&
           !lane_flag(world->steppers, index);
}

/* Whether its pilot is left alone while avoidance drives the actor. Most behaviours count ticks or
 * watch something that they must not miss, and so are called on every one. */
static inline bool slot_pilot_can_wait(const ew_world *world, uint32_t index)
{
    ew_goal_kind kind = world->slots[index].goal.kind;
    return kind == EW_GOAL_GOTO ||
           (goal_has_trait(kind, EW_TRAIT_TIMELESS) && const_state_of(&world->pilots[index])->reaction_time == 0.0f);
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

static inline uint32_t slot_standing(const ew_slot *slot)
{
    bool resting = slot->goal.kind == EW_GOAL_GOTO &&
                   (slot->status == EW_STATUS_ARRIVED || slot->steering.mode == EW_STEERING_SETTLED);
    uint32_t held_up = slot->is_diverted || slot->has_stalled ? EW_STANDING_HELD_UP : 0;
    return slot->goal.kind == EW_GOAL_NONE ? 0 : steering_standing(&slot->steering, resting) | held_up;
}

/* The actor that it means to meet, and so does not avoid; UINT32_MAX if there is none. */
static inline uint32_t quarry_of(const ew_packed_goal *goal)
{
    return goal_has_trait(goal->kind, EW_TRAIT_SEEKS) ? goal->target.index : UINT32_MAX;
}

/* The groups of an actor that is added with the defaults. */
enum { EW_PLAIN_GROUPS = 1 };

/* An actor's entry in the crowd's members. */
static inline uint32_t member_for(uint32_t index, const ew_presence *presence)
{
    bool unusual = (presence->groups != EW_PLAIN_GROUPS) | !(presence->blocks & EW_PLAIN_GROUPS) |
                   (float_bits(presence_weight(presence)) != EW_BITS_OF_ONE);
    return index | (unusual ? EW_MEMBER_UNUSUAL : 0) |
           ((presence->standing & EW_STANDING_NOTABLE) ? EW_MEMBER_NOTABLE : 0);
}

/* A loop over scattered actors fetches the memory of this many together, so that the waits overlap. */
enum { EW_FETCH_BATCH = 24 };

/* One that picks some of a run's circles takes them from so many at a time. About a quarter are picked. */
enum { EW_FETCH_WINDOW = 4 * EW_FETCH_BATCH };

static inline uint32_t window_end(uint32_t circle, ew_run run)
{
    return run.end - circle < EW_FETCH_WINDOW ? run.end : circle + EW_FETCH_WINDOW;
}

EW_FETCHER fetch_slot(const ew_world *world, uint32_t index)
{
    /* A slot starts anywhere in a cache line, so it can reach into four. */
    const char *slot = (const char *)&world->slots[index];
    EW_PREFETCH(slot);
    EW_PREFETCH(slot + sizeof(ew_slot) / 3);
    EW_PREFETCH(slot + 2 * sizeof(ew_slot) / 3);
    EW_PREFETCH(slot + sizeof(ew_slot) - 1);
    EW_PREFETCH(&world->presences[index]);
    EW_PREFETCH(world->lanes.motion[index / EW_LANES].x);
    EW_PREFETCH(world->lanes.motion[index / EW_LANES].vx);
    /* Among walls, most things that are done to an actor involve its pilot. */
    if (!world->is_open) {
        const ew_mover *mover = &const_state_of(&world->pilots[index])->mover;
        EW_PREFETCH(&mover->press);
        EW_PREFETCH(&mover->waypoint);
        EW_PREFETCH(&mover->watchdog);
    }
}

/* Stands in for the calls that a pilot has missed, asleep or overruled, before a tick. `expected` is where free
 * motion has taken the body by then. */
static inline void catch_pilot_up(ew_pilot *pilot, const ew_slot *slot, uint32_t tick, const ew_motion *expected)
{
    int32_t missed = (int32_t)(tick - slot->asleep_from);
    if (missed > 0 && slot->asleep) {
        ew_pilot_skip(pilot, missed, expected);
    } else if (missed > 0 && slot->goal.kind != EW_GOAL_NONE) {
        ew_pilot_hinder(pilot, missed);
    }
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

/* Keep the finder's lists right while it is ready: take an actor out before it is moved or removed, and put it in
 * after. */
void ew_finder_add(ew_world *world, uint32_t index);
void ew_finder_remove(ew_world *world, uint32_t index);

/* Allocates what steppers need, if a feel is the world's first with `grid`. Returns false if there is no memory. */
bool ew_world_make_room_for_steps(ew_world *world, const ew_feel *feel, ew_error *error);

/* Runs tasks 0 to `count` - 1 through the world's hook. */
void ew_world_run(ew_world *world, ew_task *task, int count);

#endif
