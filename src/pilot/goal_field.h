/* The fields of ew_goal_def, described so that one piece of code can check, compare or store any of them. */
#ifndef EW_PILOT_GOAL_FIELD_H
#define EW_PILOT_GOAL_FIELD_H

#include "pilot/goal.h"

#include <stddef.h>

typedef enum goal_type { GOAL_NUMBER, GOAL_VECTOR, GOAL_HANDLE, GOAL_TRUTH, GOAL_INTEGER } goal_type;

_Static_assert(sizeof(ew_patrol_end) == sizeof(int), "an enum is read as a GOAL_INTEGER");

/* One value in a goal, or in an item of a list. */
typedef struct goal_value {
    const char *name; /* for messages */
    goal_type type;
    size_t offset;
    float low, high; /* a vector's coordinates are within `high` of zero */
} goal_value;

enum { GOAL_MOST_VALUES = 4 };

/* A field is one value, or a list whose items each have a few. */
typedef struct goal_field {
    goal_value values[GOAL_MOST_VALUES]; /* up to the first with no name */
    struct {
        const char *name, *count_name; /* null if it is no list */
        size_t offset, count_offset, item_size;
        int most;
    } list;
} goal_field;

/* Takes the lowest bit out of a set of fields, and returns that field; null if there is none. */
const goal_field *ew_next_goal_field(unsigned *fields);

static inline int goal_value_count(const goal_field *field)
{
    int count = 1;
    while (count < GOAL_MOST_VALUES && field->values[count].name) {
        count++;
    }
    return count;
}

/* The structs that hold a field's values: a list's items, or else the goal itself. */
typedef struct goal_holders {
    const char *first;
    int count;
} goal_holders;

static inline goal_holders holders_of_field(const goal_field *field, const ew_goal_def *goal)
{
    goal_holders holders = {(const char *)goal, 1};
    if (field->list.name) {
        memcpy((void *)&holders.first, (const char *)goal + field->list.offset, sizeof holders.first);
        memcpy(&holders.count, (const char *)goal + field->list.count_offset, sizeof holders.count);
    }
    return holders;
}

static inline const char *goal_holder_at(const goal_field *field, goal_holders holders, int index)
{
    return holders.first + (size_t)index * field->list.item_size;
}

static inline void set_goal_list(const goal_field *field, ew_goal_def *goal, const void *items, int count)
{
    const void *first = count > 0 ? items : NULL;
    memcpy((char *)goal + field->list.offset, (const void *)&first, sizeof first);
    memcpy((char *)goal + field->list.count_offset, &count, sizeof count);
}

/* Where a field lies in the goal: its values, or a list's count. */
static inline size_t goal_field_offset(const goal_field *field)
{
    return field->list.name ? field->list.count_offset : field->values[0].offset;
}

size_t ew_goal_field_size(const goal_field *field);

/* Any value, taken out of its holder. The bytes that its type does not use are zero. */
typedef union goal_content {
    uint32_t words[2];
    ew_vec2 numbers;
    int integer;
    bool truth;
} goal_content;

static inline size_t goal_value_size(const goal_value *value)
{
    return value->type == GOAL_TRUTH
               ? sizeof(bool)
               : sizeof(uint32_t) * (value->type == GOAL_VECTOR || value->type == GOAL_HANDLE ? 2 : 1);
}

static inline goal_content goal_content_of(const goal_value *value, const char *holder)
{
    goal_content content = {0};
    memcpy(&content, holder + value->offset, goal_value_size(value));
    return content;
}

bool ew_check_goal_value(const goal_value *value, goal_content content, ew_error *error);

/* Checks those of some fields whose range depends on another. No list is looked into. */
bool ew_check_goal_relations(const ew_goal_def *goal, unsigned fields, ew_error *error);

#endif
