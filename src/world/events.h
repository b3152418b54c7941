/* What a world keeps for the events that it gives only when asked. None of it has any effect on motion, and its
 * arrays are null until then.
 *
 *   actor_events.c  notices what has changed for each actor: its status, terrain and walls
 *   touches.c       follows pairs from their first contact until they part
 *   events.c        reads out every kind */
#ifndef EW_WORLD_EVENTS_H
#define EW_WORLD_EVENTS_H

#include "base/bytes.h"
#include "eightway/world.h"

#define EW_EVENTS_OF_TOUCH (EW_EVENT_BIT(EW_EVENT_TOUCH_BEGAN) | EW_EVENT_BIT(EW_EVENT_TOUCH_ENDED))
#define EW_EVENTS_OF_CHANGE (EW_EVENT_BIT(EW_EVENT_WALL_BEGAN + 1) - EW_EVENT_BIT(EW_EVENT_STATUS))

/* What the game has been told of an actor. */
typedef struct ew_told {
    uint8_t status, terrain;
    uint8_t walls; /* a bit for the ew_dir out of each wall that it is still pressing on */
} ew_told;

typedef struct ew_actor_changes {
    ew_cell wall_place; /* the cell, or the shape in `x` */
    uint32_t link;
    uint16_t waypoint;
    ew_angle wall_normal;
    uint8_t wall_kind;
    uint8_t kinds;     /* a bit for each that happened in the last step, from EW_EVENT_STATUS on */
    uint8_t walls_met; /* like `told.walls`, for the step under way */
    ew_told told;
} ew_actor_changes;

typedef enum ew_touch_stage { EW_TOUCH_BEGAN, EW_TOUCH_HELD, EW_TOUCH_ENDED } ew_touch_stage;

typedef struct ew_touching_pair {
    ew_handle actor, other; /* the lower index first */
    uint32_t next;          /* in its bucket: a place plus one, or 0 */
    ew_angle normal;        /* as it began */
    uint8_t stage;
} ew_touching_pair;

typedef struct ew_event_state {
    uint32_t given; /* the kinds that were asked for in the last step */

    ew_actor_changes *changes; /* by actor */
    uint8_t *changed;          /* flags: it has `kinds` or `walls` */

    ew_touching_pair *touches; /* the oldest first */
    uint32_t *buckets;
    uint32_t touch_count;
    int touches_refused;   /* in the last step */
    bool may_lack_touches; /* for that reason, or since the crowd had no room for all its pairs */
} ew_event_state;

/* Forgets the last step's events, before another. */
void ew_begin_events(ew_world *world);

/* Finds the rest of this step's, once every actor is in its place. */
void ew_finish_events(ew_world *world);

/* Sets the actors and the normal of the contact at a place in the crowd's pairs, or else of the next. Moves `place`
 * on past it, and returns false if there is none. */
bool ew_next_contact(const ew_world *world, int *place, ew_event *event);

/* ---- actor_events.c ---- */

/* These write only to the actor's own chunk, and do nothing unless such events are asked for. */
void ew_note_link(ew_world *world, uint32_t index, int link);
void ew_note_waypoint(ew_world *world, uint32_t index, int waypoint);
void ew_note_walls(ew_world *world, uint32_t index, const ew_step *step);

/* Drops an actor's events, and has its next ones follow from `told`. */
void ew_reset_changes(ew_world *world, uint32_t index, ew_told told);

/* The same for every actor, from how it is now. */
void ew_reset_all_changes(ew_world *world);

void ew_clear_changes(ew_world *world);
void ew_find_changes(ew_world *world);

/* Sets the actor and the details of the first event of a kind from slot `place` on, and moves `place` past it. */
bool ew_next_change(const ew_world *world, int *place, ew_event *event);

enum { EW_SAVED_TOLD_BYTES = 7 };

/* Writes what has been told of each actor, where that is not simply how it is now. */
void ew_save_told(const ew_world *world, ew_writer *writer);

/* Once the actors are back. Any bytes are safe. */
void ew_restore_told(ew_world *world, ew_reader reader);

/* ---- touches.c ---- */

void ew_follow_touches(ew_world *world);

/* Like ew_next_change. */
bool ew_next_touch(const ew_world *world, int *place, ew_event *event);

enum { EW_SAVED_TOUCH_BYTES = 16 };

void ew_save_touches(const ew_world *world, ew_writer *writer);

/* There must be room for them. Any bytes are safe: a touch of actors that are not there ends at the next step. */
void ew_restore_touches(ew_world *world, ew_reader reader);

#endif
