/* A world's state as plain records, for snapshots.
 *
 * The state is the tick, the generation of every slot, a record for each actor, and what the level
 * and the nav hold. All else is scratch or cache. A world that is reset and given back its
 * generations and records, in any order, carries on with the same bits. */
#ifndef EW_WORLD_RECORD_H
#define EW_WORLD_RECORD_H

#include "world/store.h"

typedef struct ew_actor_record {
    const ew_feel *feel;
    uint64_t user;
    ew_pilot pilot;   /* awake: it is owed no ew_pilot_skip */
    ew_goal_def goal; /* its handles may be stale */
    ew_body body;
    ew_input wanted; /* the game's input, or else the pilot's last answer */
    ew_status status;
    ew_steering steering;
    float radius, weight;
    uint32_t groups, avoids, blocks;
    ew_actor_shape shape;
    bool immovable, platform;
} ew_actor_record;

/* The record of a slot that holds an actor. Its feel and its goal's lists point into the world. */
void ew_world_gather(const ew_world *world, uint32_t index, ew_actor_record *record);

/* Whether the feel, the body, the radius, the weight and the goal are fit for this world. */
bool ew_world_check_record(const ew_world *world, const ew_actor_record *record, ew_error *error);

/* Removes every actor and event, zeroes every generation and sets the tick. */
void ew_world_reset(ew_world *world, uint64_t tick);

/* Sets the generation of an empty slot: that of the last actor that it held. */
void ew_world_put_generation(ew_world *world, uint32_t index, uint32_t generation);

/* Fills an empty slot under max_actors from a record that has passed the check. It cannot fail, so
 * the caller sees to max_feels and max_goal_items. The record may point into this world only at a feel
 * that is in use, or at the first free goal item. */
void ew_world_put(ew_world *world, ew_handle actor, const ew_actor_record *record);

/* ---- The same, part by part ---- */

bool ew_check_actor_body(const ew_body *body, ew_error *error);
bool ew_check_actor_feel(const ew_world *world, const ew_feel *feel, ew_error *error);

/* The actor must be out of the finder, and is put back in. */
void ew_set_slot_body(ew_world *world, uint32_t index, const ew_body *body);

/* The slot's last feel must have been released. */
void ew_set_slot_feel(ew_world *world, uint32_t index, const ew_feel *feel);

/* How the actor meets others, and who it is to the game. Its body is to be set next. */
void ew_set_slot_presence(ew_world *world, uint32_t index, const ew_actor_record *record);

void ew_empty_slot(ew_world *world, uint32_t index);

#endif
