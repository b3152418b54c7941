/* Group orders. A group is kept only in its members' pilots, so they may leave it at any time. */
#ifndef EW_WORLD_GROUPS_H
#define EW_WORLD_GROUPS_H

#include "world/store.h"

/* The work of giving out places grows with the square of the members. */
enum { EW_MAX_GROUP = 4096 };

/* Lists of actors, in memory that the crowd needs only once they have moved. There is a head and a link for each slot.
 * Either is an index plus one, and 0 ends a list. */
typedef struct ew_actor_lists {
    uint32_t *heads, *links;
} ew_actor_lists;

_Static_assert(sizeof(ew_put_aside) >= 2 * sizeof(uint32_t), "the lists must fit");

static inline ew_actor_lists actor_lists(const ew_world *world)
{
    uint32_t *heads = (void *)world->crowd.put_aside;
    return (ew_actor_lists){heads, heads + world->slot_count};
}

static inline void list_actor(ew_actor_lists lists, uint32_t key, uint32_t index)
{
    lists.links[index] = lists.heads[key];
    lists.heads[key] = index + 1;
}

static inline ew_march *slot_march(const ew_world *world, uint32_t index)
{
    return &state_of(&world->pilots[index])->march;
}

/* What decides where the members of a group can stand and walk. */
typedef struct ew_group_ground {
    const ew_level *level; /* or null */
    const ew_feel *feel;
    ew_vec2 size; /* px */
    ew_mask mask;
} ew_group_ground;

/* ---- places.c ---- */

bool ew_check_group_def(const ew_group_def *def, ew_error *error);

/* Whether a member may stay at a place: it is in no wall, and on no hazard or link. */
bool ew_is_free_place(const ew_group_ground *ground, ew_vec2 place);

/* The point itself or, for a stepper, the middle of its cell. */
ew_vec2 ew_standing_place(const ew_group_ground *ground, ew_vec2 point);

/* The share of a straight line, from 0 to 1, that a member can walk. */
float ew_walkable_share(const ew_group_ground *ground, ew_vec2 from, ew_vec2 to);

/* The spacing that EW_AUTO gives to members that are as wide as its `size`, or so many px if that is more. */
float ew_usual_spacing(const ew_group_ground *ground, float width);

ew_vec2 ew_middle_of(const ew_vec2 *points, int count);

/* ew_group_places, for a valid def. */
void ew_give_places(const ew_group_def *def, const ew_group_ground *ground, const ew_vec2 *positions, int count,
                    ew_vec2 *places);

/* Whether two bodies would have to pass each other to reach their places, and so had better swap them. */
static inline bool ways_cross(ew_vec2 from_a, ew_vec2 to_a, ew_vec2 from_b, ew_vec2 to_b)
{
    return v2_dot(v2_sub(from_a, from_b), v2_sub(to_a, to_b)) < 0.0f;
}

/* ---- stages.c ---- */

/* A group's shape is judged by so many of its members. */
enum { EW_SHAPE_SAMPLES = 32 };

typedef struct ew_group_shape {
    ew_group_ground ground;
    float least_way; /* px from one stage to the next */
    float disorder;  /* px: the furthest that any member is from its place */
    int count;
    ew_vec2 offsets[EW_SHAPE_SAMPLES];
} ew_group_shape;

/* Moves a group's stage on towards its goal. Returns false if the nav has yet to answer. */
bool ew_find_next_stage(const ew_group_shape *shape, ew_nav *nav, ew_vec2 goal, ew_vec2 *stage);

/* ---- groups.c ---- */

/* The number of the group that an actor is in, from 1 to slot_count, or 0. */
uint32_t ew_world_group_of(const ew_world *world, uint32_t index);

/* Sets the pace of the members that are listed from `first` on, and sends them on once all are at their stage. */
void ew_world_lead_group(ew_world *world, uint32_t first);

/* The part of ew_drop_those_in_step that is for a group. */
int ew_drop_ranks_in_step(const ew_world *world, uint32_t index, uint32_t *circles, int count);

#endif
