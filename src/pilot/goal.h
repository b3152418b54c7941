/* All that follows from the table of the kinds of goal. A goal's fields that its kind does
 * not read are never looked at. */
#ifndef EW_PILOT_GOAL_H
#define EW_PILOT_GOAL_H

#include "base/bytes.h"
#include "pilot/goal_table.h"
#include "pilot/intent.h"

/* Turns one kind of goal, and what the pilot sees of its targets, into an intent. Each has a file in behaviours/. */
typedef ew_intent ew_behaviour(const ew_pilot_context *context, const ew_goal_def *goal, const ew_targets *targets);

#define EW_DECLARE_BEHAVIOUR(kind, name, fields, traits) ew_behaviour ew_behave_##name;
EW_GOAL_TABLE(EW_DECLARE_BEHAVIOUR)

#define EW_NUMBER_ROW(kind, name, fields, traits) EW_ROW_OF_##kind,
enum { EW_GOAL_TABLE(EW_NUMBER_ROW) EW_GOAL_KINDS };

typedef struct ew_goal_row {
    const char *name;
    ew_behaviour *behave;
    unsigned fields; /* EW_FIELD_ bits */
    unsigned traits; /* EW_TRAIT_ bits */
} ew_goal_row;

/* The kind must be known. */
const ew_goal_row *ew_goal_row_of(ew_goal_kind kind);

static inline bool goal_has_trait(ew_goal_kind kind, unsigned trait)
{
    return (ew_goal_row_of(kind)->traits & trait) != 0;
}

/* The index of the waypoint that a patrol reached in the pilot's last call, or else -1. */
int ew_pilot_passed_waypoint(const ew_pilot *pilot);

/* Room for one item of any of a goal's lists. A list of smaller items is packed into its share. */
typedef union ew_goal_item {
    ew_vec2 waypoint;
    ew_handle threat;
    ew_actor_wish wish;
    ew_pause pause;
} ew_goal_item;

/* Whether the kind is known and its fields are in range. Handles are not looked at. The functions
 * below take only goals that pass. */
bool ew_check_goal(const ew_goal_def *goal, ew_error *error);

bool ew_goals_equal(const ew_goal_def *a, const ew_goal_def *b);

/* The length of its lists together. */
uint32_t ew_goal_item_count(const ew_goal_def *goal);

/* A copy whose lists are in `items`, and whose other fields are zero. */
ew_goal_def ew_goal_copy(const ew_goal_def *goal, ew_goal_item *items);

/* A goal without its lists, in little room. Its point and its target can be read in place, if its kind has them. */
typedef struct ew_packed_goal {
    ew_vec2 point;
    ew_handle target;
    unsigned char rest[15]; /* the other fields, last first; they run on over `target` and `point` if those are free */
    uint8_t kind;
} ew_packed_goal;

/* Packs a goal, and copies its lists to `items`. */
ew_packed_goal ew_goal_pack(const ew_goal_def *goal, ew_goal_item *items);

/* The goal that was packed, with its lists in `items`. The fields that its kind does not read are zero. */
void ew_goal_unpack(const ew_packed_goal *packed, const ew_goal_item *items, ew_goal_def *goal);

/* For snapshots and hashes: the kind, which fields follow, and those fields. */
void ew_goal_write(const ew_goal_def *goal, ew_writer *writer);

/* Reads a goal, with its lists put in `items`, and returns their length. With null `items` the lists
 * are only checked, and the goal has them empty. A goal that is not valid fails the reader. */
uint32_t ew_goal_read(ew_goal_def *goal, ew_goal_item *items, ew_reader *reader);

#endif
