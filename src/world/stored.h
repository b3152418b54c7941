/* An actor as a snapshot stores it, and as the world's hash sees it. */
#ifndef EW_WORLD_STORED_H
#define EW_WORLD_STORED_H

#include "world/record.h"
#include "world/tagged.h"

typedef struct ew_saved_actor {
    ew_actor_record record;
    uint32_t index;
    uint32_t feel_owner; /* the lowest index of an actor with the same feel, which alone stores it */

    /* Given to a reader: the world's def, and where the feel and the goal's lists go. With null `items` the
     * lists are only checked, and left out of the record. */
    const ew_world_def *world_def;
    ew_feel *feel;
    ew_goal_item *items;

    /* Found by a reader. */
    uint32_t item_count;
    ew_reader plan;
} ew_saved_actor;

void ew_write_actor(ew_writer *writer, const ew_saved_actor *actor);

/* Reads the next actor, with its plan left unread. Gives EW_ERROR_VERSION if it needs a later library. */
ew_result ew_read_actor(ew_reader *actors, ew_saved_actor *actor);

/* The parts that format 1 has too. */
void ew_read_actor_feel(ew_reader *reader, ew_saved_actor *actor);
void ew_read_actor_body(ew_reader *reader, ew_saved_actor *actor);
void ew_read_actor_presence(ew_reader *reader, ew_saved_actor *actor);

/* Works out the feel from the def that its records have given. */
ew_result ew_finish_actor_feel(ew_saved_actor *actor);

/* What the actor's pilot and its avoidance mean to do, which only this version understands. */
void ew_write_plan(ew_writer *writer, const ew_actor_record *record);
void ew_read_plan(ew_reader *reader, ew_actor_record *record);

#endif
