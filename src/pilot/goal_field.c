#include "pilot/goal_field.h"

#include "base/error.h"

#define GOAL_MEMBER(member, type, low, high)                                                                           \
    {                                                                                                                  \
        {{#member, type, offsetof(ew_goal_def, member), low, high}}, { 0 }                                             \
    }
#define GOAL_SIDE(side)                                                                                                \
    {                                                                                                                  \
        "area." #side, GOAL_NUMBER, offsetof(ew_goal_def, area.side), -EW_MAX_COORDINATE, EW_MAX_COORDINATE            \
    }
#define GOAL_LIST(member, count, item, most)                                                                           \
    {                                                                                                                  \
#member, #count, offsetof(ew_goal_def, member), offsetof(ew_goal_def, count), sizeof(item), most               \
    }

/* In the order of the EW_FIELD_ bits, which is the order in which they are stored. */
static const goal_field goal_field_table[] = {
    GOAL_MEMBER(point, GOAL_VECTOR, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(target, GOAL_HANDLE, 0.0f, 0.0f),
    GOAL_MEMBER(offset, GOAL_VECTOR, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(radius, GOAL_NUMBER, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(nearest, GOAL_NUMBER, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(furthest, GOAL_NUMBER, 0.0f, EW_MAX_COORDINATE),
    GOAL_MEMBER(clockwise, GOAL_TRUTH, 0.0f, 0.0f),
    {{{"each of waypoints", GOAL_VECTOR, 0, 0.0f, EW_MAX_COORDINATE}},
     GOAL_LIST(waypoints, waypoint_count, ew_vec2, UINT16_MAX)},
    {{{"each of threats", GOAL_HANDLE, 0, 0.0f, 0.0f}},
     GOAL_LIST(threats, threat_count, ew_handle, EW_MAX_GOAL_TARGETS)},
    {{{"the target of a wish", GOAL_HANDLE, offsetof(ew_actor_wish, target), 0.0f, 0.0f},
      {"the weight of a wish", GOAL_NUMBER, offsetof(ew_actor_wish, weight), -1.0e6f, 1.0e6f},
      {"the range of a wish", GOAL_NUMBER, offsetof(ew_actor_wish, range), 0.0f, 4.0f * EW_MAX_COORDINATE}},
     GOAL_LIST(wishes, wish_count, ew_actor_wish, EW_MAX_GOAL_TARGETS)},
    {{GOAL_SIDE(left), GOAL_SIDE(top), GOAL_SIDE(right), GOAL_SIDE(bottom)}, {0}},
    {{{"the time of a pause", GOAL_NUMBER, offsetof(ew_pause, time), 0.0f, EW_MAX_PAUSE},
      {"the facing of a pause", GOAL_VECTOR, offsetof(ew_pause, facing), 0.0f, 2.0f * EW_MAX_COORDINATE}},
     GOAL_LIST(pauses, pause_count, ew_pause, UINT16_MAX)},
    GOAL_MEMBER(then, GOAL_INTEGER, EW_PATROL_LOOP, EW_PATROL_STOP),
    GOAL_MEMBER(first_waypoint, GOAL_INTEGER, EW_RESUME, UINT16_MAX),
    GOAL_MEMBER(intent, GOAL_INTEGER, EW_INTENT_STAND, EW_INTENT_RUN),
    GOAL_MEMBER(velocity, GOAL_VECTOR, 0.0f, 2.0f * EW_MAX_COORDINATE),
    GOAL_MEMBER(gap, GOAL_NUMBER, 0.0f, EW_MAX_COORDINATE),
};

const goal_field *ew_next_goal_field(unsigned *fields)
{
    if (*fields == 0) {
        return NULL;
    }
    int number = 0;
    while (!(*fields >> number & 1U)) {
        number++;
    }
    *fields &= *fields - 1;
    return &goal_field_table[number];
}

bool ew_check_goal_value(const goal_value *value, goal_content content, ew_error *error)
{
    if (value->type == GOAL_INTEGER) {
        return ew_check_int(error, value->name, content.integer, (int)value->low, (int)value->high);
    }
    if (value->type == GOAL_VECTOR) {
        return ew_check_vector(error, value->name, content.numbers, value->high);
    }
    return value->type != GOAL_NUMBER || ew_check_range(error, value->name, content.numbers.x, value->low, value->high);
}

size_t ew_goal_field_size(const goal_field *field)
{
    return field->list.name ? sizeof(int) : (size_t)goal_value_count(field) * goal_value_size(field->values);
}

bool ew_check_goal_relations(const ew_goal_def *goal, unsigned fields, ew_error *error)
{
    const ew_rect *area = &goal->area;
    return (goal->kind != EW_GOAL_GOTO_ANY ||
            ew_check_int(error, "waypoint_count", goal->waypoint_count, 0, EW_MAX_GOAL_PLACES)) &&
           (!(fields & EW_FIELD_FURTHEST) ||
            ew_check_range(error, "furthest", goal->furthest, goal->nearest, EW_MAX_COORDINATE)) &&
           (!(fields & EW_FIELD_AREA) ||
            (ew_check_range(error, "area.right", area->right, area->left, EW_MAX_COORDINATE) &&
             ew_check_range(error, "area.bottom", area->bottom, area->top, EW_MAX_COORDINATE))) &&
           (!(fields & EW_FIELD_PAUSES) || goal->waypoint_count == 0 ||
            (ew_check_int(error, "pause_count", goal->pause_count, 0, goal->waypoint_count) &&
             ew_check_int(error, "first_waypoint", goal->first_waypoint, EW_RESUME, goal->waypoint_count - 1)));
}
