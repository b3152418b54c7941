/* Goals as the world keeps them, and the calls of the pilots that pursue them. */
#ifndef EW_WORLD_GOALS_H
#define EW_WORLD_GOALS_H

#include "eightway/world.h"

/* An ew_goal_def with only the fields that its kind reads; the rest are zero. */
typedef struct ew_goal {
    ew_vec2 values; /* the point, the offset, or nearest and furthest */
    ew_handle target;
    union {
        float radius;        /* if it has no items */
        uint32_t first_item; /* if it has */
    };
    uint16_t item_count;
    uint8_t kind;
    bool clockwise;
} ew_goal;

/* The goals' lists, each in one piece. Where a list lies affects no result. */
typedef struct ew_goal_items {
    ew_actor_wish *storage; /* the largest kind of item; a list of smaller ones is packed */
    uint32_t *owners;       /* at the first item of a list, the index of its actor */
    uint32_t capacity;
    uint32_t count; /* in use */
    uint32_t end;   /* all from here on are free */
} ew_goal_items;

/* Whether the fields that its kind reads are in range. Handles are not looked at. */
bool ew_check_goal(const ew_goal_def *def, ew_error *error);

/* How many of the world's max_goal_items a goal takes. */
uint32_t ew_goal_item_count(const ew_goal_def *def);

/* Replaces an actor's goal with one that is valid and has room. */
void ew_world_store_goal(ew_world *world, uint32_t index, const ew_goal_def *def);

/* The reverse. The lists point into the world. */
ew_goal_def ew_world_goal_def(const ew_world *world, uint32_t index);

/* Calls the actor's pilot for its goal. Returns false, with no call, if its target is gone. */
bool ew_world_call_pilot(ew_world *world, uint32_t index, const ew_body *body, ew_input *input);

#endif
