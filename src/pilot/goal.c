#include "pilot/goal.h"

#include "base/error.h"
#include "pilot/goal_field.h"

/* ---- Kinds ---- */

#define GOAL_ROW(kind, name, fields, traits) [EW_GOAL_##kind] = {#name, ew_behave_##name, fields, traits},

static const ew_goal_row goal_kinds[] = {EW_GOAL_TABLE(GOAL_ROW)};

const ew_goal_row *ew_goal_row_of(ew_goal_kind kind) { return &goal_kinds[kind]; }

ew_goal_def ew_goal_def_default(void) { return (ew_goal_def){.kind = EW_GOAL_NONE}; }

const char *ew_goal_name(ew_goal_kind kind) { return (unsigned)kind < EW_GOAL_KINDS ? goal_kinds[kind].name : NULL; }

unsigned ew_goal_fields(ew_goal_kind kind) { return (unsigned)kind < EW_GOAL_KINDS ? goal_kinds[kind].fields : 0; }

/* ---- Goals ---- */

static bool goal_values_equal(const goal_value *value, const char *holder, const char *other)
{
    goal_content a = goal_content_of(value, holder);
    goal_content b = goal_content_of(value, other);
    bool is_real = value->type == GOAL_NUMBER || value->type == GOAL_VECTOR;
    return is_real ? v2_equal(a.numbers, b.numbers) : a.words[0] == b.words[0] && a.words[1] == b.words[1];
}

bool ew_handle_equal(ew_handle a, ew_handle b) { return a.index == b.index && a.generation == b.generation; }

static bool check_goal_field(const goal_field *field, const ew_goal_def *goal, ew_error *error)
{
    goal_holders holders = holders_of_field(field, goal);
    if (holders.count != 0 && !holders.first) {
        ew_fail(error, EW_ERROR_INVALID, "%s is null, but %s is %d", field->list.name, field->list.count_name,
                holders.count);
        return false;
    }
    bool valid = !field->list.name || ew_check_int(error, field->list.count_name, holders.count, 0, field->list.most);
    for (int i = 0; valid && i < holders.count; i++) {
        for (const goal_value *value = field->values; valid && value < field->values + goal_value_count(field);
             value++) {
            valid = ew_check_goal_value(value, goal_content_of(value, goal_holder_at(field, holders, i)), error);
        }
    }
    return valid;
}

bool ew_check_goal(const ew_goal_def *goal, ew_error *error)
{
    unsigned fields = ew_goal_fields(goal->kind);
    bool valid = ew_check_int(error, "kind", (int)goal->kind, 0, EW_GOAL_KINDS - 1);
    for (const goal_field *field; valid && (field = ew_next_goal_field(&fields)) != NULL;) {
        valid = check_goal_field(field, goal, error);
    }
    return valid && ew_check_goal_relations(goal, ew_goal_fields(goal->kind), error);
}

static bool goal_fields_equal(const goal_field *field, goal_holders a, goal_holders b)
{
    bool equal = a.count == b.count;
    for (int i = 0; equal && i < a.count; i++) {
        for (const goal_value *value = field->values; value < field->values + goal_value_count(field); value++) {
            equal &= goal_values_equal(value, goal_holder_at(field, a, i), goal_holder_at(field, b, i));
        }
    }
    return equal;
}

bool ew_goals_equal(const ew_goal_def *a, const ew_goal_def *b)
{
    unsigned fields = ew_goal_fields(a->kind);
    bool equal = a->kind == b->kind;
    for (const goal_field *field; equal && (field = ew_next_goal_field(&fields)) != NULL;) {
        equal = goal_fields_equal(field, holders_of_field(field, a), holders_of_field(field, b));
    }
    return equal;
}

uint32_t ew_goal_item_count(const ew_goal_def *goal)
{
    unsigned fields = ew_goal_fields(goal->kind);
    uint32_t count = 0;
    for (const goal_field *field; (field = ew_next_goal_field(&fields)) != NULL;) {
        count += field->list.name ? (uint32_t)holders_of_field(field, goal).count : 0;
    }
    return count;
}
